//! Diagnosis of puzzles with an incorrect clue, deduction of hidden operators, and image export.

use cagewise::puzzle::Op;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::checker::{
    Cage, Model, find_solutions, format_cell_name, get_array_items, get_step_text,
};
use crate::cli_runner::{
    build_command, explain_puzzles, generate_puzzles, run_cli, run_with_input,
};
use crate::samples::{AMBIGUOUS, SMALL};

fn find_cage_mut<'a>(puzzle: &'a mut Value, first_cell: &Value) -> &'a mut Value {
    puzzle["cages"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .find(|cage| cage["cells"][0] == *first_cell)
        .unwrap()
}

#[test]
fn operator_mistyped_as_plus_is_diagnosed_and_every_correction_is_uniquely_solvable() {
    let (mut unsolvable_count, mut top_ranked_count) = (0, 0);
    for mut puzzle in generate_puzzles("--size 6 --level medium", 40) {
        let cage = get_array_items(&puzzle["cages"])
            .iter()
            .find(|cage| cage["op"] == "/" || cage["op"] == "*")
            .unwrap();
        let original_clue =
            json!({"cage": cage["cells"][0], "target": cage["target"], "op": cage["op"]});
        find_cage_mut(&mut puzzle, &original_clue["cage"])["op"] = json!("+");
        let result = run_cli("solve - --json", &puzzle.to_string()).parse_json_lines().remove(0);
        if result["solutions"] != "none" {
            continue;
        }
        assert!(
            get_array_items(&result["repairs"]).contains(&original_clue)
                && get_array_items(&result["clash"]).contains(&original_clue["cage"]),
            "{result}"
        );
        unsolvable_count += 1;
        top_ranked_count += usize::from(result["repairs"][0] == original_clue);
        for correction in get_array_items(&result["repairs"]) {
            let mut corrected = puzzle.clone();
            let cage = find_cage_mut(&mut corrected, &correction["cage"]);
            cage["op"] = correction["op"].clone();
            cage["target"] = correction["target"].clone();
            assert_eq!(find_solutions(&Model::new(&corrected)).len(), 1, "{correction}");
        }
    }
    assert!(
        unsolvable_count > 25 && 10 * top_ranked_count >= 9 * unsolvable_count,
        "{top_ranked_count} of {unsolvable_count}"
    );
}

#[test]
fn reported_conflict_set_has_minimum_size() {
    let rows = || (0..4).permutations(4);
    let latin_squares = (0..4)
        .map(|_| rows().collect_vec())
        .multi_cartesian_product()
        .filter(|rows| (0..4).all(|column| rows.iter().map(|row| row[column]).all_unique()))
        .map(|rows| rows.concat().into_iter().map(|digit| 1 << digit).collect_vec())
        .collect_vec();
    let mut sizes = Vec::new();
    for (index, mut puzzle) in
        generate_puzzles("--size 4 --level medium", 40).into_iter().enumerate()
    {
        let target = &mut puzzle["cages"][index % 5]["target"];
        *target = json!(target.as_i64().unwrap() + 1);
        let result = run_cli("solve - --json", &puzzle.to_string()).parse_json_lines().remove(0);
        if result["solutions"] != "none" {
            continue;
        }
        let model = Model::new(&puzzle);
        let is_conflict = |cages: &[&Cage]| {
            latin_squares.iter().all(|latin_square| {
                cages.iter().any(|cage| model.list_fillings(cage, latin_square).is_empty())
            })
        };
        let conflict_cages = get_array_items(&result["clash"])
            .iter()
            .map(|first_cell| model.find_cage(model.parse_cell(first_cell.as_str().unwrap())))
            .collect_vec();
        assert!(is_conflict(&conflict_cages), "{result}");
        assert!(
            !model
                .cages
                .iter()
                .combinations(conflict_cages.len() - 1)
                .any(|subset| is_conflict(&subset)),
            "{result}"
        );
        sizes.push(conflict_cages.len());
    }
    assert!(sizes.iter().filter(|&&size| size > 2).count() > 5, "{sizes:?}");
}

