//! What `set` and the options choose.

use super::words::{Both, Lang, List, Problem, Typed};
use mineline::mines::{First, Rules, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Auto,
    Always,
    Never,
}

/// One setting with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Lang(Lang),
    Color(Color),
    First(First),
    Win(Win),
    NoGuess(bool),
    Reader(bool),
    Mouse(bool),
}

/// A setting's name, what it is for, and its values.
pub struct Choices {
    pub name: &'static str,
    pub about: Both,
    pub values: &'static [(&'static str, Setting)],
}

pub const CHOICES: [Choices; 7] = [
    Choices {
        name: "lang",
        about: Both("language", "语言"),
        values: &[("en", Setting::Lang(Lang::En)), ("zh", Setting::Lang(Lang::Zh))],
    },
    Choices {
        name: "color",
        about: Both("colour", "颜色"),
        values: &[
            ("auto", Setting::Color(Color::Auto)),
            ("always", Setting::Color(Color::Always)),
            ("never", Setting::Color(Color::Never)),
        ],
    },
    Choices {
        name: "first",
        about: Both("what the first cell is sure to be", "第一格的保护"),
        values: &[
            ("opening", Setting::First(First::Opening)),
            ("safe", Setting::First(First::Safe)),
            ("any", Setting::First(First::Any)),
        ],
    },
    Choices {
        name: "win",
        about: Both("whether flags alone can win", "获胜条件"),
        values: &[("open", Setting::Win(Win::Open)), ("flags", Setting::Win(Win::Flags))],
    },
    Choices {
        name: "no-guess",
        about: Both("boards that logic alone can win", "无猜：只靠推理就能获胜"),
        values: &[("off", Setting::NoGuess(false)), ("on", Setting::NoGuess(true))],
    },
    Choices {
        name: "reader",
        about: Both("words in place of the grid", "读屏：用文字代替棋盘"),
        values: &[("off", Setting::Reader(false)), ("on", Setting::Reader(true))],
    },
    Choices {
        name: "mouse",
        about: Both("play by clicking", "用鼠标点击"),
        values: &[("off", Setting::Mouse(false)), ("on", Setting::Mouse(true))],
    },
];

impl Choices {
    pub fn named(name: &str) -> Result<&'static Self, Problem> {
        let names = || List::of(CHOICES.iter().map(|choices| choices.name));
        let found = CHOICES.iter().find(|choices| choices.name == name);
        found.ok_or_else(|| Problem::NoSuchSetting { word: Typed::word(name), names: names() })
    }

    pub fn value_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.values.iter().map(|&(name, _)| name)
    }

    pub fn parse(&self, value: Option<&str>) -> Result<Setting, Problem> {
        let (name, values) = (self.name, List::of(self.value_names()));
        let Some(value) = value else { return Err(Problem::NoValue { name, values }) };
        let found = self.values.iter().find(|&&(known, _)| known == value);
        found.map(|&(_, setting)| setting).ok_or_else(|| Problem::BadValue {
            name,
            word: Typed::word(value),
            values,
        })
    }

    /// The place among the values of the one that `settings` has.
    pub fn current(&self, settings: &Settings) -> usize {
        let is_current =
            |&(_, setting): &(&str, Setting)| settings.overridden(setting) == *settings;
        self.values.iter().position(is_current).unwrap_or_default()
    }
}

impl Setting {
    /// Reads a stored `NAME VALUE` line.
    pub fn from_line(line: &str) -> Option<Self> {
        let (name, value) = line.split_once(' ')?;
        Choices::named(name).ok()?.parse(Some(value.trim())).ok()
    }

    /// The name of the setting, and of its value.
    pub fn names(self) -> (&'static str, &'static str) {
        let named = |choices: &Choices| {
            choices
                .values
                .iter()
                .find(|&&(_, setting)| setting == self)
                .map(|&(value, _)| (choices.name, value))
        };
        CHOICES.iter().find_map(named).unwrap_or_default()
    }

    pub fn is_rule(self) -> bool {
        matches!(self, Self::First(_) | Self::Win(_) | Self::NoGuess(_))
    }

    /// `rules` with all of `settings` applied, unless they then conflict.
    pub fn applied(settings: &[Self], rules: Rules) -> Result<Rules, Problem> {
        let (mut first, mut win, mut no_guess) = (rules.first(), rules.win(), rules.no_guess());
        for setting in settings {
            match *setting {
                Self::First(value) => first = value,
                Self::Win(value) => win = value,
                Self::NoGuess(value) => no_guess = value,
                Self::Lang(_) | Self::Color(_) | Self::Reader(_) | Self::Mouse(_) => {}
            }
        }
        Rules::new(first, win, no_guess).map_err(|_| Problem::NoGuessUnprotected)
    }

    /// `rules` with this setting, and without an older one that it conflicts with.
    pub fn forced_on(self, rules: Rules) -> Rules {
        let giving_way = [Self::NoGuess(false), Self::First(First::Opening)];
        let mut tries =
            [self].into_iter().chain(giving_way).map(|other| Self::applied(&[other, self], rules));
        tries.find_map(Result::ok).unwrap_or(rules)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub lang: Lang,
    pub color: Color,
    /// For games whose `new` does not say otherwise.
    pub rules: Rules,
    pub reader: bool,
    pub mouse: bool,
}

impl Settings {
    pub fn new(lang: Lang) -> Self {
        Self { lang, color: Color::Auto, rules: Rules::default(), reader: false, mouse: false }
    }

    /// These settings with one more, which wins over any that it conflicts with.
    pub fn overridden(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Lang(lang) => self.lang = lang,
            Setting::Color(color) => self.color = color,
            Setting::Reader(on) => self.reader = on,
            Setting::Mouse(on) => self.mouse = on,
            Setting::First(_) | Setting::Win(_) | Setting::NoGuess(_) => {
                self.rules = setting.forced_on(self.rules)
            }
        }
        self
    }
}
