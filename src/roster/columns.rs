//! Infers the role of each column from its heading, and checks the result against its values.

use itertools::Itertools;

use super::column_sample::ColumnSample;
use super::error::Ambiguity;
use super::heading::HeadingKind;
use super::heading_row::ColumnHeading;
use super::majority::is_mostly;
use super::role::Role;
use super::values::{ValueKind, is_distinctive_value, parse_boolean};
use super::vocabulary::{Phrase, VOCABULARY, normalize_key};

/// The maximum number of side-by-side lists that are proposed from repeated headings.
const MAX_PROPOSED_BLOCKS: usize = 8;

pub struct ColumnInference<'a> {
    pub headings: &'a [ColumnHeading],
    pub samples: Vec<ColumnSample<'a>>,
    pub roles: Vec<Role>,
    pub ambiguity: Option<Ambiguity>,
}

impl<'a> ColumnInference<'a> {
    pub fn new(headings: &'a [ColumnHeading], samples: Vec<ColumnSample<'a>>) -> Self {
        Self { roles: vec![Role::Unused; headings.len()], headings, samples, ambiguity: None }
    }

    /// Assigns option roles. A heading in another language counts only with distinctive values.
    pub fn assign_option_roles(&mut self) {
        for (column, heading) in self.headings.iter().enumerate() {
            let sample = &self.samples[column];
            self.roles[column] = match (heading.heading.kind, heading.fallback_heading.kind) {
                (HeadingKind::Role(role), _) if role.is_option() => role,
                (HeadingKind::Unknown, HeadingKind::Role(role))
                    if is_mostly(sample.iter_filled_cells(), |text| {
                        is_distinctive_value(role, text)
                    }) =>
                {
                    role
                }
                _ => Role::Unused,
            };
        }
    }

    /// Assigns name roles from the headings. Returns `false` if no heading gives a usable name.
    pub fn assign_name_roles(&mut self) -> bool {
        let full = self.select_column(&[HeadingKind::Role(Role::FullName), HeadingKind::BareName]);
        let first = self.select_name_part_column(Role::FirstName);
        let last = self.select_name_part_column(Role::LastName);
        let preferred = self.select_name_part_column(Role::PreferredName);
        let preferred_last = self.select_name_part_column(Role::PreferredLastName);
        if let (Some(first), Some(last)) = (first, last) {
            self.check_for_mixed_persons(first, last);
        }
        let mut parts = vec![
            (first, Role::FirstName),
            (self.select_name_part_column(Role::MiddleName), Role::MiddleName),
            (last, Role::LastName),
            (self.select_name_part_column(Role::SecondLastName), Role::SecondLastName),
            (preferred, Role::PreferredName),
            (preferred_last, Role::PreferredLastName),
        ];
        if let Some(full) = full {
            let has_preferred_parts = preferred.is_some() || preferred_last.is_some();
            match self.resolve_full_name(full, first, last, has_preferred_parts) {
                Role::FullName
                    if first.is_none() && preferred.is_some() && preferred_last.is_some() => {}
                Role::FullName => {
                    // A preferred first name alone would drop the student's surname.
                    let preferred =
                        preferred.filter(|&column| self.samples[column].has_full_names());
                    parts = vec![(Some(full), Role::FullName), (preferred, Role::PreferredName)];
                }
                role => parts.push((Some(full), role)),
            }
        }
        for (column, role) in parts {
            if let Some(column) = column {
                self.roles[column] = role;
            }
        }
        if !self.roles.iter().any(|role| role.is_name()) {
            return false;
        }
        self.assign_merged_name_parts();
        self.propose_side_by_side_lists();
        self.check_for_unlabeled_names();
        self.check_for_adult_names();
        true
    }

    /// Assigns a name column that has no values, unless the names may be in another column.
    pub fn assign_empty_name_column(&mut self) -> bool {
        let is_empty_name = |&column: &usize| {
            self.headings[column].heading.is_name()
                && self.samples[column].count_filled_cells() == 0
        };
        let Some(column) = (0..self.roles.len()).find(is_empty_name) else { return false };
        if self.samples.iter().any(ColumnSample::has_mostly_names) {
            return false;
        }
        self.roles[column] = Role::FullName;
        true
    }

    fn report_competing_columns(&mut self, column_indexes: impl IntoIterator<Item = usize>) {
        let column_indexes = column_indexes.into_iter().sorted().dedup();
        let column_indexes =
            column_indexes.map(|column| (column + 1, self.headings[column].text.clone()));
        self.ambiguity
            .get_or_insert(Ambiguity::CompetingColumns { columns: column_indexes.collect() });
    }

    pub fn list_name_column_indexes(&self) -> Vec<usize> {
        self.roles.iter().positions(|role| role.is_name()).collect()
    }

