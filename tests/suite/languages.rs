//! Every built-in language has all messages, and the bundled fonts have all their glyphs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use cagewise::locale::Locale;
use cagewise::text::{FontData, Fonts, Weight};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use itertools::Itertools;

use crate::checker;
use crate::checker::{Model, flatten_steps, get_step_text};
use crate::cli_runner::{explain_puzzles, generate_puzzles};

type Messages = BTreeMap<String, Pattern<String>>;

/// The ID prefix of a language's helper messages, which only other messages reference.
const HELPER_PREFIX: &str = "own-";

fn list_files_recursively(directory: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { list_files_recursively(&path) } else { vec![path] })
        .collect()
}

fn read_project_files(directory: &str) -> Vec<String> {
    let files = list_files_recursively(&Path::new(env!("CARGO_MANIFEST_DIR")).join(directory));
    files.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn parse_messages(language: &str) -> Messages {
    let mut messages = Messages::new();
    for source in read_project_files(&format!("i18n/{language}")) {
        let resource = fluent_syntax::parser::parse(source)
            .unwrap_or_else(|(_, errors)| panic!("{language}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                assert!(
                    messages.insert(id.clone(), message.value.unwrap()).is_none(),
                    "{language}: duplicate message {id}"
                );
            }
        }
    }
    messages
}

/// The components of a message, including those of the helper messages that it references.
#[derive(Default)]
struct MessageParts {
    text: String,
    variables: BTreeSet<String>,
    helpers: BTreeSet<String>,
    /// The keys of the variants that `$count` selects.
    plural_forms: BTreeSet<String>,
}

impl MessageParts {
    fn from_pattern(pattern: &Pattern<String>, messages: &Messages) -> Self {
        let mut parts = Self::default();
        parts.add_pattern(pattern, messages);
        parts
    }

    fn add_pattern(&mut self, pattern: &Pattern<String>, messages: &Messages) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => match expression {
                    Expression::Select { variants, selector } => {
                        if matches!(selector, InlineExpression::VariableReference { id } if id.name == "count")
                        {
                            self.plural_forms.extend(variants.iter().map(|variant| {
                                match &variant.key {
                                    VariantKey::Identifier { name: key }
                                    | VariantKey::NumberLiteral { value: key } => key.clone(),
                                }
                            }));
                        }
                        for variant in variants {
                            self.add_pattern(&variant.value, messages);
                        }
                    }
                    Expression::Inline(InlineExpression::VariableReference { id }) => {
                        self.variables.insert(id.name.clone());
                    }
                    Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                        self.helpers.insert(id.name.clone());
                        self.add_pattern(&messages[&id.name], messages);
                    }
                    Expression::Inline(_) => {}
                },
            }
        }
    }
}

#[test]
fn every_language_has_the_english_message_ids_and_variables() {
    let english = parse_messages("en");
    let directory_count =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/i18n")).unwrap().count();
    assert_eq!(Locale::all().count(), directory_count);
    for locale in Locale::all() {
        let translated = parse_messages(locale.language());
        let collect_signatures = |messages: &Messages| -> BTreeSet<_> {
            let shared = messages.iter().filter(|(id, _)| !id.starts_with(HELPER_PREFIX));
            shared
                .map(|(id, pattern)| {
                    (id.clone(), MessageParts::from_pattern(pattern, messages).variables)
                })
                .collect()
        };
        let differences = collect_signatures(&english)
            .symmetric_difference(&collect_signatures(&translated))
            .cloned()
            .collect_vec();
        assert!(differences.is_empty(), "{locale}: {differences:?}");
        let used: BTreeSet<_> = translated
            .values()
            .flat_map(|message| MessageParts::from_pattern(message, &translated).helpers)
            .collect();
        let unused_ids = translated
            .keys()
            .filter(|id| id.starts_with(HELPER_PREFIX) && !used.contains(*id))
            .collect_vec();
        assert!(unused_ids.is_empty(), "{locale}: {unused_ids:?}");
    }
}

