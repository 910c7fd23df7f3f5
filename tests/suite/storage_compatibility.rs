//! Every later release must load the stored formats. Never change the files of `samples/home` or
//! `samples/home-all-fields`. The first release wrote the second, where no field has its default.

use std::path::Path;
use std::sync::Arc;

use cagewise::app::{MistakeMarking, Settings, WorksheetSettings};
use cagewise::editor::Draft;
use cagewise::game::{AttemptOutcome, SavedGame};
use cagewise::lesson::{Breakpoint, CustomText, Lesson, Phase};
use cagewise::locale::{ConventionOverrides, Label, Numerals, PaperSize};
use cagewise::progress::{Bookmark, Profile};
use cagewise::puzzle::{Cell, CellSet, Level, Op, Technique};
use cagewise::roster::class::Class;
use cagewise::roster::{Student, SupportKind};
use cagewise::scene::Theme;
use cagewise::storage;
use cagewise::storage::{Document, FileBackend, Id, Storage, StorageGuard};
use cagewise::worksheet::{AnswerMode, ExerciseKind, PackRecord, PageOptions};
use iced::keyboard::key::Named;
use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::gui::driver::AppDriver;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");
const CODE: &str = "A9007ZYRB2CDJ6BAHAJ10GM850001C86850086830021J0RGM6";

fn copy_directory(source_directory: &Path, target_directory: &Path) {
    std::fs::create_dir_all(target_directory).unwrap();
    for entry in std::fs::read_dir(source_directory).unwrap().map(Result::unwrap) {
        let destination = target_directory.join(entry.file_name());
        if entry.path().is_dir() {
            copy_directory(&entry.path(), &destination);
        } else {
            std::fs::copy(entry.path(), destination).unwrap();
        }
    }
}

/// A directory whose `home` is a copy of the sample `sample_name`.
pub fn copy_sample_home(sample_name: &str) -> Arc<TempDir> {
    let directory = tempfile::tempdir().unwrap();
    copy_directory(&Path::new(SAMPLES).join(sample_name), &directory.path().join("home"));
    directory.into()
}

fn create_id(suffix: u8) -> Id {
    format!("065b00000000000000{suffix}").try_into().unwrap()
}

fn parse_cells(cell_names: &str) -> CellSet {
    cell_names.split(' ').map(|name| Cell::from_name(name).unwrap()).collect()
}

/// Asserts that `document` writes every field of its sample unchanged, after `migrate`.
fn assert_same_fields<D: Document>(document: &D, sample_name: &str, migrate: impl Fn(&mut Value)) {
    let sample = std::fs::read(Path::new(SAMPLES).join("home-all-fields").join(sample_name));
    let mut expected: Value = serde_json::from_slice(&sample.unwrap()).unwrap();
    migrate(&mut expected);
    assert_eq!(
        serde_json::from_slice::<Value>(&storage::encode_document(document)).unwrap(),
        expected
    );
}

fn assert_settings(store: &mut StorageGuard, language: &str) {
    let expected = Settings {
        language_tag: Some(language.into()),
        second_language_tag: Some("uk".into()),
        convention_overrides: ConventionOverrides {
            multiplication_symbol: Some('·'),
            division_symbol: Some(':'),
            numerals: Some(Numerals::Arabic),
            paper_size: Some(PaperSize::Letter),
        },
        web_url: "https://school.example/c/".into(),
        theme: Theme::Contrast,
        zoom_percent: 125,
        mistake_marking: MistakeMarking::Off,
        clears_peer_notes: false,
        marks_impossible_notes: false,
        is_terse: true,
        shows_clock: true,
        shows_rules: false,
        player_id: create_id(11),
        class_directory: Some("exported-profiles".into()),
    };
    assert_eq!(Settings::load(store), expected);
}

fn assert_worksheet_settings(store: &mut StorageGuard) {
    let expected = WorksheetSettings {
        generates_puzzles: false,
        request: cagewise::generate::GenerateRequest {
            size: 6,
            digits: Some(vec![1, 2, 3, 4, 7, 8]),
            level: Level::Medium,
            ops: [Op::Add, Op::Multiply].into_iter().collect(),
            focus: Some(Technique::LineSum),
            max_cage_size: 3,
            max_target: Some(200),
            multiplication_tables: vec![7, 8],
            hides_ops: true,
        },
        puzzle_count_input: "3".into(),
        is_ramp: true,
        page_options: PageOptions {
            title: "Friday".into(),
            puzzles_per_page: Some(1),
            is_large_print: true,
            has_rules: false,
            has_puzzle_codes: false,
            answer_mode: AnswerMode::Worked,
            support: SupportKind::Combinations,
            exercise_kind: ExerciseKind::Justify,
            is_double_sided: true,
            has_distinct_puzzles: true,
        },
        class_id: Some(create_id(13)),
    };
    assert_eq!(store.load("worksheet.json"), Some(expected));
}

