//! A scene with a size, which can be composed in rows and columns.

use std::sync::Arc;

use super::geometry::{Point, Rect};
use super::palette::{BLACK, Color, GREY};
use super::primitive::{Align, Primitive, Scene, StrokeStyle};
use crate::text::ShapedLine;

/// `scene` lies between the origin and (`width`, `height`), apart from half a stroke's width.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub scene: Scene,
    pub width: f32,
    pub height: f32,
}

impl Drawing {
    pub fn new(width: f32, height: f32) -> Self {
        Self { scene: Scene::default(), width, height }
    }

    /// One line of text, with its digits centred vertically.
    pub fn from_text(shaped: Arc<ShapedLine>, size: f32, color: Color) -> Self {
        let mut drawing = Self::new(shaped.width * size, 1.25 * size);
        drawing.scene.add_text(shaped, Point { x: 0.0, y: 0.985 * size }, Align::Left, size, color);
        drawing
    }

    /// Lays out `items` from left to right, centred vertically.
    pub fn from_row(items: impl IntoIterator<Item = Self>, gap: f32) -> Self {
        let items = Vec::from_iter(items);
        let mut row = Self::new(0.0, items.iter().map(|item| item.height).fold(0.0, f32::max));
        for (index, item) in items.into_iter().enumerate() {
            let x = if index == 0 { 0.0 } else { row.width + gap };
            let y = (row.height - item.height) / 2.0;
            row.width = x + item.width;
            row.add_drawing(item, Point { x, y });
        }
        row
    }

    /// Lays out `items` from top to bottom.
    pub fn from_column(items: impl IntoIterator<Item = Self>, gap: f32, align: Align) -> Self {
        let items = Vec::from_iter(items);
        let mut column = Self::new(items.iter().map(|item| item.width).fold(0.0, f32::max), 0.0);
        for (index, item) in items.into_iter().enumerate() {
            let y = if index == 0 { 0.0 } else { column.height + gap };
            let x = match align {
                Align::Left => 0.0,
                Align::Center => (column.width - item.width) / 2.0,
                Align::Right => column.width - item.width,
            };
            column.height = y + item.height;
            column.add_drawing(item, Point { x, y });
        }
        column
    }

    /// Lays out `items` in the fewest centred rows of equal length that fit in `max_width`.
    pub fn from_wrapped_rows(items: Vec<Self>, gap: f32, max_width: f32) -> Self {
        let is_within_width =
            |row: &[Self]| row.iter().map(|item| item.width + gap).sum::<f32>() - gap <= max_width;
        let row_length = (1..=items.len())
            .map(|row_count| items.len().div_ceil(row_count))
            .find(|&length| items.chunks(length).all(is_within_width))
            .unwrap_or(1);
        let rows = items.chunks(row_length).map(|row| Self::from_row(row.to_vec(), gap));
        Self::from_column(rows, gap / 3.0, Align::Center)
    }

    pub fn bounds(&self) -> Rect {
        Rect { x: 0.0, y: 0.0, width: self.width, height: self.height }
    }

    pub fn add_drawing(&mut self, other: Self, top_left: Point) {
        other.append_to(&mut self.scene, top_left);
    }

    pub fn add_centered(&mut self, other: Self, center: Point) {
        let top_left = Point { x: center.x - other.width / 2.0, y: center.y - other.height / 2.0 };
        self.add_drawing(other, top_left);
    }

    pub fn append_to(mut self, scene: &mut Scene, top_left: Point) {
        self.scene.scale_and_translate(1.0, top_left);
        scene.primitives.append(&mut self.scene.primitives);
    }

    /// Adds a filled and outlined rectangle.
    pub fn add_box(&mut self, rect: Rect, corner_radius: f32, fill: Color, style: StrokeStyle) {
        self.scene.primitives.push(Primitive::RoundedFill(rect, corner_radius, fill));
        self.scene.primitives.push(Primitive::Outline(rect, corner_radius, style));
    }

    pub fn add_circle(&mut self, center: Point, radius: f32, fill: Color, style: StrokeStyle) {
        self.add_box(Rect::from_center(center, radius), radius, fill, style);
    }

    /// Adds a parabola that rises by `height` between `start` and `end`.
    pub fn add_arc(&mut self, start: Point, end: Point, height: f32, style: StrokeStyle) {
        const SEGMENT_COUNT: usize = 25;
        let interpolate = |index: usize| {
            let fraction = index as f32 / SEGMENT_COUNT as f32;
            let rise = 4.0 * height * fraction * (1.0 - fraction);
            Point {
                x: start.x + (end.x - start.x) * fraction,
                y: start.y + (end.y - start.y) * fraction - rise,
            }
        };
        // A dash pattern would restart at each segment, so segments are omitted instead.
        let segments = (0..SEGMENT_COUNT)
            .step_by(if style.is_dashed { 3 } else { 1 })
            .map(|index| [interpolate(index), interpolate(index + 1)]);
        let style = StrokeStyle { is_dashed: false, ..style };
        self.scene.primitives.push(Primitive::Strokes(segments.collect(), style));
    }

    /// The largest scale, up to `max_scale`, at which the drawing fits `width` by `height`.
    pub fn compute_fit_scale(&self, max_scale: f32, width: f32, height: f32) -> f32 {
        max_scale.min(width / self.width).min(height / self.height).max(0.0)
    }

    /// Scales the drawing by [`Self::compute_fit_scale`].
    pub fn scale_to_fit(mut self, max_scale: f32, width: f32, height: f32) -> Self {
        let scale = self.compute_fit_scale(max_scale, width, height);
        self.scene.scale_and_translate(scale, Point::default());
        Self { scene: self.scene, width: self.width * scale, height: self.height * scale }
    }

    /// Replaces each accent colour with black, and each tint with grey.
    pub fn convert_to_greyscale(&mut self) {
        for primitive in &mut self.scene.primitives {
            let (Primitive::Fill(_, color)
            | Primitive::RoundedFill(_, _, color)
            | Primitive::Outline(_, _, StrokeStyle { color, .. })
            | Primitive::Strokes(_, StrokeStyle { color, .. })
            | Primitive::Text { color, .. }) = primitive;
            match color {
                Color::Accent(_) | Color::Foreground => *color = BLACK,
                Color::Tint(_) => *color = GREY.background,
                _ => {}
            }
        }
    }
}
