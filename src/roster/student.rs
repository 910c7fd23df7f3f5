//! One student of a class, with the worksheet options that can differ between students.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::locale::{Label, Labeled};
use crate::puzzle::{Level, OpSet};

/// An option that is `None` defaults to the class's setting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Student {
    pub name: String,
    pub level: Option<Level>,
    pub language: Option<String>,
    pub size: Option<usize>,
    pub ops: Option<OpSet>,
    #[serde(rename = "help")]
    pub support: Option<SupportKind>,
    #[serde(rename = "is_large")]
    pub is_large_print: Option<bool>,
}

/// The kind of support that is printed with a puzzle.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum SupportKind {
    #[default]
    None,
    Digits,
    Start,
    Combinations,
    Tables,
}

impl Labeled for SupportKind {
    fn label(&self) -> Label {
        match self {
            Self::None => Label::PaperHelpNone,
            Self::Digits => Label::PaperHelpDigits,
            Self::Start => Label::PaperHelpStart,
            Self::Combinations => Label::PaperHelpCombinations,
            Self::Tables => Label::PaperHelpTables,
        }
    }
}
