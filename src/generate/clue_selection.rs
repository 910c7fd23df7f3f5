//! Selects clues, and counts operators so that the requested ones are balanced.

use arrayvec::ArrayVec;

use super::random::{SeededRng, sample_index};
use super::{GenerateRequest, MAX_CAGE_SIZE};
use crate::puzzle::{CellSet, Clue, Digits, Level, MAX_TARGET, Number, Op, Solution, Technique};

/// The number of cages with each operator, including freebies.
#[derive(Clone, Copy, Default)]
pub struct OpCounts([u8; Op::ALL.len()]);

impl OpCounts {
    pub fn get(&self, op: Op) -> usize {
        self.0[op.index()].into()
    }

    pub fn increment(&mut self, op: Op) {
        self.0[op.index()] += 1;
    }

    pub fn decrement(&mut self, op: Op) {
        self.0[op.index()] -= 1;
    }

    /// Whether each requested operator has at least half of an equal share of the cages, and the
    /// freebie count is within the limit.
    pub fn is_balanced(&self, request: &GenerateRequest) -> bool {
        let cage_count: usize = request.ops.iter().map(|op| self.get(op)).sum();
        let min_count = (cage_count / (2 * request.ops.len())).max(1);
        self.get(Op::Given) <= request.compute_max_freebies()
            && request.ops.iter().all(|op| self.get(op) >= min_count)
    }
}

pub struct ClueSelector<'a> {
    pub request: &'a GenerateRequest,
    pub digits: Digits,
    pub solution: Solution,
}

impl ClueSelector<'_> {
    fn collect_values(&self, cells: CellSet) -> ArrayVec<Number, MAX_CAGE_SIZE> {
        cells.iter().map(|cell| self.digits.value(self.solution[cell])).collect()
    }

    fn is_target_allowed(&self, target: Number) -> bool {
        target.abs() <= self.request.max_target.unwrap_or(MAX_TARGET)
    }

    /// The `cells` whose digit is an allowed target.
    pub fn find_freebie_cells(&self, cells: CellSet) -> CellSet {
        if self.request.max_target.is_none() {
            return cells;
        }
        let cells = cells.iter();
        cells
            .filter(|&cell| self.is_target_allowed(self.digits.value(self.solution[cell])))
            .collect()
    }

    /// Every clue that the request allows for `cells`.
    pub fn list_clues(&self, cells: CellSet) -> ArrayVec<Clue, 4> {
        let values = self.collect_values(cells);
        let mut clues = ArrayVec::new();
        if let [target] = values[..] {
            if self.is_target_allowed(target) {
                clues.push(Clue { op: Op::Given, target });
            }
            return clues;
        }
        for op in self.request.ops {
            let Some(target) = compute_target(op, &values) else { continue };
            let clue = Clue { op, target };
            if self.is_target_allowed(target)
                && !(values.contains(&1) && self.find_multiplication_table(clue, &values).is_some())
            {
                clues.push(clue);
            }
        }
        clues
    }

    /// The clue whose operator is most underrepresented in `op_counts`, with random jitter.
    pub fn select_clue(
        &self,
        cells: CellSet,
        op_counts: &OpCounts,
        rng: &mut SeededRng,
    ) -> Option<Clue> {
        let compute_rank = |clue: &Clue| {
            // Only two-cell cages can use − or ÷, and few of them can use ÷, so these get priority.
            let priority_bonus = match clue.op {
                Op::Subtract => 2,
                Op::Divide => 4,
                Op::Add | Op::Multiply | Op::Given | Op::Hidden => 0,
            };
            (8 * op_counts.get(clue.op) / self.compute_weight(clue.op) + sample_index(8, rng))
                as isize
                - priority_bonus
        };
        self.list_clues(cells).into_iter().min_by_key(compute_rank)
    }

    /// The relative frequency of `op`, which is higher if the focus technique applies to it.
    fn compute_weight(&self, op: Op) -> usize {
        let preferred_op = self.request.focus.and_then(|focus| match focus {
            Technique::LineSum | Technique::MultiLineSum | Technique::SumBounds => Some(Op::Add),
            Technique::Parity => Some(Op::Subtract),
            Technique::LineProduct => Some(Op::Multiply),
            Technique::Freebie
            | Technique::LastInLine
            | Technique::CageRemainder
            | Technique::UniqueCombination
            | Technique::LastCandidate
            | Technique::DifferencePair
            | Technique::QuotientPair
            | Technique::Factors
            | Technique::SumCombinations
            | Technique::CageParity
            | Technique::OnlyPlace
            | Technique::CageClaim
            | Technique::Pair
            | Technique::LineNeedsCage
            | Technique::Subset
            | Technique::TwoCages
            | Technique::DigitCount
            | Technique::XWing
            | Technique::WhatIf => GenerateRequest::get_required_op(focus),
        });
        match (op, preferred_op, self.request.level) {
            _ if preferred_op == Some(op) => 6,
            // Sums reveal line totals, which make a puzzle solvable below the expert level.
            (Op::Add, None, Level::Expert) => 1,
            (Op::Subtract, None, Level::Expert) => 4,
            _ => 2,
        }
    }

    /// A clue with which the two `cells` form a fact of `multiplication_table`, and whether one of
    /// their values is 1.
    pub fn find_fact_clue(
        &self,
        cells: CellSet,
        multiplication_table: Number,
        op_counts: &OpCounts,
    ) -> Option<(Clue, bool)> {
        let values = self.collect_values(cells);
        let clues = self
            .request
            .ops
            .iter()
            .filter_map(|op| Some(Clue { op, target: compute_target(op, &values)? }));
        let clues = clues.filter(|clue| self.is_target_allowed(clue.target));
        let clue = clues
            .filter(|&clue| is_multiplication_fact(clue, &values, multiplication_table))
            .min_by_key(|clue| op_counts.get(clue.op))?;
        Some((clue, values.contains(&1)))
    }

    fn find_multiplication_table(&self, clue: Clue, values: &[Number]) -> Option<Number> {
        self.request
            .multiplication_tables
            .iter()
            .copied()
            .find(|&table| is_multiplication_fact(clue, values, table))
    }
}

fn compute_target(op: Op, values: &[Number]) -> Option<Number> {
    match (op, values) {
        (Op::Add | Op::Multiply, [first, rest @ ..]) => op.apply(*first, rest.iter().copied()),
        (Op::Subtract, [a, b]) => Some((a - b).abs()),
        (Op::Divide, &[a, b]) if a != 0 && b != 0 => {
            let (dividend, divisor) = if a.abs() > b.abs() { (a, b) } else { (b, a) };
            (dividend as i32 % divisor as i32 == 0).then(|| dividend / divisor)
        }
        _ => None,
    }
}

/// Whether `clue` is a two-cell product with `multiplication_table` as a factor, or a quotient with
/// it as the divisor or target.
fn is_multiplication_fact(clue: Clue, values: &[Number], multiplication_table: Number) -> bool {
    match (clue.op, values) {
        (Op::Multiply, [_, _]) => values.contains(&multiplication_table),
        (Op::Divide, [_, _]) => {
            clue.target == multiplication_table
                || values.contains(&multiplication_table)
                    && values.contains(&(multiplication_table * clue.target))
        }
        _ => false,
    }
}
