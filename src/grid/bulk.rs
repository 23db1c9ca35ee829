//! Arithmetic on whole grids of bytes, written so that the compiler does many cells at a time.

use super::{Grid, Spot};
use crate::bits::bits;

impl Grid<u8> {
    /// Combines the values of each spot in four grids of one size.
    pub(crate) fn merge<T>([a, b, c, d]: [&Self; 4], combine: impl Fn([u8; 4]) -> T) -> Grid<T> {
        let values = a.values.iter().zip(&b.values).zip(&c.values).zip(&d.values);
        Grid {
            size: a.size,
            values: values.map(|(((&a, &b), &c), &d)| combine([a, b, c, d])).collect(),
        }
    }

    /// Visits the spots that are not 0, in reading order. It is quick where they are few.
    pub(crate) fn each_nonzero(&self, mut visit: impl FnMut(Spot)) {
        for (start, chunk) in (0..).step_by(64).zip(self.values.chunks(64)) {
            if chunk.iter().fold(0, |any, value| any | value) != 0 {
                let set =
                    chunk.iter().rev().fold(0, |set, &value| set << 1 | u64::from(value != 0));
                bits(set).for_each(|bit| visit(Spot(start + bit as u32)));
            }
        }
    }

    /// The sum of all values, the border's too.
    pub(crate) fn sum(&self) -> usize {
        self.values.iter().map(|&value| u32::from(value)).sum::<u32>() as usize
    }

    /// For each cell, the sum of `term` of each neighbour's value and direction. It works on
    /// whole shifted slices, which the compiler does many cells at a time. What the border of
    /// the result holds means nothing.
    #[inline]
    pub(crate) fn sum_around(&self, term: impl Fn(u8, usize) -> u8) -> Self {
        let mut sums = Self::filled(self.size, 0);
        let first = self.size.nth_spot(0);
        let inside = first.0 as usize..self.values.len() - first.0 as usize;
        for (direction, near) in self.size.around(first).into_iter().enumerate() {
            for (sum, &value) in
                sums.values[inside.clone()].iter_mut().zip(&self.values[near.0 as usize..])
            {
                *sum = sum.wrapping_add(term(value, direction));
            }
        }
        sums
    }
}
