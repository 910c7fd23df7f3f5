//! Puzzle drafts, and the diagnosis of transcription errors in clues.

mod conflict_search;
mod diagnosis;
mod draft;

pub use diagnosis::{ClueCorrection, Diagnosis, ViolatedLimit};
pub use draft::{Draft, DraftCage, DraftError};
