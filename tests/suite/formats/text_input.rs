//! The notations in which the text parser accepts one puzzle.

use cagewise::format::read_first_puzzle;
use cagewise::locale::{Locale, Localize};
use cagewise::puzzle::Cell;
use itertools::Itertools;

use super::parse_puzzle;
use crate::samples::{SMALL, build_small_json};

pub const GRID: &str = "a b b c\na d d e\nf g g e\nf f h e";
pub const CLUES: &str = "a 3-\nb 7+\nc 2\nd 2/\ne 12*\nf 6+\ng 8*\nh 3";

fn assert_parses_to_small(input: &str) {
    assert_eq!(parse_puzzle(input), parse_puzzle(&build_small_json().to_string()), "{input}");
}

#[test]
fn parser_accepts_cage_lines() {
    assert_parses_to_small(SMALL);
    assert_parses_to_small(&SMALL.to_lowercase());
    assert_parses_to_small(&SMALL.replace(' ', ", "));
    assert_parses_to_small(&SMALL.replace(' ', "\t"));
    assert_parses_to_small(&SMALL.lines().rev().collect::<Vec<_>>().join("\n\n"));
}

#[test]
fn parser_accepts_a_letter_grid() {
    assert_parses_to_small(&format!("{GRID}\n\n{CLUES}"));
    assert_parses_to_small(&format!("{}\n{CLUES}", GRID.replace(' ', "").to_uppercase()));
    assert_parses_to_small(&format!("{GRID}\n{}", CLUES.replace('\n', ", ")));
}

#[test]
fn parser_accepts_the_operator_before_the_target() {
    assert_parses_to_small(
        "-3 A1 A2\n+7 B1 C1\n2 D1\n/2 B2 C2\nx12 D2 D3 D4\n+6 A3 A4 B4\n*8 B3 C3\n=3 C4",
    );
    assert_parses_to_small(&format!("{GRID}\na -3\nb +7\nc 2\nd ÷2\ne ×12\nf +6\ng ×8\nh 3"));
}

#[test]
fn parser_accepts_alternative_operator_characters() {
    for (minus, times, divided) in [("−", "×", "÷"), ("–", "x", ":"), ("-", "·", "/")] {
        let replace_operators =
            |text: &str| text.replace('-', minus).replace('*', times).replace('/', divided);
        assert_parses_to_small(&replace_operators(SMALL));
        assert_parses_to_small(&format!("{GRID}\n{}", replace_operators(CLUES)));
    }
}

#[test]
fn parser_ignores_titles_byte_order_marks_and_line_endings() {
    for body in [SMALL.to_string(), format!("{GRID}\n{CLUES}"), format!("{:#}", build_small_json())]
    {
        for header in
            ["", "\u{feff}", "Puzzle for Monday\n", "Homework\n", "\u{feff}# From page 12\n"]
        {
            for line_ending in ["\n", "\r\n", "\r"] {
                assert_parses_to_small(&format!("{header}{body}\n").replace('\n', line_ending));
            }
        }
    }
}

