//! The scripting contract: input sources, one output line per puzzle, and the exit status.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::checker::{Model, find_solutions};
use crate::cli_runner::{build_command, explain_puzzles, run_cli, run_with_input};
use crate::samples::{
    AMBIGUOUS, IMPOSSIBLE, SMALL, SMALL_KEEN, SMALL_SOLUTION, build_small_json, create_rng,
    generate_random_puzzle,
};

fn build_small_solution_json() -> Value {
    json!({"solutions": "one", "grid": SMALL_SOLUTION})
}

#[test]
fn solve_accepts_a_file_stdin_a_code_or_a_keen_id() {
    let directory = tempfile::tempdir().unwrap();
    // The format is detected from the content, so the extension is deliberately wrong.
    let file = directory.path().join("my puzzle.json");
    std::fs::write(&file, SMALL).unwrap();
    let code = run_cli("convert - --to code", SMALL).stdout;
    let input_sources =
        [(file.to_str().unwrap(), ""), ("-", SMALL), (code.trim(), ""), (SMALL_KEEN, "")];
    for (argument, input) in input_sources {
        let output = run_with_input(&mut build_command(["solve", argument, "--json"]), input);
        assert_eq!(
            (output.exit_code, output.parse_json_lines()),
            (Some(0), vec![build_small_solution_json()]),
            "{argument}"
        );
    }
}

#[test]
fn every_output_format_round_trips_through_convert() {
    let generate_as = |format_name| {
        run_cli(&format!("generate --count 3 --seed 5 --to {format_name}"), "").stdout
    };
    let expected = run_cli("convert - --to json", &generate_as("json")).parse_json_lines();
    assert_eq!(expected.len(), 3);
    for format_name in ["text", "keen", "code"] {
        assert_eq!(
            run_cli(&format!("convert - --to {format_name}"), &generate_as("json")).stdout,
            generate_as(format_name)
        );
        assert_eq!(
            run_cli("convert - --to json", &generate_as(format_name)).parse_json_lines(),
            expected,
            "{format_name}"
        );
    }
}

#[test]
fn unsolvable_and_ambiguous_puzzles_report_distinct_errors() {
    for (puzzle, count, phrase) in
        [(IMPOSSIBLE, "none", "no solution"), (AMBIGUOUS, "several", "more than one")]
    {
        assert_eq!(run_cli("solve - --json", puzzle).parse_json_lines()[0]["solutions"], count);
        for subcommand in ["solve", "rate", "explain"] {
            let output = run_cli(&format!("{subcommand} - --json"), puzzle);
            let line = output.parse_json_lines().remove(0);
            assert_eq!(output.exit_code, Some(1));
            assert!(line["error"].as_str().unwrap().contains(phrase), "{line}");
            assert!(["grid", "level", "steps"].iter().all(|&key| line[key].is_null()), "{line}");

            let output = run_cli(&format!("{subcommand} -"), puzzle);
            assert!(output.exit_code == Some(1) && output.stdout.is_empty(), "{output:?}");
            assert!(output.stderr.contains(phrase), "{output:?}");
        }
    }
}

#[test]
fn solution_count_matches_the_independent_search() {
    let mut rng = create_rng(5);
    let mut puzzles = (0..300)
        .map(|_| generate_random_puzzle(&[0, 1, 2, 3, 4], 4, "+-*/?", &mut rng))
        .collect_vec();
    for puzzle in puzzles.iter_mut().step_by(3) {
        let target = &mut puzzle["cages"][0]["target"];
        *target = json!(target.as_i64().unwrap() + 1);
    }
    let classify = |puzzle| ["none", "one", "several"][find_solutions(&Model::new(puzzle)).len()];
    let expected = puzzles.iter().map(classify).collect_vec();
    assert_eq!(expected.iter().unique().count(), 3);
    let lines = run_cli("solve - --json", &puzzles.iter().join("\n")).parse_json_lines();
    for (puzzle, (line, expected)) in puzzles.iter().zip(lines.iter().zip_eq(expected)) {
        assert_eq!(line["solutions"], expected, "{puzzle}");
    }
}

