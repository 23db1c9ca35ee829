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

#[test]
fn whatever_gives_the_mines_away_before_the_end_is_help() {
    // The flag in the flood's way keeps the game going.
    let begin = ["new 2 2 0", "flag 2 2", "open 1 1"];
    let end = ["unflag 2 2", "open 2 2"];
    let mut game = Conversation::new("--json");
    game.write_file("own.mine", "2x2x0\n00\n0H");
    game.write_file("other.mine", "2x2x1\n11\n1H");
    let mut is_assisted = |lines: &[&[&str]]| {
        for line in lines.concat() {
            game.ok(line);
        }
        game.ok("stats")["stats"]["assisted"] == true
    };
    for line in ["code", "script", "export! x", "analyze own.mine"] {
        assert!(is_assisted(&[&begin, &[line], &end]), "{line}");
        assert!(!is_assisted(&[&begin, &end, &[line]]), "{line}");
    }
    for line in ["save x.save", "export x.mine", "analyze other.mine"] {
        assert!(!is_assisted(&[&begin, &[line], &end]), "{line}");
    }
}

#[test]
fn a_no_guess_board_is_won_by_the_coach_after_a_restart_or_an_undo() {
    let mut game = Conversation::new("--json");
    for (seed, back) in (1..=10).zip(["restart", "undo"].into_iter().cycle()) {
        for line in [&format!("new expert no-guess seed {seed}"), "open 8 15", back] {
            game.ok(line);
        }
        let hint = &game.ok("hint")["hint"];
        assert_eq!((&hint["kind"], &hint["cell"]), (&json!("safe"), &json!([8, 15])));
        game.ok("open 8 15");
        let review = game.ok("review");
        assert!(
            review["text"].as_str().unwrap().contains("Forced guesses: 0. Needless guesses: 0")
        );
        for line in ["restart", "save! x", "load x"] {
            game.ok(line);
        }
        assert_eq!(game.ok("auto all")["state"], "won");
    }
}

#[test]
fn each_attempt_keeps_its_idle_clicks_through_undo_redo_and_a_save() {
    for (retrace, clicks) in [("undo", 5), ("undo/redo/open 3 4", 3), ("undo/redo/undo", 5)] {
        for reload in ["", "save x/load x/"] {
            let mut game = Conversation::new("--json --seed 1");
            let lines = "open 3 4/open 3 4, 3 4, 3 4/restart/unflag 1 1";
            for line in format!("{lines}/{reload}{retrace}/{reload}open 2 1").split('/') {
                game.ok(line);
            }
            assert_eq!(game.ok("stats")["stats"]["clicks"], clicks, "{retrace} {reload}");
        }
    }
}

#[test]
fn a_code_is_never_lost_as_it_loads() {
    let mut game = Conversation::new("--json --seed 1");
    game.write_file("layout", "*.*..");
    for lines in ["open 3 4/restart/open 2 1", "load layout/open 1 1"] {
        for line in lines.split('/') {
            game.ok(line);
        }
        let code = game.ok("code")["code"].as_str().unwrap().to_owned();
        assert_eq!(game.ok(&code)["state"], "playing", "{lines}");
    }
}
