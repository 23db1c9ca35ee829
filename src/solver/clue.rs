//! An open number as a constraint on the unknown cells around it.

use crate::bits::bits;
use crate::grid::{DIRECTIONS, Size, Spot};

/// Exactly `need` mines lie among some neighbours of `spot`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) spot: Spot,
    /// One bit for each of [`Size::around`].
    pub(crate) unknown: u8,
    pub(crate) need: i8,
}

/// The mines that remain, and the unknown cells that hold them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Total {
    pub(super) cells: usize,
    pub(super) mines: isize,
}

impl Clue {
    #[inline]
    pub(crate) fn cells(self, size: Size) -> impl Iterator<Item = Spot> {
        let around = size.around(self.spot);
        bits(self.unknown.into()).map(move |direction| around[direction & 7])
    }

    /// The clue as it would be with `cell` known.
    pub(super) fn given(mut self, size: Size, cell: Spot, mine: bool) -> Self {
        let direction = size.around(self.spot).iter().position(|&near| near == cell);
        if let Some(direction) = direction.filter(|direction| self.unknown >> direction & 1 == 1) {
            self.unknown &= !(1 << direction);
            self.need -= i8::from(mine);
        }
        self
    }
}

/// For comparing two nearby clues: their cells as bits of one patch of board, 8 cells wide.
pub(super) mod patch {
    use super::DIRECTIONS;

    /// The bit of the first clue's own cell.
    pub(in crate::solver) const CENTRE: isize = 3 * 8 + 3;

    /// How far along the patch one step in `direction` is.
    pub(in crate::solver) const fn step(direction: usize) -> isize {
        DIRECTIONS[direction].0 * 8 + DIRECTIONS[direction].1
    }

    /// The neighbours in `mask` of the cell at bit `at`.
    #[inline]
    pub(in crate::solver) fn spread(mask: u8, at: isize) -> u64 {
        let mask = u64::from(mask);
        let above = mask & 7;
        let left = mask >> 3 & 1;
        let right = mask >> 4 & 1;
        let below = mask >> 5;
        (above | left << 8 | right << 10 | below << 16) << (at - 9)
    }
}
