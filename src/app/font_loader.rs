//! The loaded fonts. In a browser, each face is fetched when it is first needed.

use std::collections::BTreeMap;

use iced::Task;

use super::compat::fonts::install_fonts;
use super::platform;
use crate::text::{FontData, Fonts};

pub struct FontLoader {
    fonts: Fonts,
    /// The state of each requested but unloaded face, keyed by its index in `FONT_FILES`.
    fetch_states: BTreeMap<usize, FetchState>,
}

#[derive(Clone, Copy, PartialEq)]
enum FetchState {
    Pending,
    Failed,
}

impl FontLoader {
    pub fn new(faces: FontData) -> Self {
        Self { fonts: Fonts::new(faces), fetch_states: BTreeMap::new() }
    }

    pub fn fonts(&self) -> &Fonts {
        &self.fonts
    }

    pub fn has_unloaded_faces(&self) -> bool {
        self.fonts.faces.0.contains(&None)
    }

    /// Whether the face at `face_index` is neither loaded nor requested.
    pub fn needs_fetch(&self, face_index: usize) -> bool {
        self.fonts.faces.0[face_index].is_none() && !self.fetch_states.contains_key(&face_index)
    }

    pub fn has_pending_fetch(&self) -> bool {
        self.fetch_states.values().any(|&state| state == FetchState::Pending)
    }

    pub fn has_failed_fetch(&self) -> bool {
        self.fetch_states.values().any(|&state| state == FetchState::Failed)
    }

    /// Removes the `Failed` entries from `fetch_states`, so that those fetches can be retried.
    pub fn clear_failures(&mut self) {
        self.fetch_states.retain(|_, state| *state != FetchState::Failed);
    }

    /// The task yields each face's index and bytes, which the caller passes to [`Self::add_face`].
    pub fn fetch_faces(
        &mut self,
        face_indexes: impl IntoIterator<Item = usize>,
    ) -> Task<(usize, Option<Vec<u8>>)> {
        let mut tasks = Vec::new();
        for face_index in face_indexes {
            if self.needs_fetch(face_index) {
                self.fetch_states.insert(face_index, FetchState::Pending);
                tasks.push(platform::fetch_font(face_index).map(move |bytes| (face_index, bytes)));
            }
        }
        Task::batch(tasks)
    }

    /// Returns `false`, and records a failure, if `bytes` is `None` or is not a font.
    pub fn add_face(&mut self, face_index: usize, bytes: Option<Vec<u8>>) -> bool {
        let Some(bytes) = bytes.filter(|bytes| ttf_parser::Face::parse(bytes, 0).is_ok()) else {
            self.fetch_states.insert(face_index, FetchState::Failed);
            return false;
        };
        self.fetch_states.remove(&face_index);
        let mut faces = self.fonts.faces;
        faces.0[face_index] = Some(bytes.leak());
        install_fonts(faces);
        self.fonts = Fonts::new(faces);
        true
    }
}
