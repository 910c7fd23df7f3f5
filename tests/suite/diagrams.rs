//! Verifies diagrams against the solution, and what they reveal on each page.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use cagewise::explanation::{
    Diagram, Equation, Figure, Quantity, StepFormatter, StepPage, TermState, Tile, TileState,
};
use cagewise::format::json;
use cagewise::locale::Locale;
use cagewise::puzzle::{Board, Number, Op, Technique};
use cagewise::scene::{Primitive, Rect};
use cagewise::solver::{BoundKind, Evidence, Parity, UniquePuzzle};
use cagewise::text::{FontData, Fonts};
use itertools::Itertools;
use serde_json::Value;

use crate::cli_runner::{explain_puzzles, generate_puzzles};
use crate::samples::{create_rng, generate_random_puzzle};

static STANDARD_PUZZLES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let options = ["--size 4 --level easy", "--size 6 --level medium", "--size 6 --level hard"];
    options.iter().flat_map(|options| generate_puzzles(options, 8)).collect()
});

/// The pages outside what-if trials, also of puzzles with zero, negatives and large digits.
static EXPLANATIONS: LazyLock<Vec<(UniquePuzzle, Vec<StepPage>)>> = LazyLock::new(|| {
    let mut rng = create_rng(7);
    let mut puzzles = STANDARD_PUZZLES.clone();
    for digits in [[0, 1, 2, 3], [-2, -1, 1, 2], [10, 25, 50, 99]] {
        puzzles.extend((0..25).map(|_| generate_random_puzzle(&digits, 3, "+-*/?", &mut rng)));
    }
    let (locale, puzzles) = (Locale::english(), puzzles.iter());
    let explanations = puzzles.filter_map(|value| {
        let unique_puzzle = UniquePuzzle::new(json::parse_puzzle(value).ok()?.puzzle).ok()?;
        let board = Board::empty(unique_puzzle.puzzle());
        let steps = StepFormatter::new(unique_puzzle.puzzle(), &locale)
            .format_steps(board, unique_puzzle.explain(board).unwrap());
        let mut pages = StepPage::paginate_steps(steps);
        pages.retain(|page| page.assumptions.is_empty());
        Some((unique_puzzle, pages))
    });
    explanations.collect()
});

fn iter_diagrams() -> impl Iterator<Item = (&'static UniquePuzzle, &'static StepPage, Diagram)> {
    EXPLANATIONS.iter().flat_map(|(unique_puzzle, pages)| {
        pages.iter().filter_map(move |page| {
            Some((unique_puzzle, page, page.build_diagram(unique_puzzle.puzzle())?))
        })
    })
}

fn list_contents(diagram: &Diagram) -> (Vec<&Equation>, Vec<&Tile>) {
    let (mut equations, mut tiles) = (Vec::new(), Vec::new());
    for figure in &diagram.figures {
        match figure {
            Figure::BarModel { equation, .. } | Figure::DotPairs(equation) => {
                equations.push(equation)
            }
            Figure::Cubes(items)
            | Figure::EqualGroups(items)
            | Figure::Arrays(items)
            | Figure::FactorTree(items)
            | Figure::NumberTiles(items) => equations.extend(items),
            Figure::NumberLine { digits, jumps } => {
                equations.extend(jumps);
                tiles.extend(digits);
            }
            Figure::DigitTiles(rows) => tiles.extend(rows.iter().flat_map(|row| &row.tiles)),
            Figure::IncompleteArrays { .. } => {}
        }
    }
    (equations, tiles)
}

#[test]
fn json_names_a_diagram_for_every_step_but_a_freebie() {
    let mut kinds = BTreeSet::new();
    for step in explain_puzzles("", &STANDARD_PUZZLES).iter().flatten() {
        assert_eq!(step["diagram"].is_null(), step["technique"] == "freebie", "{step}");
        kinds.extend(step["diagram"].as_str().map(String::from));
    }
    for kind in [
        "arrays",
        "bar-model",
        "cubes",
        "digit-tiles",
        "equal-groups",
        "factor-tree",
        "number-line",
    ] {
        assert!(kinds.contains(kind), "{kind} is missing from {kinds:?}");
    }
}

