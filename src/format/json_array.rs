//! Splits a JSON array into its elements incrementally, so that only one is buffered at a time.

use super::tokens::normalize_digit;
use super::{MAX_PUZZLE_BYTES, ParseError, ParseErrorKind, ParsedPuzzle, json};

/// Tracks the nesting depth of JSON brackets outside strings.
#[derive(Default)]
pub(super) struct BracketTracker {
    pub depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl BracketTracker {
    pub fn feed(&mut self, byte: u8) {
        match byte {
            // No string spans two lines, so an unterminated string affects only one line.
            b'\n' => *self = Self { depth: self.depth, ..Self::default() },
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' => self.is_escaped = true,
            b'"' => self.is_in_string = !self.is_in_string,
            b'{' | b'[' if !self.is_in_string => self.depth += 1,
            b'}' | b']' if !self.is_in_string => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }
}

#[derive(Default)]
pub(super) struct ArraySplitter {
    bracket_tracker: BracketTracker,
    element_bytes: Vec<u8>,
    /// The line number and the byte offset within that line of the first byte of `element_bytes`.
    element_start: (usize, usize),
    column_offset: usize,
    is_closed: bool,
}

impl ArraySplitter {
    /// Whether `line` starts an array of objects.
    pub fn is_array_start(line: &[u8]) -> bool {
        let content = line.trim_ascii_start().strip_prefix(b"[").map(<[u8]>::trim_ascii_start);
        matches!(content, Some([] | [b'{', ..]))
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Consumes `bytes` from line `line_number`, and appends each completed puzzle to `puzzles`.
    /// Returns the bytes after the closing bracket.
    pub fn feed<'a>(
        &mut self,
        bytes: &'a [u8],
        line_number: usize,
        puzzles: &mut impl Extend<Result<ParsedPuzzle, ParseError>>,
    ) -> Result<&'a [u8], ParseErrorKind> {
        for (index, &byte) in bytes.iter().enumerate() {
            let outer_depth = self.bracket_tracker.depth;
            self.bracket_tracker.feed(byte);
            self.is_closed = outer_depth > 0 && self.bracket_tracker.depth == 0;
            if self.is_closed
                || outer_depth == 1 && byte == b',' && !self.bracket_tracker.is_in_string
            {
                puzzles.extend(self.take_element());
            } else if outer_depth > 0
                && !(self.element_bytes.is_empty() && byte.is_ascii_whitespace())
            {
                if self.element_bytes.is_empty() {
                    self.element_start = (line_number, self.column_offset);
                }
                self.element_bytes.push(byte);
            }
            self.column_offset = if byte == b'\n' { 0 } else { self.column_offset + 1 };
            if self.is_closed {
                return Ok(&bytes[index + 1..]);
            }
            if self.element_bytes.len() > MAX_PUZZLE_BYTES {
                return Err(ParseErrorKind::PuzzleTooLong);
            }
        }
        Ok(&[])
    }

    /// The results for an unterminated array, when the input ends on or just before `line_number`.
    pub fn finish(mut self, line_number: usize) -> Vec<Result<ParsedPuzzle, ParseError>> {
        let mut results = self.take_element();
        if results.iter().all(Result::is_ok) {
            results.push(Err(ParseErrorKind::JsonUnexpectedEnd
                .at_line(line_number - usize::from(self.column_offset == 0))));
        }
        results
    }

    fn take_element(&mut self) -> Vec<Result<ParsedPuzzle, ParseError>> {
        let element = std::mem::take(&mut self.element_bytes);
        if element.is_empty() {
            return Vec::new();
        }
        let (line_number, column_offset) = self.element_start;
        let text: String = String::from_utf8_lossy(&element).chars().map(normalize_digit).collect();
        let mut results = json::parse_document(&text, line_number);
        if let [Err(ParseError { line, cause: ParseErrorKind::JsonSyntax { column } })] =
            &mut results[..]
            && *line == Some(line_number)
        {
            *column += column_offset;
        }
        results
    }
}
