//! The two boards of the day. [`crate::store::tries`] says which games on them count.
//!
//! The journal of the game that counts is written before its `begun` line in `progress`, and both
//! before the board is shown. If a kill leaves a journal without that line, it counts once resumed.

mod calendar;
mod game;
mod start;
mod words;

pub use calendar::{write_calendar, write_today, write_totals};
pub use game::Daily;
pub use start::{deal, read_day, restore, title};
