//! Languages and regional conventions. A [`Locale`] is a value, because one PDF can use several.

mod conventions;
mod error_text;
mod language;
mod list;
pub mod messages;
mod name_text;
mod progress_text;
mod request_text;
mod selector;

use std::fmt;
use std::sync::Arc;

use fluent::FluentArgs;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub use conventions::{
    ConventionOverrides, Conventions, DIVISION_SYMBOLS, MULTIPLICATION_SYMBOLS, Numerals, PaperSize,
};
pub use error_text::{FileError, Localize, format_file_error};
pub use language::{LANGUAGES, Language};
pub use list::{Conjunction, PRIVATE_USE_CHARACTERS};
pub use messages::{Argument, Label, Message};
pub use name_text::{
    Labeled, format_level_name, format_technique_description, format_technique_name,
};
pub use progress_text::{
    format_mastery_level, format_mastery_summary, format_outcome_count, format_profile_name,
};
pub use request_text::{format_digit_set, format_grid_size, format_rules, format_sign_rules};
pub use selector::{Axis, ListBasis};

use crate::puzzle::{Clue, Expression, Number, Op};
use conventions::parse_tag;
use language::Catalog;
use list::BIDI_ISOLATES;

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

#[derive(Clone)]
pub struct Locale {
    /// The requested tag, including its region if it has one.
    tag: LanguageIdentifier,
    language: &'static Language,
    catalog: Arc<Catalog>,
    is_right_to_left: bool,
    conventions: Conventions,
}

impl Locale {
    fn new(language: &'static Language, tag: LanguageIdentifier) -> Self {
        let conventions = language.resolve_conventions(tag.region);
        Self {
            catalog: language.get_catalog(conventions, tag.region),
            tag,
            language,
            is_right_to_left: language.is_right_to_left(),
            conventions,
        }
    }

    pub fn with_overrides(self, overrides: ConventionOverrides) -> Self {
        let conventions = self.conventions.with_overrides(overrides);
        Self {
            catalog: self.language.get_catalog(conventions, self.tag.region),
            conventions,
            ..self
        }
    }

    pub fn conventions(&self) -> Conventions {
        self.conventions
    }

    /// Returns the locale for `tag` as a second language, or `None` if that is unavailable or the
    /// same language. It takes the conventions of `self`, because both describe the same board.
    pub fn create_secondary_locale(&self, tag: &str) -> Option<Self> {
        let secondary = Self::from_tag(tag)?;
        if secondary.language() == self.language() {
            return None;
        }
        // Arabic-Indic digits would reverse the order of the terms in a left-to-right sentence.
        let numerals = secondary.is_right_to_left.then_some(self.conventions.numerals);
        Some(secondary.with_overrides(ConventionOverrides { numerals, ..self.conventions.into() }))
    }

    /// Formats a message of `language.ftl`.
    pub fn get_metadata(&self, label: Label) -> String {
        self.language.get_metadata(label)
    }

    pub fn sentence_separator(&self) -> &str {
        &self.catalog.sentence_separator
    }

