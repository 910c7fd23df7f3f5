//! Builds the slides of one lesson part.

use std::ops::Range;

use super::guess::{Guess, PartSteps};
use super::slide::{Slide, SlideKind};
use super::{Lesson, LessonPart, Phase};
use crate::explanation::{AnnotatedText, FormattedStep, Highlight, StepFormatter, StepPage};
use crate::locale::{Locale, format_rules, format_technique_description, format_technique_name};
use crate::puzzle::{Board, CageId, Cell, CellSet, Line, LineSet, Op, Technique, TechniqueSet};
use crate::solver::{KeySteps, Step};
use crate::tr;

pub(super) fn build_slides(
    lesson: &Lesson,
    part_index: usize,
    part_steps: &PartSteps,
    locale: &Locale,
) -> Vec<Slide> {
    let part = &lesson.parts[part_index];
    let mut builder = SlideBuilder {
        lesson,
        part,
        locale,
        slides: Vec::new(),
        step_index: 0,
        board: part.build_initial_board(),
        noted_cells: CellSet::EMPTY,
        revealed_ops: Vec::new(),
    };
    if part_index == 0 && lesson.custom_text.is_none() {
        builder.add_text_slide(
            SlideKind::Title,
            lesson.format_title(locale),
            tr!(locale, LessonWelcome),
        );
    }
    let format_puzzle_rules = || format_rules(locale, Some(part.unique_puzzle.puzzle().digits()));
    match part.phase {
        Phase::DiscoverLines => {
            let [line_rule, _, _] = format_puzzle_rules();
            let lines = LineSet::from_item(Line::row(1)).with(Line::column(0));
            builder.add_discovery_slides(line_rule, vec![Highlight::Lines(lines)]);
        }
        Phase::DiscoverCages => {
            let [_, cage_rule, _] = format_puzzle_rules();
            builder.add_discovery_slides(cage_rule, builder.build_cage_highlights(|_| true));
        }
        Phase::DiscoverRepeats => {
            let [_, _, repeat_rule] = format_puzzle_rules();
            let has_repeated_digit =
                |cells: CellSet| builder.board.collect_candidates(cells).len() < cells.len();
            let highlights = builder.build_cage_highlights(has_repeated_digit);
            builder.add_discovery_slides(repeat_rule, highlights);
        }
        Phase::Struggle | Phase::IDo | Phase::WeDo | Phase::YouDo | Phase::Check => {
            builder.add_solution_slides(part_steps);
        }
    }
    if part_index + 1 == lesson.parts.len() {
        let summary = match (lesson.technique, &lesson.custom_text) {
            (Some(technique), _) => format_technique_description(locale, technique),
            (None, None) => format_puzzle_rules()[..2].join(locale.sentence_separator()),
            (None, Some(_)) => tr!(locale, PlaySolvedDetail),
        };
        builder.add_text_slide(SlideKind::LessonEnd, tr!(locale, LessonEnd), summary);
    }
    builder.slides
}

/// `step_index` and the fields after it are the state that the next slide copies.
struct SlideBuilder<'a> {
    lesson: &'a Lesson,
    part: &'a LessonPart,
    locale: &'a Locale,
    slides: Vec<Slide>,
    step_index: usize,
    board: Board,
    noted_cells: CellSet,
    revealed_ops: Vec<(CageId, Op)>,
}

impl<'a> SlideBuilder<'a> {
    fn add_slide(&mut self, kind: SlideKind, heading: String, text: AnnotatedText) -> &mut Slide {
        self.slides.push_mut(Slide {
            kind,
            step_index: self.step_index,
            is_routine: false,
            heading,
            visible_range: 0..text.text.len(),
            annotated_text: text,
            teacher_notes: String::new(),
            expected_answer: None,
            page: None,
            confirmed_board: self.board,
            noted_cells: self.noted_cells,
            revealed_ops: self.revealed_ops.clone(),
        })
    }

    fn add_text_slide(&mut self, kind: SlideKind, heading: String, text: String) {
        self.add_slide(kind, heading, AnnotatedText::from_plain_text(text, []));
    }

    /// Returns a group highlight for each multi-cell cage whose cells satisfy `predicate`.
    fn build_cage_highlights(&self, predicate: impl Fn(CellSet) -> bool) -> Vec<Highlight> {
        let cages = self.part.unique_puzzle.puzzle().cages().iter().map(|cage| cage.cells);
        cages
            .filter(|&cells| cells.len() > 1 && predicate(cells))
            .enumerate()
            .map(|(index, cells)| Highlight::Group(cells, index))
            .collect()
    }

