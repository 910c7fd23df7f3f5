//! Classifies a player's wrong entries, and selects those that a hint addresses first.

use itertools::Itertools;

use super::unique_puzzle::UniquePuzzle;
use crate::puzzle::{Board, Cell, CellSet, Clue, Digit, Number, Op, PlayerMarks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub cell: Cell,
    pub digit: Digit,
    pub kind: Option<MistakeKind>,
}

/// The kinds of mistake that can be inferred from the entries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MistakeKind {
    MissedTarget(MissedTarget),
    /// This cell has the same digit and is in the same line.
    DuplicateInLine(Cell),
    /// The cage is full and satisfies its clue, but differs from the solution.
    TargetMet,
}

/// A full cage whose entries do not satisfy its clue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MissedTarget {
    pub cells: CellSet,
    /// Another operator with which the entries give the target.
    pub confused_op: Option<Op>,
    /// Whether an entry of the cage is also duplicated in its row or column.
    pub has_duplicate: bool,
}

impl Mistake {
    /// The cells among which the player chooses one to change. A missed target does not show which
    /// entry is wrong, so it has all cells of its cage.
    pub fn collect_suspect_cells(&self) -> CellSet {
        match self.kind {
            Some(MistakeKind::MissedTarget(missed_target)) => missed_target.cells,
            Some(MistakeKind::DuplicateInLine(_) | MistakeKind::TargetMet) | None => {
                CellSet::from_item(self.cell)
            }
        }
    }
}

impl UniquePuzzle {
    /// Returns the cells whose entry in `marks` differs from the solution.
    pub fn find_wrong_cells(&self, marks: &PlayerMarks) -> CellSet {
        let is_wrong =
            |&cell: &Cell| marks.entries[cell].is_some_and(|digit| digit != self.solution()[cell]);
        self.puzzle().cells().iter().filter(is_wrong).collect()
    }

    /// Returns the mistakes of the highest priority, starting with that of `requested_cell`.
    /// Rule violations precede all others. Among them, the order is one at `requested_cell`, a
    /// missed target, and one at `nearby_cell`.
    pub(super) fn select_mistakes(
        &self,
        marks: &PlayerMarks,
        requested_cell: Option<Cell>,
        nearby_cell: Option<Cell>,
    ) -> Vec<Mistake> {
        let compute_priority = |mistake: &Mistake| {
            let is_missed_target = match mistake.kind {
                Some(MistakeKind::MissedTarget(_)) => true,
                Some(MistakeKind::DuplicateInLine(_)) => false,
                Some(MistakeKind::TargetMet) | None => return None,
            };
            let is_suspect = |cell| mistake.collect_suspect_cells().contains(cell);
            Some((
                requested_cell.is_some_and(is_suspect),
                is_missed_target,
                nearby_cell.is_some_and(is_suspect),
            ))
        };
        self.find_wrong_cells(marks)
            .iter()
            .sorted_by_key(|&cell| Some(cell) != requested_cell)
            .map(|cell| Mistake {
                cell,
                digit: marks.entries[cell].unwrap_or_default(),
                kind: self.classify_mistake(marks, cell),
            })
            .max_set_by_key(compute_priority)
    }

    /// Returns the values of the cage of `cell`, if `digit` there completes the cage on `board` and
    /// misses its target.
    pub fn find_missed_target_values(
        &self,
        board: &Board,
        cell: Cell,
        digit: Digit,
    ) -> Option<Vec<Number>> {
        let puzzle = self.puzzle();
        let cage = puzzle.cage(puzzle.cage_at(cell));
        let get_value = |cage_cell| {
            let cell_digit = if cage_cell == cell { digit } else { board.digit(cage_cell)? };
            Some(puzzle.digits().value(cell_digit))
        };
        let values: Vec<_> = cage.cells.iter().map(get_value).collect::<Option<_>>()?;
        (!cage.clue.is_satisfied_by(&values)).then_some(values)
    }

    fn classify_mistake(&self, marks: &PlayerMarks, cell: Cell) -> Option<MistakeKind> {
        let puzzle = self.puzzle();
        // A correct peer is preferred, because it refutes the entry without a step.
        let find_duplicate = |cell: Cell| {
            (cell.peers() & puzzle.cells())
                .iter()
                .filter(|&peer| marks.entries[peer] == marks.entries[cell])
                .min_by_key(|&peer| marks.entries[peer] != Some(self.solution()[peer]))
        };
        let cage = puzzle.cage(puzzle.cage_at(cell));
        let values: Option<Vec<_>> = cage
            .cells
            .iter()
            .map(|cell| Some(puzzle.digits().value(marks.entries[cell]?)))
            .collect();
        if let Some(values) = &values
            && !cage.clue.is_satisfied_by(values)
        {
            return Some(MistakeKind::MissedTarget(MissedTarget {
                cells: cage.cells,
                confused_op: find_confused_op(cage.clue, values),
                has_duplicate: cage.cells.iter().any(|cell| find_duplicate(cell).is_some()),
            }));
        }
        match find_duplicate(cell) {
            Some(peer) => Some(MistakeKind::DuplicateInLine(peer)),
            None => values.is_some().then_some(MistakeKind::TargetMet),
        }
    }
}

/// Returns an operator that is often confused with that of `clue`, and gives its target.
fn find_confused_op(clue: Clue, values: &[Number]) -> Option<Op> {
    let confusable_ops: &[Op] = match clue.op {
        Op::Multiply | Op::Subtract => &[Op::Add],
        Op::Add => &[Op::Multiply],
        Op::Divide => &[Op::Subtract, Op::Add],
        Op::Given | Op::Hidden => &[],
    };
    confusable_ops.iter().copied().find(|&op| Clue { op, ..clue }.is_satisfied_by(values))
}
