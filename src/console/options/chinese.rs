//! Translates clap's help and errors into Chinese.

use crate::console::words::vocabulary::Word;
use crate::console::words::{
    Lang, List, OPTION_HEADINGS, OPTION_HELP, OPTION_PAGE, OptionError, Say, UserText,
};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Error};

pub(super) fn translated(command: Command) -> Command {
    command.help_template(OPTION_PAGE).mut_args(|arg| {
        let heading = OPTION_HEADINGS.iter().find(|row| arg.get_help_heading() == Some(row.0));
        let arg = arg.help_heading(heading.map(|row| row.1));
        match OPTION_HELP.iter().find(|row| arg.get_id() == row.0) {
            Some(&(_, help)) if arg.get_action().takes_values() => {
                arg.help(help).hide_possible_values(true)
            }
            Some(&(_, help)) => arg.help(help),
            None => arg,
        }
    })
}

pub(super) fn error_message(error: &Error) -> String {
    let voice = Lang::Zh.into();
    let text = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let typed = |kind| UserText::path(text(kind));
    let option = typed(ContextKind::InvalidArg);
    let value = typed(ContextKind::InvalidValue);
    let cause = match (error.kind(), error.get(ContextKind::ValidValue)) {
        (ErrorKind::UnknownArgument, _) if text(ContextKind::SuggestedArg).is_empty() => {
            OptionError::Unknown { option }
        }
        (ErrorKind::UnknownArgument, _) => {
            OptionError::Misspelt { option, nearest: typed(ContextKind::SuggestedArg) }
        }
        (ErrorKind::InvalidValue, _) if text(ContextKind::InvalidValue).is_empty() => {
            OptionError::NoValue { option }
        }
        (ErrorKind::InvalidValue, Some(ContextValue::Strings(values))) => {
            let values = List::of(values.iter().map(|value| Word(value.clone()).say(voice)));
            OptionError::BadChoice { option, value, values }
        }
        (ErrorKind::ValueValidation | ErrorKind::TooManyValues, _) => {
            OptionError::BadValue { option, value }
        }
        (ErrorKind::ArgumentConflict, _) => {
            OptionError::Conflict { option, others: typed(ContextKind::PriorArg) }
        }
        (ErrorKind::MissingRequiredArgument, _) => OptionError::Missing { options: option },
        _ => OptionError::Other,
    };
    format!("mineline: {}\n{}", cause.say(voice), OptionError::SeeHelp.say(voice))
}
