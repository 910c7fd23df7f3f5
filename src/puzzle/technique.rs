//! Technique and level identifiers. They are defined here because a puzzle can list its allowed
//! techniques; `solver` implements them.

use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Level {
    Starter,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn previous(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }

    /// The techniques of this level and the lower ones, except [`Technique::WhatIf`], which no
    /// generated puzzle may require.
    pub const fn techniques(self) -> TechniqueSet {
        TECHNIQUES_BY_LEVEL[self as usize]
    }
}

/// Derived from [`Technique::level`] at compile time.
const TECHNIQUES_BY_LEVEL: [TechniqueSet; Level::ALL.len()] = {
    let mut sets = [TechniqueSet::EMPTY; Level::ALL.len()];
    let mut technique_index = 0;
    while technique_index < Technique::ALL.len() {
        let technique = Technique::ALL[technique_index];
        let mut level_index = technique.level() as usize;
        while level_index < sets.len() {
            sets[level_index] = sets[level_index].with(technique).without(Technique::WhatIf);
            level_index += 1;
        }
        technique_index += 1;
    }
    sets
};

/// In ascending order of difficulty. The serialized names are part of released formats.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Technique {
    #[strum(serialize = "freebie")]
    Freebie,
    #[strum(serialize = "last-in-line")]
    LastInLine,
    #[strum(serialize = "cage-remainder")]
    CageRemainder,
    #[strum(serialize = "unique-combination")]
    UniqueCombination,
    #[strum(serialize = "last-candidate")]
    LastCandidate,
    #[strum(serialize = "difference-pair")]
    DifferencePair,
    #[strum(serialize = "quotient-pair")]
    QuotientPair,
    #[strum(serialize = "factors")]
    Factors,
    #[strum(serialize = "sum-combinations")]
    SumCombinations,
    #[strum(serialize = "cage-parity")]
    CageParity,
    #[strum(serialize = "only-place")]
    OnlyPlace,
    #[strum(serialize = "line-sum")]
    LineSum,
    #[strum(serialize = "cage-claim")]
    CageClaim,
    #[strum(serialize = "pair")]
    Pair,
    #[strum(serialize = "parity")]
    Parity,
    #[strum(serialize = "line-needs-cage")]
    LineNeedsCage,
    #[strum(serialize = "subset")]
    Subset,
    #[strum(serialize = "multi-line-sum")]
    MultiLineSum,
    #[strum(serialize = "line-product")]
    LineProduct,
    #[strum(serialize = "two-cages")]
    TwoCages,
    #[strum(serialize = "sum-bounds")]
    SumBounds,
    #[strum(serialize = "digit-count")]
    DigitCount,
    #[strum(serialize = "x-wing")]
    XWing,
    #[strum(serialize = "what-if")]
    WhatIf,
}

impl Technique {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self::ALL[index]
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn level(self) -> Level {
        match self {
            Self::Freebie
            | Self::LastInLine
            | Self::CageRemainder
            | Self::UniqueCombination
            | Self::LastCandidate => Level::Starter,
            Self::DifferencePair
            | Self::QuotientPair
            | Self::Factors
            | Self::SumCombinations
            | Self::CageParity
            | Self::OnlyPlace => Level::Easy,
            Self::LineSum | Self::CageClaim | Self::Pair => Level::Medium,
            Self::Parity
            | Self::LineNeedsCage
            | Self::Subset
            | Self::MultiLineSum
            | Self::LineProduct => Level::Hard,
            Self::TwoCages | Self::SumBounds | Self::DigitCount | Self::XWing | Self::WhatIf => {
                Level::Expert
            }
        }
    }
}

bit_set!(TechniqueSet of Technique, u32);

impl TechniqueSet {
    pub const ALL: Self = Level::Expert.techniques().with(Technique::WhatIf);
}
