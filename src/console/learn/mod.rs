//! Lessons, drills and the daily board: Minesweeper boards that the program sets.

mod commands;
mod daily;
mod drill;
mod lesson;
mod plan;
mod report;
mod words;

pub use commands::{COMMANDS, menu_choice};
pub use daily::{
    restore as restore_daily, title as daily_title, write_calendar as write_daily_calendar,
    write_today as write_daily_today,
};
pub use report::write_progress;
