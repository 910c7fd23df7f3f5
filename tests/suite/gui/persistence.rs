//! Games, profiles and settings across restarts, concurrent instances and storage errors.

use std::fs;

use cagewise::app::ScreenId;
use cagewise::export::format_class_csv;
use cagewise::locale::{Label, Locale};
use cagewise::progress::Profile;
use cagewise::puzzle::{Cell, Technique};
use cagewise::roster::Student;
use cagewise::roster::class::Class;
use cagewise::storage;

use super::driver::AppDriver;
use super::play::solve_small_puzzle;
use crate::samples::SMALL;

pub const STUDENT_NAMES: [&str; 3] = ["Ada", "Ben", "Cara"];

pub fn create_class() -> Class {
    Class::new(
        "5b".into(),
        STUDENT_NAMES.map(|name| Student { name: name.into(), ..Student::default() }).into(),
    )
}

/// Opens a file of [`create_class`] in a window that is tall enough to show the whole class form.
pub fn open_class(driver: &mut AppDriver) {
    driver.window_size = (1600.0, 1300.0);
    driver.drop_file(&String::from_utf8(storage::encode_document(&create_class())).unwrap());
}

pub fn load_stored_names(driver: &AppDriver) -> Vec<String> {
    let classes = driver.with_store(Class::load_all);
    classes.iter().flat_map(Class::to_students).map(|student| student.name).collect()
}

#[test]
fn duplicate_player_name_prompts_and_creates_a_separate_profile() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.add_player("Sam");
    driver.drop_file(SMALL);
    driver.enter_digit("D1", 4, "2");
    let first_id = driver.get_current_profile().id;
    for (answer, expected_name) in [("No, add me as sam 2", "sam 2"), ("Yes, that is me", "Sam")] {
        driver.open_screen(ScreenId::Progress);
        driver.type_in_field(&driver.locale.format_label(Label::ProfileName), &[], " sam ");
        driver.click_label(Label::ProfileAdd);
        driver.click_text(answer);
        let player = driver.get_current_profile();
        assert_eq!(
            (&player.name[..], player.id == first_id),
            (expected_name, expected_name == "Sam")
        );
        assert_eq!(
            player.count_outcomes(Technique::Freebie).count_attempts(),
            usize::from(player.id == first_id)
        );
    }
    driver.drop_file(&String::from_utf8(storage::encode_document(&Profile::new("Sam"))).unwrap());
    assert_eq!(driver.get_current_profile().name, "Sam 3");
}

#[test]
fn game_is_restored_with_notes_and_undo_history() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.click_label(Label::PlayFillNotes);
    driver.enter_digit("D1", 4, "2");
    driver.enter_digit("C4", 4, "3");
    driver.click_label(Label::PlayUndo);
    let mut restarted = driver.start_another_instance();
    assert_eq!(restarted.game().marks(), driver.game().marks());
    assert_eq!(
        (restarted.list_filled_cells(), restarted.game().marks().notes[Cell::new(0, 0)].len()),
        (vec!["D1"], 3)
    );
    restarted.click_label(Label::PlayRedo);
    assert_eq!(restarted.list_filled_cells(), ["D1", "C4"]);
}

#[test]
fn concurrent_games_from_several_windows_are_all_saved() {
    let mut first = AppDriver::with_puzzle("en", SMALL);
    first.enter_digit("A1", 4, "1");
    let (mut second, mut third) = (first.start_another_instance(), first.start_another_instance());
    second.enter_digit("D1", 4, "2");
    third.enter_digit("C4", 4, "3");
    first.enter_digit("A2", 4, "4");
    let (mut restarted, mut saved_entries) = (first.start_another_instance(), Vec::new());
    for _ in 0..3 {
        saved_entries.push(restarted.list_filled_cells().join(" "));
        restarted.click_label(Label::PlayBack);
    }
    saved_entries.sort();
    assert_eq!(saved_entries, ["A1 A2", "A1 C4", "A1 D1"]);
    assert_eq!(
        restarted.get_current_profile().count_outcomes(Technique::Freebie).count_attempts(),
        2
    );
}

#[test]
fn corrupt_or_newer_file_is_set_aside_with_a_message() {
    for (content, phrase) in [
        ("{\"format\": \"cagew", "damaged"),
        (r#"{"format": "cagewise-settings", "version": 9}"#, "newer"),
    ] {
        let driver = AppDriver::new("en");
        let home_directory = driver.directory.path().join("home");
        fs::write(home_directory.join("settings.json"), content).unwrap();
        let mut restarted = driver.start_another_instance();
        assert!(
            restarted.contains_text(phrase) && restarted.contains_text("settings.json.kept-1"),
            "{:?}",
            restarted.collect_texts()
        );
        restarted.click_label(Label::PlayHideRules);
        assert_eq!(
            fs::read_to_string(home_directory.join("settings.json.kept-1")).unwrap(),
            content
        );
    }
}

#[test]
fn game_is_playable_when_storage_is_unwritable() {
    let directory = tempfile::TempDir::new().unwrap();
    fs::write(directory.path().join("home"), "a file at the directory's path").unwrap();
    let mut driver = AppDriver::with_directory("en", directory.into());
    driver.drop_file(SMALL);
    assert!(driver.contains_text("Your work is not being saved"));
    solve_small_puzzle(&mut driver, 0);
}

#[test]
fn profile_import_is_idempotent_and_the_profile_can_be_deleted() {
    let mut source = AppDriver::with_puzzle("en", SMALL);
    source.enter_digit("D1", 4, "2");
    let mut profile = source.get_current_profile().clone();
    profile.name = "../x".into();
    let mut target = AppDriver::new("en");
    for _ in 0..2 {
        target.drop_file(&String::from_utf8(storage::encode_document(&profile)).unwrap());
    }
    assert_eq!(
        (
            &target.get_current_profile().name[..],
            target.get_current_profile().count_outcomes(Technique::Freebie).count_attempts()
        ),
        ("../x", 1)
    );
    target.click_label(Label::ProgressClass);
    assert!(target.contains_text("Learning: 1 of 1 alone"));
    target.click_label(Label::ProgressMine);
    target.click_label(Label::ProfileDelete);
    target.click_label(Label::ProfileDeleteYes);
    assert_eq!(target.start_another_instance().get_current_profile().name, "");
    assert_eq!(fs::read_dir(target.directory.path().join("home/profiles")).unwrap().count(), 1);
}

#[test]
fn names_are_escaped_in_csv_and_file_names() {
    let table =
        format_class_csv(&[Profile::new("=1+1"), Profile::new("O\"Neil, Sam")], &Locale::english());
    let names: Vec<_> = csv::Reader::from_reader(&table[..])
        .records()
        .map(|row| row.unwrap()[0].to_owned())
        .collect();
    assert_eq!(names, ["'=1+1", "O\"Neil, Sam"]);
    assert_eq!(storage::to_file_stem("../x"), "x");
}
