//! Formats the four stages of a hint: location, idea, question and answer.

use super::annotated_text::{AnnotatedText, Highlight};
use super::answer::ExpectedAnswer;
use super::formatted_step::FormattedStep;
use super::step_formatter::StepFormatter;
use crate::locale::Conjunction::And;
use crate::locale::{Locale, format_technique_description};
use crate::puzzle::{Cell, CellSet, PlayerMarks, Technique, TechniqueSet};
use crate::solver::{Hint, UniquePuzzle};
use crate::tr;

/// The maximum number of cells that `introduction` lists as having their eliminations in the notes.
const MAX_NOTED_CELLS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct HintText {
    pub location: AnnotatedText,
    pub technique_idea: AnnotatedText,
    pub question: AnnotatedText,
    /// `None` if `question` has no answer that the student can enter.
    pub expected_answer: Option<ExpectedAnswer>,
    /// The language-independent form of `technique_idea` and `question`.
    pub equation: String,
    /// Whether `equation` is a calculation rather than `A1 = ?`. Only a calculation is displayed
    /// with `question`.
    pub has_calculation: bool,
    pub technique: Option<Technique>,
    /// The answer stage is `introduction`, `answer_steps` and `conclusion`. Each can be empty.
    pub introduction: String,
    pub answer_steps: Vec<FormattedStep>,
    pub conclusion: String,
    /// All steps, including those whose eliminations are already in the student's notes.
    pub steps: Vec<FormattedStep>,
}

impl HintText {
    pub fn new(
        hint: &Hint,
        unique_puzzle: &UniquePuzzle,
        marks: &PlayerMarks,
        locale: &Locale,
    ) -> Self {
        // The idea has its own stage, so the answer omits it.
        let mut formatter = StepFormatter::new(unique_puzzle.puzzle(), locale)
            .with_known_techniques(TechniqueSet::ALL);
        let steps = formatter.format_steps(hint.board, hint.steps.clone());
        let mut answer_steps = Vec::new();
        let mut answer_cells = CellSet::EMPTY;
        let mut noted_cells = CellSet::EMPTY;
        for (formatted_step, &is_noted) in steps.iter().zip(&hint.is_step_noted) {
            if is_noted {
                noted_cells |= formatted_step.step.collect_target_cells();
            } else {
                answer_cells |= formatted_step.step.collect_target_cells();
                answer_steps.push(formatted_step.clone());
            }
        }
        if noted_cells.len() > MAX_NOTED_CELLS {
            noted_cells = (noted_cells & answer_cells).iter().take(MAX_NOTED_CELLS).collect();
        }
        let format_cells = |cells: CellSet| locale.format_list(And, cells.iter().map(Cell::name));
        let mut hint_text = Self {
            location: AnnotatedText::default(),
            technique_idea: AnnotatedText::default(),
            question: AnnotatedText::default(),
            expected_answer: None,
            equation: String::new(),
            has_calculation: false,
            technique: answer_steps.first().map(|first_step| first_step.step.technique),
            introduction: if noted_cells.is_empty() {
                String::new()
            } else {
                tr!(locale, HintNotesHelp, cells = format_cells(noted_cells))
            },
            conclusion: String::new(),
            answer_steps,
            steps,
        };
        if let Some(first_step) = hint_text.answer_steps.first() {
            let question = first_step.build_question(unique_puzzle, locale);
            hint_text.technique_idea = AnnotatedText::from_plain_text(
                format_technique_description(locale, first_step.step.technique),
                question.location.iter_highlights(),
            );
            hint_text.location = question.location;
            hint_text.question = question.prompt;
            hint_text.expected_answer = Some(question.expected_answer);
            hint_text.equation = question.equation;
            hint_text.has_calculation = question.has_calculation;
        }
        if let Some(mistake) = hint.mistake {
            hint_text.explain_mistake(mistake, hint, unique_puzzle.puzzle(), marks, locale);
        } else if hint_text.answer_steps.len() > 1 {
            hint_text.location.append_sentence(
                locale.sentence_separator(),
                &tr!(locale, HintLeadsTo, cells = format_cells(hint.collect_goal_cells())),
                Highlight::Target(hint.collect_goal_cells()),
            );
        }
        hint_text
    }

    /// Formats the four stages as plain text.
    pub fn format_stages(&self, locale: &Locale) -> [String; 4] {
        let step_texts = self.answer_steps.iter().flat_map(FormattedStep::collect_texts);
        let answer =
            [&self.introduction[..]].into_iter().chain(step_texts).chain([&self.conclusion[..]]);
        let answer: Vec<_> = answer.filter(|text| !text.is_empty()).collect();
        [
            self.location.text.clone(),
            self.technique_idea.text.clone(),
            self.question.text.clone(),
            answer.join(locale.sentence_separator()),
        ]
    }
}
