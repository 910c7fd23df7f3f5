//! Records findings beyond the visible board, then traces back which of them a goal depends on.

use std::ops::Range;

use super::analysis::eliminations::{Eliminations, get_eliminated_digits};
use super::finding::{Effect, Finding, FindingSource};
use super::propagator::Propagator;
use super::techniques::FAMILIES;
use crate::puzzle::{Board, Cell, Digit, DigitSet, Level, Position, Technique, TechniqueSet};

#[derive(Clone)]
pub struct TraceEntry {
    /// `eliminated_digits` holds only the digits that no earlier entry eliminated.
    pub finding: Finding,
    /// The index of the first entry of this round. The entry depends only on entries before it.
    round_start_index: usize,
    /// For a what-if, the entries that its refutation depends on.
    dependencies: Option<RequiredDigits>,
}

/// For each trace entry, the eliminated digits that must be explained. For a placement, any
/// nonempty set selects the whole entry.
pub type RequiredDigits = Vec<DigitSet>;

/// Findings with the same `source` that must be explained.
pub struct RequiredFinding {
    pub finding: Finding,
    pub required_eliminations: Eliminations,
}

/// Merges the consecutive findings of `chain` that examine the same cage.
pub fn merge_cage_findings(chain: &mut Vec<RequiredFinding>) {
    chain.dedup_by(|later, earlier| {
        let source = later.finding.source;
        let is_same_cage =
            matches!(source, FindingSource::Cage(_)) && source == earlier.finding.source;
        if is_same_cage {
            earlier.finding = later.finding;
            for &(cell, digits) in &later.required_eliminations {
                match earlier.required_eliminations.iter_mut().find(|(other, _)| *other == cell) {
                    Some((_, earlier_digits)) => *earlier_digits |= digits,
                    None => earlier.required_eliminations.push((cell, digits)),
                }
            }
        }
        is_same_cage
    });
}

#[derive(Clone)]
pub struct DeductionTrace<'a> {
    /// The displayed position, to which none of `entries` is applied.
    visible_position: Position<'a>,
    propagator: Propagator,
    entries: Vec<TraceEntry>,
    round_count: usize,
}

impl<'a> DeductionTrace<'a> {
    /// The number of initial rounds in which techniques above `Level::Easy` run only if no simpler
    /// technique reports a finding.
    const MAX_BASIC_ONLY_ROUNDS: usize = 3;

    pub fn new(visible_position: Position<'a>, known_techniques: TechniqueSet) -> Self {
        Self {
            visible_position,
            propagator: Propagator::new(
                visible_position.puzzle,
                *visible_position.board,
                known_techniques,
            ),
            entries: Vec::new(),
            round_count: 0,
        }
    }

