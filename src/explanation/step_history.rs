//! What the earlier steps of an explanation established, so that a later step can recall it.

use crate::puzzle::{Board, CageId, Cell, CellSet, Digit, DigitSet, Grid, LineSet, Puzzle};
use crate::solver::{Evidence, Step};

/// The fact by which an earlier step eliminated a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EliminationSource {
    /// The clue of the cell's own cage.
    Cage(CageId),
    /// The cells contain exactly these digits.
    Subset(CellSet, DigitSet),
    /// The cage contains the eliminated digit in one of the cells.
    Claim(CageId, CellSet),
    /// Any other deduction, with the lines that it depends on.
    Other(LineSet),
}

#[derive(Clone, Default)]
pub struct StepHistory {
    /// The candidates that the most recent step stated for each cell. Empty if no step has.
    pub stated_candidates: Grid<DigitSet>,
    /// The cells of each concluded case list with the digits of its viable cases, in step order.
    listed_digits: Vec<(CellSet, DigitSet)>,
    eliminations: Vec<(Cell, DigitSet, EliminationSource)>,
}

impl StepHistory {
    /// `board` is the board before `step` is applied.
    pub fn record_step(&mut self, puzzle: &Puzzle, board: &Board, step: &Step) {
        let case_list = step.evidence.get_concluding_case_list();
        if let Some(case_list) = case_list {
            self.listed_digits.push((case_list.cells, case_list.collect_viable_digits()));
        }
        for &(cell, digits) in &step.eliminations {
            self.stated_candidates[cell] = match case_list {
                Some(case_list) if !case_list.ordered_cells.contains(cell) => {
                    case_list.collect_viable_digits()
                }
                _ => board.candidates(cell) - digits,
            };
            self.eliminations.push((cell, digits, identify_source(puzzle, board, step, digits)));
        }
    }

    /// Returns the digits of the most recent case list that covered all `cells`.
    pub fn find_listed_digits(&self, cells: CellSet) -> Option<DigitSet> {
        let entry = self.listed_digits.iter().rfind(|&&(listed, _)| cells.is_subset(listed));
        entry.map(|&(_, digits)| digits)
    }

    /// Returns `None` if no recorded step eliminated `digit` from `cell`.
    pub fn find_source(&self, cell: Cell, digit: Digit) -> Option<EliminationSource> {
        let mut entries = self.eliminations.iter();
        let entry = entries.find(|&&(other, digits, _)| other == cell && digits.contains(digit));
        entry.map(|&(_, _, source)| source)
    }
}

/// Returns the fact by which `step` eliminates `digits`.
fn identify_source(
    puzzle: &Puzzle,
    board: &Board,
    step: &Step,
    digits: DigitSet,
) -> EliminationSource {
    match &step.evidence {
        Evidence::CageRemainder { cage, .. }
        | Evidence::CageCombinations(cage, _)
        | Evidence::CandidateTrial(cage, _)
        | Evidence::NonFactors(cage, _) => EliminationSource::Cage(*cage),
        Evidence::CageBound(bound) => EliminationSource::Cage(bound.cage),
        Evidence::CageOverhang(overhang) => EliminationSource::Cage(overhang.cage),
        Evidence::CageParity(parity) => EliminationSource::Cage(parity.cage),
        Evidence::NakedSubset { cells, digits, .. }
        | Evidence::HiddenSubset { cells, digits, .. } => {
            EliminationSource::Subset(*cells, *digits)
        }
        Evidence::CageClaim(claim) => {
            let cells = puzzle.cage(claim.cage).cells & claim.line.cells() & board.empty_cells();
            EliminationSource::Claim(claim.cage, board.find_candidate_cells(cells, digits))
        }
        Evidence::Freebie(_)
        | Evidence::LastInLine(_)
        | Evidence::LastCandidate { .. }
        | Evidence::TargetMismatch(_)
        | Evidence::OnlyPlace { .. }
        | Evidence::LineNeedsCage(_)
        | Evidence::LineTotal(_)
        | Evidence::TwoCages(_)
        | Evidence::DigitCount(_)
        | Evidence::WhatIf { .. } => {
            EliminationSource::Other(step.collect_dependencies(puzzle).lines)
        }
    }
}
