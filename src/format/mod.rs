//! Parses and formats puzzles as JSON, plain text, Keen game IDs and puzzle codes.

mod cage_borders;
mod clue_text;
mod coordinates;
mod error;
pub mod json;
mod json_array;
pub mod keen;
mod options;
pub mod puzzle_code;
mod reader;
mod serde_impls;
pub mod text;
mod tokens;

pub use clue_text::parse_clue;
pub use error::{ParseError, ParseErrorKind};
pub use reader::{PuzzleReader, open_input, read_first_puzzle};
pub use tokens::normalize_digit;

use crate::puzzle::{PlayerMarks, Puzzle};

pub const MAX_PUZZLE_BYTES: usize = 1 << 20;
pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// A parsed puzzle, with the entries and notes that the input contained.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedPuzzle {
    pub puzzle: Puzzle,
    pub marks: PlayerMarks,
}

impl From<Puzzle> for ParsedPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, marks: PlayerMarks::default() }
    }
}
