//! Data folders to start from, and ways to read an answer.

use crate::console::TestShell;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::{TempDir, tempdir};

/// Two lines that start a game and win it.
pub const WIN: [&str; 2] = ["new 2 2 0", "open 1 1"];

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// The number that follows the last `label` in `text`.
#[track_caller]
pub fn number_after(text: &str, label: &str) -> usize {
    let (_, rest) = text.rsplit_once(label).unwrap_or_else(|| panic!("no {label:?} in {text}"));
    rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

/// The files with this extension in a data folder and in its folders of unfinished games.
pub fn files_in(home: &Path, extension: &str) -> Vec<PathBuf> {
    let entries =
        ["", "games", "left"].into_iter().flat_map(|it| fs::read_dir(home.join(it))).flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

pub fn journals(home: &Path) -> Vec<PathBuf> {
    files_in(home, "game")
}

/// A data folder with one game of three flags in it, as a kill leaves it.
pub fn home_with_a_game() -> TempDir {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "--level beginner");
    shell.ask_all(&["flag 1 1", "flag 1 2", "flag 1 3"]);
    home
}