    fn select_name_part_column(&mut self, role: Role) -> Option<usize> {
        self.select_column(&[HeadingKind::Role(role)])
    }

    /// Returns the one column with a heading in `kinds`, and reports a tie as an ambiguity.
    fn select_column(&mut self, kinds: &[HeadingKind]) -> Option<usize> {
        let mut columns = (0..self.headings.len())
            .filter(|&column| kinds.contains(&self.headings[column].heading.kind))
            .filter(|&column| {
                let sample = &self.samples[column];
                let has_letters = |text: &str| text.contains(char::is_alphabetic);
                is_mostly(sample.iter_filled_cells(), has_letters)
                    && !sample.is_mostly_kind(ValueKind::Email)
            })
            .collect_vec();
        let mut retain_if_any = |predicate: &dyn Fn(usize) -> bool| {
            if columns.iter().any(|&column| predicate(column)) {
                columns.retain(|&column| predicate(column));
            }
        };
        retain_if_any(&|column| !self.samples[column].has_mostly_codes());
        // "Student" can also be the heading of a boolean column.
        let is_flag = |text: &str| parse_boolean(text).is_some();
        retain_if_any(&|column| !self.samples[column].iter_filled_cells().all(is_flag));
        retain_if_any(&|column| self.headings[column].heading.has_student_keyword);
        let (&selected_column, others) = columns.split_first()?;
        let is_same_name = |&other: &usize| {
            self.samples[selected_column].contains_words_of(&self.samples[other])
                || self.samples[other].contains_words_of(&self.samples[selected_column])
        };
        let has_same_heading = |&other: &usize| {
            normalize_key(&self.headings[other].text)
                == normalize_key(&self.headings[selected_column].text)
        };
        // Dutch lists have the preferred name, then all given names, under different headings.
        if others.iter().any(has_same_heading) || !others.iter().all(is_same_name) {
            self.report_competing_columns(columns.iter().copied());
        }
        Some(selected_column)
    }

    /// Returns the role of `full_name_column_index`, given the columns of first and last names.
    fn resolve_full_name(
        &mut self,
        full_name_column_index: usize,
        first_name_column_index: Option<usize>,
        last_name_column_index: Option<usize>,
        has_preferred_parts: bool,
    ) -> Role {
        let parts = first_name_column_index.into_iter().chain(last_name_column_index).collect_vec();
        if parts.is_empty() {
            return Role::FullName;
        }
        let sample = &self.samples[full_name_column_index];
        let heading = self.headings[full_name_column_index].heading;
        let includes_part = |&part: &usize| sample.contains_words_of(&self.samples[part]);
        let is_only_student_column = heading.has_student_keyword
            && !parts.iter().any(|&part| self.headings[part].heading.has_student_keyword);
        if parts.len() == 2 {
            let is_class_name = sample.is_categorical() && !self.samples[parts[0]].is_categorical();
            if sample.has_mostly_codes()
                || !sample.is_mostly_filled()
                || (is_class_name && !heading.has_student_keyword)
            {
                return Role::Unused;
            }
            if parts.iter().all(includes_part) && !has_preferred_parts {
                return Role::FullName;
            }
            if parts.iter().all(includes_part) {
                return Role::Unused;
            }
            // The parts can be a parent's, who often shares the student's surname.
            if is_only_student_column && !includes_part(&parts[0]) {
                return Role::FullName;
            }
            let are_student_parts = self.headings[parts[0]].heading.has_student_keyword;
            if !includes_part(&parts[0]) && !are_student_parts && sample.has_mostly_names() {
                self.report_competing_columns(parts.into_iter().chain([full_name_column_index]));
            }
            return Role::Unused;
        }
        if includes_part(&parts[0]) {
            return Role::FullName;
        }
        let has_full_names = sample.has_full_names();
        let is_bare = heading.kind == HeadingKind::BareName;
        if has_full_names && (is_only_student_column || !is_bare) {
            return Role::FullName;
        }
        let has_spaces = is_mostly(sample.iter_filled_cells(), |text| text.contains(' '));
        if sample.has_mostly_codes()
            || (has_full_names && has_spaces && sample.count_filled_cells() > 1)
        {
            self.report_competing_columns([full_name_column_index, parts[0]]);
        }
        if first_name_column_index.is_some() { Role::LastName } else { Role::FirstName }
    }

