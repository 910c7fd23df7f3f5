//! iced repaints only the lower half of a `pick_list` label when the selection changes, because the
//! label's damage rectangle ignores its vertical alignment.

use iced::widget::pick_list::Style;

/// Adds a sub-pixel offset derived from `selected_index` to the corner radius of `style`, so that a
/// selection change repaints the whole widget.
pub fn perturb_radius(style: Style, selected_index: Option<usize>) -> Style {
    let offset = selected_index.map_or(0.0, |index| (index + 1) as f32 / 4096.0);
    Style { border: style.border.rounded(style.border.radius.top_left + offset), ..style }
}

#[cfg(test)]
mod tests {
    use iced::advanced::graphics::text::Text;
    use iced::advanced::text::{Alignment, Shaping};
    use iced::{Color, Font, Point, Rectangle, Size, alignment};

    #[test]
    fn iced_damage_rectangle_ignores_vertical_alignment() {
        let center = Point::new(0.0, 50.0);
        let label = Text::Cached {
            content: "Easy".into(),
            bounds: Rectangle::new(center, Size::new(100.0, 20.0)),
            color: Color::BLACK,
            size: 16.into(),
            line_height: 20.into(),
            font: Font::DEFAULT,
            align_x: Alignment::Default,
            align_y: alignment::Vertical::Center,
            shaping: Shaping::Basic,
            clip_bounds: Rectangle::with_size(Size::new(200.0, 200.0)),
        };
        let damage_top = label.visible_bounds().map(|bounds| bounds.y);
        assert_eq!(
            damage_top,
            Some(center.y),
            "iced now repaints the whole label: remove `perturb_radius`"
        );
    }
}
