//! The short forms of a move, and auto-chord.

use crate::support::{Conversation, begun, in_project, seeded, setup};
use mineline::history::History;
use mineline::mines::{Action, First, Game, Move, State, Tile};
use mineline::{Cell, coach};
use proptest::prelude::*;
use serde_json::{Value, json};

/// Beginner with seed 1, after `open 3 4`. Its mines are at (2,1), (1,7), (2,7), (6,1) and below.
fn begun_game(options: &str) -> Conversation {
    let mut game = Conversation::new(&format!("--json --seed 1 {options}"));
    game.ok("open 3 4");
    game
}

fn board_after(start: &str, lines: &str) -> Value {
    let mut game = Conversation::new("--json --seed 1");
    for line in start.split('/').chain(lines.split('/')) {
        game.ok(line);
    }
    game.ok("show")["board"].clone()
}

#[test]
fn each_short_form_does_what_its_long_form_does() {
    for (short, long) in [
        ("1a", "open 1 1"),
        ("7DF", "open 7 4, 7 6"),
        ("1a7d", "open 1 1, 7 4"),
        ("7 4, 7 6", "open 7 4, 7 6"),
        ("(7,4) (7,6)", "open 7 4, 7 6"),
        ("7 4, 2", "flag 7 4"),
        ("f2a/1b", "flag 2 1/chord 1 2"),
        ("f2a/1 2/open 1b", "flag 2 1"),
        ("flag 9 7-9", "flag 9 7, 9 8, 9 9"),
        ("f9g-i", "flag 9 7, 9 8, 9 9"),
        ("mark 9-8 1-2", "mark 8 1, 8 2, 9 1, 9 2"),
        ("f 2 1 c 1 2", "flag 2 1/chord 1 2"),
        ("1a f2a 6a m9a", "open 1 1/flag 2 1, 6 1/mark 9 1"),
        ("插旗2 1连开1 2", "flag 2 1/chord 1 2"),
        ("f2a o1a/undo", "show"),
        ("f2a/1a/7d/undo 2", "flag 2 1"),
        ("f2a/1a/undo 99/redo 2", "flag 2 1"),
    ] {
        assert_eq!(board_after("3d", short), board_after("open 3 4", long), "{short}");
    }
    let wide = "new expert";
    assert_eq!(board_after(wide, "f1kmzAEa"), board_after(wide, "f 1 11 1 12 1 25 1 26 1 30 1 1"));
    assert_eq!(
        board_after("army two", "2b/1d/2a/2b2a"),
        board_after("army two", "2 2/1 4/2 1/2 2 2 1")
    );
}

#[test]
fn a_refusal_before_anything_opens_changes_nothing() {
    let mut game = begun_game("");
    let before = game.ok("show");
    for (line, code) in [
        ("9abc", "illegal-move"),
        ("3hint", "off-board"),
        ("7 4 7 6", "bad-arguments"),
        ("1l", "bad-arguments"),
        ("1a2", "bad-arguments"),
        ("why 1ab", "bad-arguments"),
        ("f2a o", "bad-arguments"),
        ("undo 0", "bad-arguments"),
        ("f2a o2a", "flagged"),
        ("f2a 1a c1b", "flag-count"),
        ("1a 1b", "flag-count"),
        ("flag 9 7-10", "off-board"),
        ("flag 1-3000 1-3000", "too-big"),
    ] {
        assert_eq!(game.ask(line)["error"], code, "{line}");
        assert_eq!(game.ok("show"), before, "{line}");
    }
}

#[test]
fn what_a_line_has_opened_stands_and_an_ending_drops_the_rest() {
    let mut game = begun_game("");
    let stopped = game.ask("f2a o1a c9a f6a");
    assert_eq!((&stopped["ok"], &stopped["error"]), (&json!(false), &json!("illegal-move")));
    assert_eq!(stopped["changed"], json!([[2, 1, "F"], [1, 1, "1"]]));
    assert_eq!(game.ok("undo")["changed"], json!([[2, 1, "#"], [1, 1, "#"]]));
    assert_eq!(game.ok("o2a f99a")["state"], "lost");
}

#[test]
fn flags_that_are_tried_in_a_refused_line_are_help_all_the_same() {
    let mut game = Conversation::new("--json --first any --win flags");
    game.ok("new 1 9 1");
    let tries: String = (1..=9).map(|col| format!("f 1 {col} u 1 {col} ")).collect();
    assert_eq!(game.ok(&tries)["state"], "won");
    assert_eq!(game.ok("stats")["stats"]["assisted"], true);
    let mut is_refused = || {
        game.ok("new");
        game.ask("f1a o9a")["message"]
            .as_str()
            .is_some_and(|said| said.contains("makes it assisted"))
    };
    assert!((0..30).any(|_| is_refused()));
}

