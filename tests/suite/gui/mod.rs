//! End-to-end tests of the GUI, through simulated pointer and keyboard events.

mod backup;
mod credit;
pub mod driver;
mod editor;
mod explain;
mod hints;
mod keyboard;
mod lessons;
pub mod persistence;
pub mod play;
mod small_viewport;
mod two_windows;
mod undo;
mod worksheet;
