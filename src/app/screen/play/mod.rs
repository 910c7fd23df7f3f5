//! The screen where a puzzle is played. Every move is saved.

mod hint_panel;
mod message;
mod state;
mod view;

pub use message::Message;
pub use state::PlayScreen;
