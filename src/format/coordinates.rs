//! Text formats of other programs, which identify cells by index, by coordinates or by region. Each
//! is rewritten as cage lines with cell names, so that one parser reports every error.

use itertools::Itertools;

use super::clue_text::parse_clue;
use super::tokens::{NumberedLine, is_dash, parse_numbers, split_tokens};
use crate::puzzle::{Cell, MAX_SIZE, MIN_SIZE, Op};

/// A rewritten line with the number of its source line.
type CageLine = (usize, String);

const OPERATOR_NAMES: [(Op, &[&str]); 5] = [
    (Op::Add, &["add", "plus", "sum"]),
    (Op::Subtract, &["sub", "subtract", "minus", "diff"]),
    (Op::Multiply, &["mul", "mult", "multiply", "times", "product"]),
    (Op::Divide, &["div", "divide"]),
    (Op::Given, &["eq", "given"]),
];

/// Returns `None` unless `lines` identify cells by coordinate pair, region label or index.
pub(super) fn rewrite_as_cage_lines(lines: &[NumberedLine]) -> Option<Vec<CageLine>> {
    rewrite_coordinate_pairs(lines)
        .or_else(|| rewrite_regions(lines))
        .or_else(|| rewrite_cell_numbers(lines))
}

/// Rewrites `r1c2`, `A1-A3` and `A1&A2` as lists of cell names, and removes the numbers of a
/// numbered list. Every other line is copied.
pub(super) fn normalize_cage_lines(lines: &[NumberedLine]) -> Vec<CageLine> {
    let mut cage_lines = Vec::new();
    let mut list_items = Vec::new();
    for &(line_number, line) in lines {
        let text = if split_tokens(line).any(|token| expand_cell_names(token).is_some()) {
            split_tokens(line)
                .map(|token| expand_cell_names(token).unwrap_or_else(|| token.into()))
                .join(" ")
        } else {
            line.into()
        };
        if split_tokens(&text).any(|token| Cell::from_name(token).is_some()) {
            list_items.push(cage_lines.len());
        }
        cage_lines.push((line_number, text));
    }
    // The numbers must count from 1 on every cage line, so that no target is stripped as one.
    let strip_number = |(item_number, &index): (usize, &usize)| {
        let rest = cage_lines[index].1.strip_prefix(&item_number.to_string())?;
        Some(rest.strip_prefix(['.', ')'])?.strip_prefix(char::is_whitespace)?.to_owned())
    };
    if let Some(texts) = (1..).zip(&list_items).map(strip_number).collect::<Option<Vec<_>>>() {
        for (index, text) in list_items.into_iter().zip(texts) {
            cage_lines[index].1 = text;
        }
    }
    cage_lines
}

/// The names of the cells in `token`, or `None` if it is a single name or has other text. A dash
/// between two cells of one row or column includes the cells between them.
fn expand_cell_names(token: &str) -> Option<String> {
    if Cell::from_name(token).is_some() {
        return None;
    }
    let mut cells: Vec<Cell> = Vec::new();
    for range in token.split('&') {
        let mut previous: Option<Cell> = None;
        for name in range.split(is_dash) {
            let cell = Cell::from_name(name).or_else(|| parse_row_column_name(name))?;
            if let Some(start) = previous
                && (start.row() == cell.row() || start.column() == cell.column())
            {
                let rows = start.row().min(cell.row())..=start.row().max(cell.row());
                let columns = start.column().min(cell.column())..=start.column().max(cell.column());
                cells.extend(
                    rows.cartesian_product(columns).map(|(row, column)| Cell::new(row, column)),
                );
            }
            cells.push(cell);
            previous = Some(cell);
        }
    }
    Some(cells.into_iter().unique().join(" "))
}

/// Parses `r1c2`, whose numbers are one-based.
fn parse_row_column_name(cell_name: &str) -> Option<Cell> {
    let (row, column) = cell_name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let parse_index =
        |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < MAX_SIZE);
    Some(Cell::new(parse_index(row)?, parse_index(column)?))
}

/// `row_index` and `column_index` are zero-based. Out-of-range values produce an invalid name,
/// which the parser reports.
pub(super) fn format_cell_name(row_index: usize, column_index: usize) -> String {
    format!("{}{}", char::from(b'A' + column_index.min(22) as u8), row_index.saturating_add(1))
}

/// Rewrites `[(0,0),(1,0)] div 2`. The (row, column) pairs are zero-based if any value is 0, and
/// otherwise one-based.
fn rewrite_coordinate_pairs(lines: &[NumberedLine]) -> Option<Vec<CageLine>> {
    let cages =
        lines.iter().map(|&(line_number, line)| (line_number, extract_coordinate_pairs(line)));
    let cages = cages.filter(|(_, (pairs, _))| !pairs.is_empty()).collect_vec();
    let all_pairs = cages.iter().flat_map(|(_, (pairs, _))| pairs);
    if all_pairs.clone().count() < MIN_SIZE * MIN_SIZE {
        return None;
    }
    let origin = all_pairs.map(|&(row, column)| row.min(column)).min()?.min(1);
    let cage_lines = cages.iter().map(|(line_number, (pairs, clue))| {
        let names =
            pairs.iter().map(|&(row, column)| format_cell_name(row - origin, column - origin));
        (*line_number, split_tokens(clue).map(replace_operator_name).chain(names).join(" "))
    });
    Some(cage_lines.collect())
}

