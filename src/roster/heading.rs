//! Classifies one column heading in one language.
//!
//! A heading is a name only if every word is recognized: a name keyword, with only student
//! keywords and filler words as affixes. "Parent name" and "Name (school)" therefore never match.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::role::Role;
use super::vocabulary::{Phrase, VOCABULARY, load_entries, normalize_key};
use crate::locale::{LANGUAGES, Label, Language};

/// Longer cells are not classified, because no keyword list has such an entry.
const MAX_HEADING_BYTES: usize = 100;
const MAX_AFFIX_COUNT: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum HeadingKind {
    #[default]
    Unknown,
    Role(Role),
    /// "Name", which is the full name, or the part that complements the other name column.
    BareName,
    /// A value that identifies a student, such as a student number or a date of birth.
    Identifier,
    /// Distinguishes students from staff.
    PersonType,
    /// An enrollment status, which distinguishes active from inactive students.
    Status,
    /// The boolean form of `Status`.
    Active,
    /// An enrollment end date, which is empty for students without a past or planned withdrawal.
    LeavingDate,
    Staff,
    Family,
    /// A recognized heading that worksheets do not use.
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heading {
    pub kind: HeadingKind,
    /// Whether the heading contains a student keyword, as "Student name" does.
    pub has_student_keyword: bool,
}

impl Heading {
    pub fn is_known(self) -> bool {
        self.kind != HeadingKind::Unknown
    }

    pub fn is_name(self) -> bool {
        match self.kind {
            HeadingKind::Role(role) => role.is_name(),
            kind => kind == HeadingKind::BareName,
        }
    }
}

/// Where an entry is in two lists, the earlier list applies.
const HEADING_LISTS: [(Label, HeadingKind); 19] = [
    (Label::WordsHeadingBareName, HeadingKind::BareName),
    (Label::ColumnName, HeadingKind::Role(Role::FullName)),
    (Label::ColumnFirstName, HeadingKind::Role(Role::FirstName)),
    (Label::ColumnLastName, HeadingKind::Role(Role::LastName)),
    (Label::WordsHeadingSecondLastName, HeadingKind::Role(Role::SecondLastName)),
    (Label::WordsHeadingPreferredName, HeadingKind::Role(Role::PreferredName)),
    (Label::WordsHeadingPreferredLastName, HeadingKind::Role(Role::PreferredLastName)),
    (Label::ColumnLevel, HeadingKind::Role(Role::Level)),
    (Label::ColumnLanguage, HeadingKind::Role(Role::Language)),
    (Label::ColumnSize, HeadingKind::Role(Role::Size)),
    (Label::ColumnOps, HeadingKind::Role(Role::Ops)),
    (Label::ColumnHelp, HeadingKind::Role(Role::Support)),
    (Label::ColumnLarge, HeadingKind::Role(Role::LargePrint)),
    (Label::WordsHeadingIdentifier, HeadingKind::Identifier),
    (Label::WordsHeadingPersonType, HeadingKind::PersonType),
    (Label::WordsHeadingStatus, HeadingKind::Status),
    (Label::WordsHeadingActive, HeadingKind::Active),
    (Label::WordsHeadingLeavingDate, HeadingKind::LeavingDate),
    (Label::WordsHeadingOther, HeadingKind::Other),
];

/// The kinds of the `|`-separated fields of `extra_headings.txt`, after the language tag.
const EXTRA_HEADING_KINDS: [HeadingKind; 6] = [
    HeadingKind::BareName,
    HeadingKind::Role(Role::FullName),
    HeadingKind::Role(Role::FirstName),
    HeadingKind::Role(Role::LastName),
    HeadingKind::Role(Role::MiddleName),
    HeadingKind::Role(Role::SecondLastName),
];

/// The headings of one language.
#[derive(Default)]
pub struct HeadingSet {
    kinds_by_key: FxHashMap<String, HeadingKind>,
    /// Words that can precede or follow a heading, each with whether it is a student keyword.
    affixes: Vec<(String, bool)>,
    /// Whether Cagewise is translated into the language. Other languages have name headings only.
    pub is_translated: bool,
}

/// In ascending order of preference, so English is last.
pub static HEADING_SETS: LazyLock<Vec<HeadingSet>> = LazyLock::new(|| {
    let extra_lines = include_str!("extra_headings.txt").lines();
    let extra_sets = extra_lines.filter(|line| !line.starts_with('#')).map(HeadingSet::parse_line);
    let mut languages: Vec<_> = LANGUAGES.iter().collect();
    languages.sort_by_key(|language| language.id.language == "en");
    extra_sets.chain(languages.into_iter().map(HeadingSet::load)).collect()
});

impl HeadingSet {
    fn load(language: &Language) -> Self {
        let mut set = Self { is_translated: true, ..Self::default() };
        for (label, kind) in HEADING_LISTS {
            for entry in load_entries(language, label) {
                set.kinds_by_key.entry(normalize_key(&entry)).or_insert(kind);
            }
        }
        for (label, is_student_keyword) in
            [(Label::WordsChild, true), (Label::WordsHeadingFiller, false)]
        {
            let entries = load_entries(language, label);
            set.affixes
                .extend(entries.iter().map(|entry| (normalize_key(entry), is_student_keyword)));
        }
        set
    }

    fn parse_line(line: &str) -> Self {
        let mut set = Self::default();
        for (field, kind) in line.split('|').skip(1).zip(EXTRA_HEADING_KINDS) {
            let entries = field.split(',').filter(|entry| !entry.trim().is_empty());
            set.kinds_by_key.extend(entries.map(|entry| (normalize_key(entry), kind)));
        }
        set
    }

    /// Looks up `key`, after removing up to `max_affix_count` affixes from its ends.
    fn find_heading(&self, key: &str, max_affix_count: usize) -> Option<Heading> {
        if let Some(&kind) = self.kinds_by_key.get(key) {
            let mut student_keywords =
                self.affixes.iter().filter(|(_, is_student_keyword)| *is_student_keyword);
            let has_student_keyword = student_keywords.any(|(word, _)| key.contains(word));
            return Some(Heading { kind, has_student_keyword });
        }
        let remaining_count = max_affix_count.checked_sub(1)?;
        let (first_byte, last_byte) = (key.bytes().next(), key.bytes().next_back());
        let mut affixes = self.affixes.iter().filter(|(affix, _)| {
            affix.bytes().next() == first_byte || affix.bytes().next_back() == last_byte
        });
        affixes.find_map(|(affix, is_student_keyword)| {
            let rests = [key.strip_prefix(affix), key.strip_suffix(affix)];
            let mut heading = rests
                .into_iter()
                .flatten()
                .find_map(|rest| self.find_heading(rest, remaining_count))?;
            heading.has_student_keyword |= is_student_keyword;
            Some(heading)
        })
    }

    pub fn classify(&self, text: &HeadingText) -> Heading {
        if text.key.is_empty() {
            return Heading::default();
        }
        if let Some(heading) = self.find_heading(&text.key, MAX_AFFIX_COUNT) {
            return heading;
        }
        if let Some(kind) = text.adult_kind {
            return Heading { kind, has_student_keyword: false };
        }
        // An option heading may have a suffix, as in "Level (1-3)": its values are validated.
        let heading =
            text.segments.iter().find_map(|segment| self.find_heading(segment, MAX_AFFIX_COUNT));
        match heading {
            Some(heading) if !heading.is_name() || text.is_multilingual_name => heading,
            _ => Heading::default(),
        }
    }
}

/// A heading cell, prepared once for classification in every language.
#[derive(Default)]
pub struct HeadingText {
    key: String,
    adult_kind: Option<HeadingKind>,
    /// The keys of the parts between slashes, brackets and line breaks, if there are several.
    segments: Vec<String>,
    /// Whether every segment is a name heading, as in "Name / Nom".
    is_multilingual_name: bool,
}

impl HeadingText {
    pub fn new(text: &str) -> Self {
        let is_number = text.chars().all(|c| c.is_ascii_digit() || c == '.');
        if text.len() > MAX_HEADING_BYTES || is_number {
            return Self::default();
        }
        let phrase = Phrase::new(text);
        let adult_kind = if VOCABULARY.family_keywords.occurs_in(&phrase) {
            Some(HeadingKind::Family)
        } else {
            VOCABULARY.staff_keywords.occurs_in(&phrase).then_some(HeadingKind::Staff)
        };
        let mut segments = Vec::new();
        if text.contains(['/', '(', '（', '\n']) && text.starts_with(char::is_alphabetic) {
            segments.extend(text.split(['/', '(', '（', '\n']).map(normalize_key));
        }
        // Iterates in reverse: the last segment most often fails, which short-circuits `all`.
        let is_multilingual_name = !segments.is_empty()
            && segments.iter().rev().all(|segment| {
                let mut headings =
                    HEADING_SETS.iter().filter_map(|set| set.find_heading(segment, 1));
                headings.any(Heading::is_name)
            });
        Self { key: normalize_key(text), adult_kind, segments, is_multilingual_name }
    }

    /// Returns the heading in the most preferred translated language that recognizes it.
    pub fn classify_in_any_language(&self) -> Heading {
        let sets = HEADING_SETS.iter().rev().filter(|set| set.is_translated);
        sets.map(|set| set.classify(self)).find(|heading| heading.is_known()).unwrap_or_default()
    }

    /// Whether the whole text is a heading in a translated language, without affixes.
    pub fn is_exact_heading(&self) -> bool {
        HEADING_SETS.iter().any(|set| set.is_translated && set.kinds_by_key.contains_key(&self.key))
    }
}

/// Classifies `texts` in the one language that matches the most name headings, then the most
/// headings. Also returns that language's set.
pub fn classify_headings(texts: &[HeadingText]) -> (Vec<Heading>, &'static HeadingSet) {
    let candidates = HEADING_SETS.iter().map(|set| {
        let headings: Vec<_> = texts.iter().map(|text| set.classify(text)).collect();
        (headings, set)
    });
    let best = candidates.max_by_key(|(headings, _)| {
        let name_count = headings.iter().filter(|heading| heading.is_name()).count();
        (name_count, headings.iter().filter(|heading| heading.is_known()).count())
    });
    best.expect("English is built in")
}
