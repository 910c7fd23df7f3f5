//! The labels and box styles that all figures share.

use itertools::Itertools;

use crate::explanation::diagram::model::{Equation, Quantity, Term, TermState};
use crate::locale::{Label, Locale};
use crate::puzzle::{Cell, CellSet, Number, Op};
use crate::scene::palette::{BORDER, FOREGROUND, GREY, MUTED_FOREGROUND, RED, SURFACE};
use crate::scene::{Align, Color, Drawing, StrokeStyle};
use crate::solver::{BoundKind, Parity};
use crate::text::{Fonts, Weight};
use crate::tr;

pub const FIGURE_WIDTH: f32 = 400.0;
pub const NUMBER_SIZE: f32 = 20.0;
pub const NAME_SIZE: f32 = 14.0;
pub const STROKE_WIDTH: f32 = 1.5;
/// A larger set of cells is labelled with the names of its first cells and an ellipsis.
const MAX_NAME_COUNT: usize = 4;

pub fn format_parity(locale: &Locale, parity: Parity) -> String {
    locale.format_label(if parity == Parity::Odd { Label::MarkOdd } else { Label::MarkEven })
}

/// The fill and the outline of `term`. An unknown is dashed and an answer is heavy, so that both
/// differ from a premise in greyscale.
pub fn select_box_style(term: &Term, equation: &Equation) -> (Color, StrokeStyle) {
    let style = StrokeStyle::new_solid(STROKE_WIDTH, term.colors.foreground);
    match term.state {
        _ if equation.rejecting_cells.is_some() => {
            (GREY.background, StrokeStyle { color: BORDER, ..style })
        }
        TermState::Pending => (SURFACE, StrokeStyle { color: BORDER, ..style }),
        TermState::Known => (term.colors.background, style),
        TermState::Unknown => (term.colors.background, StrokeStyle { is_dashed: true, ..style }),
        TermState::Answer => (term.colors.background, StrokeStyle { width: 2.6, ..style }),
    }
}

/// Adds a red line through `drawing`, which rises by `slope` times its height.
pub fn strike_through(mut drawing: Drawing, slope: f32) -> Drawing {
    let bounds = drawing.bounds();
    let start = bounds.get_point(0.0, 0.5 + slope / 2.0);
    let end = bounds.get_point(1.0, 0.5 - slope / 2.0);
    drawing.scene.add_segment(start, end, StrokeStyle::new_solid(STROKE_WIDTH, RED.foreground));
    drawing
}

pub struct Renderer<'a> {
    pub locale: &'a Locale,
    pub fonts: &'a Fonts,
}

impl Renderer<'_> {
    /// `text` has only digits, signs and cell names.
    pub fn draw_symbols(&self, text: &str, size: f32, color: Color) -> Drawing {
        Drawing::from_text(self.fonts.shape_label(text, Weight::Bold), size, color)
    }

    pub fn draw_words(&self, text: &str, size: f32, color: Color) -> Drawing {
        let shaped = self.fonts.get_shaper(self.locale).shape_line(text, Weight::Bold);
        Drawing::from_text(shaped, size, color)
    }

    pub fn draw_number(&self, number: Number, size: f32, color: Color) -> Drawing {
        self.draw_symbols(&self.locale.format_bare_number(number), size, color)
    }

    /// A hidden operator is a small empty box, because `?` stands for a number.
    pub fn draw_operator(&self, op: Op, size: f32, color: Color) -> Drawing {
        if op != Op::Hidden {
            return self.draw_symbols(
                &String::from_iter(self.locale.get_op_symbol(op)),
                size,
                color,
            );
        }
        let mut drawing = Drawing::new(0.8 * size, 0.8 * size);
        drawing.add_box(
            drawing.bounds(),
            size,
            SURFACE,
            StrokeStyle::new_solid(STROKE_WIDTH, color),
        );
        drawing
    }

    pub fn draw_cell_names(&self, cells: CellSet, color: Color) -> Drawing {
        let names = if cells.len() > MAX_NAME_COUNT {
            cells.iter().take(MAX_NAME_COUNT - 1).map(Cell::name).join(" ") + "…"
        } else {
            cells.iter().map(Cell::name).join(" ")
        };
        Drawing::from_text(self.fonts.shape_label(&names, Weight::Regular), NAME_SIZE, color)
    }

    /// The quantity of `term`, `?` for an unknown, or nothing for a pending term.
    pub fn draw_quantity(&self, term: &Term, size: f32, color: Color) -> Drawing {
        let locale = self.locale;
        let words = match (term.state, term.quantity) {
            (TermState::Pending, _) => return Drawing::new(0.6 * size, 1.25 * size),
            (TermState::Unknown, _) => return self.draw_symbols("?", size, color),
            (_, Quantity::Exact(number)) => return self.draw_number(number, size, color),
            (_, Quantity::Parity(parity)) => format_parity(locale, parity),
            (_, Quantity::Bound(BoundKind::Min, number)) => {
                tr!(locale, DiagramAtLeast, number = locale.format_number(number))
            }
            (_, Quantity::Bound(BoundKind::Max, number)) => {
                tr!(locale, DiagramAtMost, number = locale.format_number(number))
            }
        };
        self.draw_words(&words, 0.8 * size, color)
    }

    /// Writes `equation` on one line.
    pub fn draw_caption(&self, equation: &Equation, size: f32) -> Drawing {
        let is_rejected = equation.rejecting_cells.is_some();
        let color = if is_rejected { MUTED_FOREGROUND } else { FOREGROUND };
        let mut items = Vec::new();
        for term in &equation.terms {
            if !items.is_empty() {
                items.push(self.draw_operator(equation.op, size, color));
            }
            let term_color = if is_rejected { color } else { term.colors.foreground };
            let number = self.draw_quantity(term, size, term_color);
            items.push(if term.is_revealed() && term.get_number() < 0 {
                let [open, close] =
                    ["(", ")"].map(|text| self.draw_symbols(text, size, term_color));
                Drawing::from_row([open, number, close], 0.0)
            } else {
                number
            });
        }
        items.push(self.draw_symbols("=", size, color));
        items.push(self.draw_number(equation.result, size, color));
        self.mark_rejection(Drawing::from_row(items, 0.22 * size), equation)
    }

    /// If `equation` is rejected, strikes `drawing` and appends the names of the rejecting cells.
    pub fn mark_rejection(&self, drawing: Drawing, equation: &Equation) -> Drawing {
        let Some(cells) = equation.rejecting_cells else { return drawing };
        let names = (!cells.is_empty()).then(|| self.draw_cell_names(cells, RED.foreground));
        Drawing::from_row([strike_through(drawing, 0.25)].into_iter().chain(names), 6.0)
    }

    pub fn append_caption(&self, drawing: Drawing, equation: &Equation) -> Drawing {
        Drawing::from_column(
            [drawing, self.draw_caption(equation, NUMBER_SIZE)],
            6.0,
            Align::Center,
        )
    }
}
