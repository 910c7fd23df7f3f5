//! Localized error messages.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Conjunction, Locale};
use crate::editor::{ClueCorrection, Diagnosis, ViolatedLimit};
use crate::format::{ParseError, ParseErrorKind};
use crate::puzzle::{Cell, MAX_DIGIT, MAX_SIZE, MIN_SIZE, Puzzle, PuzzleError};
use crate::solver::BudgetExceeded;
use crate::solver::search::{self, SolveError};
use crate::storage::{DecodeError, StorageError};
use crate::tr;

const MAX_LISTED_CELLS: usize = 8;
const MAX_LISTED_CORRECTIONS: usize = 3;

pub trait Localize {
    fn localize(&self, locale: &Locale) -> String;
}

impl Localize for ParseError {
    fn localize(&self, locale: &Locale) -> String {
        let cause = self.cause.localize(locale);
        match self.line {
            Some(line) => tr!(locale, ErrorOnLine, line = line, cause = cause),
            None => cause,
        }
    }
}

impl Localize for ParseErrorKind {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::InvalidPuzzle(error) => error.localize(locale),
            Self::NoPuzzle => tr!(locale, ErrorNoPuzzle),
            Self::Io(kind) => kind.localize(locale),
            Self::PuzzleTooLong => tr!(locale, ErrorPuzzleTooLong),
            Self::FileTooLong => tr!(locale, ErrorFileTooLong),
            Self::JsonSyntax { column } => tr!(locale, ErrorJsonSyntax, column = *column),
            Self::JsonUnexpectedEnd => tr!(locale, ErrorJsonUnfinished),
            Self::MissingField { field, cage: None } => tr!(locale, ErrorMissing, field = *field),
            Self::MissingField { field, cage: Some(cage) } => {
                tr!(locale, ErrorMissingInCage, field = *field, cage = *cage)
            }
            Self::InvalidField { field, cage: None } => tr!(locale, ErrorMisshapen, field = *field),
            Self::InvalidField { field, cage: Some(cage) } => {
                tr!(locale, ErrorMisshapenInCage, field = *field, cage = *cage)
            }
            Self::DigitCountMismatch { size, digit_count: digits } => {
                tr!(locale, ErrorDigitCount, size = *size, digits = *digits)
            }
            Self::InvalidCell(text) => tr!(locale, ErrorNotACell, text = text),
            Self::InvalidOperator(text) => tr!(locale, ErrorNotASign, text = text),
            Self::UnknownTechnique(text) => tr!(locale, ErrorNotATechnique, text = text),
            Self::InvalidDigit { cell, value } => {
                tr!(locale, ErrorNotADigit, cell = cell.name(), text = value)
            }
            Self::DuplicateCell(cell) => tr!(locale, ErrorCellTwice, cell = cell.name()),
            Self::InvalidKeenBorders => tr!(locale, ErrorKeenWalls),
            Self::KeenClueCountMismatch { cage_count: cages, clue_count: clues } => {
                tr!(locale, ErrorKeenClues, cages = *cages, clues = *clues)
            }
            Self::InvalidCode => tr!(locale, ErrorCodeMistyped),
            Self::UnsupportedCodeVersion => tr!(locale, ErrorCodeNewer),
            Self::InvalidClue => tr!(locale, ErrorBadClue),
            Self::UnlabeledDigits => tr!(locale, ErrorUnlabelledDigits),
            Self::AmbiguousDash => tr!(locale, ErrorAmbiguousDash),
            Self::MissingClue { label } => tr!(locale, ErrorNoClue, label = label),
            Self::DuplicateClue { label } => tr!(locale, ErrorTwoClues, label = label),
            Self::UnknownCage { label } => tr!(locale, ErrorUnknownCage, label = label),
            Self::RowWidthMismatch { width, expected } => {
                tr!(locale, ErrorRaggedGrid, width = *width, expected = *expected)
            }
            Self::RowCountMismatch { row_count: rows, width } => {
                tr!(locale, ErrorGridHeight, rows = *rows, width = *width)
            }
        }
    }
}

impl Localize for PuzzleError {
    fn localize(&self, locale: &Locale) -> String {
        match *self {
            Self::InvalidSize(size) => {
                tr!(locale, ErrorSize, size = size.to_string(), least = MIN_SIZE, most = MAX_SIZE)
            }
            Self::DigitOutOfRange(digit) => tr!(
                locale,
                ErrorDigitRange,
                digit = locale.format_bare_number(digit),
                least = locale.format_bare_number(-MAX_DIGIT),
                most = MAX_DIGIT
            ),
            Self::DuplicateDigit(digit) => {
                tr!(locale, ErrorDigitTwice, digit = locale.format_bare_number(digit))
            }
            Self::EmptyCage { number } => tr!(locale, ErrorEmptyCage, cage = number),
            Self::CellOutOfBounds(cell) => tr!(locale, ErrorOutside, cell = cell.name()),
            Self::OverlappingCages(cell) => tr!(locale, ErrorInTwoCages, cell = cell.name()),
            Self::UncoveredCell(cell) => tr!(locale, ErrorInNoCage, cell = cell.name()),
            Self::DisconnectedCage { cage, disconnected_cell: stray } => {
                tr!(locale, ErrorInPieces, head = cage.name(), cell = stray.name())
            }
            Self::MissingOperator { cage } => tr!(locale, ErrorNoSign, head = cage.name()),
            Self::TargetOutOfRange { cage } => tr!(locale, ErrorHugeTarget, head = cage.name()),
        }
    }
}

