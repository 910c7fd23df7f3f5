//! A deterministic limit on the work spent on what-ifs in one explanation.

use std::cell::Cell;

use crate::puzzle::{Level, Position};

/// The maximum work for one explanation, in the units of [`RoundBudget::charge_round`].
const MAX_WHAT_IF_WORK: u64 = 3_600_000_000;
/// The work of one `Level::Starter` round, excluding the fillings that it tests.
const BASE_ROUND_WORK: u64 = 1_000;
/// The filling count charged for a cage that has too many fillings to enumerate.
const LARGE_CAGE_FILLINGS: usize = 6_000;

/// The what-ifs of an explanation exceed their work limit, or no further step exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no explanation found within {MAX_WHAT_IF_WORK} work units")]
pub struct BudgetExceeded;

/// Counts work up to [`MAX_WHAT_IF_WORK`].
#[derive(Default)]
pub struct RoundBudget {
    spent_work: Cell<u64>,
    round_work: Cell<u64>,
}

impl RoundBudget {
    /// Sets the work of a round from the size of the filling tables that it scans in `position`.
    pub fn calibrate_round_work(&self, position: Position) {
        let open_cages = position.puzzle.iter_intersecting_cages(position.board.empty_cells());
        let filling_counts = open_cages.map(|id| {
            position.find_fillings(id).map_or(LARGE_CAGE_FILLINGS, |table| table.filling_count())
        });
        self.round_work.set(filling_counts.sum::<usize>() as u64 / 4);
    }

    /// Charges one propagation round that scans every technique family up to `level`.
    pub fn charge_round(&self, level: Level) {
        let weight = match level {
            Level::Starter => 1,
            Level::Easy => 2,
            Level::Medium => 6,
            Level::Hard => 24,
            Level::Expert => 60,
        };
        self.spent_work.update(|work| work + weight * (BASE_ROUND_WORK + self.round_work.get()));
    }

    pub fn check_limit(&self) -> Result<(), BudgetExceeded> {
        if self.spent_work.get() > MAX_WHAT_IF_WORK { Err(BudgetExceeded) } else { Ok(()) }
    }

    /// Returns the share of the limit that has been spent, in percent.
    pub fn compute_spent_percent(&self) -> usize {
        (100 * self.spent_work.get() / MAX_WHAT_IF_WORK) as usize
    }
}
