//! The menu, and its question about the settings.

use super::table::setting;
use crate::console::args::Args;
use crate::console::command::{Command, MenuChoice, Parsed, Question};
use crate::console::games;
use crate::console::reply::Reply;
use crate::console::settings::{CHOICES, Settings};
use crate::console::words::{List, Note, Refusal, SETTING_USAGE, Typed};

static SETTING: Question = Question {
    ask: |reply| {
        say_settings(true, reply);
        reply.say(Note::AskSetting);
    },
    usage: SETTING_USAGE,
    read: read_setting,
    starts_game: false,
};

pub(super) fn menu(settings: &Settings) -> Note {
    if settings.reader { Note::MenuInOrder } else { Note::Menu }
}

pub(super) fn choice(number: usize, word: Typed) -> Result<MenuChoice, Refusal> {
    Ok(match number {
        6 => MenuChoice::Run(Command::Resume(1)),
        7 => MenuChoice::Run(Command::Best),
        8 => MenuChoice::Ask(&SETTING),
        9 => MenuChoice::Run(Command::Help(None)),
        _ => games::menu_choice(number).ok_or(Refusal::NoSuchChoice { word, last: 12 })?,
    })
}

/// A setting's number alone moves it on to its next value.
fn read_setting(args: &mut Args<'_>, settings: &Settings) -> Parsed {
    let Some(place) = args.choice_among(CHOICES.len())? else { return setting(args) };
    let choices = &CHOICES[place];
    Ok(Command::Set(Some(match args.word() {
        Some(value) => choices.parse(Some(&value))?,
        None => choices.values[(choices.current(settings) + 1) % choices.values.len()].1,
    })))
}

pub(super) fn list_settings(reply: &mut Reply) {
    reply.is_asked = true;
    say_settings(false, reply);
}

fn say_settings(numbered: bool, reply: &mut Reply) {
    for (place, choices) in CHOICES.iter().enumerate() {
        let value = choices.values[choices.current(&reply.settings)].0;
        reply.offer(Note::Setting {
            number: if numbered { format!("{:2} ", place + 1) } else { String::new() },
            name_and_value: format!("{:18}", format!("{:9} {value}", choices.name)),
            about: choices.about,
            values: List::of(choices.value_names()),
        });
    }
}
