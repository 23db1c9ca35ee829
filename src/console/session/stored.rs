//! Games as saves and journals hold them: restoring one, and reading its summary.

use super::current::Current;
use crate::console::army::ArmyChess;
use crate::console::daily;
use crate::console::mines::{Minesweeper, start};
use crate::console::words::{Moves, Note, Words};
use crate::save::{self, Metadata, Origin, Save, Summary};
use mineline::formats::FileError;
use mineline::mines::Setup;

pub fn restore(save: &Save) -> Result<(Current, Metadata), FileError> {
    if save.keyword() == "army" {
        let ((history, metadata), players) = save::army::restore(save)?;
        return Ok((Current::Army(ArmyChess::new(history, players)), metadata));
    }
    let (history, metadata) = save::mines::restore(save)?;
    let mines = match metadata.origin {
        Origin::Daily(seed) => Minesweeper::for_daily(history, daily::restore(seed)),
        _ => Minesweeper::ordinary(history),
    };
    Ok((Current::Mines(mines), metadata))
}

pub fn origin(summary: &Summary) -> Option<Origin> {
    Origin::from_word(summary.game_lines.last()?)
}

/// The words of the game lines, without the seed line.
fn game_lines(summary: &Summary) -> Vec<&str> {
    summary.game_lines.iter().map(String::as_str).take_while(|&word| word != "seed").collect()
}

/// The board and the rules, if the game is Minesweeper.
pub fn setup(summary: &Summary) -> Option<Setup> {
    save::mines::read_game_lines(&game_lines(summary))
}

pub fn title(summary: &Summary) -> Option<Words> {
    Some(match (origin(summary)?, setup(summary)) {
        (Origin::Daily(seed), _) => daily::title(seed),
        (origin, Some(setup)) => start::title(setup, origin != Origin::Given),
        (_, None) => Box::new(save::army::read_game_lines(game_lines(summary).get(1..)?)?.1),
    })
}

/// What kind of game it is, and how far it has come.
pub fn named(summary: &Summary) -> Words {
    let game = Box::new(title(summary));
    match summary.moves {
        0 => game,
        moves => Box::new(Note::Progress { game, moves: Moves(moves) }),
    }
}
