//! The errors that prevent a pack from being built.

use super::{MAX_PUZZLES, MAX_TITLE_LENGTH, MAX_WORKED_SOLUTIONS};
use crate::generate::GenerateError;
use crate::locale::{Labeled, Locale, Localize};
use crate::roster::{MAX_STUDENTS, SupportKind};
use crate::solver::BudgetExceeded;
use crate::tr;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WorksheetError {
    #[error("the puzzle count per student is 0")]
    NoPuzzles,
    #[error("the pack has more than {MAX_PUZZLES} puzzles")]
    TooManyPuzzles,
    #[error("the student count exceeds the roster limit")]
    TooManyStudents,
    #[error("the worked solution count exceeds MAX_WORKED_SOLUTIONS")]
    TooManyWorkedSolutions,
    #[error("the pack requires {required_count} puzzles, but the input has {provided_count}")]
    TooFewPuzzles { required_count: usize, provided_count: usize },
    /// The `String` is the name of the first student assigned to the pool whose generation failed.
    #[error("generation failed for student {0:?}: {1}")]
    GenerationFailed(Option<String>, GenerateError),
    #[error("the explanation of puzzle {number} exceeded its work budget")]
    ExplanationOverBudget { number: usize },
    /// `max_puzzles_per_page` is the largest [`super::PageOptions::puzzles_per_page`] that fits, or
    /// `None` if no value does.
    #[error("the cells are too small to write in at the requested puzzles_per_page")]
    CellsTooSmall { max_puzzles_per_page: Option<usize> },
    #[error("the title is longer than MAX_TITLE_LENGTH")]
    TitleTooLong,
    #[error("no font has the characters {characters:?} of {text:?}")]
    MissingGlyphs { text: String, characters: String },
    #[error("the base URL is not a valid http or https URL, or is too long")]
    InvalidBaseUrl,
    #[error("a font cannot be parsed or embedded")]
    InvalidFont,
    /// The text needs `file`, one of [`crate::text::FONT_FILES`], which is `None` in the `FontData`.
    #[error("font {file} is not loaded")]
    FontNotLoaded { file: &'static str },
    /// The support was selected for the whole class together with [`super::ExerciseKind::CreatePuzzle`].
    #[error("support {0:?} requires a puzzle, but the exercise is a blank grid")]
    SupportWithoutPuzzle(SupportKind),
}

impl Localize for WorksheetError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::NoPuzzles => tr!(locale, PrintNoPuzzles),
            Self::TooManyPuzzles => tr!(locale, PrintTooMany, most = MAX_PUZZLES),
            Self::TooManyStudents => tr!(locale, RosterTooMany, most = MAX_STUDENTS),
            Self::TooManyWorkedSolutions => {
                tr!(locale, PrintTooManyWorked, most = MAX_WORKED_SOLUTIONS)
            }
            Self::TooFewPuzzles { required_count, provided_count } => {
                tr!(locale, PrintTooFew, needed = *required_count, given = *provided_count)
            }
            Self::GenerationFailed(None, cause) => cause.localize(locale),
            Self::GenerationFailed(Some(name), cause) => {
                tr!(locale, PrintForChild, name = name, cause = cause.localize(locale))
            }
            Self::ExplanationOverBudget { number } => {
                tr!(
                    locale,
                    ErrorInPuzzle,
                    number = *number,
                    cause = BudgetExceeded.localize(locale)
                )
            }
            Self::CellsTooSmall { max_puzzles_per_page: Some(count) } => {
                tr!(locale, PrintCramped, count = *count)
            }
            Self::CellsTooSmall { max_puzzles_per_page: None } => tr!(locale, PrintNoLayout),
            Self::TitleTooLong => tr!(locale, PrintLongTitle, most = MAX_TITLE_LENGTH),
            Self::MissingGlyphs { text, characters } => {
                tr!(locale, PrintMissingGlyphs, text = text, characters = characters)
            }
            Self::InvalidBaseUrl => tr!(locale, PrintBadAddress),
            Self::InvalidFont => tr!(locale, PrintFont),
            Self::FontNotLoaded { file } => tr!(locale, PrintFontNotLoaded, file = *file),
            Self::SupportWithoutPuzzle(support) => {
                tr!(locale, PrintHelpNeedsPuzzle, help = locale.format_label(support.label()))
            }
        }
    }
}
