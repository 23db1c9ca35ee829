//! Codes: a layout and its first cell in one word, `1-ROWSxCOLS-ROW-COL-MINES-CHECK`.
//!
//! | Part | Meaning |
//! | --- | --- |
//! | `1` | The version of the format |
//! | `ROWSxCOLS` | The size of the board |
//! | `ROW-COL` | The first cell |
//! | `MINES` | One bit for each cell in reading order, set for a mine. Each character holds five, lowest bit first, as a digit of `0123456789abcdefghjkmnpqrstvwxyz` |
//! | `CHECK` | The top 24 bits, in hex, of the [`checksum`] of the lower-case text before the last dash |
//!
//! A code lists its mines, so it does not depend on how boards are dealt. Every later release
//! reads it.
//!
//! ```
//! use mineline::{Cell, deal::deal, formats::code, mines::Level};
//!
//! let first = Cell::new(3, 4);
//! let layout = deal(Level::Beginner.setup(), 1, first)?;
//! let text = code::write(&layout, first).expect("the board is small enough");
//! assert!(text.starts_with("1-9x9-3-4-"));
//! assert_eq!(code::read(&text)?, (layout, first));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::checksum::checksum;
use super::text::without_comment;
use super::{Fault, FileError};
use crate::grid::{Cell, Size};
use crate::mines::Layout;

const VERSION: u64 = 1;
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// The most rows, and the most columns, of a board that has a code.
pub const MAX_SIDE: usize = 100;

fn check(body: &str) -> String {
    format!("{:06x}", checksum(body.bytes()) >> 8)
}

/// The code of a board that starts by opening `first`. `None` if a side is longer than
/// [`MAX_SIDE`], or if `first` is off the board.
pub fn write(layout: &Layout, first: Cell) -> Option<String> {
    let size = layout.size();
    if size.rows().max(size.cols()) > MAX_SIDE || !size.contains(first) {
        return None;
    }
    let cells: Vec<Cell> = size.cells().collect();
    let digit = |five: &[Cell]| {
        let bits =
            five.iter().enumerate().map(|(bit, &cell)| usize::from(layout.is_mine(cell)) << bit);
        char::from(DIGITS[bits.sum::<usize>()])
    };
    let mines: String = cells.chunks(5).map(digit).collect();
    let body = format!(
        "{VERSION}-{}x{}-{}-{}-{mines}",
        size.rows(),
        size.cols(),
        first.row(),
        first.col()
    );
    Some(format!("{body}-{}", check(&body)))
}

/// The layout and the first cell of a code. Letter case and the space around it do not matter, nor
/// does the word `code` that the program prints before it, or a ` # comment` after it.
pub fn read(text: &str) -> Result<(Layout, Cell), FileError> {
    let code = bare(text);
    let code = code.as_str();
    match code.split_once('-').and_then(|(version, _)| version.parse().ok()) {
        Some(version) if version > VERSION => Err(Fault::NewerVersion(version).into()),
        _ => decode(code).ok_or(Fault::DamagedLink("mineline").into()),
    }
}

/// Whether `line` starts as a code does, with a version and a size, even if the rest is damaged.
pub(super) fn resembles(line: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
    let code = bare(line);
    let [version, size, _] = code.splitn(3, '-').collect::<Vec<_>>()[..] else { return false };
    let Some((rows, cols)) = size.split_once('x') else { return false };
    is_number(version) && is_number(rows) && is_number(cols)
}

/// Whether `line` is surely meant as a code. A row of cells, such as `1-1x1-1`, can resemble one.
pub(super) fn is_certain(line: &str) -> bool {
    resembles(line) && (line.to_ascii_lowercase().starts_with("code ") || read(line).is_ok())
}

/// The code in lower case, without the word `code`, a comment or any space around it.
fn bare(text: &str) -> String {
    let text = without_comment(text).to_ascii_lowercase();
    text.strip_prefix("code ").unwrap_or(&text).trim_start().to_owned()
}

fn decode(code: &str) -> Option<(Layout, Cell)> {
    let (body, _) = code.rsplit_once('-').filter(|&(body, stated)| stated == check(body))?;
    let ["1", size, row, col, mines] = body.split('-').collect::<Vec<_>>()[..] else { return None };
    let (rows, cols) = size.split_once('x')?;
    let size = Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()?;
    let first = Cell::new(row.parse().ok()?, col.parse().ok()?);
    let fives = mines.bytes().map(|c| DIGITS.iter().position(|&digit| digit == c));
    let fives: Vec<usize> = fives.collect::<Option<_>>()?;
    if !size.contains(first) || fives.len() != size.area().div_ceil(5) {
        return None;
    }
    let mines = size.cells().enumerate().filter(|(rank, _)| fives[rank / 5] >> (rank % 5) & 1 == 1);
    Some((Layout::new(size, mines.map(|(_, cell)| cell)).ok()?, first))
}
