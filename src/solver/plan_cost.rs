//! The costs by which the planner compares paths to a goal.

use super::analysis::planning_mode::is_concise;
use super::finding::Finding;
use super::step::{Evidence, Step};
use super::step_length::compute_length_cost;
use crate::puzzle::{CageId, Position, Puzzle, Technique};

/// Further placements do not lower the cost, so that a large cage does not precede a small one.
const MAX_REWARDED_PLACEMENTS: usize = 2;
/// The penalty for a step on the same cage as the previous step.
const REPEATED_CAGE_PENALTY: usize = 20;
const TRIAL_PENALTY: usize = 8;
/// The penalty for each cell of a case list beyond the second.
const EXTRA_CELL_PENALTY: usize = 3;

/// A sequence of steps with its cost.
pub struct Plan {
    pub steps: Vec<Step>,
    pub cost: usize,
    /// The part of `cost` for long steps, trials, large cages and consecutive steps on one cage.
    pub penalty: usize,
}

impl Plan {
    /// `position` is the position before `steps`. `distance` is the distance from the previous step.
    pub fn new(position: Position, steps: Vec<Step>, distance: usize) -> Self {
        // The quadratic term prefers two small steps to one step of twice the effort.
        let efforts = steps.iter().map(|step| step.evidence.estimate_effort());
        let effort: usize = efforts.map(|effort| 2 + effort + effort * effort / 16).sum();
        let mut placement_count = steps.last().map_or(0, |step| step.placements.len());
        let mut penalty = 0;
        if is_concise(position.puzzle) {
            placement_count = placement_count.min(MAX_REWARDED_PLACEMENTS);
            penalty = compute_penalty(position, &steps);
        }
        let cost = (2 * (effort + penalty) + distance).saturating_sub(6 * placement_count);
        Self { steps, cost, penalty }
    }

    /// Replaces `best_plan` with `self` if `self` has steps and a lower cost.
    pub fn update_best(self, best_plan: &mut Option<Self>) {
        if !self.steps.is_empty() && best_plan.as_ref().is_none_or(|best| self.cost < best.cost) {
            *best_plan = Some(self);
        }
    }
}

fn compute_penalty(position: Position, steps: &[Step]) -> usize {
    let mut board = *position.board;
    let mut previous_cage = None;
    let mut penalty = 0;
    for step in steps {
        penalty += 2 * compute_length_cost(position.with_board(&board), &step.evidence);
        let cage = find_only_cage(position.puzzle, step);
        if cage.is_some() && cage == previous_cage {
            penalty += REPEATED_CAGE_PENALTY;
        }
        if matches!(step.evidence, Evidence::CandidateTrial(..)) {
            penalty += TRIAL_PENALTY;
        }
        if let Evidence::CageCombinations(_, case_list) = &step.evidence {
            penalty += EXTRA_CELL_PENALTY * case_list.cells.len().saturating_sub(2);
        }
        previous_cage = cage;
        step.apply(&mut board);
    }
    penalty
}

/// Returns the cage of `step`, if it depends on one cage and has no target cell outside it.
fn find_only_cage(puzzle: &Puzzle, step: &Step) -> Option<CageId> {
    let cage = step.collect_dependencies(puzzle).cages.single_item();
    cage.filter(|&id| step.collect_target_cells().is_subset(puzzle.cage(id).cells))
}

/// Estimates the effort of `finding` without building its evidence.
pub fn estimate_finding_effort(position: Position, finding: &Finding) -> usize {
    let extra_candidate_count = (position.board.candidates(finding.cell)
        - finding.eliminated_digits)
        .len()
        .saturating_sub(1);
    let base_effort = match finding.technique {
        Technique::Freebie => return 0,
        Technique::CageRemainder => 4,
        Technique::LastInLine => 5,
        Technique::UniqueCombination | Technique::LastCandidate => 7,
        Technique::OnlyPlace => 9,
        Technique::DifferencePair
        | Technique::QuotientPair
        | Technique::Factors
        | Technique::SumCombinations
        | Technique::CageParity => {
            5 + 2 * position.empty_cells(position.puzzle.cage_at(finding.cell)).len()
        }
        Technique::LineSum
        | Technique::CageClaim
        | Technique::Pair
        | Technique::Parity
        | Technique::LineNeedsCage
        | Technique::Subset
        | Technique::MultiLineSum
        | Technique::LineProduct
        | Technique::TwoCages
        | Technique::SumBounds
        | Technique::DigitCount
        | Technique::XWing
        | Technique::WhatIf => 4 * finding.technique.level() as usize + 3,
    };
    base_effort + extra_candidate_count
}
