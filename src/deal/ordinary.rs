//! Uniform layouts. Every detail here is frozen: a seed gives the same board in every release.

use crate::grid::{Cell, Size, Spot};
use crate::mines::{First, Layout};
use crate::random::Random;

/// The cells that may hold a mine: all but those that the `first` rule keeps free.
pub(super) struct Field {
    size: Size,
    mines: usize,
    /// The places of the free cells in reading order, ascending.
    free: Vec<usize>,
}

impl Field {
    pub(super) fn new(size: Size, mines: usize, rule: First, first: Cell) -> Self {
        let mut free = if rule == First::Any { Vec::new() } else { vec![first] };
        if rule == First::Opening && mines + 1 + size.neighbours(first).count() <= size.area() {
            free.extend(size.neighbours(first));
            free.sort_unstable();
        }
        let rank = |cell: Cell| (cell.row() - 1) * size.cols() + cell.col() - 1;
        Self { size, mines, free: free.into_iter().map(rank).collect() }
    }

    /// How many cells may hold a mine.
    pub(super) fn len(&self) -> usize {
        self.size.area() - self.free.len()
    }

    /// The cell that comes `index` places into the field, in reading order.
    pub(super) fn spot(&self, index: usize) -> Spot {
        let rank = self.free.iter().fold(index, |rank, &free| rank + usize::from(free <= rank));
        self.size.nth_spot(rank)
    }

    /// Floyd's sampling: one draw for each mine, at any density.
    pub(super) fn scatter(&self, random: &mut Random) -> Layout {
        let mut layout = Layout::empty(self.size);
        for last in self.len() - self.mines..self.len() {
            let drawn = self.spot(random.below(last + 1));
            layout.add_mine(if layout.mine_at(drawn) { self.spot(last) } else { drawn });
        }
        layout
    }
}
