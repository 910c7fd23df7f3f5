//! Assigns puzzles to students, and generates them.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::student_request::{build_request, relax_request};
use super::{MAX_PUZZLES, PackNotice, PuzzleSource, WorksheetError, WorksheetRequest};
use crate::generate::{Batch, GenerateError, GenerateRequest, History, RequestError};
use crate::puzzle::{Op, Solution};
use crate::roster::{MAX_STUDENTS, Student};
use crate::solver::UniquePuzzle;

/// The number of later puzzles in a pool that are tried as a replacement for a repeated solution.
const MAX_SWAP_DISTANCE: usize = 64;

/// The puzzles of one `GenerateRequest`, or the provided puzzles.
#[derive(Default)]
struct PuzzlePool {
    /// `None` for provided puzzles.
    request: Option<GenerateRequest>,
    puzzle_count: usize,
    /// `None` once `puzzles` is complete.
    batch: Option<Batch>,
    /// The name of the first student assigned to this pool, for `WorksheetError::GenerationFailed`.
    student_name: Option<String>,
    /// Whether an unsatisfiable `request` is relaxed instead of reported as an error.
    is_relaxable: bool,
    puzzles: Vec<UniquePuzzle>,
}

#[derive(Default)]
pub struct PuzzleAllocator {
    pools: Vec<PuzzlePool>,
    /// For each student, the pool index and the index in that pool of each puzzle.
    assignments: Vec<Vec<(usize, usize)>>,
    seed: u64,
    /// Shared by the batches of all pools, so that no two pools share a puzzle or a solution.
    history: History,
}

/// The result of an [`PuzzleAllocator`].
pub struct Allocation {
    /// Sorted by first occurrence in the pack.
    pub puzzles: Vec<UniquePuzzle>,
    /// For each student, indexes into `puzzles`.
    pub assignments: Vec<Vec<usize>>,
    pub notices: Vec<PackNotice>,
}

impl PuzzleAllocator {
    pub fn new(worksheet_request: &WorksheetRequest) -> Result<Self, WorksheetError> {
        let anonymous_student = [Student::default()];
        let students = if worksheet_request.students.is_empty() {
            &anonymous_student
        } else {
            &worksheet_request.students[..]
        };
        let is_shared = !worksheet_request.options.has_distinct_puzzles;
        let (provided_puzzles, count) = match &worksheet_request.source {
            PuzzleSource::Generated { count_per_student: count, .. } => (Vec::new(), *count),
            PuzzleSource::Provided { puzzles, count_per_student } => {
                let partition_count = if is_shared { 1 } else { students.len() };
                let default_count = (puzzles.len() / partition_count).max(usize::from(!is_shared));
                (puzzles.clone(), count_per_student.unwrap_or(default_count))
            }
            PuzzleSource::Lesson(lesson) => {
                (lesson.collect_exercises(), lesson.collect_exercises().len())
            }
        };
        if students.len() > MAX_STUDENTS {
            return Err(WorksheetError::TooManyStudents);
        } else if count.saturating_mul(students.len()) > MAX_PUZZLES {
            return Err(WorksheetError::TooManyPuzzles);
        } else if count == 0 {
            return Err(WorksheetError::NoPuzzles);
        }
        let PuzzleSource::Generated { request: class_request, seed, has_increasing_levels, .. } =
            &worksheet_request.source
        else {
            return Self::from_provided(provided_puzzles, students.len(), count, is_shared);
        };
        let mut allocator = Self { seed: *seed, ..Self::default() };
        // The pool of `class_request` is first, so that it has the puzzles that `generate` gives for
        // `seed`.
        if !has_increasing_levels {
            allocator
                .pools
                .push(PuzzlePool { request: Some(class_request.clone()), ..PuzzlePool::default() });
        }
        for student in students {
            let mut assigned_counts = FxHashMap::<usize, usize>::default();
            let mut assignment = Vec::with_capacity(count);
            for index in 0..count {
                let request =
                    build_request(student, class_request, *has_increasing_levels, index, count);
                let pool_index = allocator.find_or_add_pool(request, class_request);
                let pool = &mut allocator.pools[pool_index];
                if pool.puzzle_count == 0 && !student.name.is_empty() {
                    pool.student_name = Some(student.name.clone());
                }
                let assigned_count = assigned_counts.entry(pool_index).or_default();
                let puzzle_index = if is_shared { *assigned_count } else { pool.puzzle_count };
                *assigned_count += 1;
                pool.puzzle_count = pool.puzzle_count.max(puzzle_index + 1);
                assignment.push((pool_index, puzzle_index));
            }
            allocator.assignments.push(assignment);
        }
        // A `class_request.focus` that conflicts with its level must return an error instead of
        // being ignored.
        if let Err(error @ (RequestError::FocusLevelMismatch(_) | RequestError::WhatIfFocus)) =
            class_request.validate()
        {
            return Err(WorksheetError::GenerationFailed(
                None,
                GenerateError::InvalidRequest(error),
            ));
        }
        for pool in allocator.pools.iter_mut().filter(|pool| pool.puzzle_count > 0) {
            pool.start_batch(*seed)?;
        }
        Ok(allocator)
    }

