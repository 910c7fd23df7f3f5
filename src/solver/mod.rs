//! Human-style deduction and exhaustive search, without text or drawing. Each `Step` carries the
//! `Evidence` that proves it.
//!
//! The `techniques` report findings. The `propagator` applies them, which is sufficient for a
//! `rating` and for the generator. For an explanation, a `deduction_trace` of findings is traced
//! back from a goal, and the `step_planner` converts the required findings to steps.

mod analysis;
mod deduction_trace;
mod evidence;
mod finding;
mod hint;
mod key_steps;
mod mistake;
mod plan_cost;
mod propagator;
mod rating;
pub mod search;
mod step;
mod step_length;
mod step_planner;
mod techniques;
mod unique_puzzle;
pub mod unique_solution;
mod what_if;

pub use analysis::aggregate::Aggregate;
pub use analysis::arithmetic::{BoundKind, Parity, compute_extreme_terms, compute_remainder};
pub use analysis::case_list::{Case, CaseList};
pub use analysis::combination_filter::MAX_CASES;
pub use analysis::partition::{RegionPart, TotalRange, TotalSource};
pub use analysis::rejection::{Exclusion, RejectionReason};
pub use evidence::{
    BlockedNeighbor, CageBound, CageCase, CageClaim, CageOverhang, CageParity, ClaimReason,
    DigitCountEvidence, LineNeedsCage, LineTotal, RemainderConstraint, TotalConclusion, TwoCages,
};
pub use hint::{Hint, MAX_BRIEF_STEPS};
pub use key_steps::KeySteps;
pub use mistake::{MissedTarget, Mistake, MistakeKind};
pub use propagator::{Propagator, SolveStatus};
pub use rating::{Rating, RatingRun};
pub use step::{Evidence, Step, StepDependencies};
pub use unique_puzzle::UniquePuzzle;
pub use what_if::BudgetExceeded;
