//! The chance of a mine on every covered cell.

use super::budget::Budget;
use super::clash::{Impossible, diagnose};
use super::deduce::Solver;
use super::frontier::SEA;
use super::knowledge::Status;
use crate::grid::{Cell, Grid, Size, Spot};
use crate::mines::Position;
use std::cell::RefCell;

/// The chance of a mine on each covered cell of a position.
#[derive(Clone, Debug)]
pub struct Odds {
    kinds: Grid<Kind>,
    /// The chance of every cell that touches no number.
    sea_chance: f64,
    /// The cells of the frontier in reading order, and their chances in the same order.
    frontier: Vec<Spot>,
    frontier_chances: Vec<f64>,
    exact: bool,
    is_estimated: bool,
}

/// Where to find a cell's chance. Most cells share theirs, so a byte for each is enough.
#[derive(Clone, Copy, Debug)]
enum Kind {
    Border,
    Sea,
    Mine,
    Open,
    Safe,
    Frontier,
}

thread_local! {
    /// The buffers of the last small count, since allocating them is much of such a count's time.
    /// Every count clears them first, so no answer depends on an earlier one.
    static SPARE: RefCell<Option<Solver>> = const { RefCell::new(None) };
}

/// A count is small up to this many cells and steps, which bound the memory that is kept.
const SMALL_CELLS: usize = 1000;
const SMALL_STEPS: usize = 100_000;

/// The chance of a mine on each covered cell, when all layouts that fit are equally likely.
pub fn odds(position: &Position) -> Result<Odds, Impossible> {
    let size = position.size();
    let spare = SPARE.take().filter(|spare| spare.knowledge.size() == size);
    let mut solver = match spare {
        Some(spare) => Solver::reusing(position, spare),
        None => Solver::new(position),
    };
    let mut budget = Budget::POSITION;
    let layouts = solver.weigh(&mut budget).map_err(|_| diagnose(position))?;
    let odds = solver.odds(layouts.is_some());
    if size.area() <= SMALL_CELLS && Budget::POSITION.left() - budget.left() <= SMALL_STEPS {
        SPARE.set(Some(solver));
    }
    Ok(odds)
}

impl Solver {
    /// The odds by the last count.
    pub(super) fn odds(&self, exact: bool) -> Odds {
        // The arms follow the order of both enums, so the match compiles to a plain copy.
        let mut kinds = self.knowledge.map(|status| match status {
            Status::Border => Kind::Border,
            Status::Unknown => Kind::Sea,
            Status::Mine => Kind::Mine,
            Status::Open => Kind::Open,
            Status::Safe => Kind::Safe,
        });
        let mut frontier = self.counter.frontier().cells.clone();
        frontier.sort_unstable();
        for &spot in &frontier {
            kinds[spot] = Kind::Frontier;
        }
        let frontier_chances = frontier.iter().map(|&spot| self.counter.chance(spot)).collect();
        let sea_chance = self.counter.group_chance(SEA);
        let is_estimated = !exact && self.ran_over_budget;
        Odds { kinds, sea_chance, frontier, frontier_chances, exact, is_estimated }
    }
}

impl Odds {
    /// The board's size.
    pub fn size(&self) -> Size {
        self.kinds.size()
    }

    /// The chance that `cell` is a mine; `None` if it is open or off the board.
    /// It is exactly 0 or 1 only when that is proven, even where the odds are not exact.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        match self.kinds.get(cell)? {
            Kind::Border | Kind::Open => None,
            Kind::Safe => Some(0.0),
            Kind::Mine => Some(1.0),
            Kind::Sea => Some(self.sea_chance),
            Kind::Frontier => {
                let place = self.frontier.binary_search(&self.size().spot(cell)).ok()?;
                Some(self.frontier_chances[place])
            }
        }
    }

    /// Takes `cell` as safe, for a reason that the numbers do not show. The others stay as they are.
    pub fn take_as_safe(&mut self, cell: Cell) {
        if self.chance(cell).is_some() {
            let spot = self.size().spot(cell);
            self.kinds[spot] = Kind::Safe;
        }
    }

    /// Whether the position was counted in full. If not, chances other than 0 and 1 are
    /// estimates, and some safe cells may have been missed.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Whether the count ran over budget. Without a total the odds are never
    /// [exact](Self::is_exact), since the total would change them. But unless they are estimated,
    /// they are just those of a board on which each cell is a mine one time in five.
    pub fn is_estimated(&self) -> bool {
        self.is_estimated
    }

    /// Every covered cell with its chance, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, f64)> {
        self.size().cells().filter_map(|cell| Some((cell, self.chance(cell)?)))
    }

    /// The cells that are proven safe, in reading order.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&(_, chance)| chance == 0.0).map(|(cell, _)| cell)
    }
}
