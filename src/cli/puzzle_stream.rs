//! Applies a subcommand to each puzzle of an input, and prints the results in input order.

use std::io::Write;
use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use super::error::{CommandError, PuzzleCommandError};
use super::input::open_puzzle_reader;
use super::output::{print_error, write_json_line};
use crate::editor::Diagnosis;
use crate::format::ParsedPuzzle;
use crate::locale::{Locale, Localize};
use crate::puzzle::{Number, Puzzle, Solution};
use crate::solver::search;
use crate::solver::search::SolveError;
use crate::tr;

/// The number of puzzles that are read and then processed in parallel. It bounds memory use.
const CHUNK_SIZE: usize = 128;

#[derive(Serialize)]
struct ErrorJson {
    #[serde(flatten)]
    details: serde_json::Value,
    #[serde(rename = "error")]
    error_message: String,
}

impl ErrorJson {
    fn new(error: &PuzzleCommandError, locale: &Locale) -> Self {
        let details = if let PuzzleCommandError::Diagnosed { puzzle, diagnosis, .. } = error {
            build_diagnosis_json(puzzle, diagnosis)
        } else {
            json!({})
        };
        Self { details, error_message: error.localize(locale) }
    }
}

/// Prints the result of `process_puzzle` for each puzzle and its index. An error in one puzzle does
/// not stop the others.
pub fn process_puzzles(
    input_path: &Path,
    is_json: bool,
    locale: &Locale,
    writer: &mut impl Write,
    process_puzzle: impl Fn(ParsedPuzzle, usize) -> Result<String, PuzzleCommandError> + Sync,
) -> Result<(), CommandError> {
    let mut failure_count = 0;
    for chunk in &open_puzzle_reader(input_path)?.enumerate().chunks(CHUNK_SIZE) {
        let results = chunk.collect_vec().into_par_iter().map(|(index, parse_result)| {
            let result = parse_result
                .map_err(PuzzleCommandError::Parse)
                .and_then(|parsed| process_puzzle(parsed, index));
            (index, result.map_err(|error| ErrorJson::new(&error, locale)))
        });
        let results: Vec<_> = results.collect();
        let is_only_puzzle = matches!(results[..], [(0, _)]);
        for (index, result) in results {
            failure_count += usize::from(result.is_err());
            match result {
                Ok(text) => writer.write_all(text.as_bytes())?,
                Err(error_json) if is_json => write_json_line(writer, &error_json)?,
                Err(ErrorJson { error_message: error, .. }) if is_only_puzzle => {
                    print_error(&error)
                }
                Err(ErrorJson { error_message: error, .. }) => {
                    writer.flush()?;
                    print_error(&tr!(locale, ErrorInPuzzle, number = index + 1, cause = error));
                }
            }
        }
    }
    if failure_count > 0 {
        return Err(CommandError::PuzzlesFailed { failure_count });
    }
    Ok(())
}

/// Returns the digit values of `solution`, row by row.
pub fn collect_solution_rows(puzzle: &Puzzle, solution: &Solution) -> Vec<Vec<Number>> {
    let values =
        puzzle.cells().iter().map(|cell| puzzle.digits().value(solution[cell])).collect_vec();
    values.chunks(puzzle.size()).map(<[_]>::to_vec).collect()
}

fn build_diagnosis_json(puzzle: &Puzzle, diagnosis: &Diagnosis) -> serde_json::Value {
    match &diagnosis.cause {
        SolveError::NoSolution { .. } => {
            let corrections = diagnosis.corrections.iter().map(|correction| {
                let clue = correction.corrected_clue;
                json!({"cage": correction.cage.first_cell(), "target": clue.target, "op": clue.op})
            });
            let corrections = corrections.collect_vec();
            let conflicting_cages = diagnosis
                .conflicting_cages
                .iter()
                .map(|cage_id| puzzle.cage(cage_id).first_cell())
                .collect_vec();
            json!({"solutions": "none", "clash": conflicting_cages, "repairs": corrections})
        }
        SolveError::MultipleSolutions(solutions) => {
            let grids = solutions.map(|solution| collect_solution_rows(puzzle, &solution));
            let differing_cells = search::find_differing_cells(solutions);
            json!({"solutions": "several", "grids": grids, "differing": differing_cells})
        }
        SolveError::BudgetExceeded => json!({}),
    }
}
