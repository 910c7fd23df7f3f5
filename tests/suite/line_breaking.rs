//! Wrapped text stays within its width, in either direction.

use cagewise::generate::GenerateRequest;
use cagewise::locale::Locale;
use cagewise::puzzle::Level;
use cagewise::scene::Primitive;
use cagewise::text::{FontData, Fonts, ShapedLine, Weight, prepare_paragraph};
use cagewise::worksheet::{AnswerMode, PackPipeline, PageOptions, PuzzleSource, WorksheetRequest};
use itertools::Itertools;

/// In points.
const PAGE_MARGIN: f32 = 42.5;
const ROUNDING_TOLERANCE: f32 = 0.01;

/// The characters of `line` from left to right.
fn format_visual_order(line: &ShapedLine) -> String {
    let glyphs = line.glyphs.iter().sorted_by(|left, right| left.x.total_cmp(&right.x));
    glyphs.map(|glyph| glyph.text.as_str()).collect()
}

#[test]
fn arabic_worked_solutions_stay_within_the_page_margins() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    for tag in ["ar", "ar-EG"] {
        let request = GenerateRequest { size: 6, level: Level::Hard, ..Default::default() };
        let worksheet_request = WorksheetRequest {
            source: PuzzleSource::Generated {
                request,
                count_per_student: 1,
                seed: 3,
                has_increasing_levels: false,
            },
            students: Vec::new(),
            options: PageOptions { answer_mode: AnswerMode::Worked, ..PageOptions::default() },
            locale: Locale::from_tag(tag).unwrap(),
            second_language_tag: None,
            base_url: String::new(),
        };
        let mut pipeline = PackPipeline::new(worksheet_request, fonts.faces).unwrap();
        let pack = std::iter::repeat_with(|| pipeline.advance_planning().unwrap())
            .flatten()
            .next()
            .unwrap();
        let mut line_count = 0;
        for page_index in 0..pack.page_count() {
            for primitive in pack.draw_page(page_index, &fonts).primitives {
                let Primitive::Text { position, font_size: size, shaped_line: shaped, .. } =
                    primitive
                else {
                    continue;
                };
                if !shaped.is_right_to_left {
                    continue;
                }
                line_count += 1;
                let margin =
                    position.x.min(pack.get_page_size().0 - position.x - shaped.width * size);
                assert!(
                    margin >= PAGE_MARGIN - ROUNDING_TOLERANCE,
                    "{tag}, page {page_index}: margin {margin} at {}",
                    format_visual_order(&shaped)
                );
            }
        }
        assert!(line_count > 50, "{tag}: {line_count} lines");
    }
}

#[test]
fn mixed_direction_text_fits_every_width_and_keeps_every_character() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    let shaper = fonts.get_shaper(&Locale::from_tag("ar").unwrap());
    let text = "إذن مجموع D3 وD4 وD5 وE5 هو 15 أو 20. ".repeat(12);
    let collect_characters =
        |text: &str| text.replace(' ', "").chars().sorted().collect::<String>();
    for max_width in (20..160).map(|quarters| quarters as f32 / 4.0) {
        let lines = shaper.shape_lines(&text, Weight::Regular, Some(max_width));
        for line in &lines {
            assert!(line.width <= max_width + ROUNDING_TOLERANCE, "{} > {max_width}", line.width);
        }
        let visible_text: String = lines.iter().map(|line| format_visual_order(line)).collect();
        assert_eq!(collect_characters(&visible_text), collect_characters(&text));
    }
}

#[test]
fn every_line_keeps_the_direction_of_its_paragraph_and_isolates() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    let shaper = fonts.get_shaper(&Locale::from_tag("ar").unwrap());
    let wrap = |text: &str, max_width| {
        let lines =
            shaper.shape_lines(&prepare_paragraph(text, true), Weight::Regular, Some(max_width));
        lines.iter().map(|line| format_visual_order(line).replace('\u{a0}', " ")).collect_vec()
    };
    assert_eq!(wrap("D3 هو D4 هو", 3.0), ["وه D3", "وه D4"]);
    assert_eq!(wrap("مجموع \u{2068}7 − 3 = 4\u{2069}", 5.0), ["عومجم", "7 − 3 = 4"]);
}
