//! What all games share: the traits that each implements, the commands that each has, and the
//! [`Session`] that holds the current one with its clock and its journal.

mod board;
mod change;
mod checks;
mod click;
mod common_commands;
mod content;
mod context;
mod describe;
mod ending;
mod focus;
mod look_back;
mod persist;
mod playable;
mod session;
mod show;
mod undo;
mod walk;
mod walking;

pub use board::{Appearance, Board, CellDescription, Controls, Doubt, Instructions};
pub use change::{Change, ChangeKind, CommandResult};
pub use click::{Button, Click};
pub use content::SessionContent;
pub use context::{Context, HelpCost};
pub use describe::grouped;
pub use playable::{
    GameFacts, LoadedPosition, NewGame, NextGame, Playable, Results, Saving, Start, StartContext,
    Steps,
};
pub use session::Session;
pub use walk::{Moment, Stop, Stops};
