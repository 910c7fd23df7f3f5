//! Chooses the candidates to refute, and reduces each refutation to what its contradiction needs.

use std::cmp::Reverse;
use std::rc::Rc;

use super::budget::{BudgetExceeded, RoundBudget};
use super::probe::{Candidate, Probe};
use crate::puzzle::{Cell, Digit, Level, Solution};
use crate::solver::deduction_trace::{DeductionTrace, RequiredDigits};
use crate::solver::finding::{Effect, FindingSource};

/// The number of refuted probes per level that are traced to get their exact length.
const SHORTEST_TRACE_COUNT: usize = 16;
/// The minimum number traced when refutations are ranked by gain.
const MIN_TRACED_REFUTATIONS: usize = 12;
/// A refutation of at most this many findings is chosen for its length, whatever it gains.
const MAX_SHORT_LENGTH: usize = 8;
/// The share of the budget after which gain always counts and cached proofs are reused.
const ECONOMY_PERCENT: usize = 5;
/// The number of refutations taken from one set of probes, outside and inside a what-if.
const BATCH_SIZE: usize = 4;
const NESTED_BATCH_SIZE: usize = 10;
/// A batch grows with the work spent, by this many refutations over the whole budget.
const MAX_BATCH_GROWTH: usize = 72;
/// Limits on the probes extended to `Level::Expert`, which costs ten times `Level::Medium`. The
/// minimum applies once a refutation is known.
const MIN_EXPERT_PROBES: usize = 40;
const MAX_EXPERT_PROBES: usize = 60;
const MAX_NESTED_EXPERT_PROBES: usize = 8;
/// The number of assumptions with the highest gain that are compared for a nested what-if.
const MAX_COMPARED_BRANCHES: usize = 40;

/// The structure of a what-if, from which its refutation can be traced again without a search.
pub struct Proof {
    pub candidate: Candidate,
    /// The nested what-ifs that the contradiction depends on, in order.
    pub lemmas: Vec<Rc<Proof>>,
}

pub struct Refutation {
    pub proof: Rc<Proof>,
    /// The entries of the enclosing trace that the refutation depends on.
    pub dependencies: RequiredDigits,
    /// The number of findings, in which a nested what-if counts as one.
    length: usize,
}

type CandidateProbes = Vec<(Candidate, Probe)>;

pub struct Prover<'a> {
    pub budget: &'a RoundBudget,
}

