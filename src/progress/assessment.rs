//! Computes a student's mastery of each technique from the recorded attempts.

use super::profile::Profile;
use crate::game::AttemptOutcome;
use crate::puzzle::{Level, Technique};

/// Mastery is computed from the latest games that together have at least this many attempts.
const RECENT_ATTEMPT_COUNT: usize = 12;
/// The minimum number of attempts for [`MasteryLevel::Secure`].
const MIN_SECURE_ATTEMPT_COUNT: usize = 3;
const MIN_LEARNING_SCORE: usize = 50;
const MIN_SECURE_SCORE: usize = 80;

/// The number of attempts with each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct OutcomeCounts([usize; AttemptOutcome::ALL.len()]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MasteryLevel {
    NeedsHelp,
    Learning,
    Secure,
}

impl OutcomeCounts {
    pub fn get_count(&self, outcome: AttemptOutcome) -> usize {
        self.0[outcome as usize]
    }

    pub fn count_attempts(&self) -> usize {
        self.0.iter().sum()
    }

    /// Returns the mean score of the attempts, in percent. Each hint stage subtracts 25 points.
    fn compute_score(&self) -> usize {
        let scores = AttemptOutcome::ALL.into_iter().map(|outcome| {
            let score = match outcome {
                AttemptOutcome::Unaided => 100,
                AttemptOutcome::Location => 75,
                AttemptOutcome::Idea => 50,
                AttemptOutcome::Question => 25,
                AttemptOutcome::Answer | AttemptOutcome::Incorrect => 0,
            };
            score * self.get_count(outcome)
        });
        scores.sum::<usize>() / self.count_attempts().max(1)
    }

    /// Returns `None` if `count_attempts()` is 0.
    pub fn compute_mastery_level(&self) -> Option<MasteryLevel> {
        if self.count_attempts() == 0 {
            return None;
        }
        Some(match self.compute_score() {
            ..MIN_LEARNING_SCORE => MasteryLevel::NeedsHelp,
            MIN_SECURE_SCORE.. if self.count_attempts() >= MIN_SECURE_ATTEMPT_COUNT => {
                MasteryLevel::Secure
            }
            _ => MasteryLevel::Learning,
        })
    }
}

impl Profile {
    /// Counts the outcomes of the recent attempts that needed `technique`.
    pub fn count_outcomes(&self, technique: Technique) -> OutcomeCounts {
        let mut counts = OutcomeCounts::default();
        for attempts in self.iter_attempts_by_game(technique).rev() {
            if counts.count_attempts() >= RECENT_ATTEMPT_COUNT {
                break;
            }
            for (&outcome, cells) in attempts {
                counts.0[outcome as usize] += cells.len();
            }
        }
        counts
    }

    /// The techniques that have at least one attempt, the simplest first.
    pub fn iter_attempted_techniques(&self) -> impl Iterator<Item = Technique> {
        Level::Expert
            .techniques()
            .iter()
            .filter(|&technique| self.count_outcomes(technique).count_attempts() > 0)
    }

    /// The attempted technique with the lowest score, if that is below `MIN_SECURE_SCORE`.
    pub fn find_weakest_technique(&self) -> Option<Technique> {
        let compute_score = |&technique: &Technique| self.count_outcomes(technique).compute_score();
        self.iter_attempted_techniques()
            .filter(|technique| compute_score(technique) < MIN_SECURE_SCORE)
            .min_by_key(compute_score)
    }

    /// Returns the weakest technique, or else the simplest one that is not `MasteryLevel::Secure`.
    pub fn select_practice_technique(&self) -> Technique {
        let is_insecure = |&technique: &Technique| {
            self.count_outcomes(technique).compute_mastery_level() != Some(MasteryLevel::Secure)
        };
        self.find_weakest_technique()
            .or(Level::Expert.techniques().iter().find(is_insecure))
            .unwrap_or(Technique::XWing)
    }
}
