//! Builds the two prompts that precede a step: its location on the board, and a question.
//! Neither names a digit that the step places.

use super::annotated_text::{AnnotatedText, Highlight};
use super::answer::ExpectedAnswer;
use super::cage_blanks::CageBlanks;
use super::formatted_step::FormattedStep;
use super::line_total::collect_unknown_cells;
use super::step_history::StepHistory;
use super::text_builder::TextBuilder;
use crate::locale::Conjunction::And;
use crate::locale::Locale;
use crate::puzzle::{Cell, CellSet, DigitSet, FillingTables, Position, Solution};
use crate::solver::{
    BoundKind, CageBound, CageClaim, Evidence, LineNeedsCage, LineTotal, RemainderConstraint,
    UniquePuzzle,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Names the cell, cage or lines that the step uses.
    pub location: AnnotatedText,
    pub prompt: AnnotatedText,
    pub expected_answer: ExpectedAnswer,
    /// The cells that the question asks about.
    pub target_cells: CellSet,
    /// The question in language-independent form, such as `? × ? = 4`.
    pub equation: String,
    /// Whether `equation` is a calculation, not merely `A1 = ?`.
    pub has_calculation: bool,
}

impl FormattedStep {
    pub fn build_question(&self, unique_puzzle: &UniquePuzzle, locale: &Locale) -> Question {
        let puzzle = unique_puzzle.puzzle();
        let history = StepHistory::default();
        let position = Position {
            puzzle,
            filling_tables: &FillingTables::new(puzzle),
            board: &self.board_before,
        };
        let build_location = || {
            let mut builder = TextBuilder::new(locale, position, &self.step, &history);
            builder.write_location();
            builder
        };
        let location = build_location().finish();
        // The question inherits the location's highlights, so that each group keeps its colour.
        let mut builder = build_location();
        builder.clear_text();
        let (expected_answer, target_cells) = builder.write_question(unique_puzzle.solution());
        let calculation = self.format_arithmetic(position, locale);
        let cell_name = self.step.collect_target_cells().first().map_or("", Cell::name);
        Question {
            location,
            prompt: builder.finish(),
            expected_answer,
            target_cells,
            has_calculation: calculation.is_some(),
            equation: calculation.unwrap_or_else(|| format!("{cell_name} = ?")),
        }
    }
}

