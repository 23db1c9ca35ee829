//! What both games use: drawing a board, describing it in words, and reporting a change.

mod board;
mod change;
mod click;
mod context;
pub mod describe;
mod focus;

pub use board::{Board, CellDescription, Doubt};
pub use change::{Change, ChangeKind, CommandResult};
pub use click::{Button, Click};
pub use context::{Context, GameFacts};
pub use focus::Focus;
