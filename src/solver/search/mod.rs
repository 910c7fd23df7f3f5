//! Backtracking search that counts the solutions of imported puzzles.

mod large_cage;
mod work_budget;

use arrayvec::ArrayVec;

use crate::puzzle::{
    Board, Cage, CageId, CageSet, Cell, CellSet, DigitSet, FillingTables, Grid, MAX_SIZE, Position,
    Puzzle, Solution,
};
use work_budget::VISIT_WORK;
pub use work_budget::WorkBudget;

/// The maximum number of guesses in one search.
pub const MAX_GUESSES: u32 = 300_000;

/// The maximum work for one call of [`solve_puzzle`]. A guess limit is insufficient, because the cost of a
/// guess varies by a factor of 1,000.
const MAX_SOLVE_WORK: usize = 600_000_000;

/// Why a puzzle does not have exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// `cage` is a cage whose clue is unsatisfiable on the empty board, if there is one.
    #[error("puzzle has no solution (unsatisfiable cage: {cage:?})")]
    NoSolution { cage: Option<Cage> },
    /// Holds two distinct solutions.
    #[error("puzzle has more than one solution")]
    MultipleSolutions(Box<[Solution; 2]>),
    #[error("search reached {MAX_GUESSES} guesses or {MAX_SOLVE_WORK} work units")]
    BudgetExceeded,
}

pub fn solve_puzzle(puzzle: &Puzzle) -> Result<Solution, SolveError> {
    let filling_tables = FillingTables::new(puzzle);
    let board = Board::empty(puzzle);
    let budget = WorkBudget::new(MAX_SOLVE_WORK);
    let SearchResult { solutions, is_over_budget, .. } =
        find_solutions(puzzle, &filling_tables, CageSet::EMPTY, 2, MAX_GUESSES, &budget);
    let is_unsatisfiable = |&cage_id: &CageId| {
        let initial_position = Position { puzzle, filling_tables: &filling_tables, board: &board };
        propagate_cage(initial_position, &mut { board }, cage_id, &budget).is_none()
    };
    match solutions[..] {
        [first, second] => Err(SolveError::MultipleSolutions(Box::new([first, second]))),
        _ if is_over_budget => Err(SolveError::BudgetExceeded),
        [solution] => Ok(solution),
        _ => Err(SolveError::NoSolution {
            cage: puzzle.cage_ids().find(is_unsatisfiable).map(|cage_id| *puzzle.cage(cage_id)),
        }),
    }
}

pub struct SearchResult {
    pub solutions: Vec<Solution>,
    /// Whether the search reached its guess limit or exhausted its `WorkBudget`.
    pub is_over_budget: bool,
    pub guess_count: u32,
}

/// Finds up to `max_solutions` solutions within `max_guesses`, without the clues of
/// `ignored_cages`.
pub fn find_solutions(
    puzzle: &Puzzle,
    filling_tables: &FillingTables,
    ignored_cages: CageSet,
    max_solutions: usize,
    max_guesses: u32,
    budget: &WorkBudget,
) -> SearchResult {
    let board = Board::empty(puzzle);
    let initial_position = Position { puzzle, filling_tables, board: &board };
    let mut search = Search {
        initial_position,
        ignored_cages,
        max_solutions,
        solutions: Vec::new(),
        remaining_guesses: max_guesses,
        budget,
        conflict_counts: Grid::filled(1),
    };
    if large_cage::is_grid_total_attainable(initial_position, ignored_cages) {
        search.search_subtree(board, puzzle.cells());
    }
    SearchResult {
        solutions: search.solutions,
        is_over_budget: search.remaining_guesses == 0 || budget.is_exhausted(),
        guess_count: max_guesses - search.remaining_guesses,
    }
}

/// Returns the cells in which two solutions differ.
pub fn find_differing_cells([first, second]: &[Solution; 2]) -> CellSet {
    CellSet::from_grid_size(MAX_SIZE).iter().filter(|&cell| first[cell] != second[cell]).collect()
}

/// Returns whether cage enumeration, naked singles and hidden singles are sufficient to solve
/// `position`.
pub fn is_solvable_by_enumeration(position: Position) -> bool {
    let mut board = *position.board;
    let budget = WorkBudget::new(0);
    propagate_constraints(
        position,
        CageSet::EMPTY,
        &mut board,
        position.board.empty_cells(),
        &budget,
    )
    .is_ok()
        && board.is_full()
}

