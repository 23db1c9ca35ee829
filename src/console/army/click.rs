//! What a mouse button does on a square.

use super::game::{ArmyChess, Selection};
use super::words::{ArmyNote, Named};
use crate::console::game::{Button, Click};
use mineline::Cell;
use mineline::army::{Square, Turn};

impl ArmyChess {
    pub fn click(&mut self, button: Button, cell: Cell) -> Option<Click> {
        let square = self.history.game().square(cell)?;
        let selected = match self.selected.take() {
            Some(Selection::ToSacrifice(at)) if button == Button::Middle => {
                return Some(Click::Line(Turn::Sacrifice(at).to_string()));
            }
            Some(Selection::ToSacrifice(_)) => return None,
            Some(Selection::ToMove(from)) => Some(from),
            None => None,
        };
        let side = self.history.game().turn();
        let is_own = matches!(square, Square::Up(piece) if piece.side() == Some(side));
        let turn = match (button, selected) {
            (Button::Right | Button::Flag, _) => return None,
            (Button::Middle, _) => return Some(self.ask_to_sacrifice(selected?)),
            // A flip reveals a piece for good, so with a piece selected a stray click only deselects.
            (Button::Left, Some(from)) if from == cell || square == Square::FaceDown => {
                return None;
            }
            (Button::Left, None) if square == Square::FaceDown => Turn::Flip(cell),
            (Button::Left, Some(from)) if !is_own => Turn::Move(from, cell),
            (Button::Left, _) => {
                return Some(Click::Said {
                    echo: format!("moves {cell}"),
                    words: Box::new(self.select(cell)),
                });
            }
        };
        Some(Click::Line(turn.to_string()))
    }

    /// Picks up a piece for the next click, which may still sacrifice one that cannot move.
    fn select(&mut self, cell: Cell) -> ArmyNote {
        let game = self.history.game();
        let turns = self.turns_from(Some(cell));
        let Some(Square::Up(piece)) = game.square(cell) else { return ArmyNote::Empty { cell } };
        let is_enemy = piece.side().is_some_and(|side| side != game.turn());
        self.selected = (!turns.is_empty()).then_some(Selection::ToMove(cell));
        match Named(piece) {
            piece if is_enemy => ArmyNote::NotOwn { piece },
            piece if turns.iter().any(|it| matches!(it, Turn::Move(..))) => {
                ArmyNote::Selected { cell, piece }
            }
            piece => ArmyNote::Stuck { cell, piece },
        }
    }

    /// A wheel is easily pressed by accident, so its first click only asks.
    fn ask_to_sacrifice(&mut self, cell: Cell) -> Click {
        let turn = Turn::Sacrifice(cell);
        match self.history.game().square(cell) {
            Some(Square::Up(piece)) if self.check_turn(turn).is_ok() => {
                self.selected = Some(Selection::ToSacrifice(cell));
                let words = Box::new(ArmyNote::AskSacrifice { cell, piece: Named(piece) });
                Click::Said { echo: format!("{turn}?"), words }
            }
            // The line is refused, with the reason.
            _ => Click::Line(turn.to_string()),
        }
    }
}
