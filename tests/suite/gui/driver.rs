//! Drives the real widgets with simulated input, without a display. No other test file uses
//! `App` or `Message`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use cagewise::app::{
    App, BOARD_ID, InputFile, Message, ScreenId, Settings, StartupOptions, WINDOW_SIZE,
};
use cagewise::game::Game;
use cagewise::locale::{Label, Locale};
use cagewise::progress::Profile;
use cagewise::puzzle::Cell;
use cagewise::scene::{BoardFrame, Rect};
use cagewise::storage::{FileBackend, Storage, StorageBackend, StorageGuard};
use cagewise::text::FontData;
use iced::advanced::clipboard;
use iced::advanced::widget::operation::{Operation, Outcome, Scrollable};
use iced::futures::executor::block_on_stream;
use iced::keyboard::Key;
use iced::keyboard::key::Named;
use iced::widget::Id;
use iced::{Event, Point, Rectangle, Task, Vector, keyboard, mouse};
use iced_test::Simulator;
use iced_test::runtime::{Action, UserInterface, task, user_interface};
use iced_test::selector::{Candidate, Target};
use tempfile::TempDir;

pub struct AppDriver {
    app: App,
    pub locale: Locale,
    pub window_size: (f32, f32),
    pub directory: Arc<TempDir>,
}

impl AppDriver {
    pub fn new(language: &str) -> Self {
        Self::with_directory(language, Arc::new(TempDir::new().unwrap()))
    }

    /// Starts the application with its storage in `directory/home`.
    pub fn with_directory(language: &str, directory: Arc<TempDir>) -> Self {
        let backend = Arc::new(FileBackend(directory.path().join("home")));
        Self::with_backend(language, directory, backend)
    }

    /// Starts the application on `backend`. `directory` holds only the files of `drop_file`.
    pub fn with_backend(
        language: &str,
        directory: Arc<TempDir>,
        backend: Arc<dyn StorageBackend>,
    ) -> Self {
        let locale = Locale::from_tag(language).unwrap();
        let (app, task) = App::new(StartupOptions {
            backend,
            locale: Some(locale.clone()),
            file: None,
            faces: FontData::from_embedded_fonts(),
            seed: 1,
        });
        let mut driver = Self { app, locale, window_size: WINDOW_SIZE, directory };
        driver.run_task(task);
        driver
    }

    /// Starts another instance of the application on the same storage directory.
    pub fn start_another_instance(&self) -> Self {
        Self::with_directory(&self.locale.tag(), self.directory.clone())
    }

    pub fn set_language(&mut self, language: &str) {
        self.locale = Locale::from_tag(language).unwrap();
        self.send_message(Message::ApplySettings(Settings::default().with_change(|settings| {
            settings.language_tag = Some(language.into());
            settings.player_id = self.app.player().id;
        })));
    }

    /// Opens `screen_id` directly, for when its tab is collapsed or is labelled with a player's name.
    pub fn open_screen(&mut self, screen_id: ScreenId) {
        self.send_message(Message::Navigate(screen_id));
    }

    /// Makes the application synchronize with its storage.
    pub fn reload_storage(&mut self) {
        self.send_message(Message::ReloadStoredDocuments);
    }

    pub fn get_current_profile(&self) -> &Profile {
        self.app.player()
    }

    pub fn enter_digit(&mut self, cell_name: &str, grid_size: usize, digit: &str) {
        self.tap_cell(cell_name, grid_size);
        self.type_text(digit);
    }

    pub fn with_puzzle(language: &str, puzzle_text: &str) -> Self {
        let mut driver = Self::new(language);
        driver.drop_file(puzzle_text);
        driver
    }

    pub fn drop_file(&mut self, content: &str) {
        let path = self.directory.path().join("dropped");
        std::fs::write(&path, content).unwrap();
        self.drop_path(path);
    }

    pub fn drop_path(&mut self, path: PathBuf) {
        self.send_message(Message::OpenFile(InputFile::from_path(path)));
    }

