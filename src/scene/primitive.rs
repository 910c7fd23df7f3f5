//! The drawing primitives, and the scene that lists them.

use std::sync::Arc;

use qrcode::{EcLevel, QrCode};

use super::geometry::{Point, Rect};
use super::palette::Color;
use crate::text::ShapedLine;

/// The width of the blank border of a QR code, in modules.
const QR_QUIET_ZONE: usize = 3;

/// Every stroke has square caps and mitered joins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrokeStyle {
    pub width: f32,
    pub color: Color,
    pub is_dashed: bool,
}

impl StrokeStyle {
    pub const fn new_solid(width: f32, color: Color) -> Self {
        Self { width, color, is_dashed: false }
    }

    /// The lengths of a dash and of a gap, excluding the caps. `None` for a solid stroke.
    pub fn get_dash_pattern(&self) -> Option<[f32; 2]> {
        self.is_dashed.then_some([3.0 * self.width, 3.5 * self.width])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Primitive {
    Fill(Rect, Color),
    /// A filled rectangle, with its corner radius.
    RoundedFill(Rect, f32, Color),
    /// A stroked rectangle, with its corner radius.
    Outline(Rect, f32, StrokeStyle),
    /// Separate line segments, each given by its endpoints.
    Strokes(Vec<[Point; 2]>, StrokeStyle),
    /// One line of text. `position` is the left end of its baseline.
    Text {
        position: Point,
        font_size: f32,
        color: Color,
        shaped_line: Arc<ShapedLine>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// In painting order.
    pub primitives: Vec<Primitive>,
}

impl Scene {
    /// Adds text whose baseline passes through `anchor`, and returns its width.
    pub fn add_text(
        &mut self,
        shaped_line: Arc<ShapedLine>,
        anchor: Point,
        align: Align,
        font_size: f32,
        color: Color,
    ) -> f32 {
        let width = shaped_line.width * font_size;
        let x = match align {
            Align::Left => anchor.x,
            Align::Center => anchor.x - width / 2.0,
            Align::Right => anchor.x - width,
        };
        self.primitives.push(Primitive::Text {
            position: Point { x, ..anchor },
            font_size,
            color,
            shaped_line,
        });
        width
    }

    pub fn add_segment(&mut self, start: Point, end: Point, style: StrokeStyle) {
        self.primitives.push(Primitive::Strokes(vec![[start, end]], style));
    }

    /// Adds a QR code that fills `area`, including its quiet zone. Adds nothing if `content` is
    /// too long to encode.
    pub fn add_qr_code(&mut self, content: &str, area: Rect) {
        let Ok(code) = QrCode::with_error_correction_level(content, EcLevel::L) else { return };
        let module_size = area.width / (code.width() + 2 * QR_QUIET_ZONE) as f32;
        self.primitives.push(Primitive::Fill(area, Color::White));
        for (row, modules) in code.to_colors().chunks(code.width()).enumerate() {
            let mut x = area.x + QR_QUIET_ZONE as f32 * module_size;
            for run in modules.chunk_by(|left, right| left == right) {
                let bar = Rect {
                    x,
                    y: area.y + (row + QR_QUIET_ZONE) as f32 * module_size,
                    width: run.len() as f32 * module_size,
                    height: module_size * 1.03,
                };
                if run[0] == qrcode::Color::Dark {
                    self.primitives.push(Primitive::Fill(bar, Color::Black));
                }
                x += bar.width;
            }
        }
    }

    /// Multiplies every coordinate and length by `scale`, then translates by `offset`.
    pub fn scale_and_translate(&mut self, scale: f32, offset: Point) {
        let transform_point =
            |point: Point| Point { x: point.x * scale + offset.x, y: point.y * scale + offset.y };
        let transform_rect = |rect: Rect| Rect {
            x: rect.x * scale + offset.x,
            y: rect.y * scale + offset.y,
            width: rect.width * scale,
            height: rect.height * scale,
        };
        for primitive in &mut self.primitives {
            match primitive {
                Primitive::Fill(rect, _) => *rect = transform_rect(*rect),
                Primitive::RoundedFill(rect, radius, _) => {
                    *rect = transform_rect(*rect);
                    *radius *= scale;
                }
                Primitive::Outline(rect, radius, style) => {
                    *rect = transform_rect(*rect);
                    *radius *= scale;
                    style.width *= scale;
                }
                Primitive::Strokes(segments, style) => {
                    style.width *= scale;
                    for segment in segments {
                        *segment = segment.map(transform_point);
                    }
                }
                Primitive::Text { position, font_size, .. } => {
                    *position = transform_point(*position);
                    *font_size *= scale;
                }
            }
        }
    }
}
