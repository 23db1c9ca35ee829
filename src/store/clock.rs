//! The clock and the calendar that games are timed and dated by.
//!
//! Unit tests get a clock that stands still until they move it, so that they never have to sleep
//! and never depend on the day on which they run.

#[cfg(test)]
pub use simulated::{advance, now, today};
#[cfg(not(test))]
pub use system::{now, today};

#[cfg(not(test))]
mod system {
    pub fn now() -> std::time::Instant {
        std::time::Instant::now()
    }

    /// The date in the player's time zone.
    pub fn today() -> chrono::NaiveDate {
        chrono::Local::now().date_naive()
    }
}

/// Each test runs on a thread of its own, and so has its own clock. It starts at noon on 2026-03-14.
#[cfg(test)]
mod simulated {
    use chrono::{NaiveDate, NaiveDateTime};
    use std::cell::Cell;
    use std::time::{Duration, Instant};

    thread_local! {
        static START: Instant = Instant::now();
        static ELAPSED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    }

    pub fn advance(time: Duration) {
        ELAPSED.set(ELAPSED.get() + time);
    }

    pub fn now() -> Instant {
        START.with(|start| *start + ELAPSED.get())
    }

    pub fn today() -> NaiveDate {
        let start: NaiveDateTime = "2026-03-14T12:00:00".parse().unwrap();
        (start + ELAPSED.get()).date()
    }
}
