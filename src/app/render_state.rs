//! The caches and repaint state that persist between frames.

use super::compat::glyph_cache::GlyphCache;
use super::compat::repaint::RepaintTrigger;
use super::compat::tile_cache::TileCache;

#[derive(Default)]
pub struct RenderState {
    pub glyph_cache: GlyphCache,
    /// Shared by all screens, because one canvas is visible at a time.
    pub tile_cache: TileCache,
    pub repaint_trigger: RepaintTrigger,
}
