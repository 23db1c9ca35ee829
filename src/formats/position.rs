//! Positions: open numbers and covered cells, with or without a header, numbering and a total.

use super::numbering::{Header, after_label, before_label};
use super::sheet::{SheetLine, Spaces, Stated};
use super::symbols::{self, Meaning};
use super::text::{cell_chars, stray_char, tokens};
use super::titles::is_rule;
use super::{Fault, FileError};
use crate::grid::{Cell, Size};
use crate::mines::{Game, Position, Tile};
use crate::solver;
use std::collections::BTreeSet;

/// A position, with the flags that somebody put on it.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it")]
pub struct FlaggedPosition {
    pub position: Position,
    pub flags: BTreeSet<Cell>,
}

pub(super) struct FoundPosition {
    pub(super) flagged: FlaggedPosition,
    /// Whether any layout fits it.
    pub(super) fits: bool,
    /// Whether it has a position's header, or a sign that no layout has.
    pub(super) is_evident: bool,
    /// The symbols whose meaning had to be worked out, if anything had.
    pub(super) guessed: Option<Vec<(char, Meaning)>>,
}

/// One way to cut the cells out of the lines.
struct CellRows {
    rows: Vec<Vec<char>>,
    total: Option<usize>,
    /// Whether this cut involved a decision that the player should be told of: something that
    /// could be cells was left out, or spaces were taken for cells.
    is_a_choice: bool,
}

impl CellRows {
    fn of<'a>(rows: impl IntoIterator<Item = &'a str>, is_a_choice: bool) -> Self {
        let rows = rows.into_iter().map(|row| cell_chars(row).collect()).collect();
        Self { rows, total: None, is_a_choice }
    }

    fn size(&self) -> Option<Size> {
        let cols = self.rows.first()?.len();
        let is_even = self.rows.iter().all(|row| row.len() == cols && !row.contains(&'9'));
        if is_even { Size::new(self.rows.len(), cols).ok() } else { None }
    }

    fn is(&self, Stated { rows, cols, .. }: Stated) -> bool {
        self.size().is_some_and(|size| (size.rows(), size.cols()) == (rows, cols))
    }
}

pub(super) fn read(lines: &[SheetLine]) -> Result<FoundPosition, FileError> {
    // mineline prints this note under a board that is too large for the screen, so the text holds
    // only a part of that board.
    if let Some(note) = lines.iter().find(|it| {
        it.text.contains("view ROW") || it.text.contains("view 行") || it.text.contains("视野 行")
    }) {
        return Err(note.fault(Fault::PartOfBoard));
    }
    let header = (0..lines.len()).find_map(|at| Some((at, header_at(lines, at)?)));
    let (stated, block) = match header {
        Some((at, stated)) => {
            Size::new(stated.rows, stated.cols).map_err(|error| lines[at].fault(error))?;
            (Some(stated), block_under(&lines[at..], stated)?)
        }
        None => (None, lone_block(lines)?),
    };
    let total = stated.map_or_else(|| lines.iter().find_map(total_in), |stated| stated.mines);
    let mut grids = grids(&block, stated);
    grids.retain(|grid| stated.map_or(grid.size().is_some(), |stated| grid.is(stated)));
    let mut unfit = None;
    for grid in grids {
        let found = give_meanings(&grid, grid.total.or(total), stated.is_some());
        match found.map_err(|fault| block[0].fault(fault))? {
            found if found.fits => return Ok(found),
            found => unfit = unfit.or(Some(found)),
        }
    }
    unfit.ok_or_else(|| misshapen(&block, stated))
}

/// `WIDTHxHEIGHTxMINES`, unless it is a row like `1x2x1` among others.
fn header_at(lines: &[SheetLine], at: usize) -> Option<Stated> {
    let stated = Stated::crossed(&lines[at].text)?;
    let is_alike = |other: &SheetLine| other.is_row() && other.width() == lines[at].width();
    let is_among_rows = lines[..at].last().into_iter().chain(lines.get(at + 1)).any(is_alike);
    (stated.cols == lines[at].width() || !is_among_rows).then_some(stated)
}

/// `Mines 10`, as the status line starts, or just `10 mines`.
fn total_in(line: &SheetLine) -> Option<usize> {
    let plain = line.text.replace([':', '='], " ").to_lowercase();
    let is_name = |word| matches!(word, "mines" | "mine" | "雷" | "雷数");
    match tokens(&plain).take(3).collect::<Vec<_>>()[..] {
        [_, _, "left" | "remaining"] => None,
        [name, number, ..] if is_name(name) => number.parse().ok(),
        ["total", name, number] if is_name(name) => number.parse().ok(),
        [number, name] if is_name(name) => number.parse().ok(),
        _ => None,
    }
}