    fn send_message(&mut self, message: Message) {
        let task = self.app.update(message);
        self.run_task(task);
    }

    fn run_task(&mut self, task: Task<Message>) {
        for action in task::into_stream(task).into_iter().flat_map(block_on_stream) {
            if let Action::Output(message) = action {
                self.send_message(message);
            }
        }
    }

    fn build_simulator(&self) -> Simulator<'_, Message> {
        Simulator::with_size(
            App::build_iced_settings(FontData::from_embedded_fonts()),
            self.window_size,
            self.app.view(),
        )
    }

    fn simulate_input(&mut self, simulate: impl FnOnce(&mut Simulator<Message>)) {
        let mut simulator = self.build_simulator();
        simulate(&mut simulator);
        let messages: Vec<_> = simulator.into_messages().collect();
        for message in messages {
            self.send_message(message);
        }
    }

    /// Clicks the first widget whose text is `label`.
    pub fn click_label(&mut self, label: Label) {
        self.click_text(&self.locale.format_label(label));
    }

    pub fn click_text(&mut self, label: &str) {
        let texts = self.collect_texts();
        self.simulate_input(|simulator| {
            drop(simulator.click(label).unwrap_or_else(|_| panic!("{label} in {texts:?}")))
        });
    }

    fn find_center(&self, label: &str) -> Point {
        let target = self.build_simulator().find(label);
        let bounds = target.ok().and_then(|target| target.visible_bounds());
        bounds.unwrap_or_else(|| panic!("{label} in {:?}", self.collect_texts())).center()
    }

    fn click_at(simulator: &mut Simulator<Message>, position: Point) {
        simulator.point_at(position);
        simulator.simulate([Event::Mouse(mouse::Event::CursorMoved { position })]);
        simulator.simulate(iced_test::simulator::click());
    }

    /// Clicks twice at the center of `label`. The view is rebuilt between the clicks.
    pub fn double_click(&mut self, label: Label) {
        let position = self.find_center(&self.locale.format_label(label));
        for _ in 0..2 {
            self.simulate_input(|simulator| Self::click_at(simulator, position));
        }
    }

    /// Selects the entry at `entry_index` of the drop-down list below `label`. The list must open
    /// downward.
    pub fn select_list_entry(&mut self, label: Label, entry_index: usize) {
        const ROW_HEIGHT: f32 = 44.0;
        let list_position =
            self.find_center(&self.locale.format_label(label)) + Vector::new(0.0, 35.0);
        self.simulate_input(|simulator| {
            Self::click_at(simulator, list_position);
            Self::click_at(
                simulator,
                list_position + Vector::new(0.0, ROW_HEIGHT * (entry_index + 1) as f32),
            );
        });
    }

    /// Focuses the text input that contains `content`, presses End and `keys`, and types `text`.
    pub fn type_in_field(&mut self, content: &str, keys: &[Named], text: &str) {
        let field = self.build_simulator().find(|candidate: Candidate| match candidate {
            Candidate::TextInput { state, bounds, .. } if state.text() == content => Some(bounds),
            _ => None,
        });
        let position =
            field.unwrap_or_else(|_| panic!("no text input contains {content}")).center();
        self.simulate_input(|simulator| {
            Self::click_at(simulator, position);
            for &key in [Named::End].iter().chain(keys) {
                simulator.tap_key(key);
            }
            simulator.typewrite(text);
        });
    }

    /// Adds a player on the Progress screen, and returns to the Play screen.
    pub fn add_player(&mut self, player_name: &str) {
        self.open_screen(ScreenId::Progress);
        self.type_in_field(&self.locale.format_label(Label::ProfileName), &[], player_name);
        self.click_label(Label::ProfileAdd);
        self.click_label(Label::NavPlay);
    }

    /// Returns the concatenated contents of every file in the storage directory.
    pub fn read_stored_text(&self) -> String {
        fn read_recursively(path: &Path) -> String {
            match std::fs::read_dir(path) {
                Ok(entries) => {
                    entries.map(|entry| read_recursively(&entry.unwrap().path())).collect()
                }
                Err(_) => std::fs::read_to_string(path).unwrap(),
            }
        }
        read_recursively(&self.directory.path().join("home"))
    }

    /// Runs `operation` on the storage directory through a separate `Storage`, like another process.
    pub fn with_store<T>(&self, operation: impl FnOnce(&mut StorageGuard) -> T) -> T {
        Storage::new(Arc::new(FileBackend(self.directory.path().join("home"))))
            .with_lock(operation)
            .0
    }

    /// Whether `label` is inside the viewport without scrolling.
    pub fn is_in_viewport(&self, label: Label) -> bool {
        let found = self.build_simulator().find(self.locale.format_label(label).as_str());
        found.is_ok_and(|text| text.visible_bounds().is_some())
    }

    pub fn get_board_bounds(&self) -> Rectangle {
        self.build_simulator().find(Id::new(BOARD_ID)).unwrap().bounds()
    }

    pub fn tap_cell(&mut self, cell_name: &str, grid_size: usize) {
        self.drag_cells(cell_name, grid_size);
    }

    /// Drags through the space-separated `cell_names` of a board of `grid_size`, with the left
    /// button.
    pub fn drag_cells(&mut self, cell_names: &str, grid_size: usize) {
        let Rectangle { x, y, width, height } = self.get_board_bounds();
        let frame = BoardFrame::from_available_area(Rect { x, y, width, height }, grid_size);
        self.simulate_input(|simulator| {
            for (index, cell) in cell_names.split(' ').enumerate() {
                let center =
                    frame.get_cell_rect(Cell::from_name(cell).unwrap()).get_point(0.5, 0.5);
                let position = Point::new(center.x, center.y);
                simulator.point_at(position);
                let event = if index == 0 {
                    mouse::Event::ButtonPressed(mouse::Button::Left)
                } else {
                    mouse::Event::CursorMoved { position }
                };
                simulator.simulate([Event::Mouse(event)]);
            }
            simulator.simulate([Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))]);
        });
    }

    /// Returns the viewport bounds and the content bounds of the scrollable `scrollable_id`.
    pub fn get_scrollable_bounds(&self, scrollable_id: &'static str) -> (Rectangle, Rectangle) {
        match self.build_simulator().find(Id::new(scrollable_id)).unwrap() {
            Target::Scrollable { bounds, content_bounds, .. } => (bounds, content_bounds),
            other => panic!("{other:?}"),
        }
    }

    pub fn game(&self) -> &Game {
        self.app.game()
    }

    /// The names of the cells that have a digit, in row-major order.
    pub fn list_filled_cells(&self) -> Vec<&'static str> {
        let cells = self.game().puzzle().cells().iter();
        cells.filter(|&cell| self.game().marks().entries[cell].is_some()).map(Cell::name).collect()
    }

    pub fn press_key(&mut self, key: Named) {
        self.simulate_input(|simulator| _ = simulator.tap_key(key));
    }

    /// Presses Ctrl, or Command on macOS, with `letter`.
    pub fn press_shortcut(&mut self, letter: &str) {
        let mut event = iced_test::simulator::press_key(Key::Character(letter.into()), None);
        if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut event {
            *modifiers = keyboard::Modifiers::COMMAND;
        }
        self.simulate_input(|simulator| _ = simulator.simulate([event]));
    }

    pub fn press_key_repeatedly(&mut self, key: Named, press_count: usize) {
        for _ in 0..press_count {
            self.press_key(key);
        }
    }

    /// Presses `key` until `label` is displayed. Returns the number of presses.
    pub fn press_key_until_label(&mut self, key: Named, label: Label) -> usize {
        const MAX_PRESS_COUNT: usize = 200;
        for press_count in 0..MAX_PRESS_COUNT {
            if self.has_label(label) {
                return press_count;
            }
            self.press_key(key);
        }
        panic!("no {label:?} after {MAX_PRESS_COUNT} presses: {:?}", self.collect_texts())
    }

    /// Presses `keys`, preserving widget state between them. Returns the vertical scroll offset.
    pub fn press_keys_with_focus(&mut self, keys: &[Named]) -> f32 {
        let settings = App::build_iced_settings(FontData::from_embedded_fonts());
        let mut renderer = iced::Renderer::new(settings.default_font, settings.default_text_size);
        let (mut cache, mut probe) = (user_interface::Cache::new(), ScrollOffsetProbe(0.0));
        for &key in keys {
            let mut messages = Vec::new();
            let mut interface = UserInterface::build(
                self.app.view(),
                self.window_size.into(),
                cache,
                &mut renderer,
            );
            let events = [iced_test::simulator::press_key(key, None)];
            interface.update(
                &events,
                mouse::Cursor::Unavailable,
                &mut renderer,
                &mut clipboard::Null,
                &mut messages,
            );
            cache = interface.into_cache();
            let task = Task::batch(messages.into_iter().map(|message| self.app.update(message)));
            let mut interface = UserInterface::build(
                self.app.view(),
                self.window_size.into(),
                cache,
                &mut renderer,
            );
            let mut actions = task::into_stream(task).into_iter().flat_map(block_on_stream);
            let mut next = actions.find_map(|action| {
                if let Action::Widget(operation) = action { Some(operation) } else { None }
            });
            while let Some(mut operation) = next.take() {
                interface.operate(&renderer, &mut *operation);
                if let Outcome::Chain(chained) = operation.finish() {
                    next = Some(chained);
                }
            }
            interface.operate(&renderer, &mut probe);
            cache = interface.into_cache();
        }
        probe.0
    }

    pub fn type_text(&mut self, text: &str) {
        self.simulate_input(|simulator| _ = simulator.typewrite(text));
    }

    pub fn collect_texts(&self) -> Vec<String> {
        let mut texts = Vec::new();
        let _ = self.build_simulator().find(|candidate: Candidate| {
            if let Candidate::Text { content, .. } = candidate {
                texts.push(content.to_owned());
            }
            None::<()>
        });
        texts
    }

    /// Whether a widget's text contains `phrase`.
    pub fn contains_text(&self, phrase: &str) -> bool {
        self.collect_texts().iter().any(|text| contains_phrase(text, phrase))
    }

    /// Whether `label` is the entire text of a widget, or one of its `•`-separated parts.
    pub fn has_label(&self, label: Label) -> bool {
        let expected = self.locale.format_label(label);
        let is_padding =
            |character: char| character.is_whitespace() || "\u{2068}\u{2069}".contains(character);
        let is_label =
            |part: &str| part.trim_matches(is_padding) == expected.trim_matches(is_padding);
        self.collect_texts().iter().any(|text| text.split('•').any(is_label))
    }
}

/// Like `str::contains`, but a match may not start or end inside a number of `text`.
fn contains_phrase(text: &str, phrase: &str) -> bool {
    let splits_number = |index: usize| {
        text[..index].ends_with(char::is_numeric) && text[index..].starts_with(char::is_numeric)
    };
    text.match_indices(phrase)
        .any(|(start, _)| !splits_number(start) && !splits_number(start + phrase.len()))
}

#[test]
fn phrase_does_not_match_part_of_a_number() {
    assert!(contains_phrase("Page 1 of 2.", "1 of 2"));
    assert!(
        !contains_phrase("Page 1 of 20", "1 of 2") && !contains_phrase("Page 11 of 2", "1 of 2")
    );
}

/// Records the vertical offset of the last scrollable that it visits.
struct ScrollOffsetProbe(f32);

impl Operation for ScrollOffsetProbe {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        translation: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.0 = translation.y;
    }
}
