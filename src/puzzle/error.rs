//! Validation errors of a puzzle's digits and cages.

use super::cell::{Cell, MAX_SIZE, MIN_SIZE};
use super::number::{MAX_DIGIT, MAX_TARGET, Number};

/// A `cage` field identifies a cage by its first cell. `number` counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("grid size {0} is outside {MIN_SIZE}..={MAX_SIZE}")]
    InvalidSize(usize),
    #[error("digit {0} is outside -{MAX_DIGIT}..={MAX_DIGIT}")]
    DigitOutOfRange(Number),
    #[error("duplicate digit {0}")]
    DuplicateDigit(Number),
    #[error("cage {number} has no cells")]
    EmptyCage { number: usize },
    #[error("cell {0} is outside the grid")]
    CellOutOfBounds(Cell),
    #[error("cell {0} is in two cages")]
    OverlappingCages(Cell),
    #[error("cell {0} is in no cage")]
    UncoveredCell(Cell),
    #[error("cell {disconnected_cell} is disconnected from its cage at {cage}")]
    DisconnectedCage { cage: Cell, disconnected_cell: Cell },
    #[error("the multi-cell cage at {cage} has no operator")]
    MissingOperator { cage: Cell },
    #[error("the target of the cage at {cage} is outside -{MAX_TARGET}..={MAX_TARGET}")]
    TargetOutOfRange { cage: Cell },
}
