//! Page geometry and drawing. Layout is left to right, and is mirrored for a right-to-left locale
//! when drawn.

use std::sync::Arc;

use crate::locale::{Locale, PaperSize};
use crate::puzzle::Puzzle;
use crate::scene::palette::BLACK;
use crate::scene::{Align, BoardFrame, BoardRenderState, Color, Point, Rect, Scene, StrokeStyle};
use crate::text::{Fonts, LEADING, ShapedLine, Weight, prepare_paragraph};

/// 15 mm in points, which is inside the printable area of every printer.
const MARGIN: f32 = 42.5;
/// The height that is reserved for the page number.
const FOOTER_HEIGHT: f32 = 16.0;

/// Returns the width and height of `paper_size` in points.
pub fn get_paper_dimensions(paper_size: PaperSize) -> (f32, f32) {
    match paper_size {
        PaperSize::A4 => (595.276, 841.89),
        PaperSize::Letter => (612.0, 792.0),
    }
}

/// Returns the area inside the margins and above the footer.
pub fn compute_printable_area(paper_size: PaperSize) -> Rect {
    let (width, height) = get_paper_dimensions(paper_size);
    Rect { x: 0.0, y: 0.0, width, height: height - FOOTER_HEIGHT }.inset(MARGIN)
}

/// Text that is shaped and wrapped for one locale.
#[derive(Clone)]
pub struct Paragraph {
    lines: Vec<Arc<ShapedLine>>,
    font_size: f32,
    is_right_to_left: bool,
    pub color: Color,
}

impl Paragraph {
    pub fn new(
        text: &str,
        (font_size, weight): (f32, Weight),
        width: f32,
        locale: &Locale,
        fonts: &Fonts,
    ) -> Self {
        let (is_right_to_left, fonts) = (locale.is_right_to_left(), fonts.get_shaper(locale));
        let text = prepare_paragraph(text, is_right_to_left);
        Self {
            lines: fonts.shape_lines_cached(&text, weight, width / font_size),
            font_size,
            is_right_to_left,
            color: BLACK,
        }
    }

    pub fn compute_height(&self) -> f32 {
        self.lines.len() as f32 * self.font_size * LEADING
    }
}

pub struct PageBuilder<'a> {
    pub scene: Scene,
    /// The part of the page that has no content yet.
    pub available_area: Rect,
    page_width: f32,
    pub locale: &'a Locale,
    pub fonts: &'a Fonts,
}

impl<'a> PageBuilder<'a> {
    pub fn new(page_index: usize, locale: &'a Locale, fonts: &'a Fonts) -> Self {
        let paper = locale.conventions().paper_size;
        let mut page = Self {
            scene: Scene::default(),
            available_area: compute_printable_area(paper),
            page_width: get_paper_dimensions(paper).0,
            locale,
            fonts,
        };
        let footer_anchor = Point {
            y: page.available_area.y + page.available_area.height + FOOTER_HEIGHT,
            ..page.available_area.get_point(0.5, 1.0)
        };
        page.draw_label(
            &locale.format_number(page_index as i64 + 1),
            footer_anchor,
            Align::Center,
            (9.0, Weight::Regular),
            f32::MAX,
        );
        page
    }

    /// Mirrors the position of `area` in a right-to-left locale. Its content is not mirrored.
    pub fn mirror_area(&self, area: Rect) -> Rect {
        if self.locale.is_right_to_left() {
            Rect { x: self.page_width - area.x - area.width, ..area }
        } else {
            area
        }
    }

    /// Removes `height` from the top of `available_area`, and returns the removed rectangle.
    pub fn take_top_area(&mut self, height: f32) -> Rect {
        let top_area = Rect { height, ..self.available_area };
        self.available_area = Rect {
            y: self.available_area.y + height,
            height: self.available_area.height - height,
            ..self.available_area
        };
        top_area
    }

    /// Draws `text` on one line, scaled down if it would exceed `max_width`. Returns its width.
    pub fn draw_label(
        &mut self,
        text: &str,
        anchor: Point,
        align: Align,
        (font_size, weight): (f32, Weight),
        max_width: f32,
    ) -> f32 {
        let shaped_line = self.fonts.get_shaper(self.locale).shape_line(text, weight);
        let align = match (align, self.locale.is_right_to_left()) {
            (Align::Left, true) => Align::Right,
            (Align::Right, true) => Align::Left,
            _ => align,
        };
        let x = self.mirror_area(Rect { x: anchor.x, ..Rect::default() }).x;
        let font_size = font_size.min(max_width / shaped_line.width);
        self.scene.add_text(shaped_line, Point { x, ..anchor }, align, font_size, BLACK)
    }

    /// Draws `paragraph` at the top of `area`, and returns the remaining area.
    pub fn draw_paragraph(&mut self, paragraph: &Paragraph, area: Rect) -> Rect {
        let (x_fraction, align) =
            if paragraph.is_right_to_left { (1.0, Align::Right) } else { (0.0, Align::Left) };
        let start = self.mirror_area(area).get_point(x_fraction, 0.0);
        for (line_index, line) in paragraph.lines.iter().enumerate() {
            let y = start.y + paragraph.font_size * (1.0 + LEADING * line_index as f32);
            self.scene.add_text(
                line.clone(),
                Point { y, ..start },
                align,
                paragraph.font_size,
                paragraph.color,
            );
        }
        Rect {
            y: area.y + paragraph.compute_height(),
            height: area.height - paragraph.compute_height(),
            ..area
        }
    }

    /// Draws a line for handwriting along the bottom edge of `area`.
    pub fn draw_writing_line(&mut self, area: Rect) {
        let area = self.mirror_area(area);
        self.scene.add_segment(
            area.get_point(0.0, 1.0),
            area.get_point(1.0, 1.0),
            StrokeStyle::new_solid(0.5, BLACK),
        );
    }

    pub fn draw_board(
        &mut self,
        puzzle: &Puzzle,
        render_state: &BoardRenderState,
        grid_area: Rect,
        has_labels: bool,
    ) {
        let frame = BoardFrame::from_grid(self.mirror_area(grid_area), puzzle.size(), has_labels);
        render_state.draw(&mut self.scene, puzzle, frame, self.locale, self.fonts);
    }
}
