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
    Button, Change, Click, Expectation, GameCommand, OwnCommand, Played, Role, Seek, Way,
};
pub use context::{Context, Help};
pub use describe::grouped;
pub use session::Midend;
pub use traits::{Arrival, Game, Moment, Request, Seen, Start, Title};
