//! Properties of every class list, on seeded random input.

use cagewise::locale::Locale;
use cagewise::roster::{ImportOptions, Role, RosterError, RosterImport, RowStatus};
use itertools::Itertools;
use rand::prelude::*;

use super::cases::load_cases;
use super::import_names;

const FIRST_NAMES: [&str; 8] = ["Ada", "Max", "Min", "Zoë", "Mary Jane", "Suma", "ليلى", "Олена"];
const LAST_NAMES: [&str; 8] =
    ["Child", "Kind", "Page", "Last", "van der Berg", "O'Neil", "Sen", "Hart-Lee"];
/// Each is a heading, and values that must never occur in an imported name.
const OTHER_COLUMNS: [(&str, [&str; 2]); 7] = [
    ("Parent name", ["Susan Hale", "Eva Moss"]),
    ("Teacher", ["Tom Reed", "Mrs Park"]),
    ("Notes", ["ADHD, sits at front", ""]),
    ("Grade", ["3", "9"]),
    ("Level", ["4a", "3c"]),
    ("Username", ["user.one", "user.two"]),
    ("First name (guardian)", ["Susan", "Eva"]),
];

fn generate_class_list(rng: &mut StdRng) -> (String, Vec<String>) {
    let pairs = FIRST_NAMES.into_iter().cartesian_product(LAST_NAMES).collect_vec();
    let student_count = rng.random_range(1..12);
    let students = pairs.sample(rng, student_count).copied().collect_vec();
    let names = students.iter().map(|(first, last)| format!("{first} {last}")).collect_vec();
    let has_full_name_column: bool = rng.random();
    let mut columns = if has_full_name_column {
        vec![("Student name", names.iter().map(String::as_str).collect_vec())]
    } else {
        vec![
            ("Legal Forename", students.iter().map(|student| student.0).collect()),
            ("last_name", students.iter().map(|student| student.1).collect()),
        ]
    };
    for (heading, values) in OTHER_COLUMNS {
        if rng.random() {
            columns.push((heading, names.iter().map(|_| *values.choose(rng).unwrap()).collect()));
        }
    }
    columns.shuffle(rng);
    let delimiter = [",", ";", "\t"].choose(rng).unwrap();
    let join = |cells: Vec<&str>| cells.iter().map(|cell| format!("\"{cell}\"")).join(delimiter);
    let title = ["", "Class 5B", "Hillside Primary School\n"].choose(rng).unwrap();
    let mut lines = vec![title.to_string()];
    lines.push(join(columns.iter().map(|column| column.0).collect()));
    lines.extend(
        (0..student_count)
            .map(|row| join(columns.iter().map(|column_data| column_data.1[row]).collect())),
    );
    lines.push(["", "Total", "\nPrinted on 8 January 2027"].choose(rng).unwrap().to_string());
    (lines.join("\n"), names)
}

#[test]
fn extra_columns_titles_and_footers_do_not_affect_names() {
    let mut rng = StdRng::seed_from_u64(14);
    for _ in 0..300 {
        let (list, expected) = generate_class_list(&mut rng);
        assert_eq!(import_names(&list, &ImportOptions::default()), Ok(expected), "\n{list}");
    }
}

#[test]
fn name_column_option_resolves_every_ambiguous_text_file() {
    let mut rng = StdRng::seed_from_u64(15);
    let cases = ["layouts.txt", "school-systems.txt"].into_iter().flat_map(load_cases);
    let mut ambiguous_count = 0;
    for case in cases {
        let mut lines = case.input.lines().collect_vec();
        lines.shuffle(&mut rng);
        let list = lines.join("\n");
        let default_result = import_names(&list, &ImportOptions::default());
        ambiguous_count += usize::from(matches!(default_result, Err(RosterError::Ambiguous(_))));
        let options = ImportOptions { sheet_name: None, name_column_selectors: vec!["1".into()] };
        let result = import_names(&list, &options);
        assert!(!matches!(result, Err(RosterError::Ambiguous(_))), "{result:?}\n{list}");
    }
    assert!(ambiguous_count > 10, "{ambiguous_count}");
}

#[test]
fn random_edits_keep_summary_and_roster_consistent_with_the_table() {
    let mut rng = StdRng::seed_from_u64(16);
    let locales = Locale::all().collect_vec();
    let mut roster_count = 0;
    for case in load_cases("layouts.txt") {
        let Ok(mut import) = RosterImport::read(case.input.as_bytes(), &case.options) else {
            continue;
        };
        for _ in 0..8 {
            let column = rng.random_range(0..import.roles().len());
            let row = rng.random_range(0..import.sheet().rows.len());
            match rng.random_range(0..5) {
                0 => import.set_heading_row(rng.random_bool(0.5).then_some(row)),
                1 => import.set_included(row, rng.random()),
                2 => import.confirm_inference(),
                _ => import.set_role(column, *Role::SELECTABLE.choose(&mut rng).unwrap()),
            }
            let summary = import.format_summary(locales.choose(&mut rng).unwrap()).concat();
            assert!(!summary.is_empty() && !summary.contains('{'), "{summary}");
            if let Ok(roster) = import.build_roster() {
                let entries = import.entries().iter();
                let included_entries = entries.filter(|entry| entry.status == RowStatus::Included);
                let names = roster.students.iter().map(|student| &student.name);
                assert!(
                    names.eq(included_entries.map(|entry| &entry.student_name)),
                    "{}",
                    case.title
                );
                roster_count += 1;
            }
        }
    }
    assert!(roster_count > 100, "{roster_count}");
}
