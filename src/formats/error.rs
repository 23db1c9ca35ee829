//! Why a file is refused.

use crate::grid::{Cell, SizeError};
use crate::mines::LayoutError;

/// Why a file is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// From 1. `None` where the fault is not on one line.
    pub line: Option<usize>,
    /// What is wrong.
    #[doc(hidden)]
    pub fault: Fault,
}
plain_error!(FileError);

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each has a message that says it")]
pub enum Fault {
    NoBoard,
    Encoding,
    UnexpectedChar(char),
    EmptyCell,
    RowLength { expected: usize, found: usize },
    RowCount { expected: usize, found: usize },
    RowNumber { expected: usize },
    DamagedRow,
    Ambiguous,
    CoveredOrBlank(char),
    WrongHeader { stated: (usize, usize), found: (usize, usize) },
    TwoBoards,
    PartOfBoard,
    OpenList,
    DamagedLink(&'static str),
    TathamWithoutBoard,
    TathamOption(String),
    BinaryReplay(&'static str),
    NumbersWithoutMines,
    TooBig,
    NoCells,
    NoSafeCell,
    MineCount { stated: usize, found: usize },
    MineOffBoard(Cell),
    MineRepeated(Cell),
    NotTextOrMbf,
    Expected(&'static str),
    UnknownToken(String),
    IllegalMove(String),
    Truncated,
    Edited,
    TextAfterEnd,
    NewerVersion(u64),
}

impl From<Fault> for FileError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl From<SizeError> for Fault {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::Empty => Self::NoCells,
            SizeError::TooBig => Self::TooBig,
        }
    }
}

impl From<LayoutError> for Fault {
    fn from(error: LayoutError) -> Self {
        match error {
            LayoutError::OffBoard(cell) => Self::MineOffBoard(cell),
            LayoutError::Repeated(cell) => Self::MineRepeated(cell),
            LayoutError::NoSafeCell => Self::NoSafeCell,
        }
    }
}

impl Fault {
    /// Checks the number of cells in a row.
    pub(super) fn unless_length(expected: usize, found: usize) -> Result<(), Self> {
        if expected == found { Ok(()) } else { Err(Self::RowLength { expected, found }) }
    }
}
