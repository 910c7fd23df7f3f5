//! The state of the table in which the user reviews an imported class list.

use iced::Task;

use super::layout::scroll_to_row;
use crate::roster::{Entry, Role, Roster, RosterError, RosterImport};

/// Only one page of rows is laid out, so a frame's cost does not depend on the list's length.
const ROWS_PER_PAGE: usize = 40;

pub struct ImportReview {
    /// The file's stem, or `None` for pasted text.
    pub class_name: Option<String>,
    pub roster_import: RosterImport,
    /// The cached result of `roster_import.build_roster()`.
    pub roster_result: Result<Roster, RosterError>,
    /// The indexes of the columns that have any text.
    pub column_indexes: Vec<usize>,
    /// The index into `column_indexes` of the first visible column, if the table overflows.
    pub first_column_position: usize,
    pub page_index: usize,
    /// The index of the entry whose editor is open.
    pub edited_entry_index: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum ReviewMessage {
    SelectSheet(usize),
    SetHeadingRow(Option<usize>),
    SetRole {
        column_index: usize,
        role: Role,
    },
    SetIncluded {
        entry_index: usize,
        is_included: bool,
    },
    SetName {
        entry_index: usize,
        student_name: String,
    },
    SetValue {
        entry_index: usize,
        column_index: usize,
        text: String,
    },
    ResolveAmbiguousRows {
        is_included: bool,
    },
    ConfirmInference,
    EditEntry(Option<usize>),
    /// Scrolls to an entry and opens its text fields.
    ScrollToEntry(usize),
    ShowPage(usize),
    ShowColumns {
        first_column_position: usize,
    },
    Accept,
    /// Closes the table and keeps the pasted text.
    Cancel,
}

impl ImportReview {
    pub fn new(class_name: Option<String>, roster_import: RosterImport) -> Self {
        let mut review = Self {
            class_name,
            roster_result: roster_import.build_roster(),
            roster_import,
            column_indexes: Vec::new(),
            first_column_position: 0,
            page_index: 0,
            edited_entry_index: None,
        };
        review.reset_pagination();
        review
    }

    pub fn count_pages(&self) -> usize {
        self.roster_import.entries().len().div_ceil(ROWS_PER_PAGE).max(1)
    }

    /// Yields the entries of the current page, each with its index.
    pub fn iter_page_entries(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let entries = self.roster_import.entries().iter().enumerate();
        entries.skip(self.page_index * ROWS_PER_PAGE).take(ROWS_PER_PAGE)
    }

    pub fn update<M: Send + 'static>(&mut self, message: ReviewMessage) -> Task<M> {
        match message {
            ReviewMessage::SelectSheet(sheet_index) => {
                self.roster_import.select_sheet(sheet_index);
                self.reset_pagination();
            }
            ReviewMessage::SetHeadingRow(heading_row_index) => {
                self.roster_import.set_heading_row(heading_row_index);
                self.reset_pagination();
            }
            ReviewMessage::SetRole { column_index, role } => {
                self.roster_import.set_role(column_index, role);
                self.edited_entry_index = None;
                self.page_index = self.page_index.min(self.count_pages() - 1);
            }
            ReviewMessage::SetIncluded { entry_index, is_included } => {
                self.roster_import.set_included(entry_index, is_included);
            }
            ReviewMessage::SetName { entry_index, student_name } => {
                self.roster_import.set_name(entry_index, &student_name)
            }
            ReviewMessage::SetValue { entry_index, column_index, text } => {
                self.roster_import.set_value(entry_index, column_index, &text);
            }
            ReviewMessage::ResolveAmbiguousRows { is_included } => {
                self.roster_import.resolve_ambiguous_rows(is_included);
            }
            ReviewMessage::ConfirmInference => self.roster_import.confirm_inference(),
            ReviewMessage::EditEntry(entry_index) => {
                self.edited_entry_index = entry_index;
                return Task::none();
            }
            ReviewMessage::ScrollToEntry(entry_index) => {
                self.edited_entry_index = Some(entry_index);
                self.page_index = entry_index / ROWS_PER_PAGE;
                return scroll_to_row(entry_index % ROWS_PER_PAGE);
            }
            ReviewMessage::ShowPage(page_index) => {
                self.page_index = page_index;
                return scroll_to_row(0);
            }
            ReviewMessage::ShowColumns { first_column_position } => {
                self.first_column_position = first_column_position;
                return Task::none();
            }
            // `ClassImport::update` handles these messages, because they drop the `ImportReview`.
            ReviewMessage::Accept | ReviewMessage::Cancel => return Task::none(),
        }
        self.roster_result = self.roster_import.build_roster();
        Task::none()
    }

    /// Resets `page_index` to 0, and `first_column_position` to the first name column.
    fn reset_pagination(&mut self) {
        self.column_indexes = self.roster_import.list_filled_column_indexes();
        let roles = self.roster_import.roles();
        self.first_column_position =
            self.column_indexes.iter().position(|&column| roles[column].is_name()).unwrap_or(0);
        self.page_index = 0;
        self.edited_entry_index = None;
    }
}
