//! The two totals that are the same for every line: its sum and its product.

use crate::puzzle::{CageId, Combination, Number, Op, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aggregate {
    Sum,
    Product,
}

impl Aggregate {
    pub fn op(self) -> Op {
        match self {
            Self::Sum => Op::Add,
            Self::Product => Op::Multiply,
        }
    }

    /// Returns the operator that removes a part from a total.
    pub fn get_inverse_op(self) -> Op {
        match self {
            Self::Sum => Op::Subtract,
            Self::Product => Op::Divide,
        }
    }

    pub fn compute_total(self, values: impl Iterator<Item = Number>) -> Number {
        match self {
            Self::Sum => values.sum(),
            Self::Product => values.fold(1, Number::saturating_mul),
        }
    }

    /// Returns the total of the digits that `combination` assigns to the empty cells of cage
    /// `cage_id`.
    pub fn compute_empty_cell_total(
        self,
        position: Position,
        cage_id: CageId,
        combination: &Combination,
    ) -> Number {
        let cage_total = match self {
            Self::Sum => combination.sum,
            Self::Product => combination.product,
        };
        let placed_values = position.placed_values(position.puzzle.cage(cage_id).cells);
        self.get_inverse_op().apply(cage_total, placed_values).unwrap_or(0)
    }
}
