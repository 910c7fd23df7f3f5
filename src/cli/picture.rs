//! The `picture` subcommand.

use std::path::Path;

use itertools::Itertools;

use super::error::{CommandError, PuzzleCommandError};
use super::input::open_puzzle_reader;
use super::output::write_file;
use super::overwrite_check::check_output_is_not_input;
use crate::explanation::{StepFormatter, StepPage};
use crate::export::image::BoardImage;
use crate::locale::Locale;
use crate::puzzle::{Board, Puzzle};
use crate::solver::UniquePuzzle;
use crate::text::{FontData, Fonts};

pub fn run_image_export(
    input_path: &Path,
    output_path: &Path,
    step_number: Option<usize>,
    locale: &Locale,
) -> Result<(), CommandError> {
    check_output_is_not_input(output_path, [input_path])?;
    let Ok(parse_result) = open_puzzle_reader(input_path)?.exactly_one() else {
        return Err(CommandError::ExpectedOnePuzzle);
    };
    let puzzle = parse_result.map_err(PuzzleCommandError::Parse)?.puzzle;
    let page = step_number.map(|number| find_step_page(&puzzle, number, locale)).transpose()?;
    let extension = output_path.extension().unwrap_or_default().to_string_lossy();
    let image_format = extension.parse().map_err(|_| CommandError::UnknownImageFormat)?;
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    let image = BoardImage::from_selection(&puzzle, page.as_ref(), locale, &fonts)
        .map_err(CommandError::Image)?;
    write_file(output_path, &image.encode(image_format))
}

/// Returns the last page of the step with the 1-based `step_number`.
fn find_step_page(
    puzzle: &Puzzle,
    step_number: usize,
    locale: &Locale,
) -> Result<StepPage, CommandError> {
    let unique_puzzle = UniquePuzzle::new(puzzle.clone()).map_err(PuzzleCommandError::Solve)?;
    let board = Board::empty(puzzle);
    let steps = unique_puzzle.explain(board).map_err(PuzzleCommandError::from)?;
    let formatted_steps = StepFormatter::new(puzzle, locale).format_steps(board, steps);
    let step_count = formatted_steps.len();
    StepPage::paginate_steps(formatted_steps)
        .into_iter()
        .rfind(|page| page.step_index + 1 == step_number)
        .ok_or(CommandError::StepOutOfRange { step_count })
}
