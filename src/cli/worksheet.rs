//! The `worksheet` subcommand.

use std::io;
use std::io::{IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::arguments::WorksheetArgs;
use super::class_list::read_students;
use super::error::{CommandError, UsageError, attach_path};
use super::input::open_puzzle_reader;
use super::output::{GeneratedPuzzleJson, print_error, write_file, write_json_line};
use super::overwrite_check::check_output_is_not_input;
use crate::generate::{RequestBuilder, resolve_worksheet_count};
use crate::lesson::{Lesson, LessonFile};
use crate::locale::{ConventionOverrides, Locale, Localize};
use crate::storage::{FileBackend, Storage, StorageBackend, StorageError};
use crate::text::FontData;
use crate::worksheet::{
    Pack, PackPipeline, PageOptions, PuzzleSource, WorksheetError, WorksheetRequest,
    collect_puzzles,
};
use crate::{format, lesson, storage, tr};

/// Progress output is omitted up to this item count, because such a stage completes too quickly.
const MAX_ITEMS_WITHOUT_PROGRESS: usize = 500;

#[derive(Serialize)]
struct PlacementJson<'a> {
    #[serde(flatten)]
    puzzle: GeneratedPuzzleJson,
    #[serde(rename = "number")]
    puzzle_number: usize,
    #[serde(rename = "page")]
    page_number: usize,
    #[serde(rename = "lang")]
    language_tag: &'a str,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    student_name: Option<&'a str>,
}

pub fn run_worksheet(
    args: &WorksheetArgs,
    locale: &Locale,
    writer: &mut impl Write,
) -> Result<(), CommandError> {
    check_arguments(args)?;
    let (pack, pdf) = render_pack(build_request(args, locale)?, locale)?;
    write_file(&args.output_path, &pdf)?;
    for notice in pack.notices() {
        print_error(&notice.localize(locale));
    }
    for error in save_pack_record(&pack) {
        print_error(&error.localize(locale));
    }
    if !args.is_json {
        writeln!(writer, "{}", tr!(locale, SavedAs, file = args.output_path.to_string_lossy()))?;
        return Ok(());
    }
    for placement in pack.iter_placements() {
        let placement_json = PlacementJson {
            puzzle: GeneratedPuzzleJson::new(placement.unique_puzzle),
            puzzle_number: placement.puzzle_number,
            page_number: placement.page_number,
            language_tag: placement.locale.language(),
            student_name: placement.student_name,
        };
        write_json_line(writer, &placement_json)?;
    }
    Ok(())
}

/// Returns the pack and its PDF. Shows progress if standard error is a terminal.
fn render_pack(
    request: WorksheetRequest,
    locale: &Locale,
) -> Result<(Arc<Pack>, Vec<u8>), WorksheetError> {
    let mut pipeline = PackPipeline::new(request, FontData::from_embedded_fonts())?;
    let is_terminal = io::stderr().is_terminal();
    loop {
        let (completed_count, total_count) = pipeline.get_progress();
        if is_terminal && total_count > MAX_ITEMS_WITHOUT_PROGRESS {
            let percent = 100 * completed_count / total_count;
            eprint!("{}\x1b[K\r", tr!(locale, SheetProgress, percent = percent));
        }
        if let Some(rendered_pack) = pipeline.advance_rendering()? {
            return Ok(rendered_pack);
        }
    }
}

/// Returns the storage errors, which are not fatal because the PDF is already written.
fn save_pack_record(pack: &Pack) -> Vec<StorageError> {
    let backend = FileBackend::from_environment();
    let root_path = backend.display_path("");
    let ((), report) =
        Storage::new(Arc::new(backend)).with_lock(|store| pack.to_record().save(store));
    let mut errors = report.errors;
    if let Some(kind) = report.save_error {
        errors.push(StorageError::Io { path: root_path, kind });
    }
    errors
}

