//! What a mouse button does on a cell, and which cell Tab goes to.

use super::visible_board::VisibleBoard;
use crate::console::game::{Button, Click};
use mineline::mines::{Action, Move, Tile};
use mineline::{Cell, Size};

pub fn click(button: Button, cell: Cell, board: &dyn VisibleBoard, size: Size) -> Option<Click> {
    let action = match (button, board.tile_on(cell)) {
        (Button::Left, Tile::Open(_)) | (Button::Middle, _) => Action::Chord,
        (Button::Left, _) => Action::Open,
        (Button::Right | Button::Flag, Tile::Open(number)) => {
            return flag_around(cell, number, board, size);
        }
        (Button::Right, Tile::Flag) => Action::Mark,
        (Button::Right, Tile::Mark) | (Button::Flag, Tile::Flag) => Action::Unflag,
        (Button::Right | Button::Flag, _) => Action::Flag,
    };
    Some(Click::Line(Move::At(action, cell).to_string()))
}

/// Flags the neighbours of a number that has just as many covered ones.
fn flag_around(cell: Cell, number: u8, board: &dyn VisibleBoard, size: Size) -> Option<Click> {
    let covered =
        || size.neighbours(cell).filter(|&it| !matches!(board.tile_on(it), Tile::Open(_)));
    let unflagged: Vec<String> =
        covered().filter(|&it| !board.is_flagged(it)).map(|it| it.to_string()).collect();
    (covered().count() == usize::from(number) && !unflagged.is_empty())
        .then(|| Click::Line(format!("flag {}", unflagged.join(", "))))
}

/// The first number after `from`, in reading order and round again, that touches a cell which is
/// neither open nor flagged.
pub fn next_unfinished(from: Cell, board: &dyn VisibleBoard, size: Size) -> Option<Cell> {
    let is_unfinished = |&cell: &Cell| {
        matches!(board.tile_on(cell), Tile::Open(1..))
            && size
                .neighbours(cell)
                .any(|it| matches!(board.tile_on(it), Tile::Covered | Tile::Mark))
    };
    size.cells().filter(|&cell| cell > from).chain(size.cells()).find(is_unfinished)
}
