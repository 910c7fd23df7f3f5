//! Verifies the explanations of every kind of puzzle with the independent checker.

use std::sync::LazyLock;

use cagewise::format::json;
use cagewise::puzzle::{Board, Level, Technique};
use cagewise::solver::{CaseList, ClaimReason, Evidence, Step, UniquePuzzle};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::checker;
use crate::checker::{
    Model, count_words, find_solutions, flatten_steps, format_cell_name, get_array_items,
    get_segments, get_step_text,
};
use crate::cli_runner::{
    explain_puzzles, generate_puzzles, run_cli, run_json_command, try_generate_puzzles,
};
use crate::samples::{create_rng, generate_random_puzzle};

/// Random puzzles with a unique solution that requires a what-if step.
pub static WHAT_IF_PUZZLES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let mut rng = create_rng(1);
    let puzzles =
        (0..600).map(|_| generate_random_puzzle(&[1, 2, 3, 4, 5, 6], 4, "++*-", &mut rng));
    let puzzles = puzzles.collect_vec();
    let ratings = run_cli("rate - --json", &puzzles.iter().join("\n")).parse_json_lines();
    let what_if_puzzles =
        puzzles.into_iter().zip(ratings).filter(|(_, rating)| rating["hardest"] == "what-if");
    let what_if_puzzles = what_if_puzzles.map(|(puzzle, _)| puzzle).take(8).collect_vec();
    assert!(
        what_if_puzzles.len() >= 3,
        "only {} of the random puzzles need a what-if",
        what_if_puzzles.len()
    );
    what_if_puzzles
});

fn parse_technique(step: &Value) -> Technique {
    step["technique"].as_str().unwrap().parse().unwrap()
}

/// Explains `puzzles`, and asserts validity, the segment word limit and the case limit of every step.
fn verify_explanations(puzzles: &[Value]) -> Vec<Vec<Value>> {
    assert!(!puzzles.is_empty());
    let explanations = explain_puzzles("", puzzles);
    for (puzzle, steps) in puzzles.iter().zip(&explanations) {
        if let Err((error, step)) = checker::check_explanation(&Model::new(puzzle), steps) {
            panic!("{error} at {step}\nin {puzzle}");
        }
        for step in flatten_steps(steps) {
            let text = get_step_text(step);
            for segment in get_segments(step) {
                assert!((1..=28).contains(&count_words(segment)), "{segment}\nin {puzzle}");
            }
            assert!(!text.contains('{'), "unresolved Fluent placeable: {text}\nin {puzzle}");
        }
        let unique_puzzle = UniquePuzzle::new(json::parse_puzzle(puzzle).unwrap().puzzle).unwrap();
        for step in unique_puzzle.explain(Board::empty(unique_puzzle.puzzle())).unwrap() {
            assert!(count_max_cases(&step) <= 4, "too many cases: {step:?}\nin {puzzle}");
        }
    }
    explanations
}

fn count_max_cases(step: &Step) -> usize {
    let count_cases = |case_list: &CaseList| case_list.cases.len();
    let count_reason_cases = |reason: &ClaimReason| {
        if let ClaimReason::Combinations(case_list) = reason { count_cases(case_list) } else { 0 }
    };
    match &step.evidence {
        Evidence::CandidateTrial(_, case_list) => count_cases(case_list),
        Evidence::CageClaim(claim) => count_reason_cases(&claim.reason),
        Evidence::DigitCount(count) => count
            .cages
            .iter()
            .map(|(_, cage_reason)| count_reason_cases(cage_reason))
            .max()
            .unwrap_or(0),
        Evidence::TwoCages(two_cages) => two_cages.cases.len(),
        Evidence::WhatIf { refutation_steps: then, .. } => {
            then.iter().map(count_max_cases).max().unwrap_or(0)
        }
        other => other.get_concluding_case_list().map_or(0, count_cases),
    }
}

/// Like [`verify_explanations`], and asserts that each step's technique is within its puzzle's level.
/// No level includes what-if.
fn verify_explanations_within_level(puzzles: &[Value]) -> Vec<Vec<Value>> {
    let explanations = verify_explanations(puzzles);
    for (puzzle, steps) in puzzles.iter().zip(&explanations) {
        let level: Level = puzzle["level"].as_str().unwrap().parse().unwrap();
        for step in steps {
            assert!(level.techniques().contains(parse_technique(step)), "{step}\nin {puzzle}");
        }
    }
    explanations
}

