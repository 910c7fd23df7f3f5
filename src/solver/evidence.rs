//! The payloads of the larger `Evidence` variants.

use arrayvec::ArrayVec;

use super::analysis::aggregate::Aggregate;
use super::analysis::arithmetic::{BoundKind, Parity};
use super::analysis::case_list::CaseList;
use super::analysis::eliminations::Eliminations;
use super::analysis::partition::{RegionPart, TotalSource};
use crate::puzzle::{
    CageId, Cell, CellSet, Digit, DigitSet, Line, LineSet, MAX_ENUMERATED_CELLS, Number,
};

/// `terms` are the minimum or maximum values (by `kind`) of the cage's other empty cells, which
/// give the opposite bound on `cell`.
#[derive(Clone, Debug, PartialEq)]
pub struct CageBound {
    pub cage: CageId,
    pub cell: Cell,
    pub kind: BoundKind,
    pub terms: Vec<Number>,
}

/// Every empty cell of `line` is in `cage`, and `cell` is the cage's only other empty cell. The
/// line's missing digits therefore determine the digit of `cell`.
#[derive(Clone, Debug, PartialEq)]
pub struct CageOverhang {
    pub cage: CageId,
    pub line: Line,
    pub cell: Cell,
    pub missing_digits: DigitSet,
    /// The sum or product of `missing_digits`, by the cage's operator.
    pub missing_total: Number,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CageParity {
    pub cage: CageId,
    pub cell: Cell,
    pub other_parities: Vec<(Cell, Parity)>,
    pub parity: Parity,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CageClaim {
    pub cage: CageId,
    pub line: Line,
    pub digits: DigitSet,
    pub reason: ClaimReason,
}

/// Why a cage must contain certain digits.
#[derive(Clone, Debug, PartialEq)]
pub enum ClaimReason {
    /// Every viable combination contains the digits.
    Combinations(CaseList),
    /// Each digit is a prime that divides the remaining product and no other nonzero digit.
    PrimeFactor,
}

impl ClaimReason {
    pub fn estimate_effort(&self) -> usize {
        match self {
            Self::Combinations(case_list) => case_list.estimate_effort(),
            Self::PrimeFactor => 2,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineNeedsCage {
    pub cage: CageId,
    pub line: Line,
    pub digit: Digit,
    /// The combinations that contain `digit`.
    pub case_list: CaseList,
    /// The cage's cells outside `line`. `digit` is eliminated from them, because no combination
    /// contains it twice.
    pub outside_cells: CellSet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TwoCages {
    pub cage: CageId,
    pub cell: Cell,
    pub digit: Digit,
    pub cases: Vec<CageCase>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CageCase {
    pub digits: ArrayVec<Digit, MAX_ENUMERATED_CELLS>,
    /// The digits of the other empty cells in row-major order, if the candidates allow exactly one
    /// permutation.
    pub permutation: Option<Vec<Digit>>,
    pub blocked_neighbor: BlockedNeighbor,
    /// The eliminations in a blocked cage that hold for every permutation of `digits`.
    pub eliminations: Eliminations,
}

/// The cell or cage that a case makes unsatisfiable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockedNeighbor {
    Cell(Cell),
    Cage(CageId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DigitCountEvidence {
    pub digit: Digit,
    pub lines: LineSet,
    /// Lines whose candidate cells for `digit` are all in `lines`.
    pub crossing_lines: LineSet,
    pub cages: Vec<(CageId, ClaimReason)>,
    /// The candidate cells for `digit` in `crossing_lines` and `cages`.
    pub candidate_cells: CellSet,
}

/// The constraint that the known parts impose on the total of the unknown part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemainderConstraint {
    Exactly(Number),
    Parity(Parity),
    AtLeast(Number),
    AtMost(Number),
}

impl RemainderConstraint {
    pub fn is_satisfied_by(self, total: Number) -> bool {
        match self {
            Self::Exactly(remainder) => total == remainder,
            Self::Parity(parity) => Parity::from_number(total) == parity,
            Self::AtLeast(min) => total >= min,
            Self::AtMost(max) => total <= max,
        }
    }

    /// Returns the constraint on the other cells of a cage whose empty cells total `cage_total`.
    pub fn subtract_from(self, cage_total: Number, aggregate: Aggregate) -> Option<Self> {
        Some(match self {
            Self::Exactly(remainder) => Self::Exactly(
                aggregate.get_inverse_op().apply(cage_total, [remainder].into_iter())?,
            ),
            Self::Parity(parity) => Self::Parity(Parity::from_number(cage_total).combine(parity)),
            Self::AtLeast(min) => Self::AtMost(cage_total - min),
            Self::AtMost(max) => Self::AtLeast(cage_total - max),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineTotal {
    pub lines: LineSet,
    pub aggregate: Aggregate,
    pub total: Number,
    /// The filled cells outside all parts.
    pub filled_cells: CellSet,
    pub known_parts: Vec<RegionPart>,
    pub unknown_parts: Vec<RegionPart>,
    pub constraint: RemainderConstraint,
    pub conclusion: TotalConclusion,
}

/// What the remainder constraint is applied to.
#[derive(Clone, Debug, PartialEq)]
pub enum TotalConclusion {
    SingleCell(Cell),
    /// Up to three cells are enumerated as a virtual cage.
    VirtualCage(CaseList),
    /// A cage's combinations are filtered by the constraint.
    Cage(CaseList),
}

impl LineTotal {
    pub fn estimate_effort(&self) -> usize {
        let part_efforts = self
            .known_parts
            .iter()
            .map(|part| if part.source == TotalSource::Target { 1 } else { 4 });
        let conclusion_effort = match &self.conclusion {
            TotalConclusion::SingleCell(_) => 0,
            TotalConclusion::VirtualCage(case_list) | TotalConclusion::Cage(case_list) => {
                case_list.estimate_effort()
            }
        };
        2 + 4 * self.lines.len() + part_efforts.sum::<usize>() + conclusion_effort
    }
}
