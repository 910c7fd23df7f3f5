//! The stored settings of the window.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::locale::{ConventionOverrides, Locale, PaperSize};
use crate::scene::Theme;
use crate::storage;
use crate::storage::{Document, Id, StorageGuard};

/// The scale factors of the window, in percent.
pub const ZOOM_LEVELS: [u16; 5] = [100, 125, 150, 175, 200];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` selects the system locale.
    #[serde(rename = "language")]
    pub language_tag: Option<String>,
    /// Displayed below the first language in hints, lessons and worksheets.
    #[serde(rename = "second_language")]
    pub second_language_tag: Option<String>,
    #[serde(rename = "conventions")]
    pub convention_overrides: ConventionOverrides,
    /// The base URL of the school's deployment of the web build, or empty.
    #[serde(rename = "address")]
    pub web_url: String,
    pub theme: Theme,
    #[serde(rename = "zoom")]
    pub zoom_percent: u16,
    #[serde(rename = "marking")]
    pub mistake_marking: MistakeMarking,
    #[serde(rename = "clears_notes")]
    pub clears_peer_notes: bool,
    #[serde(rename = "marks_notes")]
    pub marks_impossible_notes: bool,
    #[serde(rename = "few_words")]
    pub is_terse: bool,
    pub shows_clock: bool,
    pub shows_rules: bool,
    #[serde(rename = "player")]
    pub player_id: Id,
    /// A directory of exported profiles that the class table includes.
    #[serde(rename = "class_folder")]
    pub class_directory: Option<PathBuf>,
}

/// Which digits are marked as mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeMarking {
    Off,
    Rules,
    Solution,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language_tag: None,
            second_language_tag: None,
            convention_overrides: ConventionOverrides::default(),
            web_url: String::new(),
            theme: Theme::Light,
            zoom_percent: ZOOM_LEVELS[0],
            mistake_marking: MistakeMarking::Rules,
            clears_peer_notes: true,
            marks_impossible_notes: true,
            is_terse: false,
            shows_clock: false,
            shows_rules: true,
            player_id: Id::default(),
            class_directory: None,
        }
    }
}

impl Document for Settings {
    const FORMAT: &str = "cagewise-settings";

    fn combine(self, other: &Self) -> Option<Self> {
        Some(storage::merge_documents(Some(&Self::default()), self, other))
    }
}

impl Settings {
    pub const FILE_NAME: &str = "settings.json";

    pub fn load(store: &mut StorageGuard) -> Self {
        store.load(Self::FILE_NAME).unwrap_or_default()
    }

    /// Writes only the fields that differ from `original_settings`, which preserves concurrent
    /// changes from another window.
    pub fn save(self, original_settings: &Self, store: &mut StorageGuard) {
        store.update(Self::FILE_NAME, |stored| {
            storage::merge_documents(Some(original_settings), self, &stored.unwrap_or_default())
        });
    }

    /// Builds the locale. The paper size is the override in `convention_overrides` or the system
    /// region's default, independent of `language_tag`.
    pub fn build_locale(&self) -> Locale {
        let paper = Some(self.convention_overrides.paper_size.unwrap_or_else(PaperSize::detect));
        let locale = self
            .language_tag
            .as_deref()
            .and_then(Locale::from_tag)
            .unwrap_or_else(Locale::from_system);
        locale
            .with_overrides(ConventionOverrides { paper_size: paper, ..self.convention_overrides })
    }

    /// Sets `language_tag` from `locale`, and overrides each convention that the command line set.
    pub fn override_locale(&mut self, locale: &Locale) {
        self.language_tag = Some(locale.tag());
        let requested = locale.conventions();
        let default = Self { convention_overrides: ConventionOverrides::default(), ..self.clone() }
            .build_locale()
            .conventions();
        if requested.multiplication_symbol != default.multiplication_symbol {
            self.convention_overrides.multiplication_symbol = Some(requested.multiplication_symbol);
        }
        if requested.division_symbol != default.division_symbol {
            self.convention_overrides.division_symbol = Some(requested.division_symbol);
        }
        if requested.numerals != default.numerals {
            self.convention_overrides.numerals = Some(requested.numerals);
        }
        if requested.paper_size != default.paper_size {
            self.convention_overrides.paper_size.get_or_insert(requested.paper_size);
        }
    }

    pub fn build_second_locale(&self) -> Option<Locale> {
        self.build_locale().create_secondary_locale(self.second_language_tag.as_deref()?)
    }

    /// Sets `language_tag` to `language`, or to the full system tag if that has the same language.
    pub fn set_language(&mut self, language: &str) {
        let system_locale = Locale::from_system();
        let is_system_language = system_locale.language() == language;
        self.language_tag =
            Some(if is_system_language { system_locale.tag() } else { language.into() });
    }

    /// Moves `zoom_percent` by `level_offset` indexes in `ZOOM_LEVELS`, unless that is out of
    /// range.
    pub fn adjust_zoom(&mut self, level_offset: isize) {
        let level_index =
            ZOOM_LEVELS.iter().position(|&zoom| zoom == self.zoom_percent).unwrap_or(0);
        if let Some(&zoom) = ZOOM_LEVELS.get(level_index.saturating_add_signed(level_offset)) {
            self.zoom_percent = zoom;
        }
    }

    pub fn with_change(&self, change: impl FnOnce(&mut Self)) -> Box<Self> {
        let mut settings = Box::new(self.clone());
        change(&mut settings);
        settings
    }
}
