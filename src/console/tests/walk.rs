//! Enter after `review`, which shows the mistakes on the board.

use crate::console::test_shell::TestShell;
use tempfile::TempDir;

/// On seed 1, (2,1) is provably a mine after `open 3 4`.
fn player_after(lines: &[&str]) -> (TestShell, TempDir) {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "--seed 1");
    player.ask("open 3 4");
    player.ask_all(lines);
    (player, home)
}

#[test]
fn the_verdict_the_review_and_the_walk_name_the_cell_of_the_hint() {
    let (mut player, _home) = player_after(&[]);
    let hint = player.ask("hint");
    let (before, _) = hint.split_once(" is safe: ").unwrap();
    let named = format!("{} was provably safe", before.lines().last().unwrap());
    for line in ["open 2 1", "review", ""] {
        let answer = player.ask(line);
        assert!(answer.contains(&named), "{named}: {answer}");
    }
}

#[test]
fn the_last_enter_returns_to_the_ending() {
    let (mut player, _home) = player_after(&["open 2 1", "review"]);
    assert!(player.ask("").contains("Mistake 1 of 1"));
    assert!(player.ask("back").contains("Mistake 1 of 1"));
    assert!(player.ask("").contains("You lose"));
}

#[test]
fn a_mistake_within_a_line_is_shown_after_the_moves_before_it() {
    let (mut player, _home) = player_after(&["flag 9 9 open 2 1", "review", ""]);
    assert!(player.ask("why 2 1").contains("(2,1) is a mine"));
    assert_eq!(player.ask("expect 9 9 flag"), player.ask("expect 2 1 covered"));
    assert!(player.ask("replay 1").contains("tep 1 of 2"));
}

#[test]
fn a_move_leaves_the_walk_and_is_not_played() {
    let (mut player, _home) = player_after(&["open 2 1", "review", ""]);
    let answer = player.ask("undo");
    assert!(answer.contains("not played") && answer.contains("You lose"), "{answer}");
    assert!(!player.ask("").contains("Mistake"));
}

#[test]
fn another_command_declines_the_walk() {
    let (mut player, _home) = player_after(&["open 2 1", "review", "undo"]);
    assert_eq!(player.ask(""), "");
}

#[test]
fn the_offer_outlasts_a_typo_and_a_question() {
    for accepting in ["", "next", "next 1"] {
        let (mut player, _home) = player_after(&["open 2 1", "review", "revew", "help"]);
        assert!(player.ask(accepting).contains("Mistake 1 of 1"));
    }
}

#[test]
fn a_screen_reader_gets_no_board_from_the_walk() {
    let (mut player, _home) = player_after(&["set reader on", "open 2 1", "review"]);
    let said = player.ask("") + &player.ask("");
    assert!(said.contains("You lose") && !said.contains("1  2  3"), "{said}");
}
