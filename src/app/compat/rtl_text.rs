//! Wraps, aligns and highlights right-to-left text.
//!
//! iced misses a line break where the direction changes, as before a cell name in Arabic. That line
//! exceeds the bounds, and the start of every line is clipped. So these widgets insert newlines
//! where [`break_lines`] puts them.

use iced::advanced::graphics::text::Paragraph;
use iced::advanced::text::{Alignment, Paragraph as _, Shaping, Text};
use iced::widget::text::{LineHeight, Span, Wrapping};
use iced::widget::{container, responsive, text};
use iced::{Color, Element, Fill, Font, Shrink, Size, alignment};

use crate::text::{RIGHT_TO_LEFT_MARK, break_lines, find_direction_mark, prevent_equation_breaks};

/// The width at which text is measured. It must be finite, because right-to-left lines are laid
/// out from the right edge.
const MEASURING_WIDTH: f32 = 1e5;
/// A margin in pixels, which prevents rounding errors from causing a second wrap in iced.
const WIDTH_TOLERANCE: f32 = 1.0;

/// Wraps and right-aligns `spans`. `view_spans` must render them in `font` at `font_size`.
pub fn view_wrapped_spans<'a, M: 'a>(
    spans: Vec<Span<'a>>,
    font: Font,
    font_size: f32,
    view_spans: impl Fn(Vec<Span<'a>>) -> Element<'a, M> + 'a,
) -> Element<'a, M> {
    let wrapped = responsive(move |available_size| {
        let content = view_spans(insert_line_breaks(&spans, font, font_size, available_size.width));
        container(content).align_right(Fill).into()
    });
    wrapped.height(Shrink).into()
}

/// Renders `content` with correct wrapping in both text directions. Like `text`, the widget uses
/// `Length::Shrink`, and inherits its colour if `color` is `None`.
pub fn view_paragraph<'a, M: 'a>(
    content: String,
    font: Font,
    font_size: f32,
    color: Option<Color>,
    is_right_to_left: bool,
) -> Element<'a, M> {
    let view_text = move |content: String| -> Element<'a, M> {
        let widget = text(content).font(font).size(font_size).color_maybe(color);
        widget.wrapping(Wrapping::WordOrGlyph).into()
    };
    if !is_right_to_left {
        return view_text(content);
    }
    // The part of an equation after a line break would be displayed in reverse order.
    let spans = [Span::new(prevent_equation_breaks(&content))];
    let wrapped = responsive(move |available_size| {
        let spans = insert_line_breaks(&spans, font, font_size, available_size.width);
        view_text(spans.iter().map(|span| &*span.text).collect())
    });
    wrapped.width(Shrink).height(Shrink).into()
}

