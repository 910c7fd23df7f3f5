//! Random sampling that is reproducible across platforms.

use rand::RngExt;

use crate::puzzle::{Cell, CellSet, Digit, DigitSet};

/// A fixed algorithm, because `rand`'s default may differ between platforms and releases.
pub type SeededRng = rand::rngs::Xoshiro256PlusPlus;

/// A uniform index in `0..item_count`, or 0 if that is empty. Samples a `u32`, so that the result
/// does not depend on the width of `usize`.
pub fn sample_index(item_count: usize, rng: &mut SeededRng) -> usize {
    rng.random_range(0..item_count.max(1) as u32) as usize
}

pub fn sample_digit(digits: DigitSet, rng: &mut SeededRng) -> Option<Digit> {
    digits.nth(sample_index(digits.len(), rng))
}

pub fn sample_cell(cells: CellSet, rng: &mut SeededRng) -> Option<Cell> {
    cells.nth(sample_index(cells.len(), rng))
}
