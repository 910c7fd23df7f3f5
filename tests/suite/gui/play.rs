//! The Play screen.

use cagewise::locale::{Label, Locale};
use cagewise::puzzle::{Cell, Digit, DigitSet};
use iced::keyboard::key::Named;

use super::driver::AppDriver;
use crate::checker::format_cell_name;
use crate::samples::{AMBIGUOUS, IMPOSSIBLE, SMALL, SMALL_SOLUTION};

/// Enters `SMALL_SOLUTION` from `start_index` on, alternating between keyboard and on-screen keypad.
pub fn solve_small_puzzle(driver: &mut AppDriver, start_index: usize) {
    for (index, digit) in SMALL_SOLUTION.concat().into_iter().enumerate().skip(start_index) {
        assert!(!driver.has_label(Label::PlaySolved), "solved with {index} digits");
        driver.tap_cell(&format_cell_name(4, index), 4);
        if index % 2 == 0 {
            driver.type_text(&digit.to_string())
        } else {
            driver.click_text(&digit.to_string())
        }
    }
    assert!(driver.has_label(Label::PlaySolved), "{:?}", driver.collect_texts());
}

#[test]
fn game_can_be_completed_in_every_language() {
    for locale in Locale::all() {
        solve_small_puzzle(&mut AppDriver::with_puzzle(&locale.tag(), SMALL), 0);
    }
}

#[test]
fn startup_displays_a_game_with_collapsible_rules() {
    let mut driver = AppDriver::new("en");
    assert!(driver.has_label(Label::RuleCages) && driver.has_label(Label::RuleRepeats));
    driver.click_label(Label::PlayHideRules);
    assert!(!driver.has_label(Label::RuleCages));
    driver.click_text("6 × 6");
    assert!(driver.contains_text("6 × 6  •"), "{:?}", driver.collect_texts());
}

#[test]
fn rule_violations_are_reported_until_undone() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.type_text("1");
    driver.press_key(Named::ArrowRight);
    driver.type_text("1");
    assert!(driver.has_label(Label::PlayRepeat));
    driver.click_label(Label::PlayUndo);
    assert!(!driver.has_label(Label::PlayRepeat));
    driver.click_label(Label::PlayRedo);
    assert!(driver.has_label(Label::PlayRepeat));
    driver.press_key(Named::Backspace);
    driver.tap_cell("A2", 4);
    driver.type_text("2");
    assert!(driver.contains_text("The 3− cage at A1 does not make its target."));
}

#[test]
fn notes_mode_stores_notes_and_no_entries() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.click_label(Label::PlayNotes);
    driver.type_text("1");
    driver.press_key(Named::ArrowRight);
    driver.type_text("13");
    let get_notes = |column| driver.game().marks().notes[Cell::new(0, column)];
    let [one, three] = [0, 2].map(Digit::from_index);
    assert_eq!(
        [0, 1].map(get_notes),
        [DigitSet::from_item(one), DigitSet::from_item(one).with(three)]
    );
    assert!(driver.list_filled_cells().is_empty() && !driver.has_label(Label::PlayRepeat));
}

#[test]
fn invalid_file_reports_its_error_and_preserves_the_game() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.type_text("1");
    for (input, message) in [
        (AMBIGUOUS, "more than one solution"),
        (IMPOSSIBLE, "no solution"),
        ("{\"size\": 4", "The JSON stops before its end."),
    ] {
        assert!(!driver.contains_text(message), "{:?}", driver.collect_texts());
        driver.drop_file(input);
        assert!(driver.contains_text(message), "{:?}", driver.collect_texts());
    }
    driver.click_label(Label::NavPlay);
    solve_small_puzzle(&mut driver, 1);
}

#[test]
fn previous_game_is_restorable_after_a_new_puzzle() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.type_text("1");
    driver.click_label(Label::NavMake);
    driver.click_label(Label::MakePlay);
    assert!(driver.contains_text("5 × 5  •"));
    driver.click_label(Label::PlayBack);
    solve_small_puzzle(&mut driver, 1);
}

#[test]
fn unsatisfiable_request_offers_the_nearest_alternative() {
    let mut driver = AppDriver::new("en");
    driver.click_label(Label::NavMake);
    driver.click_text("3");
    driver.click_label(Label::LevelExpert);
    driver.click_label(Label::OptionsUseNearest);
    driver.click_label(Label::MakePlay);
    assert!(driver.contains_text("4 × 4  •  Expert"), "{:?}", driver.collect_texts());
}
