//! Greedy line breaking for the window, PDFs and images, at the break opportunities of UAX #14.
//!
//! cosmic-text's own wrapping treats each directional run separately. It misses a break where the
//! direction changes, as before a cell name in Arabic, and the line then exceeds its width.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::direction::find_direction_mark;

/// The distance between baselines, as a multiple of the font size.
pub const LEADING: f32 = 1.42;

const OPERATORS: [char; 7] = ['+', '−', '×', '÷', '·', ':', '='];

/// Replaces the spaces around each of `OPERATORS` in `text` with no-break spaces, so that an
/// equation has no break opportunity.
pub fn prevent_equation_breaks(text: &str) -> String {
    OPERATORS.iter().fold(text.into(), |text, operator| {
        text.replace(&format!(" {operator} "), &format!("\u{a0}{operator}\u{a0}"))
    })
}

/// Returns `text` ready to wrap: in the base direction that `is_right_to_left` gives, and with
/// no break opportunity inside an equation.
pub fn prepare_paragraph(text: &str, is_right_to_left: bool) -> String {
    String::from_iter(find_direction_mark(text, is_right_to_left)) + &prevent_equation_breaks(text)
}

/// Splits `text` into the segments between which a line may break. Each keeps its trailing spaces.
pub fn split_at_break_opportunities(text: &str) -> impl Iterator<Item = &str> {
    linebreaks(text).scan(0, |start, (end, _)| Some(&text[std::mem::replace(start, end)..end]))
}

/// Returns the byte range of each line of `text`, without trailing whitespace. There is at least one.
///
/// `advances` has one entry for each byte of `text`: the width of the glyph cluster that starts at
/// that offset, or 0. A segment wider than `max_width` is broken between clusters, so only a line
/// with a single cluster can exceed `max_width`.
pub fn break_lines(text: &str, advances: &[f32], max_width: f32) -> Vec<Range<usize>> {
    let measure_width = |range: Range<usize>| advances[range].iter().sum::<f32>();
    let mut lines = Vec::new();
    let mut line = 0..0;
    // Includes the whitespace between `line.end` and `segment_start`.
    let mut line_width = 0.0;
    let mut segment_start = 0;
    for (segment_end, opportunity) in linebreaks(text) {
        let word_end = segment_start + text[segment_start..segment_end].trim_end().len();
        let word_width = measure_width(segment_start..word_end);
        if word_end > segment_start && line_width + word_width > max_width {
            if !line.is_empty() {
                lines.push(line.clone());
            }
            line.start = segment_start;
            line_width = 0.0;
        }
        if word_width > max_width {
            for (offset, &advance) in (segment_start..).zip(&advances[segment_start..word_end]) {
                if advance > 0.0 && line_width > 0.0 && line_width + advance > max_width {
                    lines.push(line.start..offset);
                    line.start = offset;
                    line_width = 0.0;
                }
                line_width += advance;
            }
        } else {
            line_width += word_width;
        }
        if word_end > segment_start {
            line.end = word_end;
        }
        line_width += measure_width(word_end..segment_end);
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(std::mem::replace(&mut line, segment_end..segment_end));
            line_width = 0.0;
        }
        segment_start = segment_end;
    }
    if lines.is_empty() {
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use unicode_normalization::char::is_combining_mark;

    use super::*;

    /// Breaks `text` as if every character other than a combining mark had a width of 1.
    fn break_monospaced(text: &str, max_width: f32) -> Vec<&str> {
        let mut advances = vec![0.0; text.len()];
        for (offset, character) in text.char_indices() {
            advances[offset] = if is_combining_mark(character) { 0.0 } else { 1.0 };
        }
        break_lines(text, &advances, max_width).into_iter().map(|range| &text[range]).collect()
    }

    #[test]
    fn lines_end_at_the_last_break_opportunity_that_fits() {
        assert_eq!(break_monospaced("one two  six ten", 7.0), ["one two", "six ten"]);
        assert_eq!(break_monospaced("a two-cell cage", 7.0), ["a two-", "cell", "cage"]);
        assert_eq!(break_monospaced("一二三。四五", 3.0), ["一二", "三。四", "五"]);
        assert_eq!(break_monospaced("هو D3 وD4", 8.0), ["هو D3", "وD4"]);
    }

    #[test]
    fn newlines_are_mandatory_breaks_and_empty_text_has_one_line() {
        assert_eq!(break_monospaced("a\n\nb c", 9.0), ["a", "", "b c"]);
        assert_eq!(break_monospaced("", 9.0), [""]);
    }

    #[test]
    fn overlong_segment_breaks_between_clusters() {
        assert_eq!(break_monospaced("a bcde\u{301}fg h", 4.0), ["a", "bcde\u{301}", "fg h"]);
        assert_eq!(break_monospaced("ab", -1.0), ["a", "b"]);
    }

    #[test]
    fn equation_moves_to_the_next_line_whole() {
        let text = "so 3 × (−4) = (−12) here";
        assert_eq!(break_monospaced(text, 16.0).len(), 2);
        let prepared = prevent_equation_breaks(text);
        let lines = break_monospaced(&prepared, 16.0).join("\n").replace('\u{a0}', " ");
        assert_eq!(lines, "so\n3 × (−4) = (−12)\nhere");
    }

    #[test]
    fn segments_keep_their_trailing_spaces() {
        let segments: Vec<_> = split_at_break_opportunities("New game 新しい").collect();
        assert_eq!(segments, ["New ", "game ", "新", "し", "い"]);
    }
}
