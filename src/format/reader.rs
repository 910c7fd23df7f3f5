//! Splits a stream into puzzles, and detects the format of each from its content.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::json_array::{ArraySplitter, BracketTracker};
use super::tokens::{NumberedLine, is_separator, normalize_digit};
use super::{
    MAX_FILE_BYTES, MAX_PUZZLE_BYTES, ParseError, ParseErrorKind, ParsedPuzzle, json, keen,
    puzzle_code, text,
};
use crate::puzzle::Puzzle;

/// The line count of the longest code, with one group of five characters on each line.
const MAX_CODE_LINES: usize = 64;

/// Opens the file at `path`. If that fails and `path` itself is a puzzle code or a Keen ID, returns
/// a reader over that text.
pub fn open_input(path: &Path) -> Result<Box<dyn Read>, ParseErrorKind> {
    let text = path.to_string_lossy().into_owned();
    match File::open(path) {
        Ok(file) if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_FILE_BYTES) => {
            Err(ParseErrorKind::FileTooLong)
        }
        Ok(file) => Ok(Box::new(file)),
        Err(error) => match read_first_puzzle(text.as_bytes()) {
            Err(ParseError { cause: ParseErrorKind::NoPuzzle, .. }) => {
                Err(ParseErrorKind::Io(error.kind()))
            }
            _ => Ok(Box::new(Cursor::new(text))),
        },
    }
}

pub fn read_first_puzzle(input: impl Read) -> Result<ParsedPuzzle, ParseError> {
    PuzzleReader::new(input).next().unwrap_or(Err(ParseErrorKind::NoPuzzle.into()))
}

/// An iterator over the puzzles of a stream. It buffers the text of at most one puzzle.
pub struct PuzzleReader<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line_number: usize,
    byte_count: u64,
    /// Buffered lines that do not form a complete puzzle yet.
    pending_text: String,
    /// The line number of the first line of `pending_text`.
    pending_line_number: usize,
    /// `Some` while the pending lines are a JSON document.
    bracket_tracker: Option<BracketTracker>,
    /// `Some` inside a JSON array, whose total length may exceed [`MAX_PUZZLE_BYTES`].
    array_splitter: Option<ArraySplitter>,
    results: VecDeque<Result<ParsedPuzzle, ParseError>>,
    has_yielded: bool,
    is_finished: bool,
}

