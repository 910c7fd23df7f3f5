//! Partitions a set of lines by cage, and computes the range of each part's total.

use std::cell::OnceCell;

use super::aggregate::Aggregate;
use super::arithmetic::{self, BoundKind, Parity};
use super::combination_filter::{CombinationFilter, has_few_combinations};
use crate::puzzle::{Cage, CageId, CellSet, MAX_DIGIT, MAX_SIZE, Number, Op, Position};

/// The bounds and parity of a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TotalRange {
    pub min: Number,
    pub max: Number,
    pub parity: Option<Parity>,
}

impl TotalRange {
    pub fn from_total(total: Number) -> Self {
        Self { min: total, max: total, parity: Some(Parity::from_number(total)) }
    }

    pub fn get_exact_total(self) -> Option<Number> {
        (self.min == self.max).then_some(self.min)
    }

    pub fn contains(self, total: Number) -> bool {
        (self.min..=self.max).contains(&total)
            && self.parity.is_none_or(|parity| parity == Parity::from_number(total))
    }

    /// Returns the range of this total minus `part`.
    pub fn subtract(self, part: Self) -> Self {
        let parity =
            self.parity.zip(part.parity).map(|(total_parity, part)| total_parity.combine(part));
        Self { min: self.min - part.max, max: self.max - part.min, parity }
    }

    fn union(self, other: Self) -> Self {
        let parity = if self.parity == other.parity { self.parity } else { None };
        Self { min: self.min.min(other.min), max: self.max.max(other.max), parity }
    }
}

/// How a part's total is derived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TotalSource {
    /// A whole cage whose target is the total.
    Target,
    /// The empty cells of a cage, whose total is the target without the placed digits.
    Remainder,
    /// The empty cells of a cage with at most `MAX_CASES` combinations.
    Combinations,
    /// A two-cell − cage with many combinations. Its sum has the parity of its target.
    Difference,
    /// Most of a cage's empty cells. Together with `outside_cells`, they total `cage_total`.
    PartialCage { outside_cells: CellSet, cage_total: Number },
    /// Cells whose total is derived from their candidates only.
    Candidates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionPart {
    pub cage: CageId,
    pub cells: CellSet,
    pub source: TotalSource,
    /// For `Aggregate::Product`, only an exact range is meaningful.
    pub range: TotalRange,
}

/// Builds the parts for one `aggregate`, and caches the total of each cage.
pub struct Partitioner<'a> {
    pub position: Position<'a>,
    pub aggregate: Aggregate,
    /// Bounds are expensive to compute, and only `Technique::SumBounds` uses them.
    pub needs_bounds: bool,
    cage_totals: Vec<OnceCell<Option<(TotalSource, TotalRange)>>>,
}

impl<'a> Partitioner<'a> {
    pub fn new(position: Position<'a>, aggregate: Aggregate, needs_bounds: bool) -> Self {
        Self {
            position,
            aggregate,
            needs_bounds,
            cage_totals: vec![OnceCell::new(); position.puzzle.cages().len()],
        }
    }

    /// Returns whether the target of cage `cage_id` equals its contribution to the total of
    /// `region`.
    #[inline]
    fn is_target_usable(&self, cage_id: CageId, region: CellSet) -> bool {
        let cage = self.position.puzzle.cage(cage_id);
        cage.clue.op == self.aggregate.op() && cage.cells.is_subset(region)
    }

    /// Returns the part of `cage` inside `region`, which must contain at least one of its empty
    /// cells.
    pub fn build_part(&self, cage: CageId, region: CellSet) -> RegionPart {
        let empty_cells = self.position.empty_cells(cage);
        let (cells, outside_cells) = (empty_cells & region, empty_cells - region);
        let make_part = |source, range| RegionPart { cage, cells, source, range };
        if self.is_target_usable(cage, region) {
            let Cage { cells, clue } = *self.position.puzzle.cage(cage);
            return RegionPart {
                cells,
                ..make_part(TotalSource::Target, TotalRange::from_total(clue.target))
            };
        }
        let is_mostly_inside = cells.single_item().is_none()
            && (outside_cells.is_empty() || outside_cells.len() < cells.len());
        let cage_total = if is_mostly_inside {
            *self.cage_totals[cage.index()].get_or_init(|| self.compute_empty_cell_range(cage))
        } else {
            None
        };
        match cage_total {
            Some((source, range)) if outside_cells.is_empty() => make_part(source, range),
            Some((_, range)) if range.get_exact_total().is_some() => make_part(
                TotalSource::PartialCage { outside_cells, cage_total: range.min },
                range.subtract(self.compute_sum_range(outside_cells)),
            ),
            _ => make_part(TotalSource::Candidates, self.compute_sum_range(cells)),
        }
    }

    /// Returns the range of the sum of the empty `cells`, from their candidates only.
    pub fn compute_sum_range(&self, cells: CellSet) -> TotalRange {
        let position = self.position;
        let parity = cells.iter().try_fold(Parity::Even, |sum, cell| {
            Some(sum.combine(arithmetic::get_cell_parity(position, cell)?))
        });
        let compute_bound =
            |kind| arithmetic::sum_terms(&arithmetic::compute_extreme_terms(position, cells, kind));
        let max_magnitude = MAX_DIGIT * (MAX_SIZE * MAX_SIZE) as Number;
        let [min, max] = if self.needs_bounds {
            [BoundKind::Min, BoundKind::Max].map(compute_bound)
        } else {
            [-max_magnitude, max_magnitude]
        };
        TotalRange { min, max, parity }
    }

    /// Returns the total of the empty cells of cage `cage_id`, and how it is derived.
    fn compute_empty_cell_range(&self, cage_id: CageId) -> Option<(TotalSource, TotalRange)> {
        let position = self.position;
        let cage = position.puzzle.cage(cage_id);
        if cage.clue.op == self.aggregate.op() {
            return Some((
                TotalSource::Remainder,
                TotalRange::from_total(arithmetic::compute_remainder(position, cage_id)?),
            ));
        }
        let fillings = position.find_fillings(cage_id)?;
        if has_few_combinations(&fillings, CombinationFilter::NONE) {
            let totals = fillings.iter_combinations(fillings.candidates()).map(|combination| {
                self.aggregate.compute_empty_cell_total(position, cage_id, combination)
            });
            Some((
                TotalSource::Combinations,
                totals.map(TotalRange::from_total).reduce(TotalRange::union)?,
            ))
        } else if cage.clue.op == Op::Subtract && cage.cells.len() == 2 {
            let parity = Some(Parity::from_number(cage.clue.target));
            Some((
                TotalSource::Difference,
                TotalRange { parity, ..self.compute_sum_range(cage.cells) },
            ))
        } else {
            None
        }
    }
}

impl RegionPart {
    /// Returns the total if it is exact. `TotalSource::Candidates` never qualifies, because cells
    /// with a single candidate are placed first.
    pub fn get_exact_total(&self) -> Option<Number> {
        match self.source {
            TotalSource::Candidates | TotalSource::PartialCage { .. } | TotalSource::Difference => {
                None
            }
            TotalSource::Target | TotalSource::Remainder | TotalSource::Combinations => {
                self.range.get_exact_total()
            }
        }
    }

    pub fn depends_on_clue(&self) -> bool {
        match self.source {
            TotalSource::Target
            | TotalSource::Remainder
            | TotalSource::Combinations
            | TotalSource::Difference
            | TotalSource::PartialCage { .. } => true,
            TotalSource::Candidates => false,
        }
    }
}