struct Search<'a> {
    initial_position: Position<'a>,
    ignored_cages: CageSet,
    max_solutions: usize,
    solutions: Vec<Solution>,
    remaining_guesses: u32,
    budget: &'a WorkBudget,
    /// The number of conflicts that involved each cell. Branching on high counts first detects a
    /// conflict once, instead of again under every unrelated guess.
    conflict_counts: Grid<u32>,
}

impl Search<'_> {
    fn search_subtree(&mut self, mut board: Board, changed_cells: CellSet) {
        if let Err(conflicting_cells) = propagate_constraints(
            self.initial_position,
            self.ignored_cages,
            &mut board,
            changed_cells,
            self.budget,
        ) {
            for cell in conflicting_cells {
                self.conflict_counts[cell] += 1;
            }
            return;
        }
        let compute_priority =
            |&cell: &Cell| (self.conflict_counts[cell] << 8) / board.candidates(cell).len() as u32;
        let Some(cell) = board.empty_cells().iter().max_by_key(compute_priority) else {
            self.solutions.push(board.to_solution(self.initial_position.puzzle));
            return;
        };
        for digit in board.candidates(cell) {
            if self.solutions.len() < self.max_solutions
                && self.remaining_guesses > 0
                && !self.budget.is_exhausted()
            {
                self.remaining_guesses -= 1;
                let mut next_board = board;
                let changed_cells = next_board.place(cell, digit);
                self.search_subtree(next_board, changed_cells);
            }
        }
    }
}

/// Applies eliminations and placements to `board` up to a fixed point. `Err` holds the conflicting
/// cells. Charges `budget`, but runs to completion even if it is exhausted.
fn propagate_constraints(
    initial_position: Position,
    ignored_cages: CageSet,
    board: &mut Board,
    mut changed_cells: CellSet,
    budget: &WorkBudget,
) -> Result<(), CellSet> {
    let puzzle = initial_position.puzzle;
    while !changed_cells.is_empty() {
        let mut round_cells = std::mem::take(&mut changed_cells);
        for cage_id in puzzle
            .iter_intersecting_cages(round_cells)
            .filter(|&cage_id| !ignored_cages.contains(cage_id))
        {
            round_cells |= propagate_cage(initial_position, board, cage_id, budget)
                .ok_or(puzzle.cage(cage_id).cells)?;
        }
        for line in round_cells.lines() {
            budget.consume(VISIT_WORK);
            let (mut seen_once, mut seen_twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in line.iter_cells(puzzle.size()) {
                seen_twice |= seen_once & board.candidates(cell);
                seen_once |= board.candidates(cell);
            }
            if seen_once != puzzle.digits().all() {
                return Err(line.cells() & board.empty_cells());
            }
            for cell in line.cells() & board.empty_cells() {
                let candidates = board.candidates(cell);
                if candidates.is_empty() {
                    return Err(CellSet::from_item(cell));
                }
                if let Some(digit) = candidates.single_item().or((candidates - seen_twice).first())
                {
                    changed_cells |= board.place(cell, digit);
                }
            }
        }
    }
    Ok(())
}

/// Eliminates the candidates of cage `cage_id` that occur in no filling. Returns the changed cells,
/// or `None` if the cage is unsatisfiable.
fn propagate_cage(
    initial_position: Position,
    board: &mut Board,
    cage_id: CageId,
    budget: &WorkBudget,
) -> Option<CellSet> {
    let position = initial_position.with_board(board);
    budget.consume(VISIT_WORK);
    if position.empty_cells(cage_id).is_empty() {
        let cage = initial_position.puzzle.cage(cage_id);
        let values: ArrayVec<_, { MAX_SIZE * MAX_SIZE }> =
            position.placed_values(cage.cells).collect();
        return cage.clue.is_satisfied_by(&values).then_some(CellSet::EMPTY);
    }
    let Some(fillings) = large_cage::enumerate_fillings(position, cage_id, budget) else {
        return large_cage::is_target_attainable(position, cage_id, budget)
            .then_some(CellSet::EMPTY);
    };
    budget.consume(fillings.filling_count());
    let support = fillings.compute_support(fillings.candidates());
    let mut changed_cells = CellSet::EMPTY;
    for (lane, cell) in fillings.empty_cells() {
        let unsupported_digits = board.candidates(cell) - support.get(lane);
        if !unsupported_digits.is_empty() {
            board.eliminate(cell, unsupported_digits);
            changed_cells = changed_cells.with(cell);
        }
    }
    (!support.is_empty()).then_some(changed_cells)
}
