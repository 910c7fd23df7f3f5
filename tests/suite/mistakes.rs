//! Hints about wrong entries, guesses on the projector, cage questions and the rules on signs.

use std::collections::BTreeSet;

use cagewise::explanation::{Answer, ExpectedAnswer, StepFormatter};
use cagewise::lesson::{GuessResult, Lesson, Presentation, SlideKind, load_course};
use cagewise::locale::{Label, Locale, format_sign_rules};
use cagewise::puzzle::{Board, Cell, Digit};
use cagewise::solver::UniquePuzzle;
use iced::keyboard::key::Named;
use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::checker::{Model, find_solutions, get_array_items};
use crate::cli_runner::{generate_puzzles, run_cli, run_json_command};
use crate::gui::driver::AppDriver;
use crate::samples::{SMALL, build_small_json, create_rng, generate_random_puzzle};

/// A 5×5 whose 2÷ cage is A3 and B3, with the solution 1 and 2.
const QUOTIENT_CODE: &str = "AAQJ0224JK48GMJEPJJC8EY";

fn parse_puzzle(text: &str) -> UniquePuzzle {
    UniquePuzzle::new(cagewise::format::read_first_puzzle(text.as_bytes()).unwrap().puzzle).unwrap()
}

fn request_stages(mut position: Value, entries: Value) -> Vec<String> {
    position["entries"] = entries;
    let hint = run_json_command("hint", &[position]).remove(0);
    serde_json::from_value(hint["stages"].clone()).unwrap()
}

fn format_number(value: i64) -> String {
    if value < 0 { format!("(−{})", -value) } else { value.to_string() }
}

fn evaluate_terms(symbol: char, terms: &[i64]) -> Option<i64> {
    let (sum, product) = (terms[1..].iter().sum::<i64>(), terms[1..].iter().product::<i64>());
    match symbol {
        '+' => Some(terms[0] + sum),
        '−' => Some(terms[0] - sum),
        '×' => Some(terms[0] * product),
        _ => (product != 0 && terms[0] % product == 0).then(|| terms[0] / product),
    }
}

fn list_symbols(op: &str, cell_count: usize) -> &'static str {
    match (op, cell_count) {
        ("+" | "=", _) => "+",
        ("-", _) => "−",
        ("*", _) => "×",
        ("/", _) => "÷",
        (_, 2) => "+−×÷",
        _ => "+×",
    }
}

/// Returns the category of the true statement that `text` makes about `values` under `symbol`.
fn find_calculation(text: &str, symbol: char, values: &[i64]) -> Option<&'static str> {
    let orders = values.iter().copied().permutations(values.len()).collect_vec();
    let has_result = orders.iter().any(|terms| evaluate_terms(symbol, terms).is_some());
    orders.iter().find_map(|terms| {
        let expression = terms.iter().map(|&term| format_number(term)).join(&format!(" {symbol} "));
        let (category, endings) = match evaluate_terms(symbol, terms) {
            Some(result) => (
                "result",
                [",", "."].map(|end| format!(" = {}{end}", format_number(result))).into(),
            ),
            None if has_result => return None,
            None if terms[1..].contains(&0) => ("zero", vec![", because we can't divide".into()]),
            None => ("fraction", vec![" is not a whole number".to_owned()]),
        };
        let is_stated = |ending: &String| text.contains(&format!(" {expression}{ending}"));
        endings.iter().any(is_stated).then_some(category)
    })
}

