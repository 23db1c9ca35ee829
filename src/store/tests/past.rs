//! The archive of finished games, and looking at one.

use super::support::{WIN, assert_has, journals};
use crate::console::TestShell;
use crate::save::Summary;
use crate::store::{PastGame, Store, clock};
use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};
use tempfile::tempdir;

/// Only the first cell and one other are safe, so this line must open a mine.
const LOSS: [&str; 2] = ["new 1 9 7 first safe seed 1", "open 1 1-8"];
/// With one flag in the flood's way, a game has begun and is not won.
const BEGIN: [&str; 3] = [WIN[0], "flag 2 2", WIN[1]];
const FINISH: &str = "unflag 2 2 open 2 2";

fn past_ids(home: &Path) -> Vec<u64> {
    Store::at(home.to_owned()).past_games().iter().map(|game| game.id).collect()
}

/// Adds games that can be listed but not opened.
fn fill(home: &Path, ids: std::ops::Range<u64>, save: &str) {
    let game_lines = "mines 16 30 99 rules opening open no-guess grade-3 auto-chord seed 1";
    let summary = Summary::from_line(&format!("1 0 false over {game_lines}")).unwrap();
    let mut store = Store::at(home.to_owned());
    for id in ids {
        store.archive(PastGame::new(id, &summary, "lost", true, SystemTime::now()), true, save);
    }
}

#[test]
fn every_kind_of_finished_game_is_listed_after_a_kill() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    assert_has(&shell.ask("games past"), "no past game");
    shell.ask_all(&BEGIN);
    clock::advance(Duration::from_millis(2500));
    shell.ask(FINISH);
    shell.ask_all(&[&LOSS[..], &["army two", "flip 1 1", "resign", "learn", "menu"]].concat());
    shell.ask_all(&["daily", "auto all", "", "menu"]);
    let list = TestShell::start(home.path(), "").ask("games past");
    let rows: Vec<&str> = list.lines().collect();
    assert_eq!(rows.len(), 5, "{list}");
    assert_has(rows[0], "Daily board");
    assert_has(rows[1], "Army chess");
    assert_has(rows[2], "lost 0:00.00, assisted");
    assert!(rows[3].starts_with("4. ") && rows[3].ends_with("0 mines: won 0:02.50"), "{list}");
}

#[test]
fn a_past_game_can_be_studied_but_not_changed() {
    let home = tempdir().unwrap();
    TestShell::start(home.path(), "").ask_all(&[&BEGIN[..], &[FINISH]].concat());
    let mut shell = TestShell::start(home.path(), "");
    let best = shell.ask("best all");
    assert_has(&shell.ask("resume past 2"), "the last is number 1");
    assert_has(&shell.ask("resume past 0"), "the last is number 1");
    assert_has(&shell.ask("resume past"), "You win");
    for line in ["open 1 1", "1 1", "flag 1 1", "undo", "redo", "restart", "auto"] {
        assert_has(&shell.ask(line), "cannot be changed");
    }
    let save = format!("save {}", home.path().join("copy").display());
    for (line, part) in [
        ("stats", "3BV"),
        ("replay", "unflag"),
        ("code", "code 1-2x2"),
        (&save, "Saved"),
        ("replay 2", "of 3"),
        ("hint", "safe"),
    ] {
        let said = shell.ask(line);
        assert!(said.contains(part) && !said.contains("assisted"), "{line}: {said}");
    }
    assert_eq!(shell.ask("best all"), best);
    shell.quit();
    assert_eq!((past_ids(home.path()).len(), journals(home.path()).len()), (1, 0));
}

#[test]
fn looking_at_a_past_game_neither_ends_nor_assists_the_one_in_progress() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&[&BEGIN[..], &[FINISH], &BEGIN].concat());
    shell.ask_all(&["resume past 1", "replay 2", "hint", "peek", "code", "show"]);
    clock::advance(Duration::from_secs(60));
    assert_has(&shell.ask(""), "Flags 1");
    assert_has(&shell.ask(FINISH), "You win");
    let best = shell.ask("best all");
    assert_has(&best, "Won 2 of 2 (100%). Streak 2");
    assert!(!best.contains("1:00"), "{best}");
}

#[test]
fn an_unrelated_position_beside_a_past_game_does_not_assist_the_one_in_progress() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&[&WIN[..], &BEGIN, &["resume past 1"]].concat());
    shell.ask_all(&["board ####/1211", "resume", FINISH]);
    assert_has(&shell.ask("best all"), "Won 2 of 2");
}

