//! Regression tests for class lists that produced an incorrect name, an extra student or a spurious
//! error.

use std::io::{Cursor, Write};

use cagewise::locale::{Locale, Localize};
use cagewise::roster::{Ambiguity, ImportOptions, Roster, RosterError, RosterImport, RowAmbiguity};
use itertools::Itertools;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Returns the imported names, joined by ` | `.
fn import_names(input: impl AsRef<[u8]>, name_columns: &[&str]) -> Result<String, RosterError> {
    let name_columns = name_columns.iter().map(|&selector| selector.into()).collect();
    let options = ImportOptions { sheet_name: None, name_column_selectors: name_columns };
    let roster = RosterImport::read(input.as_ref(), &options)?.build_roster()?;
    Ok(roster.students.iter().map(|student| &student.name).join(" | "))
}

#[track_caller]
fn assert_names(input: impl AsRef<[u8]>, expected_names: &str) {
    assert_eq!(import_names(input, &[]).as_deref(), Ok(expected_names));
}

#[track_caller]
fn assert_ambiguous_row(input: &str, expected_row: usize) {
    let result = import_names(input, &[]);
    let Err(RosterError::Ambiguous(Ambiguity::AmbiguousRow { row, .. })) = result else {
        panic!("expected an ambiguous row in {input:?}, got {result:?}");
    };
    assert_eq!(row, expected_row, "{input:?}");
}

#[test]
fn known_codes_are_removed_after_any_form_of_name() {
    assert_names("Ada B\nBen T SEN\nCara P EAL\nDev K", "Ada B | Ben T | Cara P | Dev K");
    assert_names("Ada\nBen SEN\nCara LAC\nDev SEN/EAL\nEva ELL", "Ada | Ben | Cara | Dev | Eva");
    assert_names("First name,Last name\nAda SEN,Okafor\nBen,Berg LAC", "Ada Okafor | Ben Berg");
}

#[test]
fn surname_that_spells_a_code_is_kept() {
    assert_names("Léa DUPONT\nIvo SEN\nHugo MARTIN", "Léa DUPONT | Ivo SEN | Hugo MARTIN");
    assert_names("SEN Ivo\nDUPONT Léa\nMARTIN Hugo", "SEN Ivo | DUPONT Léa | MARTIN Hugo");
    assert_names("First name,Last name\nIvo,SEN\nAda,Okafor", "Ivo SEN | Ada Okafor");
    assert_names("Ada Okafor\nIvo Sen\nTJ Berg", "Ada Okafor | Ivo Sen | TJ Berg");
}

#[test]
fn uppercase_word_that_may_be_a_code_is_ambiguous() {
    assert_ambiguous_row("Ada\nBen MLD\nCara", 2);
    assert_ambiguous_row("Ada B\nBen T\nCara K SEMH", 3);
    assert_ambiguous_row("First name,Last name\nAda,Okafor\nBen MLD,Berg\nCara,Novak", 3);
    assert_ambiguous_row("ADA\nBEN SEN\nCARA", 2);
    let list = "Léa DUPONT\nHugo MARTIN SEN\nZoé PETIT";
    assert_ambiguous_row(list, 2);
    assert_eq!(import_names(list, &["1"]).unwrap(), "Léa DUPONT | Hugo MARTIN | Zoé PETIT");
}

