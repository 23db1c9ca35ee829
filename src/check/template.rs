//! How a move is typed.

use crate::Cell;

/// A move with its cell left open, such as `open {row} {col}`.
///
/// `{row}` and `{col}` count from 1, and `{row0}` and `{col0}` from 0. `{letter}` is the column's
/// letter, and `{rowletter}` the row's. A backslash and `n` stand between the answers to separate prompts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(String);

const ROWS: [&str; 3] = ["{row}", "{row0}", "{rowletter}"];
const COLS: [&str; 3] = ["{col}", "{col0}", "{letter}"];

impl Default for Template {
    fn default() -> Self {
        Self("{row} {col}".to_owned())
    }
}

impl Template {
    /// Returns `None` unless `text` names both a row and a column, and has no other braces.
    pub fn new(text: &str) -> Option<Self> {
        let names = |fields: &[&str]| fields.iter().any(|field| text.contains(field));
        let rest = ROWS.iter().chain(&COLS).fold(text.to_owned(), |rest, it| rest.replace(it, ""));
        (names(&ROWS) && names(&COLS) && !rest.contains(['{', '}']))
            .then(|| Self(text.replace("\\n", "\n")))
    }

    /// Whether the template agrees with the `label` of the board's first row. Without a label, only
    /// a template that somebody chose is trusted.
    pub(super) fn suits(&self, label: &str) -> bool {
        match label {
            "" => *self != Self::default(),
            "0" | "00" => self.0.contains("{row0}"),
            "1" | "01" => self.0.contains("{row}"),
            _ => label.eq_ignore_ascii_case("a") && self.0.contains("{rowletter}"),
        }
    }

    /// The lines that name `cell`, which may be off the board. `a` is the first letter.
    pub(super) fn lines(&self, cell: Cell, a: char) -> Vec<String> {
        let (row, col) = (cell.row() as i64, cell.col() as i64);
        let letter =
            |place: i64| char::from((a as i64 + place - 1).min(b'~'.into()) as u8).to_string();
        let text = (self.0.replace("{row}", &row.to_string()))
            .replace("{row0}", &(row - 1).to_string())
            .replace("{col}", &col.to_string())
            .replace("{col0}", &(col - 1).to_string())
            .replace("{rowletter}", &letter(row))
            .replace("{letter}", &letter(col));
        text.split('\n').map(str::to_owned).collect()
    }

    /// The same move with a letter in place of its row.
    pub(super) fn with_letter_for_row(&self) -> Self {
        Self(ROWS.iter().fold(self.0.clone(), |text, field| text.replace(field, "z")))
    }
}
