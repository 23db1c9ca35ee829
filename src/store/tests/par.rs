//! The clicks over par in `best`.

use super::support::assert_has;
use crate::console::TestShell;
use std::fs;
use tempfile::tempdir;

#[test]
fn best_shows_the_closest_win_that_had_no_help() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&["new 2 2 0", "flag 2 2", "unflag 2 2", "open 1 1"]);
    shell.ask_all(&["new 2 2 0", "auto all"]);
    assert_has(&shell.ask("best"), "(par +2)");
    shell.ask_all(&["new 2 2 0", "open 1 1"]);
    assert_has(&shell.ask("best 2 2 0"), "Fewest clicks over par: 0.");
}

#[test]
fn auto_chord_has_neither_par_nor_efficiency_in_best() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&["new 2 2 0 auto-chord", "open 1 1", "new 2 2 0 auto-chord", "open 1 1"]);
    let best = shell.ask("best 2 2 0 auto-chord");
    assert_has(&best, "Mean time");
    assert!(!best.contains("over par") && !best.contains("efficiency"), "{best}");
}

#[test]
fn stored_clicks_over_par_are_read() {
    let home = tempdir().unwrap();
    let win = |id| format!("{id} 1700000000 16 30 99 opening open ordinary won 90000 170 straight");
    let records = format!("mineline records 1\n{}\n{}\n", win(1), win(2));
    fs::write(home.path().join("records"), records).unwrap();
    let progress = include_str!("../../../tests/fixtures/progress-2/over-par");
    fs::write(home.path().join("progress"), progress).unwrap();
    assert_has(&TestShell::start(home.path(), "").ask("best 16 30 99"), "over par: 7.");
}
