//! Forces iced to repaint a region of the window as one rectangle.
//!
//! iced repaints the bounds of each changed primitive. That is slow when many move, and leaves stale
//! pixels where a glyph exceeded its bounds. But it repaints all of a layer whose bounds have
//! changed, even by a fraction of a pixel.

use iced::widget::{container, space, stack};
use iced::{Color, Element, padding};

/// The region whose layout a message may change. Each variant includes the earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RepaintScope {
    Nothing,
    Body,
    Panel,
    Window,
}

/// A counter for each [`RepaintScope`], which sets a sub-pixel offset of its layer's bottom edge.
#[derive(Default)]
pub struct RepaintTrigger([u8; 4]);

impl RepaintTrigger {
    /// The modulus of each counter. It must exceed the number of repaint requests in one frame.
    const COUNTER_PERIOD: u8 = 16;

    pub fn request_repaint(&mut self, scope: RepaintScope) {
        for counter in &mut self.0[..=scope as usize] {
            *counter = (*counter + 1) % Self::COUNTER_PERIOD;
        }
    }

    /// Offsets the red channel of `color` imperceptibly after each [`RepaintScope::Window`]
    /// request, because iced repaints the whole window when its background colour changes.
    pub fn perturb_background(&self, color: Color) -> Color {
        let counter = self.0[RepaintScope::Window as usize];
        Color { r: (color.r - f32::from(counter) * 1e-6).abs(), ..color }
    }

    /// Wraps `content` in a layer that is repainted after each request for `min_scope` or larger.
    pub fn wrap_in_layer<'a, M: 'a>(
        &self,
        min_scope: RepaintScope,
        content: impl Into<Element<'a, M>>,
    ) -> Element<'a, M> {
        let counter = self.0[min_scope as usize];
        let to_padding = |step_count: u8| padding::bottom(f32::from(step_count) / 1024.0);
        // The inner padding contains anti-aliased edges and glyph overhangs.
        let content = container(container(content).padding([1, 3]))
            .padding(to_padding(Self::COUNTER_PERIOD - counter));
        // A stack creates a layer for every child but the bottom one.
        let layer = stack![content].push_under(space().width(1).height(1)).clip(true);
        container(layer).padding(to_padding(counter)).into()
    }
}
