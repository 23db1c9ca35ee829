//! One game in progress, whichever it is: its history, clock, origin, help taken and journal.

mod checks;
mod command;
mod common_commands;
mod context;
mod describe;
mod focus;
mod look_back;
mod session;
mod traits;

pub use command::{
    Button, Change, ChangeKind, Click, CommandResult, Expectation, GameCommand, OwnCommand, Scope,
    Seek,
};
pub use context::{Context, HelpCost};
pub use describe::grouped;
pub use session::Session;
pub use traits::{CellDescription, GameFacts, NewGame, Playable, Start, StartContext, Title};
