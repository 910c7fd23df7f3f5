//! Rows, columns and the layouts of whole screens.

use iced::widget::{Column, Container, Row, center_x, column, container, scrollable, space};
use iced::{Center, Element, Fill};

use super::context::ViewContext;
use crate::app::compat::repaint::RepaintScope;
use crate::app::theme;
use crate::app::theme::SPACING;

impl ViewContext<'_> {
    pub fn row<'a, M: 'a>(&self, items: impl IntoIterator<Item = Element<'a, M>>) -> Row<'a, M> {
        let mut items: Vec<_> = items.into_iter().collect();
        if self.locale.is_right_to_left() {
            items.reverse();
        }
        Row::with_children(items).spacing(SPACING).align_y(Center)
    }

    /// Lays out `items` in `column_count` equal-width columns. iced's wrapping row cannot be
    /// mirrored.
    pub fn grid<'a, M: 'a>(
        &self,
        column_count: usize,
        items: impl IntoIterator<Item = Element<'a, M>>,
    ) -> Element<'a, M> {
        let mut items = items.into_iter().peekable();
        let rows = std::iter::from_fn(|| {
            items.peek()?;
            let padded =
                items.by_ref().chain(std::iter::repeat_with(|| space().width(Fill).into()));
            Some(self.row(padded.take(column_count)).spacing(SPACING - 2.0).into())
        });
        column(rows).spacing(SPACING - 2.0).into()
    }

    pub fn column<'a, M: 'a>(
        &self,
        items: impl IntoIterator<Item = Element<'a, M>>,
    ) -> Column<'a, M> {
        column(items).spacing(SPACING + 4.0).width(Fill).align_x(self.get_start_alignment())
    }

    pub fn card<'a, M: 'a>(
        &self,
        items: impl IntoIterator<Item = Element<'a, M>>,
    ) -> Container<'a, M> {
        container(self.column(items).spacing(SPACING)).padding(16).style(theme::style_card)
    }

    pub fn scrollable_column<'a, M: 'a>(
        &self,
        items: impl IntoIterator<Item = Element<'a, M>>,
    ) -> Element<'a, M> {
        scrollable(self.column(items))
            .style(theme::style_scrollable)
            .spacing(SPACING)
            .height(Fill)
            .into()
    }

    /// Lays out `items` as one centred, scrollable column.
    pub fn page_layout<'a, M: 'a>(
        &self,
        items: impl IntoIterator<Item = Element<'a, M>>,
    ) -> Element<'a, M> {
        scrollable(center_x(container(self.column(items)).max_width(960)).padding(20))
            .style(theme::style_scrollable)
            .height(Fill)
            .into()
    }

    /// Lays out `canvas` beside or above a panel with a scrollable `body` and a pinned `footer`.
    pub fn split_layout<'a, M: 'a>(
        &self,
        canvas: Element<'a, M>,
        body: impl IntoIterator<Item = Element<'a, M>>,
        footer: impl IntoIterator<Item = Element<'a, M>>,
    ) -> Element<'a, M> {
        let repaint_trigger = &self.render_state.repaint_trigger;
        let mut footer = Vec::from_iter(footer);
        let unpinned =
            footer.drain(..if self.is_compact() { footer.len().saturating_sub(1) } else { 0 });
        let body = repaint_trigger.wrap_in_layer(
            RepaintScope::Body,
            self.scrollable_column(body.into_iter().chain(unpinned)),
        );
        let footer = (!footer.is_empty()).then(|| {
            repaint_trigger.wrap_in_layer(RepaintScope::Panel, self.column(footer).spacing(SPACING))
        });
        let panel = column![body, footer].spacing(SPACING);
        let size = self.window_size;
        if self.is_portrait() {
            let canvas = container(canvas).height((size.height * 0.52).min(size.width - 16.0));
            return column![canvas, panel].spacing(SPACING).padding(SPACING).into();
        }
        let panes =
            [container(canvas).width(Fill), container(panel).width(self.compute_panel_width())];
        self.row(panes.map(|pane| pane.height(Fill).into())).spacing(16).padding(16).into()
    }
}
