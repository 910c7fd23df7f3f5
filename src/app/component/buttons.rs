//! Constructors for buttons and button rows.

use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{Button, button, center, container, responsive, text};
use iced::{Element, Fill, Theme};

use super::ViewContext;
use crate::app::compat::focus::make_focusable;
use crate::app::compat::rtl_text::center_lines;
use crate::app::theme;
use crate::app::theme::{MIN_TOUCH_SIZE, SPACING};
use crate::locale::Label;
use crate::text::Weight;

const LABEL_FONT_SIZE: f32 = 15.0;
const MIN_LABEL_FONT_SIZE: f32 = 10.0;
/// A label narrower than this, in ems, is scaled down instead of wrapped.
const MAX_UNWRAPPED_WIDTH_EMS: f32 = 5.5;

/// A button that can take keyboard focus.
pub struct FocusableButton<'a, M>(Button<'a, M>, Option<M>);

impl<'a, M: Clone + 'a> FocusableButton<'a, M> {
    fn new(button: Button<'a, M>, message: Option<M>) -> Self {
        Self(button.style(theme::style_secondary_button).on_press_maybe(message.clone()), message)
    }

    pub fn with_style(self, style: fn(&Theme, button::Status) -> button::Style) -> Self {
        Self(self.0.style(style), self.1)
    }

    pub fn into_primary(self) -> Element<'a, M> {
        self.with_style(theme::style_primary_button).into()
    }

    pub fn into_selectable(self, is_selected: bool) -> Element<'a, M> {
        if is_selected { self.with_style(theme::style_selected_button).into() } else { self.into() }
    }
}

impl<'a, M: Clone + 'a> From<FocusableButton<'a, M>> for Element<'a, M> {
    fn from(FocusableButton(button, message): FocusableButton<'a, M>) -> Self {
        make_focusable(button, message)
    }
}

impl ViewContext<'_> {
    pub fn button<'a, M: Clone + 'a>(
        &self,
        label: impl IntoFragment<'a>,
        on_press: impl Into<Option<M>>,
    ) -> FocusableButton<'a, M> {
        let label = container(
            self.bold_text(label).size(LABEL_FONT_SIZE * self.scale).wrapping(Wrapping::None),
        )
        .center_y(MIN_TOUCH_SIZE * self.scale);
        FocusableButton::new(button(label).padding([0, 12]), on_press.into())
    }

    /// A button of width `Fill`. The font size of `label` is reduced to fit that width.
    pub fn wide_button<'a, M: Clone + 'a>(
        &self,
        label: impl IntoFragment<'a>,
        on_press: impl Into<Option<M>>,
    ) -> FocusableButton<'a, M> {
        let label = label.into_fragment();
        self.request_fonts(&label);
        let (width_ems, max_size) =
            (self.measure_two_line_width(&label), LABEL_FONT_SIZE * self.scale);
        let (font, is_right_to_left) = (self.get_bold_font(), self.locale.is_right_to_left());
        let scaled_label = responsive(move |available_size| {
            let size =
                (available_size.width / width_ems).floor().min(max_size).max(MIN_LABEL_FONT_SIZE);
            let content = text(label.clone())
                .font(font)
                .size(size)
                .line_height(1.15)
                .wrapping(Wrapping::WordOrGlyph);
            center(center_lines(content, is_right_to_left)).into()
        });
        self.content_button(scaled_label, MIN_TOUCH_SIZE, on_press)
    }

    /// A wide button with the localized text of `label`.
    pub fn labeled_button<'a, M: Clone + 'a>(
        &self,
        label: Label,
        on_press: impl Into<Option<M>>,
    ) -> FocusableButton<'a, M> {
        self.wide_button(self.locale.format_label(label), on_press)
    }

    pub fn content_button<'a, M: Clone + 'a>(
        &self,
        content: impl Into<Element<'a, M>>,
        height: f32,
        on_press: impl Into<Option<M>>,
    ) -> FocusableButton<'a, M> {
        let content = container(content).center_x(Fill).center_y(height * self.scale);
        FocusableButton::new(button(content).padding([0, 3]).width(Fill), on_press.into())
    }

    pub fn toggle_button<'a, M: Clone + 'a>(
        &self,
        label: impl IntoFragment<'a>,
        is_selected: bool,
        on_press: M,
    ) -> Element<'a, M> {
        self.wide_button(label, on_press).into_selectable(is_selected)
    }

    /// One button for each of `options`. The one whose value equals `selected_value` is highlighted.
    pub fn radio_group<'a, T: PartialEq + Copy, M: Clone + 'a>(
        &self,
        options: &[(Label, T)],
        selected_value: T,
        on_press: impl Fn(T) -> M,
    ) -> Element<'a, M> {
        let view_option = |&(label, value): &(Label, T)| {
            self.labeled_button(label, on_press(value)).into_selectable(value == selected_value)
        };
        self.grid(options.len(), options.iter().map(view_option))
    }

    /// A row of equal-width buttons.
    pub fn button_row<'a, M: 'a>(
        &self,
        buttons: impl IntoIterator<Item = Element<'a, M>>,
    ) -> Element<'a, M> {
        self.row(buttons).spacing(SPACING - 2.0).into()
    }

    /// Returns the minimum width, in ems, at which `label` wraps to at most two lines.
    fn measure_two_line_width(&self, label: &str) -> f32 {
        // Chinese and Japanese break between any two characters.
        let words = label.split_inclusive(|character| character == ' ' || character >= '\u{3040}');
        let word_end_offsets: Vec<f32> = words
            .scan(0.0, |end, word| {
                *end += self.fonts.get_shaper(self.locale).shape_line(word, Weight::Bold).width;
                Some(*end)
            })
            .collect();
        let total_width = word_end_offsets.last().copied().unwrap_or(0.0);
        if total_width < MAX_UNWRAPPED_WIDTH_EMS {
            return total_width;
        }
        word_end_offsets.iter().map(|end| end.max(total_width - end)).fold(total_width, f32::min)
    }
}
