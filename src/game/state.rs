//! Game state: entries, notes, undo history and rule violations.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::attempt::{AttemptOutcome, AttemptRecord, HintStage};
use crate::puzzle::{
    Board, Cage, Cell, CellSet, Digit, DigitSet, Expression, FillingTables, Number, PlayerMarks,
    Position, Puzzle,
};
use crate::solver::UniquePuzzle;
use crate::storage::Id;

/// The maximum length of a readable scratch list. A cage with more combinations has no list.
const MAX_SCRATCH_LIST_LENGTH: usize = 30;

/// A longer interval between two moves is idle time, which `Game::add_elapsed_time` ignores.
const IDLE_THRESHOLD_SECONDS: u64 = 300;

/// The effect of digit input on a cell.
#[derive(Clone, Copy, Debug)]
pub enum EntryMode {
    Note,
    /// `clears_peer_notes` also removes the digit from the notes in the cell's row and column.
    Digit {
        clears_peer_notes: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) unique_puzzle: UniquePuzzle,
    /// The marks after each move, including the moves that were undone.
    pub(super) history: Vec<PlayerMarks>,
    pub(super) history_index: usize,
    pub(super) metadata: GameMetadata,
}

/// The state that undo does not restore.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct GameMetadata {
    pub id: Id,
    #[serde(rename = "seconds")]
    pub elapsed_seconds: u64,
    /// The cells that have ever had an entry. Only the first attempt at a cell is assessed.
    #[serde(rename = "tried")]
    attempted_cells: CellSet,
    /// The highest hint stage seen for each cell.
    #[serde(rename = "helped")]
    hint_stages: BTreeMap<Cell, HintStage>,
    /// Combinations that the student has eliminated in a scratch list, by their cage's first cell.
    #[serde(rename = "crossed")]
    eliminated_combinations: BTreeSet<(Cell, Vec<Number>)>,
}

impl Game {
    pub fn new(unique_puzzle: UniquePuzzle, marks: PlayerMarks) -> Self {
        let attempted_cells =
            unique_puzzle.puzzle().cells().iter().filter(|&cell| marks.entries[cell].is_some());
        let metadata = GameMetadata {
            id: Id::generate(),
            attempted_cells: attempted_cells.collect(),
            ..GameMetadata::default()
        };
        Self { unique_puzzle, history: vec![marks], history_index: 0, metadata }
    }

    pub fn id(&self) -> Id {
        self.metadata.id
    }

    pub fn unique_puzzle(&self) -> &UniquePuzzle {
        &self.unique_puzzle
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.unique_puzzle.puzzle()
    }

    pub fn marks(&self) -> &PlayerMarks {
        &self.history[self.history_index]
    }

    pub fn elapsed_seconds(&self) -> u64 {
        self.metadata.elapsed_seconds
    }

    pub fn add_elapsed_time(&mut self, interval_seconds: u64) {
        if !self.is_solved() && interval_seconds < IDLE_THRESHOLD_SECONDS {
            self.metadata.elapsed_seconds =
                self.metadata.elapsed_seconds.saturating_add(interval_seconds);
        }
    }

    /// Enters `digit` or toggles its note, according to `mode`.
    pub fn input_digit(
        &mut self,
        cell: Cell,
        digit: Digit,
        mode: EntryMode,
    ) -> Option<AttemptRecord> {
        match mode {
            EntryMode::Note => {
                self.toggle_note(cell, digit);
                None
            }
            EntryMode::Digit { clears_peer_notes } => {
                self.enter_digit(cell, digit, clears_peer_notes)
            }
        }
    }

