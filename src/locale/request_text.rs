//! Localized text for the puzzle rules, generator requests and generator errors.

use super::Conjunction::And;
use super::Locale;
use super::error_text::Localize;
use super::name_text::{format_level_name, format_technique_name};
use crate::format::ParseErrorKind;
use crate::generate::{
    DEFAULT_MAX_CAGE_SIZE, GenerateError, GenerateRequest, MAX_CAGE_SIZE, MAX_PUZZLE_COUNT,
    MAX_TIMES_TABLE, RequestError,
};
use crate::puzzle::{Clue, Digits, Number, Op};
use crate::tr;

/// Formats `5 × 5`. This is not a product, so the × does not follow `Conventions`.
pub fn format_grid_size(locale: &Locale, size: usize) -> String {
    tr!(locale, Size, size = locale.format_number(size as Number))
}

pub fn format_digit_set(locale: &Locale, digits: &Digits) -> String {
    tr!(
        locale,
        DigitsInUse,
        digits =
            locale.format_list(And, digits.values().map(|value| locale.format_bare_number(value)))
    )
}

/// Formats the rules on lines, cages and repeated digits. The first lists `digits` if it is `Some`.
pub fn format_rules(locale: &Locale, digits: Option<&Digits>) -> [String; 3] {
    let line_rule = match digits {
        Some(digits) => {
            let digits = locale
                .format_list(And, digits.values().map(|value| locale.format_bare_number(value)));
            tr!(locale, RuleLines, digits = digits)
        }
        None => tr!(locale, RuleLinesAny),
    };
    [line_rule, tr!(locale, RuleCages), tr!(locale, RuleRepeats)]
}

/// Formats one sentence for each operator, with an example in the symbols of `locale`.
pub fn format_sign_rules(locale: &Locale) -> [String; 4] {
    let examples =
        [(Op::Add, [2, 3]), (Op::Subtract, [4, 1]), (Op::Multiply, [2, 3]), (Op::Divide, [4, 2])];
    examples.map(|(op, terms)| {
        let clue = Clue::from_values(op, &terms).expect("each example must have an integer result");
        let (clue, equation) = (locale.format_clue(clue), locale.format_equation(op, terms));
        tr!(locale, RuleSign, used = op, clue = clue, equation = equation)
    })
}

/// Joins the options with bullets, starting with the size, the level and the operators.
impl Localize for GenerateRequest {
    fn localize(&self, locale: &Locale) -> String {
        let format_numbers = |numbers: &[Number]| {
            locale.format_list(And, numbers.iter().map(|&number| locale.format_bare_number(number)))
        };
        let op_symbols: Vec<_> =
            self.ops.iter().filter_map(|op| locale.get_op_symbol(op)).map(String::from).collect();
        let options = [
            Some(format_grid_size(locale, self.size)),
            Some(format_level_name(locale, self.level)),
            Some(tr!(locale, RequestSigns, signs = locale.format_list(And, op_symbols))),
            self.focus.map(|focus| format_technique_name(locale, focus)),
            (self.max_cage_size != DEFAULT_MAX_CAGE_SIZE)
                .then(|| tr!(locale, RequestMaxCage, count = self.max_cage_size)),
            self.max_target
                .map(|max| tr!(locale, RequestMaxTarget, most = locale.format_number(max))),
            self.digits
                .as_ref()
                .map(|digits| tr!(locale, DigitsInUse, digits = format_numbers(digits))),
            (!self.multiplication_tables.is_empty()).then(|| {
                tr!(locale, RequestTables, tables = format_numbers(&self.multiplication_tables))
            }),
            self.hides_ops.then(|| tr!(locale, RequestHidden)),
        ];
        locale.join_labels(options.into_iter().flatten())
    }
}

impl Localize for GenerateError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::InvalidRequest(error) => error.localize(locale),
            Self::CountTooLarge => tr!(locale, RefusalTooMany, most = MAX_PUZZLE_COUNT),
            Self::NoPuzzleFound { fallback: None } => tr!(locale, RefusalUnmet),
            Self::NoPuzzleFound { fallback: Some(fallback) } => {
                tr!(locale, RefusalNearest, nearest = fallback.localize(locale))
            }
            Self::InsufficientPuzzles { generated_count: found } => {
                tr!(locale, RefusalTooFew, found = *found)
            }
        }
    }
}

impl Localize for RequestError {
    fn localize(&self, locale: &Locale) -> String {
        match *self {
            Self::InvalidGrid(error) => error.localize(locale),
            Self::DigitCountMismatch { size, digit_count: digits } => {
                ParseErrorKind::DigitCountMismatch { size, digit_count: digits }.localize(locale)
            }
            Self::NoOps => tr!(locale, RefusalNoOps),
            Self::MaxCageSizeOutOfRange => tr!(locale, RefusalMaxCage, most = MAX_CAGE_SIZE),
            Self::FocusLevelMismatch(focus) => {
                tr!(
                    locale,
                    RefusalFocusLevel,
                    focus = format_technique_name(locale, focus),
                    level = format_level_name(locale, focus.level())
                )
            }
            Self::FocusRequiresOp(focus, op) => {
                tr!(
                    locale,
                    RefusalFocusOp,
                    focus = format_technique_name(locale, focus),
                    sign = String::from_iter(locale.get_op_symbol(op))
                )
            }
            Self::WhatIfFocus => tr!(locale, RefusalWhatIf),
            Self::TableOutOfRange(table) => {
                tr!(
                    locale,
                    RefusalTableRange,
                    table = locale.format_number(table),
                    most = MAX_TIMES_TABLE
                )
            }
            Self::TablesRequireOp => tr!(locale, RefusalTablesOps),
            Self::TooManyTables => tr!(locale, RefusalTooManyTables),
            Self::TableNotADigit(table) => {
                tr!(locale, RefusalTableDigit, table = locale.format_number(table))
            }
        }
    }
}