fn assert_class(store: &mut StorageGuard) {
    let [class] = &Class::load_all(store)[..] else { panic!("expected one class") };
    let expected_students = [
        ("Zoë Müller", Level::Starter, "de", 4, "+", SupportKind::None, true),
        ("ليلى حداد", Level::Easy, "ar-EG", 5, "-", SupportKind::Digits, false),
        ("佐藤 桜", Level::Medium, "ja", 6, "*", SupportKind::Start, true),
        ("Sam", Level::Hard, "fr", 7, "+/", SupportKind::Combinations, false),
        ("Sam", Level::Expert, "uk", 9, "+-*/", SupportKind::Tables, true),
    ]
    .map(|(name, level, language, size, ops, support, is_large)| Student {
        name: name.into(),
        level: Some(level),
        language: Some(language.into()),
        size: Some(size),
        ops: ops.chars().map(Op::from_symbol).collect(),
        support: Some(support),
        is_large_print: Some(is_large),
    });
    assert_eq!((class.id, &class.name[..]), (create_id(13), "5b"));
    assert_eq!(class.to_students(), expected_students);
    assert!(class.members.iter().map(|member| member.id).eq((14..19).map(create_id)));
}

fn assert_profile(store: &mut StorageGuard) {
    let profiles = Profile::load_all(store);
    let profile = profiles.iter().filter(|profile| !profile.is_guest()).exactly_one().unwrap();
    assert_eq!((profile.id, &profile.name[..]), (create_id(11), "Zoë"));
    assert!(profile.completed_lesson_ids.iter().eq(["freebie", "rules"]));
    let bookmark = Bookmark { timestamp: create_id(17), part_index: 2, slide_index: 3 };
    assert_eq!(profile.bookmarks, [("line-sum".into(), bookmark)].into());
    for (&technique, &outcome) in Technique::ALL.iter().zip(AttemptOutcome::ALL.iter().cycle()) {
        let counts = profile.count_outcomes(technique);
        assert_eq!((counts.get_count(outcome), counts.count_attempts()), (1, 1), "{technique:?}");
    }
    assert_same_fields(profile, "profiles/065b0000000000000011.json", |sample| {
        let mut bookmark = sample.as_object_mut().unwrap().remove("bookmark").unwrap();
        bookmark.as_object_mut().unwrap().remove("lesson");
        sample["bookmarks"] = json!({"line-sum": bookmark});
        sample["exposures"] = json!({});
        sample["version"] = json!(2);
    });
}

fn assert_game(store: &mut StorageGuard) {
    let name = "games/065b0000000000000011-065b0000000000000012.json";
    let saved: SavedGame = store.load(name).unwrap();
    assert_same_fields(&saved, name, |_| {});
    let (game, first_cell) = (saved.game, Cell::new(0, 0));
    assert_eq!((game.id(), game.elapsed_seconds()), (create_id(12), 754));
    assert_eq!(cagewise::format::puzzle_code::encode_puzzle(game.puzzle()), CODE);
    assert!(game.puzzle().digits().values().eq(-2..=2));
    assert_eq!(game.puzzle().techniques, Some(Level::Easy.techniques().with(Technique::LineSum)));
    let filled = game.puzzle().cells().iter().filter(|&cell| game.marks().entries[cell].is_some());
    assert_eq!(filled.collect::<CellSet>(), parse_cells("A1 E5"));
    assert!(game.marks().notes[first_cell].len() == 2 && game.can_undo() && game.can_redo());
}

