//! Saves and restores the backup file.

use iced::Task;

use super::banner::Notice;
use super::error::AppError;
use super::file_io;
use super::input_file::InputFile;
use super::message::Message;
use super::preferences::Preferences;
use super::screen::worksheet::WorksheetSettings;
use super::settings::Settings;
use super::state::App;
use crate::editor::Draft;
use crate::game::SavedGame;
use crate::lesson::LessonFile;
use crate::progress::Profile;
use crate::roster::class::Class;
use crate::storage::{Backup, DecodeError, Document, DocumentKind};
use crate::worksheet::PackRecord;
use crate::{generate, storage, tr};

pub const DOCUMENT_KINDS: [DocumentKind; 8] = [
    DocumentKind::new::<Settings>(Settings::FILE_NAME),
    DocumentKind::new::<WorksheetSettings>(WorksheetSettings::FILE_NAME),
    DocumentKind::new::<Class>(Class::DIRECTORY),
    DocumentKind::new::<Draft>(super::screen::editor::DRAFT_DIRECTORY),
    DocumentKind::new::<SavedGame>(SavedGame::DIRECTORY),
    DocumentKind::new::<LessonFile>(LessonFile::DIRECTORY),
    DocumentKind::new::<PackRecord>(PackRecord::DIRECTORY),
    DocumentKind::new::<Profile>(Profile::DIRECTORY),
];

impl App {
    pub(super) fn save_backup(&mut self) {
        let bytes = storage::encode_document(&self.storage.read(|store| store.create_backup()));
        let result = if bytes.len() as u64 > Backup::MAX_BYTES {
            Err(AppError::Decode(DecodeError::TooLong { max_bytes: Backup::MAX_BYTES }))
        } else {
            let date = generate::get_current_date().to_string();
            let title = tr!(self.preferences.locale, BackupFileName, date = date);
            file_io::save_file(&title, "json", &bytes)
        };
        self.banners.notice = Some(result.map_or_else(Notice::Error, Notice::BackupSaved));
    }

    pub(super) fn restore_backup(&mut self, file: &InputFile) -> Task<Message> {
        let backup = match file.read_document::<Backup>() {
            Ok(backup) => backup,
            Err(error) => {
                self.banners.notice = Some(Notice::Error(error));
                return Task::none();
            }
        };
        let mut settings = self.storage.read(|store| {
            store.restore_backup(&backup, &DOCUMENT_KINDS);
            Profile::delete_unused_guests(store);
            Settings::load(store)
        });
        if !self.storage.player().is_guest() {
            settings.player_id = self.storage.player().id;
        }
        self.storage.reload_profiles(settings.player_id);
        settings.player_id = self.storage.player().id;
        // The restored settings are already stored, so `preferences` is set first and
        // `apply_settings` writes no changes.
        self.preferences = Preferences::new(settings.clone());
        self.reload_game();
        self.screens.worksheet.invalidate_settings();
        self.screens.editor.take_if(|editor| editor.is_unused());
        let task = self.apply_settings(settings);
        self.banners.notice = Some(Notice::BackupRestored);
        task
    }
}
