//! How a move is typed.

use crate::Cell;

/// A move with its cell left open, such as `open {row} {col}`.
///
/// `{row}` and `{col}` count from 1, and `{row0}` and `{col0}` from 0. `{letter}` is the column's
/// letter. A backslash and `n` stand between the answers to separate prompts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(String);

const ROWS: [&str; 2] = ["{row}", "{row0}"];
const COLS: [&str; 3] = ["{col}", "{col0}", "{letter}"];

impl Template {
    /// Returns `None` unless `text` names both a row and a column, and has no other braces.
    pub fn new(text: &str) -> Option<Self> {
        let names = |fields: &[&str]| fields.iter().any(|field| text.contains(field));
        let rest = ROWS.iter().chain(&COLS).fold(text.to_owned(), |rest, it| rest.replace(it, ""));
        (names(&ROWS) && names(&COLS) && !rest.contains(['{', '}']))
            .then(|| Self(text.replace("\\n", "\n")))
    }

    /// The number that is typed for the first row.
    pub(super) fn first_row(&self) -> usize {
        usize::from(self.0.contains("{row}"))
    }

    /// The lines that name `cell`, which may be off the board. `a` is the first column's letter.
    pub(super) fn lines(&self, cell: Cell, a: char) -> Vec<String> {
        let (row, col) = (cell.row() as i64, cell.col() as i64);
        let letter = char::from(a as u8 + (col - 1).clamp(0, 25) as u8);
        let text = (self.0.replace("{row}", &row.to_string()))
            .replace("{row0}", &(row - 1).to_string())
            .replace("{col}", &col.to_string())
            .replace("{col0}", &(col - 1).to_string())
            .replace("{letter}", &letter.to_string());
        text.split('\n').map(str::to_owned).collect()
    }

    /// The same move with a letter in place of its row.
    pub(super) fn with_letter_for_row(&self) -> Self {
        Self(ROWS.iter().fold(self.0.clone(), |text, field| text.replace(field, "z")))
    }
}
