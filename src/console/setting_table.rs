//! Every setting, as one row. To add a setting, add its row and its field of [`Settings`].
//!
//! The vocabulary reads its spellings from here, so this file cannot use the messages in `words`.

use super::language::{Lang, Localized};
use Effect::{Field, FirstCell, NoGuess, Rule, Style};
use mineline::mines::{First, Guesses, Level, Rules, Setup, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub lang: Lang,
    pub color: Color,
    /// The rules of a new game, unless its `new` command gives others.
    pub rules: Rules,
    /// What `new` without a size starts.
    pub again: Setup,
    pub reader: bool,
    pub mouse: bool,
    /// Whether the board is redrawn in place (`screen still`) or scrolls.
    pub still: bool,
    pub letters: bool,
    pub careful: bool,
    /// Whether the mouse screen always shows its cursor, and letter keys act on it at once.
    pub cursor: bool,
}

impl Settings {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            color: Color::Auto,
            rules: Rules::default(),
            again: Level::Beginner.setup(),
            reader: false,
            mouse: false,
            still: true,
            letters: false,
            careful: false,
            cursor: false,
        }
    }
}

pub struct Definition {
    pub name: &'static str,
    /// Other ways to type the name. Chinese messages use the first.
    pub spellings: &'static [&'static str],
    /// What `set` says that it is for.
    pub about: Localized,
    pub values: &'static [Value],
    pub option: Option<CliOption>,
}

pub struct Value {
    pub name: &'static str,
    pub spellings: &'static [&'static str],
    pub effect: Effect,
}

/// The command-line option that has a setting's name.
pub struct CliOption {
    /// Its place under its heading in `--help`.
    pub place: u8,
    /// What `--help` calls its value. Without one, the option turns the setting `on`.
    pub value_name: Option<&'static str>,
    pub help: Localized,
}

/// What choosing a value does.
#[derive(Clone, Copy)]
pub enum Effect {
    Field(fn(&mut Settings)),
    /// Changes a rule that can go with any other.
    Rule(fn(Rules) -> Rules),
    /// This rule and the next can conflict, so they are checked together.
    FirstCell(First),
    NoGuess(bool),
    /// Turns these of the [`STYLE_SWITCHES`] on, and the others off.
    Style(&'static [&'static str]),
}

/// A style is not stored itself, but as these settings.
pub const STYLE_SWITCHES: [&str; 5] = ["letters", "auto-chord", "careful", "mouse", "cursor"];

