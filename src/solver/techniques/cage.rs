//! Deductions from a single cage: its last empty cell, its combinations or its arithmetic.

use arrayvec::ArrayVec;

use super::cage_overhang::find_overhang;
use super::evidence_selector::EvidenceSelector;
use crate::puzzle::{
    CageFillings, CageId, CellSet, Clue, DigitSet, MAX_SIZE, Op, Position, Technique, TechniqueSet,
};
use crate::solver::analysis::arithmetic::{self, BoundKind};
use crate::solver::analysis::case_list::CaseList;
use crate::solver::analysis::combination_filter::MAX_CASES;
use crate::solver::analysis::eliminations::{Eliminations, get_eliminated_digits};
use crate::solver::analysis::rejection::Exclusion;
use crate::solver::evidence::{CageBound, CageParity};
use crate::solver::finding::{Finding, FindingCollector, FindingSource};
use crate::solver::step::{Evidence, Step};

pub fn scan_cages(
    position: Position,
    changed_cells: CellSet,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    for cage_id in position.puzzle.iter_intersecting_cages(changed_cells) {
        examine_cage(position, cage_id, known_techniques, findings);
    }
}

/// Returns the technique that enumerates the combinations of a cage with operator `op`.
fn get_enumeration_technique(op: Op) -> Technique {
    match op {
        Op::Subtract => Technique::DifferencePair,
        Op::Divide => Technique::QuotientPair,
        Op::Multiply => Technique::Factors,
        Op::Add | Op::Given | Op::Hidden => Technique::SumCombinations,
    }
}

#[inline]
pub fn examine_cage(
    position: Position,
    cage_id: CageId,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    let fillings = position.find_fillings(cage_id);
    let support = fillings.as_ref().map(|fillings| fillings.compute_support(fillings.candidates()));
    if let (Some(fillings), Some(support)) = (&fillings, support)
        && support == fillings.candidates()
        && !support.is_empty()
    {
        return;
    }
    let cage = position.puzzle.cage(cage_id);
    let empty_cells = position.empty_cells(cage_id);
    let enumeration_technique = get_enumeration_technique(cage.clue.op);
    let Some(technique) = select_technique(position, cage_id, fillings.as_ref(), known_techniques)
    else {
        return;
    };
    let mut collector =
        FindingCollector::new(position.board, technique, FindingSource::Cage(cage_id), findings);
    if empty_cells.is_empty() {
        let values: ArrayVec<_, { MAX_SIZE * MAX_SIZE }> =
            position.placed_values(cage.cells).collect();
        if !cage.clue.is_satisfied_by(&values) {
            collector.report_contradiction(cage.first_cell());
        }
    } else if technique == Technique::CageParity {
        for cell in empty_cells {
            if let Some(parity) = arithmetic::compute_required_parity(position, cage_id, cell) {
                collector.eliminate_digits(
                    cell,
                    arithmetic::find_opposite_parity_digits(position, parity),
                );
            }
        }
    } else if let (Some(fillings), Some(support)) = (&fillings, support) {
        if technique != enumeration_technique || has_few_cases(cage.clue, cage.cells, fillings) {
            collector.retain_lanes(fillings, support);
            return;
        }
        let frequent_digits = find_frequent_digits(fillings);
        for (lane, cell) in fillings.empty_cells() {
            let mut eliminated_digits = position.board.candidates(cell) - support.get(lane);
            if eliminated_digits.intersects(frequent_digits) {
                eliminated_digits -=
                    frequent_digits - arithmetic::find_eliminated_digits(position, cage_id, cell);
            }
            collector.eliminate_digits(cell, eliminated_digits);
        }
    } else {
        for cell in empty_cells {
            collector.eliminate_digits(
                cell,
                arithmetic::find_eliminated_digits(position, cage_id, cell),
            );
        }
    }
}