impl<R: Read> PuzzleReader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(DecodeReaderBytesBuilder::new().build(input)),
            line_number: 0,
            byte_count: 0,
            pending_text: String::new(),
            pending_line_number: 0,
            bracket_tracker: None,
            array_splitter: None,
            results: VecDeque::new(),
            has_yielded: false,
            is_finished: false,
        }
    }

    fn read_line(&mut self) -> Result<(), ParseErrorKind> {
        let mut bytes = Vec::new();
        let mut limited_input = self.input.by_ref().take(MAX_PUZZLE_BYTES as u64 + 1);
        let length = limited_input
            .read_until(b'\n', &mut bytes)
            .map_err(|error| ParseErrorKind::Io(error.kind()))?;
        self.byte_count += length as u64;
        if self.byte_count > MAX_FILE_BYTES {
            return Err(ParseErrorKind::FileTooLong);
        }
        self.is_finished = length == 0;
        let mut bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if self.array_splitter.is_none()
            && self.bracket_tracker.is_none()
            && ArraySplitter::is_array_start(bytes)
        {
            self.flush_pending_text();
            self.array_splitter = Some(ArraySplitter::default());
        }
        if let Some(mut array) = self.array_splitter.take() {
            let has_line_end = bytes.ends_with(b"\n");
            bytes = array.feed(bytes, self.line_number + 1, &mut self.results)?;
            if self.is_finished {
                self.results.extend(array.finish(self.line_number + 1));
            } else if !array.is_closed() {
                self.line_number += usize::from(has_line_end);
                self.array_splitter = Some(array);
                return Ok(());
            }
        }
        if bytes.len() + self.pending_text.len() > MAX_PUZZLE_BYTES {
            return Err(ParseErrorKind::PuzzleTooLong);
        }
        let mut text = String::from_utf8_lossy(bytes);
        if !text.is_ascii() {
            text = text.chars().map(normalize_digit).collect();
        }
        for line in text.trim_end_matches(['\r', '\n']).split('\r') {
            self.line_number += 1;
            self.process_line(line.trim_start_matches('\u{feff}'));
        }
        if self.is_finished {
            self.flush_pending_text();
        }
        Ok(())
    }

    fn process_line(&mut self, line: &str) {
        // A truncated JSON line must not consume the following lines.
        let is_new_document =
            line.starts_with('{') && line.contains("cages") && self.pending_text.starts_with('{');
        if self.bracket_tracker.is_some() && is_new_document
            || self.bracket_tracker.is_none() && is_json_start(line)
        {
            self.flush_pending_text();
            self.bracket_tracker = Some(BracketTracker::default());
        }
        if let Some(brackets) = &mut self.bracket_tracker {
            for byte in line.bytes().chain(*b"\n") {
                brackets.feed(byte);
            }
            let is_closed = brackets.depth == 0;
            self.buffer_line(line);
            if is_closed {
                self.flush_pending_text();
            }
            return;
        }
        // A URL ends with the puzzle code.
        let is_link = ["http://", "https://", "file://"]
            .iter()
            .any(|scheme| line.trim_start().starts_with(scheme));
        let line = match line.rsplit(['#', '/', '=']).next().map(extract_code) {
            Some(last_segment) if is_link && puzzle_code::resembles_code(last_segment) => {
                last_segment
            }
            _ if line.trim_start().starts_with('#') => "",
            _ => line,
        };
        if line.trim().starts_with(text::PUZZLE_SEPARATOR)
            && line.trim().chars().all(|character| character == '-')
        {
            self.flush_pending_text();
        } else if let Some(result) =
            keen::parse_game_id(line).or_else(|| self.take_code(line).map(Ok))
        {
            self.flush_pending_text();
            self.results.push_back(
                result.map(ParsedPuzzle::from).map_err(|cause| cause.at_line(self.line_number)),
            );
        } else if !line.trim().is_empty() || !self.pending_text.is_empty() {
            self.buffer_line(line);
        }
    }

    /// Decodes a puzzle code that ends on `line`. A wrapped code can start in `pending_text`, from
    /// which its lines are then removed.
    fn take_code(&mut self, line: &str) -> Option<Puzzle> {
        let mut code_text = extract_code(line).to_owned();
        if code_text.is_empty() || !puzzle_code::has_only_code_characters(&code_text) {
            return None;
        }
        if let Ok(puzzle) = puzzle_code::decode_puzzle(&code_text) {
            return Some(puzzle);
        }
        let mut kept_length = self.pending_text.len();
        for earlier_line in self.pending_text.split_inclusive('\n').rev().take(MAX_CODE_LINES) {
            let code_prefix = extract_code(earlier_line);
            if !puzzle_code::has_only_code_characters(code_prefix)
                || code_text.len() > 8 * MAX_CODE_LINES
            {
                break;
            }
            kept_length -= earlier_line.len();
            code_text.insert_str(0, code_prefix);
            if let Ok(puzzle) = puzzle_code::decode_puzzle(&code_text) {
                self.pending_text.truncate(kept_length);
                return Some(puzzle);
            }
        }
        None
    }

    fn buffer_line(&mut self, line: &str) {
        if self.pending_text.is_empty() {
            self.pending_line_number = self.line_number;
        }
        self.pending_text.extend([line, "\n"]);
    }

    fn flush_pending_text(&mut self) {
        let pending_text = std::mem::take(&mut self.pending_text);
        let first_line_number = std::mem::take(&mut self.pending_line_number);
        if self.bracket_tracker.take().is_some() {
            self.results.extend(json::parse_document(&pending_text, first_line_number));
            return;
        }
        let lines: Vec<NumberedLine> = (first_line_number..).zip(pending_text.lines()).collect();
        if let Some(result) = text::parse_puzzle(&lines) {
            self.results.push_back(result.map(ParsedPuzzle::from));
            return;
        }
        // Text before the first puzzle is a title. Anywhere else it is a malformed puzzle.
        let is_title = !self.has_yielded && self.results.is_empty();
        for (line_number, line) in
            lines.into_iter().filter(|(_, line)| line.contains(char::is_alphanumeric))
        {
            match puzzle_code::decode_puzzle(line) {
                Err(cause) if puzzle_code::resembles_code(line) => {
                    self.results.push_back(Err(cause.at_line(line_number)))
                }
                _ if is_title && !line.contains("cages\"") => {}
                _ => self.results.push_back(Err(ParseErrorKind::NoPuzzle.at_line(line_number))),
            }
        }
    }
}

impl<R: Read> Iterator for PuzzleReader<R> {
    type Item = Result<ParsedPuzzle, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.results.is_empty() && !self.is_finished {
            if let Err(cause) = self.read_line() {
                self.is_finished = true;
                let line = (cause == ParseErrorKind::PuzzleTooLong).then_some(self.line_number + 1);
                self.results.push_back(Err(ParseError { line, cause }));
            }
        }
        if !self.has_yielded && self.results.is_empty() {
            self.results.push_back(Err(ParseErrorKind::NoPuzzle.into()));
        }
        self.has_yielded = true;
        self.results.pop_front()
    }
}

fn is_json_start(line: &str) -> bool {
    let line = line.trim_start();
    // A title or a cage's cell list can also start with a square bracket.
    let is_non_json = |rest: &str| {
        rest.starts_with(|character: char| character.is_alphanumeric() || "([".contains(character))
    };
    line.starts_with('{')
        || line.strip_prefix('[').is_some_and(|rest| !is_non_json(rest.trim_start()))
}

/// `line` without a label such as `Code:`, and without the punctuation of a sentence or a
/// spreadsheet around it.
fn extract_code(line: &str) -> &str {
    let is_label = |label: &str| !label.contains(|character: char| character.is_ascii_digit());
    let code = match line.split_once([':', '：']) {
        Some((label, code)) if is_label(label) => code,
        _ => line,
    };
    code.trim_matches(|character: char| is_separator(character) || ".%!)>'’”`".contains(character))
}
