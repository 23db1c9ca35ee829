//! The command that a click stands for.

use crate::console::session::Sitting;
use crate::console::words::Seen;
use crossterm::event::MouseButton;
use mineline::Cell;
use mineline::army::{Square, Turn};
use mineline::formats::Play;
use mineline::mines::Tile;

/// Remembers the army chess piece that was clicked, until its target is.
#[derive(Debug, Default)]
pub(super) struct Clicks {
    selected: Option<Cell>,
}

impl Clicks {
    /// The line that a click on `cell` types, if any.
    pub(super) fn command(
        &mut self,
        sitting: &Sitting,
        button: MouseButton,
        cell: Cell,
    ) -> Option<String> {
        let verb = match (sitting.seen(cell).ok()?, button) {
            (Seen::Square(square), _) => return self.army_command(sitting, button, cell, square),
            (Seen::Tile(Tile::Open(_)), MouseButton::Left) | (_, MouseButton::Middle) => "chord",
            (_, MouseButton::Left) => "open",
            (Seen::Tile(Tile::Open(_)), MouseButton::Right) => return None,
            (Seen::Tile(Tile::Flag), MouseButton::Right) => "mark",
            (Seen::Tile(Tile::Mark), MouseButton::Right) => "unflag",
            (_, MouseButton::Right) => "flag",
        };
        Some(format!("{verb} {cell}"))
    }

    fn army_command(
        &mut self,
        sitting: &Sitting,
        button: MouseButton,
        cell: Cell,
        square: Square,
    ) -> Option<String> {
        let Play::Army(history, _) = &sitting.game.play else { return None };
        let is_own =
            matches!(square, Square::Up(piece) if piece.side() == Some(history.game().turn()));
        let turn = match (button, self.selected.take()) {
            (MouseButton::Right, _) => return None,
            (MouseButton::Middle, selected) => Turn::Sacrifice(selected?),
            (MouseButton::Left, _) if square == Square::FaceDown => Turn::Flip(cell),
            (MouseButton::Left, Some(from)) if from == cell => return None,
            (MouseButton::Left, Some(from)) if !is_own => Turn::Move(from, cell),
            (MouseButton::Left, _) => {
                self.selected = Some(cell).filter(|_| is_own);
                return Some(format!("moves {cell}"));
            }
        };
        Some(turn.to_string())
    }

    pub(super) fn deselect(&mut self) {
        self.selected = None;
    }

    /// The selected piece and its legal targets.
    pub(super) fn highlighted(&self, sitting: &Sitting) -> Vec<Cell> {
        let (Some(selected), Play::Army(history, _)) = (self.selected, &sitting.game.play) else {
            return Vec::new();
        };
        let target = |turn| match turn {
            Turn::Move(from, to) if from == selected => Some(to),
            _ => None,
        };
        history.game().legal_turns().into_iter().filter_map(target).chain([selected]).collect()
    }
}