    /// Reports a student's first name beside another person's first and last name, or the reverse.
    fn check_for_mixed_persons(
        &mut self,
        first_name_column_index: usize,
        last_name_column_index: usize,
    ) {
        let has_student_keyword = |column: usize| self.headings[column].heading.has_student_keyword;
        if has_student_keyword(first_name_column_index)
            == has_student_keyword(last_name_column_index)
        {
            return;
        }
        let qualified = if has_student_keyword(first_name_column_index) {
            first_name_column_index
        } else {
            last_name_column_index
        };
        let kind = self.headings[qualified].heading.kind;
        let same_kind =
            self.headings.iter().positions(|column| column.heading.kind == kind).collect_vec();
        if same_kind.len() > 1 {
            self.report_competing_columns(
                same_kind.into_iter().chain([first_name_column_index, last_name_column_index]),
            );
        }
    }

    /// Joins the columns under a merged name heading, or reports them if they may be two lists.
    fn assign_merged_name_parts(&mut self) {
        let name_columns = self.list_name_column_indexes();
        for &first in &name_columns {
            let heading = &self.headings[first];
            let end = self.roles.len().min(first + 1 + heading.merged_column_count);
            let covered = (first + 1..end).filter(|&column| {
                self.headings[column].text.is_empty() && self.samples[column].has_mostly_names()
            });
            let covered = covered.collect_vec();
            let Some(&last) = covered.last() else { continue };
            let last_sample = &self.samples[last];
            let is_one_name = name_columns.len() == 1
                && self.roles[first] == Role::FullName
                // A plural such as "Pupils" can span several lists.
                && !VOCABULARY.is_label(&Phrase::new(&heading.text))
                && last_sample.is_filled_in_name_rows_of(&self.samples[first])
                && !last_sample.has_full_names()
                && !last_sample.is_categorical();
            let columns = std::iter::once(first).chain(covered);
            if is_one_name {
                for (position, column) in columns.enumerate() {
                    self.roles[column] = Role::NamePart(position);
                }
            } else {
                self.report_competing_columns(columns);
            }
        }
    }

    /// Where the name and option headings both repeat, assigns every list. The result stays
    /// ambiguous unless the lists are full names with continuous numbering.
    fn propose_side_by_side_lists(&mut self) {
        let keys = self.headings.iter().map(|heading| normalize_key(&heading.text)).collect_vec();
        let is_repeated = |column: usize| keys[..column].contains(&keys[column]);
        let has_repeated_layout = (0..keys.len()).any(|column| {
            !keys[column].is_empty()
                && !self.headings[column].heading.is_name()
                && is_repeated(column)
        });
        if self.ambiguity.is_none() || !has_repeated_layout {
            return;
        }
        for source in self.list_name_column_indexes() {
            let repeats = keys.iter().positions(|key| *key == keys[source]);
            for column in repeats.take(MAX_PROPOSED_BLOCKS) {
                self.roles[column] = self.roles[source];
            }
        }
        let name_columns = self.list_name_column_indexes();
        if name_columns.iter().all(|&column| self.roles[column] == Role::FullName)
            && self.has_continuous_numbering(&name_columns)
        {
            self.ambiguity = None;
        }
    }

    /// Whether the names in `column_indexes` are numbered consecutively from 1, column by column.
    fn has_continuous_numbering(&self, column_indexes: &[usize]) -> bool {
        let numbers = column_indexes.iter().flat_map(|&column| {
            let left_sample = column.checked_sub(1).map(|left| &self.samples[left]);
            self.samples[column].list_serial_numbers(left_sample)
        });
        let numbers = numbers.collect_vec();
        column_indexes.len() > 1
            && numbers.len() > column_indexes.len()
            && numbers.into_iter().zip(1..).all(|(number, expected)| number == Some(expected))
    }

    /// Reports a column without a known heading that may have the rest of the name, or more names.
    fn check_for_unlabeled_names(&mut self) {
        let name_columns = self.list_name_column_indexes();
        let has_role = |roles: [Role; 2]| self.roles.iter().any(|role| roles.contains(role));
        let has_first = has_role([Role::FirstName, Role::PreferredName]);
        let has_last = has_role([Role::LastName, Role::PreferredLastName]);
        let names = &self.samples[name_columns[0]];
        let is_complete = (has_first && has_last)
            || self.roles.contains(&Role::NamePart(1))
            || (!has_last && names.has_full_names() && !names.is_categorical());
        let is_competing = |&column: &usize| {
            let heading = &self.headings[column];
            let sample = &self.samples[column];
            let is_recognized = heading.heading.is_known()
                || (heading.fallback_heading.is_known() && !heading.fallback_heading.is_name());
            if is_recognized || self.roles[column] != Role::Unused {
                return false;
            }
            if sample.is_lowercase() && !names.is_lowercase() {
                return false;
            }
            // CSV loses merged ranges, so a name heading may have spanned the next column.
            let may_be_merged = heading.text.is_empty()
                && column.checked_sub(1).is_some_and(|left| self.roles[left] == Role::FullName);
            let may_be_name_part = (!is_complete || may_be_merged) && sample.is_mostly_filled();
            let may_be_more_names = heading.text.is_empty()
                && sample.count_filled_cells() > 1
                && sample.has_full_names()
                && sample.iter_filled_cells().all(|text| text.is_ascii() || text.contains(' '));
            (may_be_name_part || may_be_more_names)
                && sample.has_mostly_names()
                && (!sample.is_categorical() || heading.fallback_heading.is_name())
        };
        let competing = (0..self.headings.len()).filter(is_competing).collect_vec();
        if !competing.is_empty() {
            self.report_competing_columns(name_columns.into_iter().chain(competing));
        }
    }

