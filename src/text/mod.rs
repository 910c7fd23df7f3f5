//! The font manifest, text shaping, line breaking and text direction.

mod direction;
mod font_database;
mod font_manifest;
mod glyph_outline;
mod line_breaking;
mod shaping;

pub use direction::{RIGHT_TO_LEFT_MARK, find_direction_mark, is_right_to_left};
pub use font_database::{Weight, build_font_system};
pub use font_manifest::{BASE_FAMILY_NAME, FONT_FILES, FontData, get_family_name};
pub use line_breaking::{
    LEADING, break_lines, prepare_paragraph, prevent_equation_breaks, split_at_break_opportunities,
};
pub use shaping::{Fonts, Glyph, ShapedLine, TextShaper};
