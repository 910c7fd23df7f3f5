//! Reads an OpenDocument spreadsheet. Repeated empty rows and cells are counted, never expanded.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::archive::{Archive, Attributes, XmlEvent};
use super::builder::{MergedRange, WorkbookBuilder, normalize_cell_text};
use crate::roster::error::RosterError;
use crate::roster::limits::MAX_COLUMNS;
use crate::roster::sheet::Sheet;

pub const CONTENT_PATH: &str = "content.xml";

pub fn read_sheets(archive: &mut Archive) -> Result<Vec<Sheet>, RosterError> {
    let mut parser = OdsParser::default();
    archive.parse_xml(CONTENT_PATH, |event| parser.handle_event(event))?;
    if !parser.is_spreadsheet {
        return Err(RosterError::UnsupportedFormat);
    }
    Ok(parser.builder.sheets)
}

#[derive(Default)]
struct OdsParser {
    builder: WorkbookBuilder,
    is_spreadsheet: bool,
    style_name: String,
    hidden_style_names: FxHashSet<String>,
    sheet: Sheet,
    row: OpenRow,
    cell: Option<OpenCell>,
    /// The nesting depth inside a comment or a drawing, whose text is not the cell's.
    ignored_depth: usize,
}

#[derive(Default)]
struct OpenRow {
    row_index: usize,
    repeat_count: usize,
    is_hidden: bool,
    next_column_index: usize,
    cells: Vec<(usize, Arc<str>)>,
}

struct OpenCell {
    text: String,
    /// The value attribute, for a cell that has no paragraph.
    fallback_text: String,
    is_error: bool,
    is_in_paragraph: bool,
    repeat_count: usize,
}

fn get_count_attribute(attributes: &Attributes, attribute_name: &str) -> usize {
    attributes.get_number(attribute_name).unwrap_or(1).max(1)
}

impl OdsParser {
    fn handle_event(&mut self, event: XmlEvent) -> Result<(), RosterError> {
        if self.ignored_depth > 0 {
            match event {
                XmlEvent::Start(..) => self.ignored_depth += 1,
                XmlEvent::End(_) => self.ignored_depth -= 1,
                XmlEvent::Text(_) => {}
            }
            return Ok(());
        }
        if self.cell.is_some() {
            self.handle_cell_content(event);
            return Ok(());
        }
        match event {
            XmlEvent::Start("spreadsheet", _) => self.is_spreadsheet = true,
            XmlEvent::Start("style", attributes) => {
                self.style_name = attributes.get("name").unwrap_or_default().into();
            }
            XmlEvent::Start("table-properties", attributes)
                if attributes.has_value("display", &["false"]) =>
            {
                self.hidden_style_names.insert(std::mem::take(&mut self.style_name));
            }
            XmlEvent::Start("table", attributes) => {
                let style = attributes.get("style-name");
                self.sheet.is_hidden =
                    style.is_some_and(|name| self.hidden_style_names.contains(&*name));
                self.sheet.name =
                    normalize_cell_text(&attributes.get("name").unwrap_or_default()).to_string();
                self.row = OpenRow::default();
            }
            XmlEvent::End("table") => self.builder.finish_sheet(std::mem::take(&mut self.sheet))?,
            XmlEvent::Start("table-row", attributes) => {
                self.row.repeat_count = get_count_attribute(&attributes, "number-rows-repeated");
                self.row.is_hidden = attributes.has_value("visibility", &["collapse", "filter"]);
            }
            XmlEvent::End("table-row") => self.finish_row()?,
            XmlEvent::Start("table-cell", attributes) => self.start_cell(&attributes)?,
            XmlEvent::Start("covered-table-cell", attributes) => {
                let count = get_count_attribute(&attributes, "number-columns-repeated");
                self.row.next_column_index = self.row.next_column_index.saturating_add(count);
                self.ignored_depth = 1;
            }
            XmlEvent::Start("shapes" | "tracked-changes" | "dde-links", _) => {
                self.ignored_depth = 1
            }
            _ => {}
        }
        Ok(())
    }

    fn start_cell(&mut self, attributes: &Attributes) -> Result<(), RosterError> {
        let row_count = get_count_attribute(attributes, "number-rows-spanned");
        let column_count = get_count_attribute(attributes, "number-columns-spanned");
        if row_count > 1 || column_count > 1 {
            self.builder.add_merged_range(MergedRange {
                row_number: self.row.row_index.saturating_add(1),
                column_index: self.row.next_column_index,
                row_count,
                column_count,
            })?;
        }
        let value_names = ["string-value", "value", "boolean-value"];
        let fallback = value_names.iter().find_map(|name| attributes.get(name));
        self.cell = Some(OpenCell {
            text: String::new(),
            fallback_text: fallback.unwrap_or_default().into(),
            is_error: attributes.has_value("value-type", &["error"]),
            is_in_paragraph: false,
            repeat_count: get_count_attribute(attributes, "number-columns-repeated"),
        });
        Ok(())
    }

    fn handle_cell_content(&mut self, event: XmlEvent) {
        let Some(cell) = &mut self.cell else { return };
        match event {
            XmlEvent::Start("p" | "h", _) => cell.is_in_paragraph = true,
            XmlEvent::End("p" | "h") => {
                cell.is_in_paragraph = false;
                cell.text.push('\n');
            }
            XmlEvent::Start("annotation" | "ruby-text", _) => self.ignored_depth = 1,
            XmlEvent::Start(..) if !cell.is_in_paragraph => self.ignored_depth = 1,
            XmlEvent::Start("s" | "tab", _) => cell.text.push(' '),
            XmlEvent::Start("line-break", _) => cell.text.push('\n'),
            XmlEvent::Text(text) if cell.is_in_paragraph => cell.text.push_str(text),
            XmlEvent::End("table-cell") => self.finish_cell(),
            _ => {}
        }
    }

    fn finish_cell(&mut self) {
        let Some(cell) = self.cell.take() else { return };
        let start = self.row.next_column_index;
        self.row.next_column_index = start.saturating_add(cell.repeat_count);
        let text = normalize_cell_text(if cell.text.is_empty() {
            &cell.fallback_text
        } else {
            &cell.text
        });
        if !text.is_empty() && !cell.is_error {
            let columns = start..self.row.next_column_index.min(MAX_COLUMNS);
            self.row.cells.extend(columns.map(|column| (column, text.clone())));
        }
    }

    fn finish_row(&mut self) -> Result<(), RosterError> {
        let next_index = self.row.row_index.saturating_add(self.row.repeat_count);
        let next_row = OpenRow { row_index: next_index, ..OpenRow::default() };
        let row = std::mem::replace(&mut self.row, next_row);
        if row.cells.is_empty() {
            return Ok(());
        }
        for index in row.row_index..next_index {
            for (column, text) in &row.cells {
                self.builder.add_cell(index + 1, row.is_hidden, *column, text)?;
            }
        }
        Ok(())
    }
}
