//! Formats cell text, row numbers and lists for localized messages.

use itertools::Itertools;

use crate::locale::{Conjunction, Locale};
use crate::tr;

/// The maximum number of characters of a cell that a message quotes.
const MAX_QUOTED_CHARACTERS: usize = 40;
/// Longer lists of rows or columns end with a count of the remaining items.
const MAX_LISTED_ITEMS: usize = 12;

/// Returns `text` on one line, truncated to `MAX_QUOTED_CHARACTERS`.
pub fn truncate_text(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c == '\n' { ' ' } else { c });
    let mut result: String = characters.by_ref().take(MAX_QUOTED_CHARACTERS).collect();
    if characters.next().is_some() {
        result.push('…');
    }
    result
}

pub fn format_quoted(locale: &Locale, text: &str) -> String {
    tr!(locale, RosterQuoted, text = truncate_text(text))
}

/// Formats a column or a row as its number, followed by `text` if there is any.
pub fn format_numbered(locale: &Locale, number: usize, text: &str) -> String {
    if text.is_empty() {
        return locale.format_number(number as i64);
    }
    tr!(locale, RosterNumbered, number = number, text = format_quoted(locale, text))
}

pub fn format_list(
    locale: &Locale,
    conjunction: Conjunction,
    items: impl IntoIterator<Item = String>,
) -> String {
    let mut items = items.into_iter();
    let mut listed = items.by_ref().take(MAX_LISTED_ITEMS).collect_vec();
    let remaining_count = items.count();
    if remaining_count > 0 {
        listed.push(tr!(locale, RosterMore, count = remaining_count));
    }
    locale.format_list(conjunction, listed)
}
