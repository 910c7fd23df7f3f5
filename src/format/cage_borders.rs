//! Represents cages by the borders between adjacent cells, as Keen IDs and puzzle codes do.

use crate::puzzle::{Cell, CellSet, Grid};

/// Every pair of adjacent cells: horizontal pairs in row-major order, then vertical pairs in
/// column-major order.
pub fn iter_adjacent_pairs(grid_size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    let iter_coordinates =
        move || (0..grid_size).flat_map(move |line| (1..grid_size).map(move |index| (line, index)));
    let horizontal_pairs = iter_coordinates()
        .map(|(row, column)| (Cell::new(row, column - 1), Cell::new(row, column)));
    horizontal_pairs.chain(
        iter_coordinates()
            .map(|(column, row)| (Cell::new(row - 1, column), Cell::new(row, column))),
    )
}

/// The cages, sorted by first cell. `join_flags` has one value for each pair from
/// [`iter_adjacent_pairs`], which is `true` if the pair is in one cage.
pub fn build_cages(grid_size: usize, join_flags: impl Iterator<Item = bool>) -> Vec<CellSet> {
    let mut cage_by_cell = Grid::<CellSet>::default();
    for ((first, second), _) in
        iter_adjacent_pairs(grid_size).zip(join_flags).filter(|&(_, is_joined)| is_joined)
    {
        let merged = (cage_by_cell[first] | cage_by_cell[second]).with(first).with(second);
        for cell in merged {
            cage_by_cell[cell] = merged;
        }
    }
    let cages =
        CellSet::from_grid_size(grid_size).iter().map(|cell| (cell, cage_by_cell[cell].with(cell)));
    cages.filter(|&(cell, cage)| cage.first() == Some(cell)).map(|(_, cage)| cage).collect()
}
