//! Minesweeper: the rules, the hidden layout, the game and what a player sees of it.

mod board;
mod game;
mod layout;
mod metrics;
mod position;
mod setup;
mod tile;

pub use game::{Action, Game, Move, MoveError, State};
pub use layout::{Layout, LayoutError};
pub use metrics::Metrics;
pub use position::Position;
pub(crate) use position::Sight;
pub use setup::{First, Level, Rules, Setup, SetupError, Win};
pub use tile::Tile;
