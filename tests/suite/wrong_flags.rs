//! A chord that opens a mine is the fault of a wrong flag.

use crate::support::{assert_has, begun, run, seeded, setup};
use mineline::coach::{self, Choice, WrongFlag};
use mineline::history::History;
use mineline::mines::{Action, First, Game, Layout, Move, State, Tile, Win};
use mineline::{Cell, Size};
use proptest::prelude::*;
use serde_json::{Value, json};

fn wrong_flags(size: (usize, usize), mines: &[(usize, usize)], moves: &str) -> Vec<WrongFlag> {
    let mines = mines.iter().map(|&(row, col)| Cell::new(row, col));
    let layout = Layout::new(Size::new(size.0, size.1).unwrap(), mines).unwrap();
    let mut history = History::new(Game::with_layout(layout, Win::Open));
    for mv in moves.split(", ") {
        history.play(mv.parse().unwrap()).unwrap();
    }
    coach::review(&history).wrong_flags
}

#[test]
fn the_review_and_the_drill_count_a_wrong_flag_as_one_mistake() {
    let game = "new intermediate seed 5\n8h\nf3n\nreview\n";
    let text = run("--letters --auto-chord", format!("{game}drill mistakes\n")).output;
    assert_has(&text, "Needless guesses: 0. Wrong flags: 1.");
    assert_has(&text, "Step 2: 3n wrong flag");
    assert_has(&text, "Mistakes to mend: 1.");

    let replies = run("--json --auto-chord", format!("{game}replay 1\ndrill mistakes\n")).output;
    let replies: Vec<Value> = replies.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let entries = replies[3]["review"].as_array().unwrap();
    let mine = entries.iter().find(|entry| entry["cell"] == json!([1, 13])).unwrap();
    assert_eq!((&mine["flag"], &mine["kind"]), (&json!([3, 13]), &json!("needless")));
    assert!(entries[0].get("flag").is_none());
    assert_eq!(replies[5]["board"], replies[4]["board"]);
}

#[test]
fn a_typed_chord_is_drilled_where_its_flag_was_put() {
    let game = "new seed 1\n3 4\nf 1 1\n7 2\nc 1 2\nreplay 1\ndrill mistakes\n";
    assert_has(&run("", game).output, "The wrong flag at (1,1) set off (2,1)");
    let replies = run("--json", game).output;
    let replies: Vec<Value> = replies.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(replies[6]["board"], replies[5]["board"]);
}

#[test]
fn a_forced_flag_is_no_drill_and_is_bad_luck_unless_a_cell_was_much_safer() {
    let text = run("", "board *./..\n2 2\nf 1 2\nc 2 2\ndrill mistakes\n");
    assert_has(
        &text.output,
        "Risky: the flag at (1,2) had a risk of 66.7%; opening (1,1) had 33.3%.",
    );
    let coin_flip = run("", "board *..\n1 2\nf 1 3\nc 1 2\n").output;
    assert_has(&coin_flip, "Bad luck: the flag at (1,3) was a forced guess, with a risk of 50%.");
    assert!(!text.output.contains("to mend:"));
}

#[test]
fn a_forced_flag_is_needless_if_a_cell_was_safe_by_the_time_of_the_chord() {
    let forced = wrong_flags((2, 3), &[(1, 1), (2, 1)], "open 1 2, flag 1 3, flag 1 1, chord 1 2");
    assert_eq!((forced[0].step, forced[0].choice), (2, Choice::Forced));
    let moves = "flag 1 3, open 1 2, flag 1 1, flag 1 5, unflag 1 1, chord 1 2";
    let [later] = wrong_flags((1, 6), &[(1, 1)], moves)[..] else {
        panic!("one flag was relied on")
    };
    assert!(later.step == 6 && matches!(later.choice, Choice::Needless(_)), "{later:?}");
}

#[test]
fn each_wrong_flag_of_a_chord_is_named_and_a_harmless_one_is_not() {
    let text = run("", "board *.*./..../...*\n2 2\nf 1 2 2 1 1 4\nc 2 2\nreview\n").output;
    assert_has(&text, "Wrong flags at (1,2), (2,1) set off a mine");
    assert_has(&text, "Wrong flags: 2.");
    assert_has(&text, "flags that opened nothing: 1");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn flags_are_blamed_exactly_when_a_chord_loses(
        seed: u64,
        auto_chord: bool,
        moves in prop::collection::vec((any::<bool>(), 1..8_usize, 1..8_usize), 60),
    ) {
        let plain = setup(7, 7, 8, First::Opening, false);
        let rules = plain.rules().with_auto_chord(auto_chord);
        let mut history = History::new(begun(plain.with_rules(rules), seed, Cell::new(4, 4)));
        for (is_flag, row, col) in moves {
            let action = if is_flag { Action::Flag } else { Action::Chord };
            // Many random chords are refused, which changes nothing.
            _ = history.play(Move::At(action, Cell::new(row, col)));
        }
        let game = history.game();
        let review = coach::review(&history);
        prop_assert_eq!(review.wrong_flags.is_empty(), game.state() != State::Lost);
        for flag in &review.wrong_flags {
            prop_assert_eq!(game.tile(flag.cell), Some(Tile::WrongFlag));
        }
        for judgement in &review.judgements {
            let is_mine = game.tile(judgement.cell) == Some(Tile::Exploded);
            prop_assert!(!is_mine || judgement.flag.is_some());
        }
    }
}
