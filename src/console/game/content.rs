//! The two things that a session can hold.

use super::board::Board;
use super::playable::Playable;
use crate::console::game_command::GameCommand;
use crate::console::settings::Settings;
use crate::console::words::Problem;
use mineline::formats::save::Metadata;

/// A board whose hidden part is not decided. It can be asked about, and a move makes it a game.
pub trait LoadedPosition: Board {
    /// Whether `command` is a move, which needs the game from [`Self::play_on`].
    fn is_move(&self, command: &GameCommand) -> bool;
    /// A game that starts from this position, under the rules in `settings`.
    fn play_on(&self, settings: &Settings) -> Result<(Box<dyn Playable>, Metadata), Problem>;
}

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
