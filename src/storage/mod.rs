//! Versioned documents in a [`StorageBackend`], which several windows can share.

mod backup;
mod document;
mod filesystem;
mod guard;
mod id;
mod merge;

use std::fs::File;
use std::io;
use std::io::ErrorKind;

pub use backup::{Backup, DocumentKind};
pub use document::{
    DecodeError, Document, MAX_DOCUMENT_BYTES, decode_document, detect_format, encode_document,
    encode_document_pretty, read_text,
};
pub use filesystem::{
    FileBackend, find_documents_directory, to_file_stem, write_atomically, write_new_file,
};
pub use guard::{Storage, StorageGuard, StorageReport};
pub use id::Id;
pub use merge::merge_documents;

/// A store of named files. A name has the form `games/1f.json`, and never contains user input.
pub trait StorageBackend: Send + Sync {
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
    /// Writes `bytes` atomically.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The full names of the entries directly inside `directory`, which is empty for the root.
    fn list(&self, directory: &str) -> Vec<String>;
    /// Acquires an exclusive inter-process lock, which is released when the file is dropped.
    fn lock(&self) -> Option<File>;
    /// The location of `name`, for display in messages.
    fn display_path(&self, name: &str) -> String;

    /// Whether unrelated pages can read this storage, as under `file://` in a browser.
    fn is_shared_origin(&self) -> bool {
        false
    }
}

/// Every directory of documents.
const DIRECTORIES: [&str; 6] = ["classes", "drafts", "games", "lessons", "packs", "profiles"];

/// A non-fatal storage error that is reported to the user.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StorageError {
    #[error("cannot access `{path}`: {kind}")]
    Io { path: String, kind: ErrorKind },
    #[error("an undecodable document was quarantined as `{path}`: {cause}")]
    Quarantined { path: String, cause: DecodeError },
}

/// Splits `qualified_name` into its directory, which is empty for the root, and its file name.
fn split_qualified_name(qualified_name: &str) -> (&str, &str) {
    qualified_name.rsplit_once('/').unwrap_or(("", qualified_name))
}
