//! The navigation bar, with the language selector.

use iced::widget::{column, container, rule, space};
use iced::{Element, Fill, Length, Shrink};

use super::ViewContext;
use crate::app::navigation::ScreenId;
use crate::app::settings::Settings;
use crate::app::theme;
use crate::locale::LANGUAGES;
use crate::locale::Label;
use crate::progress::Profile;
use crate::text::Weight;
use crate::tr;

const TABS: [(ScreenId, Label); 8] = [
    (ScreenId::Play, Label::NavPlay),
    (ScreenId::Explain, Label::NavExplain),
    (ScreenId::Lessons, Label::NavLessons),
    (ScreenId::Generate, Label::NavMake),
    (ScreenId::Worksheet, Label::NavWorksheet),
    (ScreenId::Editor, Label::NavOpen),
    (ScreenId::Progress, Label::NavProgress),
    (ScreenId::Settings, Label::NavSettings),
];
const LANGUAGE_SELECTOR_WIDTH: f32 = 138.0;

#[derive(Clone, Debug)]
pub enum Message {
    Navigate(ScreenId),
    ApplySettings(Box<Settings>),
}

pub fn view<'a>(
    ui: &ViewContext,
    current_screen: ScreenId,
    player: &Profile,
) -> Element<'a, Message> {
    let current_screen = match current_screen {
        ScreenId::Open | ScreenId::Share => ScreenId::Editor,
        ScreenId::Projector => ScreenId::Lessons,
        ScreenId::Play
        | ScreenId::Explain
        | ScreenId::Lessons
        | ScreenId::Generate
        | ScreenId::Worksheet
        | ScreenId::Editor
        | ScreenId::Progress
        | ScreenId::Settings
        | ScreenId::Shortcuts => current_screen,
    };
    // The Progress tab displays `player.name`, to identify the active profile on a shared computer.
    let profile_name: String = player.name.chars().take(12).collect();
    let labels = TABS.map(|(tab, label_id)| {
        if tab == ScreenId::Progress && !profile_name.is_empty() {
            profile_name.clone()
        } else {
            ui.locale.format_label(label_id)
        }
    });
    let required_width: f32 = labels
        .iter()
        .map(|label| ui.fonts.shape_label(label, Weight::Bold).width * 15.0 + 26.0)
        .sum();
    let free_width = ui.window_size.width - required_width - LANGUAGE_SELECTOR_WIDTH - 24.0;
    let tabs = TABS
        .iter()
        .zip(labels)
        .map(|(&(tab, _), label)| (label, tab == current_screen, Message::Navigate(tab)));
    let mut items = Vec::new();
    if free_width > 130.0 {
        items.push(
            container(ui.bold_text(tr!(ui.locale, WindowTitle)).size(20)).padding([0, 12]).into(),
        );
    }
    if free_width < 0.0 {
        items.push(ui.pick_list(tr!(ui.locale, NavKeys), Shrink, tabs));
    } else {
        items.extend(tabs.map(|(label, is_selected, on_press)| {
            ui.button(label, on_press).with_style(theme::style_tab).into_selectable(is_selected)
        }));
    }
    let languages = LANGUAGES.iter().map(|language| {
        let tag = language.id.language.as_str();
        (
            language.get_metadata(Label::LanguageName),
            tag == ui.locale.language(),
            Message::ApplySettings(ui.settings.with_change(|settings| settings.set_language(tag))),
        )
    });
    items.extend([
        space().width(Fill).into(),
        ui.language_pick_list(String::new(), Length::Fixed(LANGUAGE_SELECTOR_WIDTH), languages),
    ]);
    column![
        container(ui.row(items).spacing(2)).padding([4, 10]).style(theme::style_bar),
        rule::horizontal(1).style(theme::style_divider)
    ]
    .into()
}
