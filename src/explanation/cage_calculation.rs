//! Evaluates digits that miss a cage's target, and formats the result beside that target.

use std::cmp::Reverse;

use crate::locale::Conjunction::And;
use crate::locale::Locale;
use crate::puzzle::{Clue, Expression, MAX_TARGET, Number, Op};
use crate::tr;

/// The `values` of all cells of a cage. They must not satisfy `clue`.
pub struct CageCalculation {
    pub clue: Clue,
    pub values: Vec<Number>,
}

impl CageCalculation {
    /// Formats `values` as a list.
    pub fn format_values(&self, locale: &Locale) -> String {
        locale.format_list(And, self.values.iter().map(|&value| locale.format_number(value)))
    }

    /// Formats the sentences that evaluate `values`. The last one states the target.
    pub fn format_sentences(&self, locale: &Locale) -> Vec<String> {
        let target = locale.format_number(self.clue.target);
        let mut sentences = Vec::new();
        for expression in self.build_expressions() {
            let text = format_calculation(&expression, locale);
            sentences.push(match (evaluate_expression(&expression), expression.op) {
                (Some(_), op) if op == self.clue.op => {
                    return vec![tr!(locale, MistakeResult, equation = text, target = target)];
                }
                (Some(_), op) => tr!(locale, MistakeSignResult, used = op, equation = text),
                (None, Op::Divide) if expression.terms[1..].contains(&0) => {
                    tr!(locale, MistakeZeroDivisor, expression = text)
                }
                (None, Op::Divide) => tr!(locale, MistakeNotWhole, expression = text),
                (None, _) => tr!(locale, MistakeOutOfRange, expression = text),
            });
        }
        sentences.push(if sentences.len() > 1 {
            tr!(locale, MistakeNoSign, target = target)
        } else {
            tr!(locale, MistakeMustMake, target = target)
        });
        sentences
    }

    /// Formats the calculations and the clue without words: `4 ÷ 1 = 4  •  2÷`.
    pub(super) fn format_equations(&self, locale: &Locale) -> String {
        let expressions = self.build_expressions();
        let equations = expressions.iter().map(|expression| format_calculation(expression, locale));
        locale.join_labels(equations.chain([locale.format_clue(self.clue)]))
    }

    /// Returns one expression for each operator that `clue` allows, and none for a single value.
    fn build_expressions(&self) -> Vec<Expression> {
        let ops: &[Op] = match (self.clue.op, self.values.len()) {
            (_, ..2) => &[],
            (Op::Hidden, 2) => &Op::ARITHMETIC,
            (Op::Hidden, _) => &[Op::Add, Op::Multiply],
            _ => &[self.clue.op],
        };
        ops.iter().map(|&op| Expression { op, terms: self.order_terms(op) }).collect()
    }

    /// Orders `values` as a player would for `op`.
    fn order_terms(&self, op: Op) -> Vec<Number> {
        let mut terms = self.values.clone();
        match op {
            // Only a negative target is reached by starting from a smaller value.
            Op::Subtract if self.clue.target < 0 && terms.len() == 2 => terms.sort_unstable(),
            Op::Subtract => terms.sort_by_key(|&term| Reverse(term)),
            // Zero is valid only as the dividend.
            Op::Divide => terms.sort_by_key(|&term| (term != 0, Reverse(term.abs()))),
            Op::Add | Op::Multiply | Op::Given | Op::Hidden => {}
        }
        terms
    }
}

/// Returns `None` for a quotient that is not an integer, and for a result beyond `MAX_TARGET`,
/// which may have saturated.
fn evaluate_expression(Expression { op, terms }: &Expression) -> Option<Number> {
    op.apply(terms[0], terms[1..].iter().copied())
        .filter(|result| (-MAX_TARGET..=MAX_TARGET).contains(result))
}

/// Formats `expression`, with its result if it has one.
fn format_calculation(expression: &Expression, locale: &Locale) -> String {
    match evaluate_expression(expression) {
        Some(_) => locale.format_equation(expression.op, expression.terms.iter().copied()),
        None => locale.format_expression(expression),
    }
}
