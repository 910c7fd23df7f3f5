//! Reads delimited text, or one name per line.

use itertools::Itertools;

use super::builder::{WorkbookBuilder, normalize_cell_text};
use super::inline_list::split_inline_lists;
use crate::roster::error::RosterError;
use crate::roster::heading_row::{MAX_HEADING_SEARCH_ROWS, score_heading_row};
use crate::roster::limits::MAX_COLUMNS;
use crate::roster::majority::is_mostly;
use crate::roster::name_shape::{is_full_name, is_name_suffix, is_plausible_name};
use crate::roster::sheet::{Row, Sheet};
use crate::roster::values::{ValueKind, classify_value};
use crate::storage::read_text;

/// In ascending order of preference.
const DELIMITERS: [u8; 4] = *b"|,;\t";
/// The number of records from which the delimiter is detected.
const SAMPLE_RECORD_COUNT: usize = 200;

const SAMPLE_BYTES: usize = 1 << 17;
/// Excel can export this many lines, most of them only delimiters.
const MAX_LINES: usize = 1 << 20;

pub fn read_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, RosterError> {
    let text = read_text(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    if text.bytes().filter(|&byte| byte == b'\n').count() > MAX_LINES {
        return Err(RosterError::TooMuchData);
    }
    let is_undecodable = |line: &str| line.contains([char::REPLACEMENT_CHARACTER, '\0']);
    if let Some(index) = text.lines().position(is_undecodable) {
        return Err(RosterError::Encoding { row: index + 1 });
    }
    if is_markup(&text) {
        return Err(RosterError::UnsupportedFormat);
    }
    let text = normalize_lines(&text);
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let delimiter = parse_delimiter_declaration(&text).unwrap_or_else(|| detect_delimiter(sample));
    let mut sheets = parse_records(&text, delimiter, usize::MAX)?;
    if let Some(sheet) = sheets.first_mut()
        && let Some(rows) = split_inline_lists(sheet)
    {
        *sheet = Sheet { rows, ..Sheet::default() };
    } else if let Some(sheet) = sheets.first_mut()
        && sheet.has_space_after_commas
        && has_commas_within_names(sheet)
    {
        for row in &mut sheet.rows {
            join_cells(row);
        }
        sheet.is_comma_separated = false;
    }
    Ok(sheets)
}

/// Detects HTML, XML and JSON, which some school systems export under an `.xls` or `.txt` name.
fn is_markup(text: &str) -> bool {
    let text = text.trim();
    (text.starts_with('<') && text.ends_with('>'))
        || (text.starts_with(['{', '[']) && text.ends_with(['}', ']']) && text.contains('"'))
}

/// Removes Markdown syntax and converts other column separators. Line numbers are preserved.
fn normalize_lines(text: &str) -> String {
    let has_delimiter = text.bytes().any(|byte| DELIMITERS.contains(&byte));
    let is_aligned = !has_delimiter
        && is_mostly(text.lines().filter(|line| !line.is_empty()), |line| {
            line.trim().contains("   ")
        });
    let mut lines = text.lines().map(|line| {
        let table_row = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        if line.starts_with("```") {
            String::new()
        } else if let Some(cells) = table_row {
            cells.into()
        } else if is_aligned {
            line.split("  ").filter(|cell| !cell.trim().is_empty()).join("\t")
        } else if has_delimiter {
            line.into()
        } else {
            line.replace(['，', '،', '；'], "\t")
        }
    });
    lines.join("\n")
}

/// Parses Excel's `sep=;` first line.
fn parse_delimiter_declaration(text: &str) -> Option<u8> {
    match text.lines().next()?.trim_matches('"').strip_prefix("sep=")?.as_bytes() {
        [delimiter, ..] if delimiter.is_ascii() => Some(*delimiter),
        _ => None,
    }
}

/// Returns the delimiter that separates the most headings, or else that splits the most rows.
fn detect_delimiter(text: &str) -> u8 {
    let score = |&delimiter: &u8| {
        let sheets = parse_records(text, delimiter, SAMPLE_RECORD_COUNT).unwrap_or_default();
        let rows = sheets.first().map_or(&[][..], |sheet| &sheet.rows);
        let split_rows = rows.iter().filter(|row| row.cells.len() > 1);
        let heading_scores =
            split_rows.clone().take(MAX_HEADING_SEARCH_ROWS).map(score_heading_row);
        let heading_score = heading_scores.max().unwrap_or(0);
        // Trailing delimiters split a row too, although they add no cell.
        let lines = text.lines().take(SAMPLE_RECORD_COUNT);
        let trailing_count = lines.filter(|line| line.as_bytes().ends_with(&[delimiter])).count();
        (heading_score.saturating_sub(1), split_rows.count().max(trailing_count))
    };
    DELIMITERS.into_iter().max_by_key(score).unwrap_or(b',')
}

fn parse_records(
    text: &str,
    delimiter: u8,
    max_record_count: usize,
) -> Result<Vec<Sheet>, RosterError> {
    // The csv crate recognizes a quoted field only directly after the delimiter.
    let separator = char::from(delimiter);
    let text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut builder = WorkbookBuilder::default();
    let mut record = csv::StringRecord::new();
    // A quoted line break stays within one row, as it does when a spreadsheet opens the file.
    let mut row_number = 0;
    for record_index in 0..max_record_count {
        let start = reader.position().byte() as usize;
        if !reader.read_record(&mut record).unwrap_or(false) {
            break;
        }
        let source = &text.as_bytes()[start..reader.position().byte() as usize];
        row_number += 1 + source.iter().take_while(|&&byte| byte == b'\n').count();
        let quote_count = source.iter().filter(|&&byte| byte == b'"').count();
        if quote_count % 2 == 1
            && record.as_slice().contains('\n')
            && max_record_count > SAMPLE_RECORD_COUNT
        {
            return Err(RosterError::UnclosedQuote { row: row_number });
        }
        if record_index == 0 && record.as_slice().starts_with("sep=") {
            continue;
        }
        for (column, field) in record.iter().take(MAX_COLUMNS).enumerate() {
            // `="007"` is how an export stops Excel from converting a value.
            let literal = field.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
            builder.add_cell(
                row_number,
                false,
                column,
                &normalize_cell_text(literal.unwrap_or(field)),
            )?;
        }
    }
    let is_comma_separated = delimiter == b',';
    let has_space_after_commas =
        is_comma_separated && text.split(',').skip(1).all(|rest| rest.starts_with(' '));
    builder.finish_sheet(Sheet {
        is_comma_separated,
        has_space_after_commas,
        ..Sheet::default()
    })?;
    Ok(builder.sheets)
}

/// Whether `sheet` has one name per line, some or all in the form `Lee, Sam`.
fn has_commas_within_names(sheet: &Sheet) -> bool {
    let mut first_rows = sheet.rows.iter().take(MAX_HEADING_SEARCH_ROWS);
    if first_rows.clone().any(|row| score_heading_row(row) > 1) {
        return false;
    }
    if first_rows.any(|row| row.cells.len() == 1 && score_heading_row(row) == 1) {
        return true;
    }
    let split_rows = sheet.rows.iter().filter(|row| row.cells.len() > 1);
    let split_rows = split_rows.take(SAMPLE_RECORD_COUNT).collect_vec();
    let is_inverted_name = |row: &&Row| {
        let mut rest = row.iter_filled_cells().skip(1).filter(|(_, text)| !is_name_suffix(text));
        let is_given_name = |(_, text): (usize, &str)| {
            classify_value(text) == ValueKind::Text && is_plausible_name(text)
        };
        rest.next().is_none_or(is_given_name)
            && rest.next().is_none()
            && !is_full_name(row.get_text(0))
    };
    let distinct_count = split_rows.iter().map(|row| row.get_text(1)).unique().count();
    2 * distinct_count > split_rows.len() && is_mostly(split_rows.iter(), is_inverted_name)
}

fn join_cells(row: &mut Row) {
    let text = row.iter_filled_cells().map(|(_, text)| text).join(", ");
    row.cells[0].text = normalize_cell_text(&text);
    row.cells.truncate(1);
}
