//! The marked cells, questions and answers of worksheet exercises, and what-if steps in exports.

use cagewise::explanation::{StepFormatter, StepPage};
use cagewise::export::image::{BoardImage, ImageFormat};
use cagewise::generate::{GenerateRequest, generate_puzzles};
use cagewise::lesson;
use cagewise::lesson::{Lesson, Phase};
use cagewise::locale::Locale;
use cagewise::puzzle::{Board, Cell, CellSet, Level, Technique};
use cagewise::roster::SupportKind;
use cagewise::scene::{BoardRenderState, Primitive, Scene};
use cagewise::solver::{Evidence, UniquePuzzle};
use cagewise::text::{FontData, Fonts};
use cagewise::worksheet::{
    AnswerMode, ExerciseKind, PackPipeline, PageOptions, PuzzleSource, WorksheetRequest,
};
use itertools::Itertools;

/// The course's puzzles, and seeded puzzles of every level with visible and hidden operators.
fn collect_puzzles() -> Vec<UniquePuzzle> {
    let mut puzzles =
        lesson::load_course().iter().flat_map(Lesson::collect_exercises).collect_vec();
    for (&level, hides_ops) in itertools::iproduct!(Level::ALL, [false, true]) {
        let request = GenerateRequest { size: 5, level, hides_ops, ..GenerateRequest::default() };
        puzzles.extend(generate_puzzles(&request, 3, 1).unwrap());
    }
    puzzles.extend(
        generate_puzzles(&GenerateRequest { size: 3, ..GenerateRequest::default() }, 12, 1)
            .unwrap(),
    );
    puzzles
}

fn draw_pages(source: PuzzleSource, page_options: PageOptions, fonts: &Fonts) -> Vec<Scene> {
    let request = WorksheetRequest {
        source,
        students: Vec::new(),
        options: PageOptions {
            has_rules: false,
            has_puzzle_codes: false,
            puzzles_per_page: Some(1),
            ..page_options
        },
        locale: Locale::english(),
        second_language_tag: None,
        base_url: String::new(),
    };
    let mut pipeline = PackPipeline::new(request, fonts.faces).unwrap();
    let pack =
        std::iter::repeat_with(|| pipeline.advance_planning().unwrap()).flatten().next().unwrap();
    (0..pack.page_count()).map(|index| pack.draw_page(index, fonts)).collect()
}

fn draw_puzzle(
    unique_puzzle: &UniquePuzzle,
    page_options: PageOptions,
    fonts: &Fonts,
) -> Vec<Scene> {
    draw_pages(
        PuzzleSource::Provided { puzzles: vec![unique_puzzle.clone()], count_per_student: None },
        page_options,
        fonts,
    )
}

/// The text of `scenes`, with single spaces between words.
fn extract_text(scenes: &[Scene]) -> String {
    let lines = scenes.iter().flat_map(|scene| &scene.primitives).filter_map(|item| match item {
        Primitive::Text { shaped_line: shaped, .. } => {
            Some(shaped.glyphs.iter().map(|glyph| &glyph.text).join(""))
        }
        _ => None,
    });
    lines.collect_vec().iter().flat_map(|line| line.split_whitespace()).join(" ")
}

fn find_named_cells(text: &str) -> Vec<Cell> {
    text.split(|character: char| !character.is_alphanumeric()).filter_map(Cell::from_name).collect()
}

/// The cells with a dashed frame, located by the column letters and the row pitch of the grid.
fn find_marked_cells(scene: &Scene, grid_size: usize) -> CellSet {
    let find_label = |label: &str| {
        let found = scene.primitives.iter().find_map(|item| match item {
            Primitive::Text { position, font_size: grid_size, shaped_line: shaped, .. }
                if shaped.glyphs.iter().map(|glyph| &glyph.text).eq([label]) =>
            {
                Some((position.x + shaped.width * grid_size / 2.0, position.y))
            }
            _ => None,
        });
        found.unwrap()
    };
    let (left, top) = find_label("A");
    let pitch = find_label("B").0 - left;
    let frames = scene.primitives.iter().filter_map(|item| match item {
        Primitive::Outline(frame, _, stroke) if stroke.is_dashed => Some(frame.get_point(0.5, 0.3)),
        _ => None,
    });
    let cells = frames.map(|point| {
        Cell::new(((point.y - top) / pitch) as usize, ((point.x - left) / pitch).round() as usize)
    });
    cells.inspect(|cell| assert!(cell.row() < grid_size && cell.column() < grid_size)).collect()
}

