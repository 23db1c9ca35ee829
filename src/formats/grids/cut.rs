//! The second step: cuts rows into cells. Where there are separators, a token is one cell. A space
//! may be a cell too, and then each way to cut gives a grid.

use super::frame::{Body, Facts};
use super::line::Line;
use crate::formats::text::tokens;
use crate::formats::{Fault, FileError, Meaning, symbols};
use crate::grid::{Cell, Size};
use std::collections::BTreeMap;

/// A rectangle of symbols.
pub(super) struct Grid {
    pub(super) size: Size,
    rows: Vec<Row>,
    pub(super) counts: BTreeMap<char, usize>,
    pub(super) spaces: Spaces,
    /// Whether the last column may be no more than the room after a closing bar.
    pub(super) has_doubtful_column: bool,
    /// As the frame gave them, with the total that goes with this size.
    pub(super) facts: Facts,
}

/// The number of its line, and its cells.
type Row = (usize, Vec<char>);

/// What the spaces of a grid are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spaces {
    Separators,
    /// Separators, in a spreadsheet whose empty columns were left out.
    EmptyColumns,
    Cells,
    BetweenBars,
    /// The empty cells of a spreadsheet.
    EmptyCells,
}

/// The grids of all the bodies, and the likeliest reason why a body gave none.
pub(super) fn all(bodies: &[Body]) -> (Vec<Grid>, Option<FileError>) {
    let (mut all, mut errors) = (Vec::new(), Vec::new());
    for body in bodies {
        let (by_tokens, with_spaces) = grids(body);
        match by_tokens {
            Ok(grid) => all.push(grid),
            Err(error) => errors.push((body.facts.parts, error)),
        }
        all.extend(with_spaces);
    }
    // The more of a frame was found, the more likely it is the true one. If a body with less of
    // it stripped has the same fault, that one names the earlier line.
    let likeliest = errors.iter().rev().max_by_key(|it| it.0).map(|it| it.1.fault.clone());
    let error = errors.into_iter().map(|it| it.1).find(|it| Some(&it.fault) == likeliest.as_ref());
    (all, error)
}

/// Every way to cut `body`. The first is by tokens, and only its fault is worth telling.
fn grids(body: &Body) -> (Result<Grid, FileError>, Vec<Grid>) {
    let filled: Vec<&Line> = body.rows.iter().filter(|line| !line.is_blank()).collect();
    let mut others = Vec::new();
    let with_blanks = with_blank_rows(&body.rows);
    let has_blanks = with_blanks.len() > filled.len();
    for lines in [Some(&filled), has_blanks.then_some(&with_blanks)].into_iter().flatten() {
        let cuts = by_fields(lines).into_iter().chain(by_columns(lines, &body.facts));
        let cuts = cuts.filter(|(rows, _)| rows.iter().any(|row| row.1.contains(&' ')));
        others.extend(cuts.filter_map(|(rows, spaces)| Grid::new(rows, spaces, &body.facts).ok()));
        others.extend(with_doubtful_column(lines, &body.facts));
    }
    (by_tokens(&filled).and_then(|(rows, spaces)| Grid::new(rows, spaces, &body.facts)), others)
}

/// `lines` without the blank ones at their ends that are empty or do not touch the rest.
fn with_blank_rows(lines: &[Line]) -> Vec<&Line> {
    let mut start = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
    let mut end = lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1);
    let joins = |blank: &Line, next: &Line| {
        !blank.text.is_empty()
            && blank.number.abs_diff(next.number) <= 1 + usize::from(blank.text.contains('|'))
    };
    while start > 0 && joins(&lines[start - 1], &lines[start]) {
        start -= 1;
    }
    while end > 0 && end < lines.len() && joins(&lines[end], &lines[end - 1]) {
        end += 1;
    }
    lines[start..end].iter().collect()
}

