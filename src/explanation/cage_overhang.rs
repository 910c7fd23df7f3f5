//! Writes the step in which the missing digits of a line determine the last cell of a cage.

use super::text_builder::TextBuilder;
use crate::locale::Conjunction::And;
use crate::solver::CageOverhang;

impl TextBuilder<'_> {
    pub fn write_cage_overhang(&mut self, overhang: &CageOverhang) {
        let position = self.position;
        let cage = position.puzzle.cage(overhang.cage);
        let Some(inverse) = cage.clue.op.inverse() else { return };
        let line_cells = position.empty_cells(overhang.cage).without(overhang.cell);
        write_message!(
            self, OverhangLineNeeds,
            digits = self.format_digits(And, overhang.missing_digits),
            cells = self.format_cell_group(And, line_cells);
            LineArguments { axis, line } = self.format_line(overhang.line)
        );
        self.end_segment();
        let values = overhang.missing_digits.iter().map(|digit| self.get_value(digit));
        write_message!(
            self,
            OverhangTotal,
            equation = self.locale.format_equation(cage.clue.op, values)
        );
        self.end_segment();
        let placed_values = position.placed_values(cage.cells);
        let digits = self.format_numbers(And, placed_values.clone());
        let terms =
            [cage.clue.target].into_iter().chain(placed_values).chain([overhang.missing_total]);
        let equation = self.locale.format_equation(inverse, terms);
        if digits.is_empty() {
            write_message!(
                self, OverhangRemainder, equation = equation;
                CageArguments { clue, head } = self.format_cage(overhang.cage)
            );
        } else {
            write_message!(
                self, OverhangFilledRemainder, digits = digits, equation = equation;
                CageArguments { clue, head } = self.format_cage(overhang.cage)
            );
        }
        self.write_conclusion();
    }
}
