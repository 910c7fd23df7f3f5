//! A canvas that displays a `Drawing` at its own size.

use std::cell::RefCell;

use iced::widget::Canvas;
use iced::widget::canvas::{Cache, Geometry, Program};
use iced::{Element, Rectangle, Renderer, mouse};

use super::geometry::{CanvasShape, convert_primitives};
use crate::app::component::ViewContext;
use crate::scene::{Drawing, Point, Scene, Theme};

/// The space on each side for strokes and their anti-aliasing, which the canvas would clip.
const MARGIN: f32 = 4.0;

/// The widget exceeds the size of `drawing` by `MARGIN` on each side.
pub fn view_drawing<'a, M: 'a>(ui: &ViewContext, drawing: Drawing) -> Element<'a, M> {
    let [width, height] = [drawing.width, drawing.height].map(|side| side.ceil() + 2.0 * MARGIN);
    let mut scene = Scene::default();
    drawing.append_to(&mut scene, Point { x: MARGIN, y: MARGIN });
    let shapes =
        convert_primitives(&scene.primitives, &ui.render_state.glyph_cache, &ui.fonts.faces);
    let program = DrawingCanvas { content: (scene, ui.settings.theme), shapes };
    Canvas::new(program).width(width).height(height).into()
}

struct DrawingCanvas {
    content: (Scene, Theme),
    shapes: Vec<CanvasShape>,
}

/// iced repaints uncached geometry in every frame.
#[derive(Default)]
struct DrawingCache {
    /// The content from which `geometry` was drawn.
    content: RefCell<(Scene, Theme)>,
    geometry: Cache,
}

impl<M> Program<M> for DrawingCanvas {
    type State = DrawingCache;

    fn draw(
        &self,
        cache: &DrawingCache,
        renderer: &Renderer,
        _: &iced::Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        if *cache.content.borrow() != self.content {
            cache.content.replace(self.content.clone());
            cache.geometry.clear();
        }
        vec![cache.geometry.draw(renderer, bounds.size(), |frame| {
            for shape in &self.shapes {
                shape.draw(frame, self.content.1);
            }
        })]
    }
}
