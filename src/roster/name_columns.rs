//! Builds the mapping for name columns that the user selected by heading or by number.

use itertools::Itertools;

use super::column_sample::ColumnSample;
use super::columns::ColumnInference;
use super::entry::{RowStatus, SkipReason};
use super::error::RosterError;
use super::heading::HeadingText;
use super::heading_row::{
    ColumnHeading, MAX_HEADING_SEARCH_ROWS, find_heading_row, read_headings, score_heading_row,
};
use super::majority::is_mostly;
use super::mapping::{Mapping, sample_columns};
use super::role::Role;
use super::sheet::{Row, Sheet};
use super::vocabulary::{Phrase, VOCABULARY, normalize_key};
use crate::format::normalize_digit;

fn parse_column_number(selector: &str) -> Option<usize> {
    selector.trim().chars().map(normalize_digit).collect::<String>().parse().ok()
}

/// Each of `selectors` is a heading, or a column number that counts from 1.
///
/// The result has no ambiguity: ambiguous rows are included, unless they are above a selected
/// heading.
pub fn map_name_columns(sheet: &Sheet, selectors: &[String]) -> Result<Mapping, RosterError> {
    let heading_keys = selectors.iter().filter(|selector| parse_column_number(selector).is_none());
    let heading_keys = heading_keys.map(|selector| normalize_key(selector)).collect_vec();
    let mut heading_row = find_selected_heading_row(sheet, &heading_keys);
    if heading_row.is_some_and(|index| is_student_name(&sheet.rows[index], selectors)) {
        heading_row = None;
    }
    let headings = read_headings(sheet, heading_row);
    let mut columns = Vec::new();
    for selector in selectors {
        let matches = resolve_selector(selector, &headings);
        if matches.is_empty() {
            return Err(RosterError::UnknownColumn { selector: selector.clone() });
        }
        columns.push(matches);
    }

    let mut inference = ColumnInference::new(&headings, sample_columns(sheet, heading_row));
    match heading_row {
        Some(_) => inference.assign_option_roles(),
        None => inference.assign_options_by_value(),
    }
    let mut roles = inference.roles.clone();
    inference.assign_name_roles();
    let is_inferred_selection =
        inference.list_name_column_indexes() == columns.concat().into_iter().sorted().collect_vec();
    let ColumnInference { roles: inferred_roles, samples, .. } = inference;
    let positions = assign_name_positions(&columns, &headings, &samples)?;
    let has_parts = positions.iter().any(|&(_, position)| position > 0);
    for (column, position) in positions {
        roles[column] = if has_parts { Role::NamePart(position) } else { Role::FullName };
    }

    // A preferred name replaces the legal name, and is not joined to it.
    let is_preferred = |role: &Role| matches!(role, Role::PreferredName | Role::PreferredLastName);
    // A merged heading selects every column that it spans.
    let is_merged_heading = !heading_keys.is_empty()
        && matches!(columns.concat()[..], [column] if inferred_roles[column] == Role::NamePart(0));
    if is_merged_heading || (is_inferred_selection && inferred_roles.iter().any(is_preferred)) {
        roles = inferred_roles;
    }

    let mut mapping = Mapping::new(sheet, heading_row, headings.clone(), roles);
    mapping.table_ambiguity = None;
    for (entry_index, entry) in mapping.entries.iter_mut().enumerate() {
        if matches!(entry.status, RowStatus::Ambiguous(_)) {
            let is_title = !heading_keys.is_empty() && Some(entry.row_index) < heading_row;
            if is_title {
                entry.status = RowStatus::Skipped(SkipReason::Title);
            } else {
                entry.status = RowStatus::Included;
                mapping.forced_entry_indexes.push(entry_index);
            }
        }
    }
    Ok(mapping)
}

/// Whether the numbered columns of `row` contain a name such as "Ben Child", and not headings.
fn is_student_name(row: &Row, selectors: &[String]) -> bool {
    let columns = selectors.iter().map(|selector| parse_column_number(selector)?.checked_sub(1));
    let Some(columns) = columns.collect::<Option<Vec<_>>>() else { return false };
    let texts = columns.iter().map(|&column| row.get_text(column)).filter(|text| !text.is_empty());
    let (headings, others): (Vec<_>, Vec<_>) =
        texts.partition(|text| HeadingText::new(text).is_exact_heading());
    matches!(headings[..], [heading] if VOCABULARY.can_be_name(&Phrase::new(heading)))
        && !others.is_empty()
        && score_heading_row(row) == 1
}

/// Prefers the inferred heading row, and otherwise takes the first row that has every key.
fn find_selected_heading_row(sheet: &Sheet, heading_keys: &[String]) -> Option<usize> {
    let inferred = find_heading_row(sheet);
    let has_keys = |texts: Vec<&str>| {
        let keys = texts.into_iter().map(normalize_key).collect_vec();
        heading_keys.iter().all(|key| keys.contains(key))
    };
    let inferred_headings = read_headings(sheet, inferred);
    if has_keys(inferred_headings.iter().map(|heading| heading.text.as_str()).collect()) {
        return inferred;
    }
    let mut rows = sheet.rows.iter().take(10 * MAX_HEADING_SEARCH_ROWS);
    rows.position(|row| has_keys(row.iter_filled_cells().map(|(_, text)| text).collect()))
        .or(inferred)
}

