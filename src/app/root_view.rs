//! The root view: the navigation bar, the banners, the current screen and the undo bar.

use iced::widget::{column, container, responsive, sensor, space, stack};
use iced::{Element, Size};

use super::banner::BannerId;
use super::compat::focus;
use super::component::{ViewContext, navigation_bar};
use super::message::Message;
use super::navigation::ScreenId;
use super::screen::{settings, shortcuts};
use super::state::App;
use super::theme;
use crate::locale::{Label, Localize};
use crate::scene::palette::{ORANGE, RED};
use crate::tr;

impl App {
    pub fn view(&self) -> Element<'_, Message> {
        focus::listen_for_keys(responsive(move |size| self.view_window(size)), Message::KeyPressed)
    }

    fn view_window(&self, window_size: Size) -> Element<'_, Message> {
        let ui = &ViewContext::new(
            &self.preferences,
            &self.font_loader,
            &self.render_state,
            window_size,
        );
        let content = if self.navigation.is_full_screen() {
            self.view_screen(ui)
        } else {
            let screen = self.navigation.screen();
            let bar = navigation_bar::view(ui, screen, self.storage.player());
            let bar = bar.map(|message| match message {
                navigation_bar::Message::Navigate(screen) => Message::Navigate(screen),
                navigation_bar::Message::ApplySettings(settings) => {
                    Message::ApplySettings(settings)
                }
            });
            column![bar, self.view_banners(ui), self.view_screen(ui), self.view_undo_bar(ui)].into()
        };
        // A zero-size `sensor` publishes `FetchFonts` for the faces that `content` requires.
        let face_indexes = ui.list_missing_face_indexes();
        let font_sensor = (!face_indexes.is_empty()).then(|| {
            sensor(space())
                .key(face_indexes.clone())
                .on_show(move |_| Message::FetchFonts(face_indexes.clone()))
        });
        stack![content, font_sensor].into()
    }

    fn view_screen<'a>(&'a self, ui: &ViewContext<'a>) -> Element<'a, Message> {
        let screens = &self.screens;
        let screen = self.navigation.screen();
        let view_tabs = || {
            let tabs = [
                (Label::EditDraw, ScreenId::Editor),
                (Label::EditPaste, ScreenId::Open),
                (Label::EditShare, ScreenId::Share),
            ];
            ui.radio_group(&tabs, screen, Message::Navigate)
        };
        match screen {
            ScreenId::Play => screens.play.view(ui).map(Message::Play),
            ScreenId::Explain => screens.explain.view(self.game(), ui).map(Message::Explain),
            ScreenId::Generate => screens.generate.view(ui).map(Message::Generate),
            ScreenId::Worksheet => screens.worksheet.view(ui).map(Message::Worksheet),
            ScreenId::Editor => match &screens.editor {
                Some(editor) => editor.view(ui, view_tabs(), Message::Editor),
                None => view_tabs(),
            },
            ScreenId::Open => {
                ui.page_layout([view_tabs(), screens.open.view(ui).map(Message::Open)])
            }
            ScreenId::Share => {
                screens.share.view(self.game().puzzle(), ui, view_tabs(), Message::Share)
            }
            ScreenId::Progress => screens.progress.view(ui, &self.storage).map(Message::Progress),
            ScreenId::Settings => {
                settings::view(ui, self.view_backup_section(ui), Message::ApplySettings)
            }
            ScreenId::Shortcuts => shortcuts::view(ui),
            ScreenId::Lessons => screens.lessons.view(ui, &self.storage).map(Message::Lessons),
            ScreenId::Projector => {
                screens.projector.view(ui, self.navigation.is_full_screen()).map(Message::Projector)
            }
        }
    }

    fn view_banners<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        let locale = ui.locale;
        let save_error = self.storage.save_error();
        let mut rows = Vec::new();
        if let Some(kind) = save_error {
            let text = tr!(locale, StorageNotSaving, cause = kind.localize(locale));
            rows.push((RED, text, Label::BackupSave, Message::SaveBackup));
        }
        if let Some(error) = self.banners.find_storage_error(save_error) {
            let on_press = Message::DismissBanner(BannerId::StorageError);
            rows.push((ORANGE, error.localize(locale), Label::Dismiss, on_press));
        }
        if self.font_loader.has_failed_fetch() {
            // Navigation clears the failures, so that the faces are requested again.
            let on_press = Message::Navigate(self.navigation.screen());
            rows.push((ORANGE, tr!(locale, FontLoadFailed), Label::TryAgain, on_press));
        }
        if let Some(notice) = &self.banners.notice {
            let on_press = Message::DismissBanner(BannerId::Notice);
            rows.push((notice.get_colors(), notice.localize(locale), Label::Dismiss, on_press));
        }
        let rows = rows.into_iter().map(|(colors, text, label, on_press)| {
            let button = ui.button(locale.format_label(label), on_press);
            ui.row([ui.notice(colors, text), button.into()]).padding([6, 12]).into()
        });
        column(rows).into()
    }

    /// The bar is at the bottom, so that its appearance does not shift the layout during a double click.
    fn view_undo_bar<'a>(&self, ui: &ViewContext) -> Option<Element<'a, Message>> {
        // The settings screen displays the undo entry inline.
        if !self.storage.undo_stack.is_bar_visible()
            || self.navigation.screen() == ScreenId::Settings
        {
            return None;
        }
        let close_button = ui.button(tr!(ui.locale, Dismiss), Message::HideUndoBar).into();
        let row = ui.row(self.view_undo_entry(ui)?.into_iter().chain([close_button]));
        Some(container(row).padding([6, 16]).style(theme::style_bar).into())
    }

    /// Returns the label of the latest undo entry and the Undo button.
    fn view_undo_entry<'a>(&self, ui: &ViewContext) -> Option<[Element<'a, Message>; 2]> {
        let description = ui.text(self.storage.undo_stack.format_latest_entry(ui.locale)?).size(16);
        let button = ui.button(tr!(ui.locale, PlayUndo), Message::Undo).into_primary();
        Some([ui.column([description.into()]).into(), button])
    }

    /// Renders the backup buttons and the latest undo entry, for the settings screen.
    fn view_backup_section<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        let buttons = ui.button_row([
            ui.labeled_button(Label::BackupSave, Message::SaveBackup).into(),
            ui.labeled_button(Label::BackupRestore, Message::PickBackupFile).into(),
        ]);
        let help = ui.secondary_text(tr!(ui.locale, BackupHelp)).into();
        let undo_row = self.view_undo_entry(ui).map(|items| ui.row(items).into());
        ui.column(
            [ui.labeled_control(Label::BackupHeading, buttons), help].into_iter().chain(undo_row),
        )
        .into()
    }
}
