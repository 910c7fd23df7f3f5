//! Checks the wording of steps: their segments, the facts that they recall and the clues they name.

use std::sync::LazyLock;

use cagewise::explanation::{FormattedStep, Highlight, StepFormatter, StepPage};
use cagewise::format::json;
use cagewise::locale::Locale;
use cagewise::puzzle::{Board, Puzzle};
use cagewise::solver::{Evidence, UniquePuzzle};
use itertools::Itertools;
use serde_json::Value;

use crate::checker::{count_words, flatten_steps, get_segments, get_step_text};
use crate::cli_runner::{explain_puzzles, generate_puzzles, run_cli};
use crate::explanations::WHAT_IF_PUZZLES;

static PUZZLES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let generate = |level| generate_puzzles(&format!("--size 6 --level {level}"), 4);
    ["easy", "medium", "hard", "expert"].into_iter().flat_map(generate).collect()
});

fn format_steps(puzzle: &Value) -> (Puzzle, Vec<FormattedStep>) {
    let puzzle = json::parse_puzzle(puzzle).unwrap().puzzle;
    let board = Board::empty(&puzzle);
    let steps = UniquePuzzle::new(puzzle.clone()).unwrap().explain(board).unwrap();
    let steps = StepFormatter::new(&puzzle, &Locale::english()).format_steps(board, steps);
    (puzzle, steps)
}

#[test]
fn segments_are_short_and_join_to_the_text() {
    let steps = explain_puzzles("", &PUZZLES).concat();
    let mut word_counts = Vec::new();
    for step in &steps {
        assert_eq!(get_segments(step).join(" "), get_step_text(step));
        word_counts.extend(get_segments(step).into_iter().map(count_words));
    }
    word_counts.sort_unstable();
    assert!(word_counts[word_counts.len() * 95 / 100] <= 18);
}

#[test]
fn no_sentence_starts_with_a_digit_after_a_digit_and_a_period() {
    for locale in Locale::all() {
        for step in explain_puzzles(&format!("--lang {}", locale.tag()), &PUZZLES).concat() {
            let text = get_step_text(&step);
            let characters = text.chars().filter(|&character| {
                !character.is_whitespace() && !('\u{2066}'..='\u{2069}').contains(&character)
            });
            let has_decimal = characters.tuple_windows().any(|(left, middle, right)| {
                left.is_numeric() && middle == '.' && right.is_numeric()
            });
            assert!(!has_decimal, "{text}");
        }
    }
}

#[test]
fn plain_output_has_one_line_per_segment() {
    let puzzles = &WHAT_IF_PUZZLES[..1];
    let steps = explain_puzzles("", puzzles).remove(0);
    let output = run_cli("explain -", &puzzles[0].to_string()).stdout;
    let is_label = |character: char| character.is_ascii_digit() || ". ".contains(character);
    let lines = output.lines().skip_while(|line| !line.starts_with(" 1. "));
    let lines =
        lines.take_while(|line| !line.is_empty()).map(|line| line.trim_start_matches(is_label));
    let segments = flatten_steps(&steps).into_iter().flat_map(get_segments);
    assert_eq!(lines.sorted().collect_vec(), segments.sorted().collect_vec());
}

#[test]
fn steps_name_every_clue_that_they_use_and_never_mention_notes() {
    let locale = Locale::english();
    for (puzzle, steps) in PUZZLES.iter().map(format_steps) {
        for FormattedStep { step, annotated_text, .. } in steps {
            let text = &annotated_text.text;
            assert!(!text.contains("notes"), "{text}");
            for cage_id in step.collect_dependencies(&puzzle).cages {
                let cage = puzzle.cage(cage_id);
                let is_named = text.contains(&locale.format_clue(cage.clue));
                assert!(is_named, "{}: {text}", cage.first_cell());
            }
        }
    }
}

#[test]
fn only_place_step_highlights_the_cages_that_it_recalls() {
    let mut recall_count = 0;
    for (puzzle, steps) in PUZZLES.iter().map(format_steps) {
        for FormattedStep { step, annotated_text, .. } in steps {
            let Evidence::OnlyPlace { line, .. } = step.evidence else { continue };
            for (range, highlight) in &annotated_text.highlights {
                let name = &annotated_text.text[range.clone()];
                if !name.ends_with(['+', '−', '×', '÷']) {
                    continue;
                }
                let Highlight::Group(cells, _) = *highlight else { panic!("{name}") };
                let cage = puzzle.cage(puzzle.cage_at(cells.first().unwrap()));
                assert_eq!(cells, cage.cells);
                assert_eq!(Locale::english().format_clue(cage.clue), name);
                recall_count += usize::from(cells.intersects(line.cells()));
            }
        }
    }
    assert!(recall_count > 0);
}

#[test]
fn what_if_conclusion_states_the_refuted_assumption() {
    let steps = explain_puzzles("", &WHAT_IF_PUZZLES).concat();
    let what_ifs = steps.iter().filter(|step| step["technique"] == "what-if").collect_vec();
    assert!(!what_ifs.is_empty());
    for step in what_ifs {
        let (cell, digit) = step["suppose"].as_object().unwrap().iter().next().unwrap();
        let expected = format!("So {cell} can't be {digit}.");
        let mut last_segments = get_segments(step).into_iter().rev().take(2);
        assert!(last_segments.contains(&expected.as_str()), "{step}");
    }
}

#[test]
fn long_step_reveals_one_segment_per_page_until_its_conclusion() {
    for step in format_steps(&PUZZLES[4]).1 {
        let text = step.annotated_text.clone();
        let mut expected = Vec::new();
        if count_words(&text.text) > 25 {
            let end_offsets = text.segment_end_offsets.iter().copied();
            expected.extend(end_offsets.filter(|&end| end <= text.get_conclusion_offset()));
        }
        expected.push(text.text.len());
        let pages = StepPage::paginate_steps(vec![step]);
        assert_eq!(pages.iter().map(|page| page.visible_len).collect_vec(), expected);
    }
}
