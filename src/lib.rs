//! Cagewise: a Calcudoku board, tutor and worksheet maker.
//!
//! Each module imports only from the layers above its own. `docs/architecture.md` has their order.

pub mod format;
pub mod puzzle;
pub mod storage;

pub mod solver;

pub mod editor;
pub mod generate;

pub mod game;
pub mod progress;

pub mod locale;
pub mod scene;
pub mod text;

pub mod explanation;
pub mod roster;

pub mod lesson;

pub mod export;
pub mod worksheet;

pub mod app;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
