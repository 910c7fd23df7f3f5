//! Splits a step's text into its segments, each of which is displayed on its own line.

use std::ops::Range;

use super::annotated_text::AnnotatedText;
use super::pagination::StepPage;
use crate::locale::Locale;
use crate::puzzle::Puzzle;

impl AnnotatedText {
    /// Splits `range` at each segment end. The resulting byte ranges are trimmed and non-empty.
    pub fn split_at_segment_ends(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let inner_offsets = self.segment_end_offsets.iter().filter(|end| range.contains(end));
        let mut start = range.start;
        let ranges = inner_offsets.chain([&range.end]).map(|&end| {
            let trimmed_start = end - self.text[start..end].trim_start().len();
            start = end;
            trimmed_start..end
        });
        ranges.filter(|range| !range.is_empty()).collect()
    }
}

impl StepPage {
    /// Formats the visible segments from the byte offset `start`. Inside a trial, a first line
    /// states the assumptions.
    pub fn format_standalone_lines(
        &self,
        start: usize,
        puzzle: &Puzzle,
        locale: &Locale,
    ) -> Vec<String> {
        let annotated_text = &self.formatted_step.annotated_text;
        let standalone_text = self.format_standalone_text(puzzle, locale);
        let prefix = standalone_text[..standalone_text.len() - self.visible_len].trim();
        let ranges = annotated_text.split_at_segment_ends(start..self.visible_len);
        let segments = ranges.into_iter().map(|range| &annotated_text.text[range]);
        let lines = [prefix].into_iter().chain(segments);
        lines.filter(|line| !line.is_empty()).map(String::from).collect()
    }
}
