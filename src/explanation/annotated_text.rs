//! Text whose byte ranges are linked to highlights on the board.

use std::ops::Range;

use crate::puzzle::{CellSet, LineSet};

/// The cells or lines that a range of text refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// A cage or a part of a line total, with an index that selects its colour within the step.
    Group(CellSet, usize),
    Lines(LineSet),
    /// Cells that the step places a digit in or eliminates candidates from.
    Target(CellSet),
    /// Cells whose digits or candidates are a premise of the step.
    Witness(CellSet),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnnotatedText {
    pub text: String,
    /// Each highlight with its byte range in `text`. An empty range highlights only the board.
    pub highlights: Vec<(Range<usize>, Highlight)>,
    /// The byte offset in `text` at which each segment ends. A segment states one idea.
    pub segment_end_offsets: Vec<usize>,
    /// The segment boundary at which the conclusion starts. It extends to the end of `text`.
    pub(super) conclusion_offset: usize,
}

impl AnnotatedText {
    /// Creates a single segment from `text`. Each of `highlights` gets the byte range `0..0`.
    pub fn from_plain_text(text: String, highlights: impl IntoIterator<Item = Highlight>) -> Self {
        Self {
            segment_end_offsets: vec![text.len()],
            conclusion_offset: 0,
            text,
            highlights: highlights.into_iter().map(|highlight| (0..0, highlight)).collect(),
        }
    }

    pub(super) fn append_sentence(
        &mut self,
        separator: &str,
        sentence: &str,
        highlight: Highlight,
    ) {
        self.text.extend([separator, sentence]);
        self.segment_end_offsets.push(self.text.len());
        self.highlights.push((0..0, highlight));
    }

    /// Iterates over the byte range of each segment in `text`, without the surrounding whitespace.
    pub fn iter_segment_ranges(&self) -> impl Iterator<Item = Range<usize>> {
        let start_offsets = [0].into_iter().chain(self.segment_end_offsets.iter().copied());
        start_offsets
            .zip(&self.segment_end_offsets)
            .map(|(start, &end)| end - self.text[start..end].trim_start().len()..end)
    }

    pub fn iter_segments(&self) -> impl Iterator<Item = &str> {
        self.iter_segment_ranges().map(|range| &self.text[range])
    }

    pub fn iter_highlights(&self) -> impl Iterator<Item = Highlight> {
        self.highlights.iter().map(|&(_, highlight)| highlight)
    }

    /// Returns the first `Highlight::Group` that contains `cells`, or else a `Highlight::Witness`.
    pub(super) fn find_premise_highlight(&self, cells: CellSet) -> Highlight {
        let contains_cells = |highlight: &Highlight| match *highlight {
            Highlight::Group(group_cells, _) => cells.is_subset(group_cells),
            Highlight::Lines(_) | Highlight::Target(_) | Highlight::Witness(_) => false,
        };
        self.iter_highlights().find(contains_cells).unwrap_or(Highlight::Witness(cells))
    }

    /// Returns the byte offset in `text` at which the conclusion starts.
    pub fn get_conclusion_offset(&self) -> usize {
        self.conclusion_offset
    }

    pub(super) fn count_words(&self) -> usize {
        // Chinese and Japanese have no spaces, and average about two characters per word.
        let is_cjk = |character: char| ('\u{3040}'..='\u{9fff}').contains(&character);
        // The Devanagari nukta (U+093C) and virama (U+094D) are not alphanumeric.
        let is_word_character = |character: char| {
            !is_cjk(character)
                && (character.is_alphanumeric() || matches!(character, '\u{93c}' | '\u{94d}'))
        };
        let words = self.text.split(|character| !is_word_character(character));
        words.filter(|word| !word.is_empty()).count() + self.text.matches(is_cjk).count() / 2
    }
}