impl Prover<'_> {
    /// Returns refutations that advance `trace`, in which no technique applies. They nest only if
    /// no probe ends in a contradiction.
    ///
    /// `solution` is `None` under an assumption, where any candidate can be refuted. Once much
    /// of the budget is spent, `cached_proofs` are tried before a new one is searched for.
    pub fn find_refutations(
        &self,
        trace: &DeductionTrace,
        solution: Option<&Solution>,
        cached_proofs: &[Rc<Proof>],
    ) -> Result<Vec<Refutation>, BudgetExceeded> {
        self.budget.calibrate_round_work(trace.get_current_position());
        if self.budget.compute_spent_percent() >= ECONOMY_PERCENT
            && let Some(refutation) = self.replay_first_proof(trace, cached_proofs)?
        {
            return Ok(vec![refutation]);
        }
        let mut probes = create_probes(trace, solution);
        let refutations = self.find_flat_refutations(trace, &mut probes, solution.is_none())?;
        if !refutations.is_empty() {
            return Ok(refutations);
        }
        let candidate = self.select_branch(trace, probes)?;
        let refutation = self.trace_refutation(trace, candidate, Some(&[]))?;
        Ok(vec![refutation.ok_or(BudgetExceeded)?])
    }

    /// Traces the first of `proofs` whose candidate is open in `trace` and can still be refuted.
    pub fn replay_first_proof(
        &self,
        trace: &DeductionTrace,
        proofs: &[Rc<Proof>],
    ) -> Result<Option<Refutation>, BudgetExceeded> {
        let board = trace.propagator().board();
        for proof in proofs.iter().filter(|proof| proof.candidate.is_open(board)) {
            let lemmas = (!proof.lemmas.is_empty()).then_some(&proof.lemmas[..]);
            if let Some(refutation) = self.trace_refutation(trace, proof.candidate, lemmas)? {
                return Ok(Some(refutation));
            }
        }
        Ok(None)
    }

    /// Returns refutations without nested what-ifs: the shortest if they are short, and otherwise
    /// those that gain the most for their length.
    fn find_flat_refutations(
        &self,
        trace: &DeductionTrace,
        probes: &mut CandidateProbes,
        is_nested: bool,
    ) -> Result<Vec<Refutation>, BudgetExceeded> {
        let position = trace.get_current_position();
        let mut refutations: Vec<Refutation> = Vec::new();
        let spent_percent = self.budget.compute_spent_percent();
        let is_economical = is_nested || spent_percent >= ECONOMY_PERCENT;
        let batch_size = if is_nested { NESTED_BATCH_SIZE } else { BATCH_SIZE }
            + spent_percent * MAX_BATCH_GROWTH / 100;
        let trace_count = if is_economical {
            batch_size.max(MIN_TRACED_REFUTATIONS)
        } else {
            SHORTEST_TRACE_COUNT
        };
        // An elimination gains more in a cell with few candidates.
        let candidate_weight = if is_economical { 6 } else { 1 };
        for level in [Level::Easy, Level::Medium, Level::Expert] {
            let is_limited = level == Level::Expert && (is_economical || !refutations.is_empty());
            if is_limited {
                probes.sort_by_cached_key(|(_, probe)| Reverse(probe.compute_gain(position.board)));
            }
            let mut has_refutation = !refutations.is_empty();
            for (index, (_, probe)) in probes.iter_mut().enumerate() {
                let max_probes = if is_nested {
                    MAX_NESTED_EXPERT_PROBES
                } else if has_refutation {
                    MIN_EXPERT_PROBES
                } else {
                    MAX_EXPERT_PROBES
                };
                if is_limited && index >= max_probes {
                    break;
                }
                probe.propagate_level(position, level, self.budget)?;
                has_refutation |= probe.is_contradiction;
            }
            if is_economical && level == Level::Easy {
                continue;
            }
            let mut refuted_probes: Vec<_> =
                probes.extract_if(.., |(_, probe)| probe.is_contradiction).collect();
            refuted_probes.sort_by_key(|(candidate, probe)| {
                probe.round_count
                    + candidate_weight * position.board.candidates(candidate.cell).len()
            });
            for (candidate, _) in refuted_probes.into_iter().take(trace_count) {
                refutations.extend(self.trace_refutation(trace, candidate, None)?);
            }
            if !is_economical
                && let Some(min_length) = refutations.iter().map(|found| found.length).min()
                && min_length <= MAX_SHORT_LENGTH
            {
                refutations.retain(|refutation| refutation.length <= min_length + 1);
                return Ok(refutations);
            }
            if level == Level::Medium && refutations.len() >= BATCH_SIZE {
                break;
            }
        }
        let mut scored_refutations = Vec::new();
        for refutation in refutations {
            let gain = self.compute_elimination_gain(trace, refutation.proof.candidate)?;
            let cost = refutation.length + 1;
            scored_refutations.push((100_000 * cost / gain, refutation));
        }
        scored_refutations.sort_by_key(|&(score, _)| score);
        let best_refutations = scored_refutations.into_iter().take(batch_size);
        Ok(best_refutations.map(|(_, refutation)| refutation).collect())
    }

    /// Returns the candidate that prunes the most both when it is assumed and when it is eliminated.
    fn select_branch(
        &self,
        trace: &DeductionTrace,
        mut probes: CandidateProbes,
    ) -> Result<Candidate, BudgetExceeded> {
        let mut best_branch = None;
        probes.sort_by_cached_key(|(_, probe)| {
            Reverse(probe.compute_gain(trace.propagator().board()))
        });
        for (candidate, probe) in probes.into_iter().take(MAX_COMPARED_BRANCHES) {
            let assumption_gain = probe.compute_gain(trace.propagator().board()) as u64;
            let elimination_gain = self.compute_elimination_gain(trace, candidate)? as u64;
            let score = assumption_gain.pow(2) * elimination_gain;
            if best_branch.is_none_or(|(max_score, _)| score > max_score) {
                best_branch = Some((score, candidate));
            }
        }
        best_branch.map(|(_, candidate)| candidate).ok_or(BudgetExceeded)
    }

    fn compute_elimination_gain(
        &self,
        trace: &DeductionTrace,
        candidate: Candidate,
    ) -> Result<usize, BudgetExceeded> {
        let position = trace.get_current_position();
        let mut probe = Probe::new(trace.propagator(), candidate.build_elimination());
        probe.propagate_level(position, Level::Medium, self.budget)?;
        Ok(probe.compute_gain(position.board))
    }

    /// Assumes `candidate` and traces the findings that lead to a contradiction. Whenever no
    /// technique applies, replays one of `lemmas` or else searches for nested what-ifs. Returns
    /// `None` at that point if `lemmas` is `None`.
    fn trace_refutation(
        &self,
        base_trace: &DeductionTrace,
        candidate: Candidate,
        lemmas: Option<&[Rc<Proof>]>,
    ) -> Result<Option<Refutation>, BudgetExceeded> {
        let mut trace = base_trace.clone();
        trace.record_round(&[candidate.build_assumption()]);
        let mut proofs = Vec::new();
        let contradiction = loop {
            let findings = trace.scan_next_round();
            let level = findings.iter().map(|finding| finding.technique.level()).max();
            self.budget.charge_round(level.unwrap_or(Level::Expert));
            self.budget.check_limit()?;
            if let Some(&finding) =
                findings.iter().find(|finding| finding.effect == Effect::Contradiction)
            {
                break finding;
            } else if !findings.is_empty() {
                trace.record_round(&findings);
                continue;
            }
            let Some(lemmas) = lemmas else { return Ok(None) };
            let refutations = match self.replay_first_proof(&trace, lemmas)? {
                Some(refutation) => vec![refutation],
                None => self.find_refutations(&trace, None, &[])?,
            };
            proofs.extend(refutations.iter().map(|refutation| refutation.proof.clone()));
            trace.record_refutations(refutations.into_iter().map(Refutation::into_entry).collect());
        };
        let (chain, mut dependencies) =
            trace.trace_dependencies(contradiction, base_trace.len() + 1);
        dependencies.truncate(base_trace.len());
        for _ in &chain {
            self.budget.charge_round(Level::Medium);
        }
        proofs.retain(|proof| {
            let source = FindingSource::WhatIf(proof.candidate.cell, proof.candidate.digit);
            chain.iter().any(|required_finding| required_finding.finding.source == source)
        });
        let proof = Rc::new(Proof { candidate, lemmas: proofs });
        Ok(Some(Refutation { proof, dependencies, length: chain.len() }))
    }
}

impl Refutation {
    /// Converts to the form that `DeductionTrace::record_refutations` takes.
    pub fn into_entry(self) -> (Cell, Digit, RequiredDigits) {
        (self.proof.candidate.cell, self.proof.candidate.digit, self.dependencies)
    }
}

/// Returns an unpropagated probe for each candidate of `trace` that differs from `solution`.
fn create_probes(trace: &DeductionTrace, solution: Option<&Solution>) -> CandidateProbes {
    let board = trace.propagator().board();
    let candidates = board
        .empty_cells()
        .iter()
        .flat_map(|cell| board.candidates(cell).iter().map(move |digit| Candidate { cell, digit }));
    candidates
        .filter(|candidate| solution.is_none_or(|grid| grid[candidate.cell] != candidate.digit))
        .map(|candidate| (candidate, Probe::new(trace.propagator(), candidate.build_assumption())))
        .collect()
}
