//! Lists the built-in and custom lessons, and starts or edits one.

use iced::keyboard::key::Named;
use iced::widget::container;
use iced::{Element, Fill, Length};

use crate::app::component::{ViewContext, export_view};
use crate::app::error::AppError;
use crate::app::file_io::SaveResult;
use crate::app::input_file::InputFile;
use crate::app::keyboard::KeyInput;
use crate::app::screen::action::Action;
use crate::app::storage_service::StorageService;
use crate::app::undo::{Removal, find_removed_text, truncate_edited_text};
use crate::app::{canvas, file_io, platform, theme};
use crate::lesson::{Audience, Breakpoint, Lesson, LessonFile};
use crate::locale::{FileError, Label, Locale, Localize};
use crate::puzzle::{Cell, CellSet};
use crate::scene::palette::{GREEN, RED};
use crate::scene::{BoardRenderState, Emphasis};
use crate::solver::UniquePuzzle;
use crate::{lesson, storage, tr};

/// The maximum note length in characters. A longer note would overflow a slide.
const MAX_NOTE_LENGTH: usize = 300;
const MAX_TITLE_LENGTH: usize = 80;

#[derive(Default)]
pub struct LessonsScreen {
    /// The built-in lessons, followed by the custom lessons.
    lessons: Vec<Lesson>,
    selected_lesson_index: usize,
    is_editing: bool,
    is_confirming_deletion: bool,
    /// Breakpoints removed from the selected lesson. Adding one again restores its note.
    removed_breakpoints: Vec<Breakpoint>,
    /// The errors from loading the stored lessons.
    load_errors: Vec<AppError>,
    open_error: Option<AppError>,
    save_result: Option<SaveResult>,
}

#[derive(Clone, Debug)]
pub enum Message {
    SelectLesson(usize),
    StartLesson(Audience),
    PrintLesson,
    CreateLesson,
    PickFile,
    OpenFile(InputFile),
    SetEditing(bool),
    SetTitle(String),
    SetNotes(String),
    ToggleBreakpoint(Cell),
    SetBreakpointNote(Cell, String),
    Export,
    SetConfirmingDeletion(bool),
    ConfirmDelete,
}

impl LessonsScreen {
    /// Reloads the stored lessons, and keeps the selection.
    pub fn enter(&mut self, storage: &mut StorageService) {
        let selected_id = match self.lessons.get(self.selected_lesson_index) {
            Some(lesson) => Some(lesson.id.clone()),
            None => storage.player().find_latest_lesson_id().cloned(),
        };
        if self.lessons.is_empty() {
            self.lessons = lesson::load_course();
        }
        self.lessons.retain(|lesson| lesson.custom_text.is_none());
        self.load_errors.clear();
        for load_result in storage.read(Lesson::load_all) {
            match load_result {
                Ok(lesson) => self.lessons.push(lesson),
                Err(FileError { path, cause: error }) => {
                    self.load_errors.push(AppError::Lesson(error).with_path(path))
                }
            }
        }
        match self.lessons.iter().position(|lesson| Some(&lesson.id) == selected_id.as_ref()) {
            Some(index) => self.selected_lesson_index = index,
            None => self.select_lesson(0),
        }
    }

    pub fn is_editing(&self) -> bool {
        self.is_editing
    }

    fn select_lesson(&mut self, lesson_index: usize) {
        self.selected_lesson_index = lesson_index.min(self.lessons.len() - 1);
        self.is_editing = false;
        self.is_confirming_deletion = false;
        self.removed_breakpoints.clear();
    }

