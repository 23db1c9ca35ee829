//! The third stage: cuts the lines of a grid into cells. A digit may be a cell, a row or column
//! number or part of a heading, and a space may be a cell, so there are several ways.

use super::heading::{self, Heading};
use super::line::Line;
use super::locate::Block;
use super::numbering::{Header, after_label, before_label};
use super::spaces;
use crate::formats::symbols::{self, Meaning};
use crate::formats::text::{cell_chars, tokens};
use crate::formats::{Fault, FileError, Legend};
use crate::grid::{Cell, Size};
use std::collections::BTreeMap;

/// The most lines of numbers that are tried as a heading.
const MAX_HEADING_LINES: usize = 6;

/// One way to cut out the cells.
pub(super) struct Cut {
    pub(super) size: Size,
    /// In reading order.
    pub(super) cells: Vec<char>,
    /// How often each symbol occurs.
    pub(super) counts: BTreeMap<char, usize>,
    /// The line of the file that each row is on.
    line_numbers: Vec<usize>,
    pub(super) heading: Heading,
    pub(super) margins: Margins,
    pub(super) spaces: Spaces,
    /// The line of a lone number, if it is far enough from a row's width to be a title.
    pub(super) lone_as_title: Option<usize>,
    /// Whether a comma at the start or end of every row was ignored. It may stand for a column.
    pub(super) skips_empty_column: bool,
}

/// Which numbers around the grid were taken off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Margins {
    None,
    RowsOrColumns,
    Both,
}

/// What the spaces were taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spaces {
    Separators,
    LikelyCells,
    PossibleCells,
}

impl Cut {
    pub(super) fn at(&self, cell: Cell) -> char {
        self.cells[(cell.row() - 1) * self.size.cols() + cell.col() - 1]
    }

    pub(super) fn has(&self, symbol: char) -> bool {
        self.counts.contains_key(&symbol)
    }

    pub(super) fn has_only(&self, symbols: &str) -> bool {
        self.counts.keys().all(|&c| symbols.contains(c))
    }

    pub(super) fn fault(&self, fault: impl Into<Fault>) -> FileError {
        fault.into().on_line(self.line_numbers[0])
    }

    /// A fault on the line of the first cell that `is_blamed`.
    pub(super) fn fault_at(&self, is_blamed: impl Fn(char) -> bool, fault: Fault) -> FileError {
        let place = self.cells.iter().position(|&c| is_blamed(c)).unwrap_or(0);
        fault.on_line(self.line_numbers[place / self.size.cols()])
    }

    /// Whether the player could have meant other cells, and so should be told the size.
    pub(super) fn has_inferred_size(&self) -> bool {
        let gaps: Vec<usize> = (1..self.size.rows())
            .filter(|&row| self.line_numbers[row] > self.line_numbers[row - 1] + 1)
            .collect();
        let is_halved = matches!(gaps[..], [row] if row > 1 && 2 * row == self.size.rows());
        is_halved
            || self.skips_empty_column
            || self.margins == Margins::RowsOrColumns
            || self.spaces != Spaces::Separators
            || self.heading.sides.is_some()
            || self.heading.lone.is_some()
    }
}

/// The ways to cut a block.
#[derive(Default)]
pub(super) struct Cuts {
    /// The plainest first.
    pub(super) cuts: Vec<Cut>,
    /// Why the likeliest way failed, if it did.
    pub(super) fault: Option<FileError>,
    /// What is wrong with the rows, if the grid starts with both row and column numbers.
    pub(super) numbering_fault: Option<FileError>,
    /// What is wrong below a first row that could be a size, since it gives the width.
    pub(super) size_fault: Option<FileError>,
}

pub(super) fn cuts(block: &Block, legend: &Legend) -> Cuts {
    let filled: Vec<&Line> = block.lines.iter().filter(|line| !line.is_blank()).collect();
    let mut all = Cuts::default();
    for count in 0..filled.len().min(MAX_HEADING_LINES + 1) {
        let width = filled[count].width();
        let is_wide_heading = count > 0 && filled[count - 1].width() != width;
        let Some(heading) = Heading::of(&filled[..count], width) else { continue };
        if count > 0 && block.header.is_some() {
            break;
        }
        let above = count.checked_sub(1).map(|last| filled[last]);
        let start = block
            .lines
            .partition_point(|line| above.is_some_and(|above| line.number <= above.number));
        let lone_as_title =
            above.filter(|line| heading::is_title(line, width)).map(|line| line.number);
        let mut cutter =
            Cutter { block, legend, heading: &heading, lone_as_title, found: Cuts::default() };
        // `0 0` ends the input of programming exercises.
        let last = filled[filled.len() - 1];
        let has_end = heading.sides.is_some()
            && filled.len() > count + 1
            && tokens(&last.text).eq(["0", "0"]);
        if has_end {
            let end = block.lines.partition_point(|line| line.number < last.number);
            cutter.cut_margins(&block.lines[start..end]);
        }
        if !has_end || width == 2 {
            cutter.cut_margins(&block.lines[start..]);
        }
        let found = cutter.found;
        if count == 1 && heading.sides.is_some_and(|sides| sides.1 == width && sides != (1, 2)) {
            all.size_fault = found.fault.clone();
        }
        if count == 0
            || is_wide_heading
                && all.numbering_fault.is_none()
                && (heading.sides.is_some() || all.cuts.is_empty())
        {
            all.fault = found.fault;
            all.numbering_fault = found.numbering_fault;
        }
        all.cuts.extend(found.cuts);
    }
    all
}

