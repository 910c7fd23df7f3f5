//! The JSON format of a puzzle, with optional entries and notes.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::ParsedPuzzle;
use super::coordinates::format_cell_name;
use super::error::{ParseError, ParseErrorKind, truncate_excerpt};
use super::tokens::{parse_numbers, parse_techniques};
use crate::puzzle::{
    Cage, Cell, CellSet, Clue, Digits, Number, Op, PlayerMarks, Puzzle, PuzzleError, Technique,
};

#[derive(Serialize)]
pub struct PuzzleJson {
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<Vec<Number>>,
    cages: Vec<CageJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    techniques: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    entries: BTreeMap<Cell, Number>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<Cell, Vec<Number>>,
}

#[derive(Serialize)]
struct CageJson {
    target: Number,
    op: char,
    cells: CellSet,
}

impl PuzzleJson {
    pub fn new(puzzle: &Puzzle) -> Self {
        let to_cage_json = |cage: &Cage| CageJson {
            target: cage.clue.target,
            op: cage.clue.op.to_ascii(),
            cells: cage.cells,
        };
        Self {
            size: puzzle.size(),
            digits: (!puzzle.digits().is_standard()).then(|| puzzle.digits().values().collect()),
            cages: puzzle.cages().iter().map(to_cage_json).collect(),
            techniques: puzzle.techniques.map(|set| set.iter().map(Technique::name).collect()),
            entries: BTreeMap::new(),
            notes: BTreeMap::new(),
        }
    }

    pub fn with_marks(puzzle: &Puzzle, marks: &PlayerMarks) -> Self {
        let get_value = |digit| puzzle.digits().value(digit);
        let cells = puzzle.cells().iter();
        let cells_with_notes = cells.filter(|&cell| !marks.notes[cell].is_empty());
        Self {
            entries: cells
                .filter_map(|cell| Some((cell, get_value(marks.entries[cell]?))))
                .collect(),
            notes: cells_with_notes
                .map(|cell| (cell, marks.notes[cell].iter().map(get_value).collect()))
                .collect(),
            ..Self::new(puzzle)
        }
    }
}

/// Parses a JSON document that starts on `line_number` and is a puzzle or an array of puzzles.
pub(super) fn parse_document(
    text: &str,
    line_number: usize,
) -> Vec<Result<ParsedPuzzle, ParseError>> {
    let parse_element = |value| parse_puzzle(value).map_err(|cause| cause.at_line(line_number));
    match &serde_json::from_str(text.trim_end()) {
        Ok(Value::Array(puzzles)) if !puzzles.is_empty() => {
            puzzles.iter().map(parse_element).collect()
        }
        Ok(puzzle) => vec![parse_element(puzzle)],
        Err(error) => {
            let cause = if error.is_eof() {
                ParseErrorKind::JsonUnexpectedEnd
            } else {
                ParseErrorKind::JsonSyntax { column: error.column() }
            };
            vec![Err(cause.at_line(line_number + error.line().saturating_sub(1)))]
        }
    }
}

/// Does not derive `Deserialize`, so that every error is a [`ParseErrorKind`] that can be
/// localized.
pub fn parse_puzzle(value: &Value) -> Result<ParsedPuzzle, ParseErrorKind> {
    let fields = JsonFields { value, cage_number: None };
    let size = fields.require("size", |size| usize::try_from(parse_number(size)?).ok())?;
    let standard_digits = Digits::standard(size)?;
    let digits = match fields.get("digits", |list| {
        list.as_array()?.iter().map(parse_number).collect::<Option<Vec<_>>>()
    })? {
        Some(values) if values.len() != size => {
            return Err(ParseErrorKind::DigitCountMismatch { size, digit_count: values.len() });
        }
        Some(values) => Digits::new(&values)?,
        None => standard_digits,
    };
    let cages = fields.require("cages", Value::as_array)?.iter().enumerate();
    let cages = cages.map(|(index, value)| JsonFields { value, cage_number: Some(index + 1) });
    let cells = cages.clone().filter_map(|cage| cage.get("cells", Value::as_array).ok()?).flatten();
    // Coordinates are zero-based if any is 0, and otherwise one-based.
    let origin =
        usize::from(cells.filter_map(parse_coordinate_pair).all(|pair| !pair.contains(&0)));
    let cages = cages.map(|fields| parse_cage(&fields, origin));
    let mut puzzle = Puzzle::new(digits, cages.collect::<Result<_, _>>()?)?;
    if let Some(names) = fields.get("techniques", Value::as_array)? {
        puzzle.techniques = Some(parse_techniques(names.iter().map(to_text))?);
    }
    let marks = parse_marks(&fields, &puzzle)?;
    Ok(ParsedPuzzle { puzzle, marks })
}

