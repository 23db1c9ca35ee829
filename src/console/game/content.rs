//! The two things that a session can hold.

use super::board::Board;
use super::playable::{LoadedPosition, Playable};

pub enum SessionContent {
    Game(Box<dyn Playable>),
    /// A position before any move is made on it. It has no clock or journal.
    Position(Box<dyn LoadedPosition>),
}

impl SessionContent {
    pub fn board(&self) -> &dyn Board {
        match self {
            Self::Game(game) => &**game,
            Self::Position(board) => &**board,
        }
    }

    pub fn board_mut(&mut self) -> &mut dyn Board {
        match self {
            Self::Game(game) => &mut **game,
            Self::Position(board) => &mut **board,
        }
    }

    pub fn game(&self) -> Option<&dyn Playable> {
        match self {
            Self::Game(game) => Some(&**game),
            Self::Position(_) => None,
        }
    }
}
