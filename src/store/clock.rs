//! The clock and the calendar that games are timed and dated by.
//!
//! Unit tests get a clock that stands still until they move it, so that they never have to sleep
//! and never depend on the day on which they run.

use chrono::{DateTime, Local, NaiveDate};
use std::time::SystemTime;

#[cfg(test)]
pub use simulated::{advance, now, today};
#[cfg(not(test))]
pub use system::{now, today};

/// The date at `time` in the player's time zone. chrono's own reading of the clock panics before
/// 1970. A clock that is wildly wrong gives the nearest date whose year has four digits.
pub fn date_at(time: SystemTime) -> NaiveDate {
    /// 1000-01-02 and 9999-12-30, which leave a day for any time zone.
    const EARLIEST: f64 = -30_610_137_600.0;
    const LATEST: f64 = 253_402_128_000.0;
    let seconds = match time.duration_since(SystemTime::UNIX_EPOCH) {
        Ok(after) => after.as_secs_f64(),
        Err(before) => -before.duration().as_secs_f64(),
    };
    let seconds = seconds.floor().clamp(EARLIEST, LATEST) as i64;
    DateTime::from_timestamp(seconds, 0).unwrap_or_default().with_timezone(&Local).date_naive()
}

#[cfg(not(test))]
mod system {
    pub fn now() -> std::time::Instant {
        std::time::Instant::now()
    }

    /// The date in the player's time zone.
    pub fn today() -> chrono::NaiveDate {
        super::date_at(std::time::SystemTime::now())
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
