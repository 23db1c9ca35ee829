//! Moves as the commands that make them.

use crate::grid::Cell;
use std::fmt;

/// Why a text is not a [`Move`](crate::mines::Move) or a [`Turn`](crate::army::Turn).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is written as {expected}")]
pub struct ParseMoveError {
    /// The forms that would have been accepted.
    pub(crate) expected: &'static str,
}

/// A move that can be written as its command, and read back.
pub trait Notation: Copy + PartialEq + fmt::Display {
    /// The move that takes a game back to its start.
    const RESTART: Self;

    /// The move of a command word and its cells.
    fn from_parts(word: &str, cells: &[Cell]) -> Option<Self>;

    /// The cell that the move ends on, which a board marks.
    fn cell(self) -> Option<Cell>;

    /// Whether the game made this move behind the board. It is stored, but never shown or counted.
    fn is_hidden(self) -> bool {
        false
    }

    /// The move that displays as `command`.
    fn from_command(command: &str) -> Option<Self> {
        let mut words = command.split_ascii_whitespace();
        let word = words.next()?;
        let mut cells = Vec::new();
        while let Some(row) = words.next() {
            cells.push(Cell::new(row.parse().ok()?, words.next()?.parse().ok()?));
        }
        Self::from_parts(word, &cells)
    }
}
