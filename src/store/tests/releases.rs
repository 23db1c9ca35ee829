//! Settings that last, and the data of earlier and later releases.

use super::support::{WIN, assert_has, journals};
use crate::console::TestShell;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::tempdir;

fn fixture_home(version: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version).join("home")
}

#[test]
fn settings_last_and_an_option_wins_over_them() {
    let home = tempdir().unwrap();
    TestShell::start(home.path(), "").ask_all(&["set no-guess on", "8", "1"]);
    assert_has(&TestShell::start(home.path(), "").ask("1"), "无猜");
    assert_has(
        &TestShell::start(home.path(), "--lang en --first any").ask("1"),
        "10 mines, first any.",
    );
}

#[test]
fn a_later_releases_settings_are_kept_and_ignored() {
    let home = tempdir().unwrap();
    let path = home.path().join("settings");
    let later = "mineline settings 1\nfair on\nlang fr\n";
    fs::write(&path, format!("{later}win flags\n")).unwrap();
    let mut shell = TestShell::start(home.path(), "");
    let said = shell.greeting.clone() + &shell.ask_all(&["1", "set win open"]);
    assert!(said.contains("win flags") && !said.contains("Warning"), "{said}");
    assert_eq!(fs::read_to_string(path).unwrap(), format!("{later}win open\n"));
}

/// Every later release must open these. Add fixtures for a new version; never change one.
#[test]
fn the_players_data_of_version_1_opens_whole() {
    let home = tempdir().unwrap();
    let fixtures = fixture_home("v1");
    fs::create_dir(home.path().join("games")).unwrap();
    for path in journals(&fixtures)
        .into_iter()
        .chain(["settings", "records", "history"].map(|name| fixtures.join(name)))
    {
        fs::copy(&path, home.path().join(path.strip_prefix(&fixtures).unwrap())).unwrap();
    }
    let mut shell = TestShell::start(home.path(), "");
    assert_eq!(shell.recalled_lines, ["open 3 4", "best"]);
    let said = shell.greeting.clone()
        + &shell.ask_all(&["best all", "set", "resume 1", "redo", "resume 2", "redo"]);
    for part in [
        "Won 2 of 3",
        "0:31.25",
        "(paused or resumed)",
        "win         flags",
        "Played again: flag 9 9",
        "Played again: flip 2 2",
        "Time 0:12",
    ] {
        assert_has(&said, part);
    }
    assert!(!said.contains("Warning"), "{said}");
}

/// Every later release must open these too.
#[test]
fn the_players_data_of_version_2_opens_whole() {
    let home = tempdir().unwrap();
    let fixtures = fixture_home("v2");
    fs::create_dir(home.path().join("games")).unwrap();
    for name in ["games/0000000000000001.game", "records", "tips", "progress"] {
        fs::copy(fixtures.join(name), home.path().join(name)).unwrap();
    }
    let mut shell = TestShell::start(home.path(), "");
    let said = shell.ask_all(&["best all", "resume", "new expert"]);
    for part in [
        "10 mines, auto-chord\n  Won 1 of 1",
        "10 mines\n  Won 0 of 1",
        "  1  1  1  .",
        "10 mines, no-guess, grade 3",
        "last 1 won: 0:20.00; before, 0:30.00",
        "efficiency: 80%; before, 50%",
        "in the last 1: 0.0; before, 2.0",
        "Lessons: 1 of",
        "grade 2 1/2",
        "drill mistakes\": 1.",
        "Daily boards: won 1 of 2",
    ] {
        assert_has(&said, part);
    }
    assert!(!said.contains("Warning") && !said.contains("set letters on"), "{said}");
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::write(to.join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_folder_from_before_the_archive_gains_one_and_keeps_all_it_had() {
    for version in ["v1", "v2"] {
        let home = tempdir().unwrap();
        copy_folder(&fixture_home(version), home.path());
        let records = fs::read_to_string(home.path().join("records")).unwrap();
        let mut shell = TestShell::start(home.path(), "");
        let said = shell.greeting.clone()
            + &shell.ask_all(&["games past", WIN[0], WIN[1], "resume past 1", "resume"]);
        for part in ["no past game", "This is a past game", "Resumed"] {
            assert_has(&said, part);
        }
        assert!(!said.contains("Warning"), "{said}");
        let (_, old_entries) = records.split_once('\n').unwrap();
        let now = fs::read_to_string(home.path().join("records")).unwrap();
        assert!(now.starts_with(&format!("mineline records 3\n{old_entries}")), "{now}");
        assert_eq!(journals(home.path()).len(), journals(&fixture_home(version)).len());
    }
}

/// Every later release must open these too, with or without their index.
#[test]
fn the_archive_of_version_1_opens_whole() {
    for has_index in [true, false] {
        let home = tempdir().unwrap();
        copy_folder(&fixture_home("past-v1"), home.path());
        if !has_index {
            fs::remove_file(home.path().join("past/index")).unwrap();
        }
        let mut shell = TestShell::start(home.path(), "");
        for (line, parts) in [
            ("resume past 1", ["Army chess", "Red wins"]),
            ("resume past 2", ["Daily board", "You win"]),
            ("resume past 3", ["assisted", "You win"]),
            ("resume past 4", ["Beginner", "You lose"]),
            ("resume past 5", ["2 x 2", "You win"]),
            ("replay", ["flag", "unflag"]),
            ("best 2 2 0", ["Won 1 of 1", "game 5"]),
        ] {
            let said = shell.ask(line);
            assert!(
                parts.iter().all(|it| said.contains(it)) && !said.contains("Warning"),
                "{said}"
            );
        }
    }
}

#[test]
fn a_journal_of_version_4_opens_whole() {
    let store = crate::store::Store::at(fixture_home("v4"));
    let (history, metadata) = crate::save::mines::restore(&store.read_game(0xa4).unwrap()).unwrap();
    assert_eq!((history.moves().len(), metadata.own_saves()), (2, &[0x0bad_f00d][..]));
}
