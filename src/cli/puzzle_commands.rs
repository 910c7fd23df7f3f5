//! The subcommands that print one result for each puzzle of an input.

use std::fmt::Write as _;
use std::io::Write;
use std::path::Path;

use serde::Serialize;
use serde_json::json;

use super::arguments::{ExplainArgs, InputArgs, OutputFormat};
use super::error::{CommandError, PuzzleCommandError};
use super::output::{format_json_line, format_puzzle};
use super::puzzle_stream::{collect_solution_rows, process_puzzles};
use super::step_json::StepJson;
use super::text_grid::format_grid;
use crate::explanation::{FormattedStep, HintText, StepFormatter};
use crate::format::ParsedPuzzle;
use crate::format::json::PuzzleJson;
use crate::locale::{Locale, format_level_name, format_technique_name};
use crate::puzzle::{Board, Cell, Number, Puzzle};
use crate::solver::KeySteps;
use crate::solver::UniquePuzzle;
use crate::solver::unique_solution::find_unique_solution;
use crate::tr;

#[derive(Serialize)]
struct SolutionJson {
    #[serde(rename = "solutions")]
    solution_count_label: &'static str,
    grid: Vec<Vec<Number>>,
}

#[derive(Serialize)]
struct ExplanationJson<'a> {
    steps: Vec<StepJson<'a>>,
}

#[derive(Serialize)]
struct HintJson<'a> {
    #[serde(rename = "mistake", skip_serializing_if = "Option::is_none")]
    mistake_cell: Option<Cell>,
    #[serde(rename = "stages")]
    stage_texts: [String; 4],
    steps: Vec<StepJson<'a>>,
}

pub fn run_solve(
    args: &InputArgs,
    locale: &Locale,
    writer: &mut impl Write,
) -> Result<(), CommandError> {
    process_puzzles(
        &args.input_path,
        args.is_json,
        locale,
        writer,
        |ParsedPuzzle { puzzle, .. }, puzzle_index| {
            let solution = match find_unique_solution(&puzzle) {
                Ok(solution) => solution,
                Err(cause) => {
                    return Err(PuzzleCommandError::from_diagnosis(puzzle, cause, !args.is_json));
                }
            };
            if args.is_json {
                let grid = collect_solution_rows(&puzzle, &solution);
                return Ok(format_json_line(&SolutionJson { solution_count_label: "one", grid }));
            }
            Ok(format_separator(puzzle_index)
                + &format_grid(&puzzle, locale, |cell| Some(solution[cell])))
        },
    )
}

pub fn run_rate(
    args: &InputArgs,
    locale: &Locale,
    writer: &mut impl Write,
) -> Result<(), CommandError> {
    process_puzzles(&args.input_path, args.is_json, locale, writer, |parsed, _| {
        let rating = require_unique_solution(parsed.puzzle)?.rating();
        if args.is_json {
            let (level, hardest) = (rating.level.name(), rating.hardest_technique.name());
            let rating_json = json!({"level": level, "score": rating.score, "hardest": hardest});
            return Ok(format_json_line(&rating_json));
        }
        let level = format_level_name(locale, rating.level);
        let hardest = format_technique_name(locale, rating.hardest_technique);
        Ok(tr!(locale, CliRating, level = level, score = rating.score, hardest = hardest) + "\n")
    })
}

pub fn run_explain(
    args: &ExplainArgs,
    locale: &Locale,
    writer: &mut impl Write,
) -> Result<(), CommandError> {
    let InputArgs { input_path, is_json } = &args.input_args;
    process_puzzles(input_path, *is_json, locale, writer, |parsed, puzzle_index| {
        let unique_puzzle = require_unique_solution(parsed.puzzle)?;
        let puzzle = unique_puzzle.puzzle();
        check_cell_in_grid(puzzle, args.target_cell)?;
        let mut board = Board::empty(puzzle);
        let steps = match (args.target_cell, args.eliminated_value) {
            (None, _) => unique_puzzle.explain(board)?,
            (Some(cell), None) => unique_puzzle.explain_placement(board, cell)?,
            (Some(cell), Some(value)) => {
                let Some(digit) = puzzle.digits().find_digit(value) else {
                    return Err(PuzzleCommandError::UnknownDigit { cell, value });
                };
                unique_puzzle.explain_elimination(board, cell, digit)?
            }
        };
        let key_steps = match args.target_cell {
            None => KeySteps::select(puzzle, &steps),
            Some(_) => KeySteps::default(),
        };
        let steps = StepFormatter::new(puzzle, locale).format_steps(board, steps);
        if *is_json {
            let mut steps = StepJson::from_steps(puzzle, &steps);
            for (step_index, step) in steps.iter_mut().enumerate() {
                step.is_key_step = key_steps.contains(step_index);
            }
            steps.retain(|step| step.is_key_step || !args.shows_key_steps_only);
            return Ok(format_json_line(&ExplanationJson { steps }));
        }
        let mut text =
            format_separator(puzzle_index) + &format_grid(puzzle, locale, |_| None) + "\n";
        for (step_index, formatted_step) in steps.iter().enumerate() {
            if key_steps.contains(step_index) || !args.shows_key_steps_only {
                write_numbered_step(formatted_step, step_index, "", &mut text);
            }
            formatted_step.step.apply(&mut board);
        }
        if let Some((cell, value)) = args.target_cell.zip(args.eliminated_value)
            && let Some(digit) = puzzle.digits().find_digit(value)
            && let Some(peer) = board.find_peer_with_digit(puzzle, cell, digit)
        {
            let digit = locale.format_number(value);
            text +=
                &tr!(locale, ExplainSeen, cell = cell.name(), digit = digit, other = peer.name());
            text.push('\n');
        }
        Ok(text + "\n" + &format_grid(puzzle, locale, |cell| board.digit(cell)))
    })
}

