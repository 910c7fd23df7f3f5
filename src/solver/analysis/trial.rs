//! Case lists that assume digits in one cell, and reject every combination.

use super::case_list::{Case, CaseList};
use super::combination_filter::MAX_CASES;
use super::planning_mode::is_concise;
use super::rejection::find_rejection_reason;
use crate::puzzle::{CageFillings, Cell, DigitSet, Lanes, Position};

impl CaseList {
    /// Lists the combinations with one of `digits` in `cell`, all of which are rejected, for as
    /// many of `digits` as `MAX_CASES` allows.
    pub fn from_trial(
        position: Position,
        fillings: &CageFillings,
        cell: Cell,
        digits: DigitSet,
    ) -> Option<Self> {
        let (lane, _) = fillings.empty_cells().find(|&(_, other)| other == cell)?;
        let pin_digit =
            |allowed_lanes: Lanes, digit| allowed_lanes.with(lane, DigitSet::from_item(digit));
        let count_cases = |allowed_lanes, digit| {
            fillings.iter_combinations(pin_digit(allowed_lanes, digit)).count()
        };
        let first_digit = digits.iter().min_by_key(|&digit| {
            count_cases(fillings.unrestricted_mask(), digit).wrapping_sub(1)
        })?;
        let mut case_list = Self::new_empty(fillings, None);
        let other_cells = case_list.cells.without(cell);
        let is_unrestricted = count_cases(fillings.unrestricted_mask(), first_digit) <= MAX_CASES;
        let allowed_lanes = if is_unrestricted {
            fillings.unrestricted_mask()
        } else {
            fillings.build_mask(position.board.collect_candidates(other_cells))
        };
        if count_cases(allowed_lanes, first_digit) > MAX_CASES {
            return None;
        }
        let mut trial_digits = DigitSet::EMPTY;
        for digit in std::iter::once(first_digit).chain(digits.without(first_digit)) {
            let case_count = count_cases(allowed_lanes, digit);
            // A combination with two trial digits would be listed twice.
            let can_merge = || {
                is_concise(position.puzzle)
                    && is_unrestricted
                    && case_list.cases.iter().all(|case| !case.digits.contains(&digit))
            };
            let can_append = case_count > 0
                && !case_list.cases.is_empty()
                && (fillings.empty_cell_count() == 2 || can_merge());
            if digit == first_digit || can_append && case_list.cases.len() + case_count <= MAX_CASES
            {
                trial_digits = trial_digits.with(digit);
                for combination in fillings.iter_combinations(pin_digit(allowed_lanes, digit)) {
                    let rejection = find_rejection_reason(
                        position,
                        fillings,
                        combination,
                        pin_digit(fillings.unrestricted_mask(), digit),
                        Some(cell),
                    );
                    case_list
                        .cases
                        .push(Case { digits: fillings.list_digits(combination), rejection });
                }
            }
        }
        case_list.focus = Some((cell, trial_digits));
        if !is_unrestricted {
            let combinations =
                fillings.iter_combinations(pin_digit(fillings.unrestricted_mask(), first_digit));
            case_list.record_omitted_digits(
                position,
                fillings,
                combinations,
                pin_digit(allowed_lanes, first_digit),
                other_cells,
            );
        }
        Some(case_list)
    }
}
