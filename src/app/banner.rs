//! The dismissible messages above the current screen.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::error::AppError;
use crate::locale::{Locale, Localize};
use crate::scene::palette::{ColorPair, GREEN, ORANGE, RED};
use crate::storage::StorageError;
use crate::tr;

#[derive(Clone, Copy, Debug)]
pub enum BannerId {
    StorageError,
    Notice,
}

/// The result of an application-wide operation.
#[derive(Clone, PartialEq)]
pub enum Notice {
    BackupSaved(PathBuf),
    BackupRestored,
    ProfileDeletedElsewhere,
    Error(AppError),
}

impl Notice {
    pub fn get_colors(&self) -> ColorPair {
        match self {
            Self::BackupSaved(_) | Self::BackupRestored => GREEN,
            Self::ProfileDeletedElsewhere => ORANGE,
            Self::Error(_) => RED,
        }
    }
}

impl Localize for Notice {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::BackupSaved(path) => tr!(locale, SavedAs, file = path.to_string_lossy()),
            Self::BackupRestored => tr!(locale, BackupRestored),
            Self::ProfileDeletedElsewhere => tr!(locale, ProfileDeletedElsewhere),
            Self::Error(error) => error.localize(locale),
        }
    }
}

#[derive(Default)]
pub struct Banners {
    /// All reported storage errors. The first `dismissed_count` are no longer visible.
    storage_errors: Vec<StorageError>,
    dismissed_count: usize,
    pub notice: Option<Notice>,
}

impl Banners {
    /// Adds `error` unless it is a duplicate. I/O errors with the same `ErrorKind` count as
    /// duplicates, because they usually have the same cause.
    pub fn add_storage_error(&mut self, error: StorageError) {
        let io_kind = get_io_error_kind(&error);
        let is_duplicate_error = |stored_error: &StorageError| {
            *stored_error == error
                || io_kind.is_some() && get_io_error_kind(stored_error) == io_kind
        };
        if !self.storage_errors.iter().any(is_duplicate_error) {
            self.storage_errors.push(error);
        }
    }

    /// Returns the oldest undismissed storage error, or `None` if its kind equals `save_error`,
    /// which has a separate banner.
    pub fn find_storage_error(&self, save_error: Option<ErrorKind>) -> Option<&StorageError> {
        let error = self.storage_errors.get(self.dismissed_count)?;
        (save_error.is_none() || get_io_error_kind(error) != save_error).then_some(error)
    }

    pub fn dismiss(&mut self, banner_id: BannerId) {
        match banner_id {
            BannerId::StorageError => {
                self.dismissed_count = self.storage_errors.len().min(self.dismissed_count + 1);
            }
            BannerId::Notice => self.notice = None,
        }
    }
}

fn get_io_error_kind(error: &StorageError) -> Option<ErrorKind> {
    if let StorageError::Io { kind, .. } = error { Some(*kind) } else { None }
}
