//! The parameters of puzzle generation, with their validation, presets and digit sets.

use itertools::{Itertools, iproduct};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::puzzle::{
    Digits, Level, MAX_DIGIT, MAX_ENUMERATED_CELLS, MAX_SIZE, Number, Op, OpSet, PuzzleError,
    Technique, TechniqueSet,
};

pub const DEFAULT_MAX_CAGE_SIZE: usize = 4;
pub const MAX_CAGE_SIZE: usize = MAX_ENUMERATED_CELLS;
pub const MAX_TIMES_TABLE: Number = 12;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct GenerateRequest {
    pub size: usize,
    /// `None` for 1 to `size`, or for digits derived from `multiplication_tables`.
    pub digits: Option<Vec<Number>>,
    /// Must equal the level of `focus`, if there is one.
    pub level: Level,
    pub ops: OpSet,
    pub focus: Option<Technique>,
    #[serde(rename = "max_cage")]
    pub max_cage_size: usize,
    pub max_target: Option<Number>,
    #[serde(rename = "tables")]
    pub multiplication_tables: Vec<Number>,
    pub hides_ops: bool,
}

impl Default for GenerateRequest {
    fn default() -> Self {
        Self {
            size: 5,
            digits: None,
            level: Level::Easy,
            ops: OpSet::ARITHMETIC,
            focus: None,
            max_cage_size: DEFAULT_MAX_CAGE_SIZE,
            max_target: None,
            multiplication_tables: Vec::new(),
            hides_ops: false,
        }
    }
}

/// Options that contradict each other, or are out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RequestError {
    #[error("invalid size or digits: {0}")]
    InvalidGrid(PuzzleError),
    #[error("the length of digits differs from size {size}")]
    DigitCountMismatch { size: usize, digit_count: usize },
    #[error("ops has no arithmetic operator")]
    NoOps,
    #[error("max_cage_size is outside 2..=MAX_CAGE_SIZE")]
    MaxCageSizeOutOfRange,
    #[error("level differs from the level of focus {0:?}")]
    FocusLevelMismatch(Technique),
    #[error("focus {0:?} requires operator {1:?}, which is not in ops")]
    FocusRequiresOp(Technique, Op),
    #[error("WhatIf is not a valid focus")]
    WhatIfFocus,
    #[error("times table {0} is outside 2..=MAX_TIMES_TABLE")]
    TableOutOfRange(Number),
    #[error("multiplication_tables requires multiplication or division in ops")]
    TablesRequireOp,
    #[error("multiplication_tables has more distinct values than the grid has digits")]
    TooManyTables,
    #[error("times table {0} is neither a digit nor a quotient of two digits")]
    TableNotADigit(Number),
}

impl GenerateRequest {
    pub fn with_focus(self, focus: Option<Technique>) -> Self {
        Self { focus, level: focus.map_or(self.level, Technique::level), ..self }
    }

    /// Sets `size`, and resizes `digits` if they are a [`DigitKind`] or count up from 1. Other
    /// digits are kept, so that [`Self::validate`] reports their count.
    pub fn with_size(mut self, size: usize) -> Self {
        if size != self.size
            && let Some(digits) = &self.digits
        {
            // `validate` rejects a larger `size`, which must not be allocated for.
            let digit_count = size.min(MAX_SIZE);
            if let Some(kind) = self.find_digit_kind() {
                self.digits = Some(kind.list_values(digit_count));
            } else if digits.iter().copied().sorted_unstable().eq(1..=digits.len() as Number) {
                self.digits = Some((1..).take(digit_count).collect());
            }
        }
        Self { size, ..self }
    }

    /// Returns the kind whose values are `digits`, in any order.
    pub fn find_digit_kind(&self) -> Option<DigitKind> {
        let sorted_digits = self.digits.as_ref()?.iter().copied().sorted_unstable().collect_vec();
        DigitKind::ALL
            .iter()
            .copied()
            .find(|kind| kind.list_values(sorted_digits.len()) == sorted_digits)
    }

