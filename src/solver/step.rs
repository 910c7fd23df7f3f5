//! A step: a conclusion together with the evidence that proves it.

use super::analysis::case_list::CaseList;
use super::analysis::eliminations::Eliminations;
use super::analysis::rejection::Exclusion;
use super::evidence::{
    BlockedNeighbor, CageBound, CageClaim, CageOverhang, CageParity, ClaimReason,
    DigitCountEvidence, LineNeedsCage, LineTotal, TotalConclusion, TwoCages,
};
use crate::puzzle::{
    Board, CageId, CageSet, Cell, CellSet, Digit, DigitSet, Line, LineSet, Puzzle, Technique,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    pub evidence: Evidence,
    /// All placements of a step are in one cage.
    pub placements: Vec<(Cell, Digit)>,
    pub eliminations: Eliminations,
    /// Whether the evidence proves that the board has no solution. This occurs inside a what-if.
    pub is_contradiction: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    Freebie(CageId),
    LastInLine(Line),
    /// `peer_digits` are the digits placed in the row and column of `cell`.
    LastCandidate {
        cell: Cell,
        peer_digits: DigitSet,
    },
    /// `cage` has one empty cell, and any of `matching_digits` would satisfy its clue.
    CageRemainder {
        cage: CageId,
        matching_digits: DigitSet,
        exclusion: Option<Exclusion>,
    },
    /// The cage is full and does not satisfy its clue.
    TargetMismatch(CageId),
    CageCombinations(CageId, CaseList),
    /// Every combination that matches the case list's `focus` is rejected.
    CandidateTrial(CageId, CaseList),
    /// These digits do not divide the cage's remaining product.
    NonFactors(CageId, DigitSet),
    CageBound(CageBound),
    CageOverhang(CageOverhang),
    CageParity(CageParity),
    /// `blocking_cells` contain `digit`, which eliminates it from other cells of `line`.
    OnlyPlace {
        line: Line,
        digit: Digit,
        blocking_cells: CellSet,
    },
    CageClaim(CageClaim),
    NakedSubset {
        line: Line,
        cells: CellSet,
        digits: DigitSet,
    },
    HiddenSubset {
        line: Line,
        cells: CellSet,
        digits: DigitSet,
    },
    LineNeedsCage(LineNeedsCage),
    LineTotal(Box<LineTotal>),
    TwoCages(TwoCages),
    DigitCount(DigitCountEvidence),
    WhatIf {
        cell: Cell,
        digit: Digit,
        refutation_steps: Vec<Step>,
    },
}

/// The cages, lines and cells that a step depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepDependencies {
    pub cages: CageSet,
    pub lines: LineSet,
    /// Cells outside `cages` and `lines`.
    pub cells: CellSet,
}

impl StepDependencies {
    /// Returns every cell that the step depends on.
    pub fn collect_cells(&self, puzzle: &Puzzle) -> CellSet {
        let cage_cells: CellSet =
            self.cages.iter().map(|cage_id| puzzle.cage(cage_id).cells).collect();
        (cage_cells | self.lines.cells() | self.cells) & puzzle.cells()
    }
}

impl Step {
    /// Builds a step from `eliminations` on `board`. A cell with one remaining candidate is placed,
    /// and a cell with none makes the step a contradiction.
    pub(super) fn new(
        puzzle: &Puzzle,
        board: &Board,
        (technique, evidence): (Technique, Evidence),
        eliminations: &[(Cell, DigitSet)],
    ) -> Self {
        let mut step = Self {
            technique,
            evidence,
            placements: vec![],
            eliminations: vec![],
            is_contradiction: false,
        };
        let mut eliminated_board = *board;
        for &(cell, digits) in eliminations {
            eliminated_board.eliminate(cell, digits);
        }
        let cells: CellSet = eliminations.iter().map(|&(cell, _)| cell).collect();
        let contradiction_cell =
            cells.iter().find(|&cell| eliminated_board.candidates(cell).is_empty());
        if cells.is_empty() || contradiction_cell.is_some() {
            step.is_contradiction = true;
            if let Some(cell) = contradiction_cell {
                step.eliminations.push((cell, board.candidates(cell)));
            }
            return step;
        }
        let mut placed_board = *board;
        let mut cage = None;
        for cell in cells {
            if let Some(digit) = eliminated_board.candidates(cell).single_item()
                && step.evidence.justifies_placement(cell)
                && placed_board.candidates(cell).contains(digit)
                && *cage.get_or_insert(puzzle.cage_at(cell)) == puzzle.cage_at(cell)
            {
                placed_board.place(cell, digit);
                step.placements.push((cell, digit));
            }
        }
        // Omit the eliminations that the placements imply.
        for cell in cells & placed_board.empty_cells() {
            let digits = placed_board.candidates(cell) - eliminated_board.candidates(cell);
            if !digits.is_empty() {
                step.eliminations.push((cell, digits));
            }
        }
        step
    }

