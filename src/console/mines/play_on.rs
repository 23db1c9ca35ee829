//! The game that a position becomes when a move is made on it.

use super::clause::problem;
use super::game::Minesweeper;
use super::odds::impossible;
use super::words::MinesRefusal;
use crate::console::sources::FlaggedPosition;
use crate::console::words::{Mines, Problem};
use crate::save::{Metadata, Origin, Tag};
use mineline::Cell;
use mineline::history::{Author, History};
use mineline::mines::{Action, Game, Layout, Move, Position, Rules, Win};
use mineline::solver::{self, CountError};
use std::cell::OnceCell;
use std::time::Duration;

/// The mines that a position gets from a seed. They are drawn when first needed and then kept,
/// since the preview asks for the game at every key.
pub(super) struct DrawnMines {
    seed: u64,
    layout: OnceCell<Result<Layout, CountError>>,
}

impl DrawnMines {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, layout: OnceCell::new() }
    }

    fn layout(&self, position: &Position) -> Result<Layout, Problem> {
        match self.layout.get_or_init(|| solver::sample(position, self.seed)).clone() {
            Ok(layout) => Ok(layout),
            Err(CountError::Impossible(why)) => Err(impossible(why, position)),
            Err(_) => Err(MinesRefusal::TooHardToPlayOn.into()),
        }
    }
}

/// A game that starts with the position's cells open. Its flags are a first step, so `undo` and
/// `restart` can lift them. Whether this is refused never depends on the mines that are drawn.
pub(super) fn game_from(
    FlaggedPosition { position, flags }: &FlaggedPosition,
    mines: &DrawnMines,
    rules: Rules,
) -> Result<(Minesweeper, Metadata), Problem> {
    let total = position.total().ok_or(MinesRefusal::NoTotalToPlayOn)?;
    let open: Vec<Cell> = position.size().cells().filter(|&it| !position.is_covered(it)).collect();
    if open.len() + total == position.size().area() {
        return Err(MinesRefusal::OnlyMinesLeft.into());
    }
    // With a flag for every mine, the draw itself could win the game before the move is played.
    if rules.win() == Win::Flags && flags.len() >= total.max(1) {
        return Err(MinesRefusal::AllFlagsUsed { flags: flags.len(), mines: Mines(total) }.into());
    }
    let game = Game::with_open_cells(mines.layout(position)?, &open, rules);
    let mut history = History::new(game.map_err(|_| MinesRefusal::NotLaid)?);
    let mut metadata = Metadata::new(Origin::Seed(mines.seed));
    metadata.tag(Tag::Assisted);

    // As a step of the coach's, the flags set off no auto-chord.
    let mut step = history.begin_step(Duration::ZERO, Author::Machine);
    for &cell in flags {
        step.play(Move::At(Action::Flag, cell)).map_err(|error| problem(error, step.game()))?;
    }
    if step.commit() {
        metadata.add_last_step(&history);
    }
    Ok((Minesweeper::ordinary(history), metadata))
}
