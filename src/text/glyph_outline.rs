//! The outlines of glyphs, for back ends that draw text as shapes.

use tiny_skia::{Path, PathBuilder, Transform};

use super::font_manifest::FontData;
use super::shaping::Glyph;

impl FontData {
    /// The path of `glyph` in ems from its origin, with y pointing down. `None` for a space.
    pub fn build_outline(&self, glyph: &Glyph) -> Option<Path> {
        let face_index = self.parse_face(glyph.face_index)?;
        let mut builder = GlyphPathBuilder(PathBuilder::new());
        face_index.outline_glyph(ttf_parser::GlyphId(glyph.id), &mut builder)?;
        let scale = 1.0 / f32::from(face_index.units_per_em());
        builder.0.finish()?.transform(Transform::from_scale(scale, -scale))
    }
}

struct GlyphPathBuilder(PathBuilder);

impl ttf_parser::OutlineBuilder for GlyphPathBuilder {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