fn by_tokens(lines: &[&Line]) -> Result<(Vec<Row>, Spaces), FileError> {
    let row = |line: &&Line| {
        if tokens(&line.text).nth(1).is_none() {
            return Ok((line.number, line.symbols().collect()));
        }
        let cell = |token: &str| {
            symbols::of_token(token)
                .ok_or_else(|| line.fault(Fault::NotOneCell(token.chars().take(20).collect())))
        };
        Ok((line.number, tokens(&line.text).map(cell).collect::<Result<_, FileError>>()?))
    };
    let rows = lines.iter().map(row).collect::<Result<_, FileError>>()?;
    let Some((fields, spaces)) = by_fields(lines) else { return Ok((rows, Spaces::Separators)) };
    // Leaving out an empty field must not shift the cells that follow it.
    let has_hole = |(_, cells): &&Row| {
        let is_used =
            |col: usize| fields.iter().any(|row| row.1.get(col).is_some_and(|&c| c != ' '));
        cells.iter().enumerate().any(|(col, &c)| c == ' ' && is_used(col))
    };
    if let Some((number, _)) = fields.iter().find(has_hole) {
        return Err(Fault::EmptyCell.on_line(*number));
    }
    let has_empty = spaces == Spaces::EmptyCells && fields.iter().all(|row| row.1.contains(&' '));
    Ok((rows, if has_empty { Spaces::EmptyColumns } else { Spaces::Separators }))
}

/// The rows without the sides of their box, and whether they had any. A bar on one side only is a
/// box if nothing stands beyond it, as a space there may be an empty field.
fn unboxed<'a>(lines: &[&'a Line]) -> (Vec<&'a str>, bool) {
    let strips: [fn(&str) -> Option<&str>; 5] = [
        |text| text.trim().trim_end_matches(',').strip_prefix('|')?.strip_suffix('|'),
        |text| text.strip_prefix("| "),
        |text| text.strip_prefix('|'),
        |text| text.strip_suffix('|'),
        |text| text.trim_start().strip_prefix('|').filter(|rest| !rest.contains('|')),
    ];
    let inside = strips.iter().find_map(|strip| lines.iter().map(|it| strip(&it.text)).collect());
    inside.map_or_else(|| (lines.iter().map(|it| &it.text[..]).collect(), false), |it| (it, true))
}

/// A cell for each field between bars, commas or semicolons, even an empty one.
fn by_fields(lines: &[&Line]) -> Option<(Vec<Row>, Spaces)> {
    let lines = without_empty(lines);
    let (texts, is_boxed) = unboxed(&lines);
    let mark =
        ['|', ',', ';'].into_iter().find(|&mark| texts.iter().all(|it| it.contains(mark)))?;
    if mark == '|' {
        return Some((between_bars(&lines)?.0, Spaces::BetweenBars));
    }
    let row = |(line, text): (&&Line, &str)| Some((line.number, cells_of(text.split(mark))?));
    let spaces = if is_boxed { Spaces::BetweenBars } else { Spaces::EmptyCells };
    Some((lines.iter().zip(texts).map(row).collect::<Option<_>>()?, spaces))
}

fn without_empty<'a>(lines: &[&'a Line]) -> Vec<&'a Line> {
    lines.iter().copied().filter(|line| !line.text.trim().is_empty()).collect()
}

/// The symbol in each field, or a space. There are none if a field holds more than one.
fn cells_of<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Vec<char>> {
    fields
        .map(|it| if it.trim().is_empty() { Some(' ') } else { symbols::of_token(it.trim()) })
        .collect()
}

/// What lies beyond the outermost bars on one side of a table.
#[derive(Clone, Copy, PartialEq)]
enum Margin {
    /// In some row, a symbol.
    Cells,
    /// In each row, just the spaces that a blank cell would take.
    Room,
    Nothing,
}

