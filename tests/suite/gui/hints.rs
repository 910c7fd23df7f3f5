//! Hints, checking and notes on the Play screen.

use cagewise::game::AttemptOutcome;
use cagewise::locale::Label;
use cagewise::puzzle::{Cell, Digit, Technique};
use iced::keyboard::key::Named;

use super::driver::AppDriver;
use crate::cli_runner::generate_puzzles;
use crate::samples::SMALL;

#[test]
fn hint_question_validates_answers_and_credits_the_question_stage() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.click_label(Label::PlayHint);
    driver.click_label(Label::HintMore);
    driver.click_label(Label::HintMore);
    assert!(driver.contains_text("Hint 3 of 4"));
    driver.type_text("4");
    assert!(driver.contains_text("Check 4 again"), "{:?}", driver.collect_texts());
    driver.click_text("2");
    assert!(driver.has_label(Label::ReplyRight));
    assert_eq!(driver.get_current_profile().count_outcomes(Technique::Freebie).count_attempts(), 0);
    driver.type_text("2");
    assert!(!driver.contains_text("of 4"));
    assert_eq!(
        driver
            .get_current_profile()
            .count_outcomes(Technique::Freebie)
            .get_count(AttemptOutcome::Question),
        1
    );
}

#[test]
fn progress_counts_only_first_attempts_on_a_valid_board() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.enter_digit("D1", 4, "2");
    driver.enter_digit("C4", 4, "1");
    driver.enter_digit("A1", 4, "1");
    driver.enter_digit("C4", 4, "3");
    let counts = driver.get_current_profile().count_outcomes(Technique::Freebie);
    assert_eq!(
        (
            counts.get_count(AttemptOutcome::Unaided),
            counts.get_count(AttemptOutcome::Incorrect),
            counts.count_attempts()
        ),
        (1, 1, 2)
    );
    assert_eq!(
        Technique::ALL
            .iter()
            .map(|&technique| driver
                .get_current_profile()
                .count_outcomes(technique)
                .count_attempts())
            .sum::<usize>(),
        2
    );
    driver.click_label(Label::NavProgress);
    driver.click_text("Practise next: Freebie");
    assert!(driver.contains_text("4 × 4  •  Starter"), "{:?}", driver.collect_texts());
}

#[test]
fn check_reveals_no_cell_and_rewind_restores_the_last_valid_position() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.enter_digit("D1", 4, "2");
    driver.click_label(Label::PlayCheck);
    assert!(driver.has_label(Label::PlayAllWell));
    driver.enter_digit("A1", 4, "4");
    driver.enter_digit("C4", 4, "3");
    driver.click_label(Label::PlayCheck);
    assert!(
        driver.has_label(Label::PlayNotWell) && !driver.contains_text("A1"),
        "{:?}",
        driver.collect_texts()
    );
    driver.click_label(Label::PlayRewind);
    driver.click_label(Label::PlayCheck);
    assert!(driver.has_label(Label::PlayAllWell));
    assert_eq!(driver.list_filled_cells(), ["D1"]);
}

#[test]
fn placement_clears_peer_notes_and_one_undo_restores_them() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.click_label(Label::PlayFillNotes);
    let filled = *driver.game().marks();
    driver.type_text("1");
    let all_digits = driver.game().puzzle().digits().all();
    for cell in driver.game().puzzle().cells().without(Cell::new(0, 0)) {
        let is_peer = cell.row() == 0 || cell.column() == 0;
        let expected = if is_peer { all_digits.without(Digit::from_index(0)) } else { all_digits };
        assert_eq!(
            (filled.notes[cell], driver.game().marks().notes[cell]),
            (all_digits, expected),
            "{cell}"
        );
    }
    driver.click_label(Label::PlayUndo);
    assert_eq!(*driver.game().marks(), filled);
}

#[test]
fn two_key_digit_is_one_undo_step() {
    let puzzle = generate_puzzles("--digits 1,2,12", 1).remove(0).to_string();
    let mut driver = AppDriver::with_puzzle("en", &puzzle);
    driver.type_text("12");
    driver.press_key(Named::ArrowDown);
    driver.type_text("١");
    let entries = driver.game().marks().entries;
    let digits = driver.game().puzzle().digits();
    assert_eq!(
        [0, 1].map(|row| entries[Cell::new(row, 0)]),
        [12, 1].map(|value| digits.find_digit(value))
    );
    driver.click_label(Label::PlayUndo);
    assert_eq!(driver.list_filled_cells(), ["A1"]);
    driver.click_label(Label::PlayUndo);
    assert!(!driver.game().can_undo());
}
