//! Finds the lowest-effort path to a goal, and builds only the steps that it requires.

use super::analysis::eliminations::Eliminations;
use super::analysis::planning_mode::is_concise;
use super::deduction_trace::{DeductionTrace, RequiredFinding, merge_cage_findings};
use super::finding::{Effect, Finding, FindingSource};
use super::plan_cost::{Plan, estimate_finding_effort};
use super::step::{Evidence, Step};
use super::techniques::build_overhang_step;
use super::what_if::{BudgetExceeded, WhatIfSearch};
use crate::puzzle::{
    Board, Cell, Digit, DigitSet, FillingTables, Level, Position, Puzzle, Solution, Technique,
    TechniqueSet,
};

/// The maximum number of goal findings whose steps are built and compared.
const MAX_COMPARED_GOALS: usize = 5;
/// The minimum `Plan::penalty` for which one more round is scanned.
const MIN_SEARCH_PENALTY: usize = 6;
/// The `Plan::penalty` for which a chain with one more finding is still compared.
const PENALTY_PER_EXTRA_STEP: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AnyPlacement,
    Placement(Cell),
    Elimination(Cell, Digit),
    Contradiction,
}

impl Goal {
    /// Returns the part of `finding` that satisfies this goal, if any.
    fn match_finding(self, finding: Finding) -> Option<Finding> {
        let is_placement = matches!(finding.effect, Effect::Place(_));
        let is_match = match self {
            Self::Contradiction => finding.effect == Effect::Contradiction,
            Self::AnyPlacement => is_placement,
            Self::Placement(cell) => is_placement && finding.cell == cell,
            Self::Elimination(cell, digit) => {
                if finding.cell == cell && finding.eliminated_digits.contains(digit) {
                    return Some(Finding {
                        eliminated_digits: DigitSet::from_item(digit),
                        effect: Effect::Eliminate,
                        ..finding
                    });
                }
                finding.effect == Effect::Place(digit) && finding.cell.is_peer_of(cell)
            }
        };
        is_match.then_some(finding)
    }

    fn is_satisfied(self, board: &Board, steps: &[Step]) -> bool {
        match self {
            Self::AnyPlacement => {
                board.is_full() || steps.last().is_some_and(|step| !step.placements.is_empty())
            }
            Self::Placement(cell) => !board.empty_cells().contains(cell),
            Self::Elimination(cell, digit) => !board.candidates(cell).contains(digit),
            Self::Contradiction => steps.last().is_some_and(|step| step.is_contradiction),
        }
    }
}

#[derive(Clone, Copy)]
struct PlanRequest<'a> {
    board: &'a Board,
    goal: Goal,
    nearby_cell: Option<Cell>,
}

impl PlanRequest<'_> {
    fn compute_distance(self, cell: Cell) -> usize {
        self.nearby_cell.map_or(0, |nearby_cell| nearby_cell.distance_to(cell).min(6))
    }
}

pub struct StepPlanner<'a> {
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    /// The rated level of `puzzle`.
    level: Level,
    filling_tables: FillingTables,
    what_ifs: WhatIfSearch,
}

impl<'a> StepPlanner<'a> {
    pub fn new(puzzle: &'a Puzzle, solution: &'a Solution, level: Level) -> Self {
        Self {
            puzzle,
            solution,
            level,
            filling_tables: FillingTables::new(puzzle),
            what_ifs: WhatIfSearch::default(),
        }
    }

    fn build_position<'b>(&'b self, board: &'b Board) -> Position<'b> {
        Position { puzzle: self.puzzle, filling_tables: &self.filling_tables, board }
    }

    /// Returns the steps from `board` to `goal` and applies them to `board`. Among paths of similar
    /// effort, prefers one close to `nearby_cell`.
    pub fn plan_steps(
        &self,
        board: &mut Board,
        goal: Goal,
        nearby_cell: Option<Cell>,
    ) -> Result<Vec<Step>, BudgetExceeded> {
        let mut steps = Vec::new();
        while !goal.is_satisfied(board, &steps) {
            let next_steps = self.plan_next_steps(board, goal, nearby_cell)?;
            for step in &next_steps {
                step.apply(board);
            }
            steps.extend(next_steps);
        }
        Ok(steps)
    }