    /// Adds a question about the solved grid, and then `rule_text` as its answer.
    fn add_discovery_slides(&mut self, rule_text: String, highlights: Vec<Highlight>) {
        let (phase, locale) = (self.part.phase, self.locale);
        let instructions =
            AnnotatedText::from_plain_text(phase.format_instructions(locale), highlights.clone());
        self.add_slide(SlideKind::Instructions, phase.format_name(locale), instructions);
        self.add_slide(
            SlideKind::PartEnd,
            tr!(locale, LessonRule),
            AnnotatedText::from_plain_text(rule_text, highlights),
        );
    }

    fn add_solution_slides(&mut self, PartSteps { steps, guesses }: &PartSteps) {
        let (phase, locale) = (self.part.phase, self.locale);
        let known_techniques = TechniqueSet::ALL
            .iter()
            .filter(|&technique| !self.introduces_technique(technique))
            .collect();
        let formatted_steps = StepFormatter::new(self.part.unique_puzzle.puzzle(), locale)
            .with_known_techniques(known_techniques)
            .format_steps(self.board, steps.clone());
        let breakpoint_notes = self.collect_breakpoint_notes(&formatted_steps);
        let pages = StepPage::paginate_steps(formatted_steps.clone());
        let key_steps = self
            .lesson
            .uses_key_steps()
            .then(|| KeySteps::select(self.part.unique_puzzle.puzzle(), steps));
        // These phases start at the first step that requires the lesson's technique.
        let starts_at_breakpoint = matches!(phase, Phase::Struggle | Phase::Check);
        let mut start_index = 0;
        if starts_at_breakpoint {
            start_index = breakpoint_notes.iter().position(Option::is_some).unwrap_or(0);
        }
        let breakpoint_index = start_index;
        if let Some(first_guess) = guesses.first() {
            start_index = start_index.min(first_guess.step_range.start);
        }
        for (index, formatted_step) in formatted_steps.iter().enumerate() {
            if index == start_index {
                self.add_text_slide(
                    SlideKind::Instructions,
                    phase.format_name(locale),
                    phase.format_instructions(locale),
                );
            }
            for guess in guesses.iter().filter(|guess| guess.step_range.start == index) {
                self.add_guess_slides(guess, steps, &pages);
            }
            let is_breakpoint = breakpoint_notes[index].is_some();
            let answers_guess = guesses.iter().any(|guess| guess.step_range.contains(&index));
            let is_visible = answers_guess
                || !starts_at_breakpoint
                || (phase == Phase::Check && index >= start_index && is_breakpoint);
            if is_visible {
                let first_slide_index = self.slides.len();
                let step_pages = pages.iter().filter(|page| page.step_index == index);
                self.add_step_slides(formatted_step, step_pages, answers_guess);
                let is_key =
                    key_steps.as_ref().map_or(is_breakpoint, |key_steps| key_steps.contains(index));
                for slide in &mut self.slides[first_slide_index..] {
                    slide.is_routine = !answers_guess && (!is_key || phase == Phase::YouDo);
                    slide.teacher_notes =
                        locale.join_labels(breakpoint_notes[index].iter().flatten());
                }
            } else if index >= breakpoint_index
                && guesses.iter().all(|guess| guess.step_range.start <= index)
            {
                return;
            }
            formatted_step.step.apply(&mut self.board);
            self.noted_cells |=
                formatted_step.step.eliminations.iter().map(|&(cell, _)| cell).collect();
            self.step_index += 1;
            self.revealed_ops.clone_from(&formatted_step.revealed_ops.0);
            for guess in
                guesses.iter().filter(|guess| guess.step_range.clone().last() == Some(index))
            {
                self.add_guess_conclusion(guess);
            }
        }
        if !starts_at_breakpoint || self.slides.is_empty() {
            self.add_text_slide(
                SlideKind::PartEnd,
                tr!(locale, LessonSolved),
                tr!(locale, PlaySolvedDetail),
            );
        }
    }

    /// Whether the first use of `technique` states its idea. A built-in lesson does so only in
    /// `Phase::IDo`, and only for its own technique if it has one.
    fn introduces_technique(&self, technique: Technique) -> bool {
        self.lesson.custom_text.is_some()
            || (self.part.phase == Phase::IDo
                && self
                    .lesson
                    .technique
                    .is_none_or(|lesson_technique| lesson_technique == technique))
    }

