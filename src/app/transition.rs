//! The state changes that affect more than one screen.

use iced::Task;

use super::banner::Notice;
use super::compat::repaint::RepaintScope;
use super::message::Message;
use super::navigation::ScreenId;
use super::preferences::Preferences;
use super::screen::editor::EditorScreen;
use super::screen::play::PlayScreen;
use super::settings::Settings;
use super::state::App;

impl App {
    /// Opens `screen`. This is the only entry point for screen transitions.
    pub(super) fn navigate_to_screen(&mut self, screen: ScreenId) -> Task<Message> {
        if screen != self.navigation.screen() {
            self.storage.undo_stack.hide_bar();
        }
        let mode_task = self.navigation.set_screen(screen);
        self.font_loader.clear_failures();
        let Self { screens, storage, preferences, .. } = self;
        let enter_task = match screen {
            ScreenId::Editor if screens.editor.is_none() => {
                let (editor, task) = EditorScreen::new(storage);
                screens.editor = Some(editor);
                task.map(Message::Editor)
            }
            ScreenId::Play
            | ScreenId::Editor
            | ScreenId::Open
            | ScreenId::Share
            | ScreenId::Settings
            | ScreenId::Shortcuts
            | ScreenId::Projector => Task::none(),
            ScreenId::Lessons => {
                screens.lessons.enter(storage);
                Task::none()
            }
            ScreenId::Explain => screens.explain.enter(screens.play.game()).map(Message::Explain),
            ScreenId::Generate => screens.generate.enter().map(Message::Generate),
            ScreenId::Worksheet => {
                let (worksheet, context) = self.borrow_worksheet();
                worksheet.enter(context).map(Message::Worksheet)
            }
            ScreenId::Progress => {
                let task = screens.progress.enter(&preferences.settings);
                self.reload_profiles();
                task.map(Message::Progress)
            }
        };
        Task::batch([mode_task, enter_task])
    }

    pub(super) fn apply_settings(&mut self, mut settings: Settings) -> Task<Message> {
        if settings.player_id != self.preferences.settings.player_id {
            self.storage.reload_profiles(settings.player_id);
            settings.player_id = self.storage.player().id;
            self.reload_game();
        }
        let previous = std::mem::replace(&mut self.preferences, Preferences::new(settings.clone()));
        self.storage.write(move |store| settings.save(&previous.settings, store));
        self.request_repaint(RepaintScope::Window);
        let Self { screens, preferences, .. } = self;
        screens.play.translate(preferences);
        screens.projector.translate(preferences);
        screens.explain.translate(screens.play.game(), &preferences.locale);
        self.navigate_to_screen(self.navigation.screen())
    }

    /// Replaces the play screen with the current player's stored game.
    pub(super) fn reload_game(&mut self) {
        self.screens.play = PlayScreen::new(&mut self.storage, rand::random());
    }

    /// Loads the changes and deletions that other windows have stored.
    pub(super) fn reload_stored_documents(&mut self) -> Task<Message> {
        self.reload_profiles();
        let screen = self.navigation.screen();
        if screen == ScreenId::Lessons {
            self.screens.lessons.enter(&mut self.storage);
        } else if screen == ScreenId::Worksheet {
            let (worksheet, context) = self.borrow_worksheet();
            return worksheet.reload_classes(context).map(Message::Worksheet);
        }
        Task::none()
    }

    /// Switches to the guest if another window has deleted the player.
    fn reload_profiles(&mut self) {
        let was_guest = self.storage.player().is_guest();
        self.storage.reload_profiles(self.preferences.settings.player_id);
        if self.storage.player().id == self.preferences.settings.player_id {
            return;
        }
        self.preferences.settings.player_id = self.storage.player().id;
        self.reload_game();
        self.request_repaint(RepaintScope::Window);
        if !was_guest {
            self.banners.notice = Some(Notice::ProfileDeletedElsewhere);
        }
    }

    pub(super) fn request_repaint(&mut self, scope: RepaintScope) {
        self.render_state.repaint_trigger.request_repaint(scope);
    }
}
