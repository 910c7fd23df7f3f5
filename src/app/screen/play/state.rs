//! The play screen's state and its updates.

use std::time::Duration;

use iced::keyboard::key::Named;
use web_time::Instant;

use super::hint_panel::HintPanel;
use super::message::Message;
use crate::app::job::{Job, JobStatus};
use crate::app::keyboard::KeyInput;
use crate::app::platform;
use crate::app::preferences::Preferences;
use crate::app::screen::action::Action;
use crate::app::settings::Settings;
use crate::app::storage_service::StorageService;
use crate::game::{AttemptRecord, EntryMode, Game, SaveSlot, TypedMove};
use crate::generate;
use crate::generate::{GenerateError, GenerateRequest};
use crate::progress::Exposure;
use crate::puzzle::{Cell, PlayerMarks};
use crate::solver::{BudgetExceeded, UniquePuzzle};

pub struct PlayScreen {
    pub(super) game: Game,
    save_slot: SaveSlot,
    /// A stack of the unfinished games that a new puzzle replaced.
    pub(super) suspended_games: Vec<(SaveSlot, Game)>,
    pub(super) selected_cell: Cell,
    /// Whether the puzzle was generated at startup, without a request from the user.
    is_default_puzzle: bool,
    pub(super) is_note_mode: bool,
    pub(super) is_scratch_list_visible: bool,
    typed_move: TypedMove,
    pub(super) hint_panel: Option<HintPanel>,
    pub(super) status_message: Option<StatusMessage>,
    /// The instant at which the game's elapsed time was last updated.
    last_tick: Instant,
    pub(super) generate_job: Job,
    pub(super) hint_job: Job,
}

/// A result that is displayed until the next move.
#[derive(Clone, Copy)]
pub(super) enum StatusMessage {
    Checked,
    BudgetExceeded,
}

