//! The ways to name cells: `12 16`, `12q`, `12qrs`, `12q13r` and ranges.

use super::words::{Args, ParsePurpose};
use crate::console::words::{Problem, Refusal, TypedCell, UserText, letters};
use mineline::{Cell, Size};
use std::collections::BTreeSet;

/// The most cells that a preview lights.
const MOST_TYPED_CELLS: usize = 1000;

/// The numbers from `from` to `to` inclusive, counting down if `to` is smaller.
fn span((from, to): (usize, usize)) -> impl Iterator<Item = usize> + Clone {
    (0..=from.abs_diff(to)).map(move |step| if from <= to { from + step } else { from - step })
}

fn first_repeated(cells: &[Cell]) -> Option<Cell> {
    let mut seen = BTreeSet::new();
    cells.iter().copied().find(|&cell| !seen.insert(cell))
}

/// A word names a cell twice when the space before a verb is left out, as in `5ff4n` for `5f f4n`.
fn repeated_cell(word: &str, cell: Cell) -> Refusal {
    let letter = letters::of_column(cell.col()).unwrap_or('?');
    let cell = format!("{}{letter}", cell.row());
    let is_verb_before_row = |&(at, _): &(usize, &str)| {
        "ofumc".contains(letter) && word[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    match word.match_indices(letter).skip(1).find(is_verb_before_row) {
        Some((at, _)) => {
            let meant = UserText::word(&format!("{} {}", &word[..at], &word[at..]));
            Refusal::MissingSpace { word: UserText::word(word), cell, meant }
        }
        None => Refusal::CellTwice { word: UserText::word(word), cell },
    }
}

impl Args<'_> {
    fn cols(&self) -> usize {
        self.size.map_or(0, Size::cols)
    }

    /// The cell that the player may have meant by leaving out a space, such as `3 4` for `34`, if
    /// it is on the board.
    pub fn run_together(&self, number: usize) -> Option<Cell> {
        let digits = number.to_string();
        let cell = |at| {
            let (row, col) = digits.split_at(at);
            let cell = Cell::new(row.parse().ok()?, col.parse().ok()?);
            let is_on_board = self.size.is_some_and(|size| size.contains(cell));
            if is_on_board && !col.starts_with('0') { Some(cell) } else { None }
        };
        (1..digits.len()).find_map(cell)
    }

    /// The lettered cell, such as `3b`, that the next words would name if they were not written as
    /// `b3`, `b 3` or `3 b`. It is given with the number of those words.
    pub fn miswritten_cell(&self) -> Option<(String, usize)> {
        let size = self.size?;
        let mut words =
            self.with_case.get(self.taken..)?.split([' ', ',']).filter(|it| !it.is_empty());
        let first = words.next()?;
        let cell = |row: &str, letter: &str| {
            let col = letters::column(letter.parse().ok()?, size.cols())?;
            let row = self.coordinate_in(row).ok()?;
            let letter = letters::of_column(col)?;
            size.contains(Cell::new(row, col)).then(|| format!("{row}{letter}"))
        };
        if let Some((letter, row)) = first.split_at_checked(1)
            && let Some(cell) = cell(row, letter)
        {
            return Some((cell, 1));
        }
        let second = words.next()?;
        Some((cell(first, second).or_else(|| cell(second, first))?, 2))
    }

    /// Runs `parse`. If that fails on a miswritten cell, the refusal shows how to write it.
    fn correcting_cell<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let start = self.taken;
        parse(self).map_err(|problem| {
            self.taken = start;
            let Some((cell, _)) = self.miswritten_cell() else { return problem };
            self.typed_cells.row = None;
            Refusal::MiswrittenCell { cell }.into()
        })
    }

    fn coordinate_in(&self, word: &str) -> Result<usize, Refusal> {
        match self.number_in(word)? {
            number if number < u16::MAX.into() => Ok(number),
            _ => Err(Refusal::FarOffBoard { word: UserText::word(word) }),
        }
    }

    /// A row or a column.
    pub fn coordinate(&mut self) -> Result<usize, Problem> {
        let (word, end) = self.peek_with_end().ok_or(Refusal::Missing { usage: self.usage })?;
        let number = self.coordinate_in(word)?;
        self.taken = end;
        Ok(number)
    }

    /// A column, by its number or its letter.
    pub fn column(&mut self) -> Result<usize, Problem> {
        if let Some((word, end)) = self.peek_with_end()
            && word.len() == 1
            && let Some(letter) = self.with_case[..end].chars().next_back()
            && let Some(col) = letters::column(letter, self.cols())
        {
            self.taken = end;
            return Ok(col);
        }
        self.coordinate()
    }

    /// A coordinate, or two with a hyphen between them.
    fn range(&mut self) -> Result<(usize, usize), Problem> {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
        if let Some((word, end)) = self.peek_with_end()
            && let Some((from, to)) = word.split_once('-')
            && is_digits(from)
            && is_digits(to)
        {
            let range = (self.coordinate_in(from)?, self.coordinate_in(to)?);
            self.taken = end;
            return Ok(range);
        }
        self.coordinate().map(|number| (number, number))
    }

    fn note_typed_cell(&mut self, cell: Cell) -> Cell {
        self.typed_cells.row = None;
        if self.typed_cells.cells.len() < MOST_TYPED_CELLS {
            self.typed_cells.cells.push(cell);
        }
        cell
    }

    /// Checks that a column follows `row`.
    fn require_column(&mut self, row: usize) -> Result<(), Refusal> {
        self.typed_cells.row = Some(row);
        if self.peek().is_some() {
            return Ok(());
        }
        if self.size.is_some_and(|size| row > size.rows())
            && let Some(cell) = self.run_together(row)
        {
            self.typed_cells.row = None;
            return Err(Refusal::RunTogether { number: row, cell: TypedCell(cell) });
        }
        Err(Refusal::NoColumn { row, example: TypedCell::example(row) })
    }

    /// Whether the next word is a row with letters after it.
    pub fn is_at_letters(&self) -> bool {
        self.peek().is_some_and(|word| {
            let letters = word.trim_start_matches(|c: char| c.is_ascii_digit());
            letters.len() < word.len() && letters.starts_with(|c: char| c.is_ascii_alphabetic())
        })
    }

    /// The cells of a word such as `12q`, `12qrs`, `12q-t` or `12q13r`.
    pub fn lettered(&mut self) -> Result<Vec<Cell>, Problem> {
        let length = self.required_word()?.len();
        let word = self.with_case[self.taken - length..self.taken].to_owned();
        let refusal = || Refusal::NoSuchLetter { word: UserText::word(&word) };
        let mut cells = Vec::new();
        let mut rest = word.as_str();
        while !rest.is_empty() {
            let (row, after) =
                rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
            let row = self.coordinate_in(row)?;
            self.typed_cells.row = Some(row);
            let (named, after) =
                after.split_at(after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len()));
            if named.is_empty() {
                return Err(Refusal::NoColumn { row, example: TypedCell::example(row) }.into());
            }
            let mut letters = named.chars().peekable();
            while let Some(first) = letters.next() {
                let last =
                    if letters.next_if_eq(&'-').is_some() { letters.next() } else { Some(first) };
                let column = |letter| letters::column(letter, self.cols());
                let range = column(first).zip(last.and_then(column)).ok_or_else(refusal)?;
                cells.extend(span(range).map(|col| self.note_typed_cell(Cell::new(row, col))));
            }
            rest = after;
        }
        if self.purpose != ParsePurpose::Script
            && let Some(cell) = first_repeated(&cells)
        {
            return Err(repeated_cell(&word, cell).into());
        }
        Ok(cells)
    }

    /// The cells of a row and a column, either of which may be a range, and whether a comma stands
    /// between the two.
    pub fn numbered(&mut self) -> Result<(Vec<Cell>, bool), Problem> {
        let (rows, has_comma, cols) = self.correcting_cell(|args| {
            let rows = args.range()?;
            args.require_column(rows.0)?;
            let has_comma = args.is_at_comma();
            Ok((rows, has_comma, args.range()?))
        })?;
        let count = (rows.0.abs_diff(rows.1) + 1) * (cols.0.abs_diff(cols.1) + 1);
        self.typed_cells.count_in_ranges += count;
        if self.typed_cells.count_in_ranges > Size::MAX_SIDE * Size::MAX_SIDE {
            return Err(Refusal::TooManyCells.into());
        }
        let cells = span(rows).flat_map(|row| span(cols).map(move |col| Cell::new(row, col)));
        let cells: Vec<Cell> = if self.purpose == ParsePurpose::Preview && count > MOST_TYPED_CELLS
        {
            // The last cell is in the sample, because it is the likeliest to be off the board.
            self.typed_cells.is_sample = true;
            cells.take(MOST_TYPED_CELLS).chain([Cell::new(rows.1, cols.1)]).collect()
        } else {
            cells.collect()
        };
        for &cell in &cells {
            self.note_typed_cell(cell);
        }
        Ok((cells, has_comma))
    }

    pub fn cell(&mut self) -> Result<Cell, Problem> {
        if self.pending_cells.is_empty() && self.is_at_letters() {
            self.pending_cells = self.lettered()?;
            self.pending_cells.reverse();
        }
        if let Some(cell) = self.pending_cells.pop() {
            return Ok(cell);
        }
        let cell = self.correcting_cell(|args| {
            let row = args.coordinate()?;
            args.require_column(row)?;
            Ok(Cell::new(row, args.coordinate()?))
        })?;
        Ok(self.note_typed_cell(cell))
    }

    pub fn optional_cell(&mut self) -> Result<Option<Cell>, Problem> {
        if self.peek().is_none() && self.pending_cells.is_empty() {
            return Ok(None);
        }
        self.cell().map(Some)
    }

    /// One cell or more.
    pub fn cells(&mut self) -> Result<Vec<Cell>, Problem> {
        let mut cells = vec![self.cell()?];
        while let Some(cell) = self.optional_cell()? {
            cells.push(cell);
        }
        Ok(cells)
    }
}
