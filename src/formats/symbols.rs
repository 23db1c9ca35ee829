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

/// Symbols, their usual meaning in a layout, and the meanings that they may have in a position.
const TABLE: &[(&str, Option<Meaning>, &[Meaning])] = &[
    ("._-Ee/·・⬜⬛🟦🟩🟫🟨🔲🔳◻◼◽◾▪▫■□", Some(Safe), &[Blank, Covered]),
    ("*Mm@💣💥雷", Some(Mine), &[Flag]),
    ("#Hh?❓❔", None, &[Covered]),
    ("xX", Some(Mine), &[Covered]),
    ("Ff!🚩⛳旗", None, &[Flag]),
    (" ", Some(Safe), &[Blank]),
];

pub(super) fn in_layout(symbol: char) -> Option<Meaning> {
    TABLE.iter().find(|row| row.0.contains(symbol))?.1
}

pub(super) fn in_position(symbol: char) -> &'static [Meaning] {
    TABLE.iter().find(|row| row.0.contains(symbol)).map_or(&[], |row| row.2)
}

/// Whether `c` can be a cell's number, or is in the table.
pub(super) fn is_known(c: char) -> bool {
    matches!(c, '0'..='8' | '.' | '*' | '#') || !in_position(c).is_empty()
}

/// The symbol that a token between separators stands for, if it is one cell.
pub(super) fn of_token(token: &str) -> Option<char> {
    let mut chars = token.chars();
    match (chars.next(), chars.next()) {
        (first, None) => first,
        // A spreadsheet may write a whole number as `1.0`.
        (Some(digit @ '0'..='9'), Some('.')) if &token[2..] == "0" => Some(digit),
        // Programs that keep a board as numbers print -1 for a mine or a covered cell.
        _ if token == "-1" || token.eq_ignore_ascii_case("true") => Some('*'),
        _ => token.eq_ignore_ascii_case("false").then_some('.'),
    }
}
