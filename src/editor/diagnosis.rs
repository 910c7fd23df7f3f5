//! Diagnoses a transcription error: which cages conflict, and which single clue changes make the
//! solution unique.

use itertools::Itertools;

use super::conflict_search::{ConflictSearch, MAX_GUESSES_PER_SEARCH};
use crate::puzzle::{
    Board, Cage, CageId, CageSet, Clue, FillingTables, MAX_TARGET, Number, Op, OpSet, Position,
    Puzzle, Solution,
};
use crate::solver::search::{SearchResult, SolveError, WorkBudget};
use crate::solver::{BoundKind, compute_extreme_terms, search};

/// The maximum number of solutions of the other cages from which one cage's clues are derived.
const MAX_SAMPLED_SOLUTIONS: usize = 24;
const MAX_CORRECTIONS: usize = 10;
/// The work limit of each phase: the initial conflict, the corrections and the minimum conflict.
const MAX_PHASE_WORK: usize = 200_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub cause: SolveError,
    /// The smallest set of cages found whose clues cannot all be satisfied.
    pub conflicting_cages: CageSet,
    /// The limit that a single unsatisfiable clue violates.
    pub violated_limit: Option<ViolatedLimit>,
    /// Clue changes that each yield a unique solution, in descending order of likelihood.
    pub corrections: Vec<ClueCorrection>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClueCorrection {
    pub cage: Cage,
    pub corrected_clue: Clue,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViolatedLimit {
    Sum(BoundKind, Number),
    Product(BoundKind, Number),
    Difference(Number),
    Quotient(Number),
    /// A prime that divides the target and no digit.
    Factor(Number),
    Digit,
}

impl Diagnosis {
    pub fn new(puzzle: &Puzzle, cause: SolveError) -> Self {
        let SolveError::NoSolution { cage } = cause else {
            return Self {
                cause,
                conflicting_cages: CageSet::EMPTY,
                violated_limit: None,
                corrections: Vec::new(),
            };
        };
        let correction_search = CorrectionSearch {
            puzzle,
            filling_tables: FillingTables::new(puzzle),
            budget: WorkBudget::new(MAX_PHASE_WORK),
        };
        let conflict_search = ConflictSearch {
            puzzle,
            filling_tables: &correction_search.filling_tables,
            budget: &WorkBudget::new(MAX_PHASE_WORK),
        };
        let to_cage_set = |cage: Cage| CageSet::from_item(puzzle.cage_at(cage.first_cell()));
        let mut conflict =
            cage.map_or_else(|| conflict_search.shrink_conflict(puzzle.cage_ids()), to_cage_set);
        // Any correction must change a cage of `conflict`.
        let mut corrections =
            conflict.iter().flat_map(|id| correction_search.find_corrections(id)).collect_vec();
        corrections.sort_by_cached_key(|correction| correction.compute_cost(puzzle));
        corrections.truncate(MAX_CORRECTIONS);
        let conflict_search =
            ConflictSearch { budget: &WorkBudget::new(MAX_PHASE_WORK), ..conflict_search };
        if let Some(best_correction) = corrections.first()
            && conflict.len() > 2
        {
            conflict = std::cmp::min_by_key(
                conflict,
                conflict_search.find_conflict_near(best_correction.cage),
                |conflict| conflict.len(),
            );
        }
        let conflict = conflict_search.find_minimum_conflict(
            conflict,
            corrections.iter().map(|correction| to_cage_set(correction.cage)).collect(),
        );
        Self {
            violated_limit: cage.and_then(|cage| correction_search.find_violated_limit(cage)),
            cause,
            conflicting_cages: conflict,
            corrections,
        }
    }
}

struct CorrectionSearch<'a> {
    puzzle: &'a Puzzle,
    filling_tables: FillingTables,
    budget: WorkBudget,
}

