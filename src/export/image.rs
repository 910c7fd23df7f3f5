//! Lays out a board, its caption and its diagram as an image for slides. Text becomes paths, so a
//! viewer needs no fonts.

use super::font_check::{FontError, check_scene};
use super::png::encode_png;
use super::shape::Shape;
use super::svg::encode_svg;
use crate::explanation::{Diagram, StepPage};
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use crate::scene::palette::{FOREGROUND, MUTED_FOREGROUND};
use crate::scene::{Align, BoardFrame, BoardRenderState, Color, Point, Primitive, Rect, Scene};
use crate::text::{Fonts, LEADING, Weight, prepare_paragraph};

/// The image width in pixels, which is also the side length of the board's square area.
const IMAGE_WIDTH: f32 = 1200.0;
const CAPTION_FONT_SIZE: f32 = 40.0;
const DIAGRAM_SCALE: f32 = 2.4;

/// Parses from, and converts to, its file extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ImageFormat {
    Png,
    Svg,
}

pub struct BoardImage {
    shapes: Vec<Shape>,
    height_pixels: u32,
}

impl BoardImage {
    /// The image of `page`, or of the empty board for `None`.
    pub fn from_selection(
        puzzle: &Puzzle,
        page: Option<&StepPage>,
        locale: &Locale,
        fonts: &Fonts,
    ) -> Result<Self, FontError> {
        match page {
            Some(page) => Self::from_page(puzzle, page, locale, fonts),
            None => Self::new(puzzle, &BoardRenderState::default(), "", locale, fonts),
        }
    }

    /// A self-contained image of `page`: assumed digits have a question mark, and the caption of a
    /// what-if step starts with its assumption.
    pub fn from_page(
        puzzle: &Puzzle,
        page: &StepPage,
        locale: &Locale,
        fonts: &Fonts,
    ) -> Result<Self, FontError> {
        let render_state = BoardRenderState::from_page(puzzle, page, locale);
        let segments = page.format_standalone_lines(0, puzzle, locale);
        let diagram = page.build_diagram(puzzle);
        Self::from_segments(puzzle, &render_state, &segments, diagram.as_ref(), locale, fonts)
    }

    /// A board with `caption` below it. Fails if `fonts` lacks a required face or glyph.
    pub fn new(
        puzzle: &Puzzle,
        render_state: &BoardRenderState,
        caption: &str,
        locale: &Locale,
        fonts: &Fonts,
    ) -> Result<Self, FontError> {
        let segments = Vec::from_iter((!caption.is_empty()).then(|| caption.to_owned()));
        Self::from_segments(puzzle, render_state, &segments, None, locale, fonts)
    }

    /// A board, then each of `segments` on its own line, then `diagram`. All segments but the last
    /// are muted.
    pub fn from_segments(
        puzzle: &Puzzle,
        render_state: &BoardRenderState,
        segments: &[String],
        diagram: Option<&Diagram>,
        locale: &Locale,
        fonts: &Fonts,
    ) -> Result<Self, FontError> {
        let board_area = Rect { x: 0.0, y: 0.0, width: IMAGE_WIDTH, height: IMAGE_WIDTH };
        let mut scene = Scene::default();
        let frame = BoardFrame::from_available_area(board_area, puzzle.size());
        render_state.draw(&mut scene, puzzle, frame, locale, fonts);
        let (x, align) = if locale.is_right_to_left() {
            (IMAGE_WIDTH - CAPTION_FONT_SIZE, Align::Right)
        } else {
            (2.0 * CAPTION_FONT_SIZE, Align::Left)
        };
        let text_width = IMAGE_WIDTH - 3.0 * CAPTION_FONT_SIZE;
        let line_height = LEADING * CAPTION_FONT_SIZE;
        let mut height = IMAGE_WIDTH;
        for (index, segment) in segments.iter().enumerate() {
            let is_last = index + 1 == segments.len();
            let color = if is_last { FOREGROUND } else { MUTED_FOREGROUND };
            let paragraph = prepare_paragraph(segment, locale.is_right_to_left());
            let max_width = Some(text_width / CAPTION_FONT_SIZE);
            for line in fonts.get_shaper(locale).shape_lines(&paragraph, Weight::Regular, max_width)
            {
                height += line_height;
                scene.add_text(line, Point { x, y: height }, align, CAPTION_FONT_SIZE, color);
            }
            height += line_height * if is_last { 0.8 } else { 0.2 };
        }
        if let Some(diagram) = diagram {
            let drawing =
                diagram.draw(locale, fonts).scale_to_fit(DIAGRAM_SCALE, text_width, f32::MAX);
            let x = frame.grid_area.get_point(0.5, 0.0).x - drawing.width / 2.0;
            let top_left = Point { x, y: height };
            height += drawing.height + 0.8 * line_height;
            drawing.append_to(&mut scene, top_left);
        }
        let height = height.ceil();
        scene.primitives.insert(0, Primitive::Fill(Rect { height, ..board_area }, Color::White));
        check_scene(&scene)?;
        let shapes = scene
            .primitives
            .iter()
            .filter_map(|primitive| Shape::from_primitive(primitive, &fonts.faces));
        Ok(Self { shapes: shapes.collect(), height_pixels: height as u32 })
    }

    pub fn encode(&self, format: ImageFormat) -> Vec<u8> {
        let width = IMAGE_WIDTH as u32;
        match format {
            ImageFormat::Png => encode_png(&self.shapes, width, self.height_pixels)
                .expect("IMAGE_WIDTH and height must be a valid pixmap size"),
            ImageFormat::Svg => encode_svg(&self.shapes, width, self.height_pixels).into(),
        }
    }
}