fn check_each_level(options: &str, puzzle_count: usize) {
    for level in Level::ALL {
        verify_explanations_within_level(&generate_puzzles(
            &format!("{options} --level {}", level.name()),
            puzzle_count,
        ));
    }
}

#[test]
fn explanations_are_valid_at_sizes_3_and_4() {
    let easiest = [(3, "starter"), (3, "easy"), (4, "starter"), (4, "easy")];
    for (size, level) in easiest.into_iter().chain([(4, "medium"), (4, "hard")]) {
        verify_explanations_within_level(&generate_puzzles(
            &format!("--size {size} --level {level}"),
            10,
        ));
    }
}

#[test]
fn explanations_are_valid_at_sizes_5_to_7() {
    for size in 5..=7 {
        check_each_level(&format!("--size {size}"), 50);
    }
}

#[test]
fn explanations_are_valid_at_sizes_8_and_9() {
    for size in 8..=9 {
        check_each_level(&format!("--size {size}"), 15);
    }
}

#[test]
fn explanations_are_valid_with_custom_digits() {
    // No prime divides another.
    let primes = "2,3,5,7,11,13 --ops +-*";
    for digits in ["0,1,2,3,4,5", "2,4,6,8,10,12", primes, "-3,-2,-1,1,2,3", "-2,-1,0,1,2"] {
        check_each_level(&format!("--digits {digits}"), 15);
    }
}

#[test]
fn explanations_are_valid_with_hidden_operators() {
    check_each_level("--size 6 --hide-ops", 20);
}

#[test]
fn explanations_are_valid_with_one_operator_or_large_cages() {
    for options in ["--ops +", "--ops *", "--max-cage 6"] {
        for level in ["easy", "medium", "hard"] {
            verify_explanations_within_level(&generate_puzzles(
                &format!("--size 6 {options} --level {level}"),
                5,
            ));
        }
    }
}

#[test]
fn focus_puzzles_use_the_focus_and_only_prerequisite_techniques() {
    for &focus in Technique::ALL.iter().filter(|&&focus| focus != Technique::WhatIf) {
        let name = focus.name();
        let ops = if focus == Technique::CageParity { "+" } else { "+-*/" };
        let generate_at_size =
            |size| try_generate_puzzles(&format!("--size {size} --ops {ops} --focus {name}"), 2);
        let puzzles = [6, 7, 5, 4].into_iter().find_map(generate_at_size).expect(name);
        for (puzzle, steps) in puzzles.iter().zip(verify_explanations_within_level(&puzzles)) {
            let use_count = steps.iter().filter(|step| step["technique"] == name).count();
            assert!(
                use_count >= if focus.level() <= Level::Easy { 3 } else { 1 },
                "{name}: {puzzle}"
            );
            assert_eq!(puzzle["level"], focus.level().name(), "{name}");
            let listed_techniques = get_array_items(&puzzle["techniques"]);
            assert!(
                steps.iter().all(|step| listed_techniques.contains(&step["technique"])),
                "{puzzle}"
            );
            let is_lower = |step: &Value| parse_technique(step).level() < focus.level();
            let uses_only_prerequisites =
                steps.iter().all(|step| is_lower(step) || parse_technique(step) == focus);
            assert!(uses_only_prerequisites || focus.level() <= Level::Easy, "{name}: {puzzle}");
        }
    }
}

#[test]
fn puzzles_beyond_the_techniques_are_explained_with_what_if_steps() {
    for solved in run_json_command("solve", &WHAT_IF_PUZZLES) {
        assert_eq!(solved["solutions"], "one");
    }
    for (puzzle, steps) in WHAT_IF_PUZZLES.iter().zip(verify_explanations(&WHAT_IF_PUZZLES)) {
        assert!(steps.iter().any(|step| step["technique"] == "what-if"), "{puzzle}");
    }
}

/// The generator never produces − or ÷ cages of over two cells, nor mixes hidden and visible operators.
#[test]
fn explanations_are_valid_for_puzzles_not_from_the_generator() {
    let mut rng = create_rng(2);
    for digits in [[1, 2, 3, 4, 5], [0, 1, 2, 3, 4], [-4, -2, 1, 2, 8]] {
        let puzzles =
            std::iter::repeat_with(|| generate_random_puzzle(&digits, 4, "+-*/?", &mut rng));
        let unique_puzzles =
            puzzles.filter(|puzzle| find_solutions(&Model::new(puzzle)).len() == 1);
        verify_explanations(&unique_puzzles.take(20).collect_vec());
    }
}

