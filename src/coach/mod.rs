//! What joins a game to the solver: playing for the player, ruling on guesses, and judging the
//! player's moves.

mod auto;
mod drill;
mod easiest;
mod game_solver;
mod judge;
mod luck;
mod own_guesses;
mod referee;
mod replay;
mod review;
mod ruling;
mod wrong_flag;

pub use auto::{auto, auto_all, start_cell};
pub use judge::{Choice, Judgement};
pub use referee::Referee;
pub use review::{Review, review};
pub use ruling::{Guess, Ruling};
pub use wrong_flag::WrongFlag;

#[doc(hidden)]
pub use {
    auto::{Auto, AutoLimit},
    drill::drill,
    luck::{Luck, luck},
    own_guesses::own_guesses,
    review::{before_loss, review_watching, verdict},
    wrong_flag::fatal_flags,
};
