//! The stored form of a lesson. Its puzzles are in the text format, with one cage per line.

use serde::{Deserialize, Serialize};

use super::{Breakpoint, CustomText, Lesson, LessonPart, Phase};
use crate::format::{ParseError, ParseErrorKind, text};
use crate::locale::{FileError, Locale, Localize};
use crate::puzzle::{CellSet, PuzzleError, Technique};
use crate::solver::UniquePuzzle;
use crate::solver::search::SolveError;
use crate::storage::{Document, Id, StorageGuard};
use crate::{format, storage, tr};

pub const MAX_PARTS: usize = 50;

#[derive(Clone, Serialize, Deserialize)]
pub struct LessonFile {
    #[serde(default)]
    id: String,
    #[serde(rename = "own", default, skip_serializing_if = "Option::is_none")]
    custom_text: Option<CustomText>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    technique: Option<Technique>,
    #[serde(rename = "minutes", default)]
    duration_minutes: u16,
    parts: Vec<PartFile>,
}

#[derive(Clone, Serialize, Deserialize)]
struct PartFile {
    #[serde(rename = "kind")]
    phase: Phase,
    /// Empty if the part reuses the previous part's puzzle.
    #[serde(rename = "puzzle", default, skip_serializing_if = "Vec::is_empty")]
    puzzle_lines: Vec<String>,
    /// `None` if all cells are initially empty.
    #[serde(rename = "gaps", default, skip_serializing_if = "Option::is_none")]
    empty_cells: Option<CellSet>,
    #[serde(rename = "stops", default, skip_serializing_if = "Vec::is_empty")]
    breakpoints: Vec<Breakpoint>,
}

impl Document for LessonFile {
    const FORMAT: &str = "cagewise-lesson";

    fn combine(self, other: &Self) -> Option<Self> {
        Some(storage::merge_documents(None, self, other))
    }
}

/// The reason why a `LessonFile` is invalid. Each `usize` is a one-based part number.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LessonError {
    #[error("the part count must be in 1..={MAX_PARTS}")]
    PartCountOutOfRange,
    #[error("part {0} has an invalid puzzle: {1}")]
    InvalidPuzzle(usize, ParseError),
    #[error("the puzzle of part {0} has no unique solution: {1}")]
    NoUniqueSolution(usize, SolveError),
}

impl Localize for LessonError {
    fn localize(&self, locale: &Locale) -> String {
        let (part_number, cause) = match self {
            Self::PartCountOutOfRange => return tr!(locale, LessonPartCount, most = MAX_PARTS),
            Self::InvalidPuzzle(part_number, error) => (part_number, error.localize(locale)),
            Self::NoUniqueSolution(part_number, error) => (part_number, error.localize(locale)),
        };
        tr!(locale, LessonInPart, number = *part_number, cause = cause)
    }
}

impl PartFile {
    fn from_part(part: &LessonPart) -> Self {
        let puzzle = part.unique_puzzle.puzzle();
        Self {
            phase: part.phase,
            puzzle_lines: text::format_puzzle(puzzle).lines().map(String::from).collect(),
            empty_cells: (part.empty_cells != puzzle.cells()).then_some(part.empty_cells),
            breakpoints: part.breakpoints.clone(),
        }
    }

    fn validate(
        self,
        part_number: usize,
        previous_part: Option<&LessonPart>,
    ) -> Result<LessonPart, LessonError> {
        let unique_puzzle = if self.puzzle_lines.is_empty()
            && let Some(previous_part) = previous_part
        {
            previous_part.unique_puzzle.clone()
        } else {
            let parsed = format::read_first_puzzle(self.puzzle_lines.join("\n").as_bytes())
                .map_err(|error| LessonError::InvalidPuzzle(part_number, error))?;
            UniquePuzzle::new(parsed.puzzle)
                .map_err(|error| LessonError::NoUniqueSolution(part_number, error))?
        };
        let cells = unique_puzzle.puzzle().cells();
        let empty_cells = self.empty_cells.unwrap_or(cells);
        let breakpoint_cells = self.breakpoints.iter().map(|breakpoint| breakpoint.cell).collect();
        if let Some(cell) = ((empty_cells | breakpoint_cells) - cells).first() {
            let kind = ParseErrorKind::from(PuzzleError::CellOutOfBounds(cell));
            return Err(LessonError::InvalidPuzzle(part_number, kind.into()));
        }
        Ok(LessonPart {
            phase: self.phase,
            unique_puzzle,
            empty_cells,
            breakpoints: self.breakpoints,
        })
    }
}

impl LessonFile {
    pub const DIRECTORY: &str = "lessons";

    pub fn validate(self) -> Result<Lesson, LessonError> {
        if !(1..=MAX_PARTS).contains(&self.parts.len()) {
            return Err(LessonError::PartCountOutOfRange);
        }
        let mut parts = Vec::new();
        for (part_number, part_file) in (1..).zip(self.parts) {
            parts.push(part_file.validate(part_number, parts.last())?);
        }
        Ok(Lesson {
            id: self.id,
            custom_text: self.custom_text,
            technique: self.technique,
            duration_minutes: self.duration_minutes,
            parts,
        })
    }

    /// Validates an imported file as a custom lesson. Its ID is new, so it overwrites no other lesson.
    pub fn into_imported_lesson(self) -> Result<Lesson, LessonError> {
        let mut lesson = self.validate()?;
        lesson.id = Id::generate().to_string();
        lesson.custom_text.get_or_insert_default();
        Ok(lesson)
    }
}

impl Lesson {
    pub fn to_file(&self) -> LessonFile {
        LessonFile {
            id: self.id.clone(),
            custom_text: self.custom_text.clone(),
            technique: self.technique,
            duration_minutes: self.duration_minutes,
            parts: self.parts.iter().map(PartFile::from_part).collect(),
        }
    }

    /// Loads the custom lessons. An invalid one yields its file name and error, and is not deleted.
    pub fn load_all(store: &mut StorageGuard) -> Vec<Result<Self, FileError<LessonError>>> {
        let assign_id = |file: &mut LessonFile| {
            let id = Id::try_from(file.id.clone()).unwrap_or_else(|_| Id::generate());
            file.id = id.to_string();
            file.custom_text.get_or_insert_default();
            id
        };
        let validate_file = |file: LessonFile| {
            let path = format_file_name(&file.id).into();
            file.validate().map_err(|cause| FileError { path, cause })
        };
        store
            .load_all_by_id(LessonFile::DIRECTORY, assign_id)
            .into_iter()
            .map(validate_file)
            .collect()
    }

    /// Writes the lesson to `store` unless it exists there, and reverts any earlier deletion of its
    /// ID.
    pub fn create(&self, store: &mut StorageGuard) {
        let name = format_file_name(&self.id);
        store.undelete(&name);
        store.update(&name, |stored| stored.unwrap_or_else(|| self.to_file()));
    }

    pub fn save_changes(&self, original: &Self, store: &mut StorageGuard) {
        store.save_changes(&format_file_name(&self.id), &original.to_file(), self.to_file());
    }

    /// Deletes the lesson from `store`. Returns the stored version, which can include another
    /// window's edits.
    pub fn delete(self, store: &mut StorageGuard) -> Self {
        let stored = store.load::<LessonFile>(&format_file_name(&self.id));
        if let Ok(id) = Id::try_from(self.id.clone()) {
            store.delete(LessonFile::DIRECTORY, id);
        }
        stored.and_then(|file| file.validate().ok()).unwrap_or(self)
    }
}

fn format_file_name(lesson_id: &str) -> String {
    format!("{}/{lesson_id}.json", LessonFile::DIRECTORY)
}
