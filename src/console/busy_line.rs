//! A line on the terminal while long work runs. It goes to stderr, so that it is never part of a
//! script's output, and is wiped when the work ends.

use super::settings::Settings;
use super::words::{Note, Percent, Say};
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use unicode_width::UnicodeWidthStr;

const PATIENCE: Duration = Duration::from_millis(700);
const REFRESH: Duration = Duration::from_millis(100);

struct Work {
    settings: Settings,
    started: Instant,
    /// `None` once nothing more is to be shown.
    due: Option<Instant>,
    /// The share of its budget that a search for a board has used, while one runs.
    used: Option<f64>,
    shown_width: usize,
}

fn work() -> MutexGuard<'static, Option<Work>> {
    static WORK: Mutex<Option<Work>> = Mutex::new(None);
    WORK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `task`, during which [`show`] has something to say.
pub fn during<T>(settings: Settings, task: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let is_outermost = work().is_none();
    let due = Some(started + PATIENCE);
    work().get_or_insert(Work { settings, started, due, used: None, shown_width: 0 }).used = None;
    let result = task();
    let mut work = work();
    if let Some(Work { shown_width: width @ 1.., .. }) = work.take_if(|_| is_outermost) {
        drop(write!(io::stderr(), "\r{}\r", " ".repeat(width)));
    }
    work.iter_mut().for_each(|outer| outer.used = None);
    result
}

/// Shows that the work goes on, if it has taken long. A search gives the share that it has `used`.
pub fn show(used: Option<f64>) {
    let mut work = work();
    let Some(work) = work.as_mut() else { return };
    work.used = used.or(work.used);
    if work.due.take_if(|due| *due <= Instant::now()).is_none() || !io::stderr().is_terminal() {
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
    work.due = (!work.settings.reader).then(|| Instant::now() + REFRESH);
    drop(write!(io::stderr(), "\r{line}{padding}"));
}
