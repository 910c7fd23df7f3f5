//! Shapes text into positioned glyphs of the bundled fonts.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, ID};
use cosmic_text::{Align, Attrs, Buffer, Family, FontSystem, LayoutGlyph, Metrics, Shaping};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use unicode_script::Script;

use super::direction::{is_bidi_control, is_right_to_left};
use super::font_database::{Weight, build_font_system};
use super::font_manifest::{FAMILIES, FontData, FontFamily};
use super::line_breaking::break_lines;
use crate::locale::Locale;

/// The font size at which all text is shaped. Positions are then divided by it, to give ems.
const SHAPING_SIZE: f32 = 100.0;
/// A cache is cleared when it reaches this number of entries.
const MAX_CACHE_ENTRIES: usize = 4096;

/// One line of text, measured in ems.
#[derive(Debug, Default, PartialEq)]
pub struct ShapedLine {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    /// Whether any glyph is in a right-to-left run.
    pub is_right_to_left: bool,
    /// The index of a required face that is not loaded. If `Some`, `glyphs` are placeholders.
    pub unloaded_face_index: Option<usize>,
}

#[derive(Debug, PartialEq)]
pub struct Glyph {
    /// An index into [`super::FONT_FILES`].
    pub face_index: usize,
    /// 0 if no font has the character.
    pub id: u16,
    pub x: f32,
    /// The offset from the baseline, positive downwards.
    pub y: f32,
    /// The source characters of the cluster in its first glyph, and empty in the others.
    pub text: String,
}

impl ShapedLine {
    /// The distinct clusters that would be drawn as the missing-glyph box, if there are any.
    pub fn find_missing_characters(&self) -> Option<String> {
        if self.glyphs.iter().all(|glyph| glyph.id != 0) {
            return None;
        }
        // Only the first glyph of a cluster has its text, and a later glyph may be the missing one.
        let clusters = self.glyphs.chunk_by(|_, next| next.text.is_empty());
        let missing = clusters.filter(|cluster| cluster.iter().any(|glyph| glyph.id == 0));
        Some(missing.map(|cluster| cluster[0].text.as_str()).unique().collect())
    }
}

