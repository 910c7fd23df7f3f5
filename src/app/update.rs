//! Dispatches messages to the screens, and performs the actions that they return.

use iced::Task;

use super::backup::DOCUMENT_KINDS;
use super::banner::Banners;
use super::compat::repaint::RepaintScope;
use super::compat::tile_cache::TileSize;
use super::font_loader::FontLoader;
use super::input_file::InputFile;
use super::keyboard::KeyInput;
use super::message::Message;
use super::navigation::{Navigation, ScreenId};
use super::platform;
use super::preferences::Preferences;
use super::render_state::RenderState;
use super::screen::action::Action;
use super::screen::play::PlayScreen;
use super::screen::{editor, play, worksheet};
use super::settings::Settings;
use super::startup_options::StartupOptions;
use super::state::{App, Screens};
use super::storage_service::StorageService;
use crate::lesson::{Audience, Lesson};
use crate::progress::Exposure;
use crate::text::FontData;

impl App {
    pub fn new(options: StartupOptions) -> (Self, Task<Message>) {
        let mut storage = StorageService::new(options.backend, &DOCUMENT_KINDS);
        let mut settings = storage.read(Settings::load);
        storage.reload_profiles(platform::load_session_player().unwrap_or(settings.player_id));
        settings.player_id = storage.player().id;
        if let Some(locale) = &options.locale {
            settings.override_locale(locale);
        }
        let mut app = Self {
            screens: Screens::new(PlayScreen::new(&mut storage, options.seed)),
            preferences: Preferences::new(settings),
            storage,
            font_loader: FontLoader::new(options.faces),
            render_state: RenderState::default(),
            navigation: Navigation::default(),
            banners: Banners::default(),
        };
        let task =
            app.update(options.file.map_or(Message::Navigate(ScreenId::Play), Message::OpenFile));
        (app, task)
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let previous_layout = self.compute_layout_key();
        let previous_scope = self.compute_repaint_scope();
        let mut tasks = vec![self.dispatch_message(message)];
        let screen = self.navigation.screen();
        if screen == ScreenId::Explain {
            // The game can change while this screen is open, as when a generated puzzle arrives.
            tasks.push(self.screens.explain.enter(self.screens.play.game()).map(Message::Explain));
        }
        self.record_exposure();
        platform::set_unsaved_work(
            self.storage.save_error().is_some() || self.screens.worksheet.has_unsaved_class(),
        );
        self.request_repaint(if self.compute_layout_key() == previous_layout {
            previous_scope.max(self.compute_repaint_scope())
        } else {
            RepaintScope::Window
        });
        let has_steps = matches!(screen, ScreenId::Explain | ScreenId::Projector);
        let tile_size = if has_steps { TileSize::Large } else { TileSize::Small };
        self.render_state.tile_cache.invalidate(tile_size);
        if self.font_loader.has_unloaded_faces() {
            let locales = self.preferences.list_locales();
            let mut face_indexes: Vec<_> =
                locales.iter().flat_map(FontData::find_faces_for_locale).collect();
            face_indexes.extend(self.screens.worksheet.required_face_indexes());
            tasks.push(self.fetch_faces(face_indexes));
        }
        tasks.push(self.storage.take_reports().map(Message::StorageReported));
        Task::batch(tasks)
    }

    /// Returns a key that changes with the screen, the notice or the undo bar, which all affect
    /// layout.
    fn compute_layout_key(&self) -> impl PartialEq + use<> {
        let undo_stack = &self.storage.undo_stack;
        let undo_state = (undo_stack.is_bar_visible(), undo_stack.entry_count());
        (self.navigation.screen(), self.banners.notice.clone(), undo_state)
    }

    fn compute_repaint_scope(&self) -> RepaintScope {
        if self.navigation.screen() == ScreenId::Play {
            self.screens.play.compute_repaint_scope(&self.preferences.settings)
        } else {
            RepaintScope::Body
        }
    }

