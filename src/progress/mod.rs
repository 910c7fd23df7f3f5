//! Student profiles, and the assessment of their attempt records.

mod assessment;
mod class_summary;
mod exposure;
mod profile;
mod profile_storage;

pub use assessment::{MasteryLevel, OutcomeCounts};
pub use class_summary::ClassSummary;
pub use exposure::Exposure;
pub use profile::{Bookmark, MAX_NAME_LENGTH, Profile};
pub use profile_storage::DeletedProfile;
