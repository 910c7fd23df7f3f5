//! Mutations that preserve a puzzle's solution and make it easier or harder.

use arrayvec::ArrayVec;

use super::alternate_solution::AlternateSolution;
use super::cage_layout::{CageLayout, grow_region};
use super::clue_selection::{ClueSelector, OpCounts};
use super::random::{SeededRng, sample_cell, sample_index};
use crate::puzzle::{
    Board, Cage, CageFillings, CageId, CellSet, Clue, FillingTables, Op, Position, Puzzle,
};

/// The maximum number of proposals for one mutation.
const MAX_PROPOSALS: usize = 24;

/// The number of acceptable mutations that are compared to exclude an alternate solution.
const COMPARED_MUTATION_COUNT: usize = 2;

/// A puzzle under mutation.
#[derive(Clone)]
pub struct CandidatePuzzle<'a> {
    clue_selector: &'a ClueSelector<'a>,
    pub puzzle: Puzzle,
    pub filling_tables: FillingTables,
    /// The actual operator of each cage, including those whose clue is [`Op::Hidden`].
    ops: Vec<Op>,
    op_counts: OpCounts,
    /// The cells of cages that must not be mutated.
    locked_cells: CellSet,
    alternate_solutions: Vec<AlternateSolution>,
}

/// Replacements for one or two cages.
struct Mutation {
    cages: ArrayVec<(CageId, Cage), 2>,
    op_counts: OpCounts,
}

impl<'a> CandidatePuzzle<'a> {
    /// Returns `None` if no cage allows an easy first deduction, or if an alternate solution cannot
    /// be excluded.
    pub fn new(
        selector: &'a ClueSelector<'a>,
        CageLayout { mut cages, op_counts, fact_cells }: CageLayout,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        cages.sort_unstable_by_key(Cage::first_cell);
        let ops = cages.iter().map(|cage| cage.clue.op).collect();
        for cage in &mut cages {
            *cage = to_visible_cage(selector, *cage);
        }
        let puzzle = Puzzle::from_valid_cages(selector.digits, cages);
        let tables = FillingTables::new(&puzzle);
        let position =
            Position { puzzle: &puzzle, filling_tables: &tables, board: &Board::empty(&puzzle) };
        let has_opening_deduction = |&id: &CageId| {
            position.find_fillings(id).is_some_and(|fillings| {
                fillings.combination_count() == 1
                    && fillings.compute_support(fillings.candidates()) != fillings.candidates()
            })
        };
        let opening_cells = puzzle.cage(puzzle.cage_ids().find(has_opening_deduction)?).cells;
        let alternates = AlternateSolution::find_cycle_swaps(&selector.solution, puzzle.size());
        let mut candidate = Self {
            filling_tables: tables,
            puzzle,
            clue_selector: selector,
            ops,
            op_counts,
            locked_cells: fact_cells | opening_cells,
            alternate_solutions: alternates,
        };
        candidate.exclude_alternates(rng)?;
        Some(candidate)
    }

    pub fn position<'b>(&'b self, board: &'b Board) -> Position<'b> {
        Position { puzzle: &self.puzzle, filling_tables: &self.filling_tables, board }
    }

    /// Applies a mutation that eliminates a candidate from `board`. Returns the changed cells.
    pub fn add_constraint(&mut self, board: &Board, rng: &mut SeededRng) -> Option<CellSet> {
        let position = self.position(board);
        let is_effective = |mutation: &Mutation| {
            mutation.cages.iter().any(|&(_, cage)| {
                has_eliminations(position, to_visible_cage(self.clue_selector, cage))
            }) && self.excludes_all_alternates(mutation)
        };
        let mutation = (0..MAX_PROPOSALS)
            .filter_map(|_| self.propose_mutation(board.empty_cells(), true, rng))
            .find(is_effective)?;
        Some(self.apply_mutation(mutation))
    }

