//! Classifies runs of rows: those under a subheading such as "Staff", and those of a later table.

use super::context::{BlockContext, CandidateRow};
use crate::roster::entry::{RowAmbiguity, RowStatus, SkipReason};
use crate::roster::error::Ambiguity;
use crate::roster::heading_row::{has_mostly_known_headings, score_heading_row};
use crate::roster::vocabulary::{Phrase, VOCABULARY, normalize_key};

/// Bounds the work on a sheet in which every row follows an empty one.
const MAX_TABLE_CHECKS: usize = 200;

/// Returns the `SkipReason` for the rows under `candidate`, if it is a subheading that implies one.
fn parse_subheading(candidate: &CandidateRow) -> Option<SkipReason> {
    let mut cells = candidate.row.iter_filled_cells();
    let (_, text) = cells.next()?;
    if cells.next().is_some() || candidate.status == RowStatus::Included {
        return None;
    }
    let phrase = Phrase::new(text);
    if VOCABULARY.staff_keywords.matches(&phrase) || VOCABULARY.family_keywords.matches(&phrase) {
        return Some(SkipReason::Adult);
    }
    VOCABULARY.inactive_keywords.matches(&phrase).then_some(SkipReason::Inactive)
}

pub fn classify_adult_sections(context: &BlockContext, candidates: &mut [CandidateRow]) {
    let is_student = |candidate: &CandidateRow| candidate.status == RowStatus::Included;
    let first_student_position = candidates.iter().position(is_student);
    let last_student_position = candidates.iter().rposition(is_student);
    let mut position = 0;
    while position < candidates.len() {
        let subheading = &candidates[position];
        position += 1;
        let Some(reason) = parse_subheading(subheading) else { continue };
        if Some(subheading.row_index) == context.heading_row_index {
            continue;
        }
        let follows_students = context.sheet.count_empty_rows_before(subheading.row_index) > 0
            && first_student_position.is_some_and(|first| first < position);
        let is_heading =
            |candidate: &CandidateRow| candidate.status == RowStatus::Skipped(SkipReason::Heading);
        let has_own_headings = candidates.get(position).is_some_and(is_heading);
        let start = position + usize::from(has_own_headings);
        let ends_section = |candidate: &CandidateRow| {
            context.sheet.count_empty_rows_before(candidate.row_index) > 0
                || matches!(
                    candidate.status,
                    RowStatus::Skipped(SkipReason::Heading | SkipReason::NotAStudent)
                )
        };
        let length = candidates[start..].iter().position(ends_section);
        let end = length.map_or(candidates.len(), |length| start + length);
        // An unterminated section may include student rows.
        let is_delimited =
            follows_students || last_student_position.is_some_and(|last| last >= end);
        for candidate in &mut candidates[start..end] {
            if matches!(candidate.status, RowStatus::Included | RowStatus::Ambiguous(_)) {
                candidate.status = if is_delimited {
                    RowStatus::Skipped(reason)
                } else {
                    RowStatus::Ambiguous(RowAmbiguity::NotAName)
                };
            }
        }
        position = end.max(position);
    }
}

/// Whether `candidate` names a staff role, and its row does not name the person who has that role.
fn is_staff_caption(candidate: &CandidateRow, follows_students: bool) -> bool {
    if !matches!(candidate.status, RowStatus::Skipped(SkipReason::NotAStudent | SkipReason::Title))
    {
        return false;
    }
    let is_caption = |(_, text): (usize, &str)| {
        let phrase = Phrase::new(text);
        (VOCABULARY.staff_keywords.occurs_in(&phrase)
            || VOCABULARY.titles.occurs_in(&phrase)
            || VOCABULARY.is_label(&phrase))
            && !text.contains(char::is_numeric)
    };
    // Unless `follows_students`, unrecognized words in the cell are usually the teacher's name.
    let has_role = VOCABULARY.is_staff_label(&candidate.phrase)
        || (follows_students && VOCABULARY.staff_keywords.occurs_in(&candidate.phrase));
    has_role
        && !candidate.name_text.note.contains(char::is_alphabetic)
        && candidate.row.iter_filled_cells().all(is_caption)
}

