//! Writes the conclusion of a step: its placements and eliminations.

use super::annotated_text::Highlight;
use super::text_builder::TextBuilder;
use crate::locale::Conjunction::{And, Or};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet};

/// Groups the cells that have equal digit sets, in order of first occurrence. Skips empty sets.
pub fn group_by_digits(
    entries: impl Iterator<Item = (Cell, DigitSet)>,
) -> Vec<(CellSet, DigitSet)> {
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for (cell, digits) in entries.filter(|(_, digits)| !digits.is_empty()) {
        match groups.iter_mut().find(|(_, group_digits)| *group_digits == digits) {
            Some((cells, _)) => *cells = cells.with(cell),
            None => groups.push((CellSet::from_item(cell), digits)),
        }
    }
    groups
}

impl TextBuilder<'_> {
    /// Calls `write_conclusion_for` with all the step's target cells.
    pub fn write_conclusion(&mut self) {
        self.write_conclusion_for(self.step.collect_target_cells());
    }

    /// Writes the placements, and the remaining candidates of `cells`. Follows evidence that states
    /// which digits are possible.
    pub fn write_conclusion_for(&mut self, cells: CellSet) {
        self.start_conclusion();
        let step = self.step;
        if step.is_contradiction {
            if let Some(&(cell, digits)) = step.eliminations.first() {
                write_message!(
                    self,
                    ButOnly,
                    cell = self.format_cell(cell),
                    digits = self.format_digits(Or, digits)
                );
            }
            self.write_contradiction();
            return;
        }
        self.write_placements(&step.placements);
        let mut board_after = *self.position.board;
        step.apply(&mut board_after);
        let eliminations = step.eliminations.iter().filter(|&&(cell, _)| cells.contains(cell));
        let candidates = eliminations.map(|&(cell, _)| (cell, board_after.candidates(cell)));
        for (index, (cells, digits)) in group_by_digits(candidates).into_iter().enumerate() {
            let names = self.format_cells(And, cells);
            let digits = self.format_digits(Or, digits);
            if index == 0 && step.placements.is_empty() {
                write_message!(self, SoOnly, cells = names, count = cells.len(), digits = digits);
            } else {
                write_message!(self, AlsoOnly, cells = names, count = cells.len(), digits = digits);
            }
        }
    }

    /// Writes the placements or the contradiction that follow from eliminations already stated.
    pub fn write_elimination_result(&mut self) {
        let step = self.step;
        self.add_highlight(Highlight::Target(step.collect_target_cells()));
        for &(cell, digit) in &step.placements {
            write_message!(
                self,
                ThatLeavesDigit,
                cell = self.format_cell(cell),
                digit = self.format_digit(digit)
            );
        }
        if step.is_contradiction
            && let Some(&(cell, _)) = step.eliminations.first()
        {
            write_message!(self, NothingLeft, cell = self.format_cell(cell));
            self.write_contradiction();
        }
    }

    /// Writes the eliminations and their result. Follows evidence that states which digits are
    /// impossible. `starts_conclusion` is `false` if the previous sentence began the conclusion.
    pub fn write_eliminations(&mut self, starts_conclusion: bool) {
        if starts_conclusion {
            self.start_conclusion();
        }
        let (step, board) = (self.step, self.position.board);
        let implied_by_placements = step
            .placements
            .iter()
            .map(|&(cell, digit)| (cell, board.candidates(cell).without(digit)));
        let groups =
            group_by_digits(implied_by_placements.chain(step.eliminations.iter().copied()));
        for (index, (cells, digits)) in groups.into_iter().enumerate() {
            let names = self.format_cells(And, cells);
            let count = cells.len();
            if starts_conclusion && index == 0 {
                write_message!(
                    self,
                    SoNot,
                    cells = names,
                    count = count,
                    digits = self.format_digits(Or, digits)
                );
            } else {
                write_message!(
                    self,
                    CrossOut,
                    cells = names,
                    count = count,
                    digits = self.format_digits(And, digits)
                );
            }
        }
        self.write_elimination_result();
    }

    pub fn write_contradiction(&mut self) {
        write_message!(self, DeadEnd);
    }

    fn write_placements(&mut self, placements: &[(Cell, Digit)]) {
        match *placements {
            [] => {}
            [(cell, digit)] => {
                write_message!(
                    self,
                    SoPlace,
                    cell = self.format_cell(cell),
                    digit = self.format_digit(digit)
                )
            }
            [(cell, digit), (second_cell, second_digit), ref rest @ ..] => {
                write_message!(
                    self,
                    SoPlaceTwo,
                    cell = self.format_cell(cell),
                    digit = self.format_digit(digit),
                    other = self.format_cell(second_cell),
                    second = self.format_digit(second_digit)
                );
                for &(cell, digit) in rest {
                    write_message!(
                        self,
                        AlsoPlace,
                        cell = self.format_cell(cell),
                        digit = self.format_digit(digit)
                    );
                }
            }
        }
    }
}
