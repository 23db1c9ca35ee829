//! What a player can do, and how it is written.

use crate::grid::Cell;
use crate::notation::{Notation, ParseMoveError};
use std::fmt;
use std::str::FromStr;

named_enum! {
    /// What can be done to a cell.
    pub enum Action {
        /// Open it; a zero opens its neighbours in turn.
        Open = "open",
        /// Put a flag on it.
        Flag = "flag",
        /// Put a question mark on it.
        Mark = "mark",
        /// Clear its flag or question mark.
        Unflag = "unflag",
        /// Open the unflagged neighbours of a number that has all its flags.
        Chord = "chord",
    }
}

/// One move of a game. It displays as its command, and is parsed from the same text. The prompt's
/// short forms are not accepted.
///
/// ```
/// use mineline::{Cell, mines::{Action, Move}};
///
/// let flag: Move = "flag 3 4".parse()?;
/// assert_eq!(flag, Move::At(Action::Flag, Cell::new(3, 4)));
/// assert_eq!(flag.to_string(), "flag 3 4");
/// assert!("flag 3".parse::<Move>().is_err());
/// # Ok::<(), mineline::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// An action on a cell.
    At(Action, Cell),
    /// Cover everything again, and keep the mines.
    Restart,
    /// Move a mine from one covered cell to another. No player makes this move: the rule for
    /// guesses puts it just before the move that it ruled on, so that `undo` and saves have it too.
    ShiftMine(Cell, Cell),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(action, cell) => write!(f, "{} {cell}", action.name()),
            Self::Restart => f.write_str("restart"),
            Self::ShiftMine(from, to) => write!(f, "shift {from} {to}"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let expected = "`open`, `flag`, `mark`, `unflag` or `chord` with a row and a column, \
                        or as `restart`";
        Self::from_command(text).filter(|mv| !mv.is_hidden()).ok_or(ParseMoveError { expected })
    }
}

impl Notation for Move {
    const RESTART: Self = Self::Restart;

    fn from_parts(word: &str, cells: &[Cell]) -> Option<Self> {
        match (word, cells) {
            ("restart", []) => Some(Self::Restart),
            ("shift", &[from, to]) => Some(Self::ShiftMine(from, to)),
            (_, &[cell]) => Some(Self::At(Action::from_name(word)?, cell)),
            _ => None,
        }
    }

    fn is_hidden(self) -> bool {
        matches!(self, Self::ShiftMine(..))
    }

    fn cell(self) -> Option<Cell> {
        if let Self::At(_, cell) = self { Some(cell) } else { None }
    }
}
