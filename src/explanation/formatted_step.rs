//! A solver step together with its localized text.

use super::annotated_text::AnnotatedText;
use crate::puzzle::{Board, CageId, Op};
use crate::solver::Step;

#[derive(Clone, Debug, PartialEq)]
pub struct FormattedStep {
    pub step: Step,
    /// The board before `step` is applied.
    pub board_before: Board,
    pub annotated_text: AnnotatedText,
    /// The steps that follow from a what-if's assumption. Empty for other techniques.
    pub trial_steps: Vec<FormattedStep>,
    /// The hidden operators that are known after `step`, and the count of those known before it.
    pub revealed_ops: (Vec<(CageId, Op)>, usize),
}

impl FormattedStep {
    /// Returns the non-empty texts in reading order. Those of `trial_steps` come between a
    /// what-if's assumption and its conclusion.
    pub fn collect_texts(&self) -> Vec<&str> {
        let split_offset = if self.trial_steps.is_empty() {
            0
        } else {
            self.annotated_text.get_conclusion_offset()
        };
        let (prefix, suffix) = self.annotated_text.text.split_at(split_offset);
        let texts = [prefix]
            .into_iter()
            .chain(self.trial_steps.iter().flat_map(Self::collect_texts))
            .chain([suffix]);
        texts.map(str::trim).filter(|text| !text.is_empty()).collect()
    }
}