#[test]
fn equations_hold_and_terms_match_the_solution() {
    let mut nonpositive_count = 0;
    for (unique_puzzle, page, diagram) in iter_diagrams() {
        let (digits, text) = (unique_puzzle.puzzle().digits(), page.text());
        for equation in list_contents(&diagram).0.into_iter().filter(|item| !item.is_blank()) {
            let evaluate =
                |values: &[Number]| equation.op.apply(values[0], values[1..].iter().copied());
            if equation.terms.iter().all(|term| matches!(term.quantity, Quantity::Exact(_))) {
                let values = equation.terms.iter().map(|term| term.get_number()).collect_vec();
                assert_eq!(evaluate(&values), Some(equation.result), "{text}");
                nonpositive_count += values.iter().filter(|&&value| value <= 0).count();
            }
            for term in equation.terms.iter().filter(|term| !term.cells.is_empty()) {
                let values =
                    term.cells.iter().map(|cell| digits.value(unique_puzzle.solution()[cell]));
                let total = evaluate(&values.collect_vec()).unwrap();
                let is_true = match term.quantity {
                    Quantity::Exact(number) => total == number,
                    Quantity::Bound(BoundKind::Min, min) => total >= min,
                    Quantity::Bound(BoundKind::Max, max) => total <= max,
                    Quantity::Parity(parity) => Parity::from_number(total) == parity,
                };
                assert!(is_true, "{term:?} totals {total}: {text}");
            }
        }
    }
    assert!(nonpositive_count > 0, "no equation has a zero or negative term");
}

#[test]
fn answer_appears_only_on_the_conclusion_page() {
    for (unique_puzzle, page, diagram) in iter_diagrams() {
        let has_answer = |diagram: &Diagram| {
            let (equations, tiles) = list_contents(diagram);
            equations
                .iter()
                .flat_map(|item| &item.terms)
                .any(|term| term.state == TermState::Answer)
                || tiles.iter().any(|tile| tile.state == TileState::Answer)
        };
        let step = &page.formatted_step.step;
        if !matches!(step.evidence, Evidence::LineTotal(_)) {
            assert!(page.is_conclusion || !has_answer(&diagram), "{}", page.text());
        }
        if matches!(step.technique, Technique::LastInLine | Technique::LastCandidate) {
            assert_eq!(has_answer(&diagram), page.is_conclusion, "{}", page.text());
        }
        let open_diagram = page.formatted_step.build_open_diagram(unique_puzzle.puzzle()).unwrap();
        assert!(!has_answer(&open_diagram), "{}", page.text());
        for term in list_contents(&open_diagram).0.iter().flat_map(|item| &item.terms) {
            assert!(
                !term.is_revealed() || !term.cells.is_empty(),
                "combination in {open_diagram:?}"
            );
        }
    }
}

#[test]
fn arrows_join_a_digit_to_an_empty_peer_that_it_blocks() {
    let mut arrow_count = 0;
    for (_, page, diagram) in iter_diagrams() {
        let board = &page.formatted_step.board_before;
        for (source, target) in diagram.arrows {
            assert!(source.is_peer_of(target) && board.digit(target).is_none(), "{}", page.text());
            assert!(
                board.digit(source).is_none_or(|digit| !board.candidates(target).contains(digit))
            );
            arrow_count += 1;
        }
    }
    assert!(arrow_count > 100, "{arrow_count} arrows");
}

#[test]
fn bars_are_to_scale_and_drawings_stay_within_their_bounds() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    let (locales, mut bar_count) = (Locale::all().collect_vec(), 0);
    for ((_, page, diagram), locale) in iter_diagrams().zip(locales.iter().cycle()) {
        let drawing = diagram.draw(locale, &fonts);
        let mut boxes = Vec::new();
        for primitive in &drawing.scene.primitives {
            let rect = match *primitive {
                Primitive::RoundedFill(rect, ..) => *boxes.push_mut(rect),
                Primitive::Text { position, font_size: size, shaped_line: ref shaped, .. } => {
                    assert_eq!(shaped.find_missing_characters(), None, "{}", locale.tag());
                    Rect { x: position.x, y: position.y, width: shaped.width * size, height: 0.0 }
                }
                _ => continue,
            };
            let is_inside = rect.x.min(rect.y) > -1.0
                && rect.x + rect.width < drawing.width + 1.0
                && rect.y + rect.height < drawing.height + 1.0;
            assert!(is_inside, "{rect:?}: {}", page.text());
        }
        if let [Figure::BarModel { equation, ruler }] = &diagram.figures[..] {
            assert_eq!(equation.op, Op::Add);
            for (rect, term) in boxes[ruler.len()..].iter().zip_eq(&equation.terms) {
                let expected_width =
                    drawing.width * term.get_number() as f32 / equation.result as f32;
                // The tolerance is the gap between adjacent parts.
                assert!(
                    rect.width > 0.0 && (rect.width - expected_width).abs() < 3.1,
                    "{}",
                    page.text()
                );
            }
            bar_count += 1;
        }
    }
    assert!(bar_count > 20, "{bar_count} bar models");
}
