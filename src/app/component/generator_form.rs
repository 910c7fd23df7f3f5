//! The form that edits a `GenerateRequest`, and the view of a `GenerateError`. The generate and
//! worksheet screens share both.

use iced::Element;

use super::ViewContext;
use crate::app::theme;
use crate::format::text;
use crate::generate::{
    DigitKind, DigitSelection, GenerateError, GenerateRequest, MAX_CAGE_SIZE, MAX_TIMES_TABLE,
    Preset, RequestBuilder,
};
use crate::locale::{Label, Labeled, Localize, format_level_name, format_technique_name};
use crate::puzzle::{Level, MAX_SIZE, MIN_SIZE, Number, Op};
use crate::scene::palette::RED;
use crate::tr;

#[derive(Default)]
pub struct GeneratorForm {
    request: GenerateRequest,
    digits_input: String,
    is_expanded: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    SetRequest(Box<GenerateRequest>),
    SetSize(usize),
    SetDigitKind(Option<DigitKind>),
    SetDigitsInput(String),
    ToggleExpanded,
}

impl GeneratorForm {
    pub fn new(request: GenerateRequest) -> Self {
        Self { request, ..Self::default() }
    }

    pub fn request(&self) -> &GenerateRequest {
        &self.request
    }

    /// Returns whether `request` changed.
    pub fn update(&mut self, message: Message) -> bool {
        let previous_request = self.request.clone();
        match message {
            Message::SetRequest(request) => {
                if request.digits != previous_request.digits {
                    self.digits_input.clear();
                }
                self.request = *request;
            }
            Message::SetSize(size) => {
                // A custom digit list is valid for only one `size`, so it resets to the standard
                // digits.
                let digits = Some(self.request.find_digit_kind().into());
                self.request =
                    RequestBuilder { size: Some(size), digits, ..self.to_builder() }.build();
                self.digits_input.clear();
            }
            Message::SetDigitKind(kind) => {
                self.request =
                    RequestBuilder { digits: Some(kind.into()), ..self.to_builder() }.build();
                self.digits_input.clear();
            }
            Message::SetDigitsInput(digits_input) => {
                // `request` is unchanged while `digits_input` is invalid or has too few values.
                if let Some(digits) = parse_digit_selection(&digits_input) {
                    // This runs on each keystroke, so a partial list must not remove `Op::Divide`
                    // from `ops`.
                    let ops = Some(self.request.ops);
                    self.request =
                        RequestBuilder { digits: Some(digits), ops, ..self.to_builder() }.build();
                }
                self.digits_input = digits_input;
            }
            Message::ToggleExpanded => self.is_expanded = !self.is_expanded,
        }
        self.request != previous_request
    }

    fn to_builder(&self) -> RequestBuilder {
        RequestBuilder::new(self.request.clone())
    }

    /// Returns the message that replaces `request` with the result of `configure`.
    fn build_message(&self, configure: impl FnOnce(&mut RequestBuilder)) -> Message {
        let mut builder = self.to_builder();
        configure(&mut builder);
        Message::SetRequest(Box::new(builder.build()))
    }

