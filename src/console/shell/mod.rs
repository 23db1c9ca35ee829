//! The loop: what the player is doing, the menu, settings, help and the stored games. The prompt,
//! scripts and the mouse all feed one [`Shell`].

mod help;
mod line;
mod menu;
mod preview;
mod seating;
mod seeds;
mod shelf;
mod state;
mod table;

pub use line::is_blank;
pub use preview::{Forecast, Preview, preview};
pub use state::Shell;
pub use table::{completions, find};
