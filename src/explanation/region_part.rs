//! Writes what is known about each part of a line total: its exact value, parity or bound.

use super::annotated_text::Highlight;
use super::text_builder::TextBuilder;
use crate::locale::Conjunction::{And, Or};
use crate::puzzle::{CageId, CellSet, Number, Op};
use crate::solver::{self, Aggregate, BoundKind, LineTotal, Parity, RegionPart, TotalSource};

/// The maximum number of placed digits that are written as separate terms. More are written as one
/// total, to keep the sentence short.
const MAX_TERMS: usize = 6;

impl TextBuilder<'_> {
    /// Writes the parts of `total` that have an exact value, and returns the values as stated.
    pub fn write_exact_parts(&mut self, total: &LineTotal) -> Vec<Number> {
        let position = self.position;
        let aggregate = total.aggregate;
        let exact_parts =
            total.known_parts.iter().filter_map(|part| Some((part, part.get_exact_total()?)));
        let (whole_cages, derived_parts): (Vec<_>, Vec<_>) =
            exact_parts.partition(|(part, _)| part.source == TotalSource::Target);
        let mut terms: Vec<_> =
            whole_cages.iter().chain(&derived_parts).map(|&(_, value)| value).collect();
        if !whole_cages.is_empty() {
            let clues = whole_cages.iter().map(|(part, _)| part.cage);
            write_message!(
                self,
                CagesInside,
                clues = self.format_clues(clues),
                count = whole_cages.len()
            );
        }
        for &(part, value) in &derived_parts {
            self.write_derived_total(part, value, aggregate);
        }
        if !total.filled_cells.is_empty() {
            let placed_values = position.placed_values(total.filled_cells);
            let placed_total = aggregate.compute_total(placed_values.clone());
            let count = total.filled_cells.len();
            let equation = if count > MAX_TERMS {
                self.format_number(placed_total)
            } else {
                self.locale.format_equation(aggregate.op(), placed_values)
            };
            let cages_have_placed_digits = whole_cages
                .iter()
                .any(|(part, _)| !part.cells.is_subset(position.board.empty_cells()));
            if cages_have_placed_digits {
                write_message!(self, PartWrittenElsewhere, equation = equation, count = count);
            } else {
                write_message!(self, PartWritten, equation = equation, count = count);
            }
            self.add_highlight(Highlight::Witness(total.filled_cells));
            terms.push(placed_total);
        }
        terms
    }

    /// Writes why the cells of `part` have the exact total `value`.
    fn write_derived_total(&mut self, part: &RegionPart, value: Number, aggregate: Aggregate) {
        let equation = match part.source {
            TotalSource::Target | TotalSource::Remainder | TotalSource::Combinations => {
                self.write_cage_total(part.cage, aggregate);
                return;
            }
            TotalSource::PartialCage { outside_cells, cage_total } => {
                self.write_cage_total(part.cage, aggregate);
                self.write_candidates(outside_cells);
                let inverse_op = aggregate.get_inverse_op();
                match inverse_op.apply(cage_total, [value].into_iter()) {
                    Some(outside) => self.locale.format_equation(inverse_op, [cage_total, outside]),
                    None => self.format_number(value),
                }
            }
            TotalSource::Difference | TotalSource::Candidates => {
                self.introduce_difference_cage(part);
                self.write_candidates(part.cells);
                self.format_number(value)
            }
        };
        write_message!(
            self,
            RestExactly,
            cells = self.format_cells(And, part.cells),
            count = part.cells.len(),
            equation = equation,
            measure = aggregate
        );
    }

    fn write_candidates(&mut self, cells: CellSet) {
        let digits = self.format_digits(Or, self.position.board.collect_candidates(cells));
        let names = self.format_cells(And, cells);
        write_message!(self, AlsoOnly, cells = names, count = cells.len(), digits = digits);
    }

    /// Names the cage of `part` if its source is `TotalSource::Difference`.
    fn introduce_difference_cage(&mut self, part: &RegionPart) {
        if part.source == TotalSource::Difference {
            self.write_cage_introduction(part.cage);
        }
    }

    pub fn write_part_parity(&mut self, part: &RegionPart) {
        let Some(parity) = part.range.parity else { return };
        let cage = self.position.puzzle.cage(part.cage);
        let is_difference =
            cage.clue.op == Op::Subtract && cage.cells.len() == 2 && part.cells == cage.cells;
        match part.source {
            TotalSource::Candidates => self.write_cell_parities(part.cells),
            TotalSource::PartialCage { outside_cells, .. } => {
                self.write_cage_total(part.cage, Aggregate::Sum);
                self.write_cell_parities(outside_cells);
                write_message!(
                    self,
                    InsideParity,
                    cells = self.format_cells(And, part.cells),
                    parity = parity
                );
            }
            TotalSource::Target
            | TotalSource::Remainder
            | TotalSource::Combinations
            | TotalSource::Difference => {
                if is_difference {
                    write_message!(
                        self, PartDifference, parity = parity;
                        CageArguments { clue, head } = self.format_cage(part.cage)
                    );
                } else {
                    self.write_remaining_combinations(part.cage);
                    write_message!(self, WaysParity, parity = parity);
                }
            }
        }
    }

    /// Writes the parity of each of `cells` whose candidates all have the same parity.
    fn write_cell_parities(&mut self, cells: CellSet) {
        for cell in cells {
            let candidates = self.position.board.candidates(cell);
            if let Some(parity) = Parity::from_digit_set(self.position.puzzle.digits(), candidates)
            {
                self.write_cell_parity(cell, parity);
            }
        }
    }

    /// Writes and returns the minimum or maximum total of `part`, as `kind` selects.
    pub fn write_part_bound(&mut self, part: &RegionPart, kind: BoundKind) -> Number {
        let (limit, opposite_kind) = match kind {
            BoundKind::Max => (part.range.max, BoundKind::Min),
            BoundKind::Min => (part.range.min, BoundKind::Max),
        };
        self.introduce_difference_cage(part);
        let equation = match part.source {
            TotalSource::Combinations => {
                self.write_remaining_combinations(part.cage);
                self.format_number(limit)
            }
            TotalSource::PartialCage { outside_cells, cage_total } => {
                let equation = self.format_extreme_sum(outside_cells, opposite_kind);
                self.write_cage_total(part.cage, Aggregate::Sum);
                self.write_cells_bound(outside_cells, opposite_kind, equation);
                self.locale.format_equation(Op::Subtract, [cage_total, cage_total - limit])
            }
            TotalSource::Target
            | TotalSource::Remainder
            | TotalSource::Difference
            | TotalSource::Candidates => self.format_extreme_sum(part.cells, kind),
        };
        self.write_cells_bound(part.cells, kind, equation);
        limit
    }

    fn format_extreme_sum(&self, cells: CellSet, kind: BoundKind) -> String {
        let terms =
            solver::compute_extreme_terms(self.position, cells, kind).into_iter().map(Number::from);
        self.locale.format_equation(Op::Add, terms)
    }

    fn write_cells_bound(&mut self, cells: CellSet, kind: BoundKind, equation: String) {
        let names = self.format_cells(And, cells);
        if cells.len() == 1 {
            write_message!(self, ReachOne, cells = names, end = kind, equation = equation);
        } else {
            write_message!(self, ReachSum, cells = names, end = kind, equation = equation);
        }
    }

    fn format_clues(&mut self, cage_ids: impl Iterator<Item = CageId>) -> String {
        self.locale.format_list(And, cage_ids.map(|cage_id| self.format_cage(cage_id).clue))
    }

    /// Writes the `aggregate` of the cage's empty cells, which all its combinations must share.
    pub fn write_cage_total(&mut self, cage_id: CageId, aggregate: Aggregate) {
        let cage = self.position.puzzle.cage(cage_id);
        if cage.clue.op == aggregate.op()
            && let Some(equation) = self.format_remainder_equation(cage_id)
        {
            if self.position.empty_cells(cage_id) == cage.cells {
                write_message!(
                    self, PartWhole, equation = equation;
                    CageArguments { clue, head } = self.format_cage(cage_id)
                );
            } else {
                write_message!(
                    self, PartRemainder, equation = equation;
                    CageArguments { clue, head } = self.format_cage(cage_id)
                );
            }
            return;
        }
        let combinations = self.list_remaining_combinations(cage_id);
        let Some(digits) = combinations.first() else { return };
        let values: Vec<_> = digits.iter().map(|&digit| self.get_value(digit)).collect();
        if combinations.len() == 1 {
            // An expression such as `5 − 1` would suggest its own result as the total.
            write_message!(
                self, PartWays, ways = self.format_numbers(And, values.iter().copied());
                CageArguments { clue, head } = self.format_cage(cage_id)
            );
        } else {
            self.write_remaining_combinations(cage_id);
        }
        let total = self.format_number(aggregate.compute_total(values.into_iter()));
        write_message!(self, TheirTotals, totals = total, measure = aggregate);
    }
}
