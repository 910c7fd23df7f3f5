//! Builds the `BoardRenderState` of a step, with the same highlight colours as its text.

use super::annotated_text::Highlight;
use super::diagram::{Figure, Quantity, format_parity};
use super::pagination::StepPage;
use crate::locale::Locale;
use crate::puzzle::{Board, CageId, Cell, CellSet, Clue, Digit, Op, Puzzle};
use crate::scene::palette::{ColorPair, GREEN};
use crate::scene::{BoardRenderState, Emphasis, palette};
use crate::solver::{
    Evidence, LineTotal, RemainderConstraint, Step, TotalConclusion, TotalSource, UniquePuzzle,
};

pub fn get_highlight_colors(highlight: Highlight) -> ColorPair {
    match highlight {
        Highlight::Group(_, index) => palette::GROUP_COLORS[index % palette::GROUP_COLORS.len()],
        Highlight::Lines(_) => palette::GREY,
        Highlight::Target(_) => GREEN,
        Highlight::Witness(_) => palette::YELLOW,
    }
}

/// Returns the cells whose candidates must be visible for a reader to verify `step`.
fn find_candidate_cells(puzzle: &Puzzle, step: &Step) -> CellSet {
    let get_scope =
        || step.collect_dependencies(puzzle).collect_cells(puzzle) | step.collect_target_cells();
    match &step.evidence {
        Evidence::Freebie(_)
        | Evidence::LastInLine(_)
        | Evidence::CageOverhang(_)
        | Evidence::LastCandidate { .. }
        | Evidence::CageRemainder { .. } => CellSet::EMPTY,
        Evidence::LineTotal(total) => get_scope() - find_target_only_cells(puzzle, total),
        Evidence::TargetMismatch(_)
        | Evidence::CageCombinations(..)
        | Evidence::CandidateTrial(..)
        | Evidence::NonFactors(..)
        | Evidence::CageBound(_)
        | Evidence::CageParity(_)
        | Evidence::OnlyPlace { .. }
        | Evidence::CageClaim(_)
        | Evidence::NakedSubset { .. }
        | Evidence::HiddenSubset { .. }
        | Evidence::LineNeedsCage(_)
        | Evidence::TwoCages(_)
        | Evidence::DigitCount(_)
        | Evidence::WhatIf { .. } => get_scope(),
    }
}

/// Returns the cells whose candidates are irrelevant because `total` uses only their cage's target.
fn find_target_only_cells(puzzle: &Puzzle, total: &LineTotal) -> CellSet {
    if matches!(total.conclusion, TotalConclusion::SingleCell(_))
        && matches!(total.constraint, RemainderConstraint::Exactly(_))
        && total.known_parts.iter().all(|part| part.source == TotalSource::Target)
    {
        return puzzle.cells();
    }
    total
        .known_parts
        .iter()
        .filter(|part| matches!(part.source, TotalSource::Target | TotalSource::Remainder))
        .map(|part| part.cells)
        .collect()
}

impl BoardRenderState {
    /// Shows the digits of `board`, and the candidates of `noted_cells`.
    pub fn from_board(puzzle: &Puzzle, board: &Board, noted_cells: CellSet) -> Self {
        let mut state = Self::default();
        for cell in puzzle.cells() {
            state.cells[cell].digit = board.digit(cell).map(|digit| (digit, palette::FOREGROUND));
            if noted_cells.contains(cell) {
                state.cells[cell].notes = board.candidates(cell);
            }
        }
        state
    }

    /// Shows the complete solution, styled for printing.
    pub fn from_solution(unique_puzzle: &UniquePuzzle) -> Self {
        let mut state = Self { print_min_clue_font_size: Some(0.0), ..Self::default() };
        for cell in unique_puzzle.puzzle().cells() {
            state.cells[cell].digit = Some((unique_puzzle.solution()[cell], palette::BLACK));
        }
        state
    }

    pub fn from_page(puzzle: &Puzzle, page: &StepPage, locale: &Locale) -> Self {
        let (step, board) = (&page.formatted_step.step, &page.formatted_step.board_before);
        let mut state =
            Self::from_board(puzzle, board, page.noted_cells | find_candidate_cells(puzzle, step));
        for cell in page.assumed_cells {
            if let Some(digit) = board.digit(cell) {
                state.set_assumed_digit(cell, digit);
            }
        }
        state.apply_highlights(
            puzzle,
            page.iter_visible_highlights().map(|&(_, highlight)| highlight),
        );
        if page.is_conclusion {
            state.apply_highlights(
                puzzle,
                [Highlight::Target(step.collect_target_cells())].into_iter(),
            );
            for &(cell, digits) in &step.eliminations {
                state.cells[cell].eliminated_digits = digits;
            }
            for &(cell, digit) in &step.placements {
                if page.assumptions.is_empty() {
                    state.cells[cell].digit = Some((digit, GREEN.foreground));
                } else {
                    state.set_assumed_digit(cell, digit);
                }
            }
        } else if let Evidence::WhatIf { cell, digit, .. } = step.evidence {
            state.set_assumed_digit(cell, digit);
        }
        if let Some(diagram) = page.build_diagram(puzzle) {
            state.arrows = diagram.arrows;
            for figure in &diagram.figures {
                let Figure::DotPairs(equation) = figure else { continue };
                for term in equation.terms.iter().filter(|term| term.is_revealed()) {
                    // The last cell of a term is the least likely to contain a clue.
                    if let (Some(cell), Quantity::Parity(parity)) =
                        (term.cells.last(), term.quantity)
                        && state.badges.iter().all(|&(badge_cell, _)| badge_cell != cell)
                    {
                        state.badges.push((cell, format_parity(locale, parity)));
                    }
                }
            }
        }
        let (ops, previous_count) = &page.formatted_step.revealed_ops;
        let visible_count = if page.is_conclusion { ops.len() } else { *previous_count };
        state.set_revealed_ops(puzzle, &ops[..visible_count], locale);
        state
    }

    fn set_assumed_digit(&mut self, cell: Cell, digit: Digit) {
        self.cells[cell].digit = Some((digit, palette::PURPLE.foreground));
        self.cells[cell].is_assumed = true;
    }

    /// Overrides the clue of each cage in `revealed_ops` to show its hidden operator.
    pub fn set_revealed_ops(
        &mut self,
        puzzle: &Puzzle,
        revealed_ops: &[(CageId, Op)],
        locale: &Locale,
    ) {
        let cages = revealed_ops.iter().map(|&(cage_id, op)| (puzzle.cage(cage_id), op));
        self.clue_overrides = cages
            .map(|(cage, op)| (cage.first_cell(), locale.format_clue(Clue { op, ..cage.clue })))
            .collect();
    }

    pub fn apply_highlights(
        &mut self,
        puzzle: &Puzzle,
        highlights: impl Iterator<Item = Highlight>,
    ) {
        for highlight in highlights {
            let colors = get_highlight_colors(highlight);
            match highlight {
                Highlight::Lines(lines) => self.highlighted_lines |= lines,
                Highlight::Group(cells, _) => self.set_background(cells, colors.background),
                Highlight::Target(cells) => {
                    for cell in cells {
                        self.cells[cell].background.get_or_insert(colors.background);
                        self.cells[cell].emphasis = Some(Emphasis::Frame(colors.foreground));
                    }
                }
                Highlight::Witness(cells) => {
                    for cell in cells & puzzle.cells() {
                        self.cells[cell].background.get_or_insert(colors.background);
                        self.cells[cell].emphasis.get_or_insert(Emphasis::Ring(colors.foreground));
                    }
                }
            }
        }
    }
}
