//! Verifies hints from random positions with the independent checker.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::checker::{
    Model, check_steps_from_entries, find_solutions, format_cell_name, get_array_items,
    get_step_text, has_number,
};
use crate::cli_runner::{generate_puzzles, run_cli, run_json_command};
use crate::samples::{build_small_json, create_rng};

/// Puzzles of several kinds with random correct entries, each with its solution. A1 is empty.
fn generate_positions() -> Vec<(Value, Vec<i64>)> {
    let option_sets = [
        "--size 4",
        "--size 6 --level medium",
        "--size 6 --level expert",
        "--size 7 --level hard",
        "--digits -2,0,1,3,12",
        "--hide-ops",
    ];
    let mut rng = create_rng(8);
    let puzzles =
        option_sets.iter().flat_map(|options| generate_puzzles(options, 15)).map(|mut puzzle| {
            let (model, fill_ratio) = (Model::new(&puzzle), rng.random_range(0.0..0.7));
            let solution = find_solutions(&model).remove(0);
            let entered =
                solution.iter().enumerate().skip(1).filter(|_| rng.random_bool(fill_ratio));
            puzzle["entries"] = Value::Object(
                entered
                    .map(|(cell, digit)| (format_cell_name(model.size, cell), json!(digit)))
                    .collect(),
            );
            (puzzle, solution)
        });
    puzzles.collect()
}

fn request_hint(entries: Value, notes: Value) -> Value {
    let mut position = build_small_json();
    position["entries"] = entries;
    position["notes"] = notes;
    run_json_command("hint", &[position]).remove(0)
}

/// Removes from `text` the numbers that state no digit: row numbers, line totals and clues.
fn remove_reference_numbers(text: &str) -> String {
    let words = text.split_whitespace().collect_vec();
    let mut kept_words = Vec::new();
    let mut is_in_reference = false;
    for (index, &word) in words.iter().enumerate() {
        let is_number = word
            .trim_start_matches(['(', '−'])
            .starts_with(|character: char| character.is_ascii_digit());
        let is_clue = is_number
            && word.ends_with(['+', '−', '×', '÷', '?'])
            && words.get(index + 1) == Some(&"cage");
        if !(is_clue || is_in_reference && is_number) {
            kept_words.push(word);
        }
        is_in_reference = match words[..=index] {
            [.., "row" | "rows" | "Row" | "Rows"]
            | [.., "up" | "multiply" | "multiplies", "to"] => true,
            [.., "and" | "to" | "+" | "×" | "="] => is_in_reference,
            _ => is_in_reference && is_number && !word.ends_with(['.', '?']),
        };
    }
    kept_words.join(" ")
}

#[test]
fn reference_numbers_are_removed_and_stated_digits_are_kept() {
    for text in ["Look at rows 2, 3 and 4.", "Row 3 adds up to 1 + 2 = 3.", "The 3? cage at A1."] {
        assert!(has_number(text, 3) && !has_number(&remove_reference_numbers(text), 3), "{text}");
    }
    for text in ["Row 3 needs 3.", "Look at row 1. 3 is missing.", "Is the 3? cage 3?"] {
        assert!(has_number(&remove_reference_numbers(text), 3), "{text}");
    }
}

#[test]
fn hints_solve_any_valid_position_and_reveal_digits_only_in_the_last_stage() {
    let mut unsolved = generate_positions().into_iter().map(|(position, _)| position).collect_vec();
    while !unsolved.is_empty() {
        let hints = run_json_command("hint", &unsolved);
        for (position, hint) in unsolved.iter_mut().zip(hints) {
            let (stages, steps) =
                (get_array_items(&hint["stages"]), get_array_items(&hint["steps"]));
            check_steps_from_entries(&Model::new(position), &position["entries"], steps).unwrap();
            let stages = stages.iter().map(|stage| stage.as_str().unwrap()).collect_vec();
            assert_eq!(stages.len(), 4, "{hint}");
            assert!(stages.iter().all(|stage| !stage.is_empty() && !stage.contains('{')), "{hint}");
            let last = steps.last().unwrap();
            assert!(stages[3].ends_with(get_step_text(last)), "{hint}");
            let early_text = remove_reference_numbers(&stages[..3].join(" "));
            for (cell, digit) in last["place"].as_object().unwrap() {
                assert!(
                    !has_number(&early_text, digit.as_i64().unwrap()),
                    "{digit} is revealed: {hint}"
                );
                position["entries"][cell] = digit.clone();
            }
        }
        unsolved.retain(|position| {
            position["entries"].as_object().unwrap().len() < Model::new(position).size.pow(2)
        });
    }
}

