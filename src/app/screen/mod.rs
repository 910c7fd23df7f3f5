//! The screens. Each has its own state, `Message`, `update` and `view`.

pub mod action;
pub mod editor;
pub mod explain;
pub mod generate;
pub mod lessons;
pub mod open;
pub mod play;
pub mod progress;
pub mod projector;
pub mod settings;
pub mod share;
pub mod shortcuts;
pub mod worksheet;
