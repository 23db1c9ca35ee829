//! What the reader of a file had to decide, or found odd.

use super::symbols::Meaning;
use crate::grid::Size;
use std::fmt;

/// Something that a person should be told about a file that was read. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The grid is not in a plain form, so the reader had to work out that it has this size.
    InferredSize(Size),
    /// The reader had to work out that this symbol has this meaning.
    InferredSymbol(char, Meaning),
    /// This number above a position was taken as its total of mines.
    InferredTotal(usize),
    /// The line with this number, from 1, was left out as a title or a remark.
    SkippedLine(usize),
    /// The file is a replay. Only its board was read, and not its moves.
    SkippedMoves,
    /// The line with this number holds a code or a link, and all the other lines were left out.
    SkippedAllButLine(usize),
    /// Each row starts or ends with a comma or a semicolon. The empty column was left out.
    SkippedEmptyColumn,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InferredSize(size) => {
                write!(f, "the grid was read as {} x {}", size.rows(), size.cols())
            }
            Self::InferredSymbol(symbol, meaning) => {
                let meaning = match meaning {
                    Meaning::Mine => "a mine",
                    Meaning::Safe => "a safe cell",
                    Meaning::Flag => "a flag",
                    Meaning::Covered => "a covered cell",
                    Meaning::Blank => "an open blank",
                };
                write!(f, "{symbol:?} was read as {meaning}")
            }
            Self::SkippedMoves => write!(f, "the replay's moves were skipped"),
            Self::SkippedAllButLine(line) => write!(f, "every line but line {line} was skipped"),
            Self::SkippedEmptyColumn => write!(f, "an empty column at the edge was skipped"),
            Self::InferredTotal(mines) => write!(f, "{mines} was read as the total of mines"),
            Self::SkippedLine(line) => write!(f, "line {line} was skipped"),
        }
    }
}
