//! Lines whose meaning is in doubt, in the default style.

use crate::console::test_shell::TestShell;
use tempfile::{TempDir, tempdir};

fn player_after(options: &str, lines: &[&str]) -> (TestShell, TempDir) {
    let home = tempdir().unwrap();
    let mut player = TestShell::start(home.path(), options);
    player.ask_all(lines);
    (player, home)
}

#[test]
fn letters_that_spell_a_command_are_held() {
    let (mut player, _home) = player_after("--seed 64", &["3", "8 12"]);
    assert!(player.ask("4hint").contains("Held back. \"4hint\" names the cells (4,8)"));
    assert!(player.ask("").contains("Boom"));
}

#[test]
fn an_f_that_may_be_the_verb_is_held() {
    let (mut player, _home) = player_after("--seed 1", &["1", "open 3 4"]);
    for word in ["7cf", "7bf2a", "7f2a"] {
        assert!(player.ask(word).contains("is the cell (7,6). To flag"), "{word}");
    }
    for line in ["7b f2a", "f7cf", "u7cf", "7fd"] {
        assert!(!player.ask(line).contains("Held back"), "{line}");
    }
}

#[test]
fn a_clear_wrong_move_still_loses() {
    let (mut player, _home) = player_after("--seed 1", &["1", "open 3 4"]);
    assert!(player.ask("2a").contains("Boom"));
}

#[test]
fn a_number_under_a_numbered_list_chooses_from_it() {
    let (mut player, _home) = player_after("", &["new 2 2 0", "open 1 1", "games past"]);
    assert!(player.ask("12").contains("There is no past game 12"));
    assert!(player.ask("1").contains("This is a past game"));
    player.ask("best 2 2 0");
    assert!(player.ask("12").contains("The list has no game at 12"));
    assert!(player.ask("1").contains("This is a past game"));
    player.ask("replay");
    assert!(player.ask("1").contains("Step 1 of 1"));

    player.ask_all(&["new 3 4 0", "flag 1 1", "new 3 5 0", "flag 1 1", "games"]);
    assert!(player.ask("2").contains("Resumed: 3 x 4"));
    player.ask("menu");
    assert!(player.ask("2").contains("Intermediate"));
    player.ask("learn all");
    assert!(player.ask("2").contains("Lesson 2 of"));
}

#[test]
fn a_miswritten_move_gets_the_right_one_suggested() {
    let (mut player, _home) = player_after("--seed 1", &["open 3 4"]);
    for (line, meant) in [
        ("2 1 flag", "flag 2 1"),
        ("3x4", "3 4"),
        ("r3c4", "3 4"),
        ("open 3x4", "3 4"),
        ("flag r3c4", "3 4"),
    ] {
        assert!(player.ask(line).contains(&format!("Did you mean \"{meant}\"?")), "{line}");
    }
}

#[test]
fn the_usual_chinese_words_work() {
    let (mut player, _home) = player_after("--seed 1", &["排雷 3 4"]);
    assert!(player.ask("点开 1 1").contains("Opened 1 cell"));
    assert!(player.ask("军棋 双人").contains("Red"));
}