    pub fn update(
        &mut self,
        message: Message,
        current_puzzle: &UniquePuzzle,
        locale: &Locale,
        storage: &mut StorageService,
    ) -> Action<Message> {
        if self.lessons.is_empty() {
            self.enter(storage);
        }
        self.save_result = None;
        self.is_confirming_deletion = false;
        let lesson = self.lessons[self.selected_lesson_index].clone();
        match message {
            Message::SelectLesson(index) => self.select_lesson(index),
            Message::StartLesson(audience) => {
                return Action::PresentLesson(Box::new(lesson), audience);
            }
            Message::PrintLesson => return Action::PrintLesson(Box::new(lesson)),
            Message::CreateLesson => {
                self.add_lesson(Lesson::from_puzzle(current_puzzle.clone()), storage);
                self.is_editing = true;
            }
            Message::PickFile => {
                return Action::RunTask(platform::pick_file().map(Message::OpenFile));
            }
            Message::OpenFile(input_file) => {
                let lesson = input_file.read_document::<LessonFile>().and_then(|file| {
                    file.into_imported_lesson()
                        .map_err(|error| AppError::Lesson(error).with_path(&input_file.path))
                });
                self.is_editing = false;
                self.open_error = lesson.map(|lesson| self.add_lesson(lesson, storage)).err();
            }
            Message::SetEditing(is_editing) => self.is_editing = is_editing,
            Message::SetTitle(title) => {
                self.edit_text(&title, MAX_TITLE_LENGTH, storage, |lesson| {
                    Some(&mut lesson.custom_text.as_mut()?.title)
                })
            }
            Message::SetNotes(notes) => {
                self.edit_text(&notes, 5 * MAX_NOTE_LENGTH, storage, |lesson| {
                    Some(&mut lesson.custom_text.as_mut()?.notes)
                })
            }
            Message::SetBreakpointNote(cell, note) => {
                self.edit_text(&note, MAX_NOTE_LENGTH, storage, |lesson| {
                    Some(
                        &mut lesson.parts[0]
                            .breakpoints
                            .iter_mut()
                            .find(|breakpoint| breakpoint.cell == cell)?
                            .note,
                    )
                })
            }
            Message::ToggleBreakpoint(cell) => self.toggle_breakpoint(cell, storage),
            Message::Export => {
                let bytes = storage::encode_document_pretty(&lesson.to_file());
                self.save_result =
                    Some(file_io::save_file(&lesson.format_title(locale), "json", &bytes));
            }
            Message::SetConfirmingDeletion(is_deleting) => {
                self.is_confirming_deletion = is_deleting
            }
            Message::ConfirmDelete if lesson.custom_text.is_some() => {
                let title = lesson.format_title(locale);
                let deleted = storage.read(|store| lesson.delete(store));
                storage.undo_stack.push(Removal::Item(title), move |store| deleted.create(store));
                self.enter(storage);
            }
            Message::ConfirmDelete => {}
        }
        Action::None
    }

    /// Stores and selects `lesson`, or selects an existing lesson with the same content.
    fn add_lesson(&mut self, lesson: Lesson, storage: &mut StorageService) {
        self.enter(storage);
        let duplicate_index = self
            .lessons
            .iter()
            .position(|item| item.custom_text == lesson.custom_text && item.parts == lesson.parts);
        if duplicate_index.is_none() {
            self.lessons.push(lesson.clone());
            storage.write(move |store| lesson.create(store));
        }
        self.select_lesson(duplicate_index.unwrap_or(self.lessons.len() - 1));
    }

    fn edit_text(
        &mut self,
        new_text: &str,
        max_length: usize,
        storage: &mut StorageService,
        get_field: impl FnOnce(&mut Lesson) -> Option<&mut String>,
    ) {
        let mut edited = self.lessons[self.selected_lesson_index].clone();
        let Some(text) = get_field(&mut edited) else { return };
        let removal = find_removed_text(text, new_text);
        *text = truncate_edited_text(text, new_text, max_length);
        self.save_edit(edited, removal, storage);
    }

    fn toggle_breakpoint(&mut self, cell: Cell, storage: &mut StorageService) {
        let mut edited = self.lessons[self.selected_lesson_index].clone();
        let breakpoints = &mut edited.parts[0].breakpoints;
        let mut removed_note = None;
        if let Some(index) = breakpoints.iter().position(|breakpoint| breakpoint.cell == cell) {
            let breakpoint = self.removed_breakpoints.push_mut(breakpoints.remove(index));
            removed_note =
                (!breakpoint.note.is_empty()).then(|| Removal::Item(breakpoint.note.clone()));
        } else {
            let removed =
                self.removed_breakpoints.iter().rfind(|breakpoint| breakpoint.cell == cell);
            breakpoints.push(removed.cloned().unwrap_or(Breakpoint { cell, note: String::new() }));
            storage.undo_stack.hide_bar();
        }
        self.save_edit(edited, removed_note, storage);
    }

