//! The worksheet screen. Its preview draws the same scenes as the PDF.

mod class_list;
mod import;
mod settings;
mod state;
mod student_form;
mod view;

pub use settings::WorksheetSettings;
pub use state::{Message, WorksheetContext, WorksheetScreen};
