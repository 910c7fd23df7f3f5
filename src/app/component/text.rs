//! Text, headings, labels and notices.

use iced::Element;
use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{Text, container, text};

use super::context::ViewContext;
use crate::app::compat::rtl_text;
use crate::app::theme;
use crate::locale::Label;
use crate::scene::palette::{ColorPair, MUTED_FOREGROUND};

impl ViewContext<'_> {
    pub fn text<'a>(&self, content: impl IntoFragment<'a>) -> Text<'a> {
        let content = content.into_fragment();
        self.request_fonts(&content);
        text(content).font(self.get_font()).wrapping(Wrapping::WordOrGlyph)
    }

    pub fn bold_text<'a>(&self, content: impl IntoFragment<'a>) -> Text<'a> {
        self.text(content).font(self.get_bold_font())
    }

    pub fn secondary_text<'a>(&self, content: impl IntoFragment<'a>) -> Text<'a> {
        self.text(content).size(15.0 * self.scale).color(self.resolve_color(MUTED_FOREGROUND))
    }

    pub fn heading<'a, M: 'a>(&self, content: impl IntoFragment<'a>) -> Element<'a, M> {
        self.column([self.bold_text(content).size(22).into()]).into()
    }

    /// Lays out `control` below the localized text of `label`.
    pub fn labeled_control<'a, M: 'a>(
        &self,
        label: Label,
        control: impl Into<Element<'a, M>>,
    ) -> Element<'a, M> {
        self.column([self.secondary_text(self.locale.format_label(label)).into(), control.into()])
            .spacing(3)
            .into()
    }

    pub fn notice<'a, M: 'a>(&self, colors: ColorPair, message: String) -> Element<'a, M> {
        self.request_fonts(&message);
        let is_right_to_left = self.locale.is_right_to_left();
        let content = rtl_text::view_paragraph(
            message,
            self.get_font(),
            16.0 * self.scale,
            None,
            is_right_to_left,
        );
        container(self.column([content]))
            .padding([10, 14])
            .style(theme::style_colored_container(colors))
            .into()
    }
}
