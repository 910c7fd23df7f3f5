//! Combines the profiles of a class, and groups the students by their weakest technique.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::profile::Profile;
use crate::puzzle::Technique;

pub struct ClassSummary {
    students: Vec<Profile>,
}

impl ClassSummary {
    /// Merges the `profiles` that have the same ID, and drops guests without attempts.
    pub fn new<'a>(profiles: impl IntoIterator<Item = &'a Profile>) -> Self {
        let mut students: Vec<Profile> = Vec::new();
        for profile in profiles {
            match students.iter_mut().find(|student| student.id == profile.id) {
                Some(student) => student.merge(profile.clone()),
                None => students.push(profile.clone()),
            }
        }
        students.retain(|student| {
            !student.is_guest() || student.iter_attempted_techniques().next().is_some()
        });
        Profile::make_names_unique(&mut students);
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        Self { students }
    }

    /// Sorted by name.
    pub fn students(&self) -> &[Profile] {
        &self.students
    }

    /// The techniques that any student has attempted, the simplest first.
    pub fn list_attempted_techniques(&self) -> Vec<Technique> {
        self.students.iter().flat_map(Profile::iter_attempted_techniques).sorted().dedup().collect()
    }

    /// Omits each student for whom `find_weakest_technique` returns `None`.
    pub fn group_by_weakest_technique(&self) -> BTreeMap<Technique, Vec<&Profile>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for student in &self.students {
            if let Some(technique) = student.find_weakest_technique() {
                groups.entry(technique).or_default().push(student);
            }
        }
        groups
    }
}
