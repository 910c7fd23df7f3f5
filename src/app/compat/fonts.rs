//! iced has no setting for font fallback, and prefers system fonts to loaded ones of the same name.

use crate::text::{BASE_FAMILY_NAME, FontData, build_font_system};

/// Replaces iced's global font system with one in which `faces` take precedence over system fonts.
pub fn install_fonts(faces: FontData) {
    let Ok(mut global_system) = iced::advanced::graphics::text::font_system().write() else {
        return;
    };
    let mut database = global_system.raw().db().clone();
    let bundled_ids: Vec<_> = database
        .faces()
        .filter(|face| face.families.iter().any(|(name, _)| name.starts_with(BASE_FAMILY_NAME)))
        .map(|face| face.id)
        .collect();
    for id in bundled_ids {
        database.remove_face(id);
    }
    *global_system.raw() = build_font_system(faces, database).0;
    // Only `load_font` increments the version that invalidates iced's shaped paragraphs.
    global_system.load_font(Vec::new().into());
}
