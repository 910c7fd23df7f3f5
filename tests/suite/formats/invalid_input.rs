//! Invalid input produces an error message with its cause and location, and never a panic.

use std::time::{Duration, Instant};

use cagewise::format::{
    MAX_PUZZLE_BYTES, ParseError, PuzzleReader, puzzle_code, read_first_puzzle,
};
use cagewise::locale::{Locale, Localize};
use cagewise::roster::Roster;
use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::parse_puzzle;
use super::text_input::{CLUES, GRID};
use crate::samples::{SMALL, SMALL_KEEN, build_small_json, create_rng};

/// Asserts that each input of `cases` fails with a distinct message that contains its phrases.
fn assert_parse_errors(cases: &[(String, &[&str])]) {
    let locale = Locale::english();
    let messages = cases.iter().map(|(input, phrases)| {
        let message = read_first_puzzle(input.as_bytes()).expect_err(input).localize(&locale);
        assert!(
            phrases.iter().all(|phrase| message.contains(phrase)),
            "{phrases:?} not in: {message}"
        );
        message
    });
    assert_eq!(messages.duplicates().next(), None);
}

fn build_json_with_field(field: &str, value: Value) -> String {
    let mut puzzle = build_small_json();
    puzzle[field] = value;
    puzzle.to_string()
}

fn build_json_with_cage_field(field: &str, value: Value) -> String {
    let mut puzzle = build_small_json();
    puzzle["cages"][1][field] = value;
    puzzle.to_string()
}

#[test]
fn cage_line_errors_state_cause_and_location() {
    let replace_cage = |cage_line| SMALL.replace("7+ B1 C1", cage_line);
    assert_parse_errors(&[
        (replace_cage("7+ B1"), &["C1", "no cage"]),
        (replace_cage("7+ B1 C1 A1"), &["Line 2", "A1", "two cages"]),
        (replace_cage("7+ B1 C1 C1"), &["Line 2", "C1", "twice"]),
        (replace_cage("7+ B1 Z1"), &["Line 2", "Z1", "not a square"]),
        (replace_cage("7 B1 C1"), &["Line 2", "B1", "sign"]),
        (replace_cage("B1 C1"), &["Line 2", "clue"]),
        (replace_cage("99999999999999999999+ B1 C1"), &["Line 2", "B1", "too large"]),
        (replace_cage("7+ B1 C4").replace("3 C4", "3 C1"), &["Line 2", "C4", "pieces"]),
        (format!("digits: 1 2 3\n{SMALL}"), &["Line 1", "4", "3"]),
        (format!("digits: 1 2 3 3\n{SMALL}"), &["Line 1", "3", "twice"]),
    ]);
}

#[test]
fn letter_grid_errors_state_cause_and_location() {
    let grid_text = format!("{GRID}\n{CLUES}");
    assert_parse_errors(&[
        (grid_text.replace("a d d e", "a d d"), &["Line 2", "length"]),
        (grid_text.replace("f f h e\n", ""), &["4 wide", "3 high"]),
        (grid_text.replace("g 8*\n", ""), &["Line 3", "G", "no clue"]),
        (format!("{grid_text}\nb 5+"), &["Line 13", "B", "two clues"]),
        (format!("{grid_text}\nq 5+"), &["Line 13", "Q", "no such letter"]),
    ]);
}

#[test]
fn json_errors_state_cause_and_location() {
    assert_parse_errors(&[
        ("{\"size\": 4,\n \"cages\": [,]}".into(), &["Line 2", "character 12"]),
        ("{\"size\": 4, \"cages\": [".into(), &["JSON", "end"]),
        (build_json_with_field("size", Value::Null), &["no \"size\""]),
        (build_json_with_field("size", json!("big")), &["\"size\"", "whole number"]),
        (build_json_with_field("size", json!(10)), &["size", "10"]),
        (build_json_with_field("digits", json!([1, 2, 3, 100])), &["99", "100"]),
        (build_json_with_field("techniques", json!(["magic"])), &["magic", "technique"]),
        (build_json_with_field("entries", json!({"B2": 7})), &["B2", "7", "digits"]),
        (build_json_with_cage_field("target", Value::Null), &["Cage 2", "\"target\""]),
        (build_json_with_cage_field("target", json!(2.5)), &["cage 2", "whole number"]),
        (build_json_with_cage_field("op", json!("%")), &["%", "sign"]),
        (build_json_with_cage_field("cells", json!([])), &["Cage 2", "no squares"]),
        (build_json_with_cage_field("cells", json!(["B1", "C1", "E1"])), &["E1", "outside"]),
    ]);
}

