//! Which cell is in brackets, and which part of a large board is on the screen.

use crate::console::view::Frame;
use mineline::Cell;

#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    /// The cell of the last move, which the board shows in brackets.
    pub marked: Option<Cell>,
    /// The middle of the window onto a large board.
    pub centre: Option<Cell>,
}

impl Focus {
    /// Puts the brackets on `cell`, and brings it into the window as [`Self::centre_on`] does.
    pub fn follow(&mut self, cell: Option<Cell>, current_window: Option<Frame>) {
        self.marked = cell;
        match cell {
            Some(cell) => self.centre_on(cell, current_window),
            None => self.centre = None,
        }
    }

    /// Centres the window on `cell`. A screen that holds still passes its `current_window`, which
    /// then stays where it is if it already shows the cell and its neighbours.
    pub fn centre_on(&mut self, cell: Cell, current_window: Option<Frame>) {
        if !current_window.is_some_and(|window| window.surrounds(cell)) {
            self.centre = Some(cell);
        }
    }
}
