//! xlsx and ods files: sheets, merged cells, hidden rows and size limits.

use std::io::{Cursor, Write};

use cagewise::puzzle::Level;
use cagewise::roster::{Ambiguity, ImportOptions, Roster, RosterError};
use itertools::Itertools;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{import_names, parse_names, parse_roster};

fn create_zip(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in parts {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file(path, options).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet is the attributes of its `<sheet>` element, and the content of its `<worksheet>`.
fn create_xlsx(sheets: &[(&str, String)], shared_strings: &str) -> Vec<u8> {
    let mut entries = String::new();
    let mut relationships =
        r#"<Relationship Id="s" Type="x/sharedStrings" Target="strings.xml"/>"#.to_owned();
    let mut parts = vec![("xl/strings.xml".into(), format!("<sst>{shared_strings}</sst>"))];
    for (index, (attributes, content)) in sheets.iter().enumerate() {
        entries += &format!(r#"<sheet {attributes} r:id="r{index}"/>"#);
        relationships +=
            &format!(r#"<Relationship Id="r{index}" Type="x/worksheet" Target="{index}.xml"/>"#);
        parts.push((format!("xl/{index}.xml"), format!("<worksheet>{content}</worksheet>")));
    }
    parts.push(("xl/workbook.xml".into(), format!("<workbook>{entries}</workbook>")));
    parts.push(("xl/_rels/workbook.xml.rels".into(), format!("<r>{relationships}</r>")));
    create_zip(&parts)
}

/// Converts comma-separated lines to xlsx rows. A line that starts with `~` is hidden.
fn format_xlsx_rows(text: &str) -> String {
    let format_cell = |cell| format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#);
    let format_row = |line: &str| {
        let cells =
            line.trim_start_matches('~').split(',').map(str::to_owned).map(format_cell).join("");
        format!(r#"<row hidden="{}">{cells}</row>"#, u8::from(line.starts_with('~')))
    };
    text.lines().map(format_row).join("")
}

fn create_ods(styles_xml: &str, tables_xml: &str) -> Vec<u8> {
    let content =
        format!("<d>{styles_xml}<office:spreadsheet>{tables_xml}</office:spreadsheet></d>");
    create_zip(&[("content.xml".into(), content)])
}

fn format_ods_cell(attributes: &str, text: &str) -> String {
    format!("<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>")
}

fn format_ods_row(attributes: &str, cells: &[String]) -> String {
    format!("<table:table-row {attributes}>{}</table:table-row>", cells.concat())
}

fn list_levels(roster: &Roster) -> Vec<(&str, Option<Level>)> {
    roster.students.iter().map(|student| (student.name.as_str(), student.level)).collect()
}

#[test]
fn xlsx_merged_cells_apply_to_every_row_and_merged_titles_are_skipped() {
    let rows = "Red Kites\n\nName,Level,Parent\nAnn Lee,hard,Jo Lee\n,,Al Lee\nBo Berg,,Eva Berg\n\
                Barn Owls\nCy Dunn,,Pat Dunn";
    let merges =
        ["A1:C2", "A4:A5", "B4:B6", "A7:C7"].map(|range| format!(r#"<mergeCell ref="{range}"/>"#));
    let roster =
        parse_roster(create_xlsx(&[("name='A'", format_xlsx_rows(rows) + &merges.concat())], ""));
    let hard = Some(Level::Hard);
    assert_eq!(list_levels(&roster), [("Ann Lee", hard), ("Bo Berg", hard), ("Cy Dunn", None)]);
}

#[test]
fn merged_title_is_skipped_without_headings() {
    let content = format_xlsx_rows("Red Kites\nAnn Lee\nBo Berg") + r#"<mergeCell ref="A1:D1"/>"#;
    assert_eq!(parse_names(create_xlsx(&[("name='A'", content)], "")), ["Ann Lee", "Bo Berg"]);
}

#[test]
fn xlsx_hidden_rows_formulas_errors_and_phonetic_guides_are_not_names() {
    let strings = "<si><t>佐藤 桜</t><rPh><t>サトウ</t></rPh></si>\
                   <si><r><t>Sam </t></r><r><t>O&apos;Ne&#237;l</t></r></si>";
    let content = format_xlsx_rows("Name\n~Dev Patel")
        + r#"<row><c t="s"><v>0</v></c></row><row><c t="s"><v>1</v></c></row>
             <row><c t="str"><f>Other!A1</f><v>Ann Lee</v></c></row>
             <row><c t="e"><f>NA()</f><v>Error</v></c></row>"#;
    let file = create_xlsx(&[("name='A'", content)], strings);
    assert_eq!(parse_names(file), ["佐藤 桜", "Sam O'Neíl", "Ann Lee"]);
}

#[test]
fn ods_merges_repeats_comments_filters_and_hidden_sheets_are_parsed() {
    let cell = |text| format_ods_cell("", text);
    let heading = format_ods_row("", &[cell("Name"), cell("Level")]);
    let commented = "<table:table-cell><office:annotation><text:p>Shy</text:p></office:annotation>\
                     <text:p>Ann<text:s/><text:span>Lee</text:span></text:p></table:table-cell>";
    let covered = "<table:covered-table-cell><text:p>easy</text:p></table:covered-table-cell>";
    let rows = [
        format_ods_row(
            "",
            &[commented.into(), format_ods_cell("table:number-rows-spanned='2'", "hard")],
        ),
        format_ods_row("", &[cell("Bo Berg"), covered.into()]),
        format_ods_row("table:visibility='filter'", &[cell("Dev Patel")]),
        format_ods_row("table:number-rows-repeated='2'", &[cell("Sam Roy")]),
    ];
    let old_row = format_ods_row("", &[cell("Ella Brandt")]);
    let file = create_ods(
        "<style:style style:name='h'><style:table-properties table:display='false'/></style:style>",
        &format!(
            "<table:table table:name='Old' table:style-name='h'>{heading}{old_row}</table:table>\
             <table:table table:name='New'>{heading}{}</table:table>",
            rows.concat()
        ),
    );
    let hard = Some(Level::Hard);
    let expected = [("Ann Lee", hard), ("Bo Berg", hard), ("Sam Roy", None), ("Sam Roy", None)];
    assert_eq!(list_levels(&parse_roster(file)), expected);
}

#[test]
fn only_sheet_with_students_is_selected() {
    let sheets = [
        ("name='Cover'", format_xlsx_rows("Oak Tree\nTom Reed")),
        ("name='Lookups'", format_xlsx_rows("starter\neasy\nmedium\nhard")),
        ("name='Staff'", format_xlsx_rows("Name\nTom Reed\nKim Park")),
        ("name='5B'", format_xlsx_rows("Name\nAnn Lee")),
    ];
    assert_eq!(parse_names(create_xlsx(&sheets, "")), ["Ann Lee"]);
}

#[test]
fn hidden_or_competing_sheet_requires_selection_by_name() {
    let class = || format_xlsx_rows("Name\nAnn Lee");
    let hidden =
        [("name='Cover'", format_xlsx_rows("Oak Tree")), ("name='5B' state='hidden'", class())];
    let several =
        [("name='5A'", format_xlsx_rows("Bo Berg\nCy Dunn\nDi Eze")), ("name='5B'", class())];
    for (sheets, expected) in [
        (hidden, Ambiguity::HiddenSheet { name: "5B".into() }),
        (several, Ambiguity::CompetingSheets { names: vec!["5A".into(), "5B".into()] }),
    ] {
        let file = create_xlsx(&sheets, "");
        assert_eq!(Roster::read(&file[..]), Err(RosterError::Ambiguous(expected)));
        let options = ImportOptions { sheet_name: Some("5b".into()), ..ImportOptions::default() };
        assert_eq!(import_names(file, &options).unwrap(), ["Ann Lee"]);
    }
}

#[test]
fn oversized_workbooks_are_rejected_without_expansion() {
    let repeat = |rows: &str, columns: &str| {
        let cell = format_ods_cell(&format!("table:number-columns-repeated='{columns}'"), "Ann");
        let row = format_ods_row(&format!("table:number-rows-repeated='{rows}'"), &[cell]);
        create_ods("", &format!("<table:table>{row}</table:table>"))
    };
    let overlapping_merges =
        format_xlsx_rows(&"Ann\n".repeat(2000)) + &r#"<mergeCell ref="A1:A1048576"/>"#.repeat(1000);
    // The size of a part is at offset 24 of its entry in the central directory.
    let mut oversized = create_ods("", "");
    let entry = oversized.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    oversized[entry + 24..entry + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    for file in [
        repeat("18446744073709551615", "1"),
        repeat("1048576", "18446744073709551615"),
        create_xlsx(&[("name='A'", overlapping_merges)], ""),
        create_xlsx(&vec![("name='A'", format_xlsx_rows("Ann")); 101], ""),
        create_xlsx(&vec![("name='A'", format_xlsx_rows(&"Ann,".repeat(200))); 21], ""),
        oversized,
    ] {
        assert_eq!(Roster::read(&file[..]), Err(RosterError::TooMuchData));
    }
}

#[test]
fn unsupported_formats_return_their_specific_error() {
    let unclosed = create_zip(&[("content.xml".into(), "<office:spreadsheet><a>".into())]);
    for (file, expected) in [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), RosterError::LegacyWorkbook),
        (b"%PDF-1.7\nAnn Lee".to_vec(), RosterError::UnsupportedFormat),
        (
            create_zip(&[("word/document.xml".into(), "<d/>".into())]),
            RosterError::UnsupportedFormat,
        ),
        (unclosed, RosterError::CorruptWorkbook),
    ] {
        assert_eq!(Roster::read(&file[..]), Err(expected));
    }
}
