//! Lessons.

use super::support::{assert_has, journals};
use crate::console::TestShell;
use tempfile::tempdir;

#[test]
fn the_place_in_the_lessons_is_remembered_and_only_a_newcomer_is_pointed_to_them() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::start(home.path(), "");
    assert_has(&shell.greeting, "New to Minesweeper?");
    assert_has(&shell.ask_all(&["10", "1 4", "2 4", ""]), "Lesson 2 of");
    drop(shell);
    let mut shell = TestShell::start(home.path(), "");
    assert!(!shell.greeting.contains("New to") && journals(home.path()).is_empty());
    assert_has(&shell.ask("learn"), "Lesson 2 of");
}
