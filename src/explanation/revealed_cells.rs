//! The cells whose digits an explanation reveals, which are excluded from the student's progress
//! credit.

use super::pagination::StepPage;
use crate::game::AnswerPage;
use crate::puzzle::{Cell, CellSet};

impl StepPage {
    /// Returns the cells that the page's conclusion places. Empty if it has `assumed_cells`.
    pub fn find_stated_cells(&self) -> CellSet {
        if self.is_conclusion && self.assumed_cells.is_empty() {
            self.formatted_step.step.placements.iter().map(|&(cell, _)| cell).collect()
        } else {
            CellSet::EMPTY
        }
    }

    pub fn to_answer_page(&self) -> AnswerPage {
        AnswerPage { stated_cells: self.find_stated_cells(), is_conclusion: self.is_conclusion }
    }
}

/// The cells stated by `pages` up to `page_index`, and `selected_cell`, whose question names its digit.
pub fn find_revealed_cells(
    pages: &[StepPage],
    page_index: usize,
    selected_cell: Option<Cell>,
) -> CellSet {
    let stated_cells: CellSet =
        pages.iter().take(page_index + 1).map(StepPage::find_stated_cells).collect();
    stated_cells | selected_cell.into_iter().collect()
}