    pub fn apply(&self, board: &mut Board) {
        for &(cell, digits) in &self.eliminations {
            board.eliminate(cell, digits);
        }
        for &(cell, digit) in &self.placements {
            board.place(cell, digit);
        }
    }

    /// Returns the cells that have a placement or an elimination.
    pub fn collect_target_cells(&self) -> CellSet {
        let placed_cells = self.placements.iter().map(|&(cell, _)| cell);
        placed_cells.chain(self.eliminations.iter().map(|&(cell, _)| cell)).collect()
    }

    pub fn collect_dependencies(&self, puzzle: &Puzzle) -> StepDependencies {
        let mut dependencies = self.evidence.collect_dependencies();
        if self.is_contradiction {
            dependencies.cells |= self.collect_target_cells();
        }
        dependencies.cells -=
            StepDependencies { cells: CellSet::EMPTY, ..dependencies }.collect_cells(puzzle);
        dependencies
    }
}

impl Evidence {
    /// Returns the case list from which the conclusion follows directly, if there is one.
    pub fn get_concluding_case_list(&self) -> Option<&CaseList> {
        match self {
            Self::CageCombinations(_, case_list)
            | Self::LineNeedsCage(LineNeedsCage { case_list, .. }) => Some(case_list),
            Self::LineTotal(line_total) => match &line_total.conclusion {
                TotalConclusion::VirtualCage(case_list) | TotalConclusion::Cage(case_list) => {
                    Some(case_list)
                }
                TotalConclusion::SingleCell(_) => None,
            },
            Self::Freebie(_)
            | Self::LastInLine(_)
            | Self::LastCandidate { .. }
            | Self::CageRemainder { .. }
            | Self::TargetMismatch(_)
            | Self::CandidateTrial(..)
            | Self::NonFactors(..)
            | Self::CageBound(_)
            | Self::CageOverhang(_)
            | Self::CageParity(_)
            | Self::OnlyPlace { .. }
            | Self::CageClaim(_)
            | Self::NakedSubset { .. }
            | Self::HiddenSubset { .. }
            | Self::TwoCages(_)
            | Self::DigitCount(_)
            | Self::WhatIf { .. } => None,
        }
    }

    /// Returns whether this evidence justifies a placement in `cell` when one candidate remains.
    fn justifies_placement(&self, cell: Cell) -> bool {
        self.get_concluding_case_list()
            .is_none_or(|case_list| case_list.ordered_cells.contains(cell))
    }

    /// Estimates the reader's cognitive load, in relative units.
    pub fn estimate_effort(&self) -> usize {
        match self {
            Self::Freebie(_) => 0,
            Self::LastInLine(_) | Self::TargetMismatch(_) => 3,
            Self::CageRemainder { exclusion, .. } => 3 + usize::from(exclusion.is_some()),
            Self::LastCandidate { .. } | Self::NonFactors(..) => 5,
            Self::CageCombinations(_, case_list) => 3 + case_list.estimate_effort(),
            Self::CandidateTrial(_, case_list) => 5 + case_list.estimate_effort(),
            Self::CageBound(bound) => 5 + bound.terms.len(),
            Self::CageOverhang(overhang) => 3 + overhang.missing_digits.len(),
            Self::CageParity(parity) => 6 + parity.other_parities.len(),
            Self::OnlyPlace { blocking_cells, .. } => 5 + blocking_cells.len() / 2,
            Self::NakedSubset { cells, .. } => 3 * cells.len(),
            Self::HiddenSubset { cells, .. } => 5 * cells.len(),
            Self::CageClaim(claim) => 6 + claim.reason.estimate_effort(),
            Self::LineNeedsCage(line_needs_cage) => 9 + line_needs_cage.case_list.estimate_effort(),
            Self::LineTotal(line_total) => line_total.estimate_effort(),
            Self::TwoCages(two_cages) => 8 + 6 * two_cages.cases.len(),
            Self::DigitCount(digit_count) => 8 * digit_count.lines.len(),
            Self::WhatIf { refutation_steps, .. } => {
                20 + refutation_steps
                    .iter()
                    .map(|step| step.evidence.estimate_effort())
                    .sum::<usize>()
            }
        }
    }

