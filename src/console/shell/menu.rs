//! The menu, and its questions about the settings and the style.

use super::table::setting;
use crate::console::args::Args;
use crate::console::command::{BestTopic, Command, LineAction, Parsed, Question};
use crate::console::registry;
use crate::console::reply::Reply;
use crate::console::settings::{CHOICES, Choices, PlayStyle, Setting, Settings};
use crate::console::words::{
    List, Localized, Note, Refusal, SETTING_USAGE, Say, StyleNote, Term, UserText, padded,
};
use unicode_width::UnicodeWidthStr;

static SETTING: Question = Question {
    ask: |reply| {
        say_settings(true, reply);
        reply.say(if reply.mode.is_terminal() {
            Note::AskSettingOrEnter
        } else {
            Note::AskSetting
        });
    },
    usage: SETTING_USAGE,
    read: read_setting,
    starts_game: false,
};

static STYLE: Question = Question {
    ask: show_styles,
    usage: Localized("classic | fast | cursor", "经典 | 快速 | 光标"),
    read: read_style,
    starts_game: false,
};

/// The highest number in the menu.
pub(super) const LAST: usize = 13;

/// The names shown in the menus that are not commands, so that typing one chooses it too.
#[rustfmt::skip]
const NAMES: [(usize, &[&str]); 10] = [
    (1, &["beginner", "初级"]), (2, &["intermediate", "中级"]), (3, &["expert", "高级"]),
    (4, &["custom", "自定义"]), (5, &["army chess"]), (6, &["继续游戏"]),
    (7, &["best times", "最佳成绩"]), (8, &["settings"]), (12, &["daily board"]),
    (13, &["style", "风格", "操作风格"]),
];

/// The choice that a whole line names.
pub(super) fn by_name(line: &str) -> Option<LineAction> {
    let is_named = |names: &[&str]| names.iter().any(|name| line.trim().eq_ignore_ascii_case(name));
    choice(NAMES.iter().find(|it| is_named(it.1))?.0, UserText::word("")).ok()
}

pub(super) fn menu(settings: &Settings) -> Note {
    if settings.reader { Note::MenuInOrder } else { Note::Menu }
}

pub(super) fn choice(number: usize, word: UserText) -> Result<LineAction, Refusal> {
    Ok(match number {
        6 => LineAction::Run(Command::Resume(1)),
        7 => LineAction::Run(Command::Best(BestTopic::Overview)),
        8 => LineAction::Ask(&SETTING),
        9 => LineAction::Run(Command::Help(None)),
        13 => LineAction::Ask(&STYLE),
        _ => registry::menu_choice(number).ok_or(Refusal::NoSuchChoice { word, last: LAST })?,
    })
}

pub(super) fn is_settings(question: &Question) -> bool {
    std::ptr::eq(question, &SETTING)
}

/// Shows the settings menu again after a change. A screen reader is spared the whole list.
pub(super) fn ask_again(has_changed: bool, reply: &mut Reply) {
    if has_changed && !reply.settings.reader {
        let confirmation = std::mem::take(&mut reply.parts);
        say_settings(true, reply);
        reply.parts.extend(confirmation);
    }
    reply.say(Note::StillInSettings);
}

fn show_styles(reply: &mut Reply) {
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

fn read_style(args: &mut Args<'_>, _: &Settings) -> Parsed {
    let styles = Choices::named("style")?;
    Ok(Command::Set(Some(match args.choice_among(styles.values.len())? {
        Some(place) => styles.values[place].1,
        None => styles.parse(args.typed_word().as_deref())?,
    })))
}

/// What the player needs to know after a change that the setting's name does not tell.
pub(super) fn consequence(setting: Setting, before: &Settings, reply: &Reply) -> Option<StyleNote> {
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
fn read_setting(args: &mut Args<'_>, settings: &Settings) -> Parsed {
    let Some(place) = args.choice_among(CHOICES.len())? else { return setting(args) };
    let choices = &CHOICES[place];
    Ok(Command::Set(Some(match args.typed_word() {
        Some(value) => choices.parse(Some(&value))?,
        None => {
            let next = choices.current(settings).map_or(0, |current| current + 1);
            choices.values[next % choices.values.len()].1
        }
    })))
}

pub(super) fn list_settings(reply: &mut Reply) {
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