/// The rows of a table with bars, and whether a column of blanks may follow them.
///
/// A box has two sides, so an opening bar says that the last bar closes the row. Room after the
/// last bar says that a cell follows. The column is in doubt if both or neither are there.
fn between_bars(lines: &[&Line]) -> Option<(Vec<Row>, bool)> {
    let fields: Vec<Vec<&str>> = lines.iter().map(|it| it.text.split('|').collect()).collect();
    if fields.iter().any(|row| row.len() < 2) {
        return None;
    }
    // The outer field is as wide as the next, but may lack the padding on its far side.
    let margin = |outer_and_next: for<'a> fn(&[&'a str]) -> (&'a str, &'a str)| {
        let pairs = || fields.iter().map(|row| outer_and_next(row));
        let has_room = |(outer, next): (&str, &str)| {
            let width = next.chars().count();
            (width / 2 + 1..=width).contains(&outer.len())
        };
        if pairs().any(|(outer, _)| !outer.trim_matches([' ', ',']).is_empty()) {
            Margin::Cells
        } else if pairs().all(has_room) {
            Margin::Room
        } else {
            Margin::Nothing
        }
    };
    let left = margin(|row| (row[0], row[1]));
    let right = margin(|row| (row[row.len() - 1], row[row.len() - 2]));
    // Room at the left alone is the indent of a box.
    let is_opened = left == Margin::Nothing || (left, right) == (Margin::Room, Margin::Nothing);
    let is_doubtful = right != Margin::Cells && is_opened == (right == Margin::Room);
    let has_last = right == Margin::Cells || right == Margin::Room && !is_opened;
    let row = |(line, fields): (&&Line, &Vec<&str>)| {
        let inside = &fields[usize::from(is_opened)..fields.len() - usize::from(!has_last)];
        Some((line.number, cells_of(inside.iter().copied())?))
    };
    Some((lines.iter().zip(&fields).map(row).collect::<Option<_>>()?, is_doubtful))
}

/// A table with bars, if its last bar may be followed by a column of blanks.
fn with_doubtful_column(lines: &[&Line], facts: &Facts) -> Option<Grid> {
    let (mut rows, _) = between_bars(&without_empty(lines)).filter(|it| it.1)?;
    rows.iter_mut().for_each(|row| row.1.push(' '));
    let grid = Grid::new(rows, Spaces::BetweenBars, facts).ok()?;
    Some(Grid { has_doubtful_column: true, ..grid })
}

/// A cell for each column of the text, or for every second or third if the symbols stand so.
/// Spaces at the ends of the rows may be cells or not.
fn by_columns(lines: &[&Line], facts: &Facts) -> Vec<(Vec<Row>, Spaces)> {
    let (texts, _) = unboxed(lines);
    let any = |test: fn(char) -> bool| texts.iter().any(|text| text.contains(test));
    // Where there is another sign for a blank, or another separator, a space is no cell.
    if any(|c| "0,;|".contains(c)) || !any(|c| c == ' ' || c.is_ascii_digit()) {
        return Vec::new();
    }
    let rows: Vec<Vec<char>> = texts.iter().map(|text| text.chars().collect()).collect();
    let used = || rows.iter().flat_map(|row| (0..row.len()).filter(|&at| row[at] != ' '));
    let (Some(first), Some(last)) = (used().min(), used().max()) else { return Vec::new() };
    let is_all_mines = !any(|c| c != ' ' && symbols::in_layout(c) != Some(Meaning::Mine));
    let is_step = |&step: &usize| {
        let has_neighbours =
            |row: &Vec<char>| row.windows(step + 1).any(|it| it[0] != ' ' && it[step] != ' ');
        used().all(|at| at % step == first % step) && rows.iter().any(has_neighbours)
    };
    let step = (2..=4).find(is_step).filter(|_| !is_all_mines).unwrap_or(1);
    let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut spans = vec![(first % step, longest), (first, last + 1), (first % step, last + 1)];
    // A stated width tells how many spaces were trimmed from the rows, or added before them.
    for cols in facts.sizes.iter().take(1).map(|it| it.0.1).chain(facts.labels) {
        let length = cols.clamp(1, Size::MAX_SIDE + 1) * step - step + 1;
        if !spans.iter().any(|(start, end)| (end - start).div_ceil(step) == cols) {
            let start = (last + 1).saturating_sub(length).next_multiple_of(step) + first % step;
            let start = if first % step + length > last { first % step } else { start.min(first) };
            spans.push((start, start + length));
        }
    }
    spans.retain(|&(start, end)| start <= first && last < end && start % step == first % step);
    spans.sort_unstable();
    spans.dedup();
    let cut = |(start, end): (usize, usize)| {
        let cells = |row: &[char]| {
            (start..end).step_by(step).map(|at| *row.get(at).unwrap_or(&' ')).collect()
        };
        (
            lines.iter().zip(&rows).map(|(line, row)| (line.number, cells(row))).collect(),
            Spaces::Cells,
        )
    };
    spans
        .into_iter()
        .filter(|(start, end)| (end - start).div_ceil(step) <= Size::MAX_SIDE)
        .map(cut)
        .collect()
}

