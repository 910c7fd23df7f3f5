//! Formats a step as language-independent equations.

use std::iter;

use itertools::Itertools;

use super::formatted_step::FormattedStep;
use crate::locale::Locale;
use crate::puzzle::{FillingTables, Op, Position};
use crate::solver::{Evidence, UniquePuzzle};

impl FormattedStep {
    /// Formats the step's arithmetic and its result: `4 + 1 = 5  •  B2 = 4`.
    pub fn format_equations(&self, unique_puzzle: &UniquePuzzle, locale: &Locale) -> String {
        let puzzle = unique_puzzle.puzzle();
        let mut board = self.board_before;
        self.step.apply(&mut board);
        let position =
            Position { puzzle, filling_tables: &FillingTables::new(puzzle), board: &board };
        let results = self.step.collect_target_cells().iter().map(|cell| {
            let values = board.candidates(cell).iter().map(|digit| puzzle.digits().value(digit));
            format!("{cell} = {}", values.map(|value| locale.format_number(value)).join(" | "))
        });
        locale.join_labels(self.format_arithmetic(position, locale).into_iter().chain(results))
    }

    /// Formats the equation of the step's line total or first cage, with `?` for each unknown.
    pub(super) fn format_arithmetic(&self, position: Position, locale: &Locale) -> Option<String> {
        let format_separator = |op| Some(format!(" {} ", locale.get_op_symbol(op)?));
        if let Evidence::LineTotal(total) = &self.step.evidence {
            return Some(
                total.format_open_equation(position.with_board(&self.board_before), locale),
            );
        }
        let cage =
            position.puzzle.cage(self.step.collect_dependencies(position.puzzle).cages.first()?);
        let mut placed_values: Vec<_> = position.placed_values(cage.cells).collect();
        if placed_values.len() == cage.cells.len()
            && let Some(expression) = cage.clue.build_expression(&placed_values)
        {
            return (placed_values.len() > 1)
                .then(|| locale.format_equation(expression.op, expression.terms));
        }
        if cage.clue.op == Op::Hidden {
            return None;
        }
        // For − and ÷, showing a placed digit would reveal the order of the operands.
        if cage.clue.op.inverse().is_none() {
            placed_values.clear();
        }
        let terms = placed_values
            .into_iter()
            .map(|value| locale.format_number(value))
            .chain(iter::repeat("?".into()))
            .take(cage.cells.len())
            .join(&format_separator(cage.clue.op)?);
        Some(format!("{terms} = {}", locale.format_number(cage.clue.target)))
    }
}
