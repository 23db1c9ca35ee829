//! Coin flips in the making.
//!
//! Some layouts have a twin that no number can tell from them, and at most one of the two can be
//! won. The risk that a cell carries from such layouts will be run sooner or later anyway, so it
//! should not count against opening the cell now.

use super::budget::Budget;
use super::deduce::Solver;
use super::knowledge::Status;
use super::odds::Odds;
use super::weight::{Weight, Wide};
use crate::grid::{Cell, Spot};

type Offset = (isize, isize);

/// A safe cell at (0, 0) and the cells that swap with or beside it. The swap shows nowhere if
/// each of `walls` is a mine or off the board.
struct Shape {
    safe: &'static [Offset],
    mines: &'static [Offset],
    walls: &'static [Offset],
}

const PAIR: Shape = Shape {
    safe: &[(0, 0)],
    mines: &[(0, 1)],
    walls: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
};

const SQUARE: Shape = Shape {
    safe: &[(0, 0), (1, 1)],
    mines: &[(0, 1), (1, 0)],
    walls: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
};

const TURNS: [fn(Offset) -> Offset; 4] =
    [|(r, c)| (r, c), |(r, c)| (c, -r), |(r, c)| (-r, -c), |(r, c)| (-c, r)];

/// The shares of all layouts in which a cell is part of a coin flip and is the safe side of it.
#[derive(Clone, Copy, Default)]
pub(super) struct TwinShares {
    pub(super) sum: f64,
    pub(super) largest: f64,
}

impl Solver {
    /// Shapes whose walls are less likely than `least` to be all mines are passed over.
    pub(super) fn twin_shares(
        &mut self,
        cell: Cell,
        odds: &Odds,
        layouts: Wide,
        least: f64,
        budget: &mut Budget,
    ) -> TwinShares {
        let size = odds.size();
        let mut shares = TwinShares::default();
        for (shape, turn) in [PAIR, SQUARE].iter().flat_map(|shape| TURNS.map(|turn| (shape, turn)))
        {
            let place = |&offset: &Offset| size.shifted(cell, turn(offset).0, turn(offset).1);
            let is_unknown = |offset| {
                place(offset)
                    .is_some_and(|at| self.knowledge.status(size.spot(at)) == Status::Unknown)
            };
            if !shape.mines.iter().chain(shape.safe).all(is_unknown) {
                continue;
            }
            let walls = shape.walls.iter().filter_map(place);
            if walls.map(|wall| odds.chance(wall).unwrap_or(0.0)).product::<f64>() < least {
                continue;
            }
            let spots = |offsets: &'static [Offset]| {
                offsets.iter().filter_map(place).map(|at| size.spot(at))
            };
            let facts = spots(shape.safe).map(|spot| (spot, false));
            let facts =
                facts.chain(spots(shape.mines).chain(spots(shape.walls)).map(|spot| (spot, true)));
            let share = self.count_with(facts, budget).over(layouts);
            shares = TwinShares { sum: shares.sum + share, largest: shares.largest.max(share) };
        }
        shares
    }

    fn count_with(
        &mut self,
        facts: impl Iterator<Item = (Spot, bool)>,
        budget: &mut Budget,
    ) -> Wide {
        let layouts = self.knowledge.suppose(None, |knowledge| {
            facts.for_each(|(spot, mine)| knowledge.settle(spot, mine));
            knowledge.propagate().ok()?;
            self.counter.count(knowledge.clues(), knowledge.total(), budget).ok()
        });
        layouts.unwrap_or(Wide::ZERO)
    }
}
