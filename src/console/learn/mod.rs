//! Lessons, drills and the daily board: Minesweeper boards that the program sets.

mod commands;
mod daily;
mod drill;
mod lesson;
mod plan;
mod report;
mod words;

pub use commands::{COMMANDS, menu_choice};
pub use daily::{restore as restore_daily, title as daily_title};
pub use report::write_progress;
