//! Verifies an explanation from its JSON alone, with no library code and no technique logic. A step
//! is valid if a search of the cells, cages and lines that it cites finds no counterexample.

mod equations;
mod model;
mod search;

use itertools::Itertools;
use serde_json::Value;

pub use equations::has_number;
use model::Candidates;
pub use model::{Cage, Model, format_cell_name, get_array_items};
use search::Search;
pub use search::find_solutions;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CheckError {
    #[error("the cited constraints do not imply the conclusion")]
    InvalidInference,
    #[error("the text contains a false equation")]
    FalseEquation,
    #[error("the text omits a placed digit")]
    DigitNotInText,
    #[error("the placed or assumed digit is not a candidate")]
    NotACandidate,
    #[error("the cell already has a digit")]
    PlacedTwice,
    #[error("the step places digits in more than one cage")]
    PlacedInTwoCages,
    #[error("the step neither places nor eliminates a digit")]
    NoConclusion,
    #[error("the what-if does not end in a contradiction")]
    NoContradiction,
    #[error("a contradiction occurs before the end of a what-if, or outside one")]
    UnexpectedContradiction,
    #[error("a cell is empty after the last step")]
    IncompleteGrid,
}

/// The error is paired with the JSON of the invalid step, or with the name of the empty cell.
pub type CheckResult<T> = Result<T, (CheckError, String)>;

/// The candidates and placements after the steps that have been verified.
#[derive(Clone)]
pub struct CheckerState<'a> {
    model: &'a Model,
    candidates: Candidates,
    is_placed: Vec<bool>,
}

/// Checks a whole explanation, which must fill the grid.
pub fn check_explanation(model: &Model, steps: &[Value]) -> CheckResult<()> {
    match check_steps(model, steps)?.is_placed.iter().position(|is_placed| !is_placed) {
        Some(cell) => Err((CheckError::IncompleteGrid, format_cell_name(model.size, cell))),
        None => Ok(()),
    }
}

/// Verifies `steps` from the empty grid. They need not fill it.
pub fn check_steps<'a>(model: &'a Model, steps: &[Value]) -> CheckResult<CheckerState<'a>> {
    let candidates = model.create_initial_candidates();
    let mut state = CheckerState { model, is_placed: vec![false; candidates.len()], candidates };
    steps.iter().try_for_each(|step| state.verify_step(step))?;
    Ok(state)
}

/// Verifies `steps` from the position that has the digits `entries`.
pub fn check_steps_from_entries<'a>(
    model: &'a Model,
    entries: &Value,
    steps: &[Value],
) -> CheckResult<CheckerState<'a>> {
    let mut state = check_steps(model, &[])?;
    for (cell, bit) in state.parse_digit_masks(entries) {
        state.place_digit(cell, bit);
    }
    steps.iter().try_for_each(|step| state.verify_step(step))?;
    Ok(state)
}

/// Returns `steps` in pre-order: each is followed by the nested steps of its `then`.
pub fn flatten_steps(steps: &[Value]) -> Vec<&Value> {
    steps
        .iter()
        .flat_map(|step| [vec![step], flatten_steps(get_array_items(&step["then"]))].concat())
        .collect()
}

pub fn get_step_text(step: &Value) -> &str {
    step["text"].as_str().unwrap()
}

pub fn get_segments(step: &Value) -> Vec<&str> {
    let segments = step["segments"].as_array().unwrap();
    segments.iter().map(|segment| segment.as_str().unwrap()).collect()
}

/// Counts the runs of alphanumeric characters in `text`.
pub fn count_words(text: &str) -> usize {
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).count()
}

fn require_condition(condition: bool, error: CheckError, step: &Value) -> CheckResult<()> {
    if condition { Ok(()) } else { Err((error, step.to_string())) }
}

impl<'a> CheckerState<'a> {
    pub fn has_candidate(&self, cell_name: &str, digit: i64) -> bool {
        self.candidates[self.model.parse_cell(cell_name)] & self.model.encode_digit(&digit.into())
            != 0
    }

