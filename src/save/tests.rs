//! Saves and journals, whole and damaged.

use super::{Save, Summary, army, mines, write};
use mineline::formats::{self, Document, Fault, text};
use mineline::history::History;
use mineline::mines::{Action, Game, Layout, Move, MoveError, Rules, Tile};
use mineline::{Cell, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::path::Path;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name))
        .unwrap()
}

fn samples() -> Vec<Vec<u8>> {
    [
        "army.save",
        "mines.save",
        "home/games/0000000000000001.game",
        "home/games/0000000000000002.game",
    ]
    .map(fixture)
    .into()
}

#[test]
fn a_save_that_is_cut_or_edited_anywhere_is_refused() {
    for name in ["mines.save", "army.save"] {
        let whole = fixture(name);
        let is_save = |bytes: &[u8]| match formats::read(bytes, 0) {
            Ok(Document::Save(text)) => Save::checked(text)
                .is_ok_and(|it| mines::restore(&it).is_ok() || army::restore(&it).is_ok()),
            other => other.is_ok(),
        };
        assert!(
            is_save(&whole)
                && is_save(String::from_utf8_lossy(&whole).replace('\n', " \r\n\r\n").as_bytes())
        );
        for place in 0..whole.len() - 1 {
            assert!(!is_save(&whole[..place]), "{name} cut at {place}");
            let mut edited = whole.clone();
            edited[place] ^= 1;
            assert!(!is_save(&edited), "{name} edited at {place}");
        }
    }
    let newer = String::from_utf8(fixture("mines.save")).unwrap().replace("save 1", "save 4");
    let error = Save::read(newer.as_bytes()).unwrap_err();
    assert_eq!((error.line, error.fault), (Some(1), Fault::NewerVersion(4)));
}

#[test]
fn cells_that_are_open_at_the_start_stay_open_through_a_restart_and_a_save() {
    let layout = Layout::new(Size::new(1, 5).unwrap(), [Cell::new(1, 4)]).unwrap();
    let on_a_mine = Game::with_open_cells(layout.clone(), &[Cell::new(1, 4)], Rules::default());
    assert_eq!(on_a_mine.err(), Some(MoveError::WrongLayout));

    let game = Game::with_open_cells(layout, &[Cell::new(1, 3)], Rules::default()).unwrap();
    let mut history = History::new(game);
    history.play(Move::At(Action::Open, Cell::new(1, 1))).unwrap();
    let text = write(&mines::header(history.game()), &history, &Default::default());
    assert!(text.starts_with("mineline save 3\n") && text.contains("\n..o*.\n"), "{text}");
    let read = Save::read(text.as_bytes()).unwrap();
    let (mut history, _) = mines::restore(&read).unwrap();
    history.play(Move::Restart).unwrap();
    let tiles = [1, 2, 3].map(|col| history.game().tile(Cell::new(1, col)).unwrap());
    assert_eq!(tiles, [Tile::Covered, Tile::Covered, Tile::Open(1)]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_mutated_game_is_refused_or_can_be_saved_again(
        mut bytes in prop::sample::select(samples()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3, prop::sample::select(&b"\n\r 0129*.,-#x[\0\xFF\xE4"[..])), 1..5),
    ) {
        for (place, kind, byte) in edits {
            let place = place.index(bytes.len());
            match kind {
                0 => bytes[place] = byte,
                1 => bytes.insert(place, byte),
                _ => drop(bytes.remove(place)),
            }
        }
        drop(Summary::skim(&bytes));
        // An error's line must be in the file, or be the missing line just after its end.
        let lines = text::decode(&bytes).lines().count();
        for read in [Save::read(&bytes), Save::journal(&bytes).map(|(save, _)| save)] {
            match read {
                Err(error) => prop_assert!(error.line.is_none_or(|line| (1..=lines + 1).contains(&line)), "{error:?} in {lines} lines"),
                Ok(save) => {
                    drop(army::restore(&save));
                    if let Ok((mut history, metadata)) = mines::restore(&save) {
                        let again = write(&mines::header(history.game()), &history, &metadata);
                        prop_assert!(Save::read(again.as_bytes()).is_ok_and(|again| mines::restore(&again).is_ok()));
                        while history.redo() {}
                    }
                }
            }
        }
    }
}
