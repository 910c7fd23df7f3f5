//! Applies findings up to a fixed point. Each round uses the first technique family that reports
//! any.

use super::finding::{Effect, Finding};
use super::techniques::FAMILIES;
use crate::puzzle::{Board, CellSet, FillingTables, Level, Position, Puzzle, TechniqueSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveStatus {
    Solved,
    Incomplete,
    Contradiction,
}

#[derive(Clone)]
pub struct Propagator {
    board: Board,
    known_techniques: TechniqueSet,
    /// For each entry of `FAMILIES`, the cells that changed since its last scan.
    dirty_cells: [CellSet; FAMILIES.len()],
    findings: Vec<Finding>,
}

impl Propagator {
    pub fn new(puzzle: &Puzzle, board: Board, known_techniques: TechniqueSet) -> Self {
        let findings = Vec::with_capacity(puzzle.size() * puzzle.size());
        Self { board, known_techniques, dirty_cells: [puzzle.cells(); FAMILIES.len()], findings }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn known_techniques(&self) -> TechniqueSet {
        self.known_techniques
    }

    /// Replaces `known_techniques`. Cells that a family has already scanned are not scanned again.
    pub fn set_known_techniques(&mut self, known_techniques: TechniqueSet) {
        self.known_techniques = known_techniques;
    }

    /// Marks `cells` for a rescan by every family.
    #[inline]
    pub fn mark_dirty(&mut self, cells: CellSet) {
        for dirty_cells in &mut self.dirty_cells {
            *dirty_cells |= cells;
        }
    }

    pub fn run(&mut self, puzzle: &Puzzle, filling_tables: &FillingTables) -> SolveStatus {
        self.run_with_observer(puzzle, filling_tables, |_, _, _| {})
    }

    /// Like [`Self::run`], but calls `observer` in each round with the board, the family's level
    /// and the findings, before they are applied.
    pub fn run_with_observer(
        &mut self,
        puzzle: &Puzzle,
        filling_tables: &FillingTables,
        mut observer: impl FnMut(&Board, Level, &[Finding]),
    ) -> SolveStatus {
        let mut findings = std::mem::take(&mut self.findings);
        let status = loop {
            findings.clear();
            let reporting_family = (0..FAMILIES.len()).find(|&family_index| {
                self.scan_family(puzzle, filling_tables, family_index, &mut findings);
                !findings.is_empty()
            });
            let Some(family_index) = reporting_family else {
                break if self.board.is_full() {
                    SolveStatus::Solved
                } else {
                    SolveStatus::Incomplete
                };
            };
            observer(&self.board, FAMILIES[family_index].level, &findings);
            if findings.iter().any(|finding| finding.effect == Effect::Contradiction) {
                break SolveStatus::Contradiction;
            }
            self.apply_findings(&findings);
        };
        self.findings = findings;
        status
    }

    /// Scans the dirty cells of `FAMILIES[family_index]` and appends the results to `findings`.
    #[inline]
    pub(super) fn scan_family(
        &mut self,
        puzzle: &Puzzle,
        filling_tables: &FillingTables,
        family_index: usize,
        findings: &mut Vec<Finding>,
    ) {
        let known_techniques = self.known_techniques & FAMILIES[family_index].techniques;
        if !known_techniques.is_empty() && !self.dirty_cells[family_index].is_empty() {
            let changed_cells = std::mem::take(&mut self.dirty_cells[family_index]);
            let position = Position { puzzle, filling_tables, board: &self.board };
            (FAMILIES[family_index].scan)(position, changed_cells, known_techniques, findings);
        }
    }

    /// Conflicting `findings` leave a cell without candidates, which the next round reports.
    #[inline]
    pub(super) fn apply_findings(&mut self, findings: &[Finding]) {
        let mut changed_cells = CellSet::EMPTY;
        for finding in findings {
            let cell = finding.cell;
            if self.board.empty_cells().contains(cell) {
                self.board.eliminate(cell, finding.eliminated_digits);
                changed_cells |= match finding.effect {
                    Effect::Place(digit) if self.board.candidates(cell).contains(digit) => {
                        self.board.place(cell, digit)
                    }
                    Effect::Place(_) | Effect::Eliminate | Effect::Contradiction => {
                        CellSet::from_item(cell)
                    }
                };
            }
        }
        self.mark_dirty(changed_cells);
    }
}