impl CorrectionSearch<'_> {
    fn find_corrections(&self, id: CageId) -> Vec<ClueCorrection> {
        let cage = *self.puzzle.cage(id);
        let digits = self.puzzle.digits();
        let SearchResult { solutions, is_over_budget, .. } = search::find_solutions(
            self.puzzle,
            &self.filling_tables,
            CageSet::from_item(id),
            MAX_SAMPLED_SOLUTIONS,
            4 * MAX_GUESSES_PER_SEARCH,
            &self.budget,
        );
        let collect_values = |solution: &Solution| {
            cage.cells.iter().map(|cell| digits.value(solution[cell])).collect_vec()
        };
        let fillings = solutions.iter().map(collect_values).collect_vec();
        let is_exhaustive = solutions.len() < MAX_SAMPLED_SOLUTIONS && !is_over_budget;
        // − and ÷ are suggested for more than two cells only if the puzzle already has such a cage.
        let is_multi_operand_inverse =
            |cage: &Cage| cage.cells.len() > 2 && matches!(cage.clue.op, Op::Subtract | Op::Divide);
        let ops = match (cage.clue.op, cage.cells.len()) {
            (Op::Given, _) => OpSet::from_item(Op::Given),
            (_, 3..)
                if !self
                    .puzzle
                    .cages()
                    .iter()
                    .any(|other| *other != cage && is_multi_operand_inverse(other))
                    && !is_multi_operand_inverse(&cage) =>
            {
                OpSet::from_item(Op::Add).with(Op::Multiply)
            }
            _ => OpSet::ARITHMETIC,
        };
        let derived_clues = fillings
            .iter()
            .flat_map(|values| ops.iter().filter_map(|op| Clue::from_values(op, values)));
        let derived_clues = derived_clues.map(|clue| {
            if cage.clue.op == Op::Hidden { Clue { op: Op::Hidden, ..clue } } else { clue }
        });
        let edited_clues = ops.iter().map(|op| Clue { op, ..cage.clue }).chain(
            list_single_digit_edits(cage.clue.target).map(|target| Clue { target, ..cage.clue }),
        );
        let yields_unique_solution = |clue: &Clue| {
            let solution_count =
                fillings.iter().filter(|values| clue.is_satisfied_by(values)).count();
            if is_exhaustive || solution_count > 1 {
                solution_count == 1
            } else {
                self.has_unique_solution(id, Cage { clue: *clue, ..cage })
            }
        };
        derived_clues
            .chain(edited_clues)
            .unique()
            .filter(yields_unique_solution)
            .map(|clue| ClueCorrection { cage, corrected_clue: clue })
            .collect()
    }

    fn has_unique_solution(&self, id: CageId, cage: Cage) -> bool {
        if self.budget.is_exhausted() {
            return false;
        }
        let mut puzzle = self.puzzle.clone();
        let mut tables = self.filling_tables.clone();
        puzzle.set_cage(id, cage);
        tables.update_cage(&puzzle, id);
        let result = search::find_solutions(
            &puzzle,
            &tables,
            CageSet::EMPTY,
            2,
            MAX_GUESSES_PER_SEARCH,
            &self.budget,
        );
        result.solutions.len() == 1 && !result.is_over_budget
    }

    fn find_violated_limit(&self, Cage { cells, clue }: Cage) -> Option<ViolatedLimit> {
        let position = Position {
            puzzle: self.puzzle,
            filling_tables: &self.filling_tables,
            board: &Board::empty(self.puzzle),
        };
        let values = self.puzzle.digits().values().collect_vec();
        let (min_value, max_value) = (values[0], values[values.len() - 1]);
        let find_violated_bound = |op: Op| {
            [BoundKind::Max, BoundKind::Min].into_iter().find_map(|bound_kind| {
                let terms = compute_extreme_terms(position, cells, bound_kind);
                let bound =
                    op.apply(terms[0].into(), terms[1..].iter().map(|&term| term.into()))?;
                let is_violated = if bound_kind == BoundKind::Max {
                    clue.target > bound
                } else {
                    clue.target < bound
                };
                is_violated.then_some((bound_kind, bound))
            })
        };
        let is_prime = |number: &Number| (2..*number).all(|divisor| number % divisor != 0);
        let find_missing_factor = || {
            (2..100).filter(is_prime).find(|prime| {
                clue.target != 0
                    && clue.target % prime == 0
                    && values.iter().all(|value| value % prime != 0)
            })
        };
        match clue.op {
            Op::Given => Some(ViolatedLimit::Digit),
            Op::Add => find_violated_bound(Op::Add)
                .map(|(bound_kind, bound)| ViolatedLimit::Sum(bound_kind, bound)),
            Op::Multiply => match find_violated_bound(Op::Multiply) {
                Some((bound_kind, bound)) if min_value > 0 => {
                    Some(ViolatedLimit::Product(bound_kind, bound))
                }
                _ => find_missing_factor().map(ViolatedLimit::Factor),
            },
            Op::Subtract if cells.len() == 2 && clue.target > max_value - min_value => {
                Some(ViolatedLimit::Difference(max_value - min_value))
            }
            Op::Divide
                if min_value > 0
                    && max_value % min_value == 0
                    && clue.target > max_value / min_value =>
            {
                Some(ViolatedLimit::Quotient(max_value / min_value))
            }
            Op::Subtract | Op::Divide | Op::Hidden => None,
        }
    }
}

