//! Rasterizes shapes as a PNG file.

use tiny_skia::{FillRule, LineCap, Paint, Pixmap, Stroke, StrokeDash, Transform};

use super::shape::Shape;
use crate::scene::{Color, Theme};

/// `shapes` must cover every pixel. Returns `None` if `width` or `height` is 0 or too large.
pub(super) fn encode_png(shapes: &[Shape], width: u32, height: u32) -> Option<Vec<u8>> {
    let mut pixmap = Pixmap::new(width, height)?;
    let transform = Transform::identity();
    for shape in shapes {
        match shape {
            Shape::Filled(path, color) => {
                pixmap.fill_path(path, &create_paint(*color), FillRule::Winding, transform, None);
            }
            Shape::Stroked(path, style) => {
                let pattern = style.get_dash_pattern();
                let stroke = Stroke {
                    width: style.width,
                    line_cap: LineCap::Square,
                    dash: pattern.and_then(|pattern| StrokeDash::new(pattern.into(), 0.0)),
                    ..Stroke::default()
                };
                pixmap.stroke_path(path, &create_paint(style.color), &stroke, transform, None);
            }
        }
    }
    // `Pixmap::encode_png` copies the pixels to demultiply their alpha, which opaque ones don't need.
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().ok()?.write_image_data(pixmap.data()).ok()?;
    Some(bytes)
}

fn create_paint(color: Color) -> Paint<'static> {
    let [red, green, blue] = Theme::Light.get_rgb(color);
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}
