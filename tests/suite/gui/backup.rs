//! Backups, write failures, quarantined files, and storage on a shared origin.

use std::fs;
use std::sync::Arc;

use cagewise::locale::{Label, Locale};
use cagewise::puzzle::Technique;
use cagewise::storage;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::driver::AppDriver;
use super::persistence::{STUDENT_NAMES, load_stored_names, open_class};
use crate::memory_backend::MemoryBackend;
use crate::samples::SMALL;
use crate::storage_compatibility::{assert_every_field, copy_sample_home};

fn create_backup(driver: &AppDriver) -> Value {
    serde_json::from_slice(&storage::encode_document(
        &driver.with_store(|store| store.create_backup()),
    ))
    .unwrap()
}

fn start_app_with_memory_backend(backend: &Arc<MemoryBackend>) -> AppDriver {
    AppDriver::with_backend("en", Arc::new(TempDir::new().unwrap()), backend.clone())
}

#[test]
fn backup_restores_every_file_to_new_storage_idempotently() {
    let directory = copy_sample_home("home-all-fields");
    fs::create_dir_all(directory.path().join("home/i18n/de")).unwrap();
    fs::write(directory.path().join("home/i18n/de/own.ftl"), "play-hint = Tipp").unwrap();
    let source = AppDriver::with_directory("en", directory);
    let backup = create_backup(&source);
    assert_eq!(backup["files"].as_object().unwrap().len(), 9);
    let mut target = AppDriver::new("en");
    target.drop_file(&backup.to_string());
    assert_eq!(
        (target.get_current_profile(), target.game()),
        (source.get_current_profile(), source.game())
    );
    assert!(
        target.contains_text(&Locale::from_tag("de").unwrap().format_label(Label::BackupRestored))
    );
    let restored = create_backup(&target);
    for name in backup["files"].as_object().unwrap().keys() {
        assert!(restored["files"][name].is_string(), "{name}");
    }
    assert_every_field(&target.directory.path().join("home"), "de-AT");
    target.drop_file(&backup.to_string());
    let list_names =
        |backup: &Value| Vec::from_iter(backup["files"].as_object().unwrap().keys().cloned());
    assert_eq!(list_names(&create_backup(&target)), list_names(&restored));
}

#[test]
fn restore_keeps_newer_edits_and_recreates_deleted_documents() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.enter_digit("D1", 4, "2");
    open_class(&mut driver);
    let backup = create_backup(&driver).to_string();
    driver.type_in_field("Ada", &[], "m");
    driver.click_label(Label::NavPlay);
    driver.enter_digit("C4", 4, "3");
    driver.drop_file(&backup);
    assert_eq!(load_stored_names(&driver), ["Adam", "Ben", "Cara"]);
    assert_eq!(driver.list_filled_cells(), ["D1", "C4"]);
    assert_eq!(driver.get_current_profile().count_outcomes(Technique::Freebie).count_attempts(), 2);
    driver.click_label(Label::NavWorksheet);
    driver.click_label(Label::ProfileDelete);
    driver.click_label(Label::ProfileDeleteYes);
    driver.drop_file(&backup);
    assert_eq!(load_stored_names(&driver), STUDENT_NAMES);
}

#[test]
fn backup_with_a_path_outside_the_storage_is_rejected() {
    let directory = Arc::new(TempDir::new().unwrap());
    let restore_file = |name: &str| {
        let mut driver = AppDriver::with_directory("en", directory.clone());
        let files = json!({name: r#"{"format":"cagewise-settings","version":1}"#});
        driver.drop_file(&format!("{{\"format\":\"cagewise-backup\",\"files\":{files}}}"));
        driver
    };
    let absolute_path = directory.path().join("x.json");
    for name in [
        "../settings.json",
        "classes/../../x.json",
        absolute_path.to_str().unwrap(),
        "classes/a\\b.json",
        "lock",
    ] {
        let driver = restore_file(name);
        assert!(
            driver.contains_text("damaged") && !driver.has_label(Label::BackupRestored),
            "{name}: {:?}",
            driver.collect_texts()
        );
    }
    assert!(!absolute_path.exists() && !directory.path().join("settings.json").exists());
    let driver = restore_file("settings.json");
    assert!(
        driver.has_label(Label::BackupRestored) && !driver.contains_text("damaged"),
        "{:?}",
        driver.collect_texts()
    );
}

#[test]
fn save_error_is_displayed_until_a_save_succeeds() {
    let backend = Arc::new(MemoryBackend::default());
    let mut driver = start_app_with_memory_backend(&backend);
    backend.inject_failure_after(Some(0));
    open_class(&mut driver);
    driver.click_label(Label::NavPlay);
    driver.drop_file(SMALL);
    driver.enter_digit("D1", 4, "2");
    assert!(
        driver.contains_text("Your work is not being saved") && driver.has_label(Label::BackupSave)
    );
    assert!(!driver.has_label(Label::Dismiss) && !backend.contains_text("Ada"));
    backend.inject_failure_after(None);
    driver.reload_storage();
    assert!(!driver.contains_text("not being saved") && backend.contains_text("Ada"));
    let restarted = start_app_with_memory_backend(&backend);
    assert_eq!(
        (
            restarted.list_filled_cells(),
            restarted.get_current_profile().count_outcomes(Technique::Freebie).count_attempts()
        ),
        (vec!["D1"], 1)
    );
}

#[test]
fn exposed_storage_saves_a_class_only_with_consent() {
    let backend = Arc::new(MemoryBackend { is_shared_origin: true, ..MemoryBackend::default() });
    let mut driver = start_app_with_memory_backend(&backend);
    open_class(&mut driver);
    assert!(driver.has_label(Label::ClassKeptAsFile));
    driver.type_in_field("Ada", &[], "m");
    assert!(driver.has_label(Label::ClassStorageQuestion) && !backend.contains_text("Ben"));
    driver.click_label(Label::ClassStoreHere);
    driver.type_in_field("Adam", &[], "s");
    assert!(!driver.has_label(Label::ClassStoreHere) && backend.contains_text("Adams"));
}

#[test]
fn set_aside_files_are_recovered_once_they_decode() {
    let directory = copy_sample_home("home-all-fields");
    let home_directory = directory.path().join("home");
    for kind in ["classes", "drafts", "games", "lessons", "packs", "profiles", ""] {
        for entry in fs::read_dir(home_directory.join(kind))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect::<Vec<_>>()
        {
            if entry.extension().is_some_and(|extension| extension == "json") {
                fs::rename(&entry, entry.with_added_extension("kept-1")).unwrap();
            }
        }
    }
    // An older release writes new settings after it quarantines the undecodable files.
    fs::write(
        home_directory.join("settings.json"),
        r#"{"format":"cagewise-settings","language":"fr"}"#,
    )
    .unwrap();
    let newer_version_path = home_directory.join("classes/0000000000000000000a.json.kept-1");
    fs::write(&newer_version_path, r#"{"format":"cagewise-class","version":99}"#).unwrap();
    let driver = AppDriver::with_directory("en", directory);
    assert_every_field(&home_directory, "fr");
    let backup = create_backup(&driver);
    let names = backup["files"].as_object().unwrap().keys();
    assert_eq!(names.filter(|name| name.contains("kept")).count(), 1);
    assert!(newer_version_path.exists());
}
