//! The commands that only Minesweeper has.

use super::scope::Scope;
use crate::console::files::Output;
use crate::console::words::Refusal;
use mineline::Cell;
use mineline::coach::AutoLimit;
use mineline::mines::Action;

#[derive(Clone, PartialEq, Eq)]
pub enum MinesCommand {
    /// A line of moves, which `undo` takes back together.
    Moves(Vec<Clause>),
    Auto(AutoLimit),
    /// A step that the coach once chose, as a script repeats it.
    AutoMoves(Vec<Clause>),
    Nudge,
    Why(Cell),
    Odds(Option<Cell>),
    /// With `all`, every opened cell is listed and not only the guesses.
    Review {
        all: bool,
    },
    Frontier(Region),
    Stats,
    /// Step through one best way to win the board.
    ReplayPar,
    Code(CodeForm),
    Export(Output),
    ExpectFlags(usize),
}

/// One verb of a line with its cells. `f 6 14 c 5 15` has two clauses.
#[derive(Clone, PartialEq, Eq)]
pub struct Clause {
    pub action: Action,
    pub targets: Vec<Target>,
    pub slip: Option<Slip>,
}

/// A word of cells that may have been meant as something else.
#[derive(Clone, PartialEq, Eq)]
pub enum Slip {
    /// Its letters spell a command, as in `4hint`.
    SpellsCommand { word: String, name: &'static str, cells: Vec<Cell> },
    /// The `f` that names this cell may be the verb, as in `7cf` or `7bf2a`.
    FlagVerb { word: String, cell: Cell },
}

/// A cell that a clause names, and how it was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Target {
    pub cell: Cell,
    /// It was written with a letter and no verb, as in `12q`, so it chords if it is an open number.
    pub is_click: bool,
    /// It shares a word with other cells, as in `12qrs`. A typing slip can look like that too.
    pub is_bundled: bool,
}

/// The part of the board that `frontier` describes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Board,
    Row(usize),
    /// A cell and its neighbours.
    Around(Cell),
}

/// The format in which `code` prints a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeForm {
    Own,
    Ptt,
    Tatham,
}

impl Clause {
    pub fn new(action: Action, targets: Vec<Target>) -> Self {
        Self { action, targets, slip: None }
    }

    /// Whether it opens cells, as opposed to putting or lifting flags and marks.
    pub fn opens(&self) -> bool {
        matches!(self.action, Action::Open | Action::Chord)
    }
}

impl Target {
    /// A cell that was given as a row number and a column number.
    pub fn plain(cell: Cell) -> Self {
        Self { cell, is_click: false, is_bundled: false }
    }
}

impl MinesCommand {
    pub(super) fn scope(&self) -> Scope {
        match self {
            Self::Moves(_) | Self::Auto(_) | Self::AutoMoves(_) => Scope::Move,
            Self::Nudge
            | Self::Why(_)
            | Self::Odds(_)
            | Self::Frontier(_)
            | Self::ExpectFlags(_) => Scope::Position,
            Self::Review { .. }
            | Self::Stats
            | Self::ReplayPar
            | Self::Code(_)
            | Self::Export(_) => Scope::Whole,
        }
    }

    pub(super) fn refusal_in_other_game(&self) -> Refusal {
        match self {
            Self::Moves(_) => Refusal::NotAnArmyTurn,
            Self::ExpectFlags(_) => Refusal::NoFlagsHere,
            _ => Refusal::NotMines,
        }
    }
}
