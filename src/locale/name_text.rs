//! Localized names of techniques, levels and generator options.

use super::{Label, Locale};
use crate::generate::{DigitKind, Preset};
use crate::puzzle::{Level, Technique};

/// A value that has a localized display name.
pub trait Labeled {
    fn label(&self) -> Label;
}

impl Labeled for Technique {
    fn label(&self) -> Label {
        match self {
            Self::Freebie => Label::TechniqueFreebie,
            Self::LastInLine => Label::TechniqueLastInLine,
            Self::CageRemainder => Label::TechniqueCageRemainder,
            Self::UniqueCombination => Label::TechniqueUniqueCombination,
            Self::LastCandidate => Label::TechniqueLastCandidate,
            Self::DifferencePair => Label::TechniqueDifferencePair,
            Self::QuotientPair => Label::TechniqueQuotientPair,
            Self::Factors => Label::TechniqueFactors,
            Self::SumCombinations => Label::TechniqueSumCombinations,
            Self::CageParity => Label::TechniqueCageParity,
            Self::OnlyPlace => Label::TechniqueOnlyPlace,
            Self::LineSum => Label::TechniqueLineSum,
            Self::CageClaim => Label::TechniqueCageClaim,
            Self::Pair => Label::TechniquePair,
            Self::Parity => Label::TechniqueParity,
            Self::LineNeedsCage => Label::TechniqueLineNeedsCage,
            Self::Subset => Label::TechniqueSubset,
            Self::MultiLineSum => Label::TechniqueMultiLineSum,
            Self::LineProduct => Label::TechniqueLineProduct,
            Self::TwoCages => Label::TechniqueTwoCages,
            Self::SumBounds => Label::TechniqueSumBounds,
            Self::DigitCount => Label::TechniqueDigitCount,
            Self::XWing => Label::TechniqueXWing,
            Self::WhatIf => Label::TechniqueWhatIf,
        }
    }
}

impl Labeled for Level {
    fn label(&self) -> Label {
        match self {
            Self::Starter => Label::LevelStarter,
            Self::Easy => Label::LevelEasy,
            Self::Medium => Label::LevelMedium,
            Self::Hard => Label::LevelHard,
            Self::Expert => Label::LevelExpert,
        }
    }
}

impl Labeled for Preset {
    fn label(&self) -> Label {
        match self {
            Self::AddingTo10 => Label::PresetAddingTo10,
            Self::AddingTo20 => Label::PresetAddingTo20,
            Self::AddAndSubtract => Label::PresetAddAndSubtract,
            Self::TimesTables => Label::PresetTimesTables,
            Self::MultiplyAndDivide => Label::PresetMultiplyAndDivide,
            Self::AllFour => Label::PresetAllFour,
            Self::NegativeNumbers => Label::PresetNegativeNumbers,
        }
    }
}

impl Labeled for DigitKind {
    fn label(&self) -> Label {
        match self {
            Self::FromZero => Label::DigitsFromZero,
            Self::Evens => Label::DigitsEvens,
            Self::Primes => Label::DigitsPrimes,
            Self::Negatives => Label::DigitsNegatives,
        }
    }
}

pub fn format_technique_name(locale: &Locale, technique: Technique) -> String {
    locale.format_label(technique.label())
}

/// Formats the one-sentence description of `technique`.
pub fn format_technique_description(locale: &Locale, technique: Technique) -> String {
    locale.format_label(match technique {
        Technique::Freebie => Label::IdeaFreebie,
        Technique::LastInLine => Label::IdeaLastInLine,
        Technique::CageRemainder => Label::IdeaCageRemainder,
        Technique::UniqueCombination => Label::IdeaUniqueCombination,
        Technique::LastCandidate => Label::IdeaLastCandidate,
        Technique::DifferencePair => Label::IdeaDifferencePair,
        Technique::QuotientPair => Label::IdeaQuotientPair,
        Technique::Factors => Label::IdeaFactors,
        Technique::SumCombinations => Label::IdeaSumCombinations,
        Technique::CageParity => Label::IdeaCageParity,
        Technique::OnlyPlace => Label::IdeaOnlyPlace,
        Technique::LineSum => Label::IdeaLineSum,
        Technique::CageClaim => Label::IdeaCageClaim,
        Technique::Pair => Label::IdeaPair,
        Technique::Parity => Label::IdeaParity,
        Technique::LineNeedsCage => Label::IdeaLineNeedsCage,
        Technique::Subset => Label::IdeaSubset,
        Technique::MultiLineSum => Label::IdeaMultiLineSum,
        Technique::LineProduct => Label::IdeaLineProduct,
        Technique::TwoCages => Label::IdeaTwoCages,
        Technique::SumBounds => Label::IdeaSumBounds,
        Technique::DigitCount => Label::IdeaDigitCount,
        Technique::XWing => Label::IdeaXWing,
        Technique::WhatIf => Label::IdeaWhatIf,
    })
}

pub fn format_level_name(locale: &Locale, level: Level) -> String {
    locale.format_label(level.label())
}
