//! Builds the rows of digit tiles for evidence about where digits occur.

use itertools::Itertools;

use super::builder::{DiagramBuilder, Stage};
use super::model::{Figure, Tile, TileRow, TileState};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Line};

/// The board shows the eliminations of any further cells.
const MAX_OUTCOME_ROWS: usize = 3;
const UNKNOWN_TILE: Tile = Tile { value: None, state: TileState::Unknown, cell: None };

impl DiagramBuilder<'_> {
    pub fn build_tile(&self, digit: Digit, state: TileState) -> Tile {
        Tile { value: Some(self.get_value(digit)), state, cell: None }
    }

    fn build_answer_tile(&self, digit: Digit) -> Tile {
        match self.stage {
            Stage::Question | Stage::AllPremises => UNKNOWN_TILE,
            Stage::SomePremises => self.build_tile(digit, TileState::Plain),
            Stage::Conclusion => self.build_tile(digit, TileState::Answer),
        }
    }

    pub fn build_last_in_line(&mut self, line: Line) -> Figure {
        let cells = line.cells() & self.position.puzzle.cells();
        let empty_cells = cells & self.position.board.empty_cells();
        let placed_digits = self.position.board.collect_candidates(cells - empty_cells);
        let missing_digits = self.position.puzzle.digits().all() - placed_digits;
        self.build_remaining_digits(empty_cells, missing_digits, cells - empty_cells)
    }

    pub fn build_last_candidate(&mut self, cell: Cell) -> Figure {
        let board = self.position.board;
        let filled_peers = (cell.peers() & self.position.puzzle.cells()) - board.empty_cells();
        let text_len = self.annotated_text.text.len();
        let is_cited =
            |&peer: &Cell| self.is_highlighted_within(CellSet::from_item(peer), text_len);
        let witnesses = filled_peers.iter().filter(is_cited).collect();
        self.build_remaining_digits(CellSet::from_item(cell), board.candidates(cell), witnesses)
    }

    /// Strikes every digit outside `remaining_digits`, and names the cell of `filled_cells` that
    /// holds it.
    fn build_remaining_digits(
        &mut self,
        cells: CellSet,
        remaining_digits: DigitSet,
        filled_cells: CellSet,
    ) -> Figure {
        let mut tiles = Vec::new();
        for digit in self.position.puzzle.digits().all() {
            if remaining_digits.contains(digit) {
                tiles.push(self.build_answer_tile(digit));
                continue;
            }
            let witness =
                filled_cells.iter().find(|&cell| self.position.board.digit(cell) == Some(digit));
            let witnesses = CellSet::from_iter(witness);
            if self.is_stated(witnesses) {
                self.add_arrows(witnesses, cells);
                tiles.push(Tile { cell: witness, ..self.build_tile(digit, TileState::Struck) });
            } else {
                tiles.push(self.build_tile(digit, TileState::Plain));
            }
        }
        Figure::DigitTiles(vec![TileRow { cells: CellSet::EMPTY, tiles }])
    }

    /// A tile for each cell of `line`, with `digit` struck where it cannot go.
    pub fn build_only_place(&mut self, line: Line, digit: Digit, blockers: CellSet) -> Figure {
        let (board, is_question) = (self.position.board, self.stage == Stage::Question);
        let mut tiles = Vec::new();
        for cell in line.cells() & self.position.puzzle.cells() {
            let sources = blockers & cell.peers();
            let tile = if let Some(placed_digit) = board.digit(cell) {
                self.build_tile(placed_digit, TileState::Plain)
            } else if board.candidates(cell).contains(digit) {
                if self.stage == Stage::Conclusion {
                    self.build_answer_tile(digit)
                } else {
                    UNKNOWN_TILE
                }
            } else if self.is_stated(sources.with(cell)) {
                self.add_arrows(sources, CellSet::from_item(cell));
                let value = (!is_question).then(|| self.get_value(digit));
                Tile { value, state: TileState::Struck, cell: None }
            } else {
                UNKNOWN_TILE
            };
            tiles.push(Tile { cell: Some(cell), ..tile });
        }
        Figure::DigitTiles(vec![TileRow { cells: CellSet::EMPTY, tiles }])
    }

    /// `cells` must hold `digits`, which blocks them in the step's other target cells.
    pub fn build_reservation(&mut self, cells: CellSet, digits: DigitSet) -> Option<Figure> {
        if self.stage == Stage::Conclusion {
            let sources = self.position.board.find_candidate_cells(cells, digits);
            self.add_arrows(sources, self.step.collect_target_cells() - cells);
        }
        self.build_outcome(Some((cells, digits)))
    }

    /// A row for the digits that the cells of `premise` must hold, then rows for the candidates of
    /// the target cells, which the conclusion strikes. Returns `None` if there is no row.
    pub fn build_outcome(&self, premise: Option<(CellSet, DigitSet)>) -> Option<Figure> {
        let board = self.position.board;
        let build_row = |cells, get_state: &dyn Fn(Digit) -> TileState| {
            let digits = self.position.puzzle.digits().all().iter();
            let tiles = digits.map(|digit| match get_state(digit) {
                TileState::Absent => Tile { state: TileState::Absent, ..UNKNOWN_TILE },
                state => self.build_tile(digit, state),
            });
            TileRow { cells, tiles: tiles.collect() }
        };
        let mut rows = Vec::new();
        if let Some((cells, digits)) = premise {
            if self.stage < Stage::AllPremises {
                let tiles = vec![UNKNOWN_TILE; digits.len()];
                return Some(Figure::DigitTiles(vec![TileRow { cells, tiles }]));
            }
            let state = TileState::Highlighted(self.get_colors(cells));
            let get_state = |digit| if digits.contains(digit) { state } else { TileState::Absent };
            rows.push(build_row(cells, &get_state));
        }
        let mut board_after = *board;
        if self.stage == Stage::Conclusion {
            self.step.apply(&mut board_after);
        }
        let get_outcome = |cell: Cell| {
            (board.candidates(cell), board_after.candidates(cell), board_after.digit(cell))
        };
        let targets = self.step.collect_target_cells();
        let outcomes = targets.iter().map(get_outcome).collect_vec();
        for (index, outcome @ &(before, after, placed_digit)) in outcomes.iter().enumerate() {
            if outcomes[..index].contains(outcome) {
                continue;
            }
            let cells = targets.iter().filter(|&cell| get_outcome(cell) == *outcome).collect();
            rows.push(build_row(cells, &|digit| match digit {
                _ if placed_digit == Some(digit) => TileState::Answer,
                _ if after.contains(digit) => TileState::Plain,
                _ if before.contains(digit) => TileState::Struck,
                _ => TileState::Absent,
            }));
        }
        rows.truncate(MAX_OUTCOME_ROWS + usize::from(premise.is_some()));
        (!rows.is_empty()).then_some(Figure::DigitTiles(rows))
    }
}
