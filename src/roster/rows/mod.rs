//! Classifies the rows of a block. Every skipped row has a `SkipReason` that is displayed.

mod context;
mod duplicates;
mod membership;
mod profile;
mod sections;
mod text_rules;
mod unsplit_table;

use super::entry::{Entry, RowAmbiguity, RowStatus, SkipReason};
use super::error::Ambiguity;
use super::heading_row::resembles_data_row;
use super::name_format::NameFormat;
use super::vocabulary::Phrase;
pub use context::BlockContext;
use context::CandidateRow;
use membership::MembershipColumns;
use profile::RowProfile;

/// Returns an entry for each row that has a cell in the block, and any ambiguity between tables.
pub fn classify_rows(context: &BlockContext) -> (Vec<Entry>, Option<Ambiguity>) {
    let is_inverted_name =
        context.sheet.has_space_after_commas && context.heading_row_index.is_none();
    let part_separator = if is_inverted_name { ", " } else { " " };
    let body = &context.sheet.rows[context.heading_row_index.map_or(0, |index| index + 1)..];
    let name_columns = context.block.name_column_roles.iter();
    let formats: Vec<_> = name_columns
        .map(|&(column, _)| NameFormat::infer(body, column, &context.headings[column]))
        .collect();
    let rows = context.sheet.rows.iter().enumerate();
    let mut candidates: Vec<_> = rows
        .filter(|(_, row)| context.count_filled_cells(row) > 0)
        .map(|(index, row)| {
            let text = context.block.read_name(row, &formats, part_separator);
            let phrase = Phrase::new(&text.name);
            let raw_text = context.block.join_raw_text(row);
            CandidateRow {
                row_index: index,
                row,
                raw_text,
                name_text: text,
                phrase,
                status: RowStatus::Included,
            }
        })
        .collect();

    let profile = RowProfile::new(context, &candidates);
    let membership = MembershipColumns::new(context, &candidates);
    for candidate in &mut candidates {
        profile.restore_trailing_number(candidate);
        candidate.status = classify_row(context, &profile, &membership, candidate);
    }
    text_rules::skip_statistics_rows(&mut candidates);
    sections::classify_adult_sections(context, &mut candidates);
    sections::classify_captioned_names(context, &mut candidates);
    unsplit_table::classify_unsplit_table(context, &mut candidates);
    let ambiguity = sections::classify_later_tables(context, &mut candidates);
    duplicates::classify_duplicates(context, &mut candidates);
    duplicates::restore_qualifiers(&mut candidates);

    let entries = candidates.into_iter().map(|candidate| Entry {
        row_index: candidate.row_index,
        block_index: context.block_index,
        has_note: !candidate.name_text.note.is_empty()
            || candidate.name_text.trailing_number.is_some()
            || candidate.name_text.qualifier.is_some(),
        student_name: candidate.name_text.name,
        status: candidate.status,
    });
    (entries.collect(), ambiguity)
}

fn classify_row(
    context: &BlockContext,
    profile: &RowProfile,
    membership: &MembershipColumns,
    candidate: &CandidateRow,
) -> RowStatus {
    let CandidateRow { row_index: index, row, .. } = *candidate;
    let name_column = context.get_name_column_index();
    match context.heading_row_index {
        Some(heading_row) if index == heading_row => {
            return RowStatus::Skipped(SkipReason::Heading);
        }
        Some(heading_row) if index < heading_row => {
            if !row.is_hidden && resembles_data_row(context.sheet, index, heading_row, name_column)
            {
                return RowStatus::Ambiguous(RowAmbiguity::NotAName);
            }
            return RowStatus::Skipped(SkipReason::Title);
        }
        _ => {}
    }
    if row.is_hidden {
        return RowStatus::Skipped(SkipReason::Hidden);
    }
    if candidate.name_text.name.is_empty() {
        // An included entry without a name is reported as an error.
        if context.has_option_value(row) && !context.block.name_column_roles.is_empty() {
            return RowStatus::Included;
        }
        return RowStatus::Skipped(SkipReason::NoName);
    }
    let name_cells =
        context.block.name_column_roles.iter().filter_map(|&(column, _)| row.cells.get(column));
    if name_cells.filter(|cell| !cell.text.is_empty()).all(|cell| cell.is_merged_copy) {
        return RowStatus::Skipped(SkipReason::Duplicate);
    }
    if profile.is_merged_title(row) {
        return RowStatus::Skipped(SkipReason::Title);
    }
    let status = text_rules::classify_text(context, profile, candidate);
    if matches!(status, RowStatus::Skipped(_)) {
        return status;
    }
    membership.classify(row).unwrap_or(status)
}