#[test]
fn hint_evaluates_the_entries_of_every_full_cage_that_misses_its_target() {
    let mut rng = create_rng(16);
    let mut puzzles = generate_puzzles("--size 4 --hide-ops", 10);
    puzzles.extend(generate_puzzles("--digits -2,0,1,3,12 --hide-ops", 5));
    for digits in [[1, 2, 3, 4], [0, 1, 2, 4], [-4, -1, 2, 8], [-2, 0, 1, 6]] {
        let candidates = (0..60).map(|_| generate_random_puzzle(&digits, 3, "+-*//", &mut rng));
        puzzles.extend(candidates.filter(|puzzle| find_solutions(&Model::new(puzzle)).len() == 1));
    }
    let (mut positions, mut cases) = (Vec::new(), Vec::new());
    for puzzle in &puzzles {
        let model = Model::new(puzzle);
        for cage in get_array_items(&puzzle["cages"]) {
            let (cells, target) =
                (get_array_items(&cage["cells"]), cage["target"].as_i64().unwrap());
            let op = cage["op"].as_str().unwrap();
            // Random digits rarely give the two zeros that leave a quotient undefined.
            let is_all_zeros = model.digits.contains(&0) && rng.random_bool(0.25);
            let choices = if is_all_zeros { &[0][..] } else { &model.digits[..] };
            let values = cells.iter().map(|_| *choices.choose(&mut rng).unwrap()).collect_vec();
            let is_satisfied = list_symbols(op, cells.len()).chars().any(|symbol| {
                let mut orders = values.iter().copied().permutations(values.len());
                orders.any(|terms| evaluate_terms(symbol, &terms) == Some(target))
            });
            if is_satisfied {
                continue;
            }
            let mut position = puzzle.clone();
            // An unrelated entry, correct or not, must not take priority over the cage.
            let other_cage = get_array_items(&puzzle["cages"])
                .iter()
                .find(|other| *other != cage && get_array_items(&other["cells"]).len() > 1);
            let other_cell = other_cage.unwrap()["cells"][0].as_str().unwrap();
            position["entries"][other_cell] = json!(model.digits.choose(&mut rng));
            for (cell, value) in cells.iter().zip(&values) {
                position["entries"][cell.as_str().unwrap()] = json!(value);
            }
            positions.push(position);
            cases.push((op, target, values));
        }
    }
    let mut coverage = BTreeSet::new();
    for ((op, target, values), hint) in cases.iter().zip_eq(run_json_command("hint", &positions)) {
        let idea = hint["stages"][1].as_str().unwrap();
        assert!(idea.starts_with("You have "), "{hint}");
        let comparison = format!("this cage must make {}", format_number(*target));
        assert!(idea.contains(&comparison), "{comparison}: {hint}");
        if let [value] = values[..] {
            assert!(idea.contains(&format!("have {} here", format_number(value))), "{hint}");
        } else {
            for symbol in list_symbols(op, values.len()).chars() {
                let category = find_calculation(idea, symbol, values);
                coverage.insert(
                    category.unwrap_or_else(|| panic!("{values:?}, {symbol}: {hint}")).into(),
                );
            }
        }
        coverage.insert(format!("{op}{}", values.len()));
        let answer = hint["stages"][3].as_str().unwrap();
        let conclusion = answer.rsplit_once("So ").unwrap().1;
        assert!(answer.starts_with("You have ") && conclusion.contains("can't stay"), "{hint}");
    }
    for category in "=1 +2 +3 -2 -3 *2 *3 /2 /3 ?2 ?3 result zero fraction".split(' ') {
        assert!(coverage.contains(category), "{category}: {coverage:?}");
    }
}

#[test]
fn missed_target_leaves_the_choice_of_digit_to_the_player() {
    let puzzle = run_cli(&format!("convert {QUOTIENT_CODE} --to json"), "").parse_json_lines();
    let stages = request_stages(puzzle[0].clone(), json!({"A3": 4, "B3": 1}));
    assert_eq!(
        stages[1],
        "You have 4 and 1 here. That gives 4 ÷ 1 = 4, but this cage must make 2."
    );
    assert!(stages[2].contains("Which digit will you change?"), "{stages:?}");
    assert!(!stages[3].contains("can't know"), "{stages:?}");
    // The stages before the answer are the same whichever entry is wrong.
    let [first_wrong, second_wrong] = [json!({"A3": 5, "B3": 2}), json!({"A3": 1, "B3": 5})]
        .map(|entries| request_stages(puzzle[0].clone(), entries));
    assert_eq!(first_wrong[0], second_wrong[0]);
    assert!(first_wrong[3].ends_with("keep what you wrote in B3. So 5 can't stay in A3."));
    assert!(second_wrong[3].ends_with("keep what you wrote in A3. So 5 can't stay in B3."));
}

#[test]
fn rule_violation_precedes_a_deduction() {
    // B1 is wrong and has a brief refutation, but violates no rule.
    assert!(request_stages(build_small_json(), json!({"B1": 1}))[0].contains("B1"));
    let stages = request_stages(build_small_json(), json!({"B1": 1, "A4": 4, "D4": 4}));
    assert!(stages[1].contains("only once") && stages[3].ends_with("4 can't stay in A4."));
    let stages = request_stages(build_small_json(), json!({"B1": 1, "B3": 2, "C3": 3}));
    assert!(stages[1].contains("2 × 3 = 6, but this cage must make 8"), "{stages:?}");
}

#[test]
fn player_chooses_the_digit_to_take_back() {
    for (chosen_cell, kept_cell) in [("A3", "B3"), ("B3", "A3")] {
        let mut driver = AppDriver::with_puzzle("en", QUOTIENT_CODE);
        driver.enter_digit("A3", 5, "4");
        driver.enter_digit("B3", 5, "1");
        driver.type_text("h");
        driver.tap_cell(chosen_cell, 5);
        driver.type_text("hh");
        driver.click_label(Label::HintTakeBack);
        assert_eq!(driver.list_filled_cells(), [kept_cell]);
    }
}