/// Keyed by family name and weight, then by text.
type LineCache = FxHashMap<(&'static str, Weight), FxHashMap<String, Arc<ShapedLine>>>;

/// Keyed by family name, weight, the bits of the maximum width, and text.
type ParagraphCache = FxHashMap<(&'static str, Weight, u32, String), Vec<Arc<ShapedLine>>>;

/// The loaded faces, with caches of shaped text.
pub struct Fonts {
    pub faces: FontData,
    font_system: RefCell<FontSystem>,
    /// The index into `FONT_FILES` of each font ID in `font_system`.
    face_indexes: Vec<(ID, usize)>,
    /// Avoids reshaping the labels that occur many times on a board.
    line_cache: RefCell<LineCache>,
    paragraph_cache: RefCell<ParagraphCache>,
}

/// Shapes text with `family`, a locale's preferred font family, before any fallback family.
#[derive(Clone, Copy)]
pub struct TextShaper<'a> {
    fonts: &'a Fonts,
    family: &'static FontFamily,
}

impl TextShaper<'_> {
    /// Shapes `text` as a single line, and caches the result.
    pub fn shape_line(self, text: &str, weight: Weight) -> Arc<ShapedLine> {
        let mut caches = self.fonts.line_cache.borrow_mut();
        let cache = caches.entry((self.family.name, weight)).or_default();
        if let Some(shaped_line) = cache.get(text) {
            return shaped_line.clone();
        }
        if cache.len() == MAX_CACHE_ENTRIES {
            cache.clear();
        }
        let shaped_line =
            self.shape_lines(text, weight, None).into_iter().next().unwrap_or_default();
        cache.insert(text.into(), shaped_line.clone());
        shaped_line
    }

    /// Shapes `text` and breaks it into lines no wider than `max_width` ems. Control characters
    /// and line separators become spaces.
    pub fn shape_lines(
        self,
        text: &str,
        weight: Weight,
        max_width: Option<f32>,
    ) -> Vec<Arc<ShapedLine>> {
        let is_separator = |character: char| {
            character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
        };
        let text = text.replace(is_separator, " ");
        let families = self.family.select_families_for_text(&text);
        let unloaded_face_index = families
            .iter()
            .map(|(_, family)| family.get_face_index(weight))
            .find(|&face_index| self.fonts.faces.0[face_index].is_none());
        // cosmic-text panics if it has no font at all.
        if self.fonts.face_indexes.is_empty() {
            return vec![Arc::new(ShapedLine { unloaded_face_index, ..ShapedLine::default() })];
        }
        let buffer = self.shape_unwrapped(&text, weight, families);
        let glyphs = buffer.layout_runs().next().map_or(&[][..], |run| run.glyphs);
        let build_line = |glyphs: &[LayoutGlyph]| {
            Arc::new(self.fonts.build_line(&text, glyphs, unloaded_face_index))
        };
        let Some(max_width) = max_width else { return vec![build_line(glyphs)] };
        let lines = wrap_glyphs(&text, glyphs, max_width * SHAPING_SIZE);
        lines.iter().map(|glyphs| build_line(glyphs)).collect()
    }

    /// Like [`Self::shape_lines`], but caches the result, for text that many pages repeat.
    pub fn shape_lines_cached(
        self,
        text: &str,
        weight: Weight,
        max_width: f32,
    ) -> Vec<Arc<ShapedLine>> {
        let mut cache = self.fonts.paragraph_cache.borrow_mut();
        if cache.len() == MAX_CACHE_ENTRIES {
            cache.clear();
        }
        let key = (self.family.name, weight, max_width.to_bits(), text.to_owned());
        cache.entry(key).or_insert_with(|| self.shape_lines(text, weight, Some(max_width))).clone()
    }

    /// Returns the characters of `text` for which no font has a glyph.
    pub fn find_missing_characters(self, text: &str) -> String {
        self.shape_line(text, Weight::Bold).find_missing_characters().unwrap_or_default()
    }

    /// Lays out `text` on one line. `families` is the result of `FontFamily::select_families_for_text`.
    fn shape_unwrapped(
        self,
        text: &str,
        weight: Weight,
        families: Vec<(Range<usize>, &'static FontFamily)>,
    ) -> Buffer {
        let build_attributes = |family: &FontFamily| {
            Attrs::new().family(Family::Name(family.name)).weight(weight.into())
        };
        let default_attributes = build_attributes(self.family);
        // Only ideographs have several candidate families. cosmic-text's own fallback finds the
        // rest, and keeps each combining mark in one run with its base.
        let mut spans = Vec::new();
        let mut span_end = 0;
        for (range, family) in families {
            if family.scripts.contains(&Script::Han) && family.name != self.family.name {
                spans.push((&text[span_end..range.start], default_attributes.clone()));
                span_end = range.end;
                spans.push((&text[range], build_attributes(family)));
            }
        }
        let system = &mut *self.fonts.font_system.borrow_mut();
        let mut buffer = Buffer::new_empty(Metrics::new(SHAPING_SIZE, SHAPING_SIZE));
        let align = Some(Align::Left);
        if spans.is_empty() {
            buffer.set_text(system, text, &default_attributes, Shaping::Advanced, align);
        } else {
            spans.push((&text[span_end..], default_attributes.clone()));
            buffer.set_rich_text(system, spans, &default_attributes, Shaping::Advanced, align);
        }
        buffer.shape_until_scroll(system, false);
        buffer
    }
}

/// Distributes `glyphs`, the single-line layout of `text`, over lines no wider than `max_width`.
///
/// Lines are not reshaped, so each glyph keeps its bidi level from the paragraph's layout.
fn wrap_glyphs(text: &str, glyphs: &[LayoutGlyph], max_width: f32) -> Vec<Vec<LayoutGlyph>> {
    let mut advances = vec![0.0; text.len()];
    for glyph in glyphs {
        advances[glyph.start] += glyph.w;
    }
    let ranges = break_lines(text, &advances, max_width);
    // cosmic-text lists glyphs in visual order, from the right edge in a right-to-left paragraph.
    let starts_at_right = is_right_to_left(text);
    let mut lines = vec![Vec::<LayoutGlyph>::new(); ranges.len()];
    for glyph in glyphs {
        let index = ranges.partition_point(|range| range.end <= glyph.start);
        if !ranges.get(index).is_some_and(|range| range.contains(&glyph.start)) {
            continue;
        }
        let x = match lines[index].last() {
            None => 0.0,
            Some(previous) if starts_at_right => previous.x - glyph.w,
            Some(previous) => previous.x + previous.w,
        };
        lines[index].push(LayoutGlyph { x, ..glyph.clone() });
    }
    lines
}

impl Fonts {
    pub fn new(faces: FontData) -> Self {
        let (system, face_indexes) = build_font_system(faces, Database::new());
        Self {
            faces,
            font_system: system.into(),
            face_indexes,
            line_cache: Default::default(),
            paragraph_cache: Default::default(),
        }
    }

    pub fn get_shaper(&self, locale: &Locale) -> TextShaper<'_> {
        TextShaper { fonts: self, family: FontFamily::from_locale(locale) }
    }

    /// Shapes `text`, a line of digits, operators or cell names, with the Latin family in every
    /// locale.
    pub fn shape_label(&self, text: &str, weight: Weight) -> Arc<ShapedLine> {
        TextShaper { fonts: self, family: &FAMILIES[0] }.shape_line(text, weight)
    }

    /// Converts `glyphs`, whose byte offsets refer to `text`, to ems from their left edge.
    fn build_line(
        &self,
        text: &str,
        glyphs: &[LayoutGlyph],
        unloaded_face_index: Option<usize>,
    ) -> ShapedLine {
        let left = glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
        let right = glyphs.iter().map(|glyph| glyph.x + glyph.w).fold(left, f32::max);
        let mut visible_glyphs = Vec::with_capacity(glyphs.len());
        let mut cluster_start = None;
        for glyph in glyphs {
            let cluster = &text[glyph.start..glyph.end];
            if cluster.chars().all(is_bidi_control) {
                continue;
            }
            let is_first_in_cluster = cluster_start.replace(glyph.start) != Some(glyph.start);
            let entry = self.face_indexes.iter().find(|&&(id, _)| id == glyph.font_id);
            visible_glyphs.push(Glyph {
                face_index: entry.map_or(0, |&(_, face_index)| face_index),
                id: glyph.glyph_id,
                x: (glyph.x - left) / SHAPING_SIZE + glyph.x_offset,
                y: glyph.y / SHAPING_SIZE - glyph.y_offset,
                text: if is_first_in_cluster {
                    cluster.replace(is_bidi_control, "")
                } else {
                    String::new()
                },
            });
        }
        ShapedLine {
            glyphs: visible_glyphs,
            width: (right - left).max(0.0) / SHAPING_SIZE,
            is_right_to_left: glyphs.iter().any(|glyph| glyph.level.is_rtl()),
            unloaded_face_index,
        }
    }
}
