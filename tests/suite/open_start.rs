//! Games that start with some cells open.

use mineline::formats::{self, Document, save};
use mineline::history::History;
use mineline::mines::{Action, Game, Layout, Move, MoveError, Rules, Tile};
use mineline::{Cell, Size};

#[test]
fn cells_that_are_open_at_the_start_stay_open_through_a_restart_and_a_save() {
    let layout = Layout::new(Size::new(1, 5).unwrap(), [Cell::new(1, 4)]).unwrap();
    let on_a_mine = Game::with_open_cells(layout.clone(), &[Cell::new(1, 4)], Rules::default());
    assert_eq!(on_a_mine.err(), Some(MoveError::WrongLayout));

    let game = Game::with_open_cells(layout, &[Cell::new(1, 3)], Rules::default()).unwrap();
    let mut history = History::new(game);
    history.play(Move::At(Action::Open, Cell::new(1, 1))).unwrap();
    let text = save::write(&save::mines::header(history.game()), &history, &Default::default());
    assert!(text.starts_with("mineline save 3\n") && text.contains("\n..o*.\n"), "{text}");
    let Ok(Document::Save(read)) = formats::read(text.as_bytes(), 0) else { panic!("{text}") };
    let (mut history, _) = save::mines::restore(&read).unwrap();
    history.play(Move::Restart).unwrap();
    let tiles = [1, 2, 3].map(|col| history.game().tile(Cell::new(1, col)).unwrap());
    assert_eq!(tiles, [Tile::Covered, Tile::Covered, Tile::Open(1)]);
}