    /// Returns at most `max_steps` steps that reach `goal` with `known_techniques`, if there are
    /// any.
    pub fn plan_brief_steps(
        &self,
        board: &Board,
        goal: Goal,
        known_techniques: TechniqueSet,
        max_steps: usize,
    ) -> Option<Vec<Step>> {
        let mut trace = DeductionTrace::new(self.build_position(board), known_techniques);
        for _ in 0..max_steps {
            let findings = trace.scan_all_families();
            let goal_findings = findings
                .iter()
                .filter_map(|&finding| goal.match_finding(finding))
                .take(MAX_COMPARED_GOALS);
            let step_sequences = goal_findings.filter_map(|finding| {
                let (chain, _) = trace.trace_dependencies(finding, 0);
                if chain.len() > max_steps + 1 {
                    return None;
                }
                let steps = self.build_steps(board, chain, goal, known_techniques).ok()?;
                let mut resulting_board = *board;
                for step in &steps {
                    step.apply(&mut resulting_board);
                }
                (steps.len() <= max_steps && goal.is_satisfied(&resulting_board, &steps))
                    .then_some(steps)
            });
            let sum_effort = |steps: &Vec<Step>| {
                steps.iter().map(|step| 2 + step.evidence.estimate_effort()).sum::<usize>()
            };
            if let Some(steps) = step_sequences.min_by_key(sum_effort) {
                return Some(steps);
            }
            trace.record_round(&findings);
        }
        None
    }

    /// Returns at least one step toward `goal`, and usually all of them.
    fn plan_next_steps(
        &self,
        board: &Board,
        goal: Goal,
        nearby_cell: Option<Cell>,
    ) -> Result<Vec<Step>, BudgetExceeded> {
        // If a cell has no candidates, that contradiction is the only valid step.
        if let Some(cell) = find_cell_without_candidates(board) {
            let step = FindingSource::NakedSingle(cell).build_step(
                self.build_position(board),
                TechniqueSet::ALL,
                &Eliminations::new(),
            );
            return step.map(|step| vec![step]).ok_or(BudgetExceeded);
        }
        let initial_techniques = self.puzzle.techniques.unwrap_or(self.level.techniques());
        let mut trace = DeductionTrace::new(self.build_position(board), initial_techniques);
        let mut fallback_techniques =
            Level::ALL.iter().map(|level| level.techniques()).chain([TechniqueSet::ALL]);
        let (goal_findings, last_round) = loop {
            let findings = trace.scan_next_round();
            let goal_findings: Vec<_> =
                findings.iter().filter_map(|&finding| goal.match_finding(finding)).collect();
            if !goal_findings.is_empty() {
                break (goal_findings, Some(findings));
            } else if !findings.is_empty() {
                trace.record_round(&findings);
            } else if let Some(extra_techniques) = fallback_techniques.find(|extra_techniques| {
                !extra_techniques.is_subset(trace.propagator().known_techniques())
            }) {
                trace.add_techniques(extra_techniques);
            } else {
                let refutations = self.what_ifs.find_refutations(&trace, self.solution)?;
                let goal_finding = trace
                    .record_refutations(refutations)
                    .into_iter()
                    .find_map(|finding| goal.match_finding(finding));
                if let Some(finding) = goal_finding {
                    break (vec![finding], None);
                }
            }
        };

        let request = PlanRequest { board, goal, nearby_cell };
        let mut best_plan = None;
        self.compare_goal_findings(request, &trace, goal_findings, &mut best_plan)?;
        if goal == Goal::AnyPlacement
            && is_concise(self.puzzle)
            && let Some(findings) = last_round
        {
            self.compare_alternatives(request, trace, findings, &mut best_plan)?;
        }
        match best_plan {
            Some(plan) => Ok(plan.steps),
            None => Ok(vec![self.build_fallback_step(board)?]),
        }
    }