    /// A copy with one random mutation that admits no alternate solution.
    pub fn with_random_mutation(&self, rng: &mut SeededRng) -> Option<Self> {
        let mut mutations = (0..MAX_PROPOSALS)
            .filter_map(|_| self.propose_mutation(self.puzzle.cells(), false, rng));
        let mutation = mutations.find(|mutation| self.excludes_all_alternates(mutation))?;
        let mut candidate = self.clone();
        candidate.apply_mutation(mutation);
        Some(candidate)
    }

    /// Mutates cages that intersect `cells` so that they allow more candidates. Returns the changed
    /// cells.
    pub fn relax_constraint(&mut self, cells: CellSet, rng: &mut SeededRng) -> Option<CellSet> {
        let mut mutations =
            (0..MAX_PROPOSALS).filter_map(|_| self.propose_mutation(cells, false, rng));
        let mutation = mutations.find(|mutation| {
            self.compute_candidate_gain(mutation) > 0 && self.excludes_all_alternates(mutation)
        })?;
        Some(self.apply_mutation(mutation))
    }

    /// Mutates cages until every alternate solution violates a clue, preferring the mutations that
    /// leave the most candidates.
    fn exclude_alternates(&mut self, rng: &mut SeededRng) -> Option<()> {
        for index in 0..self.alternate_solutions.len() {
            let alternate = &self.alternate_solutions[index];
            if self.admits_alternate(alternate, &[]) {
                let mutations = (0..MAX_PROPOSALS)
                    .filter_map(|_| self.propose_mutation(alternate.differing_cells, false, rng));
                let mutations = mutations.filter(|mutation| {
                    self.excludes_all_alternates(mutation)
                        && !self.admits_alternate(alternate, &mutation.cages)
                });
                let mutation = mutations
                    .take(COMPARED_MUTATION_COUNT)
                    .max_by_key(|mutation| self.compute_candidate_gain(mutation))?;
                self.apply_mutation(mutation);
            }
        }
        Some(())
    }

    fn excludes_all_alternates(&self, mutation: &Mutation) -> bool {
        let cells = collect_cells(&mutation.cages);
        !self.alternate_solutions.iter().any(|alternate| {
            alternate.differing_cells.intersects(cells)
                && self.admits_alternate(alternate, &mutation.cages)
        })
    }

    /// Whether `alternate` satisfies every clue after `cages` replace the cages with their IDs.
    fn admits_alternate(&self, alternate: &AlternateSolution, cages: &[(CageId, Cage)]) -> bool {
        let changed_cages =
            cages.iter().map(|&(_, cage)| to_visible_cage(self.clue_selector, cage));
        let unchanged_ids =
            self.puzzle.iter_intersecting_cages(alternate.differing_cells - collect_cells(cages));
        changed_cages
            .chain(unchanged_ids.map(|id| *self.puzzle.cage(id)))
            .all(|cage| alternate.satisfies_clue(cage, &self.clue_selector.digits))
    }

    fn compute_candidate_gain(&self, mutation: &Mutation) -> isize {
        let board = Board::empty(&self.puzzle);
        let position = self.position(&board);
        let compute_gain = |&(id, cage): &(CageId, Cage)| {
            let new_fillings = position.find_fillings_for(
                cage.cells,
                to_visible_cage(self.clue_selector, cage).clue,
                &[],
            );
            count_supported_candidates(position, cage.cells, new_fillings)
                - count_supported_candidates(
                    position,
                    self.puzzle.cage(id).cells,
                    position.find_fillings(id),
                )
        };
        mutation.cages.iter().map(compute_gain).sum()
    }

