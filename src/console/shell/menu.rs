//! The menu, and its questions about the settings and the style.

use crate::console::command::{BestTopic, Command, LineAction, Question};
use crate::console::registry;
use crate::console::settings::{Settings, screen};
use crate::console::words::{Localized, Note, Refusal, SETTING_USAGE, UserText};

static SETTING: Question = Question {
    ask: screen::ask,
    usage: SETTING_USAGE,
    read: |args, settings| screen::read_answer(args, settings).map(Command::Set),
    starts_game: false,
};

static STYLE: Question = Question {
    ask: screen::ask_style,
    usage: Localized("classic | fast | cursor", "经典 | 快速 | 光标"),
    read: |args, _| Ok(Command::Set(Some(screen::read_style(args)?))),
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
