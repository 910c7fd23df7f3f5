//! Word lists from every `language.ftl`, and the normalization under which text is compared.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use crate::format::normalize_digit;
use crate::locale::{LANGUAGES, Label, Language};

/// The maximum number of words in a list entry that `WordList::occurs_in` can find.
const MAX_ENTRY_WORDS: usize = 3;

/// Text without case, accents or punctuation, split into words and numbers.
#[derive(Default)]
pub struct Phrase {
    /// The words, joined by single spaces.
    spaced_text: String,
}

impl Phrase {
    pub fn new(text: &str) -> Self {
        // Decomposition dominates the time, and does not change ASCII.
        if text.is_ascii() {
            return Self::from_characters(text.chars());
        }
        Self::from_characters(text.nfkd().map(normalize_digit).filter(|&c| !is_accent(c)))
    }

    fn from_characters(characters: impl Iterator<Item = char>) -> Self {
        let mut spaced_text = String::new();
        let mut previous = ' ';
        for character in characters {
            let is_word_character = character.is_alphanumeric()
                || (!character.is_ascii() && is_combining_mark(character));
            if !is_word_character {
                previous = ' ';
                continue;
            }
            let starts_word = previous == ' '
                || previous.is_numeric() != character.is_numeric()
                || (previous.is_lowercase() && character.is_uppercase());
            if starts_word && !spaced_text.is_empty() {
                spaced_text.push(' ');
            }
            match character {
                'ß' => spaced_text.push_str("ss"),
                _ => spaced_text.extend(character.to_lowercase()),
            }
            previous = character;
        }
        Self { spaced_text }
    }

    pub fn without_numbers(&self) -> Self {
        let words = self.iter_words().filter(|word| !word.starts_with(char::is_numeric));
        Self { spaced_text: words.collect::<Vec<_>>().join(" ") }
    }

    pub fn iter_words(&self) -> impl Iterator<Item = &str> {
        self.spaced_text.split(' ').filter(|word| !word.is_empty())
    }
}

fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}' | '\u{640}' | '\u{64b}'..='\u{65f}' | 'ʼ')
}

/// Returns the lookup key of a heading or a value. A lone symbol such as `✓` is its own key.
pub fn normalize_key(text: &str) -> String {
    let key: String = Phrase::new(text).iter_words().collect();
    if key.is_empty() { text.trim().into() } else { key }
}

/// Returns the comma-separated entries of the message `label`.
pub fn load_entries(language: &Language, label: Label) -> Vec<String> {
    let list = language.get_metadata(label);
    list.split(',').map(str::trim).filter(|entry| !entry.is_empty()).map(Into::into).collect()
}

/// The entries of one message in all languages.
pub struct WordList {
    entries: FxHashSet<String>,
    /// Chinese and Japanese entries, which can occur anywhere within a word.
    substrings: Vec<String>,
}

impl WordList {
    fn load(label: Label) -> Self {
        let entries = LANGUAGES.iter().flat_map(|language| load_entries(language, label));
        let entries: FxHashSet<_> = entries.map(|entry| Phrase::new(&entry).spaced_text).collect();
        let substrings = entries
            .iter()
            .filter(|entry| entry.starts_with(is_unspaced_script) && entry.chars().count() > 1);
        Self { substrings: substrings.cloned().collect(), entries }
    }

    pub fn contains_word(&self, word: &str) -> bool {
        self.entries.contains(word)
    }

    /// Whether all of `phrase` is an entry.
    pub fn matches(&self, phrase: &Phrase) -> bool {
        let text = &phrase.spaced_text;
        self.entries.contains(text)
            || (text.starts_with(is_unspaced_script)
                && self.entries.contains(&text.replace(' ', "")))
    }

