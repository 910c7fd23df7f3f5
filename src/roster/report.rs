//! The localized summary of an import: the student count, sheet, columns and skipped rows.

use itertools::Itertools;

use super::entry::{RowStatus, SkipReason};
use super::formatting::{format_list, format_numbered, format_quoted};
use super::import::RosterImport;
use super::role::Role;
use crate::locale::{Conjunction, Locale, Localize};
use crate::tr;

impl RosterImport {
    pub fn format_student_count(&self, locale: &Locale) -> String {
        tr!(locale, RosterChildCount, count = self.mapping.iter_included_entries().count())
    }

    /// Returns `None` if no column has a role.
    pub fn format_used_columns(&self, locale: &Locale) -> Option<String> {
        let used = self.roles().iter().enumerate().filter(|(_, role)| **role != Role::Unused);
        let labels = used.map(|(index, role)| {
            let column = format_numbered(locale, index + 1, self.get_heading(index));
            tr!(locale, RosterColumnRole, column = column, role = role.format_label(locale))
        });
        let columns = format_list(locale, Conjunction::And, labels);
        (!columns.is_empty()).then(|| tr!(locale, RosterUsedColumns, columns = columns))
    }

    /// Returns one line each for the count, the sheet, the columns and every kind of skipped row.
    pub fn format_summary(&self, locale: &Locale) -> Vec<String> {
        let mut lines = vec![self.format_student_count(locale)];
        if !self.sheet().name.is_empty() {
            lines.push(tr!(
                locale,
                RosterUsedSheet,
                sheet = format_quoted(locale, &self.sheet().name)
            ));
        }
        lines.extend(self.format_used_columns(locale));
        let unused = self.list_filled_column_indexes().into_iter();
        let unused = unused.filter(|&column| self.roles()[column] == Role::Unused);
        let columns = format_list(
            locale,
            Conjunction::And,
            unused.map(|column| format_numbered(locale, column + 1, self.get_heading(column))),
        );
        if !columns.is_empty() {
            lines.push(tr!(locale, RosterUnusedColumns, columns = columns));
        }
        lines.extend(self.format_skipped_rows(locale));
        let forced = self.mapping.forced_entry_indexes.iter().map(|&index| {
            let entry = &self.entries()[index];
            format_numbered(locale, self.get_row(entry).number, &entry.student_name)
        });
        let rows = format_list(locale, Conjunction::And, forced);
        if !rows.is_empty() {
            lines.push(tr!(locale, RosterForcedRows, rows = rows));
        }
        lines
    }

    /// Returns one line for each reason, with the rows that were skipped for it.
    pub fn format_skipped_rows(&self, locale: &Locale) -> Vec<String> {
        let skipped = self.entries().iter().filter_map(|entry| match entry.status {
            RowStatus::Skipped(reason) => Some((reason, entry)),
            _ => None,
        });
        let skipped = skipped.collect_vec();
        let format_reason = |reason: SkipReason| {
            let entries = skipped
                .iter()
                .filter(|(entry_reason, _)| *entry_reason == reason)
                .map(|(_, entry)| *entry);
            let entries = entries.unique_by(|entry| entry.row_index).collect_vec();
            if let ([entry], SkipReason::Title) = (&entries[..], reason) {
                let row = self.get_row(entry).number;
                return tr!(locale, RosterTitle, row = row, text = self.format_entry_text(entry));
            }
            let rows = entries.iter().map(|entry| {
                format_numbered(locale, self.get_row(entry).number, &self.format_entry_text(entry))
            });
            let reason = reason.localize(locale);
            tr!(
                locale,
                RosterSkippedRows,
                reason = reason,
                rows = format_list(locale, Conjunction::And, rows)
            )
        };
        skipped.iter().map(|&(reason, _)| reason).unique().map(format_reason).collect()
    }
}
