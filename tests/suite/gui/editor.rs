//! The puzzle editor screen.

use cagewise::editor::Draft;
use cagewise::locale::Label;
use cagewise::puzzle::Op;
use iced::keyboard::key::Named;

use super::driver::AppDriver;
use super::play::solve_small_puzzle;
use crate::samples::SMALL;

fn enter_puzzle(driver: &mut AppDriver, puzzle_text: &str) {
    driver.click_label(Label::NavOpen);
    driver.click_text("4");
    for cage in puzzle_text.lines() {
        let (clue, cells) = cage.split_once(' ').unwrap();
        driver.drag_cells(cells, 4);
        driver.type_text(clue);
    }
}

#[test]
fn editor_accepts_one_drag_and_one_clue_per_cage() {
    let mut driver = AppDriver::new("en");
    enter_puzzle(&mut driver, SMALL);
    assert!(driver.contains_text("exactly one solution"), "{:?}", driver.collect_texts());
    driver.press_key(Named::Enter);
    solve_small_puzzle(&mut driver, 0);
}

#[test]
fn editor_corrects_invalid_clue_with_one_click() {
    let mut driver = AppDriver::new("en");
    enter_puzzle(&mut driver, &SMALL.replace("12*", "12+"));
    assert!(driver.contains_text("add up to 9 at most"), "{:?}", driver.collect_texts());
    driver.click_text("12× instead of 12+ at D2");
    assert!(driver.contains_text("exactly one solution"));
    driver.click_label(Label::PlayUndo);
    assert!(driver.contains_text("no solution"));
}

#[test]
fn incomplete_draft_persists_across_restart() {
    let mut driver = AppDriver::new("en");
    enter_puzzle(&mut driver, "3- A1 A2\n7+ B1 C1");
    let mut restarted = driver.start_another_instance();
    restarted.click_label(Label::NavOpen);
    assert!(restarted.contains_text("without a cage: 12"));
}

#[test]
fn authoring_mode_computes_cage_targets() {
    let mut driver = AppDriver::new("en");
    driver.click_label(Label::NavOpen);
    driver.click_text("3");
    driver.click_label(Label::EditFriend);
    for row in ["A1 B1 C1", "A2 B2 C2", "A3 B3 C3"] {
        driver.drag_cells(row, 3);
    }
    let drafts: Vec<Draft> = driver.with_store(|store| {
        let names = store.list_document_names("drafts", "");
        names.iter().map(|name| store.load(name).unwrap()).collect()
    });
    let draft = drafts.iter().find(|draft| draft.cages().len() == 3).unwrap();
    for clue in draft.cages().iter().map(|cage| cage.to_clue().unwrap()) {
        // The sum and the product of 1, 2 and 3 are both 6.
        assert!(clue.target == 6 && [Op::Add, Op::Multiply].contains(&clue.op), "{clue:?}");
    }
    assert!(driver.contains_text("more than one solution"), "{:?}", driver.collect_texts());
}
