//! The layout of a slide.

use std::ops::Range;

use iced::widget::{container, mouse_area, responsive, scrollable, space};
use iced::{Element, Fill, Length, Size};

use super::state::{Message, ProjectorScreen};
use crate::app::compat::repaint::RepaintScope;
use crate::app::component::{ViewContext, step_view};
use crate::app::{canvas, theme};
use crate::explanation::AnnotatedText;
use crate::lesson::{Presentation, SlideKind};
use crate::locale::{Label, Localize};
use crate::puzzle::Number;
use crate::scene::Emphasis;
use crate::scene::palette::{BLUE, MUTED_FOREGROUND, PURPLE, RED, YELLOW};
use crate::text::{Weight, prevent_equation_breaks};
use crate::tr;

/// The widget ID of the slide's text. It scrolls only if the minimum font size does not fit.
pub const SLIDE_TEXT_ID: &str = "words";
/// The window size at which `scale` is 1.
const REFERENCE_SIZE: Size = Size::new(1024.0, 768.0);

impl ProjectorScreen {
    pub fn view<'a>(&'a self, ui: &ViewContext<'a>, is_full_screen: bool) -> Element<'a, Message> {
        if self.is_blank {
            let black = container(space())
                .center(Fill)
                .style(|_| container::background(iced::Color::BLACK));
            return mouse_area(black).on_press(Message::SetBlank(false)).into();
        }
        let presentation = match &self.presentation {
            Some(Ok(presentation)) => presentation,
            Some(Err(error)) => {
                return ui.page_layout([
                    ui.notice(RED, error.localize(ui.locale)),
                    ui.labeled_button(Label::LessonLeave, Message::Close).into(),
                ]);
            }
            None => {
                return ui.page_layout([ui.secondary_text(tr!(ui.locale, ExplainThinking)).into()]);
            }
        };
        // `view_slide_text` runs during layout, after the missing faces have been collected.
        ui.request_fonts(&presentation.slide().teacher_notes);
        let size = ui.window_size;
        let scale =
            (size.width / REFERENCE_SIZE.width).min(size.height / REFERENCE_SIZE.height).max(0.7);
        let ui = &ui.with_scale(scale.max(1.0));
        let locale = ui.locale;
        let build_render_state = move || {
            let mut build_render_state =
                presentation.slide().build_render_state(presentation.part(), locale);
            self.animation.apply(&mut build_render_state);
            if let Some(cell) = self.selected_cell {
                build_render_state.cells[cell].emphasis = Some(Emphasis::Frame(BLUE.foreground));
            }
            build_render_state
        };
        let board = container(
            canvas::view_board(ui, presentation.part().unique_puzzle.puzzle(), build_render_state)
                .map(Message::TapCell),
        );
        let text_ui = ui.clone();
        let paragraph = responsive(move |available_size| {
            view_slide_text(presentation, &text_ui, available_size, scale)
        })
        .into();
        let panel = ui.column(
            [self.view_heading(presentation, ui, scale), paragraph]
                .into_iter()
                .chain(self.view_input(presentation, ui, is_full_screen))
                .chain([view_buttons(presentation, ui)]),
        );
        let panel = container(
            ui.render_state
                .repaint_trigger
                .wrap_in_layer(RepaintScope::Body, panel.spacing(10.0 * scale)),
        )
        .height(Fill);
        if ui.is_portrait() {
            return iced::widget::column![
                board.height((size.height * 0.38).min(size.width)),
                panel
            ]
            .spacing(8)
            .padding(8)
            .into();
        }
        // A fractional size would blur the grid lines.
        let board_size = (size.height - 40.0 * scale).min(size.width * 0.53).round();
        let panes = [board.width(board_size), panel.width(Length::Fill)];
        ui.row(panes.map(|pane| pane.into()))
            .spacing(20.0 * scale)
            .padding((18.0 * scale).round())
            .into()
    }

