//! Cage constraints that need no enumeration: factors, bounds and parity.

use arrayvec::ArrayVec;

use crate::puzzle::{
    CageId, Cell, CellSet, DigitSet, Digits, LineSet, MAX_SIZE, Number, Op, Position,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    Even,
    Odd,
}

impl Parity {
    pub fn from_number(number: Number) -> Self {
        if number % 2 == 0 { Self::Even } else { Self::Odd }
    }

    /// Returns the parity shared by all of `digit_set`, if there is one.
    pub fn from_digit_set(digits: &Digits, digit_set: DigitSet) -> Option<Self> {
        match (digit_set.intersects(digits.odd_digits()), digit_set.is_subset(digits.odd_digits()))
        {
            (true, true) => Some(Self::Odd),
            (false, false) => Some(Self::Even),
            _ => None,
        }
    }

    /// Returns the parity of `self + other`, which equals that of `self - other`.
    pub fn combine(self, other: Self) -> Self {
        if self == other { Self::Even } else { Self::Odd }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoundKind {
    Min,
    Max,
}

/// Returns the required sum or product of the empty cells of + or × cage `cage_id`.
pub fn compute_remainder(position: Position, cage_id: CageId) -> Option<Number> {
    let cage = position.puzzle.cage(cage_id);
    cage.clue.op.inverse()?.apply(cage.clue.target, position.placed_values(cage.cells))
}

/// Returns the digits that do not divide the remaining product of × cage `cage_id`.
pub fn find_non_factors(position: Position, cage_id: CageId) -> DigitSet {
    if position.puzzle.cage(cage_id).clue.op == Op::Multiply
        && let Some(remainder) = compute_remainder(position, cage_id)
        && remainder != 0
    {
        position.puzzle.digits().filter_by_value(|value| remainder.checked_rem(value) != Some(0))
    } else {
        DigitSet::EMPTY
    }
}

pub type Terms = ArrayVec<i8, { MAX_SIZE * MAX_SIZE }>;

/// Returns the terms of the minimum or maximum sum of `cells`, given that the digits of a line are
/// distinct.
pub fn compute_extreme_terms(position: Position, cells: CellSet, kind: BoundKind) -> Terms {
    if cells.single_item().is_some() {
        let mut terms = Terms::new();
        push_extreme_line_terms(position, cells, kind, &mut terms);
        return terms;
    }
    let collect_terms = |lines: LineSet| {
        let mut terms = Terms::new();
        for line in lines {
            push_extreme_line_terms(position, cells & line.cells(), kind, &mut terms);
        }
        terms
    };
    if let Some(line) = cells.find_common_line() {
        return collect_terms(LineSet::from_item(line));
    }
    let lines = cells.lines();
    let [row_terms, column_terms] =
        [LineSet::ROWS, LineSet::COLUMNS].map(|axis| collect_terms(lines & axis));
    let is_row_sum_greater = sum_terms(&row_terms) > sum_terms(&column_terms);
    if is_row_sum_greater == (kind == BoundKind::Min) { row_terms } else { column_terms }
}

pub fn sum_terms(terms: &Terms) -> Number {
    terms.iter().copied().map(Number::from).sum()
}

fn push_extreme_line_terms(position: Position, cells: CellSet, kind: BoundKind, terms: &mut Terms) {
    let get_extreme_digit = |digit_set: DigitSet| {
        if kind == BoundKind::Max { digit_set.last() } else { digit_set.first() }
    };
    let mut extreme_digits: ArrayVec<_, { 2 * MAX_SIZE }> = cells
        .iter()
        .filter_map(|cell| get_extreme_digit(position.board.candidates(cell)))
        .collect();
    extreme_digits.sort_unstable_by(|left, right| {
        if kind == BoundKind::Max { right.cmp(left) } else { left.cmp(right) }
    });
    let mut candidate_union = position.board.collect_candidates(cells);
    for cell_extreme in extreme_digits {
        let get_digits_beyond =
            if kind == BoundKind::Max { DigitSet::greater_than } else { DigitSet::less_than };
        let digit = get_extreme_digit(candidate_union - get_digits_beyond(cell_extreme))
            .unwrap_or(cell_extreme);
        candidate_union -= get_digits_beyond(digit).with(digit);
        terms.push(position.puzzle.digits().value(digit) as i8);
    }
}

/// Returns the extreme terms of the cage's other empty cells, and the digits that they eliminate
/// from `cell`.
pub fn compute_bound(
    position: Position,
    cage_id: CageId,
    cell: Cell,
    kind: BoundKind,
) -> Option<(Terms, DigitSet)> {
    let op = position.puzzle.cage(cage_id).clue.op;
    let digits = position.puzzle.digits();
    let remainder = compute_remainder(position, cage_id)?;
    // A product is monotonic in each factor only if every digit is positive.
    if op != Op::Add && digits.values().any(|value| value <= 0) {
        return None;
    }
    let terms = compute_extreme_terms(position, position.empty_cells(cage_id).without(cell), kind);
    let compute_total = |value| op.apply(value, terms.iter().copied().map(Number::from));
    let eliminated_digits = digits.filter_by_value(|value| match kind {
        BoundKind::Max => compute_total(value) < Some(remainder),
        BoundKind::Min => compute_total(value) > Some(remainder),
    });
    Some((terms, eliminated_digits))
}

/// Returns the parity of `cell` in a + cage, if every other empty cell has a known parity.
pub fn compute_required_parity(position: Position, cage_id: CageId, cell: Cell) -> Option<Parity> {
    if position.puzzle.cage(cage_id).clue.op != Op::Add {
        return None;
    }
    let remainder = compute_remainder(position, cage_id)?;
    position
        .empty_cells(cage_id)
        .without(cell)
        .iter()
        .try_fold(Parity::from_number(remainder), |parity, other_cell| {
            Some(parity.combine(get_cell_parity(position, other_cell)?))
        })
}

pub fn get_cell_parity(position: Position, cell: Cell) -> Option<Parity> {
    Parity::from_digit_set(position.puzzle.digits(), position.board.candidates(cell))
}

pub fn find_opposite_parity_digits(position: Position, parity: Parity) -> DigitSet {
    position.puzzle.digits().filter_by_value(|value| Parity::from_number(value) != parity)
}

/// Returns every digit that divisibility, bounds or parity eliminate from `cell`.
pub fn find_eliminated_digits(position: Position, cage_id: CageId, cell: Cell) -> DigitSet {
    let bounds = [BoundKind::Min, BoundKind::Max]
        .into_iter()
        .filter_map(|kind| compute_bound(position, cage_id, cell, kind));
    let bound_eliminations: DigitSet =
        bounds.map(|(_, eliminated_digits)| eliminated_digits).collect();
    let parity_eliminations = compute_required_parity(position, cage_id, cell)
        .map_or(DigitSet::EMPTY, |parity| find_opposite_parity_digits(position, parity));
    find_non_factors(position, cage_id) | bound_eliminations | parity_eliminations
}
