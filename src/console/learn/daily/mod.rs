//! The two boards of the day. [`crate::store::tries`] says which games on them count.

mod calendar;
mod game;
mod start;
mod words;

pub use calendar::{write_calendar, write_today, write_totals};
pub use start::{read_command, restore, start, title};