    /// Parses a `tag` such as `de`, `de-AT` or `de_AT.UTF-8`. Returns `None` if its language is not
    /// in `LANGUAGES`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = parse_tag(tag)?;
        let available: Vec<_> = LANGUAGES.iter().map(|language| &language.id).collect();
        let matches = negotiate_languages(
            std::slice::from_ref(&tag),
            &available,
            None,
            NegotiationStrategy::Lookup,
        );
        let language = LANGUAGES.iter().find(|language| matches.first() == Some(&&&language.id))?;
        Some(Self::new(language, tag))
    }

    /// Selects the first of `tags` whose language is available, or English, with the paper size of
    /// the user's region.
    pub fn from_preferred_tags(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let tags: Vec<_> = tags.into_iter().collect();
        let locale = tags.iter().find_map(|tag| Self::from_tag(tag.as_ref()));
        locale.unwrap_or_else(Self::english).with_paper_size(PaperSize::from_tags(&tags))
    }

    pub fn from_system() -> Self {
        Self::from_preferred_tags(sys_locale::get_locales()).with_paper_size(PaperSize::detect())
    }

    /// Like [`Self::from_tag`], but a `tag` without a region gets the system's paper size.
    pub fn from_requested_tag(tag: &str) -> Option<Self> {
        let locale = Self::from_tag(tag)?;
        if locale.tag.region.is_some() {
            return Some(locale);
        }
        Some(locale.with_paper_size(PaperSize::detect()))
    }

    fn with_paper_size(self, paper_size: PaperSize) -> Self {
        self.with_overrides(ConventionOverrides {
            paper_size: Some(paper_size),
            ..ConventionOverrides::default()
        })
    }

    pub fn english() -> Self {
        Self::from_tag("en").expect("i18n/en is built in")
    }

    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(|language| Self::new(language, language.id.clone()))
    }

    pub fn tag(&self) -> String {
        self.tag.to_string()
    }

    /// Returns the language subtag.
    pub fn language(&self) -> &str {
        self.tag.language.as_str()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    pub fn format_label(&self, label: Label) -> String {
        self.format_by_id(label.id(), None)
    }

    pub fn format<'a, M: Message<'a>>(&self, message: M) -> String {
        self.format_by_id(M::ID, Some(&message.into_arguments()))
    }

    /// Falls back to English if a user-added language has no message `message_id`.
    fn format_by_id(&self, message_id: &str, arguments: Option<&FluentArgs>) -> String {
        self.catalog.messages.format(message_id, arguments).unwrap_or_else(|| {
            let english = Language::english().get_catalog(self.conventions, None);
            english
                .messages
                .format(message_id, arguments)
                .expect("every message ID is generated from i18n/en")
        })
    }

    pub fn format_list(
        &self,
        conjunction: Conjunction,
        items: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> String {
        self.join_items(items, |index, is_last, item| {
            self.catalog.list_patterns.select_separator(conjunction, index, is_last, item)
        })
    }

    /// Joins `labels` with a bullet separator.
    pub fn join_labels(&self, labels: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        self.join_items(labels, |_, _, _| "  •  ")
    }

    /// `select_separator` receives an item's index, whether it is the last, and its text. It returns
    /// the separator that precedes the item.
    fn join_items<'a>(
        &self,
        items: impl IntoIterator<Item = impl AsRef<str>>,
        select_separator: impl Fn(usize, bool, &str) -> &'a str,
    ) -> String {
        let mut items = items.into_iter().enumerate().peekable();
        let mut text = String::with_capacity(32);
        while let Some((index, item)) = items.next() {
            let item = item.as_ref();
            if !text.is_empty() {
                text.push_str(select_separator(index, items.peek().is_none(), item));
            }
            if self.is_right_to_left {
                text.push(BIDI_ISOLATES[0]);
                text.push_str(item);
                text.push(BIDI_ISOLATES[1]);
            } else {
                text.push_str(item);
            }
        }
        text
    }

    /// Formats `number` without parentheses, for a cell or a clue.
    pub fn format_bare_number(&self, number: Number) -> String {
        self.conventions.numerals.convert_digits(if number < 0 {
            format!("−{}", number.unsigned_abs())
        } else {
            number.to_string()
        })
    }

    /// Formats `number` for a sentence or an expression. A negative one is parenthesized, so that
    /// its minus sign is not read as an operator.
    pub fn format_number(&self, number: Number) -> String {
        let mut text = if number < 0 {
            format!("({})", self.format_bare_number(number))
        } else {
            self.format_bare_number(number)
        };
        // Without the mark, operators between Arabic-Indic digits are laid out right to left.
        if self.conventions.numerals == Numerals::Arabic && !self.is_right_to_left {
            text.push(LEFT_TO_RIGHT_MARK);
        }
        text
    }

    pub fn get_op_symbol(&self, op: Op) -> Option<char> {
        match op {
            Op::Add => Some('+'),
            Op::Subtract => Some('−'),
            Op::Multiply => Some(self.conventions.multiplication_symbol),
            Op::Divide => Some(self.conventions.division_symbol),
            Op::Hidden => Some('?'),
            Op::Given => None,
        }
    }

    pub fn format_clue(&self, clue: Clue) -> String {
        let mut text = self.format_bare_number(clue.target);
        if let Some(symbol) = self.get_op_symbol(clue.op) {
            text.push(symbol);
        }
        text
    }

    pub fn format_expression(&self, Expression { op, terms }: &Expression) -> String {
        let mut text = String::with_capacity(24);
        for &term in terms {
            if !text.is_empty() {
                text.extend([' ', self.get_op_symbol(*op).unwrap_or('+'), ' ']);
            }
            text.push_str(&self.format_number(term));
        }
        text
    }

    /// Formats `6 + 5 = 11`. Omits the result if there is only one term or `op` gives none.
    pub fn format_equation(&self, op: Op, terms: impl IntoIterator<Item = Number>) -> String {
        let expression = Expression { op, terms: terms.into_iter().collect() };
        let text = self.format_expression(&expression);
        if let [first, _, ..] = expression.terms[..]
            && let Some(result) = op.apply(first, expression.terms[1..].iter().copied())
        {
            return text + " = " + &self.format_number(result);
        }
        text
    }
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag && self.conventions == other.conventions
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.tag)
    }
}

/// Writes the language's native name.
impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.get_metadata(Label::LanguageName))
    }
}
