//! The generator screen. Its preview is regenerated whenever an option changes.

use iced::widget::center;
use iced::{Element, Task};

use crate::app::component::generator_form::GeneratorForm;
use crate::app::component::{ViewContext, generator_form};
use crate::app::job::{Job, JobResult, JobStatus};
use crate::app::screen::action::Action;
use crate::app::{canvas, theme};
use crate::generate::GenerateError;
use crate::puzzle::PlayerMarks;
use crate::scene::BoardRenderState;
use crate::solver::UniquePuzzle;
use crate::{generate, tr};

#[derive(Default)]
pub struct GenerateScreen {
    form: GeneratorForm,
    generation_result: Option<Result<UniquePuzzle, GenerateError>>,
    job: Job,
}

#[derive(Clone, Debug)]
pub enum Message {
    GeneratorForm(generator_form::Message),
    Regenerate,
    GenerateDailyPuzzle,
    Generated(JobResult<JobStatus>),
    StartGame,
    Ignored,
}

impl GenerateScreen {
    pub fn enter(&mut self) -> Task<Message> {
        if self.generation_result.is_some() {
            Task::none()
        } else {
            self.generate_puzzle(rand::random())
        }
    }

    fn generate_puzzle(&mut self, seed: u64) -> Task<Message> {
        self.job.generate_puzzles(self.form.request(), 1, seed).map(Message::Generated)
    }

    pub fn update(&mut self, message: Message) -> Action<Message> {
        match message {
            Message::GeneratorForm(message) => {
                if self.form.update(message) {
                    return Action::RunTask(self.generate_puzzle(rand::random()));
                }
            }
            Message::Regenerate => return Action::RunTask(self.generate_puzzle(rand::random())),
            Message::GenerateDailyPuzzle => {
                let (request, seed) = generate::build_daily_request(
                    self.form.request().size,
                    generate::get_current_date(),
                );
                self.form.update(generator_form::Message::SetRequest(Box::new(request)));
                return Action::RunTask(self.generate_puzzle(seed));
            }
            Message::Generated(result) => {
                if let Some(JobStatus::Finished(generated)) = self.job.accept_status(result) {
                    self.generation_result = Some(generated.map(|mut puzzles| puzzles.remove(0)));
                }
            }
            Message::StartGame => {
                if let Some(Ok(unique_puzzle)) = self.generation_result.take() {
                    return Action::StartGame(Box::new((unique_puzzle, PlayerMarks::default())));
                }
            }
            Message::Ignored => {}
        }
        Action::None
    }

    pub fn view<'a>(&'a self, ui: &ViewContext<'a>) -> Element<'a, Message> {
        let locale = ui.locale;
        let generated =
            self.generation_result.as_ref().and_then(|generated| generated.as_ref().ok());
        let preview = match &self.generation_result {
            Some(Ok(unique_puzzle)) => {
                canvas::view_board(ui, unique_puzzle.puzzle(), BoardRenderState::default)
                    .map(|_| Message::Ignored)
            }
            Some(Err(error)) if !self.job.is_running() => {
                center(generator_form::view_generate_error(ui, error).map(Message::GeneratorForm))
                    .padding(40)
                    .into()
            }
            _ => center(ui.secondary_text(tr!(locale, MakeWorking))).into(),
        };
        let status = match generated.map(|unique_puzzle| unique_puzzle.puzzle().digits()) {
            _ if self.job.is_running() => tr!(locale, MakeWorking),
            Some(digits) => crate::locale::format_digit_set(locale, digits),
            None => " ".into(),
        };
        let secondary_buttons = [
            ui.wide_button(tr!(locale, MakeAgain), Message::Regenerate).into(),
            ui.wide_button(tr!(locale, MakeDaily), Message::GenerateDailyPuzzle).into(),
        ];
        let play_button = ui.wide_button(
            tr!(locale, MakePlay),
            (generated.is_some() && !self.job.is_running()).then_some(Message::StartGame),
        );
        let footer = [
            ui.secondary_text(status).into(),
            ui.grid(2, secondary_buttons),
            play_button.with_style(theme::style_primary_button).into(),
        ];
        ui.split_layout(preview, [self.form.view(ui).map(Message::GeneratorForm)], footer)
    }
}
