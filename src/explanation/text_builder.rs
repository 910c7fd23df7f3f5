//! Builds the `AnnotatedText` of one step from Fluent messages.

use super::annotated_text::{AnnotatedText, Highlight};
use super::step_history::StepHistory;
use crate::locale::{Axis, Conjunction, Locale, PRIVATE_USE_CHARACTERS};
use crate::puzzle::{CageId, Cell, CellSet, Digit, DigitSet, Line, LineSet, Number, Position};
use crate::solver::Step;

/// Appends a message: `write_message!(builder, LineHas, digits = digits; LineArguments { axis, line } = line)`.
/// Each group after a `;` takes some of the message's arguments from the fields of a struct.
macro_rules! write_message {
    ($builder:expr, $label:ident $(,)?) => {
        $builder.push_sentence(&$crate::tr!($builder.locale, $label))
    };
    ($builder:expr, $message:ident $(, $name:ident = $value:expr)*
        $(; $group:ident { $($field:ident),* } = $source:expr)*) => {{
        // One statement evaluates them all, in order, before any name shadows a caller's variable.
        let ($($name,)* $($crate::explanation::text_builder::$group { $($field,)* .. },)*) =
            ($($crate::locale::Argument::from($value),)* $($source,)*);
        let message = $crate::locale::messages::$message { $($name,)* $($($field: $field.into(),)*)* };
        $builder.push_sentence(&$builder.locale.format(message))
    }};
}

/// A highlighted name is passed to Fluent between two private-use characters, which `push_sentence`
/// removes. The start marker is `FIRST_START_MARKER` plus an index into `marked_highlights`.
const FIRST_START_MARKER: u32 = *PRIVATE_USE_CHARACTERS.start() as u32;
const END_MARKER: char = *PRIVATE_USE_CHARACTERS.end();

/// The Fluent variables that identify a cage. `head` is the name of its first cell.
pub struct CageArguments {
    pub clue: String,
    pub head: &'static str,
}

/// The Fluent variables that identify a row or a column.
pub struct LineArguments {
    pub axis: Axis,
    pub line: String,
}

/// The Fluent variables that identify a set of parallel lines.
pub struct LinesArguments {
    pub axis: Axis,
    pub lines: String,
    pub count: usize,
}

pub struct TextBuilder<'a> {
    pub locale: &'a Locale,
    pub position: Position<'a>,
    pub step: &'a Step,
    /// Whether the text introduces the technique of `step`.
    pub is_first_use: bool,
    /// What the earlier steps established.
    pub history: &'a StepHistory,
    annotated_text: AnnotatedText,
    marked_highlights: Vec<Highlight>,
}

impl<'a> TextBuilder<'a> {
    pub fn new(
        locale: &'a Locale,
        position: Position<'a>,
        step: &'a Step,
        history: &'a StepHistory,
    ) -> Self {
        Self {
            locale,
            position,
            step,
            is_first_use: false,
            history,
            annotated_text: AnnotatedText {
                text: String::with_capacity(192),
                ..AnnotatedText::default()
            },
            marked_highlights: Vec::with_capacity(8),
        }
    }

    /// Appends `sentence` as a new segment, and converts each pair of markers in it to a
    /// highlight's byte range.
    pub fn push_sentence(&mut self, sentence: &str) {
        self.end_segment();
        let AnnotatedText { text, highlights, .. } = &mut self.annotated_text;
        if !text.is_empty() {
            text.push_str(self.locale.sentence_separator());
        }
        let mut copied_len = 0;
        let mut open_highlight = None;
        let is_marker = |character| PRIVATE_USE_CHARACTERS.contains(&character);
        for (offset, marker) in sentence.match_indices(is_marker) {
            text.push_str(&sentence[copied_len..offset]);
            copied_len = offset + marker.len();
            match (marker.chars().next(), open_highlight.take()) {
                (Some(END_MARKER), Some((start, highlight))) => {
                    highlights.push((start..text.len(), highlight))
                }
                (Some(marker), _) => {
                    let index = (u32::from(marker) - FIRST_START_MARKER) as usize;
                    open_highlight =
                        self.marked_highlights.get(index).map(|&highlight| (text.len(), highlight));
                }
                (None, _) => {}
            }
        }
        text.push_str(&sentence[copied_len..]);
    }

    /// Clears the text and sets every highlight's byte range to `0..0`, so that the board
    /// highlights remain.
    pub fn clear_text(&mut self) {
        self.annotated_text.text.clear();
        self.annotated_text.segment_end_offsets.clear();
        for (range, _) in &mut self.annotated_text.highlights {
            *range = 0..0;
        }
    }

