//! Errors of puzzle generation.

use super::{GenerateRequest, RequestError};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GenerateError {
    #[error("invalid request: {0}")]
    InvalidRequest(RequestError),
    #[error("the puzzle count exceeds `MAX_PUZZLE_COUNT`")]
    CountTooLarge,
    /// `fallback` is a similar request for which a puzzle was generated.
    #[error("no puzzle that satisfies the request was found within the work budget")]
    NoPuzzleFound { fallback: Option<Box<GenerateRequest>> },
    #[error("too few distinct puzzles ({generated_count}) were found within the work budget")]
    InsufficientPuzzles { generated_count: usize },
}
