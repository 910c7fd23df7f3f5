//! Flow layout: blocks of text and boards that fill pages from top to bottom.

use std::sync::Arc;

use itertools::Itertools;

use super::page_layout::{PageBuilder, Paragraph, compute_printable_area};
use super::step_paragraph::StepParagraph;
use crate::locale::{Locale, format_level_name};
use crate::puzzle::{Number, Puzzle};
use crate::scene::{Align, BoardFrame, BoardRenderState, Point, Rect, Scene};
use crate::solver::UniquePuzzle;
use crate::text::{Fonts, Weight};
use crate::tr;

const BOARD_SPACING: f32 = 10.0;
const CAPTION_HEIGHT: f32 = 14.0;
pub const BODY_STYLE: (f32, Weight) = (9.0, Weight::Regular);

/// Content that is never split across pages. Its text is stored unshaped, to save memory.
pub enum Block {
    /// A paragraph, with its font size and weight. A bold one is a heading.
    Text(String, (f32, Weight)),
    /// A row of solved grids, as indexes into the pack's puzzles.
    SolutionRow(Vec<usize>),
    /// A small board with `paragraphs` beside it.
    BoardWithText {
        puzzle: Arc<Puzzle>,
        render_state: Box<BoardRenderState>,
        paragraphs: Vec<StepParagraph>,
    },
}

pub struct FlowPage {
    locale: Locale,
    blocks: Vec<Block>,
}

impl Block {
    /// Draws at the top of `page.available_area`, and returns the height used.
    fn draw(&self, page: &mut PageBuilder, puzzles: &[UniquePuzzle]) -> f32 {
        let (area, locale, fonts) = (page.available_area, page.locale, page.fonts);
        match self {
            Self::Text(text, style) => {
                let paragraph = Paragraph::new(text, *style, area.width, locale, fonts);
                page.draw_paragraph(&paragraph, area).y - area.y + 2.0
            }
            Self::SolutionRow(puzzle_indexes) => {
                let side = compute_board_side_length(
                    find_max_puzzle_size(puzzles, puzzle_indexes),
                    area.width,
                );
                for (column, &puzzle_index) in puzzle_indexes.iter().enumerate() {
                    let unique_puzzle = &puzzles[puzzle_index];
                    let x = area.x + column as f32 * (side + BOARD_SPACING);
                    let caption = locale.join_labels([
                        format_puzzle_number(puzzle_index, locale),
                        format_level_name(locale, unique_puzzle.rating().level),
                    ]);
                    let anchor = Point { x, y: area.y + CAPTION_HEIGHT - 4.0 };
                    page.draw_label(&caption, anchor, Align::Left, BODY_STYLE, side);
                    let grid_area =
                        Rect { x, y: area.y + CAPTION_HEIGHT, width: side, height: side };
                    let render_state = BoardRenderState::from_solution(unique_puzzle);
                    page.draw_board(unique_puzzle.puzzle(), &render_state, grid_area, false);
                }
                side + CAPTION_HEIGHT + BOARD_SPACING
            }
            Self::BoardWithText { puzzle, render_state, paragraphs } => {
                let side = compute_board_side_length(puzzle.size(), area.width);
                let label_margin = BoardFrame::PAPER_LABEL_MARGIN;
                let grid_area = Rect {
                    x: area.x + label_margin,
                    y: area.y + label_margin,
                    width: side,
                    height: side,
                };
                page.draw_board(puzzle, render_state, grid_area, true);
                let indent = side + 2.0 * label_margin + 4.0;
                let mut text_area = Rect {
                    x: area.x + indent,
                    y: area.y + 6.0,
                    width: area.width - indent,
                    ..area
                };
                for paragraph in paragraphs {
                    text_area.y += paragraph.draw(page, text_area, BODY_STYLE) + 6.0;
                }
                (text_area.y - area.y).max(side + label_margin) + BOARD_SPACING / 2.0
            }
        }
    }

    fn measure_height(&self, puzzles: &[UniquePuzzle], locale: &Locale, fonts: &Fonts) -> f32 {
        match self {
            Self::SolutionRow(puzzle_indexes) => {
                let width = compute_printable_area(locale.conventions().paper_size).width;
                let side =
                    compute_board_side_length(find_max_puzzle_size(puzzles, puzzle_indexes), width);
                side + CAPTION_HEIGHT + BOARD_SPACING
            }
            Self::Text(..) | Self::BoardWithText { .. } => {
                self.draw(&mut PageBuilder::new(0, locale, fonts), puzzles)
            }
        }
    }
}

impl FlowPage {
    pub fn draw(&self, page_index: usize, puzzles: &[UniquePuzzle], fonts: &Fonts) -> Scene {
        let mut page = PageBuilder::new(page_index, &self.locale, fonts);
        for block in &self.blocks {
            let height = block.draw(&mut page, puzzles);
            page.take_top_area(height);
        }
        page.scene
    }
}

/// Distributes `blocks` over pages. A heading stays on the page of the block that follows it.
pub fn paginate_blocks(
    blocks: Vec<Block>,
    puzzles: &[UniquePuzzle],
    locale: &Locale,
    fonts: &Fonts,
) -> Vec<FlowPage> {
    let heights =
        blocks.iter().map(|block| block.measure_height(puzzles, locale, fonts)).collect_vec();
    let mut pages = Vec::<FlowPage>::new();
    let mut remaining_height = 0.0;
    for (index, block) in blocks.into_iter().enumerate() {
        let mut required_height = heights[index];
        if matches!(block, Block::Text(_, (_, Weight::Bold)))
            && let Some(next_height) = heights.get(index + 1)
        {
            required_height += next_height;
        }
        if required_height > remaining_height {
            remaining_height = compute_printable_area(locale.conventions().paper_size).height;
            pages.push(FlowPage { locale: locale.clone(), blocks: Vec::new() });
        }
        remaining_height -= heights[index];
        if let Some(page) = pages.last_mut() {
            page.blocks.push(block);
        }
    }
    pages
}

pub fn format_puzzle_number(puzzle_index: usize, locale: &Locale) -> String {
    tr!(locale, SheetPuzzle, number = locale.format_number(puzzle_index as Number + 1))
}

pub fn find_max_puzzle_size(puzzles: &[UniquePuzzle], puzzle_indexes: &[usize]) -> usize {
    puzzle_indexes.iter().map(|&index| puzzles[index].puzzle().size()).max().unwrap_or(0)
}

pub fn count_boards_per_row(puzzle_size: usize) -> usize {
    if puzzle_size > 6 { 3 } else { 4 }
}

/// Returns the side length in points of each board in a full row of `row_width`.
fn compute_board_side_length(puzzle_size: usize, row_width: f32) -> f32 {
    (row_width + BOARD_SPACING) / count_boards_per_row(puzzle_size) as f32 - BOARD_SPACING
}
