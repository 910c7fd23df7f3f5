//! The list of keyboard shortcuts.

use iced::Element;

use crate::app::component::ViewContext;
use crate::locale::Label;
use crate::tr;

pub fn view<'a, M: 'a>(ui: &ViewContext) -> Element<'a, M> {
    let groups: [(Label, &[(&str, Label)]); 3] = [
        (
            Label::NavKeys,
            &[
                ("Tab, Shift + Tab", Label::KeyFocus),
                ("Enter", Label::KeyPress),
                ("Shift + Page Down, Shift + Page Up", Label::KeyScroll),
                ("Ctrl + +, Ctrl + −", Label::SettingZoom),
                ("?, F1", Label::NavKeys),
                ("Esc", Label::ExplainBack),
            ],
        ),
        (
            Label::NavPlay,
            &[
                ("1 … 9", Label::KeyDigit),
                ("Shift + 1 … 9", Label::KeyNote),
                ("N", Label::PlayNotes),
                ("Backspace", Label::PlayErase),
                ("Ctrl + Z", Label::PlayUndo),
                ("Ctrl + Y", Label::PlayRedo),
                ("H", Label::PlayHint),
                ("Shift + H", Label::KeyHintHere),
                ("C", Label::PlayCheck),
            ],
        ),
        (
            Label::NavLessons,
            &[
                ("F5", Label::KeyProject),
                ("Page Down, Space", Label::ExplainNext),
                ("Page Up", Label::ExplainBack),
                ("S", Label::LessonSkip),
                (".", Label::KeyBlank),
                ("Esc", Label::LessonLeave),
            ],
        ),
    ];
    let cards = groups.map(|(heading, keys)| {
        let rows = keys.iter().map(|&(key, label)| {
            let cells = [ui.bold_text(key), ui.text(ui.locale.format_label(label))];
            ui.row(cells.map(|text| ui.column([text.into()]).into())).into()
        });
        ui.card([ui.heading(ui.locale.format_label(heading))].into_iter().chain(rows)).into()
    });
    ui.page_layout([ui.text(tr!(ui.locale, KeyArrows)).into()].into_iter().chain(cards))
}