/// Cuts the lines below one heading.
struct Cutter<'a> {
    block: &'a Block,
    legend: &'a Legend,
    heading: &'a Heading,
    lone_as_title: Option<usize>,
    found: Cuts,
}

impl Cutter<'_> {
    fn cut_margins(&mut self, lines: &[Line]) {
        let filled: Vec<Line> = lines.iter().filter(|line| !line.is_blank()).cloned().collect();
        let texts: Vec<&str> = filled.iter().map(|line| line.text.as_str()).collect();
        let stated_cols = self.block.header.map(|header| header.size.cols());
        let stated_cols = stated_cols.or(self.heading.sides.map(|(_, cols)| cols));
        let has_margin = filled.iter().any(|line| line.has_margin);
        if !has_margin {
            self.found.fault =
                self.cut_rows(lines, Margins::None, stated_cols).err().or(self.found.fault.take());
        }
        let mut faults = Vec::new();
        if let Some(header) = Header::find(&texts) {
            let body = &filled[header.body(&texts)];
            let is_first = |&first: &usize| {
                body.first().is_some_and(|line| after_label(&line.text, first).is_some())
            };
            if let Some(first) = (0..=1).find(is_first) {
                let cols = header.last + usize::from(header.has_zero && first == 0);
                let cut = without_labels(body, first, cols).and_then(|rows| {
                    // Some boards number their columns from 0 and their rows from 1 or with letters.
                    let is_wider =
                        header.has_zero && rows.iter().all(|row| row.width() == header.last + 1);
                    self.cut_rows(
                        &rows,
                        Margins::Both,
                        Some(if is_wider { header.last + 1 } else { cols }),
                    )
                });
                if header.has_zero || first == 1 {
                    self.found.numbering_fault = cut.err();
                }
            }
            if !header.has_zero && !body.is_empty() && !body.iter().any(|line| line.has_margin) {
                faults.extend(self.cut_rows(body, Margins::RowsOrColumns, Some(header.last)).err());
            }
        }
        let first = usize::from(!has_margin || after_label(texts[0], 0).is_none());
        match without_labels(&filled, first, usize::MAX) {
            Ok(rows) => faults.extend(self.cut_rows(&rows, Margins::RowsOrColumns, None).err()),
            Err(fault) => faults.push(fault),
        }
        if has_margin {
            self.found.fault = faults.into_iter().next();
        }
    }

    /// Adds the ways to cut `lines`, which hold nothing but cells. It fails if there is none.
    fn cut_rows(
        &mut self,
        lines: &[Line],
        margins: Margins,
        cols: Option<usize>,
    ) -> Result<(), FileError> {
        let before = self.found.cuts.len();
        let is_in_legend = self.legend.meaning(' ').is_some();
        let must_have = if margins == Margins::None { None } else { cols };
        let filled: Vec<&Line> =
            lines.iter().filter(|line| !line.is_blank() || margins != Margins::None).collect();
        let separated = check_separators(lines, margins).and_then(|()| {
            let rows = filled.iter().map(|&line| (line, line.cells().collect())).collect();
            self.cut_of(rows, margins, Spaces::Separators, must_have)
        });
        let mut unlikely = Vec::new();
        for spaced in spaces::cuts(lines, cols, is_in_legend) {
            let spaces = if spaced.is_likely { Spaces::LikelyCells } else { Spaces::PossibleCells };
            let rows = spaced.rows.iter().map(|line| (line, line.text.chars().collect())).collect();
            match self.cut_of(rows, margins, spaces, must_have) {
                Ok(cut) if !cut.has(' ') => {}
                Ok(cut) if spaced.is_likely => self.found.cuts.push(cut),
                Ok(cut) => unlikely.push(cut),
                Err(_) => {}
            }
        }
        let result = separated.map(|cut| self.found.cuts.push(cut));
        let has_likely = self.found.cuts.len() > before;
        self.found.cuts.extend(unlikely);
        if has_likely && margins != Margins::None { Ok(()) } else { result }
    }

    fn cut_of(
        &self,
        rows: Vec<(&Line, Vec<char>)>,
        margins: Margins,
        spaces: Spaces,
        cols: Option<usize>,
    ) -> Result<Cut, FileError> {
        let (first, first_cells) = rows.first().ok_or(Fault::NoBoard)?;
        let stated = self.block.header.map(|header| header.size);
        let is_even = rows.iter().all(|(_, cells)| cells.len() == first_cells.len());
        let cols =
            cols.or(stated.filter(|_| !is_even).map(Size::cols)).unwrap_or(first_cells.len());
        let is_known = |c| symbols::is_known(c) || self.legend.meaning(c).is_some();
        if let Some((line, cells)) = rows.iter().find(|(_, cells)| cells.len() != cols) {
            // A remark or a slip is a better cause than the length that it leads to.
            let is_shared =
                |c: char| rows.iter().filter(|(_, cells)| cells.contains(&c)).nth(1).is_some();
            let is_cell = |c| is_known(c) || is_shared(c);
            let stray = [first, line].into_iter().find(|line| !line.cells().all(is_cell));
            let length = Fault::RowLength { expected: cols, found: cells.len() };
            return Err(stray.map_or_else(|| line.fault(length), |line| line.stray(is_cell)));
        }
        let size = Size::new(rows.len(), cols).map_err(|error| first.fault(error))?;
        self.heading.check_size(size).map_err(|fault| first.fault(fault))?;
        let line_numbers: Vec<usize> = rows.iter().map(|(line, _)| line.number).collect();
        if let Some(stated) = stated
            && size != stated
            && (size.cols(), size.rows()) != (stated.rows(), stated.cols())
        {
            Fault::unless_length(stated.cols(), cols).map_err(|fault| first.fault(fault))?;
            let line = line_numbers[stated.rows().min(size.rows() - 1)];
            return Err(
                Fault::RowCount { expected: stated.rows(), found: size.rows() }.on_line(line)
            );
        }
        let skips_empty_column = rows.iter().all(|(line, _)| line.has_empty_edge_field());
        let cells: Vec<char> = rows.into_iter().flat_map(|(_, cells)| cells).collect();
        let mut counts = BTreeMap::new();
        for &c in &cells {
            *counts.entry(c).or_default() += 1;
        }
        let heading = self.heading.clone();
        Ok(Cut {
            size,
            cells,
            counts,
            line_numbers,
            heading,
            margins,
            spaces,
            lone_as_title: self.lone_as_title,
            skips_empty_column,
        })
    }
}

