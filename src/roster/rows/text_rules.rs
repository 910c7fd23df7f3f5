//! Classifies a row by the text of its name, compared with the other rows.

use super::context::{BlockContext, CandidateRow};
use super::profile::RowProfile;
use crate::roster::entry::{RowAmbiguity, RowStatus, SkipReason};
use crate::roster::heading::HeadingText;
use crate::roster::limits::MAX_NAME_LENGTH;
use crate::roster::name_shape::{
    ends_with_acronym, has_name_form, has_uppercase_word, is_full_name, is_name_suffix,
    is_plausible_name,
};
use crate::roster::role::Role;
use crate::roster::vocabulary::{Phrase, VOCABULARY, normalize_key};

/// A cell after this many empty rows is detached from the list.
const MIN_DETACHING_EMPTY_ROWS: usize = 10;
/// The number of last rows that are checked for column sums.
const SUMMARY_ROW_COUNT: usize = 4;
const MAX_ACRONYM_LENGTH: usize = 4;
const AMBIGUOUS: RowStatus = RowStatus::Ambiguous(RowAmbiguity::NotAName);

pub fn classify_text(
    context: &BlockContext,
    profile: &RowProfile,
    candidate: &CandidateRow,
) -> RowStatus {
    let is_complete = profile.is_complete(context, candidate.row);
    let reason = find_skip_reason(context, profile, candidate, is_complete);
    let status = match reason {
        Some(reason) => RowStatus::Skipped(reason),
        None if is_malformed(context, profile, candidate) => AMBIGUOUS,
        None if ends_with_staff_role(&candidate.name_text.note) => AMBIGUOUS,
        // `is_complete` is true here, because `find_skip_reason` skips any other title row.
        None if VOCABULARY.titles.occurs_in(&candidate.phrase) => AMBIGUOUS,
        None if is_complete || context.has_option_value(candidate.row) => RowStatus::Included,
        None => classify_outlier(context, profile, candidate),
    };
    if status == RowStatus::Skipped(SkipReason::NotAStudent)
        && candidate.row_index <= profile.first_row_index
    {
        return RowStatus::Skipped(SkipReason::Title);
    }
    status
}

/// Matches `candidate` against `VOCABULARY`. A name homonym alone never yields a `SkipReason`.
fn find_skip_reason(
    context: &BlockContext,
    profile: &RowProfile,
    candidate: &CandidateRow,
    is_complete: bool,
) -> Option<SkipReason> {
    let phrase = &candidate.phrase;
    let raw_phrase = Phrase::new(&candidate.raw_text);
    let note = Phrase::new(&candidate.name_text.note);
    if is_repeated_heading(context, candidate) {
        return Some(SkipReason::Heading);
    }
    // In `28 | <=== COMBINED`, the text is a caption for the cell that it points at.
    let is_caption = ["<=", "<-", "←"].iter().any(|arrow| candidate.raw_text.starts_with(arrow));
    if is_caption || VOCABULARY.placeholders.matches(&raw_phrase) {
        return Some(SkipReason::NotAStudent);
    }
    // In "Herr, Tom" the first word is a surname.
    let first_word = candidate.name_text.name.split(' ').next().unwrap_or_default();
    // "LSA" beside a name is either an adult's role or the support that a student gets.
    let is_acronym = has_uppercase_word(&candidate.name_text.note)
        && note.iter_words().all(|word| word.len() <= MAX_ACRONYM_LENGTH);
    if (VOCABULARY.has_honorific(phrase) && !profile.has_honorifics && !first_word.ends_with(','))
        || (VOCABULARY.staff_keywords.matches(&note)
            && !VOCABULARY.can_be_name(&note)
            && !is_acronym)
    {
        return Some(SkipReason::Adult);
    }
    if VOCABULARY.inactive_keywords.matches(&note) {
        return Some(SkipReason::Inactive);
    }
    let has_colon = candidate.raw_text.contains([':', '：']);
    let is_listed = VOCABULARY.is_label(phrase)
        || VOCABULARY.staff_keywords.matches(phrase)
        || VOCABULARY.is_staff_label(phrase)
        || VOCABULARY.family_keywords.matches(phrase)
        || VOCABULARY.inactive_keywords.matches(phrase);
    if is_listed && !VOCABULARY.can_be_name(phrase) {
        return Some(SkipReason::NotAStudent);
    }
    if is_complete {
        return None;
    }
    let has_digits = candidate.raw_text.contains(char::is_numeric);
    let is_unusual = (has_colon && !profile.has_colons) || (has_digits && !profile.has_digits);
    // "Page 1 of 2" is a footer, but "Max 2" and "Ada Page (5B)" are students.
    let is_labeled_value = is_unusual
        && is_listed
        && (profile.has_full_names || !candidate.name_text.name.ends_with(char::is_numeric))
        && !candidate.raw_text.contains(['(', '（']);
    let is_heading_word = !VOCABULARY.student_keywords.matches(phrase)
        && !VOCABULARY.can_be_name(phrase)
        && context.count_filled_cells(candidate.row) > 1
        && HeadingText::new(&candidate.name_text.name).is_exact_heading()
        && !context.has_option_value(candidate.row);
    let is_count = (has_colon || candidate.name_text.has_list_marker)
        && VOCABULARY.student_keywords.matches(phrase);
    let is_page_number = has_digits && VOCABULARY.titles.matches(&raw_phrase.without_numbers());
    let is_title = VOCABULARY.titles.occurs_in(phrase)
        || is_page_number
        || candidate.raw_text.ends_with([':', '：'])
        || (has_colon && VOCABULARY.has_adult_keyword(phrase));
    (is_title || is_labeled_value || is_heading_word || (is_count && is_unusual))
        .then_some(SkipReason::NotAStudent)
}

