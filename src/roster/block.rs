//! Splits a sheet's columns into side-by-side lists, and joins each list's name columns.

use std::ops::Range;

use itertools::Itertools;
use unicode_script::{Script, UnicodeScript};

use super::name_format::NameFormat;
use super::name_text::NameText;
use super::role::Role;
use super::sheet::{Row, Sheet};

/// The columns of one list. A repeated name role starts the next block.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub column_range: Range<usize>,
    pub name_column_roles: Vec<(usize, Role)>,
}

/// Returns at least one block. It has no name columns if `roles` has none.
pub fn split_blocks(sheet: &Sheet, roles: &[Role]) -> Vec<Block> {
    let first_filled =
        sheet.rows.iter().filter_map(|row| Some(row.iter_filled_cells().next()?.0)).min();
    let first_name = roles.iter().position(|role| role.is_name()).unwrap_or(0);
    // Each block has `leading_count` columns before its first name column.
    let leading_count = first_name.saturating_sub(first_filled.unwrap_or(0));
    let mut blocks = Vec::new();
    let mut block = Block { column_range: 0..roles.len(), name_column_roles: Vec::new() };
    for (column, &role) in roles.iter().enumerate().filter(|(_, role)| role.is_name()) {
        if role != Role::MiddleName
            && block.name_column_roles.iter().any(|&(_, used)| used == role)
            && let Some(&(previous, _)) = block.name_column_roles.last()
        {
            let start = column.saturating_sub(leading_count).max(previous + 1);
            block.column_range.end = start;
            blocks.push(block);
            block = Block { column_range: start..roles.len(), name_column_roles: Vec::new() };
        }
        block.name_column_roles.push((column, role));
    }
    blocks.push(block);
    blocks
}

impl Block {
    /// Returns the name cells of `row` as typed, joined by spaces.
    pub fn join_raw_text(&self, row: &Row) -> String {
        let texts = self.name_column_roles.iter().map(|&(column, _)| row.get_text(column));
        texts.filter(|text| !text.is_empty()).join(" ")
    }

    /// Returns the name columns in the order in which `row`'s name is written.
    pub fn sort_name_columns(&self, row: &Row) -> Vec<usize> {
        let sorted = self.name_column_roles.iter().sorted_by_key(|&&(_, role)| role);
        let mut columns = sorted.map(|&(column, _)| column).collect_vec();
        let has_positions =
            self.name_column_roles.iter().any(|&(_, role)| role == Role::NamePart(0));
        if !has_positions
            && columns.last().is_some_and(|&column| is_surname_first_script(row.get_text(column)))
        {
            columns.reverse();
        }
        columns
    }

    /// Whether a required name part, such as the last name, is empty in `row`.
    pub fn is_missing_name_part(&self, row: &Row) -> bool {
        let is_missing = |roles: [Role; 2]| {
            let mut columns =
                self.name_column_roles.iter().filter(|(_, role)| roles.contains(role));
            columns.clone().any(|&(_, role)| role == roles[0])
                && columns.all(|&(column, _)| row.get_text(column).is_empty())
        };
        let last_part = self.name_column_roles.iter().filter_map(|&(_, role)| match role {
            Role::NamePart(position) => Some(position),
            _ => None,
        });
        is_missing([Role::FirstName, Role::PreferredName])
            || is_missing([Role::LastName, Role::PreferredLastName])
            || is_missing([Role::NamePart(0); 2])
            || is_missing([Role::NamePart(last_part.max().unwrap_or(0)); 2])
    }

    /// Returns the student's name in `row`. `formats` has one element for each name column, and
    /// `part_separator` joins `Role::NamePart` columns.
    pub fn read_name(&self, row: &Row, formats: &[NameFormat], part_separator: &str) -> NameText {
        let mut result = NameText::default();
        let mut parts = Vec::new();
        for (&(column, role), format) in self.name_column_roles.iter().zip(formats) {
            let part = format.parse_name(row.get_text(column));
            // A dash for "no second surname" is neither a name nor a list marker.
            if part.name.is_empty() {
                continue;
            }
            result.note.push_str(&part.note);
            result.has_list_marker |= part.has_list_marker;
            result.is_uncertain |= part.is_uncertain;
            result.trailing_number = result.trailing_number.or(part.trailing_number);
            result.qualifier = result.qualifier.or(part.qualifier);
            parts.push((role, part.name));
        }
        result.name = join_parts(&parts, part_separator);
        result
    }
}

/// Whether `surname` is in a script whose names start with the surname.
fn is_surname_first_script(surname: &str) -> bool {
    surname.starts_with(|c: char| {
        matches!(c.script(), Script::Han | Script::Hiragana | Script::Hangul)
    })
}

fn join_parts(parts: &[(Role, String)], part_separator: &str) -> String {
    let join_role = |role| parts.iter().filter(|part| part.0 == role).map(|part| &part.1).join(" ");
    let find_first = |roles: &[Role]| {
        roles.iter().map(|&role| join_role(role)).find(|text| !text.is_empty()).unwrap_or_default()
    };
    let positioned = parts.iter().filter_map(|(role, text)| match role {
        Role::NamePart(position) => Some((position, text)),
        _ => None,
    });
    let positioned = positioned.sorted().map(|(_, text)| text).join(part_separator);
    if !positioned.is_empty() {
        return positioned;
    }
    let given = find_first(&[Role::PreferredName, Role::FirstName, Role::FullName]);
    let surnames =
        [find_first(&[Role::PreferredLastName, Role::LastName]), join_role(Role::SecondLastName)];
    let surname = surnames.iter().filter(|text| !text.is_empty()).join(" ");
    let is_preferred_name_complete =
        !join_role(Role::PreferredName).is_empty() && given.ends_with(&format!(" {surname}"));
    if is_preferred_name_complete {
        return given;
    }
    // The user can pair "Name" with "First name", and then "Name" is the surname.
    let full = join_role(Role::FullName);
    let has_first_name = !join_role(Role::FirstName).is_empty();
    let surname = if surname.is_empty() && has_first_name { full } else { surname };
    let is_surname_first = is_surname_first_script(&surname);
    let mut words = [given, join_role(Role::MiddleName), surname];
    if is_surname_first {
        words.reverse();
    }
    words.iter().filter(|word| !word.is_empty()).join(" ")
}