fn assert_lesson(store: &mut StorageGuard) {
    let [Ok(lesson)] = &Lesson::load_all(store)[..] else { panic!("expected one lesson") };
    assert_same_fields(&lesson.to_file(), "lessons/065b0000000000000014.json", |_| {});
    assert_eq!(
        lesson.custom_text,
        Some(CustomText { title: "金曜日".into(), notes: "In pairs.".into() })
    );
    assert_eq!((lesson.technique, lesson.duration_minutes), (Some(Technique::LineSum), 35));
    let expected_phases = [
        Phase::DiscoverLines,
        Phase::DiscoverCages,
        Phase::DiscoverRepeats,
        Phase::Struggle,
        Phase::IDo,
        Phase::WeDo,
        Phase::YouDo,
        Phase::Check,
    ];
    assert!(lesson.parts.iter().map(|part| part.phase).eq(expected_phases));
    assert_eq!(lesson.parts[1].empty_cells, parse_cells("A1 B1 B4"));
    assert_eq!(
        lesson.parts[1].breakpoints,
        [Breakpoint { cell: Cell::new(3, 1), note: "Ask first.".into() }]
    );
}

fn assert_draft_and_pack(store: &mut StorageGuard) {
    let draft_name = "drafts/065b0000000000000015.json";
    let pack_name = "packs/065b0000000000000016.json";
    let draft: Draft = store.load(draft_name).unwrap();
    let pack: PackRecord = store.load(pack_name).unwrap();
    assert_same_fields(&draft, draft_name, |_| {});
    assert_same_fields(&pack, pack_name, |_| {});
    assert_eq!((draft.size(), draft.value(Cell::new(2, 0))), (3, Some(2)));
    assert_eq!(
        (draft.cages()[0].cells, &draft.cages()[0].clue_text[..]),
        (parse_cells("A1 B1"), "1+")
    );
    assert_eq!((&pack.title[..], &pack.date[..]), ("Friday", "2027-01-04"));
    assert_eq!(pack.puzzle_codes, ["A695506P7BA63A3W", CODE]);
}

/// Asserts that `home_directory` has every value of `samples/home-all-fields`, except that the
/// language setting is `language`.
pub fn assert_every_field(home_directory: &Path, language: &str) {
    let ((), report) =
        Storage::new(Arc::new(FileBackend(home_directory.into()))).with_lock(|store| {
            assert_settings(store, language);
            assert_worksheet_settings(store);
            assert_class(store);
            assert_profile(store);
            assert_game(store);
            assert_lesson(store);
            assert_draft_and_pack(store);
        });
    assert_eq!(report, storage::StorageReport::default());
}

#[test]
fn every_field_of_version_one_is_loaded() {
    assert_every_field(&copy_sample_home("home-all-fields").path().join("home"), "de-AT");
}

#[test]
fn serialized_names_of_unsampled_variants_are_stable() {
    assert_eq!(json!([AnswerMode::None, AnswerMode::Key]), json!(["none", "key"]));
    assert_eq!(
        json!([ExerciseKind::Solve, ExerciseKind::FindMistake, ExerciseKind::CreatePuzzle]),
        json!(["solve", "mistake", "make"])
    );
    assert_eq!(json!([Theme::Light, Theme::Dark]), json!(["light", "dark"]));
    assert_eq!(
        json!([MistakeMarking::Rules, MistakeMarking::Solution]),
        json!(["rules", "solution"])
    );
    assert_eq!(json!((PaperSize::A4, Numerals::Western)), json!(["a4", "western"]));
}

#[test]
fn version_one_of_every_format_loads_in_the_gui() {
    let mut driver = AppDriver::with_directory("en", copy_sample_home("home"));
    assert_eq!(
        (
            &driver.get_current_profile().name[..],
            driver.get_current_profile().count_outcomes(Technique::Freebie).count_attempts()
        ),
        ("Ann", 2)
    );
    assert!(
        driver.list_filled_cells() == ["D1"]
            && driver.game().can_redo()
            && driver.contains_text("1:05")
            && !driver.has_label(Label::RuleCages)
    );
    driver.click_label(Label::NavLessons);
    assert!(
        driver.has_label(Label::LessonContinue)
            && driver.contains_text("Friday's puzzle")
            && driver.contains_text("Discover the rules  •  done")
    );
    driver.click_label(Label::NavOpen);
    assert!(driver.contains_text("without a cage: 14"));
    driver.click_label(Label::NavWorksheet);
    assert!(driver.contains_text("Page 1 of 5"), "{:?}", driver.collect_texts());
    driver.click_label(Label::SheetPacks);
    assert!(driver.contains_text("from 1 to 1"));
    driver.press_key(Named::Escape);
    assert!(!driver.has_label(Label::Dismiss), "{:?}", driver.collect_texts());
}
