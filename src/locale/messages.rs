//! A type for each message of `i18n/en`. `src/build/messages.rs` generates them.
//!
//! The message `play-undo` is `Label::PlayUndo`. A message with variables, such as
//! `error-on-line`, is a struct with one field for each: `ErrorOnLine { line, cause }`.

use fluent::FluentArgs;
pub use fluent::FluentValue as Argument;

/// A message with the values of its variables.
pub trait Message<'a> {
    const ID: &'static str;

    fn into_arguments(self) -> FluentArgs<'a>;
}

/// Formats a message: `tr!(locale, PlayUndo)` or `tr!(locale, ErrorOnLine, line = 3, cause = text)`.
#[macro_export]
macro_rules! tr {
    ($locale:expr, $label:ident $(,)?) => {
        $locale.format_label($crate::locale::Label::$label)
    };
    ($locale:expr, $message:ident $(, $name:ident = $value:expr)+ $(,)?) => {
        $locale.format($crate::locale::messages::$message {
            $($name: $crate::locale::Argument::from($value)),+
        })
    };
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
