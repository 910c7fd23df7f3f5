//! The puzzle model: cells, digits, clues, cages and cage fillings.

#[macro_use]
mod bit_set;
mod board;
mod cell;
mod clue;
mod digit;
mod error;
mod fillings;
mod number;
mod position;
mod technique;

use arrayvec::ArrayVec;

pub use bit_set::BitSetIter;
pub use board::Board;
pub use cell::{Cell, CellSet, Grid, Line, LineSet, MAX_SIZE, MIN_SIZE};
pub use clue::{Clue, Expression, Op, OpSet};
pub use digit::{Digit, DigitSet, Digits};
pub use error::PuzzleError;
pub use fillings::{Combination, Lanes, MAX_ENUMERATED_CELLS};
pub use number::{MAX_DIGIT, MAX_TARGET, Number};
pub use position::{CageFillings, FillingTables, MAX_PRECOMPUTED_CELLS, Position};
pub use technique::{Level, Technique, TechniqueSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    pub cells: CellSet,
    pub clue: Clue,
}

impl Cage {
    /// The first cell in row-major order, which displays the clue and identifies the cage.
    pub fn first_cell(&self) -> Cell {
        self.cells.first().unwrap_or(Cell::new(0, 0))
    }

    #[inline]
    pub fn is_satisfied_in(&self, solution: &Solution, digits: &Digits) -> bool {
        let values = self.cells.iter().map(|cell| digits.value(solution[cell]));
        self.clue.is_satisfied_by(&values.collect::<ArrayVec<_, { MAX_SIZE * MAX_SIZE }>>())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CageId(u8);

impl CageId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

bit_set!(CageSet of CageId, u128);

/// A digit for every cell.
pub type Solution = Grid<Digit>;

/// A player's entries and notes, which may be incorrect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerMarks {
    pub entries: Grid<Option<Digit>>,
    pub notes: Grid<DigitSet>,
}

/// A partition of a grid into cages. It need not have a solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    digits: Digits,
    cells: CellSet,
    cages: Vec<Cage>,
    cage_id_by_cell: Grid<CageId>,
    /// The techniques that an explanation should use, if the puzzle specifies them.
    pub techniques: Option<TechniqueSet>,
}

impl Puzzle {
    /// Validates `cages` and sorts them by first cell.
    pub fn new(digits: Digits, mut cages: Vec<Cage>) -> Result<Self, PuzzleError> {
        let cells = CellSet::from_grid_size(digits.count());
        let mut covered_cells = CellSet::EMPTY;
        for (index, cage) in cages.iter_mut().enumerate() {
            let first_cell =
                cage.cells.first().ok_or(PuzzleError::EmptyCage { number: index + 1 })?;
            ensure_empty(cage.cells - cells, PuzzleError::CellOutOfBounds)?;
            ensure_empty(cage.cells & covered_cells, PuzzleError::OverlappingCages)?;
            if !(-MAX_TARGET..=MAX_TARGET).contains(&cage.clue.target) {
                return Err(PuzzleError::TargetOutOfRange { cage: first_cell });
            }
            if cage.cells.single_item().is_some() {
                cage.clue.op = Op::Given;
            } else if cage.clue.op == Op::Given {
                return Err(PuzzleError::MissingOperator { cage: first_cell });
            }
            covered_cells |= cage.cells;
        }
        ensure_empty(cells - covered_cells, PuzzleError::UncoveredCell)?;
        for cage in &cages {
            let disconnected_cells = cage.cells - cage.cells.find_first_component();
            ensure_empty(disconnected_cells, |disconnected_cell| PuzzleError::DisconnectedCage {
                cage: cage.first_cell(),
                disconnected_cell,
            })?;
        }
        Ok(Self::from_valid_cages(digits, cages))
    }

    /// Like [`Self::new`] without validation, for `cages` that are valid by construction.
    pub(crate) fn from_valid_cages(digits: Digits, mut cages: Vec<Cage>) -> Self {
        cages.sort_unstable_by_key(Cage::first_cell);
        let mut cage_id_by_cell = Grid::default();
        for (index, cage) in cages.iter().enumerate() {
            for cell in cage.cells {
                cage_id_by_cell[cell] = CageId::from_index(index);
            }
        }
        Self {
            digits,
            cells: CellSet::from_grid_size(digits.count()),
            cages,
            cage_id_by_cell,
            techniques: None,
        }
    }

    /// Replaces cage `cage_id`, or appends `cage` if that is the next index. After its last call,
    /// the caller must have restored an exact partition of the grid.
    pub(crate) fn set_cage(&mut self, cage_id: CageId, cage: Cage) {
        match self.cages.get_mut(cage_id.index()) {
            Some(existing_cage) => *existing_cage = cage,
            None => self.cages.push(cage),
        }
        for cell in cage.cells {
            self.cage_id_by_cell[cell] = cage_id;
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.digits.count()
    }

    #[inline]
    pub fn digits(&self) -> &Digits {
        &self.digits
    }

    #[inline]
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    #[inline]
    pub fn lines(&self) -> LineSet {
        LineSet::from_grid_size(self.size())
    }

    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    pub fn cage_ids(&self) -> impl Iterator<Item = CageId> + Clone + use<> {
        (0..self.cages.len()).map(CageId::from_index)
    }

    #[inline]
    pub fn cage(&self, id: CageId) -> &Cage {
        &self.cages[id.index()]
    }

    #[inline]
    pub fn cage_at(&self, cell: Cell) -> CageId {
        self.cage_id_by_cell[cell]
    }

    /// Yields each cage that intersects `cells`, once.
    #[inline]
    pub fn iter_intersecting_cages(
        &self,
        mut cells: CellSet,
    ) -> impl Iterator<Item = CageId> + Clone {
        cells &= self.cells;
        std::iter::from_fn(move || {
            let id = self.cage_at(cells.first()?);
            cells -= self.cage(id).cells;
            Some(id)
        })
    }
}

/// Returns `to_error` of the first of `cells`, if there is one.
fn ensure_empty(cells: CellSet, to_error: impl Fn(Cell) -> PuzzleError) -> Result<(), PuzzleError> {
    cells.first().map_or(Ok(()), |cell| Err(to_error(cell)))
}
