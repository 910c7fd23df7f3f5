//! The plain text formats: one cage on each line, or a grid of labels with a list of clues.

use itertools::Itertools;

use super::clue_text::{has_ignored_dash, parse_clue};
use super::coordinates;
use super::error::{ParseError, ParseErrorKind, truncate_excerpt};
use super::options::{OptionLine, parse_option_line, resembles_digit_list};
pub use super::tokens::parse_numbers;
use super::tokens::{NumberedLine, is_dash, is_separator, split_tokens};
use crate::puzzle::{
    Cage, Cell, CellSet, Clue, Digits, MAX_SIZE, MIN_SIZE, Op, Puzzle, PuzzleError, Technique,
};

/// The line that separates two puzzles in plain text.
pub const PUZZLE_SEPARATOR: &str = "---";

/// Formats `puzzle` with one cage on each line.
pub fn format_puzzle(puzzle: &Puzzle) -> String {
    let mut lines = Vec::new();
    if !puzzle.digits().is_standard() {
        lines.push(format!("digits: {}", puzzle.digits().values().join(" ")));
    }
    if let Some(techniques) = puzzle.techniques {
        lines.push(format!("techniques: {}", techniques.iter().map(Technique::name).join(" ")));
    }
    for cage in puzzle.cages() {
        lines.push(format!("{} {}", format_clue(cage.clue), cage.cells.iter().join(" ")));
    }
    lines.join("\n")
}

pub fn format_clue(Clue { op, target }: Clue) -> String {
    if op == Op::Given { target.to_string() } else { format!("{target}{}", op.to_ascii()) }
}

/// Returns `None` if `lines` match no plain text format.
pub(super) fn parse_puzzle(lines: &[NumberedLine]) -> Option<Result<Puzzle, ParseError>> {
    let mut options = Vec::new();
    let mut body = Vec::new();
    for &(line_number, line) in lines {
        let line = line.trim_matches(is_separator);
        match parse_option_line(line) {
            Some(option) => options.push((line_number, option)),
            None if line.is_empty() => {}
            None => body.push((line_number, line)),
        }
    }
    let has_negatives = options.iter().any(|(_, option)| {
        matches!(option, Ok(OptionLine::Digits(values)) if values.iter().any(|&value| value < 0))
    });
    let parse_rewritten = |rewritten: Vec<(usize, String)>| {
        let lines =
            rewritten.iter().map(|(line_number, line)| (*line_number, &line[..])).collect_vec();
        parse_cage_lines(&lines, has_negatives)
    };
    let cages = parse_label_grid(&body, has_negatives)
        .or_else(|| parse_rewritten(coordinates::normalize_cage_lines(&body)))
        .or_else(|| parse_rewritten(coordinates::rewrite_as_cage_lines(&body)?))?;
    Some(cages.and_then(|cages| build_puzzle(&cages, options, &body)))
}

/// A cage and the number of the line that defines it.
type NumberedCage = (usize, Cage);

/// `body_lines` contains every non-option line, including titles.
fn build_puzzle(
    cages: &[NumberedCage],
    options: Vec<(usize, Result<OptionLine, ParseErrorKind>)>,
    body_lines: &[NumberedLine],
) -> Result<Puzzle, ParseError> {
    let cells = cages.iter().flat_map(|(_, cage)| cage.cells);
    let size = cells.map(|cell| cell.row().max(cell.column()) + 1).max().unwrap_or(0);
    let standard_digits = Digits::standard(size).map_err(ParseErrorKind::from)?;
    let (mut digits, mut techniques) = (None, None);
    for (line_number, option) in options {
        match option.map_err(|cause| cause.at_line(line_number))? {
            OptionLine::Techniques(technique_set) => techniques = Some(technique_set),
            OptionLine::Digits(values) if values.len() != size => {
                return Err(ParseErrorKind::DigitCountMismatch { size, digit_count: values.len() }
                    .at_line(line_number));
            }
            OptionLine::Digits(values) => {
                digits = Some(
                    Digits::new(&values)
                        .map_err(|error| ParseErrorKind::from(error).at_line(line_number))?,
                )
            }
        }
    }
    let mut skipped_lines = body_lines.iter().filter(|(line_number, line)| {
        cages.iter().all(|(cage_line, _)| cage_line != line_number)
            && resembles_digit_list(line, size)
    });
    let digits = match (digits, skipped_lines.next()) {
        (Some(digits), _) => digits,
        (None, Some(&(line_number, _))) => {
            return Err(ParseErrorKind::UnlabeledDigits.at_line(line_number));
        }
        (None, None) => standard_digits,
    };
    let mut puzzle = Puzzle::new(digits, cages.iter().map(|&(_, cage)| cage).collect())
        .map_err(|error| ParseError { line: find_error_line(error, cages), cause: error.into() })?;
    puzzle.techniques = techniques;
    Ok(puzzle)
}