/// Takes a regression case as a `code`, so that it is independent of changes to the generator.
fn verify_puzzle_code(code: &str) {
    verify_explanations(&run_cli(&format!("convert {code} --to json"), "").parse_json_lines());
}

#[test]
fn regression_puzzles_are_explained_to_completion() {
    verify_puzzle_code("AAMJ24J0JXH95794EGM6A95");
    verify_puzzle_code("AEJ85208D6JB9KV5ND9W61SD8TBBVXJ");
}

#[test]
fn complex_steps_stay_within_the_segment_word_limit() {
    verify_puzzle_code("AE803BD5QS8GHHHM7HA8TJHM7H12RGZ2T8F22C");
    verify_puzzle_code("A8CDJ6ASK7A6AAJHMV41M0029C2M144001S078Y");
    verify_puzzle_code("A8CHJPCSV84J36N16A03R0JM15829G4N07415GBG4M18W");
}

#[test]
fn explanation_uses_only_listed_techniques_when_they_suffice() {
    // A focus puzzle is solvable with its `techniques`, but also by other step sequences.
    let mut changed_count = 0;
    for focus in ["line-sum", "cage-claim", "parity"] {
        let focus_puzzles = generate_puzzles(&format!("--size 6 --focus {focus}"), 6);
        let uses_only_listed = |steps: &Vec<Value>| {
            steps.iter().all(|step| {
                get_array_items(&focus_puzzles[0]["techniques"]).contains(&step["technique"])
            })
        };
        assert!(verify_explanations(&focus_puzzles).iter().all(uses_only_listed), "{focus}");
        let mut unrestricted_puzzles = focus_puzzles.clone();
        for puzzle in &mut unrestricted_puzzles {
            puzzle["techniques"] = Value::Null;
        }
        changed_count += explain_puzzles("", &unrestricted_puzzles)
            .iter()
            .filter(|steps| !uses_only_listed(steps))
            .count();
    }
    assert!(changed_count > 0, "removing `techniques` changed no explanation");
}

#[test]
fn insufficient_technique_list_affects_neither_completion_nor_rating() {
    let mut puzzles = generate_puzzles("--size 5 --level hard", 5);
    let ratings = run_json_command("rate", &puzzles);
    for puzzle in &mut puzzles {
        puzzle["techniques"] = json!(["freebie", "last-in-line"]);
    }
    verify_explanations_within_level(&puzzles);
    assert_eq!(run_json_command("rate", &puzzles), ratings);
}

/// Calls `query` with the puzzle, name and digit of each cell of an easy and a hard puzzle. Asserts
/// that the step count that it returns is less than that of the complete explanation.
fn query_each_cell(query: impl Fn(&Value, &str, i64) -> usize) {
    for puzzles in
        [generate_puzzles("--size 5 --level easy", 1), generate_puzzles("--size 5 --level hard", 1)]
    {
        let total_step_count = explain_puzzles("", &puzzles)[0].len();
        let solution = find_solutions(&Model::new(&puzzles[0])).remove(0);
        for (cell, digit) in solution.into_iter().enumerate() {
            let cell = format_cell_name(5, cell);
            let step_count = query(&puzzles[0], &cell, digit);
            assert!(
                (1..total_step_count).contains(&step_count),
                "{cell}: {step_count} of {total_step_count} in {}",
                puzzles[0]
            );
        }
    }
}

#[test]
fn why_option_returns_only_the_steps_to_the_placement() {
    query_each_cell(|puzzle, cell, digit| {
        let steps =
            explain_puzzles(&format!("--why {cell}"), std::slice::from_ref(puzzle)).remove(0);
        checker::check_steps(&Model::new(puzzle), &steps).unwrap();
        assert_eq!(steps.last().unwrap()["place"][cell], digit, "{cell} in {puzzle}");
        steps.len()
    });
}

#[test]
fn not_option_stops_at_the_step_that_eliminates_the_digit() {
    query_each_cell(|puzzle, cell, digit| {
        let (model, incorrect_digit) = (Model::new(puzzle), digit % 5 + 1);
        let options = format!("--why {cell} --not {incorrect_digit}");
        let steps = explain_puzzles(&options, std::slice::from_ref(puzzle)).remove(0);
        let is_candidate_after = |steps| {
            checker::check_steps(&model, steps).unwrap().has_candidate(cell, incorrect_digit)
        };
        assert!(
            !is_candidate_after(&steps) && is_candidate_after(&steps[..steps.len() - 1]),
            "{options} in {puzzle}"
        );
        steps.len()
    });
}
