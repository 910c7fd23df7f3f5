//! Draws differences as jumps on a number line.

use super::renderer::{FIGURE_WIDTH, NUMBER_SIZE, Renderer};
use crate::explanation::diagram::model::{Equation, Tile};
use crate::puzzle::Number;
use crate::scene::palette::{FOREGROUND, MUTED_FOREGROUND, RED};
use crate::scene::{Align, Drawing, Point, Primitive, Rect, StrokeStyle};

const JUMP_HEIGHT: f32 = 34.0;
const LABEL_HEIGHT: f32 = 22.0;
/// The length of the line beyond its first and last digit.
const MARGIN: f32 = 20.0;

impl Renderer<'_> {
    pub fn draw_number_line(&self, digits: &[Tile], jumps: &[Equation]) -> Drawing {
        let values = Vec::from_iter(digits.iter().filter_map(|tile| tile.value));
        let (Some(&min), Some(&max)) = (values.first(), values.last()) else {
            return Drawing::default();
        };
        let span = (max - min).max(1) as f32;
        let unit_width = ((FIGURE_WIDTH - 2.0 * MARGIN) / span).min(72.0);
        let drawn_jumps = Vec::from_iter(jumps.iter().filter(|jump| !jump.is_blank()));
        let y = if drawn_jumps.is_empty() { 5.0 } else { JUMP_HEIGHT + LABEL_HEIGHT };
        let get_point = |value: Number| Point { x: MARGIN + (value - min) as f32 * unit_width, y };
        let mut drawing = Drawing::new(span * unit_width + 2.0 * MARGIN, y + 44.0);
        let line_style = StrokeStyle::new_solid(2.0, FOREGROUND);
        drawing.scene.add_segment(
            Point { x: 1.0, y },
            Point { x: drawing.width - 1.0, y },
            line_style,
        );
        for jump in drawn_jumps {
            let [end, start] = [0, 1].map(|index| get_point(jump.terms[index].get_number()));
            let center = Point { x: (start.x + end.x) / 2.0, y: LABEL_HEIGHT / 2.0 - 1.0 };
            if jump.rejecting_cells.is_some() {
                let style = StrokeStyle { width: 1.8, color: MUTED_FOREGROUND, is_dashed: true };
                drawing.add_arc(start, end, JUMP_HEIGHT, style);
                let bounds =
                    Rect { x: center.x - 5.0, y: center.y - 4.0, width: 10.0, height: 10.0 };
                let [top_left, top_right, bottom_right, bottom_left] = bounds.to_corners();
                let diagonals = vec![[top_left, bottom_right], [top_right, bottom_left]];
                let style = StrokeStyle::new_solid(2.2, RED.foreground);
                drawing.scene.primitives.push(Primitive::Strokes(diagonals, style));
            } else {
                let color = jump.terms[0].colors.foreground;
                drawing.add_arc(start, end, JUMP_HEIGHT, StrokeStyle::new_solid(2.6, color));
                drawing.add_centered(self.draw_number(jump.result, 17.0, color), center);
            }
        }
        for value in min..=max {
            let Point { x, .. } = get_point(value);
            drawing.scene.add_segment(Point { x, y: y - 3.0 }, Point { x, y: y + 3.0 }, line_style);
        }
        for (tile, value) in digits.iter().zip(values) {
            let point = get_point(value);
            drawing.add_circle(point, 3.5, FOREGROUND, line_style);
            let label = self.draw_tile(tile, 32.0, 32.0).scale_to_fit(1.0, unit_width - 3.0, 32.0);
            drawing.add_centered(label, Point { y: y + 27.0, ..point });
        }
        let size = if jumps.len() > 2 { 0.85 * NUMBER_SIZE } else { NUMBER_SIZE };
        let captions = jumps.iter().map(|jump| self.draw_caption(jump, size)).collect();
        let captions = Drawing::from_wrapped_rows(captions, 22.0, FIGURE_WIDTH);
        Drawing::from_column([drawing, captions], 8.0, Align::Center)
    }
}
