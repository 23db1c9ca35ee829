//! What the screen follows.

use crate::console::view::Frame;
use mineline::Cell;

#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    /// The cell of the last move, which the board marks.
    pub marked: Option<Cell>,
    /// The middle of the window onto a large board.
    pub centre: Option<Cell>,
}

impl Focus {
    /// Turns to a move. A `steady` window stays put while the moves are well inside it.
    pub fn follow(&mut self, cell: Option<Cell>, steady: Option<Frame>) {
        self.marked = cell;
        if !cell.zip(steady).is_some_and(|(cell, window)| window.surrounds(cell)) {
            self.centre = cell;
        }
    }
}
