//! The initial partition of a Latin square into cages.

use rand::seq::SliceRandom;

use super::clue_selection::{ClueSelector, OpCounts};
use super::random::{SeededRng, sample_cell, sample_index};
use super::{DEFAULT_MAX_CAGE_SIZE, GenerateRequest};
use crate::puzzle::{Cage, Cell, CellSet, Clue, Level, Op, Technique};

pub struct CageLayout {
    pub cages: Vec<Cage>,
    pub op_counts: OpCounts,
    /// The cells of times-table facts, which mutations must not change.
    pub fact_cells: CellSet,
}

pub fn generate_layout(selector: &ClueSelector, rng: &mut SeededRng) -> Option<CageLayout> {
    let request = selector.request;
    let mut layout = CageLayout {
        cages: Vec::with_capacity(48),
        op_counts: OpCounts::default(),
        fact_cells: CellSet::EMPTY,
    };
    layout.add_multiplication_facts(selector, rng)?;
    let mut unassigned_cells = CellSet::from_grid_size(request.size) - layout.fact_cells;
    for _ in 0..count_initial_freebies(request) {
        let cells =
            CellSet::from_item(sample_cell(selector.find_freebie_cells(unassigned_cells), rng)?);
        unassigned_cells -= cells;
        layout.add_cage(cells, selector.select_clue(cells, &layout.op_counts, rng)?);
    }
    // Growing each cage from the first unassigned cell leaves few isolated cells.
    while let Some(start_cell) = unassigned_cells.first() {
        let mut cage = None;
        for attempt_index in 0..6 {
            let cell_count = if attempt_index == 0 { sample_cage_size(request, rng) } else { 2 };
            let cells = grow_region(start_cell, unassigned_cells, cell_count, rng);
            cage = selector
                .select_clue(cells, &layout.op_counts, rng)
                .map(|clue| Cage { cells, clue });
            if cage.is_some() {
                break;
            }
        }
        let cells = cage.map_or(CellSet::from_item(start_cell), |cage| cage.cells);
        unassigned_cells -= cells;
        if cells.single_item().is_none() || !layout.merge_isolated_cell(start_cell, selector, rng) {
            layout.add_cage(
                cells,
                cage.map(|cage| cage.clue)
                    .or_else(|| selector.select_clue(cells, &layout.op_counts, rng))?,
            );
        }
    }
    layout.op_counts.is_balanced(request).then_some(layout)
}

impl CageLayout {
    fn add_cage(&mut self, cells: CellSet, clue: Clue) {
        self.op_counts.increment(clue.op);
        self.cages.push(Cage { cells, clue });
    }

    /// Merges the isolated `cell` into the smallest eligible adjacent cage. Returns `false` on
    /// failure.
    fn merge_isolated_cell(
        &mut self,
        cell: Cell,
        selector: &ClueSelector,
        rng: &mut SeededRng,
    ) -> bool {
        let adjacent_cells = CellSet::from_item(cell).neighbors() - self.fact_cells;
        let adjacent_cages =
            self.cages.iter().enumerate().filter(|(_, cage)| {
                cage.cells.intersects(adjacent_cells) && cage.clue.op != Op::Given
            });
        let adjacent_cages =
            adjacent_cages.filter(|(_, cage)| cage.cells.len() < selector.request.max_cage_size);
        let Some((index, &target_cage)) =
            adjacent_cages.min_by_key(|(_, cage)| (cage.clue.op == Op::Divide, cage.cells.len()))
        else {
            return false;
        };
        let cells = target_cage.cells.with(cell);
        let Some(clue) = selector.select_clue(cells, &self.op_counts, rng) else { return false };
        self.op_counts.decrement(target_cage.clue.op);
        self.op_counts.increment(clue.op);
        self.cages[index] = Cage { cells, clue };
        true
    }

    /// Adds `size - 2` times-table facts, and at least one for each table, in round-robin order.
    fn add_multiplication_facts(
        &mut self,
        selector: &ClueSelector,
        rng: &mut SeededRng,
    ) -> Option<()> {
        let GenerateRequest { multiplication_tables: tables, size, .. } = selector.request;
        if tables.is_empty() {
            return Some(());
        }
        let grid = CellSet::from_grid_size(*size);
        let iter_later_neighbors = |cell: Cell| {
            (CellSet::from_item(cell).neighbors() & grid).iter().filter(move |&other| other > cell)
        };
        let mut pairs: Vec<_> = grid
            .iter()
            .flat_map(|cell| {
                iter_later_neighbors(cell).map(move |other| CellSet::from_item(cell).with(other))
            })
            .collect();
        pairs.shuffle(rng);
        let mut has_unit_fact = false;
        let table_cycle = tables.iter().cycle().skip(sample_index(tables.len(), rng));
        for &table in table_cycle.take(tables.len().max(size - 2)) {
            let available_pairs = pairs.iter().filter(|pair| !pair.intersects(self.fact_cells));
            let facts = available_pairs.filter_map(|&pair| {
                Some((pair, selector.find_fact_clue(pair, table, &self.op_counts)?))
            });
            let facts = facts.filter(|&(_, (_, is_unit_fact))| !(is_unit_fact && has_unit_fact));
            // Prefers a fact that the layout does not contain yet, for more varied practice.
            let is_duplicate = |clue| self.cages.iter().any(|cage| cage.clue == clue);
            let (pair, (clue, is_unit_fact)) = facts
                .min_by_key(|&(_, (clue, is_unit_fact))| (is_unit_fact, is_duplicate(clue)))?;
            has_unit_fact |= is_unit_fact;
            self.fact_cells |= pair;
            self.add_cage(pair, clue);
        }
        Some(())
    }
}

fn count_initial_freebies(request: &GenerateRequest) -> usize {
    if request.focus == Some(Technique::Freebie) {
        return request.compute_max_freebies().min(request.size.max(3));
    }
    // A layout of only two-cell cages already leaves enough isolated cells.
    if request.max_cage_size == 2
        || !(request.ops.contains(Op::Add) || request.ops.contains(Op::Multiply))
    {
        return 0;
    }
    match request.level {
        Level::Starter => request.compute_max_freebies() * 2 / 3,
        Level::Easy => request.compute_max_freebies() / 2,
        Level::Medium | Level::Hard | Level::Expert => 0,
    }
}

fn sample_cage_size(request: &GenerateRequest, rng: &mut SeededRng) -> usize {
    // The probabilities, in twentieths, that a cage grows beyond two cells and beyond each larger
    // size.
    let (initial_growth_chance, later_growth_chance) = match request.level {
        Level::Starter => (4, 0),
        Level::Easy => (5, 2),
        Level::Medium | Level::Hard => (6, 3),
        Level::Expert => (10, 1),
    };
    let later_growth_chance =
        if request.max_cage_size > DEFAULT_MAX_CAGE_SIZE { 10 } else { later_growth_chance };
    let mut cell_count = 2;
    while cell_count < request.max_cage_size
        && sample_index(20, rng)
            < if cell_count == 2 { initial_growth_chance } else { later_growth_chance }
    {
        cell_count += 1;
    }
    cell_count
}

/// A random connected subset of `available_cells` that contains `start_cell` and has up to
/// `cell_count` cells.
pub fn grow_region(
    start_cell: Cell,
    available_cells: CellSet,
    cell_count: usize,
    rng: &mut SeededRng,
) -> CellSet {
    let mut cells = CellSet::from_item(start_cell);
    for _ in 1..cell_count {
        if let Some(cell) = sample_cell(cells.neighbors() & available_cells, rng) {
            cells = cells.with(cell);
        }
    }
    cells
}
