//! The JSON form of a step.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::explanation::FormattedStep;
use crate::puzzle::{Cell, CellSet, Number, Puzzle};
use crate::solver::Evidence;

#[derive(Serialize)]
pub struct StepJson<'a> {
    technique: &'static str,
    text: &'a str,
    #[serde(rename = "key", skip_serializing_if = "std::ops::Not::not")]
    pub is_key_step: bool,
    segments: Vec<&'a str>,
    #[serde(rename = "uses", skip_serializing_if = "Option::is_none")]
    dependencies: Option<DependenciesJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagram: Option<&'static str>,
    #[serde(rename = "suppose", skip_serializing_if = "BTreeMap::is_empty")]
    assumption: BTreeMap<Cell, Number>,
    #[serde(rename = "then", skip_serializing_if = "Vec::is_empty")]
    trial_steps: Vec<StepJson<'a>>,
    #[serde(rename = "place", skip_serializing_if = "BTreeMap::is_empty")]
    placements: BTreeMap<Cell, Number>,
    #[serde(rename = "remove", skip_serializing_if = "BTreeMap::is_empty")]
    eliminations: BTreeMap<Cell, Vec<Number>>,
}

#[derive(Serialize)]
struct DependenciesJson {
    #[serde(rename = "cages", skip_serializing_if = "is_empty")]
    cage_first_cells: CellSet,
    #[serde(rename = "lines", skip_serializing_if = "Vec::is_empty")]
    line_names: Vec<String>,
    #[serde(skip_serializing_if = "is_empty")]
    cells: CellSet,
}

fn is_empty(cells: &CellSet) -> bool {
    cells.is_empty()
}

impl<'a> StepJson<'a> {
    pub fn from_steps(puzzle: &Puzzle, steps: &'a [FormattedStep]) -> Vec<Self> {
        steps.iter().map(|formatted_step| Self::new(puzzle, formatted_step)).collect()
    }

    fn new(puzzle: &Puzzle, formatted_step: &'a FormattedStep) -> Self {
        let step = &formatted_step.step;
        let to_value = |digit| puzzle.digits().value(digit);
        let mut json = Self {
            technique: if step.is_contradiction { "contradiction" } else { step.technique.name() },
            text: &formatted_step.annotated_text.text,
            is_key_step: false,
            segments: formatted_step.annotated_text.iter_segments().collect(),
            dependencies: None,
            diagram: formatted_step.build_diagram(puzzle).map(|diagram| diagram.get_kind_name()),
            assumption: BTreeMap::new(),
            trial_steps: Self::from_steps(puzzle, &formatted_step.trial_steps),
            placements: step
                .placements
                .iter()
                .map(|&(cell, digit)| (cell, to_value(digit)))
                .collect(),
            eliminations: BTreeMap::new(),
        };
        if let Evidence::WhatIf { cell, digit, .. } = step.evidence {
            json.assumption.insert(cell, to_value(digit));
        } else {
            let dependencies = step.collect_dependencies(puzzle);
            json.dependencies = Some(DependenciesJson {
                cage_first_cells: dependencies
                    .cages
                    .iter()
                    .map(|id| puzzle.cage(id).first_cell())
                    .collect(),
                line_names: dependencies.lines.iter().map(|line| line.to_string()).collect(),
                cells: dependencies.cells,
            });
        }
        if !step.is_contradiction {
            for &(cell, digits) in &step.eliminations {
                json.eliminations.insert(cell, digits.iter().map(to_value).collect());
            }
        }
        json
    }
}