/// Returns every column that `selector` matches. A heading can occur more than once.
fn resolve_selector(selector: &str, headings: &[ColumnHeading]) -> Vec<usize> {
    if let Some(number) = parse_column_number(selector) {
        return (0..headings.len()).filter(|column| column + 1 == number).collect();
    }
    let key = normalize_key(selector);
    let has_key = |heading: &ColumnHeading| !key.is_empty() && normalize_key(&heading.text) == key;
    let columns = headings.iter().positions(has_key).collect_vec();
    // A two-row heading may distinguish the student's "Name" from the parent's.
    let names =
        columns.iter().copied().filter(|&column| headings[column].heading.is_name()).collect_vec();
    if names.is_empty() { columns } else { names }
}

/// Returns each column with its position within the name. Side-by-side lists share positions.
fn assign_name_positions(
    selected_column_indexes: &[Vec<usize>],
    headings: &[ColumnHeading],
    samples: &[ColumnSample],
) -> Result<Vec<(usize, usize)>, RosterError> {
    let columns = selected_column_indexes.iter().flatten().copied().unique().collect_vec();
    match infer_layout(&columns, headings, samples) {
        Some(ColumnLayout::NameParts) => {}
        Some(ColumnLayout::SeparateLists) => {
            return Ok(columns.into_iter().map(|column| (column, 0)).collect());
        }
        None => {
            let columns = columns.into_iter().map(|column| column + 1).collect();
            return Err(RosterError::UnclearColumnLayout { columns });
        }
    }
    // Columns with equal headings share a position, unless they are a single adjacent pair.
    let is_split_heading = columns.len() == 2 && columns[0].abs_diff(columns[1]) == 1;
    let to_key = |column: usize| match normalize_key(&headings[column].text) {
        key if key.is_empty() || is_split_heading => column.to_string(),
        key => key,
    };
    let keys = columns.iter().map(|&column| to_key(column)).unique().collect_vec();
    let find_position = |column| keys.iter().position(|key| *key == to_key(column)).unwrap_or(0);
    Ok(columns.iter().map(|&column| (column, find_position(column))).collect())
}

enum ColumnLayout {
    NameParts,
    SeparateLists,
}

/// Returns `None` if `column_indexes`, which are in selection order, match both layouts.
fn infer_layout(
    column_indexes: &[usize],
    headings: &[ColumnHeading],
    samples: &[ColumnSample],
) -> Option<ColumnLayout> {
    if are_separate_lists(column_indexes, headings, samples) {
        return Some(ColumnLayout::SeparateLists);
    }
    // Unsorted `column_indexes` imply name parts, because only their order is significant.
    if !column_indexes.is_sorted()
        || column_indexes.iter().any(|&column| headings[column].heading.is_name())
    {
        return Some(ColumnLayout::NameParts);
    }
    let selected = column_indexes.iter().map(|&column| &samples[column]).collect_vec();
    // `Lions: Ada, Ben` has a group's name in its first column.
    let has_group_labels =
        is_mostly(selected[0].iter_filled_cells(), |text| text.contains([':', '：']));
    if has_group_labels || selected.iter().all(|sample| sample.has_full_names()) {
        return None;
    }
    // An optional part of a name is missing in any row, while a shorter list only ends early.
    let name_rows = selected.iter().map(|sample| sample.list_name_row_indexes()).collect_vec();
    let has_missing_part = name_rows.iter().any(|rows| {
        rows.iter().tuple_windows().any(|(&above, &below)| {
            (above + 1..below).any(|row| name_rows.iter().any(|other| other.contains(&row)))
        })
    });
    let has_equal_ends = name_rows.iter().map(|rows| rows.last()).all_equal();
    let has_headings = column_indexes.iter().all(|&column| !headings[column].text.is_empty());
    if has_missing_part || (column_indexes.len() == 2 && has_equal_ends) {
        Some(ColumnLayout::NameParts)
    } else if column_indexes.len() > 2 && !has_equal_ends && has_headings {
        Some(ColumnLayout::SeparateLists)
    } else {
        // Without headings, the first row of separate lists may be the names of the groups.
        None
    }
}

/// Whether each of `column_indexes` is a separate list, rather than a part of one name.
fn are_separate_lists(
    column_indexes: &[usize],
    headings: &[ColumnHeading],
    samples: &[ColumnSample],
) -> bool {
    let has_same_heading =
        column_indexes.iter().map(|&column| normalize_key(&headings[column].text)).all_equal();
    let has_name_headings = column_indexes.iter().any(|&column| headings[column].heading.is_name());
    let has_group_headings = column_indexes.iter().all(|&column| {
        let phrase = Phrase::new(&headings[column].text);
        VOCABULARY.is_label(&phrase) || VOCABULARY.titles.occurs_in(&phrase)
    });
    let has_full_names = column_indexes.iter().all(|&column| samples[column].has_full_names());
    let has_equal_lengths =
        column_indexes.iter().map(|&column| samples[column].count_filled_cells()).all_equal();
    let is_single_row =
        column_indexes.iter().all(|&column| samples[column].count_filled_cells() == 1);
    let has_empty_column_between =
        column_indexes.iter().sorted().tuple_windows().all(|(&left, &right)| {
            (left + 1..right).any(|column| samples[column].count_filled_cells() == 0)
        });
    if has_name_headings {
        return has_same_heading && (has_full_names || !has_equal_lengths);
    }
    has_group_headings
        || has_empty_column_between
        || (is_single_row && (has_full_names || column_indexes.len() > 3))
        || (has_full_names && (!has_equal_lengths || column_indexes.len() > 2))
}
