//! Computations that run off the UI thread, and can be cancelled.

use std::ops::ControlFlow;
use std::time::Duration;

use iced::futures::{StreamExt, stream};
use iced::{Task, task};
use web_time::Instant;

use crate::generate::{Batch, GenerateError, GenerateRequest};
use crate::solver::UniquePuzzle;

/// The minimum interval between two progress messages.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(40);

/// One background computation of a screen. Starting another cancels it.
#[derive(Default)]
pub struct Job {
    handle: Option<task::Handle>,
    /// Incremented on every start and cancellation, so that stale results can be discarded.
    generation: usize,
}

/// A result, with the `generation` of the job that computed it.
#[derive(Clone, Debug)]
pub struct JobResult<T>(usize, T);

#[derive(Clone, Debug)]
pub enum JobStatus<T = Result<Vec<UniquePuzzle>, GenerateError>> {
    Progress { completed_count: usize, total_count: usize },
    Finished(T),
}

/// `Break` with the result, or `Continue` with `(completed_count, total_count)` and the next state.
type IterationResult<S, T> = ControlFlow<T, ((usize, usize), S)>;

impl Job {
    pub fn is_running(&self) -> bool {
        self.handle.is_some()
    }

    pub fn cancel(&mut self) {
        self.handle = None;
        self.generation += 1;
    }

    pub fn run<T: Send + 'static>(
        &mut self,
        compute: impl FnOnce() -> T + Send + 'static,
    ) -> Task<JobResult<T>> {
        self.start(Task::future(async { compute() }))
    }

    pub fn generate_puzzles(
        &mut self,
        request: &GenerateRequest,
        puzzle_count: usize,
        seed: u64,
    ) -> Task<JobResult<JobStatus>> {
        let batch = Batch::new(request, puzzle_count, seed);
        self.run_incrementally(
            move || batch,
            |mut batch| {
                batch.advance()?;
                Ok(if batch.is_done() {
                    ControlFlow::Break(batch.finish()?)
                } else {
                    ControlFlow::Continue((
                        (batch.generated_count(), batch.requested_count()),
                        batch,
                    ))
                })
            },
        )
    }

    /// Calls `advance` on the state from `initialize` until it breaks or fails. The job can be
    /// cancelled between calls.
    pub fn run_incrementally<S: Send + 'static, T: Send + 'static, E: Send + 'static>(
        &mut self,
        initialize: impl FnOnce() -> Result<S, E> + Send + 'static,
        advance: fn(S) -> Result<IterationResult<S, T>, E>,
    ) -> Task<JobResult<JobStatus<Result<T, E>>>> {
        let run_interval = move |state: Option<Result<S, E>>| async move {
            // Without threads, the window can draw only while this future is suspended.
            if cfg!(target_family = "wasm") && state.is_some() {
                futures_timer::Delay::new(Duration::ZERO).await;
            }
            let mut state = state?;
            let start = Instant::now();
            loop {
                match state.and_then(advance) {
                    Err(error) => return Some((JobStatus::Finished(Err(error)), None)),
                    Ok(ControlFlow::Break(value)) => {
                        return Some((JobStatus::Finished(Ok(value)), None));
                    }
                    Ok(ControlFlow::Continue(((completed_count, total_count), next))) => {
                        state = Ok(next);
                        if start.elapsed() > PROGRESS_INTERVAL {
                            return Some((
                                JobStatus::Progress { completed_count, total_count },
                                Some(state),
                            ));
                        }
                    }
                }
            }
        };
        let statuses = stream::once(async { initialize() })
            .flat_map(move |state| stream::unfold(Some(state), run_interval));
        self.start(Task::stream(statuses))
    }

    fn start<T: Send + 'static>(&mut self, task: Task<T>) -> Task<JobResult<T>> {
        self.cancel();
        let generation = self.generation;
        let (task, handle) = task.map(move |result| JobResult(generation, result)).abortable();
        self.handle = Some(handle.abort_on_drop());
        task
    }

    /// Returns `result` and ends the job, or returns `None` if `result` is stale.
    pub fn finish<T>(&mut self, JobResult(generation, result): JobResult<T>) -> Option<T> {
        if generation != self.generation {
            return None;
        }
        self.cancel();
        Some(result)
    }

    /// Like [`Self::finish`], except that a progress status does not end the job.
    pub fn accept_status<T>(&mut self, result: JobResult<JobStatus<T>>) -> Option<JobStatus<T>> {
        match result {
            JobResult(generation, progress @ JobStatus::Progress { .. }) => {
                (generation == self.generation).then_some(progress)
            }
            final_result => self.finish(final_result),
        }
    }
}
