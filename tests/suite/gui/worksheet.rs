//! The Worksheet screen and its class list import.

use cagewise::app::ScreenId;
use cagewise::locale::Label;
use iced::keyboard::key::Named;

use super::driver::AppDriver;
use super::persistence::load_stored_names;
use crate::rosters::get_sample_path;

/// The number of controls that Tab reaches before those of the screen.
const NAVIGATION_CONTROL_COUNT: usize = 9;

fn open_class_section(language: &str) -> AppDriver {
    let mut driver = AppDriver::new(language);
    driver.open_screen(ScreenId::Worksheet);
    driver.click_label(Label::SheetClass);
    driver
}

fn open_class_list(text: &str) -> AppDriver {
    let mut driver = open_class_section("en");
    driver.drop_file(text);
    driver
}

/// Returns the text of every stored class file.
fn read_stored_classes(driver: &AppDriver) -> String {
    let files =
        std::fs::read_dir(driver.directory.path().join("home/classes")).into_iter().flatten();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

/// Clicks "Use this list", and returns the names that were stored.
fn accept_class_list(driver: &mut AppDriver) -> Vec<String> {
    driver.click_label(Label::ClassUse);
    load_stored_names(driver)
}

/// Presses Enter on the screen's control at `control_index`. A picker selects its next entry.
fn activate_control(driver: &mut AppDriver, control_index: usize) {
    let mut keys = vec![Named::Tab; NAVIGATION_CONTROL_COUNT + control_index + 1];
    keys.push(Named::Enter);
    driver.press_keys_with_focus(&keys);
}

#[test]
fn import_stores_only_names_and_only_after_confirmation() {
    let list = "Name,Notes\nAda Okafor (ADHD),free meals\nBen Lindqvist,\nTotal,2";
    let mut driver = open_class_list(list);
    assert!(
        driver.contains_text("Children read: 2.") && driver.has_label(Label::RosterSkipNotAChild)
    );
    assert!(driver.has_label(Label::ImportTitle));
    driver.click_label(Label::Cancel);
    assert!(!driver.has_label(Label::ImportTitle) && read_stored_classes(&driver).is_empty());
    driver.drop_file(list);
    assert_eq!(accept_class_list(&mut driver), ["Ada Okafor", "Ben Lindqvist"]);
    let stored = read_stored_classes(&driver);
    assert!(!stored.contains("ADHD") && !stored.contains("meals"), "{stored}");
}

#[test]
fn import_rows_can_be_included_or_skipped() {
    let mut driver = open_class_list("Ada Okafor\nBen Lindqvist\nMiss Park\nCara Novak");
    driver.click_text("2");
    driver.click_text("3");
    assert_eq!(accept_class_list(&mut driver), ["Ada Okafor", "Miss Park", "Cara Novak"]);
}

#[test]
fn ambiguity_blocks_import_until_resolved() {
    let mut driver =
        open_class_list("Ada Okafor,Susan Hale\nBen Lindqvist very shy,Eva Berg\nCy Dunn,Jo Dunn");
    assert!(driver.contains_text("Columns 1 and 2") && accept_class_list(&mut driver).is_empty());
    driver.click_label(Label::ImportConfirm);
    assert!(driver.contains_text("Row 2") && accept_class_list(&mut driver).is_empty());
    driver.click_label(Label::ImportSkipRow);
    assert_eq!(accept_class_list(&mut driver), ["Ada Okafor", "Cy Dunn"]);
}

#[test]
fn import_heading_row_and_column_roles_can_be_changed() {
    let mut driver = open_class_list("Ism,Familiya\nAda,Okafor\nBen,Lindqvist");
    activate_control(&mut driver, 0);
    assert!(driver.has_label(Label::RosterSkipHeading), "{:?}", driver.collect_texts());
    // "The table below is right" precedes the pickers until a role is selected.
    activate_control(&mut driver, 2);
    for _ in 0..4 {
        activate_control(&mut driver, 2);
    }
    assert_eq!(accept_class_list(&mut driver), ["Ada Okafor", "Ben Lindqvist"]);
}

#[test]
fn import_sheet_can_be_changed() {
    let mut driver = open_class_section("en");
    driver.drop_path(get_sample_path("this-year-first.ods"));
    assert!(driver.contains_text("which sheet") && accept_class_list(&mut driver).is_empty());
    activate_control(&mut driver, 0);
    assert_eq!(accept_class_list(&mut driver), ["Dev Patel", "Ella Brandt"]);
}

#[test]
fn invalid_value_blocks_import_until_corrected() {
    let mut driver = open_class_list("Name,Level\nAnn,easy\nBo,hardd");
    assert!(driver.contains_text("Row 3: \"hardd\"") && accept_class_list(&mut driver).is_empty());
    driver.click_label(Label::ImportEditRow);
    // Before the editor's level field: 4 controls above the rows, 2 in each row, and the name.
    let mut keys = vec![Named::Tab; NAVIGATION_CONTROL_COUNT + 4 + 6 + 2];
    keys.extend([Named::End, Named::Backspace]);
    driver.press_keys_with_focus(&keys);
    assert_eq!(accept_class_list(&mut driver), ["Ann", "Bo"]);
    assert!(read_stored_classes(&driver).contains("\"hard\""));
}

#[test]
fn long_import_is_paginated_with_buttons_visible_in_a_small_viewport() {
    let list: String = (1..=2000).map(|number| format!("Child {number}\n")).collect();
    for language in ["en", "ar"] {
        let mut driver = open_class_section(language);
        driver.window_size = (375.0, 620.0);
        driver.drop_file(&list);
        assert!(driver.contains_text("Child 40") && !driver.contains_text("Child 41"));
        assert!(driver.is_in_viewport(Label::ClassUse) && driver.is_in_viewport(Label::Cancel));
        driver.click_label(Label::ExplainNext);
        assert!(driver.contains_text("Child 41") && !driver.contains_text("Child 81"));
    }
}

#[test]
fn class_list_persists_and_adds_one_page_per_student() {
    let mut driver = AppDriver::new("en");
    driver.click_label(Label::NavWorksheet);
    assert!(driver.contains_text("Page 1 of 2"), "{:?}", driver.collect_texts());
    driver.click_label(Label::SheetClass);
    driver.drop_file("Name;Language\nAda;Klingon\nBo;Deutsch\nCy;");
    driver.click_label(Label::ClassUse);
    assert!(
        driver.contains_text("Page 1 of 5") && driver.contains_text("Klingon"),
        "{:?}",
        driver.collect_texts()
    );
    let mut restarted = driver.start_another_instance();
    restarted.click_label(Label::NavWorksheet);
    assert!(restarted.contains_text("Page 1 of 5"));
}

#[test]
fn lesson_plan_includes_worksheet_and_answer_key() {
    let mut driver = AppDriver::new("en");
    driver.click_label(Label::NavLessons);
    driver.click_label(Label::LessonPlan);
    assert!(driver.contains_text("Page 1 of 3"), "{:?}", driver.collect_texts());
}
