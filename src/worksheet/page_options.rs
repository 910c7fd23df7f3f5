//! The options that control the content and layout of a pack's pages.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::locale::{Label, Labeled};
use crate::roster::SupportKind;

/// The valid values of [`PageOptions::puzzles_per_page`].
pub const PUZZLES_PER_PAGE_CHOICES: [usize; 4] = [1, 2, 4, 6];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PageOptions {
    /// If empty, each sheet has the default title of its language.
    pub title: String,
    /// `None` derives the number of puzzles per page from their size and count.
    #[serde(rename = "per_page")]
    pub puzzles_per_page: Option<usize>,
    #[serde(rename = "is_large")]
    pub is_large_print: bool,
    pub has_rules: bool,
    #[serde(rename = "has_codes")]
    pub has_puzzle_codes: bool,
    #[serde(rename = "answers")]
    pub answer_mode: AnswerMode,
    #[serde(rename = "help")]
    pub support: SupportKind,
    #[serde(rename = "task")]
    pub exercise_kind: ExerciseKind,
    pub is_double_sided: bool,
    /// Whether each student gets different puzzles.
    #[serde(rename = "is_all_different")]
    pub has_distinct_puzzles: bool,
}

impl Default for PageOptions {
    fn default() -> Self {
        Self {
            title: String::new(),
            puzzles_per_page: None,
            is_large_print: false,
            has_rules: true,
            has_puzzle_codes: true,
            answer_mode: AnswerMode::Key,
            support: SupportKind::None,
            exercise_kind: ExerciseKind::Solve,
            is_double_sided: false,
            has_distinct_puzzles: false,
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum AnswerMode {
    None,
    Key,
    Worked,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum ExerciseKind {
    Solve,
    /// The student completes "B2 is ___ because ___."
    #[serde(rename = "because")]
    #[strum(serialize = "because")]
    Justify,
    #[serde(rename = "mistake")]
    #[strum(serialize = "mistake")]
    FindMistake,
    /// A blank grid, on which the student creates a puzzle.
    #[serde(rename = "make")]
    #[strum(serialize = "make")]
    CreatePuzzle,
}

impl Labeled for ExerciseKind {
    fn label(&self) -> Label {
        match self {
            Self::Solve => Label::SheetTaskSolve,
            Self::Justify => Label::SheetTaskBecause,
            Self::FindMistake => Label::SheetTaskMistake,
            Self::CreatePuzzle => Label::SheetTaskMake,
        }
    }
}

impl ExerciseKind {
    /// Whether `support` applies to this kind. `CreatePuzzle` has no puzzle from which to derive
    /// digits, a first step or combinations.
    pub(super) fn allows_support(self, support: SupportKind) -> bool {
        self != Self::CreatePuzzle || matches!(support, SupportKind::None | SupportKind::Tables)
    }
}
