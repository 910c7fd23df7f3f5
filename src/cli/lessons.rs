//! The `lessons` subcommand.

use std::io::Write;

use serde::Serialize;

use super::error::CommandError;
use super::output::write_json_line;
use crate::format::json::PuzzleJson;
use crate::locale::Locale;
use crate::puzzle::Technique;
use crate::{lesson, tr};

#[derive(Serialize)]
struct LessonJson<'a> {
    id: &'a str,
    title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<Technique>,
    #[serde(rename = "minutes")]
    duration_minutes: u16,
    puzzles: Vec<PuzzleJson>,
}

pub fn run_lessons(
    is_json: bool,
    locale: &Locale,
    writer: &mut impl Write,
) -> Result<(), CommandError> {
    for (number, lesson) in (1usize..).zip(lesson::load_course()) {
        let title = lesson.format_title(locale);
        if is_json {
            let puzzles =
                lesson.iter_puzzles().map(|unique_puzzle| PuzzleJson::new(unique_puzzle.puzzle()));
            let lesson_json = LessonJson {
                id: &lesson.id,
                title,
                technique: lesson.technique,
                duration_minutes: lesson.duration_minutes,
                puzzles: puzzles.collect(),
            };
            write_json_line(writer, &lesson_json)?;
        } else {
            let labels = [
                tr!(locale, LessonNumbered, number = number, title = title),
                tr!(locale, NotesMinutes, count = lesson.duration_minutes),
                lesson.id.clone(),
            ];
            writeln!(writer, "{}", locale.join_labels(labels))?;
        }
    }
    Ok(())
}
