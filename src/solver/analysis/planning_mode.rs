//! Selects how the steps of a puzzle are planned.

use crate::puzzle::Puzzle;

/// Returns whether the steps of `puzzle` are merged and selected for short text.
///
/// A puzzle that lists its `techniques` keeps one deduction per step. The generator accepts a focus
/// puzzle by counting the techniques of its steps, so other steps would change a seed's output.
pub fn is_concise(puzzle: &Puzzle) -> bool {
    puzzle.techniques.is_none()
}
