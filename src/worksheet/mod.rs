//! Worksheets and class packs, laid out as scenes.
//!
//! `allocation` assigns the puzzles of a [`WorksheetRequest`] to students, and each puzzle becomes
//! an `exercise`. `pack_content` holds the resulting data, which `puzzle_pages`, `answer_pages` and
//! `lesson_plan` lay out and `pack` assembles. [`PackPipeline`] runs these stages incrementally.

mod allocation;
mod answer_pages;
mod error;
mod exercise;
pub(crate) mod font_check;
mod lesson_plan;
mod notice;
mod pack;
mod pack_content;
mod pack_record;
mod page_flow;
pub(crate) mod page_layout;
mod page_options;
mod pipeline;
mod puzzle_input;
mod puzzle_link;
mod puzzle_pages;
mod request;
mod sheet_template;
mod step_paragraph;
mod student_request;

pub use error::WorksheetError;
pub use notice::PackNotice;
pub use pack::{Pack, PuzzlePlacement};
pub use pack_record::PackRecord;
pub use page_layout::get_paper_dimensions;
pub use page_options::{AnswerMode, ExerciseKind, PUZZLES_PER_PAGE_CHOICES, PageOptions};
pub use pipeline::PackPipeline;
pub use puzzle_input::{PuzzleInputError, collect_puzzles};
pub use puzzle_link::build_puzzle_link;
pub use request::{
    MAX_PUZZLES, MAX_TITLE_LENGTH, MAX_WORKED_SOLUTIONS, PuzzleSource, WorksheetRequest,
};