impl TextBuilder<'_> {
    fn write_location(&mut self) {
        match &self.step.evidence {
            Evidence::LastCandidate { cell, .. } | Evidence::WhatIf { cell, .. } => {
                write_message!(self, LookAtSquare, cell = self.format_cell(*cell));
                self.add_highlight(Highlight::Lines(cell.lines().into_iter().collect()));
            }
            Evidence::Freebie(cage_id) => {
                let cell = self.position.puzzle.cage(*cage_id).first_cell();
                write_message!(self, LookAtFreebie, cell = self.format_cell(cell));
            }
            Evidence::DigitCount(evidence) => {
                write_message!(
                    self, LookAtLines;
                    LinesArguments { axis, lines, count } = self.format_lines(evidence.lines)
                );
            }
            Evidence::LineTotal(total) => {
                write_message!(
                    self, LookAtLines;
                    LinesArguments { axis, lines, count } = self.format_lines(total.lines)
                );
            }
            Evidence::TwoCages(evidence) => {
                write_message!(
                    self, LookAtNeighbours;
                    CageArguments { clue, head } = self.format_cage(evidence.cage)
                );
            }
            Evidence::LastInLine(_)
            | Evidence::CageRemainder { .. }
            | Evidence::TargetMismatch(_)
            | Evidence::CageCombinations(..)
            | Evidence::CandidateTrial(..)
            | Evidence::NonFactors(..)
            | Evidence::CageBound(_)
            | Evidence::CageOverhang(_)
            | Evidence::CageParity(_)
            | Evidence::OnlyPlace { .. }
            | Evidence::CageClaim(_)
            | Evidence::NakedSubset { .. }
            | Evidence::HiddenSubset { .. }
            | Evidence::LineNeedsCage(_) => self.write_dependency_location(),
        }
    }

    /// Names the first cage or the lines that the step depends on.
    fn write_dependency_location(&mut self) {
        let dependencies = self.step.collect_dependencies(self.position.puzzle);
        match (dependencies.cages.first(), dependencies.lines.single_item()) {
            (Some(cage_id), Some(line)) => {
                write_message!(
                    self, LookAtCageAndLine;
                    CageArguments { clue, head } = self.format_cage(cage_id);
                    LineArguments { axis, line } = self.format_line(line)
                );
            }
            (Some(cage_id), None) => {
                write_message!(self, LookAtCage; CageArguments { clue, head } = self.format_cage(cage_id));
            }
            (None, _) => {
                write_message!(
                    self, LookAtLines;
                    LinesArguments { axis, lines, count } = self.format_lines(dependencies.lines)
                );
            }
        }
    }

    /// Writes the question, and returns its answer and the cells that it asks about.
    fn write_question(&mut self, solution: &Solution) -> (ExpectedAnswer, CellSet) {
        let step = self.step;
        let mut board_after = *self.position.board;
        step.apply(&mut board_after);
        let collect_solution_digits =
            |cells: CellSet| cells.iter().map(|cell| solution[cell]).collect::<DigitSet>();
        let first_target =
            step.placements.first().map(|&(cell, _)| cell).or(step.collect_target_cells().first());
        let cell = first_target.unwrap_or(Cell::new(0, 0));
        let solution_digit = DigitSet::from_item(solution[cell]);
        let correct_digit = ExpectedAnswer::OneOf(solution_digit);
        let incorrect_digit =
            ExpectedAnswer::OneOf(self.position.board.candidates(cell) - solution_digit);
        let expected_answer = match &step.evidence {
            Evidence::LineTotal(total) => return self.write_total_question(total),
            Evidence::CageBound(bound) if bound.terms.len() > 1 => {
                return self.write_bound_question(bound);
            }
            Evidence::CageClaim(CageClaim { cage: cage_id, line, .. })
            | Evidence::LineNeedsCage(LineNeedsCage { cage: cage_id, line, .. }) => {
                if matches!(step.evidence, Evidence::CageClaim(_)) {
                    write_message!(
                        self, AskClaim;
                        CageArguments { clue, head } = self.format_cage(*cage_id);
                        LineArguments { axis, line } = self.format_line(*line)
                    );
                } else {
                    write_message!(
                        self, AskNeeds;
                        CageArguments { clue, head } = self.format_cage(*cage_id);
                        LineArguments { axis, line } = self.format_line(*line)
                    );
                }
                let cells = self.position.empty_cells(*cage_id) & line.cells();
                return (ExpectedAnswer::OneOf(collect_solution_digits(cells)), cells);
            }
            Evidence::NakedSubset { cells, digits, .. }
            | Evidence::HiddenSubset { cells, digits, .. } => {
                write_message!(self, AskSet, cells = self.format_cell_group(And, *cells));
                return (
                    ExpectedAnswer::Digits { required_digits: *digits, allowed_digits: *digits },
                    *cells,
                );
            }
            Evidence::DigitCount(evidence) => {
                let names = self.format_cells(And, evidence.candidate_cells);
                write_message!(self, AskCount, cells = names);
                return (
                    ExpectedAnswer::OneOf(DigitSet::from_item(evidence.digit)),
                    evidence.candidate_cells,
                );
            }
            Evidence::CageCombinations(cage_id, case_list)
                if case_list.ordered_cells.is_empty() || step.placements.len() > 1 =>
            {
                let empty_cells = self.position.empty_cells(*cage_id);
                write_message!(self, AskCageFilling, cells = self.format_cells(And, empty_cells));
                let blanks = CageBlanks::new(self.position, *cage_id);
                return (ExpectedAnswer::Filling(blanks), empty_cells);
            }
            Evidence::Freebie(_) => {
                write_message!(self, AskFreebie, cell = self.format_cell(cell));
                correct_digit
            }
            Evidence::LastInLine(line) => {
                write_message!(self, AskMissing; LineArguments { axis, line } = self.format_line(*line));
                self.add_highlight(Highlight::Target(step.collect_target_cells()));
                correct_digit
            }
            Evidence::LastCandidate { .. } => {
                write_message!(self, AskLeft, cell = self.format_cell(cell));
                correct_digit
            }
            Evidence::OnlyPlace { line, .. } => {
                write_message!(
                    self, AskOnlyPlace, cell = self.format_cell(cell);
                    LineArguments { axis, line } = self.format_line(*line)
                );
                correct_digit
            }
            Evidence::CageParity(evidence) => {
                write_message!(self, AskParity, cell = self.format_cell(cell));
                ExpectedAnswer::Parity(evidence.parity)
            }
            Evidence::TwoCages(_) => {
                write_message!(self, AskTwoCages, cell = self.format_cell(cell));
                incorrect_digit
            }
            Evidence::WhatIf { .. } => {
                write_message!(self, AskWhatIf, cell = self.format_cell(cell));
                incorrect_digit
            }
            Evidence::CageRemainder { .. } if !step.placements.is_empty() => {
                write_message!(self, AskFinish, cell = self.format_cell(cell));
                correct_digit
            }
            Evidence::CageRemainder { .. }
            | Evidence::TargetMismatch(_)
            | Evidence::CageCombinations(..)
            | Evidence::CandidateTrial(..)
            | Evidence::NonFactors(..)
            | Evidence::CageOverhang(_)
            | Evidence::CageBound(_) => {
                if step.placements.is_empty() {
                    write_message!(self, AskOptions, cell = self.format_cell(cell));
                    ExpectedAnswer::Digits {
                        required_digits: solution_digit,
                        allowed_digits: board_after.candidates(cell),
                    }
                } else {
                    write_message!(self, AskFits, cell = self.format_cell(cell));
                    correct_digit
                }
            }
        };
        (expected_answer, CellSet::from_item(cell))
    }

    fn write_bound_question(&mut self, bound: &CageBound) -> (ExpectedAnswer, CellSet) {
        let op = self.position.puzzle.cage(bound.cage).clue.op;
        let other_cells = self.position.empty_cells(bound.cage).without(bound.cell);
        write_message!(
            self,
            AskReach,
            cells = self.format_cells(And, other_cells),
            end = bound.kind
        );
        let limit = op.apply(bound.terms[0], bound.terms[1..].iter().copied());
        (ExpectedAnswer::Number(limit.unwrap_or_default()), other_cells)
    }

    fn write_total_question(&mut self, total: &LineTotal) -> (ExpectedAnswer, CellSet) {
        let unknown_cells = collect_unknown_cells(total);
        self.write_region_total(total);
        for part in &total.known_parts {
            self.add_highlight(self.get_group_highlight(part.cells));
        }
        let names = self.format_cells(And, unknown_cells);
        let count = unknown_cells.len();
        let expected_answer = match total.constraint {
            RemainderConstraint::Exactly(value) => {
                write_message!(
                    self,
                    AskRest,
                    cells = names,
                    count = count,
                    measure = total.aggregate
                );
                ExpectedAnswer::Number(value)
            }
            RemainderConstraint::Parity(parity) => {
                write_message!(self, AskRestParity, cells = names, count = count);
                ExpectedAnswer::Parity(parity)
            }
            RemainderConstraint::AtLeast(min) => {
                write_message!(self, AskRestBound, cells = names, end = BoundKind::Min);
                ExpectedAnswer::Number(min)
            }
            RemainderConstraint::AtMost(max) => {
                write_message!(self, AskRestBound, cells = names, end = BoundKind::Max);
                ExpectedAnswer::Number(max)
            }
        };
        (expected_answer, unknown_cells)
    }
}
