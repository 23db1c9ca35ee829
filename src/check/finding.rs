//! What a check finds.

use crate::{Cell, Size};

named_enum! {
    /// A family of faults. A check reports each at most once.
    pub enum Kind {
        /// The numbers are wrong.
        WrongNumber = "wrong-number",
        /// Another cell opened than the one named.
        WrongCell = "wrong-cell",
        /// A flood stopped short, or went too far.
        Flood = "flood",
        /// The game ended after a safe move, with safe cells left.
        EarlyEnd = "early-end",
        /// All safe cells are open, and the game goes on.
        NoWin = "no-win",
        /// The total of mines is wrong.
        MineCount = "mine-count",
        /// A flag misbehaves.
        Flag = "flag",
        /// A legal move crashed the program.
        Crash = "crash",
        /// A legal move got no answer, or an endless one.
        Hang = "hang",
        /// A letter or a cell off the board crashed the program, made it loop or changed the game.
        BadInput = "bad-input",
    }
}

/// What the last move of a [`Finding`] showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// No layout fits the marked numbers.
    ImpossibleNumbers,
    /// The marked cells were open, and changed.
    NumberChanged,
    /// The marked numbers do not fit the mines that were shown at the end.
    MinesDisagree,
    /// The marked cells opened, and this one, which was named, did not.
    OtherCellOpened(Cell),
    /// The marked cells touch a blank of the flood, and stayed covered.
    FloodStopped,
    /// The marked cells opened, although no flood from the named cell reaches them.
    FloodLeaked,
    /// The game ended after a safe move, although the marked cells were safe and covered.
    EndedEarly,
    /// The game ended because the marked cell, which was open, was named again.
    EndedByRepeats,
    /// Only mines are covered, and the game goes on.
    NoWin,
    /// The board has from `fewest` to `most` mines, and that is not the stated total.
    #[non_exhaustive]
    WrongTotal {
        /// The fewest mines that it can have.
        fewest: usize,
        /// The most mines that it can have.
        most: usize,
    },
    /// A flag opened or changed the marked cells.
    FlagChangedCells,
    /// A flag ended a game that was far from won.
    FlagEndedGame,
    /// The flag on the marked cell was gone after a move elsewhere.
    FlagVanished,
    /// A legal move crashed the program.
    Crashed,
    /// A legal move got no answer.
    NoAnswer,
    /// A legal move made the program print, or take memory, without end.
    Endless,
    /// Bad input crashed the program.
    BadInputCrashed,
    /// Bad input ended the program with this status, as an uncaught error does.
    BadInputFailed(u32),
    /// Bad input made the program print without end.
    BadInputLooped,
    /// Bad input changed the marked cells.
    BadInputChangedGame,
}

impl Fault {
    /// Its family.
    pub fn kind(self) -> Kind {
        match self {
            Self::ImpossibleNumbers | Self::NumberChanged | Self::MinesDisagree => {
                Kind::WrongNumber
            }
            Self::OtherCellOpened(_) => Kind::WrongCell,
            Self::FloodStopped | Self::FloodLeaked => Kind::Flood,
            Self::EndedEarly | Self::EndedByRepeats => Kind::EarlyEnd,
            Self::NoWin => Kind::NoWin,
            Self::WrongTotal { .. } => Kind::MineCount,
            Self::FlagChangedCells | Self::FlagEndedGame | Self::FlagVanished => Kind::Flag,
            Self::Crashed => Kind::Crash,
            Self::NoAnswer | Self::Endless => Kind::Hang,
            Self::BadInputCrashed
            | Self::BadInputFailed(_)
            | Self::BadInputLooped
            | Self::BadInputChangedGame => Kind::BadInput,
        }
    }
}

/// A fault with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What went wrong.
    pub fault: Fault,
    /// What was typed for each move, once the covered board had appeared.
    pub moves: Vec<String>,
    /// The rows of the board in mineline's symbols, whichever the program uses.
    pub board: Vec<String>,
    /// The cells that the fault is about.
    pub marked: Vec<Cell>,
}

/// Something that the checker saw and cannot judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// This move named a safe cell, but opened nothing or left a board that could not be read.
    MoveNotSeen(String),
    /// This move showed no flag.
    FlagNotSeen(String),
}

/// What a check found, and how much it covered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// For each kind that was found, the finding with the fewest moves.
    pub findings: Vec<Finding>,
    /// At most one doubt of each sort.
    pub doubts: Vec<Doubt>,
    /// The size of the program's board.
    pub size: Size,
    /// How many games were played.
    pub games: usize,
    /// How many of them surely had different mines.
    pub boards: usize,
    /// The kinds that had a chance to show. For example, floods had none if the program has none.
    pub checked: Vec<Kind>,
}
