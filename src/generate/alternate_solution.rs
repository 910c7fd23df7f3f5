//! Latin squares that differ from the solution in a few cells. If one satisfies every clue, the
//! puzzle is ambiguous, which is much faster to test than to find by solving.

use arrayvec::ArrayVec;

use crate::puzzle::{Cage, Cell, CellSet, Digits, MAX_SIZE, Solution};

/// Longer cycles are not tested, because they almost always violate a clue.
const MAX_CYCLE_LENGTH: usize = 3;

#[derive(Clone)]
pub struct AlternateSolution {
    grid: Solution,
    /// The cells in which `grid` differs from the solution.
    pub differing_cells: CellSet,
}

impl AlternateSolution {
    pub fn satisfies_clue(&self, cage: Cage, digits: &Digits) -> bool {
        !cage.cells.intersects(self.differing_cells) || cage.is_satisfied_in(&self.grid, digits)
    }

    /// The Latin squares that result from swapping a short cycle of digits between two rows or two
    /// columns of `solution`.
    pub fn find_cycle_swaps(solution: &Solution, grid_size: usize) -> Vec<Self> {
        let mut alternates = Vec::with_capacity(32);
        // A cycle of length 2 is found by both rows and columns, so the column pass skips it.
        for (is_by_rows, min_length) in [(true, 2), (false, 3)] {
            let get_cell = |line, index| {
                if is_by_rows { Cell::new(line, index) } else { Cell::new(index, line) }
            };
            for line in 1..grid_size {
                let mut index_by_digit = [0; MAX_SIZE];
                for index in 0..grid_size {
                    index_by_digit[solution[get_cell(line, index)].index()] = index;
                }
                for (other_line, first_index) in itertools::iproduct!(0..line, 0..grid_size) {
                    let find_next_index = |&index: &usize| {
                        let next_index =
                            index_by_digit[solution[get_cell(other_line, index)].index()];
                        (next_index != first_index).then_some(next_index)
                    };
                    let cycle: ArrayVec<_, { MAX_CYCLE_LENGTH + 1 }> =
                        std::iter::successors(Some(first_index), find_next_index)
                            .take(MAX_CYCLE_LENGTH + 1)
                            .take_while(|&index| index >= first_index)
                            .collect();
                    if (min_length..=MAX_CYCLE_LENGTH).contains(&cycle.len())
                        && cycle.last().and_then(find_next_index).is_none()
                    {
                        let mut alternate =
                            Self { grid: *solution, differing_cells: CellSet::EMPTY };
                        for (cell, swapped_cell) in cycle
                            .into_iter()
                            .map(|index| (get_cell(line, index), get_cell(other_line, index)))
                        {
                            alternate.grid[cell] = solution[swapped_cell];
                            alternate.grid[swapped_cell] = solution[cell];
                            alternate.differing_cells =
                                alternate.differing_cells.with(cell).with(swapped_cell);
                        }
                        alternates.push(alternate);
                    }
                }
            }
        }
        alternates
    }
}
