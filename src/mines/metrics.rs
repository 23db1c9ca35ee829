//! 3BV: the fewest `open` moves that win a board.

use super::Layout;
use crate::grid::{Grid, Spot};

/// How much work a board is, and how much of it is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Metrics {
    /// The openings, plus the safe cells that are neither in an opening nor on its rim.
    pub bbbv: usize,
    /// The part of `bbbv` that is open. An opening counts once all its zeros are.
    pub solved_bbbv: usize,
    /// The connected regions of zeros.
    pub openings: usize,
}

impl Layout {
    /// The layout's 3BV: the fewest `open` moves that win it.
    pub fn bbbv(&self) -> usize {
        Metrics::measure(self, |_| false).bbbv
    }
}

impl Metrics {
    pub(super) fn measure(layout: &Layout, is_open: impl Fn(Spot) -> bool) -> Self {
        let size = layout.size();
        let is_zero = |spot| !layout.mine_at(spot) && layout.number_at(spot) == 0;
        let mut metrics = Self::default();
        let mut flooded = Grid::bordered(size, false, true);
        let mut zeros = Vec::new();
        size.spots().for_each(|start| {
            if !is_zero(start) || flooded[start] {
                return;
            }
            flooded[start] = true;
            zeros.push(start);
            let mut solved = true;
            while let Some(zero) = zeros.pop() {
                solved &= is_open(zero);
                for near in size.around(zero) {
                    if !std::mem::replace(&mut flooded[near], true) && is_zero(near) {
                        zeros.push(near);
                    }
                }
            }
            metrics.openings += 1;
            metrics.solved_bbbv += usize::from(solved);
        });
        metrics.bbbv = metrics.openings;
        size.spots().for_each(|spot| {
            let needs_a_click = !flooded[spot] & !layout.mine_at(spot);
            metrics.bbbv += usize::from(needs_a_click);
            metrics.solved_bbbv += usize::from(needs_a_click & is_open(spot));
        });
        metrics
    }
}
