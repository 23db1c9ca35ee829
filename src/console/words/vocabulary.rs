//! The keywords that commands take, in both languages. Messages use the same words, so the player
//! can type back what they show.

use super::say::{Say, Voice};
use crate::console::setting_table::DEFINITIONS;
use std::sync::LazyLock;

type Spellings = (&'static str, &'static [&'static str]);

/// Each English word with its other spellings. Chinese messages use the first. A spelling that is
/// listed twice means the earlier word, unless the command accepts only the later one.
static TERMS: LazyLock<Vec<Spellings>> = LazyLock::new(|| {
    let settings = DEFINITIONS.iter().flat_map(|setting| {
        let values = setting.values.iter().map(|value| (value.name, value.spellings));
        values.chain([(setting.name, setting.spellings)])
    });
    settings.chain(OTHER_TERMS.iter().copied()).collect()
});

/// The words that are not the name or a value of a setting.
#[rustfmt::skip]
const OTHER_TERMS: &[Spellings] = &[
    ("beginner", &["初级"]), ("intermediate", &["中级"]), ("expert", &["高级"]),
    ("seed", &["种子"]), ("grade", &["等级"]), ("steps", &["步"]), ("mines", &["颗雷", "个雷"]),
    ("mixed", &["混合"]), ("all", &["全部"]),
    ("two", &["双人", "双人对战"]), ("easy", &["简单"]), ("normal", &["普通"]), ("hard", &["困难"]),
    ("red", &["红方", "红"]), ("blue", &["蓝方", "蓝"]),
    ("rules", &["规则"]), ("coach", &["教练"]), ("files", &["文件"]), ("scripts", &["脚本"]),
    ("figures", &["数据"]), ("minesweeper", &["扫雷"]),
    ("daily", &["每日", "每日一局"]), ("army", &["军旗", "军棋", "两国军旗", "两国军棋"]),
    ("chain", &["推理链"]), ("counting", &["数雷"]), ("guess", &["猜雷"]),
    ("keys", &["按键"]), ("patterns", &["定式"]), ("mistakes", &["错题"]),
    ("past", &["历史"]), ("par", &["最优"]), ("board", &["棋盘"]), ("error", &["错误"]),
    ("ready", &["未开始"]), ("playing", &["进行中"]), ("won", &["胜利", "获胜"]), ("lost", &["失败"]),
    ("red-won", &["红胜", "红方获胜"]), ("blue-won", &["蓝胜", "蓝方获胜"]), ("draw", &["和棋"]),
    ("covered", &["未打开", "未打开的格子", "暗棋"]), ("empty", &["空位"]), ("0", &["空白", "blank"]),
    ("flag", &["旗"]), ("mark", &["问号"]), ("mine", &["雷"]),
];

/// The Chinese for the commands that the library writes in English, as in a stored move.
#[rustfmt::skip]
const VERBS: &[(&str, &str)] = &[
    ("open", "打开"), ("flag", "插旗"), ("unflag", "取消"), ("mark", "标记"), ("chord", "连开"),
    ("flip", "翻棋"), ("move", "走棋"), ("sacrifice", "自杀"), ("moves", "走法"),
    ("resign", "认输"), ("draw", "求和"), ("restart", "重来"), ("view", "视野"), ("odds", "概率"),
];

/// The English words that `typed` can stand for, the likeliest first and itself last.
pub fn meanings(typed: &str) -> impl Iterator<Item = &str> {
    let terms = TERMS.iter().filter(move |(_, others)| others.contains(&typed));
    terms.map(|&(english, _)| english).chain([typed])
}

pub fn english(typed: &str) -> &str {
    meanings(typed).next().unwrap_or(typed)
}

/// The other ways to type an English word.
pub fn spellings(english: &str) -> &'static [&'static str] {
    TERMS.iter().find(|term| term.0 == english).map_or(&[], |term| term.1)
}

/// The longest spelling that `text` starts with.
pub fn leading(text: &str) -> Option<&'static str> {
    let all = TERMS.iter().flat_map(|term| term.1).copied();
    all.filter(|spelling| text.starts_with(spelling)).max_by_key(|spelling| spelling.len())
}

/// A word that a command takes, said as it is typed in the language.
#[derive(Clone, Copy)]
pub struct Term(pub &'static str);

impl Say for Term {
    fn say(&self, voice: Voice) -> String {
        Word(self.0.to_owned()).say(voice)
    }
}

/// As [`Term`], for a known word that is only available as a `String`.
pub struct Word(pub String);

impl Say for Word {
    fn say(&self, voice: Voice) -> String {
        let english = self.0.as_str();
        let chinese = spellings(english).first().copied().unwrap_or(english);
        voice.pick(english, chinese).to_owned()
    }
}

pub fn verb(english: &str, voice: Voice) -> &str {
    voice.pick(english, VERBS.iter().find(|verb| verb.0 == english).map_or(english, |verb| verb.1))
}
