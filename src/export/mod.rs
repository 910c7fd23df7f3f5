//! Back ends that write scenes and tables as PDF, PNG, SVG and CSV.

mod csv;
mod font_check;
pub mod image;
pub mod pdf;
mod png;
mod shape;
mod svg;

pub use csv::format_class_csv;
pub use font_check::{FontError, check_scene};
