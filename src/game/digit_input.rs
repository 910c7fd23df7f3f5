//! Keyboard entry of digits whose value takes several keys, such as 12 or −3.

use super::attempt::AttemptRecord;
use super::state::{EntryMode, Game};
use crate::puzzle::{Cell, Digit, Digits};

/// The buffered keys of one digit.
#[derive(Clone, Debug, Default)]
pub struct DigitInput {
    buffer: String,
}

impl DigitInput {
    pub fn is_empty(&self) -> bool {
        self.buffer.is_empty()
    }

    pub fn keys(&self) -> &str {
        &self.buffer
    }

    /// Whether the buffered keys followed by `key` are a prefix of a value in `digits`.
    pub fn can_append_key(&self, key: char, digits: &Digits) -> bool {
        let keys = format!("{}{key}", self.buffer);
        !self.is_empty() && (digits.parse_digit(&keys).is_some() || digits.is_proper_prefix(&keys))
    }

    /// Appends `key`, or restarts from it if no value in `digits` has the resulting prefix.
    /// Returns the digit, and clears the buffer, once no further key could change the value.
    pub fn push_key(&mut self, key: char, digits: &Digits) -> Option<Digit> {
        if !self.can_append_key(key, digits) {
            self.buffer.clear();
        }
        self.buffer.push(key);
        if digits.is_proper_prefix(&self.buffer) { None } else { self.take_digit(digits) }
    }

    /// Removes the last key. Returns `false` if the buffer was empty.
    pub fn pop_key(&mut self) -> bool {
        self.buffer.pop().is_some()
    }

    /// Clears the buffer, and returns the digit that it held, if any.
    pub fn take_digit(&mut self, digits: &Digits) -> Option<Digit> {
        digits.parse_digit(&std::mem::take(&mut self.buffer))
    }
}

/// A move with incomplete keyboard input. Each prefix is applied to the game immediately and rolled
/// back by the next key, so that the prefix `1` of `12` creates no undo entry or `AttemptRecord`.
#[derive(Default)]
pub struct TypedMove {
    digit_input: DigitInput,
    /// A snapshot of the game before the buffered keys, and the `AttemptRecord` that `commit`
    /// returns.
    pending_move: Option<(Game, Option<AttemptRecord>)>,
}

impl TypedMove {
    /// Whether a further key could still change the latest move.
    pub fn is_pending(&self) -> bool {
        self.pending_move.is_some()
    }

    /// Applies `key` to `cell`, and returns the attempts that have become final.
    pub fn push_key(
        &mut self,
        key: char,
        game: &mut Game,
        cell: Cell,
        mode: EntryMode,
    ) -> Vec<AttemptRecord> {
        let digits = *game.puzzle().digits();
        let mut records = Vec::new();
        if !self.digit_input.can_append_key(key, &digits) {
            records.extend(self.commit());
        } else if let Some((snapshot, _)) = self.pending_move.take() {
            *game = snapshot;
        }
        if let Some(digit) = self.digit_input.push_key(key, &digits) {
            records.extend(game.input_digit(cell, digit, mode));
        } else if !self.digit_input.is_empty() {
            let snapshot = game.clone();
            let prefix_digit = digits.parse_digit(&self.digit_input.buffer);
            let record = prefix_digit.and_then(|digit| game.input_digit(cell, digit, mode));
            self.pending_move = Some((snapshot, record));
        }
        records
    }

    /// Commits `pending_move`, and returns its `AttemptRecord`, if any.
    pub fn commit(&mut self) -> Option<AttemptRecord> {
        let (_, record) = std::mem::take(self).pending_move?;
        record
    }
}
