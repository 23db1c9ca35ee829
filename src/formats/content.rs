//! What the readers make of a file, for the program.

use super::position::FlaggedPosition;
use super::save::Save;
use super::warning::Warning;
use crate::army::{Deal, Players};
use crate::grid::Cell;
use crate::mines::Layout;

/// What a grid of cells can be. A caller says which it prefers, for a grid that fits as both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridKind {
    /// The mines of a board.
    Layout,
    /// Open numbers and covered cells.
    Position,
}

/// A [`Document`](super::Document) with what only the program uses: a layout's first cell, and a position's flags.
#[derive(Debug)]
#[allow(missing_docs, reason = "as in `Document`")]
pub enum Content {
    Save(Save),
    /// A layout, and the cell that is open at the start if the file names one.
    Layout(Layout, Option<Cell>),
    /// A layout, and the cells that are open before the first move.
    WholeBoard(Layout, Vec<Cell>),
    Position(FlaggedPosition),
    Deal(Deal, Players),
}

/// What a file holds, and what the player should know of how it was read.
#[derive(Debug)]
pub struct ParsedFile {
    /// What it holds.
    pub content: Content,
    /// What the reader had to decide, left out or found odd.
    pub warnings: Vec<Warning>,
}

impl From<Content> for ParsedFile {
    fn from(content: Content) -> Self {
        Self { content, warnings: Vec::new() }
    }
}
