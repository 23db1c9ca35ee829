//! Lessons and daily boards.

use super::support::{assert_has, journals};
use crate::console::TestShell;
use crate::store::clock;
use std::fs;
use tempfile::tempdir;

#[test]
fn the_place_in_the_lessons_is_remembered_and_only_a_newcomer_is_pointed_to_them() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    assert_has(&shell.greeting, "New to Minesweeper?");
    assert_has(&shell.ask_all(&["10", "1 4", "2 4", ""]), "Lesson 2 of");
    drop(shell);
    let mut shell = TestShell::start(home.path(), "");
    assert!(!shell.greeting.contains("New to") && journals(home.path()).is_empty());
    assert_has(&shell.ask("learn"), "Lesson 2 of");
}

#[test]
fn only_the_first_try_at_todays_board_counts_and_it_extends_the_streak() {
    let home = tempdir().unwrap();
    let today = clock::today();
    let yesterday = today.pred_opt().unwrap().format("%Y%m%d");
    let progress =
        format!("mineline progress 1\ndaily 1 begun {yesterday}\ndaily 1 ended 9000 alone plain\n");
    fs::write(home.path().join("progress"), progress).unwrap();
    let (_, layout) =
        mineline::deal::daily(today.format("%Y%m%d").to_string().parse().unwrap()).unwrap();
    let safe = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    let win = safe.fold("open".to_owned(), |line, cell| format!("{line} {cell}"));
    let mut shell = TestShell::start(home.path(), "--reader");
    assert_has(&shell.ask("daily 2999-01-01"), "has not come yet");
    shell.ask_all(&["12", &format!("mark {}", layout.mines().next().unwrap())]);
    shell.quit();
    let mut shell = TestShell::start(home.path(), "--reader");
    assert_has(&shell.ask("daily"), "Resumed: Daily board");
    assert_has(&shell.ask(&win), ", streak 2");
    let again = shell.ask_all(&["daily", &win, "best"]);
    for part in ["is practice", "No results yet", "Daily boards: won 2 of 2. Streak 2."] {
        assert_has(&again, part);
    }
}
