//! What can be asked of a game of army chess.

use super::words::ArmyRefusal;
use crate::console::game::{OwnCommand, Scope};
use crate::console::words::Problem;
use mineline::Cell;
use mineline::army::Turn;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ArmyCommand {
    Play(Turn),
    Accept,
    Pieces,
    Moves(Option<Cell>),
    /// As `Moves`, and the next click moves the piece.
    Select(Cell),
}

impl OwnCommand for ArmyCommand {
    fn scope(&self) -> Scope {
        if let Self::Moves(_) | Self::Pieces = self { Scope::Position } else { Scope::Move }
    }

    fn misplaced(&self, in_another_game: bool) -> Problem {
        Problem::from(match self {
            Self::Play(_) | Self::Accept if in_another_game => ArmyRefusal::NotAMinesMove,
            _ => ArmyRefusal::NoArmyGame,
        })
    }
}
