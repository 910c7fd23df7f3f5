//! Reads the puzzles that a user provides for a worksheet.

use super::{MAX_PUZZLES, WorksheetError};
use crate::format::{ParseError, ParsedPuzzle};
use crate::locale::{Locale, Localize};
use crate::solver::UniquePuzzle;
use crate::solver::search::SolveError;
use crate::tr;

/// Each `number` is the puzzle's position in the input, from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PuzzleInputError {
    #[error("the input has more than {MAX_PUZZLES} puzzles")]
    TooManyPuzzles,
    #[error("puzzle {number} can't be parsed: {cause}")]
    Parse { number: usize, cause: ParseError },
    #[error("puzzle {number} has no unique solution: {cause}")]
    Solve { number: usize, cause: SolveError },
}

impl Localize for PuzzleInputError {
    fn localize(&self, locale: &Locale) -> String {
        let (number, cause) = match self {
            Self::TooManyPuzzles => return WorksheetError::TooManyPuzzles.localize(locale),
            Self::Parse { number, cause } => (*number, cause.localize(locale)),
            Self::Solve { number, cause } => (*number, cause.localize(locale)),
        };
        tr!(locale, ErrorInPuzzle, number = number, cause = cause)
    }
}

/// Solves each of `parse_results`. Returns the first error instead of skipping that puzzle, because
/// the omission would not be detected before the lesson.
pub fn collect_puzzles(
    parse_results: impl Iterator<Item = Result<ParsedPuzzle, ParseError>>,
) -> Result<Vec<UniquePuzzle>, PuzzleInputError> {
    let results: Vec<_> = parse_results.take(MAX_PUZZLES + 1).collect();
    if results.len() > MAX_PUZZLES {
        return Err(PuzzleInputError::TooManyPuzzles);
    }
    let puzzles = (1..).zip(results).map(|(number, result)| {
        let parsed = result.map_err(|cause| PuzzleInputError::Parse { number, cause })?;
        UniquePuzzle::new(parsed.puzzle).map_err(|cause| PuzzleInputError::Solve { number, cause })
    });
    puzzles.collect()
}
