//! Finds the one empty cell of a cage outside a line whose empty cells are all in that cage.

use crate::puzzle::{CageId, Cell, DigitSet, Position};
use crate::solver::analysis::arithmetic::compute_remainder;
use crate::solver::analysis::planning_mode::is_concise;
use crate::solver::evidence::CageOverhang;

/// Returns the overhang of + or × cage `id`, and the elimination that leaves its cell one digit.
pub fn find_overhang(position: Position, id: CageId) -> Option<(CageOverhang, (Cell, DigitSet))> {
    let Position { puzzle, board, .. } = position;
    let empty_cells = position.empty_cells(id);
    if empty_cells.len() < 3 || !is_concise(puzzle) {
        return None;
    }
    let op = puzzle.cage(id).clue.op;
    empty_cells.lines().iter().find_map(|line| {
        let cell = (empty_cells - line.cells()).single_item()?;
        if line.cells() & board.empty_cells() != empty_cells.without(cell) {
            return None;
        }
        let remainder = compute_remainder(position, id)?;
        let filled_cells = (line.cells() & puzzle.cells()) - board.empty_cells();
        let missing_digits = puzzle.digits().all() - board.collect_candidates(filled_cells);
        let mut values = missing_digits.iter().map(|digit| puzzle.digits().value(digit));
        let missing_total = op.apply(values.next()?, values)?;
        let cell_value = op.inverse()?.apply(remainder, [missing_total].into_iter())?;
        let digits = puzzle.digits().filter_by_value(|value| value == cell_value);
        let overhang = CageOverhang { cage: id, line, cell, missing_digits, missing_total };
        let candidates = board.candidates(cell);
        candidates.intersects(digits).then_some((overhang, (cell, candidates - digits)))
    })
}