    fn from_provided(
        puzzles: Vec<UniquePuzzle>,
        student_count: usize,
        count_per_student: usize,
        is_shared: bool,
    ) -> Result<Self, WorksheetError> {
        let stride = if is_shared { 0 } else { count_per_student };
        let required_count = stride * (student_count - 1) + count_per_student;
        if required_count > puzzles.len() {
            return Err(WorksheetError::TooFewPuzzles {
                required_count,
                provided_count: puzzles.len(),
            });
        }
        let assignments = (0..student_count)
            .map(|student_index| {
                (0..count_per_student).map(|index| (0, student_index * stride + index)).collect()
            })
            .collect();
        let pool = PuzzlePool { puzzle_count: required_count, puzzles, ..PuzzlePool::default() };
        Ok(Self { pools: vec![pool], assignments, ..Self::default() })
    }

    fn find_or_add_pool(
        &mut self,
        request: GenerateRequest,
        class_request: &GenerateRequest,
    ) -> usize {
        if let Some(index) =
            self.pools.iter().position(|pool| pool.request.as_ref() == Some(&request))
        {
            return index;
        }
        let is_relaxable = request.focus.is_some() && request != *class_request;
        self.pools.push(PuzzlePool { request: Some(request), is_relaxable, ..Default::default() });
        self.pools.len() - 1
    }

    /// Returns the generated and the required puzzle counts.
    pub fn get_progress(&self) -> (usize, usize) {
        let generated_counts = self
            .pools
            .iter()
            .map(|pool| pool.batch.as_ref().map_or(pool.puzzle_count, Batch::generated_count));
        (generated_counts.sum(), self.pools.iter().map(|pool| pool.puzzle_count).sum())
    }

    /// Advances the first unfinished batch by one increment. Returns `false` if all are finished.
    pub fn advance(&mut self) -> Result<bool, WorksheetError> {
        for pool in &mut self.pools {
            let Some(batch) = &mut pool.batch else { continue };
            match batch.advance_with_history(&mut self.history) {
                Ok(()) => {
                    if let Some(batch) = pool.batch.take_if(|batch| batch.is_done()) {
                        pool.puzzles = batch.into_puzzles();
                    }
                }
                Err(error) => pool.retry_with_relaxed_request(error, self.seed)?,
            }
            return Ok(true);
        }
        Ok(false)
    }

    pub fn finish(mut self, worksheet_request: &WorksheetRequest) -> Allocation {
        let notices = match &worksheet_request.source {
            PuzzleSource::Generated { request, has_increasing_levels, .. } => {
                if worksheet_request.options.has_distinct_puzzles {
                    self.separate_repeated_solutions();
                }
                self.collect_focus_notices(
                    &worksheet_request.students,
                    request,
                    *has_increasing_levels,
                )
            }
            PuzzleSource::Provided { .. } | PuzzleSource::Lesson(_) => {
                self.collect_provided_puzzle_notices(worksheet_request)
            }
        };
        let mut puzzles = Vec::new();
        let mut pack_indexes = FxHashMap::default();
        let mut get_pack_index = |&(pool_index, index): &(usize, usize)| {
            *pack_indexes.entry((pool_index, index)).or_insert_with(|| {
                puzzles.push(self.pools[pool_index].puzzles[index].clone());
                puzzles.len() - 1
            })
        };
        let assignments = self
            .assignments
            .iter()
            .map(|assignment| assignment.iter().map(&mut get_pack_index).collect())
            .collect();
        Allocation { puzzles, assignments, notices }
    }

    /// If a grid size has too few distinct solutions for the pack, swaps puzzles within each pool
    /// so that no sheet has a duplicate solution. `assignments` must reference each puzzle once, in
    /// pool order.
    fn separate_repeated_solutions(&mut self) {
        for assignment in &self.assignments {
            let mut solutions = FxHashSet::<Solution>::default();
            for &(pool_index, index) in assignment {
                let puzzles = &mut self.pools[pool_index].puzzles[index..];
                let mut candidates = puzzles.iter().take(MAX_SWAP_DISTANCE);
                if let Some(offset) =
                    candidates.position(|puzzle| !solutions.contains(puzzle.solution()))
                {
                    puzzles.swap(0, offset);
                }
                solutions.insert(*puzzles[0].solution());
            }
        }
    }

