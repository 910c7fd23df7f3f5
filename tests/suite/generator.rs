//! Generated puzzles satisfy their request.

use cagewise::generate::Preset;
use cagewise::puzzle::{Level, Technique};
use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use crate::checker::{Cage, Model, find_solutions};
use crate::cli_runner::{
    build_command, generate_puzzles, run_cli, run_json_command, run_with_input,
    try_generate_puzzles,
};

fn generate_models(options: &str, puzzle_count: usize) -> Vec<Model> {
    generate_puzzles(options, puzzle_count).iter().map(Model::new).collect()
}

fn iter_cages(models: &[Model]) -> impl Iterator<Item = &Cage> {
    models.iter().flat_map(|model| &model.cages)
}

/// The distinct operators of `models`, sorted, without the `=` of freebies.
fn collect_operators(models: &[Model]) -> String {
    iter_cages(models)
        .map(|cage| cage.operator)
        .filter(|&operator| operator != '=')
        .sorted()
        .dedup()
        .collect()
}

fn find_unique_solution(model: &Model) -> Vec<i64> {
    find_solutions(model).into_iter().exactly_one().expect("exactly one solution")
}

#[test]
fn generated_puzzles_are_unique_at_the_requested_level_with_limited_freebies() {
    let level_freebie_ratios =
        [("starter", 4), ("easy", 6), ("medium", 10), ("hard", 10), ("expert", 10)];
    let small = iproduct!(3..=4, level_freebie_ratios[..2].iter().copied());
    for (size, (level, cells_per_freebie)) in small.chain(iproduct!(5..=9, level_freebie_ratios)) {
        let puzzles = generate_puzzles(&format!("--size {size} --level {level}"), 5);
        let results =
            run_json_command("rate", &puzzles).into_iter().zip(run_json_command("solve", &puzzles));
        for (puzzle, (rated, solved)) in puzzles.iter().zip(results) {
            let model = Model::new(puzzle);
            assert_eq!(
                solved["grid"],
                json!(find_unique_solution(&model).chunks(size).collect_vec())
            );
            assert!(puzzle["level"] == level && rated["level"] == level, "{rated} for {puzzle}");
            assert_eq!(rated["score"], puzzle["score"], "{puzzle}");
            assert_ne!(rated["hardest"], "what-if", "{puzzle}");
            let freebie_count =
                model.cages.iter().filter(|cage| cage.cell_indexes.len() == 1).count();
            assert!(
                freebie_count * cells_per_freebie <= size * size,
                "{freebie_count} freebies in {puzzle}"
            );
        }
    }
}

#[test]
fn total_score_increases_with_level() {
    let totals = Level::ALL.iter().map(|level| {
        let puzzles = generate_puzzles(&format!("--size 6 --level {}", level.name()), 20);
        puzzles.iter().map(|puzzle| puzzle["score"].as_f64().unwrap()).sum::<f64>()
    });
    let totals = totals.collect_vec();
    assert!(totals.is_sorted_by(|easier, harder| easier < harder), "{totals:?}");
}

#[test]
fn every_puzzle_uses_exactly_the_requested_operators() {
    let sets = "*+-/".chars().powerset().map(String::from_iter);
    for (ops, level) in iproduct!(sets.filter(|ops| ops.contains(['+', '*'])), ["easy", "hard"]) {
        for model in generate_models(&format!("--size 6 --level {level} --ops {ops}"), 4).chunks(1)
        {
            assert_eq!(collect_operators(model), ops, "{level}");
        }
    }
}

#[test]
fn each_operator_has_at_least_a_tenth_of_the_cages() {
    let models = generate_models("--size 6 --level medium", 50);
    let counts =
        iter_cages(&models).filter(|cage| cage.operator != '=').counts_by(|cage| cage.operator);
    let cage_count: usize = counts.values().sum();
    assert!(
        counts.len() == 4 && counts.values().all(|count| count * 10 >= cage_count),
        "{counts:?}"
    );
}

#[test]
fn largest_cage_equals_max_cage() {
    for max_cage_size in 2..=5 {
        let models =
            generate_models(&format!("--size 6 --level medium --max-cage {max_cage_size}"), 20);
        assert_eq!(
            iter_cages(&models).map(|cage| cage.cell_indexes.len()).max(),
            Some(max_cage_size)
        );
    }
}

#[test]
fn targets_do_not_exceed_max_target() {
    for max_target in [12, 30] {
        let models = generate_models(&format!("--size 6 --max-target {max_target}"), 20);
        assert!(iter_cages(&models).all(|cage| cage.target <= max_target));
    }
}

#[test]
fn generator_applies_custom_digits_and_hidden_operators() {
    for model in generate_models("--digits -3,0,2,4,7", 5) {
        assert_eq!(
            find_unique_solution(&model).into_iter().sorted().dedup().collect_vec(),
            [-3, 0, 2, 4, 7]
        );
    }
    let hidden = generate_models("--size 5 --hide-ops", 5);
    assert_eq!(collect_operators(&hidden), "?");
    assert!(hidden.iter().all(|model| find_solutions(model).len() == 1));
}

#[test]
fn every_focus_is_satisfiable_at_some_size_up_to_seven() {
    let is_satisfiable = |focus: &str| {
        let mut sizes = [6, 7, 5, 4].into_iter();
        sizes.any(|size| {
            try_generate_puzzles(&format!("--size {size} --focus {focus}"), 1).is_some()
        })
    };
    let focuses = Technique::ALL.iter().filter(|&&focus| focus != Technique::WhatIf);
    let rejected =
        focuses.map(|focus| focus.name()).filter(|focus| !is_satisfiable(focus)).collect_vec();
    assert!(rejected.is_empty(), "refused with the default operations: {rejected:?}");
}