impl Grid {
    fn new(rows: Vec<Row>, spaces: Spaces, facts: &Facts) -> Result<Self, FileError> {
        let stated = facts.sizes.first().map(|it| it.0);
        let &(line, _) = rows.first().ok_or(match stated {
            Some((expected, _)) => Fault::RowCount { expected, found: 0 },
            None => Fault::NoBoard,
        })?;
        let votes = |row: &&Row| rows.iter().filter(|other| other.1.len() == row.1.len()).count();
        let cols = rows.iter().take(9).rev().max_by_key(votes).map_or(0, |row| row.1.len());
        for (line, cells) in &rows {
            Fault::unless_length(cols, cells.len()).map_err(|fault| fault.on_line(*line))?;
        }
        let size = Size::new(rows.len(), cols).map_err(|error| Fault::from(error).on_line(line))?;
        let found = (rows.len(), cols);
        let mut facts = facts.clone();
        if let Some(stated) = stated {
            let agreed = facts.sizes.iter().find(|it| it.0 == found);
            facts.total =
                agreed.ok_or(Fault::WrongHeader { stated, found }.on_line(line))?.1.or(facts.total);
        } else if facts.is_total_bare && facts.total == Some(cols) && cols == rows.len() {
            facts.total = None;
        }
        if let Some(expected) = facts
            .labels
            .filter(|&labels| labels != cols && labels != cols + usize::from(facts.may_have_corner))
        {
            return Err(Fault::RowLength { expected, found: cols }.on_line(line));
        }
        let mut counts = BTreeMap::new();
        for &c in rows.iter().flat_map(|row| &row.1) {
            *counts.entry(c).or_default() += 1;
        }
        Ok(Self { size, rows, counts, spaces, has_doubtful_column: false, facts })
    }

    pub(super) fn at(&self, cell: Cell) -> char {
        self.rows[cell.row() - 1].1[cell.col() - 1]
    }

    /// How many of the symbols around `cell` pass `test`.
    pub(super) fn count_near(&self, cell: Cell, test: impl Fn(char) -> bool) -> usize {
        self.size.neighbours(cell).filter(|&near| test(self.at(near))).count()
    }

    /// Whether some rows stand further apart than others, as those of two boards would.
    pub(super) fn has_uneven_gaps(&self) -> bool {
        let gap = |pair: &[Row]| pair[1].0 - pair[0].0;
        self.rows.windows(3).any(|rows| gap(rows) != gap(&rows[1..]))
    }

    pub(super) fn has_any(&self, symbols: &str) -> bool {
        symbols.chars().any(|c| self.counts.contains_key(&c))
    }

    pub(super) fn has_only(&self, symbols: &str) -> bool {
        self.counts.keys().all(|&c| symbols.contains(c))
    }

    /// `fault`, on the line of the row with this number.
    pub(super) fn fault(&self, row: usize, fault: impl Into<Fault>) -> FileError {
        fault.into().on_line(self.rows[row - 1].0)
    }

    /// `fault`, on the first line that has `symbol`.
    pub(super) fn fault_at(&self, symbol: char, fault: Fault) -> FileError {
        self.fault(1 + self.rows.iter().position(|row| row.1.contains(&symbol)).unwrap_or(0), fault)
    }
}
