//! Reads and writes under the lock. A failed write stays in memory and is retried.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::io::ErrorKind;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;

use super::merge::{merge_documents, merge_values};
use super::{
    DIRECTORIES, Document, Id, StorageBackend, StorageError, decode_document, encode_document,
    split_qualified_name,
};

/// Holds an empty tombstone for each deleted ID, so that no window writes that ID again.
const TOMBSTONE_DIRECTORY: &str = "deleted";
/// Follows the name of a quarantined document, and precedes a counter.
pub(super) const QUARANTINE_SUFFIX: &str = ".kept-";

/// One window's connection to a [`StorageBackend`].
pub struct Storage {
    backend: Arc<dyn StorageBackend>,
    unsaved_files: Mutex<BTreeMap<String, UnsavedFile>>,
}

/// A pending write that has not reached the backend.
struct UnsavedFile {
    bytes: Vec<u8>,
    /// The stored bytes that `bytes` were derived from.
    base_bytes: Option<Vec<u8>>,
    reason: UnsavedReason,
}

#[derive(Clone, Copy, PartialEq)]
enum UnsavedReason {
    Failed(ErrorKind),
    /// A class is written to a shared-origin [`StorageBackend`] only after
    /// [`StorageGuard::allow_write`].
    NeedsConsent,
}

/// The outcome of one [`Storage::with_lock`] call.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StorageReport {
    pub errors: Vec<StorageError>,
    /// The error of a failed write that is still pending, if there is one.
    pub save_error: Option<ErrorKind>,
    /// Whether another window had modified or deleted a file that this call wrote.
    pub is_stale: bool,
}

/// Exclusive access to the backend, for the duration of one [`Storage::with_lock`] call.
pub struct StorageGuard<'a> {
    backend: &'a dyn StorageBackend,
    unsaved_files: &'a mut BTreeMap<String, UnsavedFile>,
    report: StorageReport,
}

impl Storage {
    pub fn new(backend: Arc<dyn StorageBackend>) -> Self {
        Self { backend, unsaved_files: Mutex::default() }
    }

    pub fn with_lock<T>(
        &self,
        operation: impl FnOnce(&mut StorageGuard) -> T,
    ) -> (T, StorageReport) {
        let mut unsaved_files = self.unsaved_files.lock().unwrap_or_else(PoisonError::into_inner);
        let _lock = self.backend.lock();
        let mut store = StorageGuard {
            backend: &*self.backend,
            unsaved_files: &mut unsaved_files,
            report: StorageReport::default(),
        };
        let result = operation(&mut store);
        // Retries after `operation`, which may have freed space.
        let failed_names: Vec<_> =
            store.iter_failed_writes().map(|(name, _)| name.clone()).collect();
        for name in failed_names {
            store.flush(&name);
        }
        let save_error = store.iter_failed_writes().map(|(_, kind)| kind).next();
        (result, StorageReport { save_error, ..store.report })
    }
}