#[test]
fn every_message_is_referenced_by_the_source() {
    let code = [read_project_files("src"), read_project_files("assets/web")].concat().concat();
    let identifiers: BTreeSet<_> =
        code.split(|character: char| !character.is_alphanumeric()).collect();
    let is_used = |id: &str| {
        let type_name: String =
            id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        identifiers.contains(&type_name[..]) || code.contains(&format!("\"{id}\""))
    };
    let unused_ids = parse_messages("en")
        .into_keys()
        .filter(|id| !id.starts_with(HELPER_PREFIX) && !is_used(id))
        .collect_vec();
    assert!(unused_ids.is_empty(), "{unused_ids:?}");
}

#[test]
fn bundled_fonts_cover_every_message() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    for locale in Locale::all() {
        let messages = parse_messages(locale.language());
        // The `words-` messages are keywords for parsing class lists, and are never rendered.
        for (id, pattern) in messages.iter().filter(|(id, _)| !id.starts_with("words-")) {
            for weight in [Weight::Regular, Weight::Bold] {
                let line =
                    fonts.shape_label(&MessageParts::from_pattern(pattern, &messages).text, weight);
                let missing = line.glyphs.iter().filter(|glyph| glyph.id == 0).collect_vec();
                assert!(missing.is_empty(), "{locale}, {id}: {missing:?}");
            }
        }
    }
}

#[test]
fn case_and_minute_counts_have_every_plural_form_or_none() {
    for locale in Locale::all() {
        let id: unic_langid::LanguageIdentifier = locale.language().parse().unwrap();
        let rules = PluralRules::create(id, PluralRuleType::CARDINAL).unwrap();
        let messages = parse_messages(locale.language());
        for id in ["trial-fails", "notes-minutes"] {
            let forms = MessageParts::from_pattern(&messages[id], &messages).plural_forms;
            let has_form_for = |count: u32| {
                forms.contains(&format!("{:?}", rules.select(count).unwrap()).to_lowercase())
                    || forms.contains(&count.to_string())
            };
            assert!(locale.language() != "uk" || forms.contains("few"), "{id}: {forms:?}");
            assert!(forms.is_empty() || (1..200).all(has_form_for), "{locale}, {id}: {forms:?}");
        }
    }
}

#[test]
fn operators_and_numerals_follow_the_region_and_can_be_overridden() {
    let puzzle = generate_puzzles("--size 6 --ops */", 1);
    for (options, required_characters, forbidden_characters) in [
        ("--lang de-AT", "·:", "×÷"),
        ("--lang pt-PT", "×:", "÷"),
        ("--lang pt-BR", "×÷", "·"),
        ("--lang ar-EG", "٢÷", "·"),
        ("--lang ar-MA", "2", "٢"),
        ("--lang de --times x", "×:", "·÷"),
        ("--lang en --numerals arabic --divided-by :", "٢:", "÷"),
    ] {
        let full_text = explain_puzzles(options, &puzzle)[0].iter().map(get_step_text).join(" ");
        assert!(
            required_characters.chars().all(|character| full_text.contains(character))
                && !full_text.contains(|character| forbidden_characters.contains(character)),
            "{options}: {full_text}"
        );
    }
}

#[test]
fn explanations_are_valid_and_translated_in_every_language() {
    let puzzles = generate_puzzles("--size 6 --level expert", 30);
    let english_explanations = explain_puzzles("", &puzzles);
    let english_texts: BTreeSet<_> = english_explanations
        .iter()
        .flat_map(|steps| flatten_steps(steps))
        .map(get_step_text)
        .collect();
    for locale in Locale::all() {
        for (puzzle, steps) in
            puzzles.iter().zip(explain_puzzles(&format!("--lang {}", locale.tag()), &puzzles))
        {
            checker::check_explanation(&Model::new(puzzle), &steps).unwrap();
            for text in flatten_steps(&steps).into_iter().map(get_step_text) {
                assert!(!text.contains('{'), "{locale}: unresolved Fluent placeable: {text}");
                assert_eq!(
                    english_texts.contains(text),
                    locale.language() == "en",
                    "{locale}: {text}"
                );
            }
        }
    }
}

#[test]
fn preferred_locale_is_the_first_supported_tag() {
    for (tags, language) in
        [(["de_AT.UTF-8", "en"], "de"), (["tlh", "ar-EG"], "ar"), (["C", "tlh"], "en")]
    {
        assert_eq!(Locale::from_preferred_tags(tags).language(), language);
    }
}
