//! Checks a student's answer to a step's question.

use std::cmp::Ordering;

use super::cage_blanks::CageBlanks;
use crate::locale::Conjunction::And;
use crate::locale::Locale;
use crate::puzzle::{Cell, Digit, DigitSet, Digits, Number};
use crate::solver::Parity;
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExpectedAnswer {
    Number(Number),
    Parity(Parity),
    /// Any superset of `required_digits` that is a subset of `allowed_digits`, because a student
    /// can eliminate more candidates than the step does.
    Digits {
        required_digits: DigitSet,
        allowed_digits: DigitSet,
    },
    /// Any non-empty subset.
    OneOf(DigitSet),
    Cell(Cell),
    Filling(CageBlanks),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Number(Number),
    Parity(Parity),
    Digits(DigitSet),
    /// One digit for each blank, in any order.
    Filling(Vec<Digit>),
    Cell(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub is_correct: bool,
    pub text: String,
}

impl ExpectedAnswer {
    pub fn check_answer(self, answer: Answer, digits: &Digits, locale: &Locale) -> Feedback {
        match self.find_mistake(answer, digits, locale) {
            Some(text) => Feedback { is_correct: false, text },
            None => Feedback { is_correct: true, text: tr!(locale, ReplyRight) },
        }
    }

    /// Returns the message for an incorrect `answer`, or `None` for a correct one.
    fn find_mistake(self, answer: Answer, digits: &Digits, locale: &Locale) -> Option<String> {
        match (self, answer) {
            (Self::Filling(blanks), Answer::Filling(filling)) => {
                blanks.find_mistake(&filling, digits, locale)
            }
            (Self::Number(expected), Answer::Number(actual)) => match actual.cmp(&expected) {
                Ordering::Less => Some(tr!(locale, ReplyTooSmall)),
                Ordering::Equal => None,
                Ordering::Greater => Some(tr!(locale, ReplyTooBig)),
            },
            (
                Self::Digits { allowed_digits: allowed, .. } | Self::OneOf(allowed),
                Answer::Digits(actual),
            ) if !actual.is_subset(allowed) => {
                let extra_digits = (actual - allowed)
                    .iter()
                    .map(|digit| locale.format_number(digits.value(digit)));
                Some(tr!(locale, ReplyCheckDigits, digits = locale.format_list(And, extra_digits)))
            }
            (Self::Digits { required_digits: required, .. }, Answer::Digits(actual)) => {
                (!required.is_subset(actual)).then(|| tr!(locale, ReplyMore))
            }
            (Self::OneOf(_), Answer::Digits(actual)) if !actual.is_empty() => None,
            (Self::Parity(expected), Answer::Parity(actual)) if actual == expected => None,
            (Self::Cell(expected), Answer::Cell(actual)) if actual == expected => None,
            (
                Self::Number(_)
                | Self::Parity(_)
                | Self::Digits { .. }
                | Self::OneOf(_)
                | Self::Cell(_)
                | Self::Filling(_),
                _,
            ) => Some(tr!(locale, ReplyWrong)),
        }
    }
}
