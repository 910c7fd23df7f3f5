//! Maps a sheet to students: its heading row, a role for each column and a status for each row.

use itertools::Itertools;

use super::block::{Block, split_blocks};
use super::column_sample::{ColumnSample, SAMPLE_ROW_COUNT};
use super::columns::ColumnInference;
use super::entry::{Entry, RowStatus};
use super::error::Ambiguity;
use super::heading_row::{ColumnHeading, find_heading_row, read_headings};
use super::role::Role;
use super::rows::{BlockContext, classify_rows};
use super::sheet::{Row, Sheet};
use super::values::{is_blank_value, is_supported_scale};

/// The limit on sampled cells, which reduces the sampled row count of a wide sheet.
const MAX_SAMPLE_CELLS: usize = 2_000;

#[derive(Clone, Debug)]
pub struct Mapping {
    /// An index into the sheet's rows.
    pub heading_row_index: Option<usize>,
    pub headings: Vec<ColumnHeading>,
    pub roles: Vec<Role>,
    pub blocks: Vec<Block>,
    /// In the order of the students: block by block, then row by row.
    pub entries: Vec<Entry>,
    /// The index and role of each column with an option's heading but unsupported values.
    pub rejected_columns: Vec<(usize, Role)>,
    /// The indexes of ambiguous entries that `--name-column` included.
    pub forced_entry_indexes: Vec<usize>,
    pub column_ambiguity: Option<Ambiguity>,
    pub table_ambiguity: Option<Ambiguity>,
}

/// Samples every column from the visible rows below `heading_row_index`.
pub fn sample_columns(sheet: &Sheet, heading_row_index: Option<usize>) -> Vec<ColumnSample<'_>> {
    let body = &sheet.rows[heading_row_index.map_or(0, |index| index + 1)..];
    let rows = body.iter().filter(|row| !row.is_hidden).take(SAMPLE_ROW_COUNT);
    sample_rows(sheet, &rows.collect_vec())
}

fn sample_rows<'a>(sheet: &Sheet, rows: &[&'a Row]) -> Vec<ColumnSample<'a>> {
    let column_count = sheet.count_columns();
    let rows = &rows[..rows.len().min(MAX_SAMPLE_CELLS / column_count.max(1))];
    (0..column_count).map(|column| ColumnSample::new(rows, column)).collect()
}

impl Mapping {
    pub fn infer(sheet: &Sheet) -> Self {
        Self::infer_with_heading_row(sheet, find_heading_row(sheet))
    }

    pub fn infer_with_heading_row(sheet: &Sheet, heading_row_index: Option<usize>) -> Self {
        let headings = read_headings(sheet, heading_row_index);
        let mut inference =
            ColumnInference::new(&headings, sample_columns(sheet, heading_row_index));
        if heading_row_index.is_some() {
            inference.assign_option_roles();
            if !inference.assign_name_roles() && !inference.assign_empty_name_column() {
                inference.infer_name_column();
                inference.ambiguity = Some(Ambiguity::NoNameColumn);
            }
        } else {
            inference.assign_options_by_value();
            inference.infer_name_column();
        }
        let mut mapping =
            Self::new(sheet, heading_row_index, headings.clone(), inference.roles.clone());
        if heading_row_index.is_none() {
            // Titles and footers must not count as a second column of names.
            inference.samples = sample_rows(sheet, &mapping.list_student_rows(sheet, None));
            let initial_roles = inference.roles.clone();
            inference.check_inferred_column();
            if inference.roles != initial_roles {
                mapping = Self::new(sheet, None, headings.clone(), inference.roles.clone());
            }
        }
        mapping.column_ambiguity = inference.ambiguity;
        mapping
    }

    /// Classifies the rows, and drops each option role that its column's values contradict.
    pub fn new(
        sheet: &Sheet,
        heading_row_index: Option<usize>,
        headings: Vec<ColumnHeading>,
        roles: Vec<Role>,
    ) -> Self {
        let mut mapping = Self {
            heading_row_index,
            headings,
            roles,
            blocks: Vec::new(),
            entries: Vec::new(),
            rejected_columns: Vec::new(),
            forced_entry_indexes: Vec::new(),
            column_ambiguity: None,
            table_ambiguity: None,
        };
        mapping.update_entries(sheet);
        let roles = mapping.roles.clone();
        mapping.reject_option_columns(sheet);
        if mapping.roles != roles {
            mapping.update_entries(sheet);
        }
        mapping
    }

    /// Recomputes `blocks`, `entries` and `table_ambiguity` from `roles`.
    pub fn update_entries(&mut self, sheet: &Sheet) {
        self.blocks = split_blocks(sheet, &self.roles);
        self.entries.clear();
        self.forced_entry_indexes.clear();
        self.table_ambiguity = None;
        for (block_index, block) in self.blocks.iter().enumerate() {
            let (entries, ambiguity) = classify_rows(&BlockContext {
                sheet,
                heading_row_index: self.heading_row_index,
                headings: &self.headings,
                roles: &self.roles,
                block,
                block_index,
            });
            self.entries.extend(entries);
            self.table_ambiguity = self.table_ambiguity.take().or(ambiguity);
        }
    }

    /// Returns the rows that are not skipped, in block `block_index`, or in all blocks for `None`.
    fn list_student_rows<'a>(&self, sheet: &'a Sheet, block_index: Option<usize>) -> Vec<&'a Row> {
        let entries = self.entries.iter().filter(|entry| {
            !matches!(entry.status, RowStatus::Skipped(_))
                && block_index.is_none_or(|index| index == entry.block_index)
        });
        entries.map(|entry| &sheet.rows[entry.row_index]).collect()
    }

    /// Keeps, for each option of each block, the first column that has supported values.
    fn reject_option_columns(&mut self, sheet: &Sheet) {
        for block_index in 0..self.blocks.len() {
            let rows = self.list_student_rows(sheet, Some(block_index));
            let mut used_roles = Vec::new();
            for column in self.blocks[block_index].column_range.clone() {
                let role = self.roles[column];
                if !role.is_option() {
                    continue;
                }
                if used_roles.contains(&role) {
                    self.roles[column] = Role::Unused;
                    continue;
                }
                let values = rows.iter().map(|row| row.get_text(column)).collect_vec();
                if !is_supported_scale(role, &values) {
                    self.roles[column] = Role::Unused;
                    self.rejected_columns.push((column, role));
                } else if values.iter().any(|text| !is_blank_value(role, text)) {
                    used_roles.push(role);
                }
            }
        }
    }

    pub fn has_name_column(&self) -> bool {
        self.roles.iter().any(|role| role.is_name())
    }

    pub fn iter_included_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.status == RowStatus::Included)
    }
}
