//! A sample of one column's values, with the predicates that role inference uses.

use itertools::Itertools;

use super::majority::{has_supermajority, is_mostly};
use super::name_shape::{is_full_name, is_identifier_like, is_lowercase_word, is_plausible_name};
use super::name_text::NameText;
use super::sheet::Row;
use super::values::{ValueKind, classify_value};
use super::vocabulary::{Phrase, is_unspaced_script};

/// The maximum number of rows that are examined to infer a column's role.
pub const SAMPLE_ROW_COUNT: usize = 60;

pub struct ColumnSample<'a> {
    /// One text for each sampled row, including empty ones.
    texts: Vec<&'a str>,
}

impl<'a> ColumnSample<'a> {
    pub fn new(rows: &[&'a Row], column_index: usize) -> Self {
        Self {
            texts: rows
                .iter()
                .take(SAMPLE_ROW_COUNT)
                .map(|row| row.get_text(column_index))
                .collect(),
        }
    }

    pub fn iter_filled_cells(&self) -> impl Iterator<Item = &'a str> {
        self.texts.iter().copied().filter(|text| !text.is_empty())
    }

    pub fn count_filled_cells(&self) -> usize {
        self.iter_filled_cells().count()
    }

    pub fn is_mostly_filled(&self) -> bool {
        is_mostly(&self.texts, |text| !text.is_empty())
    }

    /// Whether this column is filled in every row in which `other` has a plausible name.
    pub fn is_filled_in_name_rows_of(&self, other: &Self) -> bool {
        let mut pairs = self.texts.iter().zip(&other.texts);
        pairs.all(|(text, other_text)| !text.is_empty() || !is_plausible_name(other_text))
    }

    /// Returns the list number of each name: its prefix, or else the value in `left_sample`.
    pub fn list_serial_numbers(&self, left_sample: Option<&Self>) -> Vec<Option<usize>> {
        let parse_prefix =
            |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let find_number = |row: usize| {
            parse_prefix(self.texts[row]).or_else(|| left_sample?.texts[row].parse().ok())
        };
        self.list_name_row_indexes().into_iter().map(find_number).collect()
    }

    pub fn is_mostly_kind(&self, kind: ValueKind) -> bool {
        is_mostly(self.iter_filled_cells(), |text| classify_value(text) == kind)
    }

    /// Whether the distinct count is at most half the value count, as for class or teacher names.
    pub fn is_categorical(&self) -> bool {
        self.count_filled_cells() > 1
            && 2 * self.iter_filled_cells().unique().count() <= self.count_filled_cells()
    }

    pub fn has_mostly_codes(&self) -> bool {
        is_mostly(self.iter_filled_cells(), is_identifier_like)
    }

    /// Returns the indexes of the sampled rows whose value could be a name or part of one.
    pub fn list_name_row_indexes(&self) -> Vec<usize> {
        let is_name = |text: &&str| {
            let name = NameText::parse(text).name;
            // A single letter is a gender or a grade, but a single ideograph is a name.
            (name.chars().count() > 1 || name.starts_with(is_unspaced_script))
                && classify_value(text) == ValueKind::Text
                && is_plausible_name(&name)
        };
        self.texts.iter().positions(is_name).collect()
    }

    pub fn count_names(&self) -> usize {
        self.list_name_row_indexes().len()
    }

    pub fn has_mostly_names(&self) -> bool {
        2 * self.count_names() > self.count_filled_cells()
    }

    pub fn has_full_names(&self) -> bool {
        has_supermajority(self.iter_filled_cells(), |text| {
            is_full_name(&NameText::parse(text).name)
        })
    }

    pub fn is_lowercase(&self) -> bool {
        self.iter_filled_cells().all(is_lowercase_word)
    }

    /// Whether, in most rows, this column's text includes every word of `other`'s text.
    pub fn contains_words_of(&self, other: &Self) -> bool {
        let pairs = self.texts.iter().zip(&other.texts);
        is_mostly(pairs.filter(|(whole, part)| !whole.is_empty() && !part.is_empty()), |pair| {
            let whole = Phrase::new(pair.0);
            Phrase::new(pair.1).iter_words().all(|word| {
                let is_unspaced = word.starts_with(is_unspaced_script);
                whole.iter_words().any(|whole_word| {
                    whole_word == word || (is_unspaced && whole_word.contains(word))
                })
            })
        })
    }
}
