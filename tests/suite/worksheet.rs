//! Worksheets, verified by parsing the PDF.

use cagewise::locale::Locale;
use itertools::Itertools;
use lopdf::Document;
use serde_json::Value;
use tempfile::TempDir;

use crate::cli_runner::{ProcessOutput, build_command, run_cli, run_json_command, run_with_input};
use crate::samples::{AMBIGUOUS, SMALL};

/// Runs `worksheet --json`. Returns the process output, and the PDF if one was written.
pub fn run_worksheet(options: &str, stdin_text: &str) -> (ProcessOutput, Option<Vec<u8>>) {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("sheet.pdf");
    let arguments = ["worksheet", "--json", "-o", path.to_str().unwrap()].into_iter();
    let mut command = build_command(arguments.chain(options.split_whitespace()));
    (run_with_input(&mut command, stdin_text), std::fs::read(path).ok())
}

/// Returns the text of each page of `pdf`, with spaces removed.
pub fn extract_page_texts(pdf: &[u8]) -> Vec<String> {
    let document = Document::load_mem(pdf).unwrap();
    let extract_text =
        |&page: &u32| document.extract_text(&[page]).unwrap().split_whitespace().collect();
    document.get_pages().keys().map(extract_text).collect()
}

#[test]
fn worksheet_has_heading_rules_puzzles_and_key_as_extractable_text() {
    let (output, pdf) = run_worksheet("--size 4 --count 6 --seed 1 --title Friday", "");
    let (printed, pages) = (output.parse_json_lines(), extract_page_texts(&pdf.unwrap()));
    assert_eq!((printed.len(), pages.len()), (6, 3));
    for phrase in ["Friday", "Name", "Date", "onceineveryrow"] {
        assert!(pages[0].contains(phrase), "{phrase} in {}", pages[0]);
    }
    for (puzzle, solved) in printed.iter().zip(run_json_command("solve", &printed)) {
        let page = &pages[puzzle["page"].as_u64().unwrap() as usize - 1];
        let code = puzzle["code"].as_str().unwrap();
        assert!(page.contains(&format!("Puzzle{}", puzzle["number"])) && page.contains(code));
        let decoded =
            run_cli(&format!("convert {code} --to json"), "").parse_json_lines().remove(0);
        assert_eq!(decoded["cages"], puzzle["cages"]);
        let grid: Vec<Vec<Value>> = serde_json::from_value(solved["grid"].clone()).unwrap();
        assert!(pages[2].contains(&grid.concat().iter().join("")), "{grid:?} in {}", pages[2]);
    }
}

#[test]
fn rules_codes_and_key_can_be_omitted() {
    let (output, pdf) = run_worksheet("- --no-rules --no-codes --answers none", SMALL);
    let [page] = &extract_page_texts(&pdf.unwrap())[..] else { panic!("expected one page") };
    assert!(page.contains("12×") && !page.contains("everyrow"));
    assert!(!page.contains(output.parse_json_lines()[0]["code"].as_str().unwrap()));
}

#[test]
fn pdf_is_deterministic_with_subset_fonts_in_every_language() {
    for locale in Locale::all() {
        let options = format!("--count 4 --seed 1 --lang {}", locale.tag());
        let pdf = run_worksheet(&options, "").1.unwrap();
        // The smallest font is several times this size before subsetting.
        assert!(pdf.len() < 60_000, "{locale}: {} bytes", pdf.len());
        assert_eq!(Some(pdf), run_worksheet(&options, "").1);
    }
}

#[test]
fn unprintable_request_fails_without_a_file() {
    for (options, input, phrase) in [
        ("-", format!("{SMALL}\n---\n{AMBIGUOUS}"), "Puzzle 2"),
        ("--size 9 --per-page 6", String::new(), "too small"),
        ("--count 10001", String::new(), "10000"),
        ("--title 🙂", String::new(), "no font"),
    ] {
        let (output, pdf) = run_worksheet(options, &input);
        assert!(
            output.exit_code == Some(1) && output.stderr.contains(phrase),
            "{options}: {output:?}"
        );
        assert_eq!(pdf, None);
    }
}
