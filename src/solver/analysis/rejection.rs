//! The reasons for which a combination does not fit the candidates.

use crate::puzzle::{CageFillings, Cell, CellSet, Combination, Digit, DigitSet, Lanes, Position};

/// States that none of `digits` is a candidate in any of `cells`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exclusion {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The filled cells that prove the exclusion, each a peer of all of `cells`. Empty if the
    /// exclusion also depends on an earlier step.
    pub witness_cells: CellSet,
}

impl Exclusion {
    pub fn new(position: Position, cells: CellSet, digits: DigitSet) -> Self {
        let common_peers =
            cells.iter().fold(position.puzzle.cells(), |peers, cell| peers & cell.peers());
        let mut witness_cells = CellSet::EMPTY;
        let mut unproven_digits = digits;
        let filled_peers = (common_peers - position.board.empty_cells()).iter();
        // Prefer witnesses from a single line, which are easier to verify.
        let lines =
            cells.first().into_iter().flat_map(Cell::lines).map(|line| line.cells() & common_peers);
        let witness_line = lines
            .map(|line| line - position.board.empty_cells())
            .find(|&line| digits.is_subset(position.board.collect_candidates(line)));
        for cell in witness_line.map_or(filled_peers, CellSet::iter) {
            if unproven_digits.intersects(position.board.candidates(cell)) {
                unproven_digits -= position.board.candidates(cell);
                witness_cells = witness_cells.with(cell);
            }
        }
        Self {
            cells,
            digits,
            witness_cells: if unproven_digits.is_empty() { witness_cells } else { CellSet::EMPTY },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RejectionReason {
    ExcludedDigits(Exclusion),
    /// Copies of a repeated digit cannot share a line, which restricts the cell to these digits.
    ForcedDigits(Cell, DigitSet),
    /// Both cells would have to contain the digit.
    DuplicateDigit(CellSet, Digit),
    /// No permutation fits the candidates, and no simpler reason applies.
    NoPermutation,
    /// The combination fails the step's `CombinationFilter`, such as a line total.
    FailedFilter,
}

impl RejectionReason {
    /// Returns whether the reason can be stated in one short clause.
    pub fn is_simple(self) -> bool {
        match self {
            Self::ExcludedDigits(_) | Self::FailedFilter => true,
            Self::ForcedDigits(..) | Self::DuplicateDigit(..) | Self::NoPermutation => false,
        }
    }
}

/// Returns why no permutation of `combination` within `allowed_lanes` fits the candidates, or
/// `None` if one does.
pub fn find_rejection_reason(
    position: Position,
    fillings: &CageFillings,
    combination: &Combination,
    allowed_lanes: Lanes,
    pinned_cell: Option<Cell>,
) -> Option<RejectionReason> {
    if fillings
        .iter_permutations(combination, allowed_lanes)
        .any(|permutation| permutation.is_subset(fillings.candidates()))
    {
        return None;
    }
    let support = fillings.compute_combination_support(combination, allowed_lanes);
    let iter_free_cells = || fillings.empty_cells().filter(|&(_, cell)| Some(cell) != pinned_cell);
    let cells: CellSet = iter_free_cells().map(|(_, cell)| cell).collect();
    let required_digits: DigitSet = iter_free_cells().map(|(lane, _)| support.get(lane)).collect();
    let missing_digits = (required_digits - position.board.collect_candidates(cells)).iter();
    let exclusions =
        missing_digits.map(|digit| Exclusion::new(position, cells, DigitSet::from_item(digit)));
    if let Some(exclusion) = exclusions.min_by_key(|exclusion| exclusion.witness_cells.is_empty()) {
        return Some(RejectionReason::ExcludedDigits(exclusion));
    }
    let get_fitting_digits =
        |(lane, cell): (usize, Cell)| support.get(lane) & position.board.candidates(cell);
    if let Some((lane, cell)) =
        iter_free_cells().find(|&lane_cell| get_fitting_digits(lane_cell).is_empty())
    {
        return Some(if support.get(lane) == required_digits {
            RejectionReason::ExcludedDigits(Exclusion::new(
                position,
                CellSet::from_item(cell),
                required_digits,
            ))
        } else {
            RejectionReason::ForcedDigits(cell, support.get(lane))
        });
    }
    let duplicate_reason = required_digits.iter().find_map(|digit| {
        let forced_cells = iter_free_cells()
            .filter(|&lane_cell| get_fitting_digits(lane_cell).single_item() == Some(digit));
        let forced_cells: CellSet = forced_cells.map(|(_, cell)| cell).take(2).collect();
        let occurs_once = fillings
            .list_digits(combination)
            .iter()
            .filter(|&&other_digit| other_digit == digit)
            .count()
            == 1;
        let has_conflict =
            forced_cells.len() == 2 && (occurs_once || forced_cells.find_common_line().is_some());
        has_conflict.then_some(RejectionReason::DuplicateDigit(forced_cells, digit))
    });
    Some(duplicate_reason.unwrap_or(RejectionReason::NoPermutation))
}
