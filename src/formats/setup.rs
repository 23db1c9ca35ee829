//! A board and its rules as saves and records both spell them.

use crate::grid::Size;
use crate::mines::{First, Rules, Setup, Win};

/// `ROWS COLS MINES`.
pub fn write_board(setup: Setup) -> String {
    format!("{} {} {}", setup.size().rows(), setup.size().cols(), setup.mines())
}

/// The board of those three words, under the default rules.
pub fn read_board(words: &[&str]) -> Option<Setup> {
    let [rows, cols, mines] = words else { return None };
    Setup::new(Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()?, mines.parse().ok()?).ok()
}

/// `FIRST WIN ordinary|no-guess`.
pub fn write_rules(rules: Rules) -> String {
    let deal = if rules.no_guess() { "no-guess" } else { "ordinary" };
    format!("{} {} {deal}", rules.first().name(), rules.win().name())
}

/// The rules of those three words.
pub fn read_rules(words: &[&str]) -> Option<Rules> {
    let [first, win, deal @ ("ordinary" | "no-guess")] = words else { return None };
    Rules::new(First::from_name(first)?, Win::from_name(win)?, *deal == "no-guess").ok()
}
