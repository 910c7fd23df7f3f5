//! Tests of whether text has the form of a personal name.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::vocabulary::{Phrase, VOCABULARY, is_unspaced_script};

const MAX_NAME_WORDS: usize = 8;
/// Words that can be lower case within a capitalized name.
const PARTICLES: &str = "a/l a/p abd abu af al ap at av bat ben bin bint binte binti bt d/o da dal \
    dalla das de degli dei del dela dell della delle delos dem den der des di do dos du e el i ibn \
    in kizi kyzy la las le lo los mac nic ní ó o oglu op ould qizi s/o san 't te ten ter ua ud ul \
    und ur uulu v. v.d. van vanden vander vom von y zu zum zur";
const SUFFIXES: [&str; 7] = ["Jr", "Sr", "Jnr", "Snr", "II", "III", "IV"];

pub fn is_name_character(character: char) -> bool {
    character.is_alphabetic()
        || character == ' '
        || is_combining_mark(character)
        // School systems encode rare ideographs as private-use characters.
        || matches!(character, '\u{e000}'..='\u{f8ff}')
        || "-‐‑–'’‘`´\"“”.,/·・･‧＝゠׳״་\u{200c}\u{200d}".contains(character)
}

fn is_particle(word: &str) -> bool {
    static SET: LazyLock<FxHashSet<&str>> = LazyLock::new(|| PARTICLES.split(' ').collect());
    SET.contains(word)
}

pub fn is_name_suffix(text: &str) -> bool {
    SUFFIXES.iter().any(|suffix| suffix.eq_ignore_ascii_case(text.trim().trim_end_matches('.')))
}

pub fn is_lowercase_word(word: &str) -> bool {
    // Georgian letters are lower case in Unicode, but its names are never capitalized.
    word.contains(|letter: char| letter.is_lowercase() && letter.script() != Script::Georgian)
        && !word.contains(char::is_uppercase)
}

/// Whether `text` has both a given name and a family name, based on its word or ideograph count.
pub fn is_full_name(text: &str) -> bool {
    let words = text.split([' ', ',']).filter(|word| word.contains(char::is_alphabetic));
    let is_lowercase = is_lowercase_word(text);
    words.filter(|word| !is_particle(word) || is_lowercase).count() > 1
        || text.chars().filter(|&c| is_unspaced_script(c)).count() > 1
}

/// Whether `text` has only the characters, length and capitalization of a name.
pub fn has_name_form(text: &str) -> bool {
    let words = || text.split([' ', ',']).filter(|word| !word.is_empty());
    let is_sentence = if is_lowercase_word(text) {
        words().filter(|word| !is_particle(word)).count() > 3
    } else {
        words().any(|word| is_lowercase_word(word) && !is_particle(word))
    };
    text.contains(char::is_alphabetic)
        && text.chars().all(is_name_character)
        && words().count() <= MAX_NAME_WORDS
        && text.chars().filter(|&c| !c.is_ascii() && c.script() == Script::Han).count() <= 8
        && !is_sentence
}

/// Whether `text` has the form of a name and no word that marks it as a title or a note.
pub fn is_plausible_name(text: &str) -> bool {
    if !has_name_form(text) {
        return false;
    }
    let phrase = Phrase::new(text);
    let is_listed = VOCABULARY.titles.occurs_in(&phrase)
        || VOCABULARY.notes.occurs_in(&phrase)
        || VOCABULARY.placeholders.matches(&phrase)
        || VOCABULARY.is_label(&phrase);
    !is_listed || VOCABULARY.can_be_name(&phrase)
}

/// Whether a full name in mixed case is followed by a word in capitals: `Ben Lindqvist ASC`.
pub fn ends_with_acronym(text: &str) -> bool {
    let Some((name, word)) = text.rsplit_once(' ') else { return false };
    word.chars().filter(|c| c.is_uppercase()).count() > 1
        && word.chars().all(char::is_uppercase)
        && !is_name_suffix(word)
        && name.split(' ').all(|earlier| earlier.contains(char::is_lowercase))
        && is_full_name(name)
}

pub fn has_uppercase_word(text: &str) -> bool {
    let mut words = text.split(' ').filter(|word| !is_name_suffix(word));
    words.any(|word| word.chars().count() > 1 && word.chars().all(char::is_uppercase))
}

/// Whether `text` has the form of a user name or an ID: `aokafor7`, `ada.okafor`, `OkafAda`.
pub fn is_identifier_like(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    !text.contains(' ')
        && (text.contains(|c: char| c.is_numeric() || "._@".contains(c))
            || pairs.any(|(left, right)| left.is_lowercase() && right.is_uppercase()))
}
