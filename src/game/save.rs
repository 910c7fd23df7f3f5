//! Stored games. Two windows can load the same save without overwriting each other's changes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::state::{Game, GameMetadata};
use crate::puzzle::{Cell, Number, PlayerMarks, Puzzle};
use crate::solver::UniquePuzzle;
use crate::storage::{Document, Id, StorageGuard};

/// The new state of each cell that a move changes.
type Move = BTreeMap<Cell, CellState>;

#[derive(Clone, Serialize, Deserialize)]
struct CellState {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digit: Option<Number>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Number>,
}

#[derive(Serialize, Deserialize)]
struct SavedGameJson {
    #[serde(rename = "saved")]
    save_id: Id,
    #[serde(rename = "window")]
    window_id: Id,
    puzzle: Puzzle,
    /// `moves[0]` holds the game's initial marks.
    moves: Vec<Move>,
    #[serde(rename = "now")]
    history_index: usize,
    #[serde(rename = "log")]
    metadata: GameMetadata,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SavedGameJson", try_from = "SavedGameJson")]
pub struct SavedGame {
    pub game: Game,
    save_id: Id,
    window_id: Id,
}

impl SavedGame {
    pub const DIRECTORY: &str = "games";
}

impl Document for SavedGame {
    const FORMAT: &str = "cagewise-game";
}

impl From<SavedGame> for SavedGameJson {
    fn from(SavedGame { game, save_id, window_id }: SavedGame) -> Self {
        let puzzle = game.puzzle().clone();
        let get_value = |digit| puzzle.digits().value(digit);
        let empty = PlayerMarks::default();
        let moves =
            [&empty].into_iter().chain(&game.history).zip(&game.history).map(|(before, after)| {
                let get_cell_marks =
                    |marks: &PlayerMarks, cell| (marks.entries[cell], marks.notes[cell]);
                let changed_cells = puzzle
                    .cells()
                    .iter()
                    .filter(|&cell| get_cell_marks(before, cell) != get_cell_marks(after, cell));
                let build_cell_state = |cell| CellState {
                    digit: after.entries[cell].map(get_value),
                    notes: after.notes[cell].iter().map(get_value).collect(),
                };
                changed_cells.map(|cell| (cell, build_cell_state(cell))).collect()
            });
        Self {
            save_id,
            window_id,
            moves: moves.collect(),
            puzzle,
            history_index: game.history_index,
            metadata: game.metadata,
        }
    }
}

/// A field of [`SavedGameJson`] that is inconsistent. `Display` gives its JSON key, for users.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum InvalidField {
    #[error("moves")]
    Moves,
    #[error("now")]
    HistoryIndex,
    #[error("puzzle")]
    Puzzle,
}

impl TryFrom<SavedGameJson> for SavedGame {
    type Error = InvalidField;

    fn try_from(
        SavedGameJson { save_id, window_id, puzzle, moves, history_index, metadata }: SavedGameJson,
    ) -> Result<Self, Self::Error> {
        let find_digit = |&value| puzzle.digits().find_digit(value).ok_or(InvalidField::Moves);
        let (mut marks, mut history) = (PlayerMarks::default(), Vec::new());
        for changes in &moves {
            for (&cell, cell_state) in changes {
                if !puzzle.cells().contains(cell) {
                    return Err(InvalidField::Moves);
                }
                marks.entries[cell] = cell_state.digit.as_ref().map(find_digit).transpose()?;
                marks.notes[cell] =
                    cell_state.notes.iter().map(find_digit).collect::<Result<_, _>>()?;
            }
            history.push(marks);
        }
        if history_index >= history.len() {
            return Err(InvalidField::HistoryIndex);
        }
        let unique_puzzle = UniquePuzzle::new(puzzle).map_err(|_| InvalidField::Puzzle)?;
        Ok(Self {
            game: Game { unique_puzzle, history, history_index, metadata },
            save_id,
            window_id,
        })
    }
}

/// The file in which one window stores one game.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    /// The profile's ID, which prefixes the file name.
    owner_id: Id,
    file_name: String,
    /// The save that this window loaded, which it may overwrite without losing moves.
    loaded_save_id: Option<Id>,
    window_id: Id,
}

impl SaveSlot {
    pub fn new(owner_id: Id) -> Self {
        let window_id = Id::generate();
        let file_name = format!("{}/{owner_id}-{window_id}.json", SavedGame::DIRECTORY);
        Self { owner_id, file_name, loaded_save_id: None, window_id }
    }

    /// Returns the games of the profile `owner_id`, in ascending order of save time.
    pub fn load_all(store: &mut StorageGuard, owner_id: Id) -> Vec<(Self, Game)> {
        let mut games = store.load_all::<SavedGame>(SavedGame::DIRECTORY, &owner_id.to_string());
        games.sort_by_key(|(_, saved_game)| saved_game.save_id);
        let create_slot = |file_name, save_id| Self {
            file_name,
            loaded_save_id: Some(save_id),
            ..Self::new(owner_id)
        };
        games
            .into_iter()
            .map(|(file_name, saved_game)| {
                (create_slot(file_name, saved_game.save_id), saved_game.game)
            })
            .collect()
    }

    pub fn save(&self, store: &mut StorageGuard, game: Game) {
        let file_name = self.resolve_file_name(store);
        store.update(&file_name, |_| SavedGame {
            game,
            save_id: Id::generate(),
            window_id: self.window_id,
        });
    }

    pub fn remove(&self, store: &mut StorageGuard) {
        let file_name = self.resolve_file_name(store);
        store.remove(&file_name);
    }

    /// Returns `file_name`, unless another window has overwritten that file. In that case, returns
    /// the first numbered file name that is unused or has this `window_id`.
    fn resolve_file_name(&self, store: &mut StorageGuard) -> String {
        let is_same_game = |stored: SavedGame| {
            stored.window_id == self.window_id || Some(stored.save_id) == self.loaded_save_id
        };
        let (mut file_name, mut fork_count) = (self.file_name.clone(), 0);
        while !store.load(&file_name).is_none_or(is_same_game) {
            fork_count += 1;
            file_name = format!(
                "{}/{}-{}-{fork_count}.json",
                SavedGame::DIRECTORY,
                self.owner_id,
                self.window_id
            );
        }
        file_name
    }
}