#[test]
fn incorrect_digit_is_identified_and_refuted_within_three_steps_or_retracted() {
    let mut rng = create_rng(9);
    let incorrect_positions = generate_positions().into_iter().map(|(correct, solution)| {
        let (model, mut position) = (Model::new(&correct), correct.clone());
        let incorrect_digits =
            model.digits.iter().filter(|&&digit| digit != solution[0]).collect_vec();
        position["entries"]["A1"] = json!(incorrect_digits.choose(&mut rng));
        (position, correct)
    });
    let (incorrect_positions, correct): (Vec<_>, Vec<_>) = incorrect_positions.unzip();
    let mut explained_count = 0;
    for (position, incorrect_position, hint) in itertools::izip!(
        &correct,
        &incorrect_positions,
        run_json_command("hint", &incorrect_positions)
    ) {
        assert_eq!(hint["mistake"], "A1", "{hint}");
        let steps = get_array_items(&hint["steps"]);
        assert!(steps.len() <= 3);
        let model = Model::new(position);
        let state = check_steps_from_entries(&model, &position["entries"], steps).unwrap();
        let digit = incorrect_position["entries"]["A1"].as_i64().unwrap();
        let digit_text = if digit < 0 { format!("(−{})", -digit) } else { digit.to_string() };
        let misses_target = hint["stages"][1].as_str().unwrap().contains("this cage must make");
        let expected = if misses_target {
            assert!(steps.is_empty(), "the other entries of the cage refute {digit}: {hint}");
            format!("So {digit_text} can't stay in A1.")
        } else if state.has_candidate("A1", digit) {
            assert!(steps.is_empty(), "the steps do not eliminate {digit}: {hint}");
            format!("Take the {digit_text} back")
        } else {
            format!("So {digit_text} can't stay in A1.")
        };
        assert!(hint["stages"][3].as_str().unwrap().contains(&expected), "{expected}: {hint}");
        explained_count += usize::from(!steps.is_empty());
    }
    assert!(explained_count > 10, "{explained_count}");
}

#[test]
fn hint_identifies_the_kind_of_mistake() {
    for (entries, phrase) in [
        (json!({"A1": 1, "B1": 1}), "only once"),
        (json!({"A1": 4, "A2": 1}), "These digits make 3, well done. But"),
        (json!({"B3": 4, "C3": 4}), "only once"),
        (json!({"A1": 1, "A2": 2}), "you added, because 1 + 2 = 3"),
        (json!({"B2": 3, "C2": 1}), "you subtracted"),
    ] {
        let hint = request_hint(entries, json!({}));
        assert!(hint["stages"][1].as_str().unwrap().contains(phrase), "{hint}");
    }
}

#[test]
fn correct_notes_shorten_the_hint_and_incorrect_notes_are_ignored() {
    let puzzles = generate_puzzles("--size 5 --level hard", 20);
    let puzzle_index = run_json_command("hint", &puzzles)
        .iter()
        .position(|hint| hint["steps"][0]["place"].is_null())
        .unwrap();
    let request_with_notes = |notes: Value| {
        let mut position = puzzles[puzzle_index].clone();
        position["notes"] = notes;
        run_json_command("hint", &[position]).remove(0)
    };
    let hint_without_notes = request_with_notes(json!({}));

    let first = &hint_without_notes["steps"][0];
    let list_remaining = |eliminated: &Value| {
        (1..=5).filter(|digit| !get_array_items(eliminated).contains(&json!(digit))).collect_vec()
    };
    let eliminations = first["remove"].as_object().expect("the first step must only eliminate");
    let hint_with_notes = request_with_notes(Value::Object(
        eliminations
            .iter()
            .map(|(cell, eliminated)| (cell.clone(), json!(list_remaining(eliminated))))
            .collect(),
    ));
    assert!(
        hint_with_notes["steps"] == hint_without_notes["steps"]
            && !hint_with_notes["stages"][3].as_str().unwrap().contains(get_step_text(first)),
        "{hint_with_notes}"
    );
    assert_eq!(request_with_notes(Value::Object(eliminations.clone())), hint_without_notes);
}

#[test]
fn about_option_targets_the_requested_cell() {
    let hint = run_json_command("hint --about B4", &[build_small_json()]).remove(0);
    assert_eq!(get_array_items(&hint["steps"]).last().unwrap()["place"]["B4"], 1);
    assert_eq!(run_cli("hint - --about I9", &build_small_json().to_string()).exit_code, Some(1));
}