/// Matches "TA" and "supply teacher", but not "sits near the teacher".
fn ends_with_staff_role(note: &str) -> bool {
    let phrase = Phrase::new(note);
    phrase.iter_words().last().is_some_and(|word| VOCABULARY.staff_keywords.contains_word(word))
        && !VOCABULARY.notes.occurs_in(&phrase)
}

fn is_repeated_heading(context: &BlockContext, candidate: &CandidateRow) -> bool {
    let repeats_heading = |(column, text): (usize, &str)| {
        normalize_key(text) == normalize_key(&context.headings[column].text)
    };
    let name_columns = context.block.name_column_roles.iter();
    let name_cells = name_columns.map(|&(column, _)| (column, candidate.row.get_text(column)));
    let mut name_cells = name_cells.filter(|(_, text)| !text.is_empty());
    if VOCABULARY.can_be_name(&Phrase::new(&candidate.raw_text)) {
        return candidate.row.iter_filled_cells().all(repeats_heading);
    }
    name_cells.clone().all(repeats_heading)
        || name_cells.all(|(_, text)| HeadingText::new(text).classify_in_any_language().is_name())
}

/// Whether the parsed name may include a note, or may be truncated.
fn is_malformed(context: &BlockContext, profile: &RowProfile, candidate: &CandidateRow) -> bool {
    let text = &candidate.name_text;
    // An overlong name is an error rather than an ambiguity.
    if text.name.chars().count() > MAX_NAME_LENGTH {
        return false;
    }
    // A list of pseudonyms can have digits in every name.
    let is_pseudonym = profile.has_digits
        && !text.is_uncertain
        && (!text.name.contains(' ') || has_name_form(&text.name.replace(char::is_numeric, "")));
    if !text.is_well_formed() && !is_pseudonym {
        return true;
    }
    if VOCABULARY.notes.matches(&candidate.phrase) && !VOCABULARY.can_be_name(&candidate.phrase) {
        return true;
    }
    if ends_with_acronym(&text.name) && !profile.has_uppercase_words {
        return true;
    }
    // "García López, Ana" is accepted only if `profile.has_commas`.
    if let Some((before, after)) = text.name.split_once(',')
        && !profile.has_commas
        && is_full_name(before)
        && !after.split_whitespace().next().is_some_and(is_name_suffix)
    {
        return true;
    }
    // An unquoted comma within a name shifts the rest of the row to the right.
    let Some(heading_row) = context.heading_row_index else { return false };
    let name_column = context.get_name_column_index();
    context.sheet.is_comma_separated
        && context.roles[name_column] == Role::FullName
        && candidate.row.cells.len() > context.sheet.rows[heading_row].cells.len()
        && !is_full_name(&text.name)
        && !context.has_option_value(candidate.row)
        && is_plausible_name(candidate.row.get_text(name_column + 1))
}

