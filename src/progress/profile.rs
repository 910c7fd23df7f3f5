//! A student's stored attempts, lesson positions and exposures.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::exposure::Exposure;
use crate::format::puzzle_code;
use crate::game::{AttemptOutcome, AttemptRecord};
use crate::puzzle::{CellSet, Puzzle, Technique};
use crate::storage::{Document, Id};

pub const MAX_NAME_LENGTH: usize = 80;

/// Every collection is a set or a map, so `merge` is idempotent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: Id,
    /// Empty for the guest.
    pub name: String,
    games: BTreeMap<Id, GameRecord>,
    /// The IDs of the lessons whose last slide was reached.
    #[serde(default, rename = "lessons_done")]
    pub completed_lesson_ids: BTreeSet<String>,
    /// Keyed by lesson ID.
    #[serde(default)]
    pub bookmarks: BTreeMap<String, Bookmark>,
    /// Keyed by [`Exposure::format_puzzle_key`].
    #[serde(default)]
    exposures: BTreeMap<String, Exposure>,
}

/// A student's position in one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Bookmark {
    /// The first field, so that the derived `Ord` sorts bookmarks by time.
    #[serde(rename = "set")]
    pub timestamp: Id,
    #[serde(rename = "part")]
    pub part_index: usize,
    #[serde(rename = "slide")]
    pub slide_index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct GameRecord {
    #[serde(rename = "code")]
    puzzle_code: String,
    #[serde(rename = "uses")]
    attempts: BTreeMap<Technique, BTreeMap<AttemptOutcome, CellSet>>,
}

impl Document for Profile {
    const FORMAT: &str = "cagewise-profile";
    const VERSION: u32 = 2;

    /// Version 2 has a bookmark for each lesson, where version 1 had a single one.
    fn migrate(document: &mut Map<String, Value>, _version: u32) {
        if let Some(bookmark) = document.remove("bookmark")
            && let Some(lesson_id) = bookmark["lesson"].as_str().map(String::from)
        {
            document.insert("bookmarks".into(), Map::from_iter([(lesson_id, bookmark)]).into());
        }
    }

    fn combine(mut self, other: &Self) -> Option<Self> {
        self.merge(other.clone());
        Some(self)
    }
}

impl Profile {
    pub fn new(name: &str) -> Self {
        Self {
            id: Id::generate(),
            name: name.split_whitespace().join(" ").chars().take(MAX_NAME_LENGTH).collect(),
            ..Self::default()
        }
    }

    /// Adds `record`, unless its cell was revealed to the student or attempted before, in
    /// any game of the same puzzle. A hint from such a game lowers the outcome.
    pub fn record_attempt(&mut self, game_id: Id, puzzle: &Puzzle, record: AttemptRecord) {
        let AttemptRecord { cell, technique, mut outcome } = record;
        if let Some(exposure) = self.exposures.get(&Exposure::format_puzzle_key(puzzle)) {
            if exposure.is_revealed(cell) {
                return;
            }
            outcome = outcome.max(AttemptOutcome::from_hint_stage(exposure.get_hint_stage(cell)));
        }
        let code = puzzle_code::encode_puzzle(puzzle);
        let earlier_games = self.games.values().filter(|game| game.puzzle_code == code);
        let mut counted_cells =
            earlier_games.flat_map(|game| game.attempts.values()).flat_map(BTreeMap::values);
        if counted_cells.any(|cells| cells.contains(cell)) {
            return;
        }
        let game = self
            .games
            .entry(game_id)
            .or_insert_with(|| GameRecord { puzzle_code: code, ..GameRecord::default() });
        *game.attempts.entry(technique).or_default().entry(outcome).or_default() |=
            CellSet::from_item(cell);
    }

    /// Whether the profile records all of `exposure` for `puzzle` already.
    pub fn has_exposure(&self, puzzle: &Puzzle, exposure: &Exposure) -> bool {
        let stored_exposure =
            self.exposures.get(&Exposure::format_puzzle_key(puzzle)).cloned().unwrap_or_default();
        let mut merged = stored_exposure.clone();
        merged.merge(exposure);
        merged == stored_exposure
    }

