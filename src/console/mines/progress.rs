//! A line on the terminal while a long search runs.

use super::words::MinesNote;
use crate::console::settings::Settings;
use crate::console::words::{Percent, Say};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};
use unicode_width::UnicodeWidthStr;

const PATIENCE: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);

/// It is written to stderr, so that it is never part of a script's output, and wiped when dropped.
pub struct Progress {
    settings: Settings,
    /// `None` once nothing more is to be shown.
    due: Option<Instant>,
    shown_width: usize,
}

impl Progress {
    pub fn new(settings: Settings) -> Self {
        Self { settings, due: Some(Instant::now() + PATIENCE), shown_width: 0 }
    }

    /// `used` is the share of the search's budget that is gone.
    pub fn show(&mut self, used: f64) {
        if self.due.take_if(|due| *due <= Instant::now()).is_none() || !io::stderr().is_terminal() {
            return;
        }
        let line = MinesNote::Searching { used: Percent((used * 100.0).floor() / 100.0) }
            .say(self.settings.lang.into());
        self.shown_width = self.shown_width.max(line.width());
        // A screen reader would read every refresh aloud.
        self.due = (!self.settings.reader).then(|| Instant::now() + REFRESH);
        drop(write!(io::stderr(), "\r{line}"));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown_width > 0 {
            drop(write!(io::stderr(), "\r{}\r", " ".repeat(self.shown_width)));
        }
    }
}