    /// Proposes a new clue, a split of one cage, or a new boundary between two adjacent cages.
    fn propose_mutation(
        &self,
        cells: CellSet,
        can_split: bool,
        rng: &mut SeededRng,
    ) -> Option<Mutation> {
        let cell = sample_cell(cells - self.locked_cells, rng)?;
        let id = self.puzzle.cage_at(cell);
        let cage_cells = self.puzzle.cage(id).cells;
        let mut mutation = Mutation { cages: ArrayVec::new(), op_counts: self.op_counts };
        mutation.op_counts.decrement(self.ops[id.index()]);
        // With a single operator, a cage has no alternative clue.
        let first_kind = if self.clue_selector.request.ops.len() == 1 { 2 } else { 0 };
        let (region, other_id) =
            match first_kind + sample_index(if can_split { 4 } else { 3 } - first_kind, rng) {
                0 | 1 => {
                    let mut allowed_clues = self.clue_selector.list_clues(cage_cells);
                    allowed_clues.retain(|clue| clue.op != self.ops[id.index()]);
                    mutation.add_cage(
                        id,
                        cage_cells,
                        *allowed_clues.get(sample_index(allowed_clues.len(), rng))?,
                    );
                    return mutation
                        .op_counts
                        .is_balanced(self.clue_selector.request)
                        .then_some(mutation);
                }
                2 => {
                    let adjacent_cells =
                        (cage_cells.neighbors() & self.puzzle.cells()) - self.locked_cells;
                    let other_id = self.puzzle.cage_at(sample_cell(adjacent_cells, rng)?);
                    mutation.op_counts.decrement(self.ops[other_id.index()]);
                    (cage_cells | self.puzzle.cage(other_id).cells, other_id)
                }
                _ => (cage_cells, CageId::from_index(self.puzzle.cages().len())),
            };
        let max_size = self.clue_selector.request.max_cage_size;
        // A new freebie is proposed rarely, because it reveals a digit.
        let min_size =
            if region.len() < 4 || can_split && sample_index(4, rng) == 0 { 1 } else { 2 };
        let first_part = grow_region(
            cell,
            region,
            min_size + sample_index((region.len() + 1).saturating_sub(2 * min_size), rng),
            rng,
        );
        let second_part = region - first_part;
        if second_part.is_empty()
            || first_part == cage_cells
            || second_part == cage_cells
            || first_part.len().max(second_part.len()) > max_size
            || second_part.find_first_component() != second_part
        {
            return None;
        }
        for (id, cells) in [(id, first_part), (other_id, second_part)] {
            mutation.add_cage(
                id,
                cells,
                self.clue_selector.select_clue(cells, &mutation.op_counts, rng)?,
            );
        }
        mutation.op_counts.is_balanced(self.clue_selector.request).then_some(mutation)
    }

    fn apply_mutation(&mut self, mutation: Mutation) -> CellSet {
        self.op_counts = mutation.op_counts;
        for &(id, cage) in &mutation.cages {
            self.puzzle.set_cage(id, to_visible_cage(self.clue_selector, cage));
            self.filling_tables.update_cage(&self.puzzle, id);
            self.ops.resize(self.puzzle.cages().len(), Op::Given);
            self.ops[id.index()] = cage.clue.op;
        }
        collect_cells(&mutation.cages)
    }
}

impl Mutation {
    fn add_cage(&mut self, id: CageId, cells: CellSet, clue: Clue) {
        self.op_counts.increment(clue.op);
        self.cages.push((id, Cage { cells, clue }));
    }
}

/// Replaces the operator of `cage` with [`Op::Hidden`] if the request hides operators.
fn to_visible_cage(selector: &ClueSelector, mut cage: Cage) -> Cage {
    if selector.request.hides_ops && cage.clue.op != Op::Given {
        cage.clue.op = Op::Hidden;
    }
    cage
}

fn has_eliminations(position: Position, cage: Cage) -> bool {
    position.find_fillings_for(cage.cells, cage.clue, &[]).is_some_and(|fillings| {
        fillings.compute_support(fillings.candidates()) != fillings.candidates()
    })
}

/// The number of candidates that `fillings` support in `cells` on an empty board.
fn count_supported_candidates(
    position: Position,
    cells: CellSet,
    fillings: Option<CageFillings>,
) -> isize {
    fillings.map_or(cells.len() * position.puzzle.size(), |fillings| {
        fillings.compute_support(fillings.candidates()).digit_count()
    }) as isize
}

fn collect_cells(cages: &[(CageId, Cage)]) -> CellSet {
    cages.iter().map(|(_, cage)| cage.cells).collect()
}