/// The rows under the header that `lines` start with. Whatever follows them is passed over.
fn block_under(lines: &[SheetLine], stated: Stated) -> Result<Vec<SheetLine>, FileError> {
    // David Hill's programs write these for a covered cell. Elsewhere they are slips for 1 and 0.
    let respelled = lines[1..].iter().map(|line| line.with(line.text.replace(['I', 'O'], "H")));
    let mut below = respelled.peekable();
    let is_inside =
        |line: &SheetLine| line.is_row() || line.is_blank() || is_rule(line.text.trim());
    let mut block: Vec<SheetLine> = std::iter::from_fn(|| below.next_if(is_inside)).collect();
    block.retain(|line| !is_rule(line.text.trim()) || line.is_row() && line.width() == stated.cols);
    if let Some(second) = (1..lines.len())
        .find(|&at| header_at(lines, at).is_some() && lines[at].width() != stated.cols)
    {
        return Err(lines[second].fault(Fault::TwoBoards));
    }
    let filled: Vec<usize> = (0..block.len()).filter(|&at| !block[at].is_blank()).collect();
    let has_width = |&at: &usize| block[at].width() == stated.cols;
    match (filled.get(stated.rows), below.peek()) {
        (Some(extra), _) if filled[..stated.rows].iter().all(has_width) && !has_width(extra) => {
            block.truncate(*extra)
        }
        (None, Some(next)) if filled.len() < stated.rows && is_damaged_row(next, stated.cols) => {
            return Err(stray(next));
        }
        _ if filled.is_empty() => {
            return Err(lines[0].fault(Fault::RowCount { expected: stated.rows, found: 0 }));
        }
        _ => {}
    }
    Ok(block)
}

/// The one run of rows in a text that has no header.
fn lone_block(lines: &[SheetLine]) -> Result<Vec<SheetLine>, FileError> {
    let widths: BTreeSet<usize> = lines
        .iter()
        .filter(|it| it.is_row() && !is_rule(it.text.trim()))
        .map(SheetLine::width)
        .collect();
    let is_kept = |line: &&SheetLine| {
        !is_rule(line.text.trim()) || line.is_row() && widths.contains(&line.width())
    };
    let lines: Vec<SheetLine> = lines.iter().filter(is_kept).cloned().collect();
    let is_inside = |line: &SheetLine| line.is_row() || line.is_blank();
    let runs: Vec<&[SheetLine]> = lines.chunk_by(|a, b| is_inside(a) == is_inside(b)).collect();
    let height = |run: &[SheetLine]| run.iter().filter(|line| line.is_row()).count();
    let tallest = (0..runs.len()).rev().max_by_key(|&at| height(runs[at]));
    let at = tallest.filter(|&at| height(runs[at]) > 0).ok_or(Fault::NoBoard)?;
    let width = runs[at].iter().rfind(|line| line.is_row()).map_or(0, SheetLine::width);
    let beside = [
        at.checked_sub(1).and_then(|above| runs[above].last()),
        runs.get(at + 1).map(|below| &below[0]),
    ];
    if let Some(damaged) = beside.into_iter().flatten().find(|line| is_damaged_row(line, width)) {
        return Err(stray(damaged));
    }
    match (0..runs.len()).find(|&other| other != at && height(runs[other]) > 1) {
        Some(other) => Err(runs[other.max(at)][0].fault(Fault::TwoBoards)),
        None => Ok(runs[at].to_vec()),
    }
}

fn is_damaged_row(line: &SheetLine, width: usize) -> bool {
    let cells = cell_chars(&line.text).filter(|&c| symbols::is_cell(c)).count();
    let starts_with_row = tokens(&line.text)
        .next()
        .is_some_and(|it| width > 3 && it.chars().count() == width && symbols::is_row(it));
    line.width().abs_diff(width) < 2 && 3 * cells >= 2 * line.width() || starts_with_row
}

fn stray(line: &SheetLine) -> FileError {
    let is_stray = |&c: &char| !symbols::is_cell(c) || c == '9';
    line.fault(cell_chars(&line.text).find(is_stray).map_or(Fault::DamagedRow, stray_char))
}

