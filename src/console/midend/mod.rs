//! One game in progress, whichever it is: its history, clock, origin, help taken and journal.

mod checks;
mod context;
mod describe;
mod focus;
mod game;
mod orders;
mod past;
mod sitting;
mod verbs;

pub use context::{Context, Help};
pub use describe::grouped;
pub use game::{Arrival, Game, Moment, Request, Seen, Start, Title};
pub use orders::{
    Button, Change, Click, Expectation, GameCommand, OwnCommand, Played, Role, Seek, Way,
};
pub use sitting::Midend;
