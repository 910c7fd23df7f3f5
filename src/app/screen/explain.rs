//! The screen that displays the paginated explanation of a puzzle.

use iced::keyboard::key::Named;
use iced::widget::slider;
use iced::{Element, Task};

use crate::app::component::{ViewContext, export_view, step_view};
use crate::app::file_io::SaveResult;
use crate::app::job::{Job, JobResult};
use crate::app::keyboard::KeyInput;
use crate::app::navigation::ScreenId;
use crate::app::screen::action::Action;
use crate::app::{canvas, file_io, theme};
use crate::explanation::{
    DigitAnimation, StepFormatter, StepPage, find_adjacent_key_page, find_revealed_cells,
};
use crate::export::image::ImageFormat;
use crate::game::Game;
use crate::locale::Label;
use crate::locale::{Conjunction, Locale, Localize};
use crate::puzzle::{Board, Cell, CellSet, Digit, Number, PlayerMarks, Puzzle};
use crate::scene::palette::{BLUE, GREEN, GREY, ORANGE, RED};
use crate::scene::{BoardRenderState, Emphasis};
use crate::solver::{BudgetExceeded, KeySteps, Step};
use crate::text::Fonts;
use crate::tr;

#[derive(Default)]
pub struct ExplainScreen {
    /// The puzzle and marks from which `steps` was computed. `page_index` is reset when they
    /// change.
    game_state: Option<(Puzzle, PlayerMarks)>,
    starts_from_empty_board: bool,
    /// The cell and digit of a "why" or "why not" question.
    question: Option<(Cell, Digit)>,
    selected_cell: Option<Cell>,
    steps: Option<Result<Vec<Step>, BudgetExceeded>>,
    pages: Vec<StepPage>,
    page_index: usize,
    /// Empty while `question` is set.
    key_steps: KeySteps,
    shows_key_steps_only: bool,
    pub animation: DigitAnimation,
    /// The page index in the full explanation, which is restored when `question` is cleared.
    return_page_index: usize,
    save_result: Option<SaveResult>,
    job: Job,
}

#[derive(Clone, Debug)]
pub enum Message {
    TapCell(Cell),
    KeyPressed(KeyInput),
    GoToPage(usize),
    /// Selects the next page if the offset is positive, and otherwise the previous page.
    MovePage(isize),
    ToggleKeyStepsOnly,
    SetStartsFromEmptyBoard(bool),
    SaveImage(ImageFormat),
    SetQuestion(Option<(Cell, Digit)>),
    StepsComputed(JobResult<Result<Vec<Step>, BudgetExceeded>>),
}

impl ExplainScreen {
    pub fn enter(&mut self, game: &Game) -> Task<Message> {
        let game_state = Some((game.puzzle().clone(), *game.marks()));
        if self.game_state == game_state {
            return Task::none();
        }
        let job = std::mem::take(&mut self.job);
        *self =
            Self { game_state, starts_from_empty_board: game.is_solved(), job, ..Self::default() };
        self.compute_steps(game)
    }

    fn build_initial_board(&self, game: &Game) -> Board {
        if self.starts_from_empty_board {
            Board::empty(game.puzzle())
        } else {
            game.unique_puzzle().build_board(game.marks())
        }
    }

    fn compute_steps(&mut self, game: &Game) -> Task<Message> {
        let unique_puzzle = game.unique_puzzle().clone();
        let board = self.build_initial_board(game);
        let question = self.question;
        self.steps = None;
        self.pages.clear();
        self.animation = DigitAnimation::default();
        let compute = move || match question {
            Some((cell, digit)) => unique_puzzle.explain_elimination(board, cell, digit),
            None => unique_puzzle.explain(board),
        };
        self.job.run(compute).map(Message::StepsComputed)
    }

    /// Formats `steps` in `locale`, and updates `page_index` to preserve the current step.
    pub fn translate(&mut self, game: &Game, locale: &Locale) {
        let is_current = self
            .game_state
            .as_ref()
            .is_some_and(|(puzzle, marks)| puzzle == game.puzzle() && marks == game.marks());
        let steps = match &self.steps {
            Some(Ok(steps)) if is_current => steps,
            _ => {
                self.game_state = None;
                return;
            }
        };
        let step_index = self.pages.get(self.page_index).map(|page| page.step_index);
        self.pages = StepPage::paginate_steps(
            StepFormatter::new(game.puzzle(), locale)
                .format_steps(self.build_initial_board(game), steps.clone()),
        );
        if let Some(step_index) = step_index
            && self.pages.get(self.page_index).is_none_or(|page| page.step_index != step_index)
        {
            self.page_index = self.find_first_page_index(step_index);
        }
    }

