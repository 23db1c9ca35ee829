//! RAWVF, the text form of Minesweeper videos. Only the board is read.

use super::layout::from_rows;
use super::text::{Text, cell_chars, is_separator};
use super::{Fault, FileError};
use crate::grid::Size;
use crate::mines::Layout;

/// The value of `line` if it is `key: value`.
fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    name.trim_matches(is_separator)
        .eq_ignore_ascii_case(key)
        .then(|| value.trim_matches(is_separator))
}

pub(super) fn resembles(text: &Text) -> bool {
    let has = |key| text.lines().any(|line| value_of(line, key).is_some());
    has("RawVF_Version") || has("Width") && (has("Board") || has("Events"))
}

/// Whether the file has moves, which [`read`] skips. They follow `Events:`, and in a file without
/// that label they are known by their times, such as `0.25`.
pub(super) fn has_moves(text: &Text) -> bool {
    let is_time = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
    let is_move = |line: &str| line.split_whitespace().next().is_some_and(is_time);
    let mut events = text.lines().skip_while(|line| value_of(line, "Events").is_none());
    events.nth(1).is_some() || text.lines().any(is_move)
}

pub(super) fn read(text: &Text) -> Result<Layout, FileError> {
    let is_cell = |c| c == '*' || c == '0';
    let is_label = |line: &str| value_of(line, "Board").is_some();
    let label = text.lines().position(is_label).map(|at| at + 1);
    let start = label.or_else(|| text.lines().position(|line| cell_chars(line).all(is_cell)));
    let start = start.ok_or_else(|| text.fault_at_end(Fault::Expected("Board:")))?;
    let board = text.lines().nth(start - usize::from(label.is_some())).ok_or(Fault::NoBoard)?;
    let mut lines = text.lines().skip(start);
    let number = |key, form| {
        let value = text.lines().take(start).find_map(|line| value_of(line, key));
        let number = value.and_then(|value| value.parse::<usize>().ok());
        let line = value.unwrap_or(board);
        number.map(|number| (number, line)).ok_or_else(|| text.fault(line, Fault::Expected(form)))
    };
    let (cols, line) = number("Width", "Width: N")?;
    let (rows, _) = number("Height", "Height: N")?;
    let size = Size::new(rows, cols).map_err(|error| text.fault(line, error))?;
    let mines = text.grid(&mut lines, (rows, cols), |c| is_cell(c).then_some(c == '*'))?;
    text.no_more_rows(lines.take_while(|line| cell_chars(line).all(is_cell)), rows)?;
    let layout = from_rows(size, &mines).map_err(|fault| text.fault(board, fault))?;
    if text.lines().take(start).all(|line| value_of(line, "Mines").is_none()) {
        return Ok(layout);
    }
    match number("Mines", "Mines: N")? {
        (stated, _) if stated == layout.mine_count() => Ok(layout),
        (stated, line) => {
            Err(text.fault(line, Fault::MineCount { stated, found: layout.mine_count() }))
        }
    }
}