/// The line number of the cage that `error` refers to, if it refers to a single cage.
fn find_error_line(error: PuzzleError, cages: &[NumberedCage]) -> Option<usize> {
    let cell = match error {
        PuzzleError::OverlappingCages(cell)
        | PuzzleError::DisconnectedCage { disconnected_cell: cell, .. } => cell,
        PuzzleError::MissingOperator { cage } | PuzzleError::TargetOutOfRange { cage } => cage,
        PuzzleError::InvalidSize(_)
        | PuzzleError::DigitOutOfRange(_)
        | PuzzleError::DuplicateDigit(_)
        | PuzzleError::EmptyCage { .. }
        | PuzzleError::CellOutOfBounds(_)
        | PuzzleError::UncoveredCell(_) => return None,
    };
    let &(line_number, _) = cages.iter().rfind(|(_, cage)| cage.cells.contains(cell))?;
    Some(line_number)
}

/// Parses one cage from each line. With `has_negatives` a target can be negative, so a dash before
/// it is significant.
fn parse_cage_lines(
    lines: &[NumberedLine],
    has_negatives: bool,
) -> Option<Result<Vec<NumberedCage>, ParseError>> {
    let mut cages = Vec::new();
    let is_bulleted = lines
        .iter()
        .filter(|(_, line)| split_tokens(line).any(|token| Cell::from_name(token).is_some()))
        .all(|(_, line)| line.starts_with(is_dash));
    for &(line_number, line) in lines {
        let cells: Vec<Cell> = split_tokens(line).filter_map(Cell::from_name).collect();
        let clue_tokens: Vec<&str> =
            split_tokens(line).filter(|token| Cell::from_name(token).is_none()).collect();
        let is_prose = clue_tokens
            .iter()
            .any(|token| token.chars().filter(|character| character.is_alphabetic()).count() > 2);
        if cells.is_empty() || is_prose && cages.is_empty() {
            continue;
        }
        let cage = parse_cage(&cells, &clue_tokens, has_negatives && !is_bulleted);
        cages
            .push(cage.map(|cage| (line_number, cage)).map_err(|cause| cause.at_line(line_number)));
    }
    cages.iter().any(Result::is_ok).then(|| cages.into_iter().collect())
}

/// `clue_tokens` are the tokens of a line that are not cell names. With `is_dash_ambiguous`, a
/// detached dash before the target is an error.
fn parse_cage(
    cells: &[Cell],
    clue_tokens: &[&str],
    is_dash_ambiguous: bool,
) -> Result<Cage, ParseErrorKind> {
    let is_column_letter =
        |character: char| character.is_alphabetic() && Op::from_symbol(character).is_none();
    if let Some(token) =
        clue_tokens.iter().find(|token| token.len() > 1 && token.starts_with(is_column_letter))
    {
        return Err(ParseErrorKind::InvalidCell(truncate_excerpt(token)));
    }
    if let Some(&cell) = cells.iter().duplicates().next() {
        return Err(ParseErrorKind::DuplicateCell(cell));
    }
    let clue_text = clue_tokens.join(" ");
    let is_single_cell = cells.len() == 1;
    let (clue, rest) = parse_clue(&clue_text, is_single_cell).ok_or(ParseErrorKind::InvalidClue)?;
    if !rest.trim_matches([' ', ':', '=']).is_empty() {
        return Err(ParseErrorKind::InvalidClue);
    }
    if is_dash_ambiguous && has_ignored_dash(&clue_text, clue, is_single_cell) {
        return Err(ParseErrorKind::AmbiguousDash);
    }
    Ok(Cage { cells: cells.iter().copied().collect(), clue })
}

/// The cage labels of `line`, or `None` if it cannot be a grid row.
fn parse_row_labels(line: &str) -> Option<Vec<String>> {
    let labels: Vec<String> = match split_tokens(line).exactly_one() {
        Ok(token) => token.chars().map(String::from).collect(),
        Err(words) => words.map(String::from).collect(),
    };
    let is_label =
        |label: &String| label.chars().count() <= 2 && label.chars().all(char::is_alphabetic);
    (labels.len() >= MIN_SIZE - 1 && labels.iter().all(is_label)).then_some(labels)
}

