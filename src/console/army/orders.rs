//! What can be asked of a game of army chess.

use super::words::ArmyRefusal;
use crate::console::game::{OwnCommand, Role};
use crate::console::words::Problem;
use mineline::Cell;
use mineline::army::Turn;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Play(Turn),
    Accept,
    Pieces,
    Moves(Option<Cell>),
    /// As `Moves`, and the next click moves the piece.
    Select(Cell),
}

impl OwnCommand for Order {
    fn role(&self) -> Role {
        if let Self::Moves(_) | Self::Pieces = self { Role::Position } else { Role::Move }
    }

    fn misplaced(&self, in_another_game: bool) -> Problem {
        Problem::from(match self {
            Self::Play(_) | Self::Accept if in_another_game => ArmyRefusal::NotAMinesMove,
            _ => ArmyRefusal::NoArmyGame,
        })
    }
}
