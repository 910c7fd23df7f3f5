//! Localized text for profiles and mastery levels.

use super::{Label, Locale};
use crate::game::AttemptOutcome;
use crate::progress::{MasteryLevel, OutcomeCounts, Profile};
use crate::tr;

pub fn format_profile_name(profile: &Profile, locale: &Locale) -> String {
    if profile.name.is_empty() { tr!(locale, ProfileGuest) } else { profile.name.clone() }
}

pub fn format_mastery_level(level: MasteryLevel, locale: &Locale) -> String {
    locale.format_label(match level {
        MasteryLevel::NeedsHelp => Label::StandingNeedsHelp,
        MasteryLevel::Learning => Label::StandingLearning,
        MasteryLevel::Secure => Label::StandingSecure,
    })
}

/// Formats the mastery level and the unaided share of `counts`. Empty if `counts` gives no level.
pub fn format_mastery_summary(counts: OutcomeCounts, locale: &Locale) -> String {
    let Some(level) = counts.compute_mastery_level() else { return String::new() };
    tr!(
        locale,
        ClassCell,
        standing = format_mastery_level(level, locale),
        alone = counts.get_count(AttemptOutcome::Unaided),
        total = counts.count_attempts()
    )
}

pub fn format_outcome_count(outcome: AttemptOutcome, count: usize, locale: &Locale) -> String {
    match outcome {
        AttemptOutcome::Unaided => tr!(locale, OutcomeAlone, count = count),
        AttemptOutcome::Location => tr!(locale, OutcomeWhere, count = count),
        AttemptOutcome::Idea => tr!(locale, OutcomeIdea, count = count),
        AttemptOutcome::Question => tr!(locale, OutcomeQuestion, count = count),
        AttemptOutcome::Answer => tr!(locale, OutcomeAnswer, count = count),
        AttemptOutcome::Incorrect => tr!(locale, OutcomeSlipped, count = count),
    }
}
