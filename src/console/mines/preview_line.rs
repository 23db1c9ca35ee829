//! What a line of moves would do, worked out from what the player can see alone.

use super::clause::{check, idle_note, resolve};
use super::play::{LISTED, problem};
use super::tiles::is_open;
use super::words::MinesNote;
use crate::console::game_command::Clause;
use crate::console::words::{List, Problem, Words};
use mineline::Cell;
use mineline::history::{Author, History};
use mineline::mines::{Action, Game, Move, Win};

/// What the line would do in words, or why it would be refused.
pub(super) fn preview_line(
    history: &mut History<Game>,
    clauses: &[Clause],
) -> Result<Option<Words>, Problem> {
    let mut moves = try_out(history, clauses)?;
    let game = history.game();
    moves.retain(|&(action, cell)| action == Action::Chord || !is_open(game, cell));
    if moves.is_empty() {
        return Ok(clauses.last().and_then(|clause| idle_note(clause, game)));
    }
    let describe = |run: &[(Action, Cell)]| {
        let cells = List::up_to(run.iter().map(|&(_, cell)| cell), LISTED);
        Box::new(MinesNote::Will { action: run[0].0, cells }) as Words
    };
    let runs = moves.chunk_by(|a, b| a.0 == b.0).take(LISTED).map(describe);
    Ok(runs.reduce(|first, next| Box::new(MinesNote::Then { first, next })))
}

/// The line's moves. Clauses are played up to the first that could reveal something, and the cells
/// of later ones are only checked to be on the board. The step is never committed, so the game
/// ends up as it was.
fn try_out(
    history: &mut History<Game>,
    clauses: &[Clause],
) -> Result<Vec<(Action, Cell)>, Problem> {
    let mut step = history.begin_step(Default::default(), Author::Machine);
    let mut all_moves = Vec::new();
    let mut is_board_known = true;
    for clause in clauses {
        let game = step.game();
        let moves = if is_board_known {
            check(clause, game)?
        } else if let Some(off) = clause.targets.iter().find(|it| game.tile(it.cell).is_none()) {
            return Err(Problem::off_board(off.cell, game.size()));
        } else {
            resolve(clause, game)
        };
        is_board_known &= !could_reveal(clause, game);
        if is_board_known {
            for &(action, cell) in &moves {
                step.play(Move::At(action, cell)).map_err(|error| problem(error, step.game()))?;
            }
        }
        all_moves.extend(moves);
    }
    Ok(all_moves)
}

/// Whether playing a clause could show anything that is hidden.
fn could_reveal(clause: &Clause, game: &Game) -> bool {
    let rules = game.setup().rules();
    let could_win =
        rules.win() == Win::Flags && game.flags() + clause.targets.len() >= game.setup().mines();
    clause.opens() || rules.auto_chord() || could_win
}
