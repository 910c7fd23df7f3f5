//! A puzzle and a board, with access to the remaining fillings of each cage.

use std::rc::Rc;

use arrayvec::ArrayVec;

use super::fillings::{FillingTable, MAX_ENUMERATED_CELLS, compute_support};
use super::{
    Board, CageId, Cell, CellSet, Clue, Combination, Digit, DigitSet, Expression, Lanes, MAX_SIZE,
    Number, Puzzle,
};

/// A cage with at most this many cells has one precomputed table. A larger cage is enumerated on
/// demand for its empty cells only, which keeps its table small.
pub const MAX_PRECOMPUTED_CELLS: usize = 4;

type CellBuffer = ArrayVec<Cell, MAX_ENUMERATED_CELLS>;

/// The precomputed filling tables of a puzzle's small cages, indexed by [`CageId`].
#[derive(Clone)]
pub struct FillingTables(Vec<Option<(Rc<FillingTable>, CellBuffer)>>);

impl FillingTables {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(puzzle.cage_ids().map(|id| Self::load_table(puzzle, id)).collect())
    }

    /// Reloads the table of cage `id` after it was replaced or appended in `puzzle`.
    pub fn update_cage(&mut self, puzzle: &Puzzle, id: CageId) {
        self.0.resize(puzzle.cages().len(), None);
        self.0[id.index()] = Self::load_table(puzzle, id);
    }

    fn load_table(puzzle: &Puzzle, id: CageId) -> Option<(Rc<FillingTable>, CellBuffer)> {
        let cage = puzzle.cage(id);
        let cells: CellBuffer = cage.cells.iter().take(MAX_PRECOMPUTED_CELLS + 1).collect();
        if cells.len() > MAX_PRECOMPUTED_CELLS {
            return None;
        }
        Some((FillingTable::get_or_build(puzzle.digits(), cage.clue, &cells, &[])?, cells))
    }
}

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub puzzle: &'a Puzzle,
    pub filling_tables: &'a FillingTables,
    pub board: &'a Board,
}

impl<'a> Position<'a> {
    pub fn with_board<'b>(self, board: &'b Board) -> Position<'b>
    where
        'a: 'b,
    {
        Position { board, ..self }
    }

    #[inline]
    pub fn empty_cells(self, id: CageId) -> CellSet {
        self.puzzle.cage(id).cells & self.board.empty_cells()
    }

    /// The values of the digits placed in `cells`.
    pub fn placed_values(self, cells: CellSet) -> impl Iterator<Item = Number> + Clone {
        let digits = cells.iter().filter_map(move |cell| self.board.digit(cell));
        digits.map(move |digit| self.puzzle.digits().value(digit))
    }

    /// The fillings of cage `id`, or `None` if there are too many to enumerate.
    #[inline]
    pub fn find_fillings(self, id: CageId) -> Option<CageFillings> {
        match &self.filling_tables.0[id.index()] {
            Some((table, cells)) => {
                Some(CageFillings::new(table.clone(), cells.clone(), self.board))
            }
            None => self.find_remaining_fillings(id),
        }
    }

    /// One expression for each combination of the empty cage `id`, or `None` if it has more than
    /// `max_count` combinations.
    pub fn list_expressions(self, id: CageId, max_count: usize) -> Option<Vec<Expression>> {
        let fillings =
            self.find_fillings(id).filter(|fillings| fillings.combination_count() <= max_count)?;
        let expressions = fillings.iter_combinations(fillings.candidates()).map(|combination| {
            let values: Vec<_> = fillings
                .list_digits(combination)
                .iter()
                .map(|&digit| self.puzzle.digits().value(digit))
                .collect();
            self.puzzle.cage(id).clue.build_expression(&values)
        });
        expressions.collect()
    }

    fn find_remaining_fillings(self, id: CageId) -> Option<CageFillings> {
        let cage = self.puzzle.cage(id);
        let placed_digits: Vec<Digit> =
            cage.cells.iter().filter_map(|cell| self.board.digit(cell)).collect();
        self.find_fillings_for(self.empty_cells(id), cage.clue, &placed_digits)
    }

    /// The fillings of arbitrary `cells` that satisfy `clue` together with `placed_digits`.
    pub fn find_fillings_for(
        self,
        cells: CellSet,
        clue: Clue,
        placed_digits: &[Digit],
    ) -> Option<CageFillings> {
        if cells.len() > MAX_ENUMERATED_CELLS {
            return None;
        }
        let cells: CellBuffer = cells.iter().collect();
        let table = FillingTable::get_or_build(self.puzzle.digits(), clue, &cells, placed_digits)?;
        Some(CageFillings::new(table, cells, self.board))
    }
}

