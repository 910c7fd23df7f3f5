//! Parses the command line, with help text in the user's language.

use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};
use strum::VariantArray;

use super::arguments::Arguments;
use super::error::UsageError;
use crate::locale::{Conjunction, Label, Locale};
use crate::tr;

/// Returns the locale that `--lang` selects, or else the system's.
pub fn resolve_locale(raw_arguments: &[OsString]) -> Result<Locale, UsageError> {
    let Some(tag) = find_language_tag(raw_arguments) else { return Ok(Locale::from_system()) };
    Locale::from_requested_tag(&tag).ok_or(UsageError::UnknownLanguage { tag })
}

pub fn parse_arguments(
    raw_arguments: Vec<OsString>,
    locale: &Locale,
) -> Result<Arguments, clap::Error> {
    let version_flag = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .help(tr!(locale, HelpVersion))
        .help_heading(tr!(locale, UsageOptions));
    let matches = localize_command(Arguments::command(), locale)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(version_flag)
        .try_get_matches_from(raw_arguments)?;
    Arguments::from_arg_matches(&matches)
}

pub fn generate_completions(shell: clap_complete::Shell, locale: &Locale) -> Vec<u8> {
    let mut command = localize_command(Arguments::command(), locale);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    script
}

fn find_language_tag(raw_arguments: &[OsString]) -> Option<String> {
    let mut arguments = raw_arguments
        .iter()
        .map(|argument| argument.to_string_lossy())
        .skip_while(|argument| !argument.starts_with("--lang"));
    match arguments.next()?.split_once('=') {
        Some((_, tag)) => Some(tag.into()),
        None => arguments.next().map(Into::into),
    }
}

/// Formats the message whose ID clap holds as `help`.
fn format_help(help: Option<&StyledStr>, locale: &Locale) -> String {
    let message_id = help.map(StyledStr::to_string).unwrap_or_default();
    let label = Label::VARIANTS.iter().find(|label| label.id() == message_id);
    locale.format_label(
        *label.expect("every command and argument must have a `Label` ID as its help"),
    )
}

fn localize_command(command: Command, locale: &Locale) -> Command {
    let help_flag =
        Arg::new("help").short('h').long("help").action(ArgAction::Help).help(Label::HelpHelp.id());
    let description = format_help(command.get_about(), locale);
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", tr!(locale, UsageUsage));
    command
        .about(description)
        .help_template(template)
        .disable_help_flag(true)
        .arg(help_flag)
        .subcommand_help_heading(tr!(locale, UsageCommands))
        .mut_args(|argument| localize_argument(argument, locale))
        .mut_subcommands(|subcommand| localize_command(subcommand, locale))
}

fn localize_argument(mut argument: Arg, locale: &Locale) -> Arg {
    let mut help = format_help(argument.get_help(), locale);
    if argument.get_action().takes_values() {
        let choices = argument.get_possible_values();
        if !choices.is_empty() {
            let choices =
                locale.format_list(Conjunction::Or, choices.iter().map(|choice| choice.get_name()));
            help = tr!(locale, UsageWithChoices, help = help, choices = choices);
        }
        // clap would append these in English.
        argument = argument.hide_possible_values(true).hide_default_value(true);
    }
    argument.help(help).help_heading(tr!(locale, UsageOptions))
}
