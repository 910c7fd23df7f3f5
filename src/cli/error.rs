//! The errors of the command line, and their localized text.

use std::io;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::error::{ContextKind, ContextValue};
use itertools::Itertools;

use super::text_grid::format_grid;
use crate::editor::Diagnosis;
use crate::export::FontError;
use crate::format::{ParseError, ParseErrorKind};
use crate::generate::GenerateError;
use crate::lesson::LessonError;
use crate::locale::{Conjunction, FileError, LANGUAGES, Locale, Localize};
use crate::puzzle::{Cell, Number, Puzzle, PuzzleError};
use crate::roster::{Ambiguity, RosterError, RosterImport};
use crate::solver::BudgetExceeded;
use crate::solver::search::SolveError;
use crate::storage::DecodeError;
use crate::tr;
use crate::worksheet::{PuzzleInputError, WorksheetError};

/// An error that ends a command.
#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error(transparent)]
    Usage(#[from] UsageError),
    #[error("cannot write to standard output: {0}")]
    Output(#[from] io::Error),
    #[error("cannot open the input: {0}")]
    OpenInput(FileError<ParseErrorKind>),
    #[error("cannot write the output file: {0}")]
    WriteFile(FileError<ErrorKind>),
    #[error("cannot decode the document: {0}")]
    Decode(FileError<DecodeError>),
    #[error("invalid lesson: {0}")]
    Lesson(FileError<LessonError>),
    /// `import` is `None` if the file could not be read as a table.
    #[error("cannot import the class list: {error}")]
    Roster { error: FileError<RosterError>, import: Option<Box<RosterImport>> },
    #[error("output {path:?} is also an input")]
    OutputIsInput { path: PathBuf },
    #[error("generation failed: {0}")]
    Generate(GenerateError),
    #[error(transparent)]
    Worksheet(#[from] WorksheetError),
    #[error(transparent)]
    PuzzleInput(#[from] PuzzleInputError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleCommandError),
    /// The error of each puzzle has been printed already, so this one has no text for the user.
    #[error("{failure_count} puzzles of the input failed")]
    PuzzlesFailed { failure_count: usize },
    #[error("the input must contain exactly one puzzle")]
    ExpectedOnePuzzle,
    #[error("--step is outside 1..={step_count}")]
    StepOutOfRange { step_count: usize },
    #[error("the output extension is neither png nor svg")]
    UnknownImageFormat,
    #[error("cannot render the image: {0}")]
    Image(FontError),
}

#[derive(Debug, thiserror::Error)]
pub enum UsageError {
    #[error(transparent)]
    InvalidArguments(clap::Error),
    #[error("no language matches the tag {tag:?}")]
    UnknownLanguage { tag: String },
    #[error("{option} has no effect together with {other_option}")]
    OptionConflict { option: &'static str, other_option: &'static str },
}

/// An error in one puzzle of the input.
#[derive(Debug, thiserror::Error)]
pub enum PuzzleCommandError {
    #[error("cannot parse the puzzle: {0}")]
    Parse(ParseError),
    #[error("the puzzle has no unique solution: {0}")]
    Solve(SolveError),
    /// With `includes_grids`, the text of an ambiguous puzzle includes two of its solutions.
    #[error("the puzzle has no unique solution: {diagnosis:?}")]
    Diagnosed { puzzle: Box<Puzzle>, diagnosis: Box<Diagnosis>, includes_grids: bool },
    #[error("cell {0:?} is outside the grid")]
    CellOutsideGrid(Cell),
    #[error("value {value} for cell {cell:?} is not a digit of the puzzle")]
    UnknownDigit { cell: Cell, value: Number },
    #[error("the explanation exceeded its work budget")]
    BudgetExceeded,
    #[error("the puzzle is already solved")]
    AlreadySolved,
    #[error("the puzzle cannot be represented as a Keen ID")]
    UnsupportedByKeen,
}

pub fn attach_path<E>(path: &Path, cause: E) -> FileError<E> {
    FileError { path: path.to_path_buf(), cause }
}

impl PuzzleCommandError {
    pub fn from_diagnosis(puzzle: Puzzle, cause: SolveError, includes_grids: bool) -> Self {
        let diagnosis = Box::new(Diagnosis::new(&puzzle, cause));
        Self::Diagnosed { puzzle: Box::new(puzzle), diagnosis, includes_grids }
    }
}

impl From<BudgetExceeded> for PuzzleCommandError {
    fn from(_: BudgetExceeded) -> Self {
        Self::BudgetExceeded
    }
}

impl Localize for CommandError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Usage(error) => error.localize(locale),
            Self::Output(error) => error.kind().localize(locale),
            Self::OpenInput(error) => error.localize(locale),
            Self::WriteFile(error) => error.localize(locale),
            Self::Decode(error) => error.localize(locale),
            Self::Lesson(error) => error.localize(locale),
            Self::Roster { error, import } => {
                let mut lines = vec![error.localize(locale)];
                if let Some(import) = import {
                    lines.extend(format_roster_details(import, &error.cause, locale));
                }
                lines.join("\n")
            }
            Self::OutputIsInput { path } => {
                tr!(locale, OutputIsInput, file = path.to_string_lossy())
            }
            Self::Generate(error) => error.localize(locale),
            Self::Worksheet(error) => error.localize(locale),
            Self::PuzzleInput(error) => error.localize(locale),
            Self::Puzzle(error) => error.localize(locale),
            Self::PuzzlesFailed { .. } => String::new(),
            Self::ExpectedOnePuzzle => tr!(locale, PictureOnePuzzle),
            Self::StepOutOfRange { step_count } => tr!(locale, PictureNoStep, count = *step_count),
            Self::UnknownImageFormat => tr!(locale, PictureEnding),
            Self::Image(error) => error.localize(locale),
        }
    }
}

