//! Builds the figures for a cage's combinations, remainder and factors.

use itertools::Itertools;

use super::builder::{DiagramBuilder, Stage};
use super::model::{Equation, Figure, Quantity, Term, TermState, TileState};
use crate::explanation::case_target::CaseTarget;
use crate::puzzle::{CageId, CellSet, Digit, DigitSet, Expression, MAX_DIGIT, Number, Op};
use crate::solver::{
    self, BlockedNeighbor, CaseList, Exclusion, MAX_CASES, RejectionReason, TwoCages,
};

/// The largest number that is drawn as a row of cubes, or as an incomplete array.
const MAX_CUBE_COUNT: Number = 36;
const MAX_ARRAY_SIDE: Number = 12;
/// The largest difference between the ends of a number line.
const MAX_NUMBER_LINE_SPAN: Number = 16;
const MAX_PRIME_FACTOR_COUNT: usize = 9;

/// The combinations of some cells, before a figure is selected for them.
pub struct CaseSet {
    pub target: CaseTarget,
    /// The cells whose colour the figure takes.
    pub cells: CellSet,
    /// The digits of each combination, and the cells that reject it if it is rejected.
    pub cases: Vec<(Vec<Digit>, Option<CellSet>)>,
    pub exclusions: Vec<Exclusion>,
}

impl CaseSet {
    pub fn from_case_list(target: CaseTarget, cells: CellSet, case_list: &CaseList) -> Self {
        let cases = case_list.cases.iter();
        let cases = cases.map(|case| (case.digits.to_vec(), case.rejection.map(find_cause_cells)));
        Self {
            target,
            cells,
            cases: cases.collect(),
            exclusions: case_list
                .iter_exclusions()
                .chain(case_list.order_exclusions.iter().copied())
                .collect(),
        }
    }
}

fn find_cause_cells(reason: RejectionReason) -> CellSet {
    match reason {
        RejectionReason::ExcludedDigits(exclusion) if exclusion.witness_cells.is_empty() => {
            exclusion.cells
        }
        RejectionReason::ExcludedDigits(exclusion) => exclusion.witness_cells,
        RejectionReason::ForcedDigits(cell, _) => CellSet::from_item(cell),
        RejectionReason::DuplicateDigit(cells, _) => cells,
        RejectionReason::NoPermutation | RejectionReason::FailedFilter => CellSet::EMPTY,
    }
}

/// Selects the figure for a sum or a product of parts of the board. `ruler` is for a bar model.
pub fn select_part_figure(equation: Equation, ruler: Vec<Number>) -> Figure {
    let is_exact = equation.terms.iter().all(|term| matches!(term.quantity, Quantity::Exact(_)));
    match equation.op {
        Op::Add if equation.has_terms_up_to(Number::MAX) => Figure::BarModel { equation, ruler },
        Op::Multiply if is_exact && is_array(&equation) => Figure::Arrays(vec![equation]),
        Op::Multiply => Figure::FactorTree(vec![equation]),
        _ => Figure::NumberTiles(vec![equation]),
    }
}

fn is_array(equation: &Equation) -> bool {
    equation.terms.len() == 2 && equation.has_terms_up_to(MAX_ARRAY_SIDE)
}

