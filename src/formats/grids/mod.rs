//! Reads a grid of cells as people post it. There is one rule: **a reading counts only if the whole
//! grid checks under it.**
//!
//! [`markup`] and [`block`] find the lines of the grid. Three steps then each give every result
//! that the text allows:
//!
//! | Step | Gives |
//! | --- | --- |
//! | [`frame`] | `Body`: the rows as text, without headings, labels, rules or a wall |
//! | [`cut`] | `Grid`: a rectangle of symbols |
//! | [`meanings`] | `Reading`: a meaning for each symbol, which can be checked |
//!
//! [`choose`] takes the best reading that checks. If there is none, [`refusal`] finds the cause.

mod block;
mod choose;
mod cut;
mod frame;
mod labels;
mod line;
mod lists;
mod markup;
mod meanings;
mod refusal;
pub(super) mod whole_board;

use super::document::{GridKind, ParsedFile};
use super::text::{Text, tokens};
use super::{Fault, FileError, Legend, symbols};
use crate::grid::Size;
use meanings::Symbols;

const MAX_LEGENDS: usize = 3;

pub(super) fn read(
    text: &Text,
    wanted: GridKind,
    legend: &Legend,
) -> Result<ParsedFile, FileError> {
    read_for(Purpose::Load, text, wanted, legend).map_err(|mut error| {
        // A legend is offered only once it has been seen to load the text.
        let works = |legend: &Legend| read_for(Purpose::TryLegend, text, wanted, legend).is_ok();
        for legend in std::mem::take(&mut error.legends) {
            if error.legends.len() < MAX_LEGENDS
                && !error.legends.contains(&legend)
                && works(&legend)
            {
                error.legends.push(legend);
            }
        }
        error
    })
}

/// Why a text is read.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Load,
    /// To see whether a legend works, which needs no further legends.
    TryLegend,
}

fn read_for(
    purpose: Purpose,
    text: &Text,
    wanted: GridKind,
    legend: &Legend,
) -> Result<ParsedFile, FileError> {
    if let Some((line, fault)) = text.lines().find_map(|line| Some((line, foreign_line(line)?))) {
        return Err(text.fault(line, fault));
    }
    let lines = markup::lines(text, legend)?;
    let block = block::find(&lines, legend)?;
    let bodies = frame::bodies(block);
    let (grids, uneven) = cut::all(&bodies);
    if *legend == Legend::default()
        && let Some(file) = grids.iter().find_map(|grid| whole_board::read(grid, wanted))
    {
        return Ok(file);
    }
    let mut found = choose::best(&grids, wanted, legend);
    if let Some(error) = choose::objection(&found, legend) {
        let error = refusal::second_board(block.grid).unwrap_or(error);
        found.sort_by_key(|(reading, _)| reading.mines_and_flags());
        return Err(FileError { legends: found.iter().map(|it| it.0.legend()).collect(), ..error });
    }
    if let Some((reading, file)) = found.pop() {
        return Ok(choose::with_warnings(&reading, file, &grids, legend));
    }

    // No reading checks. The cause is looked for in the text, then in its shape, then in its symbols.
    let whole_text = refusal::coordinates(block.grid).or_else(|| refusal::second_board(block.grid));
    if let Some(error) = whole_text.or_else(|| bodies.iter().find_map(frame::broken_count)) {
        return Err(error);
    }
    let likely = refusal::likely(&grids);
    let Some(&grid) = likely.first() else {
        return Err(uneven.unwrap_or(Fault::NoBoard.into()));
    };
    let symbols = Symbols { grid, legend };
    let plainest = refusal::plainest(symbols, wanted);
    let mut error = match &plainest {
        // An impossible position is passed on, as the solver can name the numbers that disagree.
        Some(reading) if reading.kind == GridKind::Position && purpose == Purpose::Load => {
            return Ok(choose::with_warnings(reading, reading.position(), &grids, legend));
        }
        Some(reading) => reading.check().err().unwrap_or_else(|| refusal::stray(symbols)),
        None => refusal::stray(symbols),
    };
    if purpose == Purpose::Load {
        error.legends.extend(plainest.as_ref().map(refusal::without_wrong_digits));
        // Cells may have been taken for labels, so the next grid gets its turn too.
        for &grid in likely.iter().take(2) {
            error
                .legends
                .extend(refusal::legends(Symbols { grid, legend }, wanted).take(MAX_LEGENDS));
        }
    }
    Err(error)
}

/// The fault of a line which shows that the text is not a whole board.
fn foreign_line(line: &str) -> Option<Fault> {
    let mut words = tokens(line);
    match (words.next()?, words.next()?) {
        ("expect", _) => Some(Fault::NoBoard),
        ("open" | "flag" | "打开" | "插旗", row) if line::number(row).is_some() => {
            Some(Fault::NoBoard)
        }

        // mineline prints this note under a board that is too large for the screen.
        _ => ["view ROW", "view 行", "视野 行"]
            .iter()
            .any(|it| line.contains(it))
            .then_some(Fault::PartOfBoard),
    }
}

/// Refuses a large file if its `start` is no grid, or is a grid past the size limit.
pub(super) fn check_start(start: &Text, bytes: &[u8], legend: &Legend) -> Result<(), FileError> {
    let lines = match markup::lines(start, legend) {
        Err(error) if error.fault == Fault::OpenList => return Ok(()),
        Err(_) if !start.lines().take(100).any(|line| line.chars().all(symbols::is_known)) => {
            return Err(Fault::NoBoard.into());
        }
        lines => lines?,
    };
    let rows: Vec<_> =
        lines.iter().filter(|line| !line.is_blank() && !block::has_words(line, legend)).collect();
    if rows.iter().map(|row| row.text.len()).sum::<usize>() * 2
        <= lines.iter().map(|it| it.text.len()).sum()
    {
        let is_garbled = start.whole().matches(super::text::is_garbled).nth(2).is_some();
        return Err(if is_garbled { Fault::Encoding } else { Fault::NoBoard }.into());
    }
    // This leaves room for labels and titles.
    let most = Size::MAX_SIDE + 100;
    let rows = || rows.iter().filter(|row| !row.is_drawn());
    let is_wide = |row: &&&line::Line| {
        row.width() > most && (row.numbers().is_none_or(|it| it.len() > most || it.len() < 2))
    };
    if let Some(row) = rows().find(is_wide).or(rows().nth(most)) {
        let is_grid = row.symbols().any(symbols::is_known);
        return Err(row.fault(if is_grid { Fault::TooBig } else { Fault::NoBoard }));
    }
    let is_row =
        |(_, line): &(usize, &[u8])| line.iter().any(|byte| b"*.#?Hx012345678".contains(byte));
    let extra = (1..).zip(bytes.split(|&byte| byte == b'\n')).filter(is_row).nth(most);
    extra.map_or(Ok(()), |(number, _)| Err(Fault::TooBig.on_line(number)))
}
