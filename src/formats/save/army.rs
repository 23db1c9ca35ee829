//! The header of a saved game of army chess, and restoring the game.

use super::metadata::Metadata;
use super::reader::Save;
use super::writer::Header;
use crate::army::{Game, Players, Side};
use crate::formats::{FileError, army_deal};
use crate::history::History;

pub fn heading(game: &Game, players: Players) -> String {
    army_deal::first_line(game.deal(), players)
}

/// The side that starts and the players, in the words after `army`.
pub fn read_heading(words: &[&str]) -> Option<(Side, Players)> {
    let turn = Side::from_name(words.first()?)?;
    Some((turn, army_deal::read_players(words[1..].iter().copied(), turn)?))
}

pub fn header(game: &Game, players: Players) -> Header {
    Header {
        version: 1,
        heading: heading(game, players),
        layout_lines: army_deal::rows(game.deal()),
    }
}

pub fn restore(save: &Save) -> Result<((History<Game>, Metadata), Players), FileError> {
    let mut reader = save.reader();
    let (turn, players) = reader.line("army SIDE PLAYERS", read_heading)?;
    let origin = reader.origin()?;
    let deal = army_deal::read_rows(reader.text, &mut reader.lines, turn, 0)?;
    Ok((reader.replay(Game::new(deal), origin)?, players))
}
