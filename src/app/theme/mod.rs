//! Widget styles. They use the scene's palette, so that text and board have the same colours.

use std::sync::LazyLock;

use iced::widget::{
    button, container, pick_list, rule, scrollable, slider, text_editor, text_input,
};
use iced::{Border, Color, Theme, border};

use crate::scene;
use crate::scene::palette::{
    BACKGROUND, BLUE, BORDER, ColorPair, FOREGROUND, GREEN, GREY, MUTED_FOREGROUND, ORANGE, RED,
    SURFACE,
};

/// The minimum height and width of a touch target.
pub const MIN_TOUCH_SIZE: f32 = 44.0;
pub const SPACING: f32 = 8.0;

pub static THEMES: LazyLock<[Theme; 3]> = LazyLock::new(|| {
    scene::Theme::ALL.map(|theme| {
        let [background, text, primary, success, warning, danger] = [
            BACKGROUND,
            FOREGROUND,
            BLUE.foreground,
            GREEN.foreground,
            ORANGE.foreground,
            RED.foreground,
        ]
        .map(|color| to_iced_color(theme, color));
        Theme::custom(
            format!("{theme:?}"),
            iced::theme::Palette { background, text, primary, success, warning, danger },
        )
    })
});

pub fn to_iced_color(theme: scene::Theme, color: scene::Color) -> Color {
    let [red, green, blue] = theme.get_rgb(color);
    Color::from_rgb8(red, green, blue)
}

/// Resolves `color` for `theme`, which is always an element of `THEMES`.
fn resolve_color(theme: &Theme, color: scene::Color) -> Color {
    let is_same_theme = |&candidate: &scene::Theme| {
        to_iced_color(candidate, BACKGROUND) == theme.palette().background
    };
    to_iced_color(scene::Theme::ALL.into_iter().find(is_same_theme).unwrap_or_default(), color)
}

fn build_border(theme: &Theme, border_color: scene::Color, border_width: f32) -> Border {
    border::rounded(8).color(resolve_color(theme, border_color)).width(border_width)
}

pub fn build_focus_border(theme: &Theme) -> Border {
    build_border(theme, ORANGE.foreground, 3.5)
}

/// `foreground` is the label's colour, and `border_width` is in logical pixels.
fn build_button_style(
    theme: &Theme,
    [foreground, background, border_color]: [scene::Color; 3],
    border_width: f32,
) -> button::Style {
    button::Style {
        background: Some(resolve_color(theme, background).into()),
        text_color: resolve_color(theme, foreground),
        border: build_border(theme, border_color, border_width),
        ..Default::default()
    }
}

pub fn style_secondary_button(theme: &Theme, status: button::Status) -> button::Style {
    let colors = match status {
        button::Status::Active => [FOREGROUND, SURFACE, BORDER],
        button::Status::Hovered | button::Status::Pressed => {
            [FOREGROUND, BLUE.background, BLUE.foreground]
        }
        button::Status::Disabled => [MUTED_FOREGROUND, BACKGROUND, GREY.background],
    };
    build_button_style(theme, colors, 1.0)
}

pub fn style_primary_button(theme: &Theme, status: button::Status) -> button::Style {
    match status {
        button::Status::Active => {
            build_button_style(theme, [SURFACE, BLUE.foreground, BLUE.foreground], 1.0)
        }
        button::Status::Hovered | button::Status::Pressed => {
            build_button_style(theme, [SURFACE, FOREGROUND, FOREGROUND], 1.0)
        }
        button::Status::Disabled => style_secondary_button(theme, status),
    }
}

/// The thick border marks the selection without relying on colour.
pub fn style_selected_button(theme: &Theme, _: button::Status) -> button::Style {
    build_button_style(theme, [BLUE.foreground, BLUE.background, BLUE.foreground], 2.5)
}

pub fn style_tab(theme: &Theme, status: button::Status) -> button::Style {
    match status {
        button::Status::Hovered | button::Status::Pressed => {
            build_button_style(theme, [FOREGROUND, GREY.background, SURFACE], 0.0)
        }
        _ => build_button_style(theme, [MUTED_FOREGROUND, SURFACE, SURFACE], 0.0),
    }
}

pub fn style_bar(theme: &Theme) -> container::Style {
    container::background(resolve_color(theme, SURFACE))
}

pub fn style_card(theme: &Theme) -> container::Style {
    style_bar(theme).border(build_border(theme, GREY.background, 1.0).rounded(12))
}

pub fn style_colored_container(colors: ColorPair) -> impl Fn(&Theme) -> container::Style {
    move |theme| {
        container::background(resolve_color(theme, colors.background))
            .color(resolve_color(theme, colors.foreground))
            .border(border::rounded(8))
    }
}

pub fn style_scrollable(theme: &Theme, status: scrollable::Status) -> scrollable::Style {
    let mut style = scrollable::default(theme, status);
    style.vertical_rail.background = Some(resolve_color(theme, GREY.background).into());
    style.vertical_rail.scroller.background = resolve_color(theme, BORDER).into();
    style
}

pub fn style_divider(theme: &Theme) -> rule::Style {
    rule::Style { color: resolve_color(theme, GREY.background), ..rule::default(theme) }
}

pub fn style_pick_list(theme: &Theme, status: pick_list::Status) -> pick_list::Style {
    pick_list::Style {
        background: resolve_color(theme, SURFACE).into(),
        border: build_border(theme, BORDER, 1.0),
        text_color: resolve_color(theme, FOREGROUND),
        placeholder_color: resolve_color(theme, MUTED_FOREGROUND),
        ..pick_list::default(theme, status)
    }
}

/// The rail has one colour on both sides of the handle, so that it suits both reading directions.
pub fn style_slider(theme: &Theme, status: slider::Status) -> slider::Style {
    let mut style = slider::default(theme, status);
    style.rail.backgrounds =
        (resolve_color(theme, BORDER).into(), resolve_color(theme, BORDER).into());
    style.handle.shape = slider::HandleShape::Circle { radius: 11.0 };
    style
}

pub fn style_text_input(theme: &Theme, status: text_input::Status) -> text_input::Style {
    let is_focused = matches!(status, text_input::Status::Focused { .. });
    let border = if is_focused {
        build_border(theme, BLUE.foreground, 2.0)
    } else {
        build_border(theme, BORDER, 1.0)
    };
    text_input::Style {
        background: resolve_color(theme, SURFACE).into(),
        border,
        placeholder: resolve_color(theme, MUTED_FOREGROUND),
        ..text_input::default(theme, status)
    }
}

pub fn style_text_editor(theme: &Theme, status: text_editor::Status) -> text_editor::Style {
    let base = text_editor::default(theme, status);
    text_editor::Style {
        background: resolve_color(theme, SURFACE).into(),
        border: base.border.rounded(8),
        placeholder: resolve_color(theme, MUTED_FOREGROUND),
        ..base
    }
}
