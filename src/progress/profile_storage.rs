//! Loads, saves and deletes profiles.

use super::profile::Profile;
use crate::game::{SaveSlot, SavedGame};
use crate::storage::{Id, StorageGuard};

/// A deleted profile with its games, held in memory so that the deletion can be undone.
#[derive(Clone)]
pub struct DeletedProfile {
    pub profile: Profile,
    games: Vec<(String, SavedGame)>,
}

impl Profile {
    pub const DIRECTORY: &str = "profiles";

    pub fn load_all(store: &mut StorageGuard) -> Vec<Self> {
        let mut profiles = store.load_all_by_id(Self::DIRECTORY, |profile: &mut Self| profile.id);
        Self::make_names_unique(&mut profiles);
        profiles
    }

    /// Returns all profiles and the index of `player_id`, or else the index of the guest profile,
    /// which is created if missing.
    pub fn load_all_with_player(store: &mut StorageGuard, player_id: Id) -> (Vec<Self>, usize) {
        let mut profiles = Self::load_all(store);
        let player_index = profiles.iter().position(|profile| profile.id == player_id);
        if let Some(index) = player_index.or_else(|| profiles.iter().position(Self::is_guest)) {
            return (profiles, index);
        }
        let guest_index = profiles.len();
        profiles.push_mut(Self::new("")).clone().import(store);
        (profiles, guest_index)
    }

    /// Stores a new profile, or merges an imported copy into the stored one.
    pub fn import(self, store: &mut StorageGuard) {
        let file_name = format_file_name(self.id);
        store.undelete(&file_name);
        store.update(&file_name, |stored: Option<Self>| {
            let Some(mut stored) = stored else { return self };
            stored.merge(self);
            stored
        });
    }

    /// Applies `change` to the stored profile, which includes the writes of other windows. `self`
    /// is the fallback if the file is missing but was not deleted.
    pub fn save_change(self, store: &mut StorageGuard, change: impl FnOnce(&mut Self)) {
        store.update(&format_file_name(self.id), |stored| {
            let mut profile = stored.unwrap_or(self);
            change(&mut profile);
            profile
        });
    }

    /// Deletes the profile and its games.
    pub fn delete(self, store: &mut StorageGuard) -> DeletedProfile {
        let games = store.load_all(SavedGame::DIRECTORY, &self.id.to_string());
        let profile = store.load(&format_file_name(self.id)).unwrap_or(self);
        store.delete(Self::DIRECTORY, profile.id);
        DeletedProfile { profile, games }
    }

    /// Deletes surplus guests that have no progress and no game. A restored backup adds a guest.
    pub fn delete_unused_guests(store: &mut StorageGuard) {
        let mut guests = Self::load_all(store);
        guests.retain(Self::is_guest);
        let mut guest_count = guests.len();
        for guest in guests.into_iter().rev() {
            let games = SaveSlot::load_all(store, guest.id);
            let has_game = games.iter().any(|(_, game)| game.is_in_progress());
            if guest_count > 1 && guest.has_no_progress() && !has_game {
                guest.delete(store);
                guest_count -= 1;
            }
        }
    }
}

impl DeletedProfile {
    pub fn restore(self, store: &mut StorageGuard) {
        self.profile.import(store);
        for (file_name, game) in self.games {
            store.update(&file_name, |stored| stored.unwrap_or(game));
        }
    }
}

fn format_file_name(profile_id: Id) -> String {
    format!("{}/{profile_id}.json", Profile::DIRECTORY)
}
