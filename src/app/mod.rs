//! The GUI. Each screen has its own state, `Message`, `update` and `view`, and no domain logic.

mod backup;
mod banner;
mod canvas;
mod compat;
mod component;
mod error;
mod file_io;
mod font_loader;
mod input_file;
mod job;
mod keyboard;
mod message;
mod navigation;
#[cfg_attr(target_family = "wasm", path = "platform/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "platform/desktop.rs")]
mod platform;
mod preferences;
mod render_state;
mod root_view;
mod routing;
mod screen;
mod settings;
mod startup;
mod startup_options;
mod state;
mod storage_service;
mod theme;
mod transition;
mod undo;
mod update;

pub use canvas::BOARD_ID;
pub use input_file::InputFile;
pub use message::Message;
pub use navigation::ScreenId;
#[cfg(target_family = "wasm")]
pub use platform::load_startup_options;
pub use screen::projector::SLIDE_TEXT_ID;
pub use screen::worksheet::WorksheetSettings;
pub use settings::{MistakeMarking, Settings};
pub use startup::{WINDOW_SIZE, run_app};
pub use startup_options::StartupOptions;
pub use state::App;
