//! Collects a typed or tapped answer to a question, and displays the feedback.

use iced::keyboard::key::Named;
use iced::widget::container;
use iced::{Element, Fill};

use super::ViewContext;
use crate::app::keyboard::KeyInput;
use crate::app::theme::MIN_TOUCH_SIZE;
use crate::explanation::{Answer, ExpectedAnswer, Feedback, format_parity};
use crate::game::DigitInput;
use crate::locale::{Label, Locale};
use crate::puzzle::{Cell, Digit, DigitSet, Digits, Number};
use crate::scene::palette::{GREEN, ORANGE};
use crate::solver::Parity;

const MAX_NUMBER_LENGTH: usize = 12;
const MAX_BLANK_WIDTH: f32 = 64.0;

#[derive(Clone, Debug)]
pub struct AnswerInput {
    expected_answer: ExpectedAnswer,
    digits: Digits,
    selected_digits: DigitSet,
    /// The digits in the blanks of an `ExpectedAnswer::Filling`, in input order.
    filling: Vec<Digit>,
    digit_input: DigitInput,
    /// The input buffer for an `ExpectedAnswer::Number`, whose value need not be in `digits`.
    number_text: String,
    pub feedback: Option<Feedback>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    SelectDigit(Digit),
    TypeCharacter(char),
    SelectParity(Parity),
    SelectCell(Cell),
    Erase,
    /// Removes the digit at this index of the filling.
    EraseBlank(usize),
    Submit,
}

impl AnswerInput {
    pub fn new(expected_answer: ExpectedAnswer, digits: Digits) -> Self {
        Self {
            expected_answer,
            digits,
            selected_digits: DigitSet::EMPTY,
            filling: Vec::new(),
            digit_input: DigitInput::default(),
            number_text: String::new(),
            feedback: None,
        }
    }

    pub fn is_answered(&self) -> bool {
        self.feedback.as_ref().is_some_and(|feedback| feedback.is_correct)
    }

    /// Returns the message for `key`, or `None` if `key` is not valid input for `expected_answer`.
    pub fn map_key_to_message(&self, key: &KeyInput) -> Option<Message> {
        let is_typed =
            !matches!(self.expected_answer, ExpectedAnswer::Parity(_) | ExpectedAnswer::Cell(_));
        if !is_typed || self.is_answered() || key.has_command_modifier {
            return None;
        }
        if let Some(character) = key.to_number_char() {
            return Some(Message::TypeCharacter(character));
        }
        if self.number_text.is_empty()
            && self.digit_input.is_empty()
            && self.selected_digits.is_empty()
            && self.filling.is_empty()
        {
            return None;
        }
        match key.named_key? {
            Named::Backspace => Some(Message::Erase),
            Named::Enter => Some(Message::Submit),
            _ => None,
        }
    }

    pub fn map_tap_to_message(&self, cell: Cell) -> Option<Message> {
        (matches!(self.expected_answer, ExpectedAnswer::Cell(_)) && !self.is_answered())
            .then_some(Message::SelectCell(cell))
    }

    pub fn update(&mut self, message: Message, locale: &Locale) {
        let answer = self.collect_answer(message);
        self.feedback =
            answer.map(|answer| self.expected_answer.check_answer(answer, &self.digits, locale));
    }

    /// Applies `message`, and returns the `Answer` if the input is then complete.
    fn collect_answer(&mut self, message: Message) -> Option<Answer> {
        if let ExpectedAnswer::Filling(blanks) = self.expected_answer {
            return self.collect_filling(message, blanks.count_blanks());
        }
        let is_number = matches!(self.expected_answer, ExpectedAnswer::Number(_));
        match message {
            Message::SelectParity(parity) => Some(Answer::Parity(parity)),
            Message::SelectCell(cell) => Some(Answer::Cell(cell)),
            Message::SelectDigit(digit) => self.select_digit(digit),
            Message::Erase | Message::EraseBlank(_) => {
                if self.number_text.pop().is_none() && !self.digit_input.pop_key() {
                    self.selected_digits = DigitSet::EMPTY;
                }
                None
            }
            Message::TypeCharacter(key) if is_number => {
                if self.number_text.len() < MAX_NUMBER_LENGTH {
                    self.number_text.push(key);
                }
                None
            }
            Message::TypeCharacter(key) => {
                let digit = self.digit_input.push_key(key, &self.digits)?;
                self.select_digit(digit)
            }
            Message::Submit if is_number => {
                std::mem::take(&mut self.number_text).parse().ok().map(Answer::Number)
            }
            Message::Submit if self.digit_input.is_empty() => {
                Some(Answer::Digits(self.selected_digits))
            }
            Message::Submit => {
                let digit = self.digit_input.take_digit(&self.digits)?;
                self.select_digit(digit)
            }
        }
    }

    /// Applies `message` to the blanks, and returns the answer if it submits `blank_count` digits.
    fn collect_filling(&mut self, message: Message, blank_count: usize) -> Option<Answer> {
        // After a rejected answer, a digit starts a new one.
        if self.feedback.is_some()
            && matches!(message, Message::SelectDigit(_) | Message::TypeCharacter(_))
        {
            self.filling.clear();
        }
        match message {
            Message::TypeCharacter(key) => {
                if !self.digit_input.can_append_key(key, &self.digits) {
                    self.filling.extend(self.digit_input.take_digit(&self.digits));
                }
                self.filling.extend(self.digit_input.push_key(key, &self.digits));
            }
            Message::SelectDigit(digit) => {
                self.filling.extend(self.digit_input.take_digit(&self.digits));
                self.filling.push(digit);
            }
            Message::Erase => {
                if !self.digit_input.pop_key() {
                    self.filling.pop();
                }
            }
            Message::EraseBlank(index) if index < self.filling.len() => {
                self.filling.remove(index);
            }
            Message::Submit => self.filling.extend(self.digit_input.take_digit(&self.digits)),
            Message::EraseBlank(_) | Message::SelectParity(_) | Message::SelectCell(_) => {}
        }
        if self.filling.len() < blank_count {
            return None;
        }
        self.filling.truncate(blank_count);
        self.digit_input = DigitInput::default();
        matches!(message, Message::Submit).then(|| Answer::Filling(self.filling.clone()))
    }

