//! The subcommands. Each reads input, calls the library and prints the result, with no domain
//! logic.

mod arguments;
mod class_list;
mod error;
mod generate;
mod input;
mod lessons;
mod localized_parser;
mod output;
mod overwrite_check;
mod picture;
mod puzzle_commands;
mod puzzle_stream;
mod step_json;
mod text_grid;
mod worksheet;

use std::ffi::OsString;
use std::io;
use std::io::{BufWriter, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use crate::locale::{ConventionOverrides, Locale, Localize};
use crate::tr;
use arguments::{Arguments, Command};
use error::{CommandError, UsageError};
use output::{print_error, write_json_line};

const EXIT_COMMAND_ERROR: u8 = 1;
const EXIT_USAGE_ERROR: u8 = 2;
const OUTPUT_BUFFER_BYTES: usize = 1 << 16;

/// The caller's next action after [`run_cli`].
pub enum CliOutcome {
    Exit(ExitCode),
    OpenWindow {
        input_path: Option<PathBuf>,
        /// `None` unless the arguments select a language or change a convention.
        locale: Option<Locale>,
    },
}

pub fn run_cli(raw_arguments: Vec<OsString>) -> CliOutcome {
    // The locale is resolved first, because the help and the parser's errors use it.
    let locale = match localized_parser::resolve_locale(&raw_arguments) {
        Ok(locale) => locale,
        Err(error) => {
            print_error(&error.localize(&Locale::from_system()));
            return CliOutcome::Exit(ExitCode::from(EXIT_USAGE_ERROR));
        }
    };
    let Arguments {
        command,
        input_path,
        language_tag,
        multiplication_symbol,
        division_symbol,
        numerals,
    } = match localized_parser::parse_arguments(raw_arguments, &locale) {
        Ok(arguments) => arguments,
        Err(error) => return CliOutcome::Exit(report_parser_error(error, &locale)),
    };
    let locale = locale.with_overrides(ConventionOverrides {
        multiplication_symbol,
        division_symbol,
        numerals,
        paper_size: None,
    });
    let Some(command) = command else {
        let is_overridden = language_tag.is_some() || locale != Locale::from_system();
        return CliOutcome::OpenWindow { input_path, locale: is_overridden.then_some(locale) };
    };
    CliOutcome::Exit(run_command(&command, &locale))
}

/// clap also returns `--help` and `--version` as errors, which go to standard output.
fn report_parser_error(error: clap::Error, locale: &Locale) -> ExitCode {
    if !error.use_stderr() {
        return error.print().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    print_error(&UsageError::InvalidArguments(error).localize(locale));
    print_error(&tr!(locale, UsageSeeHelp));
    ExitCode::from(EXIT_USAGE_ERROR)
}

/// Runs `command`, and localizes and prints its error.
fn run_command(command: &Command, locale: &Locale) -> ExitCode {
    let mut writer = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout().lock());
    let mut result = dispatch_command(command, locale, &mut writer);
    if let Err(error) = &result
        && command.has_json_output()
        && !matches!(error, CommandError::Output(_) | CommandError::PuzzlesFailed { .. })
        && let Err(cause) = write_json_line(&mut writer, &json!({"error": error.localize(locale)}))
    {
        result = Err(cause.into());
    }
    match writer.flush().map_err(CommandError::from).and(result) {
        Ok(()) => return ExitCode::SUCCESS,
        // `BrokenPipe` is not a failure: a consumer such as `head` can close the pipe early.
        Err(CommandError::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(CommandError::PuzzlesFailed { .. }) => {}
        Err(error) => print_error(&error.localize(locale)),
    }
    ExitCode::from(EXIT_COMMAND_ERROR)
}

fn dispatch_command(
    command: &Command,
    locale: &Locale,
    writer: &mut impl Write,
) -> Result<(), CommandError> {
    match command {
        Command::Solve(args) => puzzle_commands::run_solve(args, locale, writer),
        Command::Explain(args) => puzzle_commands::run_explain(args, locale, writer),
        Command::Hint { input_args: args, target_cell } => {
            puzzle_commands::run_hint(args, *target_cell, locale, writer)
        }
        Command::Rate(args) => puzzle_commands::run_rate(args, locale, writer),
        Command::Convert { input_path, output_format } => {
            puzzle_commands::run_convert(input_path, *output_format, locale, writer)
        }
        Command::Generate { generate_args, output_format } => {
            generate::run_generate(generate_args, *output_format, locale, writer)
        }
        Command::Completions { shell } => {
            Ok(writer.write_all(&localized_parser::generate_completions(*shell, locale))?)
        }
        Command::Picture { input_path, output_path, step_number } => {
            picture::run_image_export(input_path, output_path, *step_number, locale)
        }
        Command::Lessons { is_json } => lessons::run_lessons(*is_json, locale, writer),
        Command::Worksheet(args) => worksheet::run_worksheet(args, locale, writer),
    }
}
