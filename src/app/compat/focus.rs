//! Keyboard focus for buttons and pick lists, which iced doesn't make focusable, with Tab order,
//! scrolling by key, and a listener for uncaptured key presses.

use iced::advanced::widget::operation::{Focusable, Outcome, Scrollable};
use iced::advanced::widget::{Id, Operation, Tree, Widget, operate, operation, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, layout, mouse, overlay, renderer};
use iced::keyboard::key::Named;
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Task, Theme, Vector};

use crate::app::keyboard::KeyInput;
use crate::app::theme;

/// Publishes `on_key` for each key press that no widget in `content` captures.
pub fn listen_for_keys<'a, M: Clone + 'a>(
    content: impl Into<Element<'a, M>>,
    on_key: fn(KeyInput) -> M,
) -> Element<'a, M> {
    Element::new(KeyListener { content: content.into(), on_key: Some(on_key), on_press: None })
}

/// Adds `content` to the Tab order unless `on_press` is `None`. Enter or Space publishes `on_press`.
pub fn make_focusable<'a, M: Clone + 'a>(
    content: impl Into<Element<'a, M>>,
    on_press: Option<M>,
) -> Element<'a, M> {
    Element::new(KeyListener { content: content.into(), on_key: None, on_press })
}

/// Focuses the next widget in reading order, or the previous one if `is_backward`, and scrolls it
/// into view.
pub fn move_focus<M: Send + 'static>(is_backward: bool, is_right_to_left: bool) -> Task<M> {
    operate(FindNextFocusOperation { is_backward, is_right_to_left, targets: Vec::new() }).discard()
}

/// Scrolls every scrollable down by `page_count` pages, each 80% of its viewport height.
pub fn scroll_by_pages<M: Send + 'static>(page_count: isize) -> Task<M> {
    operate(ScrollOperation { offset_in_viewport_heights: 0.8 * page_count as f32 }).discard()
}

struct KeyListener<'a, M> {
    content: Element<'a, M>,
    on_key: Option<fn(KeyInput) -> M>,
    on_press: Option<M>,
}

struct FocusState {
    is_focused: bool,
}

impl Focusable for FocusState {
    fn is_focused(&self) -> bool {
        self.is_focused
    }

    fn focus(&mut self) {
        self.is_focused = true;
    }

    fn unfocus(&mut self) {
        self.is_focused = false;
    }
}

impl<M: Clone> Widget<M, Theme, Renderer> for KeyListener<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<FocusState>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(FocusState { is_focused: false })
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.state.downcast_mut::<FocusState>().is_focused &= self.on_press.is_some();
        tree.diff_children(&[&self.content]);
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        if self.on_press.is_some() {
            operation.focusable(None, layout.bounds(), tree.state.downcast_mut::<FocusState>());
        }
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let content = self.content.as_widget_mut();
        content.update(
            &mut tree.children[0],
            event,
            layout,
            cursor,
            renderer,
            clipboard,
            shell,
            viewport,
        );
        let state = tree.state.downcast_mut::<FocusState>();
        let key = KeyInput::from_event(event);
        let clears_focus =
            matches!(event, Event::Mouse(mouse::Event::ButtonPressed(_)) | Event::Touch(_))
                || key.as_ref().is_some_and(|key| key.is_named(Named::Escape));
        if state.is_focused && clears_focus {
            state.unfocus();
            shell.request_redraw();
        }
        let Some(key) = key else { return };
        if shell.is_event_captured() {
            return;
        }
        let is_activated =
            state.is_focused && (key.is_named(Named::Enter) || key.is_named(Named::Space));
        let message = match &self.on_press {
            Some(message) if is_activated => Some(message.clone()),
            _ => self.on_key.map(|on_key| on_key(key)),
        };
        if let Some(message) = message {
            shell.publish(message);
            shell.capture_event();
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer,
        )
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
        if tree.state.downcast_ref::<FocusState>().is_focused {
            let ring = renderer::Quad {
                bounds: layout.bounds(),
                border: theme::build_focus_border(theme),
                ..Default::default()
            };
            renderer.fill_quad(ring, iced::Color::TRANSPARENT);
        }
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        self.content.as_widget_mut().overlay(
            &mut tree.children[0],
            layout,
            renderer,
            viewport,
            translation,
        )
    }
}

