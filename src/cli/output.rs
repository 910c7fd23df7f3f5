//! Formats and writes the output that several subcommands share.

use std::io;
use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::arguments::OutputFormat;
use super::error::{CommandError, PuzzleCommandError, attach_path};
use crate::format::json::PuzzleJson;
use crate::format::{keen, puzzle_code, text};
use crate::puzzle::Puzzle;
use crate::solver::UniquePuzzle;
use crate::storage;

#[derive(Serialize)]
pub struct GeneratedPuzzleJson {
    #[serde(flatten)]
    puzzle: PuzzleJson,
    level: &'static str,
    score: f64,
    #[serde(rename = "code")]
    puzzle_code: String,
}

impl GeneratedPuzzleJson {
    pub fn new(unique_puzzle: &UniquePuzzle) -> Self {
        let (puzzle, rating) = (unique_puzzle.puzzle(), unique_puzzle.rating());
        Self {
            puzzle: PuzzleJson::new(puzzle),
            level: rating.level.name(),
            score: rating.score,
            puzzle_code: puzzle_code::encode_puzzle(puzzle),
        }
    }
}

/// Prints a line to standard error. A failed write is ignored, because it cannot be reported.
pub fn print_error(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn format_json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map key must serialize as a string") + "\n"
}

pub fn write_json_line(writer: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writer.write_all(format_json_line(value).as_bytes())
}

/// Atomically replaces the file at `path`.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), CommandError> {
    storage::write_atomically(path, bytes)
        .map_err(|error| CommandError::WriteFile(attach_path(path, error.kind())))
}

/// Formats `puzzle` with a trailing newline. `puzzle_index` is its zero-based index in the output.
pub fn format_puzzle(
    puzzle: &Puzzle,
    output_format: OutputFormat,
    puzzle_index: usize,
) -> Result<String, PuzzleCommandError> {
    Ok(match output_format {
        OutputFormat::Json => format_json_line(&PuzzleJson::new(puzzle)),
        OutputFormat::Text if puzzle_index > 0 => {
            format!("{}\n{}\n", text::PUZZLE_SEPARATOR, text::format_puzzle(puzzle))
        }
        OutputFormat::Text => text::format_puzzle(puzzle) + "\n",
        OutputFormat::Keen => {
            keen::format_game_id(puzzle).ok_or(PuzzleCommandError::UnsupportedByKeen)? + "\n"
        }
        OutputFormat::Code => puzzle_code::encode_puzzle(puzzle) + "\n",
    })
}