    /// Records the digits that the current screen reveals, which excludes them from assessment.
    fn record_exposure(&mut self) {
        let screens = &self.screens;
        let game_puzzle = screens.play.game().puzzle();
        let exposure = match self.navigation.screen() {
            ScreenId::Explain => {
                let cells = screens.explain.find_revealed_cells();
                Some((game_puzzle, Exposure::from_revealed_cells(game_puzzle, cells)))
            }
            ScreenId::Projector => screens.projector.find_exposure(game_puzzle),
            ScreenId::Worksheet => screens
                .worksheet
                .find_revealed_puzzle()
                .map(|puzzle| (puzzle, Exposure::new_complete())),
            ScreenId::Play
            | ScreenId::Lessons
            | ScreenId::Generate
            | ScreenId::Editor
            | ScreenId::Open
            | ScreenId::Share
            | ScreenId::Progress
            | ScreenId::Settings
            | ScreenId::Shortcuts => None,
        };
        if let Some((puzzle, exposure)) = exposure {
            self.storage.add_exposure(puzzle, exposure);
        }
    }

    fn fetch_faces(&mut self, face_indexes: Vec<usize>) -> Task<Message> {
        self.font_loader
            .fetch_faces(face_indexes)
            .map(|(face_index, bytes)| Message::FontFetched(face_index, bytes))
    }

    fn dispatch_message(&mut self, message: Message) -> Task<Message> {
        let Self { preferences, storage, screens, font_loader, .. } = self;
        match message {
            Message::Navigate(screen) => self.navigate_to_screen(screen),
            Message::ApplySettings(settings) => self.apply_settings(*settings),
            Message::KeyPressed(key) => self.dispatch_key(key),
            Message::OpenFile(file) => self.open_file(file),
            Message::StorageReported(report) => {
                for error in report.errors {
                    self.banners.add_storage_error(error);
                }
                self.request_repaint(RepaintScope::Window);
                if report.is_stale { self.reload_stored_documents() } else { Task::none() }
            }
            Message::ReloadStoredDocuments => self.reload_stored_documents(),
            Message::AdvanceAnimation => {
                screens.explain.animation.advance();
                screens.projector.animation.advance();
                Task::none()
            }
            Message::EnterFullScreen => self.navigation.set_full_screen(true),
            Message::PresentGame => {
                self.start_presentation(Lesson::from_game(self.game()), Audience::Class)
            }
            Message::DismissBanner(banner_id) => {
                self.banners.dismiss(banner_id);
                self.request_repaint(RepaintScope::Window);
                Task::none()
            }
            Message::Undo => {
                if let Some(restore) = storage.undo_stack.pop() {
                    storage.read(restore);
                }
                self.reload_stored_documents()
            }
            Message::HideUndoBar => {
                storage.undo_stack.hide_bar();
                Task::none()
            }
            Message::SaveBackup => {
                self.save_backup();
                Task::none()
            }
            Message::PickBackupFile => platform::pick_file().map(Message::RestoreBackup),
            Message::RestoreBackup(file) => self.restore_backup(&file),
            Message::FetchFonts(face_indexes) => self.fetch_faces(face_indexes),
            Message::FontFetched(face_index, bytes) => {
                let is_loaded = font_loader.add_face(face_index, bytes);
                self.request_repaint(RepaintScope::Window);
                if !is_loaded {
                    return Task::none();
                }
                let (worksheet, context) = self.borrow_worksheet();
                worksheet.replan_pack_after_font_load(&context).map(Message::Worksheet)
            }
            Message::Play(message) => {
                let action = screens.play.update(message, preferences, storage);
                self.perform_action(action, Message::Play)
            }
            Message::Explain(message) => {
                let game = screens.play.game();
                let action =
                    screens.explain.update(message, game, &preferences.locale, font_loader.fonts());
                self.perform_action(action, Message::Explain)
            }
            Message::Generate(message) => {
                let action = screens.generate.update(message);
                self.perform_action(action, Message::Generate)
            }
            Message::Worksheet(message) => {
                let (worksheet, mut context) = self.borrow_worksheet();
                let action = worksheet.update(message, &mut context);
                self.perform_action(action, Message::Worksheet)
            }
            Message::Editor(message) => {
                let Some(editor) = &mut screens.editor else { return Task::none() };
                let action = editor.update(message, storage);
                self.perform_action(action, Message::Editor)
            }
            Message::Share(message) => {
                let puzzle = screens.play.game().puzzle();
                let action =
                    screens.share.update(message, puzzle, &preferences.locale, font_loader.fonts());
                self.perform_action(action, Message::Share)
            }
            Message::Open(message) => {
                let action = screens.open.update(message);
                self.perform_action(action, Message::Open)
            }
            Message::Progress(message) => {
                let action = screens.progress.update(message, preferences, storage);
                self.perform_action(action, Message::Progress)
            }
            Message::Lessons(message) => {
                let puzzle = screens.play.game().unique_puzzle();
                let action = screens.lessons.update(message, puzzle, &preferences.locale, storage);
                self.perform_action(action, Message::Lessons)
            }
            Message::Projector(message) => {
                let action = screens.projector.update(message, &preferences.locale, storage);
                self.perform_action(action, Message::Projector)
            }
        }
    }

