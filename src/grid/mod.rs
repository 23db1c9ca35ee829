//! Sizes, cells and the padded grid that every board is made of.
//!
//! A 9 x 9 board lives in 11 x 11, so the neighbours of any cell are eight fixed offsets and a
//! player's coordinates, counted from 1, are the real indices. Each grid fills its border with a
//! value that its user has nothing to do about, so no other module tests for an edge.

mod bulk;

use std::fmt;
use std::ops::{Index, IndexMut};

/// A place on a board: row, then column, both counted from 1. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u16,
    col: u16,
}

impl Cell {
    /// The cell at `row` and `col`. It need not be on any board: see [`Size::contains`].
    pub fn new(row: usize, col: usize) -> Self {
        let narrow = |n| u16::try_from(n).unwrap_or(u16::MAX);
        Self { row: narrow(row), col: narrow(col) }
    }

    /// The row, from 1 at the top.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, from 1 at the left.
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// The cell as an error's sentence names it: `(3,4)`.
    pub(crate) fn in_brackets(self) -> String {
        format!("({},{})", self.row, self.col)
    }
}

/// Writes the cell as a player types it: `3 4`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.col)
    }
}

/// The rows and columns of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u16,
    cols: u16,
}

/// Why rows and columns do not make a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0.
    #[error("a board needs at least one row and one column")]
    Empty,
    /// A side is longer than [`Size::MAX_SIDE`].
    #[error("a board has at most {max} rows and {max} columns", max = Size::MAX_SIDE)]
    TooBig,
}

/// The row and column steps to the eight neighbours, in the order of [`Size::around`].
/// Directions `d` and `7 - d` are opposite.
pub(crate) const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

impl Size {
    /// The most rows, and the most columns, that a board may have.
    pub const MAX_SIDE: usize = 2000;

    /// A size of 1 to [`Size::MAX_SIDE`] rows and columns.
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        if rows > Self::MAX_SIDE || cols > Self::MAX_SIDE {
            Err(SizeError::TooBig)
        } else if rows == 0 || cols == 0 {
            Err(SizeError::Empty)
        } else {
            Ok(Self::fixed(rows as u16, cols as u16))
        }
    }

    /// A size that is written in the source, and so known to be valid.
    pub(crate) const fn fixed(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether `cell` is on a board of this size.
    pub fn contains(self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.cols).contains(&cell.col)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..self.rows + 1).flat_map(move |row| (1..self.cols + 1).map(move |col| Cell { row, col }))
    }

    /// The cells of the board that touch `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        DIRECTIONS.into_iter().filter_map(move |(down, right)| self.shifted(cell, down, right))
    }

    /// The cell so many rows and columns away, if that is on the board.
    pub(crate) fn shifted(self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down)?;
        let col = cell.col().checked_add_signed(right)?;
        Some(Cell::new(row, col)).filter(|&cell| self.contains(cell))
    }

    fn stride(self) -> u32 {
        u32::from(self.cols) + 2
    }

    pub(crate) fn spot(self, cell: Cell) -> Spot {
        debug_assert!(self.contains(cell));
        Spot(u32::from(cell.row) * self.stride() + u32::from(cell.col))
    }

    pub(crate) fn cell(self, spot: Spot) -> Cell {
        Cell { row: (spot.0 / self.stride()) as u16, col: (spot.0 % self.stride()) as u16 }
    }

    /// The spot of the cell that comes `rank` places after the first, in reading order.
    pub(crate) fn nth_spot(self, rank: usize) -> Spot {
        let rank = rank as u32;
        Spot(self.stride() + 1 + rank + 2 * (rank / u32::from(self.cols)))
    }

    /// The spot of every cell, in reading order.
    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> {
        let stride = self.stride();
        let cols = u32::from(self.cols);
        (1..u32::from(self.rows) + 1)
            .flat_map(move |row| (row * stride + 1..row * stride + 1 + cols).map(Spot))
    }

    pub(crate) fn corners(self) -> [Spot; 4] {
        let Self { rows, cols } = self;
        [(1, 1), (1, cols), (rows, 1), (rows, cols)].map(|(row, col)| self.spot(Cell { row, col }))
    }

    /// The eight spots around a cell of the board. Those past an edge hold the border value.
    #[inline]
    pub(crate) fn around(self, spot: Spot) -> [Spot; 8] {
        let up = spot.0 - self.stride();
        let here = spot.0;
        let down = spot.0 + self.stride();
        [up - 1, up, up + 1, here - 1, here + 1, down - 1, down, down + 1].map(Spot)
    }
}

/// Where a cell is kept in every grid of one size. Spots sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot(u32);

impl Spot {
    /// Packs the spot with a byte of the caller's. The largest board needs only 22 bits.
    pub(crate) fn tagged(self, tag: u8) -> TaggedSpot {
        TaggedSpot(self.0 << 8 | u32::from(tag))
    }
}

/// A spot and a byte in four bytes, for lists that can be as long as the board is large.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TaggedSpot(u32);

impl TaggedSpot {
    pub(crate) fn spot(self) -> Spot {
        Spot(self.0 >> 8)
    }

    pub(crate) fn tag(self) -> u8 {
        self.0 as u8
    }
}

/// One value for each cell of a board, inside a border one cell wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid with `value` everywhere, the border included.
    pub(crate) fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; (size.rows() + 2) * (size.cols() + 2)] }
    }

    pub(crate) fn bordered(size: Size, inside: T, border: T) -> Self {
        let mut grid = Self::filled(size, border);
        for row in grid.values.chunks_mut(size.cols() + 2).skip(1).take(size.rows()) {
            row[1..=size.cols()].fill(inside);
        }
        grid
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The value of `cell`, unless it is off the board.
    pub(crate) fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| self[self.size.spot(cell)])
    }

    /// Takes the values of a grid of the same size.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.values.copy_from_slice(&other.values);
    }

    /// Combines each value with that of the same spot in another grid, the border's too.
    pub(crate) fn zip<U: Copy, V>(&self, other: &Grid<U>, combine: impl Fn(T, U) -> V) -> Grid<V> {
        let values = self.values.iter().zip(&other.values).map(|(&a, &b)| combine(a, b));
        Grid { size: self.size, values: values.collect() }
    }

    /// Converts every value, the border's too.
    pub(crate) fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().copied().map(convert).collect() }
    }
}

impl<T> Index<Spot> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot) -> &T {
        &self.values[spot.0 as usize]
    }
}

impl<T> IndexMut<Spot> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.values[spot.0 as usize]
    }
}