/// The targets that differ from `entered_target` by one inserted or deleted digit.
fn list_single_digit_edits(entered_target: Number) -> impl Iterator<Item = Number> {
    let text = entered_target.to_string();
    let deletions = (0..text.len())
        .map(|index| format!("{}{}", &text[..index], &text[index + 1..]))
        .collect_vec();
    let insertions = itertools::iproduct!(0..=text.len(), 0..10)
        .map(|(index, digit)| format!("{}{digit}{}", &text[..index], &text[index..]))
        .collect_vec();
    deletions
        .into_iter()
        .chain(insertions)
        .filter_map(|text| text.parse().ok())
        .filter(|target: &Number| target.abs() <= MAX_TARGET)
}

impl ClueCorrection {
    /// The cost is lower for a more likely transcription error.
    fn compute_cost(&self, puzzle: &Puzzle) -> usize {
        let (entered_clue, corrected_clue) = (self.cage.clue, self.corrected_clue);
        let op_cost = match (entered_clue.op, corrected_clue.op) {
            _ if entered_clue.op == corrected_clue.op => 0,
            (Op::Add, Op::Divide) => 9,
            (Op::Add, Op::Multiply) => 10,
            (Op::Multiply | Op::Divide, Op::Add)
            | (Op::Subtract, Op::Divide)
            | (Op::Divide, Op::Subtract) => 16,
            _ => 20,
        };
        let [entered_digits, corrected_digits] = [entered_clue.target, corrected_clue.target]
            .map(|target| target.to_string().into_bytes());
        let has_repeated_digit = entered_digits.len() == corrected_digits.len() + 1
            && entered_digits.iter().dedup().eq(corrected_digits.iter().dedup());
        let difference_count =
            entered_digits.iter().zip(&corrected_digits).filter(|(a, b)| a != b).count();
        let target_cost =
            match entered_digits.len().abs_diff(corrected_digits.len()) {
                _ if entered_digits == corrected_digits => 0,
                _ if has_repeated_digit => 8,
                1 if list_single_digit_edits(entered_clue.target)
                    .contains(&corrected_clue.target) =>
                {
                    if entered_digits.len() < corrected_digits.len() { 12 } else { 18 }
                }
                0 if entered_digits.iter().sorted().eq(corrected_digits.iter().sorted()) => 18,
                0 if difference_count == 1 => {
                    22 + usize::from(entered_clue.target.abs_diff(corrected_clue.target) > 1)
                }
                _ => 34,
            };
        // An operator that no other cage uses is more likely the error than the correction.
        let is_unused_elsewhere =
            |op| !puzzle.cages().iter().any(|cage| *cage != self.cage && cage.clue.op == op);
        10 + op_cost
            + target_cost
            + 5 * usize::from(op_cost > 0 && is_unused_elsewhere(corrected_clue.op))
            - 5 * usize::from(op_cost > 0 && is_unused_elsewhere(entered_clue.op))
    }
}
