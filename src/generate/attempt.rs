//! One generation attempt: partitions a Latin square into cages, then mutates them toward the
//! requested level.

use super::clue_selection::ClueSelector;
use super::mutation::CandidatePuzzle;
use super::random::SeededRng;
use super::{GenerateRequest, cage_layout};
use crate::puzzle::{Board, Digits, Level, Op, Puzzle, Solution, Technique};
use crate::solver::{RatingRun, SolveStatus, UniquePuzzle, search};

/// The maximum number of solves from the empty grid before a candidate is discarded.
const MAX_RUNS: usize = 64;
/// The maximum number of mutations tried on a candidate that uses the focus technique too rarely.
const MAX_MUTATION_ATTEMPTS: usize = 3_000;
/// The minimum number of uses of a focus technique of [`Level::Easy`] or lower.
const MIN_FOCUS_USES: usize = 3;

/// Work is counted in cells solved, weighted by level, so that budgets are independent of time.
pub type WorkUnits = usize;
/// The fixed cost of a run, independent of the grid size.
const RUN_OVERHEAD: WorkUnits = 20;

pub fn try_generate_puzzle(
    request: &GenerateRequest,
    digits: Digits,
    solution: Solution,
    rng: &mut SeededRng,
    work_units: &mut WorkUnits,
) -> Option<UniquePuzzle> {
    let base_work = request.size * request.size + RUN_OVERHEAD;
    let level_weight = match request.level {
        Level::Starter | Level::Easy => 2,
        Level::Medium => 3,
        Level::Hard => 5,
        Level::Expert => 8,
    };
    let cage_weight = if request.max_cage_size > 4 { 6 } else { 1 };
    let run_work = base_work * level_weight * cage_weight;
    let selector = ClueSelector { request, digits, solution };
    let layout = (0..4).find_map(|_| {
        *work_units += base_work;
        cage_layout::generate_layout(&selector, rng)
    })?;
    let mut candidate = CandidatePuzzle::new(&selector, layout, rng)?;

    for _ in 0..MAX_RUNS {
        *work_units += run_work;
        let mut run = RatingRun::new(
            &candidate.puzzle,
            &candidate.filling_tables,
            request.get_allowed_techniques(),
        );
        if run.status == SolveStatus::Solved {
            if let Some(unique_puzzle) = finalize_candidate(request, &candidate, &run, work_units) {
                return Some(unique_puzzle);
            }
            if let Some(focus) = request.focus
                && run.count_uses(focus) > 0
                && focus.level() == Level::Easy
            {
                return maximize_focus_uses(request, focus, candidate, rng, work_units);
            }
            let level_deficit = request.level as usize - run.hardest_technique().level() as usize;
            for _ in 0..level_deficit.max(1) {
                candidate
                    .relax_constraint(run.critical_cells, rng)
                    .or_else(|| candidate.relax_constraint(candidate.puzzle.cells(), rng))?;
            }
        }
        // Resuming is fast, but earlier deductions may depend on the changed clues, so only the
        // next run from the empty grid can accept the candidate.
        let mut remaining_mutations = base_work;
        while run.status != SolveStatus::Solved {
            remaining_mutations = remaining_mutations.checked_sub(1)?;
            *work_units += run_work / 4;
            let changed_cells = candidate.add_constraint(run.board(), rng)?;
            run.resume(&candidate.puzzle, &candidate.filling_tables, changed_cells);
        }
    }
    None
}

/// Hill climbing: accepts each mutation that does not reduce the use count of `focus`, until the
/// puzzle satisfies `request`.
fn maximize_focus_uses(
    request: &GenerateRequest,
    focus: Technique,
    mut candidate: CandidatePuzzle,
    rng: &mut SeededRng,
    work_units: &mut WorkUnits,
) -> Option<UniquePuzzle> {
    let mut best_use_count = 1;
    for _ in 0..MAX_MUTATION_ATTEMPTS {
        *work_units += candidate.puzzle.cells().len() + RUN_OVERHEAD;
        let Some(mutated) = candidate.with_random_mutation(rng) else { continue };
        let run = RatingRun::new(
            &mutated.puzzle,
            &mutated.filling_tables,
            request.get_allowed_techniques(),
        );
        if run.status == SolveStatus::Solved && run.count_uses(focus) >= best_use_count {
            let should_finalize =
                run.count_uses(focus) > best_use_count || best_use_count >= MIN_FOCUS_USES;
            if should_finalize
                && let Some(unique_puzzle) = finalize_candidate(request, &mutated, &run, work_units)
            {
                return Some(unique_puzzle);
            }
            best_use_count = run.count_uses(focus);
            candidate = mutated;
        }
    }
    None
}

