//! The digits and hints of one puzzle that were displayed to a student. They are stored in the
//! profile, so that a revealed digit is also excluded from assessment in a reopened link or a
//! second window.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::format::puzzle_code;
use crate::game::HintStage;
use crate::puzzle::{Cell, CellSet, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exposure {
    /// Whether the whole solution was seen. The other fields are then empty, to keep profiles small.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_complete: bool,
    /// Cells whose digit an explanation, a slide or an answer key has revealed.
    #[serde(rename = "revealed", skip_serializing_if = "is_empty")]
    revealed_cells: CellSet,
    /// The highest hint stage seen for each cell.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    hint_stages: BTreeMap<Cell, HintStage>,
}

fn is_empty(cells: &CellSet) -> bool {
    cells.is_empty()
}

impl Exposure {
    /// The exposure of the whole solution.
    pub fn new_complete() -> Self {
        Self { is_complete: true, ..Self::default() }
    }

    pub fn from_revealed_cells(puzzle: &Puzzle, revealed_cells: CellSet) -> Self {
        if revealed_cells == puzzle.cells() {
            Self::new_complete()
        } else {
            Self { revealed_cells, ..Self::default() }
        }
    }

    pub fn from_hint_stages(stages: impl IntoIterator<Item = (Cell, HintStage)>) -> Self {
        Self { hint_stages: stages.into_iter().collect(), ..Self::default() }
    }

    /// Returns the code of `puzzle` with `techniques` cleared, because some puzzle formats omit
    /// them.
    pub(super) fn format_puzzle_key(puzzle: &Puzzle) -> String {
        let mut puzzle = puzzle.clone();
        puzzle.techniques = None;
        puzzle_code::encode_puzzle(&puzzle)
    }

    pub(super) fn is_revealed(&self, cell: Cell) -> bool {
        self.is_complete || self.revealed_cells.contains(cell)
    }

    pub(super) fn get_hint_stage(&self, cell: Cell) -> Option<HintStage> {
        self.hint_stages.get(&cell).copied()
    }

    pub(super) fn merge(&mut self, other: &Self) {
        if self.is_complete || other.is_complete {
            *self = Self::new_complete();
            return;
        }
        self.revealed_cells |= other.revealed_cells;
        for (&cell, &stage) in &other.hint_stages {
            let stored_stage = self.hint_stages.entry(cell).or_insert(stage);
            *stored_stage = stage.max(*stored_stage);
        }
    }
}
