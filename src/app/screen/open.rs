//! Opens a pasted puzzle or a file. The current game is replaced only by a valid puzzle.

use iced::Element;
use iced::widget::text_editor;

use crate::app::component::ViewContext;
use crate::app::error::AppError;
use crate::app::input_file::InputFile;
use crate::app::job::{Job, JobResult};
use crate::app::screen::action::Action;
use crate::app::{platform, theme};
use crate::editor::{Diagnosis, Draft};
use crate::format::{ParseError, ParsedPuzzle, PuzzleReader};
use crate::locale::Label;
use crate::locale::Localize;
use crate::puzzle::{Number, PlayerMarks, Puzzle};
use crate::scene::palette::RED;
use crate::solver::UniquePuzzle;

use crate::tr;

/// The maximum number of puzzles that are listed for one file.
const MAX_LISTED_PUZZLES: usize = 200;

type OpenResult = Result<(UniquePuzzle, PlayerMarks), Box<(Puzzle, Diagnosis)>>;
type ParseResults = Vec<Result<ParsedPuzzle, ParseError>>;

#[derive(Default)]
pub struct OpenScreen {
    editor_content: text_editor::Content,
    /// A stack of edited `editor_content` values that a paste or an opened file replaced.
    replaced_texts: Vec<String>,
    /// Whether `editor_content` has been edited since it was last replaced.
    is_edited: bool,
    parse_results: ParseResults,
    selected_puzzle_index: Option<usize>,
    invalid_puzzle: Option<(Puzzle, Diagnosis)>,
    error: Option<AppError>,
    job: Job,
}

#[derive(Clone, Debug)]
pub enum Message {
    EditText(text_editor::Action),
    Paste,
    Pasted(Option<String>),
    Submit,
    PickFile,
    FilePicked(InputFile),
    ReadFile(InputFile),
    Parsed(JobResult<ParseResults>),
    SelectPuzzle(usize),
    Failed(AppError),
    Validated(JobResult<Box<OpenResult>>),
    OpenInEditor,
    RestoreText,
}

impl OpenScreen {
    pub fn update(&mut self, message: Message) -> Action<Message> {
        self.error = None;
        match message {
            Message::Failed(error) => self.error = Some(error),
            Message::OpenInEditor => {
                return self.invalid_puzzle.as_ref().map_or(Action::None, |(puzzle, _)| {
                    Action::EditDraft(Box::new(Draft::from_puzzle(puzzle)))
                });
            }
            Message::EditText(action) => {
                self.is_edited |= action.is_edit();
                self.editor_content.perform(action);
            }
            Message::RestoreText => {
                if let Some(text) = self.replaced_texts.pop() {
                    self.replace_text(&text);
                    self.is_edited = true;
                }
            }
            Message::Paste => {
                return Action::RunTask(platform::read_clipboard().map(Message::Pasted));
            }
            Message::Pasted(text) => {
                self.replace_text(&text.unwrap_or_default());
                return self.update(Message::Submit);
            }
            Message::Submit => {
                let text = self.editor_content.text();
                let file = InputFile::from_typed_path(&text);
                return if file.path.is_file() {
                    Action::OpenFile(file)
                } else {
                    self.start_parsing(move || parse_puzzles(text.as_bytes()))
                };
            }
            Message::PickFile => {
                return Action::RunTask(platform::pick_file().map(Message::FilePicked));
            }
            Message::FilePicked(input) => return Action::OpenFile(input),
            Message::ReadFile(file) => {
                self.replace_text(&file.path.to_string_lossy());
                return self.start_parsing(move || match file.open() {
                    Ok(input) => parse_puzzles(input),
                    Err(error) => vec![Err(error.into())],
                });
            }
            Message::Parsed(result) => {
                self.parse_results = self.job.finish(result).unwrap_or_default();
                if self.parse_results.len() == 1 {
                    return self.update(Message::SelectPuzzle(0));
                }
            }
            Message::SelectPuzzle(index) => {
                self.selected_puzzle_index = Some(index);
                self.invalid_puzzle = None;
                if let Some(Ok(ParsedPuzzle { puzzle, marks })) =
                    self.parse_results.get(index).cloned()
                {
                    let validate_puzzle = move || {
                        Box::new(match UniquePuzzle::new(puzzle.clone()) {
                            Ok(unique_puzzle) => Ok((unique_puzzle, marks)),
                            Err(error) => {
                                Err(Box::new((puzzle.clone(), Diagnosis::new(&puzzle, error))))
                            }
                        })
                    };
                    return Action::RunTask(self.job.run(validate_puzzle).map(Message::Validated));
                }
            }
            Message::Validated(result) => {
                match self.job.finish(result).map(|open_result| *open_result) {
                    Some(Ok(game)) => return Action::StartGame(Box::new(game)),
                    Some(Err(error)) => self.invalid_puzzle = Some(*error),
                    None => {}
                }
            }
        }
        Action::None
    }

