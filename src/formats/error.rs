//! Why a file is refused.

use super::legend::Legend;
use crate::grid::{Cell, SizeError};
use crate::mines::LayoutError;
use std::fmt;

/// Why a file or a code is refused. It prints as a sentence, and has a [`kind`](Self::kind) to
/// match on.
///
/// ```
/// use mineline::formats::{self, FileErrorKind};
///
/// let error = formats::read(b"..*.\n*..\n....", 0).unwrap_err();
/// assert_eq!(error.kind(), FileErrorKind::WrongSize);
/// assert_eq!(error.line, Some(2));
/// assert_eq!(error.to_string(), "line 2: the row's length is 3, but should be 4");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// From 1. `None` where the fault is not on one line.
    pub line: Option<usize>,
    /// What is wrong.
    #[doc(hidden)]
    pub fault: Fault,
    /// The likeliest legends with which the grid could be read.
    #[doc(hidden)]
    pub legends: Vec<Legend>,
}

/// The cause of a [`FileError`]. A later release may find a more exact cause in the same file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileErrorKind {
    /// No board was found.
    NoBoard,
    /// There is more than one board.
    SeveralBoards,
    /// The bytes are not text in a supported encoding.
    Encoding,
    /// A symbol, a word or a line is not what the format has at that place.
    Syntax,
    /// Rows differ in length, or the grid does not have the size that is stated.
    WrongSize,
    /// The board has more rows or columns than [`Size::MAX_SIDE`](crate::Size::MAX_SIDE).
    TooBig,
    /// The grid can be read as more than one board.
    Ambiguous,
    /// The mines differ from their stated count, are off the board, repeat or fill every cell.
    WrongMines,
    /// A position does not give its total of mines.
    NoTotal,
    /// A save, a code, a link or a binary file was cut short or changed.
    Damaged,
    /// It is in a format of another program that cannot be read, such as a binary replay.
    Unsupported,
    /// It was written by a later release.
    NewerVersion,
}

