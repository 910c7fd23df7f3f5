//! The class lists of the worksheet screen: import, editing and storage.

use iced::widget::operation;
use iced::{Element, Fill, Task};

use super::import::{ClassImport, ImportAction};
use super::student_form::StudentEdit;
use super::{import, student_form};
use crate::app::component::{ViewContext, export_view};
use crate::app::file_io;
use crate::app::file_io::SaveResult;
use crate::app::input_file::InputFile;
use crate::app::storage_service::StorageService;
use crate::app::undo::{Removal, find_removed_text, truncate_edited_text};
use crate::locale::{Label, Locale};
use crate::roster::class::{Class, ClassMember};
use crate::roster::{MAX_NAME_LENGTH, MAX_STUDENTS, Student};
use crate::scene::palette::{GREY, ORANGE};
use crate::storage::{Document, Id};
use crate::{storage, tr};

#[derive(Default)]
pub struct ClassListPanel {
    classes: Vec<Class>,
    selected_class_id: Option<Id>,
    /// `None` after `RemoveStudent`, so that a double click removes only one student.
    selected_member_id: Option<Id>,
    pub class_import: ClassImport,
    is_confirming_deletion: bool,
    notices: Vec<String>,
    save_result: Option<SaveResult>,
    /// The IDs of the classes that are held only in memory, pending the user's consent to store
    /// them.
    unstored_class_ids: Vec<Id>,
    /// A snapshot of each class at the time of its file export or import.
    file_snapshots: Vec<Class>,
}

#[derive(Clone, Debug)]
pub enum Message {
    SelectClass(Option<Id>),
    Import(import::Message),
    RenameClass(String),
    SelectStudent(Id),
    EditStudent(Id, StudentEdit),
    AddStudent,
    RemoveStudent(Id),
    SetConfirmingDeletion(bool),
    ConfirmDelete,
    AllowStoring,
    ExportClass,
}

impl ClassListPanel {
    /// Reloads `classes` from `storage`. `find_selected_class_id` is preserved.
    pub fn reload_classes(&mut self, storage: &mut StorageService) {
        storage.read(|store| {
            self.classes = Class::load_all(store);
            let unstored =
                self.classes.iter().filter(|class| store.needs_consent(&class.get_file_name()));
            self.unstored_class_ids = unstored.map(|class| class.id).collect();
        });
    }

    pub fn select_class(&mut self, class_id: Option<Id>) {
        self.selected_class_id = class_id;
        self.selected_member_id =
            self.find_selected_class().and_then(|class| Some(class.members.first()?.id));
        self.notices.clear();
    }

    fn find_selected_class(&self) -> Option<&Class> {
        self.classes.iter().find(|class| Some(class.id) == self.selected_class_id)
    }

    pub fn find_selected_class_id(&self) -> Option<Id> {
        self.find_selected_class().map(|class| class.id)
    }

    pub fn list_students(&self) -> Vec<Student> {
        self.find_selected_class().map(Class::to_students).unwrap_or_default()
    }

    /// Whether a class in `unstored_class_ids` has no equal snapshot in `file_snapshots`.
    pub fn has_unsaved_class(&self) -> bool {
        self.classes.iter().any(|class| {
            self.unstored_class_ids.contains(&class.id) && !self.file_snapshots.contains(class)
        })
    }

    pub fn update(
        &mut self,
        message: Message,
        locale: &Locale,
        storage: &mut StorageService,
    ) -> Task<Message> {
        self.is_confirming_deletion = matches!(message, Message::SetConfirmingDeletion(true));
        self.save_result = None;
        match message {
            Message::SelectClass(id) => {
                self.reload_classes(storage);
                self.select_class(id);
            }
            Message::Import(import::Message::OpenFile(file))
                if file.detect_format().as_deref() == Some(Class::FORMAT) =>
            {
                self.open_class_file(&file, storage)
            }
            Message::Import(message) => return self.update_import(message, locale, storage),
            Message::SelectStudent(id) => self.selected_member_id = Some(id),
            Message::SetConfirmingDeletion(_) => {}
            message => {
                // The undo entry must include any change that another window made to the student.
                if matches!(message, Message::RemoveStudent(_) | Message::ExportClass) {
                    self.reload_classes(storage);
                }
                if let Some(class) = self.find_selected_class().cloned() {
                    let is_adding = matches!(message, Message::AddStudent);
                    self.update_class(class, message, storage);
                    if is_adding {
                        return operation::focus(student_form::NAME_INPUT_ID);
                    }
                }
            }
        }
        Task::none()
    }

