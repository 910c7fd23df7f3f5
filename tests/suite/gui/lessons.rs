//! The Lessons screen and the projector.

use cagewise::app::SLIDE_TEXT_ID;
use cagewise::lesson::{Breakpoint, GuessResult, Lesson, Presentation, SlideKind, load_course};
use cagewise::locale::{Label, Locale};
use cagewise::puzzle::{Cell, Digit};
use iced::keyboard::key::Named;
use itertools::Itertools;

use super::driver::AppDriver;
use crate::samples::SMALL;

/// Presents the course's lesson at `lesson_index`, using only the keys of a presentation remote.
fn start_lesson(language: &str, lesson_index: usize) -> AppDriver {
    let mut driver = AppDriver::new(language);
    driver.press_key(Named::F5);
    driver.press_key(Named::Escape);
    driver.press_key_repeatedly(Named::PageDown, lesson_index);
    driver.press_key(Named::F5);
    driver
}

fn collect_slide_texts(lesson: &Lesson, locale: &Locale) -> Vec<String> {
    let mut presentation = Presentation::new(lesson.clone(), vec![locale.clone()]).unwrap();
    let mut texts = vec![presentation.slide().text().to_owned()];
    while !presentation.is_at_end() {
        presentation.go_forward();
        texts.push(presentation.slide().text().into());
    }
    texts
}

#[test]
fn every_lesson_navigates_to_its_end_and_back_by_keyboard() {
    for (lesson_index, lesson) in load_course().iter().enumerate() {
        let mut driver = start_lesson("en", lesson_index);
        assert!(
            driver.contains_text(&lesson.format_title(&driver.locale)),
            "{:?}",
            driver.collect_texts()
        );
        let mut visited_texts = vec![driver.collect_texts()];
        while !driver.has_label(Label::LessonEnd) {
            driver.press_key(
                [Named::PageDown, Named::Space, Named::ArrowRight][visited_texts.len() % 3],
            );
            visited_texts.push(driver.collect_texts());
            assert!(visited_texts.len() < 100, "{}", lesson.id);
        }
        assert!(visited_texts.iter().dedup().count() > 5, "{}", lesson.id);
        for expected_texts in visited_texts.iter().rev().skip(1) {
            driver.press_key(Named::PageUp);
            assert_eq!(&driver.collect_texts(), expected_texts, "{}", lesson.id);
        }
    }
}

#[test]
fn longest_slides_fit_the_viewport_in_every_language() {
    let course = load_course();
    for locale in Locale::all() {
        let slide_lengths = course.iter().enumerate().flat_map(|(lesson_index, lesson)| {
            collect_slide_texts(lesson, &locale)
                .into_iter()
                .enumerate()
                .map(move |(slide_index, text)| (text.chars().count(), lesson_index, slide_index))
        });
        for (_, lesson_index, slide_index) in slide_lengths.sorted().rev().take(2) {
            let mut driver = start_lesson(&locale.tag(), lesson_index);
            driver.press_key_repeatedly(Named::PageDown, slide_index);
            for size in [(1024.0, 768.0), (1920.0, 1080.0)] {
                driver.window_size = size;
                let (viewport, content) = driver.get_scrollable_bounds(SLIDE_TEXT_ID);
                assert!(
                    content.height > 100.0 && content.height <= viewport.height,
                    "{locale}, {size:?}: {content:?} in {viewport:?}"
                );
                assert!(
                    viewport.intersection(&driver.get_board_bounds()).is_none()
                        && viewport.y + viewport.height < size.1 - 44.0
                );
            }
        }
    }
}

#[test]
fn period_key_blanks_the_projector_and_the_next_key_restores_it() {
    let mut driver = start_lesson("en", 0);
    let before = driver.collect_texts();
    driver.type_text(".");
    assert!(!before.is_empty() && driver.collect_texts().is_empty());
    driver.press_key(Named::PageDown);
    assert_eq!(driver.collect_texts(), before);
}

#[test]
fn self_study_resumes_at_the_bookmarked_slide() {
    let mut driver = start_lesson("en", 3);
    driver.press_key(Named::Escape);
    driver.click_label(Label::LessonAlone);
    let first_slide_texts = driver.collect_texts();
    driver.press_key_repeatedly(Named::PageDown, 4);
    assert_ne!(driver.collect_texts(), first_slide_texts);
    let mut restarted = driver.start_another_instance();
    restarted.click_label(Label::NavLessons);
    restarted.click_label(Label::LessonContinue);
    assert_eq!(restarted.collect_texts(), driver.collect_texts());
    restarted.press_key_until_label(Named::PageDown, Label::LessonEnd);
    assert_eq!(
        Vec::from_iter(restarted.get_current_profile().completed_lesson_ids.clone()),
        [load_course().remove(3).id]
    );
}

