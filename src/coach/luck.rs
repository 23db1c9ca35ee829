//! How much a game left to chance.

use super::game_solver::GameSolver;
use super::judge::Judge;
use super::replay::{FirstCell, play_watching};
use crate::history::History;
use crate::mines::{Game, Move};

/// What [`luck`] finds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    /// From 0 to 1. It is 1 only if nothing was guessed, and 0 only if a mine was certain.
    pub chance: f64,
    /// False if any risk in it is an estimate.
    pub exact: bool,
}

/// The chance that all the guesses of the player and of the coach would be safe by luck alone.
/// The first `skipped` steps only set up the board.
pub fn luck(history: &History<Game>, skipped: usize) -> Luck {
    let mut luck = Luck { chance: 1.0, exact: true };
    let mut game = history.start();
    let mut judge = Judge::new(&game);
    let mut first_cell = FirstCell::of(&game);
    for (number, step) in (1..).zip(history.steps()) {
        for &mv in step.moves {
            play_watching(&mut game, mv, step.author, |game, opening| {
                let was_spared = first_cell.spares(game, opening.cell);
                if number <= skipped || luck.chance == 0.0 {
                    return;
                }
                let Some(judgement) = judge.judge(game, number, opening.cell, was_spared) else {
                    return;
                };
                luck = luck.after(judgement.risk, judgement.exact);
                // The risks of cells that open together depend on each other, so each is taken on
                // the condition that those before it were safe.
                judge.game_solver.solver.knowledge.settle(game.size().spot(opening.cell), false);
            });
            if mv == Move::Restart {
                judge.game_solver = GameSolver::new(&game);
            }
        }
    }
    luck
}

impl Luck {
    fn after(self, risk: f64, exact: bool) -> Self {
        if risk == 1.0 {
            return Self { chance: 0.0, exact: true };
        }
        // Thousands of guesses would round the product to 0.
        let chance = (self.chance * (1.0 - risk)).max(f64::MIN_POSITIVE);
        Self { chance, exact: self.exact && exact }
    }
}
