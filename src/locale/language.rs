//! Loads the language directories of `i18n`, and builds Fluent bundles from them.

use std::borrow::Cow;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fluent::concurrent::FluentBundle;
use fluent::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use rustc_hash::FxHashMap;
use unic_langid::subtags::Region;
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::conventions::{Conventions, Numerals, PaperSize};
use super::list::{BIDI_ISOLATES, ListPatterns};
use super::messages::{Label, Message, TwoSentences};
use crate::storage::{self, FileBackend};

static BUILT_IN_DIRECTORY: Dir = include_dir!("$CARGO_MANIFEST_DIR/i18n");
/// The file with a language's name and conventions.
const METADATA_FILE_NAME: &str = "language.ftl";

/// One entry for each directory in the built-in `i18n` or the user's. The user's messages override
/// built-in ones, so that a translation can be tested without a build.
pub static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(load_languages);

fn load_languages() -> Vec<Language> {
    let built_in_files = BUILT_IN_DIRECTORY
        .dirs()
        .flat_map(Dir::files)
        .filter_map(|file| Some((file.path().to_owned(), Cow::Borrowed(file.contents_utf8()?))));
    let mut languages: Vec<Language> = Vec::new();
    for (path, source) in built_in_files.chain(read_user_files()) {
        let directory_name = path.parent().and_then(|directory| directory.file_name()?.to_str());
        let Some(id) = directory_name.and_then(|name| name.parse().ok()) else { continue };
        let language = match languages.iter().position(|language| language.id == id) {
            Some(index) => &mut languages[index],
            None => languages.push_mut(Language::new(id)),
        };
        if path.ends_with(METADATA_FILE_NAME) {
            language.metadata.add_source(source.to_string());
        }
        language.sources.push(source);
    }
    languages
}

/// Returns the path and contents of each readable `i18n/<tag>/*.ftl` in the user's data directory.
fn read_user_files() -> impl Iterator<Item = (PathBuf, Cow<'static, str>)> {
    list_directory(&FileBackend::from_environment().0.join("i18n"))
        .flat_map(|directory| list_directory(&directory))
        .filter(|path| path.extension().is_some_and(|extension| extension == "ftl"))
        .filter_map(|path| {
            let source = storage::read_text(File::open(&path).ok()?).ok()?;
            Some((path, Cow::Owned(source)))
        })
}

fn list_directory(directory: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(directory).into_iter().flatten().flatten().map(|entry| entry.path())
}

type CatalogKey = (Conventions, Option<Region>);

pub struct Language {
    pub id: LanguageIdentifier,
    sources: Vec<Cow<'static, str>>,
    /// Only `METADATA_FILE_NAME`, so that listing the languages parses no other file.
    metadata: MessageBundle,
    catalog_cache: Mutex<FxHashMap<CatalogKey, Arc<Catalog>>>,
}

/// All messages of a language, for one region and one set of `Conventions`.
pub(super) struct Catalog {
    pub messages: MessageBundle,
    pub list_patterns: ListPatterns,
    pub sentence_separator: String,
}

pub(super) struct MessageBundle(FluentBundle<FluentResource>);

impl Language {
    fn new(id: LanguageIdentifier) -> Self {
        Self {
            metadata: MessageBundle::new(&id, false),
            id,
            sources: Vec::new(),
            catalog_cache: Mutex::default(),
        }
    }

    pub(super) fn english() -> &'static Self {
        LANGUAGES.iter().find(|language| language.id == "en").expect("i18n/en is built in")
    }

    /// Formats a message of `language.ftl`. A missing language name falls back to `id`, and any
    /// other missing message to English.
    pub fn get_metadata(&self, label: Label) -> String {
        match self.metadata.format(label.id(), None) {
            Some(text) => text,
            None if matches!(label, Label::LanguageName | Label::LanguageInEnglish) => {
                self.id.to_string()
            }
            None => Self::english().metadata.format(label.id(), None).unwrap_or_default(),
        }
    }

    pub fn is_right_to_left(&self) -> bool {
        self.id.character_direction() == CharacterDirection::RTL
    }

    pub(super) fn resolve_conventions(&self, region: Option<Region>) -> Conventions {
        let region = region.as_ref().map_or("", Region::as_str);
        let arguments = FluentArgs::from_iter([("region", region)]);
        Conventions::from_messages(region, |id| {
            self.metadata.format(id, Some(&arguments)).unwrap_or_default()
        })
    }

    pub(super) fn get_catalog(
        &self,
        conventions: Conventions,
        region: Option<Region>,
    ) -> Arc<Catalog> {
        // No message depends on `paper_size`, so both sizes share one catalog.
        let conventions = Conventions { paper_size: PaperSize::A4, ..conventions };
        let mut cache = self.catalog_cache.lock().unwrap_or_else(PoisonError::into_inner);
        let catalog = cache
            .entry((conventions, region))
            .or_insert_with(|| Arc::new(self.build_catalog(conventions, region)));
        Arc::clone(catalog)
    }

    fn build_catalog(&self, conventions: Conventions, region: Option<Region>) -> Catalog {
        let messages = self.build_bundle(conventions);
        let region = region.as_ref().map_or("", Region::as_str);
        let format_separator = |id: &str, selectors: &[(&str, &str)]| {
            let common_arguments = [("first", ""), ("next", ""), ("region", region)];
            let arguments =
                FluentArgs::from_iter(common_arguments.iter().chain(selectors).copied());
            let text = messages.format(id, Some(&arguments));
            let text = text.or_else(|| Self::english().metadata.format(id, Some(&arguments)));
            text.unwrap_or_default().replace(BIDI_ISOLATES, "")
        };
        Catalog {
            list_patterns: ListPatterns::new(format_separator),
            sentence_separator: format_separator(TwoSentences::ID, &[]),
            messages,
        }
    }

    /// Parses all `sources`, replacing their ×, ÷ and Western digits with those of `conventions`.
    fn build_bundle(&self, conventions: Conventions) -> MessageBundle {
        // Bidi isolates keep `7 − 3 = 4` in order in right-to-left text. Other text needs none.
        let mut bundle = MessageBundle::new(&self.id, self.is_right_to_left());
        for source in &self.sources {
            bundle.add_source(
                source
                    .replace('×', &conventions.multiplication_symbol.to_string())
                    .replace('÷', &conventions.division_symbol.to_string()),
            );
        }
        if conventions.numerals == Numerals::Arabic {
            bundle
                .0
                .set_transform(Some(|text| Numerals::Arabic.convert_digits(text.into()).into()));
            bundle.0.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => {
                    Some(Numerals::Arabic.convert_digits(number.as_string().into()))
                }
                _ => None,
            }));
        }
        bundle
    }
}

impl MessageBundle {
    fn new(id: &LanguageIdentifier, uses_bidi_isolates: bool) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![id.clone()]);
        bundle.set_use_isolating(uses_bidi_isolates);
        Self(bundle)
    }

    /// Skips any message with a syntax error. The build checks every built-in file, so only a
    /// user's file can have one.
    fn add_source(&mut self, source: String) {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial);
        self.0.add_resource_overriding(resource);
    }

    /// Returns `None` if the bundle has no message `message_id`.
    pub fn format(&self, message_id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.0.get_message(message_id)?.value()?;
        Some(self.0.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
    }
}
