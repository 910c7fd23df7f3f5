//! Fixed and random puzzles that are independent of the library's generator.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::checker::format_cell_name;

pub type SeededRng = Xoshiro256PlusPlus;

/// A 4×4 with every operator, an L-shaped cage and two freebies.
pub const SMALL: &str = "3- A1 A2\n7+ B1 C1\n2 D1\n2/ B2 C2\n12* D2 D3 D4\n6+ A3 A4 B4\n\
                         8* B3 C3\n3 C4";
pub const SMALL_KEEN: &str = "4:_a_a_aa_aa_6b,s3a7a2d2m12a6m8a3";
pub const SMALL_SOLUTION: [[i64; 4]; 4] = [[1, 3, 4, 2], [4, 2, 1, 3], [3, 4, 2, 1], [2, 1, 3, 4]];

/// The 2s and 3s of A3, A4, C3 and C4 can be swapped.
pub const AMBIGUOUS: &str = "3- A1 A2\n7+ B1 C1\n2 D1\n2/ B2 C2\n12* D2 D3 D4\n6+ A3 A4 B4\n\
                             4 B3\n6* C3 C4";

/// Each cage has a filling, but the puzzle has no solution.
pub const IMPOSSIBLE: &str = "3- A1 A2\n7+ B1 C1\n3 D1\n2/ B2 C2\n12* D2 D3 D4\n6+ A3 A4 B4\n\
                              8* B3 C3\n3 C4";

pub fn create_rng(seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed)
}

pub fn build_small_json() -> Value {
    json!({"size": 4, "cages": [
        {"target": 3, "op": "-", "cells": ["A1", "A2"]},
        {"target": 7, "op": "+", "cells": ["B1", "C1"]},
        {"target": 2, "op": "=", "cells": ["D1"]},
        {"target": 2, "op": "/", "cells": ["B2", "C2"]},
        {"target": 12, "op": "*", "cells": ["D2", "D3", "D4"]},
        {"target": 6, "op": "+", "cells": ["A3", "A4", "B4"]},
        {"target": 8, "op": "*", "cells": ["B3", "C3"]},
        {"target": 3, "op": "=", "cells": ["C4"]}]})
}

/// Random cages over a random Latin square, so there is at least one solution. Each cage
/// has one of `operators` that is valid for its digits, or + if none is.
pub fn generate_random_puzzle(
    digits: &[i64],
    max_cage_size: usize,
    operators: &str,
    rng: &mut SeededRng,
) -> Value {
    let size = digits.len();
    let [rows, columns, symbols] = [(); 3].map(|()| generate_permutation(size, rng));
    let value = |cell: usize| digits[symbols[(rows[cell / size] + columns[cell % size]) % size]];
    let cages = generate_random_cages(size, max_cage_size, rng).into_iter().map(|cells| {
        let mut values: Vec<i64> = cells.iter().map(|&cell| value(cell)).collect();
        values.sort_unstable();
        let clues: Vec<_> = operators
            .chars()
            .filter_map(|operator| Some((operator, compute_target(operator, &values)?)))
            .collect();
        let (operator, target) = match values[..] {
            [only] => ('=', only),
            _ => clues.choose(rng).copied().unwrap_or(('+', values.iter().sum())),
        };
        let cells: Vec<_> = cells.iter().map(|&cell| format_cell_name(size, cell)).collect();
        json!({"target": target, "op": operator, "cells": cells})
    });
    json!({"size": size, "digits": digits, "cages": cages.collect::<Vec<_>>()})
}

fn compute_target(operator: char, sorted_values: &[i64]) -> Option<i64> {
    let product = |values: &[i64]| {
        let product = values.iter().try_fold(1, |product: i64, &value| product.checked_mul(value));
        product.filter(|product| product.unsigned_abs() < 10_u64.pow(15))
    };
    let (&max_value, rest) = sorted_values.split_last()?;
    match operator {
        '-' => Some(max_value - rest.iter().sum::<i64>()).filter(|&difference| difference > 0),
        '*' => product(sorted_values),
        '/' => product(rest)
            .filter(|&divisor| divisor != 0 && max_value % divisor == 0)
            .map(|divisor| max_value / divisor),
        _ => Some(sorted_values.iter().sum()),
    }
}

fn generate_random_cages(
    grid_size: usize,
    max_cage_size: usize,
    rng: &mut SeededRng,
) -> Vec<Vec<usize>> {
    let are_adjacent = |first_cell: usize, second_cell: usize| {
        (first_cell / grid_size).abs_diff(second_cell / grid_size)
            + (first_cell % grid_size).abs_diff(second_cell % grid_size)
            == 1
    };
    let mut unassigned_cells = generate_permutation(grid_size * grid_size, rng);
    let mut cages = Vec::new();
    while let Some(first) = unassigned_cells.pop() {
        let mut cage = vec![first];
        for _ in 1..rng.random_range(2..=max_cage_size) {
            let next = unassigned_cells
                .iter()
                .position(|&cell| cage.iter().any(|&member| are_adjacent(member, cell)));
            if let Some(index) = next {
                cage.push(unassigned_cells.remove(index));
            }
        }
        cages.push(cage);
    }
    cages
}

fn generate_permutation(element_count: usize, rng: &mut SeededRng) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..element_count).collect();
    numbers.shuffle(rng);
    numbers
}
