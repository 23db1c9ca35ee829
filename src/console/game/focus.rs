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
    /// Marks a move, and turns to it.
    pub fn follow(&mut self, cell: Option<Cell>, steady: Option<Frame>) {
        self.marked = cell;
        match cell {
            Some(cell) => self.turn_to(cell, steady),
            None => self.centre = None,
        }
    }

    /// A `steady` window stays put while the cells are well inside it.
    pub fn turn_to(&mut self, cell: Cell, steady: Option<Frame>) {
        if !steady.is_some_and(|window| window.surrounds(cell)) {
            self.centre = Some(cell);
        }
    }
}
