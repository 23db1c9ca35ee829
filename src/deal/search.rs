//! Passes of the solver over candidate layouts, within one budget.

use super::ordinary::Field;
use crate::grid::{Cell, Spot};
use crate::mines::{Grade, Layout, Position, Setup};
use crate::random::Random;
use crate::solver::{Budget, Knowledge, Solver, Status};
use std::ops::ControlFlow;

/// The budget of one search, in cells visited: a few seconds.
const MAX_STEPS: usize = 60_000_000;

/// A small board has few layouts, so its search ends sooner: after this many passes over it.
const MAX_PASSES: usize = 100_000;

/// The state that drawing and repairing share.
pub(super) struct Search<'a> {
    pub(super) first: Spot,
    pub(super) random: Random,
    pub(super) solver: Solver,
    blank: Knowledge,
    /// The safe cells that the current pass has not opened.
    pub(super) safe_left: usize,
    budget: Budget,
    steps: usize,
    progress: &'a mut dyn FnMut(f64) -> ControlFlow<()>,
    /// Whether `progress` has asked for the search to stop.
    pub(super) is_stopped: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        setup: Setup,
        first: Cell,
        random: Random,
        progress: &'a mut dyn FnMut(f64) -> ControlFlow<()>,
    ) -> Self {
        let solver = Solver::new(&Position::new(setup.size(), setup.mines(), |_| None));
        let first = setup.size().spot(first);
        let blank = solver.knowledge.clone();
        let steps = MAX_STEPS.min(MAX_PASSES * setup.size().area());
        Self {
            first,
            random,
            solver,
            blank,
            safe_left: 0,
            budget: Budget::new(steps),
            steps,
            progress,
            is_stopped: false,
        }
    }

    /// Takes `steps` from the budget, unless it is spent or the search was stopped.
    pub(super) fn spend(&mut self, steps: usize) -> Option<()> {
        let used = 1.0 - self.budget.left() as f64 / self.steps as f64;
        self.is_stopped = self.is_stopped || (self.progress)(used).is_break();
        (!self.is_stopped && self.budget.spend(steps)).then_some(())
    }

    /// Forgets the last pass, and opens the first cell.
    pub(super) fn start_pass(&mut self, layout: &Layout) -> Option<()> {
        self.spend(layout.size().area())?;
        self.solver.knowledge.reset_to(&self.blank);
        self.solver.knowledge.settle(self.first, false);
        self.safe_left = layout.size().area() - layout.mine_count();
        Some(())
    }

    /// Opens the cells that `next_safe` finds, and says whether that wins.
    #[inline]
    pub(super) fn advance(
        &mut self,
        layout: &Layout,
        mut next_safe: impl FnMut(&mut Solver) -> Option<Spot>,
    ) -> bool {
        while self.safe_left > 0
            && let Some(spot) = next_safe(&mut self.solver)
        {
            debug_assert!(!layout.mine_at(spot));
            self.solver.knowledge.reveal(spot, layout.number_at(spot));
            self.safe_left -= 1;
        }
        self.safe_left == 0
    }

    pub(super) fn draw(&mut self, field: &Field, draws: usize) -> Option<Layout> {
        for _ in 0..draws {
            let layout = field.scatter(&mut self.random);
            if self.has_coin_flip(&layout) {
                continue;
            }
            self.start_pass(&layout)?;
            if self.advance(&layout, |solver| solver.next_safe(&mut { Budget::POSITION })) {
                return Some(layout);
            }
        }
        None
    }

    /// The least grade, up to `most`, that wins `layout`. The outer `None` is a spent budget.
    pub(super) fn grade(&mut self, layout: &Layout, most: Grade) -> Option<Option<Grade>> {
        self.start_pass(layout)?;
        let mut needed = Grade::One;
        let is_won = self.advance(layout, |solver| {
            solver.knowledge.next_safe().or_else(|| {
                needed = needed.max(solver.reason_up_to(most, &mut { Budget::POSITION })?);
                solver.knowledge.next_safe()
            })
        });
        Some(is_won.then_some(needed))
    }

    /// Whether a mine could change places with a safe neighbour and no other number show it.
    /// No logic wins such a layout, and this sees that far sooner than the solver does.
    fn has_coin_flip(&self, layout: &Layout) -> bool {
        // By direction: the neighbour that way, and the three that lie on that side.
        const SIDES: [(usize, [usize; 3]); 4] =
            [(1, [0, 1, 2]), (3, [0, 3, 5]), (4, [2, 4, 7]), (6, [5, 6, 7])];
        let size = layout.size();
        let is_wall =
            |spot: Spot| layout.mine_at(spot) | (self.blank.status(spot) == Status::Border);
        layout.mine_spots().any(|mine| {
            let around = size.around(mine);
            SIDES.iter().any(|&(direction, side)| {
                let safe = around[direction];
                side.iter().all(|&ahead| is_wall(around[7 - ahead]))
                    && !is_wall(safe)
                    && safe != self.first
                    && side.iter().all(|&ahead| is_wall(size.around(safe)[ahead]))
            })
        })
    }
}
