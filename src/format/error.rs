//! Parse errors of every puzzle format.

use std::io;

use super::{MAX_FILE_BYTES, MAX_PUZZLE_BYTES};
use crate::puzzle::{Cell, PuzzleError};

const MAX_EXCERPT_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{cause}{}", format_location("line", *line))]
pub struct ParseError {
    /// The one-based line number.
    pub line: Option<usize>,
    pub cause: ParseErrorKind,
}

/// A `cage` field is the one-based index in the JSON `cages` array.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ParseErrorKind {
    #[error(transparent)]
    InvalidPuzzle(#[from] PuzzleError),
    #[error("the input contains no puzzle")]
    NoPuzzle,
    #[error("cannot read the input: {0}")]
    Io(io::ErrorKind),
    #[error("the puzzle exceeds {MAX_PUZZLE_BYTES} bytes")]
    PuzzleTooLong,
    #[error("the file exceeds {MAX_FILE_BYTES} bytes")]
    FileTooLong,
    #[error("JSON syntax error at column {column}")]
    JsonSyntax { column: usize },
    #[error("unexpected end of JSON input")]
    JsonUnexpectedEnd,
    #[error("missing field `{field}`{}", format_location("cage", *cage))]
    MissingField { field: &'static str, cage: Option<usize> },
    #[error("invalid value for field `{field}`{}", format_location("cage", *cage))]
    InvalidField { field: &'static str, cage: Option<usize> },
    #[error("the length of `digits` ({digit_count}) differs from the grid size ({size})")]
    DigitCountMismatch { size: usize, digit_count: usize },
    #[error("invalid cell name {0:?}")]
    InvalidCell(String),
    #[error("invalid operator {0:?}")]
    InvalidOperator(String),
    #[error("unknown technique {0:?}")]
    UnknownTechnique(String),
    #[error("value {value:?} in cell {cell} is not one of the puzzle's digits")]
    InvalidDigit { cell: Cell, value: String },
    #[error("duplicate cell {0} in one cage")]
    DuplicateCell(Cell),
    #[error("the cage borders of the Keen ID do not match its grid size")]
    InvalidKeenBorders,
    #[error("the Keen ID's clue count ({clue_count}) differs from its cage count ({cage_count})")]
    KeenClueCountMismatch { cage_count: usize, clue_count: usize },
    #[error("invalid puzzle code")]
    InvalidCode,
    #[error("the puzzle code has an unsupported version")]
    UnsupportedCodeVersion,
    #[error("invalid clue")]
    InvalidClue,
    /// A line that would be skipped as a title resembles a digit list.
    #[error("digit list without the `digits` label")]
    UnlabeledDigits,
    #[error("the dash before the target could be a bullet or a minus sign")]
    AmbiguousDash,
    #[error("cage {label:?} has no clue")]
    MissingClue { label: String },
    #[error("cage {label:?} has two clues")]
    DuplicateClue { label: String },
    #[error("cage {label:?} is not in the grid")]
    UnknownCage { label: String },
    #[error("the row has {width} cells, expected {expected}")]
    RowWidthMismatch { width: usize, expected: usize },
    #[error("the grid's row count ({row_count}) differs from its width ({width})")]
    RowCountMismatch { row_count: usize, width: usize },
}

impl From<ParseErrorKind> for ParseError {
    fn from(cause: ParseErrorKind) -> Self {
        Self { line: None, cause }
    }
}

impl ParseErrorKind {
    pub(super) fn at_line(self, line_number: usize) -> ParseError {
        ParseError { line: Some(line_number), cause: self }
    }
}

/// Truncates `text` and removes its control characters, for quoting in an error message.
pub(super) fn truncate_excerpt(text: &str) -> String {
    text.chars().filter(|character| !character.is_control()).take(MAX_EXCERPT_CHARS).collect()
}

/// Formats a suffix such as ` in line 3`, which is empty if `number` is `None`.
fn format_location(unit: &str, number: Option<usize>) -> String {
    number.map(|number| format!(" in {unit} {number}")).unwrap_or_default()
}
