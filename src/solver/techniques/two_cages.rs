//! Eliminates a candidate if every filling of its cage that uses it makes a neighboring cell or
//! cage unsatisfiable.

use arrayvec::ArrayVec;
use itertools::Itertools;

use crate::puzzle::{
    CageFillings, CageId, Cell, CellSet, Combination, Digit, DigitSet, Lanes, MAX_ENUMERATED_CELLS,
    Position, Technique, TechniqueSet,
};
use crate::solver::analysis::combination_filter::{
    CombinationFilter, MAX_CASES, has_few_combinations,
};
use crate::solver::evidence::{BlockedNeighbor, CageCase, TwoCages};
use crate::solver::finding::{Finding, FindingCollector, FindingSource};
use crate::solver::step::Evidence;

/// Lower than `MAX_CASES`, because each case takes two sentences to explain.
const MAX_CAGE_CASES: usize = 3;
/// A cage with more remaining fillings is too weakly constrained for one neighbor to block it.
const MAX_FILLINGS: usize = 24;

struct Neighbor {
    id: BlockedNeighbor,
    cells: CellSet,
    lane_cells: ArrayVec<(usize, Cell), MAX_ENUMERATED_CELLS>,
    fillings: ArrayVec<Lanes, MAX_FILLINGS>,
}

impl Neighbor {
    fn from_cell(position: Position, cell: Cell) -> Option<Self> {
        let candidates = position.board.candidates(cell);
        if candidates.len() > 3 {
            return None;
        }
        let fillings =
            candidates.iter().map(|digit| Lanes::default().with(0, DigitSet::from_item(digit)));
        let cells = [(0, cell)].into_iter().collect();
        Some(Self {
            id: BlockedNeighbor::Cell(cell),
            cells: CellSet::from_item(cell),
            lane_cells: cells,
            fillings: fillings.collect(),
        })
    }

    fn from_cage(position: Position, cage_id: CageId) -> Option<Self> {
        let cage_fillings = position.find_fillings(cage_id).filter(|cage_fillings| {
            cage_fillings.empty_cell_count() > 1 && can_enumerate(cage_fillings)
        })?;
        let mut fillings = ArrayVec::new();
        for (index, combination) in
            cage_fillings.iter_combinations(cage_fillings.candidates()).enumerate()
        {
            if index >= MAX_CASES {
                return None;
            }
            for permutation in
                cage_fillings.iter_permutations(combination, cage_fillings.candidates())
            {
                fillings.try_push(permutation).ok()?;
            }
        }
        Some(Self {
            id: BlockedNeighbor::Cage(cage_id),
            cells: position.empty_cells(cage_id),
            lane_cells: cage_fillings.empty_cells().collect(),
            fillings,
        })
    }
}

/// A neighbor and, for each lane of the examined cage, the neighbor's lanes that share a line with
/// it.
struct NeighborPeerMasks<'a> {
    neighbor: &'a Neighbor,
    peer_lanes: [Lanes; MAX_ENUMERATED_CELLS],
}

impl<'a> NeighborPeerMasks<'a> {
    fn new(neighbor: &'a Neighbor, empty_cells: &[(usize, Cell)]) -> Self {
        let mut peer_lanes = [Lanes::default(); MAX_ENUMERATED_CELLS];
        for &(lane, cell) in empty_cells {
            let peers =
                neighbor.lane_cells.iter().filter(|&&(_, other_cell)| other_cell.is_peer_of(cell));
            peer_lanes[lane] = peers.fold(Lanes::default(), |peer_mask, &(peer_lane, _)| {
                peer_mask.with(peer_lane, DigitSet::from_item(Digit::default()))
            });
        }
        Self { neighbor, peer_lanes }
    }

