//! Selects the figures for each kind of evidence.

use super::builder::{DiagramBuilder, Stage};
use super::model::{Diagram, Figure};
use crate::explanation::formatted_step::FormattedStep;
use crate::explanation::pagination::StepPage;
use crate::puzzle::{DigitSet, FillingTables, Position, Puzzle};
use crate::solver::{ClaimReason, Evidence};

impl FormattedStep {
    /// The diagram of the whole step, with its answer. `None` for a freebie, and for some
    /// contradictions.
    pub fn build_diagram(&self, puzzle: &Puzzle) -> Option<Diagram> {
        self.build_diagram_at(puzzle, Stage::Conclusion, self.annotated_text.text.len())
    }

    /// The diagram for the step's question, with `?` in place of the answer.
    pub fn build_open_diagram(&self, puzzle: &Puzzle) -> Option<Diagram> {
        self.build_diagram_at(puzzle, Stage::Question, 0)
    }

    fn build_diagram_at(
        &self,
        puzzle: &Puzzle,
        stage: Stage,
        visible_len: usize,
    ) -> Option<Diagram> {
        let mut builder = DiagramBuilder {
            position: Position {
                puzzle,
                filling_tables: &FillingTables::new(puzzle),
                board: &self.board_before,
            },
            step: &self.step,
            annotated_text: &self.annotated_text,
            stage,
            visible_len,
            arrows: Vec::new(),
        };
        let figures = builder.build_figures();
        (!figures.is_empty()).then_some(Diagram { figures, arrows: builder.arrows })
    }
}

impl StepPage {
    /// The diagram as far as the visible segments have stated it.
    pub fn build_diagram(&self, puzzle: &Puzzle) -> Option<Diagram> {
        let stage = if self.is_conclusion {
            Stage::Conclusion
        } else if self.visible_len < self.formatted_step.annotated_text.get_conclusion_offset() {
            Stage::SomePremises
        } else {
            Stage::AllPremises
        };
        self.formatted_step.build_diagram_at(puzzle, stage, self.visible_len)
    }
}

impl DiagramBuilder<'_> {
    fn build_figures(&mut self) -> Vec<Figure> {
        let (step, position) = (self.step, self.position);
        let figures = match &step.evidence {
            Evidence::Freebie(_) | Evidence::TargetMismatch(_) => return Vec::new(),
            Evidence::LastInLine(line) => vec![Some(self.build_last_in_line(*line))],
            Evidence::LastCandidate { cell, .. } => vec![Some(self.build_last_candidate(*cell))],
            Evidence::OnlyPlace { line, digit, blocking_cells } => {
                vec![Some(self.build_only_place(*line, *digit, *blocking_cells))]
            }
            Evidence::CageRemainder { cage, matching_digits, exclusion } => {
                vec![self.build_remainder(*cage, *matching_digits, *exclusion)]
            }
            Evidence::CageCombinations(cage_id, case_list) => {
                vec![self.build_cage_cases(*cage_id, case_list)]
            }
            Evidence::CandidateTrial(cage_id, case_list) => {
                vec![self.build_cage_cases(*cage_id, case_list), self.build_outcome(None)]
            }
            Evidence::NonFactors(cage_id, digits) => self.build_non_factors(*cage_id, *digits),
            Evidence::CageBound(bound) => vec![self.build_bound(bound), self.build_outcome(None)],
            Evidence::CageOverhang(overhang) => vec![self.build_overhang(overhang)],
            Evidence::CageParity(evidence) => vec![self.build_cage_parity(evidence)],
            Evidence::CageClaim(claim) => {
                let reason = match &claim.reason {
                    ClaimReason::Combinations(list) => self.build_cage_cases(claim.cage, list),
                    ClaimReason::PrimeFactor => self.build_prime_factors(claim.cage),
                };
                let cells = position.empty_cells(claim.cage) & claim.line.cells();
                vec![reason, self.build_reservation(cells, claim.digits)]
            }
            Evidence::NakedSubset { cells, digits, .. }
            | Evidence::HiddenSubset { cells, digits, .. } => {
                vec![self.build_reservation(*cells, *digits)]
            }
            Evidence::LineNeedsCage(evidence) => {
                let digits = DigitSet::from_item(evidence.digit);
                let cells = position.board.find_candidate_cells(evidence.line.cells(), digits);
                vec![
                    self.build_cage_cases(evidence.cage, &evidence.case_list),
                    self.build_outcome(Some((cells, digits))),
                ]
            }
            Evidence::LineTotal(total) => self.build_line_total(total),
            Evidence::TwoCages(evidence) => {
                vec![self.build_blocked_cases(evidence), self.build_outcome(None)]
            }
            Evidence::DigitCount(evidence) => {
                let premise = (evidence.candidate_cells, DigitSet::from_item(evidence.digit));
                vec![self.build_outcome(Some(premise))]
            }
            Evidence::WhatIf { .. } => Vec::new(),
        };
        let figures = Vec::from_iter(figures.into_iter().flatten());
        if figures.is_empty() { Vec::from_iter(self.build_outcome(None)) } else { figures }
    }
}
