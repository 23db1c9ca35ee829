//! Plain layouts: rows of `*` and `.` or digits, or rows of `0` and `1`.
//!
//! People put titles above them and numbers around them, and a digit may be a cell or such a
//! number. A wrong board is worse than a refusal, so whatever is in doubt is refused.

use super::numbering::{Header, after_label, before_label};
use super::text::{Text, cell_chars, is_garbled, tokens};
use super::{Fault, FileError};
use crate::grid::{Cell, Size};
use crate::mines::Layout;

/// The most lines that a grid may have: its rows, and four of column numbers above and below.
const MOST_LINES: usize = Size::MAX_SIDE + 8;

/// One row of `*` and `.` for each row of the board.
pub fn rows(layout: &Layout) -> impl Iterator<Item = String> {
    let size = layout.size();
    let glyph = move |row, col| if layout.is_mine(Cell::new(row, col)) { '*' } else { '.' };
    (1..=size.rows()).map(move |row| (1..=size.cols()).map(|col| glyph(row, col)).collect())
}

/// The layout as a file.
pub fn write(layout: &Layout) -> String {
    rows(layout).map(|row| row + "\n").collect()
}

/// The layout whose rows tell for each cell whether it is a mine.
pub(super) fn from_rows(size: Size, rows: &[Vec<bool>]) -> Result<Layout, Fault> {
    Ok(Layout::new(size, size.cells().filter(|cell| rows[cell.row() - 1][cell.col() - 1]))?)
}

fn is_cell(c: char) -> bool {
    matches!(c, '*' | '.' | '0'..='9')
}

fn is_row(line: &str) -> bool {
    cell_chars(line).all(is_cell)
}

/// A line such as `+---+` or `---- Mines ----`, which programs print around a board.
fn is_rule(line: &str) -> bool {
    let is_dash = |c: char| matches!(c, '-' | '=' | '+' | '_');
    cell_chars(line).all(is_dash) && line.len() > 1
        || ["---", "==="].iter().any(|dashes| line.starts_with(dashes) && line.ends_with(dashes))
}

pub(super) fn read(text: &Text) -> Result<Layout, FileError> {
    let lines = grid_lines(text)?;
    let header = Header::find(&lines);
    let plain = Reading::of(text, &lines);
    let is_credible = plain.as_ref().is_ok_and(|plain| plain.is_credible);
    let ambiguous = || text.fault(lines[0], Fault::Ambiguous);

    let framed = header.and_then(|header| framed(text, header, header.body(&lines)));
    match (framed, is_credible) {
        (Some(Ok(_)), true) => Err(ambiguous()),
        (Some(Ok(reading)), false) => Ok(reading.layout),
        (_, true) => plain.map(|reading| reading.layout),
        (framed, false) => match (half_framed(text, header, &lines), plain) {
            (Some(_), Ok(_)) => Err(ambiguous()),
            (Some(reading), Err(_)) => Ok(reading.layout),
            (None, plain) => framed.unwrap_or(plain).map(|reading| reading.layout),
        },
    }
}

/// The lines of the grid, with its numbers but without the titles above it.
fn grid_lines(text: &Text) -> Result<Vec<&str>, FileError> {
    let mut above = text.lines().filter(|line| !is_rule(line)).rev().peekable();
    let mut lines: Vec<&str> =
        std::iter::from_fn(|| above.next_if(|line| is_row(line))).take(MOST_LINES + 1).collect();
    lines.reverse();
    let stray = |line: &str| {
        text.fault(
            line,
            cell_chars(line).find(|&c| !is_cell(c)).map_or(Fault::DamagedRow, Fault::of_char),
        )
    };
    let Some(&last) = lines.last() else {
        let last = above.next().ok_or(Fault::NoBoard)?;
        let has_rows = is_mostly_cells(last) || last.contains(is_garbled) || above.any(is_row);
        return Err(if has_rows { stray(last) } else { text.fault(last, Fault::NoBoard) });
    };
    if lines.len() > MOST_LINES {
        return Err(text.fault(last, Fault::TooBig));
    }
    let width = cell_chars(last).count();
    let is_about_as_wide =
        |line: &str| cell_chars(line).count().abs_diff(width) <= (width / 4).max(2);
    // More blank lines than between the rows set a title apart.
    let gap = |upper: &str, lower: &str| text.line_number(lower) - text.line_number(upper);
    let is_directly_above =
        |line: &str| gap(line, lines[0]) <= lines.get(1).map_or(1, |second| gap(lines[0], second));
    let is_title = |lines: &&[&str]| {
        let is_date_or_banner =
            is_digits_but_no_row(lines[0]) || cell_chars(lines[0]).all(|c| c == '*');
        is_date_or_banner
            && !is_about_as_wide(lines[0])
            && Header::find(lines).is_none_or(|header| header.last < 2)
    };
    let titles = (0..lines.len()).map(|skip| &lines[skip..]).take_while(is_title).count();
    if titles == 0
        && let Some(&damaged) = above.peek().filter(|line| {
            is_about_as_wide(line) && is_mostly_cells(line) && is_directly_above(line)
        })
    {
        return Err(stray(damaged));
    }
    // A row further up means that the "titles" below it are the middle of the grid.
    let mut below = lines[0];
    for line in above {
        let is_banner = cell_chars(line).all(|c| c == '*');
        if is_row(line)
            && cell_chars(line).count() == width
            && (!is_banner || is_about_as_wide(below))
        {
            return Err(stray(below));
        }
        below = line;
    }
    Ok(lines.split_off(titles))
}

