//! Compares the kinds of evidence that prove the required eliminations of one cage.

use crate::puzzle::{CageFillings, CageId, CellSet, Position, Technique};
use crate::solver::analysis::case_list::CaseList;
use crate::solver::analysis::combination_filter::{
    CombinationFilter, compute_filtered_support, has_few_combinations,
};
use crate::solver::analysis::eliminations::{
    Eliminations, get_eliminated_digits, has_common_elimination,
};
use crate::solver::analysis::planning_mode::is_concise;
use crate::solver::step::Evidence;
use crate::solver::step_length::compute_length_cost;

/// Keeps the lowest-cost evidence found so far for one cage.
pub struct EvidenceSelector<'a> {
    position: Position<'a>,
    required_eliminations: &'a Eliminations,
    best_option: Option<(usize, Technique, Evidence, Eliminations)>,
}

impl<'a> EvidenceSelector<'a> {
    /// The estimated cost of each required elimination that the evidence does not prove.
    const UNPROVEN_DIGIT_COST: usize = 5;
    /// The cost of evidence that needs another step on the same cage.
    const EXTRA_STEP_COST: usize = 20;
    /// The additional cost of a `CandidateTrial` over a direct reason.
    const TRIAL_COST: usize = 4;
    /// The maximum number of viable cases whose order places a digit in three or more cells.
    const MAX_ORDERED_CASES: usize = 2;

    pub fn new(position: Position<'a>, required_eliminations: &'a Eliminations) -> Self {
        Self { position, required_eliminations, best_option: None }
    }

    /// If `can_split`, the order of the digits may be left to a later step.
    pub fn consider_case_list(
        &mut self,
        id: CageId,
        fillings: &CageFillings,
        technique: Technique,
        can_split: bool,
    ) {
        let (position, required_eliminations) = (self.position, self.required_eliminations);
        let Some(mut case_list) = CaseList::new(position, fillings, CombinationFilter::NONE) else {
            return;
        };
        if is_concise(position.puzzle) {
            self.consider_concise_lists(id, fillings, technique, case_list);
            return;
        }
        let supported_lanes = compute_filtered_support(fillings, CombinationFilter::NONE);
        let all_eliminations = fillings
            .empty_cells()
            .map(|(lane, cell)| (cell, position.board.candidates(cell) - supported_lanes.get(lane)))
            .collect();
        let is_ordered = !case_list
            .find_cells_to_order(position, supported_lanes, fillings, required_eliminations)
            .is_empty();
        if !is_ordered && !has_common_elimination(self.required_eliminations, &all_eliminations) {
            return;
        }
        // One deduction per step: first the set of digits, then their order.
        let is_brief = case_list.cells.len() == 2
            && case_list.cases.len() == 1
            && case_list.omitted_digits.is_none();
        let eliminates_whole_digit = !position
            .board
            .collect_candidates(case_list.cells)
            .is_subset(case_list.collect_viable_digits());
        let eliminations = if can_split
            && eliminates_whole_digit
            && !is_brief
            && case_list.focus.is_none()
            && is_ordered
        {
            case_list.derive_digit_eliminations(position, &all_eliminations)
        } else {
            case_list.derive_eliminations(
                position,
                fillings,
                CombinationFilter::NONE,
                required_eliminations,
            )
        };
        // Discounted by 2, because its additional eliminations often save a later step.
        let cost = (case_list.estimate_effort() + self.compute_unproven_cost(&all_eliminations))
            .saturating_sub(2);
        self.update_best_option(
            cost,
            technique,
            Evidence::CageCombinations(id, case_list),
            eliminations,
        );
    }

    /// Considers `case_list` and, if that is long, the list that omits the combinations with digits
    /// that the cage's line already has.
    fn consider_concise_lists(
        &mut self,
        id: CageId,
        fillings: &CageFillings,
        technique: Technique,
        case_list: CaseList,
    ) {
        let has_rejection = case_list.cases.iter().any(|case| case.rejection.is_some());
        let can_shorten =
            case_list.focus.is_some() || has_rejection && case_list.omitted_digits.is_none();
        let length_cost = self.consider_merged_list(id, fillings, technique, case_list);
        if can_shorten && length_cost > 0 && has_few_combinations(fillings, CombinationFilter::NONE)
        {
            let pooled_list = CaseList::from_allowed_lanes(
                self.position,
                fillings,
                CombinationFilter::NONE,
                fillings.pooled_candidates(),
                None,
            );
            if pooled_list.omitted_digits.is_some_and(|omitted| !omitted.witness_cells.is_empty()) {
                self.consider_merged_list(id, fillings, technique, pooled_list);
            }
        }
    }

