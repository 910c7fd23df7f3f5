//! Draws a board into a scene. The window, PDFs and images all use this one renderer.

use std::sync::Arc;

use super::arrow::draw_arrow;
use super::board_frame::{BoardFrame, compute_clue_span};
use super::board_state::{BoardRenderState, CellRenderState, Emphasis};
use super::geometry::{Point, Rect};
use super::palette::{
    BLACK, BORDER, Color, FOREGROUND, MUTED_FOREGROUND, PURPLE, RED, SURFACE, YELLOW,
};
use super::primitive::{Align, Primitive, Scene, StrokeStyle};
use crate::locale::Locale;
use crate::puzzle::{Cage, Cell, Digit, Line, Puzzle};
use crate::text::{Fonts, ShapedLine, Weight};

/// The fraction of a cell's height, from the top, that is reserved for the clue.
const CLUE_HEIGHT_FRACTION: f32 = 0.32;

impl BoardRenderState {
    pub fn draw(
        &self,
        scene: &mut Scene,
        puzzle: &Puzzle,
        frame: BoardFrame,
        locale: &Locale,
        fonts: &Fonts,
    ) {
        let foreground = if self.print_min_clue_font_size.is_some() { BLACK } else { FOREGROUND };
        let mut renderer =
            BoardRenderer { scene, state: self, puzzle, frame, locale, fonts, foreground };
        renderer.draw_backgrounds();
        renderer.draw_grid();
        if frame.has_labels {
            renderer.draw_line_labels();
        }
        renderer.draw_line_highlights();
        for &arrow in &self.arrows {
            draw_arrow(renderer.scene, frame, arrow, YELLOW.foreground);
        }
        for cage in puzzle.cages() {
            renderer.draw_clue(cage);
        }
        for cell in puzzle.cells() {
            renderer.draw_cell(cell);
        }
        for (cell, text) in &self.badges {
            renderer.draw_badge(*cell, text);
        }
    }
}

struct BoardRenderer<'a> {
    scene: &'a mut Scene,
    state: &'a BoardRenderState,
    puzzle: &'a Puzzle,
    frame: BoardFrame,
    locale: &'a Locale,
    fonts: &'a Fonts,
    /// The colour of borders and clues.
    foreground: Color,
}

