//! The setting `careful`.

use crate::console::test_shell::TestShell;
use mineline::random::Random;
use tempfile::TempDir;

/// After `open 3 4` on seed 1, the 1 at (3,1) shows that (2,1) is a mine.
fn careful_player(options: &str) -> (TestShell, TempDir) {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), &format!("--seed 1 {options}"));
    player.ask_all(&["set careful on", "open 3 4"]);
    (player, home)
}

#[test]
fn opening_a_plain_mine_is_held_until_enter_or_the_same_line() {
    for confirmation in ["", "2 1"] {
        let (mut player, _home) = careful_player("");
        assert!(
            player
                .ask("open 2 1")
                .contains("Held back. That would open (2,1), but the 1 at (3,1) needs a mine")
        );
        assert!(player.ask(confirmation).contains("You lose"));
    }
}

#[test]
fn any_other_line_drops_a_held_one() {
    for other in ["show", "nonsense"] {
        let (mut player, _home) = careful_player("");
        player.ask_all(&["open 2 1", other]);
        assert_eq!(player.ask(""), "");
        assert!(player.ask("open 2 1").contains("Held back"));
    }
}

#[test]
fn a_flag_too_many_is_held_but_moving_a_flag_is_not() {
    let (mut player, _home) = careful_player("");
    player.ask("flag 1 1");
    assert!(player.ask("flag 2 1").contains("would touch 2 flags"));
    assert!(!player.ask("f 2 1 u 1 1").contains("Held back"));
}

#[test]
fn a_chord_that_would_open_a_plain_mine_is_held_and_so_is_the_flag_that_sets_it_off() {
    let (mut player, _home) = careful_player("");
    player.ask("flag 1 1");
    assert!(player.ask("chord 1 2").contains("That would open (2,1)"));
    let (mut player, _home) = careful_player("--auto-chord");
    assert!(
        player.ask("flag 1 1").contains("\"flag 1 1\" sets off auto-chord. That would open (2,1)")
    );
}

#[test]
fn a_word_that_names_a_cell_twice_is_refused_with_or_without_care() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "--seed 1");
    player.ask("open 3 4");
    assert_eq!(player.ask("7ff2a"), "\"7ff2a\" names 7f twice. Did you mean \"7f f2a\"?\n");
    assert!(player.ask("f7a-cb").contains("names 7b twice"));
}

#[test]
fn a_line_that_is_held_for_opening_a_mine_loses_when_it_is_confirmed() {
    let mut random = Random::new(1);
    let mut held = 0;
    for game in 0..12 {
        let (mut player, _home) = careful_player(["", "--auto-chord"][game % 2]);
        player.ask_all(&[&format!("new 6 6 7 seed {game}"), "open 3 3"]);
        for _ in 0..60 {
            let verb = ["open", "flag", "unflag", "chord"][random.below(4)];
            let line = format!("{verb} {} {}", 1 + random.below(6), 1 + random.below(6));
            let mut answer = player.ask(&line);
            if answer.contains("That would open") {
                held += 1;
                answer = player.ask("");
                assert!(answer.contains("You lose"), "{line}\n{answer}");
            }
            if answer.contains("You lose") || answer.contains("You win") {
                player.ask("undo");
            }
        }
    }
    assert!(held > 10, "{held}");
}