    fn view_heading<'a>(
        &self,
        presentation: &'a Presentation,
        ui: &ViewContext<'a>,
        scale: f32,
    ) -> Element<'a, Message> {
        let (locale, slide) = (ui.locale, presentation.slide());

        let position_text = tr!(
            locale,
            LessonPlace,
            number = presentation.position().0 + 1,
            count = presentation.lesson().parts.len()
        );
        let subtitle = [
            (!matches!(
                slide.kind,
                SlideKind::Title | SlideKind::Instructions | SlideKind::LessonEnd
            ))
            .then(|| presentation.part().phase.format_name(locale)),
            (presentation.lesson().parts.len() > 1).then_some(position_text),
            presentation.get_step_position().map(|(number, count)| {
                let (number, count) =
                    (locale.format_number(number as Number), locale.format_number(count as Number));
                tr!(locale, ExplainStep, number = number, count = count)
            }),
        ];
        let subtitle = ui
            .secondary_text(locale.join_labels(subtitle.into_iter().flatten()))
            .size(19.0 * scale);
        let close_button = ui.button(tr!(locale, LessonLeave), Message::Close);
        let link = crate::worksheet::build_puzzle_link(
            &ui.settings.web_url,
            &crate::format::puzzle_code::encode_puzzle(presentation.part().unique_puzzle.puzzle()),
        );
        let has_qr_code = presentation.is_exercise()
            || presentation.lesson().custom_text.is_some() && slide.kind == SlideKind::Instructions;
        let qr_code = match link {
            Some(link) if has_qr_code => Some(canvas::view_qr_code(ui, link, 190.0 * scale)),
            _ => None,
        };
        let header = ui.row(
            [ui.column([subtitle.into()]).into()]
                .into_iter()
                .chain(qr_code)
                .chain([close_button.into()]),
        );
        ui.column([header.into(), ui.bold_text(&slide.heading).size(33.0 * scale).into()])
            .spacing(2)
            .into()
    }

    /// Renders the keypad for a guess or an answer. If `is_full_screen`, `answer_input` is hidden
    /// until it has feedback, because answers are then spoken.
    fn view_input<'a>(
        &self,
        presentation: &Presentation,
        ui: &ViewContext,
        is_full_screen: bool,
    ) -> Option<Element<'a, Message>> {
        if let Some(cell) = self.selected_cell {
            let digits = presentation.part().unique_puzzle.puzzle().digits();
            let keys = digits.all().iter().map(|digit| {
                let label = ui
                    .bold_text(ui.locale.format_bare_number(digits.value(digit)))
                    .size(24.0 * ui.scale);
                ui.content_button(label, theme::MIN_TOUCH_SIZE, Message::SubmitGuess(digit)).into()
            });
            return Some(
                ui.column([
                    ui.secondary_text(tr!(ui.locale, CallAsk, cell = cell.name())).into(),
                    ui.button_row(keys),
                ])
                .spacing(4)
                .into(),
            );
        }
        let answer_input = self
            .answer_input
            .as_ref()
            .filter(|answer_input| !is_full_screen || answer_input.feedback.is_some());
        let play = presentation
            .is_exercise()
            .then(|| ui.labeled_button(Label::LessonPlay, Message::StartGame).into());
        answer_input.map(|answer_input| answer_input.view(ui).map(Message::AnswerInput)).or(play)
    }
}

fn view_buttons<'a>(presentation: &Presentation, ui: &ViewContext) -> Element<'a, Message> {
    let next_label = if presentation.slide().kind == SlideKind::Question {
        Label::LessonReveal
    } else {
        Label::ExplainNext
    };
    let forward_button = if presentation.is_at_end() {
        ui.labeled_button(Label::LessonLeave, Message::Close)
    } else {
        ui.labeled_button(next_label, Message::MoveSlide(1))
    };
    let skip_button = presentation.has_routine_steps().then(|| {
        let label = if presentation.lesson().uses_key_steps() {
            Label::ExplainKeyOnly
        } else {
            Label::LessonSkip
        };
        ui.labeled_button(label, Message::ToggleSkipRoutineSteps)
            .into_selectable(presentation.skips_routine_steps)
    });
    let back_button = ui
        .labeled_button(
            Label::ExplainBack,
            (!presentation.is_at_start()).then_some(Message::MoveSlide(-1)),
        )
        .into();
    ui.button_row(
        [back_button].into_iter().chain(skip_button).chain([forward_button.into_primary()]),
    )
}

