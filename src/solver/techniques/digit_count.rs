//! Counting one digit: N lines contain it N times, so if N cages or crossing lines each need it
//! within those lines, it is eliminated from the lines' other cells.

use arrayvec::ArrayVec;

use super::cage_claim::{self, build_claim_reason};
use super::subset::for_each_locked_set;
use crate::puzzle::{
    CageId, Cell, CellSet, Digit, DigitSet, Line, LineSet, Position, Technique, TechniqueSet,
};
use crate::solver::analysis::eliminations::Eliminations;
use crate::solver::evidence::DigitCountEvidence;
use crate::solver::finding::{Finding, FindingCollector, FindingSource};
use crate::solver::step::Evidence;

const MAX_LINES: usize = 3;

/// A cage or line that must contain the digit in one of `candidate_cells`.
#[derive(Clone, Copy)]
struct DigitRequirement {
    cage: Option<CageId>,
    line: Option<Line>,
    candidate_cells: CellSet,
}

type RequiredCageDigits = Vec<(CageId, DigitSet)>;

fn collect_required_digits(
    position: Position,
    known_techniques: TechniqueSet,
) -> RequiredCageDigits {
    if !known_techniques.contains(Technique::DigitCount) {
        return Vec::new();
    }
    position
        .puzzle
        .iter_intersecting_cages(position.board.empty_cells())
        .map(|cage_id| (cage_id, cage_claim::find_required_digits(position, cage_id)))
        .filter(|(_, digits)| !digits.is_empty())
        .collect()
}

pub fn scan_digits(
    position: Position,
    _: CellSet,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    let required_digits = collect_required_digits(position, known_techniques);
    for digit in position.puzzle.digits().all() {
        report_eliminations(position, digit, known_techniques, &required_digits, findings);
    }
}

pub fn examine_digit(
    position: Position,
    digit: Digit,
    known_techniques: TechniqueSet,
    findings: &mut Vec<Finding>,
) {
    report_eliminations(
        position,
        digit,
        known_techniques,
        &collect_required_digits(position, known_techniques),
        findings,
    );
}

fn report_eliminations(
    position: Position,
    digit: Digit,
    known_techniques: TechniqueSet,
    required_digits: &RequiredCageDigits,
    findings: &mut Vec<Finding>,
) {
    for_each_cover(
        position,
        digit,
        known_techniques,
        required_digits,
        |technique, lines, _, eliminated_cells| {
            FindingCollector::new(
                position.board,
                technique,
                FindingSource::DigitCount(lines, digit),
                findings,
            )
            .eliminate_from_cells(eliminated_cells, DigitSet::from_item(digit));
        },
    );
}

/// Calls `callback` with each set of lines, the requirements that account for every `digit` in
/// them, and the other candidate cells, from which `digit` is eliminated.
fn for_each_cover(
    position: Position,
    digit: Digit,
    known_techniques: TechniqueSet,
    required_digits: &RequiredCageDigits,
    mut callback: impl FnMut(Technique, LineSet, &[DigitRequirement], CellSet),
) {
    let candidate_cells = position
        .board
        .find_candidate_cells(position.board.empty_cells(), DigitSet::from_item(digit));
    for is_by_rows in [true, false] {
        let make_line = if is_by_rows { Line::row } else { Line::column };
        let get_line_index = if is_by_rows { Cell::row } else { Cell::column };
        let crossing_lines =
            position.puzzle.lines() & if is_by_rows { LineSet::COLUMNS } else { LineSet::ROWS };
        let line_requirements = crossing_lines.iter().map(|line| DigitRequirement {
            cage: None,
            line: Some(line),
            candidate_cells: candidate_cells & line.cells(),
        });
        let cages = required_digits.iter().filter(|(_, digits)| digits.contains(digit));
        let cage_requirements = cages.map(|&(cage_id, _)| DigitRequirement {
            cage: Some(cage_id),
            line: None,
            candidate_cells: candidate_cells & position.empty_cells(cage_id),
        });
        let requirements: ArrayVec<DigitRequirement, 32> = line_requirements
            .filter(|requirement| requirement.candidate_cells.len() > 1)
            .chain(cage_requirements)
            .take(32)
            .collect();
        let line_masks = requirements.iter().map(|requirement| {
            requirement
                .candidate_cells
                .iter()
                .fold(0, |bits, cell| bits | 1 << get_line_index(cell))
        });
        let line_masks: ArrayVec<u16, 32> = line_masks.collect();
        for size in 2..=MAX_LINES {
            for_each_locked_set(&line_masks, size, &mut |index_mask, line_mask| {
                let indices = (0..requirements.len()).filter(|index| index_mask >> index & 1 != 0);
                let selected_requirements: ArrayVec<DigitRequirement, MAX_LINES> =
                    indices.map(|index| requirements[index]).collect();
                let covered_cells: CellSet = selected_requirements
                    .iter()
                    .map(|requirement| requirement.candidate_cells)
                    .collect();
                let lines: LineSet = (0..position.puzzle.size())
                    .filter(|bit| line_mask >> bit & 1 != 0)
                    .map(make_line)
                    .collect();
                let eliminated_cells = (lines.cells() & candidate_cells) - covered_cells;
                let are_disjoint = || {
                    selected_requirements
                        .iter()
                        .map(|requirement| requirement.candidate_cells.len())
                        .sum::<usize>()
                        == covered_cells.len()
                };
                let has_cage =
                    selected_requirements.iter().any(|requirement| requirement.cage.is_some());
                let technique = if has_cage { Technique::DigitCount } else { Technique::XWing };
                if !eliminated_cells.is_empty()
                    && known_techniques.contains(technique)
                    && are_disjoint()
                {
                    callback(technique, lines, &selected_requirements, eliminated_cells);
                }
            });
        }
    }
}

/// Restricts `eliminations` to those of one set of requirements, since several may cover `lines`.
pub fn build_evidence(
    position: Position,
    lines: LineSet,
    digit: Digit,
    known_techniques: TechniqueSet,
    eliminations: &mut Eliminations,
) -> Option<(Technique, Evidence)> {
    let mut covers = Vec::new();
    for_each_cover(
        position,
        digit,
        known_techniques,
        &collect_required_digits(position, known_techniques),
        |technique, covered_lines, requirements, eliminated_cells| {
            if covered_lines == lines {
                covers.push((technique, requirements.to_vec(), eliminated_cells));
            }
        },
    );
    let (technique, requirements, eliminated_cells) =
        covers.into_iter().max_by_key(|&(technique, ..)| technique)?;
    eliminations.retain(|&(cell, _)| eliminated_cells.contains(cell));
    let cages = requirements.iter().filter_map(|requirement| requirement.cage);
    let cages = cages
        .map(|cage_id| {
            Some((cage_id, build_claim_reason(position, cage_id, DigitSet::from_item(digit))?))
        })
        .collect::<Option<_>>()?;
    let crossing_lines = requirements.iter().filter_map(|requirement| requirement.line).collect();
    let candidate_cells =
        requirements.iter().map(|requirement| requirement.candidate_cells).collect();
    Some((
        technique,
        Evidence::DigitCount(DigitCountEvidence {
            digit,
            lines,
            crossing_lines,
            cages,
            candidate_cells,
        }),
    ))
}
