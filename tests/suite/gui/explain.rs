//! The Explain screen.

use std::collections::BTreeSet;

use cagewise::locale::{Label, Labeled, Locale};
use cagewise::puzzle::Technique;
use cagewise::tr;
use iced::keyboard::key::Named;

use super::driver::AppDriver;
use crate::checker::{count_words, get_array_items, get_step_text};
use crate::cli_runner::{explain_puzzles, generate_puzzles, run_cli};
use crate::samples::{SMALL, build_small_json};

fn is_at_step(driver: &AppDriver, step_number: usize, step_count: usize) -> bool {
    driver.contains_text(&tr!(driver.locale, ExplainStep, number = step_number, count = step_count))
}

#[test]
fn explanation_navigates_forward_and_back_in_every_language() {
    let steps = explain_puzzles("", &[build_small_json()]).remove(0);
    for locale in Locale::all() {
        let mut driver = AppDriver::with_puzzle(&locale.tag(), SMALL);
        driver.click_label(Label::NavExplain);
        for (number, step) in (1..).zip(&steps) {
            // A long step has several pages, each of which takes one click.
            for _ in 0..20 {
                if !is_at_step(&driver, number, steps.len()) {
                    driver.click_label(Label::ExplainNext);
                }
            }
            assert!(
                is_at_step(&driver, number, steps.len()),
                "{number}: {:?}",
                driver.collect_texts()
            );
            let technique: Technique = step["technique"].as_str().unwrap().parse().unwrap();
            assert!(
                driver.has_label(technique.label()),
                "{technique:?}: {:?}",
                driver.collect_texts()
            );
        }
        driver.press_key(Named::PageUp);
        assert!(is_at_step(&driver, steps.len() - 1, steps.len()));
        driver.click_label(Label::ExplainFirst);
        assert!(is_at_step(&driver, 1, steps.len()));
    }
}

#[test]
fn explanation_starts_from_the_correct_entries() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    for (cell, digit) in [("D1", "2"), ("C4", "3"), ("A1", "4")] {
        driver.tap_cell(cell, 4);
        driver.type_text(digit);
    }
    driver.click_label(Label::NavExplain);
    assert!(
        driver.contains_text("Your digit in A1 is not right")
            && !driver.has_label(Label::TechniqueFreebie)
    );
    driver.click_label(Label::ExplainFromStart);
    assert!(driver.has_label(Label::TechniqueFreebie));
}

#[test]
fn cell_query_survives_a_language_change() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.click_label(Label::NavExplain);
    driver.tap_cell("D1", 4);
    driver.click_text("Why is D1 2?");
    assert!(is_at_step(&driver, 1, 1));
    driver.click_text("3");
    assert!(driver.contains_text("So D1 can't be 3."));
    driver.set_language("de");
    assert!(is_at_step(&driver, 1, 1) && driver.has_label(Label::TechniqueFreebie));
}

#[test]
fn long_step_has_several_pages_and_no_expand_button() {
    let code = "AEJJ8HEA90MPRNY9H40J9KRA1AJTAQ8Z";
    let explanation = run_cli(&format!("explain {code} --json"), "").parse_json_lines().remove(0);
    let steps = get_array_items(&explanation["steps"]);
    let index = steps.iter().position(|step| count_words(get_step_text(step)) > 25).unwrap();
    let mut driver = AppDriver::with_puzzle("en", code);
    driver.click_label(Label::NavExplain);
    // Each earlier step has one page, so this reaches the second page of the long step.
    for _ in 0..=index {
        driver.click_label(Label::ExplainNext);
    }
    assert!(is_at_step(&driver, index + 1, steps.len()), "{:?}", driver.collect_texts());
    assert!(!driver.has_label(Label::HintMore));
}

#[test]
fn explain_screen_and_projector_can_stop_only_at_key_steps() {
    let puzzle = generate_puzzles("--size 6 --level medium", 1).remove(0);
    let steps = explain_puzzles("", std::slice::from_ref(&puzzle)).remove(0);
    let key_numbers = (1..=steps.len()).filter(|number| steps[number - 1]["key"] == true);
    let key_numbers: BTreeSet<_> = key_numbers.collect();
    let collect_step_numbers = |driver: &mut AppDriver| {
        driver.click_label(Label::ExplainKeyOnly);
        let mut numbers = BTreeSet::new();
        for _ in 0..200 {
            let texts = driver.collect_texts();
            let is_current = |&number: &usize| {
                let position =
                    tr!(driver.locale, ExplainStep, number = number, count = steps.len());
                texts.iter().any(|text| text.contains(&position))
            };
            numbers.extend((1..=steps.len()).find(is_current));
            if numbers.contains(&steps.len()) || driver.has_label(Label::LessonSolved) {
                break;
            }
            driver.press_key(Named::PageDown);
        }
        numbers
    };
    let mut driver = AppDriver::with_puzzle("en", &puzzle.to_string());
    driver.click_label(Label::NavExplain);
    let first_and_last = BTreeSet::from([1, steps.len()]);
    assert_eq!(collect_step_numbers(&mut driver), &key_numbers | &first_and_last);
    driver.press_key(Named::F5);
    assert_eq!(collect_step_numbers(&mut driver), key_numbers);
}