/// Classifies a row with a well-formed name by its differences from `profile`.
fn classify_outlier(
    context: &BlockContext,
    profile: &RowProfile,
    candidate: &CandidateRow,
) -> RowStatus {
    let CandidateRow { row_index: index, row, name_text: text, .. } = candidate;
    if profile.row_count < 2 {
        return RowStatus::Included;
    }
    let sheet = context.sheet;
    let is_first = *index <= profile.first_row_index;
    let is_last = *index >= profile.last_row_index;
    let preceding_empty_row_count = sheet.count_empty_rows_before(*index);
    let precedes_empty_row =
        index + 1 < sheet.rows.len() && sheet.count_empty_rows_before(index + 1) > 0;
    let may_be_heading = is_first && context.heading_row_index.is_none();
    let is_separated = !profile.has_empty_rows
        && if is_first {
            may_be_heading && precedes_empty_row
        } else {
            preceding_empty_row_count > 0
        };
    let is_short = context.block.is_missing_name_part(row)
        || (profile.has_full_names && !is_full_name(&text.name));
    let is_sparse = profile.is_sparse(row) || (profile.has_list_markers && !text.has_list_marker);
    let has_label_syntax = (candidate.raw_text.contains([':', '：']) && !profile.has_colons)
        || (text.has_list_marker
            && !profile.has_list_markers
            && !profile.has_digits
            && candidate.raw_text.starts_with(char::is_numeric));
    let has_unusual_digits = !profile.has_digits
        && candidate.raw_text.contains(char::is_numeric)
        && !has_name_form(candidate.raw_text.split(['(', '（']).next().unwrap_or_default());
    let has_only_name = context.has_only_name(row);
    let is_near_end = index + SUMMARY_ROW_COUNT > profile.last_row_index;
    let is_detached = preceding_empty_row_count >= MIN_DETACHING_EMPTY_ROWS && is_last;

    let is_clearly_not_student = (may_be_heading && is_short && (is_separated || is_sparse))
        || (may_be_heading && has_unusual_digits && !is_full_name(&text.name))
        || (is_short && (is_detached || has_label_syntax));
    if is_clearly_not_student {
        return RowStatus::Skipped(SkipReason::NotAStudent);
    }
    let is_at_edge = is_first || is_last;
    let is_label = VOCABULARY.is_label(&candidate.phrase);
    // A student row can differ from `profile` in one feature, so each test below requires two.
    let may_be_title = may_be_heading
        && (is_short || is_sparse || has_unusual_digits || (is_separated && profile.row_count > 3));
    let may_be_subheading = is_short
        && (is_separated
            || is_sparse
            || is_label
            || profile.is_missing_cell(row)
            || (has_only_name && profile.has_other_cells));
    let may_be_footer = is_detached
        || (is_sparse && (is_separated || profile.has_list_markers))
        || (is_last && is_separated && has_only_name && profile.row_count > 3)
        || (has_label_syntax && (is_at_edge || is_separated))
        || (has_unusual_digits && (is_separated || is_sparse || is_label));
    let may_be_statistic = (is_short && is_at_edge && profile.has_only_numbers())
        || (is_near_end && profile.has_column_sum(sheet, *index));
    if may_be_title || may_be_subheading || may_be_footer || may_be_statistic {
        return AMBIGUOUS;
    }
    RowStatus::Included
}

/// Skips an ambiguous "Max" or "Date" that is next to another row of statistics.
pub fn skip_statistics_rows(candidates: &mut [CandidateRow]) {
    let is_label = |candidate: &CandidateRow| {
        candidate.status != RowStatus::Included && VOCABULARY.is_label(&candidate.phrase)
    };
    for index in 0..candidates.len() {
        let neighbors = [index.checked_sub(1), Some(index + 1)].into_iter().flatten();
        let mut neighbors = neighbors.filter_map(|neighbor| candidates.get(neighbor));
        let candidate = &candidates[index];
        if candidate.status == AMBIGUOUS
            && is_label(candidate)
            && candidate.row.count_filled_cells() > 1
            && neighbors.any(is_label)
        {
            candidates[index].status = RowStatus::Skipped(SkipReason::NotAStudent);
        }
    }
}
