//! Play does not read the whole of the data, and the caches that spare it that change no answer.

use super::support::{WIN, assert_has, journals};
use crate::console::TestShell;
use crate::store::clock;
use std::fs;
use std::path::Path;
use std::time::Duration;
use tempfile::tempdir;

/// Records of wins on the board of [`WIN`] that took these seconds.
fn write_wins(home: &Path, seconds: impl Iterator<Item = u64>) {
    let mut text = "mineline records 3\n".to_owned();
    for it in seconds {
        text += &format!("{it:x} 1700000000 2 2 0 opening open ordinary won {it}000 1 straight\n");
    }
    fs::write(home.join("records"), text).unwrap();
}

fn win_in(home: &Path, millis: u64) -> String {
    let mut shell = TestShell::start(home, "");
    shell.ask_all(&[WIN[0], "flag 2 2", WIN[1]]);
    clock::advance(Duration::from_millis(millis));
    shell.ask("unflag 2 2 open 2 2")
}

#[test]
fn the_place_of_a_win_is_right_whatever_became_of_the_excerpt_or_the_records() {
    let home = tempdir().unwrap();
    let excerpt = home.path().join("records.excerpt");
    write_wins(home.path(), (1..100).rev());
    assert_has(&win_in(home.path(), 2500), "number 3");
    assert_has(&win_in(home.path(), 2600), "number 4");
    let whole = fs::read(&excerpt).unwrap();
    fs::write(&excerpt, &whole[..whole.len() / 2]).unwrap();
    assert_has(&win_in(home.path(), 2700), "number 5");
    write_wins(home.path(), 100..300);
    assert_has(&win_in(home.path(), 101_500), "number 3");
}

/// Whatever reads a damaged file says so, which shows what was read.
#[test]
fn starting_and_ending_a_game_read_no_old_record_progress_or_game() {
    let home = tempdir().unwrap();
    write_wins(home.path(), 1..100);
    let progress = "mineline progress 2\ndaily 1 begun 20260313\ndaily 1 ended 9000 alone plain\n";
    fs::write(home.path().join("progress"), progress.to_owned() + &"drill 1 right\n".repeat(200))
        .unwrap();
    let mut shell = TestShell::start(home.path(), "");
    shell.ask_all(&["new 9 9 11", "flag 1 1, 1 2", WIN[0], WIN[1]]);
    shell.quit();
    TestShell::start(home.path(), "").quit();

    for (name, word) in [("records", "won"), ("progress", "drill")] {
        let path = home.path().join(name);
        let damaged = fs::read_to_string(&path).unwrap().replacen(word, &word.to_uppercase(), 1);
        fs::write(path, damaged).unwrap();
    }
    for name in ["left/0000000000000001.game", "past/0000000000000001.past"] {
        fs::write(home.path().join(name), "damaged\n").unwrap();
    }
    let mut shell = TestShell::start(home.path(), "");
    let said = shell.greeting.clone() + &shell.ask_all(&["new 9 9 12", "flag 1 1", WIN[0], WIN[1]]);
    assert!(!said.contains("Warning"), "{said}");
    assert_has(&said, "Streak 1");
    assert_has(&said, "11 mines, 2 moves");
    assert_eq!(shell.ask_all(&["best", "games past"]).matches("Warning").count(), 4);
}

#[test]
fn the_greeting_offers_the_game_that_resume_opens() {
    let home = tempdir().unwrap();
    for mines in 11..14 {
        let mut shell = TestShell::start(home.path(), "");
        shell.ask_all(&[&format!("new 9 9 {mines}"), "flag 1 1, 1 2", "new 9 9 20", "flag 1 1"]);
    }
    // The game that was played last comes first, and then those with more than one move.
    for mines in [20, 13, 12, 11] {
        let mut shell = TestShell::start(home.path(), "");
        let name = format!("9 x 9, {mines} mines");
        assert_has(&shell.greeting, &name);
        assert_has(&shell.ask("resume"), &format!("Resumed: {name}"));
        shell.ask_all(&["unflag 1 1, 1 2", "auto all"]);
        shell.quit();
    }
    assert_eq!(journals(home.path()).len(), 2);
}

#[test]
fn a_game_that_an_earlier_release_recorded_as_left_ends_no_second_streak() {
    let home = tempdir().unwrap();
    TestShell::start(home.path(), "").ask_all(&[WIN[0], "flag 2 2", WIN[1]]);
    let journal = journals(home.path()).remove(0);
    let id = journal.file_stem().unwrap().to_str().unwrap();
    let board = "1700000000 2 2 0 opening open ordinary";
    let records = format!("mineline records 1\n{id} {board} quit\n1 {board} won 9 1 straight\n");
    fs::write(home.path().join("records"), records).unwrap();
    let said = TestShell::start(home.path(), "").ask_all(&[&WIN[..], &WIN, &["best all"]].concat());
    assert_has(&said, "Streak 3");
}
