//! Every destructive action can be undone until the window closes.

use cagewise::app::ScreenId;
use cagewise::lesson::Lesson;
use cagewise::locale::Label;
use cagewise::puzzle::Technique;
use iced::keyboard::key::Named;

use super::driver::AppDriver;
use super::persistence::{STUDENT_NAMES, load_stored_names, open_class};
use crate::samples::SMALL;

/// Returns a driver that is editing a new lesson, with a note on the breakpoint at B4.
pub fn create_lesson_with_note() -> AppDriver {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.click_label(Label::NavLessons);
    driver.click_label(Label::LessonNew);
    driver.tap_cell("B4", 4);
    driver.type_in_field(&driver.locale.format_label(Label::LessonStopNote), &[], "Ask first");
    driver
}

pub fn load_breakpoint_notes(driver: &AppDriver) -> Vec<String> {
    let lessons = driver.with_store(Lesson::load_all).into_iter().map(Result::unwrap);
    lessons
        .flat_map(|lesson| lesson.parts[0].breakpoints.clone())
        .map(|breakpoint| breakpoint.note)
        .collect()
}

#[test]
fn double_click_removes_one_student_and_undo_restores_the_order() {
    let mut driver = AppDriver::new("en");
    open_class(&mut driver);
    driver.double_click(Label::ClassRemoveChild);
    assert_eq!(load_stored_names(&driver), ["Ben", "Cara"]);
    driver.select_list_entry(Label::ClassChild, 1);
    driver.click_label(Label::ClassRemoveChild);
    assert_eq!(load_stored_names(&driver), ["Ben"]);
    assert!(driver.contains_text("Deleted: Cara") && !driver.read_stored_text().contains("Cara"));
    driver.click_label(Label::PlayUndo);
    driver.click_label(Label::PlayUndo);
    assert_eq!(load_stored_names(&driver), STUDENT_NAMES);
    assert!(driver.contains_text("Page 1 of"), "{:?}", driver.collect_texts());
}

#[test]
fn double_click_deletes_no_class_and_a_deleted_class_is_restored_from_settings() {
    let mut driver = AppDriver::new("en");
    open_class(&mut driver);
    driver.double_click(Label::ProfileDelete);
    assert_eq!(load_stored_names(&driver), STUDENT_NAMES);
    driver.click_label(Label::ProfileDelete);
    driver.click_label(Label::ProfileDeleteYes);
    assert!(!driver.read_stored_text().contains("Ada"));
    driver.click_label(Label::Dismiss);
    driver.click_label(Label::NavSettings);
    driver.click_label(Label::PlayUndo);
    assert_eq!(load_stored_names(&driver), STUDENT_NAMES);
}

#[test]
fn deleted_profile_is_restored_with_its_progress_and_game() {
    let mut driver = AppDriver::new("en");
    driver.add_player("Zoë");
    driver.drop_file(SMALL);
    driver.enter_digit("D1", 4, "2");
    let id = driver.get_current_profile().id;
    driver.open_screen(ScreenId::Progress);
    driver.double_click(Label::ProfileDelete);
    driver.click_label(Label::ProfileDeleteYes);
    assert!(driver.get_current_profile().is_guest() && !driver.read_stored_text().contains("Zoë"));
    driver.click_label(Label::PlayUndo);
    driver.select_list_entry(Label::ProfileWho, 1);
    assert_eq!(
        (
            driver.get_current_profile().id,
            driver.get_current_profile().count_outcomes(Technique::Freebie).count_attempts()
        ),
        (id, 1)
    );
    assert_eq!(driver.list_filled_cells(), ["D1"]);
}

#[test]
fn removed_breakpoint_regains_its_note_on_second_tap_or_undo() {
    let mut driver = create_lesson_with_note();
    driver.tap_cell("B4", 4);
    assert!(load_breakpoint_notes(&driver).is_empty());
    driver.click_label(Label::PlayUndo);
    assert_eq!(load_breakpoint_notes(&driver), ["Ask first"]);
    driver.tap_cell("B4", 4);
    driver.tap_cell("B4", 4);
    assert_eq!(load_breakpoint_notes(&driver), ["Ask first"]);
}

#[test]
fn double_click_deletes_no_lesson_and_a_deleted_lesson_is_restored() {
    let mut driver = create_lesson_with_note();
    driver.click_label(Label::LessonEdited);
    driver.double_click(Label::ProfileDelete);
    assert_eq!(load_breakpoint_notes(&driver), ["Ask first"]);
    driver.click_label(Label::ProfileDelete);
    driver.click_label(Label::ProfileDeleteYes);
    assert!(!driver.read_stored_text().contains("Ask first"));
    driver.click_label(Label::PlayUndo);
    assert_eq!(load_breakpoint_notes(&driver), ["Ask first"]);
}

#[test]
fn arrow_keys_in_a_note_do_not_change_the_lesson() {
    let mut driver = create_lesson_with_note();
    let keys = [Named::ArrowUp, Named::PageUp, Named::ArrowDown];
    driver.type_in_field("Ask first", &keys[..1], "!");
    driver.type_in_field("Ask first!", &keys[1..], "?");
    assert_eq!(load_breakpoint_notes(&driver), ["Ask first!?"]);
}

#[test]
fn editor_keeps_the_draft_on_reselecting_mode_or_size_and_undoes_a_mode_change() {
    let mut driver = AppDriver::new("en");
    driver.click_label(Label::NavOpen);
    driver.drag_cells("A1 B1", 6);
    driver.click_label(Label::EditCopy);
    driver.click_text("6");
    assert!(driver.contains_text("without a cage: 34"), "{:?}", driver.collect_texts());
    driver.click_label(Label::EditFriend);
    let mut restarted = driver.start_another_instance();
    restarted.click_label(Label::NavOpen);
    for driver in [&mut driver, &mut restarted] {
        assert!(driver.contains_text("without a cage: 36"));
        driver.click_label(Label::PlayUndo);
        assert!(driver.contains_text("without a cage: 34"));
    }
}

#[test]
fn undo_shortcut_restores_only_the_deletion_that_the_bar_names() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.add_player("Zoë");
    driver.open_screen(ScreenId::Progress);
    driver.click_label(Label::ProfileDelete);
    driver.click_label(Label::ProfileDeleteYes);
    driver.click_label(Label::NavLessons);
    driver.click_label(Label::LessonNew);
    driver.tap_cell("B4", 4);
    driver.type_in_field(&driver.locale.format_label(Label::LessonStopNote), &[], "Ask first");
    driver.tap_cell("B4", 4);
    driver.press_shortcut("z");
    assert_eq!(load_breakpoint_notes(&driver), ["Ask first"]);
    assert!(!driver.contains_text("Deleted:"), "{:?}", driver.collect_texts());
    driver.press_shortcut("z");
    assert!(!driver.read_stored_text().contains("Zoë"));
}
