//! Finds the solution of a puzzle whose rating is not required.

use super::UniquePuzzle;
use super::search::{self, SolveError};
use crate::puzzle::{Puzzle, Solution};

/// Solves `puzzle` by backtracking, which is faster than rating. On `SolveError::BudgetExceeded`,
/// falls back to the techniques, which deduce line totals that the search needs many guesses for.
pub fn find_unique_solution(puzzle: &Puzzle) -> Result<Solution, SolveError> {
    match search::solve_puzzle(puzzle) {
        Err(SolveError::BudgetExceeded) => Ok(*UniquePuzzle::new(puzzle.clone())?.solution()),
        result => result,
    }
}