    /// Considers one step for both the set and the order of the digits. Returns its length cost.
    fn consider_merged_list(
        &mut self,
        id: CageId,
        fillings: &CageFillings,
        technique: Technique,
        mut case_list: CaseList,
    ) -> usize {
        let (position, required_eliminations) = (self.position, self.required_eliminations);
        let filter = CombinationFilter::NONE;
        let supported_lanes = fillings.compute_support(fillings.candidates());
        let determined_cells: CellSet = fillings
            .empty_cells()
            .filter(|&(lane, _)| supported_lanes.get(lane).len() == 1)
            .map(|(_, cell)| cell)
            .collect();
        let required_cells = case_list.find_cells_to_order(
            position,
            supported_lanes,
            fillings,
            required_eliminations,
        );
        let placed_cells = required_cells & determined_cells;
        // With several viable cases, the order is verifiable only if no case repeats a digit.
        let can_order_cases = || {
            case_list.iter_viable_cases().count() <= Self::MAX_ORDERED_CASES
                && case_list
                    .iter_viable_cases()
                    .all(|case| case.digits.array_windows().all(|[left, right]| left != right))
        };
        let ordered_cells = if placed_cells.is_empty() {
            CellSet::EMPTY
        } else if determined_cells == case_list.cells {
            determined_cells
        } else if case_list.cells.len() > 2 && can_order_cases() {
            placed_cells
        } else {
            CellSet::EMPTY
        };
        let eliminations = if ordered_cells.is_empty() {
            case_list.derive_eliminations(position, fillings, filter, required_eliminations)
        } else {
            case_list.derive_ordered_eliminations(
                position,
                fillings,
                filter,
                supported_lanes,
                ordered_cells,
            )
        };
        if case_list.ordered_cells.is_empty()
            && !has_common_elimination(required_eliminations, &eliminations)
        {
            return 0;
        }
        let effort = case_list.estimate_effort();
        let evidence = Evidence::CageCombinations(id, case_list);
        let length_cost = compute_length_cost(position, &evidence);
        let cost =
            (effort + self.compute_unproven_cost(&eliminations)).saturating_sub(2) + length_cost;
        self.update_best_option(cost, technique, evidence, eliminations);
        length_cost
    }

    pub fn consider_evidence(
        &mut self,
        technique: Technique,
        mut eliminations: Eliminations,
        make_evidence: impl FnOnce() -> Evidence,
    ) {
        if has_common_elimination(self.required_eliminations, &eliminations) {
            eliminations
                .retain(|&(cell, digits)| self.position.board.candidates(cell).intersects(digits));
            let evidence = make_evidence();
            let mut cost = evidence.estimate_effort() + self.compute_unproven_cost(&eliminations);
            if is_concise(self.position.puzzle) {
                cost += compute_length_cost(self.position, &evidence);
                if matches!(evidence, Evidence::CandidateTrial(..)) {
                    cost += Self::TRIAL_COST;
                }
            }
            self.update_best_option(cost.saturating_sub(3), technique, evidence, eliminations);
        }
    }

    /// Returns the cost of the `required_eliminations` that are not in `eliminations`.
    fn compute_unproven_cost(&self, eliminations: &Eliminations) -> usize {
        let digit_count: usize = self
            .required_eliminations
            .iter()
            .map(|&(cell, digits)| (digits - get_eliminated_digits(eliminations, cell)).len())
            .sum();
        let needs_extra_step = digit_count > 0 && is_concise(self.position.puzzle);
        Self::UNPROVEN_DIGIT_COST * digit_count
            + Self::EXTRA_STEP_COST * usize::from(needs_extra_step)
    }

    fn update_best_option(
        &mut self,
        cost: usize,
        technique: Technique,
        evidence: Evidence,
        eliminations: Eliminations,
    ) {
        if self.best_option.as_ref().is_none_or(|(best_cost, ..)| cost < *best_cost) {
            self.best_option = Some((cost, technique, evidence, eliminations));
        }
    }

    /// Returns whether the cost of `best_option` is too low for a `CandidateTrial` to improve on.
    pub fn has_low_cost_option(&self) -> bool {
        self.best_option.as_ref().is_some_and(|(cost, ..)| *cost <= 4)
    }

    pub fn into_best_evidence(
        self,
        eliminations: &mut Eliminations,
    ) -> Option<(Technique, Evidence)> {
        let (_, technique, evidence, proven_eliminations) = self.best_option?;
        *eliminations = proven_eliminations;
        Some((technique, evidence))
    }
}
