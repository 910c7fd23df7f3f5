//! If a cage must contain a digit within one line, the digit is eliminated from the rest of the
//! line.

use crate::puzzle::{
    CageFillings, CageId, CellSet, DigitSet, Line, Op, Position, Technique, TechniqueSet,
};
use crate::solver::analysis::arithmetic;
use crate::solver::analysis::case_list::CaseList;
use crate::solver::analysis::combination_filter::{CombinationFilter, has_few_combinations};
use crate::solver::analysis::eliminations::Eliminations;
use crate::solver::evidence::{CageClaim, ClaimReason};
use crate::solver::finding::{Finding, FindingCollector, FindingSource};
use crate::solver::step::Evidence;

/// Returns the digits that the empty cells of cage `cage_id` must contain, as provable in one step.
pub fn find_required_digits(position: Position, cage_id: CageId) -> DigitSet {
    let fillings = position.find_fillings(cage_id);
    let common_digits = fillings.as_ref().map(find_common_digits);
    match (fillings, common_digits) {
        (_, Some(DigitSet::EMPTY)) => DigitSet::EMPTY,
        (Some(fillings), Some(common_digits))
            if has_few_combinations(&fillings, CombinationFilter::NONE) =>
        {
            common_digits
        }
        _ => find_unique_prime_factors(position, cage_id),
    }
}

fn find_common_digits(fillings: &CageFillings) -> DigitSet {
    let mut common_digits = fillings.collect_digits(fillings.candidates());
    for combination in fillings.iter_combinations(fillings.candidates()) {
        let permutation = fillings
            .iter_permutations(combination, fillings.candidates())
            .next()
            .unwrap_or_default();
        common_digits &= fillings.collect_digits(permutation);
        if common_digits.is_empty() {
            break;
        }
    }
    common_digits
}

/// Returns the primes that divide the remaining product of × cage `cage_id` and no other nonzero
/// digit.
fn find_unique_prime_factors(position: Position, cage_id: CageId) -> DigitSet {
    let digits = position.puzzle.digits();
    let is_product = position.puzzle.cage(cage_id).clue.op == Op::Multiply;
    let Some(remainder) = arithmetic::compute_remainder(position, cage_id)
        .filter(|&remainder| is_product && remainder != 0)
    else {
        return DigitSet::EMPTY;
    };
    digits.filter_by_value(|value| {
        value > 1
            && remainder % value == 0
            && (2..value).all(|divisor| value % divisor != 0)
            && digits.values().all(|other_value| {
                other_value == value || other_value == 0 || other_value % value != 0
            })
    })
}

pub fn scan_cages(
    position: Position,
    changed_cells: CellSet,
    _: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    for cage_id in position.puzzle.iter_intersecting_cages(changed_cells) {
        if position.empty_cells(cage_id).len() > 1 {
            examine_cage(position, cage_id, findings);
        }
    }
}

pub fn examine_cage(position: Position, cage_id: CageId, findings: &mut Vec<Finding>) {
    let required_digits = find_required_digits(position, cage_id);
    if required_digits.is_empty() {
        return;
    }
    let empty_cells = position.empty_cells(cage_id);
    for line in empty_cells.lines() {
        FindingCollector::new(
            position.board,
            Technique::CageClaim,
            FindingSource::CageClaim(cage_id, line),
            findings,
        )
        .eliminate_from_cells(
            line.cells() - empty_cells,
            required_digits - position.board.collect_candidates(empty_cells - line.cells()),
        );
    }
}

pub fn build_evidence(
    position: Position,
    cage: CageId,
    line: Line,
    eliminations: &Eliminations,
) -> Option<Evidence> {
    let digits = eliminations.iter().map(|&(_, digits)| digits).collect();
    Some(Evidence::CageClaim(CageClaim {
        cage,
        line,
        digits,
        reason: build_claim_reason(position, cage, digits)?,
    }))
}

/// Builds the proof that cage `cage_id` must contain `digits`.
pub fn build_claim_reason(
    position: Position,
    cage_id: CageId,
    digits: DigitSet,
) -> Option<ClaimReason> {
    if digits.is_subset(find_unique_prime_factors(position, cage_id)) {
        return Some(ClaimReason::PrimeFactor);
    }
    let mut case_list =
        CaseList::new(position, &position.find_fillings(cage_id)?, CombinationFilter::NONE)?;
    case_list.clear_rejections(|case_digits, _| digits.is_subset(case_digits));
    Some(ClaimReason::Combinations(case_list))
}
