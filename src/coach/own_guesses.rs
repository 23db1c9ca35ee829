//! The guesses that the coach made on `auto`.

use super::game_solver::GameSolver;
use super::judge::{Judge, Judgement};
use super::replay::{FirstCell, play_watching};
use crate::history::{Author, History};
use crate::mines::{Game, Move};

/// Judges them as a review judges the player's. The first `skipped` steps only set up the board.
pub fn own_guesses(history: &History<Game>, skipped: usize) -> Vec<Judgement> {
    let mut guesses = Vec::new();
    if history.steps().skip(skipped).all(|step| step.author == Author::Player) {
        return guesses;
    }
    let mut game = history.start();
    let mut judge = Judge::new(&game);
    let mut first_cell = FirstCell::of(&game);
    for (number, step) in (1..).zip(history.steps()) {
        let is_coachs = number > skipped && step.author == Author::Machine;
        for &mv in step.moves {
            play_watching(&mut game, mv, step.author, |game, opening| {
                let was_spared = first_cell.spares(game, opening.cell);
                if is_coachs
                    && let Some(judgement) = judge.judge(game, number, opening.cell, was_spared)
                    && judgement.risk > 0.0
                {
                    guesses.push(judgement);
                }
            });
            if mv == Move::Restart {
                judge.game_solver = GameSolver::new(&game);
            }
        }
    }
    guesses
}
