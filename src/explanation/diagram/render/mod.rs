//! Renders a diagram as a `Drawing`, which the window, images and paper scale and replay.
//! Arithmetic runs from left to right in every language.

mod bar_model;
mod counters;
mod number_line;
mod renderer;
mod tiles;

use super::model::{Diagram, Equation, Figure};
use crate::locale::Locale;
use crate::scene::{Align, Drawing};
use crate::text::Fonts;
pub use renderer::format_parity;
use renderer::{FIGURE_WIDTH, Renderer};

impl Diagram {
    /// At scale 1, numbers have a font size of about 20, and most diagrams are up to 400 wide.
    pub fn draw(&self, locale: &Locale, fonts: &Fonts) -> Drawing {
        let renderer = Renderer { locale, fonts };
        let figures = self.figures.iter().map(|figure| draw_figure(&renderer, figure));
        Drawing::from_column(figures, 14.0, Align::Center)
    }
}

fn draw_figure(renderer: &Renderer, figure: &Figure) -> Drawing {
    let wrap_items = |items| Drawing::from_wrapped_rows(items, 26.0, FIGURE_WIDTH);
    let draw_each = |equations: &[Equation], draw_equation: &dyn Fn(&Equation) -> Drawing| {
        wrap_items(equations.iter().map(draw_equation).collect())
    };
    match figure {
        Figure::BarModel { equation, ruler } => renderer.draw_bar_model(equation, ruler),
        Figure::Cubes(equations) => renderer.draw_cubes(equations),
        Figure::NumberLine { digits, jumps } => renderer.draw_number_line(digits, jumps),
        Figure::EqualGroups(equations) => {
            draw_each(equations, &|equation| renderer.draw_equal_groups(equation, equations.len()))
        }
        Figure::Arrays(equations) => renderer.draw_arrays(equations),
        Figure::IncompleteArrays { total, row_lengths, colors } => {
            renderer.draw_incomplete_arrays(*total, row_lengths, *colors)
        }
        Figure::FactorTree(equations) => {
            draw_each(equations, &|equation| renderer.draw_factor_tree(equation, equations.len()))
        }
        Figure::DotPairs(equation) => renderer.draw_dot_pairs(equation),
        Figure::NumberTiles(equations) => {
            draw_each(equations, &|equation| renderer.draw_number_tiles(equation))
        }
        Figure::DigitTiles(rows) => renderer.draw_digit_tiles(rows),
    }
}
