//! Plain layouts: rows of `*` and `.` or digits, or rows of `0` and `1`.
//!
//! People put titles above them and numbers around them, and a digit may be a cell or such a
//! number. A wrong board is worse than a refusal, so whatever is in doubt is refused.

use super::numbering::{Header, after_label, before_label};
use super::text::{Text, cell_chars, tokens};
use super::titles::grid_lines;
use super::{Fault, FileError};
use crate::grid::{Cell, Size};
use crate::mines::Layout;

/// One row of `*` and `.` for each row of the board.
pub fn rows(layout: &Layout) -> impl Iterator<Item = String> {
    let size = layout.size();
    let glyph = move |row, col| if layout.is_mine(Cell::new(row, col)) { '*' } else { '.' };
    (1..=size.rows()).map(move |row| (1..=size.cols()).map(|col| glyph(row, col)).collect())
}

/// The layout as a file of `*` and `.`.
pub fn write(layout: &Layout) -> String {
    rows(layout).map(|row| row + "\n").collect()
}

/// The layout whose rows tell for each cell whether it is a mine.
pub(super) fn from_rows(size: Size, rows: &[Vec<bool>]) -> Result<Layout, Fault> {
    Ok(Layout::new(size, size.cells().filter(|cell| rows[cell.row() - 1][cell.col() - 1]))?)
}

pub(super) struct Plain {
    pub(super) layout: Layout,
    /// The first cell whose digit disagrees with the mines.
    pub(super) misfit: Option<Cell>,
    /// The number of the grid's first line.
    pub(super) top: usize,
}

pub(super) fn read(text: &Text) -> Result<Plain, FileError> {
    let lines = grid_lines(text)?;
    let CellBlock { layout, misfit, .. } = read_lines(text, &lines)?;
    Ok(Plain { layout, misfit, top: text.line_number(lines[0]) })
}

fn read_lines(text: &Text, lines: &[&str]) -> Result<CellBlock, FileError> {
    let header = Header::find(lines);
    let plain = CellBlock::of(text, lines);
    let is_credible = plain.as_ref().is_ok_and(|plain| plain.is_credible);
    let ambiguous = || text.fault(lines[0], Fault::Ambiguous);

    let framed = header.and_then(|header| framed(text, header, header.body(lines)));
    match (framed, is_credible) {
        (Some(Ok(_)), true) => Err(ambiguous()),
        (Some(Ok(reading)), false) => Ok(reading),
        (_, true) => plain,
        (framed, false) => match (half_framed(text, header, lines), plain) {
            (Some(_), Ok(_)) => Err(ambiguous()),
            (Some(reading), Err(_)) => Ok(reading),
            (None, Ok(plain)) if framed.is_none() && plain.is_doubtful => Err(ambiguous()),
            (None, plain) => framed.unwrap_or(plain),
        },
    }
}

/// The reading with both column and row numbers, if the first row has a number.
fn framed(text: &Text, header: Header, body: &[&str]) -> Option<Result<CellBlock, FileError>> {
    let first = (usize::from(!header.has_zero)..=1)
        .find(|&first| after_label(body.first().unwrap_or(&""), first).is_some())?;
    let cols = header.last + 1 - first;
    let cells_of = |(row, &line)| {
        let rest = after_label(line, row)
            .ok_or_else(|| text.fault(line, Fault::RowNumber { expected: row }))?;
        let is_too_long = cell_chars(rest).count() > cols;
        let cells = if is_too_long { before_label(rest, row).unwrap_or(rest) } else { rest };
        Fault::unless_length(cols, cell_chars(cells).count())
            .map(|()| cells)
            .map_err(|fault| text.fault(line, fault))
    };
    let rows: Result<Vec<&str>, _> = (first..).zip(body).map(cells_of).collect();
    Some(rows.and_then(|rows| CellBlock::of(text, &rows)))
}

/// The reading with only column numbers, or only row numbers.
fn half_framed(text: &Text, header: Option<Header>, lines: &[&str]) -> Option<CellBlock> {
    let under_header = header.filter(|header| !header.has_zero).and_then(|header| {
        CellBlock::of(text, header.body(lines))
            .ok()
            .filter(|reading| reading.layout.size().cols() == header.last)
    });
    under_header.or_else(|| {
        let rows: Option<Vec<&str>> =
            (1..).zip(lines).map(|(row, line)| after_label(line, row)).collect();
        CellBlock::of(text, &rows?).ok()
    })
}

/// The result of reading some lines as cells alone, with no row or column numbers.
struct CellBlock {
    layout: Layout,
    misfit: Option<Cell>,
    /// Whether each digit makes sense as a cell, so that none need be a column or row number.
    is_credible: bool,
    /// Whether the digits that make no sense look like numbering, or like mines written as 1.
    is_doubtful: bool,
}

impl CellBlock {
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
        let has = |c: u8| all().any(|&other| other == c);
        let is_nearly_binary = has(b'0') && has(b'1') && all().all(|c| b"01*".contains(c));
        let misfits = size.cells().zip(all()).filter(|&cell| *cell.1 != b'0' && !agrees(cell));
        let is_doubtful =
            is_nearly_binary || lie_on_numbered_edges(misfits.map(|(cell, _)| cell), &chars);
        // Beside `*` alone, a 0 is just the sign for a safe cell.
        let has_numbers = !is_binary && all().any(|c| (b'1'..=b'8').contains(c));
        let misfit = size.cells().zip(all()).find(|&cell| has_numbers && !agrees(cell));
        Ok(Self { layout, misfit: misfit.map(|(cell, _)| cell), is_credible, is_doubtful })
    }
}

/// Whether `cells` is not empty, and each lies on an edge that looks like row or column numbers.
fn lie_on_numbered_edges(cells: impl Iterator<Item = Cell>, chars: &[Vec<u8>]) -> bool {
    let rows = chars.len();
    let cols = chars[0].len();
    let is_numbering =
        |line: &[u8]| line.iter().all(u8::is_ascii_digit) && line.iter().any(|&c| c != line[0]);
    let column = |col: usize| chars.iter().map(|row| row[col]).collect::<Vec<u8>>();
    let edge_rows = [1, rows].map(|row| is_numbering(&chars[row - 1]).then_some(row));
    let edge_cols = [1, cols].map(|col| is_numbering(&column(col - 1)).then_some(col));
    let mut cells = cells.peekable();
    cells.peek().is_some()
        && cells.all(|cell| {
            edge_rows.contains(&Some(cell.row())) || edge_cols.contains(&Some(cell.col()))
        })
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