    /// Ends the current segment, unless it is empty.
    pub fn end_segment(&mut self) {
        let AnnotatedText { text, segment_end_offsets: end_offsets, .. } = &mut self.annotated_text;
        if end_offsets.last().copied().unwrap_or(0) < text.len() {
            end_offsets.push(text.len());
        }
    }

    /// Makes the next sentence the start of the conclusion. The last call in a step applies.
    pub fn start_conclusion(&mut self) {
        self.annotated_text.conclusion_offset = self.annotated_text.text.len();
    }

    pub fn finish(mut self) -> AnnotatedText {
        self.end_segment();
        self.annotated_text
    }

    /// Adds `highlight` with an empty range at the end of the last sentence.
    pub fn add_highlight(&mut self, highlight: Highlight) {
        let end = self.annotated_text.text.len();
        self.annotated_text.highlights.push((end..end, highlight));
    }

    /// Wraps `name` in the markers that `push_sentence` converts to a range for `highlight`.
    pub fn wrap_in_highlight_markers(&mut self, highlight: Highlight, name: &str) -> String {
        let mut text = String::with_capacity(name.len() + 6);
        text.extend(char::from_u32(FIRST_START_MARKER + self.marked_highlights.len() as u32));
        text.push_str(name);
        text.push(END_MARKER);
        self.marked_highlights.push(highlight);
        text
    }

    /// Reuses the group index that `cells` already have in this step, or takes the next unused one.
    pub fn get_group_highlight(&self, cells: CellSet) -> Highlight {
        let mut next_index = 0;
        for highlight in
            self.annotated_text.iter_highlights().chain(self.marked_highlights.iter().copied())
        {
            if let Highlight::Group(group_cells, index) = highlight {
                if group_cells == cells {
                    return highlight;
                }
                next_index = next_index.max(index + 1);
            }
        }
        Highlight::Group(cells, next_index)
    }

    pub fn format_cage(&mut self, cage_id: CageId) -> CageArguments {
        let cage = self.position.puzzle.cage(cage_id);
        let highlight = self.get_group_highlight(cage.cells);
        let clue = self.wrap_in_highlight_markers(highlight, &self.locale.format_clue(cage.clue));
        CageArguments { clue, head: cage.first_cell().name() }
    }

    pub fn format_line(&mut self, line: Line) -> LineArguments {
        let name = self.wrap_in_highlight_markers(
            Highlight::Lines(LineSet::from_item(line)),
            &line.to_string(),
        );
        LineArguments { axis: Axis::from(line), line: name }
    }

    /// `lines` must be all rows or all columns.
    pub fn format_lines(&mut self, lines: LineSet) -> LinesArguments {
        let names = self.locale.format_list(
            Conjunction::And,
            lines.iter().map(|line| {
                self.wrap_in_highlight_markers(Highlight::Lines(lines), &line.to_string())
            }),
        );
        let axis = lines.first().map_or(Axis::Row, Axis::from);
        LinesArguments { axis, lines: names, count: lines.len() }
    }

    pub fn format_cell(&mut self, cell: Cell) -> String {
        let cells = CellSet::from_item(cell);
        let highlight = if self.step.collect_target_cells().contains(cell) {
            Highlight::Target(cells)
        } else {
            self.annotated_text.find_premise_highlight(cells)
        };
        self.wrap_in_highlight_markers(highlight, cell.name())
    }

    pub fn format_cells(&mut self, conjunction: Conjunction, cells: CellSet) -> String {
        self.locale.format_list(conjunction, cells.iter().map(|cell| self.format_cell(cell)))
    }

    /// Like `format_cells`, but all `cells` share one `Highlight::Group`.
    pub fn format_cell_group(&mut self, conjunction: Conjunction, cells: CellSet) -> String {
        let group = self.get_group_highlight(cells);
        self.locale.format_list(
            conjunction,
            cells.iter().map(|cell| self.wrap_in_highlight_markers(group, cell.name())),
        )
    }

    pub fn get_value(&self, digit: Digit) -> Number {
        self.position.puzzle.digits().value(digit)
    }

    pub fn format_number(&self, number: Number) -> String {
        self.locale.format_number(number)
    }

    pub fn format_digit(&self, digit: Digit) -> String {
        self.format_number(self.get_value(digit))
    }

    pub fn format_digits(&self, conjunction: Conjunction, digits: DigitSet) -> String {
        self.locale.format_list(conjunction, digits.iter().map(|digit| self.format_digit(digit)))
    }

    pub fn format_numbers(
        &self,
        conjunction: Conjunction,
        numbers: impl Iterator<Item = Number>,
    ) -> String {
        self.locale.format_list(conjunction, numbers.map(|number| self.format_number(number)))
    }
}