impl Localize for SolveError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::NoSolution { cage: None } => tr!(locale, ErrorNoSolution),
            Self::NoSolution { cage: Some(cage) } => {
                tr!(
                    locale,
                    ErrorImpossibleCage,
                    clue = locale.format_clue(cage.clue),
                    head = cage.first_cell().name()
                )
            }
            Self::MultipleSolutions(solutions) => {
                let differing_cells =
                    search::find_differing_cells(solutions).iter().take(MAX_LISTED_CELLS);
                let cells = locale.format_list(Conjunction::And, differing_cells.map(Cell::name));
                tr!(locale, ErrorSeveralSolutions, cells = cells)
            }
            Self::BudgetExceeded => tr!(locale, ErrorSearchBudget),
        }
    }
}

impl Diagnosis {
    /// Formats the reason why `puzzle` has no unique solution, followed by suggested corrections.
    pub fn format_report(&self, puzzle: &Puzzle, locale: &Locale) -> String {
        let mut sentences = vec![self.format_reason(puzzle, locale)];
        if !self.corrections.is_empty() {
            let corrections = self.corrections.iter().take(MAX_LISTED_CORRECTIONS);
            let texts = corrections.map(|correction| correction.localize(locale));
            sentences.push(tr!(
                locale,
                RepairList,
                repairs = locale.format_list(Conjunction::Or, texts)
            ));
        }
        sentences.join(locale.sentence_separator())
    }

    pub fn format_reason(&self, puzzle: &Puzzle, locale: &Locale) -> String {
        let mut sentences = vec![self.cause.localize(locale)];
        if let Some(limit) = self.violated_limit {
            sentences.push(limit.localize(locale));
        }
        if self.conflicting_cages.len() > 1 {
            let names = self.conflicting_cages.iter().map(|cage_id| {
                let cage = puzzle.cage(cage_id);
                tr!(
                    locale,
                    ClashCage,
                    clue = locale.format_clue(cage.clue),
                    head = cage.first_cell().name()
                )
            });
            sentences.push(tr!(
                locale,
                ClashCages,
                cages = locale.format_list(Conjunction::And, names)
            ));
        }
        sentences.join(locale.sentence_separator())
    }
}

impl Localize for ViolatedLimit {
    fn localize(&self, locale: &Locale) -> String {
        match *self {
            Self::Sum(kind, bound) => {
                tr!(locale, LimitSum, end = kind, limit = locale.format_number(bound))
            }
            Self::Product(kind, bound) => {
                tr!(locale, LimitProduct, end = kind, limit = locale.format_number(bound))
            }
            Self::Difference(max) => {
                tr!(locale, LimitDifference, limit = locale.format_number(max))
            }
            Self::Quotient(max) => tr!(locale, LimitQuotient, limit = locale.format_number(max)),
            Self::Factor(prime) => tr!(locale, LimitFactor, limit = locale.format_number(prime)),
            Self::Digit => tr!(locale, LimitDigit),
        }
    }
}

impl Localize for ClueCorrection {
    fn localize(&self, locale: &Locale) -> String {
        tr!(
            locale,
            RepairOne,
            new = locale.format_clue(self.corrected_clue),
            old = locale.format_clue(self.cage.clue),
            head = self.cage.first_cell().name()
        )
    }
}

impl Localize for DecodeError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Malformed { line, detail } => {
                tr!(locale, ErrorDamaged, line = *line, detail = detail)
            }
            Self::UnsupportedVersion => tr!(locale, ErrorNewer),
            Self::FormatMismatch => tr!(locale, ErrorOtherFormat),
            Self::TooLong { max_bytes } => {
                tr!(locale, ErrorDocumentTooLong, most = max_bytes >> 20)
            }
        }
    }
}

impl Localize for StorageError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Io { path, kind } => {
                tr!(locale, TroubleFailed, file = path, cause = kind.localize(locale))
            }
            Self::Quarantined { path, cause } => {
                tr!(locale, TroubleKeptAside, file = path, cause = cause.localize(locale))
            }
        }
    }
}

/// Formats `cause`, prefixed with `path`.
pub fn format_file_error(locale: &Locale, path: &Path, cause: &impl Localize) -> String {
    tr!(locale, ErrorInFile, file = path.to_string_lossy(), cause = cause.localize(locale))
}

impl Localize for BudgetExceeded {
    fn localize(&self, locale: &Locale) -> String {
        tr!(locale, ErrorExplainBudget)
    }
}

impl Localize for ErrorKind {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::NotFound => tr!(locale, ErrorFileNotFound),
            Self::PermissionDenied | Self::ReadOnlyFilesystem => tr!(locale, ErrorFileDenied),
            Self::StorageFull => tr!(locale, ErrorDiskFull),
            Self::QuotaExceeded => tr!(locale, ErrorQuota),
            Self::IsADirectory => tr!(locale, ErrorIsAFolder),
            other => tr!(locale, ErrorFileOther, detail = other.to_string()),
        }
    }
}

/// An error in the file at `path`.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{path}: {cause}")]
pub struct FileError<E> {
    pub path: PathBuf,
    pub cause: E,
}

impl<E: Localize> Localize for FileError<E> {
    fn localize(&self, locale: &Locale) -> String {
        format_file_error(locale, &self.path, &self.cause)
    }
}
