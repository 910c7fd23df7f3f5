//! The output of a technique: small `CopyText` values without evidence.

use super::analysis::aggregate::Aggregate;
use crate::puzzle::{
    Board, CageFillings, CageId, Cell, CellSet, Digit, DigitSet, Lanes, Level, Line, LineSet,
    Technique, TechniqueSet,
};

/// Identifies the check that produced a finding, so that it can be repeated on another board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingSource {
    /// The candidates of one cell.
    NakedSingle(Cell),
    Cage(CageId),
    /// The candidate cells of a digit in a line.
    HiddenSingle(Line, Digit),
    CageClaim(CageId, Line),
    /// N cells of the line have no candidates other than these N digits.
    NakedSubset(Line, DigitSet),
    /// These N digits are candidates in only N cells of the line.
    HiddenSubset(Line, DigitSet),
    LineNeedsCage(CageId, Line, Digit),
    /// The total of the lines, and the first cell of the part that it constrains.
    LineTotal(LineSet, Aggregate, Cell),
    TwoCages(Cell, Digit),
    DigitCount(LineSet, Digit),
    WhatIf(Cell, Digit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Eliminate,
    /// Exactly one candidate remains.
    Place(Digit),
    /// The board has no solution.
    Contradiction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub technique: Technique,
    pub source: FindingSource,
    pub cell: Cell,
    pub eliminated_digits: DigitSet,
    pub effect: Effect,
}

impl Finding {
    /// Returns the subset of `known_techniques` that may explain this finding. Techniques up to
    /// `Level::Easy` are interchangeable, but a harder technique is never used to save a step.
    pub(super) fn select_explaining_techniques(
        &self,
        known_techniques: TechniqueSet,
    ) -> TechniqueSet {
        let same_or_simpler = TechniqueSet((2 << self.technique.index()) - 1);
        known_techniques & (same_or_simpler | Level::Easy.techniques())
    }
}

/// Appends findings that share one `technique` and `source` to a list.
pub struct FindingCollector<'a> {
    board: &'a Board,
    technique: Technique,
    source: FindingSource,
    findings: &'a mut Vec<Finding>,
}

impl<'a> FindingCollector<'a> {
    #[inline]
    pub fn new(
        board: &'a Board,
        technique: Technique,
        source: FindingSource,
        findings: &'a mut Vec<Finding>,
    ) -> Self {
        Self { board, technique, source, findings }
    }

    /// Reports the state of `cell` after eliminating `digits`, even if none of them is a candidate.
    #[inline]
    pub fn report_cell(&mut self, cell: Cell, digits: DigitSet) {
        let candidates = self.board.candidates(cell);
        let remaining_digits = candidates - digits;
        let effect = match remaining_digits.single_item() {
            Some(digit) => Effect::Place(digit),
            None if remaining_digits.is_empty() => Effect::Contradiction,
            None => Effect::Eliminate,
        };
        self.push_finding(cell, candidates & digits, effect);
    }

    #[inline]
    pub fn eliminate_digits(&mut self, cell: Cell, digits: DigitSet) {
        if self.board.candidates(cell).intersects(digits) {
            self.report_cell(cell, digits);
        }
    }

    #[inline]
    pub fn eliminate_from_cells(&mut self, cells: CellSet, digits: DigitSet) {
        for cell in cells & self.board.empty_cells() {
            self.eliminate_digits(cell, digits);
        }
    }

    #[inline]
    pub fn retain_digits(&mut self, cell: Cell, digits: DigitSet) {
        self.eliminate_digits(cell, self.board.candidates(cell) - digits);
    }

    #[inline]
    pub fn retain_lanes(&mut self, fillings: &CageFillings, kept_lanes: Lanes) {
        for (lane, cell) in fillings.empty_cells() {
            self.retain_digits(cell, kept_lanes.get(lane));
        }
    }

    pub fn report_contradiction(&mut self, cell: Cell) {
        self.push_finding(cell, DigitSet::EMPTY, Effect::Contradiction);
    }

    #[inline]
    fn push_finding(&mut self, cell: Cell, eliminated_digits: DigitSet, effect: Effect) {
        let Self { technique, source, .. } = *self;
        self.findings.push(Finding { technique, source, cell, eliminated_digits, effect });
    }
}