fn is_digits_but_no_row(line: &str) -> bool {
    let is_binary = cell_chars(line).all(|c| c == '0' || c == '1') && cell_chars(line).count() > 2;
    cell_chars(line).all(|c| c.is_ascii_digit()) && !is_binary
}

fn is_mostly_cells(line: &str) -> bool {
    2 * cell_chars(line).filter(|&c| is_cell(c)).count() > cell_chars(line).count()
}

/// The reading with both column and row numbers, if the first row has a number.
fn framed(text: &Text, header: Header, body: &[&str]) -> Option<Result<Reading, FileError>> {
    let first = (usize::from(!header.has_zero)..=1)
        .find(|&first| after_label(body.first().unwrap_or(&""), first).is_some())?;
    let cols = header.last + 1 - first;
    let cells_of = |(row, &line)| {
        let rest = after_label(line, row)
            .ok_or_else(|| text.fault(line, Fault::RowNumber { expected: row }))?;
        let cells =
            before_label(rest, row).filter(|_| cell_chars(rest).count() > cols).unwrap_or(rest);
        Fault::unless_length(cols, cell_chars(cells).count())
            .map(|()| cells)
            .map_err(|fault| text.fault(line, fault))
    };
    let rows: Result<Vec<&str>, _> = (first..).zip(body).map(cells_of).collect();
    Some(rows.and_then(|rows| Reading::of(text, &rows)))
}

/// The reading with only column numbers, or only row numbers.
fn half_framed(text: &Text, header: Option<Header>, lines: &[&str]) -> Option<Reading> {
    let under_header = header.filter(|header| !header.has_zero).and_then(|header| {
        Reading::of(text, header.body(lines))
            .ok()
            .filter(|reading| reading.layout.size().cols() == header.last)
    });
    under_header.or_else(|| {
        let rows: Option<Vec<&str>> =
            (1..).zip(lines).map(|(row, line)| after_label(line, row)).collect();
        Reading::of(text, &rows?).ok()
    })
}

/// Some lines taken as nothing but cells.
struct Reading {
    layout: Layout,
    /// Whether each digit makes sense as a cell, so that none need be a column or row number.
    is_credible: bool,
}

impl Reading {
    fn of(text: &Text, lines: &[&str]) -> Result<Self, FileError> {
        let first = *lines.first().ok_or(Fault::NoBoard)?;
        let size = Size::new(lines.len(), cell_chars(first).count())
            .map_err(|error| text.fault(first, error))?;
        if let Some(line) =
            lines.iter().find(|line| has_empty_cell(line, first) || has_lone_label(line))
        {
            return Err(text.fault(
                line,
                if has_lone_label(line) { Fault::Ambiguous } else { Fault::EmptyCell },
            ));
        }
        let chars = text.grid(&mut lines.iter().copied(), (size.rows(), size.cols()), |c| {
            u8::try_from(c).ok().filter(|&c| c != b'9')
        })?;
        let all = || chars.iter().flatten();
        let is_binary = all().all(|c| b"01".contains(c));
        if !is_binary && !all().any(|&c| c == b'*') {
            // More likely a slip in a grid of 0 and 1 than a board with numbers and no mines.
            let is_number = |line: &&&str| line.contains(|c| ('1'..='8').contains(&c));
            let is_slip = |line: &&&str| !cell_chars(line).all(|c| c == '0' || c == '1');
            if let Some(numbered) = lines.iter().find(is_number) {
                return Err(text.fault(
                    lines.iter().find(is_slip).unwrap_or(numbered),
                    Fault::NumbersWithoutMines,
                ));
            }
        }
        let mine = if is_binary { b'1' } else { b'*' };
        let mines: Vec<Vec<bool>> =
            chars.iter().map(|row| row.iter().map(|&c| c == mine).collect()).collect();
        let layout = from_rows(size, &mines).map_err(|fault| text.fault(first, fault))?;
        let agrees =
            |(cell, &c): (Cell, &u8)| !c.is_ascii_digit() || layout.number(cell) == Some(c - b'0');
        let is_credible = is_binary || size.cells().zip(all()).all(agrees);
        Ok(Self { layout, is_credible })
    }
}

/// Whether a spreadsheet's row leaves a cell out, which would shift the others.
fn has_empty_cell(line: &str, first: &str) -> bool {
    let fields = |line| str::split(line, [',', ';']).map(|field| tokens(field).next().is_none());
    let leading = |line| fields(line).take_while(|&empty| empty).count();
    let mut after_gap = fields(line).skip_while(|&empty| empty).skip_while(|&empty| !empty);
    leading(line) != leading(first) || after_gap.any(|empty| !empty)
}

/// Whether a line is a number and then one run of cells, like `3 ..*..`.
fn has_lone_label(line: &str) -> bool {
    let mut parts = tokens(line);
    matches!((parts.next(), parts.next(), parts.next()), (Some(label), Some(run), None)
        if run.len() > label.len() && label.parse::<usize>().is_ok())
}
