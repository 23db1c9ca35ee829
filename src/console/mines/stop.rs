//! One position of a walk.

use crate::console::reply::Part;
use crate::console::view::Highlight;
use mineline::Cell;
use mineline::mines::Game;

pub struct Stop {
    pub game: Game,
    /// The cells that a screen reader is told of, as changed since the stop before.
    pub changed: Vec<Cell>,
    pub highlight: Highlight,
    /// What is said under the board.
    pub parts: Vec<Part>,
}