#[test]
fn first_hint_stage_selects_the_cell_for_the_next_digit() {
    let mut driver = AppDriver::with_puzzle("en", SMALL);
    driver.enter_digit("C4", 4, "3");
    driver.click_label(Label::PlayHint);
    driver.type_text("2");
    assert_eq!(driver.list_filled_cells(), ["D1", "C4"]);
    assert!(driver.game().find_wrong_cells().is_empty());
}

/// Returns a driver at a hint's question about a cage with a repeated digit, and the answer.
fn open_repeated_digit_question() -> (AppDriver, Vec<String>) {
    for puzzle in generate_puzzles("--size 4 --level easy", 200) {
        let unique_puzzle = parse_puzzle(&puzzle.to_string());
        for cage in unique_puzzle.puzzle().cages() {
            let digits = cage.cells.iter().map(|cell| unique_puzzle.solution()[cell]).collect_vec();
            let marks = Default::default();
            let hint =
                unique_puzzle.compute_hint(&marks, cage.cells.first(), None).unwrap().unwrap();
            let locale = Locale::english();
            let text = cagewise::explanation::HintText::new(&hint, &unique_puzzle, &marks, &locale);
            if !digits.iter().all_unique()
                && matches!(text.expected_answer, Some(ExpectedAnswer::Filling(_)))
                && hint.steps[0].collect_target_cells().is_subset(cage.cells)
            {
                let mut driver = AppDriver::with_puzzle("en", &puzzle.to_string());
                driver.tap_cell(cage.first_cell().name(), 4);
                driver.click_text(&format!("Hint for {}", cage.first_cell()));
                driver.type_text("hh");
                return (
                    driver,
                    digits.iter().map(|digit| (digit.index() + 1).to_string()).collect(),
                );
            }
        }
    }
    panic!("no generated puzzle has a question about a cage with a repeated digit");
}

#[test]
fn cage_question_accepts_repeated_digits_and_erases_blanks() {
    let (mut driver, values) = open_repeated_digit_question();
    let count_blanks =
        |driver: &AppDriver| driver.collect_texts().iter().filter(|text| *text == "?").count();
    assert_eq!(count_blanks(&driver), values.len());
    driver.type_text(&values[0].repeat(values.len()));
    driver.press_key(Named::Enter);
    assert!(!driver.has_label(Label::ReplyRight) && count_blanks(&driver) == 0);
    driver.press_key(Named::Backspace);
    driver.click_label(Label::PlayErase);
    assert_eq!(count_blanks(&driver), 2);
    for _ in 2..values.len() {
        driver.click_text(&values[0]);
    }
    assert_eq!(count_blanks(&driver), values.len());
    driver.click_text(&values[0]);
    driver.type_text(&values[1..].iter().rev().join(""));
    driver.click_label(Label::ReplySubmit);
    assert!(driver.has_label(Label::ReplyRight), "{:?}", driver.collect_texts());
    assert!(driver.list_filled_cells().is_empty());
}

#[test]
fn cage_question_accepts_the_solution_in_any_order_and_rejects_rule_violations() {
    let (locale, mut repeat_count, mut no_fit_count) = (Locale::english(), 0, 0);
    for puzzle in generate_puzzles("--size 5 --level easy", 40) {
        let unique_puzzle = parse_puzzle(&puzzle.to_string());
        let (puzzle, board) = (unique_puzzle.puzzle(), Board::empty(unique_puzzle.puzzle()));
        let steps = unique_puzzle.explain(board).unwrap();
        for step in StepFormatter::new(puzzle, &locale).format_steps(board, steps) {
            let question = step.build_question(&unique_puzzle, &locale);
            let expected = question.expected_answer;
            let ExpectedAnswer::Filling(_) = expected else { continue };
            let check =
                |digits| expected.check_answer(Answer::Filling(digits), puzzle.digits(), &locale);
            let cells = question.target_cells;
            let digits = cells.iter().map(|cell| unique_puzzle.solution()[cell]).collect_vec();
            repeat_count += usize::from(!digits.iter().all_unique());
            assert!(
                digits
                    .iter()
                    .copied()
                    .permutations(digits.len())
                    .all(|order| check(order).is_correct)
            );
            assert!(!check(digits[1..].to_vec()).is_correct);
            if cells.iter().array_combinations().any(|[first, second]| first.is_peer_of(second)) {
                for digit in puzzle.digits().all() {
                    let feedback = check(vec![digit; digits.len()]);
                    let is_no_fit = feedback.text.contains("don't fit");
                    assert!(is_no_fit || feedback.text.contains("must make"), "{feedback:?}");
                    no_fit_count += usize::from(is_no_fit);
                }
            }
        }
    }
    assert!(repeat_count > 0 && no_fit_count > 0, "{repeat_count}, {no_fit_count}");
}

