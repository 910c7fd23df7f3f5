//! A puzzle hash that is invariant under rotation and reflection.

use std::sync::LazyLock;

use rand::{RngExt, SeedableRng};

use super::random::SeededRng;
use crate::puzzle::{Cell, MAX_SIZE, Puzzle};

/// The number of rotations and reflections of a square grid.
const SYMMETRY_COUNT: usize = 8;

/// A random key for each cell, identical on every platform. A cell set hashes to its keys' sum.
static CELL_KEYS: LazyLock<[u64; MAX_SIZE * MAX_SIZE]> =
    LazyLock::new(|| SeededRng::seed_from_u64(0).random());

/// The minimum hash over all rotations and reflections of `puzzle`.
pub fn compute_symmetry_hash(puzzle: &Puzzle) -> u64 {
    let max_index = puzzle.size() - 1;
    let mix_bits = |value: u64| (value ^ value >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mut puzzle_hashes = [0u64; SYMMETRY_COUNT];
    for cage in puzzle.cages() {
        let clue_hash = (cage.clue.target as u64) << 3 | cage.clue.op.index() as u64;
        let mut cage_hashes = [clue_hash; SYMMETRY_COUNT];
        for cell in cage.cells {
            for (symmetry, cage_hash) in cage_hashes.iter_mut().enumerate() {
                let key = CELL_KEYS[transform_cell(cell, symmetry, max_index).index()];
                *cage_hash = cage_hash.wrapping_add(key);
            }
        }
        for (puzzle_hash, cage_hash) in puzzle_hashes.iter_mut().zip(cage_hashes) {
            *puzzle_hash = puzzle_hash.wrapping_add(mix_bits(mix_bits(cage_hash)));
        }
    }
    puzzle_hashes.into_iter().min().unwrap_or_default()
}

/// Bits 0, 1 and 2 of `symmetry_bits` select row reflection, column reflection and transposition.
fn transform_cell(cell: Cell, symmetry_bits: usize, max_axis_index: usize) -> Cell {
    let row = if symmetry_bits & 1 == 0 { cell.row() } else { max_axis_index - cell.row() };
    let column =
        if symmetry_bits & 2 == 0 { cell.column() } else { max_axis_index - cell.column() };
    if symmetry_bits & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
}
