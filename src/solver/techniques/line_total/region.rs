//! Derives the constraints that the total of a set of lines imposes on its parts.

use std::ops::RangeInclusive;

use crate::puzzle::{
    CageFillings, CageId, Cell, CellSet, Clue, Combination, DigitSet, Line, LineSet, Number,
    Position, Technique, TechniqueSet,
};
use crate::solver::analysis::aggregate::Aggregate;
use crate::solver::analysis::combination_filter::{
    CombinationFilter, compute_filtered_support, has_few_combinations,
};
use crate::solver::analysis::partition::{Partitioner, RegionPart, TotalRange, TotalSource};
use crate::solver::evidence::RemainderConstraint;
use crate::solver::finding::{Finding, FindingCollector, FindingSource};

/// The maximum number of derived part totals for a bound, or for a step that avoids a what-if.
const EXTENDED_MAX_DERIVED_PARTS: usize = 5;
/// The maximum number of cells that are enumerated as a virtual cage.
const MAX_VIRTUAL_CAGE_CELLS: usize = 3;

/// A set of lines, partitioned by cage.
pub struct Region<'a> {
    position: Position<'a>,
    lines: LineSet,
    aggregate: Aggregate,
    pub total: Number,
    pub filled_cells: CellSet,
    parts: Vec<RegionPart>,
    partitioner: Partitioner<'a>,
    known_techniques: TechniqueSet,
    max_derived_parts: usize,
}

/// The cells to which a constraint is applied.
pub struct ConclusionTarget {
    pub first_cell: Cell,
    constraint: RemainderConstraint,
    /// `None` for a single cell.
    pub fillings: Option<CageFillings>,
    /// The cage that `fillings` belong to, or `None` for a single cell or a virtual cage.
    pub cage: Option<CageId>,
}

impl ConclusionTarget {
    /// Returns the digits that violate `constraint`, for a single-cell target.
    pub fn find_invalid_digits(&self, position: Position) -> DigitSet {
        position.puzzle.digits().filter_by_value(|value| !self.constraint.is_satisfied_by(value))
    }
}

impl<'a> Region<'a> {
    pub fn new(
        position: Position<'a>,
        aggregate: Aggregate,
        known_techniques: TechniqueSet,
    ) -> Self {
        let partitioner =
            Partitioner::new(position, aggregate, known_techniques.contains(Technique::SumBounds));

        Self {
            position,
            aggregate,
            partitioner,
            known_techniques,
            max_derived_parts: EXTENDED_MAX_DERIVED_PARTS,
            lines: LineSet::EMPTY,
            total: 0,
            filled_cells: CellSet::EMPTY,
            parts: Vec::with_capacity(12),
        }
    }

    pub fn with_max_derived_parts(self, max_derived_parts: usize) -> Self {
        Self { max_derived_parts, ..self }
    }

    /// Examines each band of adjacent lines that has one of `widths` and intersects a changed cage.
    pub fn scan_bands(
        mut self,
        widths: RangeInclusive<usize>,
        changed_cells: CellSet,
        findings: &mut Vec<Finding>,
    ) {
        let puzzle = self.position.puzzle;
        let size = puzzle.size();
        let changed_cells: CellSet = puzzle
            .iter_intersecting_cages(changed_cells)
            .map(|cage_id| puzzle.cage(cage_id).cells)
            .collect();
        for width in widths.filter(|&width| width < size) {
            for make_line in [Line::row, Line::column] {
                for first_index in 0..=size - width {
                    let lines: LineSet =
                        (first_index..first_index + width).map(make_line).collect();
                    if lines.cells().intersects(changed_cells) && self.partition_lines(lines) {
                        self.report_findings(findings);
                    }
                }
            }
        }
    }

    pub fn report_findings(&self, findings: &mut Vec<Finding>) {
        self.for_each_constraint(|technique, cells, constraint| {
            let Some(target) = self.resolve_target(cells, constraint) else { return };
            let source = FindingSource::LineTotal(self.lines, self.aggregate, target.first_cell);
            let mut collector =
                FindingCollector::new(self.position.board, technique, source, findings);
            match &target.fillings {
                None => collector
                    .eliminate_digits(target.first_cell, target.find_invalid_digits(self.position)),
                Some(fillings) => {
                    self.call_with_filter(&target, fillings, |filter| {
                        collector.retain_lanes(fillings, compute_filtered_support(fillings, filter))
                    });
                }
            }
        });
    }