/// The slide's text at the largest font size at which it, its translation, note and diagram fit.
fn view_slide_text<'a>(
    presentation: &'a Presentation,
    ui: &ViewContext<'a>,
    available_size: Size,
    scale: f32,
) -> Element<'a, Message> {
    const SECONDARY_TEXT_SCALE: f32 = 0.72;
    let (slide, puzzle) = (presentation.slide(), presentation.part().unique_puzzle.puzzle());
    let diagram = slide.page.as_ref().and_then(|page| page.build_diagram(puzzle));
    let drawing = diagram.map(|diagram| diagram.draw(ui.locale, ui.fonts));
    let is_trial = slide.page.as_ref().is_some_and(|page| !page.assumed_cells.is_empty());
    let note_text =
        if is_trial { tr!(ui.locale, ExplainTrial) } else { slide.teacher_notes.clone() };
    let max_diagram_width = available_size.width - step_view::DIAGRAM_CARD_MARGIN;
    let max_diagram_height = available_size.height * 0.55;
    let compute_max_scale = |size: f32| size / 24.0;
    let measure_height = |size: f32| {
        let lines = |text: &str, locale, size: f32, margin: f32| {
            // Cell names are bold, so the bold width is an upper bound.
            let lines = ui.fonts.get_shaper(locale).shape_lines(
                &prevent_equation_breaks(text),
                Weight::Bold,
                Some((available_size.width - margin) / size),
            );
            lines.len() as f32 * size * step_view::LINE_HEIGHT + 12.0
        };
        let measure_segments = |text: &AnnotatedText, range: Range<usize>, locale, size: f32| {
            let heights = text.split_at_segment_ends(range).into_iter().map(|range| {
                lines(&text.text[range], locale, size, 0.0) - 12.0
                    + step_view::SEGMENT_SPACING * size
            });
            heights.sum::<f32>() + 12.0
        };
        let secondary_text_height = presentation.get_secondary_text().map_or(
            0.0,
            |(locale, annotated_text, visible_range)| {
                measure_segments(annotated_text, visible_range, locale, size * SECONDARY_TEXT_SCALE)
            },
        );
        let note_text = if note_text.is_empty() {
            0.0
        } else {
            lines(&note_text, ui.locale, size * SECONDARY_TEXT_SCALE, 20.0) + 20.0
        };
        let diagram = drawing.as_ref().map_or(0.0, |drawing| {
            let scale = drawing.compute_fit_scale(
                compute_max_scale(size),
                max_diagram_width,
                max_diagram_height,
            );
            drawing.height * scale + step_view::DIAGRAM_CARD_MARGIN + 12.0
        });
        let primary =
            measure_segments(&slide.annotated_text, slide.visible_range.clone(), ui.locale, size);
        primary + secondary_text_height + note_text + diagram
    };
    let sizes = [38.0, 34.0, 31.0, 28.0, 25.0, 22.0, 20.0, 18.0].map(|size| size * scale);
    let size = sizes
        .into_iter()
        .find(|&size| measure_height(size) <= available_size.height)
        .unwrap_or(16.0 * scale.max(1.0));
    let mut items = vec![step_view::view_annotated_text(
        ui,
        ui.locale,
        &slide.annotated_text,
        slide.visible_range.clone(),
        size,
    )];
    items.extend(presentation.get_secondary_text().map(
        |(locale, annotated_text, visible_range)| {
            let paragraph = step_view::view_annotated_text(
                ui,
                locale,
                annotated_text,
                visible_range,
                size * SECONDARY_TEXT_SCALE,
            );
            let color = ui.resolve_color(MUTED_FOREGROUND);
            container(paragraph).style(move |_| container::Style::default().color(color)).into()
        },
    ));
    // At the minimum font size, the diagram shrinks further rather than making the text scroll.
    let excess_height = (measure_height(size) - available_size.height).max(0.0);
    items.extend(drawing.map(|drawing| {
        let drawing =
            drawing.scale_to_fit(compute_max_scale(size), max_diagram_width, max_diagram_height);
        let scale = (1.0 - excess_height / drawing.height).max(0.6);
        step_view::view_diagram_card(ui, drawing.scale_to_fit(scale, f32::MAX, f32::MAX))
    }));
    if !note_text.is_empty() {
        let note = container(ui.text(note_text).size(size * SECONDARY_TEXT_SCALE)).padding(10);
        items.push(
            note.style(theme::style_colored_container(if is_trial { PURPLE } else { YELLOW }))
                .into(),
        );
    }
    scrollable(ui.column(items)).id(SLIDE_TEXT_ID).height(Fill).into()
}