/// The ways to cut out the cells, the likeliest first.
fn grids(block: &[SheetLine], stated: Option<Stated>) -> Vec<CellRows> {
    let lines: Vec<&str> =
        block.iter().filter(|it| !it.is_blank()).map(|it| it.text.as_str()).collect();
    let header = Header::find(&lines);
    let framed = header.and_then(|header| {
        let body = header.body(&lines);
        let firsts = usize::from(!header.has_zero)..=1;
        firsts.into_iter().find_map(|first| {
            let cols = header.last + 1 - first;
            let grid = CellRows::of(unlabelled(body, first, cols)?, false);
            (grid.size()?.cols() == cols).then_some(grid)
        })
    });
    let sized = lines.first().and_then(|first| Stated::spaced(first)).and_then(|stated| {
        let grid = CellRows::of(lines[1..].iter().copied(), true);
        grid.is(stated).then_some(CellRows { total: stated.mines, ..grid })
    });
    let spaces = if framed.is_none() { Spaces::of(block, stated) } else { None };
    let are_inside = spaces.as_ref().is_some_and(|spaces| spaces.are_inside);
    let with_spaces = spaces.into_iter().flat_map(|spaces| spaces.grids).map(|lines| {
        let rows = lines.iter().map(|line| line.text.chars().collect()).collect();
        CellRows { rows, total: None, is_a_choice: true }
    });
    let mut grids: Vec<CellRows> = with_spaces.collect();
    // Where a header gives the size, spaces are cells only if the size calls for them.
    let place = if are_inside && stated.is_none() { grids.len() } else { 0 };
    let plain = CellRows::of(lines.iter().copied(), false);
    // A row that is short by mistake must be refused, not padded with blanks.
    grids.retain(|_| {
        are_inside
            || stated.is_some()
            || block.iter().any(|it| it.text.starts_with(' ') || it.text.ends_with(' '))
    });
    grids.insert(place.min(grids.len()), plain);
    let under_header = header
        .filter(|it| it.last > 2)
        .map(|it| CellRows::of(it.body(&lines).iter().copied(), true));
    let beside_labels = unlabelled(&lines, 1, usize::MAX)
        .filter(|rows| rows.len() > 2)
        .map(|rows| CellRows::of(rows, true));
    match framed {
        Some(framed) if stated.is_none() => vec![framed],
        _ => sized
            .into_iter()
            .chain(grids)
            .chain(framed)
            .chain(under_header)
            .chain(beside_labels)
            .collect(),
    }
}

/// `rows` without their numbers, which count from `first` and may stand again after `cols` cells.
fn unlabelled<'a>(rows: &[&'a str], first: usize, cols: usize) -> Option<Vec<&'a str>> {
    let cells_of = |(row, &line): (usize, &&'a str)| {
        let rest = after_label(line, row)?;
        let is_too_long = cell_chars(rest).count() > cols;
        Some(if is_too_long { before_label(rest, row).unwrap_or(rest) } else { rest })
    };
    (first..).zip(rows).map(cells_of).collect()
}

/// Why no grid could be cut out of `block`.
fn misshapen(block: &[SheetLine], stated: Option<Stated>) -> FileError {
    let rows: Vec<&SheetLine> = block.iter().filter(|line| !line.is_blank()).collect();
    let Some(&last) = rows.last() else { return Fault::NoBoard.into() };
    let texts: Vec<&str> = rows.iter().map(|line| line.text.as_str()).collect();
    let header = Header::find(&texts).filter(|it| it.last > 2 && it.lines < rows.len());
    if let Some(header) = header {
        let is_whole = |&(row, line): &(usize, &&SheetLine)| {
            unlabelled(&[&line.text], row, header.last)
                .is_some_and(|it| cell_chars(it[0]).count() == header.last)
        };
        let damaged = (1..).zip(&rows[header.lines..]).find(|it| !is_whole(it));
        return damaged.map_or(last, |(_, line)| line).fault(Fault::DamagedRow);
    }
    let cols = stated.map_or(rows[0].width(), |stated| stated.cols);
    if let Some(line) = rows.iter().find(|line| line.text.contains('9')) {
        return stray(line);
    } else if let Some(line) = rows.iter().find(|line| line.width() != cols) {
        return line.fault(Fault::RowLength { expected: cols, found: line.width() });
    }
    match stated {
        Some(Stated { rows: expected, .. }) => rows
            .get(expected)
            .unwrap_or(&last)
            .fault(Fault::RowCount { expected, found: rows.len() }),
        None => last.fault(Fault::TooBig),
    }
}

