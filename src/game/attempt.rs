//! The assessment record of one entered digit.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cell, Technique};

/// The stages of a hint, in display order. Each is stored as its wire ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum HintStage {
    Location,
    Idea,
    Question,
    Answer,
}

impl HintStage {
    pub const ALL: [Self; 4] = [Self::Location, Self::Idea, Self::Question, Self::Answer];
}

impl From<HintStage> for u8 {
    fn from(stage: HintStage) -> Self {
        match stage {
            HintStage::Location => 1,
            HintStage::Idea => 2,
            HintStage::Question => 3,
            HintStage::Answer => 4,
        }
    }
}

/// A stored number that is not the wire ID of a [`HintStage`].
#[derive(Debug, thiserror::Error)]
#[error("hint stage {0} is not in 1..=4")]
pub struct UnknownHintStage(u8);

impl TryFrom<u8> for HintStage {
    type Error = UnknownHintStage;

    fn try_from(wire_id: u8) -> Result<Self, Self::Error> {
        let stage = Self::ALL.into_iter().find(|&stage| u8::from(stage) == wire_id);
        stage.ok_or(UnknownHintStage(wire_id))
    }
}

/// The level of assistance that the first attempt at a cell required, in ascending order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum AttemptOutcome {
    #[serde(rename = "alone")]
    Unaided,
    #[serde(rename = "where")]
    Location,
    #[serde(rename = "idea")]
    Idea,
    #[serde(rename = "question")]
    Question,
    #[serde(rename = "answer")]
    Answer,
    #[serde(rename = "slipped")]
    Incorrect,
}

impl AttemptOutcome {
    pub const ALL: [Self; 6] =
        [Self::Unaided, Self::Location, Self::Idea, Self::Question, Self::Answer, Self::Incorrect];

    /// The outcome of a correct digit, given the highest hint `stage` seen for its cell.
    pub fn from_hint_stage(stage: Option<HintStage>) -> Self {
        match stage {
            None => Self::Unaided,
            Some(HintStage::Location) => Self::Location,
            Some(HintStage::Idea) => Self::Idea,
            Some(HintStage::Question) => Self::Question,
            Some(HintStage::Answer) => Self::Answer,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttemptRecord {
    pub cell: Cell,
    pub technique: Technique,
    pub outcome: AttemptOutcome,
}
