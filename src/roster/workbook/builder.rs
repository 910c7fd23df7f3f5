//! Collects cells into sheets, within limits on time and memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::roster::error::RosterError;
use crate::roster::limits::{MAX_COLUMNS, MAX_ROWS, MAX_SHEETS};
use crate::roster::sheet::{Cell, Row, Sheet};

/// The limit on cells over all sheets. It counts empty cells to the left of filled ones.
pub const MAX_CELLS: usize = 500_000;
/// The limit on columns over all sheets. Role inference runs once per column.
const MAX_TOTAL_COLUMNS: usize = 4_000;
/// Longer text is truncated. This exceeds `MAX_NAME_LENGTH`, so an overlong name is still detected.
const MAX_CELL_CHARACTERS: usize = 200;

/// A merged range. `row_number` is one-based and `column_index` is zero-based.
pub struct MergedRange {
    pub row_number: usize,
    pub column_index: usize,
    pub row_count: usize,
    pub column_count: usize,
}

#[derive(Default)]
pub struct WorkbookBuilder {
    pub sheets: Vec<Sheet>,
    rows: BTreeMap<usize, Row>,
    merged_ranges: Vec<MergedRange>,
    row_count: usize,
    column_count: usize,
    cell_count: usize,
}

impl WorkbookBuilder {
    /// `text` must be the result of `normalize_cell_text`.
    pub fn add_cell(
        &mut self,
        row_number: usize,
        is_row_hidden: bool,
        column_index: usize,
        text: &Arc<str>,
    ) -> Result<(), RosterError> {
        if text.is_empty() || column_index >= MAX_COLUMNS {
            return Ok(());
        }
        let row = self.rows.entry(row_number).or_insert_with(|| {
            self.row_count += 1;
            Row { number: row_number, is_hidden: is_row_hidden, cells: Vec::new() }
        });
        self.cell_count +=
            set_cell(row, column_index, Cell { text: text.clone(), ..Cell::default() });
        self.check_limits()
    }

    pub fn add_merged_range(&mut self, range: MergedRange) -> Result<(), RosterError> {
        self.merged_ranges.push(range);
        self.cell_count += 1;
        self.check_limits()
    }

    /// Completes `sheet` with the cells added since the last call. An empty sheet is dropped.
    pub fn finish_sheet(&mut self, sheet: Sheet) -> Result<(), RosterError> {
        for range in std::mem::take(&mut self.merged_ranges) {
            self.copy_merged_cell(&range)?;
        }
        let rows = std::mem::take(&mut self.rows).into_values().collect_vec();
        if !rows.is_empty() {
            let sheet = Sheet { rows, ..sheet };
            self.column_count += sheet.count_columns();
            self.sheets.push(sheet);
        }
        self.check_limits()
    }

    fn copy_merged_cell(&mut self, range: &MergedRange) -> Result<(), RosterError> {
        let first_row = self.rows.get_mut(&range.row_number);
        let Some(origin) = first_row.and_then(|row| row.cells.get_mut(range.column_index)) else {
            return Ok(());
        };
        origin.merged_column_count = range.column_count.saturating_sub(1).min(MAX_COLUMNS);
        if origin.text.is_empty() {
            return Ok(());
        }
        let copy = Cell { is_merged_copy: true, ..origin.clone() };
        let end = range.row_number.saturating_add(range.row_count);
        for (_, row) in self.rows.range_mut(range.row_number..end).skip(1) {
            self.cell_count += set_cell(row, range.column_index, copy.clone());
        }
        self.check_limits()
    }

    fn check_limits(&self) -> Result<(), RosterError> {
        if self.row_count > MAX_ROWS
            || self.column_count > MAX_TOTAL_COLUMNS
            || self.cell_count > MAX_CELLS
            || self.sheets.len() > MAX_SHEETS
        {
            return Err(RosterError::TooMuchData);
        }
        Ok(())
    }
}

/// Returns the number of cells written, including padding.
fn set_cell(row: &mut Row, column_index: usize, cell: Cell) -> usize {
    let added_count = (column_index + 1).saturating_sub(row.cells.len());
    row.cells.resize(row.cells.len() + added_count, Cell::default());
    row.cells[column_index] = cell;
    added_count.max(1)
}

/// Collapses whitespace within each line, removes invisible characters, and empties formula errors.
pub fn normalize_cell_text(raw_text: &str) -> Arc<str> {
    let mut text = String::new();
    let mut separator = None;
    let mut characters = raw_text.trim().chars().take(MAX_CELL_CHARACTERS);
    while let Some(character) = characters.next() {
        if character == '\x1b' {
            // A terminal escape sequence ends at its first letter.
            characters.find(char::is_ascii_alphabetic);
        } else if character == '\n' {
            separator = Some('\n');
        } else if character.is_whitespace() {
            separator = separator.or(Some(' '));
        } else if !is_invisible(character) {
            if !text.is_empty() {
                text.extend(separator);
            }
            separator = None;
            text.push(character);
        }
    }
    if text.is_empty() || is_formula_error(&text) {
        return Arc::default();
    }
    // Unconditional NFC would also replace the compatibility ideographs in Japanese surnames.
    if text.contains(is_decomposed) {
        text = text.nfc().collect();
    }
    text.into()
}

/// Zero-width joiners are kept, because Indic and Persian spelling depends on them.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}')
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn is_decomposed(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}' | '\u{1100}'..='\u{11ff}' | '\u{3099}' | '\u{309a}')
}

/// Matches `#N/A`, `#REF!` and their translations, which a CSV export contains as plain text.
fn is_formula_error(text: &str) -> bool {
    match text.strip_prefix('#') {
        Some(code) => {
            code.contains(char::is_uppercase)
                && !code.contains(|c| c == ' ' || char::is_lowercase(c))
        }
        None => text.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok()),
    }
}
