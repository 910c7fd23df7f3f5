//! Converts a scene's primitives to iced's geometry.

use iced::Size;
use iced::widget::canvas::{Frame, LineCap, LineDash, Path, Stroke};

use crate::app::compat::glyph_cache::{GlyphCache, append_path};
use crate::app::theme;
use crate::scene::{Color, Point, Primitive, Rect, StrokeStyle, Theme};
use crate::text::FontData;

/// A primitive that no longer refers to a font.
pub enum CanvasShape {
    Rectangle(Rect, Color),
    Filled(Path, Color),
    Stroked(Path, StrokeStyle),
}

impl CanvasShape {
    pub fn draw(&self, frame: &mut Frame, theme: Theme) {
        match self {
            Self::Rectangle(rect, color) => frame.fill_rectangle(
                iced::Point::new(rect.x, rect.y),
                Size::new(rect.width, rect.height),
                theme::to_iced_color(theme, *color),
            ),
            Self::Filled(path, color) => frame.fill(path, theme::to_iced_color(theme, *color)),
            Self::Stroked(path, style) => stroke_path(frame, path, style, theme),
        }
    }
}

pub fn draw_primitives(
    primitives: &[Primitive],
    frame: &mut Frame,
    theme: Theme,
    glyph_cache: &GlyphCache,
    faces: &FontData,
) {
    for shape in convert_primitives(primitives, glyph_cache, faces) {
        shape.draw(frame, theme);
    }
}

pub fn convert_primitives(
    primitives: &[Primitive],
    glyph_cache: &GlyphCache,
    faces: &FontData,
) -> Vec<CanvasShape> {
    // Each `fill` call has a fixed overhead, so consecutive `Text` primitives with the same `color`
    // are batched into one path.
    let is_same_text_color = |primitive: &Primitive, next: &Primitive| match (primitive, next) {
        (Primitive::Text { color, .. }, Primitive::Text { color: next_color, .. }) => {
            color == next_color
        }
        _ => false,
    };
    let mut shapes = Vec::with_capacity(primitives.len());
    for run in primitives.chunk_by(is_same_text_color) {
        match &run[0] {
            Primitive::Outline(rect, radius, style) => shapes.extend(
                build_rect_path(*rect, *radius).map(|path| CanvasShape::Stroked(path, *style)),
            ),
            Primitive::RoundedFill(rect, radius, color) => shapes.extend(
                build_rect_path(*rect, *radius).map(|path| CanvasShape::Filled(path, *color)),
            ),
            Primitive::Strokes(segments, style) => {
                for &[start, end] in segments {
                    let path = Path::line(to_iced_point(start), to_iced_point(end));
                    shapes.push(CanvasShape::Stroked(path, *style));
                }
            }
            Primitive::Fill(rect, color) => shapes.push(CanvasShape::Rectangle(*rect, *color)),
            Primitive::Text { color, .. } => {
                let path = Path::new(|builder| {
                    for primitive in run {
                        if let Primitive::Text {
                            position,
                            font_size: size,
                            shaped_line: shaped,
                            ..
                        } = primitive
                        {
                            glyph_cache.append_text(builder, shaped, *position, *size, faces);
                        }
                    }
                });
                shapes.push(CanvasShape::Filled(path, *color));
            }
        }
    }
    shapes
}

fn build_rect_path(rect: Rect, corner_radius: f32) -> Option<Path> {
    let outline = rect.to_path(corner_radius)?;
    Some(Path::new(|builder| {
        append_path(builder, &outline, |point| iced::Point::new(point.x, point.y));
    }))
}

fn stroke_path(frame: &mut Frame, path: &Path, style: &StrokeStyle, theme: Theme) {
    let pattern = style.get_dash_pattern();
    let line_dash = LineDash { segments: pattern.as_slice().as_flattened(), offset: 0 };
    let solid_stroke = Stroke::default()
        .with_color(theme::to_iced_color(theme, style.color))
        .with_width(style.width)
        .with_line_cap(LineCap::Square);
    frame.stroke(path, Stroke { line_dash, ..solid_stroke });
}

fn to_iced_point(Point { x, y }: Point) -> iced::Point {
    iced::Point { x, y }
}
