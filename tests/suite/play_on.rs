//! A move on a loaded position plays on from it.

use crate::support::Conversation;
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Its flag is right, and two more mines lie in the last three columns.
const POSITION: &str = "board 6x3x3/F1H###/11H###/00H###";

fn loaded(options: &str) -> Conversation {
    let mut game = Conversation::new(&format!("--json {options}"));
    assert_eq!(game.ok(POSITION)["game"], "position");
    game
}

fn mines_after(line: &str, seed: u64) -> Value {
    let mut game = loaded(&format!("--seed {seed}"));
    game.ok(line);
    game.ok("peek")["layout"].take()
}

#[test]
fn a_move_starts_an_assisted_game_with_the_same_cells_and_flags() {
    let mut game = loaded("--seed 5");
    let reply = game.ok("mark 3 6");
    assert_eq!(reply["game"], "mines");
    assert_eq!(reply["seed"], "5");
    assert_eq!(reply["changed"], json!([[3, 6, "?"]]));
    game.ok("expect board F1####/11####/..###?");
    game.ok("undo");
    game.ok("expect board F1####/11####/..####");
    game.ok("auto all");
    assert_eq!(game.ok("stats")["stats"]["assisted"], true);
    game.ok("save played");
    for line in ["restart", "load played", "restart"] {
        game.ok(line);
    }
    game.ok("expect board #1####/11####/..####");
}

#[test]
fn the_seed_decides_the_mines_and_no_cell_is_protected() {
    assert_eq!(mines_after("open 1 6", 1), mines_after("mark 3 6", 1));
    let corner = |seed| mines_after("open 1 6", seed)[0].as_str().unwrap().ends_with('*');
    assert_eq!((0..30).map(corner).collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn a_refused_move_leaves_the_position() {
    let mut game = loaded("--seed 5");
    let before = game.ok("show");
    for (line, error) in
        [("open 1 1", "flagged"), ("flag 1 6 open 9 9", "off-board"), ("chord 1 6", "illegal-move")]
    {
        assert_eq!(game.ask(line)["error"], error);
        assert_eq!(game.ok("show"), before);
    }
    assert_eq!(game.ok("auto")["seed"], "5");
    assert_eq!(game.ok("new")["seed"], "6");
}

#[test]
fn a_position_that_cannot_be_played_says_why() {
    for (options, position, advice) in [
        ("", "board ####/1211", "Mines 10"),
        ("", "board 2x1x1/H1", "Every covered cell is a mine"),
        ("--win flags", "board 3x1x1/F1H", "set win open"),
    ] {
        let mut game = Conversation::new(&format!("--json {options}"));
        game.ok(position);
        let reply = game.ask("auto");
        assert!(reply["message"].as_str().unwrap().contains(advice), "{reply}");
        assert_eq!(reply["game"], "position");
    }
}

#[test]
fn the_next_game_protects_its_first_cell_again() {
    let mut game = loaded("");
    for line in ["mark 1 6", "new"] {
        game.ok(line);
    }
    assert_eq!(game.ask("peek")["error"], "not-started");
}

#[test]
fn the_rule_for_guesses_holds_from_the_first_move() {
    for seed in 0..10 {
        let mut game = Conversation::new(&format!("--json --seed {seed} --guesses cruel"));
        game.ok("board 3x1x1/H1H");
        let forced = game.ok("open 1 1");
        assert_eq!(forced["guess"], "forced");
        assert_eq!(forced["state"], "won");
        game.ok(POSITION);
        let needless = game.ok("open 1 6");
        assert_eq!(needless["guess"], "needless");
        assert_eq!(needless["state"], "lost");
    }
}
