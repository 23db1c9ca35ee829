//! Replaces the safe cell that a judgement names with the easiest one.
//!
//! Judging names the nearest safe cell, which costs nothing to find but may be hard to prove.
//! The easiest takes a search of the whole board, so the searches share a budget.

use super::judge::Choice;
use crate::history::Rewind;
use crate::mines::Game;
use crate::solver::{Budget, easiest_safe};

/// Enough for some 70 positions of Expert, or one of 400 x 400.
const STEPS: usize = 20_000_000;

/// What a search is charged besides its counting: for the proof, and for each cell of the board.
const STEPS_A_PROOF: usize = 200_000;
const STEPS_A_CELL: usize = 100;

pub(super) struct Easiest<'a> {
    game: &'a Game,
    budget: Budget,
}

impl<'a> Easiest<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        Self { game, budget: Budget::new(STEPS) }
    }

    /// `choice` was made when the game stood at `checkpoint`. Past the budget it stays as it is.
    pub(super) fn name_in(&mut self, choice: &mut Choice, checkpoint: usize) {
        let Choice::Needless(safe) = choice else { return };
        if !self.budget.spend(STEPS_A_PROOF + STEPS_A_CELL * self.game.size().area()) {
            return;
        }
        let game = game_at(self.game, checkpoint);
        let easiest =
            game.promised_start().or_else(|| easiest_safe(&game.position(), &mut self.budget));
        *safe = easiest.unwrap_or(*safe);
    }
}

/// A copy of `game` as it stood at `checkpoint`.
pub(super) fn game_at(game: &Game, checkpoint: usize) -> Game {
    let mut game = game.clone();
    game.rewind(checkpoint);
    game
}
