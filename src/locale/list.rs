//! Joins lists by CLDR's patterns, which each language's `list-*` messages contain.
//!
//! `icu_list` is not used, because users can override these messages or add a language, and because
//! it would match its contextual patterns against the markers around a highlighted item.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::messages::{ListAnd, ListAndMore, ListOr, ListOrMore, Message};

/// FIRST STRONG ISOLATE and POP DIRECTIONAL ISOLATE.
pub(super) const BIDI_ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];
/// Characters that callers can use as markers in list items. Contextual patterns ignore them.
pub const PRIVATE_USE_CHARACTERS: RangeInclusive<char> = '\u{E000}'..='\u{F8FF}';

#[derive(Clone, Copy)]
pub enum Conjunction {
    And,
    Or,
}

/// The `$sound` selector: the vowel with which the last item starts when it is read in Spanish.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
enum InitialSound {
    #[strum(serialize = "i")]
    I,
    #[strum(serialize = "o")]
    O,
    #[strum(serialize = "other")]
    Other,
}

impl InitialSound {
    /// Applies the rules of ICU's `ListFormatter`. 8 is "ocho" and 11 is "once".
    fn from_item(item: &str) -> Self {
        let mut characters = item
            .chars()
            .filter(|character| {
                !PRIVATE_USE_CHARACTERS.contains(character) && !BIDI_ISOLATES.contains(character)
            })
            .map(|character| character.to_ascii_lowercase());
        match (characters.next(), characters.next(), characters.next()) {
            (Some('h'), Some('i'), Some('a' | 'e')) => Self::Other,
            (Some('i'), ..) | (Some('h'), Some('i'), _) => Self::I,
            (Some('o' | '8'), ..)
            | (Some('h'), Some('o'), _)
            | (Some('1'), Some('1'), None | Some(' ')) => Self::O,
            _ => Self::Other,
        }
    }
}

/// The separators of one conjunction. `pair_separators` and `end_separators` are indexed by the
/// last item's `InitialSound`.
struct Separators {
    /// Precedes every item except the first and the last.
    middle_separator: String,
    /// Precedes the second of two items.
    pair_separators: Vec<String>,
    /// Precedes the last of three or more items.
    end_separators: Vec<String>,
}

/// The separators are formatted once, because every step of an explanation has several lists.
pub(super) struct ListPatterns {
    and_separators: Separators,
    or_separators: Separators,
}

impl ListPatterns {
    /// `format_separator` formats a message ID with empty items and the given selector values.
    pub fn new(format_separator: impl Fn(&str, &[(&str, &str)]) -> String) -> Self {
        let load_separators = |middle_id, last_id| {
            let format_last = |position| {
                let sounds = InitialSound::VARIANTS.iter();
                sounds
                    .map(|sound| {
                        format_separator(
                            last_id,
                            &[("position", position), ("sound", sound.into())],
                        )
                    })
                    .collect()
            };
            Separators {
                middle_separator: format_separator(middle_id, &[]),
                pair_separators: format_last("pair"),
                end_separators: format_last("end"),
            }
        };
        Self {
            and_separators: load_separators(ListAndMore::ID, ListAnd::ID),
            or_separators: load_separators(ListOrMore::ID, ListOr::ID),
        }
    }

    /// Returns the separator that precedes `item`, which is at the zero-based `item_index`.
    pub fn select_separator(
        &self,
        conjunction: Conjunction,
        item_index: usize,
        is_last: bool,
        item: &str,
    ) -> &str {
        let separators = match conjunction {
            Conjunction::And => &self.and_separators,
            Conjunction::Or => &self.or_separators,
        };
        if !is_last {
            return &separators.middle_separator;
        }
        let by_sound =
            if item_index == 1 { &separators.pair_separators } else { &separators.end_separators };
        &by_sound[InitialSound::from_item(item) as usize]
    }
}
