//! The labels of the teacher's notes for each built-in lesson.

use crate::locale::Label;
use crate::puzzle::Technique;

/// Returns the labels for the objective, prerequisites, questions and common mistakes of the lesson
/// on `technique`, or on the rules if that is `None`. Returns `None` if there is no such lesson.
pub(super) fn find_note_labels(technique: Option<Technique>) -> Option<[Label; 4]> {
    Some(match technique {
        None => [
            Label::LessonRulesAim,
            Label::LessonRulesNeeds,
            Label::LessonRulesAsk,
            Label::LessonRulesSlips,
        ],
        Some(Technique::Freebie) => [
            Label::LessonFreebieAim,
            Label::LessonFreebieNeeds,
            Label::LessonFreebieAsk,
            Label::LessonFreebieSlips,
        ],
        Some(Technique::LastInLine) => [
            Label::LessonLastInLineAim,
            Label::LessonLastInLineNeeds,
            Label::LessonLastInLineAsk,
            Label::LessonLastInLineSlips,
        ],
        Some(Technique::CageRemainder) => [
            Label::LessonCageRemainderAim,
            Label::LessonCageRemainderNeeds,
            Label::LessonCageRemainderAsk,
            Label::LessonCageRemainderSlips,
        ],
        Some(Technique::LastCandidate) => [
            Label::LessonLastCandidateAim,
            Label::LessonLastCandidateNeeds,
            Label::LessonLastCandidateAsk,
            Label::LessonLastCandidateSlips,
        ],
        Some(Technique::UniqueCombination) => [
            Label::LessonUniqueCombinationAim,
            Label::LessonUniqueCombinationNeeds,
            Label::LessonUniqueCombinationAsk,
            Label::LessonUniqueCombinationSlips,
        ],
        Some(Technique::DifferencePair) => [
            Label::LessonDifferencePairAim,
            Label::LessonDifferencePairNeeds,
            Label::LessonDifferencePairAsk,
            Label::LessonDifferencePairSlips,
        ],
        Some(Technique::QuotientPair) => [
            Label::LessonQuotientPairAim,
            Label::LessonQuotientPairNeeds,
            Label::LessonQuotientPairAsk,
            Label::LessonQuotientPairSlips,
        ],
        Some(Technique::CageParity) => [
            Label::LessonCageParityAim,
            Label::LessonCageParityNeeds,
            Label::LessonCageParityAsk,
            Label::LessonCageParitySlips,
        ],
        Some(Technique::Factors) => [
            Label::LessonFactorsAim,
            Label::LessonFactorsNeeds,
            Label::LessonFactorsAsk,
            Label::LessonFactorsSlips,
        ],
        Some(Technique::SumCombinations) => [
            Label::LessonSumCombinationsAim,
            Label::LessonSumCombinationsNeeds,
            Label::LessonSumCombinationsAsk,
            Label::LessonSumCombinationsSlips,
        ],
        Some(Technique::OnlyPlace) => [
            Label::LessonOnlyPlaceAim,
            Label::LessonOnlyPlaceNeeds,
            Label::LessonOnlyPlaceAsk,
            Label::LessonOnlyPlaceSlips,
        ],
        Some(Technique::LineSum) => [
            Label::LessonLineSumAim,
            Label::LessonLineSumNeeds,
            Label::LessonLineSumAsk,
            Label::LessonLineSumSlips,
        ],
        Some(Technique::CageClaim) => [
            Label::LessonCageClaimAim,
            Label::LessonCageClaimNeeds,
            Label::LessonCageClaimAsk,
            Label::LessonCageClaimSlips,
        ],
        Some(Technique::Pair) => [
            Label::LessonPairAim,
            Label::LessonPairNeeds,
            Label::LessonPairAsk,
            Label::LessonPairSlips,
        ],
        Some(Technique::Parity) => [
            Label::LessonParityAim,
            Label::LessonParityNeeds,
            Label::LessonParityAsk,
            Label::LessonParitySlips,
        ],
        Some(Technique::MultiLineSum) => [
            Label::LessonMultiLineSumAim,
            Label::LessonMultiLineSumNeeds,
            Label::LessonMultiLineSumAsk,
            Label::LessonMultiLineSumSlips,
        ],
        Some(
            Technique::LineNeedsCage
            | Technique::Subset
            | Technique::LineProduct
            | Technique::TwoCages
            | Technique::SumBounds
            | Technique::DigitCount
            | Technique::XWing
            | Technique::WhatIf,
        ) => return None,
    })
}
