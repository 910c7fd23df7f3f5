//! The stored record of a printed pack.

use serde::{Deserialize, Serialize};

use crate::format::puzzle_code;
use crate::generate::get_current_date;
use crate::solver::UniquePuzzle;
use crate::storage::{Document, Id, StorageGuard};

/// Maps a pack's puzzle numbers to their codes. It contains no student names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackRecord {
    id: Id,
    pub title: String,
    pub date: String,
    #[serde(rename = "codes")]
    pub puzzle_codes: Vec<String>,
}

impl Document for PackRecord {
    const FORMAT: &str = "cagewise-pack";
}

impl PackRecord {
    pub const DIRECTORY: &str = "packs";
    /// The retention limit. The puzzles of an evicted record can still be opened by their printed
    /// codes.
    const MAX_STORED_RECORDS: usize = 30;

    pub(super) fn new(title: String, puzzles: &[UniquePuzzle]) -> Self {
        let codes =
            puzzles.iter().map(|unique_puzzle| puzzle_code::encode_puzzle(unique_puzzle.puzzle()));
        Self {
            id: Id::generate(),
            title,
            date: get_current_date().to_string(),
            puzzle_codes: codes.collect(),
        }
    }

    /// Returns the records from newest to oldest.
    pub fn load_all(store: &mut StorageGuard) -> Vec<Self> {
        store.load_all(Self::DIRECTORY, "").into_iter().rev().map(|(_, record)| record).collect()
    }

    pub fn save(self, store: &mut StorageGuard) {
        store.update(&format!("{}/{}.json", Self::DIRECTORY, self.id), |_| self);
        store.retain_latest(Self::DIRECTORY, Self::MAX_STORED_RECORDS);
    }
}