/// Returns the simplest of `known_techniques` that makes every deduction for cage `cage_id`, or
/// else the one that makes the most.
#[inline]
fn select_technique(
    position: Position,
    cage_id: CageId,
    fillings: Option<&CageFillings>,
    known_techniques: TechniqueSet,
) -> Option<Technique> {
    let op = position.puzzle.cage(cage_id).clue.op;
    let empty_cells = position.empty_cells(cage_id);
    let enumeration_technique = get_enumeration_technique(op);
    if op == Op::Given {
        return known_techniques.contains(Technique::Freebie).then_some(Technique::Freebie);
    }
    if empty_cells.is_empty() || empty_cells.single_item().is_some() {
        return [Technique::CageRemainder, enumeration_technique]
            .into_iter()
            .find(|&technique| known_techniques.contains(technique));
    }
    if known_techniques.contains(enumeration_technique) {
        Some(enumeration_technique)
    } else if known_techniques.contains(Technique::UniqueCombination)
        && fillings.is_some_and(has_unique_combination)
    {
        Some(Technique::UniqueCombination)
    } else if known_techniques.contains(Technique::CageParity) && op == Op::Add {
        Some(Technique::CageParity)
    } else {
        None
    }
}

/// Returns whether the union of the cage's candidates allows at most one combination.
fn has_unique_combination(fillings: &CageFillings) -> bool {
    fillings.iter_combinations(fillings.pooled_candidates()).nth(1).is_none()
}

/// Returns whether fixing any one digit always leaves at most `MAX_CASES` combinations. Two cells
/// have at most 4 combinations for a given sum or nonzero product.
fn has_few_cases(clue: Clue, cells: CellSet, fillings: &CageFillings) -> bool {
    if fillings.empty_cell_count() == 1 {
        return true;
    }
    match clue.op {
        Op::Add => fillings.empty_cell_count() <= 3,
        Op::Multiply => fillings.empty_cell_count() <= 3 && clue.target != 0,
        Op::Subtract | Op::Divide => cells.len() == 2 && clue.target != 0,
        Op::Given | Op::Hidden => false,
    }
}

/// Returns the digits that occur in more than `MAX_CASES` combinations.
fn find_frequent_digits(fillings: &CageFillings) -> DigitSet {
    // Element `n` holds the digits that occur in more than `n` combinations.
    let mut digits_by_count = [DigitSet::EMPTY; MAX_CASES + 1];
    let pooled_lanes = fillings.pooled_candidates();
    for combination in fillings.iter_combinations(pooled_lanes) {
        let digits = fillings.collect_digits(
            fillings.iter_permutations(combination, pooled_lanes).next().unwrap_or_default(),
        );
        for count in (1..digits_by_count.len()).rev() {
            digits_by_count[count] |= digits_by_count[count - 1] & digits;
        }
        digits_by_count[0] |= digits;
    }
    digits_by_count[MAX_CASES]
}