    fn find_first_page_index(&self, step_index: usize) -> usize {
        self.pages.partition_point(|page| page.step_index < step_index)
    }

    fn go_to_page(&mut self, page_index: usize) {
        self.page_index = page_index.min(self.pages.len().saturating_sub(1));
        self.selected_cell = self.question.map(|(cell, _)| cell);
        self.animation = DigitAnimation::default();
    }

    fn move_page(&mut self, page_offset: isize) {
        if !self.shows_key_steps_only || self.question.is_some() {
            self.go_to_page(self.page_index.saturating_add_signed(page_offset));
            return;
        }
        let Some(page) = self.pages.get(self.page_index) else { return };
        let completed_count =
            page.step_index + usize::from(page.is_conclusion && page.assumptions.is_empty());
        self.go_to_page(find_adjacent_key_page(
            &self.pages,
            &self.key_steps,
            self.page_index,
            page_offset > 0,
        ));
        if let Some(Ok(steps)) = &self.steps
            && let Some(skipped_steps) =
                steps.get(completed_count..self.pages[self.page_index].step_index)
        {
            self.animation = DigitAnimation::new(skipped_steps);
        }
    }

    pub fn update(
        &mut self,
        message: Message,
        game: &Game,
        locale: &Locale,
        fonts: &Fonts,
    ) -> Action<Message> {
        self.save_result = None;
        match message {
            Message::SaveImage(format) => {
                self.save_result = Some(file_io::save_image(
                    format,
                    game.puzzle(),
                    self.pages.get(self.page_index),
                    locale,
                    fonts,
                ));
            }
            Message::TapCell(cell) => {
                self.selected_cell = (self.selected_cell != Some(cell)).then_some(cell)
            }
            Message::KeyPressed(key)
                if key.has_shift_modifier
                    && let Some(cell) = key.find_neighbor_cell(
                        self.selected_cell.unwrap_or(Cell::new(0, 0)),
                        game.puzzle().size(),
                    ) =>
            {
                self.selected_cell = Some(cell)
            }
            Message::KeyPressed(key) => {
                match (key.to_page_offset(locale.is_right_to_left()), key.named_key) {
                    (Some(offset), _) => self.move_page(offset),
                    _ if key.latin_letter == Some('s') => {
                        return self.update(Message::ToggleKeyStepsOnly, game, locale, fonts);
                    }
                    (_, Some(Named::Home)) => self.go_to_page(0),
                    (_, Some(Named::End)) => self.go_to_page(usize::MAX),
                    (_, Some(Named::Escape)) if self.question.is_some() => {
                        return self.update(Message::SetQuestion(None), game, locale, fonts);
                    }
                    (_, Some(Named::Escape)) => return Action::Navigate(ScreenId::Play),
                    _ => {}
                }
            }
            Message::GoToPage(page_index) => self.go_to_page(page_index),
            Message::MovePage(offset) => self.move_page(offset),
            Message::ToggleKeyStepsOnly => self.shows_key_steps_only = !self.shows_key_steps_only,

            Message::SetStartsFromEmptyBoard(starts_from_empty_board) => {
                self.starts_from_empty_board = starts_from_empty_board;
                self.page_index = 0;
                self.return_page_index = 0;
                return Action::RunTask(self.compute_steps(game));
            }
            Message::SetQuestion(question) => {
                if self.question.is_none() {
                    self.return_page_index = self.page_index;
                }
                self.question = question;
                self.page_index = if question.is_some() { 0 } else { self.return_page_index };
                return Action::RunTask(self.compute_steps(game));
            }
            Message::StepsComputed(result) => {
                if let Some(steps) = self.job.finish(result) {
                    self.key_steps = match &steps {
                        Ok(steps) if self.question.is_none() => {
                            KeySteps::select(game.puzzle(), steps)
                        }
                        _ => KeySteps::default(),
                    };
                    self.steps = Some(steps);
                    self.translate(game, locale);
                    self.go_to_page(self.page_index);
                }
            }
        }
        Action::None
    }

    fn build_render_state(&self, game: &Game, locale: &Locale) -> BoardRenderState {
        let mut render_state = match self.pages.get(self.page_index) {
            Some(page) => BoardRenderState::from_page(game.puzzle(), page, locale),
            None => BoardRenderState::from_board(
                game.puzzle(),
                &self.build_initial_board(game),
                CellSet::EMPTY,
            ),
        };
        self.animation.apply(&mut render_state);
        if let Some(cell) = self.selected_cell {
            render_state.cells[cell].emphasis.get_or_insert(Emphasis::Frame(BLUE.foreground));
        }
        render_state
    }

