//! The base direction of a paragraph, by the Unicode Bidirectional Algorithm (UAX #9).

use unicode_bidi::{BidiClass, Direction, bidi_class, get_base_direction_full};

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
pub const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// Whether the first strongly directional character of `text` outside any isolate is right-to-left.
pub fn is_right_to_left(text: &str) -> bool {
    get_base_direction_full(text) == Direction::Rtl
}

/// The mark to prepend to `text` so that its base direction matches `expects_right_to_left`, as
/// when it starts with a name in another script.
///
/// Returns `None` if the direction already matches, or if `text` has no strongly directional
/// character: a bare equation would be reversed in a right-to-left paragraph.
pub fn find_direction_mark(text: &str, expects_right_to_left: bool) -> Option<char> {
    let is_strong =
        |character| matches!(bidi_class(character), BidiClass::L | BidiClass::R | BidiClass::AL);
    if is_right_to_left(text) == expects_right_to_left || !text.contains(is_strong) {
        return None;
    }
    Some(if expects_right_to_left { RIGHT_TO_LEFT_MARK } else { LEFT_TO_RIGHT_MARK })
}

/// Whether `character` is a zero-width direction mark or isolate delimiter.
pub(super) fn is_bidi_control(character: char) -> bool {
    matches!(character, LEFT_TO_RIGHT_MARK | RIGHT_TO_LEFT_MARK | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn direction_mark_is_added_only_if_the_base_direction_differs() {
        for (text, expects_right_to_left, expected) in [
            ("مجموع D3", true, None),
            ("D3 مجموع", true, Some(RIGHT_TO_LEFT_MARK)),
            ("ليلى and Ann", false, Some(LEFT_TO_RIGHT_MARK)),
            // Thaana and N'Ko are right-to-left scripts too.
            ("ދިވެހި and Ann", false, Some(LEFT_TO_RIGHT_MARK)),
            ("ߒߞߏ", true, None),
            // An isolate doesn't set the base direction.
            ("\u{2068}ليلى\u{2069} and Ann", false, None),
            ("\u{2068}ليلى\u{2069}، \u{2068}Ann\u{2069}", true, Some(RIGHT_TO_LEFT_MARK)),
            ("7 − 3 = 4", true, None),
        ] {
            assert_eq!(find_direction_mark(text, expects_right_to_left), expected, "{text}");
        }
    }
}
