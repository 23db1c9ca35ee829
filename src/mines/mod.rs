//! Minesweeper: the rules, the hidden layout, the game and what a player sees of it.

mod board;
mod game;
mod grade;
mod history;
mod layout;
mod metrics;
mod moves;
mod position;
mod setup;
mod shifts;
mod tile;

pub use game::{Game, MoveError, State};
pub use grade::Grade;
pub use layout::{Layout, LayoutError};
pub use metrics::Metrics;
pub use moves::{Action, Move};
pub use position::Position;
pub(crate) use position::Sight;
pub use setup::{First, Guesses, Level, Rules, Setup, SetupError, Win};
pub use tile::Tile;
