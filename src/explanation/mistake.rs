//! Formats the stages of a hint about a wrong entry, starting from what the player entered.

use super::annotated_text::{AnnotatedText, Highlight};
use super::answer::ExpectedAnswer;
use super::cage_calculation::CageCalculation;
use super::hint::HintText;
use crate::locale::Conjunction::And;
use crate::locale::Locale;
use crate::puzzle::{Cell, CellSet, Clue, PlayerMarks, Puzzle};
use crate::solver::{Hint, MissedTarget, Mistake, MistakeKind};
use crate::tr;

/// The inputs that the stages of every kind of mistake share.
struct MistakeContext<'a> {
    mistake: Mistake,
    hint: &'a Hint,
    puzzle: &'a Puzzle,
    marks: &'a PlayerMarks,
    locale: &'a Locale,
    digit_text: String,
}

impl MistakeContext<'_> {
    /// A wrong digit is never a `Highlight::Target`, whose colour marks a cell to be found.
    fn highlight_cell(&self) -> Highlight {
        Highlight::Witness(CellSet::from_item(self.mistake.cell))
    }

    fn highlight_lines(&self) -> Highlight {
        Highlight::Lines(self.mistake.cell.lines().into_iter().collect())
    }

    fn format_duplicate(&self, peer: Cell) -> String {
        let cell = self.mistake.cell.name();
        tr!(self.locale, MistakeTwin, other = peer.name(), cell = cell, digit = &self.digit_text)
    }
}

impl AnnotatedText {
    /// Creates one segment for each of `sentences`. The `highlights` get empty ranges.
    pub fn from_sentences(
        sentences: &[String],
        locale: &Locale,
        highlights: impl IntoIterator<Item = Highlight>,
    ) -> Self {
        let separator = locale.sentence_separator();
        let mut annotated_text = Self::from_plain_text(sentences.join(separator), highlights);
        annotated_text.segment_end_offsets =
            (1..=sentences.len()).map(|count| sentences[..count].join(separator).len()).collect();
        annotated_text
    }
}

impl HintText {
    /// Replaces the stages with those for an incorrect entry.
    pub(super) fn explain_mistake(
        &mut self,
        mistake: Mistake,
        hint: &Hint,
        puzzle: &Puzzle,
        marks: &PlayerMarks,
        locale: &Locale,
    ) {
        let cell_name = mistake.cell.name();
        let digit_text = locale.format_number(puzzle.digits().value(mistake.digit));
        let context = MistakeContext { mistake, hint, puzzle, marks, locale, digit_text };
        let digit_text = &context.digit_text;
        self.location = AnnotatedText::from_plain_text(
            tr!(locale, MistakeLook, cell = cell_name),
            [context.highlight_cell()],
        );
        self.conclusion = if hint.is_mistake_refuted() {
            tr!(locale, MistakeSoNot, cell = cell_name, digit = digit_text)
        } else {
            tr!(locale, MistakeTooEarly, cell = cell_name, digit = digit_text)
        };
        if self.answer_steps.is_empty() {
            self.equation = format!("{cell_name} = {digit_text} ?");
            self.question = AnnotatedText::from_plain_text(
                tr!(locale, MistakeAskReason, cell = cell_name, digit = digit_text),
                [context.highlight_cell()],
            );
        }
        let cage = puzzle.cage(puzzle.cage_at(mistake.cell));
        let sentences = match mistake.kind {
            Some(MistakeKind::MissedTarget(missed_target)) => {
                return self.explain_missed_target(missed_target, &context);
            }
            Some(MistakeKind::DuplicateInLine(peer)) => {
                return self.explain_duplicate(peer, &context);
            }
            Some(MistakeKind::TargetMet) => vec![
                tr!(locale, MistakeTargetMet, target = locale.format_number(cage.clue.target)),
                if hint.is_mistake_refuted() {
                    tr!(locale, MistakeNotHere, cell = cell_name, digit = digit_text)
                } else {
                    tr!(locale, MistakeCheckLines)
                },
            ],
            None => vec![tr!(locale, MistakeCheck)],
        };
        let highlights =
            [context.highlight_lines(), Highlight::Group(cage.cells, 0), context.highlight_cell()];
        self.technique_idea = AnnotatedText::from_sentences(&sentences, locale, highlights);
    }