    /// Returns what this evidence refers to. `cells` may overlap `cages` and `lines`.
    fn collect_dependencies(&self) -> StepDependencies {
        let StepDependencies { mut cages, mut lines, mut cells } = StepDependencies::default();
        match self {
            Self::Freebie(cage)
            | Self::TargetMismatch(cage)
            | Self::NonFactors(cage, _)
            | Self::CageBound(CageBound { cage, .. })
            | Self::CageParity(CageParity { cage, .. }) => cages = CageSet::from_item(*cage),
            Self::CageRemainder { cage, exclusion, .. } => {
                cages = CageSet::from_item(*cage);
                if let Some(exclusion) = exclusion {
                    cells = exclusion.witness_cells;
                }
            }
            Self::CageCombinations(cage, case_list) | Self::CandidateTrial(cage, case_list) => {
                cages = CageSet::from_item(*cage);
                cells = case_list.collect_witness_cells();
            }
            Self::CageOverhang(overhang) => {
                cages = CageSet::from_item(overhang.cage);
                lines = LineSet::from_item(overhang.line);
            }
            Self::LastCandidate { cell, .. } => lines = cell.lines().into_iter().collect(),
            Self::LastInLine(line)
            | Self::NakedSubset { line, .. }
            | Self::HiddenSubset { line, .. } => {
                lines = LineSet::from_item(*line);
            }
            Self::OnlyPlace { line, blocking_cells, .. } => {
                lines = LineSet::from_item(*line);
                cells = *blocking_cells;
            }
            Self::CageClaim(claim) => {
                cages = CageSet::from_item(claim.cage);
                lines = LineSet::from_item(claim.line);
                cells = match &claim.reason {
                    ClaimReason::Combinations(case_list) => case_list.collect_witness_cells(),
                    ClaimReason::PrimeFactor => CellSet::EMPTY,
                };
            }
            Self::LineNeedsCage(line_needs_cage) => {
                cages = CageSet::from_item(line_needs_cage.cage);
                lines = LineSet::from_item(line_needs_cage.line);
                cells = line_needs_cage.case_list.collect_witness_cells();
            }
            Self::LineTotal(line_total) => {
                let parts = line_total.known_parts.iter().chain(&line_total.unknown_parts);
                cages = parts.filter(|part| part.depends_on_clue()).map(|part| part.cage).collect();
                lines = line_total.lines;
                cells = match &line_total.conclusion {
                    TotalConclusion::SingleCell(_) => CellSet::EMPTY,
                    TotalConclusion::VirtualCage(case_list) | TotalConclusion::Cage(case_list) => {
                        case_list.collect_witness_cells()
                    }
                };
            }
            Self::TwoCages(two_cages) => {
                cages = CageSet::from_item(two_cages.cage);
                for case in &two_cages.cases {
                    match case.blocked_neighbor {
                        BlockedNeighbor::Cell(cell) => cells = cells.with(cell),
                        BlockedNeighbor::Cage(cage) => cages = cages.with(cage),
                    }
                }
            }
            Self::DigitCount(digit_count) => {
                cages = digit_count.cages.iter().map(|&(cage, _)| cage).collect();
                lines = digit_count.lines | digit_count.crossing_lines;
            }
            Self::WhatIf { cell, .. } => cells = CellSet::from_item(*cell),
        }
        StepDependencies { cages, lines, cells }
    }
}
