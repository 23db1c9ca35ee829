//! The settings on the screen: listing them, asking for one, and telling of a change.

use super::setting::Setting;
use crate::console::args::Args;
use crate::console::reply::{Outcome, Reply};
use crate::console::setting_table::{DEFINITIONS, Definition, Settings};
use crate::console::words::{List, Note, Problem, Say, StyleNote, Term, padded};
use crate::store::Store;
use unicode_width::UnicodeWidthStr;

/// The name under which the store keeps that the styles have been offered.
const STYLES_TIP: &str = "styles";

/// The words after `set`. `None` if there are none.
pub fn read_named(args: &mut Args<'_>) -> Result<Option<Setting>, Problem> {
    let Some(name) = args.typed_word() else { return Ok(None) };
    Definition::named(&name)?.parse(args.typed_word().as_deref()).map(Some)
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
        if name == "style" {
            store.is_first_time_for(STYLES_TIP);
        }
        for (name, value) in setting.parts().into_iter().map(Setting::names) {
            store.save_setting(name, value);
        }
    }
    if setting.turns_mouse_on() && !reply.mode.is_terminal() {
        reply.say(Note::MouseNeedsTerminal);
    }
}

/// Offers the styles once, to a player who has not found them.
pub fn offer_styles(store: &mut Store, reply: &mut Reply) {
    let style = Definition::named("style").ok().and_then(|it| it.current(&reply.settings));
    // The first style is the default.
    let knows_styles = style.is_some_and(|index| index > 0);
    if !knows_styles && store.is_first_time_for(STYLES_TIP) {
        reply.say(StyleNote::Offer);
    }
}

/// The names of the settings or, for the one that is `named`, its values.
pub fn completions(named: Option<&str>) -> Vec<&'static str> {
    match named {
        Some(name) => {
            Definition::named(name).into_iter().flat_map(Definition::value_names).collect()
        }
        None => DEFINITIONS.iter().map(|definition| definition.name).collect(),
    }
}

/// If `word` is the name or a value of a setting, tells whether that setting is a rule.
pub fn is_rule(word: &str) -> Option<bool> {
    let has_value = |definition: &&Definition| definition.value_names().any(|value| value == word);
    let definition = Definition::named(word).ok().or_else(|| DEFINITIONS.iter().find(has_value))?;
    Some(definition.is_rule())
}

pub fn is_name(word: &str) -> bool {
    Definition::named(word).is_ok()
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
    let styles = Definition::named("style")?;
    Ok(match args.choice_among(styles.values.len())? {
        Some(place) => styles.at(place),
        None => styles.parse(args.typed_word().as_deref())?,
    })
}

/// What the player needs to know after a change that the setting's name does not tell.
fn consequence(setting: Setting, before: &Settings, reply: &Reply) -> Option<StyleNote> {
    let after = before.overridden(setting);
    match setting.names() {
        _ if setting.turns_mouse_on()
            && reply.mode.is_terminal()
            && !reply.mode.is_fixed(&after) =>
        {
            Some(StyleNote::NeedsGrid)
        }
        ("cursor", "on") if !after.mouse => Some(StyleNote::CursorNeedsMouse),
        ("style", "fast") => Some(StyleNote::FastIsOn),
        ("style", _) if before.rules.auto_chord() => Some(StyleNote::AutoChordEnds),
        _ => None,
    }
}

/// A setting's number alone moves it on to its next value.
pub fn read_answer(args: &mut Args<'_>, settings: &Settings) -> Result<Option<Setting>, Problem> {
    let Some(place) = args.choice_among(DEFINITIONS.len())? else { return read_named(args) };
    let definition = &DEFINITIONS[place];
    Ok(Some(match args.typed_word() {
        Some(value) => definition.parse(Some(&value))?,
        None => {
            let next = definition.current(settings).map_or(0, |current| current + 1);
            definition.at(next % definition.values.len())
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
    let name_width = DEFINITIONS.iter().map(|it| term(it.name).width()).max().unwrap_or(0);
    let values = DEFINITIONS.iter().flat_map(|definition| definition.value_names());
    let value_width = values.map(|value| term(value).width()).max().unwrap_or(0);
    for (place, definition) in DEFINITIONS.iter().enumerate() {
        let value =
            definition.current(&reply.settings).map_or("mixed", |it| definition.values[it].name);
        let name = padded(&term(definition.name), name_width);
        let value = padded(&term(value), value_width);
        let row = Note::Setting {
            number: if numbered { format!("{:2} ", place + 1) } else { String::new() },
            name_and_value: format!("{name}  {value} "),
            about: definition.about,
            values: List::of(definition.value_names().map(Term)),
        };
        if numbered {
            reply.offer(Note::NumberedChoice { number: place + 1, text: Box::new(row) });
        } else {
            reply.say(row);
        }
    }
}