    pub fn add_exposure(&mut self, puzzle: &Puzzle, exposure: &Exposure) {
        self.exposures.entry(Exposure::format_puzzle_key(puzzle)).or_default().merge(exposure);
    }

    /// Records that the student is at `bookmark`, and has finished the lesson if `is_at_end`.
    pub fn record_lesson_progress(&mut self, lesson_id: &str, bookmark: Bookmark, is_at_end: bool) {
        self.bookmarks.insert(lesson_id.into(), bookmark);
        if is_at_end {
            self.completed_lesson_ids.insert(lesson_id.into());
        }
    }

    /// Returns the lesson ID of the bookmark with the latest `timestamp`.
    pub fn find_latest_lesson_id(&self) -> Option<&String> {
        self.bookmarks.iter().max_by_key(|(_, bookmark)| bookmark.timestamp).map(|(id, _)| id)
    }

    pub fn is_guest(&self) -> bool {
        self.name.is_empty()
    }

    /// Whether `games`, `bookmarks` and `completed_lesson_ids` are all empty.
    pub fn has_no_progress(&self) -> bool {
        let Self {
            id: _,
            name: _,
            games,
            completed_lesson_ids: completed_lessons,
            bookmarks,
            exposures: _,
        } = self;
        games.is_empty() && bookmarks.is_empty() && completed_lessons.is_empty()
    }

    pub fn has_same_name(&self, other: &Self) -> bool {
        self.name.to_lowercase() == other.name.to_lowercase()
    }

    /// If `name` is used in `other_profiles`, appends the lowest integer from 2 that makes it
    /// unique.
    pub fn make_name_unique(&mut self, other_profiles: &[Self]) {
        let base_name = self.name.clone();
        for number in 2.. {
            if self.is_guest() || !other_profiles.iter().any(|other| other.has_same_name(self)) {
                break;
            }
            self.name = format!("{base_name} {number}");
        }
    }

    /// Renames the `profiles` that have duplicate names, as when created on different computers.
    pub fn make_names_unique(profiles: &mut [Self]) {
        profiles.sort_by_key(|profile| profile.id);
        let mut names = BTreeSet::new();
        for index in 0..profiles.len() {
            if !names.insert(profiles[index].name.to_lowercase()) {
                let mut renamed = profiles[index].clone();
                renamed.make_name_unique(profiles);
                profiles[index] = renamed;
            }
        }
    }

    /// Adds the records of `other`, which is a copy of the same profile.
    pub fn merge(&mut self, other: Self) {
        // Destructuring makes a new field a compile error here.
        let Self {
            id: _,
            name,
            games,
            completed_lesson_ids: completed_lessons,
            bookmarks,
            exposures,
        } = other;
        for (game_id, other_entry) in games {
            let merged = self.games.entry(game_id).or_default();
            merged.puzzle_code = other_entry.puzzle_code;
            for (technique, outcomes) in other_entry.attempts {
                for (outcome, cells) in outcomes {
                    *merged.attempts.entry(technique).or_default().entry(outcome).or_default() |=
                        cells;
                }
            }
        }
        if self.name.is_empty() {
            self.name = name;
        }
        self.completed_lesson_ids.extend(completed_lessons);
        for (lesson_id, other_entry) in bookmarks {
            let merged = self.bookmarks.entry(lesson_id).or_insert(other_entry);
            *merged = other_entry.max(*merged);
        }
        for (key, other_entry) in exposures {
            self.exposures.entry(key).or_default().merge(&other_entry);
        }
    }

    /// The cells attempted with `technique`, by outcome, for each game from the oldest.
    pub(super) fn iter_attempts_by_game(
        &self,
        technique: Technique,
    ) -> impl DoubleEndedIterator<Item = &BTreeMap<AttemptOutcome, CellSet>> {
        self.games.values().filter_map(move |game| game.attempts.get(&technique))
    }
}
