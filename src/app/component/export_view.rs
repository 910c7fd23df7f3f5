//! The buttons that export an image, and the notice for a saved file or an error.

use iced::Element;

use super::context::ViewContext;
use crate::app::file_io::SaveResult;
use crate::export::image::ImageFormat;
use crate::locale::{Label, Localize};
use crate::scene::palette::{GREEN, RED};
use crate::tr;

pub fn view_save_result<'a, M: 'a>(ui: &ViewContext, result: &SaveResult) -> Element<'a, M> {
    match result {
        Ok(path) => ui.notice(GREEN, tr!(ui.locale, SavedAs, file = path.to_string_lossy())),
        Err(error) => ui.notice(RED, error.localize(ui.locale)),
    }
}

pub fn view_image_buttons<'a, M: Clone + 'a>(
    ui: &ViewContext,
    on_save: fn(ImageFormat) -> M,
) -> Element<'a, M> {
    let formats = [(Label::SharePng, ImageFormat::Png), (Label::ShareSvg, ImageFormat::Svg)];
    ui.button_row(formats.map(|(label, format)| ui.labeled_button(label, on_save(format)).into()))
}
