//! Where the mines are: the answer that a player does not see.

use crate::grid::{Cell, Grid, Size, Spot};

/// Each cell keeps the number of mines around it in its low bits, and this bit if it is a mine.
const MINE: u8 = 0x10;

/// The mines of a board. At least one cell is safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    cells: Grid<u8>,
    mine_count: usize,
}

/// Why a list of cells is not a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// This mine is not on the board.
    #[error("the mine at {} is off the board", .0.in_brackets())]
    OffBoard(Cell),
    /// This mine is listed twice.
    #[error("the mine at {} is listed twice", .0.in_brackets())]
    Repeated(Cell),
    /// Every cell is a mine.
    #[error("every cell is a mine, but at least one must be safe")]
    NoSafeCell,
}

impl Layout {
    /// A layout with mines on exactly these cells.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Result<Self, LayoutError> {
        let mut layout = Self::empty(size);
        for cell in mines {
            if !size.contains(cell) {
                return Err(LayoutError::OffBoard(cell));
            }
            if layout.is_mine(cell) {
                return Err(LayoutError::Repeated(cell));
            }
            layout.add_mine(size.spot(cell));
        }
        if layout.mine_count == size.area() {
            return Err(LayoutError::NoSafeCell);
        }
        Ok(layout)
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self { cells: Grid::filled(size, 0), mine_count: 0 }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The number of mines.
    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    /// Whether `cell` holds a mine. No cell off the board does.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.cells.get(cell).is_some_and(|value| value & MINE != 0)
    }

    /// The number that `cell` shows when it is opened; `None` for a mine or a cell off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.cells.get(cell).filter(|value| value & MINE == 0)
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.mine_spots().map(|spot| self.size().cell(spot))
    }

    pub(crate) fn mine_spots(&self) -> impl Iterator<Item = Spot> {
        self.size().spots().filter(|&spot| self.mine_at(spot))
    }

    #[inline]
    pub(crate) fn mine_at(&self, spot: Spot) -> bool {
        self.cells[spot] & MINE != 0
    }

    /// The mines around `spot`, whether or not it is a mine itself.
    #[inline]
    pub(crate) fn number_at(&self, spot: Spot) -> u8 {
        self.cells[spot] & !MINE
    }

    pub(crate) fn add_mine(&mut self, spot: Spot) {
        debug_assert!(!self.mine_at(spot));
        self.cells[spot] |= MINE;
        self.mine_count += 1;
        for near in self.size().around(spot) {
            self.cells[near] += 1;
        }
    }

    pub(crate) fn remove_mine(&mut self, spot: Spot) {
        debug_assert!(self.mine_at(spot));
        self.cells[spot] &= !MINE;
        self.mine_count -= 1;
        for near in self.size().around(spot) {
            self.cells[near] -= 1;
        }
    }
}