#[test]
fn every_note_is_displayed_when_breakpoints_share_a_step() {
    let puzzle = cagewise::format::read_first_puzzle(SMALL.as_bytes()).unwrap().puzzle;
    let unique_puzzle = cagewise::solver::UniquePuzzle::new(puzzle).unwrap();
    let cells = unique_puzzle.puzzle().cells();
    for (first, second) in cells.iter().array_combinations().map(|[a, b]| (a, b)) {
        let mut lesson = Lesson::from_puzzle(unique_puzzle.clone());
        lesson.parts[0].empty_cells = cells.without(Cell::new(0, 3));
        lesson.parts[0].breakpoints =
            [first, second].map(|cell| Breakpoint { cell, note: format!("About {cell}") }).into();
        let mut presentation = Presentation::new(lesson, vec![Locale::english()]).unwrap();
        let mut notes = String::new();
        while !presentation.is_at_end() {
            notes += &presentation.slide().teacher_notes;
            presentation.go_forward();
        }
        assert!(
            [first, second].iter().all(|cell| notes.contains(&format!("About {cell}"))),
            "{notes}"
        );
    }
}

#[test]
fn guess_is_evaluated_and_the_lesson_continues() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.press_key(Named::F5);
    driver.enter_digit("C4", 4, "3");
    assert!(driver.contains_text("Is C4 3?"));
    let lesson = load_course().pop().unwrap();
    let (unique_puzzle, mut guess_results) = (&lesson.parts[1].unique_puzzle, Vec::new());
    for (cell, digit) in
        unique_puzzle.puzzle().cells().iter().cartesian_product([0, 3].map(Digit::from_index))
    {
        let mut presentation =
            Presentation::new(Lesson::from_puzzle(unique_puzzle.clone()), vec![Locale::english()])
                .unwrap();
        presentation.submit_guess(cell, digit).unwrap();
        let SlideKind::GuessFeedback(guess_result) = presentation.slide().kind else {
            panic!("expected a slide with a `GuessResult`")
        };
        assert!(
            guess_result == GuessResult::Undetermined
                || (guess_result == GuessResult::Correct)
                    == (unique_puzzle.solution()[cell] == digit)
        );
        guess_results.push(guess_result);
        while !presentation.is_at_end() {
            presentation.go_forward();
        }
        assert_eq!(
            presentation.slide().confirmed_board.digit(Cell::new(0, 0)),
            Some(unique_puzzle.solution()[Cell::new(0, 0)])
        );
    }
    assert!(
        guess_results.contains(&GuessResult::Incorrect)
            && guess_results.contains(&GuessResult::Undetermined)
    );
}

#[test]
fn custom_lesson_is_stored_and_presented_with_its_breakpoint() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.click_label(Label::NavLessons);
    driver.click_label(Label::LessonNew);
    driver.tap_cell("B4", 4);
    let mut restarted = driver.start_another_instance();
    restarted.click_label(Label::NavLessons);
    restarted.press_key_repeatedly(Named::PageDown, load_course().len());
    restarted.press_key(Named::F5);
    let press_count = restarted.press_key_until_label(Named::PageDown, Label::LessonSolved);
    assert!((4..=10).contains(&press_count), "{press_count}");
    let stored_lesson = restarted.with_store(Lesson::load_all).remove(0).unwrap();
    let breakpoint_cells =
        stored_lesson.parts[0].breakpoints.iter().map(|breakpoint| breakpoint.cell.name());
    assert_eq!(breakpoint_cells.collect_vec(), ["B4"]);
    let slide_texts = collect_slide_texts(&stored_lesson, &restarted.locale);
    assert!(slide_texts.iter().any(|text| text.contains("B4 is 1")), "{slide_texts:?}");
}

#[test]
fn invalid_lesson_file_error_states_location_and_cause() {
    let build_lesson_json = |parts: &str| {
        format!("{{\"format\": \"cagewise-lesson\", \"version\": 1,\n\"parts\": [{parts}]}}")
    };
    for (parts, phrases) in [
        (
            r#"{"kind": "we-do", "puzzle": ["6+ A1 B1 C1", "12+ A2 B2 C2 A3 B3 C3 C1"]}"#,
            ["Part 1", "C1"],
        ),
        (r#"{"kind": "they-do"}"#, ["line 2", "they-do"]),
        ("", ["1 to", "parts"]),
    ] {
        let mut driver = AppDriver::new("en");
        driver.drop_file(&build_lesson_json(parts));
        assert!(
            phrases.iter().all(|phrase| driver.contains_text(phrase)),
            "{:?}",
            driver.collect_texts()
        );
    }
}

#[test]
fn file_dropped_on_the_full_screen_projector_opens_a_visible_screen() {
    let mut driver = AppDriver::new("en");
    driver.press_key(Named::F5);
    assert!(!driver.has_label(Label::NavPlay), "{:?}", driver.collect_texts());
    driver.drop_file("not a puzzle");
    assert!(
        driver.has_label(Label::NavPlay) && driver.has_label(Label::OpenHeading),
        "{:?}",
        driver.collect_texts()
    );
}
