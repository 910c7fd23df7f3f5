//! Filters a cage's combinations, and limits how many of them one step may list.

use crate::puzzle::{CageFillings, Combination, Lanes};

/// The maximum number of combinations or cases that one step may list.
pub const MAX_CASES: usize = 4;

/// A predicate that combinations must satisfy in addition to the cage's clue.
#[derive(Clone, Copy)]
pub struct CombinationFilter<'a> {
    pub predicate: &'a dyn Fn(&Combination) -> bool,
    /// Whether combinations that fail `predicate` are also listed.
    pub includes_failures: bool,
}

impl CombinationFilter<'_> {
    pub const NONE: Self = Self { predicate: &|_| true, includes_failures: true };

    pub(super) fn includes_combination(&self, combination: &Combination) -> bool {
        self.includes_failures || (self.predicate)(combination)
    }
}

/// Returns whether `filter` lists at most `MAX_CASES` combinations of the cage's pooled candidates.
#[inline]
pub fn has_few_combinations(fillings: &CageFillings, filter: CombinationFilter) -> bool {
    fillings.combination_count() <= MAX_CASES
        || fillings
            .iter_combinations(fillings.pooled_candidates())
            .filter(|combination| filter.includes_combination(combination))
            .nth(MAX_CASES)
            .is_none()
}

/// Returns the digits that remain in each cell after applying `filter`. Digit order is used only
/// for two empty cells or a single viable combination; otherwise it needs a separate step.
pub fn compute_filtered_support(fillings: &CageFillings, filter: CombinationFilter) -> Lanes {
    let viable_combinations = fillings
        .iter_combinations(fillings.candidates())
        .filter(|combination| (filter.predicate)(combination));
    let (count, support) =
        viable_combinations.fold((0, Lanes::default()), |(count, union), combination| {
            (
                count + 1,
                union.union(
                    fillings.compute_combination_support(combination, fillings.candidates()),
                ),
            )
        });
    if count == 1 || fillings.empty_cell_count() == 2 {
        support
    } else {
        fillings.build_mask(fillings.collect_digits(support))
    }
}