    pub fn view<'a>(&'a self, ui: &ViewContext) -> Element<'a, Message> {
        let (locale, request) = (&ui.locale, &self.request);
        let presets = Preset::ALL.iter().map(|&preset| {
            let message = self.build_message(|builder| builder.preset = Some(preset));
            (locale.format_label(preset.label()), preset.matches(request), message)
        });
        let sizes = (MIN_SIZE..=MAX_SIZE).map(|size| {
            ui.toggle_button(
                locale.format_number(size as Number),
                size == request.size,
                Message::SetSize(size),
            )
        });
        let levels = Level::ALL.iter().map(|&level| {
            let message = self.build_message(|builder| builder.level = Some(level));
            ui.toggle_button(format_level_name(locale, level), level == request.level, message)
        });
        let ops = Op::ARITHMETIC.map(|op| {
            let is_selected = request.ops.contains(op);
            let toggled_ops =
                if is_selected { request.ops.without(op) } else { request.ops.with(op) };
            let message = self.build_message(|builder| builder.ops = Some(toggled_ops));
            let label = ui.bold_text(String::from_iter(locale.get_op_symbol(op))).size(26);
            ui.content_button(label, theme::MIN_TOUCH_SIZE, message).into_selectable(is_selected)
        });
        let level_column_count =
            if ui.compute_panel_width() < 415.0 { 3 } else { Level::ALL.len() };
        let toggle_label = if self.is_expanded { Label::OptionsFewer } else { Label::OptionsMore };
        let mut rows = vec![
            ui.labeled_control(
                Label::OptionsPreset,
                ui.pick_list(tr!(locale, OptionsOwn), iced::Fill, presets),
            ),
            ui.labeled_control(Label::OptionsSize, ui.grid(MAX_SIZE - MIN_SIZE + 1, sizes)),
            ui.labeled_control(Label::OptionsLevel, ui.grid(level_column_count, levels)),
            ui.labeled_control(Label::OptionsOps, ui.grid(ops.len(), ops)),
            ui.wide_button(locale.format_label(toggle_label), Message::ToggleExpanded).into(),
        ];
        if self.is_expanded {
            rows.push(self.view_advanced_options(ui));
        }
        ui.column(rows).into()
    }

    fn view_advanced_options<'a>(&'a self, ui: &ViewContext) -> Element<'a, Message> {
        let (locale, request) = (&ui.locale, &self.request);
        let focus_entries =
            [None].into_iter().chain(Level::Expert.techniques().iter().map(Some)).map(|focus| {
                let label = match focus {
                    Some(focus) => locale.join_labels([
                        format_level_name(locale, focus.level()),
                        format_technique_name(locale, focus),
                    ]),
                    None => tr!(locale, OptionsNoFocus),
                };
                let message = self.build_message(|builder| builder.focus = Some(focus));
                (label, focus == request.focus, message)
            });
        let cage_sizes = (2..=MAX_CAGE_SIZE).map(|max_cage_size| {
            let message = self.build_message(|builder| builder.max_cage_size = Some(max_cage_size));
            ui.toggle_button(
                locale.format_number(max_cage_size as Number),
                max_cage_size == request.max_cage_size,
                message,
            )
        });
        let multiplication_table_buttons = (2..=MAX_TIMES_TABLE).map(|table| {
            let is_selected = request.multiplication_tables.contains(&table);
            let mut toggled_tables = request.multiplication_tables.clone();
            if is_selected {
                toggled_tables.retain(|&other_table| other_table != table);
            } else {
                toggled_tables.push(table);
            }
            let message =
                self.build_message(|builder| builder.multiplication_tables = Some(toggled_tables));
            ui.toggle_button(locale.format_number(table), is_selected, message)
        });
        let selected_kind = request.find_digit_kind();
        let digit_kind_buttons =
            [None].into_iter().chain(DigitKind::ALL.iter().copied().map(Some)).map(|kind| {
                let label =
                    locale.format_label(kind.map_or(Label::DigitsUsual, |kind| kind.label()));
                let is_selected = kind == selected_kind && self.digits_input.is_empty();
                ui.toggle_button(label, is_selected, Message::SetDigitKind(kind))
            });
        let mut digit_rows = vec![
            ui.grid(5, digit_kind_buttons),
            ui.text_input(
                tr!(locale, OptionsOwnDigits),
                &self.digits_input,
                Message::SetDigitsInput,
            ),
        ];
        if text::parse_numbers(self.digits_input.trim_end_matches('-')).is_none() {
            digit_rows.push(ui.notice(RED, tr!(locale, OptionsBadDigits)));
        }
        ui.column([
            ui.labeled_control(
                Label::OptionsFocus,
                ui.pick_list(String::new(), iced::Fill, focus_entries),
            ),
            ui.labeled_control(Label::OptionsTables, ui.grid(6, multiplication_table_buttons)),
            ui.labeled_control(Label::OptionsDigits, ui.column(digit_rows).spacing(6)),
            ui.labeled_control(Label::OptionsMaxCage, ui.grid(MAX_CAGE_SIZE - 1, cage_sizes)),
            ui.toggle_button(
                tr!(locale, OptionsHideOps),
                request.hides_ops,
                self.build_message(|builder| builder.hides_ops = Some(!request.hides_ops)),
            ),
        ])
        .into()
    }
}

/// Returns `None` if `digits_input` is invalid, or is non-empty with fewer than [`MIN_SIZE`]
/// values.
fn parse_digit_selection(digits_input: &str) -> Option<DigitSelection> {
    let values = text::parse_numbers(digits_input)?;
    match values.len() {
        0 => Some(DigitSelection::Standard),
        1..MIN_SIZE => None,
        _ => Some(DigitSelection::List(values)),
    }
}

/// Shows `error`, with a button that applies its fallback request if it has one.
pub fn view_generate_error<'a>(ui: &ViewContext, error: &GenerateError) -> Element<'a, Message> {
    let mut rows = vec![ui.notice(RED, error.localize(ui.locale))];
    if let GenerateError::NoPuzzleFound { fallback: Some(fallback_request) } = error {
        let message = Message::SetRequest(fallback_request.clone());
        rows.push(
            ui.button(tr!(ui.locale, OptionsUseNearest), message)
                .with_style(theme::style_primary_button)
                .into(),
        );
    }
    ui.column(rows).into()
}
