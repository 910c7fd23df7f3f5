//! Destructive actions that can be undone. They are held in memory, and never stored.

use crate::locale::Locale;
use crate::storage::StorageGuard;
use crate::tr;

/// An edit that removes more characters than this at once gets an undo entry.
const MAX_UNTRACKED_CHARACTERS: usize = 2;
/// The maximum number of characters of a `Removal` that the undo label quotes.
const MAX_QUOTED_CHARACTERS: usize = 40;

pub type RestoreOperation = Box<dyn FnOnce(&mut StorageGuard)>;

/// The data that a destructive action removed.
pub enum Removal {
    /// A profile, a class, a student, a lesson or a breakpoint, with its name or text.
    Item(String),
    /// Text in a field.
    Text(String),
}

#[derive(Default)]
pub struct UndoStack {
    /// A stack of removals, each with the operation that reverts it.
    entries: Vec<(Removal, RestoreOperation)>,
    /// The number of entries pushed since the last `hide_bar`. Only these are available in the undo
    /// bar.
    visible_entry_count: usize,
}

impl UndoStack {
    pub fn push(&mut self, removal: Removal, restore: impl FnOnce(&mut StorageGuard) + 'static) {
        self.entries.push((removal, Box::new(restore)));
        self.visible_entry_count += 1;
    }

    pub fn pop(&mut self) -> Option<RestoreOperation> {
        self.visible_entry_count = self.visible_entry_count.saturating_sub(1);
        self.entries.pop().map(|(_, restore)| restore)
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub fn is_bar_visible(&self) -> bool {
        self.visible_entry_count > 0
    }

    pub fn hide_bar(&mut self) {
        self.visible_entry_count = 0;
    }

    pub fn format_latest_entry(&self, locale: &Locale) -> Option<String> {
        let (removal, _) = self.entries.last()?;
        Some(match removal {
            Removal::Item(name) => tr!(locale, UndoDeleted, name = truncate_text(name)),
            Removal::Text(text) => tr!(locale, UndoReplaced, text = truncate_text(text)),
        })
    }
}

fn truncate_text(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Returns the substring of `old_text` that is removed in `new_text`, if its length exceeds
/// `MAX_UNTRACKED_CHARACTERS`.
pub fn find_removed_text(old_text: &str, new_text: &str) -> Option<Removal> {
    let old_characters: Vec<_> = old_text.chars().collect();
    let new_characters: Vec<_> = new_text.chars().collect();
    let prefix_length =
        old_characters.iter().zip(&new_characters).take_while(|(a, b)| a == b).count();
    let (old_characters, new_characters) =
        (&old_characters[prefix_length..], &new_characters[prefix_length..]);
    let suffix_length = old_characters
        .iter()
        .rev()
        .zip(new_characters.iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let removed = &old_characters[..old_characters.len() - suffix_length];
    (removed.len() > MAX_UNTRACKED_CHARACTERS).then(|| Removal::Text(removed.iter().collect()))
}

/// Truncates `new_text` to `max_length` characters, but never below the length of `old_text`, which
/// may come from a file with a longer value.
pub fn truncate_edited_text(old_text: &str, new_text: &str, max_length: usize) -> String {
    new_text.chars().take(max_length.max(old_text.chars().count())).collect()
}
