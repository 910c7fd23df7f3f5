//! The data that a pack's pages are laid out from.

use super::exercise::Exercise;
use super::{PageOptions, WorksheetError};
use crate::locale::Locale;
use crate::roster::SupportKind;
use crate::solver::{BudgetExceeded, UniquePuzzle};
use crate::tr;

pub struct PackContent {
    /// Has no duplicates. A puzzle's printed number is its index plus 1.
    pub puzzles: Vec<UniquePuzzle>,
    pub sheets: Vec<StudentSheet>,
    pub options: PageOptions,
    pub locale: Locale,
    pub base_url: String,
}

/// The exercises and settings of one student's pages.
pub struct StudentSheet {
    pub student_name: Option<String>,
    /// `false` if no font covers some character of `student_name`. The name field is then empty.
    pub is_name_printable: bool,
    /// The one-based number of the sheet's first page in the pack.
    pub first_page_number: usize,
    pub locale: Locale,
    pub second_locale: Option<Locale>,
    pub support: SupportKind,
    pub is_large_print: bool,
    pub puzzles_per_page: usize,
    pub has_one_digit_set: bool,
    /// Each with the index of its puzzle in [`PackContent::puzzles`].
    pub exercises: Vec<(usize, Exercise)>,
}

impl PackContent {
    pub fn format_title(&self, locale: &Locale) -> String {
        if self.options.title.trim().is_empty() {
            tr!(locale, SheetTitle)
        } else {
            self.options.title.clone()
        }
    }

    pub fn build_exercise(
        &self,
        puzzle_index: usize,
        support: SupportKind,
        locale: &Locale,
    ) -> Result<Exercise, WorksheetError> {
        Exercise::new(&self.puzzles[puzzle_index], self.options.exercise_kind, support, locale)
            .map_err(|BudgetExceeded| WorksheetError::ExplanationOverBudget {
                number: puzzle_index + 1,
            })
    }
}

impl StudentSheet {
    pub fn iter_puzzle_indexes(&self) -> impl Iterator<Item = usize> {
        self.exercises.iter().map(|&(puzzle_index, _)| puzzle_index)
    }

    /// Returns the minimum font size of clues in points.
    pub fn get_min_clue_font_size(&self) -> f32 {
        if self.is_large_print { 18.0 } else { 9.0 }
    }

    /// Returns the font size of body text in points.
    pub fn get_text_font_size(&self) -> f32 {
        if self.is_large_print { 14.0 } else { 9.5 }
    }
}
