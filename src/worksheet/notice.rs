//! Non-fatal differences between a pack and its request.

use super::WorksheetError;
use crate::generate::GenerateRequest;
use crate::locale::{Conjunction, Locale, Localize, format_level_name, format_technique_name};
use crate::puzzle::Technique;
use crate::roster::SupportKind;
use crate::tr;

#[derive(Clone, Debug, PartialEq)]
pub enum PackNotice {
    /// No font covers `missing_characters`, so the name field on the one-based `page_number` is
    /// empty.
    UnprintableName { student_name: String, missing_characters: String, page_number: usize },
    /// The settings of the students in `student_names` exclude `focus`. Their hardest puzzles were
    /// generated from `fallback_request`.
    FocusUnavailable {
        student_names: Vec<String>,
        focus: Technique,
        fallback_request: Box<GenerateRequest>,
    },
    /// With `has_increasing_levels`, the focus applies only to the puzzles at this technique's
    /// level.
    FocusOnOneLevel(Technique),
    /// The provided puzzles do not match the level, size or operators set for `student_names`.
    SettingsIgnored { student_names: Vec<String> },
    /// `support` requires a puzzle, but the exercise is a blank grid.
    SupportIgnored { student_names: Vec<String>, support: SupportKind },
    /// `puzzle_count` provided puzzles remain after an equal division among the students.
    UnusedPuzzles { puzzle_count: usize },
}

impl Localize for PackNotice {
    fn localize(&self, locale: &Locale) -> String {
        let format_names = |names: &[String]| locale.format_list(Conjunction::And, names);
        match self {
            Self::UnprintableName {
                student_name: name,
                missing_characters: characters,
                page_number: page,
            } => {
                tr!(locale, PackBlankName, name = name, characters = characters, page = *page)
            }
            Self::FocusUnavailable {
                student_names: names,
                focus,
                fallback_request: substitute,
            } => tr!(
                locale,
                PackFocusUnavailable,
                names = format_names(names),
                focus = format_technique_name(locale, *focus),
                nearest = substitute.localize(locale)
            ),
            Self::FocusOnOneLevel(focus) => tr!(
                locale,
                PackFocusRamp,
                focus = format_technique_name(locale, *focus),
                level = format_level_name(locale, focus.level())
            ),
            Self::SettingsIgnored { student_names: names } => {
                tr!(locale, PackSettingsIgnored, names = format_names(names))
            }
            Self::SupportIgnored { student_names: names, support } => tr!(
                locale,
                PrintForChild,
                name = format_names(names),
                cause = WorksheetError::SupportWithoutPuzzle(*support).localize(locale)
            ),
            Self::UnusedPuzzles { puzzle_count: count } => {
                tr!(locale, PackUnusedPuzzles, count = *count)
            }
        }
    }
}
