//! The solution steps of one lesson part, and the students' guesses that reordered them.

use std::ops::Range;

use crate::explanation::{AnnotatedText, CageCalculation, Highlight};
use crate::locale::Locale;
use crate::puzzle::{Board, Cell, CellSet, Digit, Puzzle};
use crate::solver::{Step, UniquePuzzle};
use crate::tr;

#[derive(Clone, Debug)]
pub(super) struct PartSteps {
    pub steps: Vec<Step>,
    pub guesses: Vec<Guess>,
}

/// A student's claim that `cell` is `digit`.
#[derive(Clone, Debug)]
pub(super) struct Guess {
    pub cell: Cell,
    pub digit: Digit,
    pub result: GuessResult,
    /// The indices in `PartSteps::steps` of the steps that prove or refute the guess.
    pub step_range: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessResult {
    Correct,
    Incorrect,
    /// No short sequence of steps decides the guess from the current board.
    Undetermined,
}

impl Guess {
    pub fn format_heading(&self, puzzle: &Puzzle, locale: &Locale) -> String {
        tr!(locale, CallHeading, cell = self.cell.name(), digit = self.format_digit(puzzle, locale))
    }

    /// Formats the response to the guess on `board`. If one of the earlier `steps` refutes the
    /// guess, also returns its index: the class may never have seen that step, so it is repeated.
    pub fn format_feedback(
        &self,
        unique_puzzle: &UniquePuzzle,
        board: &Board,
        steps: &[Step],
        locale: &Locale,
    ) -> (AnnotatedText, Option<usize>) {
        let puzzle = unique_puzzle.puzzle();
        let (cell, digit) = (self.cell.name(), self.format_digit(puzzle, locale));
        let mut recap_index = None;
        let text = match self.result {
            GuessResult::Undetermined => tr!(locale, CallCannotTell, cell = cell),
            GuessResult::Correct => tr!(locale, CallRight, cell = cell, digit = digit),
            GuessResult::Incorrect => {
                if let Some(text) = self.format_rule_violation(unique_puzzle, board, locale) {
                    return (text, None);
                }
                recap_index = steps[..self.step_range.start].iter().position(|step| {
                    let mut eliminations = step.eliminations.iter();
                    eliminations
                        .any(|&(cell, digits)| cell == self.cell && digits.contains(self.digit))
                });
                if recap_index.is_some() {
                    tr!(locale, CallLookBack, cell = cell, digit = digit)
                } else {
                    tr!(locale, CallWrong, cell = cell, digit = digit)
                }
            }
        };
        let highlight = Highlight::Target(CellSet::from_item(self.cell));
        (AnnotatedText::from_plain_text(text, [highlight]), recap_index)
    }

    /// Formats the sentence that ends the refutation of the guess.
    pub fn format_conclusion(&self, puzzle: &Puzzle, locale: &Locale) -> AnnotatedText {
        let digit = self.format_digit(puzzle, locale);
        AnnotatedText::from_plain_text(
            tr!(locale, ExplainSoNot, cell = self.cell.name(), digit = digit),
            [Highlight::Target(CellSet::from_item(self.cell))],
        )
    }

    /// Formats the complete refutation of a guess that duplicates a digit or misses a target.
    fn format_rule_violation(
        &self,
        unique_puzzle: &UniquePuzzle,
        board: &Board,
        locale: &Locale,
    ) -> Option<AnnotatedText> {
        let puzzle = unique_puzzle.puzzle();
        let (cell, digit) = (self.cell.name(), self.format_digit(puzzle, locale));
        let target = Highlight::Target(CellSet::from_item(self.cell));
        if let Some(peer) = board.find_peer_with_digit(puzzle, self.cell, self.digit) {
            let text = tr!(locale, ExplainSeen, cell = cell, digit = digit, other = peer.name());
            let highlights = [target, Highlight::Witness(CellSet::from_item(peer))];
            return Some(AnnotatedText::from_plain_text(text, highlights));
        }
        let values = unique_puzzle.find_missed_target_values(board, self.cell, self.digit)?;
        let cage = puzzle.cage(puzzle.cage_at(self.cell));
        let calculation = CageCalculation { clue: cage.clue, values };
        let mut sentences =
            vec![tr!(locale, CallCageHolds, digits = calculation.format_values(locale))];
        sentences.extend(calculation.format_sentences(locale));
        sentences.push(self.format_conclusion(puzzle, locale).text);
        let highlights = [Highlight::Group(cage.cells, 0), target];
        Some(AnnotatedText::from_sentences(&sentences, locale, highlights))
    }

    fn format_digit(&self, puzzle: &Puzzle, locale: &Locale) -> String {
        locale.format_number(puzzle.digits().value(self.digit))
    }
}
