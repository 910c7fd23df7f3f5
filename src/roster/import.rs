//! An import in progress: the inferred mapping, the user's edits to it, and its result.

use std::io::Read;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::entry::{Entry, RowStatus, SkipReason};
use super::error::{Ambiguity, RosterError};
use super::formatting::truncate_text;
use super::heading_row::MAX_HEADING_SEARCH_ROWS;
use super::limits::{MAX_NAME_LENGTH, MAX_STUDENTS};
use super::mapping::Mapping;
use super::name_columns::map_name_columns;
use super::role::Role;
use super::sheet::{Row, Sheet};
use super::sheet_choice::{find_sheet_index, select_sheet};
use super::student::Student;
use super::values::{apply_value, is_blank_value};
use super::warning::RosterWarning;
use super::workbook::Workbook;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub students: Vec<Student>,
    pub warnings: Vec<RosterWarning>,
}

impl Roster {
    /// Reads a class list with the inferred mapping. An ambiguous file is an error.
    pub fn read(input: impl Read) -> Result<Self, RosterError> {
        RosterImport::read(input, &ImportOptions::default())?.build_roster()
    }
}

/// Overrides of the inferred sheet and name columns.
#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    pub sheet_name: Option<String>,
    /// Headings, or column numbers that count from 1, in the order of the name's parts.
    pub name_column_selectors: Vec<String>,
}

/// The user's edits to one entry. They are preserved when roles change.
#[derive(Clone, Debug, Default)]
struct EntryEdits {
    is_included: Option<bool>,
    student_name: Option<String>,
    /// Replacement text for option cells, by column index.
    texts_by_column_index: FxHashMap<usize, String>,
}

#[derive(Clone, Debug)]
pub struct RosterImport {
    workbook: Workbook,
    sheet_index: usize,
    sheet_ambiguity: Option<Ambiguity>,
    pub(super) mapping: Mapping,
    /// Keyed by row index and block index.
    edits: FxHashMap<(usize, usize), EntryEdits>,
}

impl RosterImport {
    /// Reads CSV, TSV, one name per line, xlsx or ods. An ambiguous file is not an error yet.
    pub fn read(input: impl Read, options: &ImportOptions) -> Result<Self, RosterError> {
        let workbook = Workbook::read(input)?;
        let create_mapping = |sheet: &Sheet| {
            if options.name_column_selectors.is_empty() {
                Ok(Mapping::infer(sheet))
            } else {
                map_name_columns(sheet, &options.name_column_selectors)
            }
        };
        let edits = FxHashMap::default();
        if let Some(name) = &options.sheet_name {
            let sheet_index = find_sheet_index(&workbook, name)?;
            let mapping = create_mapping(&workbook.sheets[sheet_index])?;
            return Ok(Self { workbook, sheet_index, sheet_ambiguity: None, mapping, edits });
        }
        let results = workbook.sheets.iter().map(create_mapping).collect_vec();
        for (result, sheet) in results.iter().zip(&workbook.sheets) {
            // This sheet has the selected columns, so another must not be read instead.
            if let Err(error @ RosterError::UnclearColumnLayout { .. }) = result
                && !sheet.is_hidden
            {
                return Err(error.clone());
            }
        }
        let mappings = results.iter().map(|result| result.as_ref().ok()).collect_vec();
        let (sheet_index, sheet_ambiguity) = select_sheet(&workbook, &mappings);
        let mapping = results.into_iter().nth(sheet_index).ok_or(RosterError::Empty)??;
        Ok(Self { workbook, sheet_index, sheet_ambiguity, mapping, edits })
    }

    pub fn sheets(&self) -> &[Sheet] {
        &self.workbook.sheets
    }

    pub fn sheet_index(&self) -> usize {
        self.sheet_index
    }

    pub fn sheet(&self) -> &Sheet {
        &self.workbook.sheets[self.sheet_index]
    }

    /// An index into the sheet's rows.
    pub fn heading_row_index(&self) -> Option<usize> {
        self.mapping.heading_row_index
    }

    /// One role for each column.
    pub fn roles(&self) -> &[Role] {
        &self.mapping.roles
    }

    pub fn entries(&self) -> &[Entry] {
        &self.mapping.entries
    }

    pub fn get_heading(&self, column_index: usize) -> &str {
        &self.mapping.headings[column_index].text
    }

    pub fn get_row(&self, entry: &Entry) -> &Row {
        &self.sheet().rows[entry.row_index]
    }

    /// Returns the candidate rows for `set_heading_row`: the first `MAX_HEADING_SEARCH_ROWS`.
    pub fn list_possible_heading_rows(&self) -> &[Row] {
        let rows = &self.sheet().rows;
        &rows[..rows.len().min(MAX_HEADING_SEARCH_ROWS)]
    }

    /// Returns the indexes of the columns that have any text.
    pub fn list_filled_column_indexes(&self) -> Vec<usize> {
        let mut is_filled = vec![false; self.roles().len()];
        for (column, _) in self.sheet().rows.iter().flat_map(Row::iter_filled_cells) {
            is_filled[column] = true;
        }
        is_filled.into_iter().positions(|is_filled| is_filled).collect()
    }

