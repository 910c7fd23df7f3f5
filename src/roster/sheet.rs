//! A sheet of text cells, independent of the file format.

use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// Empty for a text file.
    pub name: String,
    pub is_hidden: bool,
    /// The non-empty rows, in order.
    pub rows: Vec<Row>,
    /// Whether the cells were split at commas, which can also be part of a name.
    pub is_comma_separated: bool,
    /// Whether every comma of a comma-separated file is followed by a space, as in prose.
    pub has_space_after_commas: bool,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// The one-based row number, as displayed in a spreadsheet.
    pub number: usize,
    /// Whether the row is hidden, manually or by a filter.
    pub is_hidden: bool,
    /// Ends at the last non-empty cell.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Default)]
pub struct Cell {
    pub text: Arc<str>,
    /// The number of columns to the right that are merged into this cell.
    pub merged_column_count: usize,
    /// Whether `text` was copied from a merged cell that starts in an earlier row.
    pub is_merged_copy: bool,
}

impl Sheet {
    pub fn count_columns(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// Returns the number of empty rows between `row_index` and the non-empty row before it.
    pub fn count_empty_rows_before(&self, row_index: usize) -> usize {
        match row_index.checked_sub(1) {
            Some(previous) => self.rows[row_index].number - self.rows[previous].number - 1,
            None => 0,
        }
    }
}

impl Row {
    pub fn get_text(&self, column_index: usize) -> &str {
        self.cells.get(column_index).map_or("", |cell| &cell.text)
    }

    /// Yields the column index and text of each non-empty cell.
    pub fn iter_filled_cells(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|cell| &*cell.text).enumerate().filter(|(_, text)| !text.is_empty())
    }

    /// Returns the number of columns to the right that are merged into the cell at `column_index`.
    pub fn count_merged_columns(&self, column_index: usize) -> usize {
        self.cells.get(column_index).map_or(0, |cell| cell.merged_column_count)
    }

    pub fn count_filled_cells(&self) -> usize {
        self.iter_filled_cells().count()
    }
}
