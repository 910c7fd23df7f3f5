//! The messages of the play screen.

use crate::app::component::answer_input;
use crate::app::job::{JobResult, JobStatus};
use crate::app::keyboard::KeyInput;
use crate::app::navigation::ScreenId;
use crate::app::settings::Settings;
use crate::game::Game;
use crate::generate::GenerateRequest;
use crate::puzzle::{Cell, Digit, Number};
use crate::solver::{BudgetExceeded, Hint};

#[derive(Clone, Debug)]
pub enum Message {
    TapCell(Cell),
    KeyPressed(KeyInput),
    InputDigit(Digit),
    EraseSelectedCell,
    EraseCell(Cell),
    ToggleNotes,
    FillNotes,
    Undo,
    Redo,
    CheckEntries,
    UndoMistakes,
    ToggleScratchList,
    ToggleCombination(Vec<Number>),
    /// With `None`, advances the current hint or computes one. With a `Cell`, computes a hint for
    /// it.
    RequestHint(Option<Cell>),
    HintComputed(JobResult<Box<Result<Option<Hint>, BudgetExceeded>>>),
    PreviousHintPage,
    CloseHint,
    SpeakText(String),
    AnswerInput(answer_input::Message),
    Generate(Box<GenerateRequest>),
    Generated(JobResult<JobStatus>),
    /// Starts a game that was read from a file.
    LoadGame(Box<Game>),
    /// Switches to the latest suspended game.
    ResumeGame,
    ApplySettings(Box<Settings>),
    Navigate(ScreenId),
    Tick,
}
