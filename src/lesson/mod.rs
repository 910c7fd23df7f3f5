//! Built-in and custom lessons, and their presentation as slides.
//!
//! A lesson stores only puzzles and breakpoints. The solver generates every step.

mod audience;
mod built_in;
mod course_notes;
mod file;
mod guess;
mod presentation;
mod slide;
mod slide_builder;

use itertools::Itertools;

pub use audience::Audience;
pub use built_in::load_course;
pub use file::{LessonError, LessonFile, MAX_PARTS};
pub use guess::GuessResult;
pub use presentation::Presentation;
pub use slide::{Slide, SlideKind};

use crate::locale::{Label, Locale, format_technique_name};
use crate::puzzle::{Board, Cell, CellSet, Technique};
use crate::solver::UniquePuzzle;
use crate::storage::Id;
use crate::tr;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub id: String,
    /// `None` for a built-in lesson, whose title and notes are Fluent messages.
    pub custom_text: Option<CustomText>,
    pub technique: Option<Technique>,
    pub duration_minutes: u16,
    /// Never empty.
    pub parts: Vec<LessonPart>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct CustomText {
    pub title: String,
    pub notes: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonPart {
    pub phase: Phase,
    pub unique_puzzle: UniquePuzzle,
    /// The cells that are initially empty. All others start with their solution digit.
    pub empty_cells: CellSet,
    /// If empty, the presentation stops at every step.
    pub breakpoints: Vec<Breakpoint>,
}

/// The teaching phase of a part. `IDo`, `WeDo` and `YouDo` are those of the gradual release model,
/// and `Struggle` is an attempt before the technique is taught.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    DiscoverLines,
    DiscoverCages,
    DiscoverRepeats,
    Struggle,
    IDo,
    WeDo,
    YouDo,
    Check,
}

/// Stops the presentation at the first step that applies the lesson's technique to `cell`, or else
/// at the step that fills `cell`.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Breakpoint {
    pub cell: Cell,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

impl Phase {
    pub fn format_name(self, locale: &Locale) -> String {
        locale.format_label(match self {
            Self::DiscoverLines => Label::PhaseDiscoverLines,
            Self::DiscoverCages => Label::PhaseDiscoverCages,
            Self::DiscoverRepeats => Label::PhaseDiscoverRepeats,
            Self::Struggle => Label::PhaseStruggle,
            Self::IDo => Label::PhaseIDo,
            Self::WeDo => Label::PhaseWeDo,
            Self::YouDo => Label::PhaseYouDo,
            Self::Check => Label::PhaseCheck,
        })
    }

    /// Formats the text that is displayed at the start of a part.
    pub fn format_instructions(self, locale: &Locale) -> String {
        locale.format_label(match self {
            Self::DiscoverLines => Label::BriefDiscoverLines,
            Self::DiscoverCages => Label::BriefDiscoverCages,
            Self::DiscoverRepeats => Label::BriefDiscoverRepeats,
            Self::Struggle => Label::BriefStruggle,
            Self::IDo => Label::BriefIDo,
            Self::WeDo => Label::BriefWeDo,
            Self::YouDo => Label::BriefYouDo,
            Self::Check => Label::BriefCheck,
        })
    }
}

impl LessonPart {
    pub fn build_initial_board(&self) -> Board {
        let mut board = Board::empty(self.unique_puzzle.puzzle());
        for cell in self.unique_puzzle.puzzle().cells() - self.empty_cells {
            board.place(cell, self.unique_puzzle.solution()[cell]);
        }
        board
    }
}

impl Lesson {
    /// Whether this is a custom lesson without breakpoints, whose non-key steps are the routine ones.
    pub fn uses_key_steps(&self) -> bool {
        self.custom_text.is_some() && self.parts.iter().all(|part| part.breakpoints.is_empty())
    }

    /// Creates a custom lesson with `unique_puzzle` as its only part, in `Phase::WeDo`.
    pub fn from_puzzle(unique_puzzle: UniquePuzzle) -> Self {
        let part = LessonPart {
            phase: Phase::WeDo,
            empty_cells: unique_puzzle.puzzle().cells(),
            unique_puzzle,
            breakpoints: Vec::new(),
        };
        Self {
            id: Id::generate().to_string(),
            custom_text: Some(CustomText::default()),
            technique: None,
            duration_minutes: 20,
            parts: vec![part],
        }
    }

    pub fn format_title(&self, locale: &Locale) -> String {
        match (&self.custom_text, self.technique) {
            (Some(custom_text), _) if custom_text.title.trim().is_empty() => {
                tr!(locale, LessonUntitled)
            }
            (Some(custom_text), _) => custom_text.title.clone(),
            (None, Some(technique)) => format_technique_name(locale, technique),
            (None, None) => tr!(locale, LessonRulesTitle),
        }
    }

    /// Formats the teacher's notes as `(heading, text)` pairs.
    pub fn format_notes(&self, locale: &Locale) -> Vec<(String, String)> {
        if let Some(custom_text) = &self.custom_text {
            if custom_text.notes.trim().is_empty() {
                return Vec::new();
            }
            return vec![(tr!(locale, NotesOwn), custom_text.notes.clone())];
        }
        let headings = [Label::NotesAim, Label::NotesNeeds, Label::NotesAsk, Label::NotesSlips];
        let notes = course_notes::find_note_labels(self.technique).into_iter().flatten();
        headings
            .into_iter()
            .zip(notes)
            .map(|(heading, note)| (locale.format_label(heading), locale.format_label(note)))
            .collect()
    }

    /// Iterates over the puzzles of `parts`, skipping consecutive duplicates.
    pub fn iter_puzzles(&self) -> impl Iterator<Item = &UniquePuzzle> {
        self.parts.iter().map(|part| &part.unique_puzzle).dedup()
    }

    /// Returns the puzzles of the `Phase::YouDo` parts, or all puzzles if there is no such part.
    pub fn collect_exercises(&self) -> Vec<UniquePuzzle> {
        let exercise_parts = self.parts.iter().filter(|part| part.phase == Phase::YouDo);
        let exercises: Vec<_> = exercise_parts.map(|part| part.unique_puzzle.clone()).collect();
        if exercises.is_empty() { self.iter_puzzles().cloned().collect() } else { exercises }
    }
}
