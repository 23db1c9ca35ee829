//! What joins a game to the solver: playing for the player, and judging the player's moves.

mod auto;
mod review;

#[doc(hidden)]
pub use auto::{Auto, Reach, start_cell};
pub use auto::{auto, auto_all};
#[doc(hidden)]
pub use review::{Choice, Judgement, review, verdict};

use crate::history::Rewind;
use crate::mines::Game;
use crate::solver::{Budget, Solver};

/// A solver that is kept up with one game, at a cost in proportion to what was opened.
#[derive(Debug)]
struct Follower {
    solver: Solver,
    checkpoint: usize,
    allowance: Budget,
}

impl Follower {
    fn new(game: &Game) -> Self {
        let solver = Solver::new(&game.position());
        Self { solver, checkpoint: game.checkpoint(), allowance: Budget::POSITION }
    }

    fn catch_up(&mut self, game: &Game) {
        for (spot, number) in game.opened_since(self.checkpoint) {
            self.solver.knowledge.reveal(spot, number);
        }
        self.checkpoint = game.checkpoint();
    }

    /// The budget for the next position. It halves after each one that was too hard, so that a
    /// long run of such positions takes little more time than two.
    fn budget(&mut self) -> Budget {
        if std::mem::take(&mut self.solver.ran_over_budget) {
            self.allowance = Budget::new((self.allowance.left() / 2).max(1_000_000));
        }
        self.allowance
    }
}