fn parse_label_grid(
    lines: &[NumberedLine],
    has_negatives: bool,
) -> Option<Result<Vec<NumberedCage>, ParseError>> {
    let runs = lines
        .iter()
        .map(|&(line_number, line)| (line_number, parse_row_labels(line)))
        .chunk_by(|(_, labels)| labels.is_some());
    let runs = runs.into_iter().map(|(_, run)| {
        run.filter_map(|(line_number, labels)| Some((line_number, labels?))).collect_vec()
    });
    let mut rows = runs.max_by_key(Vec::len).filter(|rows| rows.len() >= MIN_SIZE)?;
    let width = rows.iter().map(|(_, labels)| labels.len()).sorted().nth(rows.len() / 2)?;
    // A single-token title also parses as a row.
    if rows.len() == width + 1 {
        rows.remove(if rows[width].1.len() == width { 0 } else { width });
    }
    if let Some((line_number, labels)) = rows.iter().find(|(_, labels)| labels.len() != width) {
        return Some(Err(ParseErrorKind::RowWidthMismatch {
            width: labels.len(),
            expected: width,
        }
        .at_line(*line_number)));
    }
    if rows.len() != width {
        return Some(Err(
            ParseErrorKind::RowCountMismatch { row_count: rows.len(), width }.at_line(rows[0].0)
        ));
    }
    if width > MAX_SIZE {
        return Some(Err(ParseErrorKind::from(PuzzleError::InvalidSize(width)).at_line(rows[0].0)));
    }
    let clue_lines = lines
        .iter()
        .filter(|(line_number, _)| rows.iter().all(|(row, _)| row != line_number))
        .copied()
        .collect_vec();
    // Labels are case-sensitive only if the grid has more than 26 single-letter labels.
    let distinct_labels = rows.iter().flat_map(|(_, labels)| labels).unique().collect_vec();
    let is_case_sensitive =
        distinct_labels.len() > 26 && distinct_labels.iter().all(|label| label.len() == 1);
    Some(assign_clues(&rows, &clue_lines, has_negatives, |label| {
        if is_case_sensitive { label.into() } else { label.to_uppercase() }
    }))
}

fn assign_clues(
    label_rows: &[(usize, Vec<String>)],
    clue_lines: &[NumberedLine],
    has_negatives: bool,
    normalize_label: impl Fn(&str) -> String,
) -> Result<Vec<NumberedCage>, ParseError> {
    let mut cages: Vec<(String, usize, CellSet, Option<Clue>)> = Vec::new();
    for (row, (line_number, labels)) in label_rows.iter().enumerate() {
        for (column, label) in labels.iter().map(|label| normalize_label(label)).enumerate() {
            let cell = Cell::new(row, column);
            match cages.iter_mut().find(|(cage_label, ..)| *cage_label == label) {
                Some((_, _, cells, _)) => *cells = cells.with(cell),
                None => cages.push((label, *line_number, CellSet::from_item(cell), None)),
            }
        }
    }
    for &(line_number, mut line) in clue_lines {
        let mut has_clue = false;
        loop {
            line = line.trim_start_matches(is_separator);
            let (label, clue_text) = line.split_at(
                line.find(|character: char| !character.is_alphabetic()).unwrap_or(line.len()),
            );
            let label = normalize_label(label);
            let cage = cages.iter_mut().find(|(cage_label, ..)| *cage_label == label);
            let is_single_cell = cage.as_ref().is_some_and(|(_, _, cells, _)| cells.len() == 1);
            let Some((mut clue, rest)) = parse_clue(clue_text, is_single_cell) else { break };
            match cage {
                Some((.., Some(_))) => {
                    return Err(ParseErrorKind::DuplicateClue { label }.at_line(line_number));
                }
                Some(_) if has_negatives && has_ignored_dash(clue_text, clue, is_single_cell) => {
                    return Err(ParseErrorKind::AmbiguousDash.at_line(line_number));
                }
                Some((_, cage_line_number, _, cage_clue)) => {
                    // Without negative digits, the dash in `a-6+` only separates the label from the
                    // clue.
                    if !has_negatives && clue_text.starts_with(is_dash) {
                        clue.target = clue.target.abs();
                    }
                    *cage_line_number = line_number;
                    *cage_clue = Some(clue);
                }
                None if label.chars().count() == 1 => {
                    return Err(ParseErrorKind::UnknownCage { label }.at_line(line_number));
                }
                None => break,
            }
            has_clue = true;
            line = rest;
        }
        // Digits directly after a clue are part of a malformed target, as in `1,20` or `2.5`.
        let mut remaining_characters =
            line.chars().filter(|&character| character.is_alphanumeric() || character == '(');
        if has_clue
            && remaining_characters.next().is_some_and(|character| character.is_ascii_digit())
        {
            return Err(ParseErrorKind::InvalidClue.at_line(line_number));
        }
    }
    let numbered_cages = cages.into_iter().map(|(label, line_number, cells, clue)| {
        Ok((
            line_number,
            Cage {
                cells,
                clue: clue.ok_or(ParseErrorKind::MissingClue { label }.at_line(line_number))?,
            },
        ))
    });
    numbered_cages.collect()
}