impl DiagramBuilder<'_> {
    pub fn build_cage_cases(&mut self, cage_id: CageId, case_list: &CaseList) -> Option<Figure> {
        let target = CaseTarget::from_cage(self.position, cage_id);
        let cells = self.position.puzzle.cage(cage_id).cells;
        let is_listed = self.are_cases_listed(cage_id);
        self.build_cases(CaseSet::from_case_list(target, cells, case_list), is_listed)
    }

    /// The combinations of an empty cage are listed in the segment that names it, and those of a
    /// partly filled cage in a later one.
    fn are_cases_listed(&self, cage_id: CageId) -> bool {
        if self.stage != Stage::SomePremises {
            return self.stage != Stage::Question;
        }
        let cells = self.position.puzzle.cage(cage_id).cells;
        if cells == self.position.empty_cells(cage_id) {
            return self.is_stated(cells);
        }
        let end_offsets = self.annotated_text.segment_end_offsets.iter();
        let previous_end = end_offsets.filter(|&&end| end < self.visible_len).max();
        previous_end.is_some_and(|&end| self.is_highlighted_within(cells, end))
    }

    pub fn build_blocked_cases(&mut self, evidence: &TwoCages) -> Option<Figure> {
        let puzzle = self.position.puzzle;
        let cases = evidence.cases.iter().map(|case| {
            let blocked_cells = match case.blocked_neighbor {
                BlockedNeighbor::Cell(cell) => CellSet::from_item(cell),
                BlockedNeighbor::Cage(cage_id) => self.position.empty_cells(cage_id),
            };
            (case.digits.to_vec(), Some(blocked_cells))
        });
        let case_set = CaseSet {
            target: CaseTarget::from_cage(self.position, evidence.cage),
            cells: puzzle.cage(evidence.cage).cells,
            cases: cases.collect(),
            exclusions: Vec::new(),
        };
        self.build_cases(case_set, self.are_cases_listed(evidence.cage))
    }

    /// Unless `is_listed`, the figure has one blank equation. Returns `None` if there is no case.
    pub fn build_cases(&mut self, case_set: CaseSet, is_listed: bool) -> Option<Figure> {
        let CaseSet { target, cells, cases, mut exclusions } = case_set;
        let colors = self.get_colors(cells);
        let equations = cases.iter().map(|(digits, rejecting_cells)| {
            let Expression { op, terms } = target.build_expression(self.position, digits);
            let terms = terms.into_iter().map(|value| Term {
                quantity: Quantity::Exact(value),
                state: TermState::Known,
                cells: CellSet::EMPTY,
                colors,
            });
            // The cage is highlighted from the start, so its own cells cannot time the rejection.
            let rejecting_cells = rejecting_cells.filter(|&cause| self.is_stated(cause - cells));
            Equation { op, terms: terms.collect(), result: target.clue.target, rejecting_cells }
        });
        let mut equations = equations.collect_vec();
        let term_count = equations.first()?.terms.len();
        let op = equations.iter().map(|equation| equation.op).all_equal_value().ok();
        let result = target.clue.target;
        let is_small = equations.iter().all(|equation| equation.has_terms_up_to(MAX_CUBE_COUNT));
        let are_arrays = equations.iter().all(is_array);
        exclusions.retain(|exclusion| is_listed && self.is_stated(exclusion.witness_cells));
        for &exclusion in &exclusions {
            self.add_exclusion_arrows(exclusion);
        }
        if !is_listed {
            equations = vec![self.build_blank_equation(target.clue.op, term_count, result)];
        }
        let (min, max) = self.position.puzzle.digits().values().minmax().into_option()?;
        Some(match op.filter(|_| is_listed || target.clue.op != Op::Hidden) {
            Some(Op::Add) if is_small && result <= MAX_CUBE_COUNT => Figure::Cubes(equations),
            Some(Op::Subtract)
                if term_count == 2 && result > 0 && max - min <= MAX_NUMBER_LINE_SPAN =>
            {
                self.build_number_line(cells, &exclusions, equations)
            }
            Some(Op::Divide) if term_count == 2 && is_small && result <= MAX_ARRAY_SIDE => {
                Figure::EqualGroups(equations)
            }
            Some(Op::Multiply) if is_listed && are_arrays => Figure::Arrays(equations),
            Some(Op::Multiply) => Figure::FactorTree(equations),
            _ => Figure::NumberTiles(equations),
        })
    }

    fn build_blank_equation(&self, op: Op, term_count: usize, result: Number) -> Equation {
        let term = self.build_unknown_term(CellSet::EMPTY, Quantity::Exact(0), Stage::Conclusion);
        let terms = vec![Term { state: TermState::Unknown, ..term }; term_count];
        Equation { op, terms, result, rejecting_cells: None }
    }

    /// Marks the digits placed in `cells`, and strikes those excluded from all their empty cells.
    fn build_number_line(
        &self,
        cells: CellSet,
        exclusions: &[Exclusion],
        jumps: Vec<Equation>,
    ) -> Figure {
        let board = self.position.board;
        let empty_cells = cells & board.empty_cells();
        let placed_digits = board.collect_candidates(cells - empty_cells);
        let tiles = self.position.puzzle.digits().all().iter().map(|digit| {
            let excludes_digit = |exclusion: &Exclusion| {
                exclusion.digits.contains(digit) && empty_cells.is_subset(exclusion.cells)
            };
            let is_placed_here = |&(cell, placed)| placed == digit && cells.contains(cell);
            let state = if placed_digits.contains(digit) {
                TileState::Highlighted(self.get_colors(cells))
            } else if exclusions.iter().any(excludes_digit) {
                TileState::Struck
            } else if self.stage == Stage::Conclusion
                && self.step.placements.iter().any(is_placed_here)
            {
                TileState::Answer
            } else {
                TileState::Plain
            };
            self.build_tile(digit, state)
        });
        Figure::NumberLine { digits: tiles.sorted_by_key(|tile| tile.value).collect(), jumps }
    }

    pub fn build_remainder(
        &mut self,
        cage_id: CageId,
        matching_digits: DigitSet,
        exclusion: Option<Exclusion>,
    ) -> Option<Figure> {
        let position = self.position;
        let cage = position.puzzle.cage(cage_id);
        let empty_cells = position.empty_cells(cage_id);
        if let Some(remainder) = solver::compute_remainder(position, cage_id) {
            let terms = cage.cells.iter().filter_map(|cell| {
                let value = self.get_value(position.board.digit(cell)?);
                Some(self.build_known_term(CellSet::from_item(cell), Quantity::Exact(value)))
            });
            let unknown =
                self.build_unknown_term(empty_cells, Quantity::Exact(remainder), Stage::Conclusion);
            let terms = terms.chain([unknown]).collect();
            let (op, result) = (cage.clue.op, cage.clue.target);
            let equation = Equation { op, terms, result, rejecting_cells: None };
            return Some(select_part_figure(equation, Vec::new()));
        }
        if matching_digits.len() > MAX_CASES {
            return None;
        }
        let cases = matching_digits.iter().map(|digit| {
            let rejection = exclusion.filter(|exclusion| exclusion.digits.contains(digit));
            (vec![digit], rejection.map(RejectionReason::ExcludedDigits).map(find_cause_cells))
        });
        let case_set = CaseSet {
            target: CaseTarget::from_cage(position, cage_id),
            cells: cage.cells,
            cases: cases.collect(),
            exclusions: Vec::from_iter(exclusion),
        };
        let has_choice = matching_digits.len() > 1;
        let is_listed =
            self.stage == Stage::Conclusion || has_choice && self.are_cases_listed(cage_id);
        self.build_cases(case_set, is_listed)
    }

    /// The cage's placed digits, its empty cells in `overhang.line`, and the unknown `overhang.cell`.
    pub fn build_overhang(&self, overhang: &solver::CageOverhang) -> Option<Figure> {
        let position = self.position;
        let cage = position.puzzle.cage(overhang.cage);
        let &(_, digit) = self.step.placements.iter().find(|&&(cell, _)| cell == overhang.cell)?;
        let placed_terms = cage.cells.iter().filter_map(|cell| {
            let value = self.get_value(position.board.digit(cell)?);
            Some(self.build_known_term(CellSet::from_item(cell), Quantity::Exact(value)))
        });
        let line_cells = position.empty_cells(overhang.cage).without(overhang.cell);
        let line_term = self.build_known_term(line_cells, Quantity::Exact(overhang.missing_total));
        let unknown_term = self.build_unknown_term(
            CellSet::from_item(overhang.cell),
            Quantity::Exact(self.get_value(digit)),
            Stage::Conclusion,
        );
        let terms = placed_terms.chain([line_term, unknown_term]).collect();
        let (op, result) = (cage.clue.op, cage.clue.target);
        Some(select_part_figure(Equation { op, terms, result, rejecting_cells: None }, Vec::new()))
    }

    pub fn build_non_factors(&self, cage_id: CageId, digits: DigitSet) -> Vec<Option<Figure>> {
        let total = solver::compute_remainder(self.position, cage_id).unwrap_or_default();
        let row_lengths = digits.iter().map(|digit| self.get_value(digit)).collect_vec();
        let is_drawable = |&length: &Number| {
            (2..=MAX_ARRAY_SIDE).contains(&length) && total / length <= 8 && total % length > 0
        };
        if self.stage >= Stage::AllPremises
            && row_lengths.len() <= MAX_CASES
            && row_lengths.iter().all(is_drawable)
        {
            let colors = self.get_colors(self.position.puzzle.cage(cage_id).cells);
            return vec![Some(Figure::IncompleteArrays { total, row_lengths, colors })];
        }
        vec![self.build_prime_factors(cage_id), self.build_outcome(None)]
    }

    /// The prime factors of the cage's remaining product. Before they are needed, and where they
    /// would answer the question, there is a blank for each empty cell instead.
    pub fn build_prime_factors(&self, cage_id: CageId) -> Option<Figure> {
        let result = solver::compute_remainder(self.position, cage_id)?;
        let cells = self.position.empty_cells(cage_id);
        if self.stage < Stage::AllPremises {
            let equation = self.build_blank_equation(Op::Multiply, cells.len(), result);
            return Some(Figure::FactorTree(vec![equation]));
        }
        let (mut quotient, mut terms) = (result, Vec::new());
        for divisor in 2..=MAX_DIGIT {
            while quotient > 1 && quotient % divisor == 0 {
                quotient /= divisor;
                let term = self.build_known_term(cells, Quantity::Exact(divisor));
                terms.push(Term { cells: CellSet::EMPTY, ..term });
            }
        }
        let is_drawable = quotient == 1 && (2..=MAX_PRIME_FACTOR_COUNT).contains(&terms.len());
        let equation = Equation { op: Op::Multiply, terms, result, rejecting_cells: None };
        is_drawable.then(|| Figure::FactorTree(vec![equation]))
    }
}