/// Rejects an output that is also an input, and options that leave `--ramp` without effect.
fn check_arguments(args: &WorksheetArgs) -> Result<(), CommandError> {
    let mut input_paths = Vec::from_iter(args.input_path.as_deref());
    input_paths.extend(args.class_list_args.class_list_path.as_deref());
    if let Some(id_or_path) = &args.lesson_id_or_path
        && id_or_path.is_file()
        && find_course_lesson(id_or_path).is_none()
    {
        input_paths.push(id_or_path);
    }
    check_output_is_not_input(&args.output_path, input_paths)?;
    for (is_present, other_option) in [
        (args.lesson_id_or_path.is_some(), "--lesson"),
        (args.generate_args.daily.is_some(), "--daily"),
    ] {
        if args.is_ramp && is_present {
            return Err(UsageError::OptionConflict { option: "--ramp", other_option }.into());
        }
    }
    Ok(())
}

fn build_request(args: &WorksheetArgs, locale: &Locale) -> Result<WorksheetRequest, CommandError> {
    let source = build_puzzle_source(args)?;
    let students = read_students(&args.class_list_args, locale)?;
    if let Some(tag) = &args.second_language_tag
        && Locale::from_tag(tag).is_none()
    {
        return Err(UsageError::UnknownLanguage { tag: tag.clone() }.into());
    }
    let options = PageOptions {
        title: args.title.clone().unwrap_or_default(),
        puzzles_per_page: args.puzzles_per_page,
        is_large_print: args.is_large_print,
        has_rules: !args.omits_rules,
        has_puzzle_codes: !args.omits_codes,
        answer_mode: args.answer_mode,
        support: args.support_kind,
        exercise_kind: args.exercise_kind,
        is_double_sided: args.is_double_sided,
        has_distinct_puzzles: args.is_all_different,
    };
    let overrides =
        ConventionOverrides { paper_size: args.paper_size, ..locale.conventions().into() };
    Ok(WorksheetRequest {
        source,
        students,
        options,
        locale: locale.clone().with_overrides(overrides),
        second_language_tag: args.second_language_tag.clone(),
        base_url: args.base_url.clone().unwrap_or_default(),
    })
}

fn build_puzzle_source(args: &WorksheetArgs) -> Result<PuzzleSource, CommandError> {
    let generate_args = &args.generate_args;
    if let Some(input_path) = &args.input_path {
        let puzzles = collect_puzzles(open_puzzle_reader(input_path)?)?;
        return Ok(PuzzleSource::Provided {
            puzzles,
            count_per_student: generate_args.puzzle_count,
        });
    }
    if let Some(id_or_path) = &args.lesson_id_or_path {
        return Ok(PuzzleSource::Lesson(Box::new(load_lesson(id_or_path)?)));
    }
    let builder =
        RequestBuilder { has_ascending_levels: args.is_ramp, ..generate_args.to_request_builder() };
    let (request, seed) = builder.build_with_seed(generate_args.to_seed_source());
    let count = resolve_worksheet_count(generate_args.puzzle_count, args.puzzles_per_page);
    Ok(PuzzleSource::Generated {
        request,
        count_per_student: count,
        seed,
        has_increasing_levels: args.is_ramp,
    })
}

/// The ID of a built-in lesson takes precedence over a file of the same name.
fn load_lesson(id_or_path: &Path) -> Result<Lesson, CommandError> {
    if let Some(lesson) = find_course_lesson(id_or_path) {
        return Ok(lesson);
    }
    let reader = format::open_input(id_or_path)
        .map_err(|cause| CommandError::OpenInput(attach_path(id_or_path, cause)))?;
    let file: LessonFile = storage::decode_document(reader)
        .map_err(|cause| CommandError::Decode(attach_path(id_or_path, cause)))?;
    file.into_imported_lesson()
        .map_err(|cause| CommandError::Lesson(attach_path(id_or_path, cause)))
}

fn find_course_lesson(lesson_id: &Path) -> Option<Lesson> {
    lesson::load_course()
        .into_iter()
        .find(|lesson| lesson_id.as_os_str().eq_ignore_ascii_case(&lesson.id))
}
