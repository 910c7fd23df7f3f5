//! The errors that the window reports. They are localized when they are drawn.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::export::FontError;
use crate::format::ParseErrorKind;
use crate::lesson::LessonError;
use crate::locale::{Locale, Localize, format_file_error};
use crate::roster::RosterError;
use crate::storage::DecodeError;
use crate::tr;
use crate::worksheet::{PuzzleInputError, WorksheetError};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AppError {
    #[error("{0}")]
    Io(ErrorKind),
    #[error("{0}")]
    Parse(ParseErrorKind),
    #[error("{0}")]
    Decode(DecodeError),
    #[error("{0}")]
    Lesson(LessonError),
    #[error("{0}")]
    Roster(RosterError),
    #[error("{0}")]
    PuzzleInput(PuzzleInputError),
    #[error("{0}")]
    Worksheet(WorksheetError),
    #[error("{0}")]
    Font(FontError),
    #[error("no viewer could open {0}")]
    NoViewer(PathBuf),
    #[error("the class directory has more than {max_count} JSON files")]
    TooManyFiles { max_count: usize },
    #[error("{path}: {cause}")]
    File { path: PathBuf, cause: Box<Self> },
}

impl AppError {
    pub fn with_path(self, path: impl AsRef<Path>) -> Self {
        Self::File { path: path.as_ref().into(), cause: Box::new(self) }
    }
}

impl Localize for AppError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Io(error) => error.localize(locale),
            Self::Parse(error) => error.localize(locale),
            Self::Decode(error) => error.localize(locale),
            Self::Lesson(error) => error.localize(locale),
            Self::Roster(error) => error.localize(locale),
            Self::PuzzleInput(error) => error.localize(locale),
            Self::Worksheet(error) => error.localize(locale),
            Self::Font(error) => error.localize(locale),
            Self::NoViewer(path) => tr!(locale, SheetNoViewer, file = path.to_string_lossy()),
            Self::TooManyFiles { max_count } => tr!(locale, ClassTooMany, most = *max_count),
            Self::File { path, cause: error } => format_file_error(locale, path, &**error),
        }
    }
}
