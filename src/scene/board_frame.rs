//! The position and dimensions of a board in a scene.

use super::geometry::{Point, Rect};
use crate::locale::Locale;
use crate::puzzle::{Cage, Cell, CellSet, Line, Puzzle};
use crate::text::{Fonts, Weight};

#[derive(Clone, Copy, Debug)]
pub struct BoardFrame {
    /// The bounding rectangle of the cells, excluding the row and column labels.
    pub grid_area: Rect,
    /// The number of cells in each row and column.
    puzzle_size: usize,
    pub(super) has_labels: bool,
}

impl BoardFrame {
    /// The label margin above and to the left of `grid_area` in print, in points.
    pub const PAPER_LABEL_MARGIN: f32 = 12.0;

    /// The largest board that fits, with its row and column labels, in the centre of `area`.
    pub fn from_available_area(area: Rect, puzzle_size: usize) -> Self {
        let available_length = area.width.min(area.height);
        let label_margin = available_length * 0.06;
        let end_margin = available_length * 0.015;
        // An integer `cell_size` aligns the grid lines to pixels, which avoids blurring.
        let cell_size =
            ((available_length - label_margin - end_margin) / puzzle_size as f32).floor();
        let grid_length = cell_size.max(1.0) * puzzle_size as f32;
        let compute_origin = |start: f32, length: f32| {
            (start + (length - grid_length + label_margin - end_margin) / 2.0).round()
        };
        let grid_area = Rect {
            x: compute_origin(area.x, area.width),
            y: compute_origin(area.y, area.height),
            width: grid_length,
            height: grid_length,
        };
        Self { grid_area, puzzle_size, has_labels: true }
    }

    /// If `has_labels`, the labels lie outside `grid_area`, within [`Self::PAPER_LABEL_MARGIN`].
    pub fn from_grid(grid_area: Rect, puzzle_size: usize, has_labels: bool) -> Self {
        Self { grid_area, puzzle_size, has_labels }
    }

    /// The minimum cell size at which every clue fits at `font_size`, with its operator on a
    /// second line if necessary.
    pub fn compute_min_cell_size(
        puzzle: &Puzzle,
        font_size: f32,
        locale: &Locale,
        fonts: &Fonts,
    ) -> f32 {
        let compute_required_size = |cage: &Cage| {
            let target = locale.format_bare_number(cage.clue.target);
            fonts.shape_label(&target, Weight::Bold).width * font_size
                / (compute_clue_span(cage) - 0.16)
        };
        // The minimum of 2.85 × `font_size` reserves space for a handwritten digit below the clue.
        puzzle.cages().iter().map(compute_required_size).fold(2.85 * font_size, f32::max)
    }

    pub fn get_cell_size(&self) -> f32 {
        self.grid_area.width / self.puzzle_size as f32
    }

    pub fn get_cell_rect(&self, cell: Cell) -> Rect {
        let cell_size = self.get_cell_size();
        Rect {
            x: self.grid_area.x + cell.column() as f32 * cell_size,
            y: self.grid_area.y + cell.row() as f32 * cell_size,
            width: cell_size,
            height: cell_size,
        }
    }

    pub fn find_cell_at(&self, point: Point) -> Option<Cell> {
        let find_index = |offset: f32| {
            (0.0..self.grid_area.width)
                .contains(&offset)
                .then(|| (offset / self.get_cell_size()) as usize)
        };
        Some(Cell::new(
            find_index(point.y - self.grid_area.y)?,
            find_index(point.x - self.grid_area.x)?,
        ))
    }

    /// The stroke width of cage borders, from which the other stroke widths are derived.
    pub(super) fn compute_border_width(&self) -> f32 {
        let cell_fraction = if self.has_labels { 0.05 } else { 0.065 };
        (self.get_cell_size() * cell_fraction).min(self.grid_area.width * 0.009 + 0.6)
    }
}

/// The width available to the clue of `cage`, in cells: 2 if the cell to the right of its first
/// cell is in the cage, and otherwise 1.
pub(super) fn compute_clue_span(cage: &Cage) -> f32 {
    let first_cell = cage.first_cell();
    let row_neighbors =
        CellSet::from_item(first_cell).neighbors() & Line::row(first_cell.row()).cells();
    (1 + (row_neighbors & cage.cells).len()) as f32
}
