//! How saves and records write a board and its rules.

use mineline::Size;
use mineline::mines::{First, Grade, Guesses, Rules, Setup, Win};

/// `ROWS COLS MINES`.
pub fn write_board(setup: Setup) -> String {
    format!("{} {} {}", setup.size().rows(), setup.size().cols(), setup.mines())
}

/// Reads what [`write_board`] writes. The board has the default rules.
pub fn read_board(words: &[&str]) -> Option<Setup> {
    let [rows, cols, mines] = words else { return None };
    Setup::new(Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()?, mines.parse().ok()?).ok()
}

/// `FIRST WIN ordinary|no-guess [grade-N] [auto-chord] [fair|cruel]`.
pub fn write_rules(rules: Rules) -> String {
    let deal = if rules.no_guess() { "no-guess" } else { "ordinary" };
    let chord = if rules.auto_chord() { " auto-chord" } else { "" };
    let grade = rules.grade().map_or(String::new(), |grade| format!(" grade-{}", grade.name()));
    let guesses = match rules.guesses() {
        Guesses::Luck => String::new(),
        other => format!(" {}", other.name()),
    };
    format!("{} {} {deal}{grade}{chord}{guesses}", rules.first().name(), rules.win().name())
}

/// Reads what [`write_rules`] writes.
pub fn read_rules(words: &[&str]) -> Option<Rules> {
    let [first, win, deal @ ("ordinary" | "no-guess"), later @ ..] = words else { return None };
    let rules = Rules::new(First::from_name(first)?, Win::from_name(win)?, *deal == "no-guess");
    later.iter().try_fold(rules.ok()?, |rules, &word| match word {
        "fair" | "cruel" => Some(rules.with_guesses(Guesses::from_name(word)?)),
        "auto-chord" => Some(rules.with_auto_chord(true)),
        _ => rules.with_grade(Some(Grade::from_name(word.strip_prefix("grade-")?)?)).ok(),
    })
}
