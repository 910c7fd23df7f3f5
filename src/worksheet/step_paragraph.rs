//! Lays out one step on paper: a line for each segment, with the diagram beside them.

use super::page_layout::{PageBuilder, Paragraph};
use crate::explanation::Diagram;
use crate::scene::Rect;
use crate::scene::palette::MUTED_FOREGROUND;
use crate::text::Weight;

/// The width and the maximum height of a diagram, in points.
const DIAGRAM_SIZE: (f32, f32) = (160.0, 120.0);
const DIAGRAM_SCALE: f32 = 0.42;
const COLUMN_GAP: f32 = 8.0;

pub struct StepParagraph {
    pub segments: Vec<String>,
    pub diagram: Option<Diagram>,
    /// Whether the diagram keeps its colours, which is useful only beside a board that has them.
    pub is_colored: bool,
}

impl StepParagraph {
    /// Draws at the top of `area`, and returns the height used.
    pub fn draw(&self, page: &mut PageBuilder, area: Rect, style: (f32, Weight)) -> f32 {
        let (max_width, max_height) = DIAGRAM_SIZE;
        let mut text_area = area;
        let mut diagram_height = 0.0;
        if let Some(diagram) = &self.diagram {
            text_area.width -= max_width + COLUMN_GAP;
            let drawing = diagram.draw(page.locale, page.fonts);
            let mut drawing = drawing.scale_to_fit(DIAGRAM_SCALE, max_width, max_height);
            if !self.is_colored {
                drawing.convert_to_greyscale();
            }
            let x = area.x + area.width - (max_width + drawing.width) / 2.0;
            let bounds = page.mirror_area(Rect { x, y: area.y + 2.0, ..drawing.bounds() });
            diagram_height = drawing.height + 2.0;
            drawing.append_to(&mut page.scene, bounds.get_point(0.0, 0.0));
        }
        for (index, segment) in self.segments.iter().enumerate() {
            let mut paragraph =
                Paragraph::new(segment, style, text_area.width, page.locale, page.fonts);
            if index + 1 < self.segments.len() {
                paragraph.color = MUTED_FOREGROUND;
            }
            text_area = page.draw_paragraph(&paragraph, text_area);
        }
        (text_area.y - area.y).max(diagram_height)
    }
}