#[test]
fn unsatisfiable_clue_error_states_the_violated_limit() {
    for (valid_clue, invalid_clue, phrase) in [
        ("7+", "8+", "7 at most"),
        ("7+", "2+", "at least 3"),
        ("3-", "4-", "differ by 3"),
        ("8*", "10*", "5 times table"),
        ("2/", "5/", "4 at most"),
    ] {
        let output = run_cli("solve -", &SMALL.replace(valid_clue, invalid_clue));
        assert!(output.stderr.contains(phrase), "{output:?}");
    }
}

#[test]
fn ambiguous_puzzle_reports_two_solutions_and_their_differing_cells() {
    let result = run_cli("solve - --json", AMBIGUOUS).parse_json_lines().remove(0);
    assert_eq!(
        (&result["differing"], get_array_items(&result["grids"]).iter().unique().count()),
        (&json!(["A3", "C3", "A4", "C4"]), 2)
    );
}

#[test]
fn hidden_operator_is_stated_once_and_matches_the_solution() {
    let puzzles = generate_puzzles("--size 5 --hide-ops", 10);
    let mut stated_count = 0;
    for (puzzle, steps) in puzzles.iter().zip(explain_puzzles("", &puzzles)) {
        let (model, full_text) = (Model::new(puzzle), steps.iter().map(get_step_text).join(" "));
        let stated_operators = full_text
            .split("The cage at ")
            .skip(1)
            .map(|rest| {
                (&rest[..2], rest.split("its sign is ").nth(1).unwrap().chars().next().unwrap())
            })
            .collect_vec();
        assert!(stated_operators.iter().map(|(first_cell, _)| first_cell).all_unique());
        let mut revealed_puzzle = puzzle.clone();
        for &(first_cell, operator) in &stated_operators {
            find_cage_mut(&mut revealed_puzzle, &json!(first_cell))["op"] =
                json!(Op::from_symbol(operator));
        }
        assert_eq!(find_solutions(&Model::new(&revealed_puzzle)), find_solutions(&model));
        stated_count += stated_operators.len();
    }
    assert!(stated_count > 50, "{stated_count}");
}

#[test]
fn picture_exports_a_board_or_a_step_as_png_or_svg() {
    let directory = tempfile::tempdir().unwrap();
    let export_image = |name: &str, step: &str| {
        let path = directory.path().join(name);
        run_with_input(
            &mut build_command(
                ["picture", "-", "-o", path.to_str().unwrap()]
                    .into_iter()
                    .chain(step.split_whitespace()),
            ),
            SMALL,
        );
        std::fs::read(path).ok()
    };
    let decode_height = |png: Vec<u8>| tiny_skia::Pixmap::decode_png(&png).unwrap().height();
    assert!(
        decode_height(export_image("step.png", "--step 3").unwrap())
            > decode_height(export_image("board.PNG", "").unwrap())
    );
    assert!(
        String::from_utf8(export_image("board.svg", "").unwrap()).unwrap().matches("<path").count()
            > 16
    );
    assert_eq!(
        (export_image("board.gif", ""), export_image("late.png", "--step 99")),
        (None, None)
    );
}

#[test]
fn targets_that_contradict_line_totals_have_no_solution() {
    let create_cage = |clue: &str, rows: std::ops::Range<usize>| {
        let cells = (9 * rows.start..9 * rows.end).map(|index| format_cell_name(9, index));
        format!("{clue} {}\n", cells.format(" "))
    };
    for (puzzle, expected) in [
        (create_cage("404+", 0..9), "none"),
        (create_cage("406?", 0..9), "none"),
        (create_cage("5-", 0..9), "none"),
        (create_cage("405+", 0..9), "several"),
        (create_cage("181+", 0..4) + &create_cage("224+", 4..9), "none"),
        (create_cage("131681894401*", 0..2) + &create_cage("315+", 2..9), "none"),
    ] {
        let result = run_cli("solve - --json", &puzzle).parse_json_lines().remove(0);
        assert_eq!(result["solutions"], expected, "{puzzle}");
    }
}
