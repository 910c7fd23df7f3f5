//! Mutation tests: the checker must reject each kind of invalid step.

use serde_json::{Value, json};

use crate::checker::{
    CheckError, Model, check_explanation, check_steps, find_solutions, get_array_items,
    get_step_text,
};
use crate::cli_runner::{explain_puzzles, generate_puzzles};
use crate::explanations::WHAT_IF_PUZZLES;
use crate::samples::build_small_json;

/// Applies `mutate` to each step in turn, and returns the checker's error for each mutant.
/// `mutate` returns `None` to skip a step.
fn check_mutants(
    puzzle: &Value,
    mutate: impl Fn(&mut Value) -> Option<()>,
) -> Vec<Option<CheckError>> {
    let model = Model::new(puzzle);
    let steps = explain_puzzles("", std::slice::from_ref(puzzle)).remove(0);
    check_explanation(&model, &steps).unwrap();
    let check_mutant = |last_index: usize| {
        let mut mutated_steps = steps[..=last_index].to_vec();
        mutate(&mut mutated_steps[last_index])?;
        Some(check_steps(&model, &mutated_steps).err().map(|(error, _)| error))
    };
    let results: Vec<_> = (0..steps.len()).filter_map(check_mutant).collect();
    assert!(!results.is_empty(), "`mutate` skipped every step");
    results
}

fn assert_mutants_rejected(
    puzzle: &Value,
    expected_errors: &[CheckError],
    mutate: impl Fn(&mut Value) -> Option<()>,
) {
    for result in check_mutants(puzzle, mutate) {
        assert!(result.is_some_and(|error| expected_errors.contains(&error)), "{result:?}");
    }
}

fn generate_hard_puzzle() -> Value {
    generate_puzzles("--size 5 --level hard", 1).remove(0)
}

#[test]
fn checker_rejects_incorrect_placement() {
    assert_mutants_rejected(
        &generate_hard_puzzle(),
        &[CheckError::InvalidInference, CheckError::NotACandidate],
        |step| {
            let digit = step.get_mut("place")?.as_object_mut()?.values_mut().next()?;
            *digit = json!(digit.as_i64()? % 5 + 1);
            Some(())
        },
    );
}

#[test]
fn checker_rejects_unjustified_elimination() {
    let puzzle = generate_hard_puzzle();
    let model = Model::new(&puzzle);
    let solution = find_solutions(&model).remove(0);
    assert_mutants_rejected(&puzzle, &[CheckError::InvalidInference], |step| {
        let (cell, digits) = step.get_mut("remove")?.as_object_mut()?.iter_mut().next()?;
        digits.as_array_mut()?.push(json!(solution[model.parse_cell(cell)]));
        Some(())
    });
}

#[test]
fn checker_rejects_false_equation() {
    assert_mutants_rejected(&generate_hard_puzzle(), &[CheckError::FalseEquation], |step| {
        let (left, right) = get_step_text(step).rsplit_once('=')?;
        step["text"] = json!(format!("{left}= 1 +{right}"));
        Some(())
    });
}

/// The conclusion still matches the solution, so only the citations make the step invalid.
#[test]
fn checker_rejects_step_with_missing_citation() {
    let model = Model::new(&build_small_json());
    let steps = [
        json!({"text": "", "uses": {"cages": ["B1"]}, "remove": {"B1": [1, 2], "C1": [1, 2]}}),
        json!({"text": "3", "uses": {"cages": ["C4"]}, "place": {"C4": 3}}),
        json!({"text": "1", "uses": {"cages": ["D1"], "cells": ["B1", "C1"]}, "place": {"A1": 1}}),
        json!({"text": "1", "uses": {"cages": ["B3"], "lines": ["3"]}, "remove": {"A3": [2, 4]}}),
        json!({"text": "3", "uses": {"lines": ["1"]}, "place": {"B1": 3}}),
    ];
    check_steps(&model, &steps).unwrap();
    for (index, kind) in [(0, "cages"), (2, "cages"), (2, "cells"), (3, "cages"), (4, "lines")] {
        let mut mutated_steps = steps[..=index].to_vec();
        mutated_steps[index]["uses"][kind].as_array_mut().unwrap().pop();
        let error = check_steps(&model, &mutated_steps).err().map(|(error, _)| error);
        assert_eq!(error, Some(CheckError::InvalidInference), "{kind} of step {index}");
    }
}

#[test]
fn checker_rejects_generated_step_without_its_cage() {
    assert_mutants_rejected(&generate_hard_puzzle(), &[CheckError::InvalidInference], |step| {
        if step["remove"].is_null() || get_array_items(&step["uses"]["cages"]).len() != 1 {
            return None;
        }
        step["uses"] = json!({});
        Some(())
    });
}

#[test]
fn checker_rejects_what_if_without_contradiction() {
    assert_mutants_rejected(&WHAT_IF_PUZZLES[0], &[CheckError::NoContradiction], |step| {
        step.get_mut("then")?.as_array_mut()?.pop().map(drop)
    });
    assert_mutants_rejected(&WHAT_IF_PUZZLES[0], &[CheckError::NoContradiction], |step| {
        // A search of only the assumed cell always has a solution.
        let cell = step.get("suppose")?.as_object()?.keys().next()?.clone();
        step["then"].as_array_mut()?.last_mut()?["uses"] = json!({"cells": [cell]});
        Some(())
    });
}

#[test]
fn checker_rejects_what_if_that_eliminates_more_than_its_assumption() {
    assert_mutants_rejected(&WHAT_IF_PUZZLES[0], &[CheckError::InvalidInference], |step| {
        let cell = step.get("suppose")?.as_object()?.keys().next()?.clone();
        step["remove"] = json!({cell: [1, 2, 3, 4, 5, 6]});
        Some(())
    });
}

#[test]
fn checker_rejects_duplicate_and_missing_placements() {
    let (model, steps) =
        (Model::new(&build_small_json()), explain_puzzles("", &[build_small_json()]).remove(0));
    let (last, rest) = steps.split_last().unwrap();
    assert_eq!(check_explanation(&model, rest).unwrap_err().0, CheckError::IncompleteGrid);
    let repeated = [&steps[..], std::slice::from_ref(last)].concat();
    assert_eq!(check_explanation(&model, &repeated).unwrap_err().0, CheckError::PlacedTwice);
}
