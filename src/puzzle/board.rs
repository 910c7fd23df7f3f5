//! The solving state: placed digits, and the candidates of the empty cells.

use super::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// A filled cell has its digit as its only candidate.
    candidates: Grid<DigitSet>,
    empty_cells: CellSet,
}

impl Board {
    pub fn empty(puzzle: &Puzzle) -> Self {
        Self { candidates: Grid::filled(puzzle.digits().all()), empty_cells: puzzle.cells() }
    }

    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.empty_cells
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.empty_cells.is_empty()
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell]
    }

    /// The digit placed in `cell`.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        if self.empty_cells.contains(cell) { None } else { self.candidates[cell].single_item() }
    }

    /// The first cell in the row or column of `cell` in which `digit` is placed.
    pub fn find_peer_with_digit(&self, puzzle: &Puzzle, cell: Cell, digit: Digit) -> Option<Cell> {
        (cell.peers() & puzzle.cells()).iter().find(|&peer| self.digit(peer) == Some(digit))
    }

    /// The digits of a full board.
    pub fn to_solution(&self, puzzle: &Puzzle) -> Solution {
        let mut solution = Solution::default();
        for cell in puzzle.cells() {
            solution[cell] = self.digit(cell).unwrap_or_default();
        }
        solution
    }

    /// The union of the candidates of `cells`.
    #[inline]
    pub fn collect_candidates(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.candidates[cell]).collect()
    }

    /// The empty `cells` whose candidates intersect `digits`.
    #[inline]
    pub fn find_candidate_cells(&self, cells: CellSet, digits: DigitSet) -> CellSet {
        (cells & self.empty_cells)
            .iter()
            .filter(|&cell| self.candidates[cell].intersects(digits))
            .collect()
    }

    /// Places `digit` in `cell` and eliminates it from the peers. Returns the changed cells.
    #[inline]
    pub fn place(&mut self, cell: Cell, digit: Digit) -> CellSet {
        self.candidates[cell] = DigitSet::from_item(digit);
        self.empty_cells = self.empty_cells.without(cell);
        let mut changed_cells = CellSet::from_item(cell);
        for peer in cell.peers() & self.empty_cells {
            changed_cells.0 |= u128::from(self.candidates[peer].contains(digit)) << peer.index();
            self.candidates[peer] = self.candidates[peer].without(digit);
        }
        changed_cells
    }

    #[inline]
    pub fn eliminate(&mut self, cell: Cell, digits: DigitSet) {
        self.candidates[cell] -= digits;
    }
}
