//! The result of a screen's `update`.

use iced::Task;

use crate::app::input_file::InputFile;
use crate::app::navigation::ScreenId;
use crate::app::settings::Settings;
use crate::editor::Draft;
use crate::generate::GenerateRequest;
use crate::lesson::{Audience, Lesson};
use crate::puzzle::PlayerMarks;
use crate::solver::UniquePuzzle;

/// A request from a screen, whose message type is `M`, to the window.
pub enum Action<M> {
    None,
    RunTask(Task<M>),
    Navigate(ScreenId),
    ApplySettings(Box<Settings>),
    StartGame(Box<(UniquePuzzle, PlayerMarks)>),
    OpenFile(InputFile),
    /// Generates a puzzle from the `GenerateRequest`, and starts a game with it.
    GeneratePuzzle(Box<GenerateRequest>),
    PresentLesson(Box<Lesson>, Audience),
    CloseProjector,
    EditDraft(Box<Draft>),
    PrintLesson(Box<Lesson>),
}