    /// Returns the position with every recorded finding applied.
    pub fn get_current_position(&self) -> Position<'_> {
        self.visible_position.with_board(self.propagator.board())
    }

    pub fn propagator(&self) -> &Propagator {
        &self.propagator
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn add_techniques(&mut self, techniques: TechniqueSet) {
        self.propagator.set_known_techniques(self.propagator.known_techniques() | techniques);
        self.propagator.mark_dirty(self.visible_position.puzzle.cells());
    }

    /// Returns the next round of findings. A higher level is scanned only while no placement or
    /// contradiction has been found: `Level::Medium` after `MAX_BASIC_ONLY_ROUNDS`, to shorten long
    /// chains, and otherwise only if there are no findings.
    pub fn scan_next_round(&mut self) -> Vec<Finding> {
        let mut findings: Vec<Finding> = Vec::with_capacity(64);
        for (index, family) in FAMILIES.iter().enumerate() {
            let is_next_level = index > 0 && family.level != FAMILIES[index - 1].level;
            let has_result =
                is_next_level && findings.iter().any(|finding| finding.effect != Effect::Eliminate);
            let max_level = if self.round_count < Self::MAX_BASIC_ONLY_ROUNDS {
                Level::Easy
            } else {
                Level::Medium
            };
            if has_result
                || family.level > max_level
                    && (is_next_level || family.level > Level::Medium)
                    && !findings.is_empty()
            {
                break;
            }
            self.propagator.scan_family(
                self.visible_position.puzzle,
                self.visible_position.filling_tables,
                index,
                &mut findings,
            );
        }
        self.round_count += 1;
        findings
    }

    /// Returns the next round of findings from every known technique.
    pub fn scan_all_families(&mut self) -> Vec<Finding> {
        self.scan_families(Level::Expert)
    }

    /// Returns the next round of findings from the known techniques up to `max_level`.
    pub fn scan_families(&mut self, max_level: Level) -> Vec<Finding> {
        let mut findings = Vec::new();
        for index in 0..FAMILIES.partition_point(|family| family.level <= max_level) {
            self.propagator.scan_family(
                self.visible_position.puzzle,
                self.visible_position.filling_tables,
                index,
                &mut findings,
            );
        }
        findings
    }

    /// Records and applies one round of `findings`, which are ordered simplest first.
    pub fn record_round(&mut self, findings: &[Finding]) {
        let round_start_index = self.entries.len();
        let mut board = *self.propagator.board();
        for &finding in findings {
            let cell = finding.cell;
            if !board.empty_cells().contains(cell) {
                continue;
            }
            let eliminated_digits = finding.eliminated_digits & board.candidates(cell);
            let effect = if let Effect::Place(digit) = finding.effect
                && board.candidates(cell).contains(digit)
            {
                board.place(cell, digit);
                finding.effect
            } else if eliminated_digits.is_empty() {
                continue;
            } else {
                Effect::Eliminate
            };
            board.eliminate(cell, eliminated_digits);
            self.entries.push(TraceEntry {
                finding: Finding { eliminated_digits, effect, ..finding },
                round_start_index,
                dependencies: None,
            });
        }
        self.propagator.apply_findings(findings);
    }

    /// Records and applies `refutations`, each with its dependencies, and returns their findings.
    pub fn record_refutations(
        &mut self,
        refutations: Vec<(Cell, Digit, RequiredDigits)>,
    ) -> Vec<Finding> {
        let round_start_index = self.entries.len();
        for (cell, digit, dependencies) in refutations {
            let finding = Finding {
                technique: Technique::WhatIf,
                source: FindingSource::WhatIf(cell, digit),
                cell,
                eliminated_digits: DigitSet::from_item(digit),
                effect: Effect::Eliminate,
            };
            self.propagator.apply_findings(&[finding]);
            self.entries.push(TraceEntry {
                finding,
                round_start_index,
                dependencies: Some(dependencies),
            });
        }
        self.entries[round_start_index..].iter().map(|entry| entry.finding).collect()
    }

    /// Returns the findings required for `goal`, in order and ending with it, and the required
    /// digits of each entry. `goal` is a finding of the next round or a recorded what-if. Entries
    /// before `min_entry_index` are marked but not traced.
    pub fn trace_dependencies(
        &self,
        goal: Finding,
        min_entry_index: usize,
    ) -> (Vec<RequiredFinding>, RequiredDigits) {
        let mut required_digits = vec![DigitSet::EMPTY; self.entries.len()];
        let mut chain = Vec::new();
        if let Some(index) = self
            .entries
            .iter()
            .position(|entry| entry.dependencies.is_some() && entry.finding == goal)
        {
            required_digits[index] = goal.eliminated_digits;
        } else {
            let goal_finding = RequiredFinding {
                finding: goal,
                required_eliminations: vec![
                    self.compute_required_elimination(goal, goal.eliminated_digits),
                ],
            };
            self.mark_dependencies(&goal_finding, self.entries.len(), &mut required_digits);
            chain.push(goal_finding);
        }
        let mut end = self.entries.len();
        while end > min_entry_index {
            let TraceEntry { finding, round_start_index, dependencies } = &self.entries[end - 1];
            let has_same_source =
                |index: &usize| self.entries[*index].finding.source == finding.source;
            let start = (*round_start_index..end)
                .rev()
                .take_while(has_same_source)
                .last()
                .unwrap_or(end - 1);
            let required_indices = (start..end).filter(|&index| !required_digits[index].is_empty());
            let required_eliminations: Eliminations = required_indices
                .map(|index| {
                    self.compute_required_elimination(
                        self.entries[index].finding,
                        required_digits[index],
                    )
                })
                .collect();
            if !required_eliminations.is_empty() {
                let required_finding = RequiredFinding { finding: *finding, required_eliminations };
                match dependencies {
                    Some(dependencies) => {
                        for (digits, &additional_digits) in
                            required_digits.iter_mut().zip(dependencies)
                        {
                            *digits |= additional_digits;
                        }
                    }
                    None => self.mark_dependencies(
                        &required_finding,
                        *round_start_index,
                        &mut required_digits,
                    ),
                }
                chain.push(required_finding);
            }
            end = start;
        }
        chain.reverse();
        (chain, required_digits)
    }

    /// Returns the digits to eliminate from the visible board to get the effect of `finding`.
    fn compute_required_elimination(
        &self,
        finding: Finding,
        required_digits: DigitSet,
    ) -> (Cell, DigitSet) {
        let visible_candidates = self.visible_position.board.candidates(finding.cell);
        let digits = match finding.effect {
            Effect::Eliminate => required_digits & finding.eliminated_digits,
            Effect::Place(digit) => visible_candidates.without(digit),
            Effect::Contradiction
                if finding.eliminated_digits.is_empty()
                    && !matches!(finding.source, FindingSource::NakedSingle(_)) =>
            {
                DigitSet::EMPTY
            }
            Effect::Contradiction => visible_candidates,
        };
        (finding.cell, digits)
    }

    /// Adds to `required_digits` a minimal set of facts before `round_start_index` that imply
    /// `required_finding`.
    fn mark_dependencies(
        &self,
        required_finding: &RequiredFinding,
        round_start_index: usize,
        required_digits: &mut RequiredDigits,
    ) {
        let input_cells =
            required_finding.finding.source.collect_input_cells(self.visible_position.puzzle);
        let mut facts = Vec::new();
        for (index, TraceEntry { finding, .. }) in
            self.entries[..round_start_index].iter().enumerate()
        {
            let build_fact = |digits: DigitSet| Fact {
                entry_index: index,
                digits,
                is_kept: true,
                is_required: required_digits[index].intersects(digits),
            };
            match finding.effect {
                Effect::Place(_)
                    if finding.cell.peers().with(finding.cell).intersects(input_cells) =>
                {
                    facts.push(build_fact(self.visible_position.puzzle.digits().all()));
                }
                Effect::Eliminate if input_cells.contains(finding.cell) => {
                    facts.extend(
                        finding
                            .eliminated_digits
                            .iter()
                            .map(|digit| build_fact(DigitSet::from_item(digit))),
                    );
                }
                Effect::Place(_) | Effect::Eliminate | Effect::Contradiction => {}
            }
        }
        // Facts that are already required add no cost, so only the others are pruned.
        facts.sort_by_key(|fact| !fact.is_required);
        let optional_range = facts.partition_point(|fact| fact.is_required)..facts.len();
        let mut pruner = FactPruner { trace: self, required_finding, facts, findings: Vec::new() };
        pruner.prune_facts(optional_range);
        for fact in pruner.facts.iter().filter(|fact| fact.is_kept) {
            required_digits[fact.entry_index] |= fact.digits;
        }
    }
}