    /// Partitions `lines`. Returns `false` if they have too many parts for one step or allow no
    /// deduction.
    pub fn partition_lines(&mut self, lines: LineSet) -> bool {
        let Self { position, aggregate, .. } = *self;
        let cells = lines.cells() & position.puzzle.cells();
        let has_empty_cell = |line: Option<Line>| {
            line.is_some_and(|line| line.cells().intersects(position.board.empty_cells()))
        };
        let line_total = aggregate.compute_total(position.puzzle.digits().values());
        // A product of 0 constrains nothing, and the square of a product of 2^20 or more could
        // overflow.
        let is_usable = aggregate == Aggregate::Sum
            || line_total != 0 && (lines.single_item().is_some() || line_total.abs() < 1 << 20);
        if !has_empty_cell(lines.first()) || !has_empty_cell(lines.last()) || !is_usable {
            return false;
        }
        self.lines = lines;
        self.filled_cells = cells - position.board.empty_cells();
        self.parts.clear();
        let uses_parity = self.known_techniques.contains(Technique::Parity)
            || self.known_techniques.contains(Technique::MultiLineSum);
        let (mut derived_count, mut indeterminate_count, mut unknown_cell_count) = (0, 0, 0);
        for cage_id in position.puzzle.iter_intersecting_cages(cells & position.board.empty_cells())
        {
            let part = self.partitioner.build_part(cage_id, cells);
            derived_count += usize::from(part.source != TotalSource::Target);
            if part.get_exact_total().is_none() {
                indeterminate_count += usize::from(part.range.parity.is_none() || !uses_parity);
                unknown_cell_count += if part.source == TotalSource::Candidates {
                    part.cells.len()
                } else {
                    MAX_VIRTUAL_CAGE_CELLS + 1
                };
            }
            // Without bounds, two indeterminate parts allow a deduction only if they form one
            // virtual cage.
            let is_underconstrained = indeterminate_count > 1
                && unknown_cell_count > MAX_VIRTUAL_CAGE_CELLS
                && !self.partitioner.needs_bounds;
            if is_underconstrained || derived_count > self.max_derived_parts {
                return false;
            }
            self.filled_cells -= part.cells;
            self.parts.push(part);
        }
        self.total = aggregate.compute_total(lines.iter().map(|_| line_total));
        true
    }

    /// Calls `callback` with each group of cells whose total the other parts constrain.
    pub fn for_each_constraint(
        &self,
        mut callback: impl FnMut(Technique, CellSet, RemainderConstraint),
    ) {
        let Self { position, aggregate, known_techniques, .. } = *self;
        let adjust_technique =
            |technique| if self.lines.len() == 1 { technique } else { Technique::MultiLineSum };
        let mut emit_constraint = |technique, cells, constraint| {
            if known_techniques.contains(technique) {
                callback(technique, cells, constraint);
            }
        };
        let unknown_parts = self.parts.iter().filter(|part| part.get_exact_total().is_none());
        let cells: CellSet = unknown_parts.clone().map(|part| part.cells).collect();
        let is_virtual_cage = cells.len() <= MAX_VIRTUAL_CAGE_CELLS
            && unknown_parts.clone().all(|part| part.source == TotalSource::Candidates);
        if cells.is_empty() {
            return;
        }
        if is_virtual_cage
            || unknown_parts
                .clone()
                .all(|part| part.cells == cells && part.source != TotalSource::Candidates)
        {
            let values = self
                .parts
                .iter()
                .filter_map(RegionPart::get_exact_total)
                .chain(position.placed_values(self.filled_cells));
            let technique = if aggregate == Aggregate::Sum {
                adjust_technique(Technique::LineSum)
            } else {
                Technique::LineProduct
            };
            if let Some(total) = aggregate.get_inverse_op().apply(self.total, values) {
                emit_constraint(technique, cells, RemainderConstraint::Exactly(total));
            }
            if !is_virtual_cage || cells.len() < MAX_VIRTUAL_CAGE_CELLS {
                return;
            }
        }
        let can_use_parity_or_bounds = known_techniques
            .contains(adjust_technique(Technique::Parity))
            || known_techniques.contains(Technique::SumBounds);
        if aggregate == Aggregate::Product || !can_use_parity_or_bounds {
            return;
        }
        // Parity constrains a part only if it is the only part of unknown parity.
        if !self.partitioner.needs_bounds
            && unknown_parts.clone().filter(|part| part.range.parity.is_none()).count() != 1
        {
            return;
        }
        let unfilled_range = TotalRange::from_total(
            self.total - position.placed_values(self.filled_cells).sum::<Number>(),
        );
        let parity_technique = adjust_technique(Technique::Parity);
        let mut constrain_cells = |target_part: &RegionPart, cells: CellSet| {
            let other_parts = self.parts.iter().filter(|part| part.cage != target_part.cage);
            let mut remainder_range =
                other_parts.fold(unfilled_range, |range, part| range.subtract(part.range));
            let mut current_range = target_part.range;
            if cells != target_part.cells {
                remainder_range = remainder_range
                    .subtract(self.partitioner.compute_sum_range(target_part.cells - cells));
                current_range = self.partitioner.compute_sum_range(cells);
            }
            if let Some(parity) = remainder_range.parity
                && current_range.parity != Some(parity)
            {
                emit_constraint(parity_technique, cells, RemainderConstraint::Parity(parity));
            }
            if remainder_range.min > current_range.min {
                emit_constraint(
                    Technique::SumBounds,
                    cells,
                    RemainderConstraint::AtLeast(remainder_range.min),
                );
            }
            if remainder_range.max < current_range.max {
                emit_constraint(
                    Technique::SumBounds,
                    cells,
                    RemainderConstraint::AtMost(remainder_range.max),
                );
            }
        };
        for part in unknown_parts {
            if part.source == TotalSource::Candidates {
                for cell in part.cells {
                    constrain_cells(part, CellSet::from_item(cell));
                }
            } else {
                constrain_cells(part, part.cells);
            }
        }
    }

