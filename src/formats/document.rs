//! What the readers make of a file.

use super::links::LinkedBoard;
use super::text::Text;
use super::warning::Warning;
use crate::army::{Deal, Players};
use crate::grid::Cell;
use crate::mines::{Layout, Position};
use std::collections::BTreeSet;

/// What a file holds.
#[derive(Debug)]
#[non_exhaustive]
pub enum Document {
    /// The text of a game that the `mineline` program saved. Checking it is left to that program.
    Save(Text),
    /// The mines of a board.
    Layout(Layout),
    /// Open numbers to analyse.
    Position(Position),
    /// An army chess position and its players.
    Deal(Deal, Players),
}

/// A [`Document`], with the marks on its cells and how it was read.
#[derive(Debug)]
#[non_exhaustive]
pub struct ParsedFile {
    /// What the file holds.
    pub document: Document,
    /// For a layout, the cell to open first, if the file names one.
    pub first: Option<Cell>,
    /// For a layout, the cells that are open before the first move.
    pub open: Vec<Cell>,
    /// For a position, the cells that somebody flagged.
    pub flags: BTreeSet<Cell>,
    /// What the reader had to decide, left out or found odd.
    pub warnings: Vec<Warning>,
}

impl From<Document> for ParsedFile {
    fn from(document: Document) -> Self {
        Self {
            document,
            first: None,
            open: Vec::new(),
            flags: BTreeSet::new(),
            warnings: Vec::new(),
        }
    }
}

impl From<LinkedBoard> for ParsedFile {
    fn from((layout, first): LinkedBoard) -> Self {
        Self { first, ..Document::Layout(layout).into() }
    }
}

/// What a grid of cells can be. A caller says which it prefers, for a grid that fits as both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridKind {
    /// The mines of a board.
    Layout,
    /// Open numbers and covered cells.
    Position,
}
