//! Generates the font tables of `text::font_manifest` from `assets/fonts/manifest.json` and from
//! the character maps of the fonts that it lists.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::error::{BuildError, BuildResult};

/// For each block of 256 code points that is not empty, one bit per code point.
type Coverage = BTreeMap<u32, [u64; 4]>;

pub fn generate_source(font_directory: &Path) -> BuildResult<String> {
    let manifest: Vec<Value> =
        serde_json::from_slice(&fs::read(font_directory.join("manifest.json"))?)?;
    let mut families = String::new();
    let mut file_names = Vec::new();
    let mut file_contents = String::new();
    for family in &manifest {
        let first_face = file_names.len();
        let mut coverages = Vec::new();
        for (index, face) in get_array(family, "faces")?.iter().enumerate() {
            let file_name = get_string(face, "file")?;
            if [400, 700].get(index).is_none_or(|&weight| face["weight"] != weight) {
                return Err(BuildError::InvalidWeights { file_name: file_name.into() });
            }
            coverages.push(read_coverage(&font_directory.join(file_name))?);
            file_names.push(file_name);
            writeln!(
                file_contents,
                r#"Some(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts/{file_name}"))),"#
            )?;
        }
        let name = get_string(family, "family")?;
        if coverages.is_empty() || coverages.iter().any(|coverage| *coverage != coverages[0]) {
            return Err(BuildError::InvalidCoverage { family_name: name.into() });
        }
        let scripts: String = get_array(family, "scripts")?
            .iter()
            .filter_map(|script| Some(format!("Script::{},", script.as_str()?)))
            .collect();
        let (blocks, bitmaps): (Vec<u32>, Vec<[u64; 4]>) = coverages.remove(0).into_iter().unzip();
        let faces = first_face..file_names.len();
        writeln!(
            families,
            "FontFamily {{ name: {name:?}, faces: {faces:?}, scripts: &[{scripts}], \
             blocks: &{blocks:?}, bitmaps: &{bitmaps:?} }},"
        )?;
    }
    let (face_count, family_count) = (file_names.len(), manifest.len());
    let source = format!(
        "/// The file name of each face. A face is an index into this array.
        pub const FONT_FILES: [&str; {face_count}] = {file_names:?};
        /// In fallback order.
        pub(super) static FAMILIES: [FontFamily; {family_count}] = [{families}];
        #[cfg(not(target_family = \"wasm\"))]
        static FONT_DATA: [Option<&[u8]>; {face_count}] = [{file_contents}];"
    );
    Ok(source)
}

fn get_string<'a>(object: &'a Value, key: &'static str) -> BuildResult<&'a str> {
    object[key].as_str().ok_or_else(|| BuildError::ManifestField {
        key,
        expected_type: "a string",
        object: object.clone(),
    })
}

fn get_array<'a>(object: &'a Value, key: &'static str) -> BuildResult<&'a Vec<Value>> {
    object[key].as_array().ok_or_else(|| BuildError::ManifestField {
        key,
        expected_type: "an array",
        object: object.clone(),
    })
}

fn read_coverage(font_path: &Path) -> BuildResult<Coverage> {
    let bytes = fs::read(font_path)
        .map_err(|source| BuildError::UnreadableFont { path: font_path.into(), source })?;
    let face = ttf_parser::Face::parse(&bytes, 0)
        .map_err(|source| BuildError::InvalidFont { path: font_path.into(), source })?;
    let cmap =
        face.tables().cmap.ok_or_else(|| BuildError::MissingCmap { path: font_path.into() })?;
    let mut coverage = Coverage::new();
    for subtable in cmap.subtables.into_iter().filter(|subtable| subtable.is_unicode()) {
        subtable.codepoints(|code_point| {
            if subtable.glyph_index(code_point).is_some_and(|glyph| glyph.0 != 0) {
                let bitmap = coverage.entry(code_point >> 8).or_default();
                bitmap[(code_point as usize >> 6) & 3] |= 1 << (code_point & 63);
            }
        });
    }
    Ok(coverage)
}
