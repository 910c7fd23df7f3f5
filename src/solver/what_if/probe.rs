//! Propagates an assumption without recording a trace, to estimate what a what-if costs and gains.

use super::budget::{BudgetExceeded, RoundBudget};
use crate::puzzle::{Board, Cell, Digit, DigitSet, Level, MAX_SIZE, Position, Technique};
use crate::solver::finding::{Effect, Finding, FindingSource};
use crate::solver::propagator::{Propagator, SolveStatus};

/// `100 * log2(n)` for `n` candidates. Integers give the same choices on every platform.
const CANDIDATE_ENTROPY: [usize; MAX_SIZE + 1] = [0, 0, 100, 158, 200, 232, 258, 281, 300, 317];

/// A digit that a cell may still hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub fn is_open(self, board: &Board) -> bool {
        board.empty_cells().contains(self.cell) && board.candidates(self.cell).contains(self.digit)
    }

    pub fn build_assumption(self) -> Finding {
        self.build_finding(DigitSet::EMPTY, Effect::Place(self.digit))
    }

    pub fn build_elimination(self) -> Finding {
        self.build_finding(DigitSet::from_item(self.digit), Effect::Eliminate)
    }

    fn build_finding(self, eliminated_digits: DigitSet, effect: Effect) -> Finding {
        let source = FindingSource::WhatIf(self.cell, self.digit);
        Finding { technique: Technique::WhatIf, source, cell: self.cell, eliminated_digits, effect }
    }
}

/// The consequences of one finding, which can be extended level by level.
pub struct Probe {
    propagator: Propagator,
    /// The highest level that has been propagated.
    level: Option<Level>,
    pub round_count: usize,
    pub is_contradiction: bool,
}

impl Probe {
    pub fn new(base_propagator: &Propagator, finding: Finding) -> Self {
        let mut propagator = base_propagator.clone();
        propagator.apply_findings(&[finding]);
        Self { propagator, level: None, round_count: 0, is_contradiction: false }
    }

    /// Continues to a fixed point or a contradiction with the techniques of `level`.
    pub fn propagate_level(
        &mut self,
        position: Position,
        level: Level,
        budget: &RoundBudget,
    ) -> Result<(), BudgetExceeded> {
        if self.is_contradiction || self.level >= Some(level) {
            return Ok(());
        }
        self.level = Some(level);
        self.propagator.set_known_techniques(level.techniques());
        let status = self.propagator.run_with_observer(
            position.puzzle,
            position.filling_tables,
            |_, level, _| {
                self.round_count += 1;
                budget.charge_round(level);
            },
        );
        self.is_contradiction = status == SolveStatus::Contradiction;
        if !self.is_contradiction {
            budget.charge_round(level);
        }
        budget.check_limit()
    }

    /// Returns the entropy removed from `base_board`, at least 1. A contradiction removes all.
    pub fn compute_gain(&self, base_board: &Board) -> usize {
        let remaining_entropy =
            if self.is_contradiction { 0 } else { compute_entropy(self.propagator.board()) };
        compute_entropy(base_board).saturating_sub(remaining_entropy).max(1)
    }
}

/// Returns `100 * log2` of the number of ways to choose one candidate for every empty cell.
fn compute_entropy(board: &Board) -> usize {
    board.empty_cells().iter().map(|cell| CANDIDATE_ENTROPY[board.candidates(cell).len()]).sum()
}
