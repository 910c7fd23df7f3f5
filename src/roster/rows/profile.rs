//! The features of a typical student row in one block, against which outliers are detected.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::context::{BlockContext, CandidateRow};
use crate::roster::majority::{has_supermajority, is_mostly};
use crate::roster::name_shape::{has_uppercase_word, is_full_name};
use crate::roster::role::Role;
use crate::roster::sheet::{Row, Sheet};
use crate::roster::values::{ValueKind, classify_value};
use crate::roster::vocabulary::VOCABULARY;

const SAMPLE_ROW_COUNT: usize = 200;

pub struct RowProfile {
    /// The row indexes of the first and last rows that may be students.
    pub first_row_index: usize,
    pub last_row_index: usize,
    pub row_count: usize,
    pub has_full_names: bool,
    pub has_list_markers: bool,
    pub has_honorifics: bool,
    pub has_commas: bool,
    pub has_colons: bool,
    pub has_digits: bool,
    pub has_uppercase_words: bool,
    /// Whether most rows have a non-empty cell outside the name columns.
    pub has_other_cells: bool,
    /// Whether empty rows are common, so that an empty row is not evidence of a new section.
    pub has_empty_rows: bool,
    /// The `Role::Unused` columns that are non-empty in at least 75% of the sampled rows.
    dense_column_indexes: Vec<usize>,
    /// Whether values in `dense_column_indexes` imply a student row. Numeric values do not,
    /// because a totals row also has them.
    has_identifying_cells: bool,
    /// The leftmost name column. `merged_column_count` is the median count merged into it.
    name_column_index: usize,
    merged_column_count: usize,
    /// Whether an integer after a name belongs to it, as in a list of "Child 1" to "Child 30".
    has_numbered_names: bool,
    has_trailing_numbers: bool,
}

impl RowProfile {
    pub fn new(context: &BlockContext, candidates: &[CandidateRow]) -> Self {
        let body = candidates.iter().filter(|candidate| {
            context.is_below_headings(candidate.row_index)
                && !candidate.row.is_hidden
                && !candidate.name_text.name.is_empty()
                && !VOCABULARY.titles.occurs_in(&candidate.phrase)
                && (!VOCABULARY.is_label(&candidate.phrase)
                    || VOCABULARY.can_be_name(&candidate.phrase))
        });
        let body = body.collect_vec();
        let sample = &body[..body.len().min(SAMPLE_ROW_COUNT)];
        let name_column = context.get_name_column_index();
        let dense_columns = context.block.column_range.clone().filter(|&column| {
            context.roles[column] == Role::Unused
                && has_supermajority(sample, |candidate| !candidate.row.get_text(column).is_empty())
        });
        let dense_columns = dense_columns.collect_vec();
        let has_text = |&column: &usize| {
            is_mostly(sample, |candidate| {
                classify_value(candidate.row.get_text(column)) != ValueKind::Number
            })
        };
        let merged_counts =
            sample.iter().map(|candidate| candidate.row.count_merged_columns(name_column));
        let follows_empty_row = |candidate: &&CandidateRow| {
            context.sheet.count_empty_rows_before(candidate.row_index) > 0
        };
        Self {
            first_row_index: body.first().map_or(0, |candidate| candidate.row_index),
            last_row_index: body.last().map_or(0, |candidate| candidate.row_index),
            row_count: body.len(),
            has_full_names: has_full_names(sample),
            has_list_markers: is_mostly(sample, |candidate| candidate.name_text.has_list_marker),
            has_honorifics: has_supermajority(sample, |candidate| {
                VOCABULARY.has_honorific(&candidate.phrase)
            }),
            has_commas: is_mostly(sample, |candidate| candidate.name_text.name.contains(',')),
            has_colons: is_mostly(sample, |candidate| candidate.raw_text.contains([':', '：'])),
            has_digits: is_mostly(sample, |candidate| {
                candidate.raw_text.contains(char::is_numeric)
            }),
            has_uppercase_words: is_mostly(sample, |candidate| {
                has_uppercase_word(&candidate.name_text.name)
            }),
            has_other_cells: is_mostly(sample, |candidate| !context.has_only_name(candidate.row)),
            has_empty_rows: sample.len() > 2 && is_mostly(&sample[1..], follows_empty_row),
            has_identifying_cells: dense_columns.iter().any(has_text)
                || context.block.name_column_roles.len() > 1,
            dense_column_indexes: dense_columns,
            name_column_index: name_column,
            merged_column_count: merged_counts.sorted().nth(sample.len() / 2).unwrap_or(0),
            has_numbered_names: has_numbered_names(sample),
            has_trailing_numbers: is_mostly(sample, |candidate| {
                candidate.name_text.trailing_number.is_some()
            }),
        }
    }

