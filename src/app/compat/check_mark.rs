//! iced's `checkbox` draws its mark outside an enclosing `scrollable`. A `text` widget is clipped.

use iced::Renderer;
use iced::advanced::text::Renderer as _;
use iced::widget::{Text, text};

/// Returns the check mark glyph of iced's `checkbox`, for a check box built from a `container`.
pub fn view_check_mark<'a>() -> Text<'a> {
    text(Renderer::CHECKMARK_ICON).font(Renderer::ICON_FONT)
}
