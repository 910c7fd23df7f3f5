//! Reads the columns that mark a row as a current student: person type, status and leaving date.

use itertools::Itertools;

use super::context::{BlockContext, CandidateRow};
use crate::roster::column_sample::SAMPLE_ROW_COUNT;
use crate::roster::entry::{RowAmbiguity, RowStatus, SkipReason};
use crate::roster::heading::HeadingKind;
use crate::roster::majority::is_mostly;
use crate::roster::name_shape::is_plausible_name;
use crate::roster::role::Role;
use crate::roster::sheet::Row;
use crate::roster::values::parse_boolean;
use crate::roster::vocabulary::{Phrase, VOCABULARY};

#[derive(Clone, Copy, PartialEq)]
enum ColumnKind {
    /// Student rows have a student keyword, so any other value is ambiguous.
    StudentType,
    /// Only adult rows have a recognized keyword.
    AdultType,
    Status,
    Active,
    /// A row with a leaving date gets this status.
    LeavingDate(RowStatus),
    /// Free text, in which a value such as "teacher" may be the row's person type.
    Remarks,
}

pub struct MembershipColumns {
    column_kinds: Vec<(usize, ColumnKind)>,
}

fn is_student_type(phrase: &Phrase) -> bool {
    (VOCABULARY.student_keywords.occurs_in(phrase) || VOCABULARY.member_keywords.matches(phrase))
        && !VOCABULARY.has_adult_keyword(phrase)
}

/// Whether `text` is a date or "yes". Exports write "no date" as `0` or `0000-00-00`.
fn is_leaving_value(text: &str) -> bool {
    text.contains(|character: char| character.is_numeric() && character != '0')
        || parse_boolean(text) == Some(true)
}

/// Returns `None` if every student has a leaving date, which is then the end of the school year.
fn classify_leaving_column(body_rows: &[&CandidateRow], column_index: usize) -> Option<ColumnKind> {
    let named = body_rows.iter().filter(|candidate| is_plausible_name(&candidate.name_text.name));
    let has_date =
        |candidate: &&CandidateRow| is_leaving_value(candidate.row.get_text(column_index));
    if named.clone().all(has_date) {
        None
    } else if is_mostly(named, has_date) {
        Some(ColumnKind::LeavingDate(RowStatus::Ambiguous(RowAmbiguity::LeavingDate)))
    } else {
        Some(ColumnKind::LeavingDate(RowStatus::Skipped(SkipReason::Inactive)))
    }
}

impl MembershipColumns {
    pub fn new(context: &BlockContext, candidates: &[CandidateRow]) -> Self {
        let body =
            candidates.iter().filter(|candidate| context.is_below_headings(candidate.row_index));
        let body = body.collect_vec();
        // Exports sort by type, so the first rows may all be staff.
        let step = body.len().div_ceil(SAMPLE_ROW_COUNT).max(1);
        let classify_column = |column: usize| {
            let texts = body.iter().step_by(step).map(|candidate| candidate.row.get_text(column));
            let phrases = texts.filter(|text| !text.is_empty()).map(Phrase::new).collect_vec();
            let heading = &context.headings[column];
            let kind = heading.fallback_heading.kind;
            let is_type = |phrase: &Phrase| {
                VOCABULARY.student_keywords.matches(phrase)
                    || VOCABULARY.member_keywords.matches(phrase)
                    || VOCABULARY.staff_keywords.matches(phrase)
                    || VOCABULARY.family_keywords.matches(phrase)
            };
            let is_type_column = kind == HeadingKind::PersonType
                || (kind != HeadingKind::Family && is_mostly(&phrases, is_type));
            if is_type_column && phrases.iter().any(is_student_type) {
                Some(ColumnKind::StudentType)
            } else if kind == HeadingKind::PersonType {
                Some(ColumnKind::AdultType)
            } else if kind == HeadingKind::Status {
                Some(ColumnKind::Status)
            } else if kind == HeadingKind::Active {
                Some(ColumnKind::Active)
            } else if kind == HeadingKind::LeavingDate
                || VOCABULARY.inactive_keywords.matches(&Phrase::new(&heading.text))
            {
                classify_leaving_column(&body, column)
            } else {
                (heading.text.is_empty() || phrases.len() <= 2).then_some(ColumnKind::Remarks)
            }
        };
        let unused = context
            .block
            .column_range
            .clone()
            .filter(|&column| context.roles[column] == Role::Unused);
        let columns = unused.filter_map(|column| Some((column, classify_column(column)?)));
        Self { column_kinds: columns.collect() }
    }

    /// Returns `None` if no column of `row` marks it as adult, inactive or ambiguous.
    pub fn classify(&self, row: &Row) -> Option<RowStatus> {
        self.column_kinds.iter().find_map(|&(column, column_kind)| {
            let text = row.get_text(column);
            if text.is_empty() {
                return None;
            }
            let phrase = Phrase::new(text);
            let is_staff =
                VOCABULARY.staff_keywords.matches(&phrase) && !VOCABULARY.can_be_name(&phrase);
            match column_kind {
                ColumnKind::StudentType if is_student_type(&phrase) => None,
                ColumnKind::StudentType | ColumnKind::AdultType
                    if VOCABULARY.has_adult_keyword(&phrase) =>
                {
                    Some(RowStatus::Skipped(SkipReason::Adult))
                }
                ColumnKind::StudentType | ColumnKind::Status
                    if VOCABULARY.inactive_keywords.occurs_in(&phrase) =>
                {
                    Some(RowStatus::Skipped(SkipReason::Inactive))
                }
                ColumnKind::Active if parse_boolean(text) == Some(false) => {
                    Some(RowStatus::Skipped(SkipReason::Inactive))
                }
                ColumnKind::LeavingDate(status) if is_leaving_value(text) => Some(status),
                ColumnKind::Status if is_staff => Some(RowStatus::Skipped(SkipReason::Adult)),
                ColumnKind::StudentType => Some(RowStatus::Ambiguous(RowAmbiguity::NotAName)),
                ColumnKind::Remarks if is_staff => {
                    Some(RowStatus::Ambiguous(RowAmbiguity::NotAName))
                }
                _ => None,
            }
        })
    }
}