impl PlayScreen {
    /// Loads the player's latest game, or else generates an easy one from `seed`.
    pub fn new(storage: &mut StorageService, seed: u64) -> Self {
        let player_id = storage.player().id;
        let mut games = storage.read(|store| SaveSlot::load_all(store, player_id));
        let is_default_puzzle = games.is_empty();
        let (slot, game) = games.pop().unwrap_or_else(|| {
            let request = GenerateRequest { size: 4, ..GenerateRequest::default() };
            let puzzles = generate::generate_puzzles(&request, 1, seed);
            let puzzle = puzzles.expect("the default 4×4 request must be satisfiable").remove(0);
            (SaveSlot::new(player_id), Game::new(puzzle, PlayerMarks::default()))
        });
        games.retain(|(_, game)| game.is_in_progress());
        Self {
            game,
            save_slot: slot,
            suspended_games: games,
            selected_cell: Cell::new(0, 0),
            is_default_puzzle,
            is_note_mode: false,
            is_scratch_list_visible: false,
            typed_move: TypedMove::default(),
            hint_panel: None,
            status_message: None,
            last_tick: Instant::now(),
            generate_job: Job::default(),
            hint_job: Job::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the user has selected the puzzle or made a move in it.
    pub fn is_in_use(&self) -> bool {
        !self.is_default_puzzle || self.game.is_in_progress()
    }

    /// Starts a game of `puzzle`. If `marks` is empty and an unfinished game of `puzzle` exists, as
    /// after a second scan of a worksheet's QR code, that game is resumed.
    pub fn start_game(
        &mut self,
        puzzle: UniquePuzzle,
        marks: PlayerMarks,
        storage: &mut StorageService,
    ) {
        let is_resumable = |game: &Game| {
            marks == PlayerMarks::default()
                && game.puzzle() == puzzle.puzzle()
                && game.is_in_progress()
        };
        if let Some(index) = self.suspended_games.iter().position(|(_, game)| is_resumable(game)) {
            let (slot, game) = self.suspended_games.remove(index);
            let previous = self.switch_game(slot, game, storage);
            self.suspended_games.extend(previous);
        } else if !is_resumable(&self.game) {
            self.add_game(Game::new(puzzle, marks), storage);
        }
    }

    fn add_game(&mut self, game: Game, storage: &mut StorageService) {
        let previous = self.switch_game(SaveSlot::new(storage.player().id), game, storage);
        self.suspended_games.extend(previous);
    }

    pub fn translate(&mut self, preferences: &Preferences) {
        if let Some(panel) = &mut self.hint_panel {
            panel.translate(&self.game, preferences);
        }
    }

    /// Replaces the current game with `game`. Returns the previous game if it is in progress, and
    /// otherwise deletes its save file.
    fn switch_game(
        &mut self,
        save_slot: SaveSlot,
        game: Game,
        storage: &mut StorageService,
    ) -> Option<(SaveSlot, Game)> {
        self.commit_typed_move(storage);
        self.selected_cell = Cell::new(0, 0);
        self.hint_panel = None;
        self.status_message = None;
        self.last_tick = Instant::now();
        self.is_default_puzzle = false;
        self.generate_job.cancel();
        self.hint_job.cancel();
        let previous_slot = std::mem::replace(&mut self.save_slot, save_slot);
        let previous_game = std::mem::replace(&mut self.game, game);
        self.save_game(storage);
        if previous_game.is_in_progress() {
            return Some((previous_slot, previous_game));
        }
        storage.write(move |store| previous_slot.remove(store));
        None
    }

    fn save_game(&self, storage: &mut StorageService) {
        let (slot, game) = (self.save_slot.clone(), self.game.clone());
        storage.write(move |store| slot.save(store, game));
    }

    pub fn update(
        &mut self,
        message: Message,
        preferences: &Preferences,
        storage: &mut StorageService,
    ) -> Action<Message> {
        let previous_revision = self.game.compute_revision();
        let previous_marks = *self.game.marks();
        let elapsed_seconds = self.last_tick.elapsed().as_secs();
        self.last_tick += Duration::from_secs(elapsed_seconds);
        self.game.add_elapsed_time(elapsed_seconds);
        let action = self.handle_message(message, preferences, storage);
        if *self.game.marks() != previous_marks {
            self.status_message = None;
            self.hint_job.cancel();
            self.hint_panel.take_if(|panel| panel.session.is_obsolete(&self.game));
        }
        if self.game.compute_revision() != previous_revision {
            self.save_game(storage);
        }
        action
    }

    fn handle_message(
        &mut self,
        message: Message,
        preferences: &Preferences,
        storage: &mut StorageService,
    ) -> Action<Message> {
        if !matches!(message, Message::KeyPressed(KeyInput { digit: Some(_), .. }) | Message::Tick)
        {
            self.commit_typed_move(storage);
        }
        let settings = &preferences.settings;
        let answer_input = self.hint_panel.as_ref().and_then(HintPanel::get_active_answer_input);
        match message {
            Message::TapCell(cell)
                if let Some(answer) =
                    answer_input.and_then(|input| input.map_tap_to_message(cell)) =>
            {
                return self.handle_message(Message::AnswerInput(answer), preferences, storage);
            }
            Message::TapCell(cell) => self.selected_cell = cell,
            Message::KeyPressed(key) => {
                let answer = answer_input
                    .and_then(|input| input.map_key_to_message(&key))
                    .map(Message::AnswerInput);
                if let Some(message) = answer.or_else(|| self.handle_key(&key, settings, storage)) {
                    return self.handle_message(message, preferences, storage);
                }
            }
            Message::InputDigit(digit) => {
                let mode = select_entry_mode(self.is_note_mode, settings);
                let record = self.game.input_digit(self.selected_cell, digit, mode);
                self.record_attempts(record, storage);
            }
            Message::EraseSelectedCell => self.game.erase_cell(self.selected_cell),
            Message::EraseCell(cell) => self.game.erase_cell(cell),
            Message::ToggleNotes => self.is_note_mode = !self.is_note_mode,
            Message::FillNotes => self.game.fill_notes(),
            Message::Undo => self.game.undo(),
            Message::Redo => self.game.redo(),
            Message::CheckEntries => {
                self.status_message = Some(StatusMessage::Checked);
                self.hint_panel = None;
            }
            Message::UndoMistakes => self.game.undo_mistakes(),
            Message::ToggleScratchList => {
                self.is_scratch_list_visible = !self.is_scratch_list_visible
            }
            Message::ToggleCombination(terms) => {
                self.game.toggle_combination(self.selected_cell, terms)
            }
            Message::RequestHint(target) => return self.request_hint(target, settings, storage),
            Message::HintComputed(result) => match self.hint_job.finish(result).map(|hint| *hint) {
                Some(Ok(hint)) => {
                    let previous = self.hint_panel.take();
                    self.hint_panel = hint.map(|hint| {
                        HintPanel::new(hint, previous.as_ref(), &self.game, preferences)
                    });
                    self.record_hint_progress(storage);
                }
                Some(Err(BudgetExceeded)) => {
                    self.status_message = Some(StatusMessage::BudgetExceeded)
                }
                None => {}
            },
            Message::PreviousHintPage => {
                if let Some(panel) = &mut self.hint_panel {
                    panel.session.go_to_previous_page();
                }
            }
            Message::CloseHint => self.hint_panel = None,
            Message::SpeakText(text) => platform::speak_text(&text, &preferences.locale.tag()),
            Message::AnswerInput(message) => {
                if let Some(panel) = &mut self.hint_panel {
                    panel.update_answer(message, &preferences.locale);
                }
                self.record_hint_progress(storage);
            }
            Message::Generate(request) => {
                let task = self.generate_job.generate_puzzles(&request, 1, rand::random());
                return Action::RunTask(task.map(Message::Generated));
            }
            Message::Generated(result) => match self.generate_job.accept_status(result) {
                Some(JobStatus::Finished(Ok(mut puzzles))) => {
                    self.start_game(puzzles.remove(0), PlayerMarks::default(), storage)
                }
                // The user did not set the individual options, so the fallback request is acceptable.
                Some(JobStatus::Finished(Err(GenerateError::NoPuzzleFound {
                    fallback: Some(request),
                }))) => {
                    return self.handle_message(Message::Generate(request), preferences, storage);
                }
                _ => {}
            },
            Message::LoadGame(game) => self.add_game(*game, storage),
            Message::ResumeGame => {
                if let Some((slot, game)) = self.suspended_games.pop()
                    && let Some(previous) = self.switch_game(slot, game, storage)
                {
                    self.suspended_games.insert(0, previous);
                }
            }
            Message::ApplySettings(settings) => return Action::ApplySettings(settings),
            Message::Navigate(screen) => return Action::Navigate(screen),
            Message::Tick => {}
        }
        Action::None
    }

    fn request_hint(
        &mut self,
        target_cell: Option<Cell>,
        settings: &Settings,
        storage: &mut StorageService,
    ) -> Action<Message> {
        self.status_message = None;
        if target_cell.is_none()
            && let Some(panel) = &mut self.hint_panel
            && panel.session.is_current(&self.game)
        {
            // With `is_terse`, all pages of one step have identical content.
            panel.session.go_to_next_page(settings.is_terse);
            self.record_hint_progress(storage);
            return Action::None;
        }
        let puzzle = self.game.unique_puzzle().clone();
        let marks = *self.game.marks();
        let last_cell = self.game.find_last_filled_cell();
        // A hint that is recomputed after a change of notes can have fewer steps, but retains its
        // goal cell.
        let target_cell = target_cell
            .or_else(|| self.hint_panel.as_ref()?.session.hint().collect_goal_cells().first());
        let task = self
            .hint_job
            .run(move || Box::new(puzzle.compute_hint(&marks, target_cell, last_cell)));
        Action::RunTask(task.map(Message::HintComputed))
    }

    fn record_hint_progress(&mut self, storage: &mut StorageService) {
        let Some(panel) = &self.hint_panel else { return };
        let stages = panel.session.list_cell_stages();
        for &(cell, stage) in &stages {
            self.game.record_hint_stage(cell, stage);
        }
        storage.add_exposure(self.game.puzzle(), Exposure::from_hint_stages(stages));
        self.selected_cell = panel.session.select_cell(self.selected_cell, panel.is_answered());
    }

    fn record_attempts(
        &self,
        records: impl IntoIterator<Item = AttemptRecord>,
        storage: &mut StorageService,
    ) {
        for record in records {
            let (game_id, puzzle) = (self.game.id(), self.game.puzzle().clone());
            storage.update_player(move |profile| profile.record_attempt(game_id, &puzzle, record));
        }
        // A complete exposure would discard the attempt of a pending move.
        if self.game.is_solved() && !self.typed_move.is_pending() {
            storage.add_exposure(self.game.puzzle(), Exposure::new_complete());
        }
    }

    fn commit_typed_move(&mut self, storage: &mut StorageService) {
        let record = self.typed_move.commit();
        self.record_attempts(record, storage);
    }

    /// Applies `key` if it is a digit or an arrow key. Returns the message if `key` is a shortcut.
    fn handle_key(
        &mut self,
        key: &KeyInput,
        settings: &Settings,
        storage: &mut StorageService,
    ) -> Option<Message> {
        if key.has_command_modifier {
            return if key.is_undo() {
                Some(Message::Undo)
            } else {
                key.is_redo().then_some(Message::Redo)
            };
        }
        if let Some(character) = key.to_number_char() {
            let mode = select_entry_mode(self.is_note_mode != key.has_shift_modifier, settings);
            let records =
                self.typed_move.push_key(character, &mut self.game, self.selected_cell, mode);
            self.record_attempts(records, storage);
            return None;
        }
        match (key.latin_letter, key.named_key) {
            (Some('n'), _) | (_, Some(Named::Space)) => Some(Message::ToggleNotes),
            (Some('h'), _) => {
                Some(Message::RequestHint(key.has_shift_modifier.then_some(self.selected_cell)))
            }
            (Some('c'), _) => Some(Message::CheckEntries),
            (_, Some(Named::Backspace | Named::Delete)) => Some(Message::EraseSelectedCell),
            (_, Some(Named::Escape)) => Some(Message::CloseHint),
            _ => {
                self.selected_cell =
                    key.find_neighbor_cell(self.selected_cell, self.game.puzzle().size())?;
                None
            }
        }
    }
}

fn select_entry_mode(is_note: bool, settings: &Settings) -> EntryMode {
    if is_note {
        EntryMode::Note
    } else {
        EntryMode::Digit { clears_peer_notes: settings.clears_peer_notes }
    }
}
