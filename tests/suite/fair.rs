//! The rule for guesses at the console: it is played, stored, undone and hidden rightly.

use crate::support::{Conversation, in_project};
use serde_json::{Value, json};

/// A game that the coach has played as far as its first forced guess, and a mine that it could guess.
fn stuck(rule: &str, seed: u64) -> Option<(Conversation, String)> {
    let mut game = Conversation::new(&format!("--json --seed {seed}"));
    game.ok(&format!("new 9 9 20 {rule}"));
    if game.ok("auto")["state"] != "playing" {
        return None;
    }
    let odds = game.ok("odds")["odds"].clone();
    let layout = game.ok("peek")["layout"].clone();
    let is_risky_mine = |&(row, col): &(usize, usize)| {
        let is_mine = layout[row].as_str().unwrap().as_bytes()[col] == b'*';
        is_mine && odds[row][col].as_f64().is_some_and(|chance| chance < 1.0)
    };
    let (row, col) = (0..81).map(|index| (index / 9, index % 9)).find(is_risky_mine)?;
    Some((game, format!("open {} {}", row + 1, col + 1)))
}

fn layout(game: &mut Conversation) -> Value {
    game.ok("peek")["layout"].clone()
}

#[test]
fn a_forced_guess_on_a_mine_is_safe_and_undo_and_saves_keep_the_mines_of_each_step() {
    let mut tried = 0;
    for seed in 1..=10 {
        let Some((mut game, guess)) = stuck(["fair", "cruel"][seed as usize % 2], seed) else {
            continue;
        };
        tried += 1;
        let before = layout(&mut game);
        let reply = game.ok(&guess);
        assert!(reply["guess"] == "forced" && reply["state"] != "lost", "{reply}");
        let after = layout(&mut game);
        assert_ne!(before, after);
        assert!(!game.ok("replay")["text"].as_str().unwrap().contains("shift"));

        game.ok("save game");
        assert!(game.read_file("game").starts_with(b"mineline save 3\n"));
        game.ok("load game");
        assert_eq!(layout(&mut game), after);
        game.ok("undo");
        assert_eq!(layout(&mut game), before);
        game.ok("redo");
        assert_eq!(layout(&mut game), after);
        game.ok("undo");
        game.ok(&guess);
        assert_eq!(layout(&mut game), after, "the same move draws the same mines");
        game.ok("restart");
        assert_eq!(layout(&mut game), after);
    }
    assert!(tried >= 5, "{tried}");
}

#[test]
fn under_luck_the_same_guess_loses_and_is_not_ruled_on() {
    let (mut game, guess) = (1..).find_map(|seed| stuck("luck", seed)).unwrap();
    let reply = game.ok(&guess);
    assert_eq!((&reply["state"], &reply["guess"]), (&json!("lost"), &Value::Null));
}

#[test]
fn a_needless_guess_on_a_safe_cell_loses_only_under_cruel() {
    for (rule, state) in [("fair", "playing"), ("cruel", "lost")] {
        let mut game = Conversation::new(&format!("--json --seed 1 --guesses {rule}"));
        assert_eq!(game.ok("open 3 4")["guess"], Value::Null);
        assert_eq!(game.ok("open 1 1")["guess"], Value::Null);
        let reply = game.ok("open 9 1");
        assert_eq!((&reply["guess"], &reply["state"]), (&json!("needless"), &json!(state)));
        if rule == "cruel" {
            assert_eq!(game.ok("stats")["stats"]["clicks"], 3);
        }
    }
}

#[test]
fn layouts_and_daily_boards_keep_their_mines() {
    let mut game = Conversation::new("--json --seed 1 --guesses cruel");
    game.ok("board *./..");
    assert_eq!(game.ok("open 1 1")["state"], "lost");
    game.ok("daily 2026-01-31");
    let before = layout(&mut game);
    for cell in ["1 1", "16 16", "1 16"] {
        assert_eq!(game.ask(&format!("open {cell}"))["guess"], Value::Null);
    }
    assert_eq!(layout(&mut game), before);
}

#[test]
fn a_save_of_version_3_opens_with_its_mines_as_they_were_at_each_step() {
    let mut game = Conversation::new("--json");
    game.write_file("game", std::fs::read(in_project("tests/fixtures/v3/fair.save")).unwrap());
    assert_eq!(game.ok("load game")["state"], "won");
    assert_eq!(layout(&mut game), json!(["...", "..*"]));
    game.ok("undo");
    assert_eq!(layout(&mut game), json!(["..*", "..."]));
}
