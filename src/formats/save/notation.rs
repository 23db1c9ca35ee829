//! Moves as the commands that make them.

use crate::army::Turn;
use crate::grid::Cell;
use crate::mines::{Action, Move};

/// A move that can be written as its command, and read back.
pub trait Notation: Sized {
    /// The command, such as `open 3 4`.
    fn command(self) -> String;
    /// The move of a command word and its cells.
    fn from_parts(word: &str, cells: &[Cell]) -> Option<Self>;

    /// The move of a command exactly as [`Self::command`] writes it.
    fn from_command(command: &str) -> Option<Self> {
        let mut words = command.split_ascii_whitespace();
        let word = words.next()?;
        let mut cells = Vec::new();
        while let Some(row) = words.next() {
            cells.push(Cell::new(row.parse().ok()?, words.next()?.parse().ok()?));
        }
        Self::from_parts(word, &cells)
    }
}

impl Notation for Move {
    fn command(self) -> String {
        match self {
            Self::At(action, cell) => format!("{} {cell}", action.name()),
            Self::Restart => "restart".to_owned(),
        }
    }

    fn from_parts(word: &str, cells: &[Cell]) -> Option<Self> {
        match (word, cells) {
            ("restart", []) => Some(Self::Restart),
            (_, &[cell]) => Some(Self::At(Action::from_name(word)?, cell)),
            _ => None,
        }
    }
}

impl Notation for Turn {
    fn command(self) -> String {
        self.to_string()
    }

    fn from_parts(word: &str, cells: &[Cell]) -> Option<Self> {
        Some(match (word, cells) {
            ("flip", &[cell]) => Self::Flip(cell),
            ("move", &[from, to]) => Self::Move(from, to),
            ("sacrifice", &[cell]) => Self::Sacrifice(cell),
            ("resign", []) => Self::Resign,
            ("draw", []) => Self::Draw,
            ("restart", []) => Self::Restart,
            _ => return None,
        })
    }
}
