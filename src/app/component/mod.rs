//! Widget constructors that encapsulate the handling of the locale's text direction.
//!
//! They are methods of [`ViewContext`], and like iced's helpers each is named after its widget.

pub mod answer_input;
mod buttons;
mod context;
pub mod export_view;
pub mod generator_form;
mod inputs;
mod layout;
pub mod navigation_bar;
pub mod step_view;
mod text;

pub use context::ViewContext;
pub use inputs::InputOptions;
