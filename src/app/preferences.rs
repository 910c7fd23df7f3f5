//! The settings, with the locales that are derived from them.

use super::settings::Settings;
use crate::locale::Locale;

pub struct Preferences {
    pub settings: Settings,
    pub locale: Locale,
    pub second_locale: Option<Locale>,
}

impl Preferences {
    pub fn new(settings: Settings) -> Self {
        Self {
            locale: settings.build_locale(),
            second_locale: settings.build_second_locale(),
            settings,
        }
    }

    /// Returns `locale`, followed by `second_locale` if it is set.
    pub fn list_locales(&self) -> Vec<Locale> {
        [&self.locale].into_iter().chain(&self.second_locale).cloned().collect()
    }
}
