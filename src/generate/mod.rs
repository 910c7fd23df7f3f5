//! The puzzle generator.
//!
//! An `attempt` partitions a random `latin_square` into a `cage_layout`, then applies `mutation`s
//! until no `alternate_solution` satisfies the clues and the puzzle has exactly the requested
//! level. A `sampler` runs attempts until it has enough distinct puzzles or exhausts its work
//! budget. A `batch` wraps it, and reports a failure with a `fallback_request`.

mod alternate_solution;
mod attempt;
mod batch;
mod cage_layout;
mod clue_selection;
mod error;
mod fallback_request;
mod history;
mod latin_square;
mod mutation;
mod random;
mod request;
mod request_builder;
mod sampler;
mod symmetry;

use jiff::civil::Date;
use rand::SeedableRng;

pub use batch::{Batch, MAX_PUZZLE_COUNT};
pub use error::GenerateError;
pub use history::History;
pub use request::{
    DEFAULT_MAX_CAGE_SIZE, DigitKind, GenerateRequest, MAX_CAGE_SIZE, MAX_TIMES_TABLE, Preset,
    RequestError,
};
pub use request_builder::{
    DEFAULT_WORKSHEET_COUNT, DigitSelection, RequestBuilder, SeedSource, resolve_worksheet_count,
};

use crate::puzzle::{Digits, Level, Solution};
use crate::solver::UniquePuzzle;

pub fn generate_puzzles(
    request: &GenerateRequest,
    puzzle_count: usize,
    seed: u64,
) -> Result<Vec<UniquePuzzle>, GenerateError> {
    Batch::new(request, puzzle_count, seed)?.finish()
}

pub fn generate_solution(digits: &Digits, seed: u64) -> Solution {
    latin_square::generate_latin_square(digits, &mut random::SeededRng::seed_from_u64(seed))
}

/// Uses the browser's time zone, so that the web build needs no time zone database.
#[cfg(target_family = "wasm")]
pub fn get_current_date() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as i16, now.get_month() as i8 + 1, now.get_date() as i8)
        .unwrap_or_default()
}

#[cfg(not(target_family = "wasm"))]
pub fn get_current_date() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The request and seed for the puzzle of the day, which are the same on every device.
pub fn build_daily_request(grid_size: usize, date: Date) -> (GenerateRequest, u64) {
    use Level::{Easy, Expert, Hard, Medium, Starter};
    let level_by_weekday = match grid_size {
        ..=3 => [Starter, Starter, Starter, Easy, Easy, Easy, Easy],
        4 => [Easy, Easy, Easy, Medium, Medium, Medium, Hard],
        _ => [Easy, Easy, Medium, Medium, Hard, Hard, Expert],
    };
    let level = level_by_weekday[date.weekday().to_monday_zero_offset() as usize];
    let seed = (date.year() as u64).wrapping_mul(1000).wrapping_add(date.day_of_year() as u64);
    (GenerateRequest { size: grid_size, level, ..GenerateRequest::default() }, seed)
}
