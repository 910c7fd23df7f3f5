//! Runs the class lists in `tests/samples/rosters/cases`.
//!
//! A case is `=== title`, then the file's text, then its expectations:
//!
//! - `=> A | B`: the names of the students.
//! - `?? text`: the file is ambiguous, and the message contains `text`. A line `-> flags` follows,
//!   with the flags that resolve it, and then `=>`.
//! - `!! text`: the import fails, and the message contains `text`.

use cagewise::roster::{ImportOptions, RosterError};
use itertools::Itertools;

use super::{describe_error, get_sample_path, import_names};

pub struct Case {
    pub title: String,
    pub input: String,
    pub ambiguity: Option<String>,
    pub options: ImportOptions,
    pub expected: Expectation,
}

pub enum Expectation {
    Names(Vec<String>),
    ErrorPhrase(String),
}

pub fn load_cases(file_name: &str) -> Vec<Case> {
    let text = std::fs::read_to_string(get_sample_path("cases").join(file_name)).unwrap();
    text.replace("\r\n", "\n").split("\n=== ").skip(1).map(parse_case).collect()
}

fn parse_case(text: &str) -> Case {
    let (title, body) = text.split_once('\n').unwrap();
    let markers = ["=> ", "?? ", "-> ", "!! "];
    let is_input = |line: &&str| !markers.iter().any(|marker| line.starts_with(marker));
    let find = |marker| body.lines().find_map(|line| line.strip_prefix(marker));
    let selectors = find("-> ").unwrap_or_default().split("--name-column").skip(1);
    let name_columns = selectors.map(|selector| selector.trim().trim_matches('"').into()).collect();
    Case {
        title: title.into(),
        input: body.lines().take_while(is_input).join("\n"),
        ambiguity: find("?? ").map(Into::into),
        options: ImportOptions { sheet_name: None, name_column_selectors: name_columns },
        expected: match find("=> ") {
            Some(names) => Expectation::Names(names.split(" | ").map(Into::into).collect()),
            None => Expectation::ErrorPhrase(find("!! ").unwrap().into()),
        },
    }
}

/// Returns a description of the actual result if it differs from the expectations of `case`.
fn find_mismatch(case: &Case) -> Option<String> {
    if let Some(phrase) = &case.ambiguity {
        match import_names(&case.input, &ImportOptions::default()) {
            Err(error @ RosterError::Ambiguous(_)) if describe_error(&error).contains(phrase) => {}
            actual => return Some(format!("{}: without flags, {actual:?}", case.title)),
        }
    }
    match (import_names(&case.input, &case.options), &case.expected) {
        (Ok(names), Expectation::Names(expected)) if names == *expected => None,
        (Err(error), Expectation::ErrorPhrase(phrase))
            if describe_error(&error).contains(phrase) =>
        {
            None
        }
        (actual, _) => Some(format!("{}: {actual:?}", case.title)),
    }
}

fn assert_cases_pass(file_name: &str) {
    let cases = load_cases(file_name);
    let failures = cases.iter().filter_map(find_mismatch).collect_vec();
    assert!(cases.len() > 30 && failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn school_system_exports_yield_the_expected_names_or_error() {
    assert_cases_pass("school-systems.txt");
}

#[test]
fn typed_layouts_yield_the_expected_names_or_error() {
    assert_cases_pass("layouts.txt");
}
