//! Parses the values of option columns, in any language.

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::role::Role;
use super::student::{Student, SupportKind};
use super::vocabulary::{Phrase, VOCABULARY, load_entries, normalize_key};
use crate::format::normalize_digit;
use crate::locale::{Conjunction, LANGUAGES, Label, Labeled, Locale, format_level_name};
use crate::puzzle::{Level, MAX_SIZE, MIN_SIZE, Op, OpSet};

/// Maps each value's own name, and the entries of its message in every language, to the value.
fn build_lookup<T: Copy>(
    values: impl IntoIterator<Item = (T, &'static str, Label)>,
) -> FxHashMap<String, T> {
    let mut lookup = FxHashMap::default();
    for (value, name, label) in values {
        let entries = LANGUAGES.iter().flat_map(|language| load_entries(language, label));
        for entry in entries.chain([name.into()]) {
            lookup.entry(normalize_key(&entry)).or_insert(value);
        }
    }
    lookup
}

static LEVELS: LazyLock<FxHashMap<String, Level>> = LazyLock::new(|| {
    let levels = Level::ALL.iter();
    build_lookup(levels.map(|&level| (level, level.name(), level.label())))
});
static SUPPORT_KINDS: LazyLock<FxHashMap<String, SupportKind>> = LazyLock::new(|| {
    let kinds =
        SupportKind::VARIANTS.iter().map(|&support| (support, support.into(), support.label()));
    build_lookup(kinds.chain([(SupportKind::None, "none", Label::WordsNo)]))
});
static BOOLEANS: LazyLock<FxHashMap<String, bool>> = LazyLock::new(|| {
    build_lookup([(true, "large", Label::WordsYes), (false, "no", Label::WordsNo)])
});
/// Maps a language's name, in itself or in English, to its tag.
static LANGUAGE_TAGS: LazyLock<FxHashMap<String, String>> = LazyLock::new(|| {
    let mut tags = FxHashMap::default();
    for language in LANGUAGES.iter() {
        let names = [Label::LanguageName, Label::LanguageInEnglish]
            .map(|label| load_entries(language, label));
        for name in names.iter().flatten().flat_map(|name| name.split(['(', '（'])) {
            tags.entry(normalize_key(name)).or_insert_with(|| language.id.to_string());
        }
    }
    tags
});

fn parse_language(text: &str) -> Option<String> {
    if let Some(tag) = LANGUAGE_TAGS.get(&normalize_key(text.split(['(', '（']).next()?)) {
        return Some(tag.clone());
    }
    let tag: String = text.nfkc().collect();
    let primary_subtag = tag.split(['-', '_', '.', '@']).next()?;
    // Language negotiation is too slow to run on every cell of a sheet.
    if !LANGUAGES
        .iter()
        .any(|known| known.id.language.as_str().eq_ignore_ascii_case(primary_subtag))
    {
        return None;
    }
    Locale::from_tag(&tag).map(|locale| locale.tag())
}

/// Parses `5`, `5x5` or `5.0`.
fn parse_size(text: &str) -> Option<usize> {
    let text: String = text.nfkc().map(normalize_digit).collect::<String>().replace("by", "x");
    let mut sizes = text.split(['x', 'X', '×', '*', 'х']).map(|side| {
        let side: f64 = side.trim().replace(',', ".").parse().ok()?;
        (MIN_SIZE..=MAX_SIZE).find(|&size| size as f64 == side)
    });
    let size = sizes.next()??;
    sizes.all(|other| other == Some(size)).then_some(size)
}

fn parse_ops(text: &str) -> Option<OpSet> {
    let symbols = text.chars().filter(|&symbol| !" ,;'".contains(symbol));
    symbols
        .map(|symbol| Op::from_symbol(symbol).filter(|&op| OpSet::ARITHMETIC.contains(op)))
        .collect::<Option<OpSet>>()
        .filter(|ops| !ops.is_empty())
}

/// Whether `text` is empty or a placeholder, so that `role` defaults to the worksheet's setting.
pub fn is_blank_value(role: Role, text: &str) -> bool {
    text.is_empty()
        || (role != Role::Ops && matches!(text, "-" | "–" | "—"))
        || (VOCABULARY.placeholders.matches(&Phrase::new(text)) && !is_valid_value(role, text))
}

/// Sets the option `role` of `student`. Returns `false` if `text` is not a valid value for it.
pub fn apply_value(student: &mut Student, role: Role, text: &str) -> bool {
    fn assign<T>(field: &mut Option<T>, value: Option<T>) -> bool {
        *field = value;
        field.is_some()
    }
    match role {
        Role::Level => assign(&mut student.level, LEVELS.get(&normalize_key(text)).copied()),
        Role::Language => assign(&mut student.language, parse_language(text)),
        Role::Size => assign(&mut student.size, parse_size(text)),
        Role::Ops => assign(&mut student.ops, parse_ops(text)),
        Role::Support => {
            assign(&mut student.support, SUPPORT_KINDS.get(&normalize_key(text)).copied())
        }
        Role::LargePrint => assign(&mut student.is_large_print, parse_boolean(text)),
        Role::Unused
        | Role::FullName
        | Role::FirstName
        | Role::MiddleName
        | Role::LastName
        | Role::SecondLastName
        | Role::PreferredName
        | Role::PreferredLastName
        | Role::NamePart(_) => false,
    }
}

pub fn parse_boolean(text: &str) -> Option<bool> {
    BOOLEANS.get(&normalize_key(text)).copied()
}

pub fn is_valid_value(role: Role, text: &str) -> bool {
    apply_value(&mut Student::default(), role, text)
}

/// Returns the valid values of the option `role`, as a localized "a, b or c".
pub fn format_valid_values(locale: &Locale, role: Role) -> String {
    let values = match role {
        Role::Level => {
            Level::ALL.iter().map(|&level| format_level_name(locale, level)).collect_vec()
        }
        Role::Language => LANGUAGES.iter().map(|language| language.id.to_string()).collect(),
        Role::Size => (MIN_SIZE..=MAX_SIZE).map(|size| locale.format_number(size as i64)).collect(),
        Role::Ops => OpSet::ARITHMETIC
            .iter()
            .filter_map(|op| locale.get_op_symbol(op))
            .map(String::from)
            .collect(),
        Role::Support => SupportKind::VARIANTS
            .iter()
            .map(|support| locale.format_label(support.label()))
            .collect(),
        Role::Unused
        | Role::FullName
        | Role::FirstName
        | Role::MiddleName
        | Role::LastName
        | Role::SecondLastName
        | Role::PreferredName
        | Role::PreferredLastName
        | Role::NamePart(_) => Vec::new(),
        Role::LargePrint => [Label::WordsYes, Label::WordsNo]
            .iter()
            .filter_map(|&label| Some(locale.get_metadata(label).split(',').next()?.into()))
            .collect(),
    };
    locale.format_list(Conjunction::Or, values)
}

/// Whether `text` identifies its column as `role`. A `5` or a `no` could be in any column.
pub fn is_distinctive_value(role: Role, text: &str) -> bool {
    is_valid_value(role, text)
        && match role {
            Role::Level | Role::Language => true,
            Role::Support => parse_boolean(text).is_none(),
            Role::Size => text.contains(['x', 'X', '×']),
            Role::Ops => text.chars().count() > 1,
            Role::LargePrint
            | Role::Unused
            | Role::FullName
            | Role::FirstName
            | Role::MiddleName
            | Role::LastName
            | Role::SecondLastName
            | Role::PreferredName
            | Role::PreferredLastName
            | Role::NamePart(_) => false,
        }
}

/// Whether `values` are in the value set of `role`, allowing a minority of invalid values.
///
/// An unsupported value set can intersect it, as "low, medium, high" does.
pub fn is_supported_scale(role: Role, values: &[&str]) -> bool {
    let (mut valid, invalid): (Vec<&str>, Vec<&str>) = values
        .iter()
        .filter(|text| !is_blank_value(role, text))
        .partition(|text| is_valid_value(role, text));
    if invalid.is_empty() {
        return true;
    }
    if role == Role::Language {
        // An unknown language is only a warning, so the known ones remain usable.
        return !valid.is_empty();
    }
    if role == Role::Support {
        valid.retain(|text| is_distinctive_value(role, text));
    }
    let count_distinct =
        |texts: &[&str]| texts.iter().map(|text| normalize_key(text)).unique().count();
    (invalid.len() == 1 && !valid.is_empty())
        || (valid.len() > invalid.len() && count_distinct(&valid) >= count_distinct(&invalid))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueKind {
    Empty,
    /// A number, date or identifier: it has at least as many digits as letters.
    Number,
    Email,
    Level,
    Language,
    Text,
}

pub fn classify_value(text: &str) -> ValueKind {
    let count = |predicate: fn(char) -> bool| text.chars().filter(|&c| predicate(c)).count();
    if text.is_empty() {
        ValueKind::Empty
    } else if count(char::is_numeric) >= count(char::is_alphabetic) {
        ValueKind::Number
    } else if text.contains('@') && !text.contains(' ') {
        ValueKind::Email
    } else if is_valid_value(Role::Level, text) {
        ValueKind::Level
    } else if is_valid_value(Role::Language, text) {
        ValueKind::Language
    } else {
        ValueKind::Text
    }
}
