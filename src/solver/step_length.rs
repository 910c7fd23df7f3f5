//! Estimates the length of a step's text from its evidence. The estimate is the same in every
//! language, so every language gets the same steps.

use super::analysis::arithmetic::compute_remainder;
use super::analysis::case_list::CaseList;
use super::analysis::rejection::Exclusion;
use super::evidence::ClaimReason;
use super::step::Evidence;
use crate::puzzle::{CageId, CellSet, Op, Position};

/// The maximum estimated word count without a length cost.
const MAX_BRIEF_WORD_COUNT: usize = 33;
/// The minimum length cost of a step above `MAX_BRIEF_WORD_COUNT`.
const LONG_STEP_COST: usize = 6;

/// Returns the cost, in units of `Evidence::estimate_effort`, of the words above
/// `MAX_BRIEF_WORD_COUNT`. `position` is the position before the step.
pub fn compute_length_cost(position: Position, evidence: &Evidence) -> usize {
    match estimate_word_count(position, evidence).saturating_sub(MAX_BRIEF_WORD_COUNT) {
        0 => 0,
        excess_count => LONG_STEP_COST + excess_count / 3,
    }
}

/// Estimates the English word count. Each number and cell name counts as a word.
fn estimate_word_count(position: Position, evidence: &Evidence) -> usize {
    match evidence {
        Evidence::Freebie(_)
        | Evidence::LastInLine(_)
        | Evidence::LastCandidate { .. }
        | Evidence::CageRemainder { .. }
        | Evidence::TargetMismatch(_)
        | Evidence::WhatIf { .. } => 20,
        Evidence::CageCombinations(id, case_list) => {
            estimate_list_words(position, *id, case_list) + estimate_conclusion_words(case_list)
        }
        Evidence::CandidateTrial(id, case_list) => {
            20 + estimate_list_words(position, *id, case_list)
        }
        Evidence::NonFactors(id, _) => 20 + estimate_cage_words(position, *id),
        Evidence::CageBound(bound) => {
            28 + 2 * bound.terms.len() + estimate_cage_words(position, bound.cage)
        }
        Evidence::CageOverhang(overhang) => 22 + 2 * overhang.missing_digits.len(),
        Evidence::CageParity(parity) => 35 + 11 * parity.other_parities.len(),
        Evidence::OnlyPlace { line, .. } => {
            24 + (line.cells() & position.board.empty_cells()).len()
        }
        Evidence::NakedSubset { cells, .. } | Evidence::HiddenSubset { cells, .. } => {
            27 + 3 * cells.len()
        }
        Evidence::CageClaim(claim) => match &claim.reason {
            ClaimReason::Combinations(case_list) => {
                18 + estimate_list_words(position, claim.cage, case_list)
            }
            ClaimReason::PrimeFactor => 38,
        },
        Evidence::LineNeedsCage(evidence) => {
            26 + estimate_list_words(position, evidence.cage, &evidence.case_list)
        }
        Evidence::LineTotal(_) | Evidence::TwoCages(_) | Evidence::DigitCount(_) => {
            20 + 5 * evidence.estimate_effort() / 2
        }
    }
}

/// Estimates the words that name cage `id` and remove its placed digits from the target.
fn estimate_cage_words(position: Position, id: CageId) -> usize {
    match (position.puzzle.cage(id).cells - position.board.empty_cells()).len() {
        0 => 5,
        placed_count => 14 + 2 * placed_count,
    }
}

fn estimate_exclusion_words(exclusion: Exclusion) -> usize {
    4 + exclusion.digits.len() + exclusion.digits.len().min(2) - 1
}

/// Estimates the words that list the cases and reject some of them.
fn estimate_list_words(position: Position, id: CageId, case_list: &CaseList) -> usize {
    let count_case_words =
        |case_count: usize| case_count * case_list.cells.len() + usize::from(case_count > 1);
    let mut word_count =
        estimate_cage_words(position, id) + 3 + count_case_words(case_list.cases.len());
    if let Some((_, digits)) = case_list.focus {
        word_count += 8 + digits.len();
    }
    word_count +=
        case_list.omitted_digits.map_or(0, |omitted| 1 + estimate_exclusion_words(omitted));
    let mut previous_cells = CellSet::EMPTY;
    for exclusion in case_list.iter_exclusions() {
        word_count += match exclusion.cells {
            cells if cells == previous_cells => 2,
            cells if cells == case_list.cells => 1 + estimate_exclusion_words(exclusion),
            _ => 5 + estimate_exclusion_words(exclusion),
        };
        previous_cells = exclusion.cells;
    }
    let rejections = case_list.cases.iter().filter_map(|case| case.rejection);
    word_count += 14 * rejections.filter(|reason| !reason.is_simple()).count();
    let viable_count = case_list.iter_viable_cases().count();
    if viable_count < case_list.cases.len() {
        word_count += 2 + count_case_words(viable_count);
    }
    if case_list.cases.is_empty() || may_repeat_digit(position, id, case_list.cells) {
        word_count += 9;
    }
    word_count
}

/// Returns whether the text is likely to reject a combination of `cells` for a repeated digit.
fn may_repeat_digit(position: Position, id: CageId, cells: CellSet) -> bool {
    let Some(remainder) = compute_remainder(position, id) else { return false };
    let op = position.puzzle.cage(id).clue.op;
    if cells.len() > 2 {
        return op == Op::Add;
    }
    let digits = position.puzzle.digits();
    digits.values().any(|value| op.apply(value, [value].into_iter()) == Some(remainder))
}

/// Estimates the words that order the digits and state the result.
fn estimate_conclusion_words(case_list: &CaseList) -> usize {
    if case_list.ordered_cells.is_empty() {
        return 6 + case_list.cells.len() + case_list.collect_viable_digits().len();
    }
    let has_one_case = case_list.iter_viable_cases().count() == 1;
    let is_pair = case_list.cells.len() == 2;
    let exclusion_words = case_list.order_exclusions.iter().map(|&exclusion| {
        estimate_exclusion_words(exclusion)
            + match (is_pair, has_one_case) {
                (true, true) => 0,
                (true, false) => 14,
                (false, _) => 4 + exclusion.cells.len(),
            }
    });
    let has_repeated_digit =
        has_one_case && case_list.collect_viable_digits().len() < case_list.cells.len();
    exclusion_words.sum::<usize>()
        + 8 * usize::from(has_repeated_digit)
        + 4 * case_list.ordered_cells.len()
}
