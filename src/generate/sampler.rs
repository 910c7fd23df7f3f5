//! Runs attempts in chunks, rejects duplicates and enforces the work budget.

use rand::SeedableRng;
use rayon::prelude::*;

use super::attempt::{WorkUnits, try_generate_puzzle};
use super::history::{History, Uniqueness, count_latin_squares};
use super::random::SeededRng;
use super::symmetry::compute_symmetry_hash;
use super::{GenerateRequest, RequestError, latin_square};
use crate::puzzle::{Digits, Solution};
use crate::solver::UniquePuzzle;

/// The maximum [`WorkUnits`] spent since the last new puzzle before a batch fails.
pub const MAX_WORK_WITHOUT_PROGRESS: WorkUnits = 16_000_000;
/// The maximum number of attempts in one [`Sampler::run_chunk`] call.
const MAX_CHUNK_SIZE: usize = 256;
/// [`Uniqueness::Recent`] is relaxed after the work budget divided by this value.
const RECENT_BUDGET_DIVISOR: WorkUnits = 16;

/// The symmetry hash and the puzzle if the attempt succeeded, and the work that it took.
type AttemptResult = (Option<(u64, UniquePuzzle)>, WorkUnits);

pub struct Sampler {
    pub request: GenerateRequest,
    pub requested_count: usize,
    pub puzzles: Vec<UniquePuzzle>,
    digits: Digits,
    seed: u64,
    /// The limit on `work_without_progress`, and on the excess of `duplicate_work` over
    /// `productive_work`.
    work_budget: WorkUnits,
    uniqueness: Uniqueness,
    /// Whether `uniqueness` has excluded a solution since it was last relaxed.
    has_excluded_solution: bool,
    next_attempt_index: u64,
    work_without_progress: WorkUnits,
    /// Work spent on attempts that produced a new puzzle.
    productive_work: WorkUnits,
    /// Work attributed to attempts that produced a duplicate.
    duplicate_work: WorkUnits,
}

impl Sampler {
    pub fn new(
        request: &GenerateRequest,
        requested_count: usize,
        seed: u64,
        work_budget: WorkUnits,
    ) -> Result<Self, RequestError> {
        Ok(Self {
            request: request.clone(),
            requested_count,
            puzzles: Vec::new(),
            digits: request.validate()?,
            seed,
            work_budget,
            uniqueness: Uniqueness::All,
            has_excluded_solution: false,
            next_attempt_index: 0,
            work_without_progress: 0,
            productive_work: 0,
            duplicate_work: 0,
        })
    }

    pub fn is_done(&self) -> bool {
        self.puzzles.len() == self.requested_count
    }

    /// Returns `false` if the work budget is exhausted. Each attempt has its own RNG and results
    /// are recorded in order, so neither the thread count nor the chunk size affects the output.
    pub fn run_chunk(&mut self, history: &mut History) -> bool {
        let size = self.request.size;
        let attempt_count = (self.requested_count - self.puzzles.len())
            .max(self.next_attempt_index as usize / 8)
            .min(self.next_attempt_index as usize + 1)
            .min(MAX_CHUNK_SIZE);
        let first_attempt_index = self.next_attempt_index;
        let run_unless_excluded = |offset: usize| {
            let (solution, mut rng) = self.sample_solution(first_attempt_index + offset as u64);
            let is_excluded = history.is_excluded(size, &solution, self.uniqueness);
            (solution, (!is_excluded).then(|| self.run_attempt(solution, &mut rng)))
        };
        // Starting threads costs more than a few attempts do.
        let results: Vec<_> = if attempt_count < 4 {
            (0..attempt_count).map(run_unless_excluded).collect()
        } else {
            (0..attempt_count).into_par_iter().map(run_unless_excluded).collect()
        };
        self.next_attempt_index += attempt_count as u64;
        for (attempt_index, (solution, result)) in (first_attempt_index..).zip(results) {
            if self.is_done() {
                break;
            }
            if self.uniqueness == Uniqueness::All && history.has_all_solutions(size) {
                self.relax_uniqueness();
            }
            // Earlier attempts of this chunk may have added or removed exclusions.
            if history.is_excluded(size, &solution, self.uniqueness) {
                self.has_excluded_solution = true;
                self.work_without_progress += size * size / 2;
            } else {
                let result = result.unwrap_or_else(|| {
                    self.run_attempt(solution, &mut self.sample_solution(attempt_index).1)
                });
                self.record_result(solution, result, history);
            }
            if self.is_over_budget() {
                // On a small grid, it is possible that no unused solution satisfies the request.
                let is_constrained =
                    self.has_excluded_solution && count_latin_squares(size).is_some();
                if !is_constrained && self.uniqueness != Uniqueness::Recent {
                    return false;
                }
                self.relax_uniqueness();
            }
        }
        true
    }

    /// The solution of attempt `attempt_index`, and the RNG for the rest of that attempt.
    fn sample_solution(&self, attempt_index: u64) -> (Solution, SeededRng) {
        let seed = self.seed.wrapping_mul(0x2545_f491_4f6c_dd1d).wrapping_add(attempt_index);
        let mut rng = SeededRng::seed_from_u64(seed);
        (latin_square::generate_latin_square(&self.digits, &mut rng), rng)
    }

    fn run_attempt(&self, solution: Solution, rng: &mut SeededRng) -> AttemptResult {
        let mut work = 0;
        let unique_puzzle =
            try_generate_puzzle(&self.request, self.digits, solution, rng, &mut work);
        (
            unique_puzzle.map(|unique_puzzle| {
                (compute_symmetry_hash(unique_puzzle.puzzle()), unique_puzzle)
            }),
            work,
        )
    }

    fn record_result(&mut self, solution: Solution, result: AttemptResult, history: &mut History) {
        let (hashed_puzzle, work) = result;
        self.work_without_progress += work;
        let Some((symmetry_hash, unique_puzzle)) = hashed_puzzle else { return };
        if history.insert(self.request.size, solution, symmetry_hash) {
            self.productive_work += work;
            self.work_without_progress = 0;
            self.puzzles.push(unique_puzzle);
        } else {
            self.duplicate_work += self.work_without_progress.min(4 * work);
        }
    }

    fn is_over_budget(&self) -> bool {
        let budget = match self.uniqueness {
            Uniqueness::Recent => self.work_budget / RECENT_BUDGET_DIVISOR,
            Uniqueness::All | Uniqueness::None => self.work_budget,
        };
        self.work_without_progress > budget || self.duplicate_work > budget + self.productive_work
    }

    fn relax_uniqueness(&mut self) {
        self.uniqueness = match self.uniqueness {
            Uniqueness::All => Uniqueness::Recent,
            Uniqueness::Recent | Uniqueness::None => Uniqueness::None,
        };
        self.has_excluded_solution = false;
        self.work_without_progress = 0;
        self.duplicate_work = 0;
    }
}
