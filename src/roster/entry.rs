//! The result of classifying one row.

use crate::locale::{Label, Locale, Localize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SkipReason {
    Heading,
    Title,
    Hidden,
    NoName,
    /// A total, a footer, a subheading or a placeholder.
    NotAStudent,
    Adult,
    Inactive,
    Duplicate,
    OtherTable,
    /// The user deselected the row.
    Deselected,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowAmbiguity {
    NotAName,
    Duplicate,
    LeavingDate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowStatus {
    Included,
    Skipped(SkipReason),
    /// Blocks the import until the user includes or skips the row.
    Ambiguous(RowAmbiguity),
}

/// One row of one block: a possible student.
#[derive(Clone, Debug)]
pub struct Entry {
    pub row_index: usize,
    pub block_index: usize,
    pub student_name: String,
    /// Whether a note was stripped from the name.
    pub has_note: bool,
    pub status: RowStatus,
}

impl Localize for SkipReason {
    fn localize(&self, locale: &Locale) -> String {
        locale.format_label(match self {
            Self::Heading => Label::RosterSkipHeading,
            Self::Title => Label::RosterSkipTitle,
            Self::Hidden => Label::RosterSkipHidden,
            Self::NoName => Label::RosterSkipNoName,
            Self::NotAStudent => Label::RosterSkipNotAChild,
            Self::Adult => Label::RosterSkipAdult,
            Self::Inactive => Label::RosterSkipInactive,
            Self::Duplicate => Label::RosterSkipDuplicate,
            Self::OtherTable => Label::RosterSkipOtherTable,
            Self::Deselected => Label::RosterSkipDeselected,
        })
    }
}