/// Returns the presentation of `lesson` at its last question.
fn open_last_question(lesson: Lesson) -> Presentation {
    let last_part_index = lesson.parts.len() - 1;
    let mut presentation = Presentation::new(lesson, vec![Locale::english()]).unwrap();
    presentation.go_to_slide(last_part_index, 0);
    while presentation.slide().kind != SlideKind::Question {
        assert!(!presentation.is_at_end(), "the last part has no question");
        presentation.go_forward();
    }
    presentation
}

#[test]
fn guess_that_follows_from_the_board_is_accepted() {
    let lesson = load_course().into_iter().find(|lesson| lesson.id == "cage-parity").unwrap();
    let mut presentation = open_last_question(lesson);
    let (cell, digit) = (Cell::from_name("E3").unwrap(), Digit::from_index(2));
    presentation.submit_guess(cell, digit).unwrap();
    assert_eq!(presentation.slide().kind, SlideKind::GuessFeedback(GuessResult::Correct));
    while presentation.slide().kind != SlideKind::Question {
        assert!(!presentation.is_at_end(), "the guess removed the part's question");
        presentation.go_forward();
    }
    assert_eq!(presentation.slide().confirmed_board.digit(cell), Some(digit));
}

#[test]
fn every_refutation_on_the_projector_ends_with_the_refuted_guess() {
    let (mut recap_count, mut proof_count) = (0, 0);
    for lesson in load_course().into_iter().skip(9).step_by(3) {
        let start = open_last_question(lesson);
        let (unique_puzzle, board) = (&start.part().unique_puzzle, start.slide().confirmed_board);
        let digits = unique_puzzle.puzzle().digits().all();
        for (cell, digit) in
            board.empty_cells().iter().cartesian_product(digits.iter().collect_vec())
        {
            let mut presentation = start.clone();
            presentation.submit_guess(cell, digit).unwrap();
            if presentation.slide().kind != SlideKind::GuessFeedback(GuessResult::Incorrect) {
                continue;
            }
            let conclusion = format!("So {cell} can't be {}.", digit.index() + 1);
            let mut last_step = None;
            while presentation.slide().page.is_some()
                || !presentation.slide().text().ends_with(&conclusion)
            {
                presentation.go_forward();
                let slide = presentation.slide();
                match (&slide.page, slide.kind) {
                    (Some(page), kind) => {
                        last_step = Some((kind, page.formatted_step.step.clone()))
                    }
                    (None, kind) => assert_eq!(kind, SlideKind::GuessConclusion, "{conclusion}"),
                }
            }
            if let Some((SlideKind::Recap, step)) = last_step {
                let mut eliminations = step.eliminations.iter();
                assert!(
                    eliminations.any(|&(other, digits)| other == cell && digits.contains(digit))
                );
                assert_eq!(presentation.slide().confirmed_board, board);
                recap_count += 1;
            } else {
                proof_count += usize::from(last_step.is_some());
            }
        }
    }
    assert!(recap_count > 0 && proof_count > 0, "{recap_count}, {proof_count}");
}

#[test]
fn guess_that_misses_a_target_is_evaluated_without_disclosing_the_digit() {
    let mut lesson = Lesson::from_puzzle(parse_puzzle(SMALL));
    lesson.parts[0].empty_cells =
        lesson.parts[0].empty_cells.without(Cell::from_name("B1").unwrap());
    let mut presentation = Presentation::new(lesson, vec![Locale::english()]).unwrap();
    presentation.submit_guess(Cell::from_name("C1").unwrap(), Digit::from_index(1)).unwrap();
    assert_eq!(
        presentation.slide().text(),
        "Then this cage would have 3 and 2. That gives 3 + 2 = 5, but this cage must make 7. \
         So C1 can't be 2."
    );
}

#[test]
fn rules_have_an_example_of_each_sign_in_the_symbols_of_the_locale() {
    for (tag, examples) in [
        (
            "en",
            [["5+", "2 + 3 = 5"], ["3−", "4 − 1 = 3"], ["6×", "2 × 3 = 6"], ["2÷", "4 ÷ 2 = 2"]],
        ),
        (
            "de",
            [["5+", "2 + 3 = 5"], ["3−", "4 − 1 = 3"], ["6·", "2 · 3 = 6"], ["2:", "4 : 2 = 2"]],
        ),
    ] {
        let driver = AppDriver::with_puzzle(tag, SMALL);
        for (rule, phrases) in format_sign_rules(&driver.locale).iter().zip(examples) {
            assert!(phrases.iter().all(|phrase| rule.contains(phrase)), "{rule}");
            assert!(driver.contains_text(rule), "{:?}", driver.collect_texts());
        }
    }
}
