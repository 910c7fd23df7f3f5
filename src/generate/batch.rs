//! Generates distinct puzzles incrementally, so that the caller can report progress or cancel.

use super::fallback_request::find_fallback_request;
use super::sampler::{MAX_WORK_WITHOUT_PROGRESS, Sampler};
use super::{GenerateError, GenerateRequest, History};
use crate::solver::UniquePuzzle;

pub const MAX_PUZZLE_COUNT: usize = 100_000;

pub struct Batch {
    sampler: Sampler,
    /// Used by [`Self::advance`]. The batches of a pack share one through
    /// [`Self::advance_with_history`].
    history: History,
}

impl Batch {
    pub fn new(
        request: &GenerateRequest,
        puzzle_count: usize,
        seed: u64,
    ) -> Result<Self, GenerateError> {
        let mut sampler = Sampler::new(request, puzzle_count, seed, MAX_WORK_WITHOUT_PROGRESS)
            .map_err(GenerateError::InvalidRequest)?;
        if puzzle_count > MAX_PUZZLE_COUNT {
            return Err(GenerateError::CountTooLarge);
        }
        sampler.puzzles.reserve_exact(puzzle_count);
        Ok(Self { sampler, history: History::default() })
    }

    pub fn generated_count(&self) -> usize {
        self.sampler.puzzles.len()
    }

    pub fn requested_count(&self) -> usize {
        self.sampler.requested_count
    }

    pub fn is_done(&self) -> bool {
        self.sampler.is_done()
    }

    /// Runs one chunk of attempts.
    pub fn advance(&mut self) -> Result<(), GenerateError> {
        let mut history = std::mem::take(&mut self.history);
        let result = self.advance_with_history(&mut history);
        self.history = history;
        result
    }

    /// Like [`Self::advance`], but excludes the puzzles and solutions in `history` and adds to it.
    pub fn advance_with_history(&mut self, history: &mut History) -> Result<(), GenerateError> {
        if self.sampler.run_chunk(history) {
            return Ok(());
        }
        Err(match self.generated_count() {
            0 => GenerateError::NoPuzzleFound {
                fallback: find_fallback_request(&self.sampler.request).map(Box::new),
            },
            generated_count => GenerateError::InsufficientPuzzles { generated_count },
        })
    }

    /// Generates all remaining puzzles.
    pub fn finish(mut self) -> Result<Vec<UniquePuzzle>, GenerateError> {
        while !self.is_done() {
            self.advance()?;
        }
        Ok(self.into_puzzles())
    }

    /// Returns the generated puzzles, even if the batch is incomplete.
    pub fn into_puzzles(self) -> Vec<UniquePuzzle> {
        self.sampler.puzzles
    }
}
