//! One slide of a lesson.

use std::ops::Range;

use super::LessonPart;
use super::guess::GuessResult;
use crate::explanation::{AnnotatedText, ExpectedAnswer, StepPage};
use crate::locale::Locale;
use crate::puzzle::{Board, CageId, CellSet, Op};
use crate::scene::BoardRenderState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideKind {
    Title,
    /// The instructions at the start of a part.
    Instructions,
    /// Names the cell, cage or lines that the next step uses.
    Location,
    Question,
    /// One `StepPage`.
    Explanation,
    GuessFeedback(GuessResult),
    /// One `StepPage` of an earlier step, which is repeated because it refutes a guess.
    Recap,
    /// States what the preceding steps have refuted.
    GuessConclusion,
    /// The solved grid, or the rule that a discovery part introduces.
    PartEnd,
    LessonEnd,
}

#[derive(Clone, Debug)]
pub struct Slide {
    pub kind: SlideKind,
    /// The number of steps that precede the slide.
    pub step_index: usize,
    /// Whether navigation skips the slide while `Presentation::skips_routine_steps` is set.
    pub is_routine: bool,
    pub heading: String,
    pub annotated_text: AnnotatedText,
    /// The byte range of `annotated_text` that the slide displays.
    pub visible_range: Range<usize>,
    /// The notes of the breakpoints at this step.
    pub teacher_notes: String,
    pub expected_answer: Option<ExpectedAnswer>,
    /// `Some` if `kind` is `SlideKind::Explanation` or `SlideKind::Recap`.
    pub page: Option<StepPage>,
    /// The board with every step that is concluded by the end of this slide.
    pub confirmed_board: Board,
    pub(super) noted_cells: CellSet,
    pub(super) revealed_ops: Vec<(CageId, Op)>,
}

impl Slide {
    /// Returns a key that is equal across locales, and for all pages of one step.
    pub(super) fn get_alignment_key(&self) -> (SlideKind, usize) {
        (self.kind, self.step_index)
    }

    pub(super) fn count_completed_steps(&self) -> usize {
        let completes_step = self
            .page
            .as_ref()
            .is_some_and(|page| page.is_conclusion && page.assumed_cells.is_empty());
        self.step_index + usize::from(completes_step && self.kind != SlideKind::Recap)
    }

    pub fn text(&self) -> &str {
        self.annotated_text.text[self.visible_range.clone()].trim()
    }

    pub fn build_render_state(&self, part: &LessonPart, locale: &Locale) -> BoardRenderState {
        let puzzle = part.unique_puzzle.puzzle();
        if let Some(page) = &self.page {
            return BoardRenderState::from_page(puzzle, page, locale);
        }
        let mut state =
            BoardRenderState::from_board(puzzle, &self.confirmed_board, self.noted_cells);
        state.apply_highlights(puzzle, self.annotated_text.iter_highlights());
        state.set_revealed_ops(puzzle, &self.revealed_ops, locale);
        state
    }
}
