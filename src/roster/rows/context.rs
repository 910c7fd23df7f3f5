//! The inputs and the intermediate state of row classification.

use crate::roster::block::Block;
use crate::roster::entry::RowStatus;
use crate::roster::heading_row::ColumnHeading;
use crate::roster::name_text::NameText;
use crate::roster::role::Role;
use crate::roster::sheet::{Row, Sheet};
use crate::roster::values::is_valid_value;
use crate::roster::vocabulary::Phrase;

/// The parts of a mapping from which the rows of one block are classified.
pub struct BlockContext<'a> {
    pub sheet: &'a Sheet,
    pub heading_row_index: Option<usize>,
    pub headings: &'a [ColumnHeading],
    pub roles: &'a [Role],
    pub block: &'a Block,
    pub block_index: usize,
}

/// A row during classification. It becomes an `Entry`.
pub struct CandidateRow<'a> {
    /// An index into the sheet's rows.
    pub row_index: usize,
    pub row: &'a Row,
    /// The name cells as typed.
    pub raw_text: String,
    pub name_text: NameText,
    /// The words of `name_text.name`.
    pub phrase: Phrase,
    pub status: RowStatus,
}

impl BlockContext<'_> {
    pub fn is_below_headings(&self, row_index: usize) -> bool {
        self.heading_row_index.is_none_or(|heading_row| row_index > heading_row)
    }

    pub fn get_name_column_index(&self) -> usize {
        self.block.name_column_roles.first().map_or(0, |&(column, _)| column)
    }

    pub fn count_filled_cells(&self, row: &Row) -> usize {
        row.iter_filled_cells()
            .filter(|(column, _)| self.block.column_range.contains(column))
            .count()
    }

    pub fn has_only_name(&self, row: &Row) -> bool {
        let mut cells =
            row.iter_filled_cells().filter(|(column, _)| self.block.column_range.contains(column));
        cells.all(|(column, _)| self.roles[column].is_name())
    }

    /// Whether `row` has a valid, unmerged option value, so that a missing name is an error.
    pub fn has_option_value(&self, row: &Row) -> bool {
        row.iter_filled_cells().any(|(column, text)| {
            self.block.column_range.contains(&column)
                && !row.cells[column].is_merged_copy
                && is_valid_value(self.roles[column], text)
        })
    }
}
