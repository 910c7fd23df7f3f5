//! Builds an exercise from a puzzle: its prefilled digits, its prompt and its model answer.

use std::cmp::Reverse;

use itertools::Itertools;

use super::ExerciseKind;
use crate::explanation::{Question, StepFormatter};
use crate::locale::Conjunction::Or;
use crate::locale::Locale;
use crate::puzzle::{
    Board, Cell, CellSet, Digit, FillingTables, Line, PlayerMarks, Position, Technique,
    TechniqueSet,
};
use crate::roster::SupportKind;
use crate::solver::{BudgetExceeded, Step, UniquePuzzle};
use crate::tr;

/// The combination table omits cages that have more combinations than this.
const MAX_COMBINATIONS: usize = 4;
const MAX_COMBINATION_TABLE_ROWS: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Exercise {
    pub prefilled_digits: Vec<(Cell, Digit)>,
    pub outlined_cells: CellSet,
    /// The prompt, if there is one, followed by the support text.
    pub paragraphs: Vec<String>,
    pub second_language_prompt: Option<String>,
    pub answer_line_count: usize,
    /// Empty if the solved grid is the complete answer.
    pub answer: String,
}

impl Exercise {
    pub fn new(
        unique_puzzle: &UniquePuzzle,
        kind: ExerciseKind,
        support: SupportKind,
        locale: &Locale,
    ) -> Result<Self, BudgetExceeded> {
        let mut exercise = Self::default();
        match (kind, support) {
            (ExerciseKind::CreatePuzzle, _) => {
                return Ok(Self {
                    paragraphs: vec![tr!(locale, TaskMake)],
                    answer: tr!(locale, TaskMakeAnswer),
                    ..exercise
                });
            }
            (ExerciseKind::Justify, _) => {
                exercise.populate_justification_exercise(unique_puzzle, support, locale)?
            }
            (ExerciseKind::FindMistake, _) => {
                exercise.populate_mistake_exercise(unique_puzzle, support, locale)?
            }
            (ExerciseKind::Solve, SupportKind::Digits) => {
                let steps = unique_puzzle.explain(Board::empty(unique_puzzle.puzzle()))?;
                let freebie_count =
                    steps.iter().filter(|step| step.technique == Technique::Freebie).count();
                exercise.prefilled_digits = iter_placements(&steps)
                    .take(freebie_count + unique_puzzle.puzzle().size().div_ceil(2))
                    .collect();
            }
            (ExerciseKind::Solve, SupportKind::Start) => {
                let board = Board::empty(unique_puzzle.puzzle());
                let steps = unique_puzzle.explain_next_placement(board, None)?;
                let prompt = build_first_prompt(unique_puzzle, board, &steps, locale)?;
                exercise.outlined_cells = prompt.target_cells;
                exercise.paragraphs = vec![tr!(locale, TaskStart, question = prompt.prompt.text)];
            }
            (
                ExerciseKind::Solve,
                SupportKind::None | SupportKind::Tables | SupportKind::Combinations,
            ) => {}
        }
        if support == SupportKind::Combinations {
            exercise.paragraphs.extend(format_combination_table(unique_puzzle, locale));
        }
        Ok(exercise)
    }

    /// Sets `prefilled_digits` to the position whose next placement requires the fewest steps, with
    /// ties broken by the hardest technique, and adds a prompt for the justification.
    fn populate_justification_exercise(
        &mut self,
        unique_puzzle: &UniquePuzzle,
        support: SupportKind,
        locale: &Locale,
    ) -> Result<(), BudgetExceeded> {
        let placements =
            iter_placements(&unique_puzzle.explain(Board::empty(unique_puzzle.puzzle()))?)
                .collect_vec();
        let positions = (placements.len() / 4..placements.len() * 2 / 3).map(|prefilled_count| {
            let board = build_board(unique_puzzle, &placements[..prefilled_count]);
            Ok((prefilled_count, board, unique_puzzle.explain_next_placement(board, None)?))
        });
        let positions: Vec<(usize, Board, Vec<Step>)> = positions.try_collect()?;
        let rank_steps =
            |steps: &[Step]| (Reverse(steps.len()), steps.iter().map(|step| step.technique).max());
        let Some((prefilled_count, board, steps)) =
            positions.into_iter().max_by_key(|(.., steps)| rank_steps(steps))
        else {
            return Ok(());
        };
        let (cell, _) = iter_placements(&steps).last().ok_or(BudgetExceeded)?;
        self.prefilled_digits = placements[..prefilled_count].to_vec();
        self.outlined_cells = CellSet::from_item(cell);
        self.answer_line_count = 2;
        let mut question = tr!(locale, TaskBecause, cell = cell.name());
        if support == SupportKind::Start {
            let location_hint =
                build_first_prompt(unique_puzzle, board, &steps, locale)?.location.text;
            question = [location_hint, question].join(locale.sentence_separator());
        }
        self.paragraphs = vec![question];
        self.answer = format_reasoning(unique_puzzle, board, steps, locale);
        Ok(())
    }

