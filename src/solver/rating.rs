//! Rates the difficulty of a puzzle from the findings of one propagation run.

use super::propagator::{Propagator, SolveStatus};
use crate::puzzle::{
    Board, CellSet, FillingTables, Level, Position, Puzzle, Technique, TechniqueSet,
};

/// The score for each doubling of a cage's combination count.
const COMBINATION_WEIGHT: f64 = 1.0;
/// The score for each cell in a cage of three or more cells, which needs more mental arithmetic.
const LARGE_CAGE_CELL_WEIGHT: f64 = 0.45;
/// The score for each cell that is still empty when only a what-if makes progress.
const UNSOLVED_CELL_WEIGHT: f64 = 1.0;

/// Returns the score per empty cell for each round that needs a technique of `level`. With more
/// empty cells, the applicable deduction takes longer to find.
const fn get_search_weight(level: Level) -> f64 {
    match level {
        Level::Starter => 0.0,
        Level::Easy => 0.008,
        Level::Medium => 0.032,
        Level::Hard => 0.048,
        Level::Expert => 0.064,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub level: Level,
    /// Higher is harder.
    pub score: f64,
    pub hardest_technique: Technique,
}

/// One propagation run from the empty grid, which always uses the simplest applicable technique.
pub struct RatingRun {
    pub status: SolveStatus,
    /// The level of the first round.
    pub first_round_level: Option<Level>,
    /// The board before the first round above `Level::Easy`.
    pub board_after_easy_rounds: Option<Board>,
    /// The empty cells that the hardest finding above `Level::Easy` may depend on.
    pub critical_cells: CellSet,
    /// For each technique, the number of rounds in which it had the first finding.
    round_counts: [u16; Technique::ALL.len()],
    hardest_technique: Technique,
    search_score: f64,
    propagator: Propagator,
}

impl RatingRun {
    pub fn new(
        puzzle: &Puzzle,
        filling_tables: &FillingTables,
        known_techniques: TechniqueSet,
    ) -> Self {
        let mut run = Self {
            status: SolveStatus::Incomplete,
            first_round_level: None,
            board_after_easy_rounds: None,
            round_counts: [0; Technique::ALL.len()],
            hardest_technique: Technique::Freebie,
            search_score: 0.0,
            critical_cells: puzzle.cells(),
            propagator: Propagator::new(puzzle, Board::empty(puzzle), known_techniques),
        };
        run.record_rounds(puzzle, filling_tables);
        run
    }

    fn record_rounds(&mut self, puzzle: &Puzzle, filling_tables: &FillingTables) {
        self.status =
            self.propagator.run_with_observer(puzzle, filling_tables, |board, level, findings| {
                if findings[0].technique > self.hardest_technique && level > Level::Easy {
                    self.critical_cells =
                        findings[0].source.collect_input_cells(puzzle) & board.empty_cells();
                }
                self.hardest_technique = findings
                    .iter()
                    .map(|finding| finding.technique)
                    .fold(self.hardest_technique, Ord::max);
                self.round_counts[findings[0].technique.index()] += 1;
                self.first_round_level.get_or_insert(level);
                if level > Level::Starter {
                    self.search_score +=
                        get_search_weight(level) * board.empty_cells().len() as f64;
                }
                if level > Level::Easy {
                    self.board_after_easy_rounds.get_or_insert(*board);
                }
            });
    }

    pub fn board(&self) -> &Board {
        self.propagator.board()
    }

    /// Returns the number of rounds in which `technique` was the simplest applicable technique.
    pub fn count_uses(&self, technique: Technique) -> usize {
        self.round_counts[technique.index()].into()
    }

    /// Continues propagation after the clues of `changed_cells` changed. The statistics used by
    /// `compute_rating` are not updated.
    pub fn resume(
        &mut self,
        puzzle: &Puzzle,
        filling_tables: &FillingTables,
        changed_cells: CellSet,
    ) {
        self.propagator.mark_dirty(changed_cells);
        self.status = self.propagator.run(puzzle, filling_tables);
    }

    pub fn hardest_technique(&self) -> Technique {
        if self.status == SolveStatus::Solved { self.hardest_technique } else { Technique::WhatIf }
    }

    pub fn compute_rating(&self, puzzle: &Puzzle, filling_tables: &FillingTables) -> Rating {
        let position = Position { puzzle, filling_tables, board: &Board::empty(puzzle) };
        let mut combination_product = 1.0;
        let mut large_cage_cell_count = 0;
        for cage_id in puzzle.cage_ids() {
            let cell_count = puzzle.cage(cage_id).cells.len();
            // A cage with too many fillings to enumerate is estimated at 4 combinations per cell.
            combination_product *= position
                .find_fillings(cage_id)
                .map_or(4 * cell_count, |fillings| fillings.combination_count().max(1))
                as f64;
            if cell_count > 2 {
                large_cage_cell_count += cell_count;
            }
        }
        let unsolved_cell_count = self.board().empty_cells().len() as f64;
        let score = self.search_score
            + COMBINATION_WEIGHT * f64::log2(combination_product)
            + LARGE_CAGE_CELL_WEIGHT * large_cage_cell_count as f64
            + UNSOLVED_CELL_WEIGHT * unsolved_cell_count;
        Rating {
            level: self.hardest_technique().level(),
            score: (score * 10.0).round() / 10.0,
            hardest_technique: self.hardest_technique(),
        }
    }
}
