//! Known digit combinations of cages, and the step text of the basic techniques.

use cagewise::puzzle::{
    Board, Cage, Cell, CellSet, Clue, Digits, FillingTables, Op, Position, Puzzle,
};
use itertools::Itertools;

use crate::checker;
use crate::checker::{Model, find_solutions, get_array_items, get_step_text};
use crate::cli_runner::{explain_puzzles, generate_puzzles};

/// Returns the digit combinations that give `target` under `op` in the cage at `cell_names`, on an
/// empty grid of `grid_size`.
fn list_combinations(grid_size: usize, target: i64, op: Op, cell_names: &str) -> Vec<Vec<i64>> {
    let cell_names: CellSet =
        cell_names.split(' ').map(|name| Cell::from_name(name).unwrap()).collect();
    let remaining_cage = Cage {
        cells: CellSet::from_grid_size(grid_size) - cell_names,
        clue: Clue { op: Op::Add, target: 1 },
    };
    let cages = vec![Cage { cells: cell_names, clue: Clue { op, target } }, remaining_cage];
    let puzzle = Puzzle::new(Digits::standard(grid_size).unwrap(), cages).unwrap();
    let (tables, board) = (FillingTables::new(&puzzle), Board::empty(&puzzle));
    let position = Position { puzzle: &puzzle, filling_tables: &tables, board: &board };
    let fillings = position.find_fillings(puzzle.cage_at(cell_names.first().unwrap())).unwrap();
    let digit_lists = fillings
        .iter_combinations(fillings.candidates())
        .map(|combination| fillings.list_digits(combination));
    let values = digit_lists
        .map(|digits| digits.iter().map(|&digit| puzzle.digits().value(digit)).collect());
    values.sorted().collect()
}

#[test]
fn some_two_cell_cages_have_a_unique_combination() {
    assert_eq!(list_combinations(5, 3, Op::Divide, "A1 B1"), [[1, 3]]);
    assert_eq!(list_combinations(5, 4, Op::Subtract, "A1 A2"), [[1, 5]]);
    assert_eq!(list_combinations(6, 11, Op::Add, "A1 B1"), [[5, 6]]);
}

#[test]
fn difference_of_two_has_two_combinations_at_size_four() {
    assert_eq!(list_combinations(4, 2, Op::Subtract, "A1 B1"), [[1, 3], [2, 4]]);
}

#[test]
fn only_a_non_collinear_cage_repeats_a_digit() {
    assert_eq!(list_combinations(6, 12, Op::Multiply, "A1 B1 C1"), [[1, 2, 6], [1, 3, 4]]);
    assert_eq!(
        list_combinations(6, 12, Op::Multiply, "A1 B1 A2"),
        [[1, 2, 6], [1, 3, 4], [2, 2, 3]]
    );
}

#[test]
fn l_shaped_sum_of_six_excludes_three_twos() {
    assert_eq!(list_combinations(6, 6, Op::Add, "A1 B1 A2"), [[1, 1, 4], [1, 2, 3]]);
}

/// The first step that uses a technique, in a puzzle generated with that focus.
struct FocusStep {
    text: String,
    model: Model,
    first_cited_cell: Option<usize>,
}

impl FocusStep {
    fn get_cited_cage(&self) -> &checker::Cage {
        self.model.find_cage(self.first_cited_cell.expect("the step must cite a cage"))
    }

    /// The solution's digits in the cited cage, in descending order.
    fn list_cage_digits(&self) -> Vec<i64> {
        let solution = find_solutions(&self.model).remove(0);
        self.get_cited_cage()
            .cell_indexes
            .iter()
            .map(|&cell| solution[cell])
            .sorted()
            .rev()
            .collect()
    }

    /// Asserts that `text` concludes the parity of a cell, and that the solution has that parity.
    fn assert_parity_conclusion(&self) {
        let solution = find_solutions(&self.model).remove(0);
        let is_concluded = solution.iter().enumerate().any(|(cell, digit)| {
            let parity = if digit % 2 == 0 { "even" } else { "odd" };
            self.text.contains(&format!(
                "So {} is {parity}.",
                checker::format_cell_name(self.model.size, cell)
            ))
        });
        assert!(is_concluded, "{}", self.text);
    }
}
fn find_focus_step(technique_id: &str) -> FocusStep {
    let (size, ops) = if technique_id == "cage-parity" { (6, "+") } else { (5, "+-*/") };
    let puzzles = generate_puzzles(&format!("--size {size} --ops {ops} --focus {technique_id}"), 1);
    let steps = explain_puzzles("", &puzzles).remove(0);
    let step = steps.iter().find(|step| step["technique"] == technique_id).unwrap();
    let model = Model::new(&puzzles[0]);
    let first_cited_cell = get_array_items(&step["uses"]["cages"])
        .first()
        .map(|name| model.parse_cell(name.as_str().unwrap()));
    FocusStep { text: get_step_text(step).split_whitespace().join(" "), model, first_cited_cell }
}

#[test]
fn freebie_step_states_its_cell_and_digit() {
    let step = find_focus_step("freebie");
    let cage = step.get_cited_cage();
    let expected =
        format!("{} is {}.", checker::format_cell_name(5, cage.cell_indexes[0]), cage.target);
    assert!(step.text.contains(&expected), "{}", step.text);
}

#[test]
fn combination_and_pair_steps_state_the_expression_of_the_solution() {
    for technique in ["unique-combination", "difference-pair", "quotient-pair"] {
        let step = find_focus_step(technique);
        let (cage, digits) = (step.get_cited_cage(), step.list_cage_digits());
        let operator = match cage.operator {
            '-' => '−',
            '*' => '×',
            '/' => '÷',
            other => other,
        };
        let separator = format!(" {operator} ");
        let has_expression = step.text.contains(&digits.iter().join(&separator))
            || ("+×".contains(operator)
                && step.text.contains(&digits.iter().rev().join(&separator)));
        let clue = format!(" {}{operator} cage", cage.target);
        assert!(has_expression && step.text.contains(&clue), "{digits:?}: {}", step.text);
    }
}

#[test]
fn parity_steps_state_the_parity_of_the_solution() {
    let step = find_focus_step("cage-parity");
    let target = step.get_cited_cage().target;
    let premise = format!(" {target} is {}.", if target % 2 == 0 { "even" } else { "odd" });
    assert!(step.text.contains(&premise), "{}", step.text);
    step.assert_parity_conclusion();
    let step = find_focus_step("parity");
    assert!(step.text.contains("adds up to 1 + 2 + 3 + 4 + 5 = 15."), "{}", step.text);
    step.assert_parity_conclusion();
}

#[test]
fn line_sum_step_subtracts_known_cages_from_the_line_total() {
    let FocusStep { text, .. } = find_focus_step("line-sum");
    let (_, equation) = text.split_once(" 15 − ").expect(&text);
    let (subtrahend, rest) = equation.split_once(" = ").expect(&text);
    let difference = 15 - subtrahend.parse::<i64>().expect(&text);
    assert!(rest.starts_with(&format!("{difference}.")), "{text}");
}
