//! The facts that a player has: the open numbers and the total of mines.

use crate::grid::{Cell, Grid, Size};

/// What a position shows on one spot. It is a plain byte, so that the compiler can work on many
/// at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sight(u8);

impl Sight {
    pub(crate) const COVERED: Self = Self(254);
    pub(crate) const BORDER: Self = Self(255);

    /// Any number past 8 is impossible, so the very largest need not be told apart.
    pub(crate) fn of(number: u8) -> Self {
        Self(number.min(Self::COVERED.0 - 1))
    }

    #[inline]
    pub(crate) fn number(self) -> Option<u8> {
        (self.0 < Self::COVERED.0).then_some(self.0)
    }
}

/// The open numbers of a board and its total of mines, and nothing else.
///
/// This is all that the solver is given. It holds no flags and no way to the hidden mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    sights: Grid<Sight>,
    total: Option<usize>,
}

impl Position {
    /// A position in which `number` gives what each cell shows, or `None` if it is covered.
    /// The solver finds out whether any layout fits it.
    pub fn new(size: Size, mines: usize, mut number: impl FnMut(Cell) -> Option<u8>) -> Self {
        let mut sights = Grid::filled(size, Sight::BORDER);
        for cell in size.cells() {
            sights[size.spot(cell)] = number(cell).map_or(Sight::COVERED, Sight::of);
        }
        Self { sights, total: Some(mines) }
    }

    /// As [`Self::new`], for a board whose total is not known.
    pub fn without_total(size: Size, number: impl FnMut(Cell) -> Option<u8>) -> Self {
        Self { total: None, ..Self::new(size, 0, number) }
    }

    /// The total of mines, unless the position was made [without one](Self::without_total).
    pub fn total(&self) -> Option<usize> {
        self.total
    }

    pub(super) fn from_sights(sights: Grid<Sight>, mines: usize) -> Self {
        Self { sights, total: Some(mines) }
    }

    pub(crate) fn sights(&self) -> &Grid<Sight> {
        &self.sights
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.sights.size()
    }

    /// The total for the solver's arithmetic. One that is unknown or too large is given as one
    /// more than the board's cells: no layout reaches that, so no deduction can rest on it.
    pub(crate) fn capped_total(&self) -> usize {
        self.total.unwrap_or(usize::MAX).min(self.size().area() + 1)
    }

    /// The number on `cell`, if it is open.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.sights.get(cell)?.number()
    }

    /// Whether `cell` is on the board and not open.
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.sights.get(cell) == Some(Sight::COVERED)
    }
}