#[test]
fn tables_option_produces_cages_from_those_times_tables() {
    let requests: [(&[i64], &str); 5] = [
        (&[7], "--size 6"),
        (&[7, 8], "--size 6 --level medium"),
        (&[12], "--size 5 --ops *"),
        (&[3], "--size 6 --ops +/"),
        (&[6, 9], "--digits 1,2,3,4,5,6,7,8,9"),
    ];
    for (tables, options) in requests {
        let options = format!("{options} --tables {}", tables.iter().join(","));
        for model in generate_models(&options, 10) {
            assert!(tables.iter().all(|table| model.digits.contains(table)), "{options}");
            let solution = find_unique_solution(&model);
            let facts = model.cages.iter().filter_map(|cage| {
                let [a, b] = cage.cell_indexes[..] else { return None };
                let (small, large) = (solution[a].min(solution[b]), solution[a].max(solution[b]));
                let factors = match cage.operator {
                    '*' => [small, large],
                    '/' => [small, cage.target],
                    _ => return None,
                };
                factors.iter().any(|factor| tables.contains(factor)).then_some(factors)
            });
            let facts = facts.collect_vec();
            assert!(facts.len() >= model.size - 2, "{options}: {facts:?}");
            let trivial_count = facts.iter().filter(|factors| factors.contains(&1)).count();
            assert!(trivial_count <= 1, "{options}: {facts:?}");
        }
    }
}

#[test]
fn presets_restrict_operators_targets_and_digits() {
    for preset in Preset::ALL {
        let models = generate_models(&format!("--preset {}", preset.name()), 10);
        let (ops, max_target) = match preset {
            Preset::AddingTo10 => ("+", 10),
            Preset::AddingTo20 => ("+", 20),
            Preset::AddAndSubtract | Preset::NegativeNumbers => ("+-", i64::MAX),
            Preset::TimesTables => ("*", 144),
            Preset::MultiplyAndDivide => ("*/", i64::MAX),
            Preset::AllFour => ("*+-/", i64::MAX),
        };
        assert_eq!(collect_operators(&models), ops, "{preset:?}");
        assert!(iter_cages(&models).all(|cage| cage.target <= max_target), "{preset:?}");
        for model in &models {
            let has_negatives = find_unique_solution(model).iter().any(|&digit| digit < 0);
            assert_eq!(has_negatives, *preset == Preset::NegativeNumbers);
        }
    }
}

/// Returns a cage list that is invariant under rotation and reflection of `model`.
fn compute_canonical_form(model: &Model) -> Vec<(char, i64, Vec<[usize; 2]>)> {
    let size = model.size;
    let images = iproduct!([false, true], [false, true], [false, true]).map(
        |(flips_rows, flips_columns, is_transposed)| {
            let flip = |is_flipped, index| if is_flipped { size - 1 - index } else { index };
            let transform_cell = |cell: &usize| {
                let (row, column) =
                    (flip(flips_rows, cell / size), flip(flips_columns, cell % size));
                if is_transposed { [column, row] } else { [row, column] }
            };
            let transform_cage = |cage: &Cage| {
                (
                    cage.operator,
                    cage.target,
                    cage.cell_indexes.iter().map(transform_cell).sorted().collect(),
                )
            };
            model.cages.iter().map(transform_cage).sorted().collect()
        },
    );
    images.min().unwrap()
}

#[test]
fn batch_has_no_duplicates_under_rotation_or_reflection() {
    for (options, count) in [("--size 3 --ops + --level starter", 30), ("--size 4 --ops +", 300)] {
        assert!(
            generate_models(options, count).iter().map(compute_canonical_form).all_unique(),
            "{options}"
        );
    }
}

#[test]
fn seeded_output_is_independent_of_thread_count() {
    let generate_text = |seed, threads| {
        let options = "generate --size 6 --level hard --count 60 --seed".split(' ').chain([seed]);
        let output = run_with_input(build_command(options).env("RAYON_NUM_THREADS", threads), "");
        assert_eq!(output.parse_json_lines().len(), 60);
        output.stdout
    };
    assert_eq!(generate_text("7", "1"), generate_text("7", "2"));
    assert_ne!(generate_text("7", "2"), generate_text("8", "2"));
}

#[test]
fn daily_puzzle_depends_on_the_date_and_its_level_rises_through_the_week() {
    for size in 3..=9 {
        let generate_daily = |day: u8| {
            let output = run_cli(&format!("generate --size {size} --daily 2027-03-0{day}"), "");
            assert_eq!(output.exit_code, Some(0), "{output:?}");
            output.parse_json_lines().remove(0)
        };
        // The first of March 2027 is a Monday.
        let days = (1..=8).map(generate_daily).collect_vec();
        assert_eq!(generate_daily(3), days[2]);
        assert!(days.iter().map(Value::to_string).all_unique(), "size {size}");
        let level = |puzzle: &Value| puzzle["level"].as_str().unwrap().parse::<Level>().unwrap();
        let levels = days.iter().map(level).collect_vec();
        assert!(levels[..7].is_sorted() && levels[0] < levels[6], "{levels:?}");
        assert!(levels[0] <= Level::Easy && levels[7] == levels[0], "{levels:?}");
    }
}
