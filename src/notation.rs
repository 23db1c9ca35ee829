//! Moves as the commands that make them.

use crate::grid::Cell;

/// A move that can be written as its command, and read back.
pub trait Notation: Copy + PartialEq + std::fmt::Display {
    /// The move that takes a game back to its start.
    const RESTART: Self;

    /// The move of a command word and its cells.
    fn from_parts(word: &str, cells: &[Cell]) -> Option<Self>;

    /// The cell that the move ends on, which a board marks.
    fn cell(self) -> Option<Cell>;

    /// The move of a command exactly as the move displays.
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
