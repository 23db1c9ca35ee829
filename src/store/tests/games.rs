//! Unfinished games, and their clocks.

use super::support::{assert_has, home_with_a_game, journals};
use crate::console::TestShell;
use crate::store::{Store, clock};
use std::fs;
use std::time::Duration;
use tempfile::tempdir;

#[test]
fn every_game_is_kept_and_those_with_only_a_first_move_are_listed_last() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "--reader");
    for mines in 1..=25 {
        let flags = if mines == 7 { "flag 1 1" } else { "flag 1 1, 1 2" };
        shell.ask_all(&[&format!("new 9 9 {mines}"), flags]);
    }
    shell.ask_all(&["new expert seed 1", "8 8", "f 1 1", "army two", "1 1"]);
    assert_has(&shell.ask("games"), "1. Army chess");
    shell.quit();
    assert_eq!(journals(home.path()).len(), 27);

    let mut shell = TestShell::start(home.path(), "--reader");
    let games = shell.ask("games");
    assert!(games.starts_with("1. Expert") && games.lines().count() <= 22, "{games}");
    assert_has(&games, "There are 27. Type \"games 21\" for more.");
    assert_has(&shell.ask("resume 27"), "Mines 7 ");
}

#[test]
fn a_game_can_be_read_while_it_is_open_and_after_it_was_left() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&["new beginner", "flag 1 1", "new expert", "flag 1 1"]);
    let mut store = Store::at(home.path().to_owned());
    let games = store.games();
    assert_eq!(games.iter().filter(|game| store.read_game(game.id).is_some()).count(), 2);
    assert!(store.read_game(1).is_none());
}

#[test]
fn a_game_dated_in_the_future_does_not_stay_the_latest() {
    let home = home_with_a_game();
    let file = fs::File::options().write(true).open(journals(home.path()).remove(0)).unwrap();
    file.set_modified(std::time::SystemTime::now() + Duration::from_secs(86_400)).unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&["2", "flag 1 1, 1 2"]);
    shell.quit();
    assert_has(&TestShell::start(home.path(), "").ask("6"), "Resumed: Intermediate");
}

/// The last move is off the board, so playing the journal again would set it aside.
#[test]
fn a_large_game_is_listed_without_being_played_again() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    let moves = "0.000 flag 1 1\n0.000 undo\n".repeat(2000) + "1.000 flag 1 1, flag 99 99\n";
    let journal =
        format!("mineline journal 1\nmines 9 9 10\nrules opening open ordinary\nseed 1\n{moves}");
    fs::write(home.path().join("games/0000000000000001.game"), journal).unwrap();
    let mut shell = TestShell::start(home.path(), "");
    assert_has(&shell.ask("games"), "1. Beginner 9 x 9, 10 mines, 2 moves  Time 0:01");
    assert_has(&shell.ask_all(&["resume", "games"]), "set aside");
}

#[test]
fn a_large_game_that_had_ended_at_a_kill_is_not_offered() {
    let home = home_with_a_game();
    let mut shell = TestShell::start(home.path(), "--reader");
    shell.ask_all(&["new 200 200 9000 first any seed 1", "flag 1 1"]);
    assert_has(&shell.ask("open 100 1-200"), "You lose");
    drop(shell);
    assert_has(&TestShell::start(home.path(), "").ask("resume"), "Flags 3");
}

#[test]
fn the_clock_skips_the_waits_before_after_and_between() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "--level beginner --seed 1");
    // Each wait has its own length, so the total shows which ones were counted.
    for (line, seconds) in
        [("show", 1), ("open 3 4", 2), ("pause", 4), ("menu", 8), ("resume", 16), ("open 2 1", 32)]
    {
        shell.ask(line);
        clock::advance(Duration::from_secs(seconds));
    }
    assert_eq!(shell.ask("stats").split_whitespace().nth(1), Some("0:18.00"));
}

#[test]
fn a_bare_resume_takes_the_game_played_last_however_few_its_moves() {
    let home = home_with_a_game();
    TestShell::start(home.path(), "").ask_all(&["expert", "open 8 15", "quit"]);
    let mut shell = TestShell::start(home.path(), "");
    assert_has(&shell.greeting, "go on with: Expert");
    assert_has(&shell.ask("games"), "2. Expert");
    assert_has(&shell.ask("resume"), "Resumed: Expert");
}
