//! The `.ftl` files under `CAGEWISE_HOME/i18n`, which add languages and override messages.

use std::fs;

use tempfile::TempDir;

use crate::cli_runner::{ProcessOutput, build_command, run_cli, run_with_input};
use crate::samples::{IMPOSSIBLE, SMALL};

/// Creates a `CAGEWISE_HOME` whose only file is `i18n/<language>/custom.ftl`, with `source`.
fn create_home_directory(language: &str, source: &str) -> TempDir {
    let home_directory = TempDir::new().unwrap();
    let language_directory = home_directory.path().join("i18n").join(language);
    fs::create_dir_all(&language_directory).unwrap();
    fs::write(language_directory.join("custom.ftl"), source).unwrap();
    home_directory
}

fn run_with_home(home_directory: &TempDir, arguments: &str, stdin_text: &str) -> ProcessOutput {
    run_with_input(
        build_command(arguments.split(' ')).env("CAGEWISE_HOME", home_directory.path()),
        stdin_text,
    )
}

#[test]
fn user_directory_adds_a_language_without_a_rebuild() {
    assert!(run_cli("solve - --lang nl", "").stderr.contains("does not have the language \"nl\""));
    let home_directory = create_home_directory("nl", "error-no-puzzle = Geen puzzel.");
    assert_eq!(run_with_home(&home_directory, "solve - --lang nl", "").stderr, "Geen puzzel.\n");
}

#[test]
fn user_language_falls_back_to_english_for_missing_messages() {
    let home_directory = create_home_directory("nl", "error-no-puzzle = Geen puzzel.");
    // These cover messages with variables, selectors, helper references and lists.
    for (arguments, input, expected_phrase) in [
        ("solve -", IMPOSSIBLE, "This puzzle has no solution."),
        ("explain -", SMALL, " cage at "),
        ("hint -", SMALL, "Look at the square D1."),
        ("generate --help", "", "Make new puzzles."),
    ] {
        let expected = run_cli(arguments, input);
        let actual = run_with_home(&home_directory, &format!("{arguments} --lang nl"), input);
        assert_eq!(
            (&actual.stdout, &actual.stderr),
            (&expected.stdout, &expected.stderr),
            "{arguments}"
        );
        assert!((actual.stdout + &actual.stderr).contains(expected_phrase), "{arguments}");
    }
}

#[test]
fn user_message_embeds_an_english_fallback_as_an_argument() {
    let home_directory = create_home_directory("nl", "error-on-line = Regel { $line }: { $cause }");
    let output = run_with_home(&home_directory, "solve - --lang nl", &SMALL.replace("C1", "C1 C1"));
    assert_eq!(output.stderr, "Regel 2: C1 is listed twice in one cage.\n");
}

#[test]
fn user_file_overrides_only_its_message_id_in_its_language() {
    for (language, other_language) in [("de", "en"), ("en", "de")] {
        let home_directory = create_home_directory(language, "error-no-puzzle = Custom text.");
        let arguments = format!("solve - --lang {language}");
        assert_eq!(run_with_home(&home_directory, &arguments, "").stderr, "Custom text.\n");
        for (arguments, input) in
            [(arguments, IMPOSSIBLE), (format!("solve - --lang {other_language}"), "")]
        {
            let expected = run_cli(&arguments, input).stderr;
            assert!(!expected.is_empty());
            assert_eq!(run_with_home(&home_directory, &arguments, input).stderr, expected);
        }
    }
}

#[test]
fn syntax_error_in_a_user_file_discards_only_that_message() {
    let source = "error-no-solution = { $\nerror-no-puzzle = Custom text.\n";
    let home_directory = create_home_directory("de", source);
    let arguments = "solve - --lang de";
    assert_eq!(run_with_home(&home_directory, arguments, "").stderr, "Custom text.\n");
    assert_eq!(
        run_with_home(&home_directory, arguments, IMPOSSIBLE).stderr,
        run_cli(arguments, IMPOSSIBLE).stderr
    );
}
