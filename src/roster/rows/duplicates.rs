//! Distinguishes one student in several rows from several students with one name.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::context::{BlockContext, CandidateRow};
use crate::roster::entry::{RowAmbiguity, RowStatus, SkipReason};
use crate::roster::heading::HeadingKind;
use crate::roster::majority::is_mostly;
use crate::roster::name_shape::is_full_name;
use crate::roster::role::Role;
use crate::roster::sheet::Row;

/// A row is compared with at most this many earlier students of the same name.
const MAX_SAME_NAME_STUDENTS: usize = 20;
const DUPLICATE: RowStatus = RowStatus::Skipped(SkipReason::Duplicate);

pub fn classify_duplicates(context: &BlockContext, candidates: &mut [CandidateRow]) {
    let mut groups: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    for (position, candidate) in candidates.iter().enumerate() {
        if candidate.status == RowStatus::Included && !candidate.name_text.name.is_empty() {
            // Notes are part of the key: "Sam (tall)" and "Sam (new)" are two students.
            groups.entry(candidate.raw_text.clone()).or_default().push(position);
        }
    }
    let repeated_count = groups.values().filter(|group| group.len() > 1).count();
    let columns =
        context.block.column_range.clone().filter(|&column| context.roles[column] == Role::Unused);
    let columns = columns.collect_vec();
    let has_kind = |column: usize, kind| context.headings[column].fallback_heading.kind == kind;
    let identifiers =
        columns.iter().copied().filter(|&column| has_kind(column, HeadingKind::Identifier));
    let identifiers = identifiers.collect_vec();
    let has_contacts = columns.iter().any(|&column| has_kind(column, HeadingKind::Family));
    let has_details = columns.iter().any(|&column| !context.headings[column].text.is_empty());
    // An export with a row for each contact, lesson or mark repeats many of its names.
    let is_long_format = repeated_count > 1
        && has_details
        && repeated_count * if has_contacts { 4 } else { 2 } >= groups.len();
    let default_status = if is_long_format {
        DUPLICATE
    } else if has_contacts {
        RowStatus::Ambiguous(RowAmbiguity::Duplicate)
    } else {
        RowStatus::Included
    };
    for group in groups.values().filter(|group| group.len() > 1) {
        let mut student_rows = vec![candidates[group[0]].row];
        for &position in &group[1..] {
            let row = candidates[position].row;
            let statuses = student_rows
                .iter()
                .map(|earlier| compare_rows(earlier, row, &identifiers).unwrap_or(default_status));
            let status = statuses.max_by_key(|&status| match status {
                RowStatus::Included => 0,
                RowStatus::Ambiguous(_) => 1,
                RowStatus::Skipped(_) => 2,
            });
            candidates[position].status = status.unwrap_or(default_status);
            if status == Some(RowStatus::Included) && student_rows.len() < MAX_SAME_NAME_STUDENTS {
                student_rows.push(row);
            }
        }
    }
}

/// Appends each qualifier such as `(A)` to its name, where it can distinguish students.
///
/// After a unique full name, or on most rows, it is a gender, an age or a grade instead.
pub fn restore_qualifiers(candidates: &mut [CandidateRow]) {
    let students =
        candidates.iter().filter(|candidate| !matches!(candidate.status, RowStatus::Skipped(_)));
    let is_common =
        is_mostly(students.clone(), |candidate| candidate.name_text.qualifier.is_some());
    let name_counts = students.map(|candidate| candidate.name_text.name.clone()).counts();
    for CandidateRow { name_text: text, .. } in candidates {
        let is_shared = name_counts.get(&text.name).is_some_and(|&count| count > 1);
        if (is_shared || (!is_common && !is_full_name(&text.name)))
            && let Some(qualifier) = text.qualifier.take()
        {
            text.name = format!("{} {qualifier}", text.name);
        }
    }
}

/// Returns the status of `row` given `earlier_row`, or `None` if no identifier decides it.
fn compare_rows(
    earlier_row: &Row,
    row: &Row,
    identifier_column_indexes: &[usize],
) -> Option<RowStatus> {
    let pairs = identifier_column_indexes
        .iter()
        .map(|&column| (earlier_row.get_text(column), row.get_text(column)));
    let mut has_equal = false;
    let mut has_different = false;
    for (left, right) in pairs {
        if left.contains('@') {
            // The email address may belong to a contact, so only equality is evidence.
            has_equal |= left == right;
        } else if left.contains(char::is_numeric) && right.contains(char::is_numeric) {
            has_equal |= left == right;
            has_different |= left != right;
        }
    }
    match (has_equal, has_different) {
        (true, true) => Some(RowStatus::Ambiguous(RowAmbiguity::Duplicate)),
        (true, false) => Some(DUPLICATE),
        (false, true) => Some(RowStatus::Included),
        (false, false) => None,
    }
}