#[test]
fn parser_accepts_utf_16() {
    let text = format!("\u{feff}{}", SMALL.replace('*', "×"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_first_puzzle(&bytes[..]).unwrap().puzzle, parse_puzzle(SMALL));
}

#[test]
fn json_parser_ignores_unknown_fields_and_defaults_the_freebie_operator() {
    let mut puzzle = build_small_json();
    puzzle["source"] = "the school paper".into();
    puzzle["cages"][2].as_object_mut().unwrap().remove("op");
    assert_parses_to_small(&puzzle.to_string());
}

const NEGATIVE_CAGE_LINES: &str = "digits: -2 0 7\n-2+ A1 B1\n7 C1\n0? A2 A3\n9- B2 C2 C3\n-2 B3";
const NEGATIVE_GRID: &str = "digits: -2 0 7\na a b\nc d d\nc e d\na -2+\nb 7\nc 0?\nd 9-\ne -2";

fn describe_error(input: &str) -> String {
    read_first_puzzle(input.as_bytes()).expect_err(input).localize(&Locale::english())
}

#[test]
fn parser_accepts_every_minus_character() {
    for input in [NEGATIVE_CAGE_LINES, NEGATIVE_GRID] {
        for dash in ["−", "–", "—", "‐", "‑", "－"] {
            assert_eq!(
                parse_puzzle(&input.replace('-', dash)),
                parse_puzzle(NEGATIVE_CAGE_LINES),
                "{dash}"
            );
        }
        for clue in ["(−2)+", "+-2", "+ (-2)"] {
            assert_eq!(
                parse_puzzle(&input.replace("-2+", clue)),
                parse_puzzle(NEGATIVE_CAGE_LINES),
                "{clue}"
            );
        }
        assert!(describe_error(&input.replace("-2+", "- 2+")).contains("negative"));
    }
    assert_parses_to_small(&format!("{GRID}\n{}", CLUES.replace(' ', "–")));
    assert_parses_to_small(&format!("{GRID}\n{}", CLUES.replace(' ', " – ")));
    assert_parses_to_small(&format!("- {}", SMALL.replace('\n', "\n- ")));
}

#[test]
fn parser_accepts_digit_grouping_and_rejects_invalid_groups() {
    let cage_lines = |clue| SMALL.replace("12*", clue);
    let grid = |clue| format!("{GRID}\n{}", CLUES.replace("12*", clue));
    for (clue, plain_clue) in [
        ("x1,200", "1200*"),
        ("1,200×", "1200*"),
        ("× 1.200", "1200*"),
        ("x1 200", "1200*"),
        ("1'200\u{202f}000x", "1200000*"),
        ("×1,20,000", "120000*"),
        ("x12.0", "12*"),
    ] {
        for input in [cage_lines(clue), grid(clue)] {
            assert_eq!(parse_puzzle(&input), parse_puzzle(&cage_lines(plain_clue)), "{input}");
        }
    }
    for clue in ["x1,20", "x2.5", "x1 2"] {
        assert!(describe_error(&cage_lines(clue)).starts_with("Line 5"), "{clue}");
        assert!(describe_error(&grid(clue)).starts_with("Line 9"), "{clue}");
    }
}

#[test]
fn digits_line_is_parsed_or_rejected_but_never_ignored() {
    let expected = parse_puzzle(&format!("digits: 0 1 2 3\n{SMALL}"));
    for body in [SMALL.to_string(), format!("{GRID}\n{CLUES}")] {
        for line in [
            "Digits 0 1 2 3",
            "DIGITS = {0, 1, 2, 3}",
            "digits 0–3",
            "Use the digits 0 to 3.",
            "digits 0, 1, 2 and 3",
        ] {
            assert_eq!(parse_puzzle(&format!("{line}\n{body}")), expected, "{line}");
        }
        for line in ["Ziffern 0 1 2 3", "0, 1, 2, 3", "Numbers: 0 1 2 3"] {
            assert!(describe_error(&format!("{line}\n{body}")).contains("digits:"), "{line}");
        }
        for title in
            ["Digits practice", "Digits 2", "Put the digits 1 to 4 in each row", "2027-01-08"]
        {
            assert_parses_to_small(&format!("{title}\n{body}"));
        }
    }
}

#[test]
fn parser_accepts_cells_as_indexes_coordinates_or_regions() {
    let rewrite_cells = |format_cell: &dyn Fn(usize, usize) -> String| {
        let rewrite = |word: &str| {
            Cell::from_name(word).map_or(word.into(), |named_cell| {
                format_cell(named_cell.row(), named_cell.column())
            })
        };
        SMALL.lines().map(|line| line.split(' ').map(rewrite).join(" ")).join("\n")
    };
    for origin in [0, 1] {
        assert_parses_to_small(&format!(
            "4\n{}",
            rewrite_cells(&|row, column| format!("{},", 4 * row + column + origin))
        ));
        let pairs =
            rewrite_cells(&|row, column| format!("({}, {})", row + origin, column + origin));
        assert_parses_to_small(&pairs);
        assert_parses_to_small(&pairs.replace('*', " mult").replace('/', " DIV"));
        let mut puzzle = build_small_json();
        for cage in puzzle["cages"].as_array_mut().unwrap() {
            for name in cage["cells"].as_array_mut().unwrap() {
                let cell = Cell::from_name(name.as_str().unwrap()).unwrap();
                *name = serde_json::json!([cell.row() + origin, cell.column() + origin]);
            }
        }
        assert_parses_to_small(&puzzle.to_string());
    }
    assert_parses_to_small(
        "r1.3-,r2.7+,r2,r3.2\nr1,r4.2/,r4,r5.12*\nr6.6+,r7.8*,r7,r5\nr6,r6,r8.3,r5",
    );
}

#[test]
fn cells_can_be_ranges_or_row_column_names_in_a_numbered_list() {
    assert_parses_to_small(
        "3-: A1-A2\n7+: B1–C1\n2: D1\n2/: B2&C2\n12*: D2-D4\n6+: A3-A4-B4\n8*: C3-B3\n3: C4",
    );
    let rewrite_word = |word: &str| match Cell::from_name(word) {
        Some(cell) => format!("r{}C{}", cell.row() + 1, cell.column() + 1),
        None => word.into(),
    };
    assert_parses_to_small(
        &SMALL.lines().map(|line| line.split(' ').map(rewrite_word).join(" ")).join("\n"),
    );
    for suffix in [".", ")"] {
        let mut lines =
            (1..).zip(SMALL.lines()).map(|(number, line)| format!("{number}{suffix} {line}"));
        assert_parses_to_small(&format!("Monday\n{}", lines.join("\n")));
    }
}

#[test]
fn full_width_characters_are_folded_and_superscripts_are_not() {
    let to_full_width = |character: char| match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(character) + 0xfee0).unwrap(),
        _ => character,
    };
    assert_parses_to_small(&SMALL.chars().map(to_full_width).collect::<String>());
    assert!(read_first_puzzle(SMALL.replace("12*", "1²*").as_bytes()).is_err());
}