/// Builds a workbook from the comma-separated lines of `text`, with one merged range.
fn build_xlsx(text: &str, merged_range: &str) -> Vec<u8> {
    let format_cell = |cell: &str| format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#);
    let format_row =
        |line: &str| format!("<row>{}</row>", line.split(',').map(format_cell).join(""));
    let rows = text.lines().map(format_row).join("");
    let worksheet = format!(r#"<worksheet>{rows}<mergeCell ref="{merged_range}"/></worksheet>"#);
    let relationships = r#"<r><Relationship Id="r" Type="x/worksheet" Target="1.xml"/></r>"#;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in [
        ("xl/workbook.xml", r#"<workbook><sheet name="A" r:id="r"/></workbook>"#),
        ("xl/_rels/workbook.xml.rels", relationships),
        ("xl/1.xml", &worksheet),
    ] {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file(path, options).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[track_caller]
fn assert_competing_columns(input: impl AsRef<[u8]>) {
    let result = import_names(input, &[]);
    let is_expected =
        matches!(result, Err(RosterError::Ambiguous(Ambiguity::CompetingColumns { .. })));
    assert!(is_expected, "{result:?}");
}

#[test]
fn merged_name_heading_joins_its_columns() {
    let list = "STT,Họ và tên,,Lớp\n1,Phạm Minh,Khoa,4A\n2,Lê Thị,Mai,4A\n3,Phạm Minh,Tú,4A";
    let expected = "Phạm Minh Khoa | Lê Thị Mai | Phạm Minh Tú";
    let workbook = build_xlsx(list, "B1:C1");
    assert_names(&workbook, expected);
    assert_eq!(import_names(&workbook, &["Họ và tên"]).unwrap(), expected);
    assert_names(build_xlsx("Name,\nAda,Okafor\nBen,Berg", "A1:B1"), "Ada Okafor | Ben Berg");
    // The same sheet as CSV has no merged range.
    assert_competing_columns(list);
    assert_eq!(import_names(list, &["2", "3"]).unwrap(), expected);
}

#[test]
fn merged_name_heading_does_not_join_other_entrys() {
    assert_names(build_xlsx("Name,\nAda Okafor,F\nBen Berg,M", "A1:B1"), "Ada Okafor | Ben Berg");
    for list in [
        "Name,\nAda Okafor,Susan Hale\nBen Berg,Eva Moss",
        "Name,\nAda Okafor,Coeliac\nBen Berg,",
        "Pupils,\nAda,Cara\nBen,Dev",
    ] {
        assert_competing_columns(build_xlsx(list, "A1:B1"));
    }
}

#[test]
fn leaving_date_excludes_a_student_only_if_others_have_none() {
    for heading in ["Date of leaving", "Exit Date", "Left", "Austrittsdatum"] {
        let list = format!("Name,{heading}\nAda Okafor,\nBen Berg,19/07/2024\nCara Novak,0");
        assert_names(list, "Ada Okafor | Cara Novak");
    }
    assert_names(
        "Name,Exit date\nAda Okafor,2030-06-30\nBen Berg,2030-06-30",
        "Ada Okafor | Ben Berg",
    );
    let result = import_names("Name,Exit date\nAda,2030-06-30\nBen,2030-06-30\nCara,", &[]);
    let expected =
        Ambiguity::AmbiguousRow { row: 2, text: "Ada".into(), cause: RowAmbiguity::LeavingDate };
    assert_eq!(result, Err(RosterError::Ambiguous(expected)));
}

#[test]
fn name_under_a_staff_caption_is_not_a_student() {
    let table = "No,Name,ID\n1,Ada Okafor,11\n2,Ben Berg,12\n3,Cara Novak,13\n";
    for caption in [",Class teacher,Principal", ",Form Tutor,", ",Head teacher:,Date:"] {
        let list = format!("{table}\n{caption}\n,Tom Reed,Kim Park");
        assert_names(list, "Ada Okafor | Ben Berg | Cara Novak");
    }
    assert_ambiguous_row("Form Tutor\nTom Reed\nAda Okafor\nBen Berg", 2);
    assert_names("Teacher: Tom Reed\nAda Okafor\nBen Berg", "Ada Okafor | Ben Berg");
    assert_names("Tutor group 4\nAda Okafor\nBen Berg", "Ada Okafor | Ben Berg");
}

#[test]
fn staff_role_that_may_describe_support_is_ambiguous() {
    for line in ["Tom Reed - TA", "Tom Reed (LSA)", "Tom Reed TA", "Tom Reed (supply teacher)"] {
        assert_ambiguous_row(&format!("Ada Okafor\nBen Berg\n{line}"), 3);
    }
    assert_names("Ada Okafor (sits near the teacher)\nBen Berg", "Ada Okafor | Ben Berg");
}

#[test]
fn headings_separated_by_spaces_are_not_a_student() {
    let rows = "Ada Okafor 03/04/2016 F\nBen Berg 12/11/2015 M\nMax Page 30/01/2016 M";
    for heading_line in ["Name DOB Gender", "Pupil Name Date of Birth Sex"] {
        let list = format!("{heading_line}\n{rows}\nPage 1 of 1");
        assert_names(list, "Ada Okafor | Ben Berg | Max Page");
    }
    assert_ambiguous_row("Name Gender DOB\nAda Okafor F 03/04/2016\nBen Berg M 12/11/2015", 2);
}

#[test]
fn names_listed_within_a_line_are_separate_students() {
    for list in [
        "Ada, Ben, Cara, Dev, Eva and Finn",
        "Ada, Ben, Cara, Dev, Eva, and Finn.",
        "Ada, Ben, Cara, Dev, Eva, Finn",
        "Owls: Ada, Ben, Cara\nFoxes: Dev, Eva & Finn",
        "Group 1: Ada, Ben\nGroup 2: Cara, Dev\nGroup 3: Eva, Finn",
    ] {
        assert_names(list, "Ada | Ben | Cara | Dev | Eva | Finn");
    }
    let recipients = "Ada Okafor <ada@example.org>; Ben Berg <ben@example.org>";
    assert_names(recipients, "Ada Okafor | Ben Berg");
    assert_competing_columns("Ada Okafor: Susan Hale, Tom Hale\nBen Berg: Eva Moss, Per Moss");
}

#[test]
fn selected_group_columns_are_never_joined() {
    let groups = "Owls,Foxes,Otters\nAda,Dev,Gus\nBen,Eva,Hana\nCara,Finn,";
    let expected = "Ada | Ben | Cara | Dev | Eva | Finn | Gus | Hana";
    assert_eq!(import_names(groups, &["Owls", "Foxes", "Otters"]).unwrap(), expected);
    for (list, selectors) in [
        (groups, &["1", "2", "3"][..]),
        ("Owls,Foxes,Otters\nAda,Cara,Eva\nBen,Dev,Finn", &["Owls", "Foxes", "Otters"]),
        ("Owls,Foxes\nAda,Dev\nBen,Eva\nCara,", &["Owls", "Foxes"]),
        ("Ada Okafor,Cara Novak\nBen Berg,Dev Patel", &["1", "2"]),
        ("Owls: Ada,Ben\nFoxes: Cara,Dev", &["1", "2"]),
    ] {
        let columns = (1..=selectors.len()).collect();
        let expected = RosterError::UnclearColumnLayout { columns };
        assert_eq!(import_names(list, selectors), Err(expected), "{list}");
    }
}

#[test]
fn selected_columns_with_an_optional_middle_name_are_joined() {
    let names = import_names("Ada,Joy,Okafor\nBen,,Berg\nCara,Ann,Novak", &["1", "2", "3"]);
    assert_eq!(names.unwrap(), "Ada Joy Okafor | Ben Berg | Cara Ann Novak");
}

#[test]
fn bracketed_initial_or_number_distinguishes_students() {
    assert_names(
        "Ada\nOmar (A)\nOmar (K) - asthma\nBen (T.)\nCara\nDev",
        "Ada | Omar (A) | Omar (K) | Ben (T.) | Cara | Dev",
    );
    assert_names("Sam Lee (1)\nSam Lee (2)\nAda Okafor", "Sam Lee (1) | Sam Lee (2) | Ada Okafor");
}

#[test]
fn bracketed_gender_or_age_is_removed() {
    assert_names("Ada (F)\nBen (M)\nCara (F)", "Ada | Ben | Cara");
    assert_names("Ada Okafor\nBen Berg (9)\nCara Novak", "Ada Okafor | Ben Berg | Cara Novak");
}

#[test]
fn dash_that_may_be_a_hyphen_is_ambiguous() {
    let list = "Ada Okafor\nAnna - Lena Berg\nCara Novak";
    assert_ambiguous_row(list, 2);
    assert_eq!(import_names(list, &["1"]).unwrap(), "Ada Okafor | Anna - Lena Berg | Cara Novak");
    assert_ambiguous_row("Ada\nAnna - Lena\nCara", 2);
    assert_ambiguous_row("Ada Okafor\nBen Hart- Lee\nCara Novak", 2);
    assert_names("Ada - nut allergy\nBen - SEN\nCara", "Ada | Ben | Cara");
}

#[test]
fn continuously_numbered_columns_are_one_list() {
    let expected = "Ada Okafor | Ben Berg | Cara Novak | Dev Patel | Eva Moss";
    assert_names(
        "1. Ada Okafor     4. Dev Patel\n2. Ben Berg     5. Eva Moss\n3. Cara Novak",
        expected,
    );
    let table = "No,Name,No,Name\n1,Ada Okafor,4,Dev Patel\n2,Ben Berg,5,Eva Moss\n3,Cara Novak,,";
    assert_names(table, expected);
    assert_competing_columns("No,Name,No,Name\n1,Ada Okafor,1,Susan Hale\n2,Ben Berg,2,Eva Moss");
}

#[test]
fn heading_can_declare_three_name_parts() {
    let list = "No;NAME (Last Name, First Name, Middle Name);Sex\n1;DIAZ, LEO, RAMOS;M\n\
                2;TAN, MIA, CRUZ;F\n2;<=== COMBINED;";
    assert_names(list, "DIAZ, LEO, RAMOS | TAN, MIA, CRUZ");
}

#[test]
fn unknown_language_warning_names_the_student() {
    let roster = Roster::read(&b"Name,Language\nAda Okafor,German\nBen Berg,Urdu"[..]).unwrap();
    let [warning] = &roster.warnings[..] else { panic!("{:?}", roster.warnings) };
    for locale in Locale::all() {
        let text = warning.localize(&locale);
        assert!(
            text.contains("Ben Berg") && text.contains("Urdu") && !text.contains('3'),
            "{text}"
        );
    }
}

#[test]
fn lowercase_particle_is_part_of_the_name() {
    assert_names(
        "Ada Okafor\nNour at Tayeb\nBen van Berg",
        "Ada Okafor | Nour at Tayeb | Ben van Berg",
    );
}
