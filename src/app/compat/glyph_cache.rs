//! Draws canvas text as paths. Filling cached glyph outlines is hundreds of times faster than
//! iced's `Frame::fill_text`.

use std::cell::RefCell;

use iced::widget::canvas::path::Builder;
use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathSegment};

use crate::scene::Point;
use crate::text::{FontData, ShapedLine};

/// The outline of each glyph in ems, keyed by face index and glyph ID.
#[derive(Default)]
pub struct GlyphCache(RefCell<FxHashMap<(usize, u16), Option<Path>>>);

impl GlyphCache {
    /// Appends the glyph outlines of `shaped_line` to `builder`. `origin` is the left end of the
    /// baseline.
    pub fn append_text(
        &self,
        builder: &mut Builder,
        shaped_line: &ShapedLine,
        origin: Point,
        font_size: f32,
        faces: &FontData,
    ) {
        let mut paths = self.0.borrow_mut();
        for glyph in &shaped_line.glyphs {
            let entry = paths.entry((glyph.face_index, glyph.id));
            let Some(path) = entry.or_insert_with(|| faces.build_outline(glyph)) else { continue };
            append_path(builder, path, |point| {
                iced::Point::new(
                    origin.x + (glyph.x + point.x) * font_size,
                    origin.y + (glyph.y + point.y) * font_size,
                )
            });
        }
    }
}

/// Appends `path` to `builder`, with `transform` applied to each point.
pub fn append_path(
    builder: &mut Builder,
    path: &Path,
    transform: impl Fn(tiny_skia::Point) -> iced::Point,
) {
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(end) => builder.move_to(transform(end)),
            PathSegment::LineTo(end) => builder.line_to(transform(end)),
            PathSegment::QuadTo(control, end) => {
                builder.quadratic_curve_to(transform(control), transform(end));
            }
            PathSegment::CubicTo(control1, control2, end) => {
                builder.bezier_curve_to(transform(control1), transform(control2), transform(end));
            }
            PathSegment::Close => builder.close(),
        }
    }
}