fn has_requested_difficulty(
    request: &GenerateRequest,
    candidate: &CandidatePuzzle,
    run: &RatingRun,
) -> bool {
    let needs_more_than_enumeration =
        |board: &Board| !search::is_solvable_by_enumeration(candidate.position(board));
    run.hardest_technique().level() == request.level
        && run.first_round_level == Some(Level::Starter)
        && run.board_after_easy_rounds.as_ref().is_none_or(needs_more_than_enumeration)
}

fn finalize_candidate(
    request: &GenerateRequest,
    candidate: &CandidatePuzzle,
    run: &RatingRun,
    work_units: &mut WorkUnits,
) -> Option<UniquePuzzle> {
    if !has_requested_difficulty(request, candidate, run)
        || !has_varied_shapes(request, &candidate.puzzle)
    {
        return None;
    }
    let mut puzzle =
        Puzzle::from_valid_cages(*candidate.puzzle.digits(), candidate.puzzle.cages().to_vec());
    let Some(focus) = request.focus else {
        let solution = run.board().to_solution(&puzzle);
        return Some(UniquePuzzle::from_parts(
            puzzle,
            solution,
            run.compute_rating(&candidate.puzzle, &candidate.filling_tables),
        ));
    };
    // Explaining is slow, so it is skipped unless `focus` is likely to reach `MIN_FOCUS_USES`.
    if focus.level() == Level::Easy && run.count_uses(focus) < MIN_FOCUS_USES - 1 {
        return None;
    }
    puzzle.techniques = Some(request.get_allowed_techniques());
    *work_units += 40 * puzzle.cells().len();
    // The rating is independent of `focus`, so it needs a separate run.
    let unique_puzzle = UniquePuzzle::new(puzzle).ok()?;
    (unique_puzzle.rating().level == request.level && is_focus_explained(&unique_puzzle, focus))
        .then_some(unique_puzzle)
}

/// Whether the explanation uses `focus` often enough, and only the puzzle's allowed techniques.
fn is_focus_explained(unique_puzzle: &UniquePuzzle, focus: Technique) -> bool {
    let steps = unique_puzzle.explain(Board::empty(unique_puzzle.puzzle())).unwrap_or_default();
    let use_count = steps.iter().filter(|step| step.technique == focus).count();
    let allowed_techniques = unique_puzzle.puzzle().techniques.unwrap_or_default();
    let min_use_count = if focus.level() <= Level::Easy { MIN_FOCUS_USES } else { 1 };
    use_count >= min_use_count
        && steps.iter().all(|step| allowed_techniques.contains(step.technique))
}

/// Whether `puzzle` has both horizontal and vertical cages, and a cage of more than two cells if
/// `request` allows one.
fn has_varied_shapes(request: &GenerateRequest, puzzle: &Puzzle) -> bool {
    let iter_shapes = || {
        puzzle.cages().iter().map(|cage| cage.cells).filter(|cells| cells.single_item().is_none())
    };
    let has_orientation = |is_horizontal: bool| {
        iter_shapes()
            .any(|cells| cells.find_common_line().is_none_or(|line| line.is_row() == is_horizontal))
    };
    let allows_larger_cages = request.size > 4
        && request.max_cage_size > 2
        && request.max_target.is_none()
        && (request.ops.contains(Op::Add) || request.ops.contains(Op::Multiply));
    has_orientation(true)
        && has_orientation(false)
        && (!allows_larger_cages || iter_shapes().any(|cells| cells.len() > 2))
}
