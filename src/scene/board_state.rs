//! The entries, notes and highlights to render on a board.

use super::palette::Color;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, LineSet};

/// A cell highlight that remains visible without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// A frame inside the cell.
    Frame(Color),
    /// A dashed frame, which can't be mistaken for a cage border in print.
    DashedFrame(Color),
    /// A circle around the cell's digit, if it has one.
    Ring(Color),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellRenderState {
    pub digit: Option<(Digit, Color)>,
    /// Whether `digit` holds only under a what-if assumption. It is then drawn with a question mark.
    pub is_assumed: bool,
    pub notes: DigitSet,
    /// Candidates that are drawn as crossed-out notes.
    pub eliminated_digits: DigitSet,
    pub background: Option<Color>,
    pub emphasis: Option<Emphasis>,
    /// Whether `digit` has an error underline.
    pub has_wrong_digit: bool,
    /// Whether the clue in this cell has an error underline.
    pub has_wrong_clue: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardRenderState {
    pub cells: Grid<CellRenderState>,
    /// Rows and columns with a dashed border and a bold label.
    pub highlighted_lines: LineSet,
    /// Short labels in the top right corners of cells.
    pub badges: Vec<(Cell, String)>,
    /// Arrows from a cell to a peer that it blocks.
    pub arrows: Vec<(Cell, Cell)>,
    /// If set, the board is drawn black on white, with this minimum font size for clues.
    pub print_min_clue_font_size: Option<f32>,
    /// Text that replaces the clue of the cage that contains the cell. Empty text hides the clue.
    pub clue_overrides: Vec<(Cell, String)>,
}

impl BoardRenderState {
    pub fn set_background(&mut self, cells: CellSet, color: Color) {
        for cell in cells {
            self.cells[cell].background = Some(color);
        }
    }
}
