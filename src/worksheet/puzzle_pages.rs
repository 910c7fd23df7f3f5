//! Lays out the exercise pages of a `StudentSheet`.

use itertools::Itertools;

use super::exercise::Exercise;
use super::pack_content::{PackContent, StudentSheet};
use super::page_flow::format_puzzle_number;
use super::page_layout::{PageBuilder, Paragraph};
use super::sheet_template::draw_sheet_template;
use super::{
    AnswerMode, ExerciseKind, PUZZLES_PER_PAGE_CHOICES, PageOptions, WorksheetError,
    build_puzzle_link,
};
use crate::format::puzzle_code;
use crate::locale::format_digit_set;
use crate::puzzle::{Cage, Clue, Op, Puzzle};
use crate::scene::palette::BLACK;
use crate::scene::{Align, BoardFrame, BoardRenderState, Emphasis, Point, Rect, Scene};
use crate::text::Fonts;
use crate::text::Weight::{Bold, Regular};

const GUTTER: f32 = 20.0;
/// The height above a grid for the puzzle number.
const CAPTION_HEIGHT: f32 = 17.0;
const MAX_CELL_SIDE: f32 = 100.0;
const CODE_FONT_SIZE: f32 = 8.0;
const QR_CODE_SIDE: f32 = 62.0;
const ANSWER_LINE_HEIGHT: f32 = 21.0;

struct ExerciseLayout {
    grid_area: Rect,
    /// Beside or below `grid_area`, for `paragraphs` and the answer lines.
    text_area: Rect,
    paragraphs: Vec<Paragraph>,
}

/// Returns the largest number of puzzles per page, up to the requested or default number, at which
/// the cells of `sheet` are large enough. Fails if an explicitly requested number does not fit.
pub fn select_puzzles_per_page(
    content: &PackContent,
    sheet: &StudentSheet,
    fonts: &Fonts,
) -> Result<usize, WorksheetError> {
    let options = &content.options;
    let has_large_grid =
        sheet.iter_puzzle_indexes().any(|index| content.puzzles[index].puzzle().size() > 6);
    let default_per_page =
        if has_large_grid { 2 } else { 4 }.min(sheet.exercises.len().next_power_of_two());
    let requested_per_page = options.puzzles_per_page.unwrap_or(default_per_page);
    let max_puzzles_per_page = PUZZLES_PER_PAGE_CHOICES.into_iter().rfind(|&puzzles_per_page| {
        puzzles_per_page <= requested_per_page
            && can_fit_exercises(content, sheet, puzzles_per_page, fonts)
    });
    // A per-student `is_large_print` must not reduce `puzzles_per_page` for the other sheets.
    let can_reduce =
        options.puzzles_per_page.is_none() || sheet.is_large_print && !options.is_large_print;
    match max_puzzles_per_page {
        Some(puzzles_per_page) if can_reduce || puzzles_per_page == requested_per_page => {
            Ok(puzzles_per_page)
        }
        _ => Err(WorksheetError::CellsTooSmall { max_puzzles_per_page }),
    }
}

/// Whether every puzzle of `sheet` gets its minimum cell size at `puzzles_per_page`.
fn can_fit_exercises(
    content: &PackContent,
    sheet: &StudentSheet,
    puzzles_per_page: usize,
    fonts: &Fonts,
) -> bool {
    let area =
        split_area(draw_sheet_template(content, sheet, 0, fonts).available_area, puzzles_per_page)
            [0];
    sheet.exercises.iter().all(|(puzzle_index, exercise)| {
        let puzzle = content.puzzles[*puzzle_index].puzzle();
        let min_cell_side = BoardFrame::compute_min_cell_size(
            puzzle,
            sheet.get_min_clue_font_size(),
            &sheet.locale,
            fonts,
        );
        let layout = compute_exercise_layout(content, sheet, area, puzzle, exercise, fonts);
        layout.grid_area.width >= min_cell_side * puzzle.size() as f32
    })
}

