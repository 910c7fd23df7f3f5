//! Regional conventions: operator symbols, numerals and paper size.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use unic_langid::LanguageIdentifier;

use super::messages::{self, Message};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum PaperSize {
    #[default]
    A4,
    Letter,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Numerals {
    #[default]
    Western,
    Arabic,
}

pub const MULTIPLICATION_SYMBOLS: [char; 2] = ['×', '·'];
pub const DIVISION_SYMBOLS: [char; 2] = ['÷', ':'];
const ARABIC_INDIC_DIGITS: [char; 10] = [
    '\u{660}', '\u{661}', '\u{662}', '\u{663}', '\u{664}', '\u{665}', '\u{666}', '\u{667}',
    '\u{668}', '\u{669}',
];
/// The regions whose `paperSize` is US-Letter in CLDR.
const US_LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

impl PaperSize {
    /// Returns the paper size of the system's region.
    pub fn detect() -> Self {
        // POSIX precedence. `LANGUAGE` and `LC_MESSAGES` select only the language.
        let mut variables = ["LC_ALL", "LC_PAPER", "LANG"].into_iter();
        match variables.find_map(|name| parse_tag(&std::env::var(name).ok()?)?.region) {
            Some(region) => Self::from_region(region.as_str()),
            None => Self::from_tags(&Vec::from_iter(sys_locale::get_locales())),
        }
    }

    /// Takes the region only from `tags` of the first language, because browsers append `en-US`.
    pub(super) fn from_tags(tags: &[impl AsRef<str>]) -> Self {
        let tags: Vec<_> = tags.iter().filter_map(|tag| parse_tag(tag.as_ref())).collect();
        let mut primary_tags = tags.iter().filter(|tag| tag.language == tags[0].language);
        let region = primary_tags.find_map(|tag| tag.region);
        region.map_or(Self::A4, |region| Self::from_region(region.as_str()))
    }

    fn from_region(region: &str) -> Self {
        if US_LETTER_REGIONS.contains(&region) { Self::Letter } else { Self::A4 }
    }
}

/// Parses a BCP 47 tag or a POSIX locale name.
pub(super) fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    tag.trim().split(['.', '@']).next()?.parse().ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conventions {
    pub multiplication_symbol: char,
    pub division_symbol: char,
    pub numerals: Numerals,
    pub paper_size: PaperSize,
}

/// The user's settings. Each `Some` field overrides the region's convention.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ConventionOverrides {
    #[serde(rename = "times")]
    pub multiplication_symbol: Option<char>,
    #[serde(rename = "divided_by")]
    pub division_symbol: Option<char>,
    pub numerals: Option<Numerals>,
    #[serde(rename = "paper")]
    pub paper_size: Option<PaperSize>,
}

impl Conventions {
    /// `format_message` formats a message ID of the language with `region` as `$region`.
    pub(super) fn from_messages(region: &str, format_message: impl Fn(&str) -> String) -> Self {
        Self {
            multiplication_symbol: format_message(messages::SignTimes::ID)
                .chars()
                .next()
                .unwrap_or(MULTIPLICATION_SYMBOLS[0]),
            division_symbol: format_message(messages::SignDividedBy::ID)
                .chars()
                .next()
                .unwrap_or(DIVISION_SYMBOLS[0]),
            numerals: format_message(messages::Numerals::ID).parse().unwrap_or_default(),
            paper_size: PaperSize::from_region(region),
        }
    }

    pub fn with_overrides(self, overrides: ConventionOverrides) -> Self {
        Self {
            multiplication_symbol: overrides
                .multiplication_symbol
                .filter(|symbol| MULTIPLICATION_SYMBOLS.contains(symbol))
                .unwrap_or(self.multiplication_symbol),
            division_symbol: overrides
                .division_symbol
                .filter(|symbol| DIVISION_SYMBOLS.contains(symbol))
                .unwrap_or(self.division_symbol),
            numerals: overrides.numerals.unwrap_or(self.numerals),
            paper_size: overrides.paper_size.unwrap_or(self.paper_size),
        }
    }
}

impl From<Conventions> for ConventionOverrides {
    fn from(conventions: Conventions) -> Self {
        Self {
            multiplication_symbol: Some(conventions.multiplication_symbol),
            division_symbol: Some(conventions.division_symbol),
            numerals: Some(conventions.numerals),
            paper_size: Some(conventions.paper_size),
        }
    }
}

impl Numerals {
    /// Converts the ASCII digits in `text`, except those in identifiers such as B4 and F5.
    pub fn convert_digits(self, text: String) -> String {
        if self == Self::Western {
            return text;
        }
        let mut is_in_identifier = false;
        let convert_character = |character: char| {
            is_in_identifier =
                character.is_ascii_alphabetic() || is_in_identifier && character.is_ascii_digit();
            match character.to_digit(10) {
                Some(digit) if !is_in_identifier => ARABIC_INDIC_DIGITS[digit as usize],
                _ => character,
            }
        };
        text.chars().map(convert_character).collect()
    }
}
