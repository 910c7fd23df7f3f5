//! The `generate` subcommand.

use std::io;
use std::io::{IsTerminal, Write};

use super::arguments::{GenerateArgs, OutputFormat};
use super::error::CommandError;
use super::output::{GeneratedPuzzleJson, format_puzzle, write_json_line};
use crate::generate::{Batch, GenerateError};
use crate::locale::Locale;
use crate::solver::UniquePuzzle;
use crate::tr;

/// The minimum batch size for progress output. Smaller batches complete too quickly to need it.
const MIN_PUZZLE_COUNT_FOR_PROGRESS: usize = 2_000;

pub fn run_generate(
    args: &GenerateArgs,
    output_format: OutputFormat,
    locale: &Locale,
    writer: &mut impl Write,
) -> Result<(), CommandError> {
    let puzzles = generate_puzzles(args, locale).map_err(CommandError::Generate)?;
    for (puzzle_index, unique_puzzle) in puzzles.iter().enumerate() {
        if output_format == OutputFormat::Json {
            write_json_line(writer, &GeneratedPuzzleJson::new(unique_puzzle))?;
        } else {
            let text = format_puzzle(unique_puzzle.puzzle(), output_format, puzzle_index)?;
            writer.write_all(text.as_bytes())?;
        }
    }
    Ok(())
}

/// Shows the progress of a large batch if standard error is a terminal.
fn generate_puzzles(
    args: &GenerateArgs,
    locale: &Locale,
) -> Result<Vec<UniquePuzzle>, GenerateError> {
    let (request, seed) = args.to_request_builder().build_with_seed(args.to_seed_source());
    let mut batch = Batch::new(&request, args.puzzle_count.unwrap_or(1), seed)?;
    if batch.requested_count() >= MIN_PUZZLE_COUNT_FOR_PROGRESS && io::stderr().is_terminal() {
        let mut result = Ok(());
        while !batch.is_done() && result.is_ok() {
            let progress = tr!(
                locale,
                MakingProgress,
                made = batch.generated_count(),
                count = batch.requested_count()
            );
            eprint!("\r{progress}");
            result = batch.advance();
        }
        eprint!("\r\x1b[K");
        result?;
    }
    batch.finish()
}
