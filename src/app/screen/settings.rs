//! The settings screen.

use iced::Element;

use crate::app::component::ViewContext;
use crate::app::settings::{MistakeMarking, Settings, ZOOM_LEVELS};
use crate::locale::{
    ConventionOverrides, DIVISION_SYMBOLS, LANGUAGES, Label, MULTIPLICATION_SYMBOLS, Numerals,
    PaperSize,
};
use crate::scene::Theme;
use crate::worksheet::build_puzzle_link;

/// Each control passes the changed `Settings` to `map_message`. `backup_section` is appended below
/// the controls.
pub fn view<'a, M: 'a>(
    ui: &ViewContext<'a>,
    backup_section: Element<'a, M>,
    map_message: fn(Box<Settings>) -> M,
) -> Element<'a, M> {
    let (settings, column_count) = (ui.settings, if ui.is_portrait() { 1 } else { 2 });
    let view_switch = |label, is_on: bool, get_field: fn(&mut Settings) -> &mut bool| {
        let choices = ui.radio_group(
            &[(Label::SettingOn, true), (Label::SettingOff, false)],
            is_on,
            |value| settings.with_change(|changed| *get_field(changed) = value),
        );
        ui.labeled_control(label, choices)
    };
    let themes = [
        (Label::ThemeLight, Theme::Light),
        (Label::ThemeDark, Theme::Dark),
        (Label::ThemeContrast, Theme::Contrast),
    ];
    let markings = [
        (Label::MarkingOff, MistakeMarking::Off),
        (Label::MarkingRules, MistakeMarking::Rules),
        (Label::MarkingSolution, MistakeMarking::Solution),
    ];
    let zooms = ZOOM_LEVELS.map(|zoom| {
        ui.toggle_button(
            crate::tr!(ui.locale, SettingPercent, number = zoom),
            zoom == settings.zoom_percent,
            settings.with_change(|changed| changed.zoom_percent = zoom),
        )
    });
    let switches = [
        view_switch(Label::SettingFewWords, settings.is_terse, |changed| &mut changed.is_terse),
        view_switch(Label::SettingClock, settings.shows_clock, |changed| &mut changed.shows_clock),
        view_switch(Label::SettingClearsNotes, settings.clears_peer_notes, |changed| {
            &mut changed.clears_peer_notes
        }),
        view_switch(Label::SettingMarksNotes, settings.marks_impossible_notes, |changed| {
            &mut changed.marks_impossible_notes
        }),
    ];
    let controls = [
        ui.heading(ui.locale.format_label(Label::NavSettings)),
        ui.labeled_control(
            Label::SettingTheme,
            ui.radio_group(&themes, settings.theme, |theme| {
                settings.with_change(|changed| changed.theme = theme)
            }),
        ),
        ui.labeled_control(Label::SettingZoom, ui.button_row(zooms)),
        ui.labeled_control(
            Label::SettingMarking,
            ui.radio_group(&markings, settings.mistake_marking, |marking| {
                settings.with_change(|changed| changed.mistake_marking = marking)
            }),
        ),
        ui.grid(column_count, switches.into_iter().chain(view_conventions(ui))),
        ui.labeled_control(
            Label::SettingAddress,
            ui.text_input(String::new(), &settings.web_url, |web_url| {
                settings.with_change(|changed| changed.web_url = web_url)
            }),
        ),
        ui.secondary_text(ui.locale.format_label(
            if settings.web_url.trim().is_empty()
                || build_puzzle_link(&settings.web_url, "").is_some()
            {
                Label::SettingAddressHelp
            } else {
                Label::PrintBadAddress
            },
        ))
        .into(),
    ];
    let key_help = ui.secondary_text(ui.locale.format_label(Label::KeyHelp)).into();
    ui.page_layout(
        controls
            .into_iter()
            .map(|control| control.map(map_message))
            .chain([backup_section, key_help]),
    )
}

/// Returns one control per regional convention, and one for `second_language_tag`.
fn view_conventions<'a>(ui: &ViewContext) -> [Element<'a, Box<Settings>>; 5] {
    let (settings, current) = (ui.settings, ui.locale.conventions());
    let language_entries = [None].into_iter().chain(LANGUAGES.iter().map(Some)).map(|language| {
        let tag = language.map(|language| language.id.to_string());
        let name = language.map_or_else(
            || ui.locale.format_label(Label::SettingOff),
            |language| language.get_metadata(Label::LanguageName),
        );
        (
            name,
            tag == settings.second_language_tag,
            settings.with_change(|changed| changed.second_language_tag = tag.clone()),
        )
    });
    let apply_override = |change: &dyn Fn(&mut ConventionOverrides)| {
        settings.with_change(|changed| change(&mut changed.convention_overrides))
    };
    let format_example =
        |symbol| format!("{} {symbol} {}", ui.locale.format_number(6), ui.locale.format_number(3));
    let multiplication_buttons = MULTIPLICATION_SYMBOLS.map(|symbol| {
        ui.toggle_button(
            format_example(symbol),
            symbol == current.multiplication_symbol,
            apply_override(&|changed| changed.multiplication_symbol = Some(symbol)),
        )
    });
    let division_buttons = DIVISION_SYMBOLS.map(|symbol| {
        ui.toggle_button(
            format_example(symbol),
            symbol == current.division_symbol,
            apply_override(&|changed| changed.division_symbol = Some(symbol)),
        )
    });
    let numerals = [Numerals::Western, Numerals::Arabic].map(|item| {
        ui.toggle_button(
            item.convert_digits("456".into()),
            item == current.numerals,
            apply_override(&|changed| changed.numerals = Some(item)),
        )
    });
    let paper_sizes = [(Label::PaperA4, PaperSize::A4), (Label::PaperLetter, PaperSize::Letter)];
    [
        ui.labeled_control(Label::SettingTimes, ui.button_row(multiplication_buttons)),
        ui.labeled_control(Label::SettingDividedBy, ui.button_row(division_buttons)),
        ui.labeled_control(Label::SettingNumerals, ui.button_row(numerals)),
        ui.labeled_control(
            Label::SheetPaper,
            ui.radio_group(&paper_sizes, current.paper_size, |paper| {
                apply_override(&|changed| changed.paper_size = Some(paper))
            }),
        ),
        ui.labeled_control(
            Label::SettingSecond,
            ui.language_pick_list(String::new(), iced::Fill, language_entries),
        ),
    ]
}
