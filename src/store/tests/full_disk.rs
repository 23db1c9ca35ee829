//! Nothing is lost while the disk is full, and all of it is stored once there is room.

use super::support::{WIN, assert_has, files_in, journals};
use crate::console::TestShell;
use crate::store::files::IS_DISK_FULL;
use crate::store::{Store, clock};
use std::fs;
use tempfile::tempdir;

/// While this lives, no file can be replaced or begun.
struct FullDisk;

impl FullDisk {
    fn begin() -> Self {
        IS_DISK_FULL.set(true);
        Self
    }
}

impl Drop for FullDisk {
    fn drop(&mut self) {
        IS_DISK_FULL.set(false);
    }
}

#[test]
fn a_repair_that_fails_leaves_the_good_lines_in_place() {
    let lists = [
        ("records", "1 1700000000 2 2 0 opening open ordinary won 900 1 straight"),
        ("progress", "drill 1 right"),
        ("settings", "win flags"),
        ("history", "open 3 4"),
        ("tips", "styles"),
    ];
    for (name, good) in lists {
        let home = tempdir().unwrap();
        let path = home.path().join(name);
        let damaged = format!("mineline {name} 1\n{good}\nbad\0line\n");
        fs::write(&path, &damaged).unwrap();
        let read_all = || {
            Store::at(home.path().to_owned()).is_first_time_for("styles");
            TestShell::start(home.path(), "").ask_all(&["best all", "set"])
        };

        let full = FullDisk::begin();
        let while_full = read_all();
        assert!(fs::read_to_string(&path).unwrap().starts_with(&damaged), "{name}");
        assert!(files_in(home.path(), "damaged-1").is_empty(), "{name}");
        drop(full);

        let afterwards = read_all();
        let repaired = fs::read_to_string(&path).unwrap();
        assert!(repaired.contains(good) && !repaired.contains('\0'), "{repaired}");
        assert_has(&fs::read_to_string(path.with_extension("damaged-1")).unwrap(), &damaged);
        if name == "records" {
            assert_has(&while_full, "Won 1 of 1");
            assert_has(&afterwards, "Won 1 of 1");
        }
    }
}

/// The copy is made first, so this is all that a kill in the middle of a repair can leave.
#[test]
fn a_repair_that_was_killed_is_done_again() {
    let home = tempdir().unwrap();
    for name in ["settings", "settings.damaged-1"] {
        fs::write(home.path().join(name), "mineline settings 1\nwin flags\nbad\n").unwrap();
    }
    assert_eq!(Store::at(home.path().to_owned()).settings(), ["win flags"]);
}

#[test]
fn a_daily_try_that_began_on_a_full_disk_counts() {
    let date = clock::today().format("%Y%m%d").to_string();
    let (_, layout) =
        mineline::deal::DailyLevel::Intermediate.board(date.parse().unwrap()).unwrap();
    let safe = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    let win = safe.fold("open".to_owned(), |line, cell| format!("{line} {cell}"));
    for is_freed_first in [true, false] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::start(home.path(), "--reader");
        let mut full = Some(FullDisk::begin());
        assert!(!shell.ask("daily").contains("practice"));
        full.take_if(|_| is_freed_first);
        assert_has(&shell.ask(&win), "streak 1");
        drop(full);
        shell.quit();
        let said = TestShell::start(home.path(), "").ask_all(&["best", "games past"]);
        assert_has(&said, "Daily boards: won 1 of 1");
        assert_has(&said, "1. ");
    }
}

#[test]
fn settings_tips_and_typed_lines_are_stored_once_there_is_room() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    let full = FullDisk::begin();
    shell.ask_all(&["set color always", "set win flags", "set color never"]);
    let said = shell.ask_all(&["new 2 2 0 win open", WIN[1]].repeat(2));
    assert_eq!(said.matches("three styles").count(), 1, "{said}");
    drop(full);
    shell.ask("set letters on");
    drop(shell);
    let mut store = Store::at(home.path().to_owned());
    assert_eq!(store.settings(), ["win flags", "color never", "letters on"]);
    assert_eq!(store.typed_lines()[..2], ["set color always", "set win flags"]);
    assert!(!store.is_first_time_for("styles"));
    assert_has(&TestShell::start(home.path(), "").ask("best all"), "Won 2 of 2");
}

#[test]
fn games_that_were_played_on_a_full_disk_are_stored_at_the_next_line() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    let full = FullDisk::begin();
    shell.ask_all(&["new 9 9 11", "flag 1 1, 1 2", "new 9 9 12", "flag 1 1"]);
    assert!(journals(home.path()).is_empty());
    drop(full);
    shell.ask("help");
    drop(shell);
    let games = TestShell::start(home.path(), "").ask("games");
    assert_has(&games, "1. 9 x 9, 11 mines, 2 moves");
    assert_has(&games, "2. 9 x 9, 12 mines, 1 move");
}
