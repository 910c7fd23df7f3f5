//! An in-memory `StorageBackend` with write failure injection.

use std::collections::BTreeMap;
use std::io;
use std::io::ErrorKind;
use std::sync::Mutex;

use cagewise::storage::StorageBackend;

#[derive(Default)]
pub struct MemoryBackend {
    pub files: Mutex<BTreeMap<String, Vec<u8>>>,
    /// The number of writes and removals that succeed before the rest fail. `None` is unlimited.
    pub remaining_change_count: Mutex<Option<usize>>,
    pub is_shared_origin: bool,
}

impl MemoryBackend {
    pub fn inject_failure_after(&self, change_count: Option<usize>) {
        *self.remaining_change_count.lock().unwrap() = change_count;
    }

    pub fn contains_text(&self, text: &str) -> bool {
        self.files
            .lock()
            .unwrap()
            .values()
            .any(|bytes| String::from_utf8_lossy(bytes).contains(text))
    }

    fn count_change(&self) -> io::Result<()> {
        if let Some(count) = self.remaining_change_count.lock().unwrap().as_mut() {
            *count = count.checked_sub(1).ok_or(ErrorKind::QuotaExceeded)?;
        }
        Ok(())
    }
}

impl StorageBackend for MemoryBackend {
    fn read(&self, file_name: &str) -> io::Result<Vec<u8>> {
        Ok(self.files.lock().unwrap().get(file_name).cloned().ok_or(ErrorKind::NotFound)?)
    }

    fn write(&self, file_name: &str, bytes: &[u8]) -> io::Result<()> {
        self.count_change()?;
        self.files.lock().unwrap().insert(file_name.into(), bytes.into());
        Ok(())
    }

    fn rename(&self, file_name: &str, new_file_name: &str) -> io::Result<()> {
        self.write(new_file_name, &self.read(file_name)?)?;
        self.remove(file_name)
    }

    fn remove(&self, file_name: &str) -> io::Result<()> {
        self.count_change()?;
        self.files.lock().unwrap().remove(file_name);
        Ok(())
    }

    fn list(&self, directory: &str) -> Vec<String> {
        let is_entry =
            |file_name: &&String| file_name.rsplit_once('/').unwrap_or_default().0 == directory;
        self.files.lock().unwrap().keys().filter(is_entry).cloned().collect()
    }

    fn lock(&self) -> Option<std::fs::File> {
        None
    }

    fn display_path(&self, file_name: &str) -> String {
        file_name.into()
    }

    fn is_shared_origin(&self) -> bool {
        self.is_shared_origin
    }
}