/// Centres the lines of `label` unless `is_right_to_left`, because iced draws a single line of
/// explicitly aligned right-to-left text outside its bounds. Centre the result with a `container`.
pub fn center_lines(label: text::Text<'_>, is_right_to_left: bool) -> text::Text<'_> {
    if is_right_to_left { label } else { label.center() }
}

/// Whether `Span::background` can be used. In right-to-left text, iced draws it beside the span.
pub fn supports_span_background(is_right_to_left: bool) -> bool {
    !is_right_to_left
}

fn build_text<Content>(
    content: Content,
    font: Font,
    font_size: f32,
    max_width: f32,
) -> Text<Content> {
    Text {
        content,
        bounds: Size::new(max_width, f32::INFINITY),
        size: font_size.into(),
        line_height: LineHeight::default(),
        font,
        align_x: Alignment::Default,
        align_y: alignment::Vertical::Top,
        shaping: Shaping::Advanced,
        wrapping: Wrapping::WordOrGlyph,
    }
}

/// Returns the glyph advance at each byte offset of the text of `spans`, for [`break_lines`].
fn measure_advances(spans: &[Span<'_>], font: Font, font_size: f32) -> Vec<f32> {
    let unwrapped =
        Text { wrapping: Wrapping::None, ..build_text(spans, font, font_size, MEASURING_WIDTH) };
    let mut advances = vec![0.0; spans.iter().map(|span| span.text.len()).sum()];
    let mut line_start = 0;
    for line in Paragraph::with_spans(unwrapped).buffer().layout_runs() {
        for glyph in line.glyphs {
            if let Some(advance) = advances.get_mut(line_start + glyph.start) {
                *advance += glyph.w;
            }
        }
        line_start += line.text.len() + 1;
    }
    advances
}

/// Returns `spans` with newlines inserted so that no line exceeds `max_width`.
fn insert_line_breaks<'a>(
    spans: &[Span<'a>],
    font: Font,
    font_size: f32,
    max_width: f32,
) -> Vec<Span<'a>> {
    let full_text: String = spans.iter().map(|span| &*span.text).collect();
    let advances = measure_advances(spans, font, font_size);
    let lines = break_lines(&full_text, &advances, max_width - WIDTH_TOLERANCE);
    let mut first_line_mark = find_direction_mark(&full_text[lines[0].clone()], true);
    let mut line_index = 0;
    let mut offset = 0;
    let wrap_span = |span: &Span<'a>| {
        let mut content = String::from_iter(first_line_mark.take());
        for character in span.text.chars() {
            if lines.get(line_index + 1).is_some_and(|line| line.start <= offset) {
                line_index += 1;
                // Each line becomes a bidi paragraph, which may start with a Latin cell name.
                content.extend(['\n', RIGHT_TO_LEFT_MARK]);
            }
            if lines[line_index].contains(&offset) {
                content.push(character);
            }
            offset += character.len_utf8();
        }
        Span { text: content.into(), ..span.clone() }
    };
    spans.iter().map(wrap_span).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::App;
    use crate::text::FontData;

    const FONT_SIZE: f32 = 20.0;
    const MIXED_DIRECTION_TEXT: &str = "إذن مجموع D3 وD4 وD5 وE5 هو 15 أو 20. ";

    fn load_font() -> Font {
        App::build_iced_settings(FontData::from_embedded_fonts()).default_font
    }

    fn lay_out_paragraph(spans: &[Span<'_>], max_width: f32) -> Paragraph {
        Paragraph::with_spans(build_text(spans, load_font(), FONT_SIZE, max_width))
    }

    fn iter_test_widths() -> impl Iterator<Item = f32> {
        (150..500).step_by(25).map(|width| width as f32)
    }

    #[test]
    fn inserted_breaks_keep_mixed_direction_text_within_every_width() {
        let spans = vec![Span::new(MIXED_DIRECTION_TEXT); 6];
        for width in iter_test_widths() {
            let wrapped = insert_line_breaks(&spans, load_font(), FONT_SIZE, width);
            assert!(lay_out_paragraph(&wrapped, width).min_width() <= width, "{width}");
            let content: String = wrapped.iter().map(|span| &*span.text).collect();
            assert_eq!(content.replace("\n\u{200f}", " ") + " ", MIXED_DIRECTION_TEXT.repeat(6));
        }
    }

    #[test]
    fn every_line_is_right_to_left_even_if_it_starts_with_a_cell_name() {
        let spans = [Span::new("D3 هو 4\n\nD4 هو 5")];
        let wrapped = insert_line_breaks(&spans, load_font(), FONT_SIZE, 500.0);
        assert_eq!(wrapped[0].text, "\u{200f}D3 هو 4\n\u{200f}\n\u{200f}D4 هو 5");
    }

    #[test]
    fn iced_misses_line_breaks_at_direction_changes() {
        let spans = [Span::new(MIXED_DIRECTION_TEXT.repeat(6))];
        assert!(
            iter_test_widths().any(|width| lay_out_paragraph(&spans, width).min_width() > width),
            "iced now wraps mixed-direction text: remove `insert_line_breaks`"
        );
    }

    #[test]
    fn iced_draws_aligned_right_to_left_line_outside_its_bounds() {
        let is_within_bounds = |align_x| {
            let label = build_text("لعبة جديدة", load_font(), FONT_SIZE, 400.0);
            let paragraph = Paragraph::with_text(Text { align_x, ..label });
            let mut glyphs = paragraph.buffer().layout_runs().flat_map(|run| run.glyphs);
            glyphs.all(|glyph| glyph.x < paragraph.min_width())
        };
        assert!(is_within_bounds(Alignment::Default));
        assert!(!is_within_bounds(Alignment::Center), "iced now aligns it: remove `center_lines`");
    }

    #[test]
    fn iced_misplaces_span_background_in_right_to_left_text() {
        let is_background_aligned = |first_word, second_word| {
            let paragraph =
                lay_out_paragraph(&[Span::new(first_word), Span::new(second_word)], 400.0);
            let glyphs = paragraph.buffer().layout_runs().flat_map(|run| run.glyphs);
            let span_glyphs = glyphs.filter(|glyph| glyph.metadata == 1);
            let left = span_glyphs.map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
            (paragraph.span_bounds(1)[0].x - left).abs() < 1.0
        };
        assert!(is_background_aligned("the ", "sum"));
        assert!(
            !is_background_aligned("إذن ", "مجموع"),
            "iced now positions it: remove `supports_span_background`"
        );
    }
}