/// A placement, or the elimination of one digit from one cell.
struct Fact {
    entry_index: usize,
    digits: DigitSet,
    is_kept: bool,
    is_required: bool,
}

struct FactPruner<'a> {
    trace: &'a DeductionTrace<'a>,
    required_finding: &'a RequiredFinding,
    facts: Vec<Fact>,
    findings: Vec<Finding>,
}

impl FactPruner<'_> {
    /// Removes as many facts in `fact_range` as possible, by bisection. Later facts are tried
    /// first, because they have longer dependency chains.
    fn prune_facts(&mut self, fact_range: Range<usize>) {
        if fact_range.is_empty() {
            return;
        }
        for fact in &mut self.facts[fact_range.clone()] {
            fact.is_kept = false;
        }
        if !self.is_finding_reproducible() {
            for fact in &mut self.facts[fact_range.clone()] {
                fact.is_kept = true;
            }
            if fact_range.len() > 1 {
                let middle = fact_range.start + fact_range.len() / 2;
                self.prune_facts(middle..fact_range.end);
                self.prune_facts(fact_range.start..middle);
            }
        }
    }

    fn is_finding_reproducible(&mut self) -> bool {
        let RequiredFinding { finding, required_eliminations } = self.required_finding;
        let mut board: Board = *self.trace.visible_position.board;
        for fact in self.facts.iter().filter(|fact| fact.is_kept) {
            let earlier_finding = self.trace.entries[fact.entry_index].finding;
            match earlier_finding.effect {
                Effect::Place(digit) => {
                    board.place(earlier_finding.cell, digit);
                }
                Effect::Eliminate | Effect::Contradiction => {
                    board.eliminate(earlier_finding.cell, fact.digits)
                }
            }
        }
        let known_techniques =
            finding.select_explaining_techniques(self.trace.propagator.known_techniques());
        finding.source.recompute_findings(
            self.trace.visible_position.with_board(&board),
            known_techniques,
            &mut self.findings,
        );
        if finding.effect == Effect::Contradiction {
            return self
                .findings
                .iter()
                .any(|reproduced| reproduced.effect == Effect::Contradiction);
        }
        let iter_eliminated_digits = |cell| {
            self.findings
                .iter()
                .filter(move |reproduced| reproduced.cell == cell)
                .map(|reproduced| reproduced.eliminated_digits)
        };
        !self.findings.is_empty()
            && required_eliminations.iter().all(|&(cell, _)| {
                (get_eliminated_digits(required_eliminations, cell) & board.candidates(cell))
                    .is_subset(iter_eliminated_digits(cell).collect())
            })
    }
}
