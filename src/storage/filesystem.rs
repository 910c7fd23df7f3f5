//! The filesystem backend, and atomic file writes.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use tempfile::{Builder, NamedTempFile};
use unicode_normalization::char::is_combining_mark;

use super::{DIRECTORIES, StorageBackend, split_qualified_name};

/// A temporary file's name is this prefix and [`TEMPORARY_SUFFIX_LENGTH`] random characters.
const TEMPORARY_PREFIX: &str = ".tmp";
const TEMPORARY_SUFFIX_LENGTH: usize = 6;
/// The longest chain of symbolic links that is followed, as in Linux.
const MAX_LINK_COUNT: usize = 40;
/// At four bytes for each character, a file name stays below the common limit of 255 bytes.
const MAX_STEM_CHARS: usize = 50;

/// A [`StorageBackend`] rooted at a directory.
pub struct FileBackend(pub PathBuf);

impl FileBackend {
    /// Uses `CAGEWISE_HOME` if it is set, and otherwise the platform's application data directory.
    pub fn from_environment() -> Self {
        let find_data_directory =
            || Some(directories::ProjectDirs::from("", "", "Cagewise")?.data_dir().into());
        let configured_directory =
            std::env::var_os("CAGEWISE_HOME").filter(|path| !path.is_empty());
        Self(
            configured_directory
                .map(PathBuf::from)
                .or_else(find_data_directory)
                .unwrap_or_else(|| ".cagewise".into()),
        )
    }

    /// The caller holds the lock, so every temporary file is from a process that was killed.
    fn remove_temporary_files(&self) {
        for name in [""].into_iter().chain(DIRECTORIES).flat_map(|directory| self.list(directory)) {
            let suffix = split_qualified_name(&name).1.strip_prefix(TEMPORARY_PREFIX);
            if suffix.is_some_and(|suffix| suffix.len() == TEMPORARY_SUFFIX_LENGTH) {
                // The next lock retries a removal that fails.
                _ = self.remove(&name);
            }
        }
    }
}

impl StorageBackend for FileBackend {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        fs::read(self.0.join(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        write_atomically(&path, bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.0.join(name), self.0.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    fn list(&self, directory: &str) -> Vec<String> {
        let separator = if directory.is_empty() { "" } else { "/" };
        let entries = fs::read_dir(self.0.join(directory)).into_iter().flatten().flatten();
        entries
            .map(|entry| format!("{directory}{separator}{}", entry.file_name().display()))
            .collect()
    }

    fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.0).ok()?;
        let file = File::create(self.0.join("lock")).ok()?;
        file.lock().ok()?;
        self.remove_temporary_files();
        Some(file)
    }

    fn display_path(&self, name: &str) -> String {
        self.0.join(name).to_string_lossy().into()
    }
}

/// Writes `bytes` to `path` atomically, through a temporary file and a rename.
///
/// A symbolic link is preserved and its target is written. An existing file keeps its permissions,
/// and a read-only file is an error. A device or a pipe is written directly.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(metadata) if !metadata.is_file() => return fs::write(path, bytes),
        Ok(metadata) if metadata.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(metadata) => {
            // A rename needs only the directory's permission, so this checks the file's own.
            File::options().write(true).open(path)?;
            Some(metadata)
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = resolve_links(path);
    let directory = target.parent().filter(|directory| !directory.as_os_str().is_empty());
    write_temporary_file(directory.unwrap_or(Path::new(".")), bytes, existing.as_ref())?
        .persist(&target)?;
    Ok(())
}

/// Unlike `fs::canonicalize`, this also follows a link whose target does not exist yet.
fn resolve_links(path: &Path) -> PathBuf {
    let follow_link = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow_link);
    chain.take(MAX_LINK_COUNT + 1).last().unwrap_or_default()
}

