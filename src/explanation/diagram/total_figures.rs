//! Builds the figures that split a total into parts: line totals, bounds and parities.

use super::builder::{DiagramBuilder, Stage};
use super::cage_figures::{CaseSet, select_part_figure};
use super::model::{Equation, Figure, Quantity, Term, TermState};
use crate::explanation::case_target::CaseTarget;
use crate::puzzle::{CellSet, Clue, Number, Op};
use crate::solver::{
    self, BoundKind, CageBound, CageParity, LineTotal, RegionPart, RemainderConstraint,
    TotalConclusion, TotalSource,
};

fn convert_constraint(constraint: RemainderConstraint) -> Quantity {
    match constraint {
        RemainderConstraint::Exactly(number) => Quantity::Exact(number),
        RemainderConstraint::Parity(parity) => Quantity::Parity(parity),
        RemainderConstraint::AtLeast(min) => Quantity::Bound(BoundKind::Min, min),
        RemainderConstraint::AtMost(max) => Quantity::Bound(BoundKind::Max, max),
    }
}

/// What `constraint` is derived from: the total of `part`, its parity, or the opposite bound.
fn select_part_quantity(part: &RegionPart, constraint: RemainderConstraint) -> Option<Quantity> {
    Some(match (part.get_exact_total(), constraint) {
        (Some(total), _) => Quantity::Exact(total),
        (None, RemainderConstraint::Exactly(_)) => return None,
        (None, RemainderConstraint::Parity(_)) => Quantity::Parity(part.range.parity?),
        (None, RemainderConstraint::AtLeast(_)) => Quantity::Bound(BoundKind::Max, part.range.max),
        (None, RemainderConstraint::AtMost(_)) => Quantity::Bound(BoundKind::Min, part.range.min),
    })
}

fn select_total_figure(op: Op, terms: Vec<Term>, result: Number, ruler: Vec<Number>) -> Figure {
    let has_parity = terms.iter().any(|term| matches!(term.quantity, Quantity::Parity(_)));
    let equation = Equation { op, terms, result, rejecting_cells: None };
    if has_parity { Figure::DotPairs(equation) } else { select_part_figure(equation, ruler) }
}

impl DiagramBuilder<'_> {
    pub fn build_line_total(&mut self, total: &LineTotal) -> Vec<Option<Figure>> {
        let op = total.aggregate.op();
        let unknown_cells: CellSet = total.unknown_parts.iter().map(|part| part.cells).collect();
        let overhang = match total.unknown_parts[..] {
            [
                RegionPart {
                    source: TotalSource::PartialCage { outside_cells, cage_total }, ..
                },
            ] => Some((outside_cells, cage_total)),
            _ => None,
        };
        // A later figure starts from the remainder, so the remainder precedes the conclusion.
        let is_final =
            overhang.is_none() && matches!(total.conclusion, TotalConclusion::SingleCell(_));
        let answer_stage = if is_final { Stage::Conclusion } else { Stage::AllPremises };
        let remainder = convert_constraint(total.constraint);
        let unknown = self.build_unknown_term(unknown_cells, remainder, answer_stage);
        let mut figures = vec![self.build_region_figure(total, unknown)];
        if self.stage < Stage::AllPremises {
            return figures;
        }
        let mut constraint = total.constraint;
        if let Some((outside_cells, cage_total)) = overhang
            && let Some(outside) = constraint.subtract_from(cage_total, total.aggregate)
        {
            constraint = outside;
            let terms = vec![
                self.build_known_term(unknown_cells, remainder),
                self.build_unknown_term(
                    outside_cells,
                    convert_constraint(outside),
                    Stage::Conclusion,
                ),
            ];
            figures.push(Some(select_total_figure(op, terms, cage_total, Vec::new())));
        }
        figures.push(match (&total.conclusion, constraint) {
            (TotalConclusion::Cage(case_list), _) => {
                self.build_cage_cases(total.unknown_parts[0].cage, case_list)
            }
            (TotalConclusion::VirtualCage(case_list), RemainderConstraint::Exactly(target)) => {
                let target = CaseTarget::new(Clue { op, target });
                self.build_cases(CaseSet::from_case_list(target, case_list.cells, case_list), true)
            }
            (TotalConclusion::SingleCell(_) | TotalConclusion::VirtualCage(_), _) => None,
        });
        figures
    }

    fn build_region_figure(&self, total: &LineTotal, unknown: Term) -> Option<Figure> {
        let mut terms = Vec::new();
        for part in &total.known_parts {
            let quantity = select_part_quantity(part, total.constraint)?;
            terms.push(self.build_known_term(part.cells, quantity));
        }
        if !total.filled_cells.is_empty() {
            let values = self.position.placed_values(total.filled_cells);
            let quantity = Quantity::Exact(total.aggregate.compute_total(values));
            terms.push(self.build_known_term(total.filled_cells, quantity));
        }
        terms.push(unknown);
        let digits = self.position.puzzle.digits();
        let has_ruler = total.lines.len() == 1 && digits.is_standard();
        let ruler = if has_ruler { digits.values().collect() } else { Vec::new() };
        Some(select_total_figure(total.aggregate.op(), terms, total.total, ruler))
    }

    /// Returns `None` for a product that is not positive, where division reverses or loses a bound.
    pub fn build_bound(&self, bound: &CageBound) -> Option<Figure> {
        let op = self.position.puzzle.cage(bound.cage).clue.op;
        let result = solver::compute_remainder(self.position, bound.cage)?;
        let limit = op.apply(*bound.terms.first()?, bound.terms[1..].iter().copied())?;
        let quantity = match (op, bound.kind) {
            (Op::Add, BoundKind::Max) => Quantity::Bound(BoundKind::Min, result - limit),
            (Op::Add, BoundKind::Min) => Quantity::Bound(BoundKind::Max, result - limit),
            _ if limit <= 0 || result <= 0 => return None,
            (_, BoundKind::Max) => Quantity::Bound(BoundKind::Min, (result - 1) / limit + 1),
            (_, BoundKind::Min) => Quantity::Bound(BoundKind::Max, result / limit),
        };
        let other_cells = self.position.empty_cells(bound.cage).without(bound.cell);
        let mut others = self.build_known_term(other_cells, Quantity::Bound(bound.kind, limit));
        // The question about several cells asks for `limit`.
        if self.stage == Stage::Question && bound.terms.len() > 1 {
            others.state = TermState::Unknown;
        }
        let unknown =
            self.build_unknown_term(CellSet::from_item(bound.cell), quantity, Stage::Conclusion);
        Some(select_total_figure(op, vec![others, unknown], result, Vec::new()))
    }

    pub fn build_cage_parity(&self, evidence: &CageParity) -> Option<Figure> {
        let result = solver::compute_remainder(self.position, evidence.cage)?;
        let terms = evidence.other_parities.iter().map(|&(cell, parity)| {
            self.build_known_term(CellSet::from_item(cell), Quantity::Parity(parity))
        });
        let unknown = self.build_unknown_term(
            CellSet::from_item(evidence.cell),
            Quantity::Parity(evidence.parity),
            Stage::Conclusion,
        );
        Some(select_total_figure(Op::Add, terms.chain([unknown]).collect(), result, Vec::new()))
    }
}
