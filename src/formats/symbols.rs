//! What each symbol in a grid can stand for. A digit is a number, or a mine in a grid of 0 and 1.

named_enum! {
    /// What a symbol in a grid stands for.
    pub enum Meaning {
        /// In a layout, a mine.
        Mine = "mine",
        /// In a layout, a cell without a mine.
        Safe = "safe",
        /// In a position, a covered cell with a flag.
        Flag = "flag",
        /// In a position, a covered cell.
        Covered = "covered",
        /// In a position, an open cell that touches no mine.
        Blank = "blank",
    }
}

use Meaning::{Blank, Covered, Flag, Mine, Safe};

/// Stands for a space that has a bar or a bracket on each side, which is certainly a cell.
pub(super) const EMPTY_FIELD: char = '␣';

/// Symbols, their usual meaning in a layout, and the meanings that they may have in a position.
const TABLE: &[(&str, Option<Meaning>, &[Meaning])] = &[
    ("._-Ee/␣·⬜⬛🟦🟩🟫🟨🔲🔳◻◼◽◾▪▫■□", Some(Safe), &[Blank, Covered]),
    ("*Mm@💣💥雷", Some(Mine), &[Flag]),
    ("#Hh?❓❔", None, &[Covered]),
    ("xX", Some(Mine), &[Covered]),
    ("Ff!🚩⛳", None, &[Flag]),
    (" ", Some(Safe), &[Blank]),
];

pub(super) fn in_layout(symbol: char) -> Option<Meaning> {
    TABLE.iter().find(|row| row.0.contains(symbol))?.1
}

pub(super) fn in_position(symbol: char) -> &'static [Meaning] {
    TABLE.iter().find(|row| row.0.contains(symbol)).map_or(&[], |row| row.2)
}

/// Whether `c` is a digit or is in the table.
pub(super) fn is_known(c: char) -> bool {
    c.is_ascii_digit() || matches!(c, '.' | '*' | '#') || !in_position(c).is_empty()
}
