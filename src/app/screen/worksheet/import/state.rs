//! The text editor for a pasted class list, and the transitions to and from `ImportReview`.

use std::io::Read;

use iced::widget::text_editor;
use iced::{Element, Task};

use super::review::{ImportReview, ReviewMessage};
use crate::app::component::ViewContext;
use crate::app::error::AppError;
use crate::app::input_file::InputFile;
use crate::app::{platform, theme};
use crate::locale::Label;
use crate::locale::{Locale, Localize};
use crate::roster::{ImportOptions, RosterImport, RosterWarning, Student};
use crate::scene::palette::RED;
use crate::tr;

/// The maximum number of notices that stay visible after the import.
const MAX_NOTICE_COUNT: usize = 20;

#[derive(Default)]
pub struct ClassImport {
    pasted_text: text_editor::Content,
    error: Option<AppError>,
    review: Option<ImportReview>,
}

#[derive(Clone, Debug)]
pub enum Message {
    EditText(text_editor::Action),
    Paste,
    Pasted(Option<String>),
    ParsePastedText,
    PickFile,
    OpenFile(InputFile),
    Review(ReviewMessage),
}

pub enum ImportAction {
    RunTask(Task<Message>),
    /// `class_name` is the file stem, or `None` for pasted text. `notices` are localized.
    Finish {
        class_name: Option<String>,
        students: Vec<Student>,
        notices: Vec<String>,
    },
}

impl ClassImport {
    /// Whether the review table is visible.
    pub fn is_review_open(&self) -> bool {
        self.review.is_some()
    }

    pub fn update(&mut self, message: Message, locale: &Locale) -> ImportAction {
        match message {
            Message::EditText(action) => self.pasted_text.perform(action),
            Message::Paste => {
                return ImportAction::RunTask(platform::read_clipboard().map(Message::Pasted));
            }
            Message::Pasted(text) => {
                self.pasted_text = text_editor::Content::with_text(&text.unwrap_or_default())
            }
            Message::PickFile => {
                return ImportAction::RunTask(platform::pick_file().map(Message::OpenFile));
            }
            Message::ParsePastedText
                if InputFile::from_typed_path(&self.pasted_text.text()).path.is_file() =>
            {
                return self.update(
                    Message::OpenFile(InputFile::from_typed_path(&self.pasted_text.text())),
                    locale,
                );
            }
            Message::ParsePastedText => {
                let import = read_roster_import(self.pasted_text.text().as_bytes());
                self.open_review(None, import);
            }
            Message::OpenFile(file) => {
                let import = file.open_reader().and_then(|input| {
                    read_roster_import(input).map_err(|error| error.with_path(&file.path))
                });
                let name = file.path.file_stem().map(|stem| stem.to_string_lossy().into());
                self.open_review(name, import);
            }
            Message::Review(ReviewMessage::Accept) => return self.accept_review(locale),
            Message::Review(ReviewMessage::Cancel) => self.review = None,
            Message::Review(message) => {
                if let Some(review) = &mut self.review {
                    return ImportAction::RunTask(review.update(message));
                }
            }
        }
        ImportAction::RunTask(Task::none())
    }

    fn open_review(
        &mut self,
        class_name: Option<String>,
        import_result: Result<RosterImport, AppError>,
    ) {
        self.error = import_result.as_ref().err().cloned();
        self.review =
            import_result.ok().map(|import_result| ImportReview::new(class_name, import_result));
    }

    fn accept_review(&mut self, locale: &Locale) -> ImportAction {
        let Some(ImportReview { class_name, roster_result: Ok(roster), .. }) =
            self.review.take_if(|review| review.roster_result.is_ok())
        else {
            return ImportAction::RunTask(Task::none());
        };
        *self = Self::default();
        // The other `RosterWarning` variants refer to the review table, which is now closed.
        let notices = roster
            .warnings
            .iter()
            .filter(|warning| matches!(warning, RosterWarning::UnknownLanguage { .. }));
        let notices =
            notices.take(MAX_NOTICE_COUNT).map(|notice| notice.localize(locale)).collect();
        ImportAction::Finish { class_name, students: roster.students, notices }
    }

    /// Renders `review` if it is set. The result replaces the entire worksheet screen.
    pub fn view_table<'a>(&'a self, ui: &ViewContext<'a>) -> Option<Element<'a, Message>> {
        self.review.as_ref().map(|review| review.view(ui).map(Message::Review))
    }

    /// Renders the `pasted_text` editor and its buttons, for the side panel.
    pub fn view<'a>(&'a self, ui: &ViewContext) -> Element<'a, Message> {
        ui.request_fonts(&self.pasted_text.text());
        let editor = text_editor(&self.pasted_text)
            .placeholder(tr!(ui.locale, OpenPlaceholder))
            .on_action(Message::EditText)
            .font(ui.get_font());
        let error = self.error.iter().map(|error| ui.notice(RED, error.localize(ui.locale)));
        ui.column(error.chain([
            ui.text(tr!(ui.locale, ClassPasteHelp)).size(16).into(),
            editor.height(220).padding(10).style(theme::style_text_editor).into(),
            ui.button_row([
                ui.labeled_button(Label::OpenPaste, Message::Paste).into(),
                ui.labeled_button(Label::OpenFile, Message::PickFile).into(),
                ui.labeled_button(Label::ImportCheck, Message::ParsePastedText).into_primary(),
            ]),
        ]))
        .into()
    }
}

fn read_roster_import(reader: impl Read) -> Result<RosterImport, AppError> {
    RosterImport::read(reader, &ImportOptions::default()).map_err(AppError::Roster)
}
