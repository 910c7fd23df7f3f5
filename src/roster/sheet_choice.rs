//! Selects the sheet of a workbook that contains the class list.

use itertools::Itertools;

use super::entry::{RowStatus, SkipReason};
use super::error::{Ambiguity, RosterError};
use super::mapping::Mapping;
use super::sheet::Sheet;
use super::vocabulary::{Phrase, VOCABULARY};
use super::workbook::Workbook;

/// The minimum number of names for a sheet without headings to rank as a class.
const MIN_UNLABELED_NAMES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SheetRank {
    /// A column in `ImportOptions::name_column_selectors` is missing from the sheet.
    NoMapping,
    NoNames,
    /// A cover sheet can have one or two rows that have the form of names.
    FewNames,
    /// The sheet is called "Staff" or "Parents".
    Adults,
    Class,
}

fn rank_sheet(sheet: &Sheet, mapping: Option<&Mapping>) -> SheetRank {
    let Some(mapping) = mapping else { return SheetRank::NoMapping };
    let has_name_heading = mapping.headings.iter().any(|column| column.heading.is_name());
    let name_count = mapping.entries.iter().filter(|entry| match entry.status {
        RowStatus::Included => true,
        RowStatus::Ambiguous(_) | RowStatus::Skipped(SkipReason::Hidden) => has_name_heading,
        RowStatus::Skipped(_) => false,
    });
    let name_count = name_count.count();
    let sheet_name = Phrase::new(&sheet.name);
    if name_count == 0 {
        SheetRank::NoNames
    } else if !has_name_heading && name_count < MIN_UNLABELED_NAMES {
        SheetRank::FewNames
    } else if VOCABULARY.staff_keywords.matches(&sheet_name)
        || VOCABULARY.family_keywords.matches(&sheet_name)
    {
        SheetRank::Adults
    } else {
        SheetRank::Class
    }
}

/// Returns the index of the highest-ranked sheet, and an ambiguity if another could be the class.
pub fn select_sheet(
    workbook: &Workbook,
    mappings: &[Option<&Mapping>],
) -> (usize, Option<Ambiguity>) {
    let sheets = &workbook.sheets;
    let ranks = sheets.iter().zip(mappings).map(|(sheet, &mapping)| rank_sheet(sheet, mapping));
    let ranks = ranks.collect_vec();
    let sort_key = |&index: &usize| {
        let is_visible = !sheets[index].is_hidden;
        (is_visible && ranks[index] == SheetRank::Class, ranks[index], is_visible)
    };
    let best = (0..sheets.len()).max_set_by_key(sort_key);
    let selected_index = best[0];
    let has_competitor =
        ranks[selected_index] == SheetRank::Adults && ranks.contains(&SheetRank::FewNames);
    let ambiguity = if sheets[selected_index].is_hidden {
        Some(Ambiguity::HiddenSheet { name: sheets[selected_index].name.clone() })
    } else if has_competitor || (best.len() > 1 && ranks[selected_index] > SheetRank::NoNames) {
        let competitors = (0..sheets.len()).filter(|index| {
            best.contains(index) || (has_competitor && ranks[*index] > SheetRank::NoNames)
        });
        Some(Ambiguity::CompetingSheets {
            names: competitors.map(|index| sheets[index].name.clone()).collect(),
        })
    } else {
        None
    };
    (selected_index, ambiguity)
}

/// Returns the index of the sheet named `requested_name`. A text file's only sheet has no name.
pub fn find_sheet_index(workbook: &Workbook, requested_name: &str) -> Result<usize, RosterError> {
    let names = || workbook.sheets.iter().map(|sheet| &sheet.name);
    let key = requested_name.split_whitespace().join(" ").to_lowercase();
    let index = names().position(|sheet_name| sheet_name == requested_name).or_else(|| {
        names().position(|sheet_name| sheet_name.to_lowercase() == key || sheet_name.is_empty())
    });
    index.ok_or_else(|| RosterError::UnknownSheet {
        name: requested_name.into(),
        available: names().cloned().collect(),
    })
}
