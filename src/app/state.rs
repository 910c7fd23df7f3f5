//! The state of the window.

use iced::Theme;

use super::banner::Banners;
use super::font_loader::FontLoader;
use super::navigation::Navigation;
use super::preferences::Preferences;
use super::render_state::RenderState;
use super::screen::editor::EditorScreen;
use super::screen::explain::ExplainScreen;
use super::screen::generate::GenerateScreen;
use super::screen::lessons::LessonsScreen;
use super::screen::open::OpenScreen;
use super::screen::play::PlayScreen;
use super::screen::progress::ProgressScreen;
use super::screen::projector::ProjectorScreen;
use super::screen::share::ShareScreen;
use super::screen::worksheet::{WorksheetContext, WorksheetScreen};
use super::storage_service::StorageService;
use super::theme;
use crate::game::Game;
use crate::progress::Profile;

pub struct App {
    pub(super) preferences: Preferences,
    pub(super) storage: StorageService,
    pub(super) font_loader: FontLoader,
    pub(super) render_state: RenderState,
    pub(super) navigation: Navigation,
    pub(super) banners: Banners,
    pub(super) screens: Screens,
}

/// Every screen keeps its state while another is open.
pub struct Screens {
    pub play: PlayScreen,
    pub explain: ExplainScreen,
    pub generate: GenerateScreen,
    pub worksheet: WorksheetScreen,
    pub open: OpenScreen,
    /// Created when it is first opened, because that loads the stored drafts.
    pub editor: Option<EditorScreen>,
    pub share: ShareScreen,
    pub progress: ProgressScreen,
    pub lessons: LessonsScreen,
    pub projector: ProjectorScreen,
}

impl Screens {
    pub fn new(play: PlayScreen) -> Self {
        Self {
            play,
            explain: ExplainScreen::default(),
            generate: GenerateScreen::default(),
            worksheet: WorksheetScreen::default(),
            open: OpenScreen::default(),
            editor: None,
            share: ShareScreen::default(),
            progress: ProgressScreen::default(),
            lessons: LessonsScreen::default(),
            projector: ProjectorScreen::default(),
        }
    }
}

impl App {
    pub fn player(&self) -> &Profile {
        self.storage.player()
    }

    pub fn game(&self) -> &Game {
        self.screens.play.game()
    }

    pub fn theme(&self) -> Theme {
        theme::THEMES[self.preferences.settings.theme as usize].clone()
    }

    /// Splits the borrow into the worksheet screen and the state that its updates use.
    pub(super) fn borrow_worksheet(&mut self) -> (&mut WorksheetScreen, WorksheetContext<'_>) {
        let context = WorksheetContext {
            current_puzzle: self.screens.play.game().unique_puzzle(),
            preferences: &self.preferences,
            faces: self.font_loader.fonts().faces,
            storage: &mut self.storage,
        };
        (&mut self.screens.worksheet, context)
    }
}