#[test]
fn start_marker_is_on_the_cells_that_the_question_names() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    let page_options = PageOptions {
        support: SupportKind::Start,
        answer_mode: AnswerMode::None,
        ..PageOptions::default()
    };
    for unique_puzzle in collect_puzzles() {
        let pages = draw_puzzle(&unique_puzzle, page_options.clone(), &fonts);
        let text = extract_text(&pages);
        let question = text.split_once("Start at the dashes.").unwrap().1;
        let marked = find_marked_cells(&pages[0], unique_puzzle.puzzle().size());
        assert!(!marked.is_empty(), "{question}");
        let (puzzle, named_cells) = (unique_puzzle.puzzle(), find_named_cells(question));
        if question.contains("cage at") {
            // The question identifies the cage by its first cell.
            let cage = puzzle.cage(puzzle.cage_at(named_cells[0]));
            assert!(marked.is_subset(cage.cells), "{marked:?}: {question}");
        } else if question.contains("missing from") {
            let cell = marked.single_item().expect(question);
            let line_names =
                [format!("row {}?", cell.row() + 1), format!("column {}?", &cell.name()[..1])];
            assert!(line_names.iter().any(|name| question.contains(name)), "{cell}: {question}");
        } else {
            assert_eq!(marked, named_cells.into_iter().collect(), "{question}");
        }
    }
}

#[test]
fn question_subject_matches_its_text_for_every_technique() {
    let locale = Locale::english();
    let focuses = Technique::ALL.iter().filter(|&&focus| focus != Technique::WhatIf);
    let focused = focuses.flat_map(|&focus| {
        generate_puzzles(&GenerateRequest::from_practice_focus(focus), 1, 1).unwrap()
    });
    for unique_puzzle in focused.chain([build_what_if_puzzle()]) {
        let (puzzle, board) = (unique_puzzle.puzzle(), Board::empty(unique_puzzle.puzzle()));
        for formatted_step in StepFormatter::new(puzzle, &locale)
            .format_steps(board, unique_puzzle.explain(board).unwrap())
        {
            let step_question = formatted_step.build_question(&unique_puzzle, &locale);
            let expected = match &formatted_step.step.evidence {
                Evidence::LastInLine(line) => line.cells(),
                Evidence::CageClaim(claim) => claim.line.cells() & puzzle.cage(claim.cage).cells,
                Evidence::LineNeedsCage(requirement) => {
                    requirement.line.cells() & puzzle.cage(requirement.cage).cells
                }
                _ => find_named_cells(&step_question.prompt.text).into_iter().collect(),
            };
            assert_eq!(
                step_question.target_cells,
                expected & formatted_step.board_before.empty_cells(),
                "{}",
                step_question.prompt.text
            );
        }
    }
}

#[test]
fn mistake_exercise_answer_refutes_the_incorrect_digit() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    let page_options = PageOptions {
        exercise_kind: ExerciseKind::FindMistake,
        support: SupportKind::Start,
        ..PageOptions::default()
    };
    for unique_puzzle in collect_puzzles() {
        let pages = draw_puzzle(&unique_puzzle, page_options.clone(), &fonts);
        let text = extract_text(&pages[1..]);
        let (claim, reasons) =
            text.split_once("Puzzle 1: The ").unwrap().1.split_once(" is wrong.").unwrap();
        let (digit, name) = claim.split_once(" in ").unwrap();
        let cell = Cell::from_name(name).unwrap();
        let correct = unique_puzzle.puzzle().digits().value(unique_puzzle.solution()[cell]);
        assert_ne!(digit, correct.to_string(), "{text}");
        let argument = reasons.strip_suffix(&format!("So {digit} can't stay in {name}."));
        assert!(find_named_cells(argument.expect(&text)).contains(&cell), "{text}");
        let question = extract_text(&pages[..1]);
        assert!(question.contains(&format!("Look at row {}.", cell.row() + 1)), "{question}");
    }
}

#[test]
fn because_exercise_answer_concludes_the_requested_cell() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    let page_options = PageOptions {
        exercise_kind: ExerciseKind::Justify,
        support: SupportKind::Start,
        ..PageOptions::default()
    };
    for unique_puzzle in collect_puzzles() {
        let pages = draw_puzzle(&unique_puzzle, page_options.clone(), &fonts);
        let (question, answer) = (extract_text(&pages[..1]), extract_text(&pages[1..]));
        let cell = *find_named_cells(&question).last().unwrap();
        assert_eq!(
            find_marked_cells(&pages[0], unique_puzzle.puzzle().size()),
            CellSet::from_item(cell)
        );
        assert!(question.contains("Look "), "{question}");
        let digit =
            unique_puzzle.puzzle().digits().value(unique_puzzle.solution()[cell]).to_string();
        let mut sentences = answer.split_once("Puzzle 1:").unwrap().1.split(". ");
        let is_conclusion = |sentence: &str| {
            sentence.contains(cell.name()) && sentence.split([' ', '.', ',']).contains(&&*digit)
        };
        assert!(sentences.any(is_conclusion), "{cell} is {digit}: {answer}");
    }
}

