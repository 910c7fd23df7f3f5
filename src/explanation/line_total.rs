//! Writes the steps that use the sum or product of whole lines.

use super::case_target::CaseTarget;
use super::text_builder::TextBuilder;
use crate::locale::Conjunction::And;
use crate::locale::ListBasis;
use crate::puzzle::{CellSet, Clue, Number};
use crate::solver::{
    BoundKind, CaseList, LineTotal, Parity, RegionPart, RejectionReason, RemainderConstraint,
    TotalConclusion, TotalSource,
};

/// Returns the cells to which the remainder constraint of `total` applies.
pub fn collect_unknown_cells(total: &LineTotal) -> CellSet {
    total.unknown_parts.iter().map(|part| part.cells).collect()
}

/// Iterates over the known parts that have only a parity or a range.
fn iter_inexact_parts(total: &LineTotal) -> impl Iterator<Item = &RegionPart> {
    total.known_parts.iter().filter(|part| part.get_exact_total().is_none())
}

impl TextBuilder<'_> {
    pub fn write_line_total(&mut self, total: &LineTotal) {
        self.write_region_total(total);
        let terms = self.write_exact_parts(total);
        match total.constraint {
            RemainderConstraint::Exactly(_) => self.write_exact_remainder(total, &terms),
            RemainderConstraint::Parity(parity) => {
                self.write_remainder_parity(total, &terms, parity)
            }
            RemainderConstraint::AtLeast(_) => {
                self.write_remainder_bound(total, terms, BoundKind::Max)
            }
            RemainderConstraint::AtMost(_) => {
                self.write_remainder_bound(total, terms, BoundKind::Min)
            }
        }
        let constraint = self.write_outside_cell_constraint(total);
        self.write_total_conclusion(total, constraint);
    }

    /// Writes the sum or product of all cells in `total.lines`.
    pub fn write_region_total(&mut self, total: &LineTotal) {
        let digits = self.position.puzzle.digits();
        let aggregate = total.aggregate;
        let total_per_line = aggregate.compute_total(digits.values());
        if let Some(line) = total.lines.single_item() {
            let equation = if self.is_first_use {
                self.locale.format_equation(aggregate.op(), digits.values())
            } else {
                self.format_number(total_per_line)
            };
            write_message!(
                self, LineTotal, equation = equation, measure = aggregate;
                LineArguments { axis, line } = self.format_line(line)
            );
        } else {
            let equation = self
                .locale
                .format_equation(aggregate.op(), total.lines.iter().map(|_| total_per_line));
            write_message!(
                self, LinesTotal, equation = equation, measure = aggregate;
                LinesArguments { axis, lines, count } = self.format_lines(total.lines)
            );
        }
    }

    /// Formats the equation that combines `terms`, such as `3 + 4 = 7`.
    fn format_known_total(&self, total: &LineTotal, terms: &[Number]) -> String {
        self.locale.format_equation(total.aggregate.op(), terms.iter().copied())
    }

    /// Formats the equation that removes the total of `terms` from the region's, such as `10 − 7 = 3`.
    fn format_unknown_total(&self, total: &LineTotal, terms: &[Number]) -> String {
        if terms.is_empty() {
            return self.format_number(total.total);
        }
        let known_total = total.aggregate.compute_total(terms.iter().copied());
        self.locale.format_equation(total.aggregate.get_inverse_op(), [total.total, known_total])
    }

    fn write_exact_remainder(&mut self, total: &LineTotal, terms: &[Number]) {
        if terms.len() > 1 {
            write_message!(self, Together, equation = self.format_known_total(total, terms));
        }
        self.start_conclusion();
        let unknown_cells = collect_unknown_cells(total);
        write_message!(
            self,
            RestExactly,
            cells = self.format_cells(And, unknown_cells),
            count = unknown_cells.len(),
            equation = self.format_unknown_total(total, terms),
            measure = total.aggregate
        );
    }

    fn write_remainder_parity(
        &mut self,
        total: &LineTotal,
        terms: &[Number],
        unknown_parity: Parity,
    ) {
        if terms.len() > 1 {
            write_message!(self, Together, equation = self.format_known_total(total, terms));
        }
        let equation = self.format_unknown_total(total, terms);
        let remainder_parity =
            Parity::from_number(total.total - total.aggregate.compute_total(terms.iter().copied()));
        let inexact_parity = remainder_parity.combine(unknown_parity);
        if terms.is_empty() {
            write_message!(self, NumberParity, number = equation, parity = remainder_parity);
        } else {
            write_message!(self, RestToMake, number = equation, parity = remainder_parity);
        }
        let mut term_count = 0;
        for part in iter_inexact_parts(total) {
            self.write_part_parity(part);
            term_count += if part.source == TotalSource::Candidates { part.cells.len() } else { 1 };
        }
        if term_count > 1 {
            write_message!(self, TogetherParity, parity = inexact_parity);
        }
        self.write_parity_rule(inexact_parity, unknown_parity);
        self.start_conclusion();
        let unknown_cells = collect_unknown_cells(total);
        write_message!(
            self,
            RestParity,
            cells = self.format_cells(And, unknown_cells),
            count = unknown_cells.len(),
            parity = unknown_parity
        );
    }

    /// `kind` is the bound on the known parts, which gives the opposite bound on the unknown cells.
    fn write_remainder_bound(
        &mut self,
        total: &LineTotal,
        mut terms: Vec<Number>,
        kind: BoundKind,
    ) {
        for part in iter_inexact_parts(total) {
            terms.push(self.write_part_bound(part, kind));
        }
        if terms.len() > 1 {
            let equation = self.format_known_total(total, &terms);
            write_message!(self, TogetherBound, equation = equation, end = kind);
        }
        self.start_conclusion();
        let unknown_cells = collect_unknown_cells(total);
        write_message!(
            self,
            RestBound,
            cells = self.format_cells(And, unknown_cells),
            count = unknown_cells.len(),
            equation = self.format_unknown_total(total, &terms),
            end = kind
        );
    }

    /// If the only unknown part is a cage that extends beyond `total.lines`, derives the constraint
    /// on its outside cells. Returns the constraint that the conclusion uses.
    fn write_outside_cell_constraint(&mut self, total: &LineTotal) -> RemainderConstraint {
        let [part] = &total.unknown_parts[..] else { return total.constraint };
        let TotalSource::PartialCage { outside_cells, cage_total } = part.source else {
            return total.constraint;
        };
        let aggregate = total.aggregate;
        self.write_cage_total(part.cage, aggregate);
        self.start_conclusion();
        let names = self.format_cells(And, outside_cells);
        let count = outside_cells.len();
        let format_outside_total = |inside_total| {
            self.locale.format_equation(aggregate.get_inverse_op(), [cage_total, inside_total])
        };
        match total.constraint {
            RemainderConstraint::Exactly(inside_total) => write_message!(
                self,
                RestExactly,
                equation = format_outside_total(inside_total),
                measure = aggregate,
                cells = names,
                count = count
            ),
            RemainderConstraint::AtLeast(inside_total) => write_message!(
                self,
                RestBound,
                equation = format_outside_total(inside_total),
                end = BoundKind::Min,
                cells = names,
                count = count
            ),
            RemainderConstraint::AtMost(inside_total) => write_message!(
                self,
                RestBound,
                equation = format_outside_total(inside_total),
                end = BoundKind::Max,
                cells = names,
                count = count
            ),
            RemainderConstraint::Parity(inside_parity) => {
                let outside_parity = Parity::from_number(cage_total).combine(inside_parity);
                self.write_parity_rule(inside_parity, outside_parity);
                write_message!(
                    self,
                    RestParity,
                    parity = outside_parity,
                    cells = names,
                    count = count
                );
            }
        }
        total.constraint.subtract_from(cage_total, aggregate).unwrap_or(total.constraint)
    }

    fn write_total_conclusion(&mut self, total: &LineTotal, constraint: RemainderConstraint) {
        let (case_target, case_list) = match (&total.conclusion, constraint) {
            (TotalConclusion::SingleCell(_), RemainderConstraint::Exactly(_)) => {
                // The previous sentence has already stated the cell's value.
                if self.step.is_contradiction {
                    self.write_conclusion();
                }
                return;
            }
            (TotalConclusion::VirtualCage(case_list), RemainderConstraint::Exactly(target)) => {
                let case_target = CaseTarget::new(Clue { op: total.aggregate.op(), target });
                self.write_cases(&case_target, case_list, None, None);
                (case_target, case_list)
            }
            (TotalConclusion::Cage(case_list), _) => {
                (self.write_case_totals(total, case_list), case_list)
            }
            (TotalConclusion::SingleCell(_) | TotalConclusion::VirtualCage(_), _) => {
                self.write_eliminations(false);
                return;
            }
        };
        self.write_case_filtering(&case_target, case_list);
        self.write_case_list_conclusion(case_list);
    }

    /// Lists the cases of the unknown cage, with the totals that the constraint is tested against.
    fn write_case_totals(&mut self, total: &LineTotal, case_list: &CaseList) -> CaseTarget {
        let has_failures = case_list
            .cases
            .iter()
            .any(|case| case.rejection == Some(RejectionReason::FailedFilter));
        let filter_basis = (!has_failures).then_some(ListBasis::RequiredTotal);
        let target = self.write_cage_cases(total.unknown_parts[0].cage, case_list, filter_basis);
        let aggregate = total.aggregate;
        if case_list.cases.len() > 1
            && (has_failures || !matches!(total.constraint, RemainderConstraint::Exactly(_)))
        {
            let totals = case_list.cases.iter().map(|case| {
                aggregate.compute_total(case.digits.iter().map(|&digit| self.get_value(digit)))
            });
            write_message!(
                self,
                TheirTotals,
                totals = self.format_numbers(And, totals),
                measure = aggregate
            );
        } else if let [case] = &case_list.cases[..] {
            let terms = case.digits.iter().map(|&digit| self.get_value(digit));
            let equation = self.locale.format_equation(aggregate.op(), terms);
            write_message!(self, TheirTotals, totals = equation, measure = aggregate);
        }
        target
    }
}
