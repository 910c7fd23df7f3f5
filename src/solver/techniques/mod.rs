//! The techniques, grouped into one file per kind of check.
//!
//! Each file has three entry points. `scan_*` checks everything that the changed cells affect.
//! `examine_*` checks one location, and contains all the deduction logic. `build_*evidence` builds
//! the evidence for an explanation.

mod cage;
mod cage_claim;
mod cage_overhang;
mod digit_count;
mod evidence_selector;
mod family;
mod line_needs_cage;
mod line_total;
mod single;
mod subset;
mod two_cages;

pub use cage::build_overhang_step;
pub use family::FAMILIES;

use super::analysis::eliminations::Eliminations;
use super::finding::{Effect, Finding, FindingSource};
use super::step::Step;
use crate::puzzle::{CellSet, Position, Puzzle, TechniqueSet};

impl FindingSource {
    /// Returns every cell whose candidates this check may read.
    pub(super) fn collect_input_cells(self, puzzle: &Puzzle) -> CellSet {
        let expand_to_cages = |cells: CellSet| -> CellSet {
            puzzle
                .iter_intersecting_cages(cells)
                .map(|cage_id| puzzle.cage(cage_id).cells)
                .collect()
        };
        match self {
            Self::NakedSingle(cell) => cell.peers().with(cell),
            Self::Cage(cage_id) => puzzle.cage(cage_id).cells,
            Self::HiddenSingle(line, _)
            | Self::NakedSubset(line, _)
            | Self::HiddenSubset(line, _) => line.cells(),
            Self::CageClaim(cage_id, line) | Self::LineNeedsCage(cage_id, line, _) => {
                puzzle.cage(cage_id).cells | line.cells()
            }
            Self::LineTotal(lines, ..) => expand_to_cages(lines.cells()),
            Self::TwoCages(cell, _) => {
                expand_to_cages(expand_to_cages(CellSet::from_item(cell)).lines().cells())
            }
            Self::DigitCount(..) | Self::WhatIf(..) => puzzle.cells(),
        }
    }

    /// Replaces the contents of `findings` with the results of this check on `position`.
    pub(super) fn recompute_findings(
        self,
        position: Position,
        known_techniques: TechniqueSet,
        findings: &mut Vec<Finding>,
    ) {
        findings.clear();
        match self {
            Self::NakedSingle(cell) if !position.board.empty_cells().contains(cell) => {}
            Self::NakedSingle(cell) => {
                single::examine_cell(position, cell, known_techniques, findings)
            }
            Self::Cage(cage_id) => {
                cage::examine_cage(position, cage_id, known_techniques, findings)
            }
            Self::HiddenSingle(line, _) => single::examine_line(position, line, findings),
            Self::CageClaim(cage_id, _) => cage_claim::examine_cage(position, cage_id, findings),
            Self::NakedSubset(line, digits) => {
                subset::examine_naked_subset(position, line, digits, findings)
            }
            Self::HiddenSubset(line, digits) => {
                subset::examine_hidden_subset(position, line, digits, findings)
            }
            Self::LineNeedsCage(cage_id, line, digit) => {
                line_needs_cage::examine_cage(position, cage_id, line, digit, findings)
            }
            Self::LineTotal(lines, aggregate, _) => {
                line_total::examine_lines(position, lines, aggregate, known_techniques, findings)
            }
            Self::TwoCages(cell, _) => {
                two_cages::examine_cage(position, position.puzzle.cage_at(cell), findings);
            }
            Self::DigitCount(_, digit) => {
                digit_count::examine_digit(position, digit, known_techniques, findings)
            }
            Self::WhatIf(..) => {}
        }
        findings.retain(|finding| finding.source == self);
    }

    /// Builds a step that makes at least one of `required_eliminations`, if this check still yields
    /// one.
    pub(super) fn build_step(
        self,
        position: Position,
        known_techniques: TechniqueSet,
        required_eliminations: &Eliminations,
    ) -> Option<Step> {
        let mut findings = Vec::new();
        self.recompute_findings(position, known_techniques, &mut findings);
        let technique = findings.first()?.technique;
        let eliminating_findings = findings.iter().filter(|finding| {
            finding.effect != Effect::Contradiction
                || !finding.eliminated_digits.is_empty()
                || self == Self::NakedSingle(finding.cell)
        });
        let mut eliminations: Eliminations =
            eliminating_findings.map(|finding| (finding.cell, finding.eliminated_digits)).collect();
        let technique_and_evidence = match self {
            Self::Cage(cage_id) => cage::build_evidence(
                position,
                cage_id,
                known_techniques,
                required_eliminations,
                &mut eliminations,
            )?,
            Self::NakedSingle(cell) => {
                (technique, single::build_cell_evidence(position, cell, technique))
            }
            Self::HiddenSingle(line, digit) => {
                (technique, single::build_line_evidence(position, line, digit))
            }
            Self::CageClaim(cage_id, line) => {
                (technique, cage_claim::build_evidence(position, cage_id, line, &eliminations)?)
            }
            Self::NakedSubset(line, digits) => {
                (technique, subset::build_naked_evidence(position, line, digits))
            }
            Self::HiddenSubset(line, digits) => {
                (technique, subset::build_hidden_evidence(position, line, digits))
            }
            Self::LineNeedsCage(cage_id, line, digit) => (
                technique,
                line_needs_cage::build_evidence(
                    position,
                    (cage_id, line, digit),
                    required_eliminations,
                    &mut eliminations,
                )?,
            ),
            Self::LineTotal(lines, aggregate, cell) => line_total::build_evidence(
                position,
                (lines, aggregate, cell),
                known_techniques,
                required_eliminations,
                &mut eliminations,
            )?,
            Self::TwoCages(cell, digit) => {
                (technique, two_cages::build_evidence(position, cell, digit)?)
            }
            Self::DigitCount(lines, digit) => digit_count::build_evidence(
                position,
                lines,
                digit,
                known_techniques,
                &mut eliminations,
            )?,
            Self::WhatIf(..) => return None,
        };
        let step =
            Step::new(position.puzzle, position.board, technique_and_evidence, &eliminations);
        (step.is_contradiction || !step.collect_target_cells().is_empty()).then_some(step)
    }
}
