//! Writes the steps whose evidence is the occurrence of digits in rows and columns.

use itertools::Itertools;

use super::annotated_text::Highlight;
use super::text_builder::TextBuilder;
use crate::locale::Conjunction::{And, Or};
use crate::locale::{Axis, ListBasis};
use crate::puzzle::{CageId, Cell, CellSet, Digit, DigitSet, Line, LineSet, Number};
use crate::solver::{self, CageClaim, ClaimReason, DigitCountEvidence, LineNeedsCage};

/// The maximum number of cells that one segment lists eliminations for.
const MAX_CELLS_PER_SEGMENT: usize = 12;

impl TextBuilder<'_> {
    pub fn write_last_in_line(&mut self, line: Line) {
        let placed_digits = self.position.board.collect_candidates(self.find_filled_cells(line));
        write_message!(
            self, LineHas, digits = self.format_digits(And, placed_digits);
            LineArguments { axis, line } = self.format_line(line)
        );
        let missing_digits = self.position.puzzle.digits().all() - placed_digits;
        write_message!(self, OnlyMissing, digit = self.format_digits(And, missing_digits));
        self.write_conclusion();
    }

    pub fn write_last_candidate(&mut self, cell: Cell) {
        self.write_candidate_reasons(cell);
        self.start_conclusion();
        self.write_elimination_result();
    }

    pub fn write_only_place(&mut self, line: Line, digit: Digit, blocking_cells: CellSet) {
        write_message!(
            self, LineNeeds, digit = self.format_digit(digit);
            LineArguments { axis, line } = self.format_line(line)
        );
        let crossing_lines =
            blocking_cells.lines() & if line.is_row() { LineSet::COLUMNS } else { LineSet::ROWS };
        let blocked_cells = line.cells() & crossing_lines.cells();
        if let Some(first_line) = crossing_lines.first() {
            write_message!(
                self,
                BlockedByLines,
                digit = self.format_digit(digit),
                axis = Axis::from(first_line),
                lines = self
                    .locale
                    .format_list(And, crossing_lines.iter().map(|line| line.to_string())),
                count = crossing_lines.len()
            );
            self.add_highlight(Highlight::Witness(blocking_cells));
        }
        let excluded_cells = (line.cells() & self.position.board.empty_cells())
            - blocked_cells
            - self.step.collect_target_cells();
        if !excluded_cells.is_empty() {
            self.write_recalled_blockers(excluded_cells, digit);
        }
        self.start_conclusion();
        if let [(cell, _)] = self.step.placements[..] {
            write_message!(
                self,
                OnlyPlace,
                cell = self.format_cell(cell),
                digit = self.format_digit(digit)
            );
        } else {
            write_message!(self, NoPlace, digit = self.format_digit(digit));
            self.write_contradiction();
        }
    }

    pub fn write_naked_subset(&mut self, line: Line, cells: CellSet, digits: DigitSet) {
        write_message!(
            self,
            NakedSet,
            cells = self.format_cell_group(And, cells),
            count = cells.len(),
            any = self.format_digits(Or, digits),
            all = self.format_digits(And, digits)
        );
        self.write_line_eliminations(line, digits);
    }

    pub fn write_hidden_subset(&mut self, line: Line, cells: CellSet, digits: DigitSet) {
        write_message!(
            self,
            HiddenSet,
            cells = self.format_cell_group(And, cells),
            count = cells.len(),
            digits = self.format_digits(And, digits);
            LineArguments { axis, line } = self.format_line(line)
        );
        self.start_conclusion();
        write_message!(self, NoRoom, cells = self.format_cell_group(And, cells));
        self.write_elimination_result();
    }

    /// Concludes that `digits` are eliminated from the other cells of `line`.
    fn write_line_eliminations(&mut self, line: Line, digits: DigitSet) {
        self.start_conclusion();
        write_message!(
            self, NowhereElse, digits = self.format_digits(Or, digits);
            LineArguments { axis, line } = self.format_line(line)
        );
        self.write_elimination_result();
    }

    pub fn write_claim(&mut self, claim: &CageClaim) {
        match &claim.reason {
            ClaimReason::PrimeFactor => {
                self.write_cage_introduction(claim.cage);
                self.write_required_factors(claim.cage, claim.digits);
            }
            ClaimReason::Combinations(case_list) => {
                let target = self.write_cage_cases(claim.cage, case_list, None);
                self.write_case_filtering(&target, case_list);
                let digits = self.format_digits(And, claim.digits);
                if case_list.iter_viable_cases().count() > 1 {
                    write_message!(self, EveryWayUses, digits = digits);
                } else {
                    write_message!(self, MustUse, digits = digits);
                }
            }
        }
        let empty_cells = self.position.empty_cells(claim.cage);
        if !empty_cells.is_subset(claim.line.cells()) {
            let candidate_cells =
                self.position.board.find_candidate_cells(empty_cells, claim.digits);
            write_message!(
                self,
                OnlyInCells,
                digits = self.format_digits(And, claim.digits),
                count = claim.digits.len(),
                cells = self.format_cells(Or, candidate_cells)
            );
        }
        self.write_line_eliminations(claim.line, claim.digits);
    }

    fn write_required_factors(&mut self, cage_id: CageId, digits: DigitSet) {
        let target = self
            .format_number(solver::compute_remainder(self.position, cage_id).unwrap_or_default());
        for digit in digits {
            write_message!(self, LoneFactor, target = &target, digit = self.format_digit(digit));
        }
    }

    pub fn write_line_needs_cage(&mut self, evidence: &LineNeedsCage) {
        let (line, digit) = (evidence.line, evidence.digit);
        let case_list = &evidence.case_list;
        let outside_cells = evidence.outside_cells;
        let candidate_cells =
            self.position.board.find_candidate_cells(line.cells(), DigitSet::from_item(digit));
        write_message!(
            self,
            LineNeedsFrom,
            digit = self.format_digit(digit),
            cells = self.format_cells(Or, candidate_cells);
            LineArguments { axis, line } = self.format_line(line)
        );
        write_message!(self, CageMustUse, digit = self.format_digit(digit));
        let target =
            self.write_cage_cases(evidence.cage, case_list, Some(ListBasis::RequiredDigit));
        self.write_case_filtering(&target, case_list);
        self.start_conclusion();
        let has_other_eliminations = self.step.eliminations.iter().any(|&(cell, digits)| {
            !outside_cells.contains(cell) || digits != DigitSet::from_item(digit)
        });
        if has_other_eliminations || outside_cells.is_empty() || !case_list.ordered_cells.is_empty()
        {
            self.write_case_list_conclusion(case_list);
        }
        let unfilled_cells =
            outside_cells - self.step.placements.iter().map(|&(cell, _)| cell).collect();
        if !unfilled_cells.is_empty() {
            write_message!(
                self,
                UsedOnce,
                digit = self.format_digit(digit),
                cells = self.format_cells(Or, unfilled_cells);
                LineArguments { axis, line } = self.format_line(line)
            );
        }
    }

    pub fn write_digit_count(&mut self, evidence: &DigitCountEvidence) {
        let digit = self.format_digit(evidence.digit);
        let line_count = evidence.lines.len();
        write_message!(
            self, LinesNeed, digit = &digit;
            LinesArguments { axis, lines, count } = self.format_lines(evidence.lines)
        );
        for line in evidence.crossing_lines {
            let cells = self
                .position
                .board
                .find_candidate_cells(line.cells(), DigitSet::from_item(evidence.digit));
            write_message!(
                self, LineHasItIn, digit = &digit, cells = self.format_cell_group(Or, cells);
                LineArguments { axis, line } = self.format_line(line)
            );
        }
        for &(cage_id, ref reason) in &evidence.cages {
            let cells = self.position.empty_cells(cage_id) & evidence.candidate_cells;
            match reason {
                ClaimReason::PrimeFactor => {
                    write_message!(
                        self, CageHasFactorIn, digit = &digit, cells = self.format_cells(Or, cells);
                        CageArguments { clue, head } = self.format_cage(cage_id)
                    );
                }
                ClaimReason::Combinations(_) => {
                    self.write_remaining_combinations(cage_id);
                    let names = self.format_cells(Or, cells);
                    write_message!(self, SoHasDigit, digit = &digit, cells = names);
                }
            }
        }
        self.start_conclusion();
        let target_cells = self.step.collect_target_cells().iter().collect_vec();
        for (index, chunk) in target_cells.chunks(MAX_CELLS_PER_SEGMENT).enumerate() {
            let names = self.format_cells(And, chunk.iter().copied().collect());
            if index == 0 {
                let total = self.format_number(line_count as Number);
                write_message!(
                    self,
                    AllCounted,
                    total = total,
                    count = line_count,
                    digit = &digit,
                    cells = names
                );
            } else {
                write_message!(self, CrossOut, cells = names, count = chunk.len(), digits = &digit);
            }
        }
        self.write_elimination_result();
    }
}
