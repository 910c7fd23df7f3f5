//! An editable puzzle. Unlike a [`Puzzle`], a draft may have uncovered cells and incomplete clues.

use serde::{Deserialize, Serialize};

use crate::format::{parse_clue, text};
use crate::generate;
use crate::puzzle::{Cage, Cell, CellSet, Clue, Digits, Number, Op, Puzzle, PuzzleError};
use crate::storage::Document;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The digit values. Their count is the grid size.
    digits: Vec<Number>,
    cages: Vec<DraftCage>,
    /// The cell values in row-major order if targets are computed from a filled grid, or else
    /// empty.
    #[serde(rename = "filling", default, skip_serializing_if = "Vec::is_empty")]
    cell_values: Vec<Number>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftCage {
    pub cells: CellSet,
    /// The clue text, which may be incomplete, such as `12` or `12*`.
    #[serde(rename = "typed")]
    pub clue_text: String,
}

impl Document for Draft {
    const FORMAT: &str = "cagewise-draft";
}

/// The reason that a draft cannot be converted to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum DraftError {
    #[error("cells {0:?} are in no cage")]
    UncoveredCells(CellSet),
    #[error("the cage at {0} has no complete clue")]
    IncompleteClue(Cell),
    #[error(transparent)]
    InvalidPuzzle(PuzzleError),
}

impl DraftCage {
    pub fn to_clue(&self) -> Option<Clue> {
        let is_single_cell = self.cells.len() == 1;
        parse_clue(&self.clue_text, is_single_cell)
            .map(|(clue, _)| clue)
            .filter(|clue| is_single_cell || clue.op != Op::Given)
    }
}

impl Draft {
    pub fn new(grid_size: usize) -> Self {
        Self { digits: (1..).take(grid_size).collect(), cages: Vec::new(), cell_values: Vec::new() }
    }

    /// A draft with a random Latin square and no cages.
    pub fn with_random_solution(grid_size: usize, seed: u64) -> Self {
        let draft = Self::new(grid_size);
        let digits = draft.digits();
        let solution = generate::generate_solution(&digits, seed);
        Self {
            cell_values: draft.cells().iter().map(|cell| digits.value(solution[cell])).collect(),
            ..draft
        }
    }

    pub fn from_puzzle(puzzle: &Puzzle) -> Self {
        let cages = puzzle
            .cages()
            .iter()
            .map(|cage| DraftCage { cells: cage.cells, clue_text: text::format_clue(cage.clue) });
        Self {
            digits: puzzle.digits().values().collect(),
            cages: cages.collect(),
            cell_values: Vec::new(),
        }
    }

    /// Whether a deserialized draft satisfies the invariants that the other methods assume.
    pub fn is_valid(&self) -> bool {
        let cells = self.cages.iter().map(|cage| cage.cells);
        Digits::new(&self.digits).is_ok()
            && [0, self.cells().len()].contains(&self.cell_values.len())
            && cells.clone().all(|cells| !cells.is_empty() && cells.is_subset(self.cells()))
            && cells.clone().map(CellSet::len).sum::<usize>() == cells.collect::<CellSet>().len()
    }

    pub fn size(&self) -> usize {
        self.digits.len()
    }

    fn digits(&self) -> Digits {
        Digits::new(&self.digits).expect("Draft::digits must be 3 to 9 distinct values in -99..=99")
    }

    fn cells(&self) -> CellSet {
        CellSet::from_grid_size(self.size())
    }

    pub fn is_filled(&self) -> bool {
        !self.cell_values.is_empty()
    }

    pub fn value(&self, cell: Cell) -> Option<Number> {
        self.cell_values.get(cell.row() * self.size() + cell.column()).copied()
    }

    pub fn cages(&self) -> &[DraftCage] {
        &self.cages
    }

    pub fn cage_at(&self, cell: Cell) -> Option<&DraftCage> {
        self.cages.iter().find(|cage| cage.cells.contains(cell))
    }

    pub fn uncovered_cells(&self) -> CellSet {
        self.cells() - self.cages.iter().map(|cage| cage.cells).collect()
    }

    /// Adds the first connected component of `cells` as a cage, and removes every cage that
    /// intersects `cells`.
    pub fn add_cage(&mut self, cells: CellSet) {
        self.remove_cages(cells);
        let cells = (cells & self.cells()).find_first_component();
        let Some(first_cell) = cells.first() else { return };
        self.cages.push(DraftCage { cells, clue_text: String::new() });
        if self.is_filled() {
            self.apply_key(first_cell, '+');
        }
    }

    pub fn remove_cages(&mut self, cells: CellSet) {
        self.cages.retain(|cage| !cage.cells.intersects(cells));
    }

    /// Applies `key`, a digit or an operator in either order, to the clue of the cage at `cell`. An
    /// uncovered `cell` first becomes a cage.
    pub fn apply_key(&mut self, cell: Cell, key: char) {
        if self.uncovered_cells().contains(cell) {
            self.add_cage(CellSet::from_item(cell));
        }
        let values: Option<Vec<_>> = self
            .cage_at(cell)
            .and_then(|cage| cage.cells.iter().map(|cell| self.value(cell)).collect());
        let Some(DraftCage { cells, clue_text }) =
            self.cages.iter_mut().find(|cage| cage.cells.contains(cell))
        else {
            return;
        };
        let entered_op =
            Op::from_symbol(key).map(|op| if cells.len() == 1 { Op::Given } else { op });
        let target_text = clue_text.trim_end_matches(|character: char| !character.is_ascii_digit());
        *clue_text = match (values, entered_op) {
            (Some(values), Some(op)) => Clue::from_values(op, &values)
                .filter(|clue| clue.target >= 0)
                .map_or(clue_text.clone(), text::format_clue),
            (None, None) if key.is_ascii_digit() && target_text.len() < 15 => {
                format!("{target_text}{key}{}", &clue_text[target_text.len()..])
            }
            (None, Some(op)) if op != Op::Given => format!("{target_text}{}", op.to_ascii()),
            _ => return,
        };
    }

    pub fn set_clue_text(&mut self, cell: Cell, clue_text: String) {
        if let Some(cage) = self.cages.iter_mut().find(|cage| cage.cells.contains(cell)) {
            cage.clue_text = clue_text;
        }
    }

    /// A puzzle for rendering the cage borders, with placeholder clues and one cage for all
    /// uncovered cells.
    pub fn to_layout_puzzle(&self) -> Puzzle {
        let regions = self
            .cages
            .iter()
            .map(|cage| cage.cells)
            .chain([self.uncovered_cells()])
            .filter(|cells| !cells.is_empty());
        Puzzle::from_valid_cages(
            self.digits(),
            regions.map(|cells| Cage { cells, clue: Clue { op: Op::Add, target: 0 } }).collect(),
        )
    }

    pub fn to_puzzle(&self) -> Result<Puzzle, DraftError> {
        if !self.uncovered_cells().is_empty() {
            return Err(DraftError::UncoveredCells(self.uncovered_cells()));
        }
        let to_cage = |draft_cage: &DraftCage| {
            let first_cell = draft_cage.cells.first().unwrap_or(Cell::new(0, 0));
            Ok(Cage {
                cells: draft_cage.cells,
                clue: draft_cage.to_clue().ok_or(DraftError::IncompleteClue(first_cell))?,
            })
        };
        Puzzle::new(self.digits(), self.cages.iter().map(to_cage).collect::<Result<_, _>>()?)
            .map_err(DraftError::InvalidPuzzle)
    }
}
