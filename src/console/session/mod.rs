//! The current game, whichever it is, with its clock and its journal. What both games have, such as
//! `undo`, saving and `expect`, is done here.

pub mod checks;
mod current;
mod ending;
pub mod expected_rows;
mod persist;
mod show;
mod state;
pub mod stored;
pub mod undo;

pub use current::Current;
pub use show::{Showing, add_board};
pub use state::Session;
