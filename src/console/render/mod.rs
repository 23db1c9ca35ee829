//! Turns replies into text or JSON.

mod boards;
mod frame;
pub mod json;
mod paint;
mod wrap;

pub use boards::{DrawnBoard, board};
pub use frame::Frame;
pub use wrap::wrap;

use super::reply::{Part, Reply, Showing};
use super::session::Sitting;
use super::settings::{Color, Settings};
use super::words::{Lang, Note, Say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
}

impl Screen {
    pub const SCRIPT: Self = Self { width: 80, height: 50 };

    /// A terminal's screen. One that does not know its size is taken to be 80 x 24.
    pub fn of_terminal(size: Option<(u16, u16)>) -> Self {
        let (width, height) = size
            .filter(|&(width, height)| width > 0 && (1..u16::MAX).contains(&height))
            .unwrap_or((80, 24));
        Self { width: width.into(), height: height.into() }
    }
}

/// How text is to look.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub lang: Lang,
    pub color: bool,
    pub reader: bool,
    pub screen: Screen,
    pub is_terminal: bool,
}

/// Whether the terminal says that it understands no escape sequences.
pub fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

impl Style {
    pub fn for_script(settings: Settings) -> Self {
        let Settings { lang, color, reader, .. } = settings;
        Self {
            lang,
            color: color == Color::Always,
            reader,
            screen: Screen::SCRIPT,
            is_terminal: false,
        }
    }

    pub fn for_terminal(settings: Settings, screen: Screen) -> Self {
        let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || is_dumb_terminal();
        let color = settings.color == Color::Always || settings.color == Color::Auto && !declined;
        Self { color, screen, is_terminal: true, ..Self::for_script(settings) }
    }

    /// A message, in lines that fit the screen. A screen reader is better off with whole ones.
    pub fn words(self, words: &dyn Say) -> String {
        wrap(&words.say(self.lang), if self.reader { usize::MAX } else { self.screen.width })
    }
}

/// The whole of a reply.
pub fn text(reply: &Reply, sitting: Option<&Sitting>, style: Style) -> String {
    reply.parts.iter().map(|part| part_text(part, sitting, style)).collect()
}

/// What `--quiet` prints of a reply.
pub fn quiet_text(reply: &Reply, sitting: Option<&Sitting>, style: Style) -> String {
    let is_wanted = |part: &&Part| match part {
        Part::Seed(_) => true,
        Part::Aside(_) => false,
        _ => reply.is_asked,
    };
    reply.parts.iter().filter(is_wanted).map(|part| part_text(part, sitting, style)).collect()
}

pub fn part_text(part: &Part, sitting: Option<&Sitting>, style: Style) -> String {
    match (part, sitting) {
        (Part::Words(words) | Part::Aside(words), _) => style.words(words),
        (&Part::Seed(seed), _) => style.words(&Note::Seed { seed }),
        (Part::Code(code), _) => format!("{code}\n"),
        (Part::Board(Showing::Fresh | Showing::Changed) | Part::Odds { .. }, _) if style.reader => {
            String::new()
        }
        (Part::Board(Showing::Whole), Some(sitting)) => boards::whole_board(sitting, style),
        (Part::Board(_), Some(sitting)) => board(sitting, sitting.focus(), &[], style).text,
        (Part::Answer, Some(sitting)) => boards::answer(sitting, style),
        (Part::Odds { odds, position, centre }, _) => boards::odds(odds, position, *centre, style),
        (Part::Clear, _) if style.is_terminal && !style.reader => match is_dumb_terminal() {
            true => "\n".repeat(style.screen.height),
            false => "\x1b[H\x1b[2J".to_owned(),
        },
        (Part::Board(_) | Part::Answer | Part::Clear | Part::Data(_), _) => String::new(),
    }
}
