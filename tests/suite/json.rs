//! JSON replies, read by a program that converses through pipes.

use crate::support::Conversation;
use serde_json::{Value, json};

fn rows(board: &Value) -> Vec<Vec<char>> {
    board.as_array().unwrap().iter().map(|row| row.as_str().unwrap().chars().collect()).collect()
}

#[test]
fn changed_keeps_a_front_ends_board_in_step() {
    let mut game = Conversation::new("--json --seed 1");
    let mut board = rows(&game.ok("new expert")["board"]);
    for line in [
        "flag 1 1, 2 2",
        "mark 3 3",
        "open 4 4",
        "flag 1 2, 9 9",
        "auto",
        "undo",
        "redo",
        "auto all",
        "undo",
        "undo",
        "restart",
        "undo",
    ] {
        for change in game.ok(line)["changed"].as_array().unwrap() {
            let place = |index: usize| change[index].as_u64().unwrap() as usize - 1;
            let glyph = change[2].as_str().unwrap().chars().next().unwrap();
            assert_ne!(std::mem::replace(&mut board[place(0)][place(1)], glyph), glyph, "{line}");
        }
        assert_eq!(board, rows(&game.ok("show")["board"]), "{line}");
    }
}

#[test]
fn each_kind_of_mistake_has_its_code_and_changes_nothing() {
    let mut game = Conversation::new("--json --seed 1");
    game.write_file("notes", "hello");
    game.write_file("clash.mine", "3x1x1\n2HH");
    assert_eq!(
        game.ask("show"),
        json!({"ok": false, "error": "no-game", "line": 1, "message": game.ask("show")["message"]})
    );
    game.ok("new 2 2 1 no-guess");
    for (line, code) in [
        ("peek", "not-started"),
        ("undo", "nothing-to-undo"),
        ("open 1 1", "no-board-found"),
        ("peek", "not-started"),
    ] {
        assert_eq!(game.ask(line)["error"], code, "{line}");
    }
    game.ok("new beginner seed 1");
    game.ok("open 3 4");
    game.ok("flag 9 9");
    let before = game.ok("show");
    for (line, code) in [
        ("dance", "unknown-command"),
        ("open 1", "bad-arguments"),
        ("open 1 \u{0}", "bad-encoding"),
        ("new 2001 5 1", "too-big"),
        (&"x".repeat(70_000), "too-big"),
        ("open 1 1, 10 1", "off-board"),
        ("open 1 1, 9 9", "flagged"),
        ("chord 1 2", "flag-count"),
        ("stats", "not-finished"),
        ("expect won", "expect-failed"),
        ("load notes", "bad-file"),
        ("save notes", "file-exists"),
        ("export notes", "file-exists"),
        ("analyze clash.mine", "impossible-position"),
        ("flip 1 1", "illegal-move"),
    ] {
        assert_eq!(game.ask(line)["error"], code, "{line:.40}");
        assert_eq!(game.ok("show"), before);
    }
    assert_eq!(game.read_file("notes"), b"hello");
    game.ok("open 2 1");
    assert_eq!([&game.ask("open 1 1")["error"], &game.ask("open 1 1")["error"]], ["game-over"; 2]);
}

#[test]
fn each_game_takes_the_next_seed_and_a_rejected_one_takes_none() {
    let mut game = Conversation::new("--json --seed 18446744073709551615");
    game.write_file("layout", "*.");
    assert_eq!(game.ask("open 99 1").get("game"), None);
    assert_eq!(game.ok("open 1 1")["seed"], "18446744073709551615");
    game.ask("new 0 0 0");
    assert_eq!(game.ok("new")["seed"], "0");
    assert_eq!(game.ok("load layout").get("seed"), None);
    assert_eq!(game.ok("army two")["seed"], "2");
}

#[test]
fn help_makes_a_game_assisted_and_says_so_once() {
    for line in [
        "undo", "peek", "export x", "restart", "nudge", "hint", "why 1 1", "odds", "auto",
        "review", "show", "save x", "look 1 1",
    ] {
        let mut game = Conversation::new("--json --first safe");
        game.ok("new 1 2 1");
        game.ok("mark 1 2");
        if !["peek", "export x"].contains(&line) {
            game.ok(line);
        } else {
            game.ok("new 1 2 1 first any");
            game.ok(line);
        }
        game.ask("open 1 1");
        assert_eq!(
            game.ok("stats")["stats"]["assisted"],
            !["show", "save x", "look 1 1"].contains(&line),
            "{line}"
        );
    }
    assert_eq!(
        crate::support::run("", "open 1 1\nnudge\npeek\nundo").output.matches("assisted").count(),
        1
    );
}
