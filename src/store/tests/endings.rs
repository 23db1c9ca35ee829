//! An ending is stored once and whole, whichever of its writes fails or is cut off by a kill.

use super::support::{WIN, assert_has, journals};
use crate::console::TestShell;
use crate::store::clock;
use std::fs;
use std::path::Path;
use std::time::Duration;
use tempfile::tempdir;

const BEGIN: [&str; 3] = [WIN[0], "flag 2 2", WIN[1]];
const FINISH: &str = "unflag 2 2 open 2 2";
const PARTS: [&str; 3] = ["records", "past", "progress"];

/// Makes every write to a part fail, by putting the wrong kind of file in its place.
fn block(home: &Path, part: &str) {
    match part {
        "past" => fs::write(home.join(part), "").unwrap(),
        _ => fs::create_dir(home.join(part)).unwrap(),
    }
}

fn remove(home: &Path, part: &str) {
    let path = home.join(part);
    if path.is_dir() { fs::remove_dir_all(path).unwrap() } else { fs::remove_file(path).unwrap() }
}

#[track_caller]
fn assert_one_win_is_stored(home: &Path) {
    let mut shell = TestShell::start(home, "");
    assert_has(&shell.ask("best all"), "Won 1 of 1");
    let list = shell.ask("games past");
    assert!(list.contains("won 0:00.00\n") && !list.contains("2. "), "{list}");
    assert_has(&fs::read_to_string(home.join("progress")).unwrap(), "\ngame ");
}

#[test]
fn an_ending_that_cannot_be_stored_is_stored_later() {
    for part in PARTS {
        for afterwards in [&[][..], &["quit"], &["new", "games", "best"], &["undo", "quit"]] {
            for moves in [&WIN[..], &[&BEGIN[..], &[FINISH]].concat()] {
                let home = tempdir().unwrap();
                block(home.path(), part);
                let mut shell = TestShell::start(home.path(), "");
                assert_has(&shell.ask_all(moves), "You win");
                shell.ask_all(afterwards);
                drop(shell);
                TestShell::start(home.path(), "").quit();
                remove(home.path(), part);
                assert_one_win_is_stored(home.path());
            }
        }
    }
}

#[test]
fn an_ending_that_not_even_the_journal_could_take_is_stored_when_there_is_room() {
    let parent = tempdir().unwrap();
    let home = parent.path().join("home");
    fs::write(&home, "").unwrap();
    let mut shell = TestShell::start(&home, "");
    shell.ask_all(&[WIN[0], WIN[1], "new"]);
    fs::remove_file(&home).unwrap();
    shell.quit();
    assert_one_win_is_stored(&home);
    assert!(journals(&home).is_empty());
}

/// The parts are written in the order of `PARTS`, and then the journal gets its tag.
#[test]
fn a_kill_between_any_two_writes_of_an_ending_loses_nothing() {
    for written in 0..=PARTS.len() {
        let home = tempdir().unwrap();
        TestShell::start(home.path(), "").ask_all(&[&BEGIN[..], &[FINISH]].concat());
        let journal = journals(home.path()).remove(0);
        let text = fs::read_to_string(&journal).unwrap();
        fs::write(&journal, text.strip_suffix("0.000 recorded\n").unwrap()).unwrap();
        for part in &PARTS[written..] {
            remove(home.path(), part);
        }
        assert_one_win_is_stored(home.path());
        assert!(journals(home.path()).is_empty());
    }
}

#[test]
fn a_daily_win_on_a_full_disk_still_counts_days_later() {
    let home = tempdir().unwrap();
    let date = clock::today().format("%Y%m%d").to_string();
    let (_, layout) =
        mineline::deal::DailyLevel::Intermediate.board(date.parse().unwrap()).unwrap();
    let safe = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    let win = safe.fold("open".to_owned(), |line, cell| format!("{line} {cell}"));
    let mut shell = TestShell::start(home.path(), "--reader");
    shell.ask_all(&["daily", &format!("flag {}", layout.mines().next().unwrap())]);
    fs::rename(home.path().join("progress"), home.path().join("kept")).unwrap();
    block(home.path(), "progress");
    assert_has(&shell.ask(&win), "You win");
    shell.quit();
    remove(home.path(), "progress");
    fs::rename(home.path().join("kept"), home.path().join("progress")).unwrap();
    // The journal is dated by the system's clock, and must be moved to the simulated day.
    let noon = clock::today().and_hms_opt(12, 0, 0).unwrap().and_utc();
    let journal = fs::File::options().write(true).open(journals(home.path()).remove(0)).unwrap();
    journal.set_modified(noon.into()).unwrap();
    clock::advance(Duration::from_secs(5 * 86_400));
    assert_has(&TestShell::start(home.path(), "").ask("best all"), "won 1 of 1");
}

#[test]
fn an_ending_waits_however_many_games_follow_it() {
    let home = tempdir().unwrap();
    block(home.path(), "records");
    let mut shell = TestShell::start(home.path(), "--reader");
    shell.ask_all(&WIN);
    shell.ask_all(&["new 9 9 10", "flag 1 1, 1 2"].repeat(21));
    shell.quit();
    remove(home.path(), "records");
    assert_one_win_is_stored(home.path());
}
