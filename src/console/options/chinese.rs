//! Translates clap's errors into Chinese.

use crate::console::words::vocabulary::Word;
use crate::console::words::{Lang, List, OptionError, Say, UserText};
use clap::Error;
use clap::error::{ContextKind, ContextValue, ErrorKind};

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
