//! A stored class list.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::student::Student;
use crate::storage::{self, Document, Id, StorageGuard};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub id: Id,
    pub name: String,
    #[serde(rename = "children")]
    pub members: Vec<ClassMember>,
}

/// A student with an ID, by which the edits of two windows are merged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassMember {
    pub id: Id,
    #[serde(flatten)]
    pub student: Student,
}

impl Document for Class {
    const FORMAT: &str = "cagewise-class";
    const VERSION: u32 = 2;

    /// Version 2 gives each student an ID.
    fn migrate(document: &mut Map<String, Value>, _version: u32) {
        let class_id = document.get("id").and_then(|id| Id::deserialize(id).ok());
        let Some(Value::Array(students)) = document.get_mut("children") else { return };
        for (index, student) in students.iter_mut().filter_map(Value::as_object_mut).enumerate() {
            let id = class_id.unwrap_or_default().derive_element_id(index);
            student.insert("id".into(), id.to_string().into());
        }
    }

    fn combine(self, other: &Self) -> Option<Self> {
        Some(storage::merge_documents(None, self, other))
    }
}

impl Class {
    pub const DIRECTORY: &str = "classes";

    pub fn new(name: String, students: Vec<Student>) -> Self {
        let id = Id::generate();
        let members = students.into_iter().enumerate();
        let members = members
            .map(|(index, student)| ClassMember { id: id.derive_element_id(index), student });
        Self { id, name, members: members.collect() }
    }

    pub fn to_students(&self) -> Vec<Student> {
        self.members.iter().map(|member| member.student.clone()).collect()
    }

    pub fn find_member_index(&self, member_id: Id) -> Option<usize> {
        self.members.iter().position(|member| member.id == member_id)
    }

    /// Returns the path of the class's document, relative to the store.
    pub fn get_file_name(&self) -> String {
        format!("{}/{}.json", Self::DIRECTORY, self.id)
    }

    pub fn load_all(store: &mut StorageGuard) -> Vec<Self> {
        store.load_all_by_id(Self::DIRECTORY, |class: &mut Self| class.id)
    }

    /// Stores a new class, or restores a deleted one.
    pub fn create(self, store: &mut StorageGuard) {
        store.undelete(&self.get_file_name());
        store.update(&self.get_file_name(), |stored| stored.unwrap_or(self));
    }

    pub fn save_changes(self, original: &Self, store: &mut StorageGuard) {
        store.save_changes(&original.get_file_name(), original, self);
    }

    /// Deletes the class from `store`, and returns the stored version, including concurrent edits.
    pub fn delete(self, store: &mut StorageGuard) -> Self {
        let stored = store.load(&self.get_file_name());
        store.delete(Self::DIRECTORY, self.id);
        stored.unwrap_or(self)
    }
}
