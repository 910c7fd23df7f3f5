//! The read-only inputs of one call to `view`.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use iced::{Alignment, Font, Size, font};

use crate::app::font_loader::FontLoader;
use crate::app::preferences::Preferences;
use crate::app::render_state::RenderState;
use crate::app::settings::Settings;
use crate::app::theme;
use crate::app::theme::SPACING;
use crate::locale::Locale;
use crate::scene::Color;
use crate::text::{FontData, Fonts};

/// Built for each frame, with immutable borrows of `App`.
#[derive(Clone)]
pub struct ViewContext<'a> {
    pub locale: &'a Locale,
    pub second_locale: Option<&'a Locale>,
    pub settings: &'a Settings,
    pub fonts: &'a Fonts,
    pub font_loader: &'a FontLoader,
    pub render_state: &'a RenderState,
    pub window_size: Size,
    /// The scale factor of buttons and secondary text, which the projector enlarges.
    pub scale: f32,
    /// Written during `view`: the indexes of the unloaded font faces that the rendered text
    /// requires.
    missing_face_indexes: Rc<RefCell<BTreeSet<usize>>>,
}

impl<'a> ViewContext<'a> {
    pub fn new(
        preferences: &'a Preferences,
        font_loader: &'a FontLoader,
        render_state: &'a RenderState,
        window_size: Size,
    ) -> Self {
        Self {
            locale: &preferences.locale,
            second_locale: preferences.second_locale.as_ref(),
            settings: &preferences.settings,
            fonts: font_loader.fonts(),
            font_loader,
            render_state,
            window_size,
            scale: 1.0,
            missing_face_indexes: Rc::default(),
        }
    }

    pub fn with_scale(&self, scale: f32) -> Self {
        Self { scale, ..self.clone() }
    }

    /// Adds the unloaded font faces that `text` requires to `missing_face_indexes`.
    pub fn request_fonts(&self, text: &str) {
        if !text.is_ascii() && self.font_loader.has_unloaded_faces() {
            let faces = FontData::find_faces_for_text(text, self.locale).into_iter();
            let faces = faces.filter(|&face| self.font_loader.needs_fetch(face));
            self.missing_face_indexes.borrow_mut().extend(faces);
        }
    }

    pub fn list_missing_face_indexes(&self) -> Vec<usize> {
        self.missing_face_indexes.borrow().iter().copied().collect()
    }

    pub fn resolve_color(&self, color: Color) -> iced::Color {
        theme::to_iced_color(self.settings.theme, color)
    }

    /// Chinese and Japanese share code points but not glyphs, so the family depends on `locale`.
    pub fn get_locale_font(locale: &Locale, is_bold: bool) -> Font {
        let weight = if is_bold { font::Weight::Bold } else { font::Weight::Normal };
        Font { weight, ..Font::with_name(crate::text::get_family_name(locale)) }
    }

    pub fn get_font(&self) -> Font {
        Self::get_locale_font(self.locale, false)
    }

    pub fn get_bold_font(&self) -> Font {
        Self::get_locale_font(self.locale, true)
    }

    /// Whether the aspect ratio of `window_size` is below 1.1, so that the panel is below the
    /// board.
    pub fn is_portrait(&self) -> bool {
        self.window_size.width < self.window_size.height * 1.1
    }

    pub fn compute_panel_width(&self) -> f32 {
        let width = self.window_size.width;
        if self.is_portrait() {
            width - 2.0 * SPACING
        } else {
            (0.41 * width).max(330.0).min(0.6 * width).round()
        }
    }

    /// Whether `window_size.height` is below the threshold at which only the last footer row is
    /// pinned.
    pub fn is_compact(&self) -> bool {
        self.window_size.height < if self.is_portrait() { 1100.0 } else { 590.0 }
    }

    /// The alignment of the start of a line in the reading direction.
    pub fn get_start_alignment(&self) -> Alignment {
        if self.locale.is_right_to_left() { Alignment::End } else { Alignment::Start }
    }
}