/// Classifies the name directly under a caption such as "Class teacher | Principal".
pub fn classify_captioned_names(context: &BlockContext, candidates: &mut [CandidateRow]) {
    let follows_empty_row =
        |candidate: &CandidateRow| context.sheet.count_empty_rows_before(candidate.row_index) > 0;
    let mut follows_students = false;
    for position in 1..candidates.len() {
        let (caption, candidate) = (&candidates[position - 1], &candidates[position]);
        follows_students |= caption.status == RowStatus::Included;
        if matches!(candidate.status, RowStatus::Skipped(_))
            || follows_empty_row(candidate)
            || !context.is_below_headings(caption.row_index)
            || !is_staff_caption(caption, follows_students)
        {
            continue;
        }
        let is_only_name = candidates.get(position + 1).is_none_or(|next| {
            follows_empty_row(next) || matches!(next.status, RowStatus::Skipped(_))
        });
        candidates[position].status =
            if follows_students && is_only_name && follows_empty_row(caption) {
                RowStatus::Skipped(SkipReason::Adult)
            } else {
                RowStatus::Ambiguous(RowAmbiguity::NotAName)
            };
    }
}

#[derive(Clone, Copy, PartialEq)]
enum TableKind {
    Main,
    /// The name columns have the same headings as the main table's, and other columns differ.
    Similar,
    Different,
}

/// Returns an ambiguity if a later table has names in other columns than the main table.
pub fn classify_later_tables(
    context: &BlockContext,
    candidates: &mut [CandidateRow],
) -> Option<Ambiguity> {
    let heading_row = context.heading_row_index?;
    let mut ambiguity = None;
    let mut table = TableKind::Main;
    let mut check_count = 0;
    let mut follows_skipped_row = false;
    for candidate in candidates.iter_mut().filter(|candidate| candidate.row_index > heading_row + 1)
    {
        let row = candidate.row;
        let is_heading = candidate.status == RowStatus::Skipped(SkipReason::Heading);
        let is_skipped = matches!(candidate.status, RowStatus::Skipped(_));
        let follows_empty_row = context.sheet.count_empty_rows_before(candidate.row_index) > 0;
        let may_start_table = (follows_empty_row || follows_skipped_row || is_skipped)
            && row.count_filled_cells() > 1
            && (is_heading || check_count < MAX_TABLE_CHECKS);
        follows_skipped_row = is_skipped;
        check_count += usize::from(may_start_table);
        if may_start_table && (is_heading || has_mostly_known_headings(row)) {
            let repeats_heading = |column: usize| {
                normalize_key(row.get_text(column)) == normalize_key(&context.headings[column].text)
            };
            let mut columns = row.iter_filled_cells().map(|(column, _)| column);
            table = if !context
                .block
                .name_column_roles
                .iter()
                .all(|&(column, _)| repeats_heading(column))
            {
                TableKind::Different
            } else if columns.all(|column| {
                repeats_heading(column) || !context.block.column_range.contains(&column)
            }) {
                TableKind::Main
            } else {
                TableKind::Similar
            };
            if table == TableKind::Different && ambiguity.is_none() && score_heading_row(row) > 0 {
                ambiguity = Some(Ambiguity::SecondTable { row: row.number });
            }
            candidate.status = RowStatus::Skipped(SkipReason::Heading);
        } else if table == TableKind::Different {
            candidate.status = RowStatus::Skipped(SkipReason::OtherTable);
        } else if table == TableKind::Similar && candidate.status == RowStatus::Included {
            candidate.status = RowStatus::Ambiguous(RowAmbiguity::NotAName);
        }
    }
    ambiguity
}
