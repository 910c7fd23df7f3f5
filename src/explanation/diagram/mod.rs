//! Derives a step's diagram from its evidence as language-independent data, and renders it.

mod builder;
mod cage_figures;
mod model;
mod render;
mod selection;
mod tile_figures;
mod total_equation;
mod total_figures;

pub use model::{Diagram, Equation, Figure, Quantity, Term, TermState, Tile, TileRow, TileState};
pub use render::format_parity;
