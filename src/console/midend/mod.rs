//! One game in progress, whichever it is: its history, clock, origin, help taken and journal.

mod describe;
mod focus;
mod game;
mod sitting;
mod verbs;

pub use describe::grouped;
pub use game::{
    Arrival, Button, Change, Click, Context, Expectation, Game, GameCommand, OwnCommand, Played,
    Seen, Start, Title, Way,
};
pub use sitting::Midend;