    /// Whether any consecutive words of `phrase` are an entry.
    pub fn occurs_in(&self, phrase: &Phrase) -> bool {
        let text = &phrase.spaced_text;
        let mut starts =
            std::iter::once(0).chain(text.match_indices(' ').map(|(index, _)| index + 1));
        let has_entry_at = |start: usize| {
            let rest = &text[start..];
            let ends = rest.match_indices(' ').map(|(index, _)| index).chain([rest.len()]);
            ends.take(MAX_ENTRY_WORDS).any(|end| self.entries.contains(&rest[..end]))
        };
        starts.any(has_entry_at)
            || (text.contains(is_unspaced_script)
                && self.substrings.iter().any(|entry| text.contains(entry)))
    }
}

/// `i18n/en/language.ftl` describes each list.
pub struct Vocabulary {
    pub student_keywords: WordList,
    pub member_keywords: WordList,
    pub staff_keywords: WordList,
    pub family_keywords: WordList,
    pub inactive_keywords: WordList,
    pub honorifics: WordList,
    pub titles: WordList,
    pub labels: WordList,
    pub placeholders: WordList,
    pub notes: WordList,
    pub name_homonyms: WordList,
    pub conjunctions: WordList,
}

pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary {
    student_keywords: WordList::load(Label::WordsChild),
    member_keywords: WordList::load(Label::WordsMember),
    staff_keywords: WordList::load(Label::WordsStaff),
    family_keywords: WordList::load(Label::WordsFamily),
    inactive_keywords: WordList::load(Label::WordsInactive),
    honorifics: WordList::load(Label::WordsHonorifics),
    titles: WordList::load(Label::WordsTitles),
    labels: WordList::load(Label::WordsLabels),
    placeholders: WordList::load(Label::WordsPlaceholders),
    notes: WordList::load(Label::WordsNotes),
    name_homonyms: WordList::load(Label::WordsAlsoNames),
    conjunctions: WordList::load(Label::WordsAnd),
});

impl Vocabulary {
    pub fn has_adult_keyword(&self, phrase: &Phrase) -> bool {
        self.staff_keywords.occurs_in(phrase) || self.family_keywords.occurs_in(phrase)
    }

    /// Whether `phrase` starts with a word such as "Mrs" and continues with a name.
    pub fn has_honorific(&self, phrase: &Phrase) -> bool {
        let mut words = phrase.iter_words();
        let is_prefixed = words.next().is_some_and(|word| self.honorifics.contains_word(word));
        (is_prefixed && words.next().is_some())
            || self.honorifics.substrings.iter().any(|entry| phrase.spaced_text.ends_with(entry))
    }

    /// Whether `phrase` consists of labels, numbers and single letters, as "Group B" does.
    pub fn is_label(&self, phrase: &Phrase) -> bool {
        let is_listed = |word| self.labels.contains_word(word) || self.titles.contains_word(word);
        let mut words = phrase.iter_words().filter(|word| !is_number_or_letter(word)).peekable();
        self.labels.matches(phrase)
            || self.titles.matches(phrase)
            || (words.peek().is_some() && words.all(is_listed))
    }

    /// Whether `phrase` is a staff role with nothing but labels around it, as "Form tutor" is.
    pub fn is_staff_label(&self, phrase: &Phrase) -> bool {
        let lists = [&self.staff_keywords, &self.labels, &self.titles];
        let is_listed =
            |word| is_number_or_letter(word) || lists.iter().any(|list| list.contains_word(word));
        phrase.iter_words().all(is_listed) && self.staff_keywords.occurs_in(phrase)
    }

    /// Whether every word of `phrase` is a listed word that is also a personal name.
    pub fn can_be_name(&self, phrase: &Phrase) -> bool {
        phrase
            .iter_words()
            .all(|word| self.name_homonyms.contains_word(word) || is_number_or_letter(word))
    }
}

/// Whether `word` is a number or one letter of an alphabet.
fn is_number_or_letter(word: &str) -> bool {
    word.starts_with(char::is_numeric) || (word.len() <= 2 && word.chars().count() == 1)
}

/// Whether a whole name in this script is commonly written without a space.
pub fn is_unspaced_script(character: char) -> bool {
    !character.is_ascii()
        && matches!(
            character.script(),
            Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul
        )
}
