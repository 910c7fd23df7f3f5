//! Random Latin squares.

use rand::RngExt;

use super::random::{SeededRng, sample_digit};
use crate::puzzle::{Cell, DigitSet, Digits, MAX_SIZE, Solution};

/// Fills each row with a random bipartite matching. Every Latin rectangle can be extended, so no
/// backtracking is needed. Permuting one fixed square would be faster, but would give every puzzle
/// the same structure.
pub fn generate_latin_square(digits: &Digits, rng: &mut SeededRng) -> Solution {
    let size = digits.count();
    let mut solution = Solution::default();
    let mut unused_by_column = [digits.all(); MAX_SIZE];
    for row in 0..size {
        let mut matching = Matching {
            unused_digits_by_column: &unused_by_column,
            column_index_by_digit: [0; MAX_SIZE],
            unassigned_digits: digits.all(),
        };
        let first_column = rng.random_range(0..size as u32) as usize;
        for column in (first_column..size).chain(0..first_column) {
            matching.assign_column(column, &mut { DigitSet::EMPTY }, rng);
        }
        let columns = matching.column_index_by_digit;
        for digit in digits.all() {
            let column = columns[digit.index()];
            solution[Cell::new(row, column)] = digit;
            unused_by_column[column] = unused_by_column[column].without(digit);
        }
    }
    solution
}

struct Matching<'a> {
    unused_digits_by_column: &'a [DigitSet; MAX_SIZE],
    column_index_by_digit: [usize; MAX_SIZE],
    unassigned_digits: DigitSet,
}

impl Matching<'_> {
    /// Assigns a digit to `column_index` by an augmenting path, skipping `visited_digits`. Returns
    /// `false` if no path exists.
    fn assign_column(
        &mut self,
        column_index: usize,
        visited_digits: &mut DigitSet,
        rng: &mut SeededRng,
    ) -> bool {
        if let Some(digit) =
            sample_digit(self.unused_digits_by_column[column_index] & self.unassigned_digits, rng)
        {
            self.unassigned_digits = self.unassigned_digits.without(digit);
            self.column_index_by_digit[digit.index()] = column_index;
            return true;
        }
        while let Some(digit) =
            sample_digit(self.unused_digits_by_column[column_index] - *visited_digits, rng)
        {
            *visited_digits = visited_digits.with(digit);
            if self.assign_column(self.column_index_by_digit[digit.index()], visited_digits, rng) {
                self.column_index_by_digit[digit.index()] = column_index;
                return true;
            }
        }
        false
    }
}
