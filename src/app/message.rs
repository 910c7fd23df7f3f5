//! The application's top-level message type.

use super::banner;
use super::input_file::InputFile;
use super::keyboard::KeyInput;
use super::navigation::ScreenId;
use super::screen::{
    editor, explain, generate, lessons, open, play, progress, projector, share, worksheet,
};
use super::settings::Settings;
use crate::storage::StorageReport;

#[derive(Clone, Debug)]
pub enum Message {
    Navigate(ScreenId),
    ApplySettings(Box<Settings>),
    KeyPressed(KeyInput),
    OpenFile(InputFile),
    StorageReported(StorageReport),
    /// Reloads from the store, which another window may have modified.
    ReloadStoredDocuments,
    /// Shows the next digit of the running `DigitAnimation`.
    AdvanceAnimation,
    EnterFullScreen,
    /// Opens the current game in the projector with `Audience::Class`.
    PresentGame,
    DismissBanner(banner::BannerId),
    Undo,
    HideUndoBar,
    SaveBackup,
    PickBackupFile,
    RestoreBackup(InputFile),
    /// Fetches the font faces with these indexes, which the rendered text requires.
    FetchFonts(Vec<usize>),
    /// The face index and the font bytes, which are `None` if the fetch failed.
    FontFetched(usize, Option<Vec<u8>>),
    Play(play::Message),
    Explain(explain::Message),
    Generate(generate::Message),
    Worksheet(worksheet::Message),
    Open(open::Message),
    Editor(editor::Message),
    Share(share::Message),
    Progress(progress::Message),
    Lessons(lessons::Message),
    Projector(projector::Message),
}
