//! The size limits of a class list.

pub const MAX_STUDENTS: usize = 2_000;
/// The maximum length of a student's name, in characters.
pub const MAX_NAME_LENGTH: usize = 120;
/// The maximum size of the input file, before decompression.
pub const MAX_FILE_BYTES: u64 = 8 << 20;
/// Columns at or above this index are not read.
pub const MAX_COLUMNS: usize = 200;
/// The maximum number of non-empty rows, over all sheets.
pub const MAX_ROWS: usize = 20_000;
pub const MAX_SHEETS: usize = 100;
