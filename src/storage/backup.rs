//! Creates backups, and restores documents from a backup or from quarantined files.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::guard::QUARANTINE_SUFFIX;
use super::{
    DIRECTORIES, DecodeError, Document, StorageError, StorageGuard, decode_document,
    encode_document, read_text, split_qualified_name,
};

/// Holds a directory of `.ftl` files for each language that the user has changed.
const TRANSLATION_DIRECTORY: &str = "i18n";

/// Every file of a store, as one document.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backup {
    /// The text of each file by its name, so that files of any version pass through unchanged.
    files: BTreeMap<FileName, String>,
}

impl Document for Backup {
    const FORMAT: &str = "cagewise-backup";
    const MAX_BYTES: u64 = 256 << 20;
}

/// A validated file name, which cannot refer to a path outside the store.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct FileName(String);

/// The message is only the quoted name, because it becomes the `detail` of a localized message.
#[derive(Debug, thiserror::Error)]
#[error("{0:?}")]
struct InvalidFileName(String);

impl TryFrom<String> for FileName {
    type Error = InvalidFileName;

    fn try_from(name: String) -> Result<Self, InvalidFileName> {
        let is_safe_component = |component: &str| {
            !component.is_empty()
                && !component.starts_with('.')
                && !component
                    .contains(|character: char| character.is_control() || "\\:".contains(character))
        };
        let is_stored = match name.split('/').collect::<Vec<_>>()[..] {
            [file_name] => {
                ["settings.json", "worksheet.json"].contains(&strip_quarantine_suffix(file_name))
            }
            [TRANSLATION_DIRECTORY, _, file_name] => file_name.ends_with(".ftl"),
            [directory, file_name] => {
                DIRECTORIES.contains(&directory)
                    && strip_quarantine_suffix(file_name).ends_with(".json")
            }
            _ => false,
        };
        if is_stored && name.split('/').all(is_safe_component) {
            Ok(Self(name))
        } else {
            Err(InvalidFileName(name))
        }
    }
}

/// A type of document, and the file or directory that holds it.
pub struct DocumentKind {
    location: &'static str,
    import: fn(&mut StorageGuard, &str, &[u8]) -> Result<(), DecodeError>,
}

impl DocumentKind {
    pub const fn new<D: Document>(location: &'static str) -> Self {
        Self { location, import: import_document::<D> }
    }

    fn find_by_file_name<'a>(kinds: &'a [Self], file_name: &str) -> Option<&'a Self> {
        kinds
            .iter()
            .find(|kind| [file_name, split_qualified_name(file_name).0].contains(&kind.location))
    }
}

/// Merges the document in `bytes` into the one at `file_name`, without discarding stored data.
fn import_document<D: Document>(
    store: &mut StorageGuard,
    file_name: &str,
    bytes: &[u8],
) -> Result<(), DecodeError> {
    let imported: D = decode_document(bytes)?;
    let imported_bytes = encode_document(&imported);
    store.undelete(file_name);
    let Some(stored) = store.load::<D>(file_name) else {
        store.update(file_name, |_| imported);
        return Ok(());
    };
    if encode_document(&stored) == imported_bytes {
        return Ok(());
    }
    if let Some(combined) = stored.combine(&imported) {
        store.update(file_name, |_| combined);
    } else {
        // The name depends on the content, so that importing twice adds one copy.
        let hash = FxBuildHasher.hash_one(&imported_bytes);
        store.update(&format!("{}-{hash:x}.json", file_name.trim_end_matches(".json")), |_| {
            imported
        });
    }
    Ok(())
}

fn strip_quarantine_suffix(file_name: &str) -> &str {
    file_name.rsplit_once(QUARANTINE_SUFFIX).map_or(file_name, |(original_name, _)| original_name)
}

impl StorageGuard<'_> {
    /// Returns a [`Backup`] of every stored file, including pending writes.
    pub fn create_backup(&mut self) -> Backup {
        let mut files = BTreeMap::new();
        for name in self.list_stored_files() {
            let text = self.read(&name.0).and_then(|bytes| read_text(&bytes[..]));
            if let Some(text) = self.report_error(&name.0, text) {
                files.insert(name, text);
            }
        }
        Backup { files }
    }

    /// Merges `backup` into the store. No stored value is replaced by an older one.
    pub fn restore_backup(&mut self, backup: &Backup, kinds: &[DocumentKind]) {
        for (FileName(name), text) in &backup.files {
            let original_name = strip_quarantine_suffix(name);
            let Some(kind) = DocumentKind::find_by_file_name(kinds, original_name) else {
                if self.read(name).is_err() {
                    self.write(name, text.clone().into_bytes(), None);
                }
                continue;
            };
            let Err(cause) = (kind.import)(self, original_name, text.as_bytes()) else { continue };
            let sibling_names = self.list(split_qualified_name(name).0);
            let is_copy = |other: &String| {
                strip_quarantine_suffix(other) == original_name
                    && self.read(other).is_ok_and(|bytes| bytes == text.as_bytes())
            };
            if !sibling_names.iter().any(is_copy) {
                let new_name = self.find_quarantine_name(original_name);
                self.undelete(&new_name);
                self.write(&new_name, text.clone().into_bytes(), None);
                self.push_error(StorageError::Quarantined {
                    path: self.display_path(&new_name),
                    cause,
                });
            }
        }
    }

    /// Completes interrupted deletions, and restores each quarantined file that now decodes.
    pub fn recover_files(&mut self, kinds: &[DocumentKind]) {
        self.remove_deleted_files();
        for FileName(name) in self.list_stored_files() {
            let original_name = strip_quarantine_suffix(&name);
            if original_name != name
                && let Some(kind) = DocumentKind::find_by_file_name(kinds, original_name)
                && let Ok(bytes) = self.read(&name)
                && (kind.import)(self, original_name, &bytes).is_ok()
                && !self.has_unsaved_files()
            {
                self.remove(&name);
            }
        }
    }

    fn list_stored_files(&self) -> Vec<FileName> {
        let translation_directories = self.list(TRANSLATION_DIRECTORY);
        let directories = [""].into_iter().chain(DIRECTORIES);
        directories
            .chain(translation_directories.iter().map(String::as_str))
            .flat_map(|directory| self.list(directory))
            .filter_map(|name| FileName::try_from(name).ok())
            .collect()
    }
}
