//! What each symbol in a grid can stand for. A digit is a number, or a mine in a grid of 0 and 1.

use super::text::cell_chars;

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

/// Symbols, their meaning in a layout, and the meanings that they may have in a position.
const TABLE: &[(&str, Option<Meaning>, &[Meaning])] = &[
    ("._-Ee⬜⬛🟦🟩🟫🟨🔲🔳◻◼◽◾▪▫■□", Some(Safe), &[Blank, Covered]),
    ("*Mm@💣💥", Some(Mine), &[Flag]),
    ("#Hh?❓❔", None, &[Covered]),
    ("xX", Some(Mine), &[Covered]),
    ("Ff🚩⛳", None, &[Flag]),
    (" ", Some(Safe), &[Blank]),
];

pub(super) fn in_layout(symbol: char) -> Option<Meaning> {
    TABLE.iter().find(|row| row.0.contains(symbol))?.1
}

pub(super) fn in_position(symbol: char) -> &'static [Meaning] {
    TABLE.iter().find(|row| row.0.contains(symbol)).map_or(&[], |row| row.2)
}

pub(super) fn is_cell(c: char) -> bool {
    c.is_ascii_digit() || !in_position(c).is_empty()
}

/// Whether `line` has cells and nothing else.
pub(super) fn is_row(line: &str) -> bool {
    cell_chars(line).next().is_some() && cell_chars(line).all(is_cell)
}

/// The characters of `cells` that are not digits, each once, in the order that they first appear.
pub(super) fn signs(cells: impl Iterator<Item = char>) -> Vec<char> {
    let mut signs = Vec::new();
    for c in cells {
        if !c.is_ascii_digit() && !signs.contains(&c) {
            signs.push(c);
        }
    }
    signs
}
