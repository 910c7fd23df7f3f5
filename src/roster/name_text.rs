//! Separates the name in a cell from list markers and notes.

use super::name_shape::{
    has_name_form, has_uppercase_word, is_full_name, is_lowercase_word, is_name_character,
    is_name_suffix, is_plausible_name,
};
use super::vocabulary::{Phrase, VOCABULARY, is_unspaced_script};

const OPENING_BRACKETS: [char; 8] = ['(', '[', '{', '<', '（', '【', '［', '〔'];
const CLOSING_BRACKETS: [char; 8] = [')', ']', '}', '>', '）', '】', '］', '〕'];
/// Text with more words is not a well-formed name, wherever its note starts.
const MAX_SCANNED_WORDS: usize = 10;
/// Delimiters that terminate the name at any offset.
const NOTE_SEPARATORS: [&str; 20] = [
    " -", "- ", " –", "– ", "—", " /", ":", "：", ";", "；", "|", "*", "＊", "※", "†", "+", "#",
    "=", "，", "、",
];

#[derive(Clone, Debug, Default)]
pub struct NameText {
    pub name: String,
    /// The text that was removed as a note. It is used to classify the row and is never stored.
    pub note: String,
    /// An integer that followed the name: either a score or part of a name such as "Sam 2".
    pub trailing_number: Option<String>,
    /// A bracketed initial or number that followed the name, such as `(A)`, with its brackets.
    pub qualifier: Option<String>,
    /// The text on both sides of a dash that may be a hyphen, as in `Mary - Jane Smith`.
    pub hyphenated_name: Option<String>,
    /// Whether a number or bullet preceded the name.
    pub has_list_marker: bool,
    /// Whether the text removed as a note or list marker may be another name or a part of `name`.
    pub is_uncertain: bool,
}

impl NameText {
    pub fn parse(cell_text: &str) -> Self {
        Self::parse_with_commas(cell_text, 1)
    }

    /// `max_comma_count` is the number of commas that can separate the parts of the name.
    pub fn parse_with_commas(cell_text: &str, max_comma_count: usize) -> Self {
        let mut result = Self::default();
        if !cell_text.contains(char::is_alphabetic) {
            return result;
        }
        let text = strip_list_marker(cell_text);
        result.has_list_marker = text.len() < cell_text.len();
        // A marker has one number at most, so a comma inside it indicates other data.
        result.is_uncertain =
            cell_text[..cell_text.len() - text.len()].trim_end_matches([',', ' ']).contains(',');
        let text = result.remove_qualifier(text);
        let text = result.remove_brackets(&text);
        let text = result.remove_later_lines(text.trim());
        let mut text = text.as_str();
        let mut symbols = text.match_indices(|c: char| !c.is_alphabetic()).map(|(index, _)| index);
        let starts_note =
            |rest: &str| NOTE_SEPARATORS.iter().any(|separator| rest.starts_with(separator));
        if let Some(index) = symbols.find(|&index| starts_note(&text[index..])) {
            let (name, note) = text.split_at(index);
            result.is_uncertain |= note.starts_with([';', '；', '，', '、'])
                && is_plausible_name(note.trim_start_matches(|c: char| !c.is_alphabetic()));
            if may_be_hyphenated(name, note) {
                result.is_uncertain = true;
                result.hyphenated_name = Some(text.into());
            }
            result.add_note(note);
            text = name;
        }
        let text = result.remove_trailing_words(text);
        result.name = result.remove_comma_notes(&text, max_comma_count);
        if !result.name.contains(char::is_alphabetic) {
            result.name.clear();
        }
        result
    }

    pub fn add_note(&mut self, text: &str) {
        if !self.note.is_empty() {
            self.note.push(' ');
        }
        self.note.push_str(text);
    }

    fn remove_qualifier(&mut self, text: &str) -> String {
        let Some((name, rest)) = text.split_once(['(', '（']) else { return text.into() };
        let Some((content, rest)) = rest.split_once([')', '）']) else { return text.into() };
        let symbols = content.trim_end_matches('.');
        let is_qualifier = match symbols.chars().count() {
            1 => symbols.chars().all(|symbol| symbol.is_uppercase() || symbol.is_numeric()),
            2 => symbols.chars().all(char::is_numeric),
            _ => false,
        };
        let follows_name = has_name_form(name)
            && !NOTE_SEPARATORS.iter().any(|separator| name.contains(separator));
        if !is_qualifier || !follows_name {
            return text.into();
        }
        self.qualifier = Some(format!("({content})"));
        format!("{name} {rest}")
    }

    fn remove_brackets(&mut self, text: &str) -> String {
        let mut outside = String::new();
        let mut depth = 0_usize;
        for character in text.chars() {
            if OPENING_BRACKETS.contains(&character) {
                depth += 1;
                outside.push(' ');
                self.note.push(' ');
            } else if CLOSING_BRACKETS.contains(&character) {
                depth = depth.saturating_sub(1);
            } else if depth == 0 {
                outside.push(character);
            } else {
                self.note.push(character);
            }
        }
        outside
    }