impl StorageGuard<'_> {
    /// A document that fails to decode is quarantined under another name, so that it is never
    /// overwritten.
    pub fn load<D: Document>(&mut self, file_name: &str) -> Option<D> {
        let bytes = match self.read(file_name) {
            Err(error) if error.kind() == ErrorKind::NotFound => return None,
            result => self.report_error(file_name, result)?,
        };
        let cause = match decode_document(&bytes[..]) {
            Ok(document) => return Some(document),
            Err(cause) => cause,
        };
        let new_name = self.find_quarantine_name(file_name);
        self.report_error(file_name, self.backend.rename(file_name, &new_name))?;
        self.push_error(StorageError::Quarantined {
            path: self.backend.display_path(&new_name),
            cause,
        });
        None
    }

    /// The sorted names of the documents in `directory` that start with `file_name_prefix`.
    pub fn list_document_names(&self, directory: &str, file_name_prefix: &str) -> Vec<String> {
        let mut names = self.list(directory);
        names.retain(|name| {
            split_qualified_name(name).1.starts_with(file_name_prefix) && name.ends_with(".json")
        });
        names
    }

    pub fn load_all<D: Document>(
        &mut self,
        directory: &str,
        file_name_prefix: &str,
    ) -> Vec<(String, D)> {
        self.list_document_names(directory, file_name_prefix)
            .into_iter()
            .filter_map(|name| self.load(&name).map(|document| (name, document)))
            .collect()
    }

    /// Loads the documents that are stored as `directory/ID.json`. A file that a user copied in
    /// under another name is moved there first, so that edits and deletion apply to it.
    /// `assign_id` returns a document's ID, and sets one if it has none.
    pub fn load_all_by_id<D: Document>(
        &mut self,
        directory: &str,
        assign_id: impl Fn(&mut D) -> Id,
    ) -> Vec<D> {
        let mut documents = BTreeMap::new();
        for (name, mut document) in self.load_all::<D>(directory, "") {
            let id_name = format!("{directory}/{}.json", assign_id(&mut document));
            if name == id_name {
                documents.entry(id_name).or_insert(document);
                continue;
            }
            self.undelete(&id_name);
            self.update(&id_name, |stored: Option<D>| {
                stored.and_then(|stored| stored.combine(&document)).unwrap_or(document)
            });
            if !self.unsaved_files.contains_key(&id_name) {
                self.remove(&name);
            }
            if let Some(moved) = self.load(&id_name) {
                documents.insert(id_name, moved);
            }
        }
        documents.into_values().collect()
    }

    /// Writes the result of `transform` on the stored document, unless `file_name` is deleted.
    pub fn update<D: Document>(&mut self, file_name: &str, transform: impl FnOnce(Option<D>) -> D) {
        if self.is_deleted(file_name) {
            self.report.is_stale = true;
            return;
        }
        let stored = self.load(file_name);
        // With no `base`, an existing file that failed to load is never replaced.
        let base = if stored.is_some() { self.backend.read(file_name).ok() } else { None };
        self.write(file_name, encode_document(&transform(stored)), base);
    }

    /// Writes only the differences from `original` to `modified`, preserving concurrent edits.
    pub fn save_changes<D: Document>(&mut self, file_name: &str, original: &D, modified: D) {
        let expected_bytes = encode_document(&modified);
        let mut is_stale = false;
        self.update(file_name, |stored| {
            let Some(stored) = stored else { return modified };
            let merged = merge_documents(Some(original), modified, &stored);
            is_stale = encode_document(&merged) != expected_bytes;
            merged
        });
        self.report.is_stale |= is_stale;
    }

    /// Removes `file_name` without creating a tombstone, so later writes to it succeed.
    pub fn remove(&mut self, file_name: &str) {
        self.unsaved_files.remove(file_name);
        match self.backend.remove(file_name) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            result => _ = self.report_error(file_name, result),
        }
    }

    /// Removes all but the last `max_count` documents of `directory`, whose file names must be IDs.
    pub fn retain_latest(&mut self, directory: &str, max_count: usize) {
        for name in self.list_document_names(directory, "").iter().rev().skip(max_count) {
            self.remove(name);
        }
    }

    /// Deletes the document `id` of `directory`, its quarantined copies and a profile's games.
    /// Later writes to it, by any window, are dropped.
    pub fn delete(&mut self, directory: &str, id: Id) {
        // The tombstone is written first, so that the next start completes an interrupted deletion.
        if let Some(tombstone) = find_tombstone_name(&format!("{directory}/{id}")) {
            self.write(&tombstone, Vec::new(), None);
        }
        self.remove_deleted_files();
    }

    /// Removes the tombstone that blocks writes to `file_name` after [`Self::delete`].
    pub fn undelete(&mut self, file_name: &str) {
        if self.is_deleted(file_name)
            && let Some(tombstone) = find_tombstone_name(file_name)
        {
            self.remove(&tombstone);
        }
    }

    /// Whether `file_name` is held in memory until [`Self::allow_write`] is called.
    pub fn needs_consent(&self, file_name: &str) -> bool {
        self.unsaved_files
            .get(file_name)
            .is_some_and(|file| file.reason == UnsavedReason::NeedsConsent)
    }

    pub fn allow_write(&mut self, file_name: &str) {
        self.flush(file_name);
    }

    pub(super) fn remove_deleted_files(&mut self) {
        let tombstones = self.list_entries(TOMBSTONE_DIRECTORY);
        if tombstones.is_empty() {
            return;
        }
        for directory in DIRECTORIES {
            for name in self.list_entries(directory) {
                if find_tombstone_name(&name).is_some_and(|name| tombstones.contains(&name)) {
                    self.remove(&name);
                }
            }
        }
    }

    pub(super) fn read(&self, file_name: &str) -> io::Result<Vec<u8>> {
        match self.unsaved_files.get(file_name) {
            Some(file) => Ok(file.bytes.clone()),
            None => self.backend.read(file_name),
        }
    }

    /// `base_bytes` is the stored content that `bytes` replace, or `None` for a new file.
    pub(super) fn write(&mut self, file_name: &str, bytes: Vec<u8>, base_bytes: Option<Vec<u8>>) {
        let is_new_class = base_bytes.is_none() && split_qualified_name(file_name).0 == "classes";
        let reason = if is_new_class && self.backend.is_shared_origin() {
            UnsavedReason::NeedsConsent
        } else {
            UnsavedReason::Failed(ErrorKind::Interrupted)
        };
        let file = UnsavedFile { bytes: Vec::new(), base_bytes, reason };
        let file = self.unsaved_files.entry(file_name.into()).or_insert(file);
        file.bytes = bytes;
        if file.reason != UnsavedReason::NeedsConsent {
            self.flush(file_name);
        }
    }

    /// The sorted names in `directory`, without those that are deleted.
    pub(super) fn list(&self, directory: &str) -> Vec<String> {
        let tombstones = self.list_entries(TOMBSTONE_DIRECTORY);
        let mut names = self.list_entries(directory);
        names.retain(|name| {
            find_tombstone_name(name).is_none_or(|tombstone| !tombstones.contains(&tombstone))
        });
        names.into_iter().collect()
    }

    pub(super) fn find_quarantine_name(&self, file_name: &str) -> String {
        let mut names = (1..).map(|number| format!("{file_name}{QUARANTINE_SUFFIX}{number}"));
        names.find(|name| self.read(name).is_err()).unwrap_or_default()
    }

    pub(super) fn has_unsaved_files(&self) -> bool {
        !self.unsaved_files.is_empty()
    }

    pub(super) fn display_path(&self, file_name: &str) -> String {
        self.backend.display_path(file_name)
    }

    pub(super) fn push_error(&mut self, error: StorageError) {
        self.report.errors.push(error);
    }

    pub(super) fn report_error<T>(&mut self, file_name: &str, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result {
            self.push_error(StorageError::Io {
                path: self.backend.display_path(file_name),
                kind: error.kind(),
            });
        }
        result.ok()
    }

    fn list_entries(&self, directory: &str) -> BTreeSet<String> {
        let unsaved_names =
            self.unsaved_files.keys().filter(|name| split_qualified_name(name).0 == directory);
        self.backend.list(directory).into_iter().chain(unsaved_names.cloned()).collect()
    }

    fn iter_failed_writes(&self) -> impl Iterator<Item = (&String, ErrorKind)> {
        self.unsaved_files.iter().filter_map(|(name, file)| match file.reason {
            UnsavedReason::Failed(kind) => Some((name, kind)),
            UnsavedReason::NeedsConsent => None,
        })
    }

    fn is_deleted(&self, file_name: &str) -> bool {
        find_tombstone_name(file_name).is_some_and(|tombstone| self.read(&tombstone).is_ok())
    }

    /// Tries to write the unsaved file `file_name` to the [`StorageBackend`].
    fn flush(&mut self, file_name: &str) {
        let Some(mut file) = self.unsaved_files.remove(file_name) else { return };
        if self.is_deleted(file_name) {
            self.report.is_stale = true;
            return;
        }
        let result = match self.backend.read(file_name) {
            Ok(stored) if file.base_bytes.as_ref() != Some(&stored) && stored != file.bytes => {
                self.report.is_stale = true;
                file.merge_with(&stored).and_then(|merged| self.backend.write(file_name, &merged))
            }
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => self.backend.write(file_name, &file.bytes),
        };
        if let Err(error) = result {
            file.reason = UnsavedReason::Failed(error.kind());
            self.unsaved_files.insert(file_name.into(), file);
        }
    }
}

impl UnsavedFile {
    /// Merges `bytes` with `stored_bytes`, which another window wrote after the first failed write.
    fn merge_with(&self, stored_bytes: &[u8]) -> io::Result<Vec<u8>> {
        let parse = |bytes| serde_json::from_slice::<Value>(bytes);
        let base = self.base_bytes.as_deref().map(parse).transpose()?.unwrap_or_default();
        let ours = parse(&self.bytes)?;
        let theirs = parse(stored_bytes)?;
        if ours["version"] != theirs["version"] {
            return Err(ErrorKind::InvalidData.into());
        }
        Ok(serde_json::to_vec(&merge_values(&base, &ours, &theirs))?)
    }
}

/// The tombstone that applies to `qualified_name`, whose file name starts with the ID of its owner.
fn find_tombstone_name(qualified_name: &str) -> Option<String> {
    let (directory, file_name) = split_qualified_name(qualified_name);
    let owner_directory = match directory {
        "games" | "profiles" => "profiles",
        "classes" | "lessons" => directory,
        _ => return None,
    };
    Some(format!("{TOMBSTONE_DIRECTORY}/{owner_directory}-{}", file_name.get(..Id::LENGTH)?))
}
