//! Converts primitives to paths, for the back ends that embed no fonts.

use tiny_skia::{Path, PathBuilder, Transform};

use crate::scene::{Color, Point, Primitive, StrokeStyle};
use crate::text::{FontData, ShapedLine};

pub(super) enum Shape {
    Filled(Path, Color),
    Stroked(Path, StrokeStyle),
}

impl Shape {
    /// Returns `None` if `primitive` has an empty path, as whitespace does.
    pub fn from_primitive(primitive: &Primitive, faces: &FontData) -> Option<Self> {
        Some(match primitive {
            Primitive::Fill(rect, color) => Self::Filled(rect.to_path(0.0)?, *color),
            Primitive::RoundedFill(rect, radius, color) => {
                Self::Filled(rect.to_path(*radius)?, *color)
            }
            Primitive::Outline(rect, radius, style) => {
                Self::Stroked(rect.to_path(*radius)?, *style)
            }
            Primitive::Strokes(segments, style) => {
                let mut builder = PathBuilder::new();
                for [start, end] in segments {
                    builder.move_to(start.x, start.y);
                    builder.line_to(end.x, end.y);
                }
                Self::Stroked(builder.finish()?, *style)
            }
            Primitive::Text { position, font_size, color, shaped_line } => {
                Self::Filled(build_text_path(shaped_line, *position, *font_size, faces)?, *color)
            }
        })
    }
}

fn build_text_path(
    shaped_line: &ShapedLine,
    origin: Point,
    font_size: f32,
    faces: &FontData,
) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for glyph in &shaped_line.glyphs {
        let (x, y) = (origin.x + glyph.x * font_size, origin.y + glyph.y * font_size);
        let transform = Transform::from_row(font_size, 0.0, 0.0, font_size, x, y);
        if let Some(path) = faces.build_outline(glyph).and_then(|path| path.transform(transform)) {
            builder.push_path(&path);
        }
    }
    builder.finish()
}
