//! Converts enums to the variant keys by which Fluent messages select their wording.
//!
//! Users' own `.ftl` files contain these keys, so they must not change when a variant is renamed.

use super::messages::Argument;
use crate::puzzle::{Line, Op};
use crate::solver::{Aggregate, BoundKind, Parity};

/// The `$axis` selector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl From<Line> for Axis {
    fn from(line: Line) -> Self {
        if line.is_row() { Self::Row } else { Self::Column }
    }
}

impl From<Axis> for Argument<'_> {
    fn from(axis: Axis) -> Self {
        Self::from(match axis {
            Axis::Row => "row",
            Axis::Column => "column",
        })
    }
}

/// The `$basis` selector: the condition that restricts a list of combinations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListBasis {
    Unrestricted,
    PreviousSentence,
    RequiredDigit,
    RequiredTotal,
}

impl From<ListBasis> for Argument<'_> {
    fn from(basis: ListBasis) -> Self {
        Self::from(match basis {
            ListBasis::Unrestricted => "all",
            ListBasis::PreviousSentence => "then",
            ListBasis::RequiredDigit => "digit",
            ListBasis::RequiredTotal => "total",
        })
    }
}

/// The `$end` selector.
impl From<BoundKind> for Argument<'_> {
    fn from(kind: BoundKind) -> Self {
        Self::from(match kind {
            BoundKind::Min => "least",
            BoundKind::Max => "most",
        })
    }
}

/// The `$measure` selector.
impl From<Aggregate> for Argument<'_> {
    fn from(aggregate: Aggregate) -> Self {
        Self::from(match aggregate {
            Aggregate::Sum => "sum",
            Aggregate::Product => "product",
        })
    }
}

/// The `$parity` selector.
impl From<Parity> for Argument<'_> {
    fn from(parity: Parity) -> Self {
        Self::from(match parity {
            Parity::Even => "even",
            Parity::Odd => "odd",
        })
    }
}

/// The `$used` selector.
impl From<Op> for Argument<'_> {
    fn from(op: Op) -> Self {
        Self::from(match op {
            Op::Add => "add",
            Op::Subtract => "subtract",
            Op::Multiply => "multiply",
            Op::Divide => "divide",
            Op::Hidden => "hidden",
            Op::Given => "given",
        })
    }
}
