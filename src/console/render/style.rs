//! How text is to look.

use super::wrap::wrap;
use crate::console::reply::Medium;
use crate::console::settings::{Color, Settings};
use crate::console::view::Screen;
use crate::console::words::{Lang, Say};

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
    pub fn new(Settings { lang, color, reader, .. }: Settings, medium: Medium) -> Self {
        let is_terminal = medium.is_terminal();
        let is_declined = || {
            std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
                || is_dumb_terminal()
        };
        let color = color == Color::Always || color == Color::Auto && is_terminal && !is_declined();
        Self { lang, color, reader, screen: medium.screen(), is_terminal }
    }

    /// A message, in lines that fit the screen. A screen reader is better off with whole ones.
    pub fn words(self, words: &dyn Say) -> String {
        wrap(&words.say(self.lang), if self.reader { usize::MAX } else { self.screen.width })
    }
}
