//! `replay par` at the prompt.

use crate::console::test_shell::TestShell;

/// One mine in the middle. Par is 5: an open, the flag and three chords, or as good.
const RING: [&str; 2] = ["board .../.*./...", "open 1 1, 1 2, 1 3, 2 1, 2 3, 3 1, 3 2, 3 3"];

#[test]
fn enter_steps_through_par_and_back_to_the_ending() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "");
    let ending = player.ask_all(&RING);
    assert!(ending.contains("8 clicks, par 5"), "{ending}");
    assert!(player.ask("replay par").contains("Enter for click 1 of 5"));
    assert!(player.ask("").contains("Click 1 of 5: open"));
    assert!(player.ask("next 4").contains("Click 5 of 5"));
    assert!(player.ask("back").contains("Click 4 of 5"));
    assert!(player.ask_all(&["", ""]).contains("8 clicks, par 5"));
}

#[test]
fn the_par_of_a_past_game_is_told_by_ear() {
    let home = tempfile::tempdir().unwrap();
    TestShell::start(home.path(), "").ask_all(&RING);
    let mut player = TestShell::start(home.path(), "--reader");
    assert!(player.ask("回放 最优").contains("par 5"));
    let click = player.ask("");
    assert!(click.contains("Click 1 of 5") && click.contains("number 1"), "{click}");
    assert!(!click.contains('#'), "{click}");
}
