//! Why a file is refused.

use crate::grid::{Cell, SizeError};
use crate::mines::LayoutError;

/// A fault, and the line that it is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// From 1. `None` where the fault is not on one line.
    pub line: Option<usize>,
    /// What is wrong.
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
    RowLength {
        expected: usize,
        found: usize,
    },
    RowCount {
        expected: usize,
        found: usize,
    },
    RowNumber {
        expected: usize,
    },
    DamagedRow,
    Ambiguous,
    NumbersWithoutMines,
    TooBig,
    NoCells,
    NoSafeCell,
    MineCount {
        stated: usize,
        found: usize,
    },
    MineOffBoard(Cell),
    MineRepeated(Cell),
    NotTextOrMbf,
    /// A line of this form was expected.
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
    /// The fault of a character that has no place where it stands.
    pub(super) fn of_char(unexpected: char) -> Self {
        if super::text::is_garbled(unexpected) {
            Self::Encoding
        } else {
            Self::UnexpectedChar(unexpected)
        }
    }

    /// Checks the number of cells in a row.
    pub(super) fn unless_length(expected: usize, found: usize) -> Result<(), Self> {
        if expected == found { Ok(()) } else { Err(Self::RowLength { expected, found }) }
    }
}
