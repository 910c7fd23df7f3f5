//! The stored options of the worksheet screen.

use serde::{Deserialize, Serialize};

use crate::generate::{DEFAULT_WORKSHEET_COUNT, GenerateRequest};
use crate::storage;
use crate::storage::{Document, Id};
use crate::worksheet::PageOptions;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WorksheetSettings {
    #[serde(rename = "is_of_new_puzzles")]
    pub generates_puzzles: bool,
    pub request: GenerateRequest,
    #[serde(rename = "count")]
    pub puzzle_count_input: String,
    pub is_ramp: bool,
    #[serde(rename = "layout")]
    pub page_options: PageOptions,
    #[serde(rename = "class")]
    pub class_id: Option<Id>,
}

impl WorksheetSettings {
    pub const FILE_NAME: &str = "worksheet.json";
}

impl Default for WorksheetSettings {
    fn default() -> Self {
        Self {
            generates_puzzles: true,
            request: GenerateRequest::default(),
            puzzle_count_input: DEFAULT_WORKSHEET_COUNT.to_string(),
            is_ramp: false,
            page_options: PageOptions::default(),
            class_id: None,
        }
    }
}

impl Document for WorksheetSettings {
    const FORMAT: &str = "cagewise-worksheet";

    fn combine(self, other: &Self) -> Option<Self> {
        Some(storage::merge_documents(Some(&Self::default()), self, other))
    }
}