    /// Updates `best_plan` with the paths to the simplest `goal_findings`, which must be nonempty.
    fn compare_goal_findings(
        &self,
        request: PlanRequest,
        trace: &DeductionTrace,
        mut goal_findings: Vec<Finding>,
        best_plan: &mut Option<Plan>,
    ) -> Result<(), BudgetExceeded> {
        let position = self.build_position(request.board);
        goal_findings.sort_by_key(|finding| {
            2 * estimate_finding_effort(position, finding) + request.compute_distance(finding.cell)
        });
        goal_findings.dedup_by_key(|finding| finding.source);
        let is_trivial = trace.len() == 0 && goal_findings[0].technique <= Technique::CageRemainder;
        let compared_findings =
            goal_findings.into_iter().take(if is_trivial { 1 } else { MAX_COMPARED_GOALS });
        let mut chains: Vec<_> = compared_findings
            .map(|finding| (finding, trace.trace_dependencies(finding, 0).0))
            .collect();
        // A what-if is expensive to build and may nest, so such chains are compared by count only.
        let count_what_ifs = |chain: &[RequiredFinding]| {
            chain
                .iter()
                .filter(|required_finding| required_finding.finding.technique == Technique::WhatIf)
                .count()
        };
        if chains.iter().any(|(_, chain)| count_what_ifs(chain) > 0) {
            chains = Vec::from_iter(
                chains.into_iter().min_by_key(|(_, chain)| (count_what_ifs(chain), chain.len())),
            );
        }
        for (finding, chain) in chains {
            let max_chain_len =
                |plan: &Plan| plan.steps.len() + 1 + plan.penalty / PENALTY_PER_EXTRA_STEP;
            if best_plan.as_ref().is_some_and(|plan| chain.len() > max_chain_len(plan)) {
                continue;
            }
            let known_techniques = trace.propagator().known_techniques();
            let steps = self.build_steps(request.board, chain, request.goal, known_techniques)?;
            Plan::new(position, steps, request.compute_distance(finding.cell))
                .update_best(best_plan);
        }
        Ok(())
    }

    /// If `best_plan` has a penalty, updates it with the overhangs and with the placements of
    /// one more round. `findings` is the unrecorded last round of `trace`.
    fn compare_alternatives(
        &self,
        request: PlanRequest,
        mut trace: DeductionTrace,
        mut findings: Vec<Finding>,
        best_plan: &mut Option<Plan>,
    ) -> Result<(), BudgetExceeded> {
        let Some(plan) = best_plan.as_ref().filter(|plan| plan.penalty > 0) else { return Ok(()) };
        let plan_level = plan.steps.iter().map(|step| step.technique.level()).max();
        if plan.steps.iter().any(|step| step.technique == Technique::WhatIf) {
            return Ok(());
        }
        let max_level = plan_level.unwrap_or(Level::Easy).clamp(Level::Easy, Level::Medium);
        let position = self.build_position(request.board);
        let known_techniques = trace.propagator().known_techniques();
        for id in self.puzzle.cage_ids() {
            if let Some(step) = build_overhang_step(position, id, known_techniques) {
                let distance = request.compute_distance(self.puzzle.cage(id).first_cell());
                Plan::new(position, vec![step], distance).update_best(best_plan);
            }
        }
        if best_plan.as_ref().is_none_or(|plan| plan.penalty < MIN_SEARCH_PENALTY) {
            return Ok(());
        }
        // A path that contained a placement would end there, so only eliminations are recorded.
        findings.retain(|finding| finding.effect == Effect::Eliminate);
        trace.record_round(&findings);
        let mut goal_findings = trace.scan_families(max_level);
        goal_findings.retain(|&finding| request.goal.match_finding(finding).is_some());
        if !goal_findings.is_empty() {
            self.compare_goal_findings(request, &trace, goal_findings, best_plan)?;
        }
        Ok(())
    }

    /// Returns any valid step, for a `board` on which no traced chain yields steps. The caller
    /// plans again after applying it.
    fn build_fallback_step(&self, board: &Board) -> Result<Step, BudgetExceeded> {
        let position = self.build_position(board);
        let known_techniques = Level::Expert.techniques();
        let build_step = |finding: &Finding| {
            finding.source.build_step(
                position,
                finding.select_explaining_techniques(known_techniques),
                &vec![(finding.cell, finding.eliminated_digits)],
            )
        };
        if let Some(step) = DeductionTrace::new(position, known_techniques)
            .scan_next_round()
            .iter()
            .find_map(build_step)
        {
            return Ok(step);
        }
        self.what_ifs.spend()?;
        let find_wrong_candidate =
            |cell| Some((cell, board.candidates(cell).without(self.solution[cell]).first()?));
        let wrong_candidates = board.empty_cells().iter().filter_map(find_wrong_candidate);
        let (cell, digit) = wrong_candidates
            .min_by_key(|&(cell, _)| board.candidates(cell).len())
            .ok_or(BudgetExceeded)?;
        self.refute_candidate(board, cell, digit)
    }

