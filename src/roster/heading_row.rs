//! Finds the row of headings, and reads the headings of each column from it.

use itertools::Itertools;

use super::heading::{Heading, HeadingKind, HeadingText, classify_headings};
use super::majority::has_supermajority;
use super::name_shape::{is_full_name, is_plausible_name};
use super::name_text::NameText;
use super::sheet::{Row, Sheet};
use super::values::{ValueKind, classify_value};
use super::vocabulary::{Phrase, VOCABULARY};

/// The number of non-empty rows that are searched for headings.
pub const MAX_HEADING_SEARCH_ROWS: usize = 30;
/// The search also ends after this many cells, which bounds the time for many wide sheets.
const MAX_HEADING_SEARCH_CELLS: usize = 1_000;
/// The search ends after this many names below the best heading row candidate.
const CONFIRMING_NAME_COUNT: usize = 3;

/// The heading of one column.
#[derive(Clone, Debug, Default)]
pub struct ColumnHeading {
    pub text: String,
    /// The classification of `text` in the file's language.
    pub heading: Heading,
    /// The classification in any language, which is used only if the values confirm it.
    pub fallback_heading: Heading,
    /// The number of columns to the right that are merged into the heading's cell.
    pub merged_column_count: usize,
}

fn build_heading_texts(row: &Row) -> Vec<HeadingText> {
    row.cells.iter().map(|cell| HeadingText::new(&cell.text)).collect()
}

/// Returns the number of known headings in `row`, or 0 if none of them is a name.
pub fn score_heading_row(row: &Row) -> usize {
    HeadingCandidate::new(row).map_or(0, |candidate| candidate.known_heading_count)
}

struct HeadingCandidate {
    known_heading_count: usize,
    name_column_index: usize,
    /// Whether the only evidence is a word that can also be a student's name, such as "Kind".
    is_name_homonym: bool,
}

impl HeadingCandidate {
    fn new(row: &Row) -> Option<Self> {
        let (headings, set) = classify_headings(&build_heading_texts(row));
        let name_column = headings.iter().position(|heading| heading.is_name())?;
        let score = headings.iter().filter(|heading| heading.is_known()).count();
        let text = row.get_text(name_column);
        // In `Name: | Mrs Hale` or `Students | 28`, the word labels the cell beside it.
        let next_text = row.get_text(name_column + 1);
        let is_label = if text.ends_with([':', '：']) {
            !next_text.is_empty()
                && !next_text.ends_with([':', '：'])
                && score < row.count_filled_cells()
        } else {
            score == 1 && VOCABULARY.has_honorific(&Phrase::new(next_text))
        };
        let is_weak =
            score == 1 && (!set.is_translated || VOCABULARY.can_be_name(&Phrase::new(text)));
        (!is_label).then_some(Self {
            known_heading_count: score,
            name_column_index: name_column,
            is_name_homonym: is_weak,
        })
    }
}

fn has_name_at(row: &Row, column_index: usize) -> bool {
    let text = row.get_text(column_index);
    let phrase = Phrase::new(text);
    is_plausible_name(&NameText::parse(text).name)
        && !text.contains([':', '：'])
        && (!HeadingText::new(text).is_exact_heading() || VOCABULARY.can_be_name(&phrase))
        && !VOCABULARY.has_honorific(&phrase)
}

/// Returns the index of the row of headings, if the sheet has one.
pub fn find_heading_row(sheet: &Sheet) -> Option<usize> {
    find_name_heading_row(sheet).or_else(|| find_heading_row_without_names(sheet))
}