#[test]
fn letters_change_the_text_and_not_the_json() {
    let lines = "3d\nf2a\nhint\nwhy 1a\no2a\nlook 1b\nundo\nreplay";
    let output = |options: &str| crate::support::run(&format!("--seed 1 {options}"), lines).output;
    assert_eq!(output("--json"), output("--json --letters"));
    let text = output("--letters");
    for part in [
        "     a  b  c",
        "  1  a  1  .",
        "  9  #  #  #",
        "1a is safe: open 1a",
        "unflag 2a",
        "back: flag 2a",
    ] {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
    assert!(output("--letters --rows 9 --cols 31 --mines 9").contains("(2,1)"));
}

#[test]
fn auto_chord_is_a_rule_that_a_save_keeps_and_a_layout_takes_from_the_run() {
    let mut game = begun_game("--auto-chord");
    assert_eq!(game.ok("f2a")["changed"], json!([[2, 1, "F"], [1, 1, "1"]]));
    game.write_file("layout", "*.\n..");
    game.write_file(
        "kept",
        std::fs::read(in_project("tests/fixtures/v2/auto-chord.save")).unwrap(),
    );
    for (line, state) in
        [("load layout", "ready"), ("2b", "playing"), ("f1a", "won"), ("set auto-chord off", "won")]
    {
        assert_eq!(game.ok(line)["state"], state, "{line}");
    }
    assert_eq!(game.ok("load kept")["board"][0], "11...2#2.");
    assert_eq!(game.ok("f1g 3a")["state"], "playing");
    assert_eq!(game.ok("f7b")["state"], "lost");
}

/// Chords every number that has its flags, all at once, until nothing changes.
fn chord_by_hand(game: &mut Game) {
    while !game.state().is_over() {
        let is_ready =
            |&cell: &Cell| game.tile(cell) == Some(Tile::Open(game.flags_around(cell) as u8));
        let near =
            game.size().cells().filter(is_ready).flat_map(|cell| game.size().neighbours(cell));
        let mut wave: Vec<Cell> =
            near.filter(|&it| matches!(game.tile(it), Some(Tile::Covered | Tile::Mark))).collect();
        if wave.is_empty() {
            return;
        }
        wave.sort_by_key(|&cell| !game.layout().unwrap().is_mine(cell));
        wave.into_iter().for_each(|cell| _ = game.play(Move::At(Action::Open, cell)));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn auto_chord_is_chording_by_hand(seed: u64, moves in prop::collection::vec((0..12, 1..8_usize, 1..8_usize), 40)) {
        let plain = setup(7, 7, 8, First::Opening, false);
        let start = |setup| begun(setup, seed, Cell::new(4, 4));
        let mut history = History::new(start(plain.with_rules(plain.rules().with_auto_chord(true))));
        let mut models = vec![start(plain)];
        for (kind, row, col) in moves {
let cell = Cell::new(row, col);
let mut model = models.last().unwrap().clone();
            let mv = match kind {
                _ if (kind == 0 || model.state().is_over()) && history.undo() => {
                    models.pop();
                    continue;
                }
                1 => Move::Restart,
                2 => Move::At(Action::Unflag, cell),
                _ if kind == 3 || model.layout().unwrap().is_mine(cell) => Move::At(Action::Flag, cell),
                _ => Move::At(Action::Open, cell),
            };
            let moves_before = history.moves().len();
            prop_assert_eq!(history.play(mv), model.play(mv));
            chord_by_hand(&mut model);
            prop_assert_eq!(history.game().state(), model.state());
            if model.state() != State::Lost {
                prop_assert!(model.size().cells().all(|it| history.game().tile(it) == model.tile(it)));
            }
            prop_assert_eq!(coach::verdict(&history).is_some(), model.state() == State::Lost);
            if history.moves().len() > moves_before { models.push(model); }
        }
    }
}

#[test]
fn the_coachs_moves_never_set_off_auto_chord() {
    let plain = setup(16, 16, 40, First::Opening, false);
    for seed in 0..30 {
        let [with, without] = [true, false].map(|is_on| {
            let mut game = begun(
                plain.with_rules(plain.rules().with_auto_chord(is_on)),
                seed,
                Cell::new(8, 8),
            );
            let is_far = |&cell: &Cell| {
                game.size().neighbours(cell).all(|it| game.tile(it) == Some(Tile::Covered))
            };
            let far: Vec<Cell> = game.size().cells().filter(is_far).step_by(3).collect();
            far.into_iter().for_each(|cell| game.play(Move::At(Action::Flag, cell)).unwrap());
            coach::auto(&mut game);
            (game.state(), game.position())
        });
        assert_eq!(with, without);
    }
}
