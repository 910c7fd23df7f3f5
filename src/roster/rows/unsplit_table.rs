//! Classifies a table whose columns are separated by single spaces, as in text copied from a PDF.

use itertools::Itertools;

use super::context::{BlockContext, CandidateRow};
use crate::roster::entry::{RowAmbiguity, RowStatus, SkipReason};
use crate::roster::heading::{Heading, HeadingText};
use crate::roster::heading_row::MAX_HEADING_SEARCH_ROWS;
use crate::roster::majority::is_mostly;
use crate::roster::vocabulary::{Phrase, VOCABULARY};

const MAX_HEADING_WORDS: usize = 3;

/// The number of columns on each side of the name.
struct ColumnCounts {
    leading_count: usize,
    trailing_count: usize,
}

/// Splits `line` into headings, longest first. Any other word is one heading, possibly unknown.
fn split_headings(line: &str) -> Vec<Heading> {
    let words = line.split(' ').collect_vec();
    let mut remaining = &words[..];
    let mut headings = Vec::new();
    while !remaining.is_empty() {
        let join_words = |count: usize| HeadingText::new(&remaining[..count].join(" "));
        let mut counts = (2..=remaining.len().min(MAX_HEADING_WORDS)).rev();
        let word_count = counts.find(|&count| join_words(count).is_exact_heading()).unwrap_or(1);
        headings.push(join_words(word_count).classify_in_any_language());
        remaining = &remaining[word_count..];
    }
    headings
}

/// Returns `None` unless `line` is several headings, one of them a name: `Name DOB Gender`.
fn parse_heading_line(line: &str) -> Option<ColumnCounts> {
    let headings = split_headings(line);
    let leading = headings.iter().position(|heading| heading.is_name())?;
    let trailing = headings[leading..].iter().skip_while(|heading| heading.is_name()).count();
    let is_heading_line = headings.len() > 1
        && is_mostly(&headings, |heading| heading.is_known())
        && !VOCABULARY.can_be_name(&Phrase::new(line));
    is_heading_line.then_some(ColumnCounts { leading_count: leading, trailing_count: trailing })
}

/// Skips the line of headings. A row below it is ambiguous if fewer words were removed from it than
/// there are other columns, because its name may then include another column's value.
pub fn classify_unsplit_table(context: &BlockContext, candidates: &mut [CandidateRow]) {
    if context.heading_row_index.is_some() {
        return;
    }
    let searched = candidates.iter().take(MAX_HEADING_SEARCH_ROWS).enumerate();
    let first_match =
        searched.filter(|(_, candidate)| candidate.row.count_filled_cells() == 1).find_map(
            |(position, candidate)| Some((position, parse_heading_line(&candidate.raw_text)?)),
        );
    let Some((start, counts)) = first_match else { return };
    let heading_line = candidates[start].raw_text.clone();
    for candidate in &mut candidates[start..] {
        let text = &candidate.name_text;
        let removed_count =
            text.note.split_whitespace().count() + usize::from(text.trailing_number.is_some());
        let may_have_other_values = removed_count < counts.trailing_count
            || usize::from(text.has_list_marker) < counts.leading_count;
        if candidate.raw_text == heading_line {
            candidate.status = RowStatus::Skipped(SkipReason::Heading);
        } else if candidate.status == RowStatus::Included && may_have_other_values {
            candidate.status = RowStatus::Ambiguous(RowAmbiguity::NotAName);
        }
    }
}
