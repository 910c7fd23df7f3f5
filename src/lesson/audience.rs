//! Connects a presentation to the current student's game and profile.

use super::Lesson;
use super::presentation::Presentation;
use crate::game::Game;
use crate::progress::{Bookmark, Exposure, Profile};
use crate::puzzle::{PlayerMarks, Puzzle};
use crate::storage::Id;

/// Selects whether a presentation reads and writes the current student's lesson progress.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Audience {
    /// Only the current student, whose lesson progress is read and written.
    #[default]
    Student,
    /// A class. The current student's lesson progress is neither read nor written.
    Class,
}

impl Lesson {
    /// A lesson on the puzzle of `game`, from its correct digits unless it is solved.
    pub fn from_game(game: &Game) -> Self {
        let mut lesson = Self::from_puzzle(game.unique_puzzle().clone());
        if !game.is_solved() {
            lesson.parts[0].empty_cells =
                game.unique_puzzle().build_board(game.marks()).empty_cells();
        }
        lesson
    }

    /// Returns the initial `(part_index, slide_index)`: the bookmark in `profile` if `audience` is
    /// `Student` and one exists, and otherwise `(0, 0)`.
    pub fn find_start_position(&self, audience: Audience, profile: &Profile) -> (usize, usize) {
        match (audience, profile.bookmarks.get(&self.id)) {
            (Audience::Student, Some(bookmark)) => (bookmark.part_index, bookmark.slide_index),
            (Audience::Student, None) | (Audience::Class, _) => (0, 0),
        }
    }
}

impl Presentation {
    /// Returns a closure that bookmarks the current slide and, at the last slide, marks the lesson
    /// as completed. Returns `None` if `audience` is `Class`.
    pub fn build_profile_update(
        &self,
        audience: Audience,
    ) -> Option<impl Fn(&mut Profile) + use<>> {
        if audience == Audience::Class {
            return None;
        }
        let lesson_id = self.lesson().id.clone();
        let is_at_end = self.is_at_end();
        let (part, slide) = self.position();
        let bookmark = Bookmark { timestamp: Id::generate(), part_index: part, slide_index: slide };
        Some(move |profile: &mut Profile| {
            profile.record_lesson_progress(&lesson_id, bookmark, is_at_end)
        })
    }

    /// Returns the digits that the current slide reveals to the current student. Returns `None` if
    /// `audience` is `Class` and the part's puzzle differs from `game_puzzle`.
    pub fn find_exposure(
        &self,
        audience: Audience,
        game_puzzle: &Puzzle,
    ) -> Option<(&Puzzle, Exposure)> {
        let puzzle = self.part().unique_puzzle.puzzle();
        if audience == Audience::Class && puzzle != game_puzzle {
            return None;
        }
        Some((puzzle, Exposure::from_revealed_cells(puzzle, self.find_revealed_cells())))
    }

    /// The digits on the current slide, as the initial marks of a game.
    pub fn to_player_marks(&self) -> PlayerMarks {
        let mut marks = PlayerMarks::default();
        for cell in self.part().unique_puzzle.puzzle().cells() {
            marks.entries[cell] = self.slide().confirmed_board.digit(cell);
        }
        marks
    }
}
