//! Arithmetic on whole grids of bytes, written so that the compiler does many cells at a time.

use super::{Grid, Spot};
use crate::bits::bits;

impl Grid<u8> {
    /// Combines the values of each spot in four grids of one size, in the memory of `spare`.
    pub(crate) fn merge<T>(
        [a, b, c, d]: [&Self; 4],
        spare: Option<Grid<T>>,
        combine: impl Fn([u8; 4]) -> T,
    ) -> Grid<T> {
        let inputs = a.values.iter().zip(&b.values).zip(&c.values).zip(&d.values);
        let mut values = spare.map(|spare| spare.values).unwrap_or_default();
        values.clear();
        values.extend(inputs.map(|(((&a, &b), &c), &d)| combine([a, b, c, d])));
        Grid { size: a.size, values }
    }

    /// Combines each value with that of the same spot in `other`, in place.
    #[inline]
    pub(crate) fn with<T: Copy>(mut self, other: &Grid<T>, combine: impl Fn(u8, T) -> u8) -> Self {
        for (value, &other) in self.values.iter_mut().zip(&other.values) {
            *value = combine(*value, other);
        }
        self
    }

    /// In a grid of 0 and 1: visits each 1, in reading order. It is quick where they are few.
    pub(crate) fn each_one(&self, mut visit: impl FnMut(Spot)) {
        // Multiplying by this gathers the lowest bits of eight bytes in the highest byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let gathered = |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(GATHER) >> 56;
        let (words, rest) = self.values.as_chunks();
        for (start, words) in (0..).step_by(64).zip(words.chunks(8)) {
            let set = words.iter().rev().fold(0, |set, word| set << 8 | gathered(word));
            bits(set).for_each(|bit| visit(Spot(start + bit as u32)));
        }
        let rest = (8 * words.len() as u32..).zip(rest);
        rest.filter(|&(_, &value)| value == 1).for_each(|(at, _)| visit(Spot(at)));
    }

    /// In a grid of 0 and 1: how many are 1, the border's too.
    pub(crate) fn count_ones(&self) -> usize {
        // The sum of so few fits a byte, and bytes are added many more at a time than words.
        let sum = |chunk: &[u8]| usize::from(chunk.iter().sum::<u8>());
        self.values.chunks(192).map(sum).sum()
    }
}

impl<T: Copy> Grid<T> {
    /// For each cell, the sum of `term` of each neighbour's value and direction. It works on
    /// whole shifted slices, which the compiler does many cells at a time. What the border of
    /// the result holds means nothing.
    #[inline]
    pub(crate) fn sum_around(&self, term: impl Fn(T, usize) -> u8) -> Grid<u8> {
        // Not 0, because asking for zeroed memory is the slower way to get a small block.
        let mut sums = self.map(|_| 1);
        let first = self.size.nth_spot(0);
        let inside = first.0 as usize..self.values.len() - first.0 as usize;
        let count = inside.len();
        let shifted = self.size.around(first).map(|near| &self.values[near.0 as usize..][..count]);
        for (at, sum) in (0..count).zip(&mut sums.values[inside]) {
            *sum = (0..8).fold(0, |sum: u8, side| sum.wrapping_add(term(shifted[side][at], side)));
        }
        sums
    }
}
