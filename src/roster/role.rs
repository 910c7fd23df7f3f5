//! The role that a column has in an import.

use crate::locale::{Label, Locale};

/// The parts of a name are declared in the order in which they are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    #[default]
    Unused,
    FullName,
    FirstName,
    /// A middle name or a surname prefix such as "van der".
    MiddleName,
    LastName,
    SecondLastName,
    /// Replaces the first name, or the full name, in the rows where it is filled.
    PreferredName,
    /// Replaces the last name in the rows where it is filled.
    PreferredLastName,
    /// The part of the name at this position, as given by `--name-column`.
    NamePart(usize),
    Level,
    Language,
    Size,
    Ops,
    Support,
    LargePrint,
}

impl Role {
    /// The roles that a column's picker offers.
    pub const SELECTABLE: [Self; 14] = [
        Self::Unused,
        Self::FullName,
        Self::FirstName,
        Self::MiddleName,
        Self::LastName,
        Self::SecondLastName,
        Self::PreferredName,
        Self::PreferredLastName,
        Self::Level,
        Self::Language,
        Self::Size,
        Self::Ops,
        Self::Support,
        Self::LargePrint,
    ];

    /// Whether the column sets a worksheet option for each student.
    pub fn is_option(self) -> bool {
        matches!(
            self,
            Self::Level
                | Self::Language
                | Self::Size
                | Self::Ops
                | Self::Support
                | Self::LargePrint
        )
    }

    pub fn is_name(self) -> bool {
        self != Self::Unused && !self.is_option()
    }

    pub fn format_label(self, locale: &Locale) -> String {
        locale.format_label(match self {
            Self::Unused => Label::RosterRoleUnused,
            Self::FullName | Self::NamePart(_) => Label::RosterRoleName,
            Self::FirstName => Label::RosterRoleFirstName,
            Self::MiddleName => Label::RosterRoleMiddleName,
            Self::LastName => Label::RosterRoleLastName,
            Self::SecondLastName => Label::RosterRoleSecondLastName,
            Self::PreferredName => Label::RosterRolePreferredName,
            Self::PreferredLastName => Label::RosterRolePreferredLastName,
            Self::Level => Label::OptionsLevel,
            Self::Language => Label::ClassLanguage,
            Self::Size => Label::OptionsSize,
            Self::Ops => Label::OptionsOps,
            Self::Support => Label::SheetHelp,
            Self::LargePrint => Label::SheetLarge,
        })
    }
}