#[test]
fn without_a_begun_game_the_latest_finished_one_is_meant() {
    let home = tempdir().unwrap();
    TestShell::start(home.path(), "").ask_all(&[&WIN[..], &LOSS].concat());
    let mut shell = TestShell::start(home.path(), "");
    for start in ["menu", "new 3 7 2 seed 5"] {
        shell.ask(start);
        for line in ["stats", "replay", "review"] {
            let said = shell.ask(line);
            assert!(said.starts_with("Past game 1, ") && said.contains("1 x 9"), "{said}");
        }
    }
    assert_has(&shell.ask("flag 3 7"), "Flags 1");
    assert_has(&shell.ask("replay 0"), "Past game 1, ");
    assert_has(&shell.ask("open 1 1"), "cannot be changed");
    assert_has(&shell.ask_all(&["show", ""]), "Mines 2  Flags 1");
    shell.ask("open 1 1");
    assert!(!shell.ask("replay").contains("Past game"));
}

#[test]
fn enter_walks_through_the_mistakes_of_the_latest_finished_game() {
    let home = tempdir().unwrap();
    let lines = ["board ....../.*..*./....../......", "open 4 1", "open 2 2"];
    assert_has(&TestShell::start(home.path(), "").ask_all(&lines), "You lose");
    let mut shell = TestShell::start(home.path(), "");
    assert_has(&shell.ask("review"), "Past game 1, ");
    assert_has(&shell.ask(""), "(2,2)");
    assert_has(&shell.ask("open 1 1"), "cannot be changed");
}

#[test]
fn every_later_ending_is_kept_beside_the_one_in_the_best_times() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&[&BEGIN[..], &[FINISH, "undo", "redo"]].concat());
    let first = past_ids(home.path());
    assert_eq!(first.len(), 1);
    for _ in 0..3 {
        shell.ask("undo");
        clock::advance(Duration::from_secs(1));
        shell.ask(FINISH);
    }
    assert_eq!(past_ids(home.path())[3..], first);
    assert_has(&shell.ask("resume past 1"), "won 0:03.00, assisted");
    assert_has(&shell.ask("resume past 3"), "won 0:01.00, assisted");
    assert_has(&shell.ask("resume past 4"), "won 0:00.00\n");
    shell.ask_all(&["", "undo", "redo"]);
    assert_eq!(past_ids(home.path()).len(), 4);
}

#[test]
fn every_game_is_kept_and_listed_by_the_screen() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&[&WIN[..], &LOSS].concat());
    let oldest = past_ids(home.path());
    fill(home.path(), 0..201, "");
    let expected: Vec<u64> = (0..201).rev().chain(oldest).collect();
    assert_eq!(past_ids(home.path()), expected);
    assert_has(&shell.ask("resume past 202"), "You lose");

    let mut line = "games past".to_owned();
    let mut listed = 0;
    loop {
        let page = shell.ask(&line);
        assert!(page.lines().count() <= 22, "{page}");
        listed += page.matches(" mines").count();
        let Some((_, next)) = page.split_once("There are 203. Type \"") else { break };
        line = next.split('"').next().unwrap().to_owned();
    }
    assert_eq!(listed, 203);
}

#[test]
fn a_game_of_over_four_mebibytes_is_kept() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "--reader");
    assert_has(&shell.ask_all(&["new 2000 2000 0", "open 1 1"]), "You win");
    let path = home.path().join(format!("past/{:016x}.past", past_ids(home.path())[0]));
    // Spacing does not change a save, and is quicker to make than moves.
    let spaced =
        fs::read_to_string(&path).unwrap().replace("\nend ", &("\n".repeat(400_000) + "end "));
    assert!(spaced.len() > 4 << 20);
    let mut store = Store::at(home.path().to_owned());
    let mut game = store.past_games().remove(0);
    game.id = 1;
    store.archive(game, true, spaced.splitn(3, '\n').last().unwrap());
    assert_eq!(past_ids(home.path())[0], 1);
    assert_has(&shell.ask("resume past 1"), "You win");
}

#[test]
fn a_lost_or_damaged_index_is_made_again_and_a_damaged_game_is_set_aside() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&[&WIN[..], &LOSS, &WIN].concat());
    let ids = past_ids(home.path());
    let index = home.path().join("past/index");
    let whole = fs::read_to_string(&index).unwrap();
    for length in 0..whole.len() / 20 {
        fs::write(&index, &whole[..20 * length]).unwrap();
        assert_eq!(past_ids(home.path()), ids);
    }
    let path = home.path().join(format!("past/{:016x}.past", ids[0]));
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("open 1 1", "open 1 2")).unwrap();
    assert_has(&shell.ask("resume past 1"), "damaged");
    assert_has(&shell.ask("games past"), "set aside");
    assert_eq!(past_ids(home.path()), ids[1..]);
}

#[test]
fn a_newer_index_is_left_alone_and_the_games_are_listed_without_it() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("past")).unwrap();
    let index = home.path().join("past/index");
    fs::write(&index, "mineline past-index 3\n").unwrap();
    let mut shell = TestShell::start(home.path(), "");
    assert_has(&shell.ask_all(&WIN), "format version 3");
    shell.quit();
    assert_eq!(past_ids(home.path()).len(), 1);
    assert_eq!(fs::read_to_string(index).unwrap(), "mineline past-index 3\n");
}
