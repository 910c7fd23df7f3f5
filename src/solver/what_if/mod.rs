//! The fallback technique: assume a digit and test whether it leads to a contradiction.
//!
//! The `prover` ranks candidates with a `probe` each, and returns proofs. [`WhatIfSearch`] stores
//! them, so that building the steps of a nested what-if does not repeat its search.

mod budget;
mod probe;
mod prover;

use std::cell::RefCell;
use std::rc::Rc;

use super::deduction_trace::{DeductionTrace, RequiredDigits};
use crate::puzzle::{Cell, Digit, Level, Solution};
pub use budget::BudgetExceeded;
use budget::RoundBudget;
use probe::Candidate;
use prover::{Proof, Prover, Refutation};

/// The what-if state of one explanation.
#[derive(Default)]
pub struct WhatIfSearch {
    budget: RoundBudget,
    scope: RefCell<Scope>,
}

/// The proofs that hold under the assumptions of the what-ifs that are being built.
#[derive(Default)]
struct Scope {
    /// The nested what-ifs that refute the innermost assumption. `None` if nothing is assumed.
    lemmas: Option<Vec<Rc<Proof>>>,
    /// The latest proof for each candidate refuted in this scope.
    proofs: Vec<Rc<Proof>>,
}

impl WhatIfSearch {
    /// Returns the next candidates to refute, each with the entries of `trace` that its refutation
    /// depends on.
    ///
    /// `solution` only serves to skip the candidates that cannot be refuted. No step depends on it.
    pub fn find_refutations(
        &self,
        trace: &DeductionTrace,
        solution: &Solution,
    ) -> Result<Vec<(Cell, Digit, RequiredDigits)>, BudgetExceeded> {
        let prover = Prover { budget: &self.budget };
        let Scope { lemmas, proofs } = &mut *self.scope.borrow_mut();
        let refutations =
            match prover.replay_first_proof(trace, lemmas.as_deref().unwrap_or_default())? {
                Some(refutation) => vec![refutation],
                None => {
                    let solution = lemmas.is_none().then_some(solution);
                    prover.find_refutations(trace, solution, proofs)?
                }
            };
        for Refutation { proof, .. } in &refutations {
            proofs.retain(|stored_proof| stored_proof.candidate != proof.candidate);
            proofs.push(proof.clone());
        }
        Ok(refutations.into_iter().map(Refutation::into_entry).collect())
    }

    /// Calls `plan_trial` in the scope of the assumption that `cell` holds `digit`.
    pub fn run_with_assumption<T>(
        &self,
        cell: Cell,
        digit: Digit,
        plan_trial: impl FnOnce() -> Result<T, BudgetExceeded>,
    ) -> Result<T, BudgetExceeded> {
        self.spend()?;
        let outer_scope = self.scope.take();
        let proof =
            outer_scope.proofs.iter().find(|proof| proof.candidate == Candidate { cell, digit });
        let lemmas = proof.map(|proof| proof.lemmas.clone()).unwrap_or_default();
        self.scope.replace(Scope { lemmas: Some(lemmas), proofs: Vec::new() });
        let result = plan_trial();
        self.scope.replace(outer_scope);
        result
    }

    /// Charges the work of one scan with every technique.
    pub fn spend(&self) -> Result<(), BudgetExceeded> {
        self.budget.charge_round(Level::Expert);
        self.budget.check_limit()
    }
}
