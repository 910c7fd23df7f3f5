//! Errors that block the import of a class list.

use super::entry::RowAmbiguity;
use super::formatting::{format_list, format_numbered, format_quoted};
use super::limits::{MAX_FILE_BYTES, MAX_NAME_LENGTH, MAX_ROWS, MAX_SHEETS, MAX_STUDENTS};
use super::role::Role;
use super::values::format_valid_values;
use crate::locale::{Conjunction, Locale, Localize};
use crate::tr;

/// Every `row` counts from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RosterError {
    #[error("cannot read the class list: {0}")]
    Io(std::io::ErrorKind),
    #[error("the file exceeds {MAX_FILE_BYTES} bytes")]
    TooManyBytes,
    #[error("the file exceeds a limit on sheets, rows, cells or decompressed size")]
    TooMuchData,
    #[error("the class list has more than {MAX_STUDENTS} students")]
    TooManyStudents,
    #[error("the class list has no names")]
    Empty,
    #[error("the workbook has an invalid zip archive or invalid XML")]
    CorruptWorkbook,
    #[error("the workbook is in xls format or is password-protected")]
    LegacyWorkbook,
    #[error("the file is not delimited text, xlsx or ods")]
    UnsupportedFormat,
    #[error("row {row} is not valid UTF-8 or UTF-16")]
    Encoding { row: usize },
    #[error("row {row} has an unterminated quoted field")]
    UnclosedQuote { row: usize },
    #[error("sheet {name:?} is not one of {available:?}")]
    UnknownSheet { name: String, available: Vec<String> },
    #[error("no column has the heading or number {selector:?}")]
    UnknownColumn { selector: String },
    /// `columns` are the selected name columns, numbered from 1.
    #[error("columns {columns:?} may be separate lists or parts of one name")]
    UnclearColumnLayout { columns: Vec<usize> },
    #[error("the class list is ambiguous: {0}")]
    Ambiguous(Ambiguity),
    #[error("the name in row {row} is empty or exceeds {MAX_NAME_LENGTH} characters")]
    InvalidName { row: usize },
    #[error("row {row} has the invalid {role:?} value {text:?}")]
    InvalidValue { row: usize, role: Role, text: String },
}

/// A choice between interpretations of the file, which the user must resolve.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Ambiguity {
    #[error("sheets {names:?} each contain names")]
    CompetingSheets { names: Vec<String> },
    #[error("only the hidden sheet {name:?} contains names")]
    HiddenSheet { name: String },
    #[error("no column is known to contain student names")]
    NoNameColumn,
    /// Each column's number, counting from 1, and its heading.
    #[error("columns {columns:?} may each contain student names")]
    CompetingColumns { columns: Vec<(usize, String)> },
    #[error("row {row} starts a second table with different columns")]
    SecondTable { row: usize },
    #[error("row {row} ({text:?}) cannot be classified without a decision")]
    AmbiguousRow { row: usize, text: String, cause: RowAmbiguity },
}

impl RosterError {
    /// Returns the number of the row whose entry must be edited, included or skipped, if any.
    pub fn get_row_number(&self) -> Option<usize> {
        match self {
            Self::InvalidName { row }
            | Self::InvalidValue { row, .. }
            | Self::Ambiguous(
                Ambiguity::SecondTable { row } | Ambiguity::AmbiguousRow { row, .. },
            ) => Some(*row),
            Self::Io(_)
            | Self::TooManyBytes
            | Self::TooMuchData
            | Self::TooManyStudents
            | Self::Empty
            | Self::CorruptWorkbook
            | Self::LegacyWorkbook
            | Self::UnsupportedFormat
            | Self::Encoding { .. }
            | Self::UnclosedQuote { .. }
            | Self::UnknownSheet { .. }
            | Self::UnknownColumn { .. }
            | Self::UnclearColumnLayout { .. }
            | Self::Ambiguous(
                Ambiguity::CompetingSheets { .. }
                | Ambiguity::HiddenSheet { .. }
                | Ambiguity::NoNameColumn
                | Ambiguity::CompetingColumns { .. },
            ) => None,
        }
    }
}

fn format_sheet_names(locale: &Locale, sheet_names: &[String]) -> String {
    format_list(locale, Conjunction::Or, sheet_names.iter().map(|name| format_quoted(locale, name)))
}

impl Localize for Ambiguity {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::CompetingSheets { names } => {
                let sheets = format_sheet_names(locale, names);
                tr!(locale, RosterCompetingSheets, sheets = sheets)
            }
            Self::HiddenSheet { name } => {
                tr!(locale, RosterHiddenSheet, sheet = format_quoted(locale, name))
            }
            Self::NoNameColumn => tr!(locale, RosterNoHeadings),
            Self::CompetingColumns { columns } => {
                let labels = columns
                    .iter()
                    .map(|(number, heading)| format_numbered(locale, *number, heading));
                tr!(
                    locale,
                    RosterCompetingColumns,
                    columns = format_list(locale, Conjunction::And, labels)
                )
            }
            Self::SecondTable { row } => tr!(locale, RosterSecondTable, row = *row),
            Self::AmbiguousRow { row, text, cause } => {
                let text = format_quoted(locale, text);
                match cause {
                    RowAmbiguity::NotAName => {
                        tr!(locale, RosterDoubtfulName, row = *row, text = text)
                    }
                    RowAmbiguity::LeavingDate => {
                        tr!(locale, RosterDoubtfulLeavingDate, row = *row, text = text)
                    }
                    RowAmbiguity::Duplicate => {
                        tr!(locale, RosterDoubtfulDuplicate, row = *row, text = text)
                    }
                }
            }
        }
    }
}

impl Localize for RosterError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Io(kind) => kind.localize(locale),
            Self::TooManyBytes => tr!(locale, ErrorDocumentTooLong, most = MAX_FILE_BYTES >> 20),
            Self::TooMuchData => {
                tr!(locale, RosterTooMuchData, rows = MAX_ROWS, sheets = MAX_SHEETS)
            }
            Self::TooManyStudents => tr!(locale, RosterTooMany, most = MAX_STUDENTS),
            Self::Empty => tr!(locale, RosterEmpty),
            Self::CorruptWorkbook => tr!(locale, RosterSpreadsheet),
            Self::LegacyWorkbook => tr!(locale, RosterLegacyWorkbook),
            Self::UnsupportedFormat => tr!(locale, RosterUnsupportedFormat),
            Self::Encoding { row } => tr!(locale, RosterEncoding, row = *row),
            Self::UnclosedQuote { row } => tr!(locale, RosterUnclosedQuote, row = *row),
            Self::UnknownSheet { name, available } => {
                let sheets = format_sheet_names(locale, available);
                tr!(
                    locale,
                    RosterUnknownSheet,
                    sheet = format_quoted(locale, name),
                    sheets = sheets
                )
            }
            Self::UnknownColumn { selector } => {
                tr!(locale, RosterUnknownColumn, column = format_quoted(locale, selector))
            }
            Self::UnclearColumnLayout { columns } => {
                let numbers = columns.iter().map(|&number| locale.format_number(number as i64));
                let columns = format_list(locale, Conjunction::And, numbers);
                tr!(locale, RosterUnclearColumnLayout, columns = columns)
            }
            Self::Ambiguous(ambiguity) => ambiguity.localize(locale),
            Self::InvalidName { row } => {
                tr!(locale, RosterNoName, row = *row, most = MAX_NAME_LENGTH)
            }
            Self::InvalidValue { row, role, text } => {
                let choices = format_valid_values(locale, *role);
                tr!(locale, RosterValue, row = *row, text = text, choices = choices)
            }
        }
    }
}
