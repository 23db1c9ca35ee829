//! The chance of a mine on every covered cell.

use super::budget::Budget;
use super::clash::{Impossible, diagnose};
use super::count::Counter;
use super::deduce::Solver;
use super::frontier::SEA;
use super::knowledge::Status;
use crate::grid::{Cell, Grid, Size};
use crate::mines::Position;
use std::cell::RefCell;

/// The chance of a mine on each covered cell of a position.
#[derive(Clone, Debug)]
pub struct Odds {
    /// NaN for open cells.
    chances: Grid<f64>,
    exact: bool,
}

thread_local! {
    /// The buffers of the last small count, since allocating them is much of such a count's time.
    /// Every count clears them first, so no answer depends on an earlier one.
    static SPARE: RefCell<Option<Box<Counter>>> = const { RefCell::new(None) };
}

/// A count is small up to this many cells and steps, which bound the memory that is kept.
const SMALL_CELLS: usize = 1000;
const SMALL_STEPS: usize = 100_000;

/// The chance of a mine on each covered cell, when all layouts that fit are equally likely.
pub fn odds(position: &Position) -> Result<Odds, Impossible> {
    let size = position.size();
    let spare = SPARE.take().filter(|counter| counter.frontier().size() == size);
    let mut solver = match spare {
        Some(counter) => Solver::with_counter(position, counter),
        None => Solver::new(position),
    };
    let mut budget = Budget::POSITION;
    let layouts = solver.weigh(&mut budget).map_err(|_| diagnose(position))?;
    let odds = solver.odds(layouts.is_some());
    if size.area() <= SMALL_CELLS && Budget::POSITION.left() - budget.left() <= SMALL_STEPS {
        SPARE.set(Some(solver.counter));
    }
    Ok(odds)
}

impl Solver {
    /// The odds by the last count.
    pub(super) fn odds(&self, exact: bool) -> Odds {
        // A table, because a branch on each cell's status is mispredicted half the time.
        let mut by_status = [f64::NAN; 5];
        by_status[Status::Unknown as usize] = self.counter.group_chance(SEA);
        by_status[Status::Safe as usize] = 0.0;
        by_status[Status::Mine as usize] = 1.0;
        let mut chances = self.knowledge.map(|status| by_status[status as usize]);
        for &spot in &self.counter.frontier().cells {
            chances[spot] = self.counter.chance(spot);
        }
        Odds { chances, exact }
    }
}

impl Odds {
    /// The board's size.
    pub fn size(&self) -> Size {
        self.chances.size()
    }

    /// The chance that `cell` is a mine; `None` if it is open or off the board.
    /// It is exactly 0 or 1 only when that is proven, even where the odds are not exact.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.chances.get(cell).filter(|chance| !chance.is_nan())
    }

    /// Takes `cell` as safe, for a reason that the numbers do not show. The others stay as they are.
    #[doc(hidden)]
    pub fn take_as_safe(&mut self, cell: Cell) {
        if self.chance(cell).is_some() {
            let spot = self.size().spot(cell);
            self.chances[spot] = 0.0;
        }
    }

    /// Whether the position was counted in full. If not, chances other than 0 and 1 are
    /// estimates, and some safe cells may have been missed.
    pub fn is_exact(&self) -> bool {
        self.exact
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
