//! Splits formatted steps into pages that are displayed one at a time.

use std::mem;
use std::ops::Range;

use super::annotated_text::Highlight;
use super::formatted_step::FormattedStep;
use crate::locale::{Conjunction, Locale};
use crate::puzzle::{Cell, CellSet, Digit, Puzzle};
use crate::solver::Evidence;
use crate::tr;

/// A step with a higher word count gets one page for each segment before its conclusion.
const MAX_SINGLE_PAGE_WORD_COUNT: usize = 25;

#[derive(Clone, Debug)]
pub struct StepPage {
    /// Its `trial_steps` are empty, because they have separate pages.
    pub formatted_step: FormattedStep,
    /// The zero-based index of the top-level step that the page belongs to.
    pub step_index: usize,
    /// The length in bytes of the visible prefix of the step's text.
    pub visible_len: usize,
    /// The byte offset of the text that was not visible on the step's previous page.
    pub new_text_offset: usize,
    pub is_conclusion: bool,
    /// Cells from which earlier steps have eliminated candidates.
    pub noted_cells: CellSet,
    /// Cells that are filled only under `assumptions`.
    pub assumed_cells: CellSet,
    /// The assumption of each what-if whose trial contains this page, the outermost first.
    pub assumptions: Vec<(Cell, Digit)>,
}

impl StepPage {
    pub fn paginate_steps(steps: Vec<FormattedStep>) -> Vec<Self> {
        let mut pages = Vec::new();
        let mut noted_cells = CellSet::EMPTY;
        for (step_index, formatted_step) in steps.into_iter().enumerate() {
            let empty_cells = formatted_step.board_before.empty_cells();
            append_pages(
                &mut pages,
                formatted_step,
                step_index,
                &mut noted_cells,
                empty_cells,
                &[],
            );
        }
        pages
    }

    pub fn text(&self) -> &str {
        &self.formatted_step.annotated_text.text[..self.visible_len]
    }

    /// Formats the text for display without the earlier pages. Inside a trial, it starts with
    /// `assumptions`.
    pub fn format_standalone_text(&self, puzzle: &Puzzle, locale: &Locale) -> String {
        prefix_assumptions(self.text(), &self.assumptions, puzzle, locale)
    }

    pub fn iter_visible_highlights(&self) -> impl Iterator<Item = &(Range<usize>, Highlight)> {
        self.formatted_step
            .annotated_text
            .highlights
            .iter()
            .filter(|(range, _)| range.end <= self.visible_len)
    }
}

impl FormattedStep {
    /// Returns the assumptions that hold inside this step's trial.
    fn extend_assumptions(&self, outer_assumptions: &[(Cell, Digit)]) -> Vec<(Cell, Digit)> {
        let mut assumptions = outer_assumptions.to_vec();
        if let Evidence::WhatIf { cell, digit, .. } = self.step.evidence {
            assumptions.push((cell, digit));
        }
        assumptions
    }
}

fn prefix_assumptions(
    text: &str,
    assumptions: &[(Cell, Digit)],
    puzzle: &Puzzle,
    locale: &Locale,
) -> String {
    if assumptions.is_empty() {
        return text.into();
    }
    let equations = assumptions.iter().map(|&(cell, digit)| {
        format!("{cell} = {}", locale.format_number(puzzle.digits().value(digit)))
    });
    let prefix =
        tr!(locale, TrialAssuming, assumptions = locale.format_list(Conjunction::And, equations));
    [&prefix, text].join(locale.sentence_separator())
}

/// `empty_cells` are the cells that were empty before the outermost trial began.
fn append_pages(
    pages: &mut Vec<StepPage>,
    mut formatted_step: FormattedStep,
    step_index: usize,
    noted_cells: &mut CellSet,
    empty_cells: CellSet,
    assumptions: &[(Cell, Digit)],
) {
    let trial_steps = mem::take(&mut formatted_step.trial_steps);
    let annotated_text = &formatted_step.annotated_text;
    let text_len = annotated_text.text.len();
    let mut previous_len = 0;
    let mut build_page = |visible_len: usize| StepPage {
        new_text_offset: mem::replace(&mut previous_len, visible_len),
        formatted_step: formatted_step.clone(),
        step_index,
        visible_len,
        is_conclusion: visible_len == text_len,
        noted_cells: *noted_cells,
        assumed_cells: empty_cells - formatted_step.board_before.empty_cells(),
        assumptions: assumptions.to_vec(),
    };
    if !trial_steps.is_empty() {
        pages.push(build_page(annotated_text.get_conclusion_offset()));
        let mut trial_noted_cells = *noted_cells;
        let inner_assumptions = formatted_step.extend_assumptions(assumptions);
        for trial_step in trial_steps {
            append_pages(
                pages,
                trial_step,
                step_index,
                &mut trial_noted_cells,
                empty_cells,
                &inner_assumptions,
            );
        }
    } else if annotated_text.count_words() > MAX_SINGLE_PAGE_WORD_COUNT {
        for &end_offset in &annotated_text.segment_end_offsets {
            if end_offset <= annotated_text.get_conclusion_offset() && end_offset < text_len {
                pages.push(build_page(end_offset));
            }
        }
    }
    pages.push(build_page(text_len));
    *noted_cells |= formatted_step.step.eliminations.iter().map(|&(cell, _)| cell).collect();
}