    fn update_import(
        &mut self,
        message: import::Message,
        locale: &Locale,
        storage: &mut StorageService,
    ) -> Task<Message> {
        let is_file = matches!(message, import::Message::OpenFile(_));
        match self.class_import.update(message, locale) {
            ImportAction::RunTask(task) => {
                // The error for a file that can't be read is displayed above the text editor.
                if is_file && !self.class_import.is_review_open() {
                    self.select_class(None);
                }
                task.map(Message::Import)
            }
            ImportAction::Finish { class_name: name, students, notices } => {
                let default_name = || tr!(locale, ClassUnnamed, number = self.classes.len() + 1);
                self.add_class(Class::new(name.unwrap_or_else(default_name), students), storage);
                self.notices = notices;
                Task::none()
            }
        }
    }

    /// If `file` differs from the stored class with the same ID, it is stored under a new ID.
    fn open_class_file(&mut self, file: &InputFile, storage: &mut StorageService) {
        let mut class = match file.read_document::<Class>() {
            Ok(class) => class,
            Err(error) => {
                self.save_result = Some(Err(error));
                return;
            }
        };
        self.reload_classes(storage);
        let is_same =
            |stored: &&Class| stored.name == class.name && stored.members == class.members;
        if let Some(stored) = self.classes.iter().find(is_same) {
            return self.select_class(Some(stored.id));
        }
        if self.classes.iter().any(|stored| stored.id == class.id) {
            class.id = Id::generate();
        }
        self.file_snapshots.push(class.clone());
        self.add_class(class, storage);
    }

    fn add_class(&mut self, class: Class, storage: &mut StorageService) {
        let class_id = class.id;
        storage.write(|store| class.create(store));
        self.reload_classes(storage);
        self.select_class(Some(class_id));
    }

    /// Applies `message` to `class`, which is a clone of the selected class.
    fn update_class(&mut self, mut class: Class, message: Message, storage: &mut StorageService) {
        let mut removal = None;
        match message {
            Message::RenameClass(name) => {
                removal = find_removed_text(&class.name, &name);
                class.name = truncate_edited_text(&class.name, &name, MAX_NAME_LENGTH);
            }
            Message::EditStudent(member_id, edit) => {
                let Some(member_index) = class.find_member_index(member_id) else { return };
                let student = &mut class.members[member_index].student;
                if let StudentEdit::Name(name) = &edit {
                    removal = find_removed_text(&student.name, name);
                }
                edit.apply(student);
            }
            Message::AddStudent => {
                let member = ClassMember { id: Id::generate(), student: Student::default() };
                self.selected_member_id = Some(member.id);
                class.members.push(member);
            }
            Message::RemoveStudent(member_id) => {
                let Some(member_index) = class.find_member_index(member_id) else { return };
                removal = Some(Removal::Item(class.members.remove(member_index).student.name));
                self.selected_member_id = None;
                self.notices.clear();
            }
            Message::ConfirmDelete => {
                let deleted = storage.read(|store| class.delete(store));
                storage
                    .undo_stack
                    .push(Removal::Item(deleted.name.clone()), |store| deleted.create(store));
                self.notices.clear();
                return self.reload_classes(storage);
            }
            Message::AllowStoring => {
                storage.write(move |store| store.allow_write(&class.get_file_name()));
                return self.reload_classes(storage);
            }
            Message::ExportClass => {
                let bytes = storage::encode_document_pretty(&class);
                let saved = file_io::save_file(&class.name, "json", &bytes);
                if saved.is_ok() {
                    self.file_snapshots.push(class);
                }
                self.save_result = Some(saved);
                return;
            }
            Message::SelectClass(_)
            | Message::Import(_)
            | Message::SelectStudent(_)
            | Message::SetConfirmingDeletion(_) => {
                return;
            }
        }
        let Some(current) = self.classes.iter_mut().find(|item| item.id == class.id) else {
            return;
        };
        let previous_class = std::mem::replace(current, class.clone());
        if let Some(text) = removal {
            let (previous_class, class) = (previous_class.clone(), class.clone());
            storage.undo_stack.push(text, move |store| previous_class.save_changes(&class, store));
        }
        storage.write(move |store| class.save_changes(&previous_class, store));
    }

