//! Lays out the answer key and the worked solutions.

use std::mem;
use std::sync::Arc;

use itertools::Itertools;

use super::pack_content::{PackContent, StudentSheet};
use super::page_flow::{
    BODY_STYLE, Block, FlowPage, count_boards_per_row, find_max_puzzle_size, format_puzzle_number,
    paginate_blocks,
};
use super::step_paragraph::StepParagraph;
use super::{AnswerMode, WorksheetError};
use crate::explanation::{FormattedStep, StepFormatter, StepPage};
use crate::locale::{Conjunction, Locale};
use crate::puzzle::{Board, CellSet, Number, Puzzle};
use crate::roster::SupportKind;
use crate::scene::BoardRenderState;
use crate::scene::palette::{BLACK, GREY};
use crate::solver::{BudgetExceeded, Evidence, UniquePuzzle};
use crate::text::Fonts;
use crate::text::Weight::Bold;
use crate::tr;

/// Keeps each heading of student names shorter than a page.
const MAX_NAMES_PER_HEADING: usize = 40;
/// The approximate number of characters of English text after which the board is drawn again.
const CHARACTERS_PER_BOARD: usize = 600;
/// The limit inside a what-if, which keeps a block shorter than a page.
const MAX_CHARACTERS_PER_BOARD: usize = 1000;
/// The number of characters that is added per segment, for its partly filled last line.
const SEGMENT_OVERHEAD: usize = 25;
/// The number of characters that each of a diagram's figures is equivalent to.
const CHARACTERS_PER_FIGURE: usize = 150;

/// Groups the indexes of the sheets that share their answers, ordered by each group's first index.
pub fn group_sheets_by_answers(content: &PackContent) -> Vec<Vec<usize>> {
    let is_by_language = content.options.answer_mode == AnswerMode::Worked;
    let groups = (0..content.sheets.len()).into_group_map_by(|&sheet_index| {
        let sheet = &content.sheets[sheet_index];
        (sheet.iter_puzzle_indexes().collect_vec(), is_by_language.then(|| sheet.locale.tag()))
    });
    groups.into_values().sorted_by_key(|group| group[0]).collect()
}

pub fn build_answer_key(
    content: &PackContent,
    answer_groups: &[Vec<usize>],
    fonts: &Fonts,
) -> Result<Vec<FlowPage>, WorksheetError> {
    let locale = &content.locale;
    let mut blocks = vec![build_answers_heading(content, locale)];
    for group in answer_groups {
        blocks.extend(build_name_headings(content, group, locale));
        let puzzle_indexes = content.sheets[group[0]].iter_puzzle_indexes().collect_vec();
        let row_length =
            count_boards_per_row(find_max_puzzle_size(&content.puzzles, &puzzle_indexes));
        for row in puzzle_indexes.chunks(row_length) {
            blocks.push(Block::SolutionRow(row.to_vec()));
            for &puzzle_index in row {
                blocks.extend(build_model_answer(content, puzzle_index, locale)?);
            }
        }
    }
    Ok(paginate_blocks(blocks, &content.puzzles, locale, fonts))
}

/// Lays out the worked solutions for the sheets at `sheet_indexes`. Uses the locale of those
/// sheets, so that the students' parents can read the pages.
pub fn build_worked_solutions(
    content: &PackContent,
    sheet_indexes: &[usize],
    fonts: &Fonts,
) -> Result<Vec<FlowPage>, WorksheetError> {
    let sheet = &content.sheets[sheet_indexes[0]];
    let locale = &sheet.locale;
    let mut blocks = vec![build_answers_heading(content, locale)];
    blocks.extend(build_name_headings(content, sheet_indexes, locale));
    for puzzle_index in sheet.iter_puzzle_indexes() {
        blocks.push(Block::Text(format_puzzle_number(puzzle_index, locale), (12.0, Bold)));
        blocks.extend(build_model_answer(content, puzzle_index, locale)?);
        let step_blocks = build_step_blocks(&content.puzzles[puzzle_index], locale).map_err(
            |BudgetExceeded| WorksheetError::ExplanationOverBudget { number: puzzle_index + 1 },
        )?;
        blocks.extend(step_blocks);
    }
    Ok(paginate_blocks(blocks, &content.puzzles, locale, fonts))
}

fn build_answers_heading(content: &PackContent, locale: &Locale) -> Block {
    let title = isolate_text(&content.format_title(locale));
    Block::Text(tr!(locale, SheetKey, title = title), (16.0, Bold))
}

/// Lists the students of the sheets in `sheet_indexes`. A page number replaces an unprintable name.
fn build_name_headings(
    content: &PackContent,
    sheet_indexes: &[usize],
    locale: &Locale,
) -> Vec<Block> {
    let format_label = |sheet: &StudentSheet| {
        let name = sheet.student_name.as_deref()?;
        if sheet.is_name_printable {
            return Some(isolate_text(name));
        }
        let page = locale.format_number(sheet.first_page_number as Number);
        Some(tr!(locale, SheetChildOnPage, page = page))
    };
    let labels = sheet_indexes
        .iter()
        .filter_map(|&index| format_label(&content.sheets[index]))
        .collect_vec();
    labels
        .chunks(MAX_NAMES_PER_HEADING)
        .map(|chunk| Block::Text(locale.format_list(Conjunction::And, chunk), (10.5, Bold)))
        .collect()
}

