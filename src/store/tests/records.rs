//! Best times, win rates and streaks.

use super::support::{WIN, assert_has, journals, number_after};
use crate::console::TestShell;
use crate::store::clock;
use std::fs;
use std::time::Duration;
use tempfile::tempdir;

#[test]
fn only_unassisted_first_endings_are_recorded() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    let mut best_after = |lines: &[&str]| shell.ask_all(&[lines, &["best all"]].concat());
    assert_has(
        &best_after(&[WIN[0], WIN[1], "undo", "redo", "restart", WIN[1]]),
        "Won 1 of 1 (100%). Streak 1",
    );
    assert_has(
        &best_after(&[WIN[0], WIN[1], "review", "peek", "new seed 1", WIN[1]]),
        "Won 2 of 2 (100%). Streak 2",
    );
    assert_has(&best_after(&[WIN[0], "hint", WIN[1]]), "Won 2 of 2 (100%). Streak 0, longest 2");
    // With one flag in the flood's way, a game has begun and is not won.
    let begin = [WIN[0], "flag 2 2", WIN[1]];
    assert_has(
        &best_after(&[&begin[..], &["pause", "unflag 2 2", "open 2 2"]].concat()),
        "(paused or resumed)",
    );
    assert_has(&best_after(&[&begin[..], &WIN].concat()), "Won 4 of 4 (100%). Streak 1, longest 2");
    let lost = best_after(&[
        "new 1 9 7 first safe",
        "open 1 1, 1 2, 1 3, 1 4, 1 5, 1 6, 1 7, 1 8",
        "undo",
        "auto all",
    ]);
    assert_eq!(
        number_after(lost.split("1 x 9").nth(2).unwrap().split('(').next().unwrap(), " of "),
        1
    );
}

#[test]
fn a_game_that_ended_as_the_program_was_killed_is_recorded_once() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    let journal = "mineline journal 1\nmines 1 2 1\nrules safe open ordinary\nseed 1\nlayout 1 1\n.*\n2.500 open 1 1\n";
    for _ in 0..2 {
        fs::write(home.path().join("games/0000000000000001.game"), journal).unwrap();
        let best = TestShell::start(home.path(), "").ask("best");
        assert!(
            best.contains("Won 1 of 1")
                && best.contains("0:02.50")
                && journals(home.path()).is_empty(),
            "{best}"
        );
    }
}

#[test]
fn trying_flags_earns_no_best_time_and_a_flag_starts_the_clock() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "--first any --win flags");
    for _ in 0..6 {
        let tries = ["new 1 2 1", "flag 1 1", "unflag 1 1", "flag 1 2"];
        let said = shell.ask_all(&tries);
        assert!(said.contains("That makes it") && said.contains("You win"), "{said}");
    }
    assert_has(&shell.ask("best"), "No results yet");
    shell.ask_all(&["new 9 9 10", "flag 1 1", "unflag 1 1"]);
    clock::advance(Duration::from_millis(1100));
    assert!(number_after(&shell.ask("show"), "Time 0:") >= 1);
}

#[test]
fn an_ending_and_the_best_times_agree_on_a_win_by_flags() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    let journal = "mineline journal 1\nmines 1 5 1\nrules safe flags ordinary\nseed 1\nlayout 1 1\n.*...\n0.000 open 1 1\n2.000 clock\n";
    fs::write(home.path().join("games/0000000000000001.game"), journal).unwrap();
    let mut shell = TestShell::start(home.path(), "");
    let ending = shell.ask_all(&["6", "flag 1 2"]);
    let best = shell.ask("best all");
    let speed = |text: &str| text.split_once("3BV/s ").unwrap().1[..4].to_owned();
    assert!(ending.contains("3BV 1/2") && best.contains("3BV 1 "), "{ending}{best}");
    assert_eq!(speed(&ending), speed(&best));
}
