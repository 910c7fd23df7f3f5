//! Finds a similar request to suggest when generation fails.

use super::attempt::WorkUnits;
use super::sampler::{MAX_WORK_WITHOUT_PROGRESS, Sampler};
use super::{DEFAULT_MAX_CAGE_SIZE, GenerateRequest, History};
use crate::puzzle::{Level, MAX_SIZE, Op, OpSet};

const MAX_WORK_PER_CANDIDATE: WorkUnits = MAX_WORK_WITHOUT_PROGRESS / 16;

/// The first variation of `request` for which a puzzle can be generated.
pub fn find_fallback_request(request: &GenerateRequest) -> Option<GenerateRequest> {
    let mut failed_requests = vec![request.clone()];
    for candidate in list_candidate_requests(request) {
        if failed_requests.contains(&candidate) {
            continue;
        }
        if can_generate(&candidate) {
            return Some(candidate);
        }
        failed_requests.push(candidate);
    }
    None
}

/// Variations of `request` in order of preference, ending with a default request of the same size.
fn list_candidate_requests(request: &GenerateRequest) -> Vec<GenerateRequest> {
    let with_ops = |ops| GenerateRequest { ops, ..request.clone() };
    let with_level = |level| GenerateRequest { level, focus: None, ..request.clone() };
    let mut levels_by_distance = Level::ALL.to_vec();
    levels_by_distance.sort_by_key(|&level| (level as usize).abs_diff(request.level as usize));
    // Explicit digits determine the size.
    let max_size = if request.digits.is_some() { request.size } else { MAX_SIZE };
    let larger_requests =
        (request.size + 1..=max_size).map(|size| GenerateRequest { size, ..request.clone() });

    let mut candidates = vec![with_ops(request.compute_usable_ops())];
    if request.focus.is_some() {
        candidates.extend(larger_requests.clone().take(3));
        candidates.push(with_level(request.level));
    } else {
        candidates.push(with_level(levels_by_distance[1]));
    }
    candidates.push(GenerateRequest {
        max_cage_size: DEFAULT_MAX_CAGE_SIZE,
        max_target: None,
        hides_ops: false,
        ..request.clone()
    });
    candidates.extend(larger_requests.take(2));
    candidates.extend([Op::Multiply, Op::Add].map(|op| with_ops(request.ops.with(op))));
    candidates.extend(levels_by_distance.into_iter().map(with_level));
    candidates.push(GenerateRequest {
        size: request.size,
        level: Level::Starter,
        ops: OpSet::ARITHMETIC,
        ..GenerateRequest::default()
    });
    candidates
}

/// Whether `request` yields a puzzle within [`MAX_WORK_PER_CANDIDATE`].
fn can_generate(request: &GenerateRequest) -> bool {
    let Ok(mut sampler) = Sampler::new(request, 1, 0, MAX_WORK_PER_CANDIDATE) else { return false };
    let mut history = History::default();
    while !sampler.is_done() && sampler.run_chunk(&mut history) {}
    sampler.is_done()
}