/// Writes `bytes` to a new file in `directory` and returns its path. The name is derived from
/// `title`, with a numeric suffix if that name exists.
pub fn write_new_file(
    directory: &Path,
    title: &str,
    extension: &str,
    bytes: &[u8],
) -> io::Result<PathBuf> {
    let stem = to_file_stem(title);
    let mut file = write_temporary_file(directory, bytes, None)?;
    let mut path = directory.join(format!("{stem}.{extension}"));
    for copy_number in 2.. {
        match file.persist_noclobber(&path) {
            Err(conflict) if conflict.error.kind() == io::ErrorKind::AlreadyExists => {
                file = conflict.file
            }
            Err(persist_error) => return Err(persist_error.error),
            Ok(_) => break,
        }
        path = directory.join(format!("{stem}-{copy_number}.{extension}"));
    }
    Ok(path)
}

/// Joins the alphanumeric runs of `title`, with their combining marks, by hyphens. The result has
/// no path syntax and at most [`MAX_STEM_CHARS`] characters.
pub fn to_file_stem(title: &str) -> String {
    let mut stem = title
        .split(|character: char| !character.is_alphanumeric() && !is_combining_mark(character))
        // A leading combining mark belongs to a removed character, such as an emoji.
        .map(|token| token.trim_start_matches(is_combining_mark))
        .filter(|token| !token.is_empty())
        .join("-");
    if let Some((end, first_excess)) = stem.char_indices().nth(MAX_STEM_CHARS) {
        stem.truncate(end);
        if is_combining_mark(first_excess) {
            // A base character without some of its marks would be a different letter.
            stem.truncate(stem.rfind(|character| !is_combining_mark(character)).unwrap_or(0));
        }
    }
    if stem.is_empty() { env!("CARGO_PKG_NAME").into() } else { stem }
}

/// The user's documents directory, falling back to the home directory and then to `.`.
pub fn find_documents_directory() -> PathBuf {
    let user_directories = directories::UserDirs::new();
    let directory = user_directories.as_ref().map(|user_directories| {
        user_directories
            .document_dir()
            .filter(|directory| directory.is_dir())
            .unwrap_or(user_directories.home_dir())
    });
    directory.unwrap_or(Path::new(".")).into()
}

/// The file gets the owner and permissions of `replaced_metadata`, or else those of any new file.
fn write_temporary_file(
    directory: &Path,
    bytes: &[u8],
    replaced_metadata: Option<&fs::Metadata>,
) -> io::Result<NamedTempFile> {
    let mut builder = Builder::new();
    builder.prefix(TEMPORARY_PREFIX).rand_bytes(TEMPORARY_SUFFIX_LENGTH);
    let mut file = builder.make_in(directory, |path| File::create_new(path))?;
    if let Some(metadata) = replaced_metadata {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root can change the owner, but any member of the group can keep the group.
            _ = fchown(file.as_file(), None, Some(metadata.gid()));
            _ = fchown(file.as_file(), Some(metadata.uid()), None);
        }
        if file.as_file().metadata()?.permissions() != metadata.permissions() {
            file.as_file().set_permissions(metadata.permissions())?;
        }
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::{MAX_STEM_CHARS, to_file_stem};

    #[test]
    fn file_stem_keeps_combining_marks() {
        assert_eq!(to_file_stem("कक्षा 5"), "कक्षा-5");
        assert_eq!(to_file_stem("ชั้น ป.4"), "ชั้น-ป-4");
        assert_eq!(to_file_stem("E\u{301}le\u{300}ves, CM2"), "E\u{301}le\u{300}ves-CM2");
    }

    #[test]
    fn file_stem_drops_marks_of_removed_characters() {
        assert_eq!(to_file_stem("\u{2764}\u{fe0f} Year 4"), "Year-4");
        assert_eq!(to_file_stem("../\u{301}"), "cagewise");
    }

    #[test]
    fn file_stem_is_not_truncated_between_a_letter_and_its_marks() {
        let prefix = "a".repeat(MAX_STEM_CHARS - 2);
        assert_eq!(to_file_stem(&format!("{prefix}e\u{302}x")), format!("{prefix}e\u{302}"));
        assert_eq!(to_file_stem(&format!("{prefix}e\u{302}\u{301}")), prefix);
    }
}
