//! The two things that a session can hold.

use super::board::Board;
use super::playable::Playable;

pub enum SessionContent {
    Game(Box<dyn Playable>),
    /// A position that is only there to be asked about. It has no moves, clock or journal.
    Position(Box<dyn Board>),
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
