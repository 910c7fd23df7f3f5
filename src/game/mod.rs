//! Game state, digit input, hint sessions and saves. A move produces an `AttemptRecord`.

mod attempt;
mod digit_input;
mod hint_session;
mod save;
mod state;

pub use attempt::{AttemptOutcome, AttemptRecord, HintStage};
pub use digit_input::{DigitInput, TypedMove};
pub use hint_session::{AnswerPage, HintSession};
pub use save::{SaveSlot, SavedGame};
pub use state::{EntryMode, Game};
