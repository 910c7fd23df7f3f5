//! Runs the `cagewise` binary as a subprocess.

use std::io::Write;
use std::process::{Command, Stdio};

use itertools::Itertools;
use serde_json::Value;

#[derive(Debug)]
pub struct ProcessOutput {
    /// `None` if a signal terminated the process.
    pub exit_code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl ProcessOutput {
    /// Parses each line of `stdout` as JSON, regardless of `exit_code`.
    pub fn parse_json_lines(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{self:?}"));
        self.stdout.lines().map(parse).collect()
    }
}

/// Adds `--lang en` unless `arguments` has `--lang`, and isolates `CAGEWISE_HOME` from the user's.
pub fn build_command<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cagewise"));
    command.args(arguments);
    if command.get_args().all(|argument| argument != "--lang") {
        command.args(["--lang", "en"]);
    }
    command.env("CAGEWISE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn run_with_input(command: &mut Command, stdin_text: &str) -> ProcessOutput {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    let mut stdin = process.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A separate thread avoids a deadlock on full pipes. The process may exit without reading.
        scope.spawn(move || stdin.write_all(stdin_text.as_bytes()).ok());
        process.wait_with_output().unwrap()
    });
    let decode_utf8 = |bytes| String::from_utf8(bytes).unwrap();
    ProcessOutput {
        exit_code: output.status.code(),
        stdout: decode_utf8(output.stdout),
        stderr: decode_utf8(output.stderr),
    }
}

/// Splits `arguments` at whitespace, and writes `stdin_text` to standard input.
pub fn run_cli(arguments: &str, stdin_text: &str) -> ProcessOutput {
    run_with_input(&mut build_command(arguments.split_whitespace()), stdin_text)
}

/// Returns one JSON result for each of `puzzles`. Panics if the subcommand fails.
pub fn run_json_command(arguments: &str, puzzles: &[Value]) -> Vec<Value> {
    let output = run_cli(&format!("{arguments} - --json"), &puzzles.iter().join("\n"));
    let results = output.parse_json_lines();
    for (puzzle, result) in puzzles.iter().zip(&results) {
        assert!(result["error"].is_null(), "{arguments}: {result} for {puzzle}");
    }
    assert_eq!((output.exit_code, results.len()), (Some(0), puzzles.len()), "{}", output.stderr);
    results
}

/// The steps of each puzzle's explanation.
pub fn explain_puzzles(options: &str, puzzles: &[Value]) -> Vec<Vec<Value>> {
    let results = run_json_command(&format!("explain {options}"), puzzles);
    results.iter().map(|result| result["steps"].as_array().unwrap().clone()).collect()
}

/// Generates `puzzle_count` puzzles with seed 1. Returns `None` if the exit status is 1.
pub fn try_generate_puzzles(options: &str, puzzle_count: usize) -> Option<Vec<Value>> {
    let output = run_cli(&format!("generate {options} --count {puzzle_count} --seed 1"), "");
    if output.exit_code == Some(1) {
        return None;
    }
    let puzzles = output.parse_json_lines();
    assert_eq!(
        (output.exit_code, puzzles.len()),
        (Some(0), puzzle_count),
        "{options}: {}",
        output.stderr
    );
    Some(puzzles)
}

pub fn generate_puzzles(options: &str, puzzle_count: usize) -> Vec<Value> {
    try_generate_puzzles(options, puzzle_count)
        .unwrap_or_else(|| panic!("`generate {options}` exited with status 1"))
}
