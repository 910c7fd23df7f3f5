//! Exports the current puzzle as text or as an image.

use iced::Element;

use crate::app::component::{ViewContext, export_view};
use crate::app::file_io::SaveResult;
use crate::app::screen::action::Action;
use crate::app::{canvas, file_io, platform};
use crate::export::image::ImageFormat;
use crate::format::json::PuzzleJson;
use crate::format::{keen, puzzle_code, text};
use crate::locale::{Label, Locale};
use crate::puzzle::Puzzle;
use crate::scene::BoardRenderState;
use crate::scene::palette::GREEN;
use crate::text::Fonts;
use crate::tr;

#[derive(Default)]
pub struct ShareScreen {
    text_format: TextFormat,
    is_copied: bool,
    save_result: Option<SaveResult>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TextFormat {
    #[default]
    Code,
    Text,
    Json,
    Keen,
}

#[derive(Clone, Debug)]
pub enum Message {
    SelectFormat(TextFormat),
    CopyText(String),
    SaveImage(ImageFormat),
    Ignored,
}

impl ShareScreen {
    pub fn update(
        &mut self,
        message: Message,
        puzzle: &Puzzle,
        locale: &Locale,
        fonts: &Fonts,
    ) -> Action<Message> {
        self.is_copied = matches!(message, Message::CopyText(_));
        self.save_result = None;
        match message {
            Message::SelectFormat(format) => self.text_format = format,
            Message::CopyText(text) => return Action::RunTask(platform::write_clipboard(text)),
            Message::SaveImage(format) => {
                self.save_result = Some(file_io::save_image(format, puzzle, None, locale, fonts))
            }
            Message::Ignored => {}
        }
        Action::None
    }

    pub fn view<'a, M: 'a>(
        &self,
        puzzle: &'a Puzzle,
        ui: &ViewContext<'a>,
        header: Element<'a, M>,
        map_message: fn(Message) -> M,
    ) -> Element<'a, M> {
        let exported_text = match self.text_format {
            TextFormat::Code => {
                Some(puzzle_code::format_in_groups(&puzzle_code::encode_puzzle(puzzle)))
            }
            TextFormat::Text => Some(text::format_puzzle(puzzle)),
            TextFormat::Json => serde_json::to_string(&PuzzleJson::new(puzzle)).ok(),
            TextFormat::Keen => keen::format_game_id(puzzle),
        };
        let formats = [
            (Label::ShareCode, TextFormat::Code),
            (Label::ShareText, TextFormat::Text),
            (Label::ShareJson, TextFormat::Json),
            (Label::ShareKeen, TextFormat::Keen),
        ];
        let body = [
            ui.text(tr!(ui.locale, ShareHelp)).size(16).into(),
            ui.radio_group(&formats, self.text_format, Message::SelectFormat),
            ui.card([ui
                .text(exported_text.clone().unwrap_or_else(|| tr!(ui.locale, ErrorNotKeen)))
                .size(15)
                .into()])
                .into(),
        ];
        let notices = self
            .save_result
            .iter()
            .map(|result| export_view::view_save_result(ui, result))
            .chain(self.is_copied.then(|| ui.notice(GREEN, tr!(ui.locale, ShareCopied))));
        let footer = notices.chain([
            ui.labeled_button(Label::ShareCopy, exported_text.map(Message::CopyText))
                .into_primary(),
            export_view::view_image_buttons(ui, Message::SaveImage),
        ]);
        let board = canvas::view_board(ui, puzzle, BoardRenderState::default)
            .map(move |_| map_message(Message::Ignored));
        ui.split_layout(
            board,
            [header].into_iter().chain(body.map(|item| item.map(map_message))),
            footer.map(|item| item.map(map_message)),
        )
    }
}
