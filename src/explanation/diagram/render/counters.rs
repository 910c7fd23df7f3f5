//! Draws the figures whose units can be counted: cubes, equal groups, arrays and dots.

use super::renderer::{
    FIGURE_WIDTH, NUMBER_SIZE, Renderer, STROKE_WIDTH, format_parity, select_box_style,
};
use crate::explanation::diagram::model::{Equation, Quantity, Term, TermState};
use crate::puzzle::{CellSet, Number, Op};
use crate::scene::palette::{ColorPair, FOREGROUND, GREY, MUTED_FOREGROUND, RED};
use crate::scene::{Align, Color, Drawing, Point, Primitive, StrokeStyle};
use crate::solver::Parity;

/// The distance between the centres of adjacent dots.
const DOT_PITCH: f32 = 15.0;
/// A larger number is drawn as two pairs with an ellipsis between them.
const MAX_DOT_COUNT: Number = 10;

/// A block of squares with sides of `size`.
fn draw_block(
    (row_count, column_count): (Number, Number),
    size: f32,
    (fill, style): (Color, StrokeStyle),
) -> Drawing {
    let mut drawing = Drawing::new(column_count as f32 * size, row_count as f32 * size);
    let bounds = drawing.bounds();
    drawing.add_box(bounds, size / 6.0, fill, style);
    let row_dividers = (1..row_count)
        .map(|index| [0.0, 1.0].map(|end| bounds.get_point(end, index as f32 / row_count as f32)));
    let column_dividers = (1..column_count).map(|index| {
        [0.0, 1.0].map(|end| bounds.get_point(index as f32 / column_count as f32, end))
    });
    let dividers = Vec::from_iter(row_dividers.chain(column_dividers));
    if !dividers.is_empty() {
        let style = StrokeStyle::new_solid(1.0, style.color);
        drawing.scene.primitives.push(Primitive::Strokes(dividers, style));
    }
    drawing
}

/// Pads `drawing` at the top to `height`, so that the captions of a row share a baseline.
fn pad_to_height(drawing: Drawing, height: f32) -> Drawing {
    Drawing::from_column([Drawing::new(0.0, height - drawing.height), drawing], 0.0, Align::Left)
}

/// Draws pairs as columns, with a solid unpaired dot at the top right if `is_odd`. Without `count`,
/// an ellipsis stands for any number of pairs.
fn draw_dots(count: Option<Number>, is_odd: bool, colors: ColorPair) -> Drawing {
    let pair_count = count.map_or(3, |count| count / 2);
    let mut drawing =
        Drawing::new((pair_count + Number::from(is_odd)) as f32 * DOT_PITCH, 2.0 * DOT_PITCH);
    let style = StrokeStyle::new_solid(1.2, colors.foreground);
    let get_center =
        |column: f32, row: f32| Point { x: (column + 0.5) * DOT_PITCH, y: (row + 0.5) * DOT_PITCH };
    for column in 0..pair_count {
        if count.is_none() && column == 1 {
            for offset in [0.7, 1.0, 1.3] {
                drawing.add_circle(get_center(offset, 0.5), 0.5, colors.foreground, style);
            }
            continue;
        }
        for row in [0.0, 1.0] {
            drawing.add_circle(get_center(column as f32, row), 6.0, colors.background, style);
        }
    }
    if is_odd {
        drawing.add_circle(get_center(pair_count as f32, 0.0), 6.0, colors.foreground, style);
    }
    drawing
}

