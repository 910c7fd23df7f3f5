//! Naked and hidden subsets: N cells of a line that must contain a set of N digits.

use arrayvec::ArrayVec;

use crate::puzzle::{Cell, CellSet, DigitSet, Line, MAX_SIZE, Position, Technique, TechniqueSet};
use crate::solver::analysis::combination_filter::MAX_CASES;
use crate::solver::finding::{Finding, FindingCollector, FindingSource};
use crate::solver::step::Evidence;

pub fn scan_lines(
    position: Position,
    changed_cells: CellSet,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    let sizes = if known_techniques.contains(Technique::Pair) { 2..=2 } else { 3..=MAX_CASES };
    for line in position.puzzle.lines().iter().filter(|line| line.cells().intersects(changed_cells))
    {
        let empty_cells = (line.cells() & position.board.empty_cells()).iter();
        let candidates: CandidateMasks =
            empty_cells.map(|cell| position.board.candidates(cell).0).collect();
        // A naked subset of more than half the empty cells implies a smaller hidden one, and vice
        // versa.
        for size in sizes.clone().take_while(|size| 2 * size <= candidates.len()) {
            for_each_locked_set(&candidates, size, &mut |_, digits| {
                examine_naked_subset(position, line, DigitSet(digits), findings);
            });
            if 2 * size < candidates.len() {
                for_each_locked_set(&transpose_masks(&candidates), size, &mut |digits, _| {
                    examine_hidden_subset(position, line, DigitSet(digits as u16), findings);
                });
            }
        }
    }
}

type CandidateMasks = ArrayVec<u16, MAX_SIZE>;

fn transpose_masks(masks: &CandidateMasks) -> [u16; MAX_SIZE] {
    let mut cell_masks = [0; MAX_SIZE];
    for (cell_index, mask) in masks.iter().enumerate() {
        for (digit, cell_mask) in cell_masks.iter_mut().enumerate() {
            *cell_mask |= (mask >> digit & 1) << cell_index;
        }
    }
    cell_masks
}

/// Calls `callback` for each selection of `subset_size` masks whose union has `subset_size` bits,
/// with the selection's index mask and the union. Only the first 32 `masks` are considered.
pub fn for_each_locked_set(masks: &[u16], subset_size: usize, callback: &mut impl FnMut(u32, u16)) {
    fn extend_selection(
        masks: &[u16],
        subset_size: usize,
        (mut remaining_indices, selected_indices, union, missing_count): (u32, u32, u16, usize),
        callback: &mut impl FnMut(u32, u16),
    ) {
        while remaining_indices != 0 {
            let next_index = remaining_indices.trailing_zeros();
            remaining_indices &= remaining_indices - 1;
            let (selected_indices, union) =
                (selected_indices | 1 << next_index, union | masks[next_index as usize]);
            match union.count_ones() as usize {
                bit_count if bit_count > subset_size => {}
                _ if missing_count > 1 => extend_selection(
                    masks,
                    subset_size,
                    (remaining_indices, selected_indices, union, missing_count - 1),
                    callback,
                ),
                bit_count if bit_count == subset_size => callback(selected_indices, union),
                _ => {}
            }
        }
    }
    let is_eligible = |mask: u16| (1..=subset_size).contains(&(mask.count_ones() as usize));
    let eligible_indices = masks.iter().take(32).enumerate();
    let eligible_indices = eligible_indices
        .fold(0, |index_mask, (index, &mask)| index_mask | u32::from(is_eligible(mask)) << index);
    extend_selection(masks, subset_size, (eligible_indices, 0, 0, subset_size), callback);
}

fn get_subset_technique(digits: DigitSet) -> Technique {
    if digits.len() == 2 { Technique::Pair } else { Technique::Subset }
}

/// Returns up to `digits.len()` empty cells of `line` whose candidates are a subset of `digits`.
fn find_subset_cells(position: Position, line: Line, digits: DigitSet) -> CellSet {
    let is_subset = |cell: &Cell| position.board.candidates(*cell).is_subset(digits);
    (line.cells() & position.board.empty_cells())
        .iter()
        .filter(is_subset)
        .take(digits.len())
        .collect()
}

pub fn examine_naked_subset(
    position: Position,
    line: Line,
    digits: DigitSet,
    findings: &mut Vec<Finding>,
) {
    let cells = find_subset_cells(position, line, digits);
    if cells.len() == digits.len() {
        FindingCollector::new(
            position.board,
            get_subset_technique(digits),
            FindingSource::NakedSubset(line, digits),
            findings,
        )
        .eliminate_from_cells(line.cells() - cells, digits);
    }
}

pub fn examine_hidden_subset(
    position: Position,
    line: Line,
    digits: DigitSet,
    findings: &mut Vec<Finding>,
) {
    let cells = position.board.find_candidate_cells(line.cells(), digits);
    if cells.len() == digits.len() && digits.is_subset(position.board.collect_candidates(cells)) {
        FindingCollector::new(
            position.board,
            get_subset_technique(digits),
            FindingSource::HiddenSubset(line, digits),
            findings,
        )
        .eliminate_from_cells(cells, position.puzzle.digits().all() - digits);
    }
}

pub fn build_naked_evidence(position: Position, line: Line, digits: DigitSet) -> Evidence {
    Evidence::NakedSubset { line, cells: find_subset_cells(position, line, digits), digits }
}

pub fn build_hidden_evidence(position: Position, line: Line, digits: DigitSet) -> Evidence {
    Evidence::HiddenSubset {
        line,
        cells: position.board.find_candidate_cells(line.cells(), digits),
        digits,
    }
}