impl FileError {
    /// The cause.
    pub fn kind(&self) -> FileErrorKind {
        match self.fault {
            Fault::NoBoard | Fault::NoCells => FileErrorKind::NoBoard,
            Fault::TwoBoards => FileErrorKind::SeveralBoards,
            Fault::Encoding => FileErrorKind::Encoding,
            Fault::UnexpectedChar(_)
            | Fault::EmptyCell
            | Fault::RowNumber { .. }
            | Fault::DamagedRow
            | Fault::OpenList
            | Fault::NumbersWithoutMines
            | Fault::Expected(_)
            | Fault::UnknownToken(_) => FileErrorKind::Syntax,
            Fault::RowLength { .. }
            | Fault::RowCount { .. }
            | Fault::WrongHeader { .. }
            | Fault::PartOfBoard => FileErrorKind::WrongSize,
            Fault::TooBig => FileErrorKind::TooBig,
            Fault::Ambiguous | Fault::CoveredOrBlank(_) | Fault::MineOrSafe(_) => {
                FileErrorKind::Ambiguous
            }
            Fault::NoSafeCell
            | Fault::MineCount { .. }
            | Fault::MineOffBoard(_)
            | Fault::MineRepeated(_) => FileErrorKind::WrongMines,
            Fault::NoTotal => FileErrorKind::NoTotal,
            Fault::DamagedLink(_)
            | Fault::NotTextOrMbf
            | Fault::IllegalMove(_)
            | Fault::Truncated
            | Fault::Edited
            | Fault::TextAfterEnd => FileErrorKind::Damaged,
            Fault::Coordinates
            | Fault::TathamWithoutBoard
            | Fault::TathamOption(_)
            | Fault::BinaryReplay(_) => FileErrorKind::Unsupported,
            Fault::NewerVersion(_) => FileErrorKind::NewerVersion,
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for FileError {}

/// Exactly what is wrong with a file. It changes with the readers, so other programs are given a
/// [`FileErrorKind`] instead.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Display` explains each")]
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
    MineOrSafe(char),
    Coordinates,
    WrongHeader { stated: (usize, usize), found: (usize, usize) },
    TwoBoards,
    PartOfBoard,
    NoTotal,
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

/// Text from the file is written with `{:?}`, which escapes control characters.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoBoard => f.write_str("no board was found"),
            Self::Encoding => f.write_str("the text is not UTF-8, GBK, or UTF-16 with a BOM"),
            Self::UnexpectedChar(symbol) => write!(f, "{symbol:?} is not a cell of this grid"),
            Self::EmptyCell => f.write_str("a cell is left empty"),
            Self::RowLength { expected, found } => {
                write!(f, "the row's length is {found}, but should be {expected}")
            }
            Self::RowCount { expected, found } => {
                write!(f, "the number of rows is {found}, but should be {expected}")
            }
            Self::RowNumber { expected } => {
                write!(f, "the row should start with its number, {expected}")
            }
            Self::DamagedRow => f.write_str("this looks like a damaged row of the grid"),
            Self::Ambiguous => f.write_str("the digits may be cells, or row and column numbers"),
            Self::CoveredOrBlank(symbol) => {
                write!(f, "{symbol:?} may be a covered cell or an open blank")
            }
            Self::MineOrSafe(symbol) => write!(f, "{symbol:?} may be a mine or a safe cell"),
            Self::Coordinates => f.write_str("this is a list of coordinates, not a grid"),
            Self::WrongHeader { stated, found } => write!(
                f,
                "the header says {} x {}, but the grid is {} x {}",
                stated.0, stated.1, found.0, found.1
            ),
            Self::TwoBoards => f.write_str("there is more than one board"),
            Self::PartOfBoard => f.write_str("this is only a part of a board"),
            Self::NoTotal => f.write_str("the position does not give its total of mines"),
            Self::OpenList => f.write_str("the list lacks its closing bracket"),
            Self::DamagedLink(form) => write!(f, "this {form} code is damaged or incomplete"),
            Self::TathamWithoutBoard => f.write_str("this Tatham ID holds no board yet"),
            Self::TathamOption(option) => {
                write!(f, "the option {option:?} of this Tatham ID is not supported")
            }
            Self::BinaryReplay(format) => write!(f, "a binary {format} replay cannot be read"),
            Self::NumbersWithoutMines => {
                f.write_str("the grid has numbers, but neither mines nor covered cells")
            }
            Self::TooBig => SizeError::TooBig.fmt(f),
            Self::NoCells => SizeError::Empty.fmt(f),
            Self::NoSafeCell => LayoutError::NoSafeCell.fmt(f),
            Self::MineCount { stated, found } => {
                write!(f, "the mine count is given as {stated}, but the board has {found}")
            }
            Self::MineOffBoard(cell) => LayoutError::OffBoard(*cell).fmt(f),
            Self::MineRepeated(cell) => LayoutError::Repeated(*cell).fmt(f),
            Self::NotTextOrMbf => f.write_str("the file is neither text nor a whole MBF board"),
            Self::Expected(form) => write!(f, "a line of the form `{form}` was expected"),
            Self::UnknownToken(token) => write!(f, "{token:?} is not an army chess piece"),
            Self::IllegalMove(command) => write!(f, "{command:?} cannot be played at that point"),
            Self::Truncated => f.write_str("the save is cut short"),
            Self::Edited => f.write_str("the save does not match its checksum"),
            Self::TextAfterEnd => f.write_str("there is text after the end of the save"),
            Self::NewerVersion(version) => {
                write!(f, "format version {version} needs a newer mineline")
            }
        }
    }
}

impl From<Fault> for FileError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault, legends: Vec::new() }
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
    /// This fault on the line with this number.
    pub(super) fn on_line(self, line: usize) -> FileError {
        FileError { line: Some(line), ..self.into() }
    }

    /// Checks the number of cells in a row.
    pub(super) fn unless_length(expected: usize, found: usize) -> Result<(), Self> {
        if expected == found { Ok(()) } else { Err(Self::RowLength { expected, found }) }
    }
}