/// Tries each meaning of the signs that may be blank or covered. Two signs seldom mean one thing,
/// so the ways in which they do come last.
fn give_meanings(
    grid: &CellRows,
    total: Option<usize>,
    has_header: bool,
) -> Result<FoundPosition, Fault> {
    let size = grid.size().ok_or(Fault::NoBoard)?;
    let cells = || grid.rows.iter().flatten().copied();
    let signs = symbols::signs(cells());
    let has_usual_cover = signs.iter().any(|&sign| "#Hh".contains(sign));
    let is_open_question = |&sign: &char| {
        symbols::in_position(sign).len() > 1 && !(has_usual_cover && "._".contains(sign))
    };
    let doubts: Vec<char> = signs.iter().copied().filter(is_open_question).collect();
    if let Some(&third) = doubts.get(2) {
        return Err(Fault::CoveredOrBlank(third));
    }
    let way = |choice: usize| -> Vec<(char, Meaning)> {
        let pick =
            |sign| doubts.iter().position(|&it| it == sign).map_or(0, |bit| choice >> bit & 1);
        signs.iter().map(|&sign| (sign, symbols::in_position(sign)[pick(sign)])).collect()
    };
    let has_zero = cells().any(|c| c == '0');
    let is_all_flagged = total == Some(cells().filter(|&c| c == 'F').count());
    let rank = |way: &Vec<(char, Meaning)>| {
        let count = |meaning| way.iter().filter(|it| it.1 == meaning).count();
        match (has_header || is_all_flagged) && doubts == ['.'] {
            // `.` is a blank in the format that has this header, and on a won board of ours.
            true => usize::from(way.contains(&('.', Meaning::Covered))),
            false => {
                count(Meaning::Covered).max(1)
                    + (count(Meaning::Blank) + usize::from(has_zero)).max(1)
            }
        }
    };
    let mut ways: Vec<_> = (0..1 << doubts.len()).map(way).collect();
    ways.sort_by_key(rank);
    let has_numbers = cells().any(|c| ('1'..='8').contains(&c));
    let is_evident = has_header && (has_numbers || !signs.contains(&'*'))
        || signs.iter().any(|&sign| symbols::in_layout(sign).is_none());
    let found = |way: &Vec<(char, Meaning)>| {
        let flagged = flagged(grid, size, total, way);
        let is_told = |&(sign, meaning): &(char, Meaning)| {
            doubts.contains(&sign) && (sign, meaning) != ('.', Meaning::Blank)
                || "xX ".contains(sign)
        };
        let told: Vec<_> = way.iter().copied().filter(is_told).collect();
        let guessed = (grid.is_a_choice || !told.is_empty()).then_some(told);
        FoundPosition {
            fits: solver::odds(&flagged.position).is_ok(),
            flagged,
            is_evident,
            guessed,
        }
    };
    for equals in ways.chunk_by(|a, b| rank(a) == rank(b)) {
        let mut fitting = equals.iter().map(found).filter(|found| found.fits);
        match (fitting.next(), fitting.next()) {
            (Some(only), None) => return Ok(only),
            (Some(_), Some(_)) => return Err(Fault::CoveredOrBlank(doubts[0])),
            _ => {}
        }
    }
    Ok(found(&ways[0]))
}

fn flagged(
    grid: &CellRows,
    size: Size,
    total: Option<usize>,
    way: &[(char, Meaning)],
) -> FlaggedPosition {
    let at = |cell: Cell| grid.rows[cell.row() - 1][cell.col() - 1];
    let means = |cell, meaning| way.contains(&(at(cell), meaning));
    let number =
        |cell| at(cell).to_digit(9).map(|it| it as u8).or(means(cell, Meaning::Blank).then_some(0));
    let position = match total {
        Some(mines) => Position::new(size, mines, number),
        None => Position::without_total(size, number),
    };
    FlaggedPosition {
        position,
        flags: size.cells().filter(|&cell| means(cell, Meaning::Flag)).collect(),
    }
}

/// What the player sees of a game, as a position file.
pub fn write(game: &Game) -> String {
    let size = game.size();
    let mut file = format!("{}x{}x{}\n", size.cols(), size.rows(), game.setup().mines());
    for row in 1..=size.rows() {
        file.extend((1..=size.cols()).map(|col| match game.tile(Cell::new(row, col)) {
            Some(Tile::Open(number)) => char::from(b'0' + number),
            Some(Tile::Flag | Tile::WrongFlag) => 'F',
            _ => 'H',
        }));
        file.push('\n');
    }
    file
}
