//! Lists of candidate eliminations.

use crate::puzzle::{Cell, DigitSet};

/// The digits to eliminate from each cell.
pub type Eliminations = Vec<(Cell, DigitSet)>;

pub fn get_eliminated_digits(eliminations: &[(Cell, DigitSet)], cell: Cell) -> DigitSet {
    eliminations
        .iter()
        .filter(|(eliminated_cell, _)| *eliminated_cell == cell)
        .map(|&(_, digits)| digits)
        .collect()
}

/// Returns whether `first` and `second` eliminate the same digit from the same cell.
pub fn has_common_elimination(first: &Eliminations, second: &Eliminations) -> bool {
    first.iter().any(|&(cell, digits)| digits.intersects(get_eliminated_digits(second, cell)))
}