pub fn run_hint(
    args: &InputArgs,
    target_cell: Option<Cell>,
    locale: &Locale,
    writer: &mut impl Write,
) -> Result<(), CommandError> {
    process_puzzles(&args.input_path, args.is_json, locale, writer, |parsed, puzzle_index| {
        let ParsedPuzzle { puzzle, marks } = parsed;
        check_cell_in_grid(&puzzle, target_cell)?;
        let unique_puzzle = require_unique_solution(puzzle)?;
        let Some(hint) = unique_puzzle.compute_hint(&marks, target_cell, None)? else {
            return Err(PuzzleCommandError::AlreadySolved);
        };
        let hint_text = HintText::new(&hint, &unique_puzzle, &marks, locale);
        let stages = hint_text.format_stages(locale);
        if args.is_json {
            let mistake = hint.mistake.map(|mistake| mistake.cell);
            let steps = StepJson::from_steps(unique_puzzle.puzzle(), &hint_text.steps);
            return Ok(format_json_line(&HintJson {
                mistake_cell: mistake,
                stage_texts: stages,
                steps,
            }));
        }
        let grid = format_grid(unique_puzzle.puzzle(), locale, |cell| marks.entries[cell]);
        let mut text = format_separator(puzzle_index) + &grid + "\n";
        for (number, stage) in (1..).zip(stages) {
            let _ = writeln!(text, "{}. {stage}", locale.format_number(number));
        }
        Ok(text)
    })
}

pub fn run_convert(
    input_path: &Path,
    output_format: OutputFormat,
    locale: &Locale,
    writer: &mut impl Write,
) -> Result<(), CommandError> {
    let is_json = output_format == OutputFormat::Json;
    process_puzzles(
        input_path,
        is_json,
        locale,
        writer,
        |ParsedPuzzle { puzzle, marks }, puzzle_index| {
            if is_json {
                Ok(format_json_line(&PuzzleJson::with_marks(&puzzle, &marks)))
            } else {
                format_puzzle(&puzzle, output_format, puzzle_index)
            }
        },
    )
}

fn require_unique_solution(puzzle: Puzzle) -> Result<UniquePuzzle, PuzzleCommandError> {
    UniquePuzzle::new(puzzle.clone())
        .map_err(|cause| PuzzleCommandError::from_diagnosis(puzzle, cause, false))
}

fn check_cell_in_grid(puzzle: &Puzzle, cell: Option<Cell>) -> Result<(), PuzzleCommandError> {
    match cell {
        Some(cell) if !puzzle.cells().contains(cell) => {
            Err(PuzzleCommandError::CellOutsideGrid(cell))
        }
        _ => Ok(()),
    }
}

/// Returns the blank line that precedes every grid but the one at `puzzle_index` 0.
fn format_separator(puzzle_index: usize) -> String {
    if puzzle_index == 0 { String::new() } else { "\n".into() }
}

/// Appends each segment of `step` to `output_text` as a line. The trial of a what-if is indented between its
/// supposition and its conclusion, and numbered with that step's label as `parent_label`.
fn write_numbered_step(
    step: &FormattedStep,
    step_index: usize,
    parent_label: &str,
    output_text: &mut String,
) {
    let indent = "    ".repeat(parent_label.matches('.').count());
    let label = format!("{parent_label}{}.", step_index + 1);
    let annotated_text = &step.annotated_text;
    let mut prefix = format!("{indent}{label:>3}");
    for range in annotated_text.iter_segment_ranges() {
        let precedes_conclusion = range.end == annotated_text.get_conclusion_offset();
        let _ = writeln!(output_text, "{prefix} {}", &annotated_text.text[range]);
        prefix = " ".repeat(prefix.len());
        if precedes_conclusion {
            for (trial_index, trial_step) in step.trial_steps.iter().enumerate() {
                write_numbered_step(trial_step, trial_index, &label, output_text);
            }
        }
    }
}