    fn is_blocked_by(&self, empty_cells: &[(usize, Cell)], permutation: Lanes) -> bool {
        let used_digits = empty_cells.iter().fold(Lanes::default(), |used_digits, &(lane, _)| {
            used_digits.union(self.peer_lanes[lane].broadcast(permutation.get(lane)))
        });
        self.neighbor.fillings.iter().all(|filling| filling.intersects(used_digits))
    }
}

/// Returns whether `fillings` has 2 empty cells, or at most `MAX_CASES` combinations.
fn can_enumerate(fillings: &CageFillings) -> bool {
    fillings.empty_cell_count() == 2 || has_few_combinations(fillings, CombinationFilter::NONE)
}

/// Returns every cell and cage in `region` that could be blocked. Cells come first, because they
/// are simpler to explain.
fn collect_neighbors(position: Position, region: CellSet) -> Vec<Neighbor> {
    let empty_cells = region & position.board.empty_cells();
    let cells = empty_cells.iter().filter_map(|cell| Neighbor::from_cell(position, cell));
    cells
        .chain(
            position
                .puzzle
                .iter_intersecting_cages(empty_cells)
                .filter_map(|cage_id| Neighbor::from_cage(position, cage_id)),
        )
        .collect()
}

pub fn scan_cages(position: Position, _: CellSet, _: TechniqueSet, findings: &mut Vec<Finding>) {
    let neighbors = collect_neighbors(position, position.board.empty_cells());
    for cage_id in position.puzzle.iter_intersecting_cages(position.board.empty_cells()) {
        report_eliminations(position, cage_id, &neighbors, findings);
    }
}

pub fn examine_cage(position: Position, cage_id: CageId, findings: &mut Vec<Finding>) {
    report_eliminations(
        position,
        cage_id,
        &collect_neighbors(position, position.empty_cells(cage_id).lines().cells()),
        findings,
    );
}

fn report_eliminations(
    position: Position,
    cage_id: CageId,
    neighbors: &[Neighbor],
    findings: &mut Vec<Finding>,
) {
    let Some(conflicts) = NeighborConflicts::new(position, cage_id, neighbors) else { return };
    for (lane, cell) in conflicts.fillings.empty_cells() {
        for digit in position.board.candidates(cell) - conflicts.supported_lanes.get(lane) {
            if conflicts.find_blocked_neighbors(lane, digit).is_some() {
                FindingCollector::new(
                    position.board,
                    Technique::TwoCages,
                    FindingSource::TwoCages(cell, digit),
                    findings,
                )
                .eliminate_digits(cell, DigitSet::from_item(digit));
            }
        }
    }
}

pub fn build_evidence(position: Position, cell: Cell, digit: Digit) -> Option<Evidence> {
    let cage = position.puzzle.cage_at(cell);
    let neighbors = collect_neighbors(position, position.empty_cells(cage).lines().cells());
    let conflicts = NeighborConflicts::new(position, cage, &neighbors)?;
    let (lane, _) = conflicts.fillings.empty_cells().find(|&(_, other_cell)| other_cell == cell)?;
    let pinned_lanes = conflicts.fillings.candidates().with(lane, DigitSet::from_item(digit));
    let cases = conflicts.find_blocked_neighbors(lane, digit)?.into_iter().map(
        |(combination, blocked_neighbor)| {
            let permutations = conflicts.fillings.iter_permutations(combination, pinned_lanes);
            let blocked_cells = match blocked_neighbor {
                BlockedNeighbor::Cage(cage_id) => position.empty_cells(cage_id),
                BlockedNeighbor::Cell(_) => CellSet::EMPTY,
            };
            let eliminations = blocked_cells.iter().map(|blocked_cell| {
                let peers = conflicts
                    .empty_cells
                    .iter()
                    .filter(|(_, other_cell)| other_cell.is_peer_of(blocked_cell));
                let mut digits = position.board.candidates(blocked_cell);
                for permutation in permutations.clone() {
                    digits &= peers.clone().map(|&(lane, _)| permutation.get(lane)).collect();
                }
                (blocked_cell, digits)
            });
            let eliminations = eliminations.collect();
            let other_cells =
                conflicts.empty_cells.iter().filter(|&&(_, other_cell)| other_cell != cell);
            let unique_permutation = permutations.exactly_one().ok().map(|permutation| {
                other_cells.filter_map(|&(lane, _)| permutation.get(lane).first()).collect()
            });
            CageCase {
                digits: conflicts.fillings.list_digits(combination),
                permutation: unique_permutation,
                blocked_neighbor,
                eliminations,
            }
        },
    );
    Some(Evidence::TwoCages(TwoCages { cage, cell, digit, cases: cases.collect() }))
}