    /// Joins the lines of `text` if they are one wrapped name, or else moves later lines to `note`.
    fn remove_later_lines(&mut self, text: &str) -> String {
        let Some((first_line, rest)) = text.split_once('\n') else { return text.into() };
        let rest = rest.replace('\n', " ");
        let is_name = is_plausible_name(&rest) && !is_lowercase_word(&rest);
        if is_name && !is_full_name(first_line) {
            return format!("{first_line} {rest}");
        }
        self.is_uncertain |= is_name;
        self.add_note(&rest);
        first_line.into()
    }

    /// Truncates `text` at the first number, symbol, e-mail address or note word.
    fn remove_trailing_words(&mut self, text: &str) -> String {
        let words: Vec<_> = text.split_whitespace().collect();
        let starts_note = |index: usize| {
            let word = words[index];
            if word.contains('@') || word.contains("//") {
                return true;
            }
            let is_symbol = word.starts_with(|c| !is_name_character(c) && c != '?' && c != '&');
            let is_note_word = || {
                let phrase = Phrase::new(&word.to_lowercase());
                // "Sen" is a surname, while "SEN" after a full name is a note.
                let is_acronym = index > 1
                    && !word.contains(char::is_lowercase)
                    && words[..index].iter().all(|earlier| earlier.contains(char::is_lowercase));
                VOCABULARY.notes.matches(&phrase)
                    && (is_acronym || !VOCABULARY.can_be_name(&phrase))
            };
            // A class code such as `Y5` follows a name, while `F1 L1` is a pseudonym.
            let is_class_code = word.contains(char::is_numeric)
                && word.chars().filter(|c| c.is_alphabetic()).count() <= 2
                && index > 1;
            index > 0 && (is_symbol || is_class_code || is_note_word())
        };
        let end = (0..words.len().min(MAX_SCANNED_WORDS))
            .find(|&index| starts_note(index))
            .unwrap_or(words.len());
        match &words[end..] {
            [] => {}
            [number] if number.chars().all(char::is_numeric) => {
                self.trailing_number = Some((*number).into());
            }
            rest => self.add_note(&rest.join(" ")),
        }
        words[..end].join(" ")
    }

    /// Keeps `Lee, Sam` and `O'Neil, Jr.`, and moves any other text after a comma to `note`.
    fn remove_comma_notes(&mut self, text: &str, max_comma_count: usize) -> String {
        let mut segments = text.split(',');
        let first_segment = segments.next().unwrap_or_default();
        let mut end = first_segment.len();
        let mut comma_count = 0;
        for segment in segments {
            let segment_text = segment.trim();
            let is_name = is_plausible_name(segment_text)
                && (!is_lowercase_word(segment_text) || is_lowercase_word(first_segment));
            if !is_name_suffix(segment) {
                if !is_name || comma_count == max_comma_count {
                    self.is_uncertain |= is_name;
                    break;
                }
                comma_count += 1;
            }
            end += 1 + segment.len();
        }
        if text[end..].contains(char::is_alphanumeric) {
            self.add_note(&text[end..]);
        }
        text[..end].trim().replace(" ,", ",")
    }

    /// Whether `name` passes `has_name_form`, ignoring trailing digits, and is not uncertain.
    pub fn is_well_formed(&self) -> bool {
        !self.is_uncertain && has_name_form(self.name.trim_end_matches(char::is_numeric))
    }
}

/// Whether `note`, which starts with its separator, may be the rest of a hyphenated `name`.
fn may_be_hyphenated(name: &str, note: &str) -> bool {
    let Some(rest) = note.trim_start().strip_prefix(['-', '–']) else { return false };
    let has_both_spaces = note.starts_with(' ') && rest.starts_with(' ');
    let rest = rest.trim();
    (!has_both_spaces || !is_full_name(name))
        && is_plausible_name(rest)
        && is_lowercase_word(rest) == is_lowercase_word(name)
        && has_uppercase_word(rest) == has_uppercase_word(name)
        && !VOCABULARY.is_label(&Phrase::new(rest))
}

/// Removes a leading bullet, check box, or word that starts with a digit: `1.`, `2)`, `5B -`.
fn strip_list_marker(text: &str) -> &str {
    // Word's symbol bullets are at U+F000 and above. Lower private-use code points are letters of names.
    let is_marker_character = |c: char| {
        !c.is_alphabetic() && !('\u{e000}'..'\u{f000}').contains(&c) && !"'’‘\"“ǃ?".contains(c)
    };
    let text = text.strip_prefix("[x]").or(text.strip_prefix("- [x]")).unwrap_or(text);
    // A note in brackets can precede the name.
    if text.starts_with(OPENING_BRACKETS) && text.chars().nth(1).is_some_and(char::is_alphabetic) {
        return text;
    }
    let rest = text.trim_start_matches(is_marker_character);
    let marker = &text[..text.len() - rest.len()];
    if marker.ends_with(char::is_numeric) && !rest.starts_with(is_unspaced_script) {
        // The letters belong to a code such as `5B`, unless they are a capitalized word.
        let (letters, remainder) = rest.split_once(' ').unwrap_or((rest, ""));
        if letters.chars().count() <= 2 {
            return remainder.trim_start_matches(is_marker_character);
        }
    }
    match rest.split_once(") ") {
        Some((letter, name)) if letter.chars().count() == 1 => name,
        _ => rest,
    }
}
