//! The `digits` and `techniques` lines of a plain text puzzle.

use itertools::Itertools;

use super::ParseErrorKind;
use super::tokens::{is_dash, parse_numbers, parse_techniques, split_tokens};
use crate::puzzle::{Digits, MAX_SIZE, MIN_SIZE, Number, TechniqueSet};

pub(super) enum OptionLine {
    Digits(Vec<Number>),
    Techniques(TechniqueSet),
}

/// Returns `None` if `line` is not an option. Without a colon it may be a title, so it is an option
/// only if its values parse.
pub(super) fn parse_option_line(line: &str) -> Option<Result<OptionLine, ParseErrorKind>> {
    let line = line.to_lowercase();
    if let Some((prefix, values)) = line.split_once("digits") {
        let labeled_values = strip_colon(values);
        let digits = parse_digit_list(labeled_values.unwrap_or(values));
        let is_explicit = prefix.is_empty() && labeled_values.is_some();
        return match digits {
            Some(digits) if is_explicit || digits.len() >= MIN_SIZE => {
                Some(Ok(OptionLine::Digits(digits)))
            }
            None if is_explicit => {
                Some(Err(ParseErrorKind::InvalidField { field: "digits", cage: None }))
            }
            _ => None,
        };
    }
    let values = line.strip_prefix("techniques")?;
    if let Some(values) = strip_colon(values) {
        return Some(parse_techniques(split_tokens(values)).map(OptionLine::Techniques));
    }
    let techniques = parse_techniques(split_tokens(values)).ok()?;
    (!techniques.is_empty()).then_some(Ok(OptionLine::Techniques(techniques)))
}

fn strip_colon(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix([':', '=', '：'])
}

/// Whether `title` lists `grid_size` non-standard digits without the `digits` label. Skipping such
/// a line would silently produce a different puzzle.
pub(super) fn resembles_digit_list(title: &str, grid_size: usize) -> bool {
    let values = split_tokens(title)
        .filter_map(|token| parse_numbers(token.trim_matches(is_punctuation))?.pop());
    let values = values.collect_vec();
    values.len() == grid_size && Digits::new(&values).is_ok_and(|digits| !digits.is_standard())
}

fn is_punctuation(character: char) -> bool {
    "()[]{}.:".contains(character)
}

/// Parses `0 1 2`, `0, 1 and 2`, `0 to 2` or `0-2`, and ignores trailing tokens.
fn parse_digit_list(text: &str) -> Option<Vec<Number>> {
    let mut normalized_text = String::new();
    for character in text.replace("...", " to ").replace("..", " to ").chars() {
        let follows_digit = normalized_text.ends_with(|previous: char| previous.is_ascii_digit());
        if is_dash(character) && follows_digit || character == '…' {
            normalized_text.push_str(" to ");
        } else if is_punctuation(character) {
            normalized_text.push(' ');
        } else {
            normalized_text.push(character);
        }
    }
    let tokens =
        split_tokens(&normalized_text).filter(|token| !["and", "are", "from"].contains(token));
    let tokens =
        tokens.map(|token| if token.chars().all(is_dash) { "to" } else { token }).collect_vec();
    let parse_token = |token: &str| parse_numbers(token)?.pop();
    if let [first, "to", last, ..] = tokens[..] {
        return Some((parse_token(first)?..=parse_token(last)?).take(MAX_SIZE + 1).collect());
    }
    let values = tokens.iter().map_while(|token| parse_token(token)).collect_vec();
    (!values.is_empty()).then_some(values)
}
