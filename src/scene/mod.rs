//! Drawings as plain data, which the window and the PDF, PNG and SVG back ends all render.

mod arrow;
mod board_frame;
mod board_renderer;
mod board_state;
mod drawing;
mod geometry;
pub mod palette;
mod primitive;

pub use board_frame::BoardFrame;
pub use board_state::{BoardRenderState, CellRenderState, Emphasis};
pub use drawing::Drawing;
pub use geometry::{Point, Rect};
pub use palette::{Color, Theme};
pub use primitive::{Align, Primitive, Scene, StrokeStyle};
