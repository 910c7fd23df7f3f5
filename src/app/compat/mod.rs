//! Workarounds for library defects. Each has a test that fails when the workaround is obsolete: a
//! behavioural test of the library where practical, and otherwise a check in `version_pins`.

pub mod check_mark;
pub mod display;
pub mod focus;
pub mod fonts;
pub mod glyph_cache;
pub mod pick_list;
pub mod repaint;
pub mod rtl_text;
pub mod tile_cache;
#[cfg(test)]
mod version_pins;
