//! Pick lists and text inputs.

use iced::widget::{button, pick_list, text_input};
use iced::{Element, Fill, Length, Theme};

use super::context::ViewContext;
use crate::app::compat::focus::make_focusable;
use crate::app::compat::pick_list::perturb_radius;
use crate::app::{platform, theme};

#[derive(Clone)]
struct ListItem<M> {
    entry_index: usize,
    label: String,
    on_select: M,
}

impl<M> PartialEq for ListItem<M> {
    fn eq(&self, other: &Self) -> bool {
        self.entry_index == other.entry_index
    }
}

impl<M> std::fmt::Display for ListItem<M> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.label)
    }
}

/// The optional parameters of a text input.
pub struct InputOptions<M> {
    /// The widget ID, for an operation that focuses it.
    pub widget_id: Option<&'static str>,
    /// The message that is published when Enter is pressed.
    pub on_submit: Option<M>,
}

impl ViewContext<'_> {
    /// Each item of `entries` is `(label, is_selected, on_select)`. Enter selects the next entry.
    pub fn pick_list<'a, M: Clone + 'a>(
        &self,
        placeholder: String,
        width: Length,
        entries: impl IntoIterator<Item = (String, bool, M)>,
    ) -> Element<'a, M> {
        let entries = entries.into_iter().inspect(|(label, ..)| self.request_fonts(label));
        self.language_pick_list(placeholder, width, entries)
    }

    /// Like [`Self::pick_list`], but requests no fonts: the glyphs of the language names are always
    /// loaded.
    pub fn language_pick_list<'a, M: Clone + 'a>(
        &self,
        placeholder: String,
        width: Length,
        entries: impl IntoIterator<Item = (String, bool, M)>,
    ) -> Element<'a, M> {
        let mut selected_index = None;
        let mut items = Vec::new();
        for (index, (label, is_selected, on_select)) in entries.into_iter().enumerate() {
            if is_selected {
                selected_index.get_or_insert(index);
            }
            items.push(ListItem { entry_index: index, label, on_select });
        }
        let next_index = selected_index.map_or(0, |index| index + 1);
        let on_enter = items.iter().cycle().nth(next_index).map(|item| item.on_select.clone());
        let style = move |theme: &Theme, status| {
            perturb_radius(theme::style_pick_list(theme, status), selected_index)
        };
        let selected = selected_index.map(|index| items[index].clone());
        let list = pick_list(items, selected, |item| item.on_select).placeholder(placeholder);
        let list = list.font(self.get_font()).text_size(16).padding([11.6, 12.0]);
        make_focusable(list.width(width).style(style), on_enter)
    }

    pub fn text_input<'a, M: Clone + 'a>(
        &self,
        placeholder: String,
        value: &str,
        on_input: impl Fn(String) -> M + 'a,
    ) -> Element<'a, M> {
        let options = InputOptions { widget_id: None, on_submit: None };
        self.text_input_with_options(placeholder, value, on_input, options)
    }

    /// A text input in which Enter sends `on_submit`.
    pub fn text_input_with_submit<'a, M: Clone + 'a>(
        &self,
        placeholder: String,
        value: &str,
        on_input: impl Fn(String) -> M + 'a,
        on_submit: Option<M>,
    ) -> Element<'a, M> {
        let options = InputOptions { widget_id: None, on_submit };
        self.text_input_with_options(placeholder, value, on_input, options)
    }

    pub fn text_input_with_options<'a, M: Clone + 'a>(
        &self,
        placeholder: String,
        value: &str,
        on_input: impl Fn(String) -> M + 'a,
        options: InputOptions<M>,
    ) -> Element<'a, M> {
        self.request_fonts(value);
        if let Some(prompt_for_text) = platform::get_text_prompt() {
            let value = value.to_owned();
            let label = if value.is_empty() {
                self.secondary_text(placeholder)
            } else {
                self.text(value.clone())
            };
            let input = button(self.column([label.into()]))
                .padding(11)
                .width(Fill)
                .style(theme::style_secondary_button);
            return input.on_press_with(move || on_input(prompt_for_text(&value))).into();
        }
        let mut input =
            text_input(&placeholder, value).on_input(on_input).on_submit_maybe(options.on_submit);
        if let Some(id) = options.widget_id {
            input = input.id(id);
        }
        input
            .font(self.get_font())
            .padding(11)
            .align_x(self.get_start_alignment())
            .style(theme::style_text_input)
            .into()
    }
}
