//! Puzzle codes: compatibility with printed codes, length, and error detection.

use cagewise::format::{ParseErrorKind, PuzzleReader, puzzle_code};
use cagewise::puzzle::Level;
use itertools::Itertools;

use super::parse_puzzle;
use super::round_trips::create_varied_puzzles;
use crate::cli_runner::generate_puzzles;
use crate::samples::SMALL;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Compatibility fixtures, which must not be modified: every later release must decode them.
const RELEASED_CODES: [(&str, &str); 4] = [
    ("A695506P7BA63A3W", SMALL),
    ("A0C5HPN48H183Y00GJC50T", "digits: -2 0 7\n-2+ A1 B1\n7 C1\n0? A2 A3\n9- B2 C2 C3\n-2 B3"),
    (
        "A380403FAHY28Q",
        "techniques: freebie line-sum x-wing\n3+ A1 B1\n3 C1\n36* A2 B2 C2 A3 B3 C3",
    ),
    (
        "AEKHQ63VBAJ1159VQGBQT712NJ0R48K",
        "1- A1 B1\n3/ C1 C2\n120* D1 E1 F1\n11+ A2 B2 A3 B3\n5 D2\n6/ E2 F2\n\
         900* C3 D3 E3 F3 F4\n21+ A4 A5 A6 B6 C6\n4- B4 B5\n24* C4 D4 E4 C5\n17+ D5 E5 F5 D6 E6 F6",
    ),
];

#[test]
fn released_codes_decode_to_the_same_puzzles() {
    for (code, puzzle) in RELEASED_CODES {
        assert_eq!(parse_puzzle(code), parse_puzzle(puzzle), "{code}");
    }
}

#[test]
fn default_size_six_code_has_at_most_forty_characters() {
    for level in Level::ALL {
        for puzzle in generate_puzzles(&format!("--size 6 --level {}", level.name()), 100) {
            let code = puzzle["code"].as_str().unwrap();
            assert!(code.len() <= 40, "{code}");
            assert!(code.chars().all(|character| ALPHABET.contains(character)), "{code}");
            assert_eq!(parse_puzzle(code), parse_puzzle(&puzzle.to_string()));
        }
    }
}

#[test]
fn code_parser_ignores_case_spaces_and_confusable_characters() {
    for puzzle in create_varied_puzzles() {
        let code = puzzle_code::encode_puzzle(&puzzle);
        let spaced_code: String = code.chars().flat_map(|character| [' ', character]).collect();
        let confusable_code = code.replace('0', "O").replace('1', "l");
        for input in [
            code.to_lowercase(),
            puzzle_code::format_in_groups(&code),
            spaced_code,
            confusable_code,
        ] {
            assert_eq!(parse_puzzle(&input), puzzle, "{input}");
        }
    }
}

#[test]
fn checksum_detects_every_single_character_substitution() {
    for puzzle in create_varied_puzzles().iter().step_by(7) {
        let code = puzzle_code::encode_puzzle(puzzle);
        for (index, original) in code.char_indices() {
            for substitute in
                ALPHABET.chars().chain(['U', '#']).filter(|&substitute| substitute != original)
            {
                let input = format!("{}{substitute}{}", &code[..index], &code[index + 1..]);
                assert_eq!(
                    puzzle_code::decode_puzzle(&input),
                    Err(ParseErrorKind::InvalidCode),
                    "{input} for {code}"
                );
            }
        }
    }
}

#[test]
fn code_with_a_newer_version_is_not_reported_as_mistyped() {
    let code = puzzle_code::encode_puzzle(&parse_puzzle(SMALL));
    // The first character is the version, and exactly one last character passes the check.
    let newer_codes = ALPHABET
        .chars()
        .map(|check_character| format!("B{}{check_character}", &code[1..code.len() - 1]));
    assert_eq!(
        newer_codes
            .filter(|code| puzzle_code::decode_puzzle(code)
                == Err(ParseErrorKind::UnsupportedCodeVersion))
            .count(),
        1
    );
}

#[test]
fn codes_are_parsed_across_lines_and_among_punctuation() {
    let puzzles = create_varied_puzzles();
    for groups_per_line in [1, 2, 3, 7] {
        let wrap = |puzzle| {
            let spaced = puzzle_code::format_in_groups(&puzzle_code::encode_puzzle(puzzle));
            spaced
                .split(' ')
                .chunks(groups_per_line)
                .into_iter()
                .map(|mut item| item.join(" "))
                .join("\r\n")
        };
        let input = format!("Monday\n{}", puzzles.iter().map(wrap).join("\n"));
        let parsed: Vec<_> =
            PuzzleReader::new(input.as_bytes()).map(|item| item.unwrap().puzzle).collect();
        assert!(parsed == puzzles, "{groups_per_line} groups on a line");
    }
    for input in [
        "Code: A6955 06P7B\nA63A3 W",
        "https://school.example/#A695506P7BA63A3W%",
        "\"A695506P7BA63A3W\",",
    ] {
        assert_eq!(parse_puzzle(input), parse_puzzle(SMALL), "{input}");
    }
}