    fn collect_focus_notices(
        &self,
        students: &[Student],
        class_request: &GenerateRequest,
        has_increasing_levels: bool,
    ) -> Vec<PackNotice> {
        let Some(focus) = class_request.focus else { return Vec::new() };
        let mut groups: Vec<(&GenerateRequest, Vec<String>)> = Vec::new();
        let mut is_partial = false;
        for (index, assignment) in self.assignments.iter().enumerate() {
            let iter_requests = || {
                assignment
                    .iter()
                    .filter_map(|&(pool_index, _)| self.pools[pool_index].request.as_ref())
            };
            if iter_requests().any(|request| request.focus.is_some()) {
                is_partial |=
                    has_increasing_levels && iter_requests().any(|request| request.focus.is_none());
            } else if let Some(student) = students.get(index)
                && let Some(hardest_request) = iter_requests().max_by_key(|request| request.level)
            {
                match groups.iter_mut().find(|(request, _)| *request == hardest_request) {
                    Some((_, names)) => names.push(student.name.clone()),
                    None => groups.push((hardest_request, vec![student.name.clone()])),
                }
            }
        }
        let notices = groups.into_iter().map(|(request, names)| PackNotice::FocusUnavailable {
            student_names: names,
            focus,
            fallback_request: Box::new(request.clone()),
        });
        let mut notices = notices.collect_vec();
        if is_partial {
            notices.push(PackNotice::FocusOnOneLevel(focus));
        }
        notices
    }

    fn collect_provided_puzzle_notices(
        &self,
        worksheet_request: &WorksheetRequest,
    ) -> Vec<PackNotice> {
        let pool = &self.pools[0];
        let names = worksheet_request
            .students
            .iter()
            .zip(&self.assignments)
            .filter(|(student, assignment)| {
                assignment
                    .iter()
                    .any(|&(_, index)| !matches_student_settings(&pool.puzzles[index], student))
            })
            .map(|(student, _)| student.name.clone())
            .collect_vec();
        let mut notices = Vec::new();
        if !names.is_empty() {
            notices.push(PackNotice::SettingsIgnored { student_names: names });
        }
        let count = pool.puzzles.len() - pool.puzzle_count;
        if count > 0
            && matches!(
                worksheet_request.source,
                PuzzleSource::Provided { count_per_student: None, .. }
            )
        {
            notices.push(PackNotice::UnusedPuzzles { puzzle_count: count });
        }
        notices
    }
}

impl PuzzlePool {
    fn start_batch(&mut self, seed: u64) -> Result<(), WorksheetError> {
        let Some(request) = &self.request else { return Ok(()) };
        match Batch::new(request, self.puzzle_count, seed) {
            Ok(batch) => {
                self.batch = Some(batch);
                Ok(())
            }
            Err(error) => self.retry_with_relaxed_request(error, seed),
        }
    }

    /// Restarts with a relaxed request if that could avoid `error`, and otherwise returns `error`.
    fn retry_with_relaxed_request(
        &mut self,
        error: GenerateError,
        seed: u64,
    ) -> Result<(), WorksheetError> {
        let is_avoidable = matches!(
            error,
            GenerateError::NoPuzzleFound { .. }
                | GenerateError::InvalidRequest(RequestError::FocusRequiresOp(..))
        );
        match self.request.as_ref().and_then(relax_request) {
            Some(relaxed_request) if self.is_relaxable && is_avoidable => {
                self.request = Some(relaxed_request);
                self.start_batch(seed)
            }
            _ => Err(WorksheetError::GenerationFailed(self.student_name.clone(), error)),
        }
    }
}

/// Whether `unique_puzzle` has the level, size and operators that are set for `student`.
fn matches_student_settings(unique_puzzle: &UniquePuzzle, student: &Student) -> bool {
    let puzzle = unique_puzzle.puzzle();
    let mut ops = puzzle.cages().iter().map(|cage| cage.clue.op).filter(|&op| op != Op::Given);
    student.level.is_none_or(|level| level == unique_puzzle.rating().level)
        && student.size.is_none_or(|size| size == puzzle.size())
        && student.ops.is_none_or(|allowed_ops| ops.all(|op| allowed_ops.contains(op)))
}