    /// Returns the values of `ImportOptions::name_column_selectors` for the current name columns.
    pub fn list_name_selectors(&self) -> Vec<usize> {
        let entry = self.mapping.iter_included_entries().next().or(self.entries().last());
        let Some(row) = entry.map(|entry| self.get_row(entry)) else { return Vec::new() };
        let columns = self.mapping.blocks.iter().flat_map(|block| block.sort_name_columns(row));
        columns.map(|column| column + 1).collect()
    }

    /// Returns the option columns of the list that `entry` is in.
    pub fn iter_option_column_indexes(&self, entry: &Entry) -> impl Iterator<Item = usize> {
        let columns = self.mapping.blocks[entry.block_index].column_range.clone();
        columns.filter(|&column| self.roles()[column].is_option())
    }

    /// Whether the cell at `column_index` contributes to the student of `entry`.
    pub fn is_cell_used(&self, entry: &Entry, column_index: usize) -> bool {
        self.roles()[column_index] != Role::Unused
            && self.mapping.blocks[entry.block_index].column_range.contains(&column_index)
    }

    /// Returns the text of `entry` at `column_index`, or the user's edit of it.
    pub fn get_cell_text(&self, entry: &Entry, column_index: usize) -> &str {
        let edits = self.edits.get(&(entry.row_index, entry.block_index));
        match edits.and_then(|edits| edits.texts_by_column_index.get(&column_index)) {
            Some(text) if self.roles()[column_index].is_option() => text,
            _ => self.get_row(entry).get_text(column_index),
        }
    }

    /// Returns the text that identifies `entry` in a message: its name cells, or its first cell.
    pub fn format_entry_text(&self, entry: &Entry) -> String {
        let row = self.get_row(entry);
        let block = &self.mapping.blocks[entry.block_index];
        let text = block.join_raw_text(row);
        let mut cells =
            row.iter_filled_cells().filter(|(column, _)| block.column_range.contains(column));
        match cells.next() {
            Some((_, first_cell)) if text.is_empty() => truncate_text(first_cell),
            _ => truncate_text(&text),
        }
    }

    pub fn select_sheet(&mut self, sheet_index: usize) {
        self.sheet_ambiguity = None;
        if sheet_index != self.sheet_index {
            self.sheet_index = sheet_index;
            self.edits.clear();
            self.mapping = Mapping::infer(self.sheet());
        }
    }

    /// Infers the roles again from the headings at `heading_row_index`.
    pub fn set_heading_row(&mut self, heading_row_index: Option<usize>) {
        if heading_row_index != self.heading_row_index() {
            self.mapping = Mapping::infer_with_heading_row(self.sheet(), heading_row_index);
            self.apply_edits();
        }
    }

    pub fn set_role(&mut self, column_index: usize, role: Role) {
        let mapping = &mut self.mapping;
        if role.is_name() || mapping.roles[column_index].is_name() {
            mapping.column_ambiguity = None;
        }
        if role.is_option() {
            let block =
                mapping.blocks.iter().find(|block| block.column_range.contains(&column_index));
            for other in block.map_or(0..0, |block| block.column_range.clone()) {
                if mapping.roles[other] == role {
                    mapping.roles[other] = Role::Unused;
                }
            }
        }
        mapping.roles[column_index] = role;
        mapping.rejected_columns.retain(|&(rejected, _)| rejected != column_index);
        let is_table_resolved = mapping.table_ambiguity.is_none();
        mapping.update_entries(&self.workbook.sheets[self.sheet_index]);
        if is_table_resolved && !role.is_name() {
            mapping.table_ambiguity = None;
        }
        self.apply_edits();
    }

    pub fn set_included(&mut self, entry_index: usize, is_included: bool) {
        self.edit_entry(entry_index, |edits| edits.is_included = Some(is_included));
    }

    /// Sets the name of the entry at `entry_index` to `student_name`, without parsing it.
    pub fn set_name(&mut self, entry_index: usize, student_name: &str) {
        let student_name = student_name.chars().take(MAX_NAME_LENGTH).collect();
        self.edit_entry(entry_index, |edits| edits.student_name = Some(student_name));
    }

    pub fn set_value(&mut self, entry_index: usize, column_index: usize, text: &str) {
        self.edit_entry(entry_index, |edits| {
            edits.texts_by_column_index.insert(column_index, text.into());
        });
    }

    /// Includes every ambiguous row if `is_included`, and otherwise skips them all.
    pub fn resolve_ambiguous_rows(&mut self, is_included: bool) {
        for entry_index in 0..self.entries().len() {
            if matches!(self.entries()[entry_index].status, RowStatus::Ambiguous(_)) {
                self.set_included(entry_index, is_included);
            }
        }
    }

    /// Whether `confirm_inference` would resolve the current ambiguity.
    pub fn can_confirm_inference(&self) -> bool {
        self.sheet_ambiguity.is_some() || self.mapping.has_name_column()
    }

