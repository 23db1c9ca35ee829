//! Why a file is refused.

use super::legend::Legend;
use crate::grid::{Cell, Size, SizeError};
use crate::mines::LayoutError;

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", .line.map_or(String::new(), |line| format!("line {line}: ")))]
#[non_exhaustive]
pub struct FileError {
    /// From 1. `None` where the fault is not on one line.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
    /// The likeliest legends with which the grid is read. Each has been tried.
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
    /// The mines differ from their stated count or the numbers, are off the board, repeat or fill every cell.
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
        self.fault.kind()
    }
}

/// Declares [`Fault`] from one row for each variant: its fields, its kind and its sentence.
macro_rules! faults {
    ($(
        $name:ident $(($type:ty))? $({ $($field:ident: $field_type:ty),+ })?
            => $kind:ident($sentence:literal $($arguments:tt)*);
    )+) => {
        /// Exactly what is wrong with a file, for a front end that words it in its own way. Each
        /// variant is shown with the sentence that it prints as.
        ///
        /// The variants change as the readers do. [`FileError::kind`] is the stable thing to match on.
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        pub enum Fault {$(
            #[doc = $sentence]
            #[error($sentence $($arguments)*)]
            $name $(($type))? $({ $(#[doc = "As in the sentence."] $field: $field_type),+ })?,
        )+}

        impl Fault {
            fn kind(&self) -> FileErrorKind {
                match self { $(Self::$name { .. } => FileErrorKind::$kind,)+ }
            }
        }
    };
}

// Text from the file is written with `:?`, which escapes control characters.
faults! {
    NoBoard => NoBoard("no board was found");
    NoCells => NoBoard("a board needs at least one row and one column");
    TwoBoards => SeveralBoards("there is more than one board");
    Encoding => Encoding("the text is not UTF-8, GBK, or UTF-16 with a BOM");

    UnexpectedChar(char) => Syntax("{0:?} is not a cell of this grid");
    NotOneCell(String) => Syntax("{0:?} stands between separators, but is not one cell");
    TextBelow => Syntax("there is text below the layout");
    EmptyCell => Syntax("a cell is left empty");
    RowNumber { expected: usize } => Syntax("the row should start with its number, {expected}");
    DamagedRow => Syntax("this looks like a damaged row of the grid");
    OpenList => Syntax("the list lacks its closing bracket");
    NumbersWithoutMines => Syntax("the grid has numbers, but neither mines nor covered cells");
    Expected(&'static str) => Syntax("a line of the form `{0}` was expected");
    UnknownToken(String) => Syntax("{0:?} is not an army chess piece");

    RowLength { expected: usize, found: usize }
        => WrongSize("the row's length is {found}, but should be {expected}");
    RowCount { expected: usize, found: usize }
        => WrongSize("the number of rows is {found}, but should be {expected}");
    WrongHeader { stated: (usize, usize), found: (usize, usize) }
        => WrongSize("the header says {} x {}, but the grid is {} x {}", .stated.0, .stated.1, .found.0, .found.1);
    PartOfBoard => WrongSize("this is only a part of a board");
    TooBig => TooBig("a board has at most {max} rows and {max} columns", max = Size::MAX_SIDE);

    Ambiguous => Ambiguous("the rows can be cut into cells in more than one way");
    CoveredOrBlank(char) => Ambiguous("{0:?} may be a covered cell, a flag or an open blank");
    MineOrSafe(char) => Ambiguous("{0:?} may be a mine or a safe cell");

    NoSafeCell => WrongMines("every cell is a mine, but at least one must be safe");
    MineCount { stated: usize, found: usize }
        => WrongMines("the mine count is given as {stated}, but the board has {found}");
    WrongDigit { cell: Cell } => WrongMines("the number at {} does not match the mines", .cell.in_brackets());
    MineOffBoard { cell: Cell } => WrongMines("the mine at {} is off the board", .cell.in_brackets());
    MineRepeated { cell: Cell } => WrongMines("the mine at {} is listed twice", .cell.in_brackets());
    NoTotal => NoTotal("the position does not give its total of mines");

    DamagedLink(&'static str) => Damaged("this {0} code is damaged or incomplete");
    NotTextOrMbf => Damaged("the file is neither text nor a whole MBF board");
    IllegalMove(String) => Damaged("{0:?} cannot be played at that point");
    Truncated => Damaged("the save is cut short");
    Edited => Damaged("the save does not match its checksum");
    TextAfterEnd => Damaged("there is text after the end of the save");

    Coordinates => Unsupported("this is a list of coordinates, not a grid");
    TathamWithoutBoard => Unsupported("this Tatham ID holds no board yet");
    TathamSave(String) => Unsupported("this is a save of Tatham's Mines, whose game ID {0:?} can be read");
    TathamOption(String) => Unsupported("the option {0:?} of this Tatham ID is not supported");
    BinaryReplay(&'static str) => Unsupported("a binary {0} replay cannot be read");
    NewerVersion(u64) => NewerVersion("format version {0} needs a newer mineline");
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
            LayoutError::OffBoard(cell) => Self::MineOffBoard { cell },
            LayoutError::Repeated(cell) => Self::MineRepeated { cell },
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
