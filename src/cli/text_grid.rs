//! Formats a grid with box-drawing characters, for a terminal.

use crate::locale::Locale;
use crate::puzzle::{Cell, Digit, Line, Puzzle};

/// Indexed by a bit mask of the borders that meet: up, down, left and right, from the lowest bit.
const JUNCTIONS: [char; 16] =
    ['·', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const MIN_CELL_WIDTH: usize = 5;

pub fn format_grid(
    puzzle: &Puzzle,
    locale: &Locale,
    get_digit: impl Fn(Cell) -> Option<Digit>,
) -> String {
    let size = puzzle.size();
    let format_clue = |cell| {
        let cage = puzzle.cage(puzzle.cage_at(cell));
        if cage.first_cell() == cell { locale.format_clue(cage.clue) } else { String::new() }
    };
    let format_digit = |cell| match get_digit(cell) {
        Some(digit) => locale.format_bare_number(puzzle.digits().value(digit)),
        None => String::new(),
    };
    let clue_widths = puzzle.cells().iter().map(|cell| format_clue(cell).chars().count());
    let width = clue_widths.fold(MIN_CELL_WIDTH, usize::max);
    // `row` and `column` are 1-based here, so that 0 is outside the grid.
    let find_cage = |row: usize, column: usize| {
        ((1..=size).contains(&row) && (1..=size).contains(&column))
            .then(|| puzzle.cage_at(Cell::new(row - 1, column - 1)))
    };
    let has_right_border = |row, column| find_cage(row, column) != find_cage(row, column + 1);
    let has_bottom_border = |row, column| find_cage(row, column) != find_cage(row + 1, column);

    let column_labels: String =
        (0..size).map(|column| format!(" {:^width$}", Line::column(column).to_string())).collect();
    let mut lines = vec![format!("  {}", column_labels.trim_end())];
    for row in 0..=size {
        if row > 0 {
            let mut clue_line = String::from("  │");
            let mut digit_line = format!("{row} │");
            for column in 1..=size {
                let cell = Cell::new(row - 1, column - 1);
                let border = if has_right_border(row, column) { '│' } else { ' ' };
                clue_line += &format!("{:<width$}{border}", format_clue(cell));
                digit_line += &format!("{:^width$}{border}", format_digit(cell));
            }
            lines.extend([clue_line, digit_line]);
        }
        let mut border_line = String::from("  ");
        for column in 0..=size {
            let borders = [
                has_right_border(row, column),
                has_right_border(row + 1, column),
                has_bottom_border(row, column),
                has_bottom_border(row, column + 1),
            ];
            let mask = borders
                .iter()
                .rev()
                .fold(0, |mask, &has_border| mask << 1 | usize::from(has_border));
            border_line.push(JUNCTIONS[mask]);
            if column < size {
                border_line.extend(std::iter::repeat_n(if borders[3] { '─' } else { ' ' }, width));
            }
        }
        lines.push(border_line);
    }
    lines.join("\n") + "\n"
}