    fn replace_text(&mut self, text: &str) {
        let old_text =
            std::mem::replace(&mut self.editor_content, text_editor::Content::with_text(text))
                .text();
        if std::mem::take(&mut self.is_edited) && !old_text.trim().is_empty() {
            self.replaced_texts.push(old_text);
        }
    }

    fn start_parsing(
        &mut self,
        parse: impl FnOnce() -> ParseResults + Send + 'static,
    ) -> Action<Message> {
        self.parse_results.clear();
        self.selected_puzzle_index = None;
        self.invalid_puzzle = None;
        Action::RunTask(self.job.run(parse).map(Message::Parsed))
    }

    pub fn view<'a>(&'a self, ui: &ViewContext<'a>) -> Element<'a, Message> {
        let locale = ui.locale;
        ui.request_fonts(&self.editor_content.text());
        let editor = text_editor(&self.editor_content)
            .placeholder(tr!(locale, OpenPlaceholder))
            .on_action(Message::EditText)
            .font(ui.get_font());
        let buttons = [
            ui.wide_button(tr!(locale, OpenGo), Message::Submit)
                .with_style(theme::style_primary_button)
                .into(),
            ui.wide_button(tr!(locale, OpenPaste), Message::Paste).into(),
            ui.wide_button(tr!(locale, OpenFile), Message::PickFile).into(),
        ];
        let undo = self
            .replaced_texts
            .last()
            .map(|_| ui.labeled_button(Label::PlayUndo, Message::RestoreText).into());
        let mut items = vec![
            ui.bold_text(tr!(locale, OpenHeading)).size(26).into(),
            ui.text(tr!(locale, OpenHelp)).into(),
            editor
                .height(200)
                .padding(12)
                .wrapping(iced::widget::text::Wrapping::WordOrGlyph)
                .style(theme::style_text_editor)
                .into(),
            ui.button_row(buttons.into_iter().chain(undo)),
        ];
        let parse_error = self
            .selected_puzzle_index
            .and_then(|index| self.parse_results.get(index)?.as_ref().err())
            .map(|parse_error| parse_error.localize(locale));
        let error_text =
            self.error.as_ref().map(|error| error.localize(locale)).or(parse_error).or(self
                .invalid_puzzle
                .as_ref()
                .map(|(puzzle, diagnosis)| diagnosis.format_report(puzzle, locale)));
        items.extend(error_text.map(|message| ui.notice(RED, message)));
        if self.invalid_puzzle.is_some() {
            items.push(ui.labeled_button(Label::EditFix, Message::OpenInEditor).into_primary());
        }
        if self.job.is_running() {
            items.push(ui.secondary_text(tr!(locale, OpenChecking)).into());
        }
        if self.parse_results.len() > 1 {
            let puzzle_buttons =
                (0..self.parse_results.len().min(MAX_LISTED_PUZZLES)).map(|index| {
                    ui.toggle_button(
                        locale.format_number(index as Number + 1),
                        self.selected_puzzle_index == Some(index),
                        Message::SelectPuzzle(index),
                    )
                });
            items.extend([ui.text(tr!(locale, OpenSeveral)).into(), ui.grid(10, puzzle_buttons)]);
            if self.parse_results.len() > MAX_LISTED_PUZZLES {
                items.push(
                    ui.secondary_text(tr!(locale, OpenOnlyFirst, count = MAX_LISTED_PUZZLES))
                        .into(),
                );
            }
        }
        ui.column(items).into()
    }
}

fn parse_puzzles(reader: impl std::io::Read) -> ParseResults {
    PuzzleReader::new(reader).take(MAX_LISTED_PUZZLES + 1).collect()
}
