//! The grid that every board is drawn in: its headers, its window, and where its cells fall.

use super::paint::{self, Paint};
use super::{Screen, Style};
use crate::console::words::Note;
use mineline::{Cell, Size};
use std::fmt::Write;
use std::ops::RangeInclusive;
use unicode_width::UnicodeWidthStr;

/// Lines kept free under a board: an ending's five, and the prompt.
const LINES_BELOW: usize = 6;

/// A window is never smaller than this, however small the screen.
const SMALLEST_WINDOW: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    size: Size,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    /// The width of the row numbers.
    label: usize,
    /// The width of a cell with the space before it.
    pitch: usize,
    repeats_rows: bool,
    repeats_cols: bool,
}

fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}

/// `count` of `1..=all`, as evenly around `centre` as the ends allow.
fn around(centre: usize, count: usize, all: usize) -> RangeInclusive<usize> {
    let count = count.max(SMALLEST_WINDOW).min(all);
    let first = centre.saturating_sub(count / 2).clamp(1, all + 1 - count);
    first..=first + count - 1
}

impl Frame {
    /// All of a board, with cells as far apart as `pitches` and the screen allow.
    pub(super) fn whole(size: Size, pitches: RangeInclusive<usize>, screen: Screen) -> Self {
        let (label, (tight, roomy)) = (digits(size.rows()).max(3), pitches.into_inner());
        let is_roomy = label + roomy * size.cols() < screen.width && digits(size.cols()) < roomy;
        let pitch = if is_roomy { roomy } else { tight };
        let (rows, cols) = (1..=size.rows(), 1..=size.cols());
        Self { size, rows, cols, label, pitch, repeats_rows: false, repeats_cols: false }
            .with_far_sides(screen)
    }

    /// As much of a board as fits the screen, around `centre`.
    pub(super) fn window(
        size: Size,
        pitches: RangeInclusive<usize>,
        centre: Option<Cell>,
        screen: Screen,
    ) -> Self {
        let whole = Self::whole(size, pitches, screen);
        let most_rows = screen.height.saturating_sub(whole.header_lines() + LINES_BELOW);
        let most_cols = screen.width.saturating_sub(whole.label + 1) / whole.pitch;
        if size.rows() <= most_rows && size.cols() <= most_cols {
            return whole;
        }
        let centre = centre.unwrap_or(Cell::new(1, 1));
        // A line goes to saying that this is a window, unless that would cut off just one row.
        let rows = around(
            centre.row(),
            most_rows.saturating_sub((size.rows() > most_rows).into()),
            size.rows(),
        );
        Self { rows, cols: around(centre.col(), most_cols, size.cols()), ..whole }
            .with_far_sides(screen)
    }

    /// The eye loses its row on the way across a wide board.
    fn with_far_sides(self, screen: Screen) -> Self {
        let (is_wide, lines) =
            (self.size.cols() > 16, self.rows.clone().count() + usize::from(self.is_window()));
        Self {
            repeats_rows: is_wide
                && 2 * self.label + self.pitch * self.cols.clone().count() < screen.width,
            repeats_cols: is_wide && lines + 2 * self.header_lines() + LINES_BELOW <= screen.height,
            ..self
        }
    }

    fn is_window(&self) -> bool {
        self.rows != (1..=self.size.rows()) || self.cols != (1..=self.size.cols())
    }

    /// Column numbers that would touch each other are stacked, a digit to a line.
    fn header_lines(&self) -> usize {
        Some(digits(*self.cols.end())).filter(|&digits| digits >= self.pitch).unwrap_or(1)
    }

    /// Whether `cell` is shown, and so are all its neighbours.
    pub fn surrounds(&self, cell: Cell) -> bool {
        let is_shown =
            |cell: Cell| self.rows.contains(&cell.row()) && self.cols.contains(&cell.col());
        is_shown(cell) && self.size.neighbours(cell).all(is_shown)
    }

    pub fn centre(&self) -> Cell {
        let middle = |range: &RangeInclusive<usize>| (range.start() + range.end()).div_ceil(2);
        Cell::new(middle(&self.rows), middle(&self.cols))
    }

    /// The cell drawn at this column and line, both counted from 0 at the frame's corner.
    /// The space after a cell's text belongs to it, so that a lone glyph is in its middle.
    pub fn cell_at(&self, x: usize, y: usize) -> Option<Cell> {
        let row = self.rows.clone().nth(y.checked_sub(self.header_lines())?)?;
        let col = self.cols.clone().nth(x.checked_sub(self.label + 1)? / self.pitch)?;
        Some(Cell::new(row, col))
    }

    /// Draws the cells, with `marked` in brackets. `look` writes a cell's text and gives its colour.
    pub(super) fn draw(
        &self,
        marked: Option<Cell>,
        style: Style,
        mut look: impl FnMut(Cell, &mut String) -> Paint,
    ) -> String {
        let painted =
            |out: &mut String, text: &str, paint: Paint| match style.color && !paint.is_empty() {
                true => out.extend(["\x1b[", paint, "m", text, "\x1b[0m"]),
                false => out.push_str(text),
            };
        let mut header = String::new();
        for line in self.header() {
            painted(&mut header, &line, paint::FAINT);
            header.push('\n');
        }
        let (mut out, mut text) = (header.clone(), String::new());
        for row in self.rows.clone() {
            painted(&mut out, &format!("{row:0$}", self.label), paint::FAINT);
            let mut closing = "";
            for cell in self.cols.clone().map(|col| Cell::new(row, col)) {
                text.clear();
                let paint = look(cell, &mut text);
                let opening = if marked == Some(cell) { "(" } else { "" };
                out.push_str(closing);
                out.extend(std::iter::repeat_n(
                    ' ',
                    self.pitch.saturating_sub(closing.len() + opening.len() + text.width()),
                ));
                out.push_str(opening);
                painted(&mut out, &text, paint);
                closing = if marked == Some(cell) { ")" } else { "" };
            }
            out.push_str(closing);
            if self.repeats_rows {
                painted(
                    &mut out,
                    &format!("{row:0$}", self.label + 1 - closing.len()),
                    paint::FAINT,
                );
            }
            out.push('\n');
        }
        if self.repeats_cols { out + &header } else { out }
    }

    fn header(&self) -> Vec<String> {
        let (lines, pitch) = (self.header_lines(), self.pitch);
        let line = |place: usize| {
            let mut line = " ".repeat(self.label);
            for col in self.cols.clone() {
                let number = format!("{col:lines$}");
                let shown = if lines == 1 { &number } else { &number[place..=place] };
                let _ = write!(line, "{shown:>pitch$}");
            }
            line.trim_end().to_owned()
        };
        (0..lines).map(line).collect()
    }

    /// If this is a window, the line that says so and names the `command` that moves it.
    pub(super) fn notice(&self, command: &'static str, style: Style) -> String {
        let ((&top, &bottom), (&left, &right)) =
            ((self.rows.start(), self.rows.end()), (self.cols.start(), self.cols.end()));
        let note = Note::Window {
            top,
            bottom,
            rows: self.size.rows(),
            left,
            right,
            cols: self.size.cols(),
            command,
        };
        if self.is_window() { style.words(&note) } else { String::new() }
    }
}