pub fn draw_puzzle_page(
    content: &PackContent,
    sheet: &StudentSheet,
    first_exercise_index: usize,
    page_index: usize,
    fonts: &Fonts,
) -> Scene {
    let mut page = draw_sheet_template(content, sheet, page_index, fonts);
    let areas = split_area(page.available_area, sheet.puzzles_per_page);
    for (area, (puzzle_index, exercise)) in
        areas.into_iter().zip(&sheet.exercises[first_exercise_index..])
    {
        let puzzle = content.puzzles[*puzzle_index].puzzle();
        let ExerciseLayout { grid_area, mut text_area, paragraphs } =
            compute_exercise_layout(content, sheet, area, puzzle, exercise, fonts);
        let caption_area = Rect { y: area.y + CAPTION_HEIGHT - 6.0, ..grid_area };
        let caption_width = page.draw_label(
            &format_puzzle_number(*puzzle_index, &sheet.locale),
            caption_area.get_point(0.0, 0.0),
            Align::Left,
            (sheet.get_text_font_size() + 1.5, Bold),
            grid_area.width,
        );
        if !puzzle.digits().is_standard() {
            page.draw_label(
                &format_digit_set(&sheet.locale, puzzle.digits()),
                caption_area.get_point(1.0, 0.0),
                Align::Right,
                (9.0, Regular),
                grid_area.width - caption_width - 8.0,
            );
        }
        draw_grid(&mut page, &content.options, sheet, puzzle, exercise, grid_area);
        if has_puzzle_codes(&content.options) {
            draw_puzzle_code(&mut page, content, puzzle, grid_area);
        }
        for paragraph in &paragraphs {
            text_area = page.draw_paragraph(paragraph, text_area);
        }
        for _ in 0..exercise.answer_line_count {
            page.draw_writing_line(Rect { height: ANSWER_LINE_HEIGHT - 2.0, ..text_area });
            text_area.y += ANSWER_LINE_HEIGHT;
        }
    }
    page.scene
}

fn draw_grid(
    page: &mut PageBuilder,
    options: &PageOptions,
    sheet: &StudentSheet,
    puzzle: &Puzzle,
    exercise: &Exercise,
    grid_area: Rect,
) {
    let mut render_state = BoardRenderState {
        print_min_clue_font_size: Some(sheet.get_min_clue_font_size()),
        ..BoardRenderState::default()
    };
    for &(cell, digit) in &exercise.prefilled_digits {
        render_state.cells[cell].digit = Some((digit, BLACK));
    }
    for cell in exercise.outlined_cells {
        render_state.cells[cell].emphasis = Some(Emphasis::DashedFrame(BLACK));
    }
    let has_labels = has_coordinate_labels(options, exercise);
    if options.exercise_kind == ExerciseKind::CreatePuzzle {
        // A blank grid is drawn as a single cage with an empty clue.
        let cage = Cage { cells: puzzle.cells(), clue: Clue { op: Op::Add, target: 0 } };
        render_state.clue_overrides.push((cage.first_cell(), String::new()));
        let blank_puzzle = Puzzle::from_valid_cages(*puzzle.digits(), vec![cage]);
        page.draw_board(&blank_puzzle, &render_state, grid_area, has_labels);
    } else {
        page.draw_board(puzzle, &render_state, grid_area, has_labels);
    }
}

/// Draws the code of `puzzle` below `grid_area`, with a QR code if `content` has a `base_url`.
fn draw_puzzle_code(
    page: &mut PageBuilder,
    content: &PackContent,
    puzzle: &Puzzle,
    grid_area: Rect,
) {
    let code = puzzle_code::encode_puzzle(puzzle);
    let mut code_area = Rect { y: grid_area.y + grid_area.height + 3.0, ..grid_area };
    if let Some(url) = build_puzzle_link(&content.base_url, &code) {
        let qr_code_area = Rect { width: QR_CODE_SIDE, height: QR_CODE_SIDE, ..code_area };
        page.scene.add_qr_code(&url, page.mirror_area(qr_code_area));
        code_area.x += QR_CODE_SIDE;
        code_area.y += 4.0;
        code_area.width -= QR_CODE_SIDE;
    }
    // A long code wraps to `max_line_count` lines and then shrinks, so that it overlaps nothing.
    let spaced_code = puzzle_code::format_in_groups(&code);
    let groups = spaced_code.split(' ').collect_vec();
    let max_line_count = ((compute_code_height(content) - 3.0) / CODE_FONT_SIZE) as usize;
    let groups_per_line = ((code_area.width / (3.35 * CODE_FONT_SIZE)) as usize)
        .max(groups.len().div_ceil(max_line_count));
    for (line_index, line) in groups.chunks(groups_per_line).enumerate() {
        let y = code_area.y + 1.1 * CODE_FONT_SIZE * (line_index + 1) as f32;
        let anchor = Point { y, ..code_area.get_point(0.5, 0.0) };
        let style = (CODE_FONT_SIZE, Regular);
        page.draw_label(&line.join(" "), anchor, Align::Center, style, code_area.width);
    }
}