impl BoardRenderer<'_> {
    fn draw_backgrounds(&mut self) {
        if self.state.print_min_clue_font_size.is_none() {
            self.scene.primitives.push(Primitive::Fill(self.frame.grid_area, SURFACE));
        }
        for cell in self.puzzle.cells() {
            if let Some(color) = self.state.cells[cell].background {
                self.scene.primitives.push(Primitive::Fill(self.frame.get_cell_rect(cell), color));
            }
        }
    }

    /// Draws the thin grid lines, the cage borders and the outer border.
    fn draw_grid(&mut self) {
        let (grid, size) = (self.frame.grid_area, self.puzzle.size());
        let grid_lines = (1..size).flat_map(|index| {
            let fraction = index as f32 / size as f32;
            [
                [grid.get_point(fraction, 0.0), grid.get_point(fraction, 1.0)],
                [grid.get_point(0.0, fraction), grid.get_point(1.0, fraction)],
            ]
        });
        let base_width = self.frame.compute_border_width();
        let (grid_line_style, border_width) = match self.state.print_min_clue_font_size {
            Some(_) => (StrokeStyle::new_solid(0.4, Color::PaperGridLine), base_width),
            None => {
                (StrokeStyle::new_solid((base_width / 4.0).max(1.0), BORDER), base_width.max(2.0))
            }
        };
        self.draw_segments(grid_lines.collect(), grid_line_style);

        let mut borders = Vec::new();
        for cell in self.puzzle.cells() {
            let rect = self.frame.get_cell_rect(cell);
            let cage_cells = self.puzzle.cage(self.puzzle.cage_at(cell)).cells;
            let (row, column) = (cell.row(), cell.column());
            if column + 1 < size && !cage_cells.contains(Cell::new(row, column + 1)) {
                borders.push([rect.get_point(1.0, 0.0), rect.get_point(1.0, 1.0)]);
            }
            if row + 1 < size && !cage_cells.contains(Cell::new(row + 1, column)) {
                borders.push([rect.get_point(0.0, 1.0), rect.get_point(1.0, 1.0)]);
            }
        }
        self.draw_segments(borders, StrokeStyle::new_solid(border_width, self.foreground));
        let outer_style = StrokeStyle::new_solid(border_width * 1.3, self.foreground);
        self.draw_segments(grid.to_edges().into(), outer_style);
    }

    /// Draws the column letters and the row numbers.
    fn draw_line_labels(&mut self) {
        let grid = self.frame.grid_area;
        let font_size =
            if self.state.print_min_clue_font_size.is_some() { 7.5 } else { grid.width * 0.036 };
        for line in self.puzzle.lines() {
            let Some(first_cell) = line.cells().first() else { continue };
            let center = self.frame.get_cell_rect(first_cell).get_point(0.5, 0.5);
            let anchor = if line.is_row() {
                Point { x: grid.x - font_size * 1.1, y: center.y + font_size * 0.36 }
            } else {
                Point { x: center.x, y: grid.y - font_size * 0.65 }
            };
            let (weight, color) = if self.state.highlighted_lines.contains(line) {
                (Weight::Bold, FOREGROUND)
            } else {
                (Weight::Regular, MUTED_FOREGROUND)
            };
            let shaped_line = self.fonts.shape_label(&line.to_string(), weight);
            self.scene.add_text(shaped_line, anchor, Align::Center, font_size, color);
        }
    }

    /// Draws one dashed border around each run of adjacent lines in `highlighted_lines`.
    fn draw_line_highlights(&mut self) {
        let highlighted_lines = self.state.highlighted_lines;
        let is_highlighted = |line: Line| highlighted_lines.contains(line);
        let grid = self.frame.grid_area;
        let border_width = self.frame.compute_border_width();
        for line in highlighted_lines {
            if line.axis_index() > 0 && is_highlighted(line.offset_by(-1)) {
                continue;
            }
            let Some(first_cell) = line.cells().first() else { continue };
            let line_count = (0..(self.puzzle.size() - line.axis_index()) as isize)
                .take_while(|&offset| is_highlighted(line.offset_by(offset)))
                .count();
            let thickness = line_count as f32 * self.frame.get_cell_size();
            let (width, height) =
                if line.is_row() { (grid.width, thickness) } else { (thickness, grid.height) };
            let bounds = Rect { width, height, ..self.frame.get_cell_rect(first_cell) };
            let edges = bounds.inset(-border_width * 0.95).to_edges();
            let dashes =
                edges.into_iter().flat_map(|edge| split_into_dashes(edge, 3.0 * border_width));
            let style = StrokeStyle::new_solid(border_width * 0.45, self.foreground);
            self.draw_segments(dashes.collect(), style);
        }
    }

    fn draw_clue(&mut self, cage: &Cage) {
        let rect = self.frame.get_cell_rect(cage.first_cell());
        let cell_size = self.frame.get_cell_size();
        let clue_override =
            self.state.clue_overrides.iter().find(|(cell, _)| cage.cells.contains(*cell));
        let mut shaped_line = match clue_override {
            Some((_, text)) => self.fonts.shape_label(text, Weight::Bold),
            None => self.fonts.shape_label(&self.locale.format_clue(cage.clue), Weight::Bold),
        };
        let margin = self.frame.compute_border_width() * 1.2 + cell_size * 0.03;
        let available_width = cell_size * compute_clue_span(cage) - 1.6 * margin;
        let min_size = self.state.print_min_clue_font_size;

        // Where a clue would shrink below `min_size`, its operator moves to a second line instead.
        let is_too_wide =
            min_size.is_some_and(|font_size| shaped_line.width * font_size > available_width);
        let wrapped_operator = if is_too_wide && clue_override.is_none() {
            self.locale.get_op_symbol(cage.clue.op)
        } else {
            None
        };
        if wrapped_operator.is_some() {
            shaped_line = self
                .fonts
                .shape_label(&self.locale.format_bare_number(cage.clue.target), Weight::Bold);
        }
        let font_size = (cell_size * 0.235)
            .min(self.frame.grid_area.width * 0.055)
            .max(min_size.unwrap_or(0.0))
            .min(available_width / shaped_line.width);
        let anchor = Point { x: rect.x + margin, y: rect.y + margin + font_size * 0.76 };
        if let Some(operator) = wrapped_operator {
            let second_line = self.fonts.shape_label(&operator.to_string(), Weight::Bold);
            let second_anchor = Point { y: anchor.y + font_size * 0.85, ..anchor };
            self.scene.add_text(
                second_line,
                second_anchor,
                Align::Left,
                font_size,
                self.foreground,
            );
        }

        let is_wrong = self.state.cells[cage.first_cell()].has_wrong_clue;
        let color = if is_wrong { RED.foreground } else { self.foreground };
        let width = self.scene.add_text(shaped_line, anchor, Align::Left, font_size, color);
        if is_wrong {
            self.draw_error_underline(Point { y: anchor.y + font_size * 0.22, ..anchor }, width);
        }
    }

    fn draw_cell(&mut self, cell: Cell) {
        let cell_state = self.state.cells[cell];
        let rect = self.frame.get_cell_rect(cell);
        let cell_size = self.frame.get_cell_size();
        let digit_center = rect.get_point(0.5, 0.62);
        self.draw_emphasis(cell_state, rect, digit_center);
        let Some((digit, color)) = cell_state.digit else {
            self.draw_notes(cell_state, rect);
            return;
        };
        let shaped_line = if cell_state.is_assumed {
            let number = self.locale.format_bare_number(self.puzzle.digits().value(digit));
            self.fonts.shape_label(&format!("{number}?"), Weight::Regular)
        } else {
            self.shape_digit(digit, Weight::Bold)
        };
        let font_size = (cell_size * 0.5).min(cell_size * 0.7 / shaped_line.width);
        let anchor = Point { y: digit_center.y + font_size * 0.36, ..digit_center };
        let color = if cell_state.has_wrong_digit { RED.foreground } else { color };
        self.scene.add_text(shaped_line, anchor, Align::Center, font_size, color);
        if cell_state.has_wrong_digit {
            self.draw_error_underline(rect.get_point(0.3, 0.87), cell_size * 0.4);
        }
    }

    fn draw_emphasis(&mut self, cell_state: CellRenderState, rect: Rect, digit_center: Point) {
        let Some(emphasis) = cell_state.emphasis else { return };
        let cell_size = self.frame.get_cell_size();
        let border_width = self.frame.compute_border_width();
        let outline = match emphasis {
            Emphasis::Ring(_) if cell_state.digit.is_none() => return,
            Emphasis::Ring(color) => {
                let radius = cell_size * 0.28;
                let style = StrokeStyle::new_solid(border_width * 0.5, color);
                Primitive::Outline(Rect::from_center(digit_center, radius), radius, style)
            }
            Emphasis::DashedFrame(color) => {
                let style = StrokeStyle { width: border_width * 0.35, color, is_dashed: true };
                let below_clue = Rect {
                    y: rect.y + cell_size * CLUE_HEIGHT_FRACTION,
                    height: cell_size * (1.0 - CLUE_HEIGHT_FRACTION),
                    ..rect
                };
                Primitive::Outline(below_clue.inset(border_width * 1.3), 0.0, style)
            }
            Emphasis::Frame(color) => {
                let style = StrokeStyle::new_solid(border_width * 0.65, color);
                Primitive::Outline(rect.inset(border_width * 0.85), border_width * 1.2, style)
            }
        };
        self.scene.primitives.push(outline);
    }

    /// Draws the notes and eliminated digits of `cell_state` in `rect`. Each digit has a fixed
    /// position in a grid of 3 columns, or of 2 in a 4×4 puzzle.
    fn draw_notes(&mut self, cell_state: CellRenderState, rect: Rect) {
        let digit_count = self.puzzle.size();
        let column_count = if digit_count == 4 { 2 } else { 3 };
        let row_height = (0.95 - CLUE_HEIGHT_FRACTION) / digit_count.div_ceil(column_count) as f32;
        for digit in cell_state.notes | cell_state.eliminated_digits {
            let (row, column) = (digit.index() / column_count, digit.index() % column_count);
            let center = rect.get_point(
                0.1 + 0.8 * (column as f32 + 0.5) / column_count as f32,
                CLUE_HEIGHT_FRACTION + row_height * (row as f32 + 0.5),
            );
            let is_eliminated = cell_state.eliminated_digits.contains(digit);
            let shaped_line = self.shape_digit(digit, Weight::Regular);
            let font_size = rect.width * row_height.min(0.23).min(0.25 / shaped_line.width);
            let color = if is_eliminated { RED.foreground } else { MUTED_FOREGROUND };
            let anchor = Point { y: center.y + font_size * 0.36, ..center };
            self.scene.add_text(shaped_line, anchor, Align::Center, font_size, color);
            if is_eliminated {
                let bounds = Rect::from_center(center, font_size * 0.38);
                let style = StrokeStyle::new_solid((font_size * 0.07).max(1.0), color);
                self.scene.add_segment(
                    bounds.get_point(0.0, 1.0),
                    bounds.get_point(1.0, 0.0),
                    style,
                );
            }
        }
    }

    fn draw_badge(&mut self, cell: Cell, text: &str) {
        let rect = self.frame.get_cell_rect(cell);
        let shaped_line = self.fonts.shape_label(text, Weight::Bold);
        let font_size = rect.width * (0.4 / shaped_line.width).min(0.17);
        self.scene.add_text(
            shaped_line,
            rect.get_point(0.9, 0.25),
            Align::Right,
            font_size,
            PURPLE.foreground,
        );
    }

    /// Draws a red zigzag of `width` to the right of `start`.
    fn draw_error_underline(&mut self, start: Point, width: f32) {
        let step = self.frame.get_cell_size() * 0.05;
        let compute_vertex = |index: usize| Point {
            x: start.x + index as f32 * step,
            y: start.y + (index % 2) as f32 * step * 0.7,
        };
        let segments = (0..(width / step).round() as usize)
            .map(|index| [compute_vertex(index), compute_vertex(index + 1)]);
        self.draw_segments(segments.collect(), StrokeStyle::new_solid(step * 0.4, RED.foreground));
    }

    fn draw_segments(&mut self, segments: Vec<[Point; 2]>, style: StrokeStyle) {
        self.scene.primitives.push(Primitive::Strokes(segments, style));
    }

    fn shape_digit(&self, digit: Digit, weight: Weight) -> Arc<ShapedLine> {
        self.fonts
            .shape_label(&self.locale.format_bare_number(self.puzzle.digits().value(digit)), weight)
    }
}

/// Splits the axis-aligned segment from `start` to `end` into an integer number of dashes, at
/// intervals of approximately `period`.
fn split_into_dashes([start, end]: [Point; 2], period: f32) -> impl Iterator<Item = [Point; 2]> {
    let length = (end.x - start.x).abs() + (end.y - start.y).abs();
    let dash_count = (length / period).round().max(1.0);
    let interpolate = move |periods: f32| Point {
        x: start.x + (end.x - start.x) * periods / dash_count,
        y: start.y + (end.y - start.y) * periods / dash_count,
    };
    (0..dash_count as usize)
        .map(move |index| [interpolate(index as f32), interpolate(index as f32 + 0.45)])
}
