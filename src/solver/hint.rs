//! Hints: the minimal steps to the next placement, or to the refutation of a wrong entry.

use itertools::Itertools;

use super::mistake::{Mistake, MistakeKind};
use super::propagator::{Propagator, SolveStatus};
use super::step::Step;
use super::step_planner::Goal;
use super::unique_puzzle::UniquePuzzle;
use super::what_if::BudgetExceeded;
use crate::puzzle::{
    Board, Cell, CellSet, Digit, FillingTables, Level, PlayerMarks, Technique, TechniqueSet,
};

/// The maximum number of steps in a brief explanation of why a digit is wrong or correct.
pub const MAX_BRIEF_STEPS: usize = 3;
/// The maximum number of steps that decide a guess with basic techniques that are not yet known.
const MAX_DIRECT_GUESS_STEPS: usize = 2;
/// The maximum number of steps that decide a guess with known techniques. Without a limit, any
/// guess could be decided by solving the whole puzzle.
const MAX_GUESS_STEPS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The player's correct entries.
    pub board: Board,
    /// The steps to the next placement, or those that refute `mistake`. Empty if `board`
    /// refutes it directly, or if the refutation needs more than [`MAX_BRIEF_STEPS`].
    pub steps: Vec<Step>,
    pub mistake: Option<Mistake>,
    /// For each step, whether the player's notes show its conclusion already.
    pub is_step_noted: Vec<bool>,
}

impl Hint {
    /// Returns the suspect cells of `mistake`, or else the cells that the last step places.
    pub fn collect_goal_cells(&self) -> CellSet {
        if let Some(mistake) = self.mistake {
            return mistake.collect_suspect_cells();
        }
        let placements = self.steps.last().into_iter().flat_map(|step| &step.placements);
        placements.map(|&(cell, _)| cell).collect()
    }

    /// Whether `board` and `steps` show that the digit of `mistake` is wrong.
    pub fn is_mistake_refuted(&self) -> bool {
        self.mistake.is_some_and(|mistake| {
            !self.steps.is_empty() || is_directly_refuted(&mistake, &self.board)
        })
    }
}

/// Whether `mistake` violates a rule together with the digits of `board` alone.
fn is_directly_refuted(mistake: &Mistake, board: &Board) -> bool {
    let is_only_wrong_entry = matches!(mistake.kind, Some(MistakeKind::MissedTarget(_)))
        && (mistake.collect_suspect_cells() & board.empty_cells()).len() == 1;
    is_only_wrong_entry || !board.candidates(mistake.cell).contains(mistake.digit)
}

impl UniquePuzzle {
    /// Returns a hint for `requested_cell`, or else for the easiest placement, preferring one close
    /// to `nearby_cell`. Mistakes take priority. Returns `None` for a solved grid.
    pub fn compute_hint(
        &self,
        marks: &PlayerMarks,
        requested_cell: Option<Cell>,
        nearby_cell: Option<Cell>,
    ) -> Result<Option<Hint>, BudgetExceeded> {
        let board = self.build_board(marks);
        let mut unexplained_hint = None;
        for mistake in self.select_mistakes(marks, requested_cell, nearby_cell) {
            // A step would disclose the correct digit where the violated rule is sufficient.
            let steps = if is_directly_refuted(&mistake, &board) {
                Some(Vec::new())
            } else {
                self.explain_briefly(&board, mistake.cell, mistake.digit)
            };
            let is_explained = steps.is_some();
            let steps = steps.unwrap_or_default();
            let hint = Hint {
                board,
                is_step_noted: vec![false; steps.len()],
                steps,
                mistake: Some(mistake),
            };
            if is_explained {
                return Ok(Some(hint));
            }
            unexplained_hint.get_or_insert(hint);
        }
        if unexplained_hint.is_some() || board.is_full() {
            return Ok(unexplained_hint);
        }
        let steps = match requested_cell.filter(|&cell| board.empty_cells().contains(cell)) {
            Some(cell) => self.explain_placement(board, cell)?,
            None => self.explain_next_placement(board, nearby_cell)?,
        };
        let is_noted = steps.iter().map(|step| self.is_step_noted(marks, step)).collect();
        Ok(Some(Hint { board, steps, mistake: None, is_step_noted: is_noted }))
    }