    /// Builds the steps of `chain`, starting from `board`. If a step invalidates a later finding,
    /// returns the steps so far, so that the caller plans again.
    fn build_steps(
        &self,
        board: &Board,
        mut chain: Vec<RequiredFinding>,
        goal: Goal,
        known_techniques: TechniqueSet,
    ) -> Result<Vec<Step>, BudgetExceeded> {
        if is_concise(self.puzzle) {
            merge_cage_findings(&mut chain);
        }
        let mut board = *board;
        let mut steps = Vec::new();
        for RequiredFinding { finding, required_eliminations } in chain {
            loop {
                let pending = required_eliminations
                    .iter()
                    .filter(|&&(cell, _)| board.empty_cells().contains(cell));
                let pending =
                    pending.map(|&(cell, digits)| (cell, digits & board.candidates(cell)));
                let has_single_candidate = |cell| board.candidates(cell).single_item().is_some();
                let remaining_eliminations: Eliminations = pending
                    .filter(|&(cell, digits)| !digits.is_empty() || has_single_candidate(cell))
                    .collect();
                let is_eliminated =
                    remaining_eliminations.iter().all(|(_, digits)| digits.is_empty())
                        && finding.effect != Effect::Contradiction;
                let build_step = |source: FindingSource, known_techniques| {
                    source.build_step(
                        self.build_position(&board),
                        known_techniques,
                        &remaining_eliminations,
                    )
                };
                let build_placement_step = |cell| {
                    build_step(
                        FindingSource::NakedSingle(cell),
                        known_techniques.with(Technique::LastCandidate),
                    )
                };
                let step = match (finding.source, remaining_eliminations.first()) {
                    (_, None) if is_eliminated => break,
                    // Ordering the digits of a cage may also place its other cell.
                    (FindingSource::Cage(_), Some(&(cell, _))) if is_eliminated => build_step(
                        finding.source,
                        finding.select_explaining_techniques(known_techniques),
                    )
                    .or_else(|| build_placement_step(cell)),
                    (FindingSource::HiddenSingle(..), _) => {
                        build_step(finding.source, known_techniques)
                    }
                    (_, Some(&(cell, _))) if is_eliminated => build_placement_step(cell),
                    (FindingSource::WhatIf(cell, digit), _) => {
                        Some(self.refute_candidate(&board, cell, digit)?)
                    }
                    (source, _) => {
                        build_step(source, finding.select_explaining_techniques(known_techniques))
                    }
                };
                let Some(step) = step else { return Ok(steps) };
                step.apply(&mut board);
                let has_contradiction =
                    step.is_contradiction || find_cell_without_candidates(&board).is_some();
                steps.push(step);
                if has_contradiction || goal.is_satisfied(&board, &steps) {
                    return Ok(steps);
                }
            }
        }
        Ok(steps)
    }

    fn refute_candidate(
        &self,
        board: &Board,
        cell: Cell,
        digit: Digit,
    ) -> Result<Step, BudgetExceeded> {
        let mut assumed_board = *board;
        assumed_board.place(cell, digit);
        let refutation_steps = self.what_ifs.run_with_assumption(cell, digit, || {
            self.plan_steps(&mut assumed_board, Goal::Contradiction, Some(cell))
        })?;
        Ok(Step {
            technique: Technique::WhatIf,
            evidence: Evidence::WhatIf { cell, digit, refutation_steps },
            placements: Vec::new(),
            eliminations: vec![(cell, DigitSet::from_item(digit))],
            is_contradiction: false,
        })
    }
}

fn find_cell_without_candidates(board: &Board) -> Option<Cell> {
    board.empty_cells().iter().find(|&cell| board.candidates(cell).is_empty())
}