/// The conflicts between the fillings of one cage and its neighbors.
struct NeighborConflicts<'a> {
    fillings: CageFillings,
    empty_cells: ArrayVec<(usize, Cell), MAX_ENUMERATED_CELLS>,
    neighbors: Vec<NeighborPeerMasks<'a>>,
    /// The digits that occur in some filling that blocks no neighbor.
    supported_lanes: Lanes,
}

impl<'a> NeighborConflicts<'a> {
    fn new(position: Position, cage_id: CageId, neighbors: &'a [Neighbor]) -> Option<Self> {
        let fillings = position.find_fillings(cage_id).filter(|fillings| {
            fillings.empty_cell_count() <= 3
                || has_few_combinations(fillings, CombinationFilter::NONE)
        })?;
        let empty_cells: ArrayVec<_, MAX_ENUMERATED_CELLS> = fillings.empty_cells().collect();
        let peer_cells =
            position.empty_cells(cage_id).lines().cells() - position.empty_cells(cage_id);
        let candidate_union = fillings.collect_digits(fillings.candidates());
        let can_conflict = |neighbor: &&Neighbor| {
            neighbor.cells.intersects(peer_cells)
                && neighbor
                    .fillings
                    .iter()
                    .all(|filling| filling.merge_lanes().intersects(candidate_union))
        };
        let visibilities: Vec<_> = neighbors
            .iter()
            .filter(can_conflict)
            .map(|neighbor| NeighborPeerMasks::new(neighbor, &empty_cells))
            .collect();
        let mut supported_lanes = Lanes::default();
        for combination in fillings.iter_combinations(fillings.candidates()) {
            for permutation in fillings.iter_permutations(combination, fillings.candidates()) {
                if !permutation.is_subset(supported_lanes)
                    && !visibilities
                        .iter()
                        .any(|visibility| visibility.is_blocked_by(&empty_cells, permutation))
                {
                    supported_lanes = supported_lanes.union(permutation);
                }
            }
        }
        Some(Self { fillings, empty_cells, neighbors: visibilities, supported_lanes })
    }

    /// Returns the neighbor blocked by each combination with `digit` in `lane_index`. Returns
    /// `None` unless there are 1 to `MAX_CAGE_CASES` combinations and each blocks a neighbor.
    fn find_blocked_neighbors(
        &self,
        lane_index: usize,
        digit: Digit,
    ) -> Option<ArrayVec<(&Combination, BlockedNeighbor), MAX_CAGE_CASES>> {
        let fillings = &self.fillings;
        let pinned_lanes = fillings.candidates().with(lane_index, DigitSet::from_item(digit));
        let mut blocked_neighbors = ArrayVec::new();
        for combination in fillings.iter_combinations(pinned_lanes) {
            let mut visibilities = self.neighbors.iter();
            let blocked_neighbor = visibilities.find(|visibility| {
                fillings
                    .iter_permutations(combination, pinned_lanes)
                    .all(|permutation| visibility.is_blocked_by(&self.empty_cells, permutation))
            })?;
            blocked_neighbors.try_push((combination, blocked_neighbor.neighbor.id)).ok()?;
        }
        (!blocked_neighbors.is_empty()).then_some(blocked_neighbors)
    }
}
