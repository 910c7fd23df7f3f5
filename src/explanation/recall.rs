//! Restates and highlights the facts by which earlier steps eliminated candidates.

use std::cmp::Reverse;

use itertools::Itertools;

use super::annotated_text::Highlight;
use super::step_history::EliminationSource;
use super::text_builder::TextBuilder;
use crate::locale::Conjunction::{And, Or};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Line};

impl TextBuilder<'_> {
    pub fn find_filled_cells(&self, line: Line) -> CellSet {
        (line.cells() & self.position.puzzle.cells()) - self.position.board.empty_cells()
    }

    /// Returns the filled cells in the row and the column of `cell` that contain one of `digits`.
    fn find_blocking_peers(&self, cell: Cell, digits: DigitSet) -> CellSet {
        let filled_cells = cell.lines().map(|line| self.find_filled_cells(line));
        let board = self.position.board;
        let peers = filled_cells.into_iter().flat_map(CellSet::iter);
        peers.filter(|&peer| board.candidates(peer).intersects(digits)).collect()
    }

    /// Writes that earlier steps or placed digits exclude `digits` from `cells`. If `names_cells`
    /// is `false`, a recalled subset or claim is not followed by the cells that it affects.
    pub fn write_recalled_exclusion(
        &mut self,
        cells: CellSet,
        digits: DigitSet,
        names_cells: bool,
    ) {
        let count = cells.len();
        if !self.write_common_source(cells, digits) {
            self.write_ruled_out(cells, digits);
        } else if names_cells {
            let names = self.format_cells(And, cells);
            write_message!(
                self,
                SoNot,
                cells = names,
                count = count,
                digits = self.format_digits(Or, digits)
            );
        }
    }

    fn write_ruled_out(&mut self, cells: CellSet, digits: DigitSet) {
        let names = self.format_cells(And, cells);
        write_message!(self, RuledOut, cells = names, digits = self.format_digits(And, digits));
        self.highlight_sources(cells, digits);
    }

    /// Highlights the placed digit or the earlier fact that excludes each of `digits` from `cells`.
    fn highlight_sources(&mut self, cells: CellSet, digits: DigitSet) {
        let mut witness_cells = CellSet::EMPTY;
        for cell in cells {
            for digit in digits {
                witness_cells |= match self.history.find_source(cell, digit) {
                    None => self.find_blocking_peers(cell, DigitSet::from_item(digit)),
                    Some(
                        EliminationSource::Subset(source_cells, _)
                        | EliminationSource::Claim(_, source_cells),
                    ) => source_cells,
                    Some(EliminationSource::Cage(cage_id)) => {
                        let cage_cells = self.position.puzzle.cage(cage_id).cells;
                        self.add_highlight(self.get_group_highlight(cage_cells));
                        CellSet::EMPTY
                    }
                    Some(EliminationSource::Other(lines)) => {
                        self.add_highlight(Highlight::Lines(lines));
                        CellSet::EMPTY
                    }
                };
            }
        }
        self.add_highlight(Highlight::Witness(witness_cells));
    }

    /// If one subset or claim outside `cells` eliminated all `digits` from them, restates it and
    /// returns `true`.
    fn write_common_source(&mut self, cells: CellSet, digits: DigitSet) -> bool {
        let history = self.history;
        let sources = cells
            .iter()
            .flat_map(|cell| digits.iter().map(move |digit| history.find_source(cell, digit)))
            .collect_vec();
        match (sources.into_iter().all_equal_value(), digits.single_item()) {
            (Ok(Some(EliminationSource::Subset(subset_cells, subset_digits))), _)
                if !subset_cells.intersects(cells) =>
            {
                self.write_used_digits(subset_cells, subset_digits);
                true
            }
            (Ok(Some(EliminationSource::Claim(cage_id, claim_cells))), Some(digit)) => {
                write_message!(
                    self,
                    RecallClaim,
                    digit = self.format_digit(digit),
                    cells = self.format_cells(Or, claim_cells);
                    CageArguments { clue, head } = self.format_cage(cage_id)
                );
                true
            }
            _ => false,
        }
    }

    fn write_used_digits(&mut self, cells: CellSet, digits: DigitSet) {
        let names = self.format_cell_group(And, cells);
        write_message!(self, RecallSubset, cells = names, digits = self.format_digits(And, digits));
    }

    /// Writes why `digit` is not a candidate of `cells`, which are in one line. Cells with the same
    /// reason share a sentence.
    pub fn write_recalled_blockers(&mut self, cells: CellSet, digit: Digit) {
        let (puzzle, history) = (self.position.puzzle, self.history);
        let candidates = self.position.board.collect_candidates(cells);
        let is_one_cage = puzzle.iter_intersecting_cages(cells).count() == 1;
        if is_one_cage && cells.len() > 1 && candidates.len() == cells.len() {
            self.write_used_digits(cells, candidates);
            return;
        }
        let digits = DigitSet::from_item(digit);
        let get_source = |cell| history.find_source(cell, digit);
        let cage_cells: CellSet = cells
            .iter()
            .filter(|&cell| matches!(get_source(cell), Some(EliminationSource::Cage(_))))
            .collect();
        if !cage_cells.is_empty() {
            let cage_ids = puzzle.iter_intersecting_cages(cage_cells).collect_vec();
            let clues =
                cage_ids.iter().map(|&cage_id| self.format_cage(cage_id).clue).collect_vec();
            write_message!(
                self,
                RecallCages,
                clues = self.locale.format_list(And, clues.into_iter()),
                count = cage_ids.len(),
                digit = self.format_digit(digit),
                cells = self.format_cells(Or, cage_cells)
            );
        }
        let mut pending_cells = cells - cage_cells;
        let mut other_cells = CellSet::EMPTY;
        while let Some(first_cell) = pending_cells.first() {
            let group: CellSet = pending_cells
                .iter()
                .filter(|&cell| get_source(cell) == get_source(first_cell))
                .collect();
            pending_cells -= group;
            if self.write_common_source(group, digits) {
                let names = self.format_cells(And, group);
                let digits = self.format_digit(digit);
                write_message!(self, SoNot, cells = names, count = group.len(), digits = digits);
            } else {
                other_cells |= group;
            }
        }
        if !other_cells.is_empty() {
            self.write_ruled_out(other_cells, digits);
        }
    }

    /// Writes the candidates of `cell`, and what excludes the other digits.
    pub fn write_remaining_candidates(&mut self, cell: Cell) {
        let board = self.position.board;
        let excluded = self.position.puzzle.digits().all() - board.candidates(cell);
        let peers = self.find_blocking_peers(cell, excluded);
        let digits = self.format_digits(Or, board.candidates(cell));
        if excluded.is_subset(board.collect_candidates(peers)) {
            write_message!(self, LinesLeave, cell = self.format_cell(cell), digits = digits);
            self.add_highlight(Highlight::Lines(cell.lines().into_iter().collect()));
            self.add_highlight(Highlight::Witness(peers));
        } else if !self.write_candidate_reasons(cell) {
            write_message!(
                self,
                SoOnly,
                cells = self.format_cell(cell),
                count = 1_usize,
                digits = digits
            );
        }
    }

    /// Writes why `cell` has no other candidates: first what earlier steps found, and then the
    /// digits of its row and column. Returns whether the text states exactly its candidates.
    pub fn write_candidate_reasons(&mut self, cell: Cell) -> bool {
        let board = self.position.board;
        let (cells, candidates) = (CellSet::from_item(cell), board.candidates(cell));
        let mut unexplained = self.position.puzzle.digits().all() - candidates;
        let peer_digits = board.collect_candidates(self.find_blocking_peers(cell, unexplained));
        let deduced_digits = unexplained - peer_digits;
        if !deduced_digits.is_empty() && !self.write_common_source(cells, deduced_digits) {
            // `stated_candidates` can include digits that the board had already eliminated.
            let stated = (self.history.stated_candidates[cell] & peer_digits) | candidates;
            if stated.is_empty() || (stated == candidates && candidates.len() == 1) {
                write_message!(self, OthersAreOut, cell = self.format_cell(cell));
            } else {
                let digits = self.format_digits(Or, stated);
                write_message!(self, NotedEarlier, cell = self.format_cell(cell), digits = digits);
            }
            self.highlight_sources(cells, deduced_digits);
            if stated == candidates {
                return true;
            }
            unexplained = stated - candidates;
        }
        let mut lines = cell.lines().map(|line| (line, self.find_filled_cells(line)));
        lines.sort_by_key(|&(_, filled_cells)| {
            Reverse((board.collect_candidates(filled_cells) & unexplained).len())
        });
        for (line, filled_cells) in lines {
            let digits = board.collect_candidates(filled_cells) & unexplained;
            if !digits.is_empty() {
                write_message!(
                    self, LineHas, digits = self.format_digits(And, digits);
                    LineArguments { axis, line } = self.format_line(line)
                );
                let witnesses = self.find_blocking_peers(cell, digits) & filled_cells;
                self.add_highlight(Highlight::Witness(witnesses));
                unexplained -= digits;
            }
        }
        false
    }
}
