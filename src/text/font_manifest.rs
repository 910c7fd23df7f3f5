//! The bundled fonts and the characters that each covers. The tables come from
//! `assets/fonts/manifest.json`, so coverage is known whether or not a font is loaded.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_script::{Script, UnicodeScript};

use crate::locale::{Label, Locale};

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// The name of the Latin family, and the prefix of every other family's name.
pub const BASE_FAMILY_NAME: &str = "Cagewise Sans";

pub(super) struct FontFamily {
    pub name: &'static str,
    /// Indexes into [`FONT_FILES`]: the regular face, then the bold one if there is one.
    pub faces: Range<usize>,
    pub scripts: &'static [Script],
    /// The sorted values of `code_point >> 8` that have an entry in `bitmaps`.
    blocks: &'static [u32],
    bitmaps: &'static [[u64; 4]],
}

impl FontFamily {
    fn has_glyph(&self, character: char) -> bool {
        let code_point = u32::from(character);
        self.blocks.binary_search(&(code_point >> 8)).is_ok_and(|index| {
            self.bitmaps[index][(code_point as usize >> 6) & 3] >> (code_point & 63) & 1 == 1
        })
    }

    /// Returns the preferred font family of `locale`.
    pub fn from_locale(locale: &Locale) -> &'static Self {
        let name = locale.get_metadata(Label::Font);
        FAMILIES.iter().find(|family| family.name == name).unwrap_or(&FAMILIES[0])
    }

    /// The first family that covers all of `text`: `self`, or else one in fallback order.
    fn find_covering_family(&'static self, text: &str) -> Option<&'static Self> {
        let mut candidates = [self].into_iter().chain(&FAMILIES);
        candidates.find(|family| text.chars().all(|character| family.has_glyph(character)))
    }

    /// The family for each byte range of `text` that some family covers, preferring `self`.
    ///
    /// A run of ideographs and kana gets one family if any covers all of it, because regional
    /// glyph styles differ visibly inside one name.
    pub fn select_families_for_text(
        &'static self,
        text: &str,
    ) -> Vec<(Range<usize>, &'static Self)> {
        let mut spans: Vec<(Range<usize>, &'static Self)> = Vec::new();
        let mut push_span = |range: Range<usize>, family: &'static Self| match spans.last_mut() {
            Some((last_range, last_family))
                if last_range.end == range.start && last_family.name == family.name =>
            {
                last_range.end = range.end;
            }
            _ => spans.push((range, family)),
        };
        let mut start = 0;
        while start < text.len() {
            let run = find_leading_run(&text[start..]);
            let ideographs = run.replace(char::is_whitespace, "");
            let run_family = self.find_covering_family(&ideographs);
            for (offset, character) in run.char_indices() {
                let range = start + offset..start + offset + character.len_utf8();
                let family = match run_family {
                    Some(family) if family.has_glyph(character) => Some(family),
                    _ => self.find_covering_family(&text[range.clone()]),
                };
                if let Some(family) = family {
                    push_span(range, family);
                }
            }
            start += run.len();
        }
        spans
    }
}

/// The leading ideographs and kana of `text` with the spaces among them, or else its first character.
fn find_leading_run(text: &str) -> &str {
    let is_ideographic = |character: char| {
        character >= '\u{3000}'
            && (character == 'ー'
                || matches!(character.script(), Script::Han | Script::Hiragana | Script::Katakana))
    };
    if !text.starts_with(is_ideographic) {
        return &text[..text.ceil_char_boundary(1)];
    }
    let end = text.find(|character: char| !is_ideographic(character) && !character.is_whitespace());
    &text[..end.unwrap_or(text.len())]
}

/// The contents of each of [`FONT_FILES`] that is loaded. The web build fetches them on demand.
#[derive(Clone, Copy)]
pub struct FontData(pub [Option<&'static [u8]>; FONT_FILES.len()]);

impl Default for FontData {
    fn default() -> Self {
        Self([None; FONT_FILES.len()])
    }
}

impl FontData {
    #[cfg(not(target_family = "wasm"))]
    pub fn from_embedded_fonts() -> Self {
        Self(FONT_DATA)
    }

    /// Returns the face indexes of the first family with a glyph for `character`, or an empty
    /// range.
    pub fn find_faces_for_character(character: char) -> Range<usize> {
        let family = FAMILIES.iter().find(|family| family.has_glyph(character));
        family.map_or(0..0, |family| family.faces.clone())
    }

    /// Returns the indexes of the faces required to render `text` in a PDF or an image in `locale`.
    pub fn find_faces_for_text(text: &str, locale: &Locale) -> BTreeSet<usize> {
        let spans = FontFamily::from_locale(locale).select_families_for_text(text);
        spans.into_iter().flat_map(|(_, family)| family.faces.clone()).collect()
    }

    /// Returns the indexes of the faces required to render the messages and numerals of `locale`.
    pub fn find_faces_for_locale(locale: &Locale) -> Vec<usize> {
        let sample = locale.get_metadata(Label::LanguageName) + &locale.format_bare_number(0);
        let mut faces = Self::find_faces_for_text(&sample, locale);
        faces.extend(FAMILIES[0].faces.clone());
        faces.extend(FontFamily::from_locale(locale).faces.clone());
        faces.into_iter().collect()
    }

    pub fn parse_face(&self, face_index: usize) -> Option<ttf_parser::Face<'static>> {
        ttf_parser::Face::parse(self.0[face_index]?, 0).ok()
    }
}

/// Returns the name of the preferred font family of `locale`.
pub fn get_family_name(locale: &Locale) -> &'static str {
    FontFamily::from_locale(locale).name
}
