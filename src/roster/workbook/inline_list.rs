//! Converts names that are listed within a line, as in `Lions: Ada, Ben and Cara`, to one per row.

use itertools::Itertools;

use crate::roster::heading_row::{has_mostly_known_headings, score_heading_row};
use crate::roster::limits::MAX_COLUMNS;
use crate::roster::name_shape::{is_full_name, is_lowercase_word, is_plausible_name};
use crate::roster::name_text::NameText;
use crate::roster::sheet::{Cell, Row, Sheet};
use crate::roster::values::{ValueKind, classify_value};
use crate::roster::vocabulary::{Phrase, VOCABULARY};

/// Keeps the result within `MAX_ROWS`.
const MAX_LINE_COUNT: usize = 50;
/// Fewer names on one line, without other evidence, may be the fields of one student.
const MIN_UNMARKED_NAMES: usize = 5;
/// Fewer names after each unknown label may be a student's parents.
const MIN_GROUP_NAMES: usize = 3;

struct InlineList<'a> {
    /// The text before the names, including its colon.
    label: Option<&'a str>,
    names: Vec<&'a str>,
    has_conjunction: bool,
}

impl<'a> InlineList<'a> {
    /// Returns `None` unless `row` has several cells and every one is a name.
    fn parse(row: &'a Row) -> Option<Self> {
        let mut names = row.iter_filled_cells().map(|(_, text)| text).collect_vec();
        if names.len() < 2 || row.cells.len() == MAX_COLUMNS {
            return None;
        }
        let mut label = None;
        if let Some(index) = names[0].find(": ") {
            label = Some(&names[0][..=index]);
            names[0] = &names[0][index + 2..];
        }
        let last = strip_trailing_period(names.pop()?);
        let last_pair = split_at_conjunction(last);
        match last_pair {
            Some(("", after)) => names.push(after),
            Some((before, after)) => names.extend([before, after]),
            None => names.push(last),
        }
        let is_lowercase = is_lowercase_word(row.get_text(0));
        let is_name = |text: &&str| {
            let name = NameText::parse(text).name;
            name.chars().count() > 1
                && is_plausible_name(&name)
                && is_lowercase_word(&name) == is_lowercase
                && classify_value(&name) == ValueKind::Text
        };
        let is_list = names.iter().all(is_name)
            && score_heading_row(row) == 0
            && !has_mostly_known_headings(row);
        is_list.then_some(Self { label, names, has_conjunction: last_pair.is_some() })
    }

    fn has_known_label(&self) -> bool {
        self.label.map(Phrase::new).is_some_and(|phrase| {
            (VOCABULARY.is_label(&phrase) || VOCABULARY.titles.occurs_in(&phrase))
                && !VOCABULARY.can_be_name(&phrase)
        })
    }
}

/// Preserves the period of an initial or of "Jr.".
fn strip_trailing_period(text: &str) -> &str {
    match text.strip_suffix('.') {
        Some(rest) if rest.chars().rev().take_while(|c| c.is_alphabetic()).count() > 2 => rest,
        _ => text,
    }
}

/// Splits `Ben and Cara`, but not `Ana Pérez y Gil`, whose two sides differ in form.
fn split_at_conjunction(text: &str) -> Option<(&str, &str)> {
    let mut start = 0;
    for word in text.split(' ') {
        let (before, after) = (text[..start].trim(), text[start + word.len()..].trim());
        if (word == "&" || VOCABULARY.conjunctions.contains_word(word))
            && (before.is_empty() || is_full_name(before) == is_full_name(after))
        {
            return Some((before, after));
        }
        start += word.len() + 1;
    }
    None
}

/// Whether `lists` are known to be lists of students, rather than the rows of a table.
fn are_student_lists(sheet: &Sheet, lists: &[&InlineList]) -> bool {
    let name_count: usize = lists.iter().map(|list| list.names.len()).sum();
    if !lists.is_empty() && lists.iter().all(|list| list.label.is_some()) {
        let has_short_labels = !lists.iter().any(|list| list.label.is_some_and(is_full_name));
        // Notes about students repeat, and the members of groups do not.
        let distinct_count = lists.iter().flat_map(|list| &list.names).unique().count();
        let are_groups = has_short_labels
            && lists.len() + 1 >= sheet.rows.len()
            && name_count >= MIN_GROUP_NAMES * lists.len()
            && 4 * distinct_count >= 3 * name_count;
        return are_groups || lists.iter().all(|list| list.has_known_label());
    }
    // One line, with at most a title above it.
    let [list] = lists else { return false };
    let is_prose =
        sheet.has_space_after_commas && (list.has_conjunction || name_count >= MIN_UNMARKED_NAMES);
    sheet.rows.len() <= 2 && (is_prose || list.names.iter().all(|name| name.contains('@')))
}

/// Returns a renumbered row for each label and name, or `None` if `sheet` may be a table.
pub fn split_inline_lists(sheet: &Sheet) -> Option<Vec<Row>> {
    if sheet.rows.len() > MAX_LINE_COUNT {
        return None;
    }
    let mut lists = Vec::new();
    for row in &sheet.rows {
        lists.push(if row.count_filled_cells() > 1 { Some(InlineList::parse(row)?) } else { None });
    }
    if !are_student_lists(sheet, &lists.iter().flatten().collect_vec()) {
        return None;
    }
    let mut rows = Vec::new();
    let mut number = 0;
    for (index, (row, list)) in sheet.rows.iter().zip(&lists).enumerate() {
        number += sheet.count_empty_rows_before(index);
        let texts = match list {
            Some(list) => list.label.into_iter().chain(list.names.iter().copied()).collect_vec(),
            // A line such as `Bears: Dev` would be read as a student called Bears.
            None if index > 0 => return None,
            None => row.iter_filled_cells().map(|(_, text)| text).collect(),
        };
        for text in texts {
            number += 1;
            let cells = vec![Cell { text: text.into(), ..Cell::default() }];
            rows.push(Row { number, is_hidden: false, cells });
        }
    }
    Some(rows)
}
