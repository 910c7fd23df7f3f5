//! The planner's choice of steps: merged cage steps, direct reasons and small cages first.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::checker::{Model, check_explanation, get_array_items, get_step_text};
use crate::cli_runner::{explain_puzzles, generate_puzzles, run_cli};

#[test]
fn missing_digits_of_a_line_replace_a_trial() {
    let puzzles = run_cli("convert A624X2CGTM8AWK03 --to json", "").parse_json_lines();
    let steps = explain_puzzles("", &puzzles).remove(0);
    check_explanation(&Model::new(&puzzles[0]), &steps).unwrap();
    let step = steps.iter().find(|step| step["place"]["B2"] == 2).unwrap();
    assert_eq!(step["technique"], "sum-combinations", "{step}");
    assert_eq!(step["uses"]["lines"], json!(["A"]), "{step}");
    let text = get_step_text(step).split_whitespace().join(" ");
    assert!(text.contains("2 + 4 = 6") && text.contains("8 − 6 = 2"), "{text}");
}

/// Returns the index of the only cage that `step` cites, if its target cells are all in that cage.
fn find_only_cage(puzzle: &Value, step: &Value) -> Option<usize> {
    let cited_cells = step["uses"]["cages"].as_array().filter(|cells| !cells.is_empty())?;
    let conclusions = ["place", "remove"].into_iter().filter_map(|key| step[key].as_object());
    let target_cells = conclusions.flat_map(|cells| cells.keys().map(|name| json!(name)));
    let find_cage_index = |cell: Value| {
        let cages = get_array_items(&puzzle["cages"]);
        cages.iter().position(|cage| get_array_items(&cage["cells"]).contains(&cell))
    };
    cited_cells.iter().cloned().chain(target_cells).map(find_cage_index).all_equal_value().ok()?
}

#[test]
fn at_most_one_percent_of_steps_repeat_the_previous_cage() {
    let puzzles = generate_puzzles("--size 6 --level easy", 40);
    let (mut step_count, mut repeat_count) = (0, 0);
    for (puzzle, steps) in puzzles.iter().zip(explain_puzzles("", &puzzles)) {
        let is_repeat = |[first, second]: &&[Value; 2]| {
            let cage = find_only_cage(puzzle, first);
            first["place"].as_object().is_none_or(|cells| cells.is_empty())
                && cage.is_some()
                && cage == find_only_cage(puzzle, second)
        };
        step_count += steps.len();
        repeat_count += steps.array_windows().filter(is_repeat).count();
    }
    assert!(100 * repeat_count <= step_count, "{repeat_count} of {step_count} steps");
}
