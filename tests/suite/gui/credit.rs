//! Progress credits only the digits that were not revealed to the student.

use cagewise::game::AttemptOutcome;
use cagewise::lesson::load_course;
use cagewise::locale::Label;
use cagewise::puzzle::{Cell, Technique};
use iced::keyboard::key::Named;

use super::driver::AppDriver;
use super::play::solve_small_puzzle;
use crate::samples::{SMALL, SMALL_KEEN};

fn count_outcome(driver: &AppDriver, outcome: AttemptOutcome) -> usize {
    let player = driver.start_another_instance().get_current_profile().clone();
    Technique::ALL
        .iter()
        .map(|&technique| player.count_outcomes(technique).get_count(outcome))
        .sum()
}

#[test]
fn projector_withholds_credit_only_for_revealed_digits() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.press_key(Named::F5);
    // Advances from the introduction through the location, question and answer slides of D1.
    driver.press_key_repeatedly(Named::PageDown, 3);
    driver.press_key(Named::Escape);
    driver.enter_digit("D1", 4, "2");
    assert_eq!(count_outcome(&driver, AttemptOutcome::Unaided), 0);
    driver.enter_digit("C4", 4, "3");
    assert_eq!(count_outcome(&driver, AttemptOutcome::Unaided), 1);
}

#[test]
fn explained_digits_get_no_credit_in_a_reopened_puzzle_or_another_window() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    let mut other = driver.start_another_instance();
    driver.click_label(Label::NavExplain);
    driver.click_label(Label::ExplainLast);
    driver.drop_file(SMALL_KEEN);
    driver.enter_digit("D1", 4, "2");
    other.enter_digit("C4", 4, "3");
    assert!(
        driver.list_filled_cells().contains(&"D1") && other.list_filled_cells().contains(&"C4")
    );
    assert_eq!(count_outcome(&driver, AttemptOutcome::Unaided), 0);
}

#[test]
fn previewed_answer_key_and_solved_puzzle_give_no_credit_on_replay() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.click_label(Label::NavWorksheet);
    driver.click_label(Label::SheetSourceCurrent);
    driver.click_label(Label::NavPlay);
    driver.enter_digit("D1", 4, "2");
    driver.click_label(Label::NavWorksheet);
    driver.click_label(Label::ExplainNext);
    driver.click_label(Label::NavPlay);
    driver.enter_digit("C4", 4, "3");
    assert_eq!(count_outcome(&driver, AttemptOutcome::Unaided), 1);

    let mut driver = AppDriver::with_puzzle("en", SMALL);
    solve_small_puzzle(&mut driver, 0);
    let first_count = count_outcome(&driver, AttemptOutcome::Unaided);
    assert!(first_count > 0);
    driver.drop_file(SMALL);
    driver.enter_digit("C4", 4, "3");
    assert_eq!(driver.list_filled_cells(), ["C4"]);
    assert_eq!(count_outcome(&driver, AttemptOutcome::Unaided), first_count);
}

#[test]
fn hint_usage_persists_in_a_reopened_puzzle() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.type_text("hhhh");
    driver.drop_file(SMALL);
    driver.enter_digit("D1", 4, "2");
    assert_eq!(
        [AttemptOutcome::Unaided, AttemptOutcome::Answer]
            .map(|outcome| count_outcome(&driver, outcome)),
        [0, 1]
    );
}

#[test]
fn multi_digit_hint_counts_only_revealed_digits() {
    let start_with_hint = |press_count| {
        let mut driver = AppDriver::with_puzzle("en", SMALL);
        driver.tap_cell("D3", 4);
        driver.click_text("Hint for D3");
        for _ in 0..press_count {
            driver.type_text("h");
        }
        driver.click_label(Label::HintClose);
        driver
    };
    let driver = start_with_hint(0);
    let (unique_puzzle, marks) = (driver.game().unique_puzzle(), driver.game().marks());
    let hint = unique_puzzle.compute_hint(marks, Cell::from_name("D3"), None).unwrap().unwrap();
    let placements: Vec<_> = hint.steps.iter().flat_map(|step| step.placements.clone()).collect();
    assert!(placements.len() > 1, "{placements:?}");
    let count_answers = |press_count| {
        let mut driver = start_with_hint(press_count);
        for (cell, digit) in &placements {
            driver.enter_digit(cell.name(), 4, &(digit.index() + 1).to_string());
        }
        count_outcome(&driver, AttemptOutcome::Answer)
    };
    assert_eq!(count_answers(2), 0);
    // The third press displays the first page of the answer.
    assert_eq!(count_answers(3), hint.steps[0].placements.len());
    assert_eq!(count_answers(30), placements.len());
}

#[test]
fn bookmarks_are_per_lesson_and_unchanged_by_teacher_mode() {
    let mut driver = AppDriver::new("en");
    driver.add_player("Ann");
    driver.click_label(Label::NavLessons);
    for slide_count in [3, 5] {
        driver.click_label(Label::LessonAlone);
        driver.press_key_repeatedly(Named::PageDown, slide_count);
        driver.press_key(Named::Escape);
        driver.press_key(Named::PageDown);
    }
    let before = driver.get_current_profile().clone();
    let ids = load_course().into_iter().map(|lesson| lesson.id);
    let bookmarks: Vec<_> = ids.filter_map(|id| before.bookmarks.get(&id).copied()).collect();
    assert!(
        bookmarks.len() == 2
            && bookmarks
                .iter()
                .all(|bookmark| (bookmark.part_index, bookmark.slide_index) > (0, 0))
    );
    driver.press_key(Named::PageUp);
    driver.press_key(Named::F5);
    driver.press_key_until_label(Named::PageDown, Label::LessonEnd);
    assert_eq!(*driver.start_another_instance().get_current_profile(), before);
}