#[test]
fn json_array_size_limit_applies_per_puzzle() {
    let puzzles = Value::from(vec![build_small_json(); 3_000]);
    for text in [puzzles.to_string(), format!("\u{feff}{puzzles:#}\n")] {
        assert!(text.len() > MAX_PUZZLE_BYTES);
        let results =
            PuzzleReader::new(text.as_bytes()).map(|result| result.unwrap().puzzle).counts();
        assert_eq!(results, [(parse_puzzle(SMALL), 3_000)].into());
    }
    let puzzle = build_small_json().to_string();
    let describe_all = |text: String| {
        let describe = |error: ParseError| error.localize(&Locale::english());
        PuzzleReader::new(text.as_bytes())
            .map(|result| result.map_or_else(describe, |_| "ok".into()))
            .join("|")
    };
    assert_eq!(
        describe_all(format!("[{puzzle},\n  {{\"size\" 4}},\n{puzzle}]\n{SMALL_KEEN}")),
        "ok|Line 2: The JSON has a mistake at character 11.|ok|ok"
    );
    assert!(
        describe_all(format!("[{puzzle},\n{puzzle}")).starts_with("ok|ok|Line 2: The JSON stops")
    );
    assert!(
        describe_all(format!("[{{\"a\":\"{}\"}}]", "1".repeat(MAX_PUZZLE_BYTES))).contains("1 MB")
    );
}

#[test]
fn keen_id_code_and_file_errors_state_their_cause() {
    let code = puzzle_code::encode_puzzle(&parse_puzzle(SMALL));
    assert_parse_errors(&[
        (SMALL_KEEN.replace("_6", "_5"), &["Keen", "walls"]),
        (SMALL_KEEN.replace("m8a3", "m8"), &["Keen", "8", "7"]),
        (SMALL_KEEN.replace("m8", "q8"), &["\"q\"", "sign"]),
        (code.replacen('A', "C", 1), &["code", "mistake"]),
        (String::new(), &["No puzzle"]),
        ("1".repeat(MAX_PUZZLE_BYTES + 1), &["1 MB"]),
    ]);
}

/// `FUZZ_SECONDS` sets a minimum duration, and `FUZZ_FORM` selects one index of `seed_inputs`.
#[test]
fn mutated_input_never_panics_the_parsers() {
    let read_variable =
        |name| std::env::var(name).ok().and_then(|value| value.parse::<usize>().ok());
    let start_time = Instant::now();
    let min_duration = Duration::from_secs(read_variable("FUZZ_SECONDS").unwrap_or(0) as u64);
    let selected_format = read_variable("FUZZ_FORM");
    let seed_inputs = [
        format!("digits: -1 0 1 2\ntechniques: pair\n{SMALL}"),
        format!("Monday\n{GRID}\n{CLUES}"),
        build_json_with_field("notes", json!({"A1": [1, 4]})),
        SMALL_KEEN.to_string(),
        puzzle_code::encode_puzzle(&parse_puzzle(SMALL)),
        "5b\nname;level;size;ops;language\nAnn;easy;5x5;+-;de\n\"Bo\";;;;".into(),
    ];
    let fragments =
        "\n|\r|\0| |-|−|×|é|٣|İ|\u{feff}|{|[|\"|:|,|_|z|0|I9|99999999999999999999|1e400";
    let fragments = fragments.split('|').collect_vec();
    let (locale, mut rng) = (Locale::english(), create_rng(4));
    let (mut accepted_count, mut rejected_count) = (0, 0);
    for iteration in
        (0..).take_while(|&iteration| iteration < 24_000 || start_time.elapsed() < min_duration)
    {
        let format_index = selected_format.unwrap_or(iteration % seed_inputs.len());
        let original = &seed_inputs[format_index];
        let mut bytes = original.clone().into_bytes();
        for _ in 0..rng.random_range(1..=3) {
            let start = rng.random_range(0..=bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..4));
            let fragment = match rng.random_range(0..3) {
                0 => vec![],
                1 => vec![rng.random()],
                _ => fragments.choose(&mut rng).unwrap().as_bytes().to_vec(),
            };
            bytes.splice(start..end, fragment);
        }
        if format_index == seed_inputs.len() - 1 {
            match Roster::read(&bytes[..]) {
                Ok(_) => accepted_count += 1,
                Err(_) => rejected_count += 1,
            }
            continue;
        }
        for result in PuzzleReader::new(&bytes[..]) {
            match result {
                Ok(parsed) => {
                    assert_eq!(
                        parse_puzzle(&puzzle_code::encode_puzzle(&parsed.puzzle)),
                        parsed.puzzle
                    );
                    accepted_count += 1;
                }
                Err(error) => {
                    // The message can quote a `{` of the input, but `{$` is an unresolved Fluent variable.
                    let message = error.localize(&locale);
                    assert!(!message.is_empty() && !message.contains("{$"), "{error:?}: {message}");
                    rejected_count += 1;
                }
            }
        }
    }
    println!("{accepted_count} accepted, {rejected_count} rejected");
    assert!(
        accepted_count > 100 && rejected_count > 100,
        "{accepted_count} accepted, {rejected_count} rejected"
    );
}
