//! What joins a game to the solver: playing for the player, and judging the player's moves.

mod auto;
mod drill;
mod game_solver;
mod judge;
mod review;

#[doc(hidden)]
pub use auto::{Auto, AutoLimit, start_cell};
pub use auto::{auto, auto_all};
#[doc(hidden)]
pub use {
    drill::drill,
    judge::{Choice, Judgement},
    review::{Review, before_loss, review, review_watching, verdict},
};
