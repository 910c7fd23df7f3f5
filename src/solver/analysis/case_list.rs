//! Lists of at most `MAX_CASES` combinations, each with its rejection reason, if any.

use arrayvec::ArrayVec;

use super::combination_filter::{CombinationFilter, MAX_CASES, compute_filtered_support};
use super::eliminations::{Eliminations, get_eliminated_digits};
use super::rejection::{Exclusion, RejectionReason, find_rejection_reason};
use crate::puzzle::{
    CageFillings, Cell, CellSet, Combination, Digit, DigitSet, Lanes, MAX_ENUMERATED_CELLS,
    Position,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The digits of the empty cells, in ascending order.
    pub digits: ArrayVec<Digit, MAX_ENUMERATED_CELLS>,
    pub rejection: Option<RejectionReason>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CaseList {
    /// The empty cells of the cage.
    pub cells: CellSet,
    /// Only the combinations with one of these digits in this cell are listed.
    pub focus: Option<(Cell, DigitSet)>,
    /// Combinations with these digits are not listed.
    pub omitted_digits: Option<Exclusion>,
    pub cases: Vec<Case>,
    /// The exclusions that determine the order of the digits in the viable cases.
    pub order_exclusions: Vec<Exclusion>,
    /// The cells for which the step determines the order of the digits as well as their set.
    pub ordered_cells: CellSet,
}

impl CaseList {
    /// Builds the simplest list that covers every filling, or `None` if it exceeds `MAX_CASES`.
    pub fn new(
        position: Position,
        fillings: &CageFillings,
        filter: CombinationFilter,
    ) -> Option<Self> {
        // If every candidate occurs in a viable combination, the rejected ones need not be listed
        // again.
        let are_candidates_viable = fillings
            .collect_digits(fillings.compute_support(fillings.candidates()))
            == fillings.collect_digits(fillings.candidates());
        let mut restrictions: ArrayVec<_, 4> = ArrayVec::new();
        restrictions.push((fillings.unrestricted_mask(), None));
        restrictions.push((fillings.pooled_candidates(), None));
        if fillings.empty_cell_count() == 2 {
            for (lane, cell) in fillings.empty_cells() {
                let digits = position.board.candidates(cell);
                restrictions
                    .push((fillings.unrestricted_mask().with(lane, digits), Some((cell, digits))));
            }
        }
        let scored_restrictions = restrictions.into_iter().map(|(allowed_lanes, focus)| {
            let count = fillings
                .iter_combinations(allowed_lanes)
                .filter(|combination| filter.includes_combination(combination))
                .count();
            // The unrestricted list is the easiest to verify, so restricted lists get a penalty.
            let penalty = match focus {
                Some((_, digits)) => 1 + digits.len().saturating_sub(count) * 2,
                None => {
                    2 * usize::from(
                        allowed_lanes != fillings.unrestricted_mask() && !are_candidates_viable,
                    )
                }
            };
            (count, penalty, allowed_lanes, focus)
        });
        let short_restrictions = scored_restrictions.filter(|&(count, ..)| count <= MAX_CASES);
        let (_, _, allowed_lanes, focus) =
            short_restrictions.min_by_key(|&(count, penalty, ..)| count + penalty)?;
        Some(Self::from_allowed_lanes(position, fillings, filter, allowed_lanes, focus))
    }

    /// Lists the combinations within `allowed_lanes`, which must cover every filling.
    pub fn from_allowed_lanes(
        position: Position,
        fillings: &CageFillings,
        filter: CombinationFilter,
        allowed_lanes: Lanes,
        focus: Option<(Cell, DigitSet)>,
    ) -> Self {
        let mut case_list = Self::new_empty(fillings, focus);
        let listed_combinations = fillings
            .iter_combinations(allowed_lanes)
            .filter(|combination| filter.includes_combination(combination));
        for combination in listed_combinations {
            let rejection = if (filter.predicate)(combination) {
                find_rejection_reason(
                    position,
                    fillings,
                    combination,
                    fillings.unrestricted_mask(),
                    None,
                )
            } else {
                Some(RejectionReason::FailedFilter)
            };
            case_list.cases.push(Case { digits: fillings.list_digits(combination), rejection });
        }
        if focus.is_none() {
            let combinations = fillings
                .iter_combinations(fillings.unrestricted_mask())
                .filter(|combination| filter.includes_combination(combination));
            case_list.record_omitted_digits(
                position,
                fillings,
                combinations,
                allowed_lanes,
                case_list.cells,
            );
        }
        case_list
    }

    pub(super) fn new_empty(fillings: &CageFillings, focus: Option<(Cell, DigitSet)>) -> Self {
        let cells = fillings.empty_cells().map(|(_, cell)| cell).collect();
        Self {
            cells,
            focus,
            omitted_digits: None,
            cases: Vec::new(),
            order_exclusions: Vec::new(),
            ordered_cells: CellSet::EMPTY,
        }
    }

    /// Sets `omitted_digits` to enough digits excluded from `cells` to account for the
    /// `combinations` outside `allowed_lanes`.
    pub(super) fn record_omitted_digits<'a>(
        &mut self,
        position: Position,
        fillings: &'a CageFillings,
        combinations: impl Iterator<Item = &'a Combination>,
        allowed_lanes: Lanes,
        cells: CellSet,
    ) {
        let mut digits = DigitSet::EMPTY;
        for omitted_combination in combinations.filter(|combination| {
            fillings.iter_permutations(combination, allowed_lanes).next().is_none()
        }) {
            let mut combination_digits = fillings.list_digits(omitted_combination);
            if let Some((_, trial_digits)) = self.focus
                && let Some(index) =
                    combination_digits.iter().position(|&digit| trial_digits.contains(digit))
            {
                combination_digits.remove(index);
            }
            let missing_digits = combination_digits.into_iter().collect::<DigitSet>()
                - position.board.collect_candidates(cells);
            if !missing_digits.intersects(digits)
                && let Some(digit) = missing_digits.first()
            {
                digits = digits.with(digit);
            }
        }
        self.omitted_digits = (!digits.is_empty()).then(|| Exclusion::new(position, cells, digits));
    }

    /// Returns the eliminations that follow from the set of viable digits, ignoring their order.
    /// Clears each complex rejection that `required_eliminations` do not depend on.
    pub fn derive_digit_eliminations(
        &mut self,
        position: Position,
        required_eliminations: &Eliminations,
    ) -> Eliminations {
        let required_digits: DigitSet =
            required_eliminations.iter().map(|&(_, digits)| digits).collect();
        if self.iter_viable_cases().next().is_some() {
            self.clear_rejections(|case_digits, rejection| {
                !rejection.is_simple() && !case_digits.intersects(required_digits)
            });
        }
        let viable_digits = self.collect_viable_digits();
        self.cells
            .iter()
            .map(|cell| (cell, position.board.candidates(cell) - viable_digits))
            .collect()
    }

    /// Clears each rejection for which `is_redundant` returns `true`, making its case viable.
    pub fn clear_rejections(&mut self, is_redundant: impl Fn(DigitSet, RejectionReason) -> bool) {
        for case in &mut self.cases {
            let digits = case.digits.iter().copied().collect();
            if case.rejection.is_some_and(|rejection| is_redundant(digits, rejection)) {
                case.rejection = None;
            }
        }
    }

    /// Returns the cells whose `required_eliminations` depend on the order of the viable digits.
    pub fn find_cells_to_order(
        &self,
        position: Position,
        supported_lanes: Lanes,
        fillings: &CageFillings,
        required_eliminations: &Eliminations,
    ) -> CellSet {
        let viable_digits = self.collect_viable_digits();
        let needs_order = |&(lane, cell): &(usize, Cell)| {
            let digits = get_eliminated_digits(required_eliminations, cell);
            let is_required =
                required_eliminations.iter().any(|&(required_cell, _)| required_cell == cell);
            let is_placed = is_required
                && (position.board.candidates(cell) - digits).len() == 1
                && supported_lanes.get(lane).len() == 1;
            is_placed || digits.intersects(viable_digits - supported_lanes.get(lane))
        };
        fillings.empty_cells().filter(needs_order).map(|(_, cell)| cell).collect()
    }

    /// Returns the eliminations that the list proves, using the order of the digits only if
    /// `required_eliminations` depend on it.
    pub fn derive_eliminations(
        &mut self,
        position: Position,
        fillings: &CageFillings,
        filter: CombinationFilter,
        required_eliminations: &Eliminations,
    ) -> Eliminations {
        let supported_lanes = compute_filtered_support(fillings, filter);
        let mut ordered_cells =
            self.find_cells_to_order(position, supported_lanes, fillings, required_eliminations);
        if ordered_cells.is_empty() && self.focus.is_none() || supported_lanes.is_empty() {
            return self.derive_digit_eliminations(position, required_eliminations);
        }
        let is_fully_determined =
            fillings.empty_cells().all(|(lane, _)| supported_lanes.get(lane).len() == 1);
        if self.cells.len() == 2 && (is_fully_determined || ordered_cells.is_empty()) {
            ordered_cells = self.cells;
        }
        self.derive_ordered_eliminations(position, fillings, filter, supported_lanes, ordered_cells)
    }

    /// Returns the eliminations that restrict `ordered_cells` to `supported_lanes`, and the other
    /// cells to the viable digits. Records the exclusions that prove them.
    pub fn derive_ordered_eliminations(
        &mut self,
        position: Position,
        fillings: &CageFillings,
        filter: CombinationFilter,
        supported_lanes: Lanes,
        ordered_cells: CellSet,
    ) -> Eliminations {
        let viable_digits = self.collect_viable_digits();
        let kept_lanes =
            fillings.empty_cells().fold(supported_lanes, |kept_lanes, (lane, cell)| {
                if ordered_cells.contains(cell) {
                    kept_lanes
                } else {
                    kept_lanes.with(lane, viable_digits)
                }
            });
        self.ordered_cells = ordered_cells;
        self.record_order_exclusions(position, fillings, filter, kept_lanes);
        fillings
            .empty_cells()
            .map(|(lane, cell)| (cell, position.board.candidates(cell) - kept_lanes.get(lane)))
            .collect()
    }

    /// Sets `order_exclusions` to a minimal list that restricts the viable cases to `kept_lanes`.
    fn record_order_exclusions(
        &mut self,
        position: Position,
        fillings: &CageFillings,
        filter: CombinationFilter,
        kept_lanes: Lanes,
    ) {
        let viable_combinations: Vec<_> = fillings
            .iter_combinations(fillings.candidates())
            .filter(|combination| (filter.predicate)(combination))
            .collect();
        let is_sufficient = |allowed_lanes| {
            let support =
                viable_combinations.iter().fold(Lanes::default(), |union, combination| {
                    union.union(fillings.compute_combination_support(combination, allowed_lanes))
                });
            // A placement must follow from the stated exclusions alone, not from the cell's notes.
            fillings.empty_cells().all(|(lane, cell)| match kept_lanes.get(lane).single_item() {
                Some(_) => support.get(lane).is_subset(kept_lanes.get(lane)),
                None => (support.get(lane) & position.board.candidates(cell))
                    .is_subset(kept_lanes.get(lane)),
            })
        };
        let mut allowed_lanes = fillings.candidates();
        let mut exclusions: Vec<(CellSet, DigitSet)> = Vec::new();
        for (lane, cell) in fillings
            .empty_cells()
            .filter(|&(_, cell)| self.focus.is_none_or(|(focus_cell, _)| focus_cell != cell))
        {
            let mut excluded_digits = DigitSet::EMPTY;
            for digit in self.collect_viable_digits() - position.board.candidates(cell) {
                let relaxed_lanes = allowed_lanes.with(lane, allowed_lanes.get(lane).with(digit));
                if is_sufficient(relaxed_lanes) {
                    allowed_lanes = relaxed_lanes
                } else {
                    excluded_digits = excluded_digits.with(digit)
                }
            }
            match exclusions.iter_mut().find(|(_, digits)| *digits == excluded_digits) {
                Some((cells, _)) => *cells = cells.with(cell),
                None if excluded_digits.is_empty() => {}
                None => exclusions.push((CellSet::from_item(cell), excluded_digits)),
            }
        }
        self.order_exclusions = exclusions
            .into_iter()
            .map(|(cells, digits)| Exclusion::new(position, cells, digits))
            .collect();
    }

    /// Returns the digits of the viable cases.
    pub fn collect_viable_digits(&self) -> DigitSet {
        self.iter_viable_cases().flat_map(|case| case.digits.iter().copied()).collect()
    }

    pub fn iter_viable_cases(&self) -> impl Iterator<Item = &Case> + Clone {
        self.cases.iter().filter(|case| case.rejection.is_none())
    }

    pub fn iter_exclusions(&self) -> impl Iterator<Item = Exclusion> {
        self.cases.iter().filter_map(|case| match case.rejection? {
            RejectionReason::ExcludedDigits(exclusion) => Some(exclusion),
            RejectionReason::ForcedDigits(..)
            | RejectionReason::DuplicateDigit(..)
            | RejectionReason::NoPermutation
            | RejectionReason::FailedFilter => None,
        })
    }

    pub fn collect_witness_cells(&self) -> CellSet {
        let exclusions = self
            .iter_exclusions()
            .chain(self.omitted_digits)
            .chain(self.order_exclusions.iter().copied());
        exclusions.map(|exclusion| exclusion.witness_cells).collect()
    }

    pub fn estimate_effort(&self) -> usize {
        let case_efforts = self.cases.iter().map(|case| match case.rejection {
            None => 1,
            Some(RejectionReason::ExcludedDigits(_) | RejectionReason::FailedFilter) => 2,
            Some(RejectionReason::ForcedDigits(..) | RejectionReason::DuplicateDigit(..)) => 4,
            Some(RejectionReason::NoPermutation) => 8,
        });
        let empty_list_effort = if self.cases.is_empty() { 12 } else { 0 };
        let omission_effort =
            self.omitted_digits.map_or(0, |exclusion| 1 + exclusion.witness_cells.len());
        case_efforts.sum::<usize>()
            + empty_list_effort
            + omission_effort
            + self.order_exclusions.len()
            + self.cases.len() * self.cells.len().saturating_sub(2)
    }
}
