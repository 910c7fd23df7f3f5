//! Draws the figures that are made of labelled boxes: digit tiles, number tiles and factor trees.

use super::renderer::{
    FIGURE_WIDTH, NAME_SIZE, NUMBER_SIZE, Renderer, STROKE_WIDTH, select_box_style,
};
use crate::explanation::diagram::model::{Equation, Term, Tile, TileRow, TileState};
use crate::puzzle::CellSet;
use crate::scene::palette::{BORDER, FOREGROUND, GREEN, GREY, MUTED_FOREGROUND, RED, SURFACE};
use crate::scene::{Align, Drawing, Point, StrokeStyle};

const TILE_GAP: f32 = 6.0;

impl Renderer<'_> {
    pub fn draw_tile(&self, tile: &Tile, width: f32, height: f32) -> Drawing {
        let mut drawing = Drawing::new(width, height);
        let bounds = drawing.bounds();
        let create_style = |color| StrokeStyle::new_solid(STROKE_WIDTH, color);
        let green_style = create_style(GREEN.foreground);
        let (fill, style, color) = match tile.state {
            TileState::Absent => {
                drawing.add_circle(bounds.get_point(0.5, 0.5), 1.0, BORDER, create_style(BORDER));
                return drawing;
            }
            TileState::Plain => (SURFACE, create_style(BORDER), FOREGROUND),
            TileState::Struck => (GREY.background, create_style(BORDER), MUTED_FOREGROUND),
            TileState::Highlighted(colors) => {
                (colors.background, create_style(colors.foreground), colors.foreground)
            }
            TileState::Unknown => {
                (GREEN.background, StrokeStyle { is_dashed: true, ..green_style }, GREEN.foreground)
            }
            TileState::Answer => {
                (GREEN.background, StrokeStyle { width: 2.6, ..green_style }, GREEN.foreground)
            }
        };
        drawing.add_box(bounds, 6.0, fill, style);
        let size = (0.62 * height).min(1.2 * NUMBER_SIZE);
        let label = match tile.value {
            _ if tile.state == TileState::Unknown => self.draw_symbols("?", size, color),
            Some(value) => self.draw_number(value, size, color),
            None => Drawing::new(1.0, 1.0),
        };
        let label = label.scale_to_fit(1.0, width - 6.0, height);
        drawing.add_centered(label, bounds.get_point(0.5, 0.5));
        if tile.state == TileState::Struck {
            let (start, end) = (bounds.get_point(0.18, 0.78), bounds.get_point(0.82, 0.22));
            drawing.scene.add_segment(start, end, create_style(RED.foreground));
        }
        drawing
    }

    pub fn draw_digit_tiles(&self, rows: &[TileRow]) -> Drawing {
        let labels = Vec::from_iter(rows.iter().map(|row| {
            (!row.cells.is_empty()).then(|| self.draw_cell_names(row.cells, FOREGROUND))
        }));
        let label_width = labels.iter().flatten().map(|label| label.width).fold(0.0, f32::max);
        let (max_width, aspect_ratio) = if label_width > 0.0 { (34.0, 1.0) } else { (46.0, 1.15) };
        let drawings = rows.iter().zip(labels).map(|(row, label)| {
            let width = (FIGURE_WIDTH - label_width) / row.tiles.len() as f32 - TILE_GAP;
            let width = width.min(max_width);
            let has_names = row.tiles.iter().any(|tile| tile.cell.is_some());
            let tiles = row.tiles.iter().map(|tile| {
                let name = has_names.then(|| match tile.cell {
                    Some(cell) => self.draw_cell_names(CellSet::from_item(cell), MUTED_FOREGROUND),
                    None => Drawing::new(0.0, 1.25 * NAME_SIZE),
                });
                let tile = self.draw_tile(tile, width, width * aspect_ratio);
                Drawing::from_column([tile].into_iter().chain(name), 3.0, Align::Center)
            });
            let tiles = Drawing::from_row(tiles, TILE_GAP);
            Drawing::from_row(label.into_iter().chain([tiles]), 10.0)
        });
        Drawing::from_column(drawings, TILE_GAP, Align::Right)
    }

    fn draw_term_box(&self, term: &Term, equation: &Equation, height: f32) -> Drawing {
        let is_rejected = equation.rejecting_cells.is_some();
        let color = if is_rejected { MUTED_FOREGROUND } else { term.colors.foreground };
        let label = self.draw_quantity(term, 0.58 * height, color);
        let mut drawing = Drawing::new((label.width + 12.0).max(0.9 * height), height);
        let (bounds, (fill, style)) = (drawing.bounds(), select_box_style(term, equation));
        drawing.add_box(bounds, 6.0, fill, style);
        drawing.add_centered(label, bounds.get_point(0.5, 0.5));
        drawing
    }

    /// Returns the terms in boxes with operators between them, and the x of each box's centre.
    fn draw_term_row(&self, equation: &Equation, height: f32) -> (Drawing, Vec<f32>) {
        const GAP: f32 = 3.0;
        let (mut items, mut centers, mut x) = (Vec::new(), Vec::new(), 0.0);
        for term in &equation.terms {
            if !items.is_empty() {
                let operator = self.draw_operator(equation.op, 0.55 * height, FOREGROUND);
                x += operator.width + GAP;
                items.push(operator);
            }
            let term_box = self.draw_term_box(term, equation, height);
            centers.push(x + term_box.width / 2.0);
            x += term_box.width + GAP;
            items.push(term_box);
        }
        (Drawing::from_row(items, GAP), centers)
    }

    pub fn draw_number_tiles(&self, equation: &Equation) -> Drawing {
        let items = [
            self.draw_term_row(equation, 34.0).0,
            self.draw_symbols("=", NUMBER_SIZE, FOREGROUND),
            self.draw_number(equation.result, NUMBER_SIZE, FOREGROUND),
        ];
        self.mark_rejection(Drawing::from_row(items, 5.0), equation)
    }

    /// `tree_count` is the number of trees in the figure, which are smaller if there are several.
    pub fn draw_factor_tree(&self, equation: &Equation, tree_count: usize) -> Drawing {
        let (box_height, branch_height) = if tree_count > 1 { (30.0, 14.0) } else { (38.0, 24.0) };
        let (factors, centers) = self.draw_term_row(equation, box_height);
        let is_rejected = equation.rejecting_cells.is_some();
        let color = if is_rejected { MUTED_FOREGROUND } else { FOREGROUND };
        let mut branches = Drawing::new(factors.width, branch_height);
        let root = branches.bounds().get_point(0.5, 0.0);
        for &x in &centers {
            let style = StrokeStyle::new_solid(1.2, if is_rejected { BORDER } else { color });
            branches.scene.add_segment(root, Point { x, y: branch_height - 2.0 }, style);
        }
        let factors = self.mark_rejection(factors, equation);
        let product = self.draw_number(equation.result, 0.6 * box_height, color);
        let crown = Drawing::from_column([product, branches], 0.0, Align::Center);
        let align = if is_rejected { Align::Left } else { Align::Center };
        let mut names = Drawing::new(factors.width, 0.0);
        for (term, x) in
            equation.terms.iter().zip(centers).filter(|(term, _)| term.cells.len() == 1)
        {
            let name = self.draw_cell_names(term.cells, term.colors.foreground);
            names.height = name.height + 3.0;
            names.add_centered(name, Point { x, y: names.height / 2.0 + 1.5 });
        }
        Drawing::from_column([crown, factors, names], 0.0, align)
    }
}