    /// Returns whether the notes already reflect the eliminations of `step`. Notes count only if
    /// they contain the solution's digit, and they only shorten the text.
    fn is_step_noted(&self, marks: &PlayerMarks, step: &Step) -> bool {
        step.placements.is_empty()
            && step.eliminations.iter().all(|&(cell, digits)| {
                marks.notes[cell].contains(self.solution()[cell])
                    && !marks.notes[cell].intersects(digits)
            })
    }

    /// Returns at most [`MAX_BRIEF_STEPS`] steps that place `digit` in `cell` or eliminate it,
    /// using the puzzle's known techniques. The list is empty if `board` already implies the
    /// result.
    pub fn explain_briefly(&self, board: &Board, cell: Cell, digit: Digit) -> Option<Vec<Step>> {
        if !board.empty_cells().contains(cell) || !board.candidates(cell).contains(digit) {
            return Some(Vec::new());
        }
        let known_techniques = self.get_known_techniques();
        let planner = self.build_planner();
        let mut technique_sets =
            Level::ALL.iter().map(|level| level.techniques() & known_techniques).dedup();
        technique_sets.find_map(|known_techniques| {
            planner.plan_brief_steps(
                board,
                self.select_goal(cell, digit),
                known_techniques,
                MAX_BRIEF_STEPS,
            )
        })
    }

    fn get_known_techniques(&self) -> TechniqueSet {
        self.puzzle().techniques.unwrap_or(self.rating().level.max(Level::Easy).techniques())
    }

    /// Returns the steps that prove or refute the guess that `cell` is `digit`, or `None` if too
    /// many are required. The list is empty if `board` already implies the result, or if the guess
    /// completes a cage and misses its target.
    pub fn explain_guess(&self, board: &Board, cell: Cell, digit: Digit) -> Option<Vec<Step>> {
        if self.find_missed_target_values(board, cell, digit).is_some() {
            return Some(Vec::new());
        }
        let (planner, goal) = (self.build_planner(), self.select_goal(cell, digit));
        let known_techniques = self.get_known_techniques();
        // A student can see a direct consequence of one cage or line before its technique is taught.
        let basic_techniques = known_techniques | Level::Easy.techniques();
        self.explain_briefly(board, cell, digit)
            .or_else(|| {
                planner.plan_brief_steps(board, goal, basic_techniques, MAX_DIRECT_GUESS_STEPS)
            })
            .or_else(|| planner.plan_brief_steps(board, goal, known_techniques, MAX_GUESS_STEPS))
    }

    /// Returns the hardest technique required to place the digit of `cell`, at the lowest
    /// sufficient level. Returns `None` if another placement is required first, because the entry
    /// then demonstrates no single technique.
    pub fn find_required_technique(&self, board: &Board, cell: Cell) -> Option<Technique> {
        /// A longer sequence does not count as a single deduction.
        const MAX_DEDUCTION_STEPS: usize = 6;
        let filling_tables = FillingTables::new(self.puzzle());
        let is_sufficient = |level: &&Level| {
            let mut propagator = Propagator::new(self.puzzle(), *board, level.techniques());
            propagator.run(self.puzzle(), &filling_tables) == SolveStatus::Solved
                || !propagator.board().empty_cells().contains(cell)
        };
        let level = Level::ALL.iter().find(is_sufficient)?;
        // A focus puzzle uses its listed techniques, even where an easier one would suffice.
        let known_techniques = self.puzzle().techniques.unwrap_or(level.techniques());
        let steps = self.build_planner().plan_brief_steps(
            board,
            Goal::Placement(cell),
            known_techniques,
            MAX_DEDUCTION_STEPS,
        )?;
        let (_, earlier_steps) = steps.split_last()?;
        if earlier_steps.iter().any(|step| !step.placements.is_empty()) {
            return None;
        }
        steps.iter().map(|step| step.technique).max()
    }
}