    /// Accepts the inferred sheet, columns or table, whichever `find_ambiguity` reports.
    pub fn confirm_inference(&mut self) {
        let mapping = &mut self.mapping;
        let pending = [
            &mut self.sheet_ambiguity,
            &mut mapping.column_ambiguity,
            &mut mapping.table_ambiguity,
        ];
        if let Some(ambiguity) = pending.into_iter().find(|ambiguity| ambiguity.is_some()) {
            *ambiguity = None;
        }
    }

    fn edit_entry(&mut self, entry_index: usize, apply_edit: impl FnOnce(&mut EntryEdits)) {
        let Some(entry) = self.mapping.entries.get_mut(entry_index) else { return };
        let edits = self.edits.entry((entry.row_index, entry.block_index)).or_default();
        apply_edit(edits);
        edits.apply(entry);
    }

    fn apply_edits(&mut self) {
        for entry in &mut self.mapping.entries {
            if let Some(edits) = self.edits.get(&(entry.row_index, entry.block_index)) {
                edits.apply(entry);
            }
        }
    }

    /// Returns the first unresolved ambiguity, in the order sheet, columns, rows.
    pub fn find_ambiguity(&self) -> Option<Ambiguity> {
        let mapping = &self.mapping;
        if self.sheet_ambiguity.is_some() {
            return self.sheet_ambiguity.clone();
        }
        if !mapping.has_name_column() {
            return Some(Ambiguity::NoNameColumn);
        }
        let ambiguity = mapping.column_ambiguity.as_ref().or(mapping.table_ambiguity.as_ref());
        ambiguity.cloned().or_else(|| {
            self.entries().iter().find_map(|entry| {
                let RowStatus::Ambiguous(cause) = entry.status else { return None };
                let row = self.get_row(entry).number;
                Some(Ambiguity::AmbiguousRow { row, text: self.format_entry_text(entry), cause })
            })
        })
    }

    /// Returns the student of `entry` with any warning, or the row's validation error.
    pub fn build_student(
        &self,
        entry: &Entry,
    ) -> Result<(Student, Option<RosterWarning>), RosterError> {
        let row = self.get_row(entry).number;
        let name = entry.student_name.trim();
        if name.is_empty() || name.chars().count() > MAX_NAME_LENGTH {
            return Err(RosterError::InvalidName { row });
        }
        let mut student = Student { name: name.into(), ..Student::default() };
        let mut warning = None;
        for column in self.iter_option_column_indexes(entry) {
            let role = self.roles()[column];
            let text = self.get_cell_text(entry, column).trim();
            if is_blank_value(role, text) || apply_value(&mut student, role, text) {
                continue;
            }
            if role != Role::Language {
                return Err(RosterError::InvalidValue { row, role, text: truncate_text(text) });
            }
            warning = Some(RosterWarning::UnknownLanguage {
                name: name.into(),
                text: truncate_text(text),
            });
        }
        Ok((student, warning))
    }

    /// Returns the warnings that apply to whole columns.
    pub fn list_column_warnings(&self) -> Vec<RosterWarning> {
        let rejected = self.mapping.rejected_columns.iter().map(|&(column, role)| {
            let heading = self.get_heading(column).into();
            RosterWarning::RejectedColumn { column_number: column + 1, heading, role }
        });
        let entries_with_notes =
            self.mapping.iter_included_entries().filter(|entry| entry.has_note);
        let rows = entries_with_notes.map(|entry| self.get_row(entry).number).collect_vec();
        let mut warnings = rejected.collect_vec();
        if !rows.is_empty() {
            warnings.push(RosterWarning::NotesRemoved { row_numbers: rows });
        }
        warnings
    }

    /// Returns the students, or the first error that blocks the import.
    pub fn build_roster(&self) -> Result<Roster, RosterError> {
        let student_count = self.mapping.iter_included_entries().count();
        let has_ambiguous_rows =
            self.entries().iter().any(|entry| matches!(entry.status, RowStatus::Ambiguous(_)));
        let has_rows =
            self.entries().iter().any(|entry| Some(entry.row_index) > self.heading_row_index());
        if !has_rows && !has_ambiguous_rows && self.sheet_ambiguity.is_none() {
            return Err(RosterError::Empty);
        }
        if let Some(ambiguity) = self.find_ambiguity() {
            return Err(RosterError::Ambiguous(ambiguity));
        }
        if student_count == 0 {
            return Err(RosterError::Empty);
        }
        if student_count > MAX_STUDENTS {
            return Err(RosterError::TooManyStudents);
        }
        let mut roster = Roster { students: Vec::new(), warnings: self.list_column_warnings() };
        for entry in self.mapping.iter_included_entries() {
            let (student, warning) = self.build_student(entry)?;
            roster.students.push(student);
            roster.warnings.extend(warning);
        }
        Ok(roster)
    }
}

impl EntryEdits {
    fn apply(&self, entry: &mut Entry) {
        match self.is_included {
            Some(true) => entry.status = RowStatus::Included,
            Some(false) => entry.status = RowStatus::Skipped(SkipReason::Deselected),
            None => {}
        }
        if let Some(name) = &self.student_name {
            entry.student_name.clone_from(name);
            entry.has_note = false;
        }
    }
}