    fn explain_duplicate(&mut self, peer: Cell, context: &MistakeContext) {
        let MistakeContext { mistake, hint, locale, digit_text, .. } = context;
        let cell_name = mistake.cell.name();
        let highlights = [context.highlight_cell(), context.highlight_lines()];
        self.technique_idea =
            AnnotatedText::from_plain_text(tr!(locale, MistakeRepeat), highlights);
        self.question = AnnotatedText::from_plain_text(
            tr!(locale, MistakeAskTwin, cell = cell_name, digit = digit_text),
            highlights,
        );
        self.expected_answer = Some(ExpectedAnswer::Cell(peer));
        self.equation = format!("? = {digit_text}");
        self.has_calculation = true;
        self.introduction = context.format_duplicate(peer);
        if !hint.is_mistake_refuted() {
            self.conclusion = tr!(
                locale,
                MistakeNotBoth,
                cell = cell_name,
                other = peer.name(),
                digit = digit_text
            );
        }
    }

    /// Only the answer stage shows which entry is wrong, so that the player chooses first.
    fn explain_missed_target(&mut self, missed_target: MissedTarget, context: &MistakeContext) {
        let &MistakeContext { mistake, hint, puzzle, marks, locale, .. } = context;
        let cage = puzzle.cage(puzzle.cage_at(mistake.cell));
        let entries = cage.cells.iter().filter_map(|cell| marks.entries[cell]);
        let values = entries.map(|digit| puzzle.digits().value(digit)).collect();
        let calculation = CageCalculation { clue: cage.clue, values };
        let comparison = calculation.format_sentences(locale);
        let build_text = |sentences: &[String]| {
            AnnotatedText::from_sentences(sentences, locale, [Highlight::Group(cage.cells, 0)])
        };
        let is_single_cell = cage.cells.len() == 1;
        if !is_single_cell {
            let (clue, head) = (locale.format_clue(cage.clue), cage.first_cell().name());
            self.location = build_text(&[tr!(locale, MistakeLookCage, clue = clue, head = head)]);
        }

        let mut sentences =
            vec![tr!(locale, MistakeYouHave, digits = calculation.format_values(locale))];
        sentences.extend(comparison);
        let mut idea = sentences.clone();
        if let Some(op) = missed_target.confused_op
            && let Some(expression) =
                (Clue { op, ..cage.clue }).build_expression(&calculation.values)
        {
            idea.push(tr!(
                locale,
                MistakeSign,
                used = op,
                equation = locale.format_equation(op, expression.terms),
                sign = String::from_iter(locale.get_op_symbol(cage.clue.op))
            ));
        }
        if missed_target.has_duplicate {
            idea.push(tr!(locale, MistakeRepeat));
        }
        self.technique_idea = build_text(&idea);

        let prompt = if is_single_cell {
            tr!(locale, AskFreebie, cell = mistake.cell.name())
        } else {
            tr!(locale, MistakeAskChange)
        };
        self.question = build_text(&[&sentences[..], &[prompt]].concat());
        self.expected_answer = None;
        self.equation = calculation.format_equations(locale);
        self.has_calculation = false;

        // The answer treats the correct entries as facts, so it says that they are correct.
        let correct_cells = cage.cells - hint.board.empty_cells();
        if !hint.is_mistake_refuted() {
            self.conclusion =
                tr!(locale, MistakeNotTogether, digits = calculation.format_values(locale));
        } else if !correct_cells.is_empty() {
            let cells = locale.format_list(And, correct_cells.iter().map(Cell::name));
            sentences.push(tr!(locale, MistakeKeep, cells = cells));
        }
        if let Some(peer) = hint.board.find_peer_with_digit(puzzle, mistake.cell, mistake.digit) {
            sentences.push(context.format_duplicate(peer));
        }
        self.introduction = sentences.join(locale.sentence_separator());
    }
}
