//! A puzzle with its unique solution and rating, and the entry points for explanations.

use super::propagator::SolveStatus;
use super::rating::{Rating, RatingRun};
use super::search::{self, SolveError};
use super::step::Step;
use super::step_planner::{Goal, StepPlanner};
use super::what_if::BudgetExceeded;
use crate::puzzle::{
    Board, Cell, Digit, FillingTables, PlayerMarks, Puzzle, Solution, TechniqueSet,
};

/// A puzzle that is known to have exactly one solution.
#[derive(Clone, Debug, PartialEq)]
pub struct UniquePuzzle {
    puzzle: Puzzle,
    solution: Solution,
    rating: Rating,
}

impl UniquePuzzle {
    pub fn new(puzzle: Puzzle) -> Result<Self, SolveError> {
        let filling_tables = FillingTables::new(&puzzle);
        let run = RatingRun::new(&puzzle, &filling_tables, TechniqueSet::ALL);
        let rating = run.compute_rating(&puzzle, &filling_tables);
        // Every deduction is valid, so a run that fills the grid proves that the solution is
        // unique.
        let is_proved = run.status == SolveStatus::Solved;
        let solution = if is_proved {
            run.board().to_solution(&puzzle)
        } else {
            search::solve_puzzle(&puzzle)?
        };
        Ok(Self { puzzle, solution, rating })
    }

    /// Skips the uniqueness check. The caller must have solved `puzzle` with a `RatingRun`.
    pub(crate) fn from_parts(puzzle: Puzzle, solution: Solution, rating: Rating) -> Self {
        Self { puzzle, solution, rating }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// Returns a board with the correct entries of `marks`. Notes are ignored, as they may be
    /// wrong.
    pub fn build_board(&self, marks: &PlayerMarks) -> Board {
        let mut board = Board::empty(&self.puzzle);
        for cell in self.puzzle.cells() {
            if marks.entries[cell] == Some(self.solution[cell]) {
                board.place(cell, self.solution[cell]);
            }
        }
        board
    }

    /// Returns every step from `board` to the full grid.
    pub fn explain(&self, mut board: Board) -> Result<Vec<Step>, BudgetExceeded> {
        let planner = self.build_planner();
        let mut steps: Vec<Step> = Vec::new();
        while !board.is_full() {
            let nearby_cell = steps.last().and_then(|step| step.collect_target_cells().first());
            steps.extend(planner.plan_steps(&mut board, Goal::AnyPlacement, nearby_cell)?);
        }
        Ok(steps)
    }

    /// Returns the steps to the easiest next placement, preferring one close to `nearby_cell`.
    pub fn explain_next_placement(
        &self,
        mut board: Board,
        nearby_cell: Option<Cell>,
    ) -> Result<Vec<Step>, BudgetExceeded> {
        self.build_planner().plan_steps(&mut board, Goal::AnyPlacement, nearby_cell)
    }

    /// Returns only the steps required to place the digit of `cell`.
    pub fn explain_placement(
        &self,
        mut board: Board,
        cell: Cell,
    ) -> Result<Vec<Step>, BudgetExceeded> {
        self.build_planner().plan_steps(&mut board, Goal::Placement(cell), Some(cell))
    }

    /// Returns only the steps required to eliminate `digit` from `cell`, or to place it there if it
    /// matches the solution.
    pub fn explain_elimination(
        &self,
        mut board: Board,
        cell: Cell,
        digit: Digit,
    ) -> Result<Vec<Step>, BudgetExceeded> {
        self.build_planner().plan_steps(&mut board, self.select_goal(cell, digit), Some(cell))
    }

    pub(super) fn build_planner(&self) -> StepPlanner<'_> {
        StepPlanner::new(&self.puzzle, &self.solution, self.rating.level)
    }

    pub(super) fn select_goal(&self, cell: Cell, digit: Digit) -> Goal {
        if self.solution[cell] == digit {
            Goal::Placement(cell)
        } else {
            Goal::Elimination(cell, digit)
        }
    }
}