    /// Prefills half of the grid and adds one incorrect digit, from [`select_mistake`].
    fn populate_mistake_exercise(
        &mut self,
        unique_puzzle: &UniquePuzzle,
        support: SupportKind,
        locale: &Locale,
    ) -> Result<(), BudgetExceeded> {
        let placements =
            iter_placements(&unique_puzzle.explain(Board::empty(unique_puzzle.puzzle()))?)
                .collect_vec();
        let (prefilled_digits, remaining_placements) = placements.split_at(placements.len() / 2);
        let board = build_board(unique_puzzle, prefilled_digits);
        let (cell, digit, steps) = select_mistake(unique_puzzle, &board, remaining_placements)?;
        let digit_text = locale.format_number(unique_puzzle.puzzle().digits().value(digit));
        let find_peer = |digits: &[(Cell, Digit)]| {
            let mut occurrences = digits.iter().filter(|&&(_, other_digit)| other_digit == digit);
            occurrences.find(|(peer, _)| peer.is_peer_of(cell)).map(|(peer, _)| peer.name())
        };
        let deduced_peer = find_peer(&iter_placements(&steps).collect_vec());
        let mut sentences = vec![format_reasoning(unique_puzzle, board, steps, locale)];
        // `steps` may concern other cells, so the last sentences connect them to `digit` in `cell`.
        if let Some(peer) = find_peer(prefilled_digits) {
            let cell = cell.name();
            sentences.push(tr!(
                locale,
                MistakeTwin,
                other = peer,
                cell = cell,
                digit = &digit_text
            ));
        } else if let Some(peer) = deduced_peer {
            sentences.push(tr!(locale, TaskMistakePeer, other = peer, cell = cell.name()));
        }
        sentences.push(tr!(locale, MistakeSoNot, cell = cell.name(), digit = &digit_text));
        self.answer = tr!(
            locale,
            TaskMistakeAnswer,
            cell = cell.name(),
            digit = digit_text,
            reason = sentences.join(locale.sentence_separator())
        );
        self.prefilled_digits = [prefilled_digits, &[(cell, digit)]].concat();
        self.answer_line_count = 2;
        let mut question = tr!(locale, TaskMistake);
        if support == SupportKind::Start {
            let row = Line::row(cell.row()).to_string();
            let location_hint = tr!(locale, LookAtLines, axis = "row", lines = row, count = 1);
            question = [question, location_hint].join(locale.sentence_separator());
        }
        self.paragraphs = vec![question];
        Ok(())
    }
}

/// Returns an incorrect digit for a cell of `remaining_placements`, and the steps from `board` that
/// refute it.
///
/// A digit that repeats none in its row or column is preferred, and then one refuted in one step.
fn select_mistake(
    unique_puzzle: &UniquePuzzle,
    board: &Board,
    remaining_placements: &[(Cell, Digit)],
) -> Result<(Cell, Digit, Vec<Step>), BudgetExceeded> {
    let mut multi_step_mistake = None;
    for &(cell, correct_digit) in remaining_placements {
        for digit in board.candidates(cell).without(correct_digit) {
            let Some(steps) = unique_puzzle.explain_briefly(board, cell, digit) else { continue };
            if steps.len() == 1 {
                return Ok((cell, digit, steps));
            }
            multi_step_mistake.get_or_insert((cell, digit, steps));
        }
    }
    if let Some(mistake) = multi_step_mistake {
        return Ok(mistake);
    }
    // A duplicate does not show which occurrence is wrong, so the steps derive the correct digit.
    for &(cell, _) in remaining_placements {
        if let Some(digit) =
            (unique_puzzle.puzzle().digits().all() - board.candidates(cell)).first()
        {
            return Ok((cell, digit, unique_puzzle.explain_placement(*board, cell)?));
        }
    }
    Err(BudgetExceeded)
}

/// Builds the location hint and the question for the first of `steps`.
fn build_first_prompt(
    unique_puzzle: &UniquePuzzle,
    board: Board,
    steps: &[Step],
    locale: &Locale,
) -> Result<Question, BudgetExceeded> {
    let first_step = steps.iter().take(1).cloned().collect();
    let formatted_steps =
        StepFormatter::new(unique_puzzle.puzzle(), locale).format_steps(board, first_step);
    Ok(formatted_steps.first().ok_or(BudgetExceeded)?.build_question(unique_puzzle, locale))
}

fn iter_placements(steps: &[Step]) -> impl Iterator<Item = (Cell, Digit)> {
    steps.iter().flat_map(|step| step.placements.iter().copied())
}

fn build_board(unique_puzzle: &UniquePuzzle, placements: &[(Cell, Digit)]) -> Board {
    let mut marks = PlayerMarks::default();
    for &(cell, digit) in placements {
        marks.entries[cell] = Some(digit);
    }
    unique_puzzle.build_board(&marks)
}

fn format_reasoning(
    unique_puzzle: &UniquePuzzle,
    board: Board,
    steps: Vec<Step>,
    locale: &Locale,
) -> String {
    let formatted_steps = StepFormatter::new(unique_puzzle.puzzle(), locale)
        .with_known_techniques(TechniqueSet::ALL)
        .format_steps(board, steps);
    let mut texts = formatted_steps.iter().flat_map(|step| step.collect_texts());
    texts.join(locale.sentence_separator())
}

/// Formats one table row for each of the cages that have the fewest combinations.
fn format_combination_table(unique_puzzle: &UniquePuzzle, locale: &Locale) -> Vec<String> {
    let puzzle = unique_puzzle.puzzle();
    let position = Position {
        puzzle,
        filling_tables: &FillingTables::new(puzzle),
        board: &Board::empty(puzzle),
    };
    let rows =
        puzzle.cage_ids().filter(|&id| position.empty_cells(id).len() > 1).filter_map(|id| {
            let expressions = position.list_expressions(id, MAX_COMBINATIONS)?;
            let list = locale.format_list(
                Or,
                expressions.iter().map(|expression| locale.format_expression(expression)),
            );
            Some((expressions.len(), puzzle.cage(id), list))
        });
    rows.unique_by(|(_, cage, list)| (cage.clue, list.clone()))
        .sorted_by_key(|&(combination_count, ..)| combination_count)
        .take(MAX_COMBINATION_TABLE_ROWS)
        .map(|(_, cage, list)| {
            let clue = locale.format_clue(cage.clue);
            tr!(locale, TaskWays, clue = clue, head = cage.first_cell().name(), ways = list)
        })
        .collect()
}
