//! Draws a sum as a bar whose parts have widths proportional to their values.

use super::renderer::{FIGURE_WIDTH, NAME_SIZE, NUMBER_SIZE, Renderer, select_box_style};
use crate::explanation::diagram::model::{Equation, TermState};
use crate::puzzle::Number;
use crate::scene::palette::{BORDER, FOREGROUND, MUTED_FOREGROUND, SURFACE};
use crate::scene::{Align, Drawing, Point, Primitive, Rect, StrokeStyle};

const BAR_HEIGHT: f32 = 44.0;
const LABEL_GAP: f32 = 7.0;

/// Returns the rectangle of each of `values` in a bar of `FIGURE_WIDTH` that represents their sum.
fn compute_part_rects(values: &[Number], height: f32) -> Vec<Rect> {
    let unit_width = FIGURE_WIDTH / values.iter().sum::<Number>() as f32;
    let mut x = 0.0;
    let rects = values.iter().map(|&value| {
        let width = value as f32 * unit_width;
        let gap = (width / 4.0).min(3.0);
        x += width;
        Rect { x: x - width + gap / 2.0, y: 0.0, width: width - gap, height }
    });
    rects.collect()
}

impl Renderer<'_> {
    pub fn draw_bar_model(&self, equation: &Equation, ruler: &[Number]) -> Drawing {
        let total = self.draw_number(equation.result, NUMBER_SIZE * 1.1, FOREGROUND);
        let mut bracket = Drawing::new(FIGURE_WIDTH, 7.0);
        let [top, right, _, left] = bracket.bounds().inset(1.0).to_edges();
        let style = StrokeStyle::new_solid(2.0, FOREGROUND);
        bracket.scene.primitives.push(Primitive::Strokes(vec![left, top, right], style));
        let ruler = (!ruler.is_empty()).then(|| self.draw_ruler(ruler));
        let rows = [total, bracket].into_iter().chain(ruler).chain([self.draw_bar(equation)]);
        Drawing::from_column(rows, 4.0, Align::Center)
    }

    fn draw_ruler(&self, values: &[Number]) -> Drawing {
        let mut drawing = Drawing::new(FIGURE_WIDTH, 24.0);
        for (rect, &value) in compute_part_rects(values, drawing.height).into_iter().zip(values) {
            drawing.add_box(rect, 4.0, SURFACE, StrokeStyle::new_solid(1.2, BORDER));
            let label = self.draw_number(value, NAME_SIZE, MUTED_FOREGROUND);
            let label = label.scale_to_fit(1.0, rect.width, rect.height);
            drawing.add_centered(label, rect.get_point(0.5, 0.5));
        }
        drawing
    }

    /// Cell names go below their part, as does a quantity that does not fit in it.
    fn draw_bar(&self, equation: &Equation) -> Drawing {
        let values = Vec::from_iter(equation.terms.iter().map(|term| term.get_number()));
        let mut drawing = Drawing::new(FIGURE_WIDTH, BAR_HEIGHT + 30.0);
        let mut labels = Vec::new();
        for (rect, term) in compute_part_rects(&values, BAR_HEIGHT).into_iter().zip(&equation.terms)
        {
            let (fill, style) = select_box_style(term, equation);
            drawing.add_box(rect, 6.0, fill, style);
            if term.state == TermState::Pending {
                continue;
            }
            let color = term.colors.foreground;
            let quantity = self.draw_quantity(term, NUMBER_SIZE * 1.1, color);
            let names = self.draw_cell_names(term.cells, color);
            let has_names = term.cells.len() == 1 || names.width <= rect.width + LABEL_GAP;
            let names = has_names.then_some(names);
            let label = if quantity.width * 0.7 <= rect.width - 5.0 {
                let quantity = quantity.scale_to_fit(1.0, rect.width - 5.0, BAR_HEIGHT);
                drawing.add_centered(quantity, rect.get_point(0.5, 0.5));
                names
            } else {
                let quantity = self.draw_quantity(term, NUMBER_SIZE * 0.9, color);
                let separator = names.is_some().then(|| self.draw_symbols(":", NAME_SIZE, color));
                let prefix = Drawing::from_row(names.into_iter().chain(separator), 0.0);
                Some(Drawing::from_row([prefix, quantity], 3.0))
            };
            labels.extend(label.map(|label| (rect.get_point(0.5, 1.0), color, label)));
        }
        // Each label is centred below its part, then shifted so that none overlap or overflow.
        let total_width: f32 = labels.iter().map(|(.., label)| label.width + LABEL_GAP).sum();
        let scale = (FIGURE_WIDTH / total_width).min(1.0);
        let (mut min_x, mut remaining_width) = (0.0, total_width * scale);
        for (anchor, color, label) in labels {
            let label = label.scale_to_fit(scale, f32::MAX, f32::MAX);
            let max_x = FIGURE_WIDTH - remaining_width + LABEL_GAP * scale;
            let x = (anchor.x - label.width / 2.0).min(max_x).max(min_x);
            min_x = x + label.width + LABEL_GAP * scale;
            remaining_width -= label.width + LABEL_GAP * scale;
            let end = Point { x: anchor.x.clamp(x, x + label.width), y: BAR_HEIGHT + 7.0 };
            drawing.scene.add_segment(anchor, end, StrokeStyle::new_solid(1.0, color));
            let center = Point { x: x + label.width / 2.0, y: BAR_HEIGHT + 18.0 };
            drawing.add_centered(label, center);
        }
        drawing
    }
}
