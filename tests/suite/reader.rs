//! A player who hears only the words of `--reader`, and reasons from them alone.

use crate::support::Conversation;
use mineline::mines::Position;
use mineline::{Cell, Size, solver};
use std::collections::BTreeMap;

/// The answer to a line. `games` is sent after it, so that its echo marks the end.
fn listen(game: &mut Conversation, line: &str) -> Vec<String> {
    game.send(&format!("{line}\ngames"));
    std::iter::repeat_with(|| game.read_line())
        .take_while(|heard| !heard.starts_with("> games"))
        .collect()
}

/// Takes in a sentence such as "Row 3, by column: 1 to 2, covered; 3, number 1; 4, blank."
fn hear_row(sentence: &str, numbers: &mut BTreeMap<Cell, u8>) -> Option<()> {
    let (row, runs) = sentence
        .strip_prefix("Row ")?
        .trim_end()
        .trim_end_matches('.')
        .split_once(", by column: ")?;
    for run in runs.split("; ") {
        let (places, seen) = run.split_once(", ")?;
        let (from, to) = places.split_once(" to ").unwrap_or((places, places));
        let number = if seen == "blank" {
            Some(0)
        } else {
            seen.strip_prefix("number ").and_then(|number| number.parse().ok())
        };
        for col in from.parse().ok()?..=to.parse().ok()? {
            numbers.extend(
                number.zip(row.parse().ok()).map(|(number, row)| (Cell::new(row, col), number)),
            );
        }
    }
    Some(())
}

#[test]
fn a_beginner_game_is_won_from_the_words_alone() {
    for seed in 1..=3 {
        let mut game =
            Conversation::new(&format!("--reader --no-guess --level beginner --seed {seed}"));
        let mut heard = listen(&mut game, "open 5 5");
        let mut numbers = BTreeMap::new();
        while !heard.iter().any(|sentence| sentence.starts_with("You win!")) {
            assert!(!heard.concat().contains('#'), "{heard:?}");
            for row in 1..=9 {
                let answer = listen(&mut game, &format!("row {row}"));
                assert!(
                    answer.iter().any(|sentence| hear_row(sentence, &mut numbers).is_some()),
                    "{answer:?}"
                );
            }
            let position =
                Position::new(Size::new(9, 9).unwrap(), 10, |cell| numbers.get(&cell).copied());
            let safe = solver::odds(&position).unwrap().safe_cells().next().unwrap();
            heard = listen(&mut game, &format!("open {safe}"));
        }
    }
}

#[test]
fn the_status_line_follows_a_move_only_when_it_changed() {
    let mut game = Conversation::new("--reader --level beginner --seed 1");
    listen(&mut game, "open 3 4");
    for (line, is_told) in [
        ("open 1 1", false),
        ("flag 2 1", true),
        ("mark 9 9", false),
        ("undo 2", true),
        ("show", true),
    ] {
        assert_eq!(listen(&mut game, line).concat().contains("Flags"), is_told, "{line}");
    }
}