    /// Returns `digit` as the answer for `ExpectedAnswer::OneOf`. Otherwise toggles it in
    /// `selected_digits`.
    fn select_digit(&mut self, digit: Digit) -> Option<Answer> {
        if matches!(self.expected_answer, ExpectedAnswer::OneOf(_)) {
            return Some(Answer::Digits(DigitSet::from_item(digit)));
        }
        self.selected_digits = if self.selected_digits.contains(digit) {
            self.selected_digits.without(digit)
        } else {
            self.selected_digits.with(digit)
        };
        None
    }

    /// Renders `feedback`, and the keypad while the answer is not correct.
    pub fn view<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        let notice = self.feedback.as_ref().map(|feedback| {
            let text = match (ui.settings.is_terse, feedback.is_correct) {
                (false, _) => feedback.text.clone(),
                (true, true) => ui.locale.format_label(Label::ReplyYes),
                (true, false) => ui.locale.format_label(Label::ReplyNo),
            };
            ui.notice(if feedback.is_correct { GREEN } else { ORANGE }, text)
        });
        ui.column(notice.into_iter().chain((!self.is_answered()).then(|| self.view_keypad(ui))))
            .spacing(6)
            .into()
    }

    /// One button for each blank, which erases its digit.
    fn view_blanks<'a>(&self, blank_count: usize, ui: &ViewContext) -> Element<'a, Message> {
        let blanks = (0..blank_count).map(|index| {
            let label = match self.filling.get(index) {
                Some(&digit) => ui.locale.format_bare_number(self.digits.value(digit)),
                None if index == self.filling.len() => {
                    let keys = self.digit_input.keys().replace('-', "−");
                    ui.locale.conventions().numerals.convert_digits(keys) + "?"
                }
                None => "?".into(),
            };
            let label = ui.bold_text(label).size(26);
            let blank = ui.content_button(label, MIN_TOUCH_SIZE, Message::EraseBlank(index));
            container(blank.into_selectable(true)).max_width(MAX_BLANK_WIDTH).into()
        });
        container(ui.row(blanks).spacing(6)).center_x(Fill).into()
    }

    fn view_keypad<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        let locale = ui.locale;
        let view_key = |label: String, message| {
            ui.content_button(ui.bold_text(label).size(22), MIN_TOUCH_SIZE, message)
        };
        let view_submit_button = |is_ready: bool| {
            ui.labeled_button(Label::ReplySubmit, is_ready.then_some(Message::Submit))
                .into_primary()
        };
        let digits = self.digits.all().iter().map(|digit| {
            view_key(
                locale.format_bare_number(self.digits.value(digit)),
                Message::SelectDigit(digit),
            )
            .into_selectable(self.selected_digits.contains(digit))
        });
        let compute_column_count =
            |key_count: usize| if key_count > 7 { key_count.div_ceil(2) } else { key_count };
        match self.expected_answer {
            ExpectedAnswer::Cell(_) => {
                ui.secondary_text(locale.format_label(Label::ReplyTap)).into()
            }
            ExpectedAnswer::Parity(_) => ui.button_row([Parity::Odd, Parity::Even].map(|option| {
                view_key(format_parity(locale, option), Message::SelectParity(option)).into()
            })),
            ExpectedAnswer::OneOf(_) => ui.grid(compute_column_count(self.digits.count()), digits),
            ExpectedAnswer::Digits { .. } => ui.grid(
                compute_column_count(self.digits.count() + 1),
                digits.chain([view_submit_button(!self.selected_digits.is_empty())]),
            ),
            ExpectedAnswer::Filling(blanks) => {
                let blank_count = blanks.count_blanks();
                let pending_count = usize::from(!self.digit_input.is_empty());
                let controls = [
                    ui.labeled_button(Label::PlayErase, Message::Erase).into(),
                    view_submit_button(self.filling.len() + pending_count == blank_count),
                ];
                let rows = [
                    self.view_blanks(blank_count, ui),
                    ui.grid(compute_column_count(self.digits.count()), digits),
                    ui.button_row(controls),
                ];
                ui.column(rows).spacing(6).into()
            }
            ExpectedAnswer::Number(_) => {
                let numerals = ('0'..='9').zip(0 as Number..).map(|(option, value)| {
                    view_key(locale.format_number(value), Message::TypeCharacter(option)).into()
                });
                let number_text = self.number_text.parse().map_or_else(
                    |_| self.number_text.replace('-', "−") + "?",
                    |number| locale.format_bare_number(number),
                );
                let has_negatives = self.digits.values().any(|value| value < 0);
                let last_row = [iced::widget::center_x(ui.bold_text(number_text).size(26)).into()]
                    .into_iter()
                    .chain(
                        has_negatives
                            .then(|| view_key("−".into(), Message::TypeCharacter('-')).into()),
                    )
                    .chain([
                        ui.labeled_button(Label::PlayErase, Message::Erase).into(),
                        view_submit_button(!self.number_text.is_empty()),
                    ]);
                ui.column([ui.grid(5, numerals), ui.button_row(last_row)]).spacing(6).into()
            }
        }
    }
}
