//! Registers the bundled fonts with cosmic-text.

use std::sync::Arc;

use cosmic_text::fontdb::{Database, FaceInfo, ID, Language, Source};
use cosmic_text::{Fallback, FontSystem};
use rustc_hash::FxHashMap;
use unicode_script::Script;

use super::font_manifest::{FAMILIES, FontData, FontFamily};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

/// The family names of the manifest, as cosmic-text's fallback lists.
struct BundledFallback {
    all_families: Vec<&'static str>,
    families_by_script: FxHashMap<Script, Vec<&'static str>>,
}

impl BundledFallback {
    fn new() -> Self {
        let mut by_script = FxHashMap::<_, Vec<_>>::default();
        for family in &FAMILIES {
            for &script in family.scripts {
                by_script.entry(script).or_default().push(family.name);
            }
        }
        Self {
            all_families: FAMILIES.iter().map(|family| family.name).collect(),
            families_by_script: by_script,
        }
    }
}

impl Fallback for BundledFallback {
    fn common_fallback(&self) -> &[&'static str] {
        &self.all_families
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        &[]
    }

    fn script_fallback(&self, script: Script, _: &str) -> &[&'static str] {
        self.families_by_script.get(&script).map_or(&[], Vec::as_slice)
    }
}

impl FontFamily {
    /// Returns the index into `FONT_FILES` of the face for `weight`. A family with one face returns
    /// it for both weights.
    pub(super) fn get_face_index(&self, weight: Weight) -> usize {
        match weight {
            Weight::Regular => self.faces.start,
            Weight::Bold => self.faces.end - 1,
        }
    }
}

impl From<Weight> for cosmic_text::Weight {
    fn from(weight: Weight) -> Self {
        match weight {
            Weight::Regular => Self::NORMAL,
            Weight::Bold => Self::BOLD,
        }
    }
}

/// Builds a `FontSystem` that tries `faces` before any font already in `database`. Also returns
/// the index into `FONT_FILES` of each font ID that it adds.
///
/// Faces are registered from the manifest, so none is parsed until some text uses it.
pub fn build_font_system(
    faces: FontData,
    mut database: Database,
) -> (FontSystem, Vec<(ID, usize)>) {
    let mut face_indexes = Vec::new();
    for (family, weight) in itertools::iproduct!(&FAMILIES, [Weight::Regular, Weight::Bold]) {
        let face_index = family.get_face_index(weight);
        let Some(bytes) = faces.0[face_index] else { continue };
        let id = database.push_face_info(FaceInfo {
            id: ID::dummy(),
            source: Source::Binary(Arc::new(bytes)),
            index: 0,
            families: vec![(family.name.into(), Language::English_UnitedStates)],
            post_script_name: family.name.replace(' ', ""),
            style: Default::default(),
            weight: weight.into(),
            stretch: Default::default(),
            monospaced: false,
        });
        face_indexes.push((id, face_index));
    }
    let fallback = BundledFallback::new();
    (FontSystem::new_with_locale_and_db_and_fallback("en".into(), database, fallback), face_indexes)
}
