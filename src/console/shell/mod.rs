//! The loop: what the player is doing, the menu, settings, help and the stored games. The prompt,
//! scripts and the mouse all feed one [`Shell`].

mod answer;
mod copies;
mod execute;
mod expect_error;
mod help;
mod hold_back;
mod menu;
mod parse;
mod past_games;
mod play_on;
mod player_data;
mod preview;
mod saved_games;
mod seeds;
mod start_game;
mod state;
mod suggest;
mod switching;
mod table;

pub use parse::is_blank;
pub use preview::{Prediction, Preview, preview};
pub use state::Shell;
pub use table::{completions, entries, find};
