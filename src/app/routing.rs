//! Maps a key to the message or the task that it triggers, and a file to the screen that reads it.

use iced::Task;
use iced::keyboard::key::Named;

use super::compat::focus;
use super::input_file::InputFile;
use super::keyboard::KeyInput;
use super::message::Message;
use super::navigation::ScreenId;
use super::screen::{editor, explain, lessons, open, play, progress, projector, worksheet};
use super::state::App;
use crate::game::SavedGame;
use crate::lesson::{Audience, LessonFile};
use crate::progress::Profile;
use crate::roster::class::Class;
use crate::storage::{Backup, Document};

impl App {
    /// Returns the scroll or focus operation that is bound to `key`, if any.
    pub(super) fn route_focus_key(&self, key: &KeyInput) -> Option<Task<Message>> {
        let screen = self.navigation.screen();
        let has_pages = matches!(screen, ScreenId::Explain | ScreenId::Projector)
            || screen == ScreenId::Lessons && !self.screens.lessons.is_editing();
        let is_page_key = key.is_named(Named::PageDown) || key.is_named(Named::PageUp);
        if is_page_key && (key.has_shift_modifier || !has_pages) {
            Some(focus::scroll_by_pages(key.to_page_offset(false)?))
        } else if key.is_named(Named::Tab) {
            Some(focus::move_focus(
                key.has_shift_modifier,
                self.preferences.locale.is_right_to_left(),
            ))
        } else {
            None
        }
    }

    pub(super) fn route_key(&self, key: KeyInput) -> Option<Message> {
        let screen = self.navigation.screen();
        let settings = &self.preferences.settings;
        if key.has_command_modifier && matches!(key.latin_letter, Some('+' | '=' | '-')) {
            let offset = if key.latin_letter == Some('-') { -1 } else { 1 };
            return Some(Message::ApplySettings(
                settings.with_change(|settings| settings.adjust_zoom(offset)),
            ));
        }
        // In the editor, `?` is the hidden operator.
        let is_question_mark =
            matches!(key.character, Some('?' | '؟')) && screen != ScreenId::Editor;
        if is_question_mark || key.is_named(Named::F1) {
            return Some(Message::Navigate(ScreenId::Shortcuts));
        }
        if key.is_named(Named::F5) && screen != ScreenId::Editor {
            return Some(self.route_presentation_key());
        }
        match screen {
            ScreenId::Play => Some(Message::Play(play::Message::KeyPressed(key))),
            ScreenId::Explain => Some(Message::Explain(explain::Message::KeyPressed(key))),
            ScreenId::Editor => Some(Message::Editor(editor::Message::KeyPressed(key))),
            ScreenId::Projector => Some(Message::Projector(projector::Message::KeyPressed(key))),
            ScreenId::Lessons
                if let Some(message) = self.screens.lessons.map_key_to_message(&key) =>
            {
                Some(Message::Lessons(message))
            }
            ScreenId::Lessons
            | ScreenId::Worksheet
            | ScreenId::Progress
            | ScreenId::Settings
            | ScreenId::Generate
            | ScreenId::Open
            | ScreenId::Share
            | ScreenId::Shortcuts => {
                // Ctrl+Z applies only to the entry in the undo bar, never to an earlier entry.
                if key.is_undo() && self.storage.undo_stack.is_bar_visible() {
                    Some(Message::Undo)
                } else {
                    key.is_named(Named::Escape).then_some(Message::Navigate(ScreenId::Play))
                }
            }
        }
    }

    fn route_presentation_key(&self) -> Message {
        let screen = self.navigation.screen();
        if screen == ScreenId::Projector {
            Message::EnterFullScreen
        } else if screen == ScreenId::Explain
            || screen == ScreenId::Play && self.screens.play.is_in_use()
        {
            Message::PresentGame
        } else {
            Message::Lessons(lessons::Message::StartLesson(Audience::Class))
        }
    }

    /// Returns the screen that handles `file`, and the message that loads it.
    pub(super) fn route_file(&self, file: InputFile) -> (ScreenId, Message) {
        if file.path.is_dir() {
            let message = progress::Message::ReadDirectory(Some(file.path));
            return (ScreenId::Progress, Message::Progress(message));
        }
        let screen = self.navigation.screen();
        match file.detect_format().as_deref() {
            Some(Profile::FORMAT) => {
                (ScreenId::Progress, Message::Progress(progress::Message::ImportProfile(file)))
            }
            // The full-screen projector has no banner in which to report the result.
            Some(Backup::FORMAT) if screen == ScreenId::Projector => {
                (ScreenId::Settings, Message::RestoreBackup(file))
            }
            Some(Backup::FORMAT) => (screen, Message::RestoreBackup(file)),
            Some(Class::FORMAT) => {
                (ScreenId::Worksheet, Message::Worksheet(worksheet::Message::OpenClass(file)))
            }
            Some(LessonFile::FORMAT) => {
                (ScreenId::Lessons, Message::Lessons(lessons::Message::OpenFile(file)))
            }
            Some(SavedGame::FORMAT) => match file.read_document::<SavedGame>() {
                Ok(saved) => {
                    (ScreenId::Play, Message::Play(play::Message::LoadGame(Box::new(saved.game))))
                }
                Err(error) => (ScreenId::Open, Message::Open(open::Message::Failed(error))),
            },
            _ if screen == ScreenId::Worksheet => {
                (ScreenId::Worksheet, Message::Worksheet(worksheet::Message::OpenFile(file)))
            }
            _ => (ScreenId::Open, Message::Open(open::Message::ReadFile(file))),
        }
    }
}