    /// Uses a small grid on which puzzles that require `focus` are quick to generate.
    pub fn from_practice_focus(focus: Technique) -> Self {
        let size = match focus.level() {
            _ if focus == Technique::CageParity => 7,
            Level::Starter => 4,
            _ if focus == Technique::Factors => 6,
            Level::Easy | Level::Medium => 5,
            Level::Hard | Level::Expert => 6,
        };
        let ops = if focus == Technique::CageParity {
            OpSet::from_item(Op::Add)
        } else {
            OpSet::ARITHMETIC
        };
        Self { size, ops, ..Self::default() }.with_focus(Some(focus))
    }

    /// Validates the request without generating, and returns the digits that its puzzles will use.
    pub fn validate(&self) -> Result<Digits, RequestError> {
        let standard_digits = Digits::standard(self.size).map_err(RequestError::InvalidGrid)?;
        if !self.ops.intersects(OpSet::ARITHMETIC) {
            return Err(RequestError::NoOps);
        }
        if !(2..=MAX_CAGE_SIZE).contains(&self.max_cage_size) {
            return Err(RequestError::MaxCageSizeOutOfRange);
        }
        if let Some(focus) = self.focus {
            if focus == Technique::WhatIf {
                return Err(RequestError::WhatIfFocus);
            }
            if focus.level() != self.level {
                return Err(RequestError::FocusLevelMismatch(focus));
            }
            if let Some(op) = Self::get_required_op(focus)
                && !self.ops.contains(op)
            {
                return Err(RequestError::FocusRequiresOp(focus, op));
            }
        }
        if let Some(&table) =
            self.multiplication_tables.iter().find(|table| !(2..=MAX_TIMES_TABLE).contains(table))
        {
            return Err(RequestError::TableOutOfRange(table));
        }
        if !self.multiplication_tables.is_empty()
            && !self.ops.contains(Op::Multiply)
            && !self.ops.contains(Op::Divide)
        {
            return Err(RequestError::TablesRequireOp);
        }
        let digits = match &self.digits {
            Some(values) if values.len() != self.size => {
                return Err(RequestError::DigitCountMismatch {
                    size: self.size,
                    digit_count: values.len(),
                });
            }
            Some(values) => Digits::new(values).map_err(RequestError::InvalidGrid)?,
            None if self.multiplication_tables.is_empty() => standard_digits,
            None => self.select_digits_for_tables()?,
        };
        let is_table_usable = |table: Number| {
            let is_quotient = self.ops.contains(Op::Divide)
                && digits
                    .values()
                    .any(|value| value != 0 && digits.find_digit(value * table).is_some());
            digits.find_digit(table).is_some() || is_quotient
        };
        match self.multiplication_tables.iter().find(|&&table| !is_table_usable(table)) {
            Some(&table) => Err(RequestError::TableNotADigit(table)),
            None => Ok(digits),
        }
    }

    /// Returns `ops`, without division if no digit divides another.
    pub fn compute_usable_ops(&self) -> OpSet {
        let is_multiple = |dividend: Number, divisor: Number| {
            dividend != divisor && dividend != 0 && dividend.checked_rem(divisor) == Some(0)
        };
        let Some(digits) = &self.digits else { return self.ops };
        let has_quotient =
            iproduct!(digits, digits).any(|(&dividend, &divisor)| is_multiple(dividend, divisor));
        if has_quotient { self.ops } else { self.ops.without(Op::Divide) }
    }

    /// Selects `multiplication_tables` and the smallest other digits. Without multiplication,
    /// their multiples are also required, as dividends.
    fn select_digits_for_tables(&self) -> Result<Digits, RequestError> {
        let multiplier_count =
            if self.ops.contains(Op::Multiply) { 0 } else { self.size.div_ceil(3) };
        let division_operands = (2..).take(multiplier_count).flat_map(|multiplier| {
            self.multiplication_tables
                .iter()
                .map(move |table| table * multiplier)
                .chain([multiplier])
        });
        let candidates =
            self.multiplication_tables.iter().copied().chain(division_operands).chain(1..);
        let values =
            candidates.filter(|&value| value <= MAX_DIGIT).unique().take(self.size).collect_vec();
        if self.multiplication_tables.iter().any(|table| !values.contains(table)) {
            return Err(RequestError::TooManyTables);
        }
        Digits::new(&values).map_err(RequestError::InvalidGrid)
    }

