//! Clicks on the board. Most stand for a line, and take its path.

use super::Shell;
use crate::console::game::{Button, Click};
use crate::console::mines;
use crate::console::session::Current;
use mineline::Cell;

impl Shell {
    /// What a click on a cell of the board on show does, if anything.
    pub fn click(&mut self, button: Button, cell: Cell) -> Option<Click> {
        let takes_moves = self.shows_game();
        let size = self.board_size();
        match &mut self.shown_mut()?.current {
            Current::Army(army) if takes_moves => army.click(button, cell),
            // It is refused like any move on an earlier position or a finished game, with the reason.
            Current::Army(_) => Some(Click::Line(format!("flip {cell}"))),
            // Without a total no move can be made, so a click asks why.
            Current::Position(loaded) if loaded.flagged.position.total().is_none() => {
                loaded.flagged.position.is_covered(cell).then(|| Click::Line(format!("why {cell}")))
            }
            Current::Position(loaded) => mines::click(button, cell, &loaded.flagged, size),
            Current::Mines(game) => mines::click(button, cell, game.game(), size),
        }
    }
}
