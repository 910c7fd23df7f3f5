//! Draws what every page of a student's sheet repeats: the title, the name and date fields, the
//! rules and the arithmetic aids.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};

use super::pack_content::{PackContent, StudentSheet};
use super::page_layout::{PageBuilder, Paragraph};
use crate::format;
use crate::locale::{Label, format_rules, format_sign_rules};
use crate::puzzle::{Digits, Number, Op};
use crate::roster::SupportKind;
use crate::scene::palette::BLACK;
use crate::scene::{Align, BoardRenderState, Point, Primitive, Rect, StrokeStyle};
use crate::solver::UniquePuzzle;
use crate::text::Fonts;
use crate::text::Weight::{Bold, Regular};

const EXAMPLE_SIDE: f32 = 72.0;
const ARITHMETIC_AIDS_HEIGHT: f32 = 104.0;

/// The solved puzzle beside the rules. Its L-shaped cage shows that a digit can repeat in a cage.
static EXAMPLE_PUZZLE: LazyLock<UniquePuzzle> = LazyLock::new(|| {
    let text = "4+ A1 B1 A2\n3 C1\n5+ B2 C2\n1- A3 B3\n1 C3";
    let parsed = format::read_first_puzzle(text.as_bytes()).expect("EXAMPLE_PUZZLE must parse");
    UniquePuzzle::new(parsed.puzzle).expect("EXAMPLE_PUZZLE must have a unique solution")
});

/// Returns a page whose `available_area` is left for the exercises.
pub fn draw_sheet_template<'a>(
    content: &PackContent,
    sheet: &'a StudentSheet,
    page_index: usize,
    fonts: &'a Fonts,
) -> PageBuilder<'a> {
    let locale = &sheet.locale;
    let mut page = PageBuilder::new(page_index, locale, fonts);
    let title = content.format_title(locale);
    let font_size = (page.available_area.width
        / fonts.get_shaper(locale).shape_line(&title, Bold).width
        * 0.98)
        .clamp(12.0, 19.0);
    let paragraph =
        Paragraph::new(&title, (font_size, Bold), page.available_area.width, locale, fonts);
    page.available_area = page.draw_paragraph(&paragraph, page.available_area);
    draw_name_and_date_fields(&mut page, sheet);
    let first_digits =
        sheet.iter_puzzle_indexes().next().map(|index| content.puzzles[index].puzzle().digits());
    if content.options.has_rules {
        draw_rules(&mut page, sheet, if sheet.has_one_digit_set { first_digits } else { None });
    }
    if sheet.support == SupportKind::Tables
        && let Some(digits) = first_digits
    {
        draw_arithmetic_aids(&mut page, digits);
    }
    page
}

fn draw_name_and_date_fields(page: &mut PageBuilder, sheet: &StudentSheet) {
    let row_area = page.take_top_area(20.0);
    let name = if sheet.is_name_printable { sheet.student_name.as_deref() } else { None };
    for (label, start_fraction, end_fraction, value) in
        [(Label::SheetName, 0.0, 0.66, name), (Label::SheetDate, 0.7, 1.0, None)]
    {
        let anchor = Point { y: row_area.y + 17.0, ..row_area.get_point(start_fraction, 0.0) };
        let label_text = sheet.locale.format_label(label);
        let label_width = page.draw_label(&label_text, anchor, Align::Left, (11.0, Regular), 120.0);
        let x = anchor.x + 6.0 + label_width;
        let field_area = Rect { x, width: row_area.get_point(end_fraction, 0.0).x - x, ..row_area };
        page.draw_writing_line(field_area);
        if let Some(value) = value {
            let value_anchor = Point { x: x + 2.0, ..anchor };
            page.draw_label(value, value_anchor, Align::Left, (14.0, Bold), field_area.width - 2.0);
        }
    }
    page.take_top_area(10.0);
}

