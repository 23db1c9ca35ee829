//! What a history can do for a game of Minesweeper, beyond undo and redo.

use super::{Game, Layout, Move, MoveError};
use crate::grid::Cell;
use crate::history::{History, PendingStep};
use crate::notation::Notation;

impl PendingStep<'_, Game> {
    /// As [`Game::lay_for`].
    pub fn lay_for(&mut self, layout: Layout, first: Cell) -> Result<(), MoveError> {
        self.game_mut().lay_for(layout, first)
    }
}

impl History<Game> {
    /// Hands the game its mines. They belong to its start: no `undo` takes them back.
    pub fn lay(&mut self, layout: Layout) -> Result<(), MoveError> {
        self.game_mut().lay(layout)
    }

    /// As [`Game::lay_for`].
    pub fn lay_for(&mut self, layout: Layout, first: Cell) -> Result<(), MoveError> {
        self.game_mut().lay_for(layout, first)
    }

    /// The moves since the last restart.
    pub fn attempt(&self) -> &[Move] {
        self.moves().rsplit(|&mv| mv == Move::Restart).next().unwrap_or_default()
    }

    /// How many moves the player or the coach has made since the last restart.
    pub fn clicks(&self) -> usize {
        self.attempt().iter().filter(|mv| !mv.is_hidden()).count()
    }
}
