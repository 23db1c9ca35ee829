//! What a command did to a game.

use crate::console::reply::Part;
use crate::console::words::{Problem, Say};
use mineline::Cell;

/// The result of a command: `None` if it only answered a question and changed nothing.
pub type CommandResult = Result<Option<Change>, Problem>;

/// What a move, an undo or a redo did.
pub struct Change {
    pub kind: ChangeKind,
    /// The cells whose glyphs changed.
    pub cells: Vec<Cell>,
    /// What is said straight under the board.
    pub parts: Vec<Part>,
    /// Why the rest of the line was refused, if only its first part was played.
    pub stopped: Option<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    /// This many steps were played or redone.
    Forward {
        steps: usize,
    },
    /// Steps were undone.
    Back,
    Restart,
    /// The move named this cell and changed nothing.
    Idle(Cell),
}

impl Change {
    pub fn new(kind: ChangeKind, cells: Vec<Cell>) -> Self {
        Self { kind, cells, parts: Vec::new(), stopped: None }
    }

    /// The same change with one more message under the board.
    pub fn saying(mut self, words: impl Say + 'static) -> Self {
        self.parts.push(Part::Words(Box::new(words)));
        self
    }
}
