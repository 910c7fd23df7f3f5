//! Imports a class list from pasted text or a file. Nothing is stored until the table is accepted.

mod layout;
mod review;
mod review_view;
mod state;
mod table_view;

pub use state::{ClassImport, ImportAction, Message};
