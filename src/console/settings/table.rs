//! What `set` and the options choose.

use crate::console::words::{About, Lang, List, Problem, Refusal, Term, UserText, vocabulary};
use mineline::mines::{First, Guesses, Level, Rules, Setup, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Auto,
    Always,
    Never,
}

/// A way to play. It is not stored itself, but as the settings that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayStyle {
    Classic,
    Fast,
    Cursor,
}

impl PlayStyle {
    /// Every style gives a value to the same settings, so choosing one undoes the others.
    fn settings(self) -> [Setting; 5] {
        let is_fast = self == Self::Fast;
        let is_cursor = self == Self::Cursor;
        [
            Setting::Letters(is_fast),
            Setting::AutoChord(is_fast),
            Setting::Careful(is_fast),
            Setting::Mouse(is_cursor),
            Setting::Cursor(is_cursor),
        ]
    }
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
    /// Whether the board is redrawn in place (`screen still`) or scrolls.
    Still(bool),
    Letters(bool),
    AutoChord(bool),
    Careful(bool),
    /// Whether the mouse screen always shows its cursor, and letter keys act on it at once.
    Cursor(bool),
    Style(PlayStyle),
    Guesses(Guesses),
}

/// A setting's name, what it is for, and its values.
pub struct Choices {
    pub name: &'static str,
    pub about: About,
    pub values: &'static [(&'static str, Setting)],
}

/// A new setting goes last, because scripts choose them by number.
pub const CHOICES: [Choices; 14] = [
    Choices {
        name: "lang",
        about: About::Lang,
        values: &[("en", Setting::Lang(Lang::En)), ("zh", Setting::Lang(Lang::Zh))],
    },
    Choices {
        name: "color",
        about: About::Color,
        values: &[
            ("auto", Setting::Color(Color::Auto)),
            ("always", Setting::Color(Color::Always)),
            ("never", Setting::Color(Color::Never)),
        ],
    },
    Choices {
        name: "first",
        about: About::First,
        values: &[
            ("opening", Setting::First(First::Opening)),
            ("safe", Setting::First(First::Safe)),
            ("any", Setting::First(First::Any)),
        ],
    },
    Choices {
        name: "win",
        about: About::Win,
        values: &[("open", Setting::Win(Win::Open)), ("flags", Setting::Win(Win::Flags))],
    },
    Choices {
        name: "no-guess",
        about: About::NoGuess,
        values: &[("off", Setting::NoGuess(false)), ("on", Setting::NoGuess(true))],
    },
    Choices {
        name: "reader",
        about: About::Reader,
        values: &[("off", Setting::Reader(false)), ("on", Setting::Reader(true))],
    },
    Choices {
        name: "mouse",
        about: About::Mouse,
        values: &[("off", Setting::Mouse(false)), ("on", Setting::Mouse(true))],
    },
    Choices {
        name: "screen",
        about: About::Screen,
        values: &[("still", Setting::Still(true)), ("scroll", Setting::Still(false))],
    },
    Choices {
        name: "letters",
        about: About::Letters,
        values: &[("off", Setting::Letters(false)), ("on", Setting::Letters(true))],
    },
    Choices {
        name: "auto-chord",
        about: About::AutoChord,
        values: &[("off", Setting::AutoChord(false)), ("on", Setting::AutoChord(true))],
    },
    Choices {
        name: "careful",
        about: About::Careful,
        values: &[("off", Setting::Careful(false)), ("on", Setting::Careful(true))],
    },
    Choices {
        name: "cursor",
        about: About::Cursor,
        values: &[("off", Setting::Cursor(false)), ("on", Setting::Cursor(true))],
    },
    Choices {
        name: "style",
        about: About::Style,
        values: &[
            ("classic", Setting::Style(PlayStyle::Classic)),
            ("fast", Setting::Style(PlayStyle::Fast)),
            ("cursor", Setting::Style(PlayStyle::Cursor)),
        ],
    },
    Choices {
        name: "guesses",
        about: About::Guesses,
        values: &[
            ("luck", Setting::Guesses(Guesses::Luck)),
            ("fair", Setting::Guesses(Guesses::Fair)),
            ("cruel", Setting::Guesses(Guesses::Cruel)),
        ],
    },
];