#[test]
fn invalid_puzzle_reports_an_error_and_the_batch_continues() {
    let valid_json = build_small_json().to_string();
    let input =
        [&valid_json, &valid_json[..40], &valid_json, &valid_json.replace("A1", "Z1"), &valid_json]
            .join("\n");
    for arguments in ["solve - --json", "rate - --json", "explain - --json", "convert - --to json"]
    {
        let output = run_cli(arguments, &input);
        let failed =
            output.parse_json_lines().iter().map(|line| line["error"].is_string()).collect_vec();
        assert_eq!(failed, [false, true, false, true, false], "{output:?}");
        assert_eq!(output.exit_code, Some(1));
    }
    let output = run_cli("rate -", &input);
    assert_eq!((output.exit_code, output.stdout.lines().count()), (Some(1), 3));
    assert!(output.stderr.contains("Puzzle 2") && output.stderr.contains("Puzzle 4"), "{output:?}");
}

#[test]
fn invalid_input_exits_with_status_one() {
    let hidden_operator_puzzle = SMALL.replace('+', "?");
    for (arguments, input, phrase) in [
        ("solve missing.txt", "", "missing.txt"),
        ("solve -", "", "No puzzle"),
        ("explain - --why I9", SMALL, "I9"),
        ("explain - --why A1 --not 7", SMALL, "7"),
        ("convert - --to keen", &hidden_operator_puzzle, "Keen"),
    ] {
        let output = run_cli(arguments, input);
        assert!(output.exit_code == Some(1) && output.stdout.is_empty(), "{arguments}: {output:?}");
        assert!(output.stderr.contains(phrase), "{arguments}: {output:?}");
    }
}

#[test]
fn invalid_usage_exits_with_status_two() {
    for (arguments, phrase) in [
        ("solve", "INPUT"),
        ("solve - --colour", "--colour"),
        ("convert -", "--to"),
        ("convert - --to yaml", "keen"),
        ("explain - --not 3", "--why"),
        ("generate --level fiendish", "expert"),
        ("generate --size six", "six"),
        ("generate --ops %", "--ops"),
        ("generate --daily --seed 1", "--seed"),
    ] {
        let output = run_cli(arguments, "");
        assert!(output.exit_code == Some(2) && output.stdout.is_empty(), "{arguments}: {output:?}");
        assert!(output.stderr.contains(phrase), "{arguments}: {output:?}");
    }
}

#[test]
fn help_and_version_exit_with_status_zero() {
    for (arguments, phrase) in [
        ("--help", "explain"),
        ("generate --help", "--focus"),
        ("--version", env!("CARGO_PKG_VERSION")),
    ] {
        let output = run_cli(arguments, "");
        assert!(output.exit_code == Some(0) && output.stdout.contains(phrase), "{output:?}");
    }
}

#[test]
fn help_describes_every_subcommand_and_option_with_a_sentence() {
    let root_help = run_cli("--help", "").stdout;
    let (_, command_section) = root_help.split_once("Commands:\n").unwrap();
    let subcommands =
        command_section.lines().map_while(|line| line.split_whitespace().next()).collect_vec();
    assert!(subcommands.contains(&"worksheet"), "{root_help}");
    for subcommand in subcommands.into_iter().chain([""]) {
        let help = run_cli(&format!("{subcommand} --help"), "").stdout;
        let entries = help.lines().filter(|line| line.starts_with("  ")).collect_vec();
        assert!(entries.len() >= 5, "{help}");
        for entry in entries {
            // An untranslated entry would be a message ID, and a Fluent error would leave `{$name}`.
            let (_, description) = entry.trim().split_once("  ").expect(entry);
            assert!(
                description.contains('.') && !description.contains('{'),
                "{subcommand}: {entry}"
            );
        }
    }
}

#[test]
fn text_explanation_has_a_grid_and_numbered_steps() {
    let output = run_cli("explain -", SMALL);
    assert_eq!(output.exit_code, Some(0));
    assert!(output.stdout.lines().take(12).any(|line| line.contains("12×")), "{}", output.stdout);
    for (index, step) in explain_puzzles("", &[build_small_json()])[0].iter().enumerate() {
        let lines =
            format!("{}. {}\n", index + 1, crate::checker::get_segments(step).join("\n    "));
        assert!(output.stdout.contains(&lines), "{lines} not in {}", output.stdout);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn gui_without_a_display_exits_with_a_reference_to_help() {
    let directory = tempfile::tempdir().unwrap();
    for socket in [None, Some(directory.path().join("nobody"))] {
        let mut gui_command = build_command([]);
        gui_command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        let output =
            run_with_input(gui_command.envs(socket.map(|path| ("WAYLAND_DISPLAY", path))), "");
        assert_eq!((output.exit_code, output.stderr.lines().count()), (Some(1), 1), "{output:?}");
        assert!(output.stderr.contains("cagewise --help"), "{output:?}");
    }
}