/// Returns the lowest-effort evidence for some of `required_eliminations`. `eliminations` holds
/// every elimination for the cage on entry, and those that the evidence proves on return.
pub fn build_evidence(
    position: Position,
    cage_id: CageId,
    known_techniques: TechniqueSet,
    required_eliminations: &Eliminations,
    eliminations: &mut Eliminations,
) -> Option<(Technique, Evidence)> {
    let cage = position.puzzle.cage(cage_id);
    let empty_cells = position.empty_cells(cage_id);
    let fillings = position.find_fillings(cage_id);
    let technique = select_technique(position, cage_id, fillings.as_ref(), known_techniques)?;
    if empty_cells.is_empty() {
        return Some((technique, Evidence::TargetMismatch(cage_id)));
    }
    if cage.clue.op == Op::Given {
        return Some((technique, Evidence::Freebie(cage_id)));
    }
    if let Some(cell) = empty_cells.single_item() {
        let placed_values: Vec<_> = position.placed_values(cage.cells).collect();
        let matching_digits = position.puzzle.digits().filter_by_value(|value| {
            cage.clue.is_satisfied_by(&[&placed_values[..], &[value]].concat())
        });
        let excluded_digits = matching_digits - position.board.candidates(cell);
        let exclusion = (!excluded_digits.is_empty())
            .then(|| Exclusion::new(position, empty_cells, excluded_digits));
        return Some((
            technique,
            Evidence::CageRemainder { cage: cage_id, matching_digits, exclusion },
        ));
    }

    let mut selector = EvidenceSelector::new(position, required_eliminations);
    let can_enumerate = technique == get_enumeration_technique(cage.clue.op);
    if technique != Technique::CageParity
        && let Some(fillings) = &fillings
    {
        let is_unique_combination = known_techniques.contains(Technique::UniqueCombination)
            && has_unique_combination(fillings);
        let reported_technique =
            if is_unique_combination { Technique::UniqueCombination } else { technique };
        selector.consider_case_list(
            cage_id,
            fillings,
            reported_technique,
            known_techniques.contains(Technique::LastCandidate),
        );
        if is_unique_combination && selector.has_low_cost_option() {
            return selector.into_best_evidence(eliminations);
        }
    }
    if can_enumerate && let Some((overhang, elimination)) = find_overhang(position, cage_id) {
        selector
            .consider_evidence(technique, vec![elimination], || Evidence::CageOverhang(overhang));
    }
    for &(cell, digits) in required_eliminations {
        if let Some(parity) = arithmetic::compute_required_parity(position, cage_id, cell) {
            let reported_technique = if known_techniques.contains(Technique::CageParity) {
                Technique::CageParity
            } else {
                technique
            };
            selector.consider_evidence(
                reported_technique,
                vec![(cell, arithmetic::find_opposite_parity_digits(position, parity))],
                || {
                    let other_cells = empty_cells.without(cell).iter();
                    let other_cells = other_cells.filter_map(|other_cell| {
                        Some((other_cell, arithmetic::get_cell_parity(position, other_cell)?))
                    });
                    Evidence::CageParity(CageParity {
                        cage: cage_id,
                        cell,
                        other_parities: other_cells.collect(),
                        parity,
                    })
                },
            );
        }
        if !can_enumerate {
            continue;
        }
        for bound_kind in [BoundKind::Max, BoundKind::Min] {
            if let Some((terms, eliminated_digits)) =
                arithmetic::compute_bound(position, cage_id, cell, bound_kind)
            {
                selector.consider_evidence(technique, vec![(cell, eliminated_digits)], || {
                    let terms = terms.into_iter().map(Into::into).collect();
                    Evidence::CageBound(CageBound { cage: cage_id, cell, kind: bound_kind, terms })
                });
            }
        }
        let trial_digits = digits & get_eliminated_digits(eliminations, cell);
        if !selector.has_low_cost_option()
            && let Some(fillings) = &fillings
            && let Some(trial) = CaseList::from_trial(position, fillings, cell, trial_digits)
        {
            selector.consider_evidence(technique, Vec::from_iter(trial.focus), || {
                Evidence::CandidateTrial(cage_id, trial)
            });
        }
    }
    if can_enumerate {
        let digits = arithmetic::find_non_factors(position, cage_id)
            & position.board.collect_candidates(empty_cells);
        let factor_eliminations = empty_cells.iter().map(|cell| (cell, digits)).collect();
        selector.consider_evidence(technique, factor_eliminations, || {
            Evidence::NonFactors(cage_id, digits)
        });
    }
    selector.into_best_evidence(eliminations)
}

/// Returns the step that places the overhang of cage `id`, if it has one and `known_techniques` has
/// the cage's enumeration technique.
pub fn build_overhang_step(
    position: Position,
    id: CageId,
    known_techniques: TechniqueSet,
) -> Option<Step> {
    let technique = get_enumeration_technique(position.puzzle.cage(id).clue.op);
    let (overhang, elimination) =
        find_overhang(position, id).filter(|_| known_techniques.contains(technique))?;
    let evidence = Evidence::CageOverhang(overhang);
    Some(Step::new(position.puzzle, position.board, (technique, evidence), &[elimination]))
}