    fn dispatch_key(&mut self, key: KeyInput) -> Task<Message> {
        if let Some(task) = self.route_focus_key(&key) {
            return task;
        }
        self.route_key(key).map_or_else(Task::none, |message| self.dispatch_message(message))
    }

    fn perform_action<M: Send + 'static>(
        &mut self,
        action: Action<M>,
        map_message: fn(M) -> Message,
    ) -> Task<Message> {
        match action {
            Action::None => Task::none(),
            Action::RunTask(task) => task.map(map_message),
            Action::Navigate(screen) => self.navigate_to_screen(screen),
            Action::ApplySettings(settings) => self.apply_settings(*settings),
            Action::StartGame(game) => {
                let (puzzle, marks) = *game;
                self.screens.play.start_game(puzzle, marks, &mut self.storage);
                self.navigate_to_screen(ScreenId::Play)
            }
            Action::PresentLesson(lesson, audience) => self.start_presentation(*lesson, audience),
            Action::CloseProjector => self.navigate_to_screen(self.navigation.return_screen),
            Action::OpenFile(file) => self.open_file(file),
            Action::EditDraft(draft) => self.navigate_with_message(
                ScreenId::Editor,
                Message::Editor(editor::Message::ReplaceDraft(draft)),
            ),
            Action::PrintLesson(lesson) => self.navigate_with_message(
                ScreenId::Worksheet,
                Message::Worksheet(worksheet::Message::ImportLesson(lesson)),
            ),
            Action::GeneratePuzzle(request) => self.navigate_with_message(
                ScreenId::Play,
                Message::Play(play::Message::Generate(request)),
            ),
        }
    }

    fn navigate_with_message(&mut self, screen: ScreenId, message: Message) -> Task<Message> {
        Task::batch([self.navigate_to_screen(screen), self.dispatch_message(message)])
    }

    fn open_file(&mut self, file: InputFile) -> Task<Message> {
        let (screen, message) = self.route_file(file);
        self.navigate_with_message(screen, message)
    }

    fn start_presentation(&mut self, lesson: Lesson, audience: Audience) -> Task<Message> {
        self.navigation.return_screen =
            if lesson.custom_text.is_some() { self.navigation.screen() } else { ScreenId::Lessons };
        let position = lesson.find_start_position(audience, self.storage.player());
        let task = self.screens.projector.start_presentation(
            lesson,
            position,
            audience,
            &self.preferences,
        );
        Task::batch([
            task.map(Message::Projector),
            self.navigate_to_screen(ScreenId::Projector),
            self.navigation.set_full_screen(audience == Audience::Class),
        ])
    }
}
