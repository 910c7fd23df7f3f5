//! Conditions that are reported to the user and do not block an import.

use super::formatting::{format_list, format_numbered};
use super::role::Role;
use super::values::format_valid_values;
use crate::locale::{Conjunction, Locale, Localize};
use crate::tr;

#[derive(Clone, Debug, PartialEq)]
pub enum RosterWarning {
    /// Identifies the student by `name`, because it is displayed after the table has closed.
    UnknownLanguage {
        name: String,
        text: String,
    },
    /// The column has the heading of the option `role`, but unsupported values.
    RejectedColumn {
        column_number: usize,
        heading: String,
        role: Role,
    },
    NotesRemoved {
        row_numbers: Vec<usize>,
    },
}

impl Localize for RosterWarning {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::UnknownLanguage { name, text } => {
                tr!(locale, RosterStudentLanguage, name = name, text = text)
            }
            Self::RejectedColumn { column_number: number, heading, role } => tr!(
                locale,
                RosterRejectedColumn,
                column = format_numbered(locale, *number, heading),
                choices = format_valid_values(locale, *role)
            ),
            Self::NotesRemoved { row_numbers: rows } => {
                let rows = rows.iter().map(|&row| locale.format_number(row as i64));
                tr!(locale, RosterNotesRemoved, rows = format_list(locale, Conjunction::And, rows))
            }
        }
    }
}