    fn verify_step(&mut self, step: &Value) -> CheckResult<()> {
        let (placements, eliminations) =
            (self.parse_digit_masks(&step["place"]), self.parse_digit_masks(&step["remove"]));
        require_condition(
            step["technique"] != "contradiction",
            CheckError::UnexpectedContradiction,
            step,
        )?;
        require_condition(
            !placements.is_empty() || !eliminations.is_empty(),
            CheckError::NoConclusion,
            step,
        )?;
        require_condition(
            equations::are_equations_true(get_step_text(step)),
            CheckError::FalseEquation,
            step,
        )?;
        for &(cell, bit) in &placements {
            require_condition(!self.is_placed[cell], CheckError::PlacedTwice, step)?;
            require_condition(self.candidates[cell] & bit != 0, CheckError::NotACandidate, step)?;
        }

        let excluded_masks =
            placements.iter().map(|&(cell, bit)| (cell, !bit)).chain(eliminations.iter().copied());
        let excluded_masks =
            excluded_masks.map(|(cell, mask)| (cell, self.candidates[cell] & mask)).collect_vec();
        let is_implied = if step["technique"] == "what-if" {
            let (assumed_cell, bit) = self.verify_what_if(step)?;
            excluded_masks.iter().all(|&(cell, mask)| cell == assumed_cell && mask == bit)
        } else {
            let mut search =
                self.build_cited_search(step, excluded_masks.iter().map(|&(cell, _)| cell));
            excluded_masks.iter().all(|&(cell, mask)| {
                let mut counterexample = self.candidates.clone();
                counterexample[cell] = mask;
                search.find_assignments(counterexample, 1).is_empty()
            })
        };
        require_condition(is_implied, CheckError::InvalidInference, step)?;

        let cages = placements.iter().map(|&(cell, _)| self.model.find_cage(cell).cell_indexes[0]);
        require_condition(cages.unique().count() <= 1, CheckError::PlacedInTwoCages, step)?;
        for (cell, mask) in eliminations {
            self.candidates[cell] &= !mask;
        }
        for (cell, bit) in placements {
            require_condition(
                has_number(get_step_text(step), self.model.decode_digit(bit)),
                CheckError::DigitNotInText,
                step,
            )?;
            self.place_digit(cell, bit);
        }
        Ok(())
    }

    /// Verifies a what-if up to its contradiction. Returns the cell and digit bit that it eliminates.
    fn verify_what_if(&self, step: &Value) -> CheckResult<(usize, u16)> {
        let [(cell, bit)] = self.parse_digit_masks(&step["suppose"])[..] else {
            panic!("a what-if supposes one digit: {step}")
        };
        require_condition(self.candidates[cell] & bit != 0, CheckError::NotACandidate, step)?;
        let Some((final_step, nested_steps)) = get_array_items(&step["then"]).split_last() else {
            return Err((CheckError::NoContradiction, step.to_string()));
        };
        let mut assumed_state = self.clone();
        assumed_state.place_digit(cell, bit);
        nested_steps.iter().try_for_each(|step| assumed_state.verify_step(step))?;
        require_condition(
            final_step["technique"] == "contradiction",
            CheckError::NoContradiction,
            final_step,
        )?;
        require_condition(
            equations::are_equations_true(get_step_text(final_step)),
            CheckError::FalseEquation,
            final_step,
        )?;
        let fillings = assumed_state
            .build_cited_search(final_step, [])
            .find_assignments(assumed_state.candidates.clone(), 1);
        require_condition(fillings.is_empty(), CheckError::NoContradiction, final_step)?;
        Ok((cell, bit))
    }

    /// Builds a search over only the constraints that `step` cites and the `conclusion_cells`.
    fn build_cited_search(
        &self,
        step: &Value,
        conclusion_cells: impl IntoIterator<Item = usize>,
    ) -> Search<'a> {
        let model = self.model;
        let list_cited_names =
            |kind| get_array_items(&step["uses"][kind]).iter().map(|name| name.as_str().unwrap());
        let cages = list_cited_names("cages").map(|name| model.find_cage(model.parse_cell(name)));
        let collect_band = |is_row_band: bool| {
            let lines =
                list_cited_names("lines").filter(|name| name.parse::<u8>().is_ok() == is_row_band);
            lines.unique().flat_map(|name| model.list_line_cells(name)).collect()
        };
        Search::new(
            model,
            &self.candidates,
            cages.unique_by(|cage| cage.cell_indexes[0]).collect(),
            vec![collect_band(true), collect_band(false)],
            list_cited_names("cells").map(|name| model.parse_cell(name)).chain(conclusion_cells),
        )
    }

    /// Parses `{"A1": 3}` or `{"A1": [2, 3]}` into cell indexes with digit masks.
    fn parse_digit_masks(&self, cells: &Value) -> Vec<(usize, u16)> {
        let build_mask = |digits: &Value| match digits {
            Value::Array(list) => {
                list.iter().fold(0, |mask, digit| mask | self.model.encode_digit(digit))
            }
            digit => self.model.encode_digit(digit),
        };
        let cells = cells.as_object().into_iter().flatten();
        cells.map(|(name, digits)| (self.model.parse_cell(name), build_mask(digits))).collect()
    }

    fn place_digit(&mut self, cell_index: usize, digit_bit: u16) {
        for (other, candidates) in self.candidates.iter_mut().enumerate() {
            if self.model.are_peers(cell_index, other) {
                *candidates &= !digit_bit;
            }
        }
        self.candidates[cell_index] = digit_bit;
        self.is_placed[cell_index] = true;
    }
}
