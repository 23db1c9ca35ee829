//! What joins a game to the solver: playing for the player, and judging the player's moves.

mod auto;
mod drill;
mod game_solver;
mod judge;
mod review;

pub use auto::{auto, auto_all, start_cell};
pub use judge::{Choice, Judgement};
pub use review::{Review, review};

#[doc(hidden)]
pub use {
    auto::{Auto, AutoLimit},
    drill::drill,
    review::{before_loss, review_watching, verdict},
};
