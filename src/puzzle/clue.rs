//! Operators, clues and clue evaluation.

use super::{MAX_TARGET, Number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// A single-cell cage, whose digit equals its target.
    Given,
    /// Any arithmetic operator for two cells, and + or × for more.
    Hidden,
}

impl Op {
    pub const ARITHMETIC: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];
    pub const ALL: [Self; 6] =
        [Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Given, Self::Hidden];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self::ALL[index]
    }

    /// The symbol used in files and on the command line.
    pub const fn to_ascii(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => '*',
            Self::Divide => '/',
            Self::Given => '=',
            Self::Hidden => '?',
        }
    }

    /// Parses an operator from any of its common symbols.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '+' | '＋' => Self::Add,
            '-' | '−' | '–' | '—' | '‐' | '‑' | '－' => Self::Subtract,
            '*' | 'x' | 'X' | '×' | '·' | '⋅' | '∙' | '✕' => Self::Multiply,
            '/' | ':' | '÷' | '∶' | '∕' => Self::Divide,
            '=' => Self::Given,
            '?' => Self::Hidden,
            _ => return None,
        })
    }

    /// The operator that removes a term from a sum or a factor from a product.
    pub fn inverse(self) -> Option<Self> {
        match self {
            Self::Add => Some(Self::Subtract),
            Self::Multiply => Some(Self::Divide),
            Self::Subtract | Self::Divide | Self::Given | Self::Hidden => None,
        }
    }

    /// Applies the operator to `first_operand` and `remaining_operands`. Returns `None` for
    /// [`Self::Hidden`] or a non-integer quotient.
    pub fn apply(
        self,
        first_operand: Number,
        remaining_operands: impl Iterator<Item = Number>,
    ) -> Option<Number> {
        match self {
            Self::Add | Self::Given => Some(first_operand + remaining_operands.sum::<Number>()),
            Self::Subtract => Some(first_operand - remaining_operands.sum::<Number>()),
            // A saturated product exceeds `MAX_TARGET`, and a later zero factor still yields 0.
            Self::Multiply => Some(remaining_operands.fold(first_operand, Number::saturating_mul)),
            Self::Divide => {
                let divisor = remaining_operands.fold(1, Number::saturating_mul);
                (first_operand.checked_rem(divisor)? == 0).then(|| first_operand / divisor)
            }
            Self::Hidden => None,
        }
    }
}

bit_set!(OpSet of Op, u8);

impl OpSet {
    pub const ARITHMETIC: Self = Self(0b1111);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    pub op: Op,
    pub target: Number,
}

/// Operands joined by one operator, in display order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    pub op: Op,
    pub terms: Vec<Number>,
}

impl Clue {
    /// The clue whose target is `op` applied to `values`. The first operand is the maximum for −,
    /// and has the maximum absolute value for ÷.
    pub fn from_values(op: Op, values: &[Number]) -> Option<Self> {
        let get_sort_key =
            |&index: &usize| if op == Op::Divide { values[index].abs() } else { values[index] };
        let first_index = (0..values.len()).max_by_key(get_sort_key)?;
        let rest = values[..first_index].iter().chain(&values[first_index + 1..]).copied();
        op.apply(values[first_index], rest)
            .filter(|target| (-MAX_TARGET..=MAX_TARGET).contains(target))
            .map(|target| Self { op, target })
    }

    pub fn is_satisfied_by(self, values: &[Number]) -> bool {
        self.find_operand_order(values).is_some()
    }

    /// Orders `values` into an expression that equals the target, or returns `None` if none does.
    pub fn build_expression(self, values: &[Number]) -> Option<Expression> {
        let (op, first_index) = self.find_operand_order(values)?;
        let mut terms = values.to_vec();
        terms[..=first_index].rotate_right(1);
        Some(Expression { op, terms })
    }

    /// Returns the operator and the index of the first operand with which `values` equal the
    /// target.
    fn find_operand_order(self, values: &[Number]) -> Option<(Op, usize)> {
        let ops: &[Op] = match (self.op, values.len()) {
            (Op::Hidden, 2) => &Op::ARITHMETIC,
            (Op::Hidden, _) => &[Op::Add, Op::Multiply],
            _ => &[self.op],
        };
        ops.iter().find_map(|&op| {
            let is_order_dependent = matches!(op, Op::Subtract | Op::Divide);
            let candidate_count =
                if is_order_dependent { values.len() } else { values.len().min(1) };
            (0..candidate_count).map(|first_index| (op, first_index)).find(|&(_, first_index)| {
                let rest = values[..first_index].iter().chain(&values[first_index + 1..]).copied();
                op.apply(values[first_index], rest) == Some(self.target)
            })
        })
    }
}
