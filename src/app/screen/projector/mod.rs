//! Presents a lesson as slides of the board and large text. It is operable by presentation remote.

mod state;
mod view;

pub use state::{Message, ProjectorScreen};
pub use view::SLIDE_TEXT_ID;
