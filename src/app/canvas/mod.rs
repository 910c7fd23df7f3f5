//! Canvas widgets that draw a scene and report pointer gestures.

mod drawing;
mod geometry;

use iced::widget::canvas::{Frame, Geometry};
use iced::widget::{Canvas, canvas, container};
use iced::{Element, Event, Fill, Rectangle, Renderer, Size, Theme, mouse, touch};

use super::component::ViewContext;
use crate::puzzle::{Cell, Puzzle};
use crate::scene;
use crate::scene::palette::{BORDER, SURFACE};
use crate::scene::{BoardFrame, BoardRenderState, Point, Primitive, Rect, Scene, StrokeStyle};
pub use drawing::view_drawing;
use geometry::draw_primitives;

/// The widget ID of the container of the board or the page preview.
pub const BOARD_ID: &str = "board";

/// A mouse or touch gesture on the board.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Press(Cell),
    Drag(Cell),
    Release,
}

/// Draws `puzzle`, and publishes the pressed `Cell` as the message.
pub fn view_board<'a>(
    ui: &ViewContext<'a>,
    puzzle: &'a Puzzle,
    build_render_state: impl Fn() -> BoardRenderState + 'a,
) -> Element<'a, Cell> {
    view_board_with_gestures(ui, puzzle, build_render_state, |gesture| match gesture {
        Gesture::Press(cell) => Some(cell),
        Gesture::Drag(_) | Gesture::Release => None,
    })
}

/// Draws `puzzle`, and publishes the message, if any, that `on_gesture` returns.
pub fn view_board_with_gestures<'a, M: 'a>(
    ui: &ViewContext<'a>,
    puzzle: &'a Puzzle,
    build_render_state: impl Fn() -> BoardRenderState + 'a,
    on_gesture: fn(Gesture) -> Option<M>,
) -> Element<'a, M> {
    let (locale, fonts) = (ui.locale, ui.fonts);
    let fit_frame = |area| BoardFrame::from_available_area(area, puzzle.size());
    let build_scene = move |area| {
        let frame = fit_frame(area);
        let mut scene = Scene::default();
        build_render_state().draw(&mut scene, puzzle, frame, locale, fonts);
        (scene, frame.get_cell_rect(Cell::new(0, 0)))
    };
    SceneCanvas {
        ui: ui.clone(),
        theme: ui.settings.theme,
        build_scene: Box::new(build_scene),
        find_cell: Box::new(move |area, point| fit_frame(area).find_cell_at(point)),
        on_gesture,
    }
    .into()
}

/// Draws the `width` × `height` scene from `build_page`, scaled to the widget's bounds.
pub fn view_page<'a>(
    ui: &ViewContext<'a>,
    (width, height): (f32, f32),
    build_page: impl Fn() -> Scene + 'a,
) -> Element<'a, Cell> {
    let build_scene = move |area: Rect| {
        let page_rect = Rect { x: 0.0, y: 0.0, width, height };
        let mut scene = build_page();
        scene.primitives.insert(0, Primitive::Fill(page_rect, SURFACE));
        let border_style = StrokeStyle::new_solid(1.0, BORDER);
        scene.primitives.push(Primitive::Outline(page_rect.inset(0.5), 0.0, border_style));
        // The margin contains the border's anti-aliasing: pixels outside `area` are never repainted.
        let scale = ((area.width - 4.0) / width).min((area.height - 4.0) / height);
        let offset = Point {
            x: (area.width - width * scale) / 2.0,
            y: (area.height - height * scale) / 2.0,
        };
        scene.scale_and_translate(scale, offset);
        (scene, area)
    };
    SceneCanvas {
        ui: ui.clone(),
        theme: scene::Theme::Light,
        build_scene: Box::new(build_scene),
        find_cell: Box::new(|_, _| None),
        on_gesture: |_| None,
    }
    .into()
}

pub fn view_qr_code<'a, M: 'a>(
    ui: &ViewContext<'a>,
    url: String,
    side_length: f32,
) -> Element<'a, M> {
    Canvas::new(QrCodeCanvas { ui: ui.clone(), url }).width(side_length).height(side_length).into()
}

struct QrCodeCanvas<'a> {
    ui: ViewContext<'a>,
    url: String,
}

impl<M> canvas::Program<M> for QrCodeCanvas<'_> {
    type State = ();

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let mut scene = Scene::default();
        scene.add_qr_code(&self.url, to_rect(bounds.size()));
        let mut frame = Frame::new(renderer, bounds.size());
        let theme = scene::Theme::Light;
        draw_primitives(
            &scene.primitives,
            &mut frame,
            theme,
            &self.ui.render_state.glyph_cache,
            &self.ui.fonts.faces,
        );
        vec![frame.into_geometry()]
    }
}

struct SceneCanvas<'a, M> {
    on_gesture: fn(Gesture) -> Option<M>,
    ui: ViewContext<'a>,
    theme: scene::Theme,
    /// Takes the available area, and returns the scene and the bounds of its top left cell.
    build_scene: Box<dyn Fn(Rect) -> (Scene, Rect) + 'a>,
    /// Maps the canvas bounds and a point within them to the cell at that point.
    find_cell: Box<dyn Fn(Rect, Point) -> Option<Cell> + 'a>,
}

impl<'a, M: 'a> From<SceneCanvas<'a, M>> for Element<'a, M> {
    fn from(program: SceneCanvas<'a, M>) -> Self {
        container(Canvas::new(program).width(Fill).height(Fill)).id(BOARD_ID).into()
    }
}

fn to_rect(size: Size) -> Rect {
    Rect { x: 0.0, y: 0.0, width: size.width, height: size.height }
}

impl<M> canvas::Program<M> for SceneCanvas<'_, M> {
    /// The cell that is being pressed.
    type State = Option<Cell>;

    fn update(
        &self,
        pressed_cell: &mut Option<Cell>,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<canvas::Action<M>> {
        // Unlike the position in `event`, `cursor` includes the scroll offset. It also reports
        // touch positions.
        let find_hovered_cell = || {
            let iced::Point { x, y } = cursor.position_in(bounds)?;
            (self.find_cell)(to_rect(bounds.size()), Point { x, y })
        };
        let gesture = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                Gesture::Press(*pressed_cell.insert(find_hovered_cell()?))
            }
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }) => {
                let previous_cell = (*pressed_cell)?;
                let cell = find_hovered_cell()?;
                if cell == previous_cell {
                    return None;
                }
                Gesture::Drag(*pressed_cell.insert(cell))
            }
            Event::Mouse(mouse::Event::ButtonReleased(_)) | Event::Touch(_) => {
                pressed_cell.take()?;
                Gesture::Release
            }
            _ => return None,
        };
        (self.on_gesture)(gesture).map(canvas::Action::publish)
    }

    fn draw(
        &self,
        _: &Option<Cell>,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let build_scene = || (self.build_scene)(to_rect(bounds.size()));
        let draw_tile = |primitives: &[Primitive], frame: &mut Frame| {
            draw_primitives(
                primitives,
                frame,
                self.theme,
                &self.ui.render_state.glyph_cache,
                &self.ui.fonts.faces,
            );
        };
        self.ui.render_state.tile_cache.draw(
            renderer,
            bounds.size(),
            self.theme,
            build_scene,
            draw_tile,
        )
    }
}
