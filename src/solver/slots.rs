//! A number from 0 to 8 for each unfinished clue of a sweep, packed four bits to a slot, so that
//! one sum or difference works on all the clues at once.

use std::ops::{Add, BitAnd, Mul, Not, Shr, Sub};

/// A word of slots. Nearly every frontier fits a `u64`, which is much the faster.
pub(super) trait Slots:
    Copy
    + Default
    + Eq
    + From<u8>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + Not<Output = Self>
    + Shr<u32, Output = Self>
{
    const COUNT: usize = 2 * size_of::<Self>();
    const ZERO: Self;
    /// A 1 in every slot.
    const ONES: Self;

    fn wrapping_sub(self, other: Self) -> Self;

    fn times(self, factor: u8) -> Self {
        self * Self::from(factor)
    }

    /// A 1 in the first slot that holds 0, if there is any.
    fn first_vacant(self) -> Option<Self> {
        // Adding 7 sets the top bit of every slot that holds more than 0.
        let vacant = !(self + Self::ONES.times(7)) & Self::ONES.times(8);
        let lowest_bit = vacant & Self::ZERO.wrapping_sub(vacant);
        (vacant != Self::ZERO).then_some(lowest_bit >> 3)
    }

    /// Whether every slot is from 0 to its limit, which is at most 7. A slot that was taken below
    /// 0 has wrapped round to 8 or more, and one past its limit borrows the 8 added to that limit.
    fn is_within(self, limits: Self) -> bool {
        let eights = Self::ONES.times(8);
        !self & (limits + eights).wrapping_sub(self) & eights == eights
    }
}

impl Slots for u64 {
    const ZERO: Self = 0;
    const ONES: Self = Self::MAX / 15;

    fn wrapping_sub(self, other: Self) -> Self {
        u64::wrapping_sub(self, other)
    }
}

impl Slots for u128 {
    const ZERO: Self = 0;
    const ONES: Self = Self::MAX / 15;

    fn wrapping_sub(self, other: Self) -> Self {
        u128::wrapping_sub(self, other)
    }
}