    /// Sets `cell` to `digit`, and returns a record if the move counts for assessment.
    /// The notes of `cell` are retained, and are visible again if the digit is erased.
    pub fn enter_digit(
        &mut self,
        cell: Cell,
        digit: Digit,
        clears_peer_notes: bool,
    ) -> Option<AttemptRecord> {
        let record = self.assess_attempt(cell, digit);
        self.metadata.attempted_cells = self.metadata.attempted_cells.with(cell);
        self.modify_marks(|marks| {
            marks.entries[cell] = Some(digit);
            if clears_peer_notes {
                for peer in cell.peers() {
                    marks.notes[peer] = marks.notes[peer].without(digit);
                }
            }
        });
        record
    }

    fn assess_attempt(&self, cell: Cell, digit: Digit) -> Option<AttemptRecord> {
        // An attempt is not assessed while the board has an incorrect digit, which invalidates
        // deductions.
        if self.metadata.attempted_cells.contains(cell) || !self.find_wrong_cells().is_empty() {
            return None;
        }
        let technique = self
            .unique_puzzle
            .find_required_technique(&self.unique_puzzle.build_board(self.marks()), cell)?;
        let outcome = if digit == self.unique_puzzle.solution()[cell] {
            AttemptOutcome::from_hint_stage(self.metadata.hint_stages.get(&cell).copied())
        } else {
            AttemptOutcome::Incorrect
        };
        Some(AttemptRecord { cell, technique, outcome })
    }

    /// Records that the student has seen `stage` of a hint for `cell`.
    pub fn record_hint_stage(&mut self, cell: Cell, stage: HintStage) {
        let highest_stage = self.metadata.hint_stages.entry(cell).or_insert(stage);
        *highest_stage = stage.max(*highest_stage);
    }

