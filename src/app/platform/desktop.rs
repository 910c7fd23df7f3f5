//! The desktop implementation of the platform interface. `browser.rs` has the same functions.

use std::io;
use std::path::{Path, PathBuf};

use iced::Task;

use super::input_file::InputFile;
use crate::storage;
use crate::storage::Id;

pub fn pick_file() -> Task<InputFile> {
    Task::future(rfd::AsyncFileDialog::new().pick_file())
        .and_then(|file| Task::done(InputFile::from_path(file.path())))
}

pub fn pick_directory() -> Task<PathBuf> {
    Task::future(rfd::AsyncFileDialog::new().pick_folder())
        .and_then(|directory| Task::done(directory.path().into()))
}

/// The native dialog prompts for confirmation before overwriting a file.
pub fn pick_save_path(title: &str, extension: &str) -> Task<PathBuf> {
    let dialog = rfd::AsyncFileDialog::new()
        .add_filter(extension, &[extension])
        .set_file_name(format!("{title}.{extension}"));
    Task::future(dialog.save_file()).and_then(|file| Task::done(file.path().into()))
}

/// Writes `bytes` to a new file named after `title` in the documents directory. It uses no file
/// dialog, which may be unavailable.
pub fn save_file(
    title: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<PathBuf, (PathBuf, io::Error)> {
    let directory = storage::find_documents_directory();
    storage::write_new_file(&directory, title, extension, bytes).map_err(|error| (directory, error))
}

pub fn open_in_viewer(path: &Path) -> bool {
    open::that_detached(path).is_ok()
}

pub fn write_clipboard<M: Send + 'static>(text: String) -> Task<M> {
    iced::clipboard::write(text)
}

pub fn read_clipboard() -> Task<Option<String>> {
    iced::clipboard::read()
}

/// Returns `None`: a prompt is required only where text inputs open no on-screen keyboard.
pub fn get_text_prompt() -> Option<fn(&str) -> String> {
    None
}

pub fn can_speak(_language: &str) -> bool {
    false
}

pub fn speak_text(_text: &str, _language: &str) {}

/// A no-op, because every font is embedded in the executable.
pub fn fetch_font(_face: usize) -> Task<Option<Vec<u8>>> {
    Task::none()
}

/// Returns `None`: the desktop has no session storage, so `Settings::player_id` is used.
pub fn load_session_player() -> Option<Id> {
    None
}

pub fn save_session_player(_id: Id) {}

/// A no-op, because the desktop window has no close confirmation.
pub fn set_unsaved_work(_has_unsaved_work: bool) {}
