//! Access to the store and the loaded profiles. Writes run in order on a background thread.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;

use iced::Task;
use iced::futures::channel::oneshot;

use super::platform;
use super::undo::UndoStack;
use crate::progress::{Exposure, Profile};
use crate::puzzle::Puzzle;
use crate::storage::{DocumentKind, Id, Storage, StorageBackend, StorageGuard, StorageReport};

type StorageTask = Box<dyn FnOnce() + Send>;

pub struct StorageService {
    shared: Arc<SharedStorage>,
    /// `None` where there are no threads, and tasks run synchronously.
    writer: Option<(mpsc::Sender<StorageTask>, JoinHandle<()>)>,
    pending_reports: Vec<Task<Option<StorageReport>>>,
    /// Non-empty after `reload_profiles`.
    profiles: Vec<Profile>,
    player_index: usize,
    pub undo_stack: UndoStack,
}

/// The state that the UI thread and the writer thread share.
struct SharedStorage {
    storage: Storage,
    save_error: Mutex<Option<ErrorKind>>,
}

impl SharedStorage {
    /// Runs `operation` under the storage lock. Returns a report only if the UI must handle it,
    /// because every message triggers a redraw.
    fn run_operation<T>(
        &self,
        operation: impl FnOnce(&mut StorageGuard) -> T,
    ) -> (T, Option<StorageReport>) {
        let (result, report) = self.storage.with_lock(operation);
        let mut save_error = self.save_error.lock().unwrap_or_else(PoisonError::into_inner);
        let previous_error = std::mem::replace(&mut *save_error, report.save_error);
        let needs_report =
            previous_error != report.save_error || report.is_stale || !report.errors.is_empty();
        (result, needs_report.then_some(report))
    }
}

impl StorageService {
    /// The caller must call [`Self::reload_profiles`] before it uses a profile.
    pub fn new(backend: Arc<dyn StorageBackend>, document_kinds: &[DocumentKind]) -> Self {
        let (sender, receiver) = mpsc::channel::<StorageTask>();
        let thread =
            std::thread::Builder::new().spawn(|| receiver.into_iter().for_each(|task| task()));
        let shared = SharedStorage { storage: Storage::new(backend), save_error: Mutex::default() };
        let mut service = Self {
            shared: Arc::new(shared),
            writer: thread.ok().map(|thread| (sender, thread)),
            pending_reports: Vec::new(),
            profiles: Vec::new(),
            player_index: 0,
            undo_stack: UndoStack::default(),
        };
        service.read(|store| store.recover_files(document_kinds));
        service
    }

    /// Waits for the queued writes, and then runs `operation` on the calling thread.
    pub fn read<T>(&mut self, operation: impl FnOnce(&mut StorageGuard) -> T) -> T {
        let (sender, receiver) = mpsc::channel();
        self.submit_task(Box::new(move || _ = sender.send(())));
        _ = receiver.recv();
        let (result, report) = self.shared.run_operation(operation);
        self.pending_reports.push(Task::done(report));
        result
    }

    pub fn write(&mut self, operation: impl FnOnce(&mut StorageGuard) + Send + 'static) {
        let (shared, (sender, report)) = (self.shared.clone(), oneshot::channel());
        self.submit_task(Box::new(move || _ = sender.send(shared.run_operation(operation).1)));
        self.pending_reports.push(Task::perform(report, Result::unwrap_or_default));
    }

    fn submit_task(&self, task: StorageTask) {
        match &self.writer {
            Some((sender, _)) => _ = sender.send(task),
            None => task(),
        }
    }

    /// Drains `pending_reports` into a task that yields each report when its operation completes.
    pub fn take_reports(&mut self) -> Task<StorageReport> {
        Task::batch(self.pending_reports.drain(..)).and_then(Task::done)
    }

    /// The error kind, while any document exists only in memory because its write failed.
    pub fn save_error(&self) -> Option<ErrorKind> {
        *self.shared.save_error.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Loads the stored profiles and selects `player_id`. If that profile is missing, falls back to
    /// the guest profile, never to another student's.
    pub fn reload_profiles(&mut self, player_id: Id) {
        (self.profiles, self.player_index) =
            self.read(|store| Profile::load_all_with_player(store, player_id));
        platform::save_session_player(self.player().id);
    }

    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    pub fn player(&self) -> &Profile {
        &self.profiles[self.player_index]
    }

    /// Applies `change` to the player in memory and, separately, to the stored profile.
    pub fn update_player(&mut self, change: impl Fn(&mut Profile) + Send + 'static) {
        let previous_profile = self.player().clone();
        change(&mut self.profiles[self.player_index]);
        self.write(move |store| previous_profile.save_change(store, change));
    }

    /// Records the player's `exposure` to `puzzle`, unless the profile already includes it.
    pub fn add_exposure(&mut self, puzzle: &Puzzle, exposure: Exposure) {
        if !self.player().has_exposure(puzzle, &exposure) {
            let puzzle = puzzle.clone();
            self.update_player(move |profile| profile.add_exposure(&puzzle, &exposure));
        }
    }
}

/// Blocks until the queued writes have finished.
impl Drop for StorageService {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
