//! Parses a clue from free-form text.

use super::tokens::{is_dash, is_separator};
use crate::puzzle::{Clue, Number, Op};

/// The digit group separators of a number such as 1,200.
const GROUP_SEPARATORS: &str = ",.'’٬ \u{a0}\u{2009}\u{202f}";

/// Parses a clue at the start of `text`, with its operator before or after the target, and returns
/// it with the rest of `text`. If `is_single_cell`, the clue needs no operator.
pub fn parse_clue(text: &str, is_single_cell: bool) -> Option<(Clue, &str)> {
    let (prefix, rest) = split_prefix(text)?;
    let symbols = prefix.chars().filter(|&character| !is_separator(character) && character != '(');
    let leading_ops: Vec<Op> = symbols.map(Op::from_symbol).collect::<Option<_>>()?;
    let (magnitude, mut rest) = parse_magnitude(rest);
    if prefix.contains('(') {
        rest = rest.strip_prefix(')')?;
    }
    let mut remaining_characters = rest.trim_start_matches(is_separator).chars();
    let has_operator = leading_ops.iter().any(|op| matches!(op, Op::Add | Op::Multiply));
    let trailing_op = match remaining_characters.next() {
        // If the clue needs no further operator, an `x` is the next cage's label.
        Some(symbol) if symbol.is_alphabetic() && (is_single_cell || has_operator) => None,
        symbol => symbol.and_then(Op::from_symbol),
    };
    if trailing_op.is_some() {
        rest = remaining_characters.as_str();
    }
    // A dash is a minus sign if it directly precedes the digits and the cage has another operator
    // or needs none. A colon or an equals sign before it only terminates a label.
    let earlier_op = match leading_ops[..] {
        [.., op, _] if op != Op::Given && !prefix.contains(':') => Some(op),
        [.., _, op, _] => Some(op),
        _ => None,
    };
    let is_negative = prefix.ends_with(is_dash)
        && (is_single_cell || trailing_op.is_some() || earlier_op.is_some());
    let leading_op = if is_negative { earlier_op } else { leading_ops.last().copied() };
    let op = trailing_op.or(leading_op).unwrap_or(Op::Given);
    Some((Clue { op, target: if is_negative { -magnitude } else { magnitude } }, rest))
}

/// Whether parsing `text` as `clue` ignored a detached dash before the target. Such a dash could be
/// a bullet or a minus sign.
pub(super) fn has_ignored_dash(text: &str, clue: Clue, is_single_cell: bool) -> bool {
    let has_dash =
        split_prefix(text).is_some_and(|(prefix, _)| prefix.trim_end().ends_with(is_dash));
    has_dash && clue.target > 0 && (is_single_cell || clue.op != Op::Subtract)
}

/// Splits `text` before its first digit.
fn split_prefix(text: &str) -> Option<(&str, &str)> {
    Some(text.split_at(text.find(|character: char| character.is_ascii_digit())?))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|character: char| !character.is_ascii_digit()).unwrap_or(text.len()))
}

/// Parses `1200`, `1,200`, `1 200`, `1,20,000` or `1200.0`, and saturates on overflow.
fn parse_magnitude(text: &str) -> (Number, &str) {
    let (first_group, mut rest) = split_digits(text);
    let mut digits = String::from(first_group);
    let (mut candidate, mut candidate_rest) = (digits.clone(), rest);
    while first_group.len() <= 3
        && let Some(next) =
            candidate_rest.strip_prefix(|character| GROUP_SEPARATORS.contains(character))
    {
        let (group, after_group) = split_digits(next);
        // Indian grouping has groups of two before the last.
        if !(2..=3).contains(&group.len()) {
            break;
        }
        candidate.push_str(group);
        candidate_rest = after_group;
        if group.len() == 3 {
            digits.clone_from(&candidate);
            rest = after_group;
        }
    }
    if let Some((zeros, after_zeros)) = rest.strip_prefix('.').map(split_digits)
        && matches!(zeros, "0" | "00")
    {
        rest = after_zeros;
    }
    (digits.parse().unwrap_or(Number::MAX), rest)
}
