//! Army chess at the console: its turns, clicks, views, words and JSON.

mod appearance;
mod click;
mod game;
mod questions;
mod results;
pub mod squares;
pub mod words;

pub use game::ArmyChess;
pub use results::{write_results, write_results_or_none};
