//! Parsing and serialization of puzzles as JSON, text, Keen game IDs and codes.

mod codes;
mod invalid_input;
mod round_trips;
mod text_input;

use cagewise::format::read_first_puzzle;
use cagewise::puzzle::Puzzle;

/// Parses the first puzzle of `input`, detecting its format.
fn parse_puzzle(input: &str) -> Puzzle {
    read_first_puzzle(input.as_bytes())
        .unwrap_or_else(|error| panic!("{error:?} in {input}"))
        .puzzle
}
