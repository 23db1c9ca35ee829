//! The settings on the screen: listing them, asking for one, and telling of a change.

use super::table::{CHOICES, Choices, PlayStyle, Setting, Settings};
use crate::console::args::Args;
use crate::console::reply::{Outcome, Reply};
use crate::console::words::{List, Note, Problem, Say, StyleNote, Term, padded};
use crate::store::Store;
use unicode_width::UnicodeWidthStr;

/// The name under which the store keeps that the styles have been offered.
const STYLES_TIP: &str = "styles";

/// The words after `set`. `None` if there are none.
pub fn read_named(args: &mut Args<'_>) -> Result<Option<Setting>, Problem> {
    let Some(name) = args.typed_word() else { return Ok(None) };
    Choices::named(&name)?.parse(args.typed_word().as_deref()).map(Some)
}

/// Refuses a rule that conflicts with the present ones.
pub fn check(setting: Setting, settings: &Settings) -> Outcome {
    Setting::applied(&[setting], settings.rules).map(drop)
}

/// Changes a setting, stores it and says so.
pub fn change(
    setting: Setting,
    settings: &mut Settings,
    store: Option<&mut Store>,
    reply: &mut Reply,
) {
    let consequence = consequence(setting, settings, reply);
    *settings = settings.overridden(setting);
    let (name, value) = setting.names();
    reply.say(match setting.is_rule() {
        true => Note::IsSetForNext { name: Term(name), value: Term(value) },
        false => Note::IsSet { name: Term(name), value: Term(value) },
    });
    if let Some(note) = consequence {
        reply.say(note);
    }
    if let Some(store) = store {
        // A player who has chosen a style needs no offer of one.
        if let Setting::Style(_) = setting {
            store.is_first_time_for(STYLES_TIP);
        }
        for (name, value) in setting.parts().into_iter().map(Setting::names) {
            store.save_setting(name, value);
        }
    }
    if setting.parts().contains(&Setting::Mouse(true)) && !reply.mode.is_terminal() {
        reply.say(Note::MouseNeedsTerminal);
    }
}

/// Offers the styles once, to a player who has not found them.
pub fn offer_styles(store: &mut Store, reply: &mut Reply) {
    let knows_styles =
        reply.settings.has_style(PlayStyle::Fast) || reply.settings.has_style(PlayStyle::Cursor);
    if !knows_styles && store.is_first_time_for(STYLES_TIP) {
        reply.say(StyleNote::Offer);
    }
}

/// The names of the settings or, for the one that is `named`, its values.
pub fn completions(named: Option<&str>) -> Vec<&'static str> {
    match named {
        Some(name) => Choices::named(name).into_iter().flat_map(Choices::value_names).collect(),
        None => CHOICES.iter().map(|choices| choices.name).collect(),
    }
}

/// If `word` is the name or a value of a setting, tells whether that setting is a rule.
pub fn is_rule(word: &str) -> Option<bool> {
    let has_value = |choices: &&Choices| choices.value_names().any(|value| value == word);
    let choices = Choices::named(word).ok().or_else(|| CHOICES.iter().find(has_value))?;
    Some(choices.values[0].1.is_rule())
}

pub fn is_name(word: &str) -> bool {
    Choices::named(word).is_ok()
}

/// Shows the settings menu.
pub fn ask(reply: &mut Reply) {
    say_settings(true, reply);
    reply.say(if reply.mode.is_terminal() { Note::AskSettingOrEnter } else { Note::AskSetting });
}

/// Shows the settings menu again after a change. A screen reader is spared the whole list.
pub fn ask_again(has_changed: bool, reply: &mut Reply) {
    if has_changed && !reply.settings.reader {
        let confirmation = std::mem::take(&mut reply.parts);
        say_settings(true, reply);
        reply.parts.extend(confirmation);
    }
    reply.say(Note::StillInSettings);
}

pub fn ask_style(reply: &mut Reply) {
    for (heading, sample) in [
        (StyleNote::Classic, StyleNote::ClassicSample),
        (StyleNote::Fast, StyleNote::FastSample),
        (StyleNote::Cursor, StyleNote::CursorSample),
    ] {
        reply.offer(heading);
        if !reply.settings.reader {
            reply.say(sample);
        }
    }
    reply.say(StyleNote::Ask);
}

pub fn read_style(args: &mut Args<'_>) -> Result<Setting, Problem> {
    let styles = Choices::named("style")?;
    Ok(match args.choice_among(styles.values.len())? {
        Some(place) => styles.values[place].1,
        None => styles.parse(args.typed_word().as_deref())?,
    })
}

/// What the player needs to know after a change that the setting's name does not tell.
fn consequence(setting: Setting, before: &Settings, reply: &Reply) -> Option<StyleNote> {
    let after = before.overridden(setting);
    let asks_for_mouse = setting.parts().contains(&Setting::Mouse(true));
    match setting {
        _ if asks_for_mouse && reply.mode.is_terminal() && !reply.mode.is_fixed(&after) => {
            Some(StyleNote::NeedsGrid)
        }
        Setting::Cursor(true) if !after.mouse => Some(StyleNote::CursorNeedsMouse),
        Setting::Style(PlayStyle::Fast) => Some(StyleNote::FastIsOn),
        Setting::Style(_) if before.rules.auto_chord() => Some(StyleNote::AutoChordEnds),
        _ => None,
    }
}

/// A setting's number alone moves it on to its next value.
pub fn read_answer(args: &mut Args<'_>, settings: &Settings) -> Result<Option<Setting>, Problem> {
    let Some(place) = args.choice_among(CHOICES.len())? else { return read_named(args) };
    let choices = &CHOICES[place];
    Ok(Some(match args.typed_word() {
        Some(value) => choices.parse(Some(&value))?,
        None => {
            let next = choices.current(settings).map_or(0, |current| current + 1);
            choices.values[next % choices.values.len()].1
        }
    }))
}

pub fn list(reply: &mut Reply) {
    reply.is_asked = true;
    say_settings(false, reply);
}

fn say_settings(numbered: bool, reply: &mut Reply) {
    let voice = reply.settings.lang.into();
    let term = |word| Term(word).say(voice);
    let name_width = CHOICES.iter().map(|it| term(it.name).width()).max().unwrap_or(0);
    let values = CHOICES.iter().flat_map(|choices| choices.value_names());
    let value_width = values.map(|value| term(value).width()).max().unwrap_or(0);
    for (place, choices) in CHOICES.iter().enumerate() {
        let value = choices.current(&reply.settings).map_or("mixed", |it| choices.values[it].0);
        let name = padded(&term(choices.name), name_width);
        let value = padded(&term(value), value_width);
        reply.offer(Note::Setting {
            number: if numbered { format!("{:2} ", place + 1) } else { String::new() },
            name_and_value: format!("{name}  {value} "),
            about: choices.about,
            values: List::of(choices.value_names().map(Term)),
        });
    }
}
