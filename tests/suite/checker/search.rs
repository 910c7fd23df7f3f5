//! Backtracking search over a subset of a grid's cells and cages.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::model::{Cage, Candidates, Model, iter_bits};

pub struct Search<'a> {
    model: &'a Model,
    /// The cells to which the row and column constraints apply. All other cells are ignored.
    cell_indexes: Vec<usize>,
    cages: Vec<(&'a Cage, Vec<Vec<u16>>)>,
    /// The intersection of each row and column with `cell_indexes`.
    lines: Vec<Vec<usize>>,
    /// Unions of complete parallel lines. Their totals are redundant constraints that prune the search.
    bands: Vec<Vec<usize>>,
    /// The number of failed guesses per cell. Branching on a high count first avoids enumerating
    /// cells that are irrelevant to the contradiction.
    failure_counts: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(
        model: &'a Model,
        candidates: &[u16],
        cages: Vec<&'a Cage>,
        mut bands: Vec<Vec<usize>>,
        extra_cells: impl IntoIterator<Item = usize>,
    ) -> Self {
        bands.retain(|band| !band.is_empty());
        let caged_cells = cages.iter().flat_map(|cage| cage.cell_indexes.clone());
        let cells = caged_cells.chain(extra_cells).chain(bands.concat()).unique().collect_vec();
        let size = model.size;
        let select_cells = |predicate: &dyn Fn(&usize) -> bool| {
            cells.iter().copied().filter(predicate).collect_vec()
        };
        let lines = (0..size)
            .flat_map(|line| {
                [
                    select_cells(&|cell| cell / size == line),
                    select_cells(&|cell| cell % size == line),
                ]
            })
            .filter(|line| line.len() > 1)
            .collect();
        let cages =
            cages.into_iter().map(|cage| (cage, model.list_fillings(cage, candidates))).collect();
        Self {
            model,
            cell_indexes: cells,
            cages,
            lines,
            bands,
            failure_counts: vec![0; size * size],
        }
    }

    /// Returns up to `max_assignment_count` assignments of `cell_indexes` that satisfy the
    /// constraints.
    pub fn find_assignments(
        &mut self,
        mut candidates: Candidates,
        max_assignment_count: usize,
    ) -> Vec<Candidates> {
        let mut assignments = Vec::new();
        while assignments.len() < max_assignment_count
            && self.propagate_constraints(&mut candidates)
        {
            let unsolved_cells =
                self.cell_indexes.iter().copied().filter(|&cell| candidates[cell].count_ones() > 1);
            let compute_branch_cost = |&cell: &usize| {
                1000 * candidates[cell].count_ones() as usize / (1 + self.failure_counts[cell])
            };
            let Some(cell) = unsolved_cells.min_by_key(compute_branch_cost) else {
                assignments.push(candidates);
                break;
            };
            let mut guess = candidates.clone();
            guess[cell] = 1 << candidates[cell].trailing_zeros();
            candidates[cell] -= guess[cell];
            if self.propagate_constraints(&mut guess) {
                assignments
                    .extend(self.find_assignments(guess, max_assignment_count - assignments.len()));
            } else {
                self.failure_counts[cell] += 1;
            }
        }
        assignments
    }

    /// Eliminates from `candidates` until a fixed point. Returns `false` on a contradiction.
    fn propagate_constraints(&self, candidates: &mut Candidates) -> bool {
        loop {
            let previous_candidates = candidates.clone();
            for (cage, fillings) in &self.cages {
                let mut supported_masks = vec![0; cage.cell_indexes.len()];
                for filling in
                    fillings.iter().filter(|filling| is_filling_allowed(cage, filling, candidates))
                {
                    for (mask, bit) in supported_masks.iter_mut().zip(filling) {
                        *mask |= bit;
                    }
                }
                for (&cell, mask) in cage.cell_indexes.iter().zip(supported_masks) {
                    candidates[cell] = mask;
                }
            }
            if !self.lines.iter().all(|line| self.propagate_line(line, candidates))
                || self.cell_indexes.iter().any(|&cell| candidates[cell] == 0)
            {
                return false;
            }
            if *candidates == previous_candidates {
                return self.bands.iter().all(|band| self.is_band_feasible(band, candidates));
            }
        }
    }

    fn propagate_line(&self, line: &[usize], candidates: &mut Candidates) -> bool {
        for &cell in line {
            let cell_mask = candidates[cell];
            if cell_mask.count_ones() == 1 {
                for &other in line.iter().filter(|&&other| other != cell) {
                    candidates[other] &= !cell_mask;
                }
            }
        }
        if line.len() < self.model.size {
            return true;
        }
        // With no repeats, a complete line must contain every digit.
        for bit in iter_bits(self.model.get_full_mask()) {
            match line.iter().filter(|&&cell| candidates[cell] & bit != 0).at_most_one() {
                Ok(None) => return false,
                Ok(Some(&only)) => candidates[only] = bit,
                Err(_) => {}
            }
        }
        true
    }

    fn is_band_feasible(&self, band: &[usize], candidates: &[u16]) -> bool {
        let is_digit_count_reachable =
            |digit| self.is_total_reachable(band, candidates, |bit| i64::from(bit == digit));
        self.is_total_reachable(band, candidates, |bit| self.model.decode_digit(bit))
            && (band.len() == self.model.size
                || iter_bits(self.model.get_full_mask()).all(is_digit_count_reachable))
    }

    /// Whether the sum of `weight` over `band` can equal its sum over that many complete lines.
    /// Each cage and each uncaged cell is treated as independent.
    fn is_total_reachable(
        &self,
        band: &[usize],
        candidates: &[u16],
        weight: impl Fn(u16) -> i64,
    ) -> bool {
        let cage_totals = self.cages.iter().map(|(cage, fillings)| {
            let allowed_fillings =
                fillings.iter().filter(|filling| is_filling_allowed(cage, filling, candidates));
            let sum_inside_band = |filling: &Vec<u16>| {
                let cells = cage.cell_indexes.iter().zip(filling);
                cells.filter(|(cell, _)| band.contains(cell)).map(|(_, &bit)| weight(bit)).sum()
            };
            allowed_fillings.map(sum_inside_band).collect::<BTreeSet<i64>>()
        });
        let is_uncaged =
            |cell: &&usize| self.cages.iter().all(|(cage, _)| !cage.cell_indexes.contains(cell));
        let cell_totals = band
            .iter()
            .filter(is_uncaged)
            .map(|&cell| iter_bits(candidates[cell]).map(&weight).collect());
        let totals =
            cage_totals.chain(cell_totals).fold(BTreeSet::from([0]), |totals, part_totals| {
                totals
                    .iter()
                    .cartesian_product(&part_totals)
                    .map(|(total, addend)| total + addend)
                    .collect()
            });
        let line_total: i64 = iter_bits(self.model.get_full_mask()).map(&weight).sum();
        totals.contains(&(line_total * (band.len() / self.model.size) as i64))
    }
}

fn is_filling_allowed(cage: &Cage, filling: &[u16], candidates: &[u16]) -> bool {
    cage.cell_indexes.iter().zip(filling).all(|(&cell, bit)| candidates[cell] & bit != 0)
}

/// Returns up to two solutions, each in row-major order.
pub fn find_solutions(model: &Model) -> Vec<Vec<i64>> {
    let grid = model.create_initial_candidates();
    let assignments = Search::new(model, &grid, model.cages.iter().collect(), vec![], [])
        .find_assignments(grid, 2);
    assignments
        .iter()
        .map(|grid| grid.iter().map(|&bit| model.decode_digit(bit)).collect())
        .collect()
}
