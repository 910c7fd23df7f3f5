//! The state of a lesson that is being presented: the current slide, and the students' guesses.

use std::ops::Range;

use super::guess::{Guess, GuessResult, PartSteps};
use super::slide::{Slide, SlideKind};
use super::slide_builder::build_slides;
use super::{Lesson, LessonPart, Phase};
use crate::explanation::{AnnotatedText, DigitAnimation};
use crate::locale::Locale;
use crate::puzzle::{Cell, CellSet, Digit};
use crate::solver::BudgetExceeded;

#[derive(Clone, Debug)]
pub struct Presentation {
    lesson: Lesson,
    steps_by_part: Vec<PartSteps>,
    part_index: usize,
    /// The slides of the current part, for each of `locales`.
    slides_by_locale: Vec<Vec<Slide>>,
    locales: Vec<Locale>,
    /// An index into the slides of the primary locale.
    slide_index: usize,
    /// Whether `go_forward` and `go_back` skip the slides that have `is_routine` set.
    pub skips_routine_steps: bool,
}

impl Presentation {
    /// `locales` is the primary locale, optionally followed by a secondary one.
    pub fn new(lesson: Lesson, locales: Vec<Locale>) -> Result<Self, BudgetExceeded> {
        let solve_part = |part: &LessonPart| {
            Ok(PartSteps {
                steps: part.unique_puzzle.explain(part.build_initial_board())?,
                guesses: Vec::new(),
            })
        };
        let steps_by_part = lesson.parts.iter().map(solve_part).collect::<Result<_, _>>()?;
        let mut presentation = Self {
            skips_routine_steps: !lesson.uses_key_steps(),
            lesson,
            steps_by_part,
            part_index: 0,
            slides_by_locale: Vec::new(),
            locales,
            slide_index: 0,
        };
        presentation.go_to_slide(0, 0);
        Ok(presentation)
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn part(&self) -> &LessonPart {
        &self.lesson.parts[self.part_index]
    }

    /// Returns `(part_index, slide_index)`.
    pub fn position(&self) -> (usize, usize) {
        (self.part_index, self.slide_index)
    }

    pub fn slide(&self) -> &Slide {
        &self.primary_slides()[self.slide_index]
    }

    fn primary_slides(&self) -> &[Slide] {
        &self.slides_by_locale[0]
    }

    /// Returns the secondary locale, the current slide's text in it, and the visible byte range.
    pub fn get_secondary_text(&self) -> Option<(&Locale, &AnnotatedText, Range<usize>)> {
        let secondary_slides = self.slides_by_locale.get(1)?;
        let primary = self.slide();
        let secondary = &secondary_slides[self.find_matching_slide(secondary_slides)];
        let primary_offsets = &primary.annotated_text.segment_end_offsets;
        let secondary_offsets = &secondary.annotated_text.segment_end_offsets;
        // Only one locale may be paginated by segment, and both must display the same segments.
        let visible_range = if primary.kind == SlideKind::Explanation
            && primary_offsets.len() == secondary_offsets.len()
        {
            let map_offset = |offset: usize| {
                let segment_index = primary_offsets.iter().position(|&end| end == offset);
                segment_index.map_or(0, |index| secondary_offsets[index])
            };
            map_offset(primary.visible_range.start)..map_offset(primary.visible_range.end)
        } else {
            secondary.visible_range.clone()
        };
        Some((&self.locales[1], &secondary.annotated_text, visible_range))
    }

    /// Returns the index in `other_slides` that corresponds to the current slide. If the step has a
    /// different page count there, the position within the step is scaled.
    fn find_matching_slide(&self, other_slides: &[Slide]) -> usize {
        let key = self.slide().get_alignment_key();
        let find_indices = |slides: &[Slide]| -> Vec<usize> {
            (0..slides.len()).filter(|&index| slides[index].get_alignment_key() == key).collect()
        };
        let primary_indices = find_indices(self.primary_slides());
        let other_indices = find_indices(other_slides);
        let rank = primary_indices.partition_point(|&index| index <= self.slide_index);
        let scaled_rank = (rank * other_indices.len()).div_ceil(primary_indices.len());
        other_indices.get(scaled_rank.saturating_sub(1)).copied().unwrap_or(0)
    }

    /// Moves to `slide_index` of the part at `part_index`, clamping each index to its last valid
    /// value.
    pub fn go_to_slide(&mut self, part_index: usize, slide_index: usize) {
        self.part_index = part_index.min(self.steps_by_part.len() - 1);
        self.slides_by_locale =
            self.locales.iter().map(|locale| self.build_part_slides(locale)).collect();
        self.slide_index = slide_index.min(self.primary_slides().len() - 1);
    }

    fn build_part_slides(&self, locale: &Locale) -> Vec<Slide> {
        build_slides(&self.lesson, self.part_index, &self.steps_by_part[self.part_index], locale)
    }

    pub fn set_locales(&mut self, locales: Vec<Locale>) {
        let slide_index = self.find_matching_slide(&self.build_part_slides(&locales[0]));
        self.locales = locales;
        self.go_to_slide(self.part_index, slide_index);
    }

    pub fn is_at_start(&self) -> bool {
        self.position() == (0, 0)
    }

    pub fn is_at_end(&self) -> bool {
        self.slide().kind == SlideKind::LessonEnd
    }

    pub fn has_routine_steps(&self) -> bool {
        self.primary_slides().iter().any(|slide| slide.is_routine)
    }

    fn is_skipped(&self, slide: &Slide) -> bool {
        self.skips_routine_steps && slide.is_routine
    }

    /// The one-based number of the current slide's step, and the number of steps in the part.
    pub fn get_step_position(&self) -> Option<(usize, usize)> {
        let slide = self.slide();
        matches!(slide.kind, SlideKind::Location | SlideKind::Question | SlideKind::Explanation)
            .then(|| (slide.step_index + 1, self.steps_by_part[self.part_index].steps.len()))
    }

    /// Advances to the next slide that is not skipped. Returns the animation of the skipped steps'
    /// placements.
    pub fn go_forward(&mut self) -> DigitAnimation {
        let current = self.slide();
        let completed_count = current.count_completed_steps();
        // The remaining slides of the current step are never skipped.
        let is_destination = |slide: &Slide| {
            !self.is_skipped(slide)
                || (current.is_routine && slide.step_index == current.step_index)
        };
        match self.primary_slides()[self.slide_index + 1..].iter().position(is_destination) {
            Some(skipped_count) => {
                self.slide_index += 1 + skipped_count;
                let steps = &self.steps_by_part[self.part_index].steps;
                let skipped_steps = steps.get(completed_count..self.slide().step_index);
                return DigitAnimation::new(skipped_steps.unwrap_or_default());
            }
            None if self.is_at_end() => {}
            None => self.go_to_slide(self.part_index + 1, 0),
        }
        DigitAnimation::default()
    }

    pub fn go_back(&mut self) {
        let earlier_slides = &self.primary_slides()[..self.slide_index];
        match earlier_slides.iter().rposition(|slide| !self.is_skipped(slide)) {
            Some(index) => self.slide_index = index,
            None if self.part_index == 0 => {}
            None => self.go_to_slide(self.part_index - 1, usize::MAX),
        }
    }

    /// Returns the cells that are filled on the current slide or were guessed correctly.
    pub fn find_revealed_cells(&self) -> CellSet {
        let guesses = self.steps_by_part[self.part_index].guesses.iter();
        let guessed_cells =
            guesses.filter(|guess| guess.result == GuessResult::Correct).map(|guess| guess.cell);
        (self.part().unique_puzzle.puzzle().cells() - self.slide().confirmed_board.empty_cells())
            | guessed_cells.collect()
    }

    pub fn can_accept_guess(&self) -> bool {
        !self.slide().confirmed_board.is_full()
            && !matches!(self.slide().kind, SlideKind::Title | SlideKind::LessonEnd)
    }

    /// Evaluates the guess that `cell` is `digit` and moves to its feedback slide. The remaining
    /// steps are replaced by those that decide the guess, followed by a new solution from there.
    pub fn submit_guess(&mut self, cell: Cell, digit: Digit) -> Result<(), BudgetExceeded> {
        let unique_puzzle = &self.lesson.parts[self.part_index].unique_puzzle;
        let completed_count = self.slide().count_completed_steps();
        let mut board = self.slide().confirmed_board;
        let (result, proof_steps) = match unique_puzzle.explain_guess(&board, cell, digit) {
            None => (GuessResult::Undetermined, Vec::new()),
            Some(steps) if unique_puzzle.solution()[cell] == digit => (GuessResult::Correct, steps),
            Some(steps) => (GuessResult::Incorrect, steps),
        };
        let part_steps = &mut self.steps_by_part[self.part_index];
        let step_range = completed_count..completed_count + proof_steps.len();
        if !proof_steps.is_empty() {
            for step in &proof_steps {
                step.apply(&mut board);
            }
            let remaining_steps = unique_puzzle.explain(board)?;
            part_steps
                .steps
                .splice(completed_count.., proof_steps.into_iter().chain(remaining_steps));
        }
        part_steps.guesses.retain(|guess| guess.step_range.start < completed_count);
        part_steps.guesses.push(Guess { cell, digit, result, step_range });
        self.go_to_slide(self.part_index, 0);
        self.slide_index = self
            .primary_slides()
            .iter()
            .rposition(|slide| matches!(slide.kind, SlideKind::GuessFeedback(_)))
            .unwrap_or(0);
        Ok(())
    }

    /// Whether the current slide is the instructions of a part that students solve independently.
    pub fn is_exercise(&self) -> bool {
        matches!(self.part().phase, Phase::YouDo | Phase::Struggle)
            && self.slide().kind == SlideKind::Instructions
    }
}
