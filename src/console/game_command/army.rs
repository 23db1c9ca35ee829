//! The commands that only army chess has.

use super::scope::Scope;
use crate::console::words::Refusal;
use mineline::Cell;
use mineline::army::Turn;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ArmyCommand {
    Play(Turn),
    Accept,
    Decline,
    Pieces,
    /// List the legal turns, or those of the piece on one square.
    Moves(Option<Cell>),
    /// Pick up a piece with the mouse, for the next click to move.
    Select(Cell),
    /// Ask whether to sacrifice a piece, for the next click to answer.
    AskSacrifice(Cell),
}

impl ArmyCommand {
    pub(super) fn scope(self) -> Scope {
        match self {
            Self::Moves(_) | Self::Pieces => Scope::Position,
            Self::Play(_)
            | Self::Accept
            | Self::Decline
            | Self::Select(_)
            | Self::AskSacrifice(_) => Scope::Move,
        }
    }

    pub(super) fn refusal_in_other_game(self) -> Refusal {
        match self {
            Self::Play(_) => Refusal::NotAMinesMove,
            Self::Accept | Self::Decline => Refusal::NoDrawHere,
            _ => Refusal::NoArmyGame,
        }
    }
}