const fn value(name: &'static str, spellings: &'static [&'static str], effect: Effect) -> Value {
    Value { name, spellings, effect }
}

const fn off(effect: Effect) -> Value {
    value("off", &["关", "关闭"], effect)
}

const fn on(effect: Effect) -> Value {
    value("on", &["开", "开启", "打开"], effect)
}

const fn option(place: u8, value_name: &'static str, help: Localized) -> Option<CliOption> {
    Some(CliOption { place, value_name: Some(value_name), help })
}

const fn switch(place: u8, help: Localized) -> Option<CliOption> {
    Some(CliOption { place, value_name: None, help })
}

/// A new setting goes last, because scripts choose them by number.
#[rustfmt::skip]
pub static DEFINITIONS: &[Definition] = &[
    Definition {
        name: "lang",
        spellings: &["语言", "language"],
        about: Localized("language", "界面语言"),
        values: &[
            value("en", &["英文", "英语", "english"], Field(|it| it.lang = Lang::En)),
            value("zh", &["中文", "chinese"], Field(|it| it.lang = Lang::Zh)),
        ],
        option: option(1, "LANG", Localized("The language; at the prompt it follows the locale", "中文（zh）或英文（en）；默认随系统")),
    },
    Definition {
        name: "color",
        spellings: &["颜色", "colour"],
        about: Localized("colour", "何时使用颜色"),
        values: &[
            value("auto", &["自动"], Field(|it| it.color = Color::Auto)),
            value("always", &["总是"], Field(|it| it.color = Color::Always)),
            value("never", &["从不"], Field(|it| it.color = Color::Never)),
        ],
        option: option(2, "WHEN", Localized("When to use colour", "是否使用颜色：自动、总是、从不")),
    },
    Definition {
        name: "first",
        spellings: &["首格", "第一格", "第一格的保护"],
        about: Localized("what the first cell is sure to be", "第一格的保护"),
        values: &[
            value("opening", &["空白"], FirstCell(First::Opening)),
            value("safe", &["安全"], FirstCell(First::Safe)),
            value("any", &["任意"], FirstCell(First::Any)),
        ],
        option: option(1, "RULE", Localized("What the first cell is sure to be", "第一格的保护：空白、安全、任意")),
    },
    Definition {
        name: "win",
        spellings: &["获胜条件", "获胜"],
        about: Localized("whether flags alone can win", "打开全部安全格，还是插对全部旗就获胜"),
        values: &[
            value("open", &["打开"], Rule(|it| it.with_win(Win::Open))),
            value("flags", &["插旗", "旗数"], Rule(|it| it.with_win(Win::Flags))),
        ],
        option: option(2, "RULE", Localized("Whether flagging the mines wins too", "获胜条件：打开、插旗")),
    },
    Definition {
        name: "no-guess",
        spellings: &["无猜", "noguess"],
        about: Localized("boards that logic alone can win", "只靠推理就能获胜"),
        values: &[off(NoGuess(false)), on(NoGuess(true))],
        option: switch(4, Localized("Deal boards that logic alone can win", "无猜：只靠推理就能获胜")),
    },
    Definition {
        name: "reader",
        spellings: &["读屏"],
        about: Localized("words in place of the grid", "用文字代替棋盘"),
        values: &[off(Field(|it| it.reader = false)), on(Field(|it| it.reader = true))],
        option: switch(6, Localized("Tell each move in words and draw no grid, for a screen reader", "读屏：用文字说明每一步，不画棋盘")),
    },
    Definition {
        name: "mouse",
        spellings: &["鼠标"],
        about: Localized("play by clicking", "用鼠标点击"),
        values: &[off(Field(|it| it.mouse = false)), on(Field(|it| it.mouse = true))],
        option: switch(7, Localized("Play by clicking, on a terminal", "用鼠标点击")),
    },
    Definition {
        name: "screen",
        spellings: &["屏幕"],
        about: Localized("whether the board holds still", "棋盘固定不动，还是随输出滚动"),
        values: &[
            value("still", &["固定"], Field(|it| it.still = true)),
            value("scroll", &["滚动"], Field(|it| it.still = false)),
        ],
        option: option(3, "HOW", Localized("Whether the board holds still at the prompt", "棋盘是否固定不动：固定、滚动")),
    },
    Definition {
        name: "letters",
        spellings: &["字母", "列字母"],
        about: Localized("column letters on the cells, to type 12q", "在格子上显示列字母，可输入 12q"),
        values: &[off(Field(|it| it.letters = false)), on(Field(|it| it.letters = true))],
        option: switch(5, Localized("Print column letters on the cells, to type 12q", "在格子上显示列字母，可输入 12q")),
    },
    Definition {
        name: "auto-chord",
        spellings: &["自动连开", "autochord"],
        about: Localized("a number with its flags opens the rest", "旗插满就打开数字的周围"),
        values: &[off(Rule(|it| it.with_auto_chord(false))), on(Rule(|it| it.with_auto_chord(true)))],
        option: switch(5, Localized("Let a number with all its flags open the rest by itself", "自动连开：旗插满就打开周围")),
    },
    Definition {
        name: "careful",
        spellings: &["谨慎"],
        about: Localized("hold back a line that a number contradicts", "与数字矛盾的输入先不执行"),
        values: &[off(Field(|it| it.careful = false)), on(Field(|it| it.careful = true))],
        option: None,
    },
    Definition {
        name: "cursor",
        spellings: &["光标"],
        about: Localized("keys act at once on the mouse screen", "鼠标界面里按键立即生效"),
        values: &[off(Field(|it| it.cursor = false)), on(Field(|it| it.cursor = true))],
        option: None,
    },
    Definition {
        name: "style",
        spellings: &["风格", "操作风格"],
        about: Localized("several settings at once", "一次改好几项设置"),
        values: &[
            value("classic", &["经典"], Style(&[])),
            value("fast", &["快速"], Style(&["letters", "auto-chord", "careful"])),
            value("cursor", &["光标"], Style(&["mouse", "cursor"])),
        ],
        option: option(4, "STYLE", Localized("How to play: several settings at once", "操作风格：经典、快速、光标")),
    },
    Definition {
        name: "guesses",
        spellings: &["猜测"],
        about: Localized("whether a guess can lose", "猜的时候会不会踩雷"),
        values: &[
            value("luck", &["运气"], Rule(|it| it.with_guesses(Guesses::Luck))),
            value("fair", &["公平"], Rule(|it| it.with_guesses(Guesses::Fair))),
            value("cruel", &["严酷"], Rule(|it| it.with_guesses(Guesses::Cruel))),
        ],
        option: option(3, "RULE", Localized("Whether a guess can lose", "猜的时候会不会踩雷：运气、公平、严酷")),
    },
];