    pub fn resolve_target(
        &self,
        mut cells: CellSet,
        mut constraint: RemainderConstraint,
    ) -> Option<ConclusionTarget> {
        let part = self.parts.iter().find(|part| part.cells == cells);
        match part.map(|part| (part.cage, part.source)) {
            Some((cage_id, TotalSource::Combinations | TotalSource::Difference)) => {
                return Some(ConclusionTarget {
                    first_cell: cells.first()?,
                    constraint,
                    fillings: Some(self.position.find_fillings(cage_id)?),
                    cage: Some(cage_id),
                });
            }
            Some((_, TotalSource::PartialCage { outside_cells, cage_total })) => {
                cells = outside_cells;
                constraint = constraint.subtract_from(cage_total, self.aggregate)?;
            }
            Some((_, TotalSource::Target | TotalSource::Remainder | TotalSource::Candidates))
            | None => {}
        }
        let fillings = if cells.single_item().is_some() {
            None
        } else if let RemainderConstraint::Exactly(total) = constraint
            && cells.len() <= MAX_VIRTUAL_CAGE_CELLS
        {
            Some(self.position.find_fillings_for(
                cells,
                Clue { op: self.aggregate.op(), target: total },
                &[],
            )?)
        } else {
            return None;
        };
        Some(ConclusionTarget { first_cell: cells.first()?, constraint, fillings, cage: None })
    }

    /// Calls `callback` with the combination filter for `target`, unless it lists more than
    /// `MAX_CASES`.
    pub fn call_with_filter<T>(
        &self,
        target: &ConclusionTarget,
        fillings: &CageFillings,
        callback: impl FnOnce(CombinationFilter) -> T,
    ) -> Option<T> {
        let predicate = |combination: &Combination| {
            target.cage.is_none_or(|cage_id| {
                target.constraint.is_satisfied_by(self.aggregate.compute_empty_cell_total(
                    self.position,
                    cage_id,
                    combination,
                ))
            })
        };
        let filter = CombinationFilter {
            predicate: &predicate,
            includes_failures: has_few_combinations(fillings, CombinationFilter::NONE),
        };
        (filter.includes_failures || has_few_combinations(fillings, filter))
            .then(|| callback(filter))
    }

    /// Returns the parts inside `cells` and those outside, splitting any that span both.
    pub fn split_parts(&self, cells: CellSet) -> (Vec<RegionPart>, Vec<RegionPart>) {
        let subparts = self.parts.iter().flat_map(|&part| {
            [part.cells & cells, part.cells - cells]
                .into_iter()
                .filter(|subset| !subset.is_empty())
                .map(move |subset| {
                    if subset == part.cells {
                        part
                    } else {
                        RegionPart {
                            cells: subset,
                            range: self.partitioner.compute_sum_range(subset),
                            ..part
                        }
                    }
                })
        });
        subparts.partition(|part| part.cells.is_subset(cells))
    }
}
