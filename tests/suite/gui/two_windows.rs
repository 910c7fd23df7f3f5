//! Two windows that share a storage directory lose no edit, and recreate no deleted document.

use cagewise::app::{ScreenId, WorksheetSettings};
use cagewise::locale::Label;
use cagewise::puzzle::Level;
use cagewise::roster::class::Class;

use super::driver::AppDriver;
use super::persistence::{load_stored_names, open_class};
use super::undo::{create_lesson_with_note, load_breakpoint_notes};
use crate::samples::SMALL;

fn open_class_in_two_windows() -> (AppDriver, AppDriver) {
    let mut first = AppDriver::new("en");
    open_class(&mut first);
    let mut second = first.start_another_instance();
    second.window_size = first.window_size;
    second.click_label(Label::NavWorksheet);
    second.click_label(Label::SheetClass);
    (first, second)
}

#[test]
fn concurrent_class_edits_are_merged() {
    let (mut first, mut second) = open_class_in_two_windows();
    first.select_list_entry(Label::OptionsLevel, 4);
    second.type_in_field("Ada", &[], " Lee");
    second.select_list_entry(Label::ClassChild, 1);
    second.click_label(Label::ClassRemoveChild);
    first.click_label(Label::ClassAddChild);
    first.type_in_field(&first.locale.format_label(Label::SheetName), &[], "D");
    assert_eq!(load_stored_names(&first), ["Ada Lee", "Cara", "D"]);
    assert_eq!(first.with_store(Class::load_all)[0].members[0].student.level, Some(Level::Hard));
    first.select_list_entry(Label::ClassChild, 0);
    // This panics unless the first window displays the second window's edit.
    first.type_in_field("Ada Lee", &[], "");
}

#[test]
fn stale_window_recreates_neither_a_deleted_student_nor_a_deleted_class() {
    let (mut first, mut second) = open_class_in_two_windows();
    first.click_label(Label::ClassRemoveChild);
    second.type_in_field("Ada", &[], "m");
    assert_eq!(load_stored_names(&first), ["Ben", "Cara"]);
    first.click_label(Label::ProfileDelete);
    first.click_label(Label::ProfileDeleteYes);
    second.click_label(Label::ClassAddChild);
    assert!(!first.read_stored_text().contains("Ben"));
    assert!(second.has_label(Label::ClassPasteHelp), "{:?}", second.collect_texts());
}

#[test]
fn concurrent_lesson_and_worksheet_settings_edits_are_merged() {
    let mut first = create_lesson_with_note();
    let mut second = first.start_another_instance();
    second.window_size = (1600.0, 1300.0);
    second.click_label(Label::NavLessons);
    second.click_label(Label::LessonUntitled);
    second.click_label(Label::LessonEdit);
    first.tap_cell("A1", 4);
    second.type_in_field("Ask first", &[], "!");
    assert_eq!(load_breakpoint_notes(&first), ["Ask first!", ""]);

    for driver in [&mut first, &mut second] {
        driver.click_label(Label::NavWorksheet);
        driver.click_label(Label::SheetPageOptions);
    }
    first.click_label(Label::SheetLarge);
    second.click_label(Label::SheetDoubleSided);
    let settings: WorksheetSettings =
        first.with_store(|store| store.load("worksheet.json")).unwrap();
    assert!(settings.page_options.is_large_print && settings.page_options.is_double_sided);
}

#[test]
fn deleted_profile_stays_deleted_after_a_move_in_another_window() {
    let mut first = AppDriver::new("en");
    first.add_player("Ann");
    first.add_player("Zoë");
    first.drop_file(SMALL);
    let (mut second, id) = (first.start_another_instance(), first.get_current_profile().id);
    let home_directory = first.directory.path().join("home");
    for stale_file in ["profiles/.tmpAb12Cd".into(), format!("profiles/{id}.json.kept-1")] {
        std::fs::write(home_directory.join(stale_file), "{\"name\":\"Zoë").unwrap();
    }
    assert!(
        !first.with_store(|store| store.list_document_names("games", &id.to_string())).is_empty()
    );
    first.open_screen(ScreenId::Progress);
    first.click_label(Label::ProfileDelete);
    first.click_label(Label::ProfileDeleteYes);
    second.enter_digit("D1", 4, "2");
    assert!(
        second.has_label(Label::ProfileDeletedElsewhere) && second.get_current_profile().is_guest()
    );
    assert!(!first.read_stored_text().contains("Zoë"));
    assert!(
        first.with_store(|store| store.list_document_names("games", &id.to_string())).is_empty()
    );
}