impl Localize for UsageError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::InvalidArguments(error) => format_clap_error(error, locale),
            Self::UnknownLanguage { tag } => {
                let known_tags = LANGUAGES.iter().map(|language| language.id.to_string());
                tr!(
                    locale,
                    UsageLanguage,
                    tag = tag,
                    known = locale.format_list(Conjunction::And, known_tags)
                )
            }
            Self::OptionConflict { option, other_option } => {
                tr!(locale, PrintOptionConflict, option = *option, other = *other_option)
            }
        }
    }
}

impl Localize for PuzzleCommandError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Parse(error) => error.localize(locale),
            Self::Solve(error) => error.localize(locale),
            Self::Diagnosed { puzzle, diagnosis, includes_grids } => {
                let mut text = diagnosis.format_report(puzzle, locale);
                if *includes_grids
                    && let SolveError::MultipleSolutions(solutions) = &diagnosis.cause
                {
                    for solution in solutions.iter() {
                        text.push('\n');
                        text += &format_grid(puzzle, locale, |cell| Some(solution[cell]));
                    }
                }
                text
            }
            Self::CellOutsideGrid(cell) => PuzzleError::CellOutOfBounds(*cell).localize(locale),
            Self::UnknownDigit { cell, value } => {
                ParseErrorKind::InvalidDigit { cell: *cell, value: value.to_string() }
                    .localize(locale)
            }
            Self::BudgetExceeded => BudgetExceeded.localize(locale),
            Self::AlreadySolved => tr!(locale, ExplainDone),
            Self::UnsupportedByKeen => tr!(locale, ErrorNotKeen),
        }
    }
}

/// Returns the lines that follow `error`: the flag that resolves it, or why each row was skipped.
fn format_roster_details(
    import: &RosterImport,
    error: &RosterError,
    locale: &Locale,
) -> Vec<String> {
    if *error == RosterError::Empty {
        return import.format_skipped_rows(locale);
    }
    let RosterError::Ambiguous(ambiguity) = error else { return Vec::new() };
    vec![match ambiguity {
        Ambiguity::CompetingSheets { .. } | Ambiguity::HiddenSheet { .. } => {
            tr!(locale, RosterHintSheet, flag = "--sheet")
        }
        Ambiguity::AmbiguousRow { .. } => {
            let selectors = import.list_name_selectors();
            let mut flags = selectors.iter().map(|selector| format!("--name-column {selector}"));
            tr!(locale, RosterHintRow, flags = flags.join(" "))
        }
        Ambiguity::NoNameColumn
        | Ambiguity::CompetingColumns { .. }
        | Ambiguity::SecondTable { .. } => {
            tr!(locale, RosterHintColumn, flag = "--name-column")
        }
    }]
}

fn format_clap_error(error: &clap::Error, locale: &Locale) -> String {
    use clap::error::ErrorKind::{
        ArgumentConflict, InvalidValue, MissingRequiredArgument, TooManyValues, ValueValidation,
    };

    let get_context = |kind| error.get(kind).map(ContextValue::to_string).unwrap_or_default();
    let option = get_context(ContextKind::InvalidArg);
    match (error.kind(), error.get(ContextKind::ValidValue)) {
        (InvalidValue, Some(ContextValue::Strings(choices))) if !choices.is_empty() => {
            let choices = locale.format_list(Conjunction::Or, choices);
            tr!(locale, UsageChoices, option = option, choices = choices)
        }
        (InvalidValue | ValueValidation | TooManyValues, _) => {
            tr!(locale, UsageValue, option = option, value = get_context(ContextKind::InvalidValue))
        }
        (MissingRequiredArgument, _) => tr!(locale, UsageMissing, option = option),
        (ArgumentConflict, _) => {
            tr!(locale, UsageConflict, option = option, other = get_context(ContextKind::PriorArg))
        }
        _ => tr!(
            locale,
            UsageUnknown,
            option = option + &get_context(ContextKind::InvalidSubcommand)
        ),
    }
}
