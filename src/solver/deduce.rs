//! The solver that follows a game: it is told each number as it appears, and finds safe cells by
//! the cheapest means that gives any.

use super::budget::Budget;
use super::clue::Total;
use super::count::Counter;
use super::frontier::SEA;
use super::knowledge::{Clash, Knowledge, Status};
use super::sweep::Failure;
use super::weight::Wide;
use crate::grid::Spot;
use crate::mines::Position;

#[derive(Debug)]
pub(crate) struct Solver {
    pub(crate) knowledge: Knowledge,
    /// Boxed, as it is large and passes from one solver to the next.
    pub(super) counter: Box<Counter>,
    /// Set when a count could not be finished. Whoever acts on it clears it.
    pub(crate) ran_over_budget: bool,
    has_total: bool,
}

/// What a count without the total leaves for one with it.
pub(super) struct Survey {
    pub(super) total: Total,
    pub(super) may_need_total: bool,
}

impl Solver {
    pub(crate) fn new(position: &Position) -> Self {
        let counter = Box::new(Counter::new(position.size()));
        Self::from_parts(position, Knowledge::new(position, None), counter)
    }

    /// The same as [`Self::new`], in the memory of `spare`, which was for a board of the same size.
    pub(super) fn reusing(position: &Position, spare: Self) -> Self {
        Self::from_parts(position, Knowledge::new(position, Some(spare.knowledge)), spare.counter)
    }

    fn from_parts(position: &Position, knowledge: Knowledge, counter: Box<Counter>) -> Self {
        Self { knowledge, counter, ran_over_budget: false, has_total: position.total().is_some() }
    }

    /// A cell that the rules of one and two numbers prove safe. Each is handed out once.
    #[inline]
    pub(crate) fn next_plainly_safe(&mut self) -> Option<Spot> {
        loop {
            if let Some(spot) = self.knowledge.next_safe() {
                return Some(spot);
            }
            self.knowledge.propagate().ok()?;
            if self.knowledge.safe_spots().next().is_none() && !self.knowledge.compare_pairs() {
                return None;
            }
        }
    }

    /// A provably safe cell, if there is any that `budget` can find. Each is handed out once.
    #[inline]
    pub(crate) fn next_safe(&mut self, budget: &mut Budget) -> Option<Spot> {
        self.next_plainly_safe().or_else(|| {
            self.settle_by_counting(budget);
            self.knowledge.next_safe()
        })
    }

    /// Combining thousands of components takes quadratic time, so the total is brought in only
    /// when the components alone give no safe cell and it might.
    fn settle_by_counting(&mut self, budget: &mut Budget) {
        if let Some(Survey { total, may_need_total: true }) = self.settle_apart(budget)
            && self.knowledge.safe_spots().next().is_none()
        {
            self.settle_together(total, budget);
        }
    }

    /// Settles what the numbers prove without the total. `None` if they clash.
    pub(super) fn settle_apart(&mut self, budget: &mut Budget) -> Option<Survey> {
        let total = self.knowledge.total();
        let survey = self.counter.survey(self.knowledge.clues(), budget);
        if survey == Err(Failure::NoSolution) {
            return None;
        }
        self.ran_over_budget |= survey.is_err();
        self.counter.weigh_apart();
        self.settle_certain_cells();
        Some(Survey {
            total,
            may_need_total: survey.is_ok() && !self.counter.total_is_slack(total),
        })
    }

    /// After [`Self::settle_apart`]: settles what its total proves too.
    pub(super) fn settle_together(&mut self, total: Total, budget: &mut Budget) {
        if self.counter.weigh_together(total, budget).is_ok() {
            self.settle_certain_cells();
        }
    }

    /// Finds the chance of every unknown cell. Returns the number of layouts, or `None` if there
    /// is no total or the chances are estimates.
    pub(super) fn weigh(&mut self, budget: &mut Budget) -> Result<Option<Wide>, Clash> {
        self.knowledge.propagate()?;
        self.knowledge.tidy();
        if !self.has_total {
            return self.weigh_without_total(budget).map(|()| None);
        }
        let total = self.knowledge.total();
        match self.counter.count(self.knowledge.clues(), total, budget) {
            Ok(layouts) => Ok(Some(layouts)),
            Err(Failure::NoSolution) => Err(Clash),
            Err(Failure::OverBudget) if !self.is_within_bounds(total) => Err(Clash),
            // Pairs may cut the hard part small enough, and they prove what they can in any case.
            Err(Failure::OverBudget) if self.knowledge.compare_pairs() => {
                self.knowledge.propagate()?;
                while self.knowledge.compare_pairs() {
                    self.knowledge.propagate()?;
                }
                self.weigh(budget)
            }
            Err(Failure::OverBudget) => {
                self.ran_over_budget = true;
                self.counter.estimate(total);
                Ok(None)
            }
        }
    }

