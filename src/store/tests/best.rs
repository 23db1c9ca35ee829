//! What `best` shows, and the results against the army chess computer.

use super::support::{WIN, assert_has};
use crate::console::TestShell;
use crate::store::clock;
use std::fs;
use std::time::Duration;
use tempfile::{TempDir, tempdir};
use unicode_width::UnicodeWidthStr;

const PLAIN_EXPERT: &str = "16 30 99 opening open ordinary";

/// A data folder with these records, each a board with its rules and a result, the oldest first.
fn home_with(records: impl IntoIterator<Item = String>) -> TempDir {
    let home = tempdir().unwrap();
    let mut text = "mineline records 2\n".to_owned();
    for (id, record) in (1_u64..).zip(records) {
        text += &format!("{id:016x} {} {record}\n", 1_700_000_000 + id);
    }
    fs::write(home.path().join("records"), text).unwrap();
    home
}

fn expert_wins(seconds: impl IntoIterator<Item = u64>) -> impl Iterator<Item = String> {
    seconds.into_iter().map(|time| format!("{PLAIN_EXPERT} won {time}000 150 interrupted"))
}

#[track_caller]
fn assert_fits(text: &str, rows: usize) {
    assert!(text.lines().count() <= rows && text.lines().all(|it| it.width() <= 80), "{text}");
}

#[test]
fn the_overview_fits_the_screen_and_keeps_the_boards_played_last() {
    let rules = "safe flags no-guess grade-3 auto-chord";
    let others = (1..=60).map(|mines| format!("100 100 {mines} {rules} won 4000000 9 straight"));
    let home = home_with(others.chain(expert_wins(100..140)));
    let progress = include_str!("../../../tests/fixtures/progress-2/army");
    fs::write(home.path().join("progress"), progress).unwrap();
    for options in ["", "--lang zh"] {
        let mut shell = TestShell::start(home.path(), options);
        assert_fits(&shell.ask("best"), 21);
        assert_fits(&shell.ask("best expert"), 21);
    }
    let mut shell = TestShell::start(home.path(), "");
    let overview = shell.ask("best");
    for part in
        ["Best 1:40.00", "Won 40 of 40", "100 100 60 ", "Older boards are not shown", "best expert"]
    {
        assert_has(&overview, part);
    }
    assert_has(&overview, "against easy: won 1, drew 0, lost 0");
    assert_has(&overview, "against hard: won 0, drew 1, lost 1");
    assert_eq!(shell.ask("best all").matches("Won ").count(), 61);
}

#[test]
fn a_board_is_named_as_after_new() {
    let home = home_with([
        format!("{PLAIN_EXPERT} lost"),
        "16 30 99 opening open no-guess won 70000 150 straight".to_owned(),
        "12 20 40 opening open ordinary auto-chord won 30000 50 straight".to_owned(),
    ]);
    let mut shell = TestShell::start(home.path(), "");
    for (line, part) in [
        ("best expert", "99 mines\n  Won 0 of 1"),
        ("best expert", "With other rules:\nexpert no-guess  Best 1:10.00  Won 1 of 1"),
        ("best 16 30 99 no-guess", "1:10.00"),
        ("成绩 高级 无猜", "1:10.00"),
        ("best 12 20 40", "With other rules:\n12 20 40 auto-chord  Best 0:30.00"),
        ("best 12 20 40 no-guess", "No results yet on 12 x 20"),
        ("best beginner", "No results yet on Beginner"),
        ("best no-guess", "best BOARD [RULES]"),
        ("best expret", "expert"),
        ("best expert seed 1", "\"seed\""),
    ] {
        assert_has(&shell.ask(line), part);
    }
}

#[test]
fn recent_times_are_drawn_or_told() {
    let home = home_with(expert_wins([130, 100, 110, 60]));
    let chart = "  2:10.00 | #\n          | # . #\n          | # # #\n  1:00.00 | # # # .\n";
    assert_has(&TestShell::start(home.path(), "").ask("best expert"), chart);
    let told = TestShell::start(home.path(), "--reader").ask("best expert");
    assert_has(&told, "took from 1:00.00 to 2:10.00. The latest first: 1:00.00,");
    assert!(!told.contains('|'), "{told}");
}

