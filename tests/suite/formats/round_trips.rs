//! Every serialized puzzle parses to an equal puzzle.

use cagewise::format::json::PuzzleJson;
use cagewise::format::{PuzzleReader, keen, puzzle_code, read_first_puzzle, text};
use cagewise::puzzle::{Puzzle, Technique};
use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::json;

use super::parse_puzzle;
use crate::samples::{SMALL, SMALL_KEEN, build_small_json, create_rng, generate_random_puzzle};

/// Puzzles of every size, with and without custom digits, hidden operators, large cages and
/// a `techniques` list.
pub fn create_varied_puzzles() -> Vec<Puzzle> {
    let mut rng = create_rng(3);
    let kinds = itertools::iproduct!(3..=9, [2, 4, 81], ["+*", "+-*/", "+-*/?"], 0..6);
    let puzzles = kinds.map(|(size, max_cage_size, operators, variant)| {
        let mut digits = if variant < 4 { (1..=size).collect_vec() } else { (-99..=99).collect() };
        digits.shuffle(&mut rng);
        let mut puzzle =
            generate_random_puzzle(&digits[..size as usize], max_cage_size, operators, &mut rng);
        if variant % 3 == 2 {
            let mut names = Vec::new();
            for technique in Technique::ALL {
                if rng.random_bool(0.5) {
                    names.push(technique.name());
                }
            }
            puzzle["techniques"] = json!(names);
        }
        parse_puzzle(&puzzle.to_string())
    });
    puzzles.collect()
}

#[test]
fn json_text_and_code_formats_round_trip() {
    for puzzle in create_varied_puzzles() {
        let json = PuzzleJson::new(&puzzle);
        let (line, pretty) = (serde_json::to_string(&json), serde_json::to_string_pretty(&json));
        for written in [
            line.unwrap(),
            pretty.unwrap(),
            text::format_puzzle(&puzzle),
            puzzle_code::encode_puzzle(&puzzle),
        ] {
            assert_eq!(parse_puzzle(&written), puzzle, "{written}");
        }
    }
}

#[test]
fn keen_id_round_trips_whenever_it_is_encodable() {
    let mut encoded_count = 0;
    for mut puzzle in create_varied_puzzles() {
        puzzle.techniques = None;
        if let Some(id) = keen::format_game_id(&puzzle) {
            assert_eq!(parse_puzzle(&id), puzzle, "{id}");
            encoded_count += 1;
        }
    }
    assert!(
        encoded_count >= 7 * 3 * 4,
        "only {encoded_count} IDs, but Keen encodes any standard + and × puzzle"
    );
}

#[test]
fn keen_id_matches_the_reference_encoding() {
    assert_eq!(parse_puzzle(SMALL_KEEN), parse_puzzle(SMALL));
    assert_eq!(keen::format_game_id(&parse_puzzle(SMALL)).unwrap(), SMALL_KEEN);
}

#[test]
fn position_json_round_trips_entries_and_notes() {
    let mut position = build_small_json();
    position["entries"] = json!({"D1": 2, "A1": 4});
    position["notes"] = json!({"B1": [3, 4]});
    let parsed = read_first_puzzle(position.to_string().as_bytes()).unwrap();
    assert_eq!(json!(PuzzleJson::with_marks(&parsed.puzzle, &parsed.marks)), position);
}

#[test]
fn reader_parses_many_puzzles_in_mixed_formats() {
    let puzzles = create_varied_puzzles();
    let written = puzzles.iter().enumerate().map(|(index, puzzle)| match index % 4 {
        0 => json!(PuzzleJson::new(puzzle)).to_string(),
        1 => puzzle_code::encode_puzzle(puzzle),
        _ => format!("{}\n{}", text::format_puzzle(puzzle), text::PUZZLE_SEPARATOR),
    });
    let file = written.collect_vec().join("\n");
    let parsed_puzzles = PuzzleReader::new(file.as_bytes()).map(|parsed| parsed.unwrap().puzzle);
    itertools::assert_equal(parsed_puzzles, puzzles);
}
