//! A progress line, shown while a slow command runs and erased when it ends. It goes to stderr, so
//! that it is never part of a script's output.

use super::settings::Settings;
use super::words::{Note, Percent, Say};
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use unicode_width::UnicodeWidthStr;

const FIRST_DELAY: Duration = Duration::from_millis(700);
const REFRESH: Duration = Duration::from_millis(100);

struct Work {
    settings: Settings,
    started: Instant,
    /// When to draw the line next, or `None` if it is not to be drawn again.
    due: Option<Instant>,
    /// The share of its budget that a search for a board has used, while one runs.
    used: Option<f64>,
    shown_width: usize,
}

fn work() -> MutexGuard<'static, Option<Work>> {
    static WORK: Mutex<Option<Work>> = Mutex::new(None);
    WORK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `task`, and lets [`show`] draw the progress line meanwhile. Calls may be nested: the
/// outermost one erases the line.
pub fn during<T>(settings: Settings, task: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let is_outermost = work().is_none();
    if let Some(outer) = work().as_mut() {
        outer.used = None;
    }
    if is_outermost {
        let due = Some(started + FIRST_DELAY);
        *work() = Some(Work { settings, started, due, used: None, shown_width: 0 });
    }
    let result = task();
    let mut work = work();
    if is_outermost {
        let shown_width = work.take().map_or(0, |finished| finished.shown_width);
        if shown_width > 0 {
            drop(write!(io::stderr(), "\r{}\r", " ".repeat(shown_width)));
        }
    } else if let Some(outer) = work.as_mut() {
        outer.used = None;
    }
    result
}

/// Draws the progress line if it is due. A search passes the share of its budget that it has
/// `used`.
pub fn show(used: Option<f64>) {
    let mut work = work();
    let Some(work) = work.as_mut() else { return };
    work.used = used.or(work.used);
    if work.due.is_none_or(|due| due > Instant::now()) {
        return;
    }
    work.due = None;
    if !io::stderr().is_terminal() {
        return;
    }
    let note = match work.used {
        Some(used) => Note::Searching { used: Percent((used * 100.0).floor() / 100.0) },
        None => Note::Working { seconds: work.started.elapsed().as_secs().max(1) },
    };
    let line = note.say(work.settings.lang.into());
    let padding = " ".repeat(work.shown_width.saturating_sub(line.width()));
    work.shown_width = work.shown_width.max(line.width());
    // A screen reader would read every refresh aloud.
    if !work.settings.reader {
        work.due = Some(Instant::now() + REFRESH);
    }
    drop(write!(io::stderr(), "\r{line}{padding}"));
}
