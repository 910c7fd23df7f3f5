//! The format of one column's names, which determines whether an uppercase word is a code.

use itertools::Itertools;

use super::column_sample::SAMPLE_ROW_COUNT;
use super::heading_row::ColumnHeading;
use super::majority::is_mostly;
use super::name_shape::{is_full_name, is_name_suffix, is_plausible_name};
use super::name_text::NameText;
use super::sheet::Row;
use super::vocabulary::{Phrase, VOCABULARY, normalize_key};

pub struct NameFormat {
    /// Whether most names have a word in capitals that is not a known code, as `Léa DUPONT` does.
    has_uppercase_names: bool,
    has_full_names: bool,
    /// 2 under a heading such as "Name (Last, First, Middle)", and otherwise 1.
    max_comma_count: usize,
}

impl NameFormat {
    /// `rows` are the rows below the headings.
    pub fn infer(rows: &[Row], column_index: usize, heading: &ColumnHeading) -> Self {
        let texts =
            rows.iter().map(|row| row.get_text(column_index)).filter(|text| !text.is_empty());
        let names = texts.take(SAMPLE_ROW_COUNT).map(|text| NameText::parse(text).name);
        // A name with a known code is excluded, because the code may also be a surname.
        let names =
            names.filter(|name| is_plausible_name(name) && !name.split(' ').any(is_known_code));
        let names = names.collect_vec();
        let has_three_parts = heading.heading.is_name() && heading.text.matches(',').count() == 2;
        Self {
            max_comma_count: if has_three_parts { 2 } else { 1 },
            has_uppercase_names: is_mostly(&names, |name| name.split(' ').any(is_uppercase_word)),
            has_full_names: is_mostly(&names, |name| is_full_name(name)),
        }
    }

    pub fn parse_name(&self, cell_text: &str) -> NameText {
        let mut text = NameText::parse_with_commas(cell_text, self.max_comma_count);
        // If `has_full_names`, a single word before a dash is treated as part of a hyphenated name.
        if self.has_full_names
            && !is_full_name(&text.name)
            && let Some(name) = text.hyphenated_name.take()
        {
            text.name = name;
            text.note.clear();
        }
        self.remove_known_codes(&mut text);
        text.is_uncertain |= self.has_unknown_code(&text.name);
        text
    }

    /// Removes codes that are also surnames, such as `SEN`. `NameText::parse` removes the others.
    fn remove_known_codes(&self, text: &mut NameText) {
        let (codes, name_words): (Vec<&str>, Vec<&str>) =
            text.name.split(' ').partition(|word| is_known_code(word));
        if codes.is_empty() || name_words.is_empty() {
            return;
        }
        let name = name_words.join(" ");
        let may_be_surname = self.has_uppercase_names || is_uppercase_word(&name);
        if may_be_surname && self.has_full_names && codes.len() == 1 && !is_full_name(&name) {
            return;
        }
        let note = codes.join(" ");
        text.is_uncertain |= may_be_surname || !text.name.starts_with(&name);
        text.name = name.trim_end_matches(',').into();
        text.add_note(&note);
    }

    fn has_unknown_code(&self, name: &str) -> bool {
        // Dotted initials, as in `Ben J.R.`, are part of the name.
        let may_be_code = |word: &str| is_uppercase_word(word) && !word.contains('.');
        !self.has_uppercase_names
            && !is_uppercase_word(name)
            && name.split(' ').skip(1).any(may_be_code)
    }
}

/// Whether `word` has several letters, all of them capitals, and is not a suffix such as `III`.
fn is_uppercase_word(word: &str) -> bool {
    let mut letters = word.chars().filter(|character| character.is_alphanumeric());
    letters.clone().count() > 1 && letters.all(char::is_uppercase) && !is_name_suffix(word)
}

/// Matches `SEN`, `S.E.N.` and `SEN/EAL`.
fn is_known_code(word: &str) -> bool {
    is_uppercase_word(word)
        && (VOCABULARY.notes.contains_word(&normalize_key(word))
            || Phrase::new(word).iter_words().all(|part| VOCABULARY.notes.contains_word(part)))
}
