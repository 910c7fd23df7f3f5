//! The input from which a pack is built, and its limits.

use super::PageOptions;
use crate::generate::GenerateRequest;
use crate::lesson::Lesson;
use crate::locale::{ConventionOverrides, Locale};
use crate::roster::Student;
use crate::solver::UniquePuzzle;

pub const MAX_PUZZLES: usize = 10_000;
/// Lower than [`MAX_PUZZLES`], because each worked solution takes about three pages.
pub const MAX_WORKED_SOLUTIONS: usize = 1_000;
/// In characters.
pub const MAX_TITLE_LENGTH: usize = 200;

#[derive(Clone, Debug)]
pub struct WorksheetRequest {
    pub source: PuzzleSource,
    /// If empty, the pack has one sheet with an empty name field.
    pub students: Vec<Student>,
    pub options: PageOptions,
    pub locale: Locale,
    /// The tag of a language to print below each sheet's primary language.
    pub second_language_tag: Option<String>,
    /// The URL of the school's web build, or empty if there is none.
    pub base_url: String,
}

impl WorksheetRequest {
    /// Returns the sheet locale for a student whose language tag is `language_tag`.
    pub(super) fn resolve_locale(&self, language_tag: Option<&str>) -> Locale {
        match language_tag.and_then(Locale::from_tag) {
            // Each language keeps its operator symbols, but the whole pack has one paper size.
            Some(student_locale)
                if student_locale.language() != self.locale.language()
                    || student_locale.tag().contains('-') =>
            {
                let paper = Some(self.locale.conventions().paper_size);
                student_locale.with_overrides(ConventionOverrides {
                    paper_size: paper,
                    ..ConventionOverrides::default()
                })
            }
            _ => self.locale.clone(),
        }
    }

    /// Returns the locale that is printed below `primary_locale`.
    pub(super) fn resolve_second_locale(&self, primary_locale: &Locale) -> Option<Locale> {
        primary_locale
            .create_secondary_locale(self.second_language_tag.as_ref()?)
            .or_else(|| primary_locale.create_secondary_locale(&self.locale.tag()))
    }
}

#[derive(Clone, Debug)]
pub enum PuzzleSource {
    /// `count_per_student` generated puzzles for each student. If `has_increasing_levels`, their
    /// levels ascend from the lowest to `request.level`.
    Generated {
        request: GenerateRequest,
        count_per_student: usize,
        seed: u64,
        has_increasing_levels: bool,
    },
    /// If `count_per_student` is `None`, each student gets as many as `puzzles` allows.
    Provided { puzzles: Vec<UniquePuzzle>, count_per_student: Option<usize> },
    /// The lesson's exercises, preceded by its lesson plan.
    Lesson(Box<Lesson>),
}
