//! The language, colour and screen size that text is rendered for.

use super::wrap::wrap;
use crate::console::probe::is_dumb_terminal;
use crate::console::reply::OutputMode;
use crate::console::settings::{Color, Settings};
use crate::console::view::Screen;
use crate::console::words::{Say, Voice};

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub voice: Voice,
    pub color: bool,
    pub reader: bool,
    pub screen: Screen,
    pub is_terminal: bool,
    /// Whether the board is redrawn in place, and does not scroll.
    pub is_fixed: bool,
}

impl Style {
    pub fn new(settings: Settings, mode: OutputMode, voice: Voice) -> Self {
        let Settings { color, reader, .. } = settings;
        let is_terminal = mode.is_terminal();
        let is_declined = || {
            std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
                || is_dumb_terminal()
        };
        let color = match color {
            Color::Always => true,
            Color::Auto => is_terminal && !is_declined(),
            Color::Never => false,
        };
        let is_fixed = mode.is_fixed(&settings);
        Self { voice, color, reader, screen: mode.screen(), is_terminal, is_fixed }
    }

    /// A message, wrapped to fit the screen. It is not wrapped for a screen reader, which would
    /// pause at each line end.
    pub fn words(self, words: &dyn Say) -> String {
        wrap(&words.say(self.voice), if self.reader { usize::MAX } else { self.screen.width })
    }
}
