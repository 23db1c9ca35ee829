//! Finds the layouts of which no play can win more than one.
//!
//! Two layouts are *lookalikes* if each cell that is safe in both shows the same number in both.
//! A player sees no difference between them until a guess has lost one. So of a *class* of layouts
//! that are all lookalikes of each other, at most one is won. The two sides of a coin flip are the
//! simplest example. Most losses in an endgame are of this kind, so counting classes in place of
//! layouts gives the search a far tighter bound.

use super::budget::Budget;
use crate::bits::{bits, first_bits};

/// What a mine shows, after the numbers from 0 to 8.
pub(super) const MINE: usize = 9;

/// One way to lay the mines of an endgame.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// A bit for each unknown cell.
    pub(super) mines: u64,
    pub(super) class: usize,
}

/// What `cell` shows among these `mines`, leaving out the mines that were known before the search.
#[inline]
pub(super) fn shown(mines: u64, cell: usize, around: &[u64]) -> usize {
    if mines >> cell & 1 == 1 { MINE } else { (mines & around[cell]).count_ones() as usize }
}

/// The layouts in order of their classes. Each class takes in all the lookalikes that it can, which
/// need not give the fewest classes. `around` has each cell's neighbours.
pub(super) fn in_classes(
    layouts: &[u64],
    around: &[u64],
    budget: &mut Budget,
) -> Option<Vec<Layout>> {
    // For a cell and a number, a bit for each layout in which the cell shows that number or a mine.
    let words = layouts.len().div_ceil(64);
    let row = |cell: usize, number: usize| (cell * MINE + number) * words;
    let mut agreeing = vec![0; row(around.len(), 0)];
    for (word, block) in layouts.chunks(64).enumerate() {
        for cell in 0..around.len() {
            let mut showing = [0_u64; MINE + 1];
            for (bit, &mines) in block.iter().enumerate() {
                showing[shown(mines, cell, around)] |= 1 << bit;
            }
            for number in 0..MINE {
                agreeing[row(cell, number) + word] = showing[number] | showing[MINE];
            }
        }
    }

    let cells = first_bits(around.len());
    let mut free = vec![u64::MAX; words];
    let mut sorted = Vec::with_capacity(layouts.len());
    // The free layouts that look like all of the class so far: the words that have any, with their bits.
    let mut candidates: Vec<(usize, u64)> = Vec::new();
    let mut rows = Vec::new();
    for class in 0..layouts.len() {
        if free[class / 64] >> (class % 64) & 1 == 1 {
            candidates.extend((class / 64..words).map(|word| (word, free[word])));
        }
        while let Some((word, members)) = candidates.first_mut() {
            let bit = members.trailing_zeros() as usize;
            let mines = layouts[*word * 64 + bit];
            sorted.push(Layout { mines, class });
            *members ^= 1 << bit;
            free[*word] ^= 1 << bit;
            rows.clear();
            rows.extend(bits(cells & !mines).map(|cell| row(cell, shown(mines, cell, around))));
            let mut steps = 4 * around.len();
            candidates.retain_mut(|(word, members)| {
                rows.iter().all(|row| {
                    steps += 1;
                    *members &= agreeing[row + *word];
                    *members != 0
                })
            });
            if !budget.spend(steps) {
                return None;
            }
        }
    }
    Some(sorted)
}
