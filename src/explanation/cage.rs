//! Writes the steps whose evidence is one cage, two cages or a what-if.

use super::case_list::{ExclusionWording, remove_digit};
use super::case_target::CaseTarget;
use super::conclusion::group_by_digits;
use super::text_builder::TextBuilder;
use crate::locale::Conjunction::{And, Or};
use crate::puzzle::{CageId, Cell, Clue, Digit, DigitSet, Number, Op};
use crate::solver::{
    self, BlockedNeighbor, BoundKind, CageBound, CageParity, CaseList, Exclusion, MAX_CASES,
    Parity, TwoCages,
};

impl TextBuilder<'_> {
    pub fn write_freebie(&mut self, cage_id: CageId) {
        let cage = self.position.puzzle.cage(cage_id);
        write_message!(
            self,
            Freebie,
            cell = self.format_cell(cage.first_cell()),
            target = self.format_number(cage.clue.target)
        );
        self.write_conclusion();
    }

    pub fn write_remainder(
        &mut self,
        cage_id: CageId,
        matching_digits: DigitSet,
        exclusion: Option<Exclusion>,
    ) {
        let position = self.position;
        let cage = position.puzzle.cage(cage_id);
        let Some(cell) = position.empty_cells(cage_id).first() else { return };
        let target = self.write_cage_introduction(cage_id);
        if self.format_remainder_equation(cage_id).is_none()
            && (1..=MAX_CASES).contains(&matching_digits.len())
        {
            let equations = matching_digits.iter().map(|digit| {
                let expression = target.build_expression(position, &[digit]);
                self.locale.format_equation(expression.op, expression.terms)
            });
            let equations = self.locale.format_list(Or, equations);
            if matching_digits.len() == 1 {
                write_message!(self, OneFits, equations = equations);
            } else {
                write_message!(self, SeveralFit, equations = equations);
            }
        }
        if matching_digits.is_empty() {
            write_message!(
                self,
                NoDigitMakes,
                cell = self.format_cell(cell),
                target = self.format_number(cage.clue.target)
            );
            self.write_contradiction();
            return;
        }
        if let Some(exclusion) = exclusion {
            self.write_exclusion(exclusion, ExclusionWording::NameCells);
        }
        if self.step.is_contradiction {
            self.write_contradiction();
        } else {
            self.write_conclusion();
        }
    }

    pub fn write_target_mismatch(&mut self, cage_id: CageId) {
        let cage = self.position.puzzle.cage(cage_id);
        let digits = self.format_numbers(And, self.position.placed_values(cage.cells));
        write_message!(
            self, Missed, digits = digits, target = self.format_number(cage.clue.target);
            CageArguments { clue, head } = self.format_cage(cage_id)
        );
        self.write_contradiction();
    }

    pub fn write_combinations(&mut self, cage_id: CageId, case_list: &CaseList) {
        let target = self.write_cage_cases(cage_id, case_list, None);
        self.write_case_filtering(&target, case_list);
        self.write_case_list_conclusion(case_list);
    }

    pub fn write_candidate_trial(&mut self, cage_id: CageId, case_list: &CaseList) {
        let mut case_target = self.write_cage_introduction(cage_id);
        let Some((cell, digits)) = case_list.focus else { return };
        write_message!(
            self,
            CouldItBe,
            cell = self.format_cell(cell),
            digits = self.format_digits(Or, digits)
        );
        let Clue { op, target } = case_target.clue;
        let mut assumed_digit = None;
        if let (Some(digit), Some(inverse)) = (digits.single_item(), op.inverse())
            && case_list.cells.len() > 2
            && solver::compute_remainder(self.position, cage_id).is_some()
            && let Some(remaining_target) =
                inverse.apply(target, [self.get_value(digit)].into_iter())
        {
            let equation = self.locale.format_equation(inverse, [target, self.get_value(digit)]);
            write_message!(self, OthersMake, equation = equation);
            case_target = CaseTarget::new(Clue { op, target: remaining_target });
            assumed_digit = Some(digit);
        }
        if let Some(exclusion) = case_list.omitted_digits {
            self.write_exclusion(exclusion, ExclusionWording::NameCells);
        }
        let cases = case_list.cases.iter().map(|case| remove_digit(&case.digits, assumed_digit));
        let (cases_text, continuation) = self.format_case_chunks(&case_target, cases);
        if case_list.cases.is_empty() {
            write_message!(self, NoWay, target = self.format_number(case_target.clue.target));
        } else if assumed_digit.is_some() {
            write_message!(self, ThatWouldBe, ways = cases_text);
        } else {
            write_message!(self, CageWouldBe, ways = cases_text);
        }
        self.write_continuation(continuation);
        if assumed_digit.is_some() {
            self.write_duplicate_cases(&case_target, case_list, assumed_digit);
        }
        self.write_rejection_reasons(&case_target, case_list, assumed_digit);
        self.write_eliminations(true);
    }

    pub fn write_non_factors(&mut self, cage_id: CageId, digits: DigitSet) {
        let target = self.write_cage_introduction(cage_id).clue.target;
        write_message!(
            self,
            NotAFactor,
            target = self.format_number(target),
            digits = self.format_digits(Or, digits)
        );
        self.write_eliminations(true);
    }

    pub fn write_cage_bound(&mut self, bound: &CageBound) {
        let (terms, kind) = (&bound.terms, bound.kind);
        let Clue { op, target } = self.write_cage_introduction(bound.cage).clue;
        let other_cells = self.position.empty_cells(bound.cage).without(bound.cell);
        let limit = op.apply(terms[0], terms[1..].iter().copied()).unwrap_or_default();
        let equation = self.locale.format_equation(op, terms.iter().copied());
        let names = self.format_cells(And, other_cells);
        if terms.len() == 1 {
            write_message!(self, ReachOne, cells = names, end = kind, equation = equation);
        } else if other_cells.find_common_line().is_some() {
            write_message!(self, ReachInLine, cells = names, end = kind, equation = equation);
        } else {
            write_message!(self, Reach, cells = names, end = kind, equation = equation);
        }
        self.start_conclusion();
        if op == Op::Add {
            write_message!(
                self,
                BoundSum,
                cell = self.format_cell(bound.cell),
                end = kind,
                equation = self.locale.format_equation(Op::Subtract, [target, limit])
            );
            self.write_eliminations(false);
            return;
        }
        let out_of_range = self.position.puzzle.digits().filter_by_value(|value| match kind {
            BoundKind::Max => value.saturating_mul(limit) < target,
            BoundKind::Min => value.saturating_mul(limit) > target,
        });
        let eliminated = self.position.board.candidates(bound.cell) & out_of_range;
        let closest = if kind == BoundKind::Max { eliminated.last() } else { eliminated.first() };
        let equation =
            self.locale.format_equation(op, [self.get_value(closest.unwrap_or_default()), limit]);
        write_message!(
            self,
            BoundProduct,
            end = kind,
            equation = equation,
            target = self.format_number(target)
        );
        self.write_eliminations(true);
    }

    pub fn write_cage_parity(&mut self, evidence: &CageParity) {
        let target = self.write_cage_introduction(evidence.cage).clue.target;
        write_message!(
            self,
            NumberParity,
            number = self.format_number(target),
            parity = Parity::from_number(target)
        );
        for &(cell, parity) in &evidence.other_parities {
            self.write_cell_parity(cell, parity);
        }
        let known_parity = Parity::from_number(target).combine(evidence.parity);
        if evidence.other_parities.len() > 1 {
            write_message!(self, TogetherParity, parity = known_parity);
        }
        self.write_parity_rule(known_parity, evidence.parity);
        self.start_conclusion();
        write_message!(
            self,
            SoParity,
            cell = self.format_cell(evidence.cell),
            parity = evidence.parity
        );
        self.write_eliminations(false);
    }

    pub fn write_cell_parity(&mut self, cell: Cell, parity: Parity) {
        let digits = self.format_digits(Or, self.position.board.candidates(cell));
        write_message!(
            self,
            CellParity,
            cell = self.format_cell(cell),
            digits = digits,
            parity = parity
        );
    }

    /// Writes the addition rule for `known_parity` and `missing_parity`, such as "odd + odd is even".
    pub fn write_parity_rule(&mut self, known_parity: Parity, missing_parity: Parity) {
        match (known_parity, missing_parity) {
            (Parity::Even, Parity::Even) => write_message!(self, EvenPlusEven),
            (Parity::Even, Parity::Odd) => write_message!(self, EvenPlusOdd),
            (Parity::Odd, Parity::Even) => write_message!(self, OddPlusEven),
            (Parity::Odd, Parity::Odd) => write_message!(self, OddPlusOdd),
        }
    }

    pub fn write_two_cages(&mut self, evidence: &TwoCages) {
        let target = CaseTarget::from_cage(self.position, evidence.cage);
        write_message!(
            self,
            CouldItBeInCage,
            cell = self.format_cell(evidence.cell),
            digit = self.format_digit(evidence.digit);
            CageArguments { clue, head } = self.format_cage(evidence.cage)
        );
        for (index, case) in evidence.cases.iter().enumerate() {
            self.write_other_cells(evidence, &target, index);
            for (cells, digits) in group_by_digits(case.eliminations.iter().copied()) {
                write_message!(
                    self,
                    WouldTake,
                    digits = self.format_digits(And, digits),
                    cells = self.format_cells(And, cells)
                );
            }
            match case.blocked_neighbor {
                BlockedNeighbor::Cell(cell) => {
                    let digits = self.format_digits(And, self.position.board.candidates(cell));
                    write_message!(
                        self,
                        ShutsOutCell,
                        cell = self.format_cell(cell),
                        digits = digits
                    );
                }
                BlockedNeighbor::Cage(cage_id)
                    if evidence.cases[..index]
                        .iter()
                        .any(|earlier| earlier.blocked_neighbor == case.blocked_neighbor) =>
                {
                    write_message!(
                        self, ShutsOutCageAgain;
                        CageArguments { clue, head } = self.format_cage(cage_id)
                    );
                }
                BlockedNeighbor::Cage(cage_id) => {
                    self.write_remaining_combinations(cage_id);
                    write_message!(self, NoLongerFits);
                }
            }
        }
        self.write_eliminations(true);
    }

    /// Writes the digits that case `case_index` assigns to the cage's other empty cells.
    fn write_other_cells(&mut self, evidence: &TwoCages, target: &CaseTarget, case_index: usize) {
        let other_cells = self.position.empty_cells(evidence.cage).without(evidence.cell);
        if other_cells.is_empty() {
            return;
        }
        let case = &evidence.cases[case_index];
        let names = self.format_cells(And, other_cells);
        let case_text = self.format_case(target, &case.digits);
        if let Some(order) = &case.permutation
            && order.len() > 1
        {
            let digits = self.format_numbers(And, order.iter().map(|&digit| self.get_value(digit)));
            write_message!(self, OnlyOrder, cells = names, digits = digits, way = case_text);
            return;
        }
        let other_digits = remove_digit(&case.digits, Some(evidence.digit));
        let digits =
            self.format_numbers(And, other_digits.iter().map(|&digit| self.get_value(digit)));
        let count = other_cells.len();
        if case_index == 0 {
            write_message!(
                self,
                ThenOthersAre,
                cells = names,
                count = count,
                digits = digits,
                way = case_text
            );
        } else {
            write_message!(
                self,
                OrOthersAre,
                cells = names,
                count = count,
                digits = digits,
                way = case_text
            );
        }
    }

    pub fn write_what_if(&mut self, cell: Cell, digit: Digit, step_count: usize) {
        write_message!(
            self,
            Suppose,
            cell = self.format_cell(cell),
            digit = self.format_digit(digit)
        );
        self.start_conclusion();
        write_message!(
            self,
            TrialFails,
            count = step_count,
            steps = self.format_number(step_count as Number)
        );
        let (name, digit) = (self.format_cell(cell), self.format_digit(digit));
        write_message!(self, SoNot, cells = name, count = 1_usize, digits = digit);
        self.write_elimination_result();
    }
}
