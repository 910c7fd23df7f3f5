//! Naked singles (one candidate in a cell) and hidden singles (one cell for a digit in a line).

use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Line, Position, Technique, TechniqueSet};
use crate::solver::finding::{Finding, FindingCollector, FindingSource};
use crate::solver::step::Evidence;

pub fn scan_cells(
    position: Position,
    changed_cells: CellSet,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    for cell in changed_cells & position.board.empty_cells() {
        examine_cell(position, cell, known_techniques, findings);
    }
    // A cell can become the last empty cell of a line while its own candidates are unchanged.
    if !known_techniques.contains(Technique::LastCandidate) {
        for cell in position.board.empty_cells() - changed_cells {
            examine_cell(position, cell, known_techniques, findings);
        }
    }
}

#[inline]
pub fn examine_cell(
    position: Position,
    cell: Cell,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    let candidates = position.board.candidates(cell);
    if candidates.single_item().is_none() && !candidates.is_empty() {
        return;
    }
    let is_last_in_line = known_techniques.contains(Technique::LastInLine)
        && find_line_with_only_empty_cell(position, cell).is_some();
    let technique = if is_last_in_line { Technique::LastInLine } else { Technique::LastCandidate };
    if known_techniques.contains(technique) || candidates.is_empty() {
        FindingCollector::new(
            position.board,
            technique,
            FindingSource::NakedSingle(cell),
            findings,
        )
        .report_cell(cell, DigitSet::EMPTY);
    }
}

/// Returns a line in which `cell` is the only empty cell.
fn find_line_with_only_empty_cell(position: Position, cell: Cell) -> Option<Line> {
    cell.lines()
        .into_iter()
        .find(|line| line.cells() & position.board.empty_cells() == CellSet::from_item(cell))
}

pub fn build_cell_evidence(position: Position, cell: Cell, technique: Technique) -> Evidence {
    match find_line_with_only_empty_cell(position, cell) {
        Some(line)
            if technique == Technique::LastInLine
                && !position.board.candidates(cell).is_empty() =>
        {
            Evidence::LastInLine(line)
        }
        _ => {
            let filled_peers =
                (cell.peers() & position.puzzle.cells()) - position.board.empty_cells();
            Evidence::LastCandidate {
                cell,
                peer_digits: position.board.collect_candidates(filled_peers),
            }
        }
    }
}

pub fn scan_lines(
    position: Position,
    changed_cells: CellSet,
    _: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    for line in position.puzzle.lines() {
        if line.cells().intersects(changed_cells)
            && line.cells().intersects(position.board.empty_cells())
        {
            examine_line(position, line, findings);
        }
    }
}

#[inline]
pub fn examine_line(position: Position, line: Line, findings: &mut Vec<Finding>) {
    let (mut seen_once, mut seen_twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    let mut placed_digits = DigitSet::EMPTY;
    for cell in line.iter_cells(position.puzzle.size()) {
        let candidates = position.board.candidates(cell);
        seen_twice |= seen_once & candidates;
        seen_once |= candidates;
        if !position.board.empty_cells().contains(cell) {
            placed_digits |= candidates;
        }
    }
    for digit in position.puzzle.digits().all() - seen_twice - placed_digits {
        let mut collector = FindingCollector::new(
            position.board,
            Technique::OnlyPlace,
            FindingSource::HiddenSingle(line, digit),
            findings,
        );
        match position.board.find_candidate_cells(line.cells(), DigitSet::from_item(digit)).first()
        {
            Some(cell) => {
                collector.report_cell(cell, position.board.candidates(cell).without(digit))
            }
            None => collector.report_contradiction(line.cells().first().unwrap_or(Cell::new(0, 0))),
        }
    }
}

pub fn build_line_evidence(position: Position, line: Line, digit: Digit) -> Evidence {
    let empty_cells = line.cells() & position.board.empty_cells();
    let is_blocking = |cell: &Cell| {
        position.board.digit(*cell) == Some(digit) && cell.peers().intersects(empty_cells)
    };
    Evidence::OnlyPlace {
        line,
        digit,
        blocking_cells: position.puzzle.cells().iter().filter(is_blocking).collect(),
    }
}