    fn is_within_bounds(&self, total: Total) -> bool {
        let (fewest, most) = self.counter.frontier_mines();
        (fewest as isize..=(most + self.counter.sea(total)) as isize).contains(&total.mines)
    }

    /// Proves what the numbers alone prove, and weighs the rest by an assumed density of mines.
    fn weigh_without_total(&mut self, budget: &mut Budget) -> Result<(), Clash> {
        while self.knowledge.compare_pairs() {
            self.knowledge.propagate()?;
        }
        let survey = self.counter.survey(self.knowledge.clues(), budget);
        if survey == Err(Failure::NoSolution) {
            return Err(Clash);
        }
        self.counter.weigh_by_density();
        if survey.is_err() {
            self.ran_over_budget = true;
            self.counter.estimate_without_total();
        }
        Ok(())
    }

    /// The chance of a mine on a covered cell, and whether it is exact. Unless it is 0, every
    /// provably safe cell is among the knowledge's safe spots afterwards.
    pub(crate) fn risk(&mut self, spot: Spot, budget: &mut Budget) -> Option<(f64, bool)> {
        self.knowledge.propagate().ok()?;
        if self.knowledge.status(spot) == Status::Safe {
            return Some((0.0, true));
        }
        let exact = self.weigh(budget).ok()?.is_some();
        let risk = self.chance(spot)?;
        self.settle_certain_cells();
        Some((risk, exact))
    }

    /// Counts the position, and settles all that the count proves, even past the budget.
    pub(crate) fn settle_all(&mut self, budget: &mut Budget) -> Result<(), Failure> {
        let layouts = self.weigh(budget).map_err(|_| Failure::NoSolution)?;
        self.settle_certain_cells();
        if layouts.is_some() { Ok(()) } else { Err(Failure::OverBudget) }
    }

    /// Whether all of `spots` are proven safe by means that cost much less than solving the
    /// position from scratch. If not, they may still be safe.
    pub(crate) fn soon_proves_safe(&mut self, spots: &[Spot], budget: &mut Budget) -> bool {
        /// Up to this many cells, solving from scratch costs little more than looking nearby.
        const SMALL_BOARD: usize = 1000;
        if self.knowledge.propagate().is_err() {
            return false;
        }
        if self.knowledge.size().area() > SMALL_BOARD {
            if spots.iter().all(|&spot| self.risk_nearby(spot) == Some(0.0)) {
                return true;
            }
            self.knowledge.tidy();
            self.settle_apart(budget);
        }
        spots.iter().all(|&spot| self.knowledge.status(spot) == Status::Safe)
    }

    /// The least chance of a mine on any unknown cell, by the last count.
    pub(crate) fn least_risk(&self) -> f64 {
        let frontier = &self.counter.frontier().cells;
        let unknown =
            frontier.iter().filter(|&&spot| self.knowledge.status(spot) == Status::Unknown);
        let has_sea = self.knowledge.unknown_cells() > unknown.clone().count();
        let sea = has_sea.then(|| self.counter.group_chance(SEA));
        unknown.map(|&spot| self.counter.chance(spot)).chain(sea).fold(1.0, f64::min)
    }

    /// The chance of a mine on a covered cell, by the last count.
    pub(super) fn chance(&self, spot: Spot) -> Option<f64> {
        match self.knowledge.status(spot) {
            Status::Unknown => Some(self.counter.chance(spot)),
            Status::Safe => Some(0.0),
            Status::Mine => Some(1.0),
            Status::Open | Status::Border => None,
        }
    }

    /// Records the cells that the last count proved, and says whether there were any.
    pub(super) fn settle_certain_cells(&mut self) -> bool {
        let before = self.knowledge.unknown_cells();
        let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
        let settle = |knowledge: &mut Knowledge, spot| {
            if is_certain(self.counter.chance(spot)) {
                knowledge.settle(spot, self.counter.chance(spot) == 1.0);
            }
        };
        for &spot in &self.counter.frontier().cells {
            settle(&mut self.knowledge, spot);
        }
        if is_certain(self.counter.group_chance(SEA)) {
            self.knowledge.size().spots().for_each(|spot| settle(&mut self.knowledge, spot));
        }
        self.knowledge.unknown_cells() < before
    }
}
