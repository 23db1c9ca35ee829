//! One game in progress, whichever it is: its history, clock, origin, help taken and journal.

mod change;
mod checks;
mod click;
mod common_commands;
mod context;
mod describe;
mod focus;
mod look_back;
mod session;
mod traits;

pub use change::{Change, ChangeKind, CommandResult};
pub use click::{Button, Click};
pub use context::{Context, HelpCost};
pub use describe::grouped;
pub use session::Session;
pub use traits::{CellDescription, GameFacts, NewGame, Playable, Start, StartContext, Title};
