//! What a mouse button does on a cell.

use crate::console::game::{Button, Click};
use mineline::Cell;
use mineline::mines::{Action, Move, Tile};

pub fn click(button: Button, cell: Cell, tile: Tile) -> Option<Click> {
    let action = match (button, tile) {
        (Button::Left, Tile::Open(_)) | (Button::Middle, _) => Action::Chord,
        (Button::Left, _) => Action::Open,
        (Button::Right | Button::Flag, Tile::Open(_)) => return None,
        (Button::Right, Tile::Flag) => Action::Mark,
        (Button::Right, Tile::Mark) | (Button::Flag, Tile::Flag) => Action::Unflag,
        (Button::Right | Button::Flag, _) => Action::Flag,
    };
    Some(Click::Line(Move::At(action, cell).to_string()))
}
