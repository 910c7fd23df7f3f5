//! Formats a sequence of steps in order.

use itertools::Itertools;

use super::formatted_step::FormattedStep;
use super::step_history::StepHistory;
use super::text_builder::TextBuilder;
use crate::locale::{ListBasis, Locale, format_technique_description};
use crate::puzzle::{
    Board, CageId, Clue, Expression, FillingTables, Op, Position, Puzzle, Technique, TechniqueSet,
};
use crate::solver::{Evidence, MAX_CASES, Step};

/// With more terms in its expressions, a revealed operator is stated in a separate segment.
const MAX_SINGLE_SEGMENT_SIGN_TERMS: usize = 8;

/// Formats the steps of one puzzle in order, and states each technique's idea at its first use.
pub struct StepFormatter<'a> {
    puzzle: &'a Puzzle,
    locale: &'a Locale,
    filling_tables: FillingTables,
    known_techniques: TechniqueSet,
    history: StepHistory,
    revealed_ops: Vec<(CageId, Op)>,
}

/// A hidden operator that a step determines.
struct RevealedOp {
    cage_id: CageId,
    op: Op,
    /// The cage's remaining combinations, all of which use `op`.
    expressions: Vec<Expression>,
}

impl<'a> StepFormatter<'a> {
    pub fn new(puzzle: &'a Puzzle, locale: &'a Locale) -> Self {
        Self {
            puzzle,
            locale,
            filling_tables: FillingTables::new(puzzle),
            known_techniques: TechniqueSet::EMPTY,
            history: StepHistory::default(),
            revealed_ops: Vec::new(),
        }
    }

    /// Omits the ideas of `known_techniques`.
    pub fn with_known_techniques(self, known_techniques: TechniqueSet) -> Self {
        Self { known_techniques, ..self }
    }

    pub fn format_steps(&mut self, mut board: Board, steps: Vec<Step>) -> Vec<FormattedStep> {
        let formatted_steps = steps.into_iter().map(|step| {
            let board_before = board;
            step.apply(&mut board);
            self.format_step(board_before, step)
        });
        formatted_steps.collect()
    }

    fn format_step(&mut self, board: Board, step: Step) -> FormattedStep {
        let position =
            Position { puzzle: self.puzzle, filling_tables: &self.filling_tables, board: &board };
        let is_first_use =
            !self.known_techniques.contains(step.technique) && !step.is_contradiction;
        let mut board_after = board;
        step.apply(&mut board_after);
        let new_ops = self.find_revealed_ops(position.with_board(&board_after), &step);
        let mut builder = TextBuilder::new(self.locale, position, &step, &self.history);
        if is_first_use {
            builder.write_technique_idea();
            self.known_techniques = self.known_techniques.with(step.technique);
        }
        builder.write_evidence();
        for revealed_op in &new_ops {
            builder.write_revealed_op(revealed_op);
        }
        let annotated_text = builder.finish();
        let trial_steps = self.format_trial(board, &step);
        let previous_op_count = self.revealed_ops.len();
        self.revealed_ops.extend(new_ops.iter().map(|revealed| (revealed.cage_id, revealed.op)));
        self.history.record_step(self.puzzle, &board, &step);
        FormattedStep {
            step,
            board_before: board,
            annotated_text,
            trial_steps,
            revealed_ops: (self.revealed_ops.clone(), previous_op_count),
        }
    }

    /// Formats the nested steps of a what-if. Restores `history` and `revealed_ops`
    /// afterwards, because the trial's results hold only under its assumption.
    fn format_trial(&mut self, mut board: Board, step: &Step) -> Vec<FormattedStep> {
        let Evidence::WhatIf { cell, digit, refutation_steps: steps } = &step.evidence else {
            return Vec::new();
        };
        let saved_history = self.history.clone();
        let saved_op_count = self.revealed_ops.len();
        board.place(*cell, *digit);
        let trial_steps = self.format_steps(board, steps.clone());
        self.history = saved_history;
        self.revealed_ops.truncate(saved_op_count);
        trial_steps
    }

    /// Finds the hidden operators that `step` determines. `position` has `step` applied.
    fn find_revealed_ops(&self, position: Position, step: &Step) -> Vec<RevealedOp> {
        if step.is_contradiction {
            return Vec::new();
        }
        let is_still_hidden = |&cage_id: &CageId| {
            self.puzzle.cage(cage_id).clue.op == Op::Hidden
                && self.revealed_ops.iter().all(|&(revealed_id, _)| revealed_id != cage_id)
        };
        let cage_ids = self
            .puzzle
            .iter_intersecting_cages(step.collect_target_cells())
            .filter(is_still_hidden);
        cage_ids.filter_map(|cage_id| infer_op(position, cage_id)).collect()
    }
}

