//! Rejects a scene that would be exported with missing-glyph boxes.

use crate::locale::{Locale, Localize};
use crate::scene::{Primitive, Scene};
use crate::text::FONT_FILES;
use crate::tr;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FontError {
    /// `file` is one of [`FONT_FILES`].
    #[error("font file {file} is not loaded")]
    NotLoaded { file: &'static str },
    #[error("no bundled font has glyphs for {characters:?} in {text:?}")]
    MissingGlyphs { text: String, characters: String },
}

impl Localize for FontError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::NotLoaded { file } => tr!(locale, PrintFontNotLoaded, file = *file),
            Self::MissingGlyphs { text, characters } => {
                tr!(locale, PrintMissingGlyphs, text = text, characters = characters)
            }
        }
    }
}

/// Fails if any text of `scene` was shaped without a face that it needs, or has a missing glyph.
pub fn check_scene(scene: &Scene) -> Result<(), FontError> {
    for primitive in &scene.primitives {
        let Primitive::Text { shaped_line, .. } = primitive else { continue };
        if let Some(face_index) = shaped_line.unloaded_face_index {
            return Err(FontError::NotLoaded { file: FONT_FILES[face_index] });
        }
        if let Some(characters) = shaped_line.find_missing_characters() {
            let text = shaped_line.glyphs.iter().map(|glyph| glyph.text.as_str()).collect();
            return Err(FontError::MissingGlyphs { text, characters });
        }
    }
    Ok(())
}
