//! Reads cell text, hidden rows and merged ranges from an Office Open XML workbook.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::archive::{Archive, Attributes, XmlEvent};
use super::builder::{MAX_CELLS, MergedRange, WorkbookBuilder, normalize_cell_text};
use crate::roster::error::RosterError;
use crate::roster::limits::MAX_SHEETS;
use crate::roster::sheet::Sheet;

pub const WORKBOOK_PATH: &str = "xl/workbook.xml";
const RELATIONSHIPS_PATH: &str = "xl/_rels/workbook.xml.rels";

pub fn read_sheets(archive: &mut Archive) -> Result<Vec<Sheet>, RosterError> {
    let mut sheet_paths = FxHashMap::default();
    let mut strings_path = None;
    archive.parse_xml(RELATIONSHIPS_PATH, |event| {
        if let XmlEvent::Start("Relationship", attributes) = event
            && let Some(kind) = attributes.get("Type")
            && let Some(id) = attributes.get("Id")
            && let Some(target) = attributes.get("Target")
        {
            let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), Into::into);
            if kind.ends_with("/worksheet") {
                sheet_paths.insert(id.into_owned(), path);
            } else if kind.ends_with("/sharedStrings") {
                strings_path = Some(path);
            }
        }
        Ok(())
    })?;

    let mut sheets = Vec::new();
    archive.parse_xml(WORKBOOK_PATH, |event| {
        if let XmlEvent::Start("sheet", attributes) = event
            && let Some(path) = attributes.get("id").and_then(|id| sheet_paths.remove(&*id))
        {
            let name = normalize_cell_text(&attributes.get("name").unwrap_or_default()).to_string();
            let is_hidden = attributes.has_value("state", &["hidden", "veryHidden"]);
            sheets.push((path, Sheet { name, is_hidden, ..Sheet::default() }));
        }
        Ok(())
    })?;
    if sheets.len() > MAX_SHEETS {
        return Err(RosterError::TooMuchData);
    }

    let shared_strings = match strings_path {
        Some(path) if archive.contains(&path) => read_shared_strings(archive, &path)?,
        _ => Vec::new(),
    };
    let mut builder = WorkbookBuilder::default();
    for (path, sheet) in sheets {
        read_cells(archive, &path, &shared_strings, &mut builder)?;
        builder.finish_sheet(sheet)?;
    }
    Ok(builder.sheets)
}

/// Accumulates the text of `<t>` and `<v>` elements, without Japanese phonetic guides.
#[derive(Default)]
struct TextCollector {
    text: String,
    is_in_value: bool,
    is_in_phonetic_guide: bool,
}

impl TextCollector {
    fn handle_event(&mut self, event: &XmlEvent) {
        match event {
            XmlEvent::Start("t" | "v", _) => self.is_in_value = true,
            XmlEvent::End("t" | "v") => self.is_in_value = false,
            XmlEvent::Start("rPh", _) => self.is_in_phonetic_guide = true,
            XmlEvent::End("rPh") => self.is_in_phonetic_guide = false,
            XmlEvent::Text(text) if self.is_in_value && !self.is_in_phonetic_guide => {
                self.text.push_str(text);
            }
            _ => {}
        }
    }

    fn take_text(&mut self) -> Arc<str> {
        let text = std::mem::take(&mut self.text);
        // Excel escapes control characters in this form.
        if text.contains("_x000") {
            return normalize_cell_text(&text.replace("_x000D_", "").replace("_x000A_", "\n"));
        }
        normalize_cell_text(&text)
    }
}

fn read_shared_strings(archive: &mut Archive, path: &str) -> Result<Vec<Arc<str>>, RosterError> {
    let mut strings = Vec::new();
    let mut collector = TextCollector::default();
    archive.parse_xml(path, |event| {
        match event {
            XmlEvent::End("si") if strings.len() == MAX_CELLS => {
                return Err(RosterError::TooMuchData);
            }
            XmlEvent::End("si") => strings.push(collector.take_text()),
            _ => collector.handle_event(&event),
        }
        Ok(())
    })?;
    Ok(strings)
}

#[derive(Clone, Copy)]
enum CellType {
    SharedString,
    Boolean,
    Error,
    Literal,
}

fn read_cells(
    archive: &mut Archive,
    path: &str,
    shared_strings: &[Arc<str>],
    builder: &mut WorkbookBuilder,
) -> Result<(), RosterError> {
    let mut collector = TextCollector::default();
    let mut row_number = 0_usize;
    let mut is_row_hidden = false;
    let mut column = 0_usize;
    let mut cell_type = CellType::Literal;
    archive.parse_xml(path, |event| {
        match event {
            XmlEvent::Start("row", attributes) => {
                row_number = attributes.get_number("r").unwrap_or(row_number.saturating_add(1));
                is_row_hidden = attributes.has_value("hidden", &["1", "true"]);
                column = 0;
            }
            XmlEvent::Start("c", attributes) => {
                if let Some((_, index)) =
                    attributes.get("r").and_then(|text| parse_reference(&text))
                {
                    column = index;
                }
                cell_type = match attributes.get("t").as_deref() {
                    Some("s") => CellType::SharedString,
                    Some("b") => CellType::Boolean,
                    Some("e") => CellType::Error,
                    _ => CellType::Literal,
                };
            }
            XmlEvent::End("c") => {
                let text = resolve_value(collector.take_text(), cell_type, shared_strings)?;
                builder.add_cell(row_number, is_row_hidden, column, &text)?;
                column = column.saturating_add(1);
            }
            XmlEvent::Start("mergeCell", attributes) => {
                if let Some(range) = parse_merged_range(&attributes) {
                    builder.add_merged_range(range)?;
                }
            }
            _ => collector.handle_event(&event),
        }
        Ok(())
    })
}

fn resolve_value(
    value: Arc<str>,
    cell_type: CellType,
    shared_strings: &[Arc<str>],
) -> Result<Arc<str>, RosterError> {
    match cell_type {
        _ if value.is_empty() => Ok(value),
        CellType::Literal => Ok(value),
        CellType::Error => Ok(Arc::default()),
        CellType::Boolean => Ok(if &*value == "0" { "FALSE" } else { "TRUE" }.into()),
        CellType::SharedString => {
            let text = value.parse().ok().and_then(|index: usize| shared_strings.get(index));
            text.cloned().ok_or(RosterError::CorruptWorkbook)
        }
    }
}

/// Parses `B7` as row number 7 and column index 1.
fn parse_reference(reference: &str) -> Option<(usize, usize)> {
    let (letters, digits) = reference.split_at(reference.find(|c: char| !c.is_ascii_uppercase())?);
    let column_number = letters.bytes().try_fold(0_usize, |number, letter| {
        number.checked_mul(26)?.checked_add(usize::from(letter - b'A') + 1)
    })?;
    Some((digits.parse().ok()?, column_number.checked_sub(1)?))
}

fn parse_merged_range(attributes: &Attributes) -> Option<MergedRange> {
    let reference = attributes.get("ref")?;
    let (start, end) = reference.split_once(':')?;
    let (row_number, column) = parse_reference(start)?;
    let (last_row_number, last_column) = parse_reference(end)?;
    Some(MergedRange {
        row_number,
        column_index: column,
        row_count: last_row_number.checked_sub(row_number)?.saturating_add(1),
        column_count: last_column.checked_sub(column)?.saturating_add(1),
    })
}