    /// Returns the notes of the breakpoints at each of `steps`, or `None` for a step without one.
    fn collect_breakpoint_notes(&self, steps: &[FormattedStep]) -> Vec<Option<Vec<&'a str>>> {
        let mut notes_by_step = vec![self.part.breakpoints.is_empty().then(Vec::new); steps.len()];
        for breakpoint in &self.part.breakpoints {
            let has_note = !breakpoint.note.trim().is_empty();
            // No step fills an initially filled cell, so its note is attached to the first step.
            let fallback_range = 0..usize::from(has_note).min(steps.len());
            let step_range =
                self.find_breakpoint_steps(steps, breakpoint.cell).unwrap_or(fallback_range);
            for notes in &mut notes_by_step[step_range] {
                let notes = notes.get_or_insert_default();
                if has_note {
                    notes.push(&breakpoint.note[..]);
                }
            }
        }
        notes_by_step
    }

    /// Finds the first step that applies the lesson's technique to `cell`. Failing that, finds the
    /// step that fills `cell`, together with the eliminations since the previous placement.
    fn find_breakpoint_steps(&self, steps: &[FormattedStep], cell: Cell) -> Option<Range<usize>> {
        let applies_technique = |FormattedStep { step, .. }: &FormattedStep| {
            Some(step.technique) == self.lesson.technique
                && step.collect_target_cells().contains(cell)
        };
        if let Some(index) = steps.iter().position(applies_technique) {
            return Some(index..index + 1);
        }
        let fills_cell = |FormattedStep { step, .. }: &FormattedStep| {
            step.placements.iter().any(|&(placed_cell, _)| placed_cell == cell)
        };
        let last_index = steps.iter().position(fills_cell)?;
        let previous_placement = steps[..last_index]
            .iter()
            .rposition(|FormattedStep { step, .. }| !step.placements.is_empty());
        Some(previous_placement.map_or(0, |index| index + 1)..last_index + 1)
    }

    /// Adds the location, question and explanation slides of one step. `Phase::Check` omits the
    /// location, `Phase::IDo` omits the question, and a step that `answers_guess` omits both.
    fn add_step_slides<'p>(
        &mut self,
        formatted_step: &FormattedStep,
        pages: impl Iterator<Item = &'p StepPage>,
        answers_guess: bool,
    ) {
        let locale = self.locale;
        if !answers_guess {
            let question = formatted_step.build_question(&self.part.unique_puzzle, locale);
            if self.part.phase != Phase::Check {
                self.add_slide(SlideKind::Location, tr!(locale, LessonLook), question.location);
            }
            if self.part.phase != Phase::IDo {
                let slide =
                    self.add_slide(SlideKind::Question, tr!(locale, LessonAsk), question.prompt);
                slide.expected_answer = Some(question.expected_answer);
            }
        }
        let mut board_after = self.board;
        formatted_step.step.apply(&mut board_after);
        for page in pages {
            let heading = format_technique_name(locale, page.formatted_step.step.technique);
            let slide = self.add_slide(
                SlideKind::Explanation,
                heading,
                page.formatted_step.annotated_text.clone(),
            );
            // Unlike a page, a slide omits the step's earlier segments.
            slide.visible_range = page.new_text_offset..page.visible_len;
            slide.page = Some(page.clone());
            if page.assumed_cells.is_empty() && page.is_conclusion {
                slide.confirmed_board = board_after;
            }
        }
    }

    /// Adds the response to `guess`, and the pages of an earlier step that refutes it.
    fn add_guess_slides(&mut self, guess: &Guess, steps: &[Step], pages: &[StepPage]) {
        let (unique_puzzle, locale) = (&self.part.unique_puzzle, self.locale);
        let (text, recap_index) = guess.format_feedback(unique_puzzle, &self.board, steps, locale);
        let heading = guess.format_heading(unique_puzzle.puzzle(), locale);
        self.add_slide(SlideKind::GuessFeedback(guess.result), heading.clone(), text);
        let Some(recap_index) = recap_index else { return };
        for page in pages.iter().filter(|page| page.step_index == recap_index) {
            let text = page.formatted_step.annotated_text.clone();
            let slide = self.add_slide(SlideKind::Recap, heading.clone(), text);
            slide.visible_range = page.new_text_offset..page.visible_len;
            slide.page = Some(page.clone());
        }
        self.add_guess_conclusion(guess);
    }

    /// Adds nothing unless the board excludes `guess`, whose steps a later guess may have replaced.
    fn add_guess_conclusion(&mut self, guess: &Guess) {
        if !self.board.candidates(guess.cell).contains(guess.digit) {
            let (puzzle, locale) = (self.part.unique_puzzle.puzzle(), self.locale);
            let heading = guess.format_heading(puzzle, locale);
            self.add_slide(
                SlideKind::GuessConclusion,
                heading,
                guess.format_conclusion(puzzle, locale),
            );
        }
    }
}