    /// Whether the name cell of `row` has more merged columns than `merged_column_count`.
    pub fn is_merged_title(&self, row: &Row) -> bool {
        row.count_merged_columns(self.name_column_index) > self.merged_column_count
    }

    /// Whether `row` fills every name part and dense column, regardless of the text of its name.
    pub fn is_complete(&self, context: &BlockContext, row: &Row) -> bool {
        self.has_identifying_cells
            && !context.block.is_missing_name_part(row)
            && self.dense_column_indexes.iter().all(|&column| !row.get_text(column).is_empty())
    }

    /// Whether `row` is empty in most of `dense_column_indexes`.
    pub fn is_sparse(&self, row: &Row) -> bool {
        is_mostly(&self.dense_column_indexes, |&column| row.get_text(column).is_empty())
    }

    /// Whether `row` is empty in any of `dense_column_indexes`.
    pub fn is_missing_cell(&self, row: &Row) -> bool {
        self.dense_column_indexes.iter().any(|&column| row.get_text(column).is_empty())
    }

    /// Whether all of `dense_column_indexes` are numeric, so that a statistics row also fills them.
    pub fn has_only_numbers(&self) -> bool {
        !self.has_identifying_cells && !self.dense_column_indexes.is_empty()
    }

    /// Whether a number in the row at `row_index` is the sum of the numbers above it.
    pub fn has_column_sum(&self, sheet: &Sheet, row_index: usize) -> bool {
        self.dense_column_indexes.iter().any(|&column| {
            let parse = |row: &Row| row.get_text(column).parse::<u32>().ok().map(u64::from);
            let above =
                sheet.rows[self.first_row_index.min(row_index)..row_index].iter().filter_map(parse);
            let above = above.filter(|&number| number > 0).collect_vec();
            above.len() > 2 && parse(&sheet.rows[row_index]) == Some(above.iter().sum())
        })
    }

    /// Appends the trailing number to the name, where it distinguishes students.
    pub fn restore_trailing_number(&self, candidate: &mut CandidateRow) {
        let is_part_of_name = |number: &mut String| {
            self.has_numbered_names || (!self.has_trailing_numbers && number.chars().count() == 1)
        };
        if let Some(number) = candidate.name_text.trailing_number.take_if(is_part_of_name) {
            candidate.name_text.name = format!("{} {number}", candidate.name_text.name);
        }
    }
}

/// Whether at least two thirds of `sample` have full names, excluding labels such as "Max".
fn has_full_names(sample: &[&CandidateRow]) -> bool {
    let (full, short): (Vec<&CandidateRow>, Vec<_>) =
        sample.iter().partition(|candidate| is_full_name(&candidate.name_text.name));
    let short_count =
        short.iter().filter(|candidate| !VOCABULARY.is_label(&candidate.phrase)).count();
    sample.len() > 2 && full.len() >= 2 * short_count.max(1)
}

/// Whether the trailing numbers in `sample` are consecutive, or distinguish otherwise equal names.
fn has_numbered_names(sample: &[&CandidateRow]) -> bool {
    let numbered = sample
        .iter()
        .filter(|candidate| candidate.name_text.trailing_number.is_some())
        .collect_vec();
    let numbers = numbered
        .iter()
        .filter_map(|candidate| candidate.name_text.trailing_number.as_ref()?.parse().ok());
    let numbers: Vec<u32> = numbers.collect();
    let is_sequence = numbers.first().is_some_and(|&first| first <= 1)
        && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let stems: FxHashSet<_> = numbered.iter().map(|candidate| &candidate.name_text.name).collect();
    is_sequence || (!stems.is_empty() && 2 * stems.len() <= numbered.len())
}
