//! The commands that every game has, and the wrapper for those that only one has.

use super::army::ArmyCommand;
use super::mines::MinesCommand;
use super::scope::Scope;
use crate::console::files::Output;
use crate::console::words::Refusal;
use mineline::Cell;

#[derive(Clone, PartialEq, Eq)]
pub enum GameCommand {
    Own(OwnCommand),
    Show {
        all: bool,
    },
    View(Cell),
    Peek,
    Hint,
    Restart,
    /// Take back this many steps.
    Undo(usize),
    Redo(usize),
    /// List the moves so far.
    Replay,
    Seek(Seek),
    Look(Cell),
    Row(usize),
    Col(usize),
    Save(Output),
    Script(Option<Output>),
    Expect(Expectation),
}

/// A command that only one game has.
#[derive(Clone, PartialEq, Eq)]
pub enum OwnCommand {
    Mines(MinesCommand),
    Army(ArmyCommand),
}

/// Which earlier position to look back at, counted in steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seek {
    To(usize),
    Next(usize),
    Back(usize),
}

/// What an `expect` line checks.
#[derive(Clone, PartialEq, Eq)]
pub enum Expectation {
    State(String),
    /// A cell, and the word or token for what is on it.
    Cell(Cell, String),
    /// Every glyph, with slashes between the rows.
    Board(String),
}

impl GameCommand {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Own(OwnCommand::Mines(command)) => command.scope(),
            Self::Own(OwnCommand::Army(command)) => command.scope(),
            Self::Restart | Self::Undo(_) | Self::Redo(_) => Scope::Move,
            Self::View(_) | Self::Hint | Self::Look(_) | Self::Row(_) | Self::Col(_) => {
                Scope::Position
            }
            Self::Expect(Expectation::Cell(..) | Expectation::Board(_)) => Scope::Position,
            Self::Expect(Expectation::State(_)) | Self::Script(_) | Self::Save(_) => Scope::Whole,
            Self::Show { .. } | Self::Peek | Self::Replay | Self::Seek(_) => Scope::Whole,
        }
    }

    /// Whether it makes a game that is in play assisted.
    pub fn is_help(&self) -> bool {
        use MinesCommand::{Auto, AutoMoves, Nudge, Odds, Why};
        self.is_help_in_disguise()
            || matches!(self, Self::Hint | Self::Peek | Self::Undo(_) | Self::Restart)
            || matches!(
                self,
                Self::Own(OwnCommand::Mines(Nudge | Why(_) | Odds(_) | Auto(_) | AutoMoves(_)))
            )
    }

    /// Whether it is help, although a player may type it without wanting any.
    pub fn is_help_in_disguise(&self) -> bool {
        match self {
            Self::Own(OwnCommand::Mines(MinesCommand::Export(output))) => !output.is_position(),
            Self::Own(OwnCommand::Mines(MinesCommand::Review { .. } | MinesCommand::Code(_))) => {
                true
            }
            _ => matches!(self, Self::Script(_)),
        }
    }

    /// Whether typing it with no game in play starts a game of Minesweeper.
    pub fn starts_default_game(&self) -> bool {
        matches!(self, Self::Own(OwnCommand::Mines(MinesCommand::Moves(_) | MinesCommand::Auto(_))))
    }

    /// Whether it is `review`, `replay` or `stats`, which need a game that has been played.
    pub fn studies_a_game(&self) -> bool {
        matches!(
            self,
            Self::Replay
                | Self::Seek(Seek::To(_))
                | Self::Own(OwnCommand::Mines(
                    MinesCommand::Review { .. } | MinesCommand::Stats | MinesCommand::ReplayPar
                ))
        )
    }

    pub fn refusal_without_game(&self) -> Refusal {
        match self {
            Self::Own(OwnCommand::Army(_)) => Refusal::NoArmyGame,
            _ => Refusal::NoGame,
        }
    }
}

impl OwnCommand {
    pub fn refusal_in_other_game(&self) -> Refusal {
        match self {
            Self::Mines(command) => command.refusal_in_other_game(),
            Self::Army(command) => command.refusal_in_other_game(),
        }
    }
}

impl From<MinesCommand> for GameCommand {
    fn from(command: MinesCommand) -> Self {
        Self::Own(OwnCommand::Mines(command))
    }
}

impl From<ArmyCommand> for GameCommand {
    fn from(command: ArmyCommand) -> Self {
        Self::Own(OwnCommand::Army(command))
    }
}
