//! If all candidate cells for a digit in a line are in one cage, that cage must contain the digit.

use crate::puzzle::{
    CageFillings, CageId, Cell, CellSet, Combination, Digit, DigitSet, Line, Position, Technique,
    TechniqueSet,
};
use crate::solver::analysis::case_list::CaseList;
use crate::solver::analysis::combination_filter::{
    CombinationFilter, compute_filtered_support, has_few_combinations,
};
use crate::solver::analysis::eliminations::{Eliminations, get_eliminated_digits};
use crate::solver::evidence::LineNeedsCage;
use crate::solver::finding::{Finding, FindingCollector, FindingSource};
use crate::solver::step::Evidence;

pub fn scan_lines(
    position: Position,
    changed_cells: CellSet,
    _: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    let changed_cells: CellSet = position
        .puzzle
        .iter_intersecting_cages(changed_cells)
        .map(|cage_id| position.puzzle.cage(cage_id).cells)
        .collect();
    for line in position.puzzle.lines().iter().filter(|line| line.cells().intersects(changed_cells))
    {
        let empty_cells = line.cells() & position.board.empty_cells();
        let cage_candidates = position.puzzle.iter_intersecting_cages(empty_cells).map(|cage_id| {
            (
                cage_id,
                position
                    .board
                    .collect_candidates(position.puzzle.cage(cage_id).cells & empty_cells),
            )
        });
        let (mut seen_once, mut seen_twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for (_, digits) in cage_candidates.clone() {
            seen_twice |= seen_once & digits;
            seen_once |= digits;
        }
        if seen_once != seen_twice {
            for (cage_id, digits) in cage_candidates {
                for digit in digits - seen_twice {
                    examine_cage(position, cage_id, line, digit, findings);
                }
            }
        }
    }
}

fn count_occurrences(fillings: &CageFillings, combination: &Combination, digit: Digit) -> usize {
    let permutation = fillings
        .iter_permutations(combination, fillings.unrestricted_mask())
        .next()
        .unwrap_or_default();
    fillings.empty_cells().filter(|&(lane, _)| permutation.get(lane).contains(digit)).count()
}

fn find_outside_cells(
    position: Position,
    cage_id: CageId,
    fillings: &CageFillings,
    line: Line,
    digit: Digit,
) -> CellSet {
    let cells = position.board.find_candidate_cells(
        position.empty_cells(cage_id) - line.cells(),
        DigitSet::from_item(digit),
    );
    let mut viable_combinations = fillings.iter_combinations(fillings.candidates());
    let is_used_once = !cells.is_empty()
        && viable_combinations
            .all(|combination| count_occurrences(fillings, combination, digit) < 2);
    if is_used_once { cells } else { CellSet::EMPTY }
}

pub fn examine_cage(
    position: Position,
    cage_id: CageId,
    line: Line,
    digit: Digit,
    findings: &mut Vec<Finding>,
) {
    let candidate_cells =
        position.board.find_candidate_cells(line.cells(), DigitSet::from_item(digit));
    if candidate_cells.len() < 2 || !candidate_cells.is_subset(position.empty_cells(cage_id)) {
        return;
    }
    let Some(fillings) = position.find_fillings(cage_id) else { return };
    let predicate =
        |combination: &Combination| count_occurrences(&fillings, combination, digit) > 0;
    let filter = CombinationFilter { predicate: &predicate, includes_failures: false };
    if !has_few_combinations(&fillings, filter) {
        return;
    }
    let kept_lanes = compute_filtered_support(&fillings, filter);
    let outside_cells = find_outside_cells(position, cage_id, &fillings, line, digit);
    let mut collector = FindingCollector::new(
        position.board,
        Technique::LineNeedsCage,
        FindingSource::LineNeedsCage(cage_id, line, digit),
        findings,
    );
    for (lane, cell) in fillings.empty_cells() {
        collector.retain_digits(
            cell,
            if outside_cells.contains(cell) {
                kept_lanes.get(lane).without(digit)
            } else {
                kept_lanes.get(lane)
            },
        );
    }
}

/// Replaces `eliminations` with those that the returned evidence proves.
pub fn build_evidence(
    position: Position,
    (cage, line, digit): (CageId, Line, Digit),
    required_eliminations: &Eliminations,
    eliminations: &mut Eliminations,
) -> Option<Evidence> {
    let fillings = position.find_fillings(cage)?;
    let predicate =
        |combination: &Combination| count_occurrences(&fillings, combination, digit) > 0;
    let filter = CombinationFilter { predicate: &predicate, includes_failures: false };
    let is_required =
        |cell: &Cell| get_eliminated_digits(required_eliminations, *cell).contains(digit);
    let outside_cells: CellSet = find_outside_cells(position, cage, &fillings, line, digit)
        .iter()
        .filter(is_required)
        .collect();
    let mut case_list = CaseList::new(position, &fillings, filter)?;
    // If `digit` is among `required_eliminations`, no case that contains it twice remains viable.
    *eliminations =
        case_list.derive_eliminations(position, &fillings, filter, required_eliminations);
    eliminations.extend(outside_cells.iter().map(|cell| (cell, DigitSet::from_item(digit))));
    Some(Evidence::LineNeedsCage(LineNeedsCage { cage, line, digit, case_list, outside_cells }))
}
