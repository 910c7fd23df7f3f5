//! The dependency rules of `docs/architecture.md`, verified on the source files.

mod source_tree;

use std::collections::BTreeSet;

use itertools::Itertools;

use source_tree::SourceTree;

/// A top-level module may reference only those before it, in row-major order.
const LAYERS: [&[&str]; 9] = [
    &["puzzle", "format", "storage"],
    &["solver"],
    &["generate", "editor"],
    &["game", "progress"],
    &["locale", "text", "scene"],
    &["explanation", "roster"],
    &["lesson"],
    &["export", "worksheet"],
    &["cli", "app"],
];
/// The files of the crate roots, which may reference every module.
const CRATE_ROOTS: [&str; 2] = ["lib", "main"];

fn find_layer_violations(tree: &SourceTree) -> BTreeSet<String> {
    let module_order = LAYERS.concat();
    let find_index = |name: &str| {
        let index = module_order.iter().position(|&module| module == name);
        index.unwrap_or_else(|| panic!("the module `{name}` is missing from `LAYERS`"))
    };
    let mut violations = BTreeSet::new();
    for (module, file) in &tree.files {
        if CRATE_ROOTS.contains(&module[0].as_str()) {
            continue;
        }
        let module_index = find_index(&module[0]);
        for reference in &file.references {
            if find_index(tree.find_top_level_module(&reference.path)) > module_index {
                violations.insert(format!(
                    "{} -> {}",
                    module.join("::"),
                    reference.path.join("::")
                ));
            }
        }
    }
    violations
}

/// Returns the files outside `app` that name `iced` or one of its `iced_*` crates.
fn find_iced_violations(tree: &SourceTree) -> BTreeSet<String> {
    let is_iced_crate = |identifier: &String| identifier.split('_').next() == Some("iced");
    let files = tree
        .files
        .iter()
        .filter(|(module, file)| module[0] != "app" && file.identifiers.iter().any(is_iced_crate));
    files.map(|(module, _)| module.join("::")).collect()
}

/// Returns the pairs of files with the same parent module that each `use` an item of the other.
fn find_mutual_imports(tree: &SourceTree) -> BTreeSet<String> {
    let mut edges = BTreeSet::new();
    for (module, file) in &tree.files {
        for import in file.references.iter().filter(|reference| reference.binding.is_some()) {
            edges
                .extend(tree.resolve_path(&import.path).into_iter().map(|target| (module, target)));
        }
    }
    let pairs = edges.iter().filter(|&&(first, second)| {
        let are_siblings = first[..first.len() - 1] == second[..second.len() - 1];
        are_siblings && first < second && edges.contains(&(second, first))
    });
    pairs.map(|(first, second)| format!("{} <-> {}", first.join("::"), second.join("::"))).collect()
}

#[track_caller]
fn assert_no_violations(find_violations: fn(&SourceTree) -> BTreeSet<String>) {
    let tree = SourceTree::load();
    assert!(tree.files.len() > 100, "only {} source files were found", tree.files.len());
    let violations = find_violations(&tree);
    assert!(violations.is_empty(), "\n{}", violations.iter().join("\n"));
}

/// Parses pairs of a module path and its source text.
fn parse_fixture(files: &[(&str, &str)]) -> SourceTree {
    let sources = files
        .iter()
        .map(|&(module, source)| (module.split("::").map(String::from).collect(), source.into()));
    SourceTree::parse(&sources.collect())
}

#[test]
fn modules_reference_only_earlier_layers() {
    assert_no_violations(find_layer_violations);
}

#[test]
fn only_app_references_iced() {
    assert_no_violations(find_iced_violations);
}

#[test]
fn sibling_files_have_no_mutual_imports() {
    assert_no_violations(find_mutual_imports);
}

#[test]
fn layer_check_detects_imports_inline_paths_and_macros_but_not_comments() {
    let tree = parse_fixture(&[
        ("locale", "#[macro_export] macro_rules! tr { () => { $crate::puzzle::Cell } }"),
        ("puzzle", "use crate::{format::{self, Reader}, puzzle::Cell}; // crate::app::App"),
        ("solver", "pub(crate) fn f() { dbg!(super::game::Game::new(\"crate::cli\")); }"),
        ("solver::step", "use crate::tr; mod tests { use super::super::Step; }"),
    ]);
    let expected = [
        "puzzle -> format",
        "puzzle -> format::Reader",
        "solver -> game::Game::new",
        "solver::step -> tr",
    ];
    assert_eq!(Vec::from_iter(find_layer_violations(&tree)), expected);
}

#[test]
fn iced_check_detects_imports_and_inline_paths_outside_app() {
    let tree = parse_fixture(&[
        ("app", "use iced::Task;"),
        ("cli", "use iced::{Task, Size};"),
        ("scene", "fn f(_: iced_core::Color) {}"),
        ("text", "/// Unlike iced::Font.\nfn sliced() {}"),
    ]);
    assert_eq!(Vec::from_iter(find_iced_violations(&tree)), ["cli", "scene"]);
}

#[test]
fn mutual_import_check_resolves_reexports_and_aliases() {
    let tree = parse_fixture(&[
        ("solver", "pub use hint::Hint as Advice; pub use self::step::{Step, Uses};"),
        ("solver::hint", "use super::Step;"),
        ("solver::rating", "use super::{Advice, Step};"),
        ("solver::step", "use crate::solver::Advice;"),
    ]);
    assert_eq!(Vec::from_iter(find_mutual_imports(&tree)), ["solver::hint <-> solver::step"]);
}