    /// Replaces the selected lesson with `edited_lesson`. A `removal` adds an undo entry.
    fn save_edit(
        &mut self,
        edited_lesson: Lesson,
        removal: Option<Removal>,
        storage: &mut StorageService,
    ) {
        if edited_lesson.custom_text.is_none() {
            return;
        }
        let previous_lesson =
            std::mem::replace(&mut self.lessons[self.selected_lesson_index], edited_lesson.clone());
        if let Some(text) = removal {
            let (previous_lesson, edited_lesson) = (previous_lesson.clone(), edited_lesson.clone());
            storage
                .undo_stack
                .push(text, move |store| previous_lesson.save_changes(&edited_lesson, store));
        }
        storage.write(move |store| edited_lesson.save_changes(&previous_lesson, store));
    }

    /// Returns `Message::SelectLesson` if `key` is bound to the previous or the next lesson.
    pub fn map_key_to_message(&self, key: &KeyInput) -> Option<Message> {
        let offset = match key.named_key? {
            Named::PageDown | Named::ArrowDown => 1,
            Named::PageUp | Named::ArrowUp => -1,
            _ => return None,
        };
        (!self.is_editing).then(|| {
            Message::SelectLesson(self.selected_lesson_index.saturating_add_signed(offset))
        })
    }

