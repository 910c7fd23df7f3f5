//! Extracts the paths that each source file references, and resolves them to modules.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::iter::Peekable;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree, token_stream};

/// Path segments relative to the crate root.
pub type ModulePath = Vec<String>;
type Tokens = Peekable<token_stream::IntoIter>;

/// One leaf of a `use` tree or an inline path.
pub struct Reference {
    pub path: ModulePath,
    /// The name that a `use` binds. `None` for an inline path.
    pub binding: Option<String>,
}

#[derive(Default)]
pub struct SourceFile {
    /// The references to items of this crate, including those in macro invocations.
    pub references: Vec<Reference>,
    pub identifiers: BTreeSet<String>,
    /// The `#[macro_export]` macros, whose paths are at the crate root.
    pub exported_macros: Vec<String>,
}

pub struct SourceTree {
    pub files: BTreeMap<ModulePath, SourceFile>,
}

impl SourceTree {
    /// Parses `src`, without the build script's modules in `src/build`.
    pub fn load() -> Self {
        let mut sources = BTreeMap::new();
        collect_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
        sources.retain(|module, _| module[0] != "build");
        Self::parse(&sources)
    }

    pub fn parse(sources: &BTreeMap<ModulePath, String>) -> Self {
        let files = sources.iter().map(|(module, source)| {
            let mut scanner = Scanner { sources, file: SourceFile::default() };
            scanner.scan_tokens(source.parse().unwrap(), module);
            (module.clone(), scanner.file)
        });
        Self { files: files.collect() }
    }

    /// Returns the top-level module that defines the item at `path`.
    pub fn find_top_level_module<'a>(&'a self, path: &'a [String]) -> &'a str {
        let exporter = self.files.iter().find(|(_, file)| file.exported_macros.contains(&path[0]));
        exporter.map_or(&path[0], |(module, _)| &module[0])
    }

    /// Returns the file that `path` names, and then each file that its re-exports lead to.
    pub fn resolve_path(&self, path: &[String]) -> Vec<&ModulePath> {
        let mut prefixes = (1..=path.len()).rev().map(|length| &path[..length]);
        let Some((module, file)) = prefixes.find_map(|prefix| self.files.get_key_value(prefix))
        else {
            return Vec::new();
        };
        let mut modules = vec![module];
        if let [name, rest @ ..] = &path[module.len()..] {
            let imports =
                file.references.iter().filter(|import| import.binding.as_ref() == Some(name));
            // An inline `mod tests` can import an item of its own file under the same name.
            for import in imports.filter(|import| !path.starts_with(&import.path)) {
                modules.extend(self.resolve_path(&[&import.path, rest].concat()));
            }
        }
        modules
    }
}

fn collect_sources(
    directory: &Path,
    parent_module_path: &[String],
    sources: &mut BTreeMap<ModulePath, String>,
) {
    for entry in fs::read_dir(directory).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = if name == "mod" {
            parent_module_path.to_vec()
        } else {
            [parent_module_path, &[name]].concat()
        };
        if path.is_dir() {
            collect_sources(&path, &module, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(module, fs::read_to_string(path).unwrap());
        }
    }
}

struct Scanner<'a> {
    sources: &'a BTreeMap<ModulePath, String>,
    file: SourceFile,
}

impl Scanner<'_> {
    /// Records the references in `stream`, which is code of `module_path`.
    fn scan_tokens(&mut self, stream: TokenStream, module_path: &[String]) {
        let mut tokens = stream.into_iter().peekable();
        let mut has_export_attribute = false;
        while let Some(token) = tokens.next() {
            let identifier = match token {
                TokenTree::Ident(identifier) => identifier.to_string(),
                TokenTree::Group(group) => {
                    has_export_attribute |= group.delimiter() == Delimiter::Bracket
                        && group.stream().to_string() == "macro_export";
                    self.scan_tokens(group.stream(), module_path);
                    continue;
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => continue,
            };
            match identifier.as_str() {
                // `use<…>` is a capture list, and `pub(crate)` has no path separator.
                "use" if !is_punctuation(tokens.peek(), '<') => {
                    self.scan_path_tree(&mut tokens, Vec::new(), module_path, true);
                }
                "crate" | "super" if skip_path_separator(&mut tokens) => {
                    self.scan_path_tree(&mut tokens, vec![identifier], module_path, false);
                }
                "mod" => {
                    let name = tokens.next().unwrap().to_string();
                    if let Some(TokenTree::Group(body)) = tokens.next() {
                        self.scan_tokens(body.stream(), &[module_path, &[name]].concat());
                    }
                }
                "macro_rules" if has_export_attribute => {
                    self.file.exported_macros.push(tokens.nth(1).unwrap().to_string());
                    has_export_attribute = false;
                }
                _ => _ = self.file.identifiers.insert(identifier),
            }
        }
    }

    /// Consumes the remainder of a path that starts with `segments`, and records each leaf.
    fn scan_path_tree(
        &mut self,
        tokens: &mut Tokens,
        mut segments: Vec<String>,
        module_path: &[String],
        is_import: bool,
    ) {
        while let Some(token) = tokens.next_if(|token| !is_punctuation(Some(token), '<')) {
            if let TokenTree::Group(group) = token {
                let mut subtrees = group.stream().into_iter().peekable();
                while subtrees.peek().is_some() {
                    self.scan_path_tree(&mut subtrees, segments.clone(), module_path, is_import);
                    subtrees.next_if(|token| is_punctuation(Some(token), ','));
                }
                return;
            }
            segments.push(token.to_string());
            if !skip_path_separator(tokens) {
                break;
            }
        }
        self.file.identifiers.extend(segments.iter().cloned());
        let alias = match tokens.next_if(|token| is_import && token.to_string() == "as") {
            Some(_) => tokens.next().map(|token| token.to_string()),
            None => None,
        };
        if let Some(path) = self.resolve_absolute_path(&segments, module_path) {
            let binding = if is_import { alias.or_else(|| path.last().cloned()) } else { None };
            self.file.references.push(Reference { path, binding });
        }
    }

    /// Returns `None` if `segments` starts with an external crate or a local item.
    fn resolve_absolute_path(
        &self,
        segments: &[String],
        module_path: &[String],
    ) -> Option<ModulePath> {
        let is_child_module = self.sources.contains_key(&[module_path, &segments[..1]].concat());
        if !is_child_module && !["crate", "super", "self"].contains(&segments[0].as_str()) {
            return None;
        }
        let mut path = module_path.to_vec();
        for segment in segments {
            match segment.as_str() {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                "self" => {}
                _ => path.push(segment.clone()),
            }
        }
        Some(path)
    }
}

fn is_punctuation(token: Option<&TokenTree>, character: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punctuation)) if punctuation.as_char() == character)
}

/// Consumes `::`, and returns whether it was present.
fn skip_path_separator(tokens: &mut Tokens) -> bool {
    (0..2).all(|_| tokens.next_if(|token| is_punctuation(Some(token), ':')).is_some())
}