/// `digits` is `None` if the puzzles of `sheet` have different digit sets.
fn draw_rules(page: &mut PageBuilder, sheet: &StudentSheet, digits: Option<&Digits>) {
    let area =
        Rect { width: page.available_area.width - EXAMPLE_SIDE - 14.0, ..page.available_area };
    let mut text_area = area;
    for (index, locale) in [&sheet.locale].into_iter().chain(&sheet.second_locale).enumerate() {
        let style = (sheet.get_text_font_size() - index as f32, Regular);
        let mut rule_texts = Vec::from(format_rules(locale, digits));
        rule_texts.push(format_sign_rules(locale).join(locale.sentence_separator()));
        let texts = if sheet.second_locale.is_some() || sheet.is_large_print {
            vec![rule_texts.join(locale.sentence_separator())]
        } else {
            rule_texts
        };
        for text in texts {
            let paragraph = Paragraph::new(&text, style, area.width, locale, page.fonts);
            text_area = page.draw_paragraph(&paragraph, text_area);
            text_area.y += 2.0;
        }
    }
    let grid_area = Rect {
        x: page.available_area.x + page.available_area.width - EXAMPLE_SIDE,
        y: area.y,
        width: EXAMPLE_SIDE,
        height: EXAMPLE_SIDE,
    };
    let render_state = BoardRenderState {
        print_min_clue_font_size: Some(7.0),
        ..BoardRenderState::from_solution(&EXAMPLE_PUZZLE)
    };
    page.draw_board(EXAMPLE_PUZZLE.puzzle(), &render_state, grid_area, false);
    page.take_top_area((text_area.y - area.y).max(EXAMPLE_SIDE) + 8.0);
}

/// Draws a multiplication table and a number line at the bottom of the page.
fn draw_arithmetic_aids(page: &mut PageBuilder, digits: &Digits) {
    page.available_area.height -= ARITHMETIC_AIDS_HEIGHT + 6.0;
    let area = Rect {
        y: page.available_area.y + page.available_area.height + 6.0,
        height: ARITHMETIC_AIDS_HEIGHT,
        ..page.available_area
    };
    let table_area = page.mirror_area(Rect { width: 1.25 * ARITHMETIC_AIDS_HEIGHT, ..area });
    let number_line_area = page.mirror_area(Rect {
        x: area.x + table_area.width + 24.0,
        width: area.width - table_area.width - 30.0,
        ..area
    });
    draw_multiplication_table(page, digits, table_area);
    draw_number_line(page, digits, number_line_area);
}

fn draw_multiplication_table(page: &mut PageBuilder, digits: &Digits, area: Rect) {
    let PageBuilder { scene, locale, fonts, .. } = page;
    // `None` is the header row or column.
    let factors = [None].into_iter().chain(digits.values().map(Some)).collect_vec();
    let cell_fraction = 1.0 / factors.len() as f32;
    for (row, column) in iproduct!(0..factors.len(), 0..factors.len()) {
        let corner = area.get_point(column as f32 * cell_fraction, row as f32 * cell_fraction);
        let cell_area = Rect {
            x: corner.x,
            y: corner.y,
            width: area.width * cell_fraction,
            height: area.height * cell_fraction,
        };
        let (text, weight) = match (factors[row], factors[column]) {
            (Some(row_factor), Some(column_factor)) => {
                (locale.format_bare_number(row_factor * column_factor), Regular)
            }
            (Some(factor), None) | (None, Some(factor)) => {
                (locale.format_bare_number(factor), Bold)
            }
            (None, None) => (String::from_iter(locale.get_op_symbol(Op::Multiply)), Bold),
        };
        let shaped_line = fonts.shape_label(&text, weight);
        let font_size = (0.68 * cell_area.height).min(0.9 * cell_area.width / shaped_line.width);
        scene.primitives.push(Primitive::Outline(
            cell_area,
            0.0,
            StrokeStyle::new_solid(0.4, BLACK),
        ));
        scene.add_text(
            shaped_line,
            cell_area.get_point(0.5, 0.75),
            Align::Center,
            font_size,
            BLACK,
        );
    }
}

fn draw_number_line(page: &mut PageBuilder, digits: &Digits, area: Rect) {
    let PageBuilder { scene, locale, fonts, .. } = page;
    let min_value = digits.values().map(|value| 2 * value).fold(0, Number::min).max(-10);
    scene.add_segment(
        area.get_point(0.0, 0.5),
        area.get_point(1.0, 0.5),
        StrokeStyle::new_solid(1.0, BLACK),
    );
    for tick_index in 0..=20 {
        let fraction = tick_index as f32 / 20.0;
        scene.add_segment(
            area.get_point(fraction, 0.46),
            area.get_point(fraction, 0.54),
            StrokeStyle::new_solid(0.8, BLACK),
        );
        let shaped_line =
            fonts.shape_label(&locale.format_bare_number(min_value + tick_index), Regular);
        scene.add_text(shaped_line, area.get_point(fraction, 0.68), Align::Center, 9.0, BLACK);
    }
}
