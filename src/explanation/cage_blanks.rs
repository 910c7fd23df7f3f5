//! The question that has one blank for each empty cell of a cage, and the check of its answer.

use super::cage_calculation::CageCalculation;
use crate::locale::Locale;
use crate::puzzle::{
    CageId, Cell, CellSet, Clue, Digit, DigitSet, Digits, MAX_ENUMERATED_CELLS, MAX_SIZE, Position,
};
use crate::tr;

/// Accepts every multiset of digits that completes the cage, in any order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CageBlanks {
    clue: Clue,
    empty_cells: CellSet,
    /// The candidates of `empty_cells`, in iteration order.
    candidates: [DigitSet; MAX_ENUMERATED_CELLS],
    /// For each digit index, the number of filled cells of the cage that have the digit.
    placed_counts: [u8; MAX_SIZE],
}

impl CageBlanks {
    /// The cage must have at most `MAX_ENUMERATED_CELLS` empty cells, as that of a `CaseList` has.
    pub(super) fn new(position: Position, cage_id: CageId) -> Self {
        let cage = position.puzzle.cage(cage_id);
        let empty_cells = position.empty_cells(cage_id);
        let mut candidates = [DigitSet::EMPTY; MAX_ENUMERATED_CELLS];
        for (index, cell) in empty_cells.iter().enumerate() {
            candidates[index] = position.board.candidates(cell);
        }
        let mut placed_counts = [0; MAX_SIZE];
        for digit in cage.cells.iter().filter_map(|cell| position.board.digit(cell)) {
            placed_counts[digit.index()] += 1;
        }
        Self { clue: cage.clue, empty_cells, candidates, placed_counts }
    }

    pub fn count_blanks(&self) -> usize {
        self.empty_cells.len()
    }

    /// Returns the message for an incorrect `filling`, or `None` for a correct one.
    pub(super) fn find_mistake(
        &self,
        filling: &[Digit],
        digits: &Digits,
        locale: &Locale,
    ) -> Option<String> {
        if filling.len() != self.count_blanks() {
            return Some(tr!(locale, ReplyWrong));
        }
        let placed_digits = digits.all().iter().flat_map(|digit| {
            std::iter::repeat_n(digit, usize::from(self.placed_counts[digit.index()]))
        });
        let values: Vec<_> =
            placed_digits.chain(filling.iter().copied()).map(|digit| digits.value(digit)).collect();
        if !self.clue.is_satisfied_by(&values) {
            let sentences = CageCalculation { clue: self.clue, values }.format_sentences(locale);
            return Some(sentences.join(locale.sentence_separator()));
        }
        (!self.can_assign(filling, &mut Vec::new()))
            .then(|| tr!(locale, ReplyNoFit, target = locale.format_number(self.clue.target)))
    }

    /// Whether `remaining_digits` fit the empty cells that follow those in `assignments`.
    fn can_assign(&self, remaining_digits: &[Digit], assignments: &mut Vec<(Cell, Digit)>) -> bool {
        let Some(cell) = self.empty_cells.nth(assignments.len()) else { return true };
        let candidates = self.candidates[assignments.len()];
        remaining_digits.iter().enumerate().any(|(index, &digit)| {
            let is_duplicate = assignments.iter().any(|&(other_cell, other_digit)| {
                other_digit == digit && other_cell.is_peer_of(cell)
            });
            if is_duplicate || !candidates.contains(digit) {
                return false;
            }
            assignments.push((cell, digit));
            let other_digits =
                [&remaining_digits[..index], &remaining_digits[index + 1..]].concat();
            let is_assignable = self.can_assign(&other_digits, assignments);
            assignments.pop();
            is_assignable
        })
    }
}
