//! One game as it was played: what a save or a stored game holds.

use crate::army::{self, Players};
use crate::grid::Cell;
use crate::history::History;
use crate::mines;
use std::collections::BTreeSet;
use std::time::Duration;

/// A game of either kind, with its moves.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Play {
    /// Minesweeper.
    Mines(History<mines::Game>),
    /// Army chess.
    Army(History<army::Game>, Players),
}

impl Play {
    /// See [`History::undo`].
    pub fn undo(&mut self) -> bool {
        match self {
            Self::Mines(history) => history.undo(),
            Self::Army(history, _) => history.undo(),
        }
    }

    /// See [`History::redo`].
    pub fn redo(&mut self) -> bool {
        match self {
            Self::Mines(history) => history.redo(),
            Self::Army(history, _) => history.redo(),
        }
    }

    /// The moves that led to the game as it stands.
    pub fn move_count(&self) -> usize {
        match self {
            Self::Mines(history) => history.moves().len(),
            Self::Army(history, _) => history.moves().len(),
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Mines(history) => history.game().state().is_over(),
            Self::Army(history, _) => history.game().state() != army::State::Playing,
        }
    }
}

named_enum! {
    /// Something that happened to a game and that no `undo` takes back.
    pub enum Note {
        /// It used help, so it stays out of the best times.
        Assisted = "assisted",
        /// It was paused or resumed.
        Interrupted = "interrupted",
        /// It has had its first ending.
        Recorded = "recorded",
    }
}

/// A game with all that is kept about it.
#[derive(Clone, Debug)]
pub struct Playthrough {
    /// The start and the moves.
    pub play: Play,
    /// The seed that it was dealt from, if it was.
    pub seed: Option<u64>,
    /// The cell that the mines were laid for.
    pub first_cell: Option<Cell>,
    /// The time played.
    pub clock: Duration,
    /// The cells named in lines that changed nothing, which are clicks but make no step.
    pub idle_clicks: u32,
    /// What has happened to it.
    pub notes: BTreeSet<Note>,
}

impl Playthrough {
    /// A game that nothing has happened to.
    pub fn new(play: Play, seed: Option<u64>) -> Self {
        Self {
            play,
            seed,
            first_cell: None,
            clock: Duration::ZERO,
            idle_clicks: 0,
            notes: BTreeSet::new(),
        }
    }
}
