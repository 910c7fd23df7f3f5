//! Constraint checks for cages that have too many fillings to enumerate.

use super::work_budget::{VISIT_WORK, WorkBudget};
use crate::puzzle::{
    CageFillings, CageId, CageSet, CellSet, Clue, DigitSet, LineSet, MAX_ENUMERATED_CELLS,
    MAX_PRECOMPUTED_CELLS, Number, Op, Position,
};

/// The maximum number of empty cells for which a large cage is enumerated when its placed digits
/// cannot be folded into its target. Such a table is rarely reused.
const MAX_UNFOLDED_EMPTY_CELLS: usize = 3;

/// Returns the fillings of the empty cells of cage `cage_id`, or `None` if enumeration would cost
/// more than it saves.
pub(super) fn enumerate_fillings(
    position: Position,
    cage_id: CageId,
    budget: &WorkBudget,
) -> Option<CageFillings> {
    let cage = position.puzzle.cage(cage_id);
    let empty_cells = position.empty_cells(cage_id);
    if cage.cells.len() <= MAX_PRECOMPUTED_CELLS {
        return position.find_fillings(cage_id);
    }
    if empty_cells.len() > MAX_ENUMERATED_CELLS {
        return None;
    }
    budget.consume(VISIT_WORK + 4 * cage.cells.len());
    // Enumeration time grows by a factor of about 4 with each empty cell.
    let enumeration_work = 20 * 4usize.pow(empty_cells.len() as u32);
    let Clue { op, target } = cage.clue;
    let placed_values = position.placed_values(cage.cells);
    // Positions with the same `remainder` share one cached table.
    let remainder = match op {
        Op::Add => Some(target - placed_values.clone().sum::<Number>()),
        Op::Multiply => {
            let product = placed_values.clone().fold(1, Number::saturating_mul);
            (target.checked_rem(product) == Some(0)).then(|| target / product)
        }
        Op::Subtract | Op::Divide | Op::Given | Op::Hidden => None,
    };
    if let Some(target) = remainder {
        budget.consume_once((empty_cells, op, target), enumeration_work);
        return position.find_fillings_for(empty_cells, Clue { op, target }, &[]);
    }
    if cage.cells.len() > MAX_ENUMERATED_CELLS && empty_cells.len() > MAX_UNFOLDED_EMPTY_CELLS {
        return None;
    }
    // Each combination is tested with each cell as the first operand.
    let totals =
        (placed_values.clone().sum::<Number>(), placed_values.fold(1, Number::wrapping_mul));
    budget.consume_once(
        (empty_cells, cage.clue, totals),
        enumeration_work * cage.cells.len().pow(2) / 10,
    );
    position.find_fillings(cage_id)
}

/// Returns whether the target of cage `cage_id` is between its minimum and maximum attainable
/// values.
pub(super) fn is_target_attainable(
    position: Position,
    cage_id: CageId,
    budget: &WorkBudget,
) -> bool {
    let cage = position.puzzle.cage(cage_id);
    let can_satisfy = |clue| {
        budget.consume(VISIT_WORK * cage.cells.len());
        passes_bounds_check(position, cage.cells, clue)
    };
    let can_satisfy_with_op = |op| can_satisfy(Clue { op, ..cage.clue });
    match cage.clue.op {
        Op::Hidden => can_satisfy_with_op(Op::Add) || can_satisfy_with_op(Op::Multiply),
        Op::Subtract => {
            // The first operand is the target plus all the others, so it is half of their total.
            let digits = position.puzzle.digits();
            digits.values().any(|first_operand| {
                can_satisfy(Clue { op: Op::Add, target: 2 * first_operand - cage.clue.target })
            })
        }
        op @ (Op::Add | Op::Multiply | Op::Divide | Op::Given) => can_satisfy_with_op(op),
    }
}

/// Returns whether the grid total minus the targets of the + cages and freebies is attainable by
/// the other cells. If there are no other cells, the targets must add up to the grid total.
pub(super) fn is_grid_total_attainable(position: Position, ignored_cages: CageSet) -> bool {
    let puzzle = position.puzzle;
    let mut remainder = puzzle.digits().values().sum::<Number>() * puzzle.size() as Number;
    let mut other_cells = puzzle.cells();
    for cage_id in puzzle.cage_ids().filter(|&cage_id| !ignored_cages.contains(cage_id)) {
        let cage = puzzle.cage(cage_id);
        if matches!(cage.clue.op, Op::Add | Op::Given) {
            remainder -= cage.clue.target;
            other_cells -= cage.cells;
        }
    }
    passes_bounds_check(position, other_cells, Clue { op: Op::Add, target: remainder })
}

/// Tests `target` against the bounds and divisibility of `cells`. Returns `true` if neither test
/// applies to `op`.
fn passes_bounds_check(position: Position, cells: CellSet, Clue { op, target }: Clue) -> bool {
    let are_digits_positive = position.puzzle.digits().values().all(|value| value > 0);
    let (identity, combine): (Number, fn(Number, Number) -> Number) = match op {
        Op::Add => (0, Number::saturating_add),
        Op::Multiply if are_digits_positive => (1, Number::saturating_mul),
        Op::Multiply | Op::Subtract | Op::Divide | Op::Given | Op::Hidden => return true,
    };
    let placed_total = position.placed_values(cells).fold(identity, combine);
    if op == Op::Multiply && target % placed_total != 0 {
        return false;
    }
    let empty_cells = cells & position.board.empty_cells();
    let digits = position.puzzle.digits();
    let compute_bound = |axis: LineSet, take_extreme: fn(DigitSet) -> Option<_>| {
        let mut bound = placed_total;
        for line in empty_cells.lines() & axis {
            // The digits of one line are distinct.
            let line_cells = empty_cells & line.cells();
            let mut candidate_union = position.board.collect_candidates(line_cells);
            for _ in line_cells {
                let digit = take_extreme(candidate_union)?;
                candidate_union = candidate_union.without(digit);
                bound = combine(bound, digits.value(digit));
            }
        }
        Some(bound)
    };
    let compute_cell_bound = |take_extreme: fn(DigitSet) -> Option<_>| {
        let extremes =
            cells.iter().filter_map(|cell| take_extreme(position.board.candidates(cell)));
        extremes.map(|digit| digits.value(digit)).fold(identity, combine)
    };
    let is_within_line_bounds = |axis| {
        compute_bound(axis, DigitSet::first).is_some_and(|min| min <= target)
            && compute_bound(axis, DigitSet::last).is_some_and(|max| target <= max)
    };
    (compute_cell_bound(DigitSet::first)..=compute_cell_bound(DigitSet::last)).contains(&target)
        && [LineSet::ROWS, LineSet::COLUMNS].into_iter().all(is_within_line_bounds)
}