/// Builds the answer text of the puzzle at `puzzle_index`, or `None` if the solved grid is the
/// complete answer.
fn build_model_answer(
    content: &PackContent,
    puzzle_index: usize,
    locale: &Locale,
) -> Result<Option<Block>, WorksheetError> {
    let answer = content.build_exercise(puzzle_index, SupportKind::None, locale)?.answer;
    if answer.is_empty() {
        return Ok(None);
    }
    let text = tr!(locale, ErrorInPuzzle, number = puzzle_index + 1, cause = answer);
    Ok(Some(Block::Text(text, BODY_STYLE)))
}

/// Wraps user-supplied `text` in a bidirectional isolate, so that the surrounding text affects
/// neither its direction nor its font selection.
fn isolate_text(text: &str) -> String {
    if text.is_ascii() { text.into() } else { format!("\u{2068}{text}\u{2069}") }
}

/// Groups the solution steps of `unique_puzzle` into blocks. Each block renders the board after its
/// steps, with their target cells shaded.
fn build_step_blocks(
    unique_puzzle: &UniquePuzzle,
    locale: &Locale,
) -> Result<Vec<Block>, BudgetExceeded> {
    let puzzle = Arc::new(unique_puzzle.puzzle().clone());
    let mut board = Board::empty(&puzzle);
    let formatted_steps =
        StepFormatter::new(&puzzle, locale).format_steps(board, unique_puzzle.explain(board)?);
    let mut blocks = Vec::new();
    let mut paragraphs = Vec::new();
    let mut shaded_cells = CellSet::EMPTY;
    let mut cells_with_notes = CellSet::EMPTY;
    for (number, formatted_step) in (1usize..).zip(&formatted_steps) {
        formatted_step.step.apply(&mut board);
        shaded_cells |= formatted_step.step.collect_target_cells();
        cells_with_notes |= formatted_step.step.collect_target_cells();
        let has_trial = !formatted_step.trial_steps.is_empty();
        for paragraph in build_step_paragraphs(formatted_step, number, &puzzle, locale) {
            paragraphs.push(paragraph);
            let character_count: usize = paragraphs.iter().map(estimate_character_count).sum();
            let is_block_full = character_count
                > if has_trial { MAX_CHARACTERS_PER_BOARD } else { CHARACTERS_PER_BOARD };
            if is_block_full || number == formatted_steps.len() && !has_trial {
                let mut render_state = BoardRenderState {
                    print_min_clue_font_size: Some(0.0),
                    ..BoardRenderState::from_board(&puzzle, &board, cells_with_notes)
                };
                render_state.set_revealed_ops(&puzzle, &formatted_step.revealed_ops.0, locale);
                render_state.set_background(mem::take(&mut shaded_cells), GREY.background);
                for cell in puzzle.cells() {
                    render_state.cells[cell].digit = board.digit(cell).map(|digit| (digit, BLACK));
                }
                blocks.push(Block::BoardWithText {
                    puzzle: puzzle.clone(),
                    render_state: Box::new(render_state),
                    paragraphs: mem::take(&mut paragraphs),
                });
            }
        }
    }
    Ok(blocks)
}

fn estimate_character_count(paragraph: &StepParagraph) -> usize {
    let lengths = paragraph.segments.iter().map(|text| text.chars().count() + SEGMENT_OVERHEAD);
    let figure_count = paragraph.diagram.as_ref().map_or(0, |diagram| diagram.figures.len());
    lengths.sum::<usize>().max(figure_count * CHARACTERS_PER_FIGURE)
}

/// Returns one paragraph, or for a what-if those of its assumption, its trial and its conclusion.
fn build_step_paragraphs(
    formatted_step: &FormattedStep,
    number: usize,
    puzzle: &Puzzle,
    locale: &Locale,
) -> Vec<StepParagraph> {
    let mut paragraphs = Vec::new();
    for page in StepPage::paginate_steps(vec![formatted_step.clone()]) {
        let is_what_if = matches!(page.formatted_step.step.evidence, Evidence::WhatIf { .. });
        if !is_what_if && !page.is_conclusion {
            continue;
        }
        let start = if is_what_if { page.new_text_offset } else { 0 };
        let mut segments = page.format_standalone_lines(start, puzzle, locale);
        if let Some(first) = segments.first_mut().filter(|_| paragraphs.is_empty()) {
            *first = tr!(locale, LessonNumbered, number = number, title = first.clone());
        }
        let diagram = page.build_diagram(puzzle).filter(|_| page.is_conclusion);
        paragraphs.push(StepParagraph { segments, diagram, is_colored: false });
    }
    paragraphs
}
