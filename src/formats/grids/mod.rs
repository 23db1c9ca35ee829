//! Reads a grid of cells as people post it, in five stages: [`unwrap`], [`locate`], [`cut`],
//! [`meanings`] and [`choose`]. `docs/files.md` has the promises that they keep.
//!
//! Words that all the stages use:
//! - A line's *width* counts its characters without separators, and its *length* counts them all.
//! - A *rule* is a drawn line, such as `+---+`.
//! - A *sign* is a symbol other than a cell's number.
//! - A *slip* is a typing mistake.
//! - A *cut* is one way to divide the lines into cells.
//! - A reading *fits* if it agrees with the grid's numbers.

mod choose;
mod cut;
mod diagnose;
mod heading;
mod line;
mod lists;
mod locate;
mod meanings;
mod numbering;
mod spaces;
mod unwrap;
pub(super) mod whole_board;

use super::document::{GridKind, ParsedFile};
use super::text::Text;
use super::{Fault, FileError, Legend, symbols};
use crate::grid::Size;
use choose::Chooser;

pub(super) fn read(
    text: &Text,
    wanted: GridKind,
    legend: &Legend,
) -> Result<ParsedFile, FileError> {
    let mut lines = unwrap::lines(text)?;
    // With a legend or a position's header, `#` is a cell.
    if *legend == Legend::default() && lines.iter().all(|line| line.crossed_numbers().is_none()) {
        unwrap::redraw_wall(&mut lines);
    }
    let block = locate::block(&lines, legend)?;
    let cuts = cut::cuts(&block, legend);
    match (Chooser { block: &block, cuts: &cuts, legend }).choose(wanted) {
        Ok(choice) if choice.fits => Ok(choice.file),
        Ok(choice) => diagnose::coordinates(&lines).map_or(Ok(choice.file), Err),
        Err(error) if !error.legends.is_empty() => Err(error),
        Err(error) => Err(diagnose::coordinates(&lines)
            .or_else(|| diagnose::second_board(&block.lines))
            .unwrap_or(error)),
    }
}

/// Refuses a grid past the size limit by the `start` of its text, without decoding all its `bytes`.
pub(super) fn check_size(start: &Text, bytes: &[u8]) -> Result<(), FileError> {
    let lines = match unwrap::lines(start) {
        Ok(lines) => lines,
        Err(error) if error.fault == Fault::TooBig => return Err(error),
        Err(_) => return Ok(()),
    };
    let filled: Vec<_> = lines.iter().filter(|line| !line.is_blank()).collect();
    let rows = filled.iter().filter(|line| line.cells().all(symbols::is_known)).count();
    if 2 * rows < filled.len() {
        return Ok(());
    }
    // This leaves room for column numbers and titles.
    let most_rows = Size::MAX_SIDE + 100;
    let is_row =
        |(_, line): &(usize, &[u8])| line.iter().any(|byte| b"*.#?Hx012345678".contains(byte));
    match (1..).zip(bytes.split(|&byte| byte == b'\n')).filter(is_row).nth(most_rows) {
        Some((number, _)) => Err(Fault::TooBig.on_line(number)),
        None => Ok(()),
    }
}
