//! Assigns each technique to the scan function that reports it, and sets the scan order.

use strum::VariantArray;

use super::{
    cage, cage_claim, digit_count, line_needs_cage, line_total, single, subset, two_cages,
};
use crate::puzzle::{CellSet, Level, Position, Technique, TechniqueSet};
use crate::solver::finding::Finding;

/// Takes the position, the changed cells and the family's known techniques, and appends findings.
type ScanFunction = fn(Position, CellSet, TechniqueSet, &mut Vec<Finding>);

/// The techniques that one call of `scan` reports.
#[derive(Clone, Copy)]
pub struct TechniqueFamily {
    /// Also selects the weight of the family's rounds in the rating.
    pub level: Level,
    pub techniques: TechniqueSet,
    pub scan: ScanFunction,
}

/// Declared in scan order: by level, then by how quickly a player finds the deduction.
#[derive(Clone, Copy, VariantArray)]
enum FamilyId {
    NakedSingle,
    BasicCage,
    CageCombinations,
    HiddenSingle,
    LineSum,
    Pair,
    CageClaim,
    LineParity,
    LineNeedsCage,
    Subset,
    LineProduct,
    MultiLineSum,
    XWing,
    TwoCages,
    DigitCount,
    SumBounds,
    /// Enabled only together with the what-if, as an alternative to it.
    ExtendedLineTotal,
}

impl FamilyId {
    const fn from_technique(technique: Technique) -> Self {
        match technique {
            Technique::LastInLine | Technique::LastCandidate => Self::NakedSingle,
            Technique::Freebie | Technique::CageRemainder | Technique::UniqueCombination => {
                Self::BasicCage
            }
            Technique::DifferencePair
            | Technique::QuotientPair
            | Technique::Factors
            | Technique::SumCombinations
            | Technique::CageParity => Self::CageCombinations,
            Technique::OnlyPlace => Self::HiddenSingle,
            Technique::LineSum => Self::LineSum,
            Technique::Pair => Self::Pair,
            Technique::CageClaim => Self::CageClaim,
            Technique::Parity => Self::LineParity,
            Technique::LineNeedsCage => Self::LineNeedsCage,
            Technique::Subset => Self::Subset,
            Technique::LineProduct => Self::LineProduct,
            Technique::MultiLineSum => Self::MultiLineSum,
            Technique::XWing => Self::XWing,
            Technique::TwoCages => Self::TwoCages,
            Technique::DigitCount => Self::DigitCount,
            Technique::SumBounds => Self::SumBounds,
            Technique::WhatIf => Self::ExtendedLineTotal,
        }
    }

    const fn build_family(self) -> TechniqueFamily {
        let (level, scan): (Level, ScanFunction) = match self {
            Self::NakedSingle => (Level::Starter, single::scan_cells),
            Self::BasicCage => (Level::Starter, cage::scan_cages),
            Self::CageCombinations => (Level::Easy, cage::scan_cages),
            Self::HiddenSingle => (Level::Easy, single::scan_lines),
            Self::LineSum => (Level::Medium, line_total::scan_line_sums),
            Self::Pair => (Level::Medium, subset::scan_lines),
            Self::CageClaim => (Level::Medium, cage_claim::scan_cages),
            Self::LineParity => (Level::Hard, line_total::scan_line_sums),
            Self::LineNeedsCage => (Level::Hard, line_needs_cage::scan_lines),
            Self::Subset => (Level::Hard, subset::scan_lines),
            Self::LineProduct => (Level::Hard, line_total::scan_line_products),
            Self::MultiLineSum => (Level::Hard, line_total::scan_multi_line_sums),
            Self::XWing | Self::DigitCount => (Level::Expert, digit_count::scan_digits),
            Self::TwoCages => (Level::Expert, two_cages::scan_cages),
            Self::SumBounds => (Level::Expert, line_total::scan_sum_bounds),
            Self::ExtendedLineTotal => (Level::Expert, line_total::scan_extended_totals),
        };
        TechniqueFamily { level, techniques: self.collect_techniques(), scan }
    }

    const fn collect_techniques(self) -> TechniqueSet {
        let mut techniques = TechniqueSet::EMPTY;
        let mut remaining_techniques = Technique::ALL;
        while let [technique, tail @ ..] = remaining_techniques {
            if Self::from_technique(*technique) as usize == self as usize {
                techniques = techniques.with(*technique);
            }
            remaining_techniques = tail;
        }
        assert!(!techniques.is_empty(), "FamilyId::from_technique must return every FamilyId");
        techniques
    }
}

/// Every family in scan order, evaluated at compile time.
pub const FAMILIES: [TechniqueFamily; FamilyId::VARIANTS.len()] = {
    let mut families = [FamilyId::VARIANTS[0].build_family(); _];
    let mut index = 1;
    while index < FamilyId::VARIANTS.len() {
        families[index] = FamilyId::VARIANTS[index].build_family();
        index += 1;
    }
    families
};
