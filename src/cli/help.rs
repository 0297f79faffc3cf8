//! The help, and the messages about bad arguments, in the user's language.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use super::escape::escaped;
use crate::words::{Language, Sentence, say};

pub(super) fn with_help(mut command: Command, language: Language) -> Command {
    // This adds the arguments and the command that ask for help.
    command.build();
    describe(command, language)
        .mut_subcommands(|subcommand| describe(subcommand, language))
        .subcommand_help_heading(say!("help.commands").text(language))
        .after_help(say!("help.after").text(language))
}

fn describe(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let usage = say!("help.usage").text(language);
    command
        .about(say!("help.{name}").text(language))
        .help_template(format!(
            "{{about}}\n\n{usage}\n       {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .mut_args(|argument| {
            // Under a heading of ours, clap would sort the positional arguments by name.
            let (heading, argument) = match argument.get_index() {
                Some(place) => (say!("help.arguments"), argument.display_order(place)),
                None => (say!("help.options"), argument),
            };
            let help = help_on(&name, &argument).text(language);
            argument
                .help(help)
                .long_help(None)
                .help_heading(heading.text(language))
                .hide_default_value(true)
                .hide_possible_values(true)
        })
}

fn help_on(command: &str, argument: &Arg) -> Sentence {
    match (command, argument.get_id().as_str()) {
        (_, id @ ("help" | "version" | "lang")) => say!("help.any.{id}"),
        ("dice-maze", id) => say!("help.solve.{id}"),
        (_, id) => say!("help.{command}.{id}"),
    }
}

/// What is wrong with the arguments.
pub(super) fn usage_fault(all: Command, error: &clap::Error) -> Sentence {
    let context = |kind| error.get(kind).map_or(String::new(), |value| escaped(&value.to_string()));
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let fault = match (error.kind(), help_named(all, &argument)) {
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(help)) => {
            say!("usage.value", value = value).with_phrase("help", help)
        }
        (ErrorKind::MissingRequiredArgument, _) => say!("usage.missing"),
        _ => say!("usage.unexpected"),
    };
    fault.with("argument", argument + &context(ContextKind::InvalidSubcommand))
}

/// The help on an argument, by the name that an error gives it.
fn help_named(mut all: Command, name: &str) -> Option<Sentence> {
    all.build();
    all.get_subcommands().find_map(|command| {
        let argument = command.get_arguments().find(|argument| argument.to_string() == name)?;
        Some(help_on(command.get_name(), argument))
    })
}