/// A cage's filling table, with the current candidates of its cells.
#[derive(Clone)]
pub struct CageFillings {
    table: Rc<FillingTable>,
    cells: CellBuffer,
    /// All bits are set in the lanes of empty cells, and none in the other lanes.
    empty_mask: Lanes,
    candidates: Lanes,
}

impl CageFillings {
    #[inline]
    fn new(table: Rc<FillingTable>, cells: CellBuffer, board: &Board) -> Self {
        let mut empty_mask = Lanes::default();
        let mut candidates = Lanes::default();
        for &cell in cells.iter().rev() {
            empty_mask = empty_mask.shift_in(DigitSet(board.empty_cells().contains(cell).into()));
            candidates = candidates.shift_in(board.candidates(cell));
        }
        let empty_mask = empty_mask.broadcast(DigitSet((1 << MAX_SIZE) - 1));
        Self { table, cells, empty_mask, candidates }
    }

    /// The lane index and the cell of each empty cell.
    #[inline]
    pub fn empty_cells(&self) -> impl Iterator<Item = (usize, Cell)> + Clone + '_ {
        self.cells
            .iter()
            .copied()
            .enumerate()
            .filter(|&(lane, _)| !self.empty_mask.get(lane).is_empty())
    }

    #[inline]
    pub fn empty_cell_count(&self) -> usize {
        self.empty_cells().count()
    }

    #[inline]
    pub fn candidates(&self) -> Lanes {
        self.candidates
    }

    /// The union of `lanes` over the empty cells.
    #[inline]
    pub fn collect_digits(&self, lanes: Lanes) -> DigitSet {
        Lanes(lanes.0 & self.empty_mask.0).merge_lanes()
    }

    /// A mask of the placed digits, with `digits` in the lane of each empty cell.
    #[inline]
    pub fn build_mask(&self, digits: DigitSet) -> Lanes {
        let empty_cell_digits = Lanes(self.empty_mask.0 & Lanes::LOW_BITS).broadcast(digits);
        Lanes(self.candidates.0 & !self.empty_mask.0).union(empty_cell_digits)
    }

    /// A mask of the placed digits, with all digits in the lane of each empty cell.
    #[inline]
    pub fn unrestricted_mask(&self) -> Lanes {
        Lanes(self.candidates.0 | self.empty_mask.0)
    }

    /// A mask that gives each empty cell the union of the empty cells' candidates. It models a
    /// player who considers which digits the cage can contain before their positions.
    #[inline]
    pub fn pooled_candidates(&self) -> Lanes {
        self.build_mask(self.collect_digits(self.candidates))
    }

    /// The union of the fillings that are subsets of `allowed_digits`.
    #[inline]
    pub fn compute_support(&self, allowed_digits: Lanes) -> Lanes {
        compute_support(self.table.fillings(), allowed_digits)
    }

    /// The number of fillings, ignoring candidates.
    pub fn filling_count(&self) -> usize {
        self.table.fillings().len()
    }

    /// The number of combinations, ignoring candidates.
    pub fn combination_count(&self) -> usize {
        self.table.combinations().len()
    }

    /// The combinations that have a permutation that is a subset of `allowed_digits`.
    #[inline]
    pub fn iter_combinations(
        &self,
        allowed_digits: Lanes,
    ) -> impl Iterator<Item = &Combination> + Clone {
        let digits = allowed_digits.merge_lanes();
        let is_allowed = move |combination: &&Combination| {
            combination.digits.is_subset(digits)
                && self.iter_permutations(combination, allowed_digits).next().is_some()
        };
        self.table.combinations().iter().filter(is_allowed)
    }

    #[inline]
    pub fn iter_permutations(
        &self,
        combination: &Combination,
        allowed_digits: Lanes,
    ) -> impl Iterator<Item = Lanes> + Clone {
        self.table
            .permutations(combination)
            .iter()
            .copied()
            .filter(move |permutation| permutation.is_subset(allowed_digits))
    }

    /// The union of the permutations of `combination` that are subsets of `allowed_digits`.
    #[inline]
    pub fn compute_combination_support(
        &self,
        combination: &Combination,
        allowed_digits: Lanes,
    ) -> Lanes {
        compute_support(self.table.permutations(combination), allowed_digits)
    }

    /// The digits that `combination` assigns to the empty cells, in ascending order.
    pub fn list_digits(&self, combination: &Combination) -> ArrayVec<Digit, MAX_ENUMERATED_CELLS> {
        let permutation = self
            .iter_permutations(combination, self.unrestricted_mask())
            .next()
            .unwrap_or_default();
        let mut digits: ArrayVec<_, _> =
            self.empty_cells().filter_map(|(lane, _)| permutation.get(lane).first()).collect();
        digits.sort_unstable();
        digits
    }
}
