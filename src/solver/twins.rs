//! Finds the 50/50s, or coin flips, that a position may lead to.
//!
//! Some layouts have a twin that no number can tell from them, and at most one of the two can be
//! won. Such layouts are worth half, so a cell's risk from them counts for less than its other risk.

use super::budget::Budget;
use super::deduce::Solver;
use super::knowledge::Status;
use super::odds::Odds;
use super::weight::{Weight, Wide};
use crate::grid::{Cell, Grid, Size, Spot};

type Offset = (isize, isize);

/// Cells that swap: either all of one side are mines and none of the other, or the reverse. The
/// swap shows nowhere if each of `walls` is a mine or off the board.
struct FlipShape {
    sides: [&'static [Offset]; 2],
    walls: &'static [Offset],
}

const FLIP_SHAPES: [FlipShape; 3] = [
    FlipShape {
        sides: [&[(0, 0)], &[(0, 1)]],
        walls: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    FlipShape {
        sides: [&[(0, 0)], &[(1, 0)]],
        walls: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    FlipShape {
        sides: [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)]],
        walls: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// A flip that looks less likely than this is not counted.
const LEAST_SHARE: f64 = 0.004;

/// What coin flips add to a cell's chance of being safe, in terms of the chance to win.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Credit {
    /// From flips that opening the cell would settle.
    pub(super) settled: f64,
    /// From flips that are less likely once the cell is known to be safe.
    pub(super) averted: f64,
}

pub(super) enum Flips {
    /// This cell is a mine only as one side of a flip. Opening it now costs nothing that waiting
    /// would save, and its number may help elsewhere.
    Unavoidable(Spot),
    Credits(Grid<Credit>),
}

impl Solver {
    /// After an exact count, which gave `layouts`. It leaves the counter on some other position.
    pub(super) fn flips(&mut self, layouts: Wide, budget: &mut Budget) -> Flips {
        let odds = self.odds(true);
        let frontier = self.counter.frontier().cells.clone();
        let size = odds.size();
        let risk = |spot| odds.chance(size.cell(spot)).unwrap_or(0.0);
        let mut credits = Grid::filled(size, Credit::default());
        for Flip { safe, mines, walls } in self.likely_flips(&odds) {
            let is_member = |spot: &Spot| safe.contains(spot) || mines.contains(spot);
            let walls_at_sea = walls.iter().filter(|wall| !frontier.contains(wall));
            let others = frontier.iter().chain(walls_at_sea).filter(|spot| !is_member(spot));
            // The share of all layouts that have this side of the flip. The other side has as many.
            let share = self.knowledge.suppose(None, |knowledge| {
                safe.iter().for_each(|&spot| knowledge.settle(spot, false));
                mines.iter().chain(&walls).for_each(|&spot| knowledge.settle(spot, true));
                knowledge.propagate().ok()?;
                let fitting = self.counter.count(knowledge.clues(), knowledge.total(), budget);
                let share = fitting.ok()?.over(layouts);
                for &spot in others {
                    let risk_then = match knowledge.status(spot) {
                        Status::Unknown => self.counter.chance(spot),
                        status => f64::from(status == Status::Mine),
                    };
                    credits[spot].averted += (risk_then - risk(spot)) * share / (1.0 - share);
                }
                Some(share)
            });
            if budget.is_spent() {
                break;
            }
            let share = share.unwrap_or(0.0);
            for &spot in safe.iter().chain(&mines) {
                if share >= risk(spot) * (1.0 - 1e-9) {
                    return Flips::Unavoidable(spot);
                }
                credits[spot].settled += (1.0 - risk(spot)) * share / (1.0 - share);
            }
        }
        Flips::Credits(credits)
    }

    /// The possible 50/50s whose layouts we count, the likeliest first.
    fn likely_flips(&self, odds: &Odds) -> Vec<Flip> {
        let size = odds.size();
        // Out at sea, with no wall known, a flip is too unlikely to matter.
        let is_sheltered = |&spot: &Spot| {
            let [a, _, b, _, _, c, _, d] = size.around(spot);
            let is_plain_sea =
                |it| self.knowledge.status(it) == Status::Unknown && self.counter.is_at_sea(it);
            ![spot, a, b, c, d].into_iter().all(is_plain_sea)
        };
        let mut likely = Vec::new();
        for corner in self.knowledge.unknown_spots().filter(is_sheltered).map(|it| size.cell(it)) {
            let found = FLIP_SHAPES
                .iter()
                .filter_map(|shape| Some((shape.rough_share(corner, odds)?, shape)));
            likely.extend(found.map(|(share, shape)| (share, shape.at(corner, size))));
        }
        likely.sort_by(|a, b| b.0.total_cmp(&a.0));
        likely.into_iter().map(|(_, flip)| flip).collect()
    }
}

/// One side of a shape, on the board.
struct Flip {
    safe: Vec<Spot>,
    mines: Vec<Spot>,
    walls: Vec<Spot>,
}

impl FlipShape {
    fn at(&self, corner: Cell, size: Size) -> Flip {
        let spots = |offsets: &[Offset]| {
            let cells =
                offsets.iter().filter_map(|&(down, right)| size.shifted(corner, down, right));
            cells.map(|cell| size.spot(cell)).collect()
        };
        Flip { safe: spots(self.sides[0]), mines: spots(self.sides[1]), walls: spots(self.walls) }
    }

    /// Its chance at `corner` if cells were independent, unless that is below [`LEAST_SHARE`].
    fn rough_share(&self, corner: Cell, odds: &Odds) -> Option<f64> {
        let place = |&(down, right): &Offset| odds.size().shifted(corner, down, right);
        let if_likely = |share: f64| (share >= LEAST_SHARE).then_some(share);
        let mut walls = self.walls.iter().filter_map(place);
        let walled = walls.try_fold(1.0, |share, wall| if_likely(share * odds.chance(wall)?))?;
        let in_doubt = |at: &Offset| odds.chance(place(at)?).filter(|&it| it > 0.0 && it < 1.0);
        let [one, other] =
            self.sides.map(|side| side.iter().map(in_doubt).product::<Option<f64>>());
        if_likely(walled * one?.min(other?))
    }
}
