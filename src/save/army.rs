//! The header of a saved game of army chess, and restoring the game.

use super::metadata::Metadata;
use super::reader::Save;
use super::writer::Header;
use mineline::army::{Game, Players, Side};
use mineline::formats::{FileError, army_deal};
use mineline::history::History;

pub fn game_lines(game: &Game, players: Players) -> String {
    header(game, players).game_lines
}

/// The side that starts and the players, in the words after `army`.
pub fn read_game_lines(words: &[&str]) -> Option<(Side, Players)> {
    let turn = Side::from_name(words.first()?)?;
    Some((turn, army_deal::read_players(words[1..].iter().copied(), turn)?))
}

pub fn header(game: &Game, players: Players) -> Header {
    // The seed goes between the first line of a deal file and its rows.
    let mut game_lines = army_deal::write(game.deal(), players);
    let layout_lines = game_lines.split_off(game_lines.find('\n').map_or(0, |end| end + 1));
    Header { game_lines, layout_lines }
}

pub fn restore(save: &Save) -> Result<((History<Game>, Metadata), Players), FileError> {
    let mut reader = save.reader();
    let (turn, players) = reader.line("army SIDE PLAYERS", read_game_lines)?;
    let origin = reader.origin()?;
    let deal = army_deal::read_rows(reader.text, &mut reader.lines, turn, 0)?;
    Ok((reader.replay(Game::new(deal), origin)?, players))
}
