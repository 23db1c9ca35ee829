//! Keeps a solver up to date with a game.

use crate::history::Rewind;
use crate::mines::Game;
use crate::solver::{Budget, Solver};

/// A solver that is told of the cells that one game opens. Keeping up costs time in proportion to
/// those cells, not to the board.
#[derive(Debug)]
pub(super) struct GameSolver {
    pub(super) solver: Solver,
    checkpoint: usize,
    allowance: Budget,
}

impl GameSolver {
    pub(super) fn new(game: &Game) -> Self {
        let solver = Solver::new(&game.position());
        Self { solver, checkpoint: game.checkpoint(), allowance: Budget::POSITION }
    }

    pub(super) fn catch_up(&mut self, game: &Game) {
        for (spot, number) in game.opened_since(self.checkpoint) {
            self.solver.knowledge.reveal(spot, number);
        }
        self.checkpoint = game.checkpoint();
    }

    /// Makes the solver read the game's log on from `checkpoint`, and keeps what it knows. That is
    /// sound only if the game went back there and will open the same numbers again.
    pub(super) fn set_checkpoint(&mut self, checkpoint: usize) {
        self.checkpoint = checkpoint;
    }

    /// The budget for the next position. It halves after each one that was too hard, so that a
    /// long run of such positions takes little more time than two.
    pub(super) fn budget(&mut self) -> Budget {
        if std::mem::take(&mut self.solver.ran_over_budget) {
            self.allowance = Budget::new((self.allowance.left() / 2).max(1_000_000));
        }
        self.allowance
    }
}