    /// Returns the operator without which `focus` can never apply.
    pub(super) fn get_required_op(focus: Technique) -> Option<Op> {
        match focus {
            Technique::DifferencePair => Some(Op::Subtract),
            Technique::QuotientPair => Some(Op::Divide),
            Technique::Factors => Some(Op::Multiply),
            Technique::SumCombinations | Technique::CageParity => Some(Op::Add),
            Technique::Freebie
            | Technique::LastInLine
            | Technique::CageRemainder
            | Technique::UniqueCombination
            | Technique::LastCandidate
            | Technique::OnlyPlace
            | Technique::LineSum
            | Technique::CageClaim
            | Technique::Pair
            | Technique::Parity
            | Technique::LineNeedsCage
            | Technique::Subset
            | Technique::MultiLineSum
            | Technique::LineProduct
            | Technique::TwoCages
            | Technique::SumBounds
            | Technique::DigitCount
            | Technique::XWing
            | Technique::WhatIf => None,
        }
    }

    /// Returns the techniques that must be sufficient to solve the puzzle.
    pub fn get_allowed_techniques(&self) -> TechniqueSet {
        match (self.focus, self.level.previous()) {
            (Some(focus), Some(lower)) => lower.techniques().with(focus),
            _ => self.level.techniques(),
        }
    }

    pub(super) fn compute_max_freebies(&self) -> usize {
        let cells_per_freebie = match self.level {
            Level::Starter => 4,
            Level::Easy => 6,
            Level::Medium | Level::Hard | Level::Expert => 10,
        };
        self.size * self.size / cells_per_freebie
    }
}

/// A predefined request for the arithmetic that a class has learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Preset {
    #[strum(serialize = "adding-to-10")]
    AddingTo10,
    #[strum(serialize = "adding-to-20")]
    AddingTo20,
    AddAndSubtract,
    TimesTables,
    MultiplyAndDivide,
    AllFour,
    NegativeNumbers,
}

impl Preset {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether `request` equals this preset in everything but `size` and `level`.
    pub fn matches(self, request: &GenerateRequest) -> bool {
        GenerateRequest { size: request.size, level: request.level, ..self.to_request() }
            == *request
    }

    pub fn to_request(self) -> GenerateRequest {
        use Op::{Add, Divide, Multiply, Subtract};
        let build_request = |size, ops: &[Op], max_cage_size, max_target| GenerateRequest {
            size,
            ops: ops.iter().copied().collect(),
            max_cage_size,
            max_target,
            ..GenerateRequest::default()
        };
        match self {
            Self::AddingTo10 => {
                GenerateRequest { level: Level::Starter, ..build_request(4, &[Add], 3, Some(10)) }
            }
            Self::AddingTo20 => build_request(6, &[Add], 3, Some(20)),
            Self::AddAndSubtract => build_request(5, &[Add, Subtract], 3, Some(20)),
            Self::TimesTables => build_request(6, &[Multiply], 2, None),
            Self::MultiplyAndDivide => build_request(6, &[Multiply, Divide], 3, Some(100)),
            Self::AllFour => GenerateRequest::default(),
            Self::NegativeNumbers => GenerateRequest {
                digits: Some(DigitKind::Negatives.list_values(5)),
                ..build_request(5, &[Add, Subtract], 3, None)
            },
        }
    }
}

/// A digit sequence that is defined for every grid size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DigitKind {
    FromZero,
    Evens,
    Primes,
    Negatives,
}

impl DigitKind {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn list_values(self, digit_count: usize) -> Vec<Number> {
        match self {
            Self::FromZero => (0..).take(digit_count).collect(),
            Self::Evens => (2..).step_by(2).take(digit_count).collect(),
            Self::Primes => (2..)
                .filter(|value| (2..*value).all(|divisor| value % divisor != 0))
                .take(digit_count)
                .collect(),
            Self::Negatives => (-(digit_count as Number / 2)..).take(digit_count).collect(),
        }
    }
}
