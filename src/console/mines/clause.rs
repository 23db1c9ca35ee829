//! The moves that a clause of a line makes, and why it may be refused. Playing a line and
//! previewing it share this.

use super::play::problem;
use super::tiles::is_open;
use super::words::{MinesNote, MinesRefusal};
use crate::console::game_command::{Clause, Slip, Target};
use crate::console::words::{Problem, UserText, Words};
use mineline::Cell;
use mineline::mines::{Action, Game, Tile};

/// The action on each cell of a clause. A click on an open number is a chord.
pub fn resolve(clause: &Clause, game: &Game) -> Vec<(Action, Cell)> {
    let action = |&Target { cell, is_click, .. }: &Target| match game.tile(cell) {
        Some(Tile::Open(1..)) if is_click => (Action::Chord, cell),
        _ => (clause.action, cell),
    };
    clause.targets.iter().map(action).collect()
}

/// As [`resolve`], unless any of the cells is refused on the board as it is now.
pub(super) fn check(clause: &Clause, game: &Game) -> Result<Vec<(Action, Cell)>, Problem> {
    for &Target { cell, .. } in clause.targets.iter().filter(|target| target.is_bundled) {
        // Report a cell off the board or an ended game first. Only those refuse a mark.
        game.check(Action::Mark, &[cell]).map_err(|error| problem(error, game))?;
        let is_near = game.size().neighbours(cell).chain([cell]).any(|near| is_open(game, near));
        if clause.action == Action::Open && !is_near {
            return Err(Problem::from(match &clause.slip {
                Some(Slip::FlagVerb { word, .. }) => {
                    MinesRefusal::FarWithF { cell, word: UserText::word(word) }
                }
                _ => MinesRefusal::FarFromOpen { cell },
            }));
        }
    }
    let moves = resolve(clause, game);
    for run in moves.chunk_by(|a, b| a.0 == b.0) {
        let cells: Vec<Cell> = run.iter().map(|&(_, cell)| cell).collect();
        game.check(run[0].0, &cells).map_err(|error| problem(error, game))?;
    }
    Ok(moves)
}

/// Why a clause changes nothing.
pub(super) fn idle_note(clause: &Clause, game: &Game) -> Option<Words> {
    let &(action, cell) = resolve(clause, game).first()?;
    Some(Box::new(match (action, game.tile(cell)) {
        (Action::Chord, _) => MinesNote::NothingToChord { cell },
        (_, Some(Tile::Open(_))) => MinesNote::AlreadyOpen { cell },
        (_, Some(Tile::Flag)) => MinesNote::AlreadyFlagged { cell },
        (_, Some(Tile::Mark)) => MinesNote::AlreadyMarked { cell },
        _ => MinesNote::AlreadyBare { cell },
    }))
}