    /// Returns a key that changes whenever the game must be saved. It excludes `elapsed_seconds`.
    pub fn compute_revision(&self) -> impl PartialEq + use<> {
        (
            *self.marks(),
            self.history_index,
            GameMetadata { elapsed_seconds: 0, ..self.metadata.clone() },
        )
    }

    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) {
        self.modify_marks(|marks| {
            let was_visible =
                marks.entries[cell].take().is_none() && marks.notes[cell].contains(digit);
            marks.notes[cell] = if was_visible {
                marks.notes[cell].without(digit)
            } else {
                marks.notes[cell].with(digit)
            };
        });
    }

    /// Sets the notes of each empty cell without notes to all digits, then removes its peers'
    /// digits from the notes of every empty cell.
    pub fn fill_notes(&mut self) {
        let (cells, all_digits) = (self.puzzle().cells(), self.puzzle().digits().all());
        self.modify_marks(|marks| {
            for cell in cells.iter().filter(|&cell| marks.entries[cell].is_none()) {
                let existing_notes = Some(marks.notes[cell]).filter(|notes| !notes.is_empty());
                marks.notes[cell] =
                    existing_notes.unwrap_or(all_digits) - collect_peer_digits(marks, cell);
            }
        });
    }

    /// Returns the notes of `cell` that equal an entry in its row or column.
    pub fn find_impossible_notes(&self, cell: Cell) -> DigitSet {
        self.marks().notes[cell] & collect_peer_digits(self.marks(), cell)
    }

    /// Returns `(expression, is_eliminated)` for each combination of the cage that contains `cell`,
    /// or `None` if there are more than `MAX_SCRATCH_LIST_LENGTH`.
    pub fn build_scratch_list(&self, cell: Cell) -> Option<Vec<(Expression, bool)>> {
        let (puzzle, cage_id) = (self.puzzle(), self.puzzle().cage_at(cell));
        let position = Position {
            puzzle,
            filling_tables: &FillingTables::new(puzzle),
            board: &Board::empty(puzzle),
        };
        let is_eliminated = |expression: &Expression| {
            self.metadata
                .eliminated_combinations
                .contains(&(puzzle.cage(cage_id).first_cell(), expression.terms.clone()))
        };
        Some(
            position
                .list_expressions(cage_id, MAX_SCRATCH_LIST_LENGTH)?
                .into_iter()
                .map(|expression| (expression.clone(), is_eliminated(&expression)))
                .collect(),
        )
    }

    pub fn toggle_combination(&mut self, cell: Cell, terms: Vec<Number>) {
        let key = (self.puzzle().cage(self.puzzle().cage_at(cell)).first_cell(), terms);
        if !self.metadata.eliminated_combinations.remove(&key) {
            self.metadata.eliminated_combinations.insert(key);
        }
    }

    /// Clears the entry of `cell`, or its notes if it has no entry.
    pub fn erase_cell(&mut self, cell: Cell) {
        self.modify_marks(|marks| {
            if marks.entries[cell].take().is_none() {
                marks.notes[cell] = DigitSet::EMPTY;
            }
        });
    }

    fn modify_marks(&mut self, modify: impl FnOnce(&mut PlayerMarks)) {
        let mut marks = *self.marks();
        modify(&mut marks);
        if marks != *self.marks() {
            self.history_index += 1;
            self.history.truncate(self.history_index);
            self.history.push(marks);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history_index > 0
    }

    pub fn can_redo(&self) -> bool {
        self.history_index + 1 < self.history.len()
    }

    pub fn undo(&mut self) {
        self.history_index -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.history_index += usize::from(self.can_redo());
    }

    /// Moves `history_index` back to the latest state without an incorrect digit, and preserves the
    /// redo history. If there is no such state, erases the incorrect digits.
    pub fn undo_mistakes(&mut self) {
        let is_correct =
            |marks: &PlayerMarks| self.unique_puzzle.find_wrong_cells(marks).is_empty();
        let wrong_cells = self.find_wrong_cells();
        match self.history[..=self.history_index].iter().rposition(is_correct) {
            Some(index) => self.history_index = index,
            None => self.modify_marks(|marks| {
                wrong_cells.iter().for_each(|cell| marks.entries[cell] = None)
            }),
        }
    }

    /// The cell that was filled most recently.
    pub fn find_last_filled_cell(&self) -> Option<Cell> {
        self.history[..=self.history_index].windows(2).rev().find_map(|pair| {
            self.puzzle().cells().iter().find(|&cell| pair[1].entries[cell] > pair[0].entries[cell])
        })
    }

    /// Cells whose digit is duplicated in a row or column.
    pub fn find_duplicate_cells(&self) -> CellSet {
        let entries = &self.marks().entries;
        let is_repeated = |&cell: &Cell| {
            entries[cell].is_some()
                && cell.peers().iter().any(|peer| entries[peer] == entries[cell])
        };
        self.puzzle().cells().iter().filter(is_repeated).collect()
    }

    /// Cages that are full and do not satisfy their clue.
    pub fn find_unsatisfied_cages(&self) -> impl Iterator<Item = &Cage> {
        self.puzzle().cages().iter().filter(|cage| {
            let values = cage
                .cells
                .iter()
                .map(|cell| Some(self.puzzle().digits().value(self.marks().entries[cell]?)));
            values
                .collect::<Option<Vec<_>>>()
                .is_some_and(|values| !cage.clue.is_satisfied_by(&values))
        })
    }

    /// Cells whose digit is not the solution's.
    pub fn find_wrong_cells(&self) -> CellSet {
        self.unique_puzzle.find_wrong_cells(self.marks())
    }

    /// Whether every cell has a digit, correct or not.
    pub fn is_full(&self) -> bool {
        self.puzzle().cells().iter().all(|cell| self.marks().entries[cell].is_some())
    }

    pub fn is_solved(&self) -> bool {
        self.unique_puzzle.build_board(self.marks()).is_full()
    }

    /// Whether the game is unsolved and has any marks in its history.
    pub fn is_in_progress(&self) -> bool {
        self.history.iter().any(|marks| *marks != PlayerMarks::default()) && !self.is_solved()
    }
}

/// The digits entered in the row and column of `cell`.
fn collect_peer_digits(marks: &PlayerMarks, cell: Cell) -> DigitSet {
    cell.peers().iter().filter_map(|peer| marks.entries[peer]).collect()
}
