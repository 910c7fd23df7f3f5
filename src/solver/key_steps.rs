//! Selects the key steps of a solution: the highest-ranked steps with a non-routine technique.

use std::cmp::Reverse;

use super::step::Step;
use crate::puzzle::{Puzzle, Technique, TechniqueSet};

/// The techniques that only place a digit already determined by a clue or by earlier steps.
const ROUTINE_TECHNIQUES: TechniqueSet = TechniqueSet::EMPTY
    .with(Technique::Freebie)
    .with(Technique::LastInLine)
    .with(Technique::CageRemainder)
    .with(Technique::LastCandidate);

/// The indexes of the key steps in a list of steps, in ascending order.
#[derive(Clone, Debug, Default)]
pub struct KeySteps(Vec<usize>);

impl KeySteps {
    /// Selects at most one more step than the size of `puzzle`. The first use of the hardest
    /// technique is always among them. The others are ranked by level, then by being their
    /// technique's first use, and then by the number of digits that follow from them.
    pub fn select(puzzle: &Puzzle, steps: &[Step]) -> Self {
        let hardest_technique = steps.iter().map(|step| step.technique).max();
        let mut used_techniques = TechniqueSet::EMPTY;
        let mut ranked_indexes = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            let is_first_use = !used_techniques.contains(step.technique);
            used_techniques = used_techniques.with(step.technique);
            let is_required = is_first_use && Some(step.technique) == hardest_technique;
            if is_required || !ROUTINE_TECHNIQUES.contains(step.technique) {
                let digit_count = count_resulting_placements(step, &steps[index + 1..]);
                let rank = (is_required, step.technique.level(), is_first_use, digit_count);
                ranked_indexes.push((Reverse(rank), index));
            }
        }
        ranked_indexes.sort_unstable();
        let mut indexes: Vec<_> =
            ranked_indexes.into_iter().take(puzzle.size() + 1).map(|(_, index)| index).collect();
        indexes.sort_unstable();
        Self(indexes)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The zero-based position of `step_index` among the key steps, if it is one.
    pub fn find_position(&self, step_index: usize) -> Option<usize> {
        self.0.binary_search(&step_index).ok()
    }

    pub fn contains(&self, step_index: usize) -> bool {
        self.find_position(step_index).is_some()
    }
}

/// Counts the placements of `step`, and of the routine steps at the start of `later_steps`.
fn count_resulting_placements(step: &Step, later_steps: &[Step]) -> usize {
    let routine_steps =
        later_steps.iter().take_while(|step| ROUTINE_TECHNIQUES.contains(step.technique));
    step.placements.len() + routine_steps.map(|step| step.placements.len()).sum::<usize>()
}
