//! Lists follow CLDR's patterns. The expected values are those of `Intl.ListFormat` with CLDR 48.

use std::fs;

use cagewise::locale::Conjunction::{And, Or};
use cagewise::locale::Locale;

use crate::cli_runner::{build_command, run_with_input};

const ITEMS: [&str; 4] = ["A1", "B2", "C3", "D4"];
/// Every Latin square solves it, so the error message lists several differing cells.
const AMBIGUOUS_PUZZLE: &str = "6+ A1 B1 C1\n6+ A2 B2 C2\n6+ A3 B3 C3\n";

/// For each tag, the conjunction of two and of four `ITEMS`, and then their disjunction.
const EXPECTED_LISTS: [(&str, [&str; 4]); 12] = [
    ("ar", ["A1 وB2", "A1 وB2 وC3 وD4", "A1 أو B2", "A1 أو B2 أو C3 أو D4"]),
    ("de", ["A1 und B2", "A1, B2, C3 und D4", "A1 oder B2", "A1, B2, C3 oder D4"]),
    ("en-GB", ["A1 and B2", "A1, B2, C3 and D4", "A1 or B2", "A1, B2, C3 or D4"]),
    ("en-US", ["A1 and B2", "A1, B2, C3, and D4", "A1 or B2", "A1, B2, C3, or D4"]),
    ("en-PH", ["A1 and B2", "A1, B2, C3, and D4", "A1 or B2", "A1, B2, C3, or D4"]),
    ("es", ["A1 y B2", "A1, B2, C3 y D4", "A1 o B2", "A1, B2, C3 o D4"]),
    ("fr", ["A1 et B2", "A1, B2, C3 et D4", "A1 ou B2", "A1, B2, C3 ou D4"]),
    ("hi", ["A1 और B2", "A1, B2, C3, और D4", "A1 या B2", "A1, B2, C3 या D4"]),
    ("ja", ["A1、B2", "A1、B2、C3、D4", "A1またはB2", "A1、B2、C3、またはD4"]),
    ("pt", ["A1 e B2", "A1, B2, C3 e D4", "A1 ou B2", "A1, B2, C3 ou D4"]),
    ("uk", ["A1 і B2", "A1, B2, C3 і D4", "A1 або B2", "A1, B2, C3 або D4"]),
    ("zh", ["A1和B2", "A1、B2、C3和D4", "A1或B2", "A1、B2、C3或D4"]),
];

fn format_sample_lists(tag: &str) -> [String; 4] {
    let locale = Locale::from_tag(tag).unwrap();
    [(And, 2), (And, 4), (Or, 2), (Or, 4)].map(|(conjunction, item_count)| {
        locale.format_list(conjunction, &ITEMS[..item_count]).replace(['\u{2068}', '\u{2069}'], "")
    })
}

#[test]
fn every_language_uses_cldr_patterns() {
    for (tag, expected) in EXPECTED_LISTS {
        assert_eq!(format_sample_lists(tag), expected, "{tag}");
    }
}

#[test]
fn english_without_region_has_no_serial_comma() {
    assert_eq!(format_sample_lists("en"), format_sample_lists("en-GB"));
}

#[test]
fn lists_of_fewer_than_two_items_have_no_separator() {
    let locale = Locale::english();
    assert_eq!(locale.format_list(And, &ITEMS[..0]), "");
    assert_eq!(locale.format_list(Or, &ITEMS[..1]), "A1");
}

#[test]
fn right_to_left_items_are_isolated() {
    let list = Locale::from_tag("ar").unwrap().format_list(Or, &ITEMS[..2]);
    assert_eq!(list, "\u{2068}A1\u{2069} أو \u{2068}B2\u{2069}");
}

#[test]
fn spanish_conjunction_depends_on_last_item_ignoring_markers() {
    let locale = Locale::from_tag("es").unwrap();
    for (conjunction, item, expected_word) in [
        (Or, "8", "u"),
        (Or, "80", "u"),
        (Or, "8 + 1", "u"),
        (Or, "11", "u"),
        (Or, "11 + 2", "u"),
        (Or, "Hora", "u"),
        (Or, "otro", "u"),
        (Or, "1", "o"),
        (Or, "18", "o"),
        (Or, "110", "o"),
        (Or, "I5", "o"),
        (And, "I5", "e"),
        (And, "hijo", "e"),
        (And, "hielo", "y"),
        (And, "H5", "y"),
        (And, "8", "y"),
    ] {
        for (start, end) in [("", ""), ("\u{E003}", "\u{F8FF}"), ("\u{2068}", "\u{2069}")] {
            let item = format!("{start}{item}{end}");
            assert_eq!(
                locale.format_list(conjunction, ["7", &item]),
                format!("7 {expected_word} {item}")
            );
            assert_eq!(
                locale.format_list(conjunction, ["6", "7", &item]),
                format!("6, 7 {expected_word} {item}")
            );
        }
    }
}

#[test]
fn user_list_messages_without_selectors_apply_to_any_language() {
    for tag in ["en-US", "es", "nl"] {
        let data_directory = tempfile::tempdir().unwrap();
        let language_directory = data_directory.path().join("i18n").join(&tag[..2]);
        fs::create_dir_all(&language_directory).unwrap();
        let messages =
            "list-and-more = { $first } / { $next }\nlist-and = { $first } & { $next }\n";
        fs::write(language_directory.join("language.ftl"), messages).unwrap();
        let mut solve = build_command(["solve", "-", "--lang", tag]);
        let output =
            run_with_input(solve.env("CAGEWISE_HOME", data_directory.path()), AMBIGUOUS_PUZZLE);
        assert!(
            output.stderr.contains(" / ") && output.stderr.contains(" & "),
            "{tag}: {}",
            output.stderr
        );
    }
}
