//! Imports class lists from typed text, spreadsheets and school system exports.
//!
//! A file is decoded into a `Workbook`. A `Mapping` is inferred for one sheet, and a
//! [`RosterImport`] applies the user's edits to it. Only names and worksheet options are copied to
//! a [`Student`].

mod block;
pub mod class;
mod column_sample;
mod columns;
mod entry;
mod error;
mod formatting;
mod heading;
mod heading_row;
mod import;
mod limits;
mod majority;
mod mapping;
mod name_columns;
mod name_format;
mod name_shape;
mod name_text;
mod report;
mod role;
mod rows;
mod sheet;
mod sheet_choice;
mod student;
mod values;
mod vocabulary;
mod warning;
mod workbook;

pub use entry::{Entry, RowAmbiguity, RowStatus, SkipReason};
pub use error::{Ambiguity, RosterError};
pub use formatting::format_numbered;
pub use import::{ImportOptions, Roster, RosterImport};
pub use limits::{MAX_FILE_BYTES, MAX_NAME_LENGTH, MAX_STUDENTS};
pub use role::Role;
pub use sheet::{Row, Sheet};
pub use student::{Student, SupportKind};
pub use warning::RosterWarning;