fn build_what_if_puzzle() -> UniquePuzzle {
    let puzzle =
        cagewise::format::read_first_puzzle("AAM4FARJ0A53P1N76HRWG5".as_bytes()).unwrap().puzzle;
    UniquePuzzle::new(puzzle).unwrap()
}

fn explain_in_pages(unique_puzzle: &UniquePuzzle) -> Vec<StepPage> {
    let (board, locale) = (Board::empty(unique_puzzle.puzzle()), Locale::english());
    let mut formatter = StepFormatter::new(unique_puzzle.puzzle(), &locale);
    StepPage::paginate_steps(formatter.format_steps(board, unique_puzzle.explain(board).unwrap()))
}

#[test]
fn what_if_image_marks_digits_and_text_as_assumed() {
    let (unique_puzzle, locale) = (build_what_if_puzzle(), Locale::english());
    let (puzzle, pages) = (unique_puzzle.puzzle(), explain_in_pages(&unique_puzzle));
    let mut assumption = None;
    for page in &pages {
        let render_state = BoardRenderState::from_page(puzzle, page, &locale);
        for cell in puzzle.cells() {
            let cell_state = render_state.cells[cell];
            let is_correct =
                cell_state.digit.is_none_or(|(digit, _)| digit == unique_puzzle.solution()[cell]);
            assert!(is_correct || cell_state.is_assumed, "{cell}: {}", page.text());
        }
        let text = page.format_standalone_text(puzzle, &locale);
        if page.assumed_cells.is_empty() {
            assert_eq!(text, page.text());
            if let Evidence::WhatIf { cell, digit, .. } = page.formatted_step.step.evidence {
                assumption = Some(format!("{cell} = {}", puzzle.digits().value(digit)));
            }
        } else {
            let prefix = format!("Only supposing that {}", assumption.as_ref().unwrap());
            assert!(text.starts_with(&prefix), "{text}");
        }
    }
    let page = pages.iter().find(|page| !page.assumed_cells.is_empty()).unwrap();
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    let lines = page.format_standalone_lines(0, puzzle, &locale);
    assert_eq!(lines.join(" "), page.format_standalone_text(puzzle, &locale));
    let render_state = BoardRenderState::from_page(puzzle, page, &locale);
    let diagram = page.build_diagram(puzzle);
    let expected =
        BoardImage::from_segments(puzzle, &render_state, &lines, diagram.as_ref(), &locale, &fonts)
            .unwrap()
            .encode(ImageFormat::Svg);
    assert!(
        BoardImage::from_page(puzzle, page, &locale, &fonts).unwrap().encode(ImageFormat::Svg)
            == expected
    );
}

#[test]
fn printed_what_if_steps_state_their_assumption() {
    let (unique_puzzle, fonts) =
        (build_what_if_puzzle(), Fonts::new(FontData::from_embedded_fonts()));
    let pages = explain_in_pages(&unique_puzzle);
    let trial_step_count =
        pages.iter().filter(|page| page.is_conclusion && !page.assumed_cells.is_empty()).count();
    assert!(trial_step_count > 0);
    let page_options = PageOptions { answer_mode: AnswerMode::Worked, ..PageOptions::default() };
    let worked_text = extract_text(&draw_puzzle(&unique_puzzle, page_options, &fonts));
    assert_eq!(worked_text.matches("Only supposing that").count(), trial_step_count);
    let mut lesson = Lesson::from_puzzle(unique_puzzle);
    lesson.parts[0].phase = Phase::IDo;
    let plan_text = extract_text(&draw_pages(
        PuzzleSource::Lesson(Box::new(lesson)),
        PageOptions::default(),
        &fonts,
    ));
    assert_eq!(plan_text.matches("Only supposing that").count(), trial_step_count);
    let question = pages.iter().find_map(|page| {
        let Evidence::WhatIf { cell, digit, .. } = page.formatted_step.step.evidence else {
            return None;
        };
        Some(format!("What if {cell} is {}?", digit.index() + 1))
    });
    assert!(plan_text.contains(&question.unwrap()), "{plan_text}");
}