    pub fn view<'a>(&'a self, ui: &ViewContext) -> Element<'a, Message> {
        let locale = ui.locale;
        let no_class_entry = (
            tr!(locale, ClassNoList),
            self.find_selected_class().is_none(),
            Message::SelectClass(None),
        );
        let class_entries = self.classes.iter().map(|class| {
            (
                class.name.clone(),
                self.selected_class_id == Some(class.id),
                Message::SelectClass(Some(class.id)),
            )
        });
        let mut items = Vec::new();
        if !self.classes.is_empty() {
            items.push(ui.pick_list(
                String::new(),
                Fill,
                [no_class_entry].into_iter().chain(class_entries),
            ));
        }
        items.extend(
            self.save_result.iter().map(|result| export_view::view_save_result(ui, result)),
        );
        let Some(class) = self.find_selected_class() else {
            items.push(self.class_import.view(ui).map(Message::Import));
            return ui.column(items).into();
        };
        items.extend(self.view_consent_prompt(class, ui));
        items.extend(self.notices.iter().map(|text| ui.notice(ORANGE, text.clone())));
        let entries = (1..).zip(&class.members).map(|(number, member)| {
            let label = tr!(locale, LessonNumbered, number = number, title = &member.student.name);
            (label, Some(member.id) == self.selected_member_id, Message::SelectStudent(member.id))
        });
        let member = class.members.iter().find(|member| Some(member.id) == self.selected_member_id);
        let on_add = (class.members.len() < MAX_STUDENTS).then_some(Message::AddStudent);
        let on_remove = match member {
            Some(member) if class.members.len() > 1 => Some(Message::RemoveStudent(member.id)),
            _ => None,
        };
        items.extend([
            ui.labeled_control(
                Label::ClassChild,
                ui.pick_list(tr!(locale, ClassChooseChild), Fill, entries),
            ),
            ui.button_row([
                ui.labeled_button(Label::ClassAddChild, on_add).into(),
                ui.labeled_button(Label::ClassRemoveChild, on_remove).into(),
            ]),
        ]);
        if let Some(&ClassMember { id, ref student }) = member {
            items.push(
                student_form::view(student, ui).map(move |edit| Message::EditStudent(id, edit)),
            );
        }
        items.push(ui.labeled_control(
            Label::ClassName,
            ui.text_input(String::new(), &class.name, Message::RenameClass),
        ));
        // The Cancel button replaces the Delete button, so that a double click cannot confirm.
        items.push(ui.button_row(if self.is_confirming_deletion {
            [
                ui.labeled_button(Label::ProfileDeleteYes, Message::ConfirmDelete).into(),
                ui.labeled_button(Label::Cancel, Message::SetConfirmingDeletion(false))
                    .into_primary(),
            ]
        } else {
            [
                ui.labeled_button(Label::LessonExport, Message::ExportClass).into(),
                ui.labeled_button(Label::ProfileDelete, Message::SetConfirmingDeletion(true))
                    .into(),
            ]
        }));
        ui.column(items).spacing(8).into()
    }

    /// Prompts for the storage location of `class` if it exists only in memory.
    fn view_consent_prompt<'a>(
        &self,
        class: &Class,
        ui: &ViewContext,
    ) -> Option<Element<'a, Message>> {
        if !self.unstored_class_ids.contains(&class.id) {
            return None;
        }
        let notice = if self.file_snapshots.contains(class) {
            ui.notice(GREY, tr!(ui.locale, ClassKeptAsFile))
        } else {
            ui.notice(ORANGE, tr!(ui.locale, ClassStorageQuestion))
        };
        let buttons = ui.button_row([
            ui.labeled_button(Label::ClassStoreHere, Message::AllowStoring).into(),
            ui.labeled_button(Label::ClassKeepAsFile, Message::ExportClass).into_primary(),
        ]);
        Some(ui.column([notice, buttons]).spacing(8).into())
    }
}
