//! The grid that every board is drawn in: its headers, its window, and where its cells fall.

use crate::console::words::letters;
use mineline::{Cell, Size};
use std::ops::RangeInclusive;

/// Lines kept free under a board: five for the message that ends a game, and one for the prompt.
const LINES_BELOW: usize = 6;

/// A window is never smaller than this, however small the screen.
const SMALLEST_WINDOW: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
}

impl Screen {
    pub const SCRIPT: Self = Self { width: 80, height: 50 };

    /// A terminal's screen. One that does not know its size is taken to be 80 x 24.
    pub fn of_terminal(size: Option<(u16, u16)>) -> Self {
        let (width, height) = size
            .filter(|&(width, height)| width > 0 && (1..u16::MAX).contains(&height))
            .unwrap_or((80, 24));
        Self { width: width.into(), height: height.into() }
    }
}

/// What decides how a board is laid out.
pub struct GridSpec {
    pub size: Size,
    /// The narrowest and the widest that a cell may be, counting the space before it.
    pub pitches: RangeInclusive<usize>,
    /// Whether the columns are headed by their letters.
    pub letters: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    letters: bool,
    pub size: Size,
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
    /// The width of the row numbers.
    pub label: usize,
    /// The width of a cell with the space before it.
    pub pitch: usize,
    pub repeats_rows: bool,
    pub repeats_cols: bool,
}

fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}

/// A range of `count` numbers within `1..=all`, centred on `centre` as far as the ends allow.
fn around(centre: usize, count: usize, all: usize) -> RangeInclusive<usize> {
    let count = count.max(SMALLEST_WINDOW).min(all);
    let first = centre.saturating_sub(count / 2).clamp(1, all + 1 - count);
    first..=first + count - 1
}

impl Frame {
    /// A frame for the whole board. It uses the wider cells if they fit the screen.
    pub fn whole(GridSpec { size, pitches, letters }: GridSpec, screen: Screen) -> Self {
        let label = digits(size.rows()).max(3);
        let (tight, roomy) = pitches.into_inner();
        let is_roomy = label + roomy * size.cols() < screen.width && digits(size.cols()) < roomy;
        let pitch = if is_roomy { roomy } else { tight };
        let rows = 1..=size.rows();
        let cols = 1..=size.cols();
        Self { letters, size, rows, cols, label, pitch, repeats_rows: false, repeats_cols: false }
            .with_repeated_headers(screen)
    }

    /// As much of a board as fits the screen, around `centre`.
    pub fn window(grid_spec: GridSpec, centre: Option<Cell>, screen: Screen) -> Self {
        let size = grid_spec.size;
        let whole = Self::whole(grid_spec, screen);
        let most_rows = screen.height.saturating_sub(whole.header_lines() + LINES_BELOW);
        let most_cols = screen.width.saturating_sub(whole.label + 1) / whole.pitch;
        if size.rows() <= most_rows && size.cols() <= most_cols {
            return whole;
        }
        let centre = centre.unwrap_or(Cell::new(1, 1));
        // One line is needed for the note that this is a window. If all the rows fit without it,
        // the note takes one of the lines below instead.
        let shown_rows =
            if size.rows() > most_rows { most_rows.saturating_sub(1) } else { most_rows };
        let rows = around(centre.row(), shown_rows, size.rows());
        Self { rows, cols: around(centre.col(), most_cols, size.cols()), ..whole }
            .with_repeated_headers(screen)
    }

    /// Repeats the row and column numbers on the right and below where they fit, because it is easy
    /// to lose one's row on a wide board.
    fn with_repeated_headers(self, screen: Screen) -> Self {
        let is_wide = self.is_wide();
        let lines = self.rows.clone().count() + usize::from(self.is_window());
        Self {
            repeats_rows: is_wide
                && 2 * self.label + self.pitch * self.cols.clone().count() < screen.width,
            repeats_cols: is_wide && lines + 2 * self.header_lines() + LINES_BELOW <= screen.height,
            ..self
        }
    }

    pub fn is_wide(&self) -> bool {
        self.size.cols() > 16
    }

    pub fn is_window(&self) -> bool {
        self.rows != (1..=self.size.rows()) || self.cols != (1..=self.size.cols())
    }

    /// Column numbers that would touch each other are stacked, a digit to a line.
    pub fn header_lines(&self) -> usize {
        self.header_lines_up_to(*self.cols.end())
    }

    fn header_lines_up_to(&self, last_col: usize) -> usize {
        let digits = digits(last_col);
        if digits >= self.pitch && !self.letters { digits } else { 1 }
    }

    /// The most lines that it takes, wherever the window is moved. This counts a window's note, but
    /// not the repeated column numbers.
    pub fn most_lines(&self) -> usize {
        let header = self.header_lines_up_to(self.size.cols());
        header + self.rows.clone().count() + usize::from(self.is_window())
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row()) && self.cols.contains(&cell.col())
    }

    /// Whether `cell` is shown, and so are all its neighbours.
    pub fn surrounds(&self, cell: Cell) -> bool {
        self.shows(cell) && self.size.neighbours(cell).all(|near| self.shows(near))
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

    /// The text above a column on one line of the header.
    pub fn heading(&self, col: usize, line: usize) -> String {
        if self.letters
            && let Some(letter) = letters::of_column(col)
        {
            return letter.to_string();
        }
        match self.header_lines() {
            1 => col.to_string(),
            lines => format!("{col:lines$}")[line..=line].to_owned(),
        }
    }
}