/// Returns the bracketed pairs of `line`, and its other text.
fn extract_coordinate_pairs(line: &str) -> (Vec<(usize, usize)>, String) {
    let (mut pairs, mut other_text) = (Vec::new(), String::new());
    for part in line.split_inclusive(['(', ')', '[', ']']) {
        let content = part.trim_end_matches(['(', ')', '[', ']']);
        let pair = content.split_once([',', ';']).and_then(|(row, column)| {
            Some((row.trim().parse().ok()?, column.trim().parse().ok()?))
        });
        match pair {
            Some(pair) if part.ends_with([')', ']']) => pairs.push(pair),
            _ => other_text.extend([content, " "]),
        }
    }
    (pairs, other_text)
}

fn replace_operator_name(token: &str) -> String {
    let mut operators = OPERATOR_NAMES.iter();
    match operators.find(|(_, names)| names.iter().any(|name| name.eq_ignore_ascii_case(token))) {
        Some((op, _)) => op.to_ascii().to_string(),
        None => token.into(),
    }
}

/// Rewrites a grid of region labels in which one cell of each region has the clue:
/// `r1.2/,r2.3*,r2`.
fn rewrite_regions(lines: &[NumberedLine]) -> Option<Vec<CageLine>> {
    let is_region = |token: &str| {
        let label = token.split('.').next().unwrap_or_default();
        label.strip_prefix(['r', 'R']).is_some_and(|suffix| suffix.parse::<u8>().is_ok())
    };
    let rows = lines.iter().filter(|(_, line)| split_tokens(line).all(is_region)).collect_vec();
    if rows.len() < MIN_SIZE {
        return None;
    }
    // Each region's label, line number, clues and cell names.
    let mut regions: Vec<(String, usize, Vec<&str>, Vec<String>)> = Vec::new();
    for (row, &&(line_number, line)) in rows.iter().take(MAX_SIZE + 1).enumerate() {
        for (column, token) in split_tokens(line).take(MAX_SIZE + 1).enumerate() {
            let (label, clue) = token.split_once('.').unwrap_or((token, ""));
            let index = regions.iter().position(|(other, ..)| other.eq_ignore_ascii_case(label));
            let (_, _, clues, names) = match index {
                Some(index) => &mut regions[index],
                None => regions.push_mut((label.into(), line_number, Vec::new(), Vec::new())),
            };
            if !clue.is_empty() && !clues.contains(&clue) {
                clues.push(clue);
            }
            names.push(format_cell_name(row, column));
        }
    }
    let cage_lines = regions.into_iter().map(|(_, line_number, clues, names)| {
        (line_number, format!("{} {}", clues.join(" "), names.join(" ")))
    });
    Some(cage_lines.collect())
}

/// Rewrites `30* 3,4,9`. The row-major cell indexes are zero-based if any is 0, and otherwise
/// one-based.
fn rewrite_cell_numbers(lines: &[NumberedLine]) -> Option<Vec<CageLine>> {
    let parse_cage = |&(line_number, line): &NumberedLine| {
        let (_, rest) = parse_clue(line, false)?;
        let indexes = parse_numbers(rest.trim_start_matches([' ', ':', '=']))?;
        let indexes: Vec<usize> = indexes.into_iter().map(usize::try_from).try_collect().ok()?;
        let clue = line[..line.len() - rest.len()].to_owned();
        (!indexes.is_empty()).then_some((line_number, clue, indexes))
    };
    let cages = lines.iter().filter_map(parse_cage).collect_vec();
    let all_indexes = cages.iter().flat_map(|(.., indexes)| indexes);
    let has_operators = cages
        .iter()
        .any(|(_, clue, _)| clue.contains(|character| Op::from_symbol(character).is_some()));
    if !has_operators || all_indexes.clone().count() < MIN_SIZE * MIN_SIZE - 1 {
        return None;
    }
    let origin = (*all_indexes.clone().min()?).min(1);
    let cell_count = all_indexes.count();
    let size = (MIN_SIZE..=MAX_SIZE).min_by_key(|size| (size * size).abs_diff(cell_count))?;
    let cage_lines = cages.iter().map(|(line_number, clue, indexes)| {
        let mut names = indexes
            .iter()
            .map(|index| format_cell_name((index - origin) / size, (index - origin) % size));
        (*line_number, format!("{clue} {}", names.join(" ")))
    });
    Some(cage_lines.collect())
}