fn has_puzzle_codes(options: &PageOptions) -> bool {
    options.has_puzzle_codes && options.exercise_kind != ExerciseKind::CreatePuzzle
}

/// Whether the grid needs row and column labels, because the text of `exercise` or a worked
/// solution references its cells.
fn has_coordinate_labels(options: &PageOptions, exercise: &Exercise) -> bool {
    options.exercise_kind != ExerciseKind::CreatePuzzle
        && (!exercise.paragraphs.is_empty() || options.answer_mode == AnswerMode::Worked)
}

/// Returns the height that is reserved below a grid for its code.
fn compute_code_height(content: &PackContent) -> f32 {
    if !has_puzzle_codes(&content.options) {
        4.0
    } else if content.base_url.is_empty() {
        2.6 * CODE_FONT_SIZE
    } else {
        QR_CODE_SIDE + 2.0
    }
}

fn compute_exercise_layout(
    content: &PackContent,
    sheet: &StudentSheet,
    outer_area: Rect,
    puzzle: &Puzzle,
    exercise: &Exercise,
    fonts: &Fonts,
) -> ExerciseLayout {
    let has_labels = has_coordinate_labels(&content.options, exercise);
    let label_margin = if has_labels { BoardFrame::PAPER_LABEL_MARGIN } else { 0.0 };
    let area = Rect {
        x: outer_area.x + label_margin,
        y: outer_area.y + CAPTION_HEIGHT + label_margin,
        width: outer_area.width - 2.0 * label_margin,
        height: outer_area.height - CAPTION_HEIGHT - label_margin,
    };
    let code_height = compute_code_height(content);
    let max_side = (area.height - code_height).min(MAX_CELL_SIDE * puzzle.size() as f32);
    let is_text_beside_grid = !exercise.paragraphs.is_empty() && area.width > max_side + 150.0;
    let text_width = if is_text_beside_grid { area.width - max_side - GUTTER } else { area.width };
    let font_size = sheet.get_text_font_size();
    let mut paragraphs = exercise
        .paragraphs
        .iter()
        .map(|text| Paragraph::new(text, (font_size, Regular), text_width, &sheet.locale, fonts))
        .collect_vec();
    if let Some(text) = &exercise.second_language_prompt
        && let Some(locale) = &sheet.second_locale
    {
        paragraphs.push(Paragraph::new(
            text,
            (font_size - 1.0, Regular),
            text_width,
            locale,
            fonts,
        ));
    }
    let text_height = paragraphs.iter().map(Paragraph::compute_height).sum::<f32>()
        + ANSWER_LINE_HEIGHT * exercise.answer_line_count as f32;
    if is_text_beside_grid {
        let side = if text_height > area.height { 0.0 } else { max_side };
        return ExerciseLayout {
            grid_area: Rect { width: side, height: side, ..area },
            text_area: Rect { x: area.x + max_side + GUTTER, width: text_width, ..area },
            paragraphs,
        };
    }
    let side = max_side.min(area.width).min(area.height - code_height - text_height);
    let grid_area =
        Rect { x: area.x + (area.width - side) / 2.0, width: side, height: side, ..area };
    let text_area = Rect { y: grid_area.y + side + code_height, ..area };
    ExerciseLayout { grid_area, text_area, paragraphs }
}

/// Splits `area` into `puzzles_per_page` equal rectangles, in row-major order.
fn split_area(area: Rect, puzzles_per_page: usize) -> Vec<Rect> {
    let (column_count, row_count) =
        if puzzles_per_page > 2 { (2, puzzles_per_page / 2) } else { (1, puzzles_per_page) };
    let divide_length =
        |length: f32, spacing: f32, count: usize| (length + spacing) / count as f32 - spacing;
    let width = divide_length(area.width, GUTTER, column_count);
    let height = divide_length(area.height, GUTTER / 4.0, row_count);
    (0..puzzles_per_page)
        .map(|index| Rect {
            x: area.x + (index % column_count) as f32 * (width + GUTTER),
            y: area.y + (index / column_count) as f32 * (height + GUTTER / 4.0),
            width,
            height,
        })
        .collect()
}
