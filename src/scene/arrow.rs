//! Draws an arrow between two cells of one row or column.

use super::board_frame::BoardFrame;
use super::geometry::{Point, Rect};
use super::palette::Color;
use super::primitive::{Primitive, Scene, StrokeStyle};
use crate::puzzle::Cell;

/// The shaft runs below the digits of a row, or to the right of those of a column, so that it
/// covers none of them and the arrows of one line merge.
pub(super) fn draw_arrow(
    scene: &mut Scene,
    frame: BoardFrame,
    (source, target): (Cell, Cell),
    color: Color,
) {
    let (source_rect, target_rect) = (frame.get_cell_rect(source), frame.get_cell_rect(target));
    let sign = if source.index() < target.index() { 1.0 } else { -1.0 };
    let (start, tip, (dx, dy)) = if source.row() == target.row() {
        let tip = target_rect.get_point(0.5 - 0.24 * sign, 0.89);
        (source_rect.get_point(0.5, 0.89), tip, (sign, 0.0))
    } else {
        let tip = target_rect.get_point(0.86, 0.5 - 0.22 * sign);
        (source_rect.get_point(0.86, 0.62), tip, (0.0, sign))
    };
    let cell_size = frame.get_cell_size();
    let (length, half_width) = (cell_size * 0.1, cell_size * 0.06);
    let [left, right] = [half_width, -half_width].map(|offset| Point {
        x: tip.x - dx * length + dy * offset,
        y: tip.y - dy * length + dx * offset,
    });
    let style = StrokeStyle::new_solid(frame.compute_border_width() * 0.5, color);
    let radius = cell_size * 0.04;
    scene.primitives.extend([
        Primitive::Strokes(vec![[start, tip], [left, tip], [right, tip]], style),
        Primitive::RoundedFill(Rect::from_center(start, radius), radius, color),
    ]);
}
