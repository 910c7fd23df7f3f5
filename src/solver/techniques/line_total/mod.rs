//! A set of lines has a fixed total, so the known parts of it constrain the remaining part.
//!
//! Exact sums, parity, bounds and products all use this deduction.

mod region;

use crate::puzzle::{Cell, CellSet, Level, LineSet, Position, Technique, TechniqueSet};
use crate::solver::analysis::aggregate::Aggregate;
use crate::solver::analysis::case_list::CaseList;
use crate::solver::analysis::eliminations::{Eliminations, has_common_elimination};
use crate::solver::evidence::{LineTotal, TotalConclusion};
use crate::solver::finding::Finding;
use crate::solver::step::Evidence;
use region::Region;

/// The default maximum number of parts whose totals one step derives.
const DEFAULT_MAX_DERIVED_PARTS: usize = 3;

pub fn scan_line_sums(
    position: Position,
    changed_cells: CellSet,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    Region::new(position, Aggregate::Sum, known_techniques)
        .with_max_derived_parts(DEFAULT_MAX_DERIVED_PARTS)
        .scan_bands(1..=1, changed_cells, findings);
}

pub fn scan_line_products(
    position: Position,
    changed_cells: CellSet,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    Region::new(position, Aggregate::Product, known_techniques)
        .with_max_derived_parts(DEFAULT_MAX_DERIVED_PARTS)
        .scan_bands(1..=1, changed_cells, findings);
}

pub fn scan_multi_line_sums(
    position: Position,
    changed_cells: CellSet,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    Region::new(position, Aggregate::Sum, known_techniques)
        .with_max_derived_parts(DEFAULT_MAX_DERIVED_PARTS)
        .scan_bands(2..=3, changed_cells, findings);
}

pub fn scan_sum_bounds(
    position: Position,
    changed_cells: CellSet,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    Region::new(position, Aggregate::Sum, known_techniques).scan_bands(
        1..=2,
        changed_cells,
        findings,
    );
}

/// Scans sums of up to 4 lines and products of 2 lines, which are used only to avoid a what-if.
pub fn scan_extended_totals(
    position: Position,
    changed_cells: CellSet,
    _: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    let known_techniques = Level::Hard.techniques();
    Region::new(position, Aggregate::Sum, known_techniques).scan_bands(
        1..=4,
        changed_cells,
        findings,
    );
    if findings.is_empty() {
        Region::new(position, Aggregate::Product, known_techniques).scan_bands(
            2..=2,
            changed_cells,
            findings,
        );
    }
}

pub fn examine_lines(
    position: Position,
    lines: LineSet,
    aggregate: Aggregate,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    let mut region = Region::new(position, aggregate, known_techniques);
    if region.partition_lines(lines) {
        region.report_findings(findings);
    }
}

/// Builds evidence for the first constraint on the part at `first_cell` that makes one of
/// `required_eliminations`. Replaces `eliminations` with those that it proves.
pub fn build_evidence(
    position: Position,
    (lines, aggregate, first_cell): (LineSet, Aggregate, Cell),
    known_techniques: TechniqueSet,
    required_eliminations: &Eliminations,
    eliminations: &mut Eliminations,
) -> Option<(Technique, Evidence)> {
    let mut region = Region::new(position, aggregate, known_techniques);
    if !region.partition_lines(lines) {
        return None;
    }
    let mut constraints = Vec::new();
    region.for_each_constraint(|technique, cells, constraint| {
        constraints.push((technique, cells, constraint))
    });
    constraints.into_iter().find_map(|(technique, cells, constraint)| {
        let target = region
            .resolve_target(cells, constraint)
            .filter(|target| target.first_cell == first_cell)?;
        let (conclusion, proven_eliminations) = match &target.fillings {
            None => (
                TotalConclusion::SingleCell(first_cell),
                vec![(first_cell, target.find_invalid_digits(position))],
            ),
            Some(fillings) => region.call_with_filter(&target, fillings, |filter| {
                let mut case_list = CaseList::new(position, fillings, filter)?;
                let proven_eliminations = case_list.derive_eliminations(
                    position,
                    fillings,
                    filter,
                    required_eliminations,
                );
                let conclusion = match target.cage {
                    Some(_) => TotalConclusion::Cage(case_list),
                    None => TotalConclusion::VirtualCage(case_list),
                };
                Some((conclusion, proven_eliminations))
            })??,
        };
        *eliminations = proven_eliminations;
        let (unknown_parts, other_parts) = region.split_parts(cells);
        let Region { total, filled_cells, .. } = region;
        let line_total = LineTotal {
            lines,
            aggregate,
            total,
            filled_cells,
            known_parts: other_parts,
            unknown_parts,
            constraint,
            conclusion,
        };
        has_common_elimination(required_eliminations, eliminations)
            .then(|| (technique, Evidence::LineTotal(Box::new(line_total))))
    })
}
