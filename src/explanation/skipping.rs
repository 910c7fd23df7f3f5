//! Navigation between key steps, and the animation of the digits that it skips.

use super::pagination::StepPage;
use crate::puzzle::Cell;
use crate::scene::BoardRenderState;
use crate::scene::palette::BLUE;
use crate::solver::{KeySteps, Step};

/// The index of the nearest page of a key step after `page_index`, or before it unless
/// `is_forward`. Beyond the outermost key steps, it is the last or the first page.
pub fn find_adjacent_key_page(
    pages: &[StepPage],
    key_steps: &KeySteps,
    page_index: usize,
    is_forward: bool,
) -> usize {
    let is_key_page = |&index: &usize| key_steps.contains(pages[index].step_index);
    if is_forward {
        (page_index + 1..pages.len()).find(is_key_page).unwrap_or(pages.len().saturating_sub(1))
    } else {
        (0..page_index).rfind(is_key_page).unwrap_or(0)
    }
}

/// The digits of skipped steps, which appear one at a time in the order of those steps.
#[derive(Clone, Debug, Default)]
pub struct DigitAnimation {
    cells: Vec<Cell>,
    visible_count: usize,
}

impl DigitAnimation {
    pub fn new(skipped_steps: &[Step]) -> Self {
        let placements = skipped_steps.iter().flat_map(|step| &step.placements);
        Self { cells: placements.map(|&(cell, _)| cell).collect(), visible_count: 0 }
    }

    pub fn is_running(&self) -> bool {
        self.visible_count < self.cells.len()
    }

    pub fn advance(&mut self) {
        self.visible_count = self.cells.len().min(self.visible_count + 1);
    }

    /// Hides the digits of `state` that have not appeared yet, and colours those that have.
    pub fn apply(&self, state: &mut BoardRenderState) {
        let (visible_cells, pending_cells) = self.cells.split_at(self.visible_count);
        for &cell in pending_cells {
            state.cells[cell].digit = None;
        }
        for &cell in visible_cells {
            if let Some((_, color)) = &mut state.cells[cell].digit {
                *color = BLUE.foreground;
            }
        }
        if self.is_running()
            && let Some(&cell) = visible_cells.last()
        {
            state.cells[cell].background = Some(BLUE.background);
        }
    }
}
