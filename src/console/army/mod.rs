//! Army chess at the console: its commands, clicks, views, words and JSON.

mod appearance;
mod commands;
mod game;
mod results;
mod squares;
mod start;
mod words;

pub use commands::GAME_TYPE;
pub use game::dealt;
pub use results::{write_results, write_results_or_none};
pub use start::PLAYERS;
