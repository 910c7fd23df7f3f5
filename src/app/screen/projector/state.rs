//! The projector's state and its updates.

use iced::Task;
use iced::keyboard::key::Named;

use crate::app::component::answer_input;
use crate::app::component::answer_input::AnswerInput;
use crate::app::job::{Job, JobResult};
use crate::app::keyboard::KeyInput;
use crate::app::preferences::Preferences;
use crate::app::screen::action::Action;
use crate::app::storage_service::StorageService;
use crate::explanation::DigitAnimation;
use crate::game::DigitInput;
use crate::lesson::{Audience, Lesson, Presentation};
use crate::locale::Locale;
use crate::progress::Exposure;
use crate::puzzle::{Cell, Digit, Puzzle};
use crate::solver::BudgetExceeded;

#[derive(Default)]
pub struct ProjectorScreen {
    /// `None` while `job` is computing it.
    pub(super) presentation: Option<Result<Presentation, BudgetExceeded>>,
    audience: Audience,
    pub(super) is_blank: bool,
    /// The cell for which a student's guess is being entered.
    pub(super) selected_cell: Option<Cell>,
    digit_input: DigitInput,
    pub(super) answer_input: Option<AnswerInput>,
    pub animation: DigitAnimation,
    job: Job,
}

#[derive(Clone, Debug)]
pub enum Message {
    PresentationComputed(JobResult<Box<Result<Presentation, BudgetExceeded>>>),
    KeyPressed(KeyInput),
    /// Selects the next slide if the offset is positive, and otherwise the previous slide.
    MoveSlide(isize),
    ToggleSkipRoutineSteps,
    TapCell(Cell),
    SubmitGuess(Digit),
    AnswerInput(answer_input::Message),
    StartGame,
    SetBlank(bool),
    Close,
}

impl ProjectorScreen {
    pub fn start_presentation(
        &mut self,
        lesson: Lesson,
        (part_index, slide_index): (usize, usize),
        audience: Audience,
        preferences: &Preferences,
    ) -> Task<Message> {
        self.presentation = None;
        self.is_blank = false;
        self.audience = audience;
        let locales = preferences.list_locales();
        let build_presentation = move || {
            let mut presentation = Presentation::new(lesson, locales);
            if let Ok(presentation) = &mut presentation {
                presentation.go_to_slide(part_index, slide_index);
            }
            Box::new(presentation)
        };
        self.job.run(build_presentation).map(Message::PresentationComputed)
    }

    pub fn translate(&mut self, preferences: &Preferences) {
        if let Some(Ok(presentation)) = &mut self.presentation {
            presentation.set_locales(preferences.list_locales());
        }
    }

    pub fn update(
        &mut self,
        message: Message,
        locale: &Locale,
        storage: &mut StorageService,
    ) -> Action<Message> {
        let presentation = self.presentation.as_mut().and_then(|result| result.as_mut().ok());
        match (message, presentation) {
            (Message::Close, _) => return Action::CloseProjector,
            (Message::SetBlank(is_blank), _) => self.is_blank = is_blank,
            (Message::PresentationComputed(result), _) => {
                if let Some(presentation) = self.job.finish(result) {
                    self.presentation = Some(*presentation);
                    self.enter_slide(storage);
                }
            }
            (Message::KeyPressed(key), _) => {
                if let Some(message) = self.handle_key(&key, locale) {
                    return self.update(message, locale, storage);
                }
            }
            (_, None) => {}
            (Message::MoveSlide(offset), Some(presentation)) => {
                let animation = if offset > 0 {
                    presentation.go_forward()
                } else {
                    presentation.go_back();
                    DigitAnimation::default()
                };
                self.job.cancel();
                self.enter_slide(storage);
                self.animation = animation;
            }
            (Message::ToggleSkipRoutineSteps, Some(presentation)) => {
                presentation.skips_routine_steps = !presentation.skips_routine_steps
            }
            (Message::TapCell(cell), Some(presentation)) => {
                let can_guess = presentation.can_accept_guess()
                    && presentation.slide().confirmed_board.empty_cells().contains(cell);
                self.selected_cell =
                    (can_guess && self.selected_cell != Some(cell)).then_some(cell);
                self.digit_input = DigitInput::default();
            }
            (Message::SubmitGuess(digit), Some(presentation)) => {
                let Some(cell) = self.selected_cell else { return Action::None };
                let mut presentation = presentation.clone();
                let evaluate_guess =
                    move || Box::new(presentation.submit_guess(cell, digit).map(|()| presentation));
                return Action::RunTask(
                    self.job.run(evaluate_guess).map(Message::PresentationComputed),
                );
            }
            (Message::AnswerInput(message), _) => {
                if let Some(input) = &mut self.answer_input {
                    input.update(message, locale);
                }
            }
            (Message::StartGame, Some(presentation)) => {
                let puzzle = presentation.part().unique_puzzle.clone();
                return Action::StartGame(Box::new((puzzle, presentation.to_player_marks())));
            }
        }
        Action::None
    }

    /// Resets the inputs for the current slide, and records the student's position.
    fn enter_slide(&mut self, storage: &mut StorageService) {
        let Some(Ok(presentation)) = &self.presentation else { return };
        self.animation = DigitAnimation::default();
        self.selected_cell = None;
        self.digit_input = DigitInput::default();
        let digits = *presentation.part().unique_puzzle.puzzle().digits();
        self.answer_input =
            presentation.slide().expected_answer.map(|expected| AnswerInput::new(expected, digits));
        if let Some(update) = presentation.build_profile_update(self.audience) {
            storage.update_player(update);
        }
    }

    pub fn find_exposure(&self, game_puzzle: &Puzzle) -> Option<(&Puzzle, Exposure)> {
        self.presentation.as_ref()?.as_ref().ok()?.find_exposure(self.audience, game_puzzle)
    }

    /// Applies `key` if it changes only `selected_cell` or `digit_input`. Otherwise returns its
    /// message.
    fn handle_key(&mut self, key: &KeyInput, locale: &Locale) -> Option<Message> {
        if self.is_blank
            || key.character == Some('.')
            || matches!(key.latin_letter, Some('.' | 'b'))
        {
            return Some(Message::SetBlank(!self.is_blank));
        }
        if key.is_named(Named::Escape) {
            return Some(self.selected_cell.map_or(Message::Close, Message::TapCell));
        }
        if key.latin_letter == Some('s') {
            return Some(Message::ToggleSkipRoutineSteps);
        }
        let puzzle = self.presentation.as_ref()?.as_ref().ok()?.part().unique_puzzle.puzzle();
        if self.selected_cell.is_some() {
            if let Some(character) = key.to_number_char() {
                return self
                    .digit_input
                    .push_key(character, puzzle.digits())
                    .map(Message::SubmitGuess);
            }
            if key.is_named(Named::Enter) {
                return self.digit_input.take_digit(puzzle.digits()).map(Message::SubmitGuess);
            }
        }
        if key.has_shift_modifier {
            let origin = self.selected_cell.unwrap_or(Cell::new(0, 0));
            self.selected_cell = Some(key.find_neighbor_cell(origin, puzzle.size())?);
            return None;
        }
        if self.selected_cell.is_none()
            && let Some(message) =
                self.answer_input.as_ref().and_then(|input| input.map_key_to_message(key))
        {
            return Some(Message::AnswerInput(message));
        }
        key.to_page_offset(locale.is_right_to_left()).map(Message::MoveSlide)
    }
}
