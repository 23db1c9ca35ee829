//! Damaged files, files of a newer release, and a folder that cannot be written.

use super::support::{WIN, assert_has, files_in, home_with_a_game, journals};
use crate::console::TestShell;
use std::fs;

#[test]
fn a_torn_last_write_costs_that_move_alone() {
    let home = home_with_a_game();
    let path = journals(home.path()).remove(0);
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() - 2]).unwrap();
    let mut shell = TestShell::start(home.path(), "");
    assert_has(&shell.ask("6"), "Flags 2");
    shell.ask("flag 5 5");
    shell.quit();
    assert_has(&TestShell::start(home.path(), "").ask("6"), "Flags 3");
}

#[test]
fn damaged_files_are_set_aside_and_newer_ones_left_alone() {
    let home = home_with_a_game();
    let path = journals(home.path()).remove(0);
    let damaged = fs::read_to_string(&path).unwrap().replace("flag 1 2", "flag 1 22");
    let newer = [
        ("games/00000000000000ff.game", "mineline journal 99\n"),
        ("records", "mineline records 99\n"),
    ];
    fs::write(&path, &damaged).unwrap();
    fs::write(home.path().join("settings"), "mineline settings 1\nwin flags\nla\0\0\0\n").unwrap();
    for (name, content) in newer {
        fs::write(home.path().join(name), content).unwrap();
    }
    let mut shell = TestShell::start(home.path(), "");
    let said = shell.greeting.clone() + &shell.ask_all(&WIN);
    assert_eq!(said.matches("set aside").count(), 2, "{said}");
    assert_eq!(said.matches("format version 99").count(), 2, "{said}");
    assert_has(&said, "win flags");
    assert_eq!(fs::read_to_string(path.with_extension("damaged-1")).unwrap(), damaged);
    for (name, content) in newer {
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), content);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_told_once_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut shell = TestShell::start(&file.path().join("home"), "");
    let said = shell.greeting.clone()
        + &shell.ask_all(&["1", "flag 1 1", "set win flags", WIN[0], WIN[1], "best"]);
    assert_eq!(said.matches("Warning").count(), 1, "{said}");
    assert_eq!(said.matches("You win").count(), 1, "{said}");
}

#[test]
fn what_a_kill_leaves_behind_is_removed() {
    let home = home_with_a_game();
    let leftovers = [".mineline-1.tmp", "games/.mineline-2.tmp", "games/00000000000000aa.lock"];
    let long_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(7200);
    for name in leftovers {
        fs::File::create(home.path().join(name)).unwrap().set_modified(long_ago).unwrap();
    }
    let _in_use = fs::File::create(home.path().join(".mineline-3.tmp")).unwrap();
    TestShell::start(home.path(), "").quit();
    assert_eq!(files_in(home.path(), "tmp"), [home.path().join(".mineline-3.tmp")]);
    assert_eq!((files_in(home.path(), "lock").len(), journals(home.path()).len()), (0, 1));
}
