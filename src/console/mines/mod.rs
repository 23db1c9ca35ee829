//! Minesweeper at the console: its commands, short forms, clicks, views, words and JSON.

mod coach;
mod commands;
mod game;
mod kind;
mod line;
mod listen;
mod moves;
mod odds;
mod orders;
mod play;
mod progress;
mod share;
mod standing;
mod start;
mod steps;
mod tiles;
mod words;

pub use coach::analyze;
pub use kind::KIND;
pub use moves::read_numbers;
pub use standing::best_times;
pub use start::{CUSTOM, given, level, on_board, read_board, read_new, usual_game};
pub use words::BASICS;