/// Infers the hidden operator of cage `cage_id`. Returns `None` unless at most `MAX_CASES`
/// expressions remain and all use the same operator.
fn infer_op(position: Position, cage_id: CageId) -> Option<RevealedOp> {
    let fillings = position.find_fillings(cage_id)?;
    let cage = position.puzzle.cage(cage_id);
    let combinations = fillings.iter_combinations(fillings.candidates()).take(MAX_CASES + 1);
    let value_lists = combinations.map(|combination| {
        let digits = fillings.list_digits(combination).into_iter();
        let values = digits.map(|digit| position.puzzle.digits().value(digit));
        values.chain(position.placed_values(cage.cells)).sorted().collect_vec()
    });
    let ops: &[Op] = if cage.cells.len() == 2 { &Op::ARITHMETIC } else { &[Op::Add, Op::Multiply] };
    let expressions = value_lists
        .flat_map(|values| {
            ops.iter().filter_map(move |&op| Clue { op, ..cage.clue }.build_expression(&values))
        })
        .collect_vec();
    let op = expressions.iter().map(|expression| expression.op).all_equal_value().ok()?;
    (expressions.len() <= MAX_CASES).then_some(RevealedOp { cage_id, op, expressions })
}

impl TextBuilder<'_> {
    fn write_technique_idea(&mut self) {
        let puzzle = self.position.puzzle;
        let first_cage = self.step.collect_dependencies(puzzle).cages.first();
        let has_hidden_op = first_cage.is_some_and(|id| puzzle.cage(id).clue.op == Op::Hidden);
        if self.step.technique == Technique::SumCombinations && has_hidden_op {
            write_message!(self, IdeaHiddenSign);
        } else {
            self.push_sentence(&format_technique_description(self.locale, self.step.technique));
        }
        self.is_first_use = true;
    }

    fn write_revealed_op(&mut self, RevealedOp { cage_id, op, expressions }: &RevealedOp) {
        let sign = String::from_iter(self.locale.get_op_symbol(*op));
        let (ways, continuation) = self.format_expression_chunks(expressions);
        let term_count: usize = expressions.iter().map(|expression| expression.terms.len()).sum();
        if term_count <= MAX_SINGLE_SEGMENT_SIGN_TERMS {
            let head = self.position.puzzle.cage(*cage_id).first_cell().name();
            write_message!(self, SignFound, head = head, ways = ways, sign = sign);
            return;
        }
        write_message!(
            self, CageWays, ways = ways, basis = ListBasis::PreviousSentence, digit = String::new();
            CageArguments { clue, head } = self.format_cage(*cage_id)
        );
        self.write_continuation(continuation);
        write_message!(self, SoSign, sign = sign);
    }

    fn write_evidence(&mut self) {
        match &self.step.evidence {
            Evidence::Freebie(cage_id) => self.write_freebie(*cage_id),
            Evidence::LastInLine(line) => self.write_last_in_line(*line),
            Evidence::LastCandidate { cell, .. } => self.write_last_candidate(*cell),
            Evidence::CageRemainder { cage, matching_digits: options, exclusion } => {
                self.write_remainder(*cage, *options, *exclusion)
            }
            Evidence::TargetMismatch(cage_id) => self.write_target_mismatch(*cage_id),
            Evidence::CageCombinations(cage_id, case_list) => {
                self.write_combinations(*cage_id, case_list)
            }
            Evidence::CandidateTrial(cage_id, case_list) => {
                self.write_candidate_trial(*cage_id, case_list)
            }
            Evidence::NonFactors(cage_id, digits) => self.write_non_factors(*cage_id, *digits),
            Evidence::CageBound(bound) => self.write_cage_bound(bound),
            Evidence::CageOverhang(overhang) => self.write_cage_overhang(overhang),
            Evidence::CageParity(evidence) => self.write_cage_parity(evidence),
            Evidence::OnlyPlace { line, digit, blocking_cells: blockers } => {
                self.write_only_place(*line, *digit, *blockers)
            }
            Evidence::CageClaim(claim) => self.write_claim(claim),
            Evidence::NakedSubset { line, cells, digits } => {
                self.write_naked_subset(*line, *cells, *digits)
            }
            Evidence::HiddenSubset { line, cells, digits } => {
                self.write_hidden_subset(*line, *cells, *digits)
            }
            Evidence::LineNeedsCage(evidence) => self.write_line_needs_cage(evidence),
            Evidence::LineTotal(total) => self.write_line_total(total),
            Evidence::TwoCages(evidence) => self.write_two_cages(evidence),
            Evidence::DigitCount(evidence) => self.write_digit_count(evidence),
            Evidence::WhatIf { cell, digit, refutation_steps: steps } => {
                self.write_what_if(*cell, *digit, steps.len())
            }
        }
    }
}
