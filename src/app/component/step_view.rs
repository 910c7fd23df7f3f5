//! A step's text, highlighted in the board's colours, and its diagram.

use std::ops::Range;

use iced::widget::text::Span;
use iced::widget::{Column, container, rich_text, span};
use iced::{Element, Fill, border};

use super::ViewContext;
use crate::app::compat::rtl_text;
use crate::app::{canvas, theme};
use crate::explanation::{AnnotatedText, Diagram, Highlight, StepPage, get_highlight_colors};
use crate::locale::{Label, Locale};
use crate::puzzle::Puzzle;
use crate::scene::Drawing;
use crate::scene::palette::{MUTED_FOREGROUND, PURPLE};
use crate::text::{RIGHT_TO_LEFT_MARK, prevent_equation_breaks};

/// The widget ID of the card that contains a diagram.
pub const DIAGRAM_ID: &str = "diagram";
/// The width and the height that the card adds to its drawing, with the canvas's margin.
pub const DIAGRAM_CARD_MARGIN: f32 = 26.0;
/// The gap between segments, as a fraction of the font size.
pub const SEGMENT_SPACING: f32 = 0.2;
pub const LINE_HEIGHT: f32 = 1.42;

/// Selects the size from the full length of `annotated_text`, so that appending a visible segment
/// causes no reflow.
pub fn select_font_size(annotated_text: &AnnotatedText) -> f32 {
    match annotated_text.text.chars().count() {
        ..160 => 24.0,
        160..280 => 21.0,
        _ => 18.5,
    }
}

/// The byte range `visible_range` of `annotated_text`, with each segment on its own line. All
/// segments but the last are muted.
pub fn view_annotated_text<'a, M: 'a>(
    ui: &ViewContext,
    locale: &Locale,
    annotated_text: &'a AnnotatedText,
    visible_range: Range<usize>,
    font_size: f32,
) -> Element<'a, M> {
    let ranges = annotated_text.split_at_segment_ends(visible_range);
    let muted_color = ui.resolve_color(MUTED_FOREGROUND);
    let segments = ranges.iter().enumerate().map(|(index, range)| {
        let text_color = (index + 1 < ranges.len()).then_some(muted_color);
        container(view_segment(ui, locale, annotated_text, range.clone(), font_size))
            .style(move |_| container::Style { text_color, ..container::Style::default() })
            .into()
    });
    Column::with_children(segments).spacing(SEGMENT_SPACING * font_size).width(Fill).into()
}

fn view_segment<'a, M: 'a>(
    ui: &ViewContext,
    locale: &Locale,
    annotated_text: &'a AnnotatedText,
    visible_range: Range<usize>,
    size: f32,
) -> Element<'a, M> {
    let (font, bold) =
        (ViewContext::get_locale_font(locale, false), ViewContext::get_locale_font(locale, true));
    let text = &annotated_text.text[..visible_range.end];
    let mut spans: Vec<Span<'a>> = Vec::new();
    if locale.is_right_to_left() {
        spans.push(span(RIGHT_TO_LEFT_MARK));
    }
    let mut offset = visible_range.start;
    let is_visible = |range: &Range<usize>| {
        !range.is_empty() && visible_range.start <= range.start && range.end <= visible_range.end
    };
    for (range, highlight) in
        annotated_text.highlights.iter().filter(|(range, _)| is_visible(range))
    {
        let colors = get_highlight_colors(*highlight);
        let name = span(&text[range.clone()]).font(bold).color(ui.resolve_color(colors.foreground));
        let has_background = !matches!(highlight, Highlight::Lines(_))
            && rtl_text::supports_span_background(locale.is_right_to_left());
        spans.push(span(prevent_equation_breaks(&text[offset..range.start])));
        spans.push(if has_background {
            name.background(ui.resolve_color(colors.background))
                .border(border::rounded(5))
                .padding([0, 2])
        } else {
            name
        });
        offset = range.end;
    }
    spans.push(span(prevent_equation_breaks(&text[offset..])));
    let paragraph = move |spans: Vec<Span<'a>>| {
        rich_text(spans)
            .font(font)
            .size(size)
            .line_height(LINE_HEIGHT)
            .wrapping(iced::widget::text::Wrapping::WordOrGlyph)
    };
    if locale.is_right_to_left() {
        rtl_text::view_wrapped_spans(spans, font, size, move |spans| paragraph(spans).into())
    } else {
        container(paragraph(spans)).align_left(Fill).into()
    }
}

/// The text and diagram of `page`.
pub fn view_page<'a, M: 'a>(
    ui: &ViewContext,
    puzzle: &Puzzle,
    page: &'a StepPage,
    scale: f32,
) -> Element<'a, M> {
    let annotated_text = &page.formatted_step.annotated_text;
    let trial_notice = (!page.assumed_cells.is_empty())
        .then(|| ui.notice(PURPLE, ui.locale.format_label(Label::ExplainTrial)));
    let paragraph = view_annotated_text(
        ui,
        ui.locale,
        annotated_text,
        0..page.visible_len,
        select_font_size(annotated_text) * scale,
    );
    let diagram = page.build_diagram(puzzle).map(|diagram| view_diagram(ui, &diagram, scale));
    ui.column(trial_notice.into_iter().chain([paragraph]).chain(diagram)).into()
}

/// A card with `diagram`, enlarged by at most `scale`, that fits the width of the panel.
pub fn view_diagram<'a, M: 'a>(ui: &ViewContext, diagram: &Diagram, scale: f32) -> Element<'a, M> {
    // The panel's own padding and its scrollbar.
    const PANEL_MARGIN: f32 = 44.0;
    let max_width = ui.compute_panel_width() - PANEL_MARGIN - DIAGRAM_CARD_MARGIN;
    let max_height = ui.window_size.height * if ui.is_portrait() { 0.25 } else { 0.4 };
    let drawing = diagram.draw(ui.locale, ui.fonts);
    view_diagram_card(ui, drawing.scale_to_fit(1.1 * scale, max_width, max_height))
}

/// A card with `drawing`, which the caller has scaled.
pub fn view_diagram_card<'a, M: 'a>(ui: &ViewContext, drawing: Drawing) -> Element<'a, M> {
    let card = container(canvas::view_drawing(ui, drawing)).id(DIAGRAM_ID);
    card.padding(8).center_x(Fill).style(theme::style_card).into()
}