impl Choices {
    pub fn named(name: &str) -> Result<&'static Self, Problem> {
        let names = List::of(CHOICES.iter().map(|choices| Term(choices.name)));
        let found = CHOICES.iter().find(|choices| choices.name == vocabulary::english(name));
        Ok(found.ok_or(Refusal::NoSuchSetting { word: UserText::word(name), names })?)
    }

    pub fn value_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.values.iter().map(|&(name, _)| name)
    }

    pub fn parse(&self, value: Option<&str>) -> Result<Setting, Problem> {
        let name = Term(self.name);
        let values = List::of(self.value_names().map(Term));
        let Some(value) = value else { return Err(Refusal::NoValue { name, values }.into()) };
        for &(known, setting) in self.values {
            if vocabulary::meanings(value).any(|meaning| meaning == known) {
                return Ok(setting);
            }
        }
        Err(Refusal::BadValue { name, word: UserText::word(value), values }.into())
    }

    /// The index in `values` of the value that `settings` has. A mix of styles has none.
    pub fn current(&self, settings: &Settings) -> Option<usize> {
        self.values.iter().position(|&(_, setting)| settings.has(setting))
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
            let (value, _) = choices.values.iter().find(|&&(_, setting)| setting == self)?;
            Some((choices.name, *value))
        };
        CHOICES.iter().find_map(named).unwrap_or_default()
    }

    /// The single settings that this one stands for: those of a style, or else itself.
    pub fn parts(self) -> Vec<Self> {
        match self {
            Self::Style(style) => style.settings().to_vec(),
            single => vec![single],
        }
    }

    pub fn is_rule(self) -> bool {
        matches!(
            self,
            Self::First(_)
                | Self::Win(_)
                | Self::NoGuess(_)
                | Self::AutoChord(_)
                | Self::Guesses(_)
        )
    }

    /// `rules` with all of `settings` applied, unless they then conflict.
    pub fn applied(settings: &[Self], mut rules: Rules) -> Result<Rules, Problem> {
        let mut first = rules.first();
        let mut no_guess = rules.no_guess();
        for setting in settings {
            match *setting {
                Self::First(value) => first = value,
                Self::NoGuess(value) => no_guess = value,
                Self::Guesses(value) => rules = rules.with_guesses(value),
                Self::Win(value) => rules = rules.with_win(value),
                Self::AutoChord(value) => rules = rules.with_auto_chord(value),
                _ => debug_assert!(!setting.is_rule()),
            }
        }
        // These two can conflict, so they are set last and together.
        let rules = rules.with_no_guess(false).and_then(|rules| rules.with_first(first));
        let rules = rules.and_then(|rules| rules.with_no_guess(no_guess));
        rules.map_err(|_| Refusal::NoGuessUnprotected.into())
    }

    /// `rules` with this setting. If `no-guess` and `first` then conflict, the other one is reset.
    pub fn forced_on(self, rules: Rules) -> Rules {
        Self::applied(&[self], rules)
            .or_else(|_| Self::applied(&[Self::NoGuess(false), self], rules))
            .or_else(|_| Self::applied(&[Self::First(First::Opening), self], rules))
            .unwrap_or(rules)
    }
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
    pub still: bool,
    pub letters: bool,
    pub careful: bool,
    pub cursor: bool,
}

impl Settings {
    pub fn new(lang: Lang) -> Self {
        let rules = Rules::default();
        let again = Level::Beginner.setup();
        Self {
            lang,
            color: Color::Auto,
            rules,
            again,
            reader: false,
            mouse: false,
            still: true,
            letters: false,
            careful: false,
            cursor: false,
        }
    }

    pub fn has_style(&self, style: PlayStyle) -> bool {
        self.has(Setting::Style(style))
    }

    /// Whether setting this would change nothing.
    fn has(&self, setting: Setting) -> bool {
        Self { again: self.again, ..self.overridden(setting) } == *self
    }

    /// These settings with one more, which wins over any that it conflicts with.
    pub fn overridden(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Lang(lang) => self.lang = lang,
            Setting::Color(color) => self.color = color,
            Setting::Reader(on) => self.reader = on,
            Setting::Mouse(on) => self.mouse = on,
            Setting::Still(on) => self.still = on,
            Setting::Letters(on) => self.letters = on,
            Setting::Careful(on) => self.careful = on,
            Setting::Cursor(on) => self.cursor = on,
            Setting::Style(style) => {
                for part in style.settings() {
                    self = self.overridden(part);
                }
            }
            Setting::First(_)
            | Setting::Win(_)
            | Setting::NoGuess(_)
            | Setting::AutoChord(_)
            | Setting::Guesses(_) => {
                self.rules = setting.forced_on(self.rules);
                self.again = self.again.with_rules(setting.forced_on(self.again.rules()));
            }
        }
        self
    }
}
