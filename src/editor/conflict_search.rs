//! Finds a minimum conflict: a smallest set of cages whose clues cannot all be satisfied.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::puzzle::{Cage, CageId, CageSet, FillingTables, Puzzle, Solution};
use crate::solver::search;
use crate::solver::search::{SearchResult, WorkBudget};

/// The guess limit of a single search.
pub(super) const MAX_GUESSES_PER_SEARCH: u32 = 3_000;
/// The guess limit of all searches in [`ConflictSearch::find_minimum_conflict`].
const MAX_TOTAL_GUESSES: u32 = 40_000;
/// The node limit of all [`find_hitting_set`] calls for one conflict.
const MAX_HITTING_SET_NODES: usize = 200_000;

pub(super) struct ConflictSearch<'a> {
    pub puzzle: &'a Puzzle,
    pub filling_tables: &'a FillingTables,
    pub budget: &'a WorkBudget,
}

impl ConflictSearch<'_> {
    /// Removes each of `cages` in order if the remaining cages still conflict.
    pub fn shrink_conflict(&self, cages: impl Iterator<Item = CageId> + Clone) -> CageSet {
        cages.clone().fold(cages.collect(), |conflict: CageSet, id| {
            let SearchResult { solutions, is_over_budget, .. } =
                self.solve_subset(conflict.without(id));
            if solutions.is_empty() && !is_over_budget { conflict.without(id) } else { conflict }
        })
    }

    /// A conflict that prefers the cages nearest to `suspect_cage`, which is usually small.
    pub fn find_conflict_near(&self, suspect_cage: Cage) -> CageSet {
        let line_cells = suspect_cage.cells.lines().cells();
        let compute_proximity = |&id: &CageId| {
            let cage = self.puzzle.cage(id);
            (
                cage.cells.intersects(line_cells),
                Reverse(cage.first_cell().distance_to(suspect_cage.first_cell())),
            )
        };
        self.shrink_conflict(self.puzzle.cage_ids().sorted_by_key(compute_proximity))
    }

    /// A minimum conflict, or the smallest one found if the budget is exhausted.
    ///
    /// A correction set is a set of cages whose removal makes the puzzle satisfiable, so every
    /// conflict intersects every correction set. A minimum hitting set of `correction_sets` is
    /// either a conflict or yields a new correction set.
    pub fn find_minimum_conflict(
        &self,
        mut best_conflict: CageSet,
        mut correction_sets: Vec<CageSet>,
    ) -> CageSet {
        let mut max_size = 1;
        let mut guess_count = 0;
        let mut remaining_nodes = MAX_HITTING_SET_NODES;
        while guess_count < MAX_TOTAL_GUESSES
            && remaining_nodes > 0
            && max_size < best_conflict.len()
        {
            let Some(hitting_set) =
                find_hitting_set(&correction_sets, CageSet::EMPTY, max_size, &mut remaining_nodes)
            else {
                max_size += 1;
                continue;
            };
            let SearchResult { solutions, is_over_budget, guess_count: guesses } =
                self.solve_subset(hitting_set);
            guess_count += guesses;
            match solutions.first() {
                Some(solution) => {
                    correction_sets.push(self.find_correction_set(solution, &mut guess_count))
                }
                None if is_over_budget => break,
                None => best_conflict = self.shrink_conflict(hitting_set.iter()),
            }
        }

        best_conflict
    }

    fn collect_cage_ids(&self) -> CageSet {
        self.puzzle.cage_ids().collect()
    }

    fn solve_subset(&self, cages: CageSet) -> SearchResult {
        search::find_solutions(
            self.puzzle,
            self.filling_tables,
            self.collect_cage_ids() - cages,
            1,
            MAX_GUESSES_PER_SEARCH,
            self.budget,
        )
    }

    /// Greedily extends the set of cages that `solution` satisfies, and returns its complement.
    fn find_correction_set(&self, solution: &Solution, guess_count: &mut u32) -> CageSet {
        let find_satisfied_cages = |solution: &Solution| -> CageSet {
            let is_satisfied =
                |&id: &CageId| self.puzzle.cage(id).is_satisfied_in(solution, self.puzzle.digits());
            self.puzzle.cage_ids().filter(is_satisfied).collect()
        };
        let mut satisfied_cages = find_satisfied_cages(solution);
        for id in self.puzzle.cage_ids() {
            if !satisfied_cages.contains(id) {
                let result = self.solve_subset(satisfied_cages.with(id));
                *guess_count += 1 + result.guess_count;
                satisfied_cages =
                    result.solutions.first().map_or(satisfied_cages, find_satisfied_cages);
            }
        }
        self.collect_cage_ids() - satisfied_cages
    }
}

/// Extends `selected_cages` by at most `max_additions` cages so that it intersects all
/// `correction_sets`.
fn find_hitting_set(
    correction_sets: &[CageSet],
    selected_cages: CageSet,
    max_additions: usize,
    remaining_node_count: &mut usize,
) -> Option<CageSet> {
    let disjoint_sets = correction_sets
        .iter()
        .filter(|&&correction_set| !correction_set.intersects(selected_cages));
    let Some(smallest_set) = disjoint_sets.min_by_key(|correction_set| correction_set.len()) else {
        return Some(selected_cages);
    };
    if max_additions == 0 || *remaining_node_count == 0 {
        return None;
    }
    *remaining_node_count -= 1;
    smallest_set.iter().find_map(|id| {
        find_hitting_set(
            correction_sets,
            selected_cages.with(id),
            max_additions - 1,
            remaining_node_count,
        )
    })
}