fn find_name_heading_row(sheet: &Sheet) -> Option<usize> {
    let mut best: Option<(usize, HeadingCandidate)> = None;
    let mut name_count = 0;
    let mut cell_count = 0;
    for (index, row) in sheet.rows.iter().enumerate().take(MAX_HEADING_SEARCH_ROWS) {
        cell_count += row.count_filled_cells();
        if cell_count > MAX_HEADING_SEARCH_CELLS {
            break;
        }
        let has_name =
            best.as_ref().is_some_and(|(_, best)| has_name_at(row, best.name_column_index));
        let is_data = has_name
            && best.as_ref().is_some_and(|(_, best)| best.known_heading_count > 1)
            && !has_mostly_known_headings(row);
        let candidate = if is_data { None } else { HeadingCandidate::new(row) };
        let candidate = candidate
            .filter(|candidate| !is_person_type(sheet, index, candidate.name_column_index));
        let Some(candidate) = candidate else {
            name_count += usize::from(has_name);
            if is_data || name_count == CONFIRMING_NAME_COUNT {
                break;
            }
            continue;
        };
        let is_better = match &best {
            None if candidate.is_name_homonym => {
                let is_student = |above: &Row| {
                    has_name_at(above, candidate.name_column_index)
                        && (above.count_filled_cells() > 1 || row.count_filled_cells() == 1)
                };
                !sheet.rows[..index].iter().any(is_student)
            }
            None => true,
            Some(_) if candidate.is_name_homonym => false,
            // The lower row of a two-row heading is the more specific.
            Some((best_index, _))
                if best_index + 1 == index && candidate.known_heading_count > 1 =>
            {
                true
            }
            Some((best_index, best)) => {
                (candidate.known_heading_count, row.count_filled_cells())
                    > (best.known_heading_count, sheet.rows[*best_index].count_filled_cells())
            }
        };
        if is_better {
            best = Some((index, candidate));
            name_count = 0;
        }
    }
    best.map(|(index, _)| index)
}

/// Whether the cell at `row_index` and `column_index` is a value such as "Student" that also
/// occurs in a different neighboring row.
fn is_person_type(sheet: &Sheet, row_index: usize, column_index: usize) -> bool {
    let row = &sheet.rows[row_index];
    let text = row.get_text(column_index);
    let repeats_text = |other: &Row| {
        other.get_text(column_index) == text
            && !other.cells[column_index].is_merged_copy
            && other.count_filled_cells() > 1
            && other.iter_filled_cells().ne(row.iter_filled_cells())
    };
    let neighbors = sheet.rows.iter().skip(row_index.saturating_sub(CONFIRMING_NAME_COUNT));
    let is_repeated = neighbors.take(2 * CONFIRMING_NAME_COUNT + 1).any(repeats_text);
    VOCABULARY.student_keywords.matches(&Phrase::new(text))
        && is_repeated
        && !has_mostly_known_headings(row)
}

/// Returns the index of a heading row of `sheet` that has no recognized name heading.
fn find_heading_row_without_names(sheet: &Sheet) -> Option<usize> {
    let sample = &sheet.rows[..sheet.rows.len().min(MAX_HEADING_SEARCH_ROWS)];
    let typical_width =
        sample.iter().map(Row::count_filled_cells).sorted().nth(sample.len() / 2)?;
    let index = sample.iter().position(|row| row.count_filled_cells() >= typical_width)?;
    let row = &sample[index];
    if typical_width == 1 && row.count_filled_cells() == 1 {
        // A single cell is a title, unless it is a heading of something other than students.
        let (_, text) = row.iter_filled_cells().next()?;
        let phrase = Phrase::new(text);
        if HeadingText::new(text).is_exact_heading()
            && !VOCABULARY.is_label(&phrase)
            && !VOCABULARY.can_be_name(&phrase)
        {
            return Some(index);
        }
        let is_adult =
            VOCABULARY.family_keywords.occurs_in(&phrase) && !VOCABULARY.titles.occurs_in(&phrase);
        return (is_adult
            && !phrase.iter_words().any(|word| VOCABULARY.name_homonyms.contains_word(word)))
        .then_some(index);
    }
    let contrasts_with_body = |(column, text): (usize, &str)| {
        let below = sample[index + 1..].iter().map(|row| classify_value(row.get_text(column)));
        let below = below.filter(|&kind| kind != ValueKind::Empty).collect_vec();
        classify_value(text) == ValueKind::Text
            && !text.contains(char::is_numeric)
            && below.len() > 1
            && !below.contains(&ValueKind::Text)
            // A mistyped level or an unknown language in the first row is not a heading.
            && (below.iter().any(|kind| matches!(kind, ValueKind::Number | ValueKind::Email))
                || HeadingText::new(text).is_exact_heading())
    };
    let is_heading_row = has_mostly_known_headings(row)
        || (typical_width > 1 && row.iter_filled_cells().any(contrasts_with_body));
    is_heading_row.then_some(index)
}

pub fn has_mostly_known_headings(row: &Row) -> bool {
    let is_known = |text: &str| HeadingText::new(text).classify_in_any_language().is_known();
    let known_count = row.iter_filled_cells().filter(|(_, text)| is_known(text)).count();
    known_count > 1 && 2 * known_count > row.count_filled_cells()
}

