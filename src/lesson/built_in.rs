//! The built-in lessons.

use include_dir::{Dir, include_dir};

use super::Lesson;
use super::file::LessonFile;
use crate::storage;

static COURSE_DIRECTORY: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// Returns the built-in lessons in teaching order, which is the order of their file names.
pub fn load_course() -> Vec<Lesson> {
    let mut files: Vec<_> = COURSE_DIRECTORY.files().collect();
    files.sort_by_key(|file| file.path());
    let parse_lesson = |bytes| storage::decode_document::<LessonFile>(bytes).ok()?.validate().ok();
    files
        .iter()
        .map(|file| {
            parse_lesson(file.contents()).expect("every file in lessons/ must be a valid lesson")
        })
        .collect()
}
