//! The target that a cage's empty cells must reach, and the sentences that state it and its cases.

use super::text_builder::TextBuilder;
use crate::locale::Conjunction::{And, Or};
use crate::locale::Locale;
use crate::puzzle::{CageId, Clue, Digit, Expression, Number, Position};
use crate::solver;

/// The maximum number of terms in one segment's list of cases. The rest follow in another segment.
const MAX_TERMS_PER_SEGMENT: usize = 16;

/// The `clue` that the digits of a case must satisfy together with `placed_values`.
#[derive(Clone)]
pub struct CaseTarget {
    pub clue: Clue,
    placed_values: Vec<Number>,
}

impl CaseTarget {
    pub fn new(clue: Clue) -> Self {
        Self { clue, placed_values: Vec::new() }
    }

    /// For + and ×, the placed digits are removed from the target. For other operators they remain
    /// terms of every expression.
    pub fn from_cage(position: Position, cage_id: CageId) -> Self {
        let cage = position.puzzle.cage(cage_id);
        match solver::compute_remainder(position, cage_id) {
            Some(target) => Self::new(Clue { target, ..cage.clue }),
            None => Self {
                clue: cage.clue,
                placed_values: position.placed_values(cage.cells).collect(),
            },
        }
    }

    pub fn build_expression(&self, position: Position, digits: &[Digit]) -> Expression {
        let values = digits.iter().map(|&digit| position.puzzle.digits().value(digit));
        let mut terms: Vec<_> = values.chain(self.placed_values.iter().copied()).collect();
        terms.sort_unstable();
        self.clue.build_expression(&terms).unwrap_or(Expression { op: self.clue.op, terms })
    }

    pub fn format_case(&self, locale: &Locale, position: Position, digits: &[Digit]) -> String {
        locale.format_expression(&self.build_expression(position, digits))
    }
}

impl TextBuilder<'_> {
    /// Writes the clue and placed digits of cage `cage_id`, and returns the target for its empty
    /// cells.
    pub fn write_cage_introduction(&mut self, cage_id: CageId) -> CaseTarget {
        let placed_values = self.position.placed_values(self.position.puzzle.cage(cage_id).cells);
        let digits = self.format_numbers(And, placed_values);
        if digits.is_empty() {
            write_message!(self, LookAtCage; CageArguments { clue, head } = self.format_cage(cage_id));
        } else if let Some(equation) = self.format_remainder_equation(cage_id) {
            write_message!(
                self, CageHasAndNeeds, digits = digits, equation = equation;
                CageArguments { clue, head } = self.format_cage(cage_id)
            );
        } else {
            write_message!(
                self, CageHas, digits = digits;
                CageArguments { clue, head } = self.format_cage(cage_id)
            );
        }
        CaseTarget::from_cage(self.position, cage_id)
    }

    /// Formats the equation that removes the placed digits from a + or × target, such as
    /// `7 − 3 = 4`. Returns `None` if the cage has no such remainder.
    pub fn format_remainder_equation(&self, cage_id: CageId) -> Option<String> {
        let cage = self.position.puzzle.cage(cage_id);
        let inverse =
            solver::compute_remainder(self.position, cage_id).and(cage.clue.op.inverse())?;
        let terms = [cage.clue.target].into_iter().chain(self.position.placed_values(cage.cells));
        Some(self.locale.format_equation(inverse, terms))
    }

    /// Formats `cases` as lists of at most `MAX_TERMS_PER_SEGMENT` terms. Returns the first list,
    /// and the others for `write_continuation`.
    pub fn format_case_chunks(
        &self,
        target: &CaseTarget,
        cases: impl Iterator<Item = Vec<Digit>>,
    ) -> (String, Vec<String>) {
        let expressions: Vec<_> =
            cases.map(|digits| target.build_expression(self.position, &digits)).collect();
        self.format_expression_chunks(&expressions)
    }

    /// Like `format_case_chunks`, for `expressions` of equal length.
    pub fn format_expression_chunks(&self, expressions: &[Expression]) -> (String, Vec<String>) {
        let term_count = expressions.first().map_or(1, |expression| expression.terms.len());
        let chunk_size = (MAX_TERMS_PER_SEGMENT / term_count.max(1)).max(1);
        let mut lists = expressions.chunks(chunk_size).map(|chunk| {
            let texts = chunk.iter().map(|expression| self.locale.format_expression(expression));
            self.locale.format_list(Or, texts)
        });
        (lists.next().unwrap_or_default(), lists.collect())
    }

    pub fn write_continuation(&mut self, case_lists: Vec<String>) {
        for ways in case_lists {
            write_message!(self, OrWays, ways = ways);
        }
    }

    /// Returns the digits of each combination that the candidates of the cage still allow.
    pub fn list_remaining_combinations(&self, cage_id: CageId) -> Vec<Vec<Digit>> {
        let Some(fillings) = self.position.find_fillings(cage_id) else { return Vec::new() };
        let combinations = fillings.iter_combinations(fillings.candidates());
        combinations.map(|combination| fillings.list_digits(combination).to_vec()).collect()
    }

    pub fn write_remaining_combinations(&mut self, cage_id: CageId) {
        let target = CaseTarget::from_cage(self.position, cage_id);
        let combinations = self.list_remaining_combinations(cage_id);
        let (ways, continuation) = self.format_case_chunks(&target, combinations.into_iter());
        write_message!(self, PartWays, ways = ways; CageArguments { clue, head } = self.format_cage(cage_id));
        self.write_continuation(continuation);
    }

    pub fn format_case(&self, target: &CaseTarget, digits: &[Digit]) -> String {
        target.format_case(self.locale, self.position, digits)
    }
}
