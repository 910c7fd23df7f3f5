//! Character classes, tokenization and list parsing that the formats share.

use unicode_normalization::UnicodeNormalization;

use super::error::{ParseErrorKind, truncate_excerpt};
use crate::puzzle::{Number, Op, Technique, TechniqueSet};

/// A one-based line number and the text of that line.
pub(super) type NumberedLine<'a> = (usize, &'a str);

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|\"".contains(character)
}

pub(super) fn is_dash(character: char) -> bool {
    Op::from_symbol(character) == Some(Op::Subtract)
}

/// Converts an Arabic-Indic, Persian or Devanagari digit, or a full-width character, to ASCII.
/// Returns any other `character` unchanged.
pub fn normalize_digit(character: char) -> char {
    // NFKC is limited to the full-width block, because it would also turn `2²` into `22`. The
    // quotation mark and the backslash are excluded, because they would end a JSON string.
    if ('！'..='～').contains(&character) && !matches!(character, '＂' | '＼') {
        return character.nfkc().next().unwrap_or(character);
    }
    let zeros = ['٠', '۰', '०'].map(u32::from);
    let digit = zeros
        .iter()
        .find_map(|zero| char::from_digit(u32::from(character).checked_sub(*zero)?, 10));
    digit.unwrap_or(character)
}

pub(super) fn split_tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|token| !token.is_empty())
}

/// Parses `list_text` as integers separated by spaces, commas or semicolons.
pub fn parse_numbers(list_text: &str) -> Option<Vec<Number>> {
    let normalize = |character| if is_dash(character) { '-' } else { normalize_digit(character) };
    split_tokens(list_text)
        .map(|token| String::from_iter(token.chars().map(normalize)).parse().ok())
        .collect()
}

pub(super) fn parse_techniques(
    technique_names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<TechniqueSet, ParseErrorKind> {
    let parse_technique = |name: &str| {
        name.trim()
            .parse::<Technique>()
            .map_err(|_| ParseErrorKind::UnknownTechnique(truncate_excerpt(name)))
    };
    technique_names.map(|name| parse_technique(name.as_ref())).collect()
}