/// Returns one heading for each column of `sheet`. All are empty if `heading_row_index` is `None`.
pub fn read_headings(sheet: &Sheet, heading_row_index: Option<usize>) -> Vec<ColumnHeading> {
    let column_count = sheet.count_columns();
    let Some(index) = heading_row_index else {
        return vec![ColumnHeading::default(); column_count];
    };
    let row = &sheet.rows[index];
    let group_row = find_group_row(sheet, index);
    let texts = (0..column_count).map(|column| match (row.get_text(column), group_row) {
        ("", Some(group_row)) => group_row.get_text(column),
        (text, _) => text,
    });
    let texts = texts.collect_vec();
    let prepared = texts.iter().map(|text| HeadingText::new(text)).collect_vec();
    let (headings, _) = classify_headings(&prepared);
    let mut columns = itertools::izip!(0.., texts, headings, prepared)
        .map(|(column, text, heading, prepared)| ColumnHeading {
            merged_column_count: row.count_merged_columns(column),
            text: text.replace('\n', " "),
            heading,
            fallback_heading: prepared.classify_in_any_language(),
        })
        .collect_vec();
    if let Some(group_row) = group_row {
        apply_group_headings(&mut columns, group_row);
    }
    columns
}

/// Returns the upper row of a two-row heading. A title has one cell, in the first column.
fn find_group_row(sheet: &Sheet, heading_row_index: usize) -> Option<&Row> {
    let row = &sheet.rows[heading_row_index.checked_sub(1)?];
    let first_column = sheet.rows[heading_row_index].iter_filled_cells().next()?.0;
    let is_group_row = sheet.count_empty_rows_before(heading_row_index) == 0
        && row.cells.len() > first_column + 1
        && !row.iter_filled_cells().any(|(_, text)| text.ends_with([':', '：']));
    is_group_row.then_some(row)
}

/// Qualifies each heading with the group above it, so "Name" under "Parent" is not the student's.
fn apply_group_headings(column_headings: &mut [ColumnHeading], group_row: &Row) {
    let kinds = column_headings.iter().map(|column| column.heading.kind).collect_vec();
    let mut group = Phrase::default();
    let mut group_end = usize::MAX;
    for (index, column) in column_headings.iter_mut().enumerate() {
        if let Some(cell) = group_row.cells.get(index).filter(|cell| !cell.text.is_empty()) {
            group = Phrase::new(&cell.text);
            // CSV loses merged ranges, so an unmerged group extends to the next one.
            group_end = match cell.merged_column_count {
                0 => usize::MAX,
                count => index + count,
            };
        }
        if index > group_end || !column.heading.is_name() {
            continue;
        }
        // `Teacher | Mrs Hale` above the only name column is metadata, not a group.
        let is_repeated = kinds.iter().filter(|&&kind| kind == column.heading.kind).count() > 1;
        if VOCABULARY.family_keywords.occurs_in(&group) {
            column.heading.kind = HeadingKind::Family;
        } else if VOCABULARY.staff_keywords.occurs_in(&group) && is_repeated {
            column.heading.kind = HeadingKind::Staff;
        } else if VOCABULARY.student_keywords.occurs_in(&group) {
            column.heading.has_student_keyword = true;
        }
    }
}

/// Whether the row at `row_index` has the same form as the rows below `heading_row_index`, which
/// it precedes.
pub fn resembles_data_row(
    sheet: &Sheet,
    row_index: usize,
    heading_row_index: usize,
    name_column_index: usize,
) -> bool {
    let row = &sheet.rows[row_index];
    let body = sheet.rows[heading_row_index + 1..].iter().take(MAX_HEADING_SEARCH_ROWS);
    let is_separated = (row_index + 1..=heading_row_index)
        .any(|row_index| sheet.count_empty_rows_before(row_index) > 0);
    if !has_name_at(row, name_column_index)
        || (is_separated && heading_row_index < CONFIRMING_NAME_COUNT)
    {
        return false;
    }
    let has_same_form = |below: &Row| {
        let has_same_kind = |(column, text): (usize, &str)| {
            let kind_below = classify_value(below.get_text(column));
            !text.ends_with(':') && [ValueKind::Empty, classify_value(text)].contains(&kind_below)
        };
        row.count_filled_cells() >= below.count_filled_cells().min(2)
            && row.iter_filled_cells().all(has_same_kind)
            && is_full_name(row.get_text(name_column_index))
                == is_full_name(below.get_text(name_column_index))
    };
    let has_heading_word =
        || row.iter_filled_cells().any(|(_, text)| HeadingText::new(text).is_exact_heading());
    (body.len() == 0 || has_supermajority(body, has_same_form)) && !has_heading_word()
}
