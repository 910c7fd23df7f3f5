//! Game IDs of Keen, from Simon Tatham's Portable Puzzle Collection.
//!
//! `size:borders,clues`. Each letter of `borders` counts the joined pairs before the next cage
//! border (`_` for none), and a number after a letter repeats it.

use std::fmt::Write;

use itertools::Itertools;

use super::cage_borders;
use super::error::{ParseErrorKind, truncate_excerpt};
use crate::puzzle::{Cage, Cell, Clue, Digits, Number, Op, Puzzle};

/// A run of this length is the only one that is not followed by a cage border.
const MAX_RUN_LENGTH: usize = 25;
const OP_LETTERS: [(Op, char); 5] =
    [(Op::Add, 'a'), (Op::Subtract, 's'), (Op::Multiply, 'm'), (Op::Divide, 'd'), (Op::Given, 'a')];

/// Splits `line` into size, cage borders and clues, or returns `None` if it is not a game ID.
fn split_game_id(line: &str) -> Option<(&str, &str, &str)> {
    let (parameters, description) = line.trim().split_once(':')?;
    let (borders, clues) = description.split_once(',').unwrap_or((description, ""));
    let size = &parameters[..parameters
        .find(|character: char| !character.is_ascii_digit())
        .unwrap_or(parameters.len())];
    let is_identifier = |text: &str| {
        text.chars().all(|character| character.is_ascii_alphanumeric() || character == '_')
    };
    // A cage line such as `2:A1,A2` is not an ID.
    (!size.is_empty()
        && !borders.is_empty()
        && Cell::from_name(borders).is_none()
        && is_identifier(parameters)
        && is_identifier(borders))
    .then_some((size, borders, clues))
}

/// Splits `a12b` into `('a', "12")` and `('b', "")`.
fn split_letters(text: &str) -> impl Iterator<Item = (char, &str)> {
    text.match_indices(|character: char| !character.is_ascii_digit()).map(move |(start, letter)| {
        let rest = &text[start + letter.len()..];
        let digit_count =
            rest.find(|character: char| !character.is_ascii_digit()).unwrap_or(rest.len());
        (letter.chars().next().unwrap_or_default().to_ascii_lowercase(), &rest[..digit_count])
    })
}

pub(super) fn parse_game_id(line: &str) -> Option<Result<Puzzle, ParseErrorKind>> {
    split_game_id(line).map(|(size, borders, clues)| {
        let digits = Digits::standard(size.parse().unwrap_or(usize::MAX))?;
        let cages = cage_borders::build_cages(
            digits.count(),
            decode_cage_borders(borders, digits.count())?.into_iter(),
        );
        let clues: Vec<_> = split_letters(clues)
            .map(|(letter, target)| decode_clue(letter, target))
            .try_collect()?;
        if clues.len() != cages.len() {
            return Err(ParseErrorKind::KeenClueCountMismatch {
                cage_count: cages.len(),
                clue_count: clues.len(),
            });
        }
        Ok(Puzzle::new(
            digits,
            cages.into_iter().zip(clues).map(|(cells, clue)| Cage { cells, clue }).collect(),
        )?)
    })
}

fn decode_cage_borders(
    encoded_borders: &str,
    grid_size: usize,
) -> Result<Vec<bool>, ParseErrorKind> {
    // The last run ends at a sentinel cage border outside the grid.
    let expected_count = 2 * grid_size * (grid_size - 1) + 1;
    let mut join_flags = Vec::new();
    for (letter, count_text) in split_letters(encoded_borders) {
        let run_length = if letter == '_' { 0 } else { letter as usize - 'a' as usize + 1 };
        let repeat_count =
            if count_text.is_empty() { 1 } else { count_text.parse().unwrap_or(usize::MAX) };
        for _ in 0..repeat_count.min(expected_count + 1) {
            join_flags.extend(std::iter::repeat_n(true, run_length));
            if run_length != MAX_RUN_LENGTH {
                join_flags.push(false);
            }
        }
        if join_flags.len() > expected_count {
            break;
        }
    }
    if join_flags.len() == expected_count {
        Ok(join_flags)
    } else {
        Err(ParseErrorKind::InvalidKeenBorders)
    }
}

fn decode_clue(op_symbol: char, target_text: &str) -> Result<Clue, ParseErrorKind> {
    match OP_LETTERS.iter().find(|&&(_, op_letter)| op_letter == op_symbol) {
        Some(&(op, _)) if !target_text.is_empty() => {
            Ok(Clue { op, target: target_text.parse().unwrap_or(Number::MAX) })
        }
        _ => Err(ParseErrorKind::InvalidOperator(truncate_excerpt(&op_symbol.to_string()))),
    }
}

/// Returns `None` if `puzzle` has digits or clues that Keen does not support.
pub fn format_game_id(puzzle: &Puzzle) -> Option<String> {
    let mut letters = Vec::new();
    let mut run_length = 0;
    let join_flags = cage_borders::iter_adjacent_pairs(puzzle.size())
        .map(|(first_cell, second_cell)| puzzle.cage_at(first_cell) == puzzle.cage_at(second_cell));
    for is_joined in join_flags.chain([false]) {
        run_length += usize::from(is_joined);
        if !is_joined || run_length == MAX_RUN_LENGTH {
            letters.push(if run_length == 0 {
                '_'
            } else {
                char::from(b'a' - 1 + run_length as u8)
            });
            run_length = 0;
        }
    }
    let mut id = format!("{}:", puzzle.size());
    for (repeat_count, letter) in letters.into_iter().dedup_with_count() {
        match repeat_count {
            1 | 2 => id.extend(std::iter::repeat_n(letter, repeat_count)),
            _ => write!(id, "{letter}{repeat_count}").ok()?,
        }
    }
    id.push(',');
    for Cage { cells, clue } in puzzle.cages() {
        let is_supported =
            clue.target > 0 && (cells.len() == 2 || !matches!(clue.op, Op::Subtract | Op::Divide));
        if !is_supported {
            return None;
        }
        let (_, letter) = OP_LETTERS.iter().find(|&&(op, _)| op == clue.op)?;
        write!(id, "{letter}{}", clue.target).ok()?;
    }
    puzzle.digits().is_standard().then_some(id)
}