/// `rows` without their numbers, which count from `first` and may stand again after `cols` cells.
fn without_labels(rows: &[Line], first: usize, cols: usize) -> Result<Vec<Line>, FileError> {
    let cells_of = |(row, line): (usize, &Line)| {
        let rest = after_label(&line.text, row)
            .ok_or_else(|| line.fault(Fault::RowNumber { expected: row }))?;
        let is_too_long = cell_chars(rest).count() > cols;
        let cells = if is_too_long { before_label(rest, row).unwrap_or(rest) } else { rest };
        // The comma after the label is not an empty cell.
        Ok(Line::new(line.number, cells.strip_prefix([',', ';']).unwrap_or(cells)))
    };
    (first..).zip(rows).map(cells_of).collect()
}

/// Checks that nothing is lost if the separators are ignored.
fn check_separators(lines: &[Line], margins: Margins) -> Result<(), FileError> {
    fn empty_fields(line: &Line) -> impl DoubleEndedIterator<Item = bool> {
        line.text.split([',', ';']).map(|field| tokens(field).next().is_none())
    }
    let filled = || lines.iter().filter(|line| !line.is_blank());
    let Some(first) = filled().next() else { return Ok(()) };
    let leading = |line| empty_fields(line).take_while(|&empty| empty).count();
    let is_blank_sign = |c| c == '0' || symbols::in_layout(c) == Some(Meaning::Safe);
    let has_blank_sign = filled().any(|line| line.cells().any(is_blank_sign));
    for line in filled() {
        let mut after_gap =
            empty_fields(line).skip_while(|&empty| empty).skip_while(|&empty| !empty);
        let is_shifted = leading(line) != leading(first) || after_gap.any(|empty| !empty);
        // One separator may end a row, but with no other sign for a blank, more are cells.
        let trailing = empty_fields(line).rev().take_while(|&empty| empty).count();
        if is_shifted || !has_blank_sign && (leading(line) > 0 || trailing > 1) {
            return Err(line.fault(Fault::EmptyCell));
        }
        let mut parts = tokens(&line.text);
        if let (Some(label), Some(run), None) = (parts.next(), parts.next(), parts.next())
            && margins == Margins::None
            && run.chars().count() > label.len()
            && label.parse::<usize>().is_ok()
        {
            // Such as `3 ..*..`.
            return Err(line.fault(Fault::Ambiguous));
        }
    }
    let is_empty_row = |line: &&Line| line.is_blank() && line.text.contains([',', ';']);
    match lines.iter().find(is_empty_row) {
        Some(line) if !has_blank_sign => Err(line.fault(Fault::EmptyCell)),
        _ => Ok(()),
    }
}
