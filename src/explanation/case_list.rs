//! Writes a `CaseList`: its combinations, and the reason why each rejected one fails.

use itertools::Itertools;

use super::annotated_text::Highlight;
use super::case_target::CaseTarget;
use super::text_builder::TextBuilder;
use crate::locale::Conjunction::{And, Or};
use crate::locale::ListBasis;
use crate::puzzle::{CageId, CellSet, Clue, Digit, DigitSet, Position};
use crate::solver::{Case, CaseList, Evidence, Exclusion, MAX_CASES, RejectionReason};

/// The maximum number of cells that an unordered conclusion names individually.
const MAX_NAMED_CELLS: usize = 3;

/// Selects the message for an exclusion whose cells and witnesses all lie in one line.
#[derive(Clone, Copy)]
pub enum ExclusionWording {
    /// States only the line's digits.
    LineHas,
    /// States the line's digits as the reason for rejecting the preceding cases.
    ButLineHas,
    /// Also names the cells from which the digits are excluded.
    NameCells,
}

impl TextBuilder<'_> {
    /// Writes the clue of cage `cage_id` and the cases of `case_list`. See `write_cases` for
    /// `filter_basis`.
    pub fn write_cage_cases(
        &mut self,
        cage_id: CageId,
        case_list: &CaseList,
        filter_basis: Option<ListBasis>,
    ) -> CaseTarget {
        let covers_whole_cage = case_list.cells == self.position.puzzle.cage(cage_id).cells
            && !case_list.cases.is_empty();
        let target = if covers_whole_cage {
            CaseTarget::from_cage(self.position, cage_id)
        } else {
            self.write_cage_introduction(cage_id)
        };
        self.write_cases(&target, case_list, covers_whole_cage.then_some(cage_id), filter_basis);
        target
    }

    /// `cage_to_name` is the cage if no earlier sentence has introduced it. `filter_basis` is the
    /// condition by which the technique filtered the cases, if it did.
    pub fn write_cases(
        &mut self,
        target: &CaseTarget,
        case_list: &CaseList,
        cage_to_name: Option<CageId>,
        filter_basis: Option<ListBasis>,
    ) {
        let mut basis = ListBasis::Unrestricted;
        if let Some((cell, _)) = case_list.focus {
            self.write_remaining_candidates(cell);
            basis = ListBasis::PreviousSentence;
        }
        let mut is_recalled = false;
        if let Some(exclusion) = case_list.omitted_digits {
            let listed_digits = self.history.find_listed_digits(case_list.cells);
            is_recalled = filter_basis.is_none()
                && !case_list.cases.is_empty()
                && listed_digits.is_some_and(|digits| !digits.intersects(exclusion.digits));
            if !is_recalled {
                self.write_exclusion(exclusion, ExclusionWording::LineHas);
                basis = ListBasis::PreviousSentence;
            }
        }
        let cases = case_list.cases.iter().map(|case| case.digits.to_vec());
        let (ways, continuation) = self.format_case_chunks(target, cases);
        let basis = filter_basis.unwrap_or(basis);
        let digit = self.format_required_digit();
        match cage_to_name {
            _ if case_list.cases.is_empty() => {
                write_message!(self, NoWay, target = self.format_number(target.clue.target));
            }
            Some(cage_id) if is_recalled => write_message!(
                self, RecallCageWays, ways = ways;
                CageArguments { clue, head } = self.format_cage(cage_id)
            ),
            Some(cage_id) => write_message!(
                self, CageWays, ways = ways, basis = basis, digit = digit;
                CageArguments { clue, head } = self.format_cage(cage_id)
            ),
            None if is_recalled => write_message!(self, RecallWays, ways = ways),
            None => write_message!(self, Ways, ways = ways, basis = basis, digit = digit),
        }
        self.write_continuation(continuation);
        if filter_basis.is_none() && !is_recalled {
            self.write_duplicate_cases(target, case_list, None);
        }
    }

    /// Formats the digit that a line requires from the cage. Empty for any other evidence.
    fn format_required_digit(&self) -> String {
        let Evidence::LineNeedsCage(evidence) = &self.step.evidence else { return String::new() };
        self.format_digit(evidence.digit)
    }

    /// Writes the rejection reasons of `case_list`, and then its viable cases.
    pub fn write_case_filtering(&mut self, target: &CaseTarget, case_list: &CaseList) {
        let remaining_count = case_list.iter_viable_cases().count();
        if remaining_count == case_list.cases.len() {
            return;
        }
        self.write_rejection_reasons(target, case_list, None);
        if remaining_count == 0 {
            write_message!(self, NoWayLeft);
        } else if !self.is_concluded_as_one_set(case_list) {
            let cases = case_list.iter_viable_cases().map(|case| case.digits.to_vec());
            let (ways, continuation) = self.format_case_chunks(target, cases);
            write_message!(self, ThatLeavesWays, ways = ways);
            self.write_continuation(continuation);
        }
    }

    /// Returns whether the conclusion itself states the only viable case, as a set of digits.
    fn is_concluded_as_one_set(&self, case_list: &CaseList) -> bool {
        matches!(self.step.evidence, Evidence::CageCombinations(..))
            && case_list.ordered_cells.is_empty()
            && case_list.cells.len() <= MAX_NAMED_CELLS
            && case_list.iter_viable_cases().count() == 1
            && case_list.collect_viable_digits().len() == case_list.cells.len()
    }

    /// Writes the conclusion from the viable cases of `case_list`: their digits and candidate
    /// cells.
    pub fn write_case_list_conclusion(&mut self, case_list: &CaseList) {
        let remaining_digits = case_list.collect_viable_digits();
        let cells = case_list.cells;
        if remaining_digits.is_empty() {
            self.write_contradiction();
            return;
        }
        let only_case = case_list.iter_viable_cases().exactly_one().ok();
        let repeated_digit = only_case.and_then(|case| {
            case.digits.array_windows().find(|[left, right]| left == right).map(|&[digit, _]| digit)
        });
        self.start_conclusion();
        if case_list.ordered_cells.is_empty() {
            if cells.len() > MAX_NAMED_CELLS {
                write_message!(
                    self,
                    SoItsSquares,
                    digits = self.format_digits(Or, remaining_digits)
                );
                self.add_highlight(Highlight::Target(self.step.collect_target_cells()));
                return;
            }
            let names = self.format_cells(And, cells);
            if only_case.is_some() && repeated_digit.is_none() {
                let digits = self.format_digits(And, remaining_digits);
                write_message!(
                    self,
                    SoInSomeOrder,
                    cells = names,
                    count = cells.len(),
                    digits = digits
                );
            } else {
                let digits = self.format_digits(Or, remaining_digits);
                write_message!(self, SoOnly, cells = names, count = cells.len(), digits = digits);
            }
            return;
        }
        if let Some(digit) = repeated_digit {
            write_message!(self, TwinsApart, digit = self.format_digit(digit));
        }
        // With two cells and two placements, the line alone identifies the excluded cell.
        let places_pair = cells.len() == 2 && self.step.placements.len() == 2;
        let wording =
            if places_pair { ExclusionWording::LineHas } else { ExclusionWording::NameCells };
        for &exclusion in &case_list.order_exclusions {
            self.write_exclusion(exclusion, wording);
        }
        if cells.len() == 2 && !places_pair && !case_list.order_exclusions.is_empty() {
            let board = self.position.board;
            let mut board_after = *board;
            self.step.apply(&mut board_after);
            for cell in case_list.ordered_cells {
                let digits =
                    (board.candidates(cell) & remaining_digits) - board_after.candidates(cell);
                if !digits.is_empty() {
                    write_message!(
                        self,
                        NoPartner,
                        digits = self.format_digits(Or, digits),
                        cell = self.format_cell(cell)
                    );
                }
            }
        }
        self.write_conclusion_for(case_list.ordered_cells);
    }

    /// `assumed_digit` occurs in every case, and is omitted from each case's expression.
    pub fn write_rejection_reasons(
        &mut self,
        target: &CaseTarget,
        case_list: &CaseList,
        assumed_digit: Option<Digit>,
    ) {
        let mut merged_exclusions: Vec<(CellSet, DigitSet)> = Vec::new();
        for exclusion in case_list.iter_exclusions() {
            match merged_exclusions.iter_mut().find(|(cells, _)| *cells == exclusion.cells) {
                Some((_, digits)) => *digits |= exclusion.digits,
                None => merged_exclusions.push((exclusion.cells, exclusion.digits)),
            }
        }
        for (cells, digits) in merged_exclusions {
            let wording = if cells == case_list.cells {
                ExclusionWording::ButLineHas
            } else {
                ExclusionWording::NameCells
            };
            self.write_exclusion(Exclusion::new(self.position, cells, digits), wording);
        }
        for case in &case_list.cases {
            let Some(reason) = case.rejection.filter(|reason| !reason.is_simple()) else {
                continue;
            };
            let case_text = self.format_case(target, &remove_digit(&case.digits, assumed_digit));
            match reason {
                RejectionReason::ForcedDigits(cell, digits) => write_message!(
                    self,
                    Forced,
                    way = case_text,
                    cell = self.format_cell(cell),
                    digits = self.format_digits(Or, digits)
                ),
                RejectionReason::DuplicateDigit(cells, digit) => write_message!(
                    self,
                    Shared,
                    way = case_text,
                    cells = self.format_cells(And, cells),
                    digit = self.format_digit(digit)
                ),
                RejectionReason::ExcludedDigits(_)
                | RejectionReason::NoPermutation
                | RejectionReason::FailedFilter => {
                    write_message!(self, NoOrderFits, way = case_text)
                }
            }
        }
    }

    /// `wording` applies only if `cells` and `witnesses` all lie in one line.
    pub fn write_exclusion(
        &mut self,
        Exclusion { cells, digits, witness_cells: witnesses }: Exclusion,
        wording: ExclusionWording,
    ) {
        let line = if witnesses.is_empty() { None } else { (cells | witnesses).find_common_line() };
        let all_digits = self.format_digits(And, digits);
        let any_digit = self.format_digits(Or, digits);
        let count = cells.len();
        match (line, wording) {
            (Some(line), ExclusionWording::LineHas) => {
                write_message!(
                    self, LineHas, digits = all_digits;
                    LineArguments { axis, line } = self.format_line(line)
                );
            }
            (Some(line), ExclusionWording::ButLineHas) => {
                write_message!(
                    self, ButLineHas, digits = all_digits;
                    LineArguments { axis, line } = self.format_line(line)
                );
            }
            _ if witnesses.is_empty() => {
                let names_cells = matches!(wording, ExclusionWording::NameCells);
                self.write_recalled_exclusion(cells, digits, names_cells);
            }
            (Some(line), ExclusionWording::NameCells) => {
                write_message!(
                    self,
                    LackByLine,
                    digits = all_digits,
                    many = digits.len(),
                    cells = self.format_cells(And, cells),
                    count = count;
                    LineArguments { axis, line } = self.format_line(line)
                );
            }
            (None, _) => write_message!(
                self,
                LackByLines,
                digits = any_digit,
                cells = self.format_cells(And, cells),
                count = count
            ),
        }
        self.add_highlight(Highlight::Witness(witnesses));
    }

    /// Explains the combinations, such as 2 + 2, that reach `target` but are absent from
    /// `case_list` because they would duplicate a digit in a line.
    pub fn write_duplicate_cases(
        &mut self,
        target: &CaseTarget,
        case_list: &CaseList,
        assumed_digit: Option<Digit>,
    ) {
        let available_digits = self.position.puzzle.digits().all()
            - case_list.omitted_digits.map_or(DigitSet::EMPTY, |exclusion| exclusion.digits);
        let digit_count = case_list.cells.len() - usize::from(assumed_digit.is_some());
        let focus = if assumed_digit.is_none() { case_list.focus } else { None };
        let mut absent_cases = Vec::new();
        let mut collect_if_absent = |digits: &[Digit]| {
            let matches_focus = focus.is_none_or(|(_, focus_digits)| {
                digits.iter().any(|&digit| focus_digits.contains(digit))
            });
            let is_same_case = |case: &Case| remove_digit(&case.digits, assumed_digit) == digits;
            if matches_focus && !case_list.cases.iter().any(is_same_case) {
                absent_cases.push(self.format_case(target, digits));
            }
        };
        visit_combinations(
            self.position,
            target.clue,
            digit_count,
            available_digits,
            &mut Vec::new(),
            &mut collect_if_absent,
        );
        match &absent_cases[..] {
            [] => {}
            [case_text] if case_list.cases.len() < MAX_CASES => {
                write_message!(self, WouldRepeat, way = case_text)
            }
            _ => write_message!(self, OthersWouldRepeat),
        }
    }
}

