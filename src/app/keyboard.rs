//! Key presses, normalized across keyboard layouts.

use iced::keyboard::key::Named;
use iced::{Event, keyboard};

use crate::puzzle::Cell;

#[derive(Clone, Debug)]
pub struct KeyInput {
    pub named_key: Option<Named>,
    /// The character that the key produces.
    pub character: Option<char>,
    /// The Latin letter on the physical key, in any layout.
    pub latin_letter: Option<char>,
    /// The digit that is printed on the key or typed by it, in any script.
    pub digit: Option<u8>,
    pub has_command_modifier: bool,
    /// `false` if the layout requires Shift to produce the digit, as AZERTY does.
    pub has_shift_modifier: bool,
}

impl KeyInput {
    pub(super) fn from_event(event: &Event) -> Option<Self> {
        use keyboard::key::Code::*;
        let Event::Keyboard(keyboard::Event::KeyPressed {
            key, physical_key, modifiers, text, ..
        }) = event
        else {
            return None;
        };
        // A modifier alone has no action, and every message triggers a redraw.
        if let keyboard::Key::Named(
            Named::Shift
            | Named::Control
            | Named::Alt
            | Named::AltGraph
            | Named::Super
            | Named::Meta,
        ) = key
        {
            return None;
        }
        let digit_key_codes =
            [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
        let physical_digit =
            digit_key_codes.iter().position(|&code| *physical_key == code).map(|digit| digit as u8);
        let typed_character = text.as_ref().and_then(|text| text.chars().next());
        let typed_digit = typed_character
            .map(crate::format::normalize_digit)
            .and_then(|character| character.to_digit(10));
        Some(Self {
            named_key: if let keyboard::Key::Named(named) = key { Some(*named) } else { None },
            character: typed_character,
            latin_letter: key.to_latin(*physical_key).map(|letter| letter.to_ascii_lowercase()),
            digit: typed_digit.map(|digit| digit as u8).or(physical_digit),
            has_command_modifier: modifiers.command(),
            has_shift_modifier: modifiers.shift() && typed_digit.is_none(),
        })
    }

    pub fn is_named(&self, named_key: Named) -> bool {
        self.named_key == Some(named_key)
    }

    pub fn is_undo(&self) -> bool {
        self.has_command_modifier && self.latin_letter == Some('z') && !self.has_shift_modifier
    }

    pub fn is_redo(&self) -> bool {
        self.has_command_modifier && matches!(self.latin_letter, Some('z' | 'y')) && !self.is_undo()
    }

    /// Returns the ASCII digit or `-` that the key produces in numeric input.
    pub fn to_number_char(&self) -> Option<char> {
        match self.digit {
            Some(digit) => Some(char::from(b'0' + digit)),
            None => self.character.filter(|&character| character == '-'),
        }
    }

    /// Returns the neighbour of `cell` in the arrow key's direction, clamped to `0..grid_size`.
    pub fn find_neighbor_cell(&self, cell: Cell, grid_size: usize) -> Option<Cell> {
        let (row_offset, column_offset) = match self.named_key? {
            Named::ArrowUp => (-1, 0),
            Named::ArrowDown => (1, 0),
            Named::ArrowLeft => (0, -1),
            Named::ArrowRight => (0, 1),
            _ => return None,
        };
        let add_clamped =
            |index: usize, offset| index.saturating_add_signed(offset).min(grid_size - 1);
        Some(Cell::new(
            add_clamped(cell.row(), row_offset),
            add_clamped(cell.column(), column_offset),
        ))
    }

    /// Returns the page offset, 1 or −1, for the keys that presentation remotes send.
    pub fn to_page_offset(&self, is_right_to_left: bool) -> Option<isize> {
        match self.named_key? {
            Named::PageDown | Named::Space | Named::ArrowDown | Named::Enter => Some(1),
            Named::PageUp | Named::Backspace | Named::ArrowUp => Some(-1),
            Named::ArrowRight => Some(if is_right_to_left { -1 } else { 1 }),
            Named::ArrowLeft => Some(if is_right_to_left { 1 } else { -1 }),
            _ => None,
        }
    }
}