    pub fn find_revealed_cells(&self) -> CellSet {
        find_revealed_cells(&self.pages, self.page_index, self.selected_cell)
    }

    pub fn view<'a>(&'a self, game: &'a Game, ui: &ViewContext<'a>) -> Element<'a, Message> {
        let locale = ui.locale;
        let board = canvas::view_board(ui, game.puzzle(), || self.build_render_state(game, locale))
            .map(Message::TapCell);
        // The font size scales with the window, for use on a projector.
        let scale = (ui.window_size.width / 1024.0).min(ui.window_size.height / 720.0).max(0.85);
        let body = [self.view_question_heading(game, ui), self.view_ignored_cells(game, ui)]
            .into_iter()
            .flatten()
            .chain(self.view_step(game, ui, scale));
        let image_buttons = self.selected_cell.is_none().then(|| {
            let key_toggle = ui.labeled_button(Label::ExplainKeyOnly, Message::ToggleKeyStepsOnly);
            let image_buttons = export_view::view_image_buttons(ui, Message::SaveImage);
            ui.button_row([key_toggle.into_selectable(self.shows_key_steps_only), image_buttons])
        });
        let footer = [
            self.save_result.as_ref().map(|result| export_view::view_save_result(ui, result)),
            self.view_question_buttons(game, ui),
            image_buttons,
            self.view_initial_board_selector(game, ui),
            self.view_pagination(ui),
        ];
        ui.split_layout(board, body, footer.into_iter().flatten())
    }

    fn format_question_arguments(
        &self,
        game: &Game,
        ui: &ViewContext,
        (cell, digit): (Cell, Digit),
    ) -> (&'static str, String) {
        (cell.name(), ui.locale.format_number(game.puzzle().digits().value(digit)))
    }

    fn view_question_heading<'a>(
        &self,
        game: &Game,
        ui: &ViewContext,
    ) -> Option<Element<'a, Message>> {
        let question @ (cell, digit) = self.question?;
        let is_correct = game.unique_puzzle().solution()[cell] == digit;
        let (cell, digit) = self.format_question_arguments(game, ui, question);
        let text = if is_correct {
            tr!(ui.locale, ExplainWhy, cell = cell, digit = digit)
        } else {
            tr!(ui.locale, ExplainWhyNot, cell = cell, digit = digit)
        };
        let heading = ui.column([ui.bold_text(text).size(20).into()]);
        Some(
            ui.row([
                heading.into(),
                ui.button(tr!(ui.locale, ExplainWhole), Message::SetQuestion(None)).into(),
            ])
            .into(),
        )
    }

    fn view_ignored_cells<'a>(
        &self,
        game: &Game,
        ui: &ViewContext,
    ) -> Option<Element<'a, Message>> {
        let wrong = game.find_wrong_cells();
        if wrong.is_empty() || self.starts_from_empty_board || self.page_index > 0 {
            return None;
        }
        let cells = ui.locale.format_list(Conjunction::And, wrong.iter().map(Cell::name));
        Some(ui.notice(ORANGE, tr!(ui.locale, ExplainLeftOut, cells = cells, count = wrong.len())))
    }

    fn view_step<'a>(
        &'a self,
        game: &Game,
        ui: &ViewContext,
        scale: f32,
    ) -> Vec<Element<'a, Message>> {
        let locale = ui.locale;
        let Some(page) = self.pages.get(self.page_index) else {
            return vec![match &self.steps {
                None => ui.secondary_text(tr!(locale, ExplainThinking)).into(),
                Some(Err(error)) => ui.notice(RED, error.localize(locale)),
                Some(Ok(_)) => ui.notice(GREY, self.format_direct_answer(game, ui)),
            }];
        };
        let count = self.pages.last().map_or(0, |last| last.step_index + 1);
        let position_text = tr!(
            locale,
            ExplainStep,
            number = locale.format_number(page.step_index as Number + 1),
            count = locale.format_number(count as Number)
        );
        let key_text = self.key_steps.find_position(page.step_index).map(|position| {
            tr!(locale, ExplainKeyStep, number = position + 1, count = self.key_steps.count())
        });
        let position_text = locale.join_labels([position_text].into_iter().chain(key_text));
        let title = ui
            .bold_text(crate::locale::format_technique_name(
                locale,
                page.formatted_step.step.technique,
            ))
            .size(24.0 * scale);
        let mut items = vec![
            ui.column([ui.secondary_text(position_text).size(15.0 * scale).into(), title.into()])
                .spacing(0)
                .into(),
        ];
        items.push(step_view::view_page(ui, game.puzzle(), page, scale));

        if let Some(question @ (cell, digit)) = self.question
            && self.page_index + 1 == self.pages.len()
            && game.unique_puzzle().solution()[cell] != digit
        {
            let (cell, digit) = self.format_question_arguments(game, ui, question);
            items.push(ui.notice(GREEN, tr!(locale, ExplainSoNot, cell = cell, digit = digit)));
        }
        items
    }

    /// Returns the text that is displayed when `steps` is empty.
    fn format_direct_answer(&self, game: &Game, ui: &ViewContext) -> String {
        let Some(question @ (cell, digit)) = self.question else {
            return tr!(ui.locale, ExplainDone);
        };
        let other = self.build_initial_board(game).find_peer_with_digit(game.puzzle(), cell, digit);
        let (cell, digit) = self.format_question_arguments(game, ui, question);
        match other {
            Some(other) => {
                tr!(ui.locale, ExplainSeen, cell = cell, digit = digit, other = other.name())
            }
            None => tr!(ui.locale, ExplainAlready, cell = cell),
        }
    }

    fn view_question_buttons<'a>(
        &self,
        game: &Game,
        ui: &ViewContext,
    ) -> Option<Element<'a, Message>> {
        let Some(cell) = self.selected_cell else {
            return Some(ui.secondary_text(tr!(ui.locale, ExplainPick)).into());
        };
        let correct_digit = game.unique_puzzle().solution()[cell];
        let view_question_button = |label, digit| {
            ui.toggle_button(
                label,
                self.question == Some((cell, digit)),
                Message::SetQuestion(Some((cell, digit))),
            )
        };
        let (name, digit) = self.format_question_arguments(game, ui, (cell, correct_digit));
        let incorrect_digits = game.puzzle().digits().all().without(correct_digit);
        let buttons = incorrect_digits.iter().map(|digit| {
            view_question_button(
                ui.locale.format_bare_number(game.puzzle().digits().value(digit)),
                digit,
            )
        });
        let incorrect_digit_buttons =
            ui.labeled_control(Label::ExplainAskNot, ui.grid(incorrect_digits.len(), buttons));
        Some(
            ui.column([
                view_question_button(
                    tr!(ui.locale, ExplainWhy, cell = name, digit = digit),
                    correct_digit,
                ),
                incorrect_digit_buttons,
            ])
            .spacing(4)
            .into(),
        )
    }

    fn view_initial_board_selector<'a>(
        &self,
        game: &Game,
        ui: &ViewContext,
    ) -> Option<Element<'a, Message>> {
        let choices = [(Label::ExplainFromStart, true), (Label::ExplainFromHere, false)];
        let choices = choices.map(|(label, is_empty)| {
            ui.toggle_button(
                ui.locale.format_label(label),
                self.starts_from_empty_board == is_empty,
                Message::SetStartsFromEmptyBoard(is_empty),
            )
        });
        (game.is_in_progress() && self.selected_cell.is_none()).then(|| ui.grid(2, choices))
    }

    fn view_pagination<'a>(&'a self, ui: &ViewContext) -> Option<Element<'a, Message>> {
        let last_page_index = self.pages.len().checked_sub(1)?;
        let build_page_message = |page_index: usize| {
            (page_index != self.page_index).then_some(Message::GoToPage(page_index))
        };
        let buttons = [
            ui.wide_button(tr!(ui.locale, ExplainFirst), build_page_message(0)).into(),
            ui.wide_button(
                tr!(ui.locale, ExplainBack),
                (self.page_index > 0).then_some(Message::MovePage(-1)),
            )
            .into(),
            ui.wide_button(
                tr!(ui.locale, ExplainNext),
                (self.page_index < last_page_index).then_some(Message::MovePage(1)),
            )
            .with_style(theme::style_primary_button)
            .into(),
            ui.wide_button(tr!(ui.locale, ExplainLast), build_page_message(last_page_index)).into(),
        ];
        let (max_step_index, is_mirrored) =
            (self.pages[last_page_index].step_index as u32, ui.locale.is_right_to_left());
        let mirror_step_index = move |step_index: u32| {
            if is_mirrored { max_step_index - step_index } else { step_index }
        };
        let on_slider_change = move |step_index| {
            Message::GoToPage(self.find_first_page_index(mirror_step_index(step_index) as usize))
        };
        let slider = slider(
            0..=max_step_index,
            mirror_step_index(self.pages[self.page_index.min(last_page_index)].step_index as u32),
            on_slider_change,
        );
        let slider = (!ui.is_compact())
            .then(|| slider.height(theme::MIN_TOUCH_SIZE).style(theme::style_slider).into());
        Some(ui.column(slider.into_iter().chain([ui.grid(4, buttons)])).spacing(0).into())
    }
}
