//! What a game can be told to do, and what comes of it.

use crate::console::files::Output;
use crate::console::reply::Part;
use crate::console::words::{Problem, Say};
use mineline::Cell;
use std::any::Any;
use std::path::PathBuf;

/// A command that only one game has.
pub trait OwnCommand: Any {
    /// Why it is refused when another game is in play, or none.
    fn misplaced(&self, in_another_game: bool) -> Problem;
    fn scope(&self) -> Scope;
    /// Whether it starts the usual game when there is none.
    fn may_start(&self) -> bool {
        false
    }
}

impl dyn OwnCommand {
    /// The command as its own game knows it.
    pub fn get<C: OwnCommand>(&self) -> Result<&C, Problem> {
        (self as &dyn Any).downcast_ref().ok_or_else(|| self.misplaced(true))
    }
}

pub enum GameCommand {
    Own(Box<dyn OwnCommand>),
    Show {
        all: bool,
    },
    View(Cell),
    Peek,
    Hint,
    Restart,
    /// With a number of steps.
    Undo(usize),
    Redo(usize),
    Replay,
    Seek(Seek),
    Look(Cell),
    Row(usize),
    Col(usize),
    Save(Output),
    Script(Option<PathBuf>),
    Expect(Expectation),
}

impl GameCommand {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Own(command) => command.scope(),
            Self::Restart | Self::Undo(_) | Self::Redo(_) => Scope::Move,
            Self::View(_) | Self::Hint | Self::Look(_) | Self::Row(_) | Self::Col(_) => {
                Scope::Position
            }
            Self::Expect(Expectation::State(_)) | Self::Script(_) => Scope::Whole,
            Self::Expect(_) => Scope::Position,
            Self::Show { .. } | Self::Peek | Self::Replay | Self::Seek(_) | Self::Save(_) => {
                Scope::Whole
            }
        }
    }
}

/// What a command is about, which decides what it does while the player is looking back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Move,
    /// The position in view.
    Position,
    /// The game as a whole.
    Whole,
}

#[derive(Clone, Copy)]
pub enum Seek {
    To(usize),
    Next(usize),
    Back(usize),
}

pub enum Expectation {
    State(String),
    /// A cell, and the word or token for what is on it.
    Cell(Cell, String),
    Flags(usize),
    /// Every glyph, with slashes between the rows.
    Board(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

/// What a click does, and the line that would have done the same.
pub struct Click(pub Box<dyn OwnCommand>, pub String);

/// What a move, an undo or a redo did.
pub struct Change {
    pub kind: ChangeKind,
    /// The cells whose glyphs changed.
    pub cells: Vec<Cell>,
    /// What is said straight under the board.
    pub parts: Vec<Part>,
    /// Why the line went no further.
    pub stopped: Option<Problem>,
}

impl Change {
    pub fn new(kind: ChangeKind, cells: Vec<Cell>) -> Self {
        Self { kind, cells, parts: Vec::new(), stopped: None }
    }

    pub fn saying(mut self, words: impl Say + 'static) -> Self {
        self.parts.push(Part::Words(Box::new(words)));
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    Forward {
        steps: usize,
    },
    Back,
    Restart,
    /// The move named this cell and changed nothing.
    Idle(Cell),
}

/// The outcome of a command: `None` if it only told something.
pub type CommandResult = Result<Option<Change>, Problem>;
