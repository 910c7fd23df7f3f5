//! Opens the puzzle input of a subcommand.

use std::io;
use std::io::Read;
use std::path::Path;

use super::error::{CommandError, attach_path};
use crate::format;
use crate::format::PuzzleReader;

/// Whether `path` is `-`, which denotes standard input.
pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// `input_path` is a file path, `-` for standard input, or the text of a puzzle.
pub fn open_puzzle_reader(input_path: &Path) -> Result<PuzzleReader<Box<dyn Read>>, CommandError> {
    let reader: Box<dyn Read> = if is_standard_input(input_path) {
        Box::new(io::stdin().lock())
    } else {
        format::open_input(input_path)
            .map_err(|cause| CommandError::OpenInput(attach_path(input_path, cause)))?
    };
    Ok(PuzzleReader::new(reader))
}
