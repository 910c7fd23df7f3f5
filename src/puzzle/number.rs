//! The integer type of a puzzle's arithmetic, and its limits.

/// The value of a digit, a target or a total.
pub type Number = i64;

/// The maximum absolute value of a digit.
pub const MAX_DIGIT: Number = 99;

/// The maximum absolute value of a target. A JSON parser that uses `f64` represents it exactly.
pub const MAX_TARGET: Number = 999_999_999_999_999;
