//! Concurrent edits with injected crashes and write failures, compared with a reference model.

use std::collections::BTreeMap;
use std::sync::Arc;

use cagewise::roster::Student;
use cagewise::roster::class::{Class, ClassMember};
use cagewise::storage::{Id, Storage};
use rand::RngExt;

use crate::memory_backend::MemoryBackend;
use crate::samples::create_rng;

/// Simulates application startup on `backend`. Returns the `Storage` and its snapshot of the class.
fn simulate_startup(backend: &Arc<MemoryBackend>) -> (Storage, Class) {
    let storage = Storage::new(backend.clone());
    let class = storage.with_lock(Class::load_all).0.remove(0);
    (storage, class)
}

#[test]
fn interleaved_class_edits_are_all_kept_and_removals_are_final() {
    for seed in 0..200 {
        let (mut rng, backend) = (create_rng(seed), Arc::new(MemoryBackend::default()));
        let class = Class::new("5b".into(), vec![Student::default(); 6]);
        let mut expected: BTreeMap<Id, Student> =
            class.members.iter().map(|member| (member.id, member.student.clone())).collect();
        Storage::new(backend.clone()).with_lock(|store| class.create(store));
        let mut windows = [simulate_startup(&backend), simulate_startup(&backend)];
        for step in 0..30 {
            let window_index = rng.random_range(0..windows.len());
            let (storage, class) = &mut windows[window_index];
            let (previous_class, index) =
                (class.clone(), rng.random_range(0..class.members.len().max(1)));
            match (rng.random_range(0..6), class.members.get_mut(index)) {
                // Each window edits its own field, so that a delayed write has one valid result.
                (0..3, Some(ClassMember { id, student })) => {
                    for student in [Some(student), expected.get_mut(id)].into_iter().flatten() {
                        if window_index == 0 {
                            student.name = format!("Name {step}");
                        } else {
                            student.size = Some(step);
                        }
                    }
                }
                (3, Some(_)) => _ = expected.remove(&class.members.remove(index).id),
                _ => {
                    let member = ClassMember { id: Id::generate(), student: Student::default() };
                    expected.insert(member.id, member.student.clone());
                    class.members.push(member);
                }
            }
            let is_failing = rng.random_ratio(1, 4);
            backend.inject_failure_after(is_failing.then_some(0));
            let (_, report) =
                storage.with_lock(|store| class.clone().save_changes(&previous_class, store));
            assert_eq!(report.save_error.is_some(), is_failing, "seed {seed}, step {step}");
            if !is_failing && rng.random_ratio(1, 4) {
                windows[window_index] = simulate_startup(&backend);
            }
        }
        backend.inject_failure_after(None);
        for (storage, _) in &windows {
            storage.with_lock(|_| ());
        }
        let members = simulate_startup(&backend).1.members;
        let stored = BTreeMap::from_iter(
            members.into_iter().map(|stored_member| (stored_member.id, stored_member.student)),
        );
        assert_eq!(stored, expected, "seed {seed}");
    }
}

#[test]
fn interrupted_deletion_is_completed_by_the_next_start() {
    let mut incomplete_count = 0;
    for completed_change_count in 1..4 {
        let backend = Arc::new(MemoryBackend::default());
        let class = Class::new("Secret".into(), Vec::new());
        let set_aside_name = format!("{}.kept-1", class.get_file_name());
        backend.files.lock().unwrap().insert(set_aside_name, b"Secret".into());
        Storage::new(backend.clone()).with_lock(|store| class.clone().create(store));
        backend.inject_failure_after(Some(completed_change_count));
        Storage::new(backend.clone()).with_lock(|store| class.delete(store));
        backend.inject_failure_after(None);
        incomplete_count += usize::from(backend.contains_text("Secret"));
        Storage::new(backend.clone()).with_lock(|store| store.recover_files(&[]));
        assert!(!backend.contains_text("Secret"), "after {completed_change_count} changes");
    }
    assert!(incomplete_count > 0, "no deletion was interrupted");
}