/// `coordinate_origin` is the number of the first row and column in `[row, column]` pairs.
fn parse_cage(fields: &JsonFields, coordinate_origin: usize) -> Result<Cage, ParseErrorKind> {
    let target = fields.require("target", parse_number)?;
    let symbol = fields.get("op", Value::as_str)?.unwrap_or_default().trim();
    let op = match symbol.chars().collect::<Vec<_>>()[..] {
        [] => Some(Op::Given),
        [symbol] => Op::from_symbol(symbol),
        _ => None,
    };
    let op = op.ok_or_else(|| ParseErrorKind::InvalidOperator(truncate_excerpt(symbol)))?;
    let mut cells = CellSet::EMPTY;
    for name in fields.require("cells", Value::as_array)? {
        let cell = match parse_coordinate_pair(name) {
            Some([row, column]) => {
                parse_cell(&format_cell_name(row - coordinate_origin, column - coordinate_origin))?
            }
            None => parse_cell(&to_text(name))?,
        };
        if cells.contains(cell) {
            return Err(ParseErrorKind::DuplicateCell(cell));
        }
        cells = cells.with(cell);
    }
    Ok(Cage { cells, clue: Clue { op, target } })
}

/// Parses `[row, column]`.
fn parse_coordinate_pair(value: &Value) -> Option<[usize; 2]> {
    let [row, column] = &value.as_array()?[..] else { return None };
    Some([parse_number(row)?.try_into().ok()?, parse_number(column)?.try_into().ok()?])
}

fn parse_marks(fields: &JsonFields, puzzle: &Puzzle) -> Result<PlayerMarks, ParseErrorKind> {
    let parse_grid_cell = |name: &str| {
        let cell = parse_cell(name)?;
        if puzzle.cells().contains(cell) {
            Ok(cell)
        } else {
            Err(ParseErrorKind::from(PuzzleError::CellOutOfBounds(cell)))
        }
    };
    let parse_digit = |cell, value: &Value| {
        let digit = parse_number(value).and_then(|value| puzzle.digits().find_digit(value));
        digit.ok_or_else(|| ParseErrorKind::InvalidDigit {
            cell,
            value: truncate_excerpt(&to_text(value)),
        })
    };
    let mut marks = PlayerMarks::default();
    for (name, value) in fields.get("entries", Value::as_object)?.into_iter().flatten() {
        let cell = parse_grid_cell(name)?;
        marks.entries[cell] = if value.is_null() { None } else { Some(parse_digit(cell, value)?) };
    }
    for (name, values) in fields.get("notes", Value::as_object)?.into_iter().flatten() {
        let cell = parse_grid_cell(name)?;
        let values =
            values.as_array().ok_or(ParseErrorKind::InvalidField { field: "notes", cage: None })?;
        marks.notes[cell] =
            values.iter().map(|value| parse_digit(cell, value)).collect::<Result<_, _>>()?;
    }
    Ok(marks)
}

fn parse_cell(cell_name: &str) -> Result<Cell, ParseErrorKind> {
    Cell::from_name(cell_name)
        .ok_or_else(|| ParseErrorKind::InvalidCell(truncate_excerpt(cell_name)))
}

fn to_text(value: &Value) -> Cow<'_, str> {
    value.as_str().map_or_else(|| value.to_string().into(), Into::into)
}

/// Parses an integer, including the spreadsheet forms `12.0` and `"12"`. An out-of-range value
/// saturates, and validation then rejects it.
fn parse_number(value: &Value) -> Option<Number> {
    let integer = value.as_f64().filter(|float| float.fract() == 0.0).map(|float| float as Number);
    value.as_i64().or(integer).or_else(|| match parse_numbers(value.as_str()?)?[..] {
        [number] => Some(number),
        _ => None,
    })
}

struct JsonFields<'a> {
    value: &'a Value,
    cage_number: Option<usize>,
}

impl<'a> JsonFields<'a> {
    fn get<T>(
        &self,
        field: &'static str,
        parse_value: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, ParseErrorKind> {
        let mut fields = self.value.as_object().into_iter().flatten();
        let Some((_, value)) =
            fields.find(|(name, value)| name.eq_ignore_ascii_case(field) && !value.is_null())
        else {
            return Ok(None);
        };
        parse_value(value)
            .map(Some)
            .ok_or(ParseErrorKind::InvalidField { field, cage: self.cage_number })
    }

    fn require<T>(
        &self,
        field: &'static str,
        parse_value: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<T, ParseErrorKind> {
        self.get(field, parse_value)?
            .ok_or(ParseErrorKind::MissingField { field, cage: self.cage_number })
    }
}