impl Renderer<'_> {
    pub fn draw_cubes(&self, equations: &[Equation]) -> Drawing {
        let draw_strip = |equation: &Equation, max_width: f32, max_size: f32| {
            let size = (max_width / equation.result as f32).min(max_size);
            if equation.is_blank() {
                let style = StrokeStyle::new_solid(STROKE_WIDTH, MUTED_FOREGROUND);
                return draw_block((1, equation.result), size, (GREY.background, style));
            }
            let blocks = equation.terms.iter().map(|term| {
                draw_block((1, term.get_number()), size, select_box_style(term, equation))
            });
            Drawing::from_row(blocks, 7.0)
        };
        if let [equation] = equations {
            return self.append_caption(draw_strip(equation, FIGURE_WIDTH - 30.0, 34.0), equation);
        }
        let rows = equations.iter().map(|equation| {
            let caption = self.draw_caption(equation, 0.9 * NUMBER_SIZE);
            Drawing::from_row([draw_strip(equation, 210.0, 26.0), caption], 14.0)
        });
        Drawing::from_column(rows, 8.0, Align::Left)
    }

    /// Draws the divisor above the dividend, which is split into groups of the divisor's size.
    pub fn draw_equal_groups(&self, equation: &Equation, equation_count: usize) -> Drawing {
        let (dividend, divisor) = (&equation.terms[0], &equation.terms[1]);
        let (max_width, max_size) = if equation_count > 1 { (130.0, 20.0) } else { (300.0, 30.0) };
        let group_size = if equation.is_blank() { 1 } else { divisor.get_number() };
        let size = (max_width / (group_size * equation.result) as f32).min(max_size);
        let rows = [(divisor, 1), (dividend, equation.result)].map(|(term, group_count)| {
            let (fill, style) = select_box_style(term, equation);
            let groups = (0..group_count).map(|_| draw_block((1, group_size), size, (fill, style)));
            let label = self.draw_quantity(term, 0.85 * NUMBER_SIZE, FOREGROUND);
            Drawing::from_row(groups.chain([label]), 6.0)
        });
        self.append_caption(Drawing::from_column(rows, 5.0, Align::Left), equation)
    }

    /// The smaller factor is the number of rows.
    pub fn draw_arrays(&self, equations: &[Equation]) -> Drawing {
        let get_shape = |equation: &Equation| {
            let [first, second] = [0, 1].map(|index| equation.terms[index].get_number());
            (first.min(second), first.max(second))
        };
        let max_row_count =
            equations.iter().map(|item| get_shape(item).0).max().unwrap_or(1) as f32;
        let size = (96.0 / max_row_count).min(if equations.len() > 1 { 18.0 } else { 26.0 });
        let arrays = equations.iter().map(|equation| {
            let known = Term { state: TermState::Known, ..equation.terms[0] };
            let block = draw_block(get_shape(equation), size, select_box_style(&known, equation));
            self.append_caption(pad_to_height(block, max_row_count * size), equation)
        });
        Drawing::from_wrapped_rows(arrays.collect(), 26.0, FIGURE_WIDTH)
    }

    /// The last row of each array is red, because it is incomplete.
    pub fn draw_incomplete_arrays(
        &self,
        total: Number,
        row_lengths: &[Number],
        colors: ColorPair,
    ) -> Drawing {
        let max_row_count = row_lengths.iter().map(|length| total / length + 1).max().unwrap_or(1);
        let size =
            (110.0 / max_row_count as f32).min(if row_lengths.len() > 1 { 16.0 } else { 24.0 });
        let arrays = row_lengths.iter().map(|&length| {
            let (row_count, remainder) = (total / length, total % length);
            let style = StrokeStyle::new_solid(STROKE_WIDTH, colors.foreground);
            let full_rows = (row_count > 0)
                .then(|| draw_block((row_count, length), size, (colors.background, style)));
            let gap_style = StrokeStyle { width: 1.0, color: MUTED_FOREGROUND, is_dashed: true };
            let mut last_row = Drawing::new(length as f32 * size, size);
            last_row.scene.primitives.push(Primitive::Outline(last_row.bounds(), 2.0, gap_style));
            let red_style = (RED.background, StrokeStyle { color: RED.foreground, ..style });
            last_row.add_drawing(draw_block((1, remainder), size, red_style), Point::default());
            let array =
                Drawing::from_column(full_rows.into_iter().chain([last_row]), 3.0, Align::Left);
            let caption_size = 0.9 * NUMBER_SIZE;
            let caption = [
                self.draw_number(total, caption_size, FOREGROUND),
                self.draw_symbols("=", caption_size, FOREGROUND),
                self.draw_number(row_count, caption_size, FOREGROUND),
                self.draw_operator(Op::Multiply, caption_size, FOREGROUND),
                self.draw_number(length, caption_size, colors.foreground),
                self.draw_operator(Op::Add, caption_size, FOREGROUND),
                self.draw_number(remainder, caption_size, RED.foreground),
            ];
            let array = pad_to_height(array, max_row_count as f32 * size + 3.0);
            Drawing::from_column([array, Drawing::from_row(caption, 4.0)], 6.0, Align::Center)
        });
        Drawing::from_wrapped_rows(arrays.collect(), 26.0, FIGURE_WIDTH)
    }

    /// An arc joins each two unpaired dots among the terms.
    pub fn draw_dot_pairs(&self, equation: &Equation) -> Drawing {
        const ARC_HEIGHT: f32 = 20.0;
        let result = Term {
            quantity: Quantity::Exact(equation.result),
            state: TermState::Known,
            cells: CellSet::EMPTY,
            colors: GREY,
        };
        let mut drawing = Drawing::default();
        let mut unpaired_dots = Vec::new();
        for (index, term) in equation.terms.iter().chain([&result]).enumerate() {
            let is_result = index == equation.terms.len();
            if index > 0 {
                let sign =
                    self.draw_symbols(if is_result { "=" } else { "+" }, NUMBER_SIZE, FOREGROUND);
                let center = Point { x: drawing.width + 11.0, y: ARC_HEIGHT + DOT_PITCH };
                drawing.add_centered(sign, center);
                drawing.width += 22.0;
            }
            let (parity, count) = match term.quantity {
                Quantity::Parity(parity) => (parity, None),
                Quantity::Exact(number) | Quantity::Bound(_, number) => {
                    (Parity::from_number(number), Some(number))
                }
            };
            let is_odd = parity == Parity::Odd;
            let color = term.colors.foreground;
            let mut items = Vec::new();
            if term.is_revealed() {
                let count = count.filter(|count| (0..=MAX_DOT_COUNT).contains(count));
                items.push(draw_dots(count, is_odd, term.colors));
                items.push(self.draw_words(&format_parity(self.locale, parity), 16.0, color));
            } else {
                let mut placeholder = Drawing::new(3.0 * DOT_PITCH, 2.0 * DOT_PITCH);
                let (bounds, (fill, style)) =
                    (placeholder.bounds(), select_box_style(term, equation));
                placeholder.add_box(bounds, 6.0, fill, style);
                let label = self.draw_quantity(term, NUMBER_SIZE, color);
                placeholder.add_centered(label, bounds.get_point(0.5, 0.5));
                items.extend([placeholder, Drawing::new(0.0, 20.0)]);
            }
            items.push(match count {
                Some(number) if term.is_revealed() => self.draw_number(number, 16.0, color),
                _ => self.draw_cell_names(term.cells, color).scale_to_fit(1.0, 66.0, 20.0),
            });
            let dots_width = items[0].width;
            let column = Drawing::from_column(items, 1.0, Align::Center);
            if is_odd && term.is_revealed() && !is_result {
                let x = drawing.width + (column.width + dots_width - DOT_PITCH) / 2.0;
                unpaired_dots.push(Point { x, y: ARC_HEIGHT + 1.0 });
            }
            let top_left = Point { x: drawing.width, y: ARC_HEIGHT };
            drawing.width += column.width;
            drawing.height = drawing.height.max(ARC_HEIGHT + column.height);
            drawing.add_drawing(column, top_left);
        }
        for &[start, end] in unpaired_dots.as_chunks::<2>().0 {
            drawing.add_arc(start, end, ARC_HEIGHT - 2.0, StrokeStyle::new_solid(2.0, FOREGROUND));
        }
        drawing
    }
}