#[test]
fn a_time_leads_to_its_game_unless_an_earlier_release_set_it() {
    let home = home_with(["2 2 0 opening open ordinary won 9000 1 straight".to_owned()]);
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&[WIN[0], "flag 2 2", WIN[1], "unflag 2 2"]);
    clock::advance(Duration::from_secs(3));
    shell.ask_all(&["open 2 2", "new 3 3 0", "open 1 1"]);
    let best = shell.ask("best 2 2 0");
    let line_of = |time| best.lines().find(|it| it.contains("3BV") && it.contains(time)).unwrap();
    assert!(line_of("0:03.00").ends_with("game 2"), "{best}");
    assert!(line_of("0:09.00").ends_with("no game"), "{best}");
    assert_has(&best, "Times from earlier releases may have no game.");
    assert_has(&shell.ask_all(&["resume past 2", "stats"]), "Time 0:03.00");
}

#[test]
fn army_chess_counts_first_endings_against_the_computer_without_help() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    for uncounted in [
        &["army two"][..],
        &["army easy seed 1"],
        &["army easy", "hint"],
        &["army easy", "peek"],
        &["army easy", "flip 1 1", "undo"],
    ] {
        shell.ask_all(uncounted);
        assert_has(&shell.ask_all(&["resign", "best army"]), "No results yet");
    }
    shell.ask_all(&["army easy", "resign", "undo", "resign", "army easy blue", "resign"]);
    assert_eq!(shell.ask("best army"), "Army chess against easy: won 0, drew 0, lost 2.\n");
}

#[test]
fn a_mistake_waits_once_and_again_if_it_is_made_after_being_mended() {
    let home = tempdir().unwrap();
    let lines =
        "mistake a\nmistake b\nmistake a\nmended a\nmended c\nmistake c\nmistake a\nmended b\n";
    fs::write(home.path().join("progress"), format!("mineline progress 1\n{lines}")).unwrap();
    assert_has(&TestShell::start(home.path(), "").ask("best"), "\"drill mistakes\": 2.");
}

#[test]
fn a_level_means_the_rules_that_it_starts_now() {
    let home = home_with([
        format!("{PLAIN_EXPERT} auto-chord won 70000 150 straight"),
        format!("{PLAIN_EXPERT} lost"),
    ]);
    let mut shell = TestShell::start(home.path(), "");
    shell.ask("set style fast");
    let best = shell.ask("best expert");
    assert_has(&best, "99 mines, auto-chord\n  Won 1 of 1");
    assert_has(&best, "With other rules:\nexpert    Won 0 of 1");
    assert_has(&shell.ask("best expert auto-chord off"), "99 mines\n  Won 0 of 1");
}

#[test]
fn the_par_beside_a_best_time_is_that_games() {
    let home = home_with(expert_wins([60, 90]));
    let progress = include_str!("../../../tests/fixtures/progress-2/over-par");
    fs::write(home.path().join("progress"), progress).unwrap();
    let mut shell = TestShell::start(home.path(), "");
    assert_has(&shell.ask("best"), "Best 1:00.00 (par +21)  Won 2 of 2");
    assert_has(&shell.ask("best expert"), "Fewest clicks over par: 7.");
}

#[test]
fn each_game_that_the_win_rate_leaves_out_is_counted_once() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    // Ending a game again does not take it out of the win rate.
    shell.ask_all(&[WIN[0], WIN[1], "undo", "open 2 2"]);
    assert!(!shell.ask("best").contains("Not in"));
    // This game is left twice.
    shell.ask_all(&[WIN[0], "flag 1 1", "new 3 3 0", "resume", "flag 1 2"]);
    shell.ask_all(&[WIN[0], "hint", WIN[1], "undo", "open 2 2"]);
    for line in ["best", "best 2 2 0", "best all"] {
        let best = shell.ask(line);
        assert_has(&best, "Won 1 of 1 (100%)");
        assert_has(&best, "\n  Not in that win rate: 1 unfinished, 1 assisted.\n");
    }
    shell.ask_all(&["resume", "unflag 1 1 1 2", "open 2 2"]);
    let best = shell.ask("best");
    assert_has(&best, "Won 2 of 2");
    assert_has(&best, "Not in that win rate: 1 assisted.");
}

#[test]
fn later_endings_of_a_game_are_not_counted_as_assisted_games() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&WIN);
    for flags in ["flag 1 2", "flag 2 1", "flag 2 2"] {
        clock::advance(Duration::from_secs(1));
        shell.ask_all(&["undo", flags, &flags.replace("flag", "unflag"), "open 1 1"]);
    }
    assert_has(&shell.ask("games past"), "4. ");
    assert!(!shell.ask("best all").contains("assisted"));
}
