//! Digits, represented by rank, and their numeric values.

use super::{MAX_DIGIT, MAX_SIZE, MIN_SIZE, Number, PuzzleError};

/// The rank of one of a puzzle's digits. [`Digits::value`] returns its numeric value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

bit_set!(DigitSet of Digit, u16);

impl DigitSet {
    pub const fn less_than(digit: Digit) -> Self {
        Self((1 << digit.index()) - 1)
    }

    pub const fn greater_than(digit: Digit) -> Self {
        Self(((1 << MAX_SIZE) - 1) & !((2 << digit.index()) - 1))
    }
}

/// The distinct values that fill each line, in ascending order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits {
    values: [i8; MAX_SIZE],
    count: u8,
    odd_digits: DigitSet,
}

impl Digits {
    /// The digits 1 to `grid_size`.
    pub fn standard(grid_size: usize) -> Result<Self, PuzzleError> {
        Self::new(
            [1, 2, 3, 4, 5, 6, 7, 8, 9]
                .get(..grid_size)
                .ok_or(PuzzleError::InvalidSize(grid_size))?,
        )
    }

    pub fn new(input_values: &[Number]) -> Result<Self, PuzzleError> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&input_values.len()) {
            return Err(PuzzleError::InvalidSize(input_values.len()));
        }
        let mut values = [0; MAX_SIZE];
        for (index, &value) in input_values.iter().enumerate() {
            if !(-MAX_DIGIT..=MAX_DIGIT).contains(&value) {
                return Err(PuzzleError::DigitOutOfRange(value));
            }
            if input_values[..index].contains(&value) {
                return Err(PuzzleError::DuplicateDigit(value));
            }
            values[index] = value as i8;
        }
        values[..input_values.len()].sort_unstable();
        let digits = Self { values, count: input_values.len() as u8, odd_digits: DigitSet::EMPTY };
        Ok(Self { odd_digits: digits.filter_by_value(|value| value % 2 != 0), ..digits })
    }

    /// The number of digits, which equals the grid size.
    #[inline]
    pub fn count(&self) -> usize {
        usize::from(self.count)
    }

    #[inline]
    pub fn all(&self) -> DigitSet {
        DigitSet((1 << self.count) - 1)
    }

    #[inline]
    pub fn value(&self, digit: Digit) -> Number {
        self.values[digit.index()].into()
    }

    pub fn values(&self) -> impl Iterator<Item = Number> + Clone + '_ {
        self.values[..self.count()].iter().map(|&value| value.into())
    }

    pub fn find_digit(&self, value: Number) -> Option<Digit> {
        self.values().position(|digit_value| digit_value == value).map(Digit::from_index)
    }

    /// The digit whose value `text` denotes, such as `12` or `-3`.
    pub fn parse_digit(&self, text: &str) -> Option<Digit> {
        self.find_digit(text.parse().ok()?)
    }

    /// Whether `text` is a proper prefix of the decimal representation of some digit.
    pub fn is_proper_prefix(&self, text: &str) -> bool {
        self.values()
            .any(|value| value.to_string().strip_prefix(text).is_some_and(|rest| !rest.is_empty()))
    }

    /// The digits whose value satisfies `predicate`.
    #[inline]
    pub fn filter_by_value(&self, predicate: impl Fn(Number) -> bool) -> DigitSet {
        self.all().iter().filter(|&digit| predicate(self.value(digit))).collect()
    }

    #[inline]
    pub fn odd_digits(&self) -> DigitSet {
        self.odd_digits
    }

    pub fn is_standard(&self) -> bool {
        self.values().eq(1..=self.count() as Number)
    }
}
