//! Minesweeper at the console: its commands, short forms, clicks, views, words and JSON.

mod appearance;
pub mod best;
mod board_text;
mod careful;
mod clause;
mod click;
mod coach;
mod commands;
mod exercise;
mod fixed_mines;
mod game;
mod game_type;
mod guess_rule;
mod listen;
mod mistakes;
mod odds;
mod par;
mod par_walk;
mod parse_moves;
mod play;
mod play_line;
mod play_on;
mod played;
mod position;
mod preview_line;
mod proof;
mod results;
mod review;
mod rulings;
mod script;
mod share;
mod slips;
mod start;
mod status;
mod tiles;
mod visible_board;
mod words;

pub use board_text::{board_from_text, board_to_text, wrong_flag_in_text};
pub use clause::resolve;
pub use exercise::{Exercise, Practice};
pub use game::Minesweeper;
pub use game_type::GAME_TYPE;
pub use parse_moves::read_numbers;
pub use position::{analyze, view_position};
pub use proof::{proof_parts, safe_cell_parts};
pub use start::{
    CUSTOM, default_game, given, given_with_open, level, on_board, read_board, read_grade, read_new,
};
pub use words::basics;
