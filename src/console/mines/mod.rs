//! Minesweeper at the console: its commands, short forms, clicks, views, words and JSON.

mod best;
mod coach;
mod commands;
mod exercise;
mod game;
mod kind;
mod line;
mod listen;
mod moves;
mod odds;
mod orders;
mod play;
mod review;
mod share;
mod standing;
mod start;
mod steps;
mod study;
mod subject;
mod tiles;
mod words;

pub use best::best_times;
pub use exercise::{Exercise, Judged, set_up, spell};
pub use game::Minesweeper;
pub use kind::KIND;
pub use moves::read_numbers;
pub use start::{CUSTOM, given, level, on_board, read_board, read_grade, read_new, usual_game};
pub use steps::{tell_proof, tell_safe_cell};
pub use study::{analyze, in_view};
pub use words::BASICS;
