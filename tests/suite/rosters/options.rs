//! Columns of levels, languages and other worksheet options.

use cagewise::puzzle::Level;
use cagewise::roster::{Role, Roster, RosterWarning, Student};

use super::{describe_error, parse_roster};

#[test]
fn column_with_an_unknown_scale_is_ignored_with_a_warning() {
    for (heading, values, role) in [
        ("Level", ["1", "2", "3", "1"], Role::Level),
        ("Level", ["Low", "Medium", "Medium", "High"], Role::Level),
        ("Level", ["4a", "3c", "", "4b"], Role::Level),
        ("Support", ["yes", "no", "no", "no"], Role::Support),
        ("Size", ["S", "M", "Age 7", "L"], Role::Size),
        ("Language", ["Polish", "Urdu", "", "Tamil"], Role::Language),
    ] {
        let rows = ["Ann", "Bo", "Cy", "Di"].iter().zip(values);
        let rows: String = rows.map(|(name, value)| format!("{name},{value}\n")).collect();
        let roster = parse_roster(format!("Name,{heading}\n{rows}"));
        let expected =
            RosterWarning::RejectedColumn { column_number: 2, heading: heading.into(), role };
        assert_eq!(roster.warnings, [expected], "{values:?}");
        assert_eq!(roster.students.len(), 4);
        for student in roster.students {
            assert_eq!(student, Student { name: student.name.clone(), ..Student::default() });
        }
    }
}

#[test]
fn invalid_value_in_a_valid_column_reports_its_row() {
    for (input, expected) in [
        ("Name,Level\nAnn,easy\nBo,hard\nCy,meduim", "Row 4: \"meduim\""),
        ("Name,Level\nAnn,eazy\nBo,hard\nCy,meduim\nDi,easy\nEd,easy", "Row 2: \"eazy\""),
        ("Ann,eazy\nBo,hard\nCy,easy", "Row 1: \"eazy\""),
        ("Name,Size\nAnn,4\nBo,44\nCy,5x5", "Row 3: \"44\""),
    ] {
        let message = describe_error(&Roster::read(input.as_bytes()).unwrap_err());
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn headings_are_parsed_in_a_single_language() {
    assert_eq!(parse_roster("Name,Grade\nAnn,5").students[0].size, None);
    assert_eq!(parse_roster("Nome,Grade\nAna,5").students[0].size, Some(5));
    assert_eq!(parse_roster("Name,Taille\nAnn,5").students[0].size, None);
}

#[test]
fn heading_in_another_language_is_accepted_if_its_values_are_valid() {
    let student =
        parse_roster("Name,Vorname,Level,Langue\nLee,Ann,hard,Deutsch").students.remove(0);
    assert_eq!((student.level, student.language), (Some(Level::Hard), Some("de".into())));
}

#[test]
fn skipped_row_does_not_affect_column_validation() {
    let roster = parse_roster("Name,Level\nAnn,easy\nTotal,1");
    assert_eq!(roster.students.len(), 1);
    assert_eq!(roster.students[0].level, Some(Level::Easy));
}