    /// Reports a relationship column ("Mother", "Father") without a column of adults' names,
    /// because the name column may then hold the adults.
    fn check_for_adult_names(&mut self) {
        let name_columns = self.list_name_column_indexes();
        if name_columns.iter().any(|&column| self.headings[column].heading.has_student_keyword) {
            return;
        }
        let is_relationship = |sample: &ColumnSample| {
            is_mostly(sample.iter_filled_cells(), |text| {
                VOCABULARY.family_keywords.matches(&Phrase::new(text))
            }) && !sample
                .iter_filled_cells()
                .any(|text| VOCABULARY.student_keywords.matches(&Phrase::new(text)))
        };
        let has_adult_names = |(heading, sample): (&ColumnHeading, &ColumnSample)| {
            heading.heading.kind == HeadingKind::Family && !is_relationship(sample)
        };
        if self.samples.iter().any(is_relationship)
            && !self.headings.iter().zip(&self.samples).any(has_adult_names)
        {
            self.ambiguity.get_or_insert(Ambiguity::NoNameColumn);
        }
    }

    /// Assigns level and language roles by value, for a sheet without headings.
    pub fn assign_options_by_value(&mut self) {
        for (role, kind) in [(Role::Level, ValueKind::Level), (Role::Language, ValueKind::Language)]
        {
            // A language tag such as "Hi" or "De" can be a name.
            let is_detectable = role == Role::Level || self.samples.len() > 1;
            for (column, sample) in self.samples.iter().enumerate() {
                let count =
                    sample.iter_filled_cells().filter(|text| is_distinctive_value(role, text));
                let is_half = column > 0 && 2 * count.count() >= sample.count_filled_cells().max(1);
                if is_half || (is_detectable && sample.is_mostly_kind(kind)) {
                    self.roles[column] = role;
                }
            }
        }
    }

    /// Assigns `Role::FullName` to the unlabeled column whose values score highest as names.
    pub fn infer_name_column(&mut self) {
        let columns = (0..self.roles.len()).filter(|&column| {
            let kind = self.headings[column].heading.kind;
            self.roles[column] == Role::Unused
                && self.samples[column].count_filled_cells() > 0
                && matches!(kind, HeadingKind::Unknown)
        });
        let columns = columns.collect_vec();
        let score = |column: usize| {
            let sample = &self.samples[column];
            let has_names = sample.has_mostly_names() && sample.is_mostly_filled();
            let has_text = sample.is_mostly_kind(ValueKind::Text);
            (
                has_names,
                has_text && sample.is_mostly_filled(),
                !sample.is_categorical(),
                !sample.is_lowercase(),
            )
        };
        // `max_by_key` returns the last maximum, and the leftmost column is preferred.
        if let Some(column) = columns.into_iter().rev().max_by_key(|&column| score(column)) {
            self.roles[column] = Role::FullName;
        }
    }

    /// Without headings, reports any other column that could be a name or part of one.
    pub fn check_inferred_column(&mut self) {
        let Some(&name_column) = self.list_name_column_indexes().first() else {
            self.ambiguity = Some(Ambiguity::NoNameColumn);
            return;
        };
        let names = &self.samples[name_column];
        let is_competing = |&column: &usize| {
            let sample = &self.samples[column];
            self.roles[column] == Role::Unused
                && sample.count_names() > 0
                && (!sample.is_lowercase() || names.is_lowercase())
                && !(sample.is_categorical() && names.has_full_names() && !names.is_categorical())
        };
        let competing = (0..self.roles.len()).filter(is_competing).collect_vec();
        let has_other_columns =
            self.samples.iter().filter(|sample| sample.count_filled_cells() > 0).count() > 1;
        let columns = competing.iter().copied().chain([name_column]).sorted().collect_vec();
        if self.has_continuous_numbering(&columns) {
            for column in columns {
                self.roles[column] = Role::FullName;
            }
        } else if !competing.is_empty() {
            self.report_competing_columns(columns);
        } else if has_other_columns && names.has_mostly_codes() {
            self.ambiguity = Some(Ambiguity::NoNameColumn);
        }
    }
}
