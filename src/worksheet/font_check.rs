//! Checks that the fonts cover a request's text, so that no missing-glyph box is printed.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{MAX_TITLE_LENGTH, PuzzleSource, WorksheetError, WorksheetRequest};
use crate::export::FontError;
use crate::locale::Locale;
use crate::text::{FONT_FILES, FontData, Fonts};

impl WorksheetRequest {
    /// Returns the indexes into [`FONT_FILES`] of the faces that must be loaded for this request.
    pub fn collect_required_faces(&self) -> BTreeSet<usize> {
        let mut face_indexes = BTreeSet::new();
        let mut titles = vec![&self.options.title];
        if let PuzzleSource::Lesson(lesson) = &self.source {
            titles.extend(lesson.custom_text.iter().map(|custom_text| &custom_text.title));
            let breakpoints = lesson.parts.iter().flat_map(|part| &part.breakpoints);
            for note in lesson
                .custom_text
                .iter()
                .map(|custom_text| &custom_text.notes)
                .chain(breakpoints.map(|breakpoint| &breakpoint.note))
            {
                face_indexes.extend(FontData::find_faces_for_text(note, &self.locale));
            }
        }
        let mut names_by_language =
            self.students.iter().map(|student| (&student.language, &student.name)).into_group_map();
        names_by_language.entry(&None).or_default();
        for (language, names) in names_by_language {
            let locale = self.resolve_locale(language.as_deref());
            face_indexes.extend(FontData::find_faces_for_locale(&locale));
            face_indexes.extend(
                self.resolve_second_locale(&locale)
                    .iter()
                    .flat_map(FontData::find_faces_for_locale),
            );
            // Names and titles are shaped for `locale` on a sheet, and for `self.locale` in the key.
            for text in names.iter().chain(&titles) {
                face_indexes.extend(FontData::find_faces_for_text(text, &locale));
                face_indexes.extend(FontData::find_faces_for_text(text, &self.locale));
            }
        }
        face_indexes
    }

    /// Fails if a required face is not loaded, or if no font can draw a title or the lesson's notes.
    pub(super) fn check_fonts(&self, fonts: &Fonts) -> Result<(), WorksheetError> {
        for face_index in self.collect_required_faces() {
            if fonts.faces.0[face_index].is_none() {
                return Err(WorksheetError::FontNotLoaded { file: FONT_FILES[face_index] });
            } else if fonts.faces.parse_face(face_index).is_none() {
                return Err(WorksheetError::InvalidFont);
            }
        }
        check_glyph_coverage(&self.options.title, &self.locale, fonts)?;
        if let PuzzleSource::Lesson(lesson) = &self.source
            && let Some(custom_text) = &lesson.custom_text
        {
            check_glyph_coverage(&custom_text.title, &self.locale, fonts)?;
            check_glyph_coverage(&custom_text.notes, &self.locale, fonts)?;
        }
        Ok(())
    }
}

/// Fails if `text` has a character that no font has.
pub(super) fn check_glyph_coverage(
    text: &str,
    locale: &Locale,
    fonts: &Fonts,
) -> Result<(), WorksheetError> {
    let characters = fonts.get_shaper(locale).find_missing_characters(text);
    if characters.is_empty() {
        return Ok(());
    }
    Err(WorksheetError::MissingGlyphs {
        text: text.chars().take(MAX_TITLE_LENGTH).collect(),
        characters,
    })
}

impl From<FontError> for WorksheetError {
    fn from(error: FontError) -> Self {
        match error {
            FontError::NotLoaded { file } => Self::FontNotLoaded { file },
            FontError::MissingGlyphs { text, characters } => {
                Self::MissingGlyphs { text, characters }
            }
        }
    }
}