    pub fn view<'a>(
        &'a self,
        ui: &ViewContext<'a>,
        storage: &StorageService,
    ) -> Element<'a, Message> {
        let locale = ui.locale;
        let Some(lesson) = self.lessons.get(self.selected_lesson_index) else {
            return ui.page_layout([]);
        };
        if self.is_editing && lesson.custom_text.is_some() {
            return self.view_editor(lesson, ui);
        }
        let entries = self.lessons.iter().enumerate().map(|(index, item)| {
            let title = match item.custom_text {
                None => {
                    tr!(
                        locale,
                        LessonNumbered,
                        number = index + 1,
                        title = item.format_title(locale)
                    )
                }
                Some(_) => item.format_title(locale),
            };
            let completed_label = storage
                .player()
                .completed_lesson_ids
                .contains(&item.id)
                .then(|| tr!(locale, LessonDone));
            (
                locale.join_labels([title].into_iter().chain(completed_label)),
                index == self.selected_lesson_index,
                Message::SelectLesson(index),
            )
        });
        let custom_lesson_buttons = ui.button_row([
            ui.labeled_button(Label::LessonNew, Message::CreateLesson).into(),
            ui.labeled_button(Label::LessonOpen, Message::PickFile).into(),
        ]);
        let details = self.view_details(lesson, ui, storage);
        if ui.is_portrait() {
            return ui.page_layout(
                [ui.pick_list(String::new(), Fill, entries)]
                    .into_iter()
                    .chain(details)
                    .chain([custom_lesson_buttons]),
            );
        }
        let entries = entries.map(|(title, is_selected, on_press)| {
            ui.content_button(
                ui.column([ui.bold_text(title).size(15).line_height(1.1).into()]).padding([0, 8]),
                theme::MIN_TOUCH_SIZE,
                on_press,
            )
            .into_selectable(is_selected)
        });
        let list = ui.column([
            ui.scrollable_column([ui.column(entries).spacing(3).into()]),
            custom_lesson_buttons,
        ]);
        let panes = [
            container(list).width(Length::FillPortion(38)),
            container(ui.scrollable_column(details)).width(Length::FillPortion(62)),
        ];
        ui.row(panes.map(|pane| pane.height(Fill).into())).spacing(20).padding(16).into()
    }

    fn view_details<'a>(
        &self,
        lesson: &Lesson,
        ui: &ViewContext,
        storage: &StorageService,
    ) -> Vec<Element<'a, Message>> {
        let locale = ui.locale;
        let bookmark = storage.player().bookmarks.get(&lesson.id);
        let is_started = bookmark.is_some_and(|mark| (mark.part_index, mark.slide_index) > (0, 0));
        let errors = self.load_errors.iter().chain(&self.open_error);
        let mut items: Vec<_> =
            errors.map(|error| ui.notice(RED, error.localize(locale))).collect();
        items.push(
            ui.column([
                ui.bold_text(lesson.format_title(locale)).size(28).into(),
                ui.secondary_text(tr!(locale, NotesMinutes, count = lesson.duration_minutes))
                    .into(),
            ])
            .spacing(0)
            .into(),
        );
        items.push(
            ui.button_row([
                ui.labeled_button(Label::LessonTeach, Message::StartLesson(Audience::Class))
                    .into_primary(),
                ui.labeled_button(
                    if is_started { Label::LessonContinue } else { Label::LessonAlone },
                    Message::StartLesson(Audience::Student),
                )
                .into(),
                ui.labeled_button(Label::LessonPlan, Message::PrintLesson).into(),
            ]),
        );
        let notes = lesson
            .format_notes(locale)
            .into_iter()
            .chain([(tr!(locale, NotesHow), tr!(locale, LessonHow))]);
        items.push(
            ui.card(notes.map(|(heading, text)| {
                ui.column([ui.bold_text(heading).size(16).into(), ui.text(text).size(16).into()])
                    .spacing(0)
                    .into()
            }))
            .into(),
        );
        if lesson.custom_text.is_some() {
            items.extend(
                self.save_result.iter().map(|result| export_view::view_save_result(ui, result)),
            );
            items.push(if self.is_confirming_deletion {
                // The Cancel button replaces the Delete button, so that a double click cannot
                // confirm.
                ui.button_row([
                    ui.labeled_button(Label::ProfileDeleteYes, Message::ConfirmDelete).into(),
                    ui.labeled_button(Label::Cancel, Message::SetConfirmingDeletion(false))
                        .into_primary(),
                ])
            } else {
                ui.button_row([
                    ui.labeled_button(Label::LessonEdit, Message::SetEditing(true)).into(),
                    ui.labeled_button(Label::LessonExport, Message::Export).into(),
                    ui.labeled_button(Label::ProfileDelete, Message::SetConfirmingDeletion(true))
                        .into(),
                ])
            });
        }
        items
    }

    fn view_editor<'a>(&'a self, lesson: &'a Lesson, ui: &ViewContext<'a>) -> Element<'a, Message> {
        let locale = ui.locale;
        let part = &lesson.parts[0];
        let custom_text = lesson.custom_text.clone().unwrap_or_default();
        let build_render_state = || {
            let mut build_render_state = BoardRenderState::default();
            for Breakpoint { cell, .. } in &part.breakpoints {
                build_render_state.set_background(CellSet::from_item(*cell), GREEN.background);
                build_render_state.cells[*cell].emphasis = Some(Emphasis::Frame(GREEN.foreground));
            }
            build_render_state
        };
        let breakpoints = part.breakpoints.iter().map(|breakpoint| {
            let note = ui.text_input(tr!(locale, LessonStopNote), &breakpoint.note, move |note| {
                Message::SetBreakpointNote(breakpoint.cell, note)
            });
            ui.row([ui.bold_text(breakpoint.cell.name()).into(), note]).into()
        });
        let cell_entries = part
            .unique_puzzle
            .puzzle()
            .cells()
            .iter()
            .map(|cell| (cell.name().into(), false, Message::ToggleBreakpoint(cell)));
        let header = [
            ui.labeled_control(
                Label::SheetTitleLabel,
                ui.text_input(tr!(locale, LessonUntitled), &custom_text.title, Message::SetTitle),
            ),
            ui.labeled_control(
                Label::NotesOwn,
                ui.text_input(String::new(), &custom_text.notes, Message::SetNotes),
            ),
            ui.text(tr!(locale, LessonChooseStops)).size(16).into(),
            ui.pick_list(tr!(locale, LessonStop), Fill, cell_entries),
        ];
        let buttons = ui.button_row([
            ui.labeled_button(Label::LessonExport, Message::Export).into(),
            ui.labeled_button(Label::LessonEdited, Message::SetEditing(false)).into(),
            ui.labeled_button(Label::LessonTeach, Message::StartLesson(Audience::Class))
                .into_primary(),
        ]);
        let board = canvas::view_board(ui, part.unique_puzzle.puzzle(), build_render_state)
            .map(Message::ToggleBreakpoint);
        ui.split_layout(
            board,
            header.into_iter().chain(breakpoints),
            self.save_result
                .iter()
                .map(|result| export_view::view_save_result(ui, result))
                .chain([buttons]),
        )
    }
}
