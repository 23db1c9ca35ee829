//! Writes a position as a `.mine` file.

use crate::grid::Cell;
use crate::mines::{Game, Tile};

/// What the player sees of a game, as a position file.
pub fn write(game: &Game) -> String {
    let size = game.size();
    let mut file = format!("{}x{}x{}\n", size.cols(), size.rows(), game.setup().mines());
    for row in 1..=size.rows() {
        file.extend((1..=size.cols()).map(|col| match game.tile(Cell::new(row, col)) {
            Some(Tile::Open(number)) => char::from(b'0' + number),
            Some(Tile::Flag | Tile::WrongFlag) => 'F',
            _ => 'H',
        }));
        file.push('\n');
    }
    file
}