/// Collects the focusable widgets in `targets`, then chains an [`ApplyFocusOperation`] for the
/// successor of the focused widget.
struct FindNextFocusOperation {
    is_backward: bool,
    is_right_to_left: bool,
    targets: Vec<FocusTarget>,
}

#[derive(Clone, Copy)]
struct FocusTarget {
    /// The index in traversal order, which is left to right in every locale.
    traversal_index: usize,
    bounds: Rectangle,
    is_focused: bool,
}

impl Operation for FindNextFocusOperation {
    fn traverse(&mut self, visit_children: &mut dyn FnMut(&mut dyn Operation)) {
        visit_children(self);
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        self.targets.push(FocusTarget {
            traversal_index: self.targets.len(),
            bounds,
            is_focused: state.is_focused(),
        });
    }

    fn finish(&self) -> Outcome<()> {
        let mut targets = self.targets.clone();
        if self.is_right_to_left {
            let is_same_row = |target: &FocusTarget, next: &FocusTarget| {
                target.bounds.x < next.bounds.x && next.bounds.y < target.bounds.center_y()
            };
            for row in targets.chunk_by_mut(is_same_row) {
                row.reverse();
            }
        }
        if self.is_backward {
            targets.reverse();
        }
        let next_target = targets.iter().skip_while(|target| !target.is_focused).nth(1);
        match next_target.or(targets.first()) {
            Some(&target) => {
                Outcome::Chain(Box::new(ApplyFocusOperation { target, visited_count: 0 }))
            }
            None => Outcome::None,
        }
    }
}

/// Focuses `target`, unfocuses every other widget, and centres `target` in its scrollable.
struct ApplyFocusOperation {
    target: FocusTarget,
    visited_count: usize,
}

impl Operation for ApplyFocusOperation {
    fn traverse(&mut self, visit_children: &mut dyn FnMut(&mut dyn Operation)) {
        visit_children(self);
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if self.visited_count == self.target.traversal_index {
            state.focus()
        } else {
            state.unfocus()
        }
        self.visited_count += 1;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        content_bounds: Rectangle,
        _: Vector,
        state: &mut dyn Scrollable,
    ) {
        let center = self.target.bounds.center();
        if content_bounds.contains(center) {
            let y = (center.y - content_bounds.y - bounds.height / 2.0).max(0.0);
            state.scroll_to(operation::scrollable::AbsoluteOffset { x: None, y: Some(y) });
        }
    }
}

struct ScrollOperation {
    offset_in_viewport_heights: f32,
}

impl Operation for ScrollOperation {
    fn traverse(&mut self, visit_children: &mut dyn FnMut(&mut dyn Operation)) {
        visit_children(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        content_bounds: Rectangle,
        _: Vector,
        state: &mut dyn Scrollable,
    ) {
        let offset = operation::scrollable::AbsoluteOffset {
            x: 0.0,
            y: self.offset_in_viewport_heights * bounds.height,
        };
        state.scroll_by(offset, bounds, content_bounds);
    }
}

#[cfg(test)]
mod tests {
    use iced::widget::{button, pick_list, space};
    use iced_test::runtime::{UserInterface, user_interface};

    use super::*;
    use crate::app::App;
    use crate::text::FontData;

    fn count_focus_targets<'a>(content: impl Into<Element<'a, ()>>) -> usize {
        let settings = App::build_iced_settings(FontData::from_embedded_fonts());
        let mut renderer = Renderer::new(settings.default_font, settings.default_text_size);
        let cache = user_interface::Cache::default();
        let mut interface =
            UserInterface::build(content, Size::new(200.0, 200.0), cache, &mut renderer);
        let mut operation = FindNextFocusOperation {
            is_backward: false,
            is_right_to_left: false,
            targets: Vec::new(),
        };
        interface.operate(&renderer, &mut operation);
        operation.targets.len()
    }

    #[test]
    fn iced_buttons_and_pick_lists_are_not_focusable() {
        let build_button = || button(space()).on_press(());
        assert_eq!(count_focus_targets(make_focusable(build_button(), Some(()))), 1);
        let message = "iced now focuses this widget: don't wrap it in `make_focusable`";
        assert_eq!(count_focus_targets(build_button()), 0, "{message}");
        assert_eq!(count_focus_targets(pick_list([1, 2], Some(1), |_| ())), 0, "{message}");
    }
}
