//! The puzzles and solutions that a batch, or all the batches of a pack, have produced so far.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::puzzle::Solution;

/// The largest number of consecutive solutions that [`Uniqueness::Recent`] keeps distinct.
const MAX_RECENT_COUNT: usize = 64;

/// Which earlier solutions a new puzzle must not repeat, in descending order of strictness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Uniqueness {
    All,
    Recent,
    None,
}

#[derive(Default)]
pub struct History {
    symmetry_hashes: FxHashSet<u64>,
    logs_by_grid_size: FxHashMap<usize, SolutionLog>,
}

#[derive(Default)]
struct SolutionLog {
    /// For each solution, the value of `puzzle_count` after its latest use.
    last_use_by_solution: FxHashMap<Solution, usize>,
    puzzle_count: usize,
}

/// The number of Latin squares of `grid_size`, or `None` above 5, where no batch can exhaust them.
pub(super) fn count_latin_squares(grid_size: usize) -> Option<usize> {
    match grid_size {
        3 => Some(12),
        4 => Some(576),
        5 => Some(161_280),
        _ => None,
    }
}

impl History {
    pub(super) fn is_excluded(
        &self,
        grid_size: usize,
        solution: &Solution,
        uniqueness: Uniqueness,
    ) -> bool {
        let Some(log) = self.logs_by_grid_size.get(&grid_size) else { return false };
        let Some(&last_use) = log.last_use_by_solution.get(solution) else { return false };
        match uniqueness {
            Uniqueness::All => true,
            Uniqueness::Recent => {
                let half_square_count = count_latin_squares(grid_size).unwrap_or(usize::MAX) / 2;
                log.puzzle_count - last_use < half_square_count.min(MAX_RECENT_COUNT)
            }
            Uniqueness::None => false,
        }
    }

    pub(super) fn has_all_solutions(&self, grid_size: usize) -> bool {
        let log = self.logs_by_grid_size.get(&grid_size);
        log.is_some_and(|log| {
            Some(log.last_use_by_solution.len()) == count_latin_squares(grid_size)
        })
    }

    /// Records a puzzle. Returns `false`, and records nothing, if `symmetry_hash` is not new.
    pub(super) fn insert(
        &mut self,
        grid_size: usize,
        solution: Solution,
        symmetry_hash: u64,
    ) -> bool {
        if !self.symmetry_hashes.insert(symmetry_hash) {
            return false;
        }
        let log = self.logs_by_grid_size.entry(grid_size).or_default();
        log.puzzle_count += 1;
        log.last_use_by_solution.insert(solution, log.puzzle_count);
        true
    }
}
