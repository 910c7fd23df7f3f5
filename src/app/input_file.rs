//! A file that the user has selected in a dialog, dropped, or passed as an argument.

use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::sync::Arc;

use super::error::AppError;
use crate::format::ParseErrorKind;
use crate::storage;
use crate::storage::Document;

#[derive(Clone, Debug, PartialEq)]
pub struct InputFile {
    pub path: PathBuf,
    /// The contents in a browser, where `path` is only a file name.
    bytes: Option<Arc<[u8]>>,
}

impl InputFile {
    pub fn from_path(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), bytes: None }
    }

    pub fn from_bytes(file_name: &str, bytes: &[u8]) -> Self {
        Self { path: file_name.into(), bytes: Some(bytes.into()) }
    }

    /// Trims the whitespace and quotation marks that a pasted `path` may have.
    pub fn from_typed_path(path: &str) -> Self {
        Self::from_path(path.trim().trim_matches('"'))
    }

    pub fn is_spreadsheet(&self) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        ["csv", "tsv", "xlsx", "xls", "ods"]
            .iter()
            .any(|spreadsheet_extension| extension.eq_ignore_ascii_case(spreadsheet_extension))
    }

    pub fn open(&self) -> Result<Box<dyn Read>, ParseErrorKind> {
        match &self.bytes {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes.clone()))),
            None => crate::format::open_input(&self.path),
        }
    }

    /// Like [`Self::open`], with `path` in the error.
    pub fn open_reader(&self) -> Result<Box<dyn Read>, AppError> {
        self.open().map_err(|error| AppError::Parse(error).with_path(&self.path))
    }

    /// Returns the file's `format` field, or `None` if the file is not a Cagewise document.
    pub fn detect_format(&self) -> Option<String> {
        storage::detect_format(self.open().ok()?)
    }

    pub fn read_document<D: Document>(&self) -> Result<D, AppError> {
        storage::decode_document(self.open_reader()?)
            .map_err(|error| AppError::Decode(error).with_path(&self.path))
    }
}
