//! `worksheet --class`: its summary, its errors and the flags that resolve them.

use serde_json::Value;
use tempfile::TempDir;

use super::{get_sample_path, import_names};
use crate::cli_runner::{ProcessOutput, build_command, run_with_input};
use crate::gui::persistence::{STUDENT_NAMES, create_class};
use crate::worksheet::{extract_page_texts, run_worksheet};

fn print_sample(file_name: &str, flags: &[&str]) -> ProcessOutput {
    let directory = TempDir::new().unwrap();
    let (class, output_path) = (get_sample_path(file_name), directory.path().join("pack.pdf"));
    let paths = ["--class", class.to_str().unwrap(), "-o", output_path.to_str().unwrap()];
    let options = "worksheet --json --size 4 --count 1 --seed 1".split(' ');
    let output =
        run_with_input(&mut build_command(options.chain(paths).chain(flags.iter().copied())), "");
    assert_eq!(output_path.exists(), output.exit_code == Some(0), "{output_path:?}");
    output
}

fn list_student_names(output: &ProcessOutput) -> Vec<Value> {
    output.parse_json_lines().iter().map(|line| line["name"].clone()).collect()
}

fn load_expected_results() -> Value {
    serde_json::from_slice(&std::fs::read(get_sample_path("expected.json")).unwrap()).unwrap()
}

const AMBIGUOUS_SAMPLES: [(&str, &str, &[&str]); 4] = [
    ("this-year-first.ods", "\"This year\" or \"Last year\"", &["--sheet", "This year"]),
    ("two-columns-of-names.csv", "1 \"Name\" and 4 \"Name\"", &["--name-column", "Name"]),
    ("two-columns-of-names.csv", "Columns 1", &["--name-column", "1", "--name-column", "4"]),
    (
        "unknown-language-headings.csv",
        "Columns 1 and 2",
        &["--name-column", "Ism", "--name-column", "Familiya"],
    ),
];

#[test]
fn unambiguous_samples_yield_the_expected_names() {
    let expectations = load_expected_results();
    let expectations = expectations.as_object().unwrap();
    assert!(expectations.len() > 2 * AMBIGUOUS_SAMPLES.len());
    for (file_name, expected) in expectations {
        if AMBIGUOUS_SAMPLES.iter().all(|(ambiguous, ..)| ambiguous != file_name) {
            let names = import_names(
                std::fs::read(get_sample_path(file_name)).unwrap(),
                &Default::default(),
            );
            assert_eq!(names.map(Value::from), Ok(expected["names"].clone()), "{file_name}");
        }
    }
}

#[test]
fn ambiguous_sample_fails_and_names_the_resolving_flag() {
    let expected = load_expected_results();
    for (file_name, cause, flags) in AMBIGUOUS_SAMPLES {
        let output = print_sample(file_name, &[]);
        assert_eq!(output.exit_code, Some(1), "{output:?}");
        assert!(output.stderr.contains(cause) && output.stderr.contains(flags[0]), "{output:?}");
        let names = list_student_names(&print_sample(file_name, flags));
        assert_eq!(Value::from(names), expected[file_name]["names"], "{file_name}");
    }
}

#[test]
fn summary_lists_count_sheet_columns_and_skipped_rows() {
    let expected = "Children read: 3.\nSheet: \"Sheet\".\nColumns used: 1 \"Name\" as Name.\n\
                    Columns left out: 2 \"Class\".\nRows skipped (Headings): 1 \"Name\".\n";
    assert_eq!(print_sample("cover-sheet.xlsx", &[]).stderr, expected);
    let summary = print_sample("totals-row.csv", &[]).stderr;
    assert!(summary.contains("(Not a child): 7 \"Total\" and 8 \"Average\"."), "{summary}");
}

#[test]
fn notes_are_excluded_from_json_and_pdf() {
    let class = "Name,\nAda Okafor (ADHD),free meals\nBen Lindqvist - sits at front,";
    let (output, pdf) = run_worksheet("--class - --count 1", class);
    assert_eq!(list_student_names(&output), ["Ada Okafor", "Ben Lindqvist"]);
    let text = extract_page_texts(&pdf.unwrap()).concat();
    assert!(text.contains("AdaOkafor"), "{text}");
    assert!(!["ADHD", "meals", "front"].iter().any(|note| text.contains(note)), "{text}");
    assert!(output.stderr.contains("left out in these rows: 2 and 3."), "{output:?}");
}

#[test]
fn flags_suggested_for_an_ambiguous_row_preserve_name_order() {
    let class = "Surname,Forename,Known as\nOkafor,Adaeze,Ada\nLindqvist very shy,Ben,";
    let (output, _) = run_worksheet("--class - --count 1", class);
    let flags = "--name-column 2 --name-column 1 --name-column 3";
    assert!(output.stderr.contains("Row 3") && output.stderr.contains(flags), "{output:?}");
    let (output, _) = run_worksheet(&format!("--class - --count 1 {flags}"), class);
    assert_eq!(list_student_names(&output), ["Ada Okafor", "Ben Lindqvist very shy"]);
    assert!(output.stderr.contains("Unclear rows taken as children: 3 \"Ben"), "{output:?}");
}

#[test]
fn unknown_sheet_or_column_is_named_in_the_error() {
    for (flags, expected) in [
        (["--sheet", "5C"], "no sheet \"5C\" with anything on it. Use \"Read me\" or \"Sheet\"."),
        (["--name-column", "Pupil"], "No column has the heading or number \"Pupil\"."),
        (["--name-column", "0"], "No column has the heading or number \"0\"."),
    ] {
        let output = print_sample("cover-sheet.xlsx", &flags);
        assert!(output.exit_code == Some(1) && output.stderr.contains(expected), "{output:?}");
    }
}

#[test]
fn class_option_accepts_a_stored_class_document() {
    let directory = tempfile::tempdir().unwrap();
    let class = create_class();
    std::fs::write(directory.path().join("5b.json"), cagewise::storage::encode_document(&class))
        .unwrap();
    let arguments = "worksheet --class 5b.json --count 1 -o pack.pdf --json".split(' ');
    let output = run_with_input(build_command(arguments).current_dir(&directory), "");
    assert_eq!(list_student_names(&output), STUDENT_NAMES);
}
