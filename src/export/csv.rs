//! A class's progress as CSV.

use csv::{QuoteStyle, WriterBuilder};

use crate::locale::{Locale, format_mastery_summary, format_profile_name, format_technique_name};
use crate::progress::Profile;
use crate::puzzle::Level;
use crate::tr;

/// Excel requires the BOM to decode the file as UTF-8, and otherwise corrupts non-ASCII names.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Returns a CSV file with a row for each of `profiles` and a column for each technique.
pub fn format_class_csv(profiles: &[Profile], locale: &Locale) -> Vec<u8> {
    let techniques = Level::Expert.techniques();
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    let mut write_row = |row: Vec<String>| {
        writer.write_record(row).expect("every row must have the same number of fields");
    };
    let mut header = vec![tr!(locale, SheetName), tr!(locale, ClassNeeds)];
    header.extend(techniques.iter().map(|technique| format_technique_name(locale, technique)));
    write_row(header);
    for profile in profiles {
        let weakest_title = profile
            .find_weakest_technique()
            .map(|technique| format_technique_name(locale, technique));
        let mut row = vec![
            escape_formula(format_profile_name(profile, locale)),
            weakest_title.unwrap_or_default(),
        ];
        row.extend(
            techniques
                .iter()
                .map(|technique| format_mastery_summary(profile.count_outcomes(technique), locale)),
        );
        write_row(row);
    }
    writer.into_inner().unwrap_or_default()
}

/// Prefixes an apostrophe if a spreadsheet would evaluate `field` as a formula.
fn escape_formula(field: String) -> String {
    if field.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{field}") } else { field }
}
