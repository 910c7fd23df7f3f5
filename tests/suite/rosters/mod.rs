//! Class list import from CSV, text and spreadsheet files.

mod cases;
mod command_line;
mod options;
mod properties;
mod workbooks;

use std::path::{Path, PathBuf};

use cagewise::locale::{LANGUAGES, Label, Labeled, Locale, Localize};
use cagewise::puzzle::Level;
use cagewise::roster::{ImportOptions, Roster, RosterError, RosterImport, SupportKind};
use itertools::Itertools;

const CANONICAL_CSV: &str =
    "name,level,language\nAnn Lee,easy,en\nJürgen Öz,hard,de\n山田 花子,starter,ja\n";

fn parse_roster(input: impl AsRef<[u8]>) -> Roster {
    Roster::read(input.as_ref()).unwrap()
}

fn parse_names(input: impl AsRef<[u8]>) -> Vec<String> {
    import_names(input, &ImportOptions::default()).unwrap()
}

fn import_names(
    input: impl AsRef<[u8]>,
    options: &ImportOptions,
) -> Result<Vec<String>, RosterError> {
    let roster = RosterImport::read(input.as_ref(), options)?.build_roster()?;
    Ok(roster.students.into_iter().map(|student| student.name).collect())
}

fn describe_error(error: &RosterError) -> String {
    error.localize(&Locale::english())
}

pub fn get_sample_path(file_name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/rosters").join(file_name)
}

#[test]
fn irregular_lists_parse_to_the_canonical_roster() {
    let utf16: Vec<u8> = format!("\u{feff}{}", CANONICAL_CSV.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(parse_roster(utf16), parse_roster(CANONICAL_CSV));
    for irregular in [
        "\u{feff}Year 5;;;\r\n;;;\r\nNo.;E-mail;LANGUAGE;Level;Pupil\r\n1;a@b.c;English;Easy; Ann  Lee \r\n\r\n2;;Deutsch;Schwer;Jürgen Öz\r\n3;;Japanese;STARTER;山田 花子",
        "Name\tVorname\tStufe\tSprache\nLee\tAnn\tleicht\ten\nÖz\tJürgen\thard\tGerman\n山田\t花子\tEinstieg\t日本語",
        CANONICAL_CSV.split_once('\n').unwrap().1,
        &CANONICAL_CSV
            .replace("name", "Ｎａｍｅ")
            .replace("easy", "ｅａｓｙ")
            .replace("ja", "ＪＡ"),
    ] {
        assert_eq!(parse_roster(irregular), parse_roster(CANONICAL_CSV), "{irregular}");
    }
}

#[test]
fn spreadsheets_parse_to_the_canonical_roster() {
    assert_eq!(
        parse_roster(include_bytes!("../../samples/class.xlsx")),
        parse_roster(CANONICAL_CSV)
    );
    assert_eq!(
        parse_roster(include_bytes!("../../samples/class.ods")),
        parse_roster(CANONICAL_CSV)
    );
}

#[test]
fn samples_of_one_class_parse_to_the_same_students() {
    let read_sample =
        |file_name| parse_roster(std::fs::read(get_sample_path(file_name)).unwrap()).students;
    let list_names = |file_name| parse_names(std::fs::read(get_sample_path(file_name)).unwrap());
    let expected = std::fs::read_to_string(get_sample_path("names-only.txt")).unwrap();
    for file_name in ["clean.csv", "from-excel.csv", "names-only.txt"] {
        assert_eq!(list_names(file_name), expected.lines().collect::<Vec<_>>(), "{file_name}");
    }
    for (irregular, canonical) in
        read_sample("from-excel.csv").iter().zip_eq(read_sample("clean.csv"))
    {
        assert_eq!(irregular.level, canonical.level);
        assert!(irregular.language.as_ref().unwrap().starts_with(&canonical.language.unwrap()));
    }
    assert_eq!(list_names("first-and-last.csv"), ["Ada Okafor", "Zoë Müller", "Sam O'Neil, Jr."]);
}

#[test]
fn list_of_names_needs_no_headings() {
    assert_eq!(parse_names("Ann\nLee, Sam\nAnn\nBo\nCy"), ["Ann", "Lee, Sam", "Ann", "Bo", "Cy"]);
    assert_eq!(parse_names("\x1b[31mAnn\x1b[0m\nZoe\u{308}"), ["Ann", "Zoë"]);
    assert_eq!(parse_names("Class 5b\nAnn\nBo"), ["Ann", "Bo"]);
    assert_eq!(parse_names("```text\nAnn\nBo\n```"), ["Ann", "Bo"]);
    assert_eq!(parse_names("Child 1\nChild 2"), ["Child 1", "Child 2"]);
}

#[test]
fn headings_and_levels_are_parsed_in_every_language() {
    for language in LANGUAGES.iter() {
        let get_first_keyword =
            |label| language.get_metadata(label).split(',').next().unwrap().to_owned();
        let headings = [
            Label::ColumnLevel,
            Label::ColumnName,
            Label::ColumnLanguage,
            Label::ColumnSize,
            Label::ColumnHelp,
            Label::ColumnLarge,
        ]
        .map(get_first_keyword)
        .join(";");
        for &level in Level::ALL {
            let row = [
                language.get_metadata(level.label()),
                "Ann".into(),
                get_first_keyword(Label::LanguageName),
                "6x6".into(),
                language.get_metadata(Label::PaperHelpStart),
                get_first_keyword(Label::WordsYes),
            ];
            let student = parse_roster(format!("{headings}\n{}", row.join(";"))).students.remove(0);
            assert_eq!(
                (student.level, student.language, student.size),
                (Some(level), Some(language.id.to_string()), Some(6)),
                "{headings}"
            );
            assert_eq!(
                (&student.name[..], student.support, student.is_large_print),
                ("Ann", Some(SupportKind::Start), Some(true))
            );
        }
    }
}

#[test]
fn import_errors_state_their_row_or_cause() {
    for (input, phrases) in [
        (&b"name,level\n\nAnn,easy\nBo,tricky"[..], ["Row 4", "tricky"]),
        (b"name,level\n,easy", ["Row 2", "name"]),
        (b"name\nZo\xeb", ["Row 2", "UTF-8"]),
        (b"name\nZo\xeb", ["open the workbook itself", "paste"]),
        (&b"Ann\n".repeat(2001), ["2000", "children"]),
        (b"PK\x03\x04", ["spreadsheet", "CSV"]),
    ] {
        let message = Roster::read(input).unwrap_err().localize(&Locale::english());
        assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{message}");
    }
}
