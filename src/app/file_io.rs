//! Saves the files that the user exports.

use std::path::PathBuf;

use super::error::AppError;
use super::platform;
use crate::explanation::StepPage;
use crate::export::image::{BoardImage, ImageFormat};
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use crate::text::Fonts;
use crate::{storage, tr};

/// Whether file system paths are available. A browser supports only uploads and downloads.
pub const HAS_FILE_SYSTEM: bool = cfg!(not(target_family = "wasm"));

/// The path of the saved file, or the error.
pub type SaveResult = Result<PathBuf, AppError>;

/// Saves `bytes` under an unused name that is derived from `title`.
pub fn save_file(title: &str, extension: &str, bytes: &[u8]) -> SaveResult {
    platform::save_file(title, extension, bytes)
        .map_err(|(path, error)| AppError::Io(error.kind()).with_path(path))
}

pub fn replace_file(path: PathBuf, bytes: &[u8]) -> SaveResult {
    storage::write_atomically(&path, bytes)
        .map_err(|error| AppError::Io(error.kind()).with_path(&path))?;
    Ok(path)
}

pub fn open_in_viewer(path: PathBuf) -> SaveResult {
    if platform::open_in_viewer(&path) { Ok(path) } else { Err(AppError::NoViewer(path)) }
}

/// Saves the image of `page`, or of the empty board for `None`.
pub fn save_image(
    image_format: ImageFormat,
    puzzle: &Puzzle,
    page: Option<&StepPage>,
    locale: &Locale,
    fonts: &Fonts,
) -> SaveResult {
    let image = BoardImage::from_selection(puzzle, page, locale, fonts).map_err(AppError::Font)?;
    save_file(&tr!(locale, SheetTitle), image_format.into(), &image.encode(image_format))
}
