//! The current screen and the window mode, which change together.

use iced::{Task, window};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScreenId {
    #[default]
    Play,
    Explain,
    Lessons,
    Projector,
    Generate,
    Worksheet,
    Editor,
    Open,
    Share,
    Progress,
    Settings,
    Shortcuts,
}

/// Invariant: the rendered screen is the one that receives key events. Only `ScreenId::Projector`
/// can be full-screen, and [`Self::set_screen`] exits full-screen mode for any other `screen`.
#[derive(Default)]
pub struct Navigation {
    screen: ScreenId,
    is_full_screen: bool,
    /// The screen that opens when the projector is closed.
    pub return_screen: ScreenId,
}

impl Navigation {
    pub fn screen(&self) -> ScreenId {
        self.screen
    }

    pub fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    /// Call this only through `App::navigate_to_screen`, which also initializes `screen`.
    pub fn set_screen<M: Send + 'static>(&mut self, screen: ScreenId) -> Task<M> {
        self.screen = screen;
        self.set_full_screen(self.is_full_screen)
    }

    pub fn set_full_screen<M: Send + 'static>(&mut self, is_requested: bool) -> Task<M> {
        let is_full_screen = is_requested && self.screen == ScreenId::Projector;
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) == is_full_screen {
            return Task::none();
        }
        let mode = if is_full_screen { window::Mode::Fullscreen } else { window::Mode::Windowed };
        window::latest().and_then(move |window_id| window::set_mode(window_id, mode))
    }
}
