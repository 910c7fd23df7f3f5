//! Decodes a file into sheets of text cells. Column roles are inferred later.

mod archive;
mod builder;
mod inline_list;
mod ods;
mod text;
mod xlsx;

use std::io::Read;

use super::error::RosterError;
use super::limits::MAX_FILE_BYTES;
use super::sheet::Sheet;
use archive::Archive;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// The container of xls files and of password-protected xlsx files.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
const UNSUPPORTED_SIGNATURES: [&[u8]; 4] = [b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf"];

/// Has at least one sheet, and every sheet has at least one row.
#[derive(Clone, Debug)]
pub struct Workbook {
    pub sheets: Vec<Sheet>,
}

impl Workbook {
    pub fn read(input: impl Read) -> Result<Self, RosterError> {
        let mut bytes = Vec::new();
        input
            .take(MAX_FILE_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| RosterError::Io(error.kind()))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(RosterError::TooManyBytes);
        }
        if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
            return Err(RosterError::LegacyWorkbook);
        }
        if UNSUPPORTED_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
            return Err(RosterError::UnsupportedFormat);
        }
        let sheets = if bytes.starts_with(ZIP_SIGNATURE) {
            read_archive(&bytes)?
        } else {
            text::read_sheets(&bytes)?
        };
        if sheets.is_empty() {
            return Err(RosterError::Empty);
        }
        Ok(Self { sheets })
    }
}

fn read_archive(bytes: &[u8]) -> Result<Vec<Sheet>, RosterError> {
    let mut archive = Archive::open(bytes)?;
    if archive.contains(xlsx::WORKBOOK_PATH) {
        xlsx::read_sheets(&mut archive)
    } else if archive.contains(ods::CONTENT_PATH) {
        ods::read_sheets(&mut archive)
    } else {
        Err(RosterError::UnsupportedFormat)
    }
}