/// Returns `digits` without the first occurrence of `removed_digit`.
pub fn remove_digit(digits: &[Digit], removed_digit: Option<Digit>) -> Vec<Digit> {
    let mut remaining = digits.to_vec();
    if let Some(index) = digits.iter().position(|&digit| Some(digit) == removed_digit) {
        remaining.remove(index);
    }
    remaining
}

/// Calls `visit` with `prefix` followed by each multiset of `digit_count` of the `available_digits`
/// that satisfies `clue`. Does nothing unless the operator is + or ×.
fn visit_combinations(
    position: Position,
    clue: Clue,
    digit_count: usize,
    available_digits: DigitSet,
    prefix: &mut Vec<Digit>,
    visit: &mut impl FnMut(&[Digit]),
) {
    let Some(inverse) = clue.op.inverse() else { return };
    for digit in available_digits {
        let value = position.puzzle.digits().value(digit);
        prefix.push(digit);
        if digit_count <= 1 {
            if value == clue.target {
                visit(prefix);
            }
        } else if let Some(target) = inverse.apply(clue.target, [value].into_iter()) {
            visit_combinations(
                position,
                Clue { target, ..clue },
                digit_count - 1,
                available_digits - DigitSet::less_than(digit),
                prefix,
                visit,
            );
        }
        prefix.pop();
    }
}
