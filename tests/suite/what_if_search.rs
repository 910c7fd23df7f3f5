//! Puzzles with hidden operators that need many what-ifs, or nested ones.

use std::sync::LazyLock;

use serde_json::Value;

use crate::checker::{self, Model, flatten_steps, get_array_items};
use crate::cli_runner::{explain_puzzles, run_cli, run_json_command};

/// Random cages of three to five cells over a random 8×8 Latin square, with hidden operators.
static NESTED_PUZZLE: LazyLock<Value> = LazyLock::new(|| {
    let code = "AMCHJPCSV8D5N6Q6K70CCGB8SGAM9544RVEHBR2R84A10QQ4G5PGAN0G5RG5HG4Z0BF0B30B50BS0B10NMH0BE182R7GP";
    run_cli(&format!("convert {code} --to json"), "").parse_json_lines().remove(0)
});

fn compute_nesting_depth(steps: &[Value]) -> usize {
    let trials = steps.iter().filter_map(|step| step["then"].as_array());
    trials.map(|trial| 1 + compute_nesting_depth(trial)).max().unwrap_or(0)
}

#[test]
fn nested_what_ifs_are_valid_and_shallow() {
    let steps = explain_puzzles("", std::slice::from_ref(&NESTED_PUZZLE)).remove(0);
    if let Err((error, step)) = checker::check_explanation(&Model::new(&NESTED_PUZZLE), &steps) {
        panic!("{error} at {step}");
    }
    let depth = compute_nesting_depth(&steps);
    assert!((2..=3).contains(&depth), "nesting depth is {depth}");
    let all_steps = flatten_steps(&steps);
    let what_if_count = all_steps.iter().filter(|step| step["technique"] == "what-if").count();
    assert!(all_steps.len() < 20 * what_if_count, "{} steps", all_steps.len());
}

#[test]
fn hint_reaches_a_placement_through_what_ifs() {
    let mut position = NESTED_PUZZLE.clone();
    position["entries"] = serde_json::json!({"A8": 2, "E8": 3, "G8": 6, "H8": 1});
    let hint = run_json_command("hint", &[position.clone()]).remove(0);
    let steps = get_array_items(&hint["steps"]);
    let model = Model::new(&NESTED_PUZZLE);
    if let Err((error, step)) =
        checker::check_steps_from_entries(&model, &position["entries"], steps)
    {
        panic!("{error} at {step}");
    }
    assert!(compute_nesting_depth(steps) >= 1, "the hint has no what-if");
    assert!(steps.last().unwrap()["place"].is_object(), "the hint places no digit");
}
